//! One ordinary case, played on a [`Board`] and printed into a buffer of fixed size.

use core::num::NonZeroU32;

use super::board::{Board, FastLetter, LANES};
use crate::judge::transcript::{self, Drawings, SLOT};
use crate::{Problem, Rules, Status};

/// Sixteen hits and six misses, the most that a board can take, print less than this. It is a
/// power of two, so that an offset needs a mask and no check.
const FRAMES_SIZE: usize = 2048;
pub(super) const CASE_BUFFER: usize = FRAMES_SIZE + 2 * LANES + SLOT + Problem::TEXT_LIMIT + 1;

pub(super) type CaseBuffer = [u8; CASE_BUFFER];

#[derive(Clone, Copy)]
pub(super) struct FastCase {
    board: Board,
    misses: u32,
    miss_limit: NonZeroU32,
    drawings: &'static Drawings,
    written: usize,
}

impl FastCase {
    pub(super) fn new(board: Board, problem: &Problem) -> Self {
        Self {
            board,
            misses: 0,
            miss_limit: problem.rules().miss_limit(),
            drawings: transcript::drawings(problem),
            written: 0,
        }
    }

    pub(super) fn status(&self) -> Status {
        let rules = Rules::new().with_miss_limit(self.miss_limit);
        rules.status(self.board.is_revealed(), self.misses, self.board.turns())
    }

    /// Plays lines of one ASCII letter and an LF or a CRLF, which take `LINE` bytes each, while
    /// the game goes on. Returns how many. Most of the judge's time is spent in this loop.
    pub(super) fn play_ascii_lines<const LINE: usize>(
        &mut self,
        input: &[u8],
        buffer: &mut CaseBuffer,
    ) -> usize {
        // A copy stays in registers.
        let mut case = *self;
        let mut played = 0;
        for line in input.as_chunks::<LINE>().0 {
            if line[1..] != b"\r\n"[3 - LINE..] || case.status() != Status::Playing {
                break;
            }
            let Some(letter) = FastLetter::ending_in(line[0]) else {
                break;
            };
            case.play(letter, false, buffer);
            played += 1;
        }
        *self = case;
        played
    }

    #[inline]
    pub(super) fn play(&mut self, letter: &FastLetter, is_accented: bool, buffer: &mut CaseBuffer) {
        if !self.board.note_tried(letter) {
            return;
        }
        let found = self.board.reveal(letter);
        if is_accented {
            self.board.insert_leads(found);
        }
        let misses_before = self.misses;
        self.misses += u32::from(found == 0);
        let drawing = self.drawings.pick(misses_before, self.misses);

        // Each copy is of full size, and the next one overwrites its excess.
        let frame = &mut buffer[self.written % FRAMES_SIZE..];
        frame[..LANES].copy_from_slice(self.board.mask());
        frame[self.board.length()..][..SLOT].copy_from_slice(drawing.slot());
        self.written += self.board.length() + drawing.length();
    }

    /// Prints the verdict, and returns the size of all that the case printed.
    pub(super) fn finish(self, verdict: &str, buffer: &mut CaseBuffer) -> usize {
        let end = self.written + verdict.len();
        buffer[self.written..end].copy_from_slice(verdict.as_bytes());
        buffer[end] = b'\n';
        end + 1
    }
}
