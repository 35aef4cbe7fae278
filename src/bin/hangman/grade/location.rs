//! Which case and guess a line of an answer belongs to.
//!
//! The input is replayed through the judge, whose output is ticked off against the part of the
//! answer that precedes the line. Whatever the judge prints next is the place.

use std::iter::Peekable;
use std::ops::ControlFlow;

use hangman_core::{Gallows, Game, Ignored, Judge, Outcome, Status, Step};

use super::compare::{has_content, normalized, normalized_bytes};
use super::{Comparison, Expectation};
use crate::input::lines::Line;
use crate::input::paged::{PagedBytes, PagedSlice};
use crate::input::session::Listener;
use crate::program::BuiltInJudge;

/// The mask and the gallows.
pub const FRAME_ROWS: usize = 1 + Gallows::COMPLETE.rows().len();
const IGNORED_SHOWN: usize = 3;

pub enum DiffLocation {
    InGame(GuessLocation),
    AfterLastCase,
    /// The answer has stopped agreeing with the judge on an earlier line.
    AfterDispute,
    /// The judge refuses the input before it comes to this line.
    AfterRefusal,
}

impl DiffLocation {
    pub fn location(&self) -> Option<&GuessLocation> {
        match self {
            Self::InGame(location) => Some(location),
            _ => None,
        }
    }
}

pub struct GuessLocation {
    pub case: u64,
    /// The input's line of the guess.
    pub line: u64,
    /// The place of the guess among those of its case, from 1.
    pub number: u64,
    /// `word` and `guess` are excerpts of the lines as they were typed.
    pub word: String,
    pub guess: String,
    pub event: Event,
    pub misses: u32,
    pub fatal_misses: u32,
    pub part: OutputPart,
    /// The last few guesses before it that should have printed nothing, and may be to blame.
    pub ignored: Vec<IgnoredGuess>,
    /// How many more such guesses come right before those.
    pub more_ignored: usize,
    /// The answer is not what the judge prints, from this line to the end of its frame.
    pub is_disputed: bool,
    /// No earlier guess printed anything.
    pub is_first: bool,
    /// How many characters the line with the number of cases has.
    pub count_length: usize,
}

pub struct IgnoredGuess {
    pub line: u64,
    /// Its place among the guesses of its case, from 1.
    pub number: u64,
    pub guess: String,
    pub reason: Ignored,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Event {
    Hit,
    WinningHit,
    Miss,
    Surrender,
}

#[derive(Clone, Copy, PartialEq)]
pub enum OutputPart {
    Frame { row: usize },
    Closing,
}

impl OutputPart {
    pub fn row(self) -> usize {
        match self {
            Self::Frame { row } => row,
            Self::Closing => 0,
        }
    }
}

pub fn find(expectation: &Expectation, answer_line: PagedSlice) -> DiffLocation {
    let mut locator = Locator {
        agreed: normalized(answer_line.preceding()).peekable(),
        answer_line,
        comparison: expectation.comparison,
        word: String::new(),
        count_length: 0,
        guesses: 0,
        has_printed: false,
        ignored: Vec::new(),
        ignored_since_output: 0,
        has_parted: false,
        found: None,
    };
    let judge = BuiltInJudge::lenient(expectation.problem);
    let is_valid = judge.replay(expectation.input.raw(), &mut locator).is_ok();
    match locator.found {
        Some(location) => DiffLocation::InGame(location),
        None if locator.has_parted => DiffLocation::AfterDispute,
        None if !is_valid => DiffLocation::AfterRefusal,
        None if locator.agreed.peek().is_none() => DiffLocation::AfterLastCase,
        None => DiffLocation::AfterDispute,
    }
}

struct Locator<'a, I: Iterator<Item = u8>> {
    /// What is left of the answer before the differing line.
    agreed: Peekable<I>,
    answer_line: PagedSlice<'a>,
    comparison: Comparison,
    count_length: usize,
    /// How many guesses the case has had, ignored ones included.
    guesses: u64,
    has_printed: bool,
    word: String,
    /// The last few ignored guesses since the last hit. A program that takes one for a miss prints
    /// what the next real miss would, so its mistake may show only some misses later.
    ignored: Vec<IgnoredGuess>,
    /// How many guesses were ignored since the judge last printed.
    ignored_since_output: usize,
    has_parted: bool,
    found: Option<GuessLocation>,
}

impl<I: Iterator<Item = u8>> Listener for Locator<'_, I> {
    fn follows_each_line(&self) -> bool {
        true
    }

    fn judged(
        &mut self,
        judge: &Judge,
        line: Line,
        step: Step,
        printed: &mut Vec<u8>,
    ) -> ControlFlow<()> {
        match step {
            Step::Count => self.count_length = line.excerpt().len(),
            Step::Word | Step::Warning(_) => {
                self.word = line.excerpt();
                self.guesses = 0;
            }
            Step::Guess(_) | Step::Surrender => self.guesses += 1,
            Step::Ignored(reason) => {
                if self.ignored.len() == IGNORED_SHOWN {
                    self.ignored.remove(0);
                }
                self.ignored_since_output += 1;
                self.guesses += 1;
                self.ignored.push(IgnoredGuess {
                    line: line.number,
                    number: self.guesses,
                    guess: line.excerpt(),
                    reason,
                });
            }
            _ => {}
        }
        let Some(game) = judge.game().filter(|_| !printed.is_empty()) else {
            return ControlFlow::Continue(());
        };
        let judge_lines: Vec<_> = printed.split_inclusive(|byte| *byte == b'\n').collect();
        for (row, judge_line) in judge_lines.iter().enumerate() {
            if self.agreed.peek().is_none() {
                let is_frame = step != Step::Surrender && row < FRAME_ROWS;
                let part = if is_frame {
                    OutputPart::Frame { row }
                } else {
                    OutputPart::Closing
                };
                let end = if is_frame { FRAME_ROWS } else { row + 1 };
                self.found = Some(GuessLocation {
                    case: judge.case(),
                    line: line.number,
                    number: self.guesses,
                    word: self.word.clone(),
                    guess: line.excerpt(),
                    event: event(game, step),
                    misses: game.misses(),
                    fatal_misses: game.rules().fatal_misses(),
                    part,
                    is_first: !self.has_printed,
                    count_length: self.count_length,
                    ignored: self.suspects(row),
                    more_ignored: self.ignored_since_output.saturating_sub(IGNORED_SHOWN),
                    is_disputed: self.is_disputed(&judge_lines[row..end]),
                });
                return ControlFlow::Break(());
            }
            let mut judge_line = normalized_bytes(judge_line.iter().copied());
            if !judge_line.all(|byte| self.agreed.next() == Some(byte)) {
                self.has_parted = true;
                return ControlFlow::Break(());
            }
        }
        printed.clear();
        self.ignored_since_output = 0;
        self.has_printed = true;
        if step != Step::Guess(Outcome::Miss) || game.status() != Status::Playing {
            self.ignored.clear();
        }
        ControlFlow::Continue(())
    }
}

impl<I: Iterator<Item = u8>> Locator<'_, I> {
    /// Whether the answer fails against these lines of the judge's, from the differing line on.
    fn is_disputed(&self, judge_lines: &[&[u8]]) -> bool {
        let rest = self.answer_line.onward();
        let filled = rest.lines().filter(|line| has_content(*line));
        let Some(last) = filled.take(judge_lines.len()).last() else {
            return true;
        };
        let answer = rest.first(rest.length() - last.beyond().length());
        let comparison = match self.comparison {
            // Spacing and letter case are form, which `play` forgives.
            Comparison::Play => Comparison::Joel,
            comparison => comparison,
        };
        let printed = PagedBytes::from(judge_lines.concat());
        comparison.difference(answer, printed.raw()).is_some()
    }

    /// The ignored guesses that may be to blame for a difference in this row of what one guess
    /// printed.
    fn suspects(&mut self, row: usize) -> Vec<IgnoredGuess> {
        let harmless = match row {
            // An extra frame shifts the later ones, which then differ first in their mask.
            0 => 0,
            1..FRAME_ROWS => self.ignored.len().saturating_sub(self.ignored_since_output),
            // The whole frame before this closing line was right.
            _ => return Vec::new(),
        };
        self.ignored.split_off(harmless)
    }
}

fn event(game: &Game, step: Step) -> Event {
    match (step, game.status()) {
        (Step::Surrender, _) => Event::Surrender,
        (_, Status::Won) => Event::WinningHit,
        (Step::Guess(Outcome::Hit), _) => Event::Hit,
        _ => Event::Miss,
    }
}
