//! What the output should hold: the answer cut into segments, and adjusted for the program's
//! habits.

use std::iter;
use std::rc::Rc;

use hangman_core::{Gallows, Judge, Problem, is_padding};

use super::line::{self, FIGURE_ROWS};
use super::{GameEnd, Texts, mask};
use crate::grade::compare::{eq_normalized, has_content};
use crate::input::paged::PagedSlice;

/// Frames that a program adds or leaves out in every game.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Habits {
    pub untouched: Untouched,
    pub skipped: Skipped,
}

/// What is shown before a game's first guess.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Untouched {
    #[default]
    Nothing,
    Mask,
    Frame,
}

/// Which last frames are left out.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Skipped {
    #[default]
    Nothing,
    Winning,
    WinningAndLosing,
}

impl Habits {
    /// Every set of habits that a won game can show, the plainest first.
    pub fn all() -> impl Iterator<Item = Self> {
        [Skipped::Nothing, Skipped::Winning]
            .into_iter()
            .flat_map(|skipped| {
                [Untouched::Nothing, Untouched::Mask, Untouched::Frame]
                    .map(|untouched| Self { untouched, skipped })
            })
    }

    /// These habits, and then the others that would make `win` look the same: the losing frame may
    /// be skipped too, and what looked like an untouched mask may be a decoration.
    pub fn alternatives(self) -> impl Iterator<Item = Self> {
        let mut all = vec![self];
        if self.skipped == Skipped::Winning {
            let skipped = Skipped::WinningAndLosing;
            all.push(Self { skipped, ..self });
        }
        if self.untouched != Untouched::Nothing {
            let untouched = Untouched::Nothing;
            all.extend(all.clone().into_iter().map(|habits| Self {
                untouched,
                ..habits
            }));
        }
        all.into_iter()
    }
}

#[derive(Clone)]
pub struct Frame<'a> {
    /// The answer's line on which it starts. An untouched frame is not in the answer, and has the
    /// first line of its game.
    pub line: PagedSlice<'a>,
    /// In lower case.
    pub mask: String,
    /// `None` for a mask without a gallows.
    pub parts: Option<usize>,
    pub moment: Moment,
    pub word: Rc<str>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Moment {
    BeforeGuess,
    InGame,
    Last(GameEnd),
}

pub struct DueClosing<'a> {
    pub line: PagedSlice<'a>,
    pub end: GameEnd,
    /// Where the frame before it starts, if the program's habit is to skip that.
    pub skipped_frame: Option<PagedSlice<'a>>,
    pub word: Rc<str>,
}

/// The closing lines that are due before a frame, and that frame.
pub struct Segment<'a> {
    closings: Option<Due<'a>>,
    pub closing_count: usize,
    /// The last segment has none.
    pub frame: Option<Frame<'a>>,
}

impl<'a> Segment<'a> {
    pub fn closings(&self) -> impl Iterator<Item = DueClosing<'a>> {
        let mut due = self.closings.clone();
        iter::from_fn(move || match due.as_mut()?.next_part()? {
            Part::Closing(closing) => Some(closing),
            Part::Frame(_) | Part::End => None,
        })
    }
}

enum Part<'a> {
    Frame(Frame<'a>),
    Closing(DueClosing<'a>),
    End,
}

/// A position in an answer, from which its segments are read.
#[derive(Clone)]
pub struct Due<'a> {
    problem: &'a Problem,
    habits: Habits,
    answer: PagedSlice<'a>,
    /// A judge finds the secret words in the input, since an answer need not show them. It is
    /// behind an `Rc` because each segment clones this struct.
    judge: Rc<Judge>,
    input: PagedSlice<'a>,
    /// `None` between two games.
    word: Option<Rc<str>>,
}

impl<'a> Due<'a> {
    pub fn new(texts: Texts<'a>, habits: Habits) -> Self {
        Self {
            problem: texts.problem,
            habits,
            answer: texts.answer,
            judge: Judge::for_problem(texts.problem.clone()).into(),
            input: texts.input,
            word: None,
        }
    }

    /// `None` where the answer is no transcript of its problem.
    pub fn next_segment(&mut self) -> Option<Segment<'a>> {
        let start = self.clone();
        let mut closing_count = 0;
        let frame = loop {
            match self.next_part()? {
                Part::Closing(_) => closing_count += 1,
                Part::Frame(frame) => break Some(frame),
                Part::End => break None,
            }
        };
        Some(Segment {
            closings: (closing_count > 0).then_some(start),
            closing_count,
            frame,
        })
    }

    fn next_part(&mut self) -> Option<Part<'a>> {
        let Some(line) = self.answer.lines().find(|line| has_content(*line)) else {
            return Some(Part::End);
        };
        let Some(word) = self.word.clone() else {
            let word = self.next_word();
            self.word = Some(word.clone());
            let parts = match self.habits.untouched {
                Untouched::Nothing => return self.next_part(),
                Untouched::Mask => None,
                Untouched::Frame => Some(0),
            };
            let mask = word.replace(char::is_alphabetic, "_");
            let moment = Moment::BeforeGuess;
            return Some(Part::Frame(Frame {
                line,
                mask,
                parts,
                moment,
                word,
            }));
        };
        self.answer = line.beyond();
        let text = line::text_of(line);
        let text = text.trim_matches(is_padding);
        // A whole word may equal a short closing line, so the gallows is looked for first.
        if let Some(parts) = self.take_gallows() {
            let frame = self.frame(line, text, parts, word)?;
            return match (self.habits.skipped, frame.moment) {
                (Skipped::Winning, Moment::Last(GameEnd::Won))
                | (Skipped::WinningAndLosing, Moment::Last(_)) => match self.next_part()? {
                    Part::Closing(closing) => Some(Part::Closing(DueClosing {
                        skipped_frame: Some(line),
                        ..closing
                    })),
                    _ => None,
                },
                _ => Some(Part::Frame(frame)),
            };
        }
        self.word = None;
        let is_said = |end: &GameEnd| text == end.closing(self.problem).trim_matches(is_padding);
        let end = GameEnd::BOTH.into_iter().find(is_said)?;
        Some(Part::Closing(DueClosing {
            line,
            end,
            skipped_frame: None,
            word,
        }))
    }

    fn frame(
        &self,
        line: PagedSlice<'a>,
        text: &str,
        parts: usize,
        word: Rc<str>,
    ) -> Option<Frame<'a>> {
        let moment = if !text.contains(mask::HIDDEN) {
            Moment::Last(GameEnd::Won)
        } else if parts == self.problem.misses() as usize {
            Moment::Last(GameEnd::Lost)
        } else {
            Moment::InGame
        };
        mask::is_mask(text).then(|| Frame {
            line,
            mask: text.to_lowercase(),
            parts: Some(parts),
            moment,
            word,
        })
    }

    /// Moves past a gallows if one comes next, and counts its figure's parts.
    fn take_gallows(&mut self) -> Option<usize> {
        let [beam, .., base] = Gallows::COMPLETE.rows();
        let mut lines = self.answer.lines().filter(|line| has_content(*line));
        lines.next().filter(|line| eq_normalized(*line, beam))?;
        let rows = lines.by_ref().take(FIGURE_ROWS);
        let parts = rows
            .map(|row| line::parts_in_row(line::text_of(row).trim()))
            .sum::<Option<usize>>()?;
        let last = lines.next().filter(|line| eq_normalized(*line, base))?;
        self.answer = last.beyond();
        Some(parts)
    }

    /// The next secret word. It is empty if the input has no further case.
    fn next_word(&mut self) -> Rc<str> {
        let judge = Rc::make_mut(&mut self.judge);
        let case = judge.case();
        let mut unused = Vec::new();
        for line in self.input.lines() {
            self.input = line.beyond();
            unused.clear();
            if judge.feed(&line::text_of(line), &mut unused).is_ok()
                && judge.case() > case
                && let Some(game) = judge.game()
            {
                return game.word().as_str().into();
            }
        }
        "".into()
    }
}
