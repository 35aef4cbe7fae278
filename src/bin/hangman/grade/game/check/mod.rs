//! One segment against one gap: first the figure of the last mask, then the closing lines, and then the
//! mask that ends the gap.

mod pairing;
mod words;

use hangman_core::excerpt;

use super::due::{Frame, Moment, Segment};
use super::gap::{Cursor, Figure, Gap, GapEnd};
use super::line::{FIGURE_ROWS, LineContext};
use super::{Divergence, GameEnd, Reading, Texts};
use crate::grade::Note;
use crate::input::paged::PagedSlice;

/// A longer mask is not quoted, since its excerpt might not show the difference.
const LONGEST_QUOTED: usize = 30;

/// Where a program draws each figure. It is above the mask if a row comes before the first mask.
#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    FigureBelow,
    FigureAbove,
}

/// A frame whose mask was right, and the output's line that holds that mask.
pub struct ShownFrame<'a> {
    pub frame: Frame<'a>,
    pub line: PagedSlice<'a>,
}

type Checked<'a> = Result<(), Box<Divergence<'a>>>;

pub struct GapCheck<'c, 'a> {
    pub texts: Texts<'a>,
    pub segment: &'c Segment<'a>,
    pub gap: &'c Gap<'a>,
    pub context: LineContext<'c>,
    /// The last frame, if its figure is due in this gap.
    pub open: Option<&'c ShownFrame<'a>>,
    pub layout: Option<Layout>,
    pub after_gap: &'c Cursor<'a>,
}

impl<'a> GapCheck<'_, 'a> {
    pub fn run(&self, reading: &mut Reading<'a>) -> Checked<'a> {
        if let Some(ShownFrame { frame, line }) = self.open {
            self.compare_figure(frame, *line)?;
        }
        self.compare_closings(reading)?;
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

    /// Only the number of parts is compared, so a missing figure passes for an empty one.
    fn compare_figure(&self, frame: &Frame<'a>, line: PagedSlice<'a>) -> Checked<'a> {
        let figure = self.gap.figure.as_ref();
        let shown = figure.map_or(0, |figure| figure.parts);
        let due = frame.parts.unwrap_or(0);
        if shown == due {
            return Ok(());
        }
        let is_last_printed =
            self.gap.end == GapEnd::NoMoreOutput && !self.gap.has_word_or_closing();
        let finding = match figure {
            Some(figure) if figure.is_regular() => Note::WrongParts { shown, due },
            Some(figure) if figure.rows >= FIGURE_ROWS => Note::WrongFigure,
            _ if is_last_printed => Note::EndsEarly,
            _ => Note::WrongFigure,
        };
        Err(Divergence::new(frame.line, line, Some(finding)))
    }

    fn compare_end(&self) -> Checked<'a> {
        let Gap { end, end_line, .. } = self.gap;
        let Some(frame) = &self.segment.frame else {
            return match (end, self.new_figure()) {
                (GapEnd::NoMoreOutput, None) => Ok(()),
                _ => Err(self.goes_on(self.next_frame())),
            };
        };
        let has_figure_above = self.layout == Some(Layout::FigureAbove) && frame.parts.is_some();
        match (end, self.new_figure()) {
            (GapEnd::DueMask, figure) if has_figure_above => {
                self.compare_figure(frame, figure.map_or(*end_line, |figure| figure.first_row))
            }
            (GapEnd::DueMask, None) => Ok(()),
            (GapEnd::WrongMask(mask), _) => Err(wrong_mask(frame, *end_line, mask)),
            (GapEnd::NoMoreOutput, None) => Err(Divergence::new(
                frame.line,
                *end_line,
                Some(Note::EndsEarly),
            )),
            _ => Err(Divergence::new(frame.line, self.next_frame(), None)),
        }
    }

    /// The divergence of a line that comes where nothing more is due.
    fn goes_on(&self, line: PagedSlice<'a>) -> Box<Divergence<'a>> {
        Divergence::new(self.texts.answer.last(0), line, Some(Note::GoesOn))
    }

    /// The divergence of a closing line that comes where the next frame, or nothing more, is due.
    fn surplus_closing(&self, printed: GameEnd, line: PagedSlice<'a>) -> Box<Divergence<'a>> {
        let Some(frame) = &self.segment.frame else {
            return self.goes_on(line);
        };
        let is_before_closing = |figure: &&Figure| figure.first_row.offset() < line.offset();
        if let Some(figure) = self.new_figure().filter(is_before_closing) {
            // The frame is there, with a mask that could not be read.
            return Divergence::new(frame.line, figure.start(), None);
        }
        let finding = match frame.moment {
            Moment::Last(due) if due == printed => Note::LastFrameIsDue,
            Moment::Last(GameEnd::Won) => Note::LostTooSoon,
            Moment::Last(GameEnd::Lost) => Note::OtherClosingIsDue(GameEnd::Lost),
            Moment::BeforeGuess | Moment::InGame => Note::FrameIsDue,
        };
        Divergence::new(frame.line, line, Some(finding))
    }
}

pub fn wrong_mask<'a>(frame: &Frame<'a>, line: PagedSlice<'a>, shown: &str) -> Box<Divergence<'a>> {
    // An untouched mask is due only by habit, so the pupil is not told to print it.
    let is_useful = frame.moment != Moment::BeforeGuess && shown.chars().count() <= LONGEST_QUOTED;
    let (shown, due) = (excerpt(shown), excerpt(&frame.mask));
    Divergence::new(
        frame.line,
        line,
        is_useful.then_some(Note::WrongMask { shown, due }),
    )
}
