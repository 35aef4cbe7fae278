//! One ordinary case, played on a [`Board`] and printed into room that is there already.

use core::num::NonZeroU32;

use super::transcript::{self, Drawings, FRAME_BUFFER};
use crate::board::{Board, Code, WORD_BUFFER};
use crate::{Outcome, Problem, Rules, Status};

/// Sixteen hits and six misses, the most that a board can take, print less than this. It is a
/// power of two, so that an offset needs a mask and no check.
const FRAMES_SIZE: usize = 2048;
pub(super) const CASE_BUFFER: usize = FRAMES_SIZE + FRAME_BUFFER + Problem::TEXT_LIMIT + 1;

type Buffer = [u8; CASE_BUFFER];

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

    pub(super) fn shows_accent(&self) -> bool {
        self.board.shows_accent()
    }

    /// Plays lines of one ASCII letter and an LF or a CRLF, which take `LINE` bytes each, while
    /// the game goes on. Returns how many. The mask must not show an accent.
    pub(super) fn play_plain<const LINE: usize>(
        &mut self,
        input: &[u8],
        buffer: &mut Buffer,
    ) -> usize {
        let (mut case, mut played) = (*self, 0);
        for line in input.as_chunks::<LINE>().0 {
            if line[1..] != b"\r\n"[3 - LINE..] || case.status() != Status::Playing {
                break;
            }
            let Some(code) = Code::ending_in(line[0]) else {
                break;
            };
            case.turn(code, buffer, Board::write_plain_mask);
            played += 1;
        }
        *self = case;
        played
    }

    pub(super) fn play(&mut self, code: &Code, buffer: &mut Buffer) {
        self.turn(code, buffer, Board::write_mask);
    }

    fn turn(
        &mut self,
        code: &Code,
        buffer: &mut Buffer,
        write_mask: impl Fn(&Board, &mut [u8; WORD_BUFFER]) -> usize,
    ) {
        if let Some(outcome) = self.board.guess(code)
            && let Some(buffer) = buffer[self.written % FRAMES_SIZE..].first_chunk_mut()
        {
            let before = self.misses;
            self.misses += u32::from(outcome == Outcome::Miss);
            let drawing = self.drawings.pick(before, self.misses);
            self.written += drawing.write_under(buffer, |buffer| write_mask(&self.board, buffer));
        }
    }

    /// Returns the size of all that the case printed.
    pub(super) fn close(self, verdict: &str, buffer: &mut Buffer) -> usize {
        let end = self.written + verdict.len();
        buffer[self.written..end].copy_from_slice(verdict.as_bytes());
        buffer[end] = b'\n';
        end + 1
    }
}
