//! One step against one gap: first the figure of the last mask, then the verdicts, and then the
//! mask that ends the gap.

mod closing;
mod words;

use hangman_core::excerpt;

use super::due::{Frame, Moment, Step};
use super::gap::{Cursor, End, Figure, Gap};
use super::line::{FIGURE_ROWS, Sought};
use super::{Fault, GameEnd, Reading, Texts};
use crate::grade::Note;
use crate::input::paged::PagedSlice;

/// Of longer masks, a message would not show where they differ.
const LONGEST_QUOTED: usize = 30;

/// Where a program draws each figure. Rows before its first mask mean above.
#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    FigureBelow,
    FigureAbove,
}

/// A frame whose mask was right, and the output's line that holds that mask.
pub struct Shown<'a> {
    pub frame: Frame<'a>,
    pub line: PagedSlice<'a>,
}

type Compared<'a> = Result<(), Box<Fault<'a>>>;

pub struct Comparison<'c, 'a> {
    pub texts: Texts<'a>,
    pub step: &'c Step<'a>,
    pub gap: &'c Gap<'a>,
    pub sought: Sought<'c>,
    /// The last frame, if its figure is due in this gap.
    pub open: Option<&'c Shown<'a>>,
    pub layout: Option<Layout>,
    pub after_gap: &'c Cursor<'a>,
}

impl<'a> Comparison<'_, 'a> {
    pub fn run(&self, reading: &mut Reading<'a>) -> Compared<'a> {
        if let Some(Shown { frame, line }) = self.open {
            self.compare_figure(frame, *line)?;
        }
        self.compare_verdicts(reading)?;
        self.compare_end()
    }

    /// The gap's figure, unless it is the last mask's.
    fn new_figure(&self) -> Option<&Figure<'a>> {
        self.gap.figure.as_ref().filter(|_| self.open.is_none())
    }

    /// Where the next frame starts, or the output ends.
    fn next_frame(&self) -> PagedSlice<'a> {
        self.new_figure().map_or(self.gap.end_line, Figure::start)
    }

    /// Parts are counted and not compared, so no figure at all is an empty one.
    fn compare_figure(&self, frame: &Frame<'a>, line: PagedSlice<'a>) -> Compared<'a> {
        let figure = self.gap.figure.as_ref();
        let shown = figure.map_or(0, |figure| figure.parts);
        let due = frame.parts.unwrap_or(0);
        if shown == due {
            return Ok(());
        }
        let is_last_printed = self.gap.end == End::NoMoreOutput && !self.gap.says_something();
        let finding = match figure {
            Some(figure) if figure.is_regular() => Note::WrongParts { shown, due },
            Some(figure) if figure.rows >= FIGURE_ROWS => Note::WrongFigure,
            _ if is_last_printed => Note::EndsEarly,
            _ => Note::WrongFigure,
        };
        Err(Fault::new(frame.line, line, Some(finding)))
    }

    fn compare_end(&self) -> Compared<'a> {
        let Gap { end, end_line, .. } = self.gap;
        let Some(frame) = &self.step.frame else {
            return match (end, self.new_figure()) {
                (End::NoMoreOutput, None) => Ok(()),
                _ => Err(self.goes_on(self.next_frame())),
            };
        };
        let has_figure_above = self.layout == Some(Layout::FigureAbove) && frame.parts.is_some();
        match (end, self.new_figure()) {
            (End::DueMask, figure) if has_figure_above => {
                self.compare_figure(frame, figure.map_or(*end_line, |figure| figure.first_row))
            }
            (End::DueMask, None) => Ok(()),
            (End::WrongMask(mask), _) => Err(wrong_mask(frame, *end_line, mask)),
            (End::NoMoreOutput, None) => {
                Err(Fault::new(frame.line, *end_line, Some(Note::EndsEarly)))
            }
            _ => Err(Fault::new(frame.line, self.next_frame(), None)),
        }
    }

    /// The fault of a line that comes where nothing more is due.
    fn goes_on(&self, line: PagedSlice<'a>) -> Box<Fault<'a>> {
        Fault::new(self.texts.answer.last(0), line, Some(Note::GoesOn))
    }

    /// The fault of a verdict that comes where the next frame, or nothing more, is due.
    fn surplus_verdict(&self, printed: GameEnd, line: PagedSlice<'a>) -> Box<Fault<'a>> {
        let Some(frame) = &self.step.frame else {
            return self.goes_on(line);
        };
        let is_before_verdict = |figure: &&Figure| figure.first_row.offset() < line.offset();
        if let Some(figure) = self.new_figure().filter(is_before_verdict) {
            // The frame is there, with a mask that could not be read.
            return Fault::new(frame.line, figure.start(), None);
        }
        let finding = match frame.moment {
            Moment::Last(due) if due == printed => Note::LastFrameIsDue,
            Moment::Last(GameEnd::Won) => Note::LostTooSoon,
            Moment::Last(GameEnd::Lost) => Note::OtherVerdictIsDue(GameEnd::Lost),
            Moment::BeforeGuess | Moment::InGame => Note::FrameIsDue,
        };
        Fault::new(frame.line, line, Some(finding))
    }
}

pub fn wrong_mask<'a>(frame: &Frame<'a>, line: PagedSlice<'a>, shown: &str) -> Box<Fault<'a>> {
    // An untouched mask is due only by habit, and is nothing to aim for.
    let is_useful = frame.moment != Moment::BeforeGuess && shown.chars().count() <= LONGEST_QUOTED;
    let (shown, due) = (excerpt(shown), excerpt(&frame.mask));
    Fault::new(
        frame.line,
        line,
        is_useful.then_some(Note::WrongMask { shown, due }),
    )
}
