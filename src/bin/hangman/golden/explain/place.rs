//! Which case and guess a line of an answer belongs to.
//!
//! The input is replayed through the judge, whose output is ticked off against the part of the
//! answer that precedes the line. Whatever the judge prints next is the place.

use std::iter::Peekable;
use std::ops::ControlFlow;

use hangman_core::{Game, Judge, Outcome, Status, Step, excerpt};

use super::FRAME_ROWS;
use crate::golden::compare::{self, Cut, essence};
use crate::golden::oracle;
use crate::lines::Line;
use crate::session::Listener;

const IGNORED_SHOWN: usize = 3;

#[derive(Clone, Copy, PartialEq)]
pub enum Piece {
    Frame {
        row: usize,
    },
    Verdict,
    /// Past the end of the judge's transcript.
    Beyond,
}

impl Piece {
    pub fn row(self) -> usize {
        match self {
            Self::Frame { row } => row,
            Self::Verdict | Self::Beyond => 0,
        }
    }
}

pub struct Place {
    pub piece: Piece,
    pub description: String,
    pub notes: Vec<String>,
}

/// `None` if the answer has parted from the judge earlier, or the judge refuses the input.
pub fn find(input: &[u8], answer: Cut) -> Option<Place> {
    let mut search = Search {
        agreed: essence(answer.before).peekable(),
        answer_line: answer.line(),
        ignored: Vec::new(),
        fresh: 0,
        has_parted: false,
        found: None,
    };
    oracle::replay(input, false, &mut search).ok()?;
    let is_beyond = !search.has_parted && search.agreed.peek().is_none();
    search.found.or(is_beyond.then(|| Place {
        piece: Piece::Beyond,
        description: "after the last case".into(),
        notes: Vec::new(),
    }))
}

struct Search<'a, I: Iterator<Item = u8>> {
    /// What is left of the answer before the differing line.
    agreed: Peekable<I>,
    answer_line: &'a [u8],
    /// Notes on the latest ignored guesses since the last hit. A program that takes one for a miss
    /// prints what the next real miss would, so its mistake may show only some misses later.
    ignored: Vec<String>,
    /// How many guesses were ignored since the judge last printed.
    fresh: usize,
    has_parted: bool,
    found: Option<Place>,
}

impl<I: Iterator<Item = u8>> Listener for Search<'_, I> {
    fn judged(
        &mut self,
        judge: &Judge,
        line: Line,
        step: Step,
        printed: &mut Vec<u8>,
    ) -> ControlFlow<()> {
        if let Step::Ignored(reason) = step {
            if self.ignored.len() == IGNORED_SHOWN {
                self.ignored.remove(0);
            }
            self.fresh += 1;
            let (number, guess) = (line.number, line.excerpt());
            self.ignored.push(format!(
                "line {number}: '{guess}' is {reason} and must print nothing"
            ));
        }
        let Some(game) = judge.game().filter(|_| !printed.is_empty()) else {
            return ControlFlow::Continue(());
        };
        for (row, judge_line) in compare::lines(printed).enumerate() {
            if self.agreed.peek().is_none() {
                let is_frame = step != Step::Surrender && row < FRAME_ROWS;
                let piece = if is_frame {
                    Piece::Frame { row }
                } else {
                    Piece::Verdict
                };
                let (case, word, number) =
                    (judge.case(), excerpt(game.word().as_str()), line.number);
                let what = if is_frame { "guess" } else { "verdict after" };
                let (guess, state) = (line.excerpt(), state(game, step));
                self.found = Some(Place {
                    piece,
                    description: format!(
                        "case {case} \"{word}\", {what} '{guess}' (line {number}), {state}"
                    ),
                    notes: self.notes(piece, judge_line),
                });
                return ControlFlow::Break(());
            }
            if !essence(judge_line).all(|byte| self.agreed.next() == Some(byte)) {
                self.has_parted = true;
                return ControlFlow::Break(());
            }
        }
        printed.clear();
        self.fresh = 0;
        if step != Step::Guess(Outcome::Miss) || game.status() != Status::Playing {
            self.ignored.clear();
        }
        ControlFlow::Continue(())
    }
}

impl<I: Iterator<Item = u8>> Search<'_, I> {
    fn notes(&mut self, piece: Piece, judge_line: &[u8]) -> Vec<String> {
        // Frames that have slipped by one first differ in their top row.
        let stale = if piece.row() == 0 {
            0
        } else {
            self.ignored.len().saturating_sub(self.fresh)
        };
        let mut notes = self.ignored.split_off(stale);
        if let more @ 1.. = self.fresh.saturating_sub(IGNORED_SHOWN) {
            notes.push(format!("so must {more} more just before these"));
        }
        if !essence(judge_line).eq(essence(self.answer_line)) {
            notes.push("the answer file is not what the built-in judge prints here".into());
        }
        notes
    }
}

fn state(game: &Game, step: Step) -> String {
    let misses = format!("{} of {}", game.misses(), Judge::RULES.fatal_misses());
    match (step, game.status()) {
        (Step::Surrender, _) => "a surrender".into(),
        (_, Status::Won) => "the winning hit".into(),
        (Step::Guess(Outcome::Hit), _) => format!("a hit at {misses} misses"),
        _ => format!("miss {misses}"),
    }
}
