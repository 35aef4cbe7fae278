//! The protocol: a line in, transcript bytes out. [`Judge::feed`] is the reference, which `fast`
//! must agree with.

mod error;
mod fast;
mod problem;
mod step;
mod transcript;
mod whole;

use alloc::vec::Vec;

use error::{IgnoredWord, MissingTokenHint, Refusal};
pub use error::{JudgeError, JudgeErrorKind};
pub use fast::Progress;
pub use problem::{Problem, ProblemError, TextError};
pub use step::{Ignored, Step, Warning};

use crate::text::trim_padding;
use crate::{Game, Letter, LetterError, Rules, Status, Word, excerpt};

/// The judge of JO-EL's hangman problem or a [variant](Problem), fed a line or many at a time.
///
/// The first line is the number of cases. Each case is a word, then a guess a line until its
/// game ends. For an input that is all there already, use [`Problem::transcript`].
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
    problem: Problem,
    line: u64,
    case: u64,
    cases: Option<u64>,
    game: Option<Game>,
    /// The surrender token stood in place of a word.
    has_quit: bool,
    ignored_word: Option<IgnoredWord>,
}

#[derive(Clone, Copy, PartialEq)]
enum Expects {
    Count,
    Word,
    Guess,
    Nothing,
}

/// What a trimmed line is, while a game is being played.
enum Guess {
    Letter(Letter),
    Surrender,
    Ignored(Ignored),
    ConflictMark,
}

impl Guess {
    fn of(text: &str, problem: &Problem) -> Self {
        if text == problem.surrender() {
            return Self::Surrender;
        }
        match text.parse() {
            Ok(letter) => Self::Letter(letter),
            Err(_) if is_conflict_mark(text) => Self::ConflictMark,
            Err(LetterError::NotALetter) => Self::Ignored(Ignored::NotALetter),
            Err(LetterError::SeveralLetters) => Self::Ignored(Ignored::SeveralLetters),
        }
    }
}

/// Git starts such a line with one of four signs, seven times or more.
fn is_conflict_mark(text: &str) -> bool {
    ["<<<<<<<", "|||||||", "=======", ">>>>>>>"]
        .iter()
        .any(|mark| text.starts_with(mark))
}

impl Judge {
    /// The default problem's rules: the sixth miss loses, and letters match exactly.
    pub const RULES: Rules = Rules::new().with_miss_limit(Problem::MISSES);
    /// The line that gives up a case of the default problem.
    pub const SURRENDER: &'static str = Problem::SURRENDER;
    /// The line that closes a case of the default problem that was won.
    pub const WIN_VERDICT: &'static str = Problem::WON;
    /// The line that closes any other case of the default problem.
    pub const LOSS_VERDICT: &'static str = Problem::LOST;
    /// The longest line of a test file, in bytes of UTF-8 without its line end.
    /// [`Problem::transcript`] refuses a longer one; whoever feeds lines may set another limit.
    pub const LINE_LIMIT: usize = 65_536;

    /// A judge of the default problem that waits for the number of cases.
    pub fn new() -> Self {
        Self::default()
    }

    /// A judge of this problem that waits for the number of cases.
    pub fn for_problem(problem: Problem) -> Self {
        Self {
            problem,
            ..Self::default()
        }
    }

    /// Judges the next line and appends what it prints, as UTF-8, to `out`.
    ///
    /// [Padding](crate::is_padding) is ignored. Feed blank lines too, so that messages count them.
    /// A line that is refused is counted, and changes nothing else.
    pub fn feed(&mut self, line: &str, out: &mut Vec<u8>) -> Result<Step, JudgeError> {
        self.line += 1;
        let text = trim_padding(line);
        match self.expects() {
            _ if text.is_empty() => Ok(Step::Blank),
            Expects::Guess => Ok(self.read_guess(text, out)),
            Expects::Word => self.read_word(text),
            Expects::Count => self.read_count(text),
            Expects::Nothing => Ok(Step::Warning(Warning::SurplusLine)),
        }
    }

    /// Checks that the input may end here.
    pub fn finish(&self) -> Result<(), JudgeError> {
        let Self { line, case, .. } = *self;
        let cases = self.cases.unwrap_or(0);
        let expects = self.expects();
        let token = excerpt(self.problem.surrender());
        // A missing token makes one case of two. That explains too few cases, but not an
        // unfinished game that began after it.
        let may_explain =
            |guess: &IgnoredWord| case < cases && (expects == Expects::Word || guess.case == case);
        let hint = MissingTokenHint {
            word: self.ignored_word.clone().filter(may_explain),
            token: token.clone(),
        };
        let refusal = match expects {
            Expects::Nothing => return Ok(()),
            Expects::Count => Refusal::Empty,
            Expects::Word => Refusal::EndsBeforeCase {
                line,
                case: case + 1,
                cases,
                hint,
            },
            Expects::Guess => Refusal::EndsInCase {
                line,
                case,
                cases,
                token,
                hint,
            },
        };
        Err(refusal.into_error())
    }

    /// Whether the run has ended, so that no further line can print anything.
    pub fn is_done(&self) -> bool {
        self.expects() == Expects::Nothing
    }

    /// The problem that it judges.
    pub fn problem(&self) -> &Problem {
        &self.problem
    }

    /// How many lines it was fed.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// The number of the latest case, from 1; 0 before the first word.
    pub fn case(&self) -> u64 {
        self.case
    }

    /// How many cases the input announces, once its first line was read.
    pub fn cases(&self) -> Option<u64> {
        self.cases
    }

    /// The game of the latest case. It stays until the next word is read.
    pub fn game(&self) -> Option<&Game> {
        self.game.as_ref()
    }

    fn expects(&self) -> Expects {
        match (self.cases, self.game.as_ref().map(Game::status)) {
            (_, Some(Status::Playing)) => Expects::Guess,
            (None, _) => Expects::Count,
            (Some(cases), _) if self.case < cases && !self.has_quit => Expects::Word,
            _ => Expects::Nothing,
        }
    }

    fn read_count(&mut self, text: &str) -> Result<Step, JudgeError> {
        let line = self.line;
        let found = excerpt(text);
        if text.contains('\0') {
            return Err(Refusal::NulInCount { line, found }.into_error());
        }
        // `parse` alone would take `+1`.
        if !text.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(Refusal::BadCount { line, found }.into_error());
        }
        let too_large = |_| Refusal::HugeCount { line, found }.into_error();
        self.cases = Some(text.parse().map_err(too_large)?);
        Ok(Step::Count)
    }

    fn read_word(&mut self, text: &str) -> Result<Step, JudgeError> {
        if text == self.problem.surrender() {
            self.has_quit = true;
            return Ok(Step::Warning(Warning::SurrenderAsWord));
        }
        let case = self.case + 1;
        let word: Word = text.parse().map_err(|reason| {
            let found = excerpt(text);
            Refusal::BadWord {
                line: self.line,
                case,
                found,
                reason,
            }
            .into_error()
        })?;
        let step = match word.letters().nth(1) {
            Some(_) => Step::Word,
            None => Step::Warning(Warning::OneLetterWord),
        };
        self.case = case;
        match &mut self.game {
            Some(game) => game.restart(word),
            None => self.game = Some(Game::new(word, self.problem.rules())),
        }
        Ok(step)
    }

    fn read_guess(&mut self, text: &str, out: &mut Vec<u8>) -> Step {
        let Some(game) = &mut self.game else {
            return Step::Blank;
        };
        let misses_before = game.misses();
        let step = match Guess::of(text, &self.problem) {
            Guess::Letter(letter) => game.guess(letter).map(Step::Guess),
            Guess::Surrender => game.surrender().map(|()| Step::Surrender),
            Guess::Ignored(reason) => Ok(Step::Ignored(reason)),
            Guess::ConflictMark => Ok(Step::Warning(Warning::ConflictMark)),
        };
        // The game is being played, so only a repeat is refused.
        let step = step.unwrap_or(Step::Ignored(Ignored::Repeated));
        if let Step::Guess(_) = step {
            out.extend_from_slice(game.mask_bytes());
            let drawing = transcript::drawings(&self.problem).pick(misses_before, game.misses());
            out.extend_from_slice(drawing.as_bytes());
        } else if step == Step::Ignored(Ignored::SeveralLetters) && text.parse::<Word>().is_ok() {
            self.ignored_word = Some(IgnoredWord::new(text, self.case, self.line));
        }
        if game.status() != Status::Playing {
            out.extend_from_slice(transcript::verdict(&self.problem, game.status()).as_bytes());
            out.push(b'\n');
        }
        step
    }
}
