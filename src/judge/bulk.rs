//! Many lines at once.
//!
//! Ordinary cases are played whole, on a [`Board`] that stays in registers, and touch none of the
//! judge's state. The last one begun is then taken back and left to [`Judge::feed`], the
//! reference. So whatever is unusual in it is `feed`'s, and so is the game that callers can see.

use alloc::vec::Vec;

use super::transcript::{self, FRAME_ROOM};
use super::{Expects, Guess, Ignored, Judge, JudgeError, Problem, Step, Swallowed, Warning};
use crate::board::{Board, Code};
use crate::score::Score;
use crate::{Status, is_padding};

/// Sixteen hits and six misses at most, and a verdict.
const CASE_ROOM: usize = 22 * FRAME_ROOM + Problem::TEXT_LIMIT + 1;

/// How far [`Judge::feed_lines`] came, and why it stopped.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Progress {
    consumed: usize,
    outcome: Result<Option<Warning>, JudgeError>,
}

impl Progress {
    /// How many bytes were judged: whole lines, the one with a warning or an error included.
    pub fn consumed(&self) -> usize {
        self.consumed
    }

    /// The warning or the error of the last line that was judged.
    pub fn outcome(self) -> Result<Option<Warning>, JudgeError> {
        self.outcome
    }
}

/// The start of a case: in the text, in the output, and in the judge's counts.
#[derive(Clone, Copy)]
struct Mark {
    read: usize,
    written: usize,
    line: u64,
    case: u64,
}

impl Judge {
    /// Judges the lines of `text` just as [`feed`](Self::feed) would one by one, and several times
    /// faster. LF, CRLF, CR and the end of `text` each end a line, so cut an input between lines.
    ///
    /// It stops after a line with a warning or an error, and once `out` holds `enough` bytes,
    /// since a short input can print a great deal. It always judges a line if there is one.
    pub fn feed_lines(&mut self, text: &str, out: &mut Vec<u8>, enough: usize) -> Progress {
        let (mut consumed, mut outcome) = (0, Ok(None));
        while consumed < text.len() {
            if self.expects() == Expects::Word {
                consumed += self.skim(&text[consumed..], out, enough);
            }
            let (line, size) = first_line(&text[consumed..]);
            consumed += size;
            outcome = self.feed(line, out).map(|step| match step {
                Step::Warning(warning) => Some(warning),
                _ => None,
            });
            if outcome != Ok(None) || out.len() >= enough {
                break;
            }
        }
        Progress { consumed, outcome }
    }

    /// Plays the ordinary cases that `text` starts with, but for the last; returns their size.
    fn skim(&mut self, text: &str, out: &mut Vec<u8>, enough: usize) -> usize {
        let (problem, cases, bytes) = (&self.problem, self.cases.unwrap_or(0), text.as_bytes());
        let (rules, drawings, token) = (
            problem.rules(),
            transcript::drawings(problem),
            problem.surrender().as_bytes(),
        );
        let mut now = Mark {
            read: 0,
            written: out.len(),
            line: self.line,
            case: self.case,
        };
        let (mut last_begun, mut swallowed) = (now, None);
        'cases: while now.case < cases && now.written < enough {
            let Some(start) = bytes[now.read..].first_chunk() else {
                break;
            };
            let (mut board, size) = Board::read(start);
            let Some(end) = line_end(&start[size..]) else {
                break;
            };
            // A blank line before the first case would be taken back, and read again and again.
            if size == 0 && now.case > self.case {
                (now.read, now.line) = (now.read + end, now.line + 1);
                continue;
            }
            if board.letters() < 2 || (token.first() == start.first() && *token == start[..size]) {
                break;
            }
            last_begun = now;
            (now.read, now.line, now.case) = (now.read + size + end, now.line + 1, now.case + 1);
            if out.len() < now.written + CASE_ROOM {
                out.resize(now.written + 2 * CASE_ROOM, 0);
            }
            let (out, mut score) = (&mut out[..], Score::START);
            while score.status == Status::Playing {
                now.line += 1;
                let Some((code, size)) = plain_guess(&bytes[now.read..]) else {
                    let (line, size) = first_line(&text[now.read..]);
                    let line = line.trim_matches(is_padding);
                    match Guess::of(line, problem) {
                        Guess::Surrender => score.status = Status::Surrendered,
                        Guess::Ignored(Ignored::SeveralLetters) => {
                            swallowed = Swallowed::of(line, now.case, now.line).or(swallowed);
                        }
                        Guess::Ignored(_) if size > 0 => {}
                        _ => break 'cases,
                    }
                    now.read += size;
                    continue;
                };
                now.read += size;
                let Some(outcome) = board.guess(code) else {
                    continue;
                };
                score.end_turn(outcome, board.is_revealed(), rules);
                let Some(room) = out[now.written..].first_chunk_mut() else {
                    break 'cases;
                };
                now.written += drawings
                    .pick(score.misses, outcome)
                    .write_under(&board, room);
            }
            let verdict = transcript::verdict(problem, score.status).as_bytes();
            out[now.written..][..verdict.len()].copy_from_slice(verdict);
            now.written += verdict.len() + 1;
            out[now.written - 1] = b'\n';
        }
        out.truncate(last_begun.written);
        (self.line, self.case) = (last_begun.line, last_begun.case);
        // One in the case that was taken back is found again.
        self.swallowed = swallowed
            .filter(|found| found.case <= self.case)
            .or(self.swallowed.take());
        last_begun.read
    }
}

#[inline]
fn line_end(bytes: &[u8]) -> Option<usize> {
    match bytes {
        [b'\n', ..] => Some(1),
        [b'\r', b'\n', ..] => Some(2),
        [b'\r', ..] => Some(1),
        _ => None,
    }
}

/// A line of one letter, and its size.
#[inline]
fn plain_guess(bytes: &[u8]) -> Option<(Code, usize)> {
    let start = bytes.first_chunk::<4>()?;
    let (code, size) = Code::read(start)?;
    Some((code, size + line_end(&start[size..])?))
}

/// Without its line end, and its size with it.
fn first_line(text: &str) -> (&str, usize) {
    let length = text.bytes().position(|byte| matches!(byte, b'\n' | b'\r'));
    let (line, rest) = text.split_at(length.unwrap_or(text.len()));
    (line, line.len() + line_end(rest.as_bytes()).unwrap_or(0))
}
