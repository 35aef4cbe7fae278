//! The frame or closing line around a differing line, cut out of a text of any size.

use hangman_core::{Gallows, Problem};

use super::compare::{LinePair, eq_normalized, has_content, normalized_bytes, trim_blanks_end};
use super::location::{FRAME_ROWS, OutputPart};
use crate::input::paged::PagedSlice;

/// How much of a row is kept. No screen shows more.
const ROW_BYTES: u64 = 512;

pub enum DiffRow {
    /// The text has ended.
    End,
    Blank,
    /// The row without its trailing white space. If the difference lies far into a long row, the
    /// start is cut off.
    Text {
        bytes: Vec<u8>,
        starts_late: bool,
    },
}

impl DiffRow {
    pub(super) fn bytes(&self) -> &[u8] {
        match self {
            Self::Text { bytes, .. } => bytes,
            Self::End | Self::Blank => &[],
        }
    }

    /// Without its white space, and in ASCII lower case.
    pub(super) fn squeezed(&self) -> Vec<u8> {
        normalized_bytes(self.bytes().iter().copied()).collect()
    }

    fn new(line: PagedSlice, skipped: u64) -> Self {
        match line {
            _ if line.is_empty() => Self::End,
            _ if !has_content(line) => Self::Blank,
            _ => Self::Text {
                bytes: trim_blanks_end(line)
                    .after(skipped)
                    .first(ROW_BYTES)
                    .to_vec(),
                starts_late: skipped > 0,
            },
        }
    }
}

/// The rows of the answer, and those of the output.
pub fn around(
    LinePair { expected, actual }: LinePair,
    part: Option<OutputPart>,
    problem: &Problem,
) -> [Vec<DiffRow>; 2] {
    // A difference far into a long row is kept in view, from the start of a character.
    let agreed = expected.first(expected.common_length(actual));
    let far_part = agreed.first(agreed.length().saturating_sub(ROW_BYTES / 2));
    let starts_character = |byte: &u8| byte & 0xc0 != 0x80;
    let skipped = far_part
        .through_last(starts_character)
        .length()
        .saturating_sub(1);
    [expected, actual].map(|line| rows(line, skipped, part, problem))
}

/// The frame or closing line that holds the differing line, of which `skipped` bytes are left out.
fn rows(
    differing: PagedSlice,
    skipped: u64,
    part: Option<OutputPart>,
    problem: &Problem,
) -> Vec<DiffRow> {
    let above = part.map_or(0, OutputPart::row);
    let earlier = differing
        .preceding()
        .lines_from_last()
        .filter(|line| has_content(*line));
    let mut rows: Vec<_> = earlier
        .take(above)
        .map(|line| DiffRow::new(line, 0))
        .collect();
    rows.resize_with(above, || DiffRow::End);
    rows.reverse();
    let is_frame = matches!(part, Some(OutputPart::Frame { .. })) || starts_frame(differing);
    let height = if is_frame { FRAME_ROWS } else { 1 };
    let later = differing.onward().lines().chain([differing.first(0)]);
    for (index, line) in later.take(height - above).enumerate() {
        rows.push(DiffRow::new(line, if index == 0 { skipped } else { 0 }));
        // What follows a closing line belongs to another case.
        if is_closing(line, problem) {
            break;
        }
    }
    rows
}

fn starts_frame(line: PagedSlice) -> bool {
    let below = line.onward().lines().nth(1);
    below.is_some_and(|below| eq_normalized(below, Gallows::COMPLETE.rows()[0]))
}

fn is_closing(line: PagedSlice, problem: &Problem) -> bool {
    // A mask may spell a short closing line.
    (eq_normalized(line, problem.won()) || eq_normalized(line, problem.lost()))
        && !starts_frame(line)
}
