//! One pass over an output: each segment that is due against the next gap, up to the first divergence.

use super::check::{GapCheck, Layout, ShownFrame, wrong_mask};
use super::closings::ClosingFinder;
use super::due::{Due, Frame, Habits};
use super::gap::{Cursor, Gap, LastFrame};
use super::line::LineContext;
use super::own_words::{OwnWords, PROMPT_ENDS};
use super::{Conclusion, Divergence, Opening, Reached, Reading, Style, Texts};

pub fn read<'a>(texts: Texts<'a>, habits: Habits, known: &OwnWords) -> Reading<'a> {
    let closings = &ClosingFinder::new(texts.problem);
    let mut due = Due::new(texts, habits);
    let mut cursor = Cursor::new(texts.output);
    let words = known.for_another_pass();
    let mut reading = Reading {
        style: Style { habits, words },
        ..Reading::default()
    };
    let mut last: Option<ShownFrame> = None;
    let mut word_given_away = None;
    while let Some(segment) = due.next_segment() {
        let context = LineContext {
            closings,
            due_mask: segment.frame.as_ref().map_or("", |frame| &frame.mask),
            last_mask: last.as_ref().map_or("", |last| &last.frame.mask),
        };
        let is_below = reading.layout == Some(Layout::FigureBelow);
        let open = last
            .as_ref()
            .filter(|last| is_below && last.frame.parts.is_some());
        let last_frame = open.map_or(LastFrame::Whole, |_| LastFrame::Open);
        let gap = Gap::read(&mut cursor, context, last_frame);
        if reading.layout.is_none()
            && let Some(frame) = segment.frame.as_ref().filter(|frame| frame.parts.is_some())
        {
            reading.layout = Some(match gap.figure {
                Some(_) => Layout::FigureAbove,
                None => Layout::FigureBelow,
            });
            reading.opening = (segment.closing_count == 0).then(|| Opening::new(frame, &gap));
            word_given_away = whole_word_shown(frame, &gap);
        }
        let check = GapCheck {
            texts,
            segment: &segment,
            gap: &gap,
            context,
            open,
            layout: reading.layout,
            after_gap: &cursor,
        };
        let checked = check.run(&mut reading);
        gap.causes
            .iter()
            .for_each(|cause| cause.add_to(&mut reading.causes));
        reading.place_new_causes(last.as_ref().map_or(0, |last| last.frame.line.offset()));
        if let Err(divergence) = checked {
            reading.conclusion = Conclusion::Wrong(*word_given_away.unwrap_or(divergence));
            return reading;
        }
        let Some(frame) = segment.frame else {
            return reading;
        };
        reading.reached = reading.reached.max(Reached::of(&frame.mask));
        let line = gap.end_line;
        last = Some(ShownFrame { frame, line });
    }
    reading.conclusion = Conclusion::Unknown;
    reading
}

/// The divergence of a first frame that shows the whole word. The reader takes that word for a prompt
/// and the figure for one above its mask, so it fails only later, at a line that is not to blame.
fn whole_word_shown<'a>(frame: &Frame<'a>, gap: &Gap<'a>) -> Option<Box<Divergence<'a>>> {
    let (line, text) = gap.figure.as_ref()?.heading.as_ref()?;
    let after_prompt = text.rsplit(PROMPT_ENDS).next()?;
    let shown = after_prompt.replace(' ', "").to_lowercase();
    (!shown.is_empty() && shown == *frame.word).then(|| wrong_mask(frame, *line, &shown))
}
