//! The bytes that the judge prints. Each drawing is laid out at compile time in a slot of fixed
//! size, so a frame is two fixed-size copies.

use crate::board::{Board, WORD_ROOM};
use crate::{Gallows, Outcome, Problem, Status};

const SLOT: usize = 32;
/// A short board's mask, and a slot after it.
pub(super) const FRAME_ROOM: usize = WORD_ROOM + SLOT;
const STAGES: usize = Gallows::COMPLETE.parts() as usize + 1;

/// What follows the mask in a frame, from the mask's own newline on.
#[derive(Clone, Copy)]
pub(super) struct Drawing {
    bytes: [u8; SLOT],
    length: usize,
}

/// By the number of misses, each of which draws one part; then by whether the guess hit.
pub(super) struct Drawings([[Drawing; 2]; STAGES]);

impl Drawings {
    const fn new(has_padding: bool) -> Self {
        let mut table = [[Drawing::EMPTY; 2]; STAGES];
        let mut parts = 0;
        while parts < STAGES {
            let gallows = Gallows::with_parts(parts as u8);
            table[parts] = [
                Drawing::new(gallows, false),
                Drawing::new(gallows, has_padding),
            ];
            parts += 1;
        }
        Self(table)
    }

    #[inline]
    pub(super) fn pick(&self, misses: u32, outcome: Outcome) -> &Drawing {
        &self.0[(misses as usize).min(STAGES - 1)][usize::from(outcome == Outcome::Hit)]
    }
}

pub(super) fn drawings(problem: &Problem) -> &'static Drawings {
    static BY_PADDING: [Drawings; 2] = [Drawings::new(false), Drawings::new(true)];
    &BY_PADDING[usize::from(problem.has_padding())]
}

pub(super) fn verdict(problem: &Problem, status: Status) -> &str {
    match status {
        Status::Won => problem.won(),
        _ => problem.lost(),
    }
}

impl Drawing {
    const EMPTY: Self = Self {
        bytes: [0; SLOT],
        length: 0,
    };

    const fn new(gallows: Gallows, is_padded: bool) -> Self {
        // The problem's example pads one empty row after a hit: the head's, then the torso's.
        let padded_row = match gallows.parts() {
            0 if is_padded => 1,
            1 if is_padded => 2,
            _ => usize::MAX,
        };
        let rows = gallows.rows();
        let mut drawing = Self::EMPTY.then("\n");
        let mut row = 0;
        while row < rows.len() {
            let end = if row == padded_row { "   \n" } else { "\n" };
            drawing = drawing.then(rows[row]).then(end);
            row += 1;
        }
        drawing
    }

    const fn then(mut self, text: &str) -> Self {
        let free = self.bytes.split_at_mut(self.length).1;
        let target = free.split_at_mut(text.len()).0;
        target.copy_from_slice(text.as_bytes());
        self.length += text.len();
        self
    }

    pub(super) fn as_bytes(&self) -> &[u8] {
        &self.bytes[..self.length]
    }

    /// Writes a whole frame, and returns its size. What follows it in `room` is scribbled on.
    #[inline]
    pub(super) fn write_under(&self, board: &Board, room: &mut [u8; FRAME_ROOM]) -> usize {
        let mask_size = room
            .first_chunk_mut()
            .map_or(0, |room| board.write_mask(room));
        room[mask_size..][..SLOT].copy_from_slice(&self.bytes);
        mask_size + self.length
    }
}
