//! Two frames side by side, with nothing in them that a terminal would act on.

use hangman_core::escape;

use super::Detail;
use crate::golden::compare::is_filled;

/// The longest line of a usual transcript, a verdict, fits with a stray character or two.
const CELL_WIDTH: usize = 38;
const GUTTER: usize = 4;
/// How many bytes stay in view before a difference that lies far into a long line.
const LEAD: usize = 12;

pub fn side_by_side(expected: &[&[u8]], actual: &[&[u8]], marked: usize) -> Vec<Detail> {
    let agreed = match (expected.get(marked), actual.get(marked)) {
        (Some(left), Some(right)) => left.iter().zip(*right).take_while(|(a, b)| a == b).count(),
        _ => 0,
    };
    let column = |title: &str, rows: &[&[u8]]| {
        let skipped = |row| {
            if row == marked && agreed >= CELL_WIDTH {
                agreed - LEAD
            } else {
                0
            }
        };
        let cells = rows
            .iter()
            .enumerate()
            .map(|(row, line)| cell(line, skipped(row)));
        std::iter::once(title.into())
            .chain(cells)
            .collect::<Vec<String>>()
    };
    let (left, right) = (column("expected", expected), column("actual", actual));
    let width = left
        .iter()
        .map(|cell| cell.chars().count())
        .max()
        .unwrap_or(0)
        + GUTTER;
    let row = |row: usize| {
        let [left, right] = [&left, &right].map(|cells| cells.get(row).map_or("", String::as_str));
        Detail {
            text: format!("{left:width$}{right}").trim_end().into(),
            is_marked: row == marked + 1,
        }
    };
    (0..left.len().max(right.len())).map(row).collect()
}

fn cell(line: &[u8], skipped: usize) -> String {
    if line.is_empty() {
        return "(end)".into();
    }
    if !is_filled(line) {
        return "(blank line)".into();
    }
    let is_continuation = |byte: &&u8| **byte & 0xc0 == 0x80;
    let (cut, start) = match skipped {
        0 => ("", 0),
        _ => (
            "...",
            skipped + line[skipped..].iter().take_while(is_continuation).count(),
        ),
    };
    format!(
        "{cut}{}",
        printable(line[start..].trim_ascii_end(), CELL_WIDTH)
    )
}

/// Up to `width` characters, with escapes for the unprintable and `\xNN` for what is not UTF-8.
pub fn printable(bytes: &[u8], width: usize) -> String {
    let enough = &bytes[..bytes.len().min((width + 1) * size_of::<char>())];
    let mut text = String::new();
    for chunk in enough.utf8_chunks() {
        text += &escape(chunk.valid());
        text.extend(chunk.invalid().escape_ascii().map(char::from));
    }
    match text.char_indices().nth(width) {
        Some((cut, _)) => format!("{}...", &text[..cut]),
        None => text,
    }
}
