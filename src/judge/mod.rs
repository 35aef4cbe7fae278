//! The protocol: a line in, transcript bytes out.

mod error;
mod step;
mod transcript;

use alloc::{string::String, vec::Vec};
use core::{mem, num::NonZeroU32};

pub use error::JudgeError;
use error::{Fault, Suspect, Swallowed};
pub use step::{Ignored, Step, Warning};

use crate::{Game, Letter, LetterError, Rules, Status, Word, excerpt, is_padding};

/// The judge of JO-EL's hangman problem, fed a line at a time.
///
/// The first line is the number of cases. Each case is a word, then a guess a line until its
/// game ends.
///
/// ```
/// let mut judge = hangman_core::Judge::new();
/// let mut transcript = Vec::new();
/// for line in "1\nSol\nx\n1974\n".lines() {
///     judge.feed(line, &mut transcript)?;
/// }
/// judge.finish()?;
/// assert_eq!(transcript, b"___\n+---+\n|   O\n|\n|\n===\nVaja! No has endevinat la paraula\n");
/// # Ok::<(), hangman_core::JudgeError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Judge {
    expects: Expects,
    line: u64,
    case: u64,
    cases: u64,
    game: Option<Game>,
    /// The memory of the word before last, which the next word is parsed into.
    spare: String,
    swallowed: Option<Swallowed>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Expects {
    #[default]
    Count,
    Word,
    Guess,
    Nothing,
}

impl Judge {
    /// The rules of every case: the sixth miss loses, and letters match exactly.
    pub const RULES: Rules = Rules::new().with_miss_limit(NonZeroU32::MIN.saturating_add(5));
    /// The line that gives up a case.
    pub const SURRENDER: &'static str = "1974";
    /// The line that closes a case that was won.
    pub const WIN_VERDICT: &'static str = "Felicitats! Has endevinat la paraula";
    /// The line that closes any other case.
    pub const LOSS_VERDICT: &'static str = "Vaja! No has endevinat la paraula";

    /// A judge that waits for the number of cases.
    pub fn new() -> Self {
        Self::default()
    }

    /// Judges the next line and appends what it prints, as UTF-8, to `out`.
    ///
    /// [Padding](is_padding) is ignored. Feed blank lines too, so that messages count them.
    /// A line that is refused is counted, and changes nothing else.
    // Forced, here and along the path of a plain guess: with several callers a hint is not taken.
    #[inline(always)]
    pub fn feed(&mut self, line: &str, out: &mut Vec<u8>) -> Result<Step, JudgeError> {
        self.line += 1;
        match Letter::from_ascii(line) {
            Some(letter) if self.expects == Expects::Guess => Ok(self.play(letter, out)),
            _ => self.read(trim(line), out),
        }
    }

    // Out of line, which keeps the caller's loop over plain guesses small.
    #[inline(never)]
    fn read(&mut self, text: &str, out: &mut Vec<u8>) -> Result<Step, JudgeError> {
        match self.expects {
            _ if text.is_empty() => Ok(Step::Blank),
            Expects::Guess => Ok(self.read_guess(text, out)),
            Expects::Word => self.read_word(text),
            Expects::Count => self.read_count(text),
            Expects::Nothing => Ok(Step::Warning(Warning::SurplusLine)),
        }
    }

    /// Checks that the input may end here.
    pub fn finish(&self) -> Result<(), JudgeError> {
        let (line, cases) = (self.line, self.cases);
        // A missing token makes one case of two. That explains too few cases, but not an
        // unfinished game that began after it.
        let may_explain = |suspect: &Swallowed| {
            self.case < cases && (self.expects == Expects::Word || suspect.case == self.case)
        };
        let suspect = Suspect(self.swallowed.clone().filter(may_explain));
        let fault = match self.expects {
            Expects::Nothing => return Ok(()),
            Expects::Count => Fault::Empty,
            Expects::Word => Fault::EndsBeforeCase {
                line,
                case: self.case + 1,
                cases,
                suspect,
            },
            Expects::Guess => Fault::EndsInCase {
                line,
                case: self.case,
                cases,
                suspect,
            },
        };
        Err(fault.into_error())
    }

    /// Whether the run has ended, so that no further line can print anything.
    pub fn is_done(&self) -> bool {
        self.expects == Expects::Nothing
    }

    /// The number of the latest case, from 1; 0 before the first word.
    pub fn case(&self) -> u64 {
        self.case
    }

    /// The game of the latest case. It stays until the next word is read.
    pub fn game(&self) -> Option<&Game> {
        self.game.as_ref()
    }

    fn read_count(&mut self, text: &str) -> Result<Step, JudgeError> {
        let (line, found) = (self.line, excerpt(text));
        if text.contains('\0') {
            return Err(Fault::NulInCount { line, found }.into_error());
        }
        // `parse` alone would take `+1`.
        if !text.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(Fault::BadCount { line, found }.into_error());
        }
        let too_large = |_| Fault::HugeCount { line, found }.into_error();
        self.cases = text.parse().map_err(too_large)?;
        self.await_case();
        Ok(Step::Count)
    }

    fn read_word(&mut self, text: &str) -> Result<Step, JudgeError> {
        if text == Self::SURRENDER {
            self.expects = Expects::Nothing;
            return Ok(Step::Warning(Warning::SurrenderAsWord));
        }
        let word = Word::parse_in(text, mem::take(&mut self.spare)).map_err(|reason| {
            let fault = Fault::BadWord {
                line: self.line,
                case: self.case + 1,
                found: excerpt(text),
                reason,
            };
            fault.into_error()
        })?;
        let step = match word.letters().nth(1) {
            Some(_) => Step::Word,
            None => Step::Warning(Warning::OneLetterWord),
        };
        match &mut self.game {
            Some(game) => self.spare = game.restart(word).into_buffer(),
            None => self.game = Some(Game::new(word, Self::RULES)),
        }
        self.case += 1;
        self.expects = Expects::Guess;
        Ok(step)
    }

    fn read_guess(&mut self, text: &str, out: &mut Vec<u8>) -> Step {
        if text == Self::SURRENDER && self.game.as_mut().map(Game::surrender) == Some(Ok(())) {
            self.close_case(out);
            return Step::Surrender;
        }
        match text.parse() {
            Ok(letter) => self.play(letter, out),
            Err(LetterError::NotALetter) => Step::Ignored(Ignored::NotALetter),
            Err(LetterError::SeveralLetters) => {
                if text.parse::<Word>().is_ok() {
                    self.swallowed = Some(Swallowed {
                        case: self.case,
                        line: self.line,
                        found: excerpt(text),
                    });
                }
                Step::Ignored(Ignored::SeveralLetters)
            }
        }
    }

    #[inline(always)]
    fn play(&mut self, letter: Letter, out: &mut Vec<u8>) -> Step {
        if let Some(game) = &mut self.game
            && let Ok(outcome) = game.guess(letter)
        {
            transcript::append_frame(game, outcome, out);
            if game.status() != Status::Playing {
                self.close_case(out);
            }
            return Step::Guess(outcome);
        }
        // A guess is expected only while a game is being played, so only a repeat is refused.
        Step::Ignored(Ignored::Repeated)
    }

    fn close_case(&mut self, out: &mut Vec<u8>) {
        if let Some(game) = &self.game {
            transcript::append_verdict(game, out);
        }
        self.await_case();
    }

    #[inline]
    fn await_case(&mut self) {
        self.expects = if self.case < self.cases {
            Expects::Word
        } else {
            Expects::Nothing
        };
    }
}

/// Most lines have no padding, and their end bytes show it without any decoding.
#[inline]
fn trim(line: &str) -> &str {
    // 0xc3 leads every character from `À` to `ÿ`.
    match line.as_bytes() {
        [b'!'..=b'~' | 0xc3, .., b'!'..=b'~'] | [0xc3, _] => line,
        _ => line.trim_matches(is_padding),
    }
}
