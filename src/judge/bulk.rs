//! Many lines at once.
//!
//! Ordinary cases are played whole, on a [`Board`] that stays in registers, and touch none of the
//! judge's state. The last one begun is then taken back and left to [`Judge::feed`], the
//! reference. So whatever is unusual in it is `feed`'s, and so is the game that callers can see.

use alloc::vec::Vec;

use super::quick_case::{CASE_BUFFER, FastCase};
use super::transcript;
use super::{Expects, Guess, Ignored, IgnoredWord, Judge, JudgeError, Step, Warning};
use crate::board::{ACCENT_LEAD, Board, Code};
use crate::{Status, is_padding};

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

/// A place in the text, in the output, and in the judge's counts.
#[derive(Clone, Copy)]
struct Cursor {
    read: usize,
    written: usize,
    line: u64,
    case: u64,
}

impl Cursor {
    fn pass(&mut self, lines: usize, each: usize) {
        self.read += lines * each;
        self.line += lines as u64;
    }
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
                consumed += self.play_fast_cases(&text[consumed..], out, enough);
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
    fn play_fast_cases(&mut self, text: &str, out: &mut Vec<u8>, enough: usize) -> usize {
        let (problem, cases, bytes) = (&self.problem, self.cases.unwrap_or(0), text.as_bytes());
        let token = problem.surrender().as_bytes();
        let mut now = Cursor {
            read: 0,
            written: out.len(),
            line: self.line,
            case: self.case,
        };
        let (first_written, mut last_begun, mut ignored_word) = (now.written, now, None);
        'cases: while now.case < cases && now.written < enough {
            let Some(start) = bytes[now.read..].first_chunk() else {
                break;
            };
            let (board, size) = Board::read(start);
            let Some(end) = line_end(&start[size..]) else {
                break;
            };
            // A blank line before the first case would be taken back, and read again and again.
            if size == 0 && now.case > self.case {
                now.pass(1, end);
                continue;
            }
            if board.letters() < 2 || (token.first() == start.first() && *token == start[..size]) {
                break;
            }
            last_begun = now;
            now.pass(1, size + end);
            now.case += 1;
            if out.len() < now.written + CASE_BUFFER {
                // It doubles, so that a short run does not pay for a long one's room.
                let ahead = (now.written - first_written).min(enough - now.written);
                out.resize(now.written + CASE_BUFFER + ahead, 0);
            }
            let Some(buffer) = out[now.written..].first_chunk_mut() else {
                break;
            };
            let mut case = FastCase::new(board, problem);
            let status = loop {
                match end {
                    _ if case.shows_accent() => {}
                    1 => now.pass(case.play_plain::<2>(&bytes[now.read..], buffer), 2),
                    _ => now.pass(case.play_plain::<3>(&bytes[now.read..], buffer), 3),
                }
                if case.status() != Status::Playing {
                    break case.status();
                }
                if let Some((code, size)) = one_letter(&bytes[now.read..]) {
                    now.pass(1, size);
                    case.play(code, buffer);
                    continue;
                }
                if let Some(end) = bytes[now.read..].strip_prefix(token).and_then(line_end) {
                    now.pass(1, token.len() + end);
                    break Status::Surrendered;
                }
                let (line, size) = first_line(&text[now.read..]);
                let line = line.trim_matches(is_padding);
                now.pass(1, size);
                match Guess::of(line, problem) {
                    Guess::Ignored(Ignored::SeveralLetters) => {
                        ignored_word = IgnoredWord::of(line, now.case, now.line).or(ignored_word);
                    }
                    Guess::Ignored(_) if size > 0 => {}
                    _ => break 'cases,
                }
            };
            now.written += case.close(transcript::verdict(problem, status), buffer);
        }
        out.truncate(last_begun.written);
        (self.line, self.case) = (last_begun.line, last_begun.case);
        // One in the case that was taken back is found again.
        self.ignored_word = ignored_word
            .filter(|found| found.case <= self.case)
            .or(self.ignored_word.take());
        last_begun.read
    }
}

fn line_end(bytes: &[u8]) -> Option<usize> {
    match bytes {
        [b'\n', ..] => Some(1),
        [b'\r', b'\n', ..] => Some(2),
        [b'\r', ..] => Some(1),
        _ => None,
    }
}

/// A line of one letter, and its size.
fn one_letter(bytes: &[u8]) -> Option<(&'static Code, usize)> {
    let size = 1 + usize::from(bytes.first() == Some(&ACCENT_LEAD));
    let code = Code::ending_in(*bytes.get(size - 1)?)?;
    Some((code, size + line_end(&bytes[size..])?))
}

/// Without its line end, and its size with it.
fn first_line(text: &str) -> (&str, usize) {
    let length = text.bytes().position(|byte| matches!(byte, b'\n' | b'\r'));
    let (line, rest) = text.split_at(length.unwrap_or(text.len()));
    (line, line.len() + line_end(rest.as_bytes()).unwrap_or(0))
}
