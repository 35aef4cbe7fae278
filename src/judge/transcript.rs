//! The bytes that the judge prints. Each drawing is laid out at compile time in a slot of fixed
//! size, so a frame is two fixed-size copies.

use alloc::vec::Vec;

use crate::{Gallows, Game, Judge, Outcome, Status};

const SLOT: usize = 32;
const STAGES: usize = Gallows::COMPLETE.parts() as usize + 1;

/// What follows the mask in a frame, from the mask's own newline on.
#[derive(Clone, Copy)]
struct Drawing {
    bytes: [u8; SLOT],
    length: usize,
}

/// By the number of misses, which under the judge's rules is the number of parts; then by
/// whether the guess hit.
static DRAWINGS: [[Drawing; 2]; STAGES] = {
    let mut table = [[Drawing::EMPTY; 2]; STAGES];
    let mut parts = 0;
    while parts < STAGES {
        let gallows = Gallows::with_parts(parts as u8);
        table[parts] = [Drawing::new(gallows, false), Drawing::new(gallows, true)];
        parts += 1;
    }
    table
};

impl Drawing {
    const EMPTY: Self = Self {
        bytes: [0; SLOT],
        length: 0,
    };

    const fn new(gallows: Gallows, after_hit: bool) -> Self {
        // The problem's example pads one empty row after a hit: the head's, then the torso's.
        let padded_row = match gallows.parts() {
            0 if after_hit => 1,
            1 if after_hit => 2,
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
}

#[inline(always)]
pub(super) fn append_frame(game: &Game, outcome: Outcome, out: &mut Vec<u8>) {
    let parts = (game.misses() as usize).min(STAGES - 1);
    let drawing = &DRAWINGS[parts][usize::from(outcome == Outcome::Hit)];
    game.append_mask(out);
    let end = out.len() + drawing.length;
    out.extend_from_slice(&drawing.bytes);
    out.truncate(end);
}

#[inline]
pub(super) fn append_verdict(game: &Game, out: &mut Vec<u8>) {
    match game.status() {
        Status::Won => out.extend_from_slice(Judge::WIN_VERDICT.as_bytes()),
        _ => out.extend_from_slice(Judge::LOSS_VERDICT.as_bytes()),
    }
    out.push(b'\n');
}
