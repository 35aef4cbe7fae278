//! The fast path: many lines at once.
//!
//! There are two machines. [`Judge::feed`] is the reference: it takes a line at a time, plays it
//! on a [`Game`](crate::Game), and knows every error and warning. This one knows only ordinary
//! cases, whose word is up to 16 bytes of marks, a-z and à-ÿ in either case. It plays them whole
//! on a [`Board`] that stays in registers, and touches none of the judge's state.
//!
//! At anything else it stops, and leaves to `feed` the last case that it began, taking it back.
//! So whatever is unusual is the reference's, and so is the game that callers can see. The two
//! share [`Rules::status`](crate::Rules), [`Guess::of`] and the drawings, and no board.
//!
//! Change the reference first. `tests/support/agreement.rs` then holds this path to it, in a
//! property test and in a fuzz target: the same bytes, errors and visible state at every stop.
//! Run `cargo bench -- judge` too, since the speed depends on what is inlined.

mod board;
mod case;

use alloc::vec::Vec;

use super::{Expects, Guess, Ignored, IgnoredWord, Judge, JudgeError, Step, Warning, transcript};
use crate::{Problem, Status, Word, is_padding};
use board::{ACCENT_LEAD, Board, FastLetter, WINDOW};
use case::{CASE_BUFFER, CaseBuffer, FastCase};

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

/// Cases are printed into a buffer that stays in the processor's cache, and copied out this many
/// bytes at a time. Safe Rust would have to zero the output first to print into it.
const COPY_SIZE: usize = 4096;

type Buffer = [u8; COPY_SIZE + CASE_BUFFER];

fn zeroed_buffer() -> Buffer {
    [0; COPY_SIZE + CASE_BUFFER]
}

/// A place in the text, and the judge's counts there.
#[derive(Clone, Copy)]
struct Cursor {
    offset: usize,
    line: u64,
    case: u64,
}

impl Cursor {
    fn skip_lines(&mut self, lines: usize, line_size: usize) {
        self.offset += lines * line_size;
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
        let mut consumed = 0;
        let mut outcome = Ok(None);
        let mut buffer = None;
        while consumed < text.len() {
            if self.expects() == Expects::Word && text.len() - consumed > WINDOW {
                let buffer = buffer.get_or_insert_with(zeroed_buffer);
                consumed += self.play_fast_cases(&text[consumed..], buffer, out, enough);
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
    fn play_fast_cases(
        &mut self,
        text: &str,
        buffer: &mut Buffer,
        out: &mut Vec<u8>,
        enough: usize,
    ) -> usize {
        let cases = self.cases.unwrap_or(0);
        let mut cursor = Cursor {
            offset: 0,
            line: self.line,
            case: self.case,
        };
        let mut buffered = 0;
        let mut ignored_word = None;
        // Where the last case began, in the text and in the output.
        let mut last_case = cursor;
        let mut last_case_output = out.len();
        while cursor.case < cases && out.len() + buffered < enough {
            let rest = &text.as_bytes()[cursor.offset..];
            let Some((board, size, end)) = word_line(rest) else {
                // A word that `feed` accepts replaces the last game, so none need be taken back.
                let line = first_line(&text[cursor.offset..]).0;
                if line != self.problem.surrender() && line.parse::<Word>().is_ok() {
                    last_case = cursor;
                    last_case_output = out.len() + buffered;
                }
                break;
            };
            // A blank line before the first case would be taken back, and read again and again.
            if size == 0 && cursor.case > self.case {
                cursor.skip_lines(1, end);
                continue;
            }
            if !board.has_several_letters() || token_line(rest, &self.problem).is_some() {
                break;
            }
            if buffered >= COPY_SIZE {
                out.extend_from_slice(&buffer[..buffered]);
                buffered = 0;
            }
            let Some(case_buffer) = buffer[buffered..].first_chunk_mut() else {
                break;
            };
            last_case = cursor;
            last_case_output = out.len() + buffered;
            cursor.skip_lines(1, size + end);
            cursor.case += 1;

            let mut case = FastCase::new(board, &self.problem);
            let Some(status) = self.play_guesses(
                &mut case,
                text,
                end,
                &mut cursor,
                &mut ignored_word,
                case_buffer,
            ) else {
                break;
            };
            buffered += case.finish(transcript::verdict(&self.problem, status), case_buffer);
        }
        out.extend_from_slice(&buffer[..buffered]);
        out.truncate(last_case_output);
        self.line = last_case.line;
        self.case = last_case.case;
        // An ignored word in the case that was taken back is found again by `feed`.
        if let Some(found) = ignored_word.filter(|found| found.case <= self.case) {
            let word = first_line(&text[found.offset..]).0.trim_matches(is_padding);
            self.ignored_word = Some(IgnoredWord::new(word, found.case, found.line + 1));
        }
        last_case.offset
    }

    /// Plays a case to its end, unless a guess is unusual. `line_end` is the size of the line end
    /// after its word, which the guesses most likely share.
    #[inline]
    fn play_guesses(
        &self,
        case: &mut FastCase,
        text: &str,
        line_end: usize,
        cursor: &mut Cursor,
        ignored_word: &mut Option<Cursor>,
        buffer: &mut CaseBuffer,
    ) -> Option<Status> {
        loop {
            let rest = &text.as_bytes()[cursor.offset..];
            if line_end == 1 {
                cursor.skip_lines(case.play_ascii_lines::<2>(rest, buffer), 2);
            } else {
                cursor.skip_lines(case.play_ascii_lines::<3>(rest, buffer), 3);
            }
            if case.status() != Status::Playing {
                return Some(case.status());
            }
            let (guess, size) = other_guess(text, cursor.offset, &self.problem);
            match guess {
                FastGuess::Letter(letter, is_accented) => case.play(letter, is_accented, buffer),
                FastGuess::IgnoredWord => *ignored_word = Some(*cursor),
                FastGuess::Ignored => {}
                FastGuess::Surrender => {
                    cursor.skip_lines(1, size);
                    return Some(Status::Surrendered);
                }
                FastGuess::Unusual => return None,
            }
            cursor.skip_lines(1, size);
        }
    }
}

/// What a line of a game is to the fast path.
enum FastGuess {
    /// With whether it is accented.
    Letter(&'static FastLetter, bool),
    Surrender,
    /// An error at the end of the input may name it.
    IgnoredWord,
    Ignored,
    /// Only the reference can play it, or the text has ended.
    Unusual,
}

/// The guess at `offset`, where the innermost loop has stopped, and the size of its line.
#[inline]
fn other_guess(text: &str, offset: usize, problem: &Problem) -> (FastGuess, usize) {
    let rest = &text.as_bytes()[offset..];
    if let Some(size) = token_line(rest, problem) {
        return (FastGuess::Surrender, size);
    }
    let size = 1 + usize::from(rest.first() == Some(&ACCENT_LEAD));
    if let Some(end) = rest.get(size..).and_then(line_end) {
        match FastLetter::ending_in(rest[size - 1]) {
            Some(letter) => return (FastGuess::Letter(letter, size == 2), size + end),
            None if rest[0].is_ascii_graphic() => return (FastGuess::Ignored, size + end),
            None => {}
        }
    }
    if let Some((board, size, end)) = word_line(rest)
        && board.has_several_letters()
    {
        return (FastGuess::IgnoredWord, size + end);
    }
    let (line, size) = first_line(&text[offset..]);
    let line = line.trim_matches(is_padding);
    let guess = match Guess::of(line, problem) {
        Guess::Ignored(Ignored::SeveralLetters) if line.parse::<Word>().is_ok() => {
            FastGuess::IgnoredWord
        }
        Guess::Ignored(_) if size > 0 => FastGuess::Ignored,
        _ => FastGuess::Unusual,
    };
    (guess, size)
}

/// A line that a board holds whole: the board, the size of the letters, and that of the line end.
#[inline]
fn word_line(bytes: &[u8]) -> Option<(Board, usize, usize)> {
    let window = bytes.first_chunk()?;
    let (board, size) = Board::read(window);
    Some((board, size, line_end(&window[size..])?))
}

/// The size of a line that is the surrender token.
#[inline]
fn token_line(bytes: &[u8], problem: &Problem) -> Option<usize> {
    let token = problem.surrender().as_bytes();
    // Comparing the first bytes spares nearly every line a call.
    if bytes.first() != token.first() {
        return None;
    }
    Some(token.len() + line_end(bytes.strip_prefix(token)?)?)
}

/// The size of the line end that `bytes` starts with.
fn line_end(bytes: &[u8]) -> Option<usize> {
    match bytes {
        [b'\n', ..] => Some(1),
        [b'\r', b'\n', ..] => Some(2),
        [b'\r', ..] => Some(1),
        _ => None,
    }
}

/// The first line without its line end, and its size with it.
fn first_line(text: &str) -> (&str, usize) {
    let length = text.bytes().position(|byte| matches!(byte, b'\n' | b'\r'));
    let (line, rest) = text.split_at(length.unwrap_or(text.len()));
    (line, line.len() + line_end(rest.as_bytes()).unwrap_or(0))
}
