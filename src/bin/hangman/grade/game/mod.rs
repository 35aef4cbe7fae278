//! The game read out of an output, whatever its form.
//!
//! An output is **masks**, and the **gaps** between them. A gap holds a figure's rows, closing lines
//! and other words. The reader has four parts:
//!
//! | Part | From | To |
//! | --- | --- | --- |
//! | `due.rs` | the answer, and the program's habits | segments: the closing lines due before a mask, that mask and its figure's parts |
//! | `line.rs` | a line, and the masks due and last shown | its pieces: closing lines, a row, a mask or text |
//! | `gap.rs` | the pieces up to the next mask | the gap's figure, what it says, and how it ends |
//! | `check/` | a segment and a gap | go on, or the divergence |
//!
//! `pass.rs` leads one pass over an output through them, and this file chooses the habits to try.
//!
//! To forgive a new way of *writing* something, change `line.rs`. To forgive a frame that is added
//! or left out, add a habit to `due.rs`, which changes what is due. This file then names its cause,
//! and `check/` and `surplus.rs` must allow for the frames that it adds or skips. Causes of form are
//! noted on the way, and decide nothing.
//!
//! The reader is a guess. The ways of printing that `run/tests.rs` lists never change which tests
//! play right, but a decoration that looks like a mask or a row does. Do not teach the reader each
//! such decoration: if it only adds lines, and not right after an ignored guess, `surplus.rs` finds
//! it and the pupil is put on the teacher's list.
//!
//! Any number of games may be given up without a frame. So a segment and a gap each keep a position
//! in their text, and no list of closing lines. Memory then does not grow with either text.

mod check;
mod closings;
mod due;
mod gap;
mod line;
mod mask;
mod opening;
mod own_words;
mod pass;
mod surplus;
#[cfg(test)]
mod tests;

use hangman_core::Problem;

use super::compare::LinePair;
use super::{Cause, Note};
use crate::input::paged::PagedSlice;
use check::Layout;
pub use closings::GameEnd;
use due::{Habits, Skipped, Untouched};
pub use opening::{Opening, plays_own_word};
pub use own_words::{OwnWords, PROMPT_ENDS};

/// A test and an output, all as UTF-8 with LF.
#[derive(Clone, Copy)]
pub struct Texts<'a> {
    pub problem: &'a Problem,
    pub input: PagedSlice<'a>,
    pub answer: PagedSlice<'a>,
    pub output: PagedSlice<'a>,
}

/// What an output shows of how its program prints.
#[derive(Clone, Default)]
pub struct Style {
    habits: Habits,
    pub words: OwnWords,
}

impl Style {
    pub fn skips_winning_frame(&self) -> bool {
        self.habits.skipped != Skipped::Nothing
    }
}

/// Which habits an output may have.
#[derive(Clone, Copy)]
pub enum AllowedHabits<'a> {
    None,
    /// Any habit. This is for the rule `win`, in which no mistake in the game looks like a habit.
    Any,
    /// The habits that `win` showed. This is for the other rules.
    Known(&'a Style),
}

#[derive(Default)]
pub struct Reading<'a> {
    pub conclusion: Conclusion<'a>,
    /// The first closing line for which the program's own words were taken.
    pub own_closing: Option<Divergence<'a>>,
    /// The first line with most of one closing line's words, where only the other closing line is due.
    stray_closing: Option<Divergence<'a>>,
    pub style: Style,
    /// `None` until the first frame is due.
    layout: Option<Layout>,
    /// In the order in which they show.
    pub causes: Vec<Cause>,
    /// For each of `causes`, the answer's offset of the frame after which it first shows.
    cause_offsets: Vec<u64>,
    /// The answer's offset of the first frame that was skipped by habit.
    first_skipped_frame: Option<u64>,
    /// The first line with a prompt or a message, as an excerpt.
    pub prompt: Option<String>,
    /// `None` if the answer does not start with a frame.
    pub opening: Option<Opening>,
    /// How far the output gets while it is right.
    pub reached: Reached,
}

#[derive(Default)]
pub enum Conclusion<'a> {
    #[default]
    Right,
    Wrong(Divergence<'a>),
    /// The reader came to a part of the answer that is no frame and no closing line.
    Unknown,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reached {
    #[default]
    NoMask,
    HiddenWord,
    Letter,
    Win,
}

impl Reached {
    fn of(mask: &str) -> Self {
        if mask.contains(char::is_alphabetic) {
            Self::Letter
        } else {
            Self::HiddenWord
        }
    }
}

/// The first place at which the game in an output parts from the one in the answer.
#[derive(Clone)]
pub struct Divergence<'a> {
    /// Where the frame or closing line starts in the answer, and where the output has something else.
    pub lines: LinePair<'a>,
    /// What is wrong, where the reading can tell.
    pub finding: Option<Note>,
    /// A game was right up to its closing line, and that closing line is missing.
    pub stops_at_closing: bool,
    /// If the missing closing line comes soon, the number of frames before it.
    pub frames_late: Option<usize>,
}

impl<'a> Divergence<'a> {
    fn new(expected: PagedSlice<'a>, actual: PagedSlice<'a>, finding: Option<Note>) -> Box<Self> {
        Box::new(Self {
            lines: LinePair { expected, actual },
            finding,
            stops_at_closing: false,
            frames_late: None,
        })
    }
}

impl<'a> Reading<'a> {
    pub fn is_right(&self) -> bool {
        matches!(self.conclusion, Conclusion::Right)
    }

    pub fn divergence(&self) -> Option<&Divergence<'a>> {
        match &self.conclusion {
            Conclusion::Wrong(divergence) => Some(divergence),
            Conclusion::Right | Conclusion::Unknown => None,
        }
    }

    /// The causes that first show at a later guess than this line of the answer.
    pub fn causes_after(&self, answer_line: PagedSlice) -> Vec<Cause> {
        let placed = self.causes.iter().zip(&self.cause_offsets);
        let later = placed.filter(|(_, offset)| **offset > answer_line.offset());
        later.map(|(cause, _)| *cause).collect()
    }

    /// Gives this offset to the causes that have none yet.
    fn place_new_causes(&mut self, offset: u64) {
        self.cause_offsets.resize(self.causes.len(), offset);
    }

    /// How much of the answer lies before the divergence.
    fn reach(&self) -> u64 {
        let before = |divergence: &Divergence| divergence.lines.expected.offset();
        self.divergence().map_or(u64::MAX, before)
    }
}

pub fn read<'a>(texts: Texts<'a>, allowed: AllowedHabits) -> Reading<'a> {
    let without_words = |habits| read_as(texts, habits, &OwnWords::default());
    match allowed {
        AllowedHabits::None => without_words(Habits::default()),
        AllowedHabits::Any => Habits::all()
            .map(without_words)
            .find(Reading::is_right)
            .unwrap_or_else(|| without_words(Habits::default())),
        AllowedHabits::Known(Style { habits, words }) => {
            let reading = read_as(texts, *habits, words);
            if reading.is_right() || habits.skipped == Skipped::Nothing {
                return reading;
            }
            // `win` cannot show whether the losing frame is skipped too.
            let skipped = Skipped::WinningAndLosing;
            let other = read_as(texts, Habits { skipped, ..*habits }, words);
            if other.reach() > reading.reach() {
                other
            } else {
                reading
            }
        }
    }
}

/// The first line too many, if nothing else is wrong with the game. See `surplus.rs`.
pub fn surplus_line(texts: Texts, allowed: AllowedHabits) -> Option<String> {
    let reading = read(texts, allowed);
    let divergence = reading.divergence()?;
    let line = match reading.stray_closing {
        Some(_) => divergence.lines.actual,
        None => surplus::first_line(texts, &reading)?,
    };
    Some(line::text_of(line))
}

/// Whether an output would start right if an untouched frame or mask were due. It must get as far
/// as a hit, since until then a gallows that is drawn one miss late looks the same.
pub fn starts_untouched(texts: Texts) -> bool {
    [Untouched::Mask, Untouched::Frame]
        .into_iter()
        .any(|untouched| {
            let habits = Habits {
                untouched,
                skipped: Skipped::Nothing,
            };
            let reading = pass::read(texts, habits, &OwnWords::default());
            reading.is_right() || reading.reached >= Reached::Letter
        })
}

fn read_as<'a>(texts: Texts<'a>, habits: Habits, words: &OwnWords) -> Reading<'a> {
    let mut reading = pass::read(texts, habits, words);
    // A line that was taken for a closing line may have turned out to be a prompt, or the words of
    // a win.
    if reading.style.words.may_hold_closing {
        reading = pass::read(texts, habits, &reading.style.words);
    }
    // Only a pass that came to the end knows all the prompts, so a stray closing line counts only then.
    match &reading.stray_closing {
        Some(divergence) if reading.is_right() => {
            reading.conclusion = Conclusion::Wrong(divergence.clone())
        }
        _ => reading.stray_closing = None,
    }
    if habits.untouched != Untouched::Nothing && reading.reached > Reached::NoMask {
        Cause::FrameBeforeGuess.add_to(&mut reading.causes);
        reading.place_new_causes(0);
    }
    let has_skipped = match habits.skipped {
        Skipped::Nothing => false,
        Skipped::Winning => reading.reached == Reached::Win,
        Skipped::WinningAndLosing => true,
    };
    if has_skipped {
        Cause::NoLastFrame.add_to(&mut reading.causes);
        reading.place_new_causes(reading.first_skipped_frame.unwrap_or(u64::MAX));
    }
    reading
}
