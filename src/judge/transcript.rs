//! The bytes that the judge prints. Each drawing is laid out at compile time in a slot of fixed
//! size, so a frame is two fixed-size copies.

use crate::board::WORD_BUFFER;
use crate::{Gallows, Problem, Status};

const SLOT: usize = 32;
/// A short board's mask, and a slot after it.
pub(super) const FRAME_BUFFER: usize = WORD_BUFFER + SLOT;
/// A few more than there are, so that an index needs a mask and no check.
const DRAWINGS: usize = (2 * Gallows::COMPLETE.parts() as usize).next_power_of_two();

/// What follows the mask in a frame, from the mask's own newline on.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub(super) struct Drawing {
    /// The last one holds the length, so that a drawing is one aligned slot.
    bytes: [u8; SLOT],
}

/// In the order of a game: a hit with no miss, the first miss, a hit after it, the second miss...
/// Each miss draws one part.
pub(super) struct Drawings([Drawing; DRAWINGS]);

impl Drawings {
    const fn new(has_padding: bool) -> Self {
        let mut table = [Drawing::EMPTY; DRAWINGS];
        let mut index = 0;
        while index < DRAWINGS {
            let gallows = Gallows::with_parts(index.div_ceil(2) as u8);
            table[index] = Drawing::new(gallows, has_padding && index % 2 == 0);
            index += 1;
        }
        Self(table)
    }

    /// For a guess, by the misses before it and after it.
    #[inline]
    pub(super) fn pick(&self, before: u32, after: u32) -> &Drawing {
        &self.0[(before + after) as usize % DRAWINGS]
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
    const EMPTY: Self = Self { bytes: [0; SLOT] };

    #[inline]
    const fn length(&self) -> usize {
        self.bytes[SLOT - 1] as usize
    }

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
        let length = self.length();
        let free = self.bytes.split_at_mut(length).1;
        let target = free.split_at_mut(text.len()).0;
        target.copy_from_slice(text.as_bytes());
        self.bytes[SLOT - 1] += text.len() as u8;
        self
    }

    pub(super) fn as_bytes(&self) -> &[u8] {
        &self.bytes[..self.length()]
    }

    /// Writes a whole frame, and returns its size. What follows it in `room` is scribbled on.
    #[inline]
    pub(super) fn write_under(
        &self,
        buffer: &mut [u8; FRAME_BUFFER],
        write_mask: impl Fn(&mut [u8; WORD_BUFFER]) -> usize,
    ) -> usize {
        let mask_size = buffer.first_chunk_mut().map_or(0, write_mask);
        buffer[mask_size..][..SLOT].copy_from_slice(&self.bytes);
        mask_size + self.length()
    }
}
