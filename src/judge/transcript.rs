//! The bytes that the judge prints under a mask. Each drawing is laid out at compile time in a
//! slot of fixed size, which the fast path copies whole.

use crate::{Gallows, Problem, Status};

pub(super) const SLOT: usize = 32;
/// A few more drawings than there are, so that an index needs a mask and no check.
const DRAWINGS: usize = (2 * Gallows::COMPLETE.parts() as usize).next_power_of_two();

/// What follows the mask in a frame, from the mask's own newline on.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub(super) struct Drawing {
    /// The last byte holds the length, so that a drawing is one aligned slot.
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

    /// The drawing after a guess, by the misses before it and after it.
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
    pub(super) const fn length(&self) -> usize {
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
        let mut drawing = Self::EMPTY.append("\n");
        let mut row = 0;
        while row < rows.len() {
            let end = if row == padded_row { "   \n" } else { "\n" };
            drawing = drawing.append(rows[row]).append(end);
            row += 1;
        }
        drawing
    }

    const fn append(mut self, text: &str) -> Self {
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

    /// The drawing, and after its [length](Self::length) bytes that mean nothing.
    #[inline]
    pub(super) fn slot(&self) -> &[u8; SLOT] {
        &self.bytes
    }
}
