//! Each step that is due against the next gap of the output, up to the first fault.

use hangman_core::excerpt;

use super::closing::{self, Closing, Unpaired};
use super::due::{Due, Frame, Habits, Moment, Step};
use super::gap::{Cursor, End, Figure, Gap, LastFrame};
use super::line::{FIGURE_ROWS, Piece, Sought};
use super::own_words::{self, MOST_WORDS, OwnWords, PROMPT_ENDS, Words};
use super::verdicts::Verdicts;
use super::{Fault, Game, GameEnd, Opening, Progress, Reading, Style, Texts};
use crate::grade::compare::Mismatch;
use crate::grade::{Cause, Note};
use crate::input::paged::PagedSlice;

/// Of longer masks, a message would not show where they differ.
const LONGEST_QUOTED: usize = 30;
/// How many bytes of a program's own verdict are enough to quote it.
const QUOTED_VERDICT: usize = 200;
/// How many pieces are searched for a verdict that comes late.
const LOOK_AHEAD: usize = 10_000;

/// Where a program draws each figure. Rows before its first mask mean above.
#[derive(Clone, Copy, PartialEq)]
enum Layout {
    FigureBelow,
    FigureAbove,
}

/// A frame whose mask was right, and the output's line that holds that mask.
struct Shown<'a> {
    frame: Frame<'a>,
    line: PagedSlice<'a>,
}

type Compared<'a> = Result<(), Box<Fault<'a>>>;

pub fn read<'a>(texts: Texts<'a>, habits: Habits, words: OwnWords) -> Reading<'a> {
    let verdicts = &Verdicts::new(texts.problem);
    let mut due = Due::new(texts, habits);
    let mut cursor = Cursor::new(texts.output);
    let words = OwnWords {
        verdicts: Default::default(),
        have_stood_in: false,
        ..words
    };
    let mut reading = Reading {
        style: Style { habits, words },
        ..Reading::default()
    };
    let mut layout = None;
    let mut last: Option<Shown> = None;
    let mut word_given_away = None;
    while let Some(step) = due.next_step() {
        let sought = Sought {
            verdicts,
            due_mask: step.frame.as_ref().map_or("", |frame| &frame.mask),
            last_mask: last.as_ref().map_or("", |last| &last.frame.mask),
        };
        let open = last
            .as_ref()
            .filter(|last| layout == Some(Layout::FigureBelow) && last.frame.parts.is_some());
        let last_frame = open.map_or(LastFrame::Whole, |_| LastFrame::Open);
        let gap = Gap::read(&mut cursor, sought, last_frame);
        if layout.is_none()
            && let Some(frame) = step.frame.as_ref().filter(|frame| frame.parts.is_some())
        {
            layout = Some(
                gap.figure
                    .as_ref()
                    .map_or(Layout::FigureBelow, |_| Layout::FigureAbove),
            );
            reading.opening = (step.verdict_count == 0).then(|| opening(frame, &gap));
            word_given_away = whole_word_shown(frame, &gap);
        }
        let comparison = Comparison {
            texts,
            step: &step,
            gap: &gap,
            sought,
            open,
            layout,
            after_gap: &cursor,
        };
        let compared = comparison.run(&mut reading);
        gap.causes.iter().for_each(|cause| reading.note(*cause));
        if let Err(fault) = compared {
            reading.game = Game::Wrong(*word_given_away.unwrap_or(fault));
            return reading;
        }
        let Some(frame) = step.frame else {
            return reading;
        };
        let has_letter = frame.mask.contains(char::is_alphabetic);
        let progress = if has_letter {
            Progress::Letter
        } else {
            Progress::HiddenWord
        };
        reading.progress = reading.progress.max(progress);
        last = Some(Shown {
            frame,
            line: gap.end_line,
        });
    }
    reading.game = Game::Unknown;
    reading
}

fn opening(frame: &Frame, gap: &Gap) -> Opening {
    let heading = gap
        .figure
        .as_ref()
        .and_then(|figure| figure.heading.as_ref());
    let is_under_first_mask = |figure: &&Figure| {
        gap.first_mask
            .as_ref()
            .is_none_or(|(line, _)| line.offset() == figure.start().offset())
    };
    let right_mask = || (gap.end == End::DueMask).then(|| frame.mask.clone());
    Opening {
        due: frame.mask.clone(),
        shown: gap
            .first_mask
            .clone()
            .map(|(_, mask)| mask)
            .or_else(right_mask),
        parts: gap
            .figure
            .as_ref()
            .filter(is_under_first_mask)
            .map(|figure| figure.parts),
        has_empty_heading: heading
            .is_some_and(|(_, text)| text.is_empty() || text.ends_with(PROMPT_ENDS)),
    }
}

/// A first frame that shows the whole word reads as a word and then a figure above its mask, and
/// the fault shows only later. This is the fault to tell then.
fn whole_word_shown<'a>(frame: &Frame<'a>, gap: &Gap<'a>) -> Option<Box<Fault<'a>>> {
    let (line, text) = gap.figure.as_ref()?.heading.as_ref()?;
    let shown = text
        .rsplit(PROMPT_ENDS)
        .next()?
        .replace(' ', "")
        .to_lowercase();
    (!shown.is_empty() && shown == *frame.word)
        .then(|| fault(frame.line, *line, wrong_mask(&shown, frame)))
}

fn fault<'a>(
    expected: PagedSlice<'a>,
    actual: PagedSlice<'a>,
    finding: Option<Note>,
) -> Box<Fault<'a>> {
    Box::new(Fault {
        mismatch: Mismatch { expected, actual },
        finding,
        stops_at_verdict: false,
        frames_late: None,
    })
}

fn wrong_mask(shown: &str, frame: &Frame) -> Option<Note> {
    // An untouched mask is due only by habit, and is nothing to aim for.
    let is_useful = frame.moment != Moment::BeforeGuess && shown.chars().count() <= LONGEST_QUOTED;
    is_useful.then(|| Note::WrongMask {
        shown: excerpt(shown),
        due: excerpt(&frame.mask),
    })
}

/// One step against one gap.
struct Comparison<'c, 'a> {
    texts: Texts<'a>,
    step: &'c Step<'a>,
    gap: &'c Gap<'a>,
    sought: Sought<'c>,
    /// The last frame, if its figure is due in this gap.
    open: Option<&'c Shown<'a>>,
    layout: Option<Layout>,
    after_gap: &'c Cursor<'a>,
}

impl<'a> Comparison<'_, 'a> {
    fn run(&self, reading: &mut Reading<'a>) -> Compared<'a> {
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
        let is_last_printed = self.gap.end == End::NoMoreOutput && !self.gap.says_something;
        let finding = match figure {
            Some(figure) if figure.is_regular() => Note::WrongParts { shown, due },
            Some(figure) if figure.rows >= FIGURE_ROWS => Note::WrongFigure,
            _ if is_last_printed => Note::EndsEarly,
            _ => Note::WrongFigure,
        };
        Err(fault(frame.line, line, Some(finding)))
    }

    fn compare_end(&self) -> Compared<'a> {
        let Gap { end, end_line, .. } = self.gap;
        let Some(frame) = &self.step.frame else {
            return match (end, self.new_figure()) {
                (End::NoMoreOutput, None) => Ok(()),
                _ => Err(self.surplus(self.next_frame())),
            };
        };
        let has_figure_above = self.layout == Some(Layout::FigureAbove) && frame.parts.is_some();
        match (end, self.new_figure()) {
            (End::DueMask, figure) if has_figure_above => {
                self.compare_figure(frame, figure.map_or(*end_line, |figure| figure.first_row))
            }
            (End::DueMask, None) => Ok(()),
            (End::WrongMask(mask), _) => Err(fault(frame.line, *end_line, wrong_mask(mask, frame))),
            (End::NoMoreOutput, None) => Err(fault(frame.line, *end_line, Some(Note::EndsEarly))),
            _ => Err(fault(frame.line, self.next_frame(), None)),
        }
    }

    fn compare_verdicts(&self, reading: &mut Reading<'a>) -> Compared<'a> {
        let mut said = Said::default();
        let missing = self
            .step
            .verdict_count
            .saturating_sub(self.gap.verdict_count);
        let secrets = self.secret_words();
        let closings = self.gap.sayings(self.sought).filter_map(|(piece, line)| {
            let closing = match piece {
                Piece::Verdict(end) => Closing::Whole(end),
                Piece::Text(text) => {
                    said.all.add(&text);
                    let telling = reading.style.words.telling(&text, &secrets);
                    if missing == 0 || telling.is_empty() {
                        self.note_prompt(&text, line, reading);
                        return None;
                    }
                    said.add_stand_in(&text, &telling);
                    self.sought
                        .verdicts
                        .find_most_of(&text)
                        .map_or(Closing::OwnWords, Closing::Partial)
                }
                _ => return None,
            };
            Some((closing, line))
        });
        let paired = closing::pair(self.step.verdicts(), closings, missing);
        let words = &mut reading.style.words;
        words.have_stood_in |= !said.quote.is_empty();
        for (end, Mismatch { expected, actual }) in
            paired.map_err(|unpaired| self.fault_of(unpaired, reading.progress))?
        {
            if end == GameEnd::Lost && words.are_of_win(&said.telling) {
                return Err(fault(expected, actual, Some(Note::LossInWordsOfWin)));
            }
            words.verdicts[end as usize].get_or_insert_with(|| said.quote.clone());
            reading.own_verdict.get_or_insert(*fault(
                expected,
                actual,
                Some(Note::OtherVerdictIsDue(end)),
            ));
        }
        if self
            .step
            .verdicts()
            .next()
            .is_some_and(|first| first.end == GameEnd::Won)
        {
            reading.progress = Progress::Win;
            if self.step.verdict_count == 1 && words.of_win.is_none() {
                said.all.add(self.texts.problem.won());
                words.of_win = Some(said.all);
            }
        }
        Ok(())
    }

    /// The words of the games that end or start here.
    fn secret_words(&self) -> Words {
        let mut secrets = Words::default();
        if self.step.verdict_count > self.gap.verdict_count {
            let ending = self
                .step
                .verdicts()
                .take(MOST_WORDS)
                .map(|verdict| verdict.word);
            let starting = self.step.frame.iter().map(|frame| frame.word.clone());
            starting.chain(ending).for_each(|word| secrets.add(&word));
        }
        secrets
    }

    fn note_prompt(&self, text: &str, line: PagedSlice, reading: &mut Reading) {
        if self.step.verdict_count == 0 {
            reading.style.words.prompts.add(text);
        }
        let due_end = if self.step.frame.is_some() {
            End::DueMask
        } else {
            End::NoMoreOutput
        };
        // Before a fault, a bare word may be a mask that hides nothing, unless a figure's heading follows.
        let precedes_frame = self
            .new_figure()
            .is_some_and(|figure| line.offset() < figure.start().offset());
        if own_words::has_word(text)
            && (self.gap.end == due_end || precedes_frame || own_words::is_message(text))
        {
            reading.prompt.get_or_insert_with(|| excerpt(text));
            reading.note(Cause::Prompt);
        }
    }

    fn fault_of(&self, unpaired: Unpaired<'a>, progress: Progress) -> Box<Fault<'a>> {
        match unpaired {
            Unpaired::Swapped(due, line) => {
                fault(due.line, line, Some(Note::OtherVerdictIsDue(due.end)))
            }
            Unpaired::Surplus(line) => self.surplus(line),
            Unpaired::Missing(due, paired) => {
                let actual = self.next_frame();
                let finding = if actual.is_empty() {
                    Note::EndsEarly
                } else {
                    Note::VerdictIsDue
                };
                let mut fault = fault(due.line, actual, Some(finding));
                fault.stops_at_verdict = paired == 0 && progress > Progress::NoMask;
                fault.frames_late = self.frames_until_verdict();
                fault
            }
        }
    }

    /// The fault of a line that comes where the next frame, or nothing more, is due.
    fn surplus(&self, line: PagedSlice<'a>) -> Box<Fault<'a>> {
        let Some(frame) = &self.step.frame else {
            return fault(self.texts.answer.last(0), line, Some(Note::GoesOn));
        };
        let follows = |figure: &&Figure| figure.first_row.offset() < line.offset();
        match (self.new_figure().filter(follows), frame.moment) {
            // The frame is there, with a mask that could not be read.
            (Some(figure), _) => fault(frame.line, figure.start(), None),
            (_, Moment::Last(_)) => fault(frame.line, line, Some(Note::LastFrameIsDue)),
            _ => fault(frame.line, line, Some(Note::FrameIsDue)),
        }
    }

    /// It counts the frame that ended the gap.
    fn frames_until_verdict(&self) -> Option<usize> {
        let mut frames = 1;
        for (piece, _) in self.after_gap.ahead(self.sought).take(LOOK_AHEAD) {
            match piece {
                Piece::Verdict(_) => return Some(frames),
                Piece::DueMask | Piece::OtherMask(_) => frames += 1,
                _ => {}
            }
        }
        None
    }
}

/// The text of a gap in which verdicts are due.
#[derive(Default)]
struct Said {
    all: Words,
    /// Of the lines that may stand for a verdict: their telling words, and their start as printed.
    telling: Words,
    quote: String,
}

impl Said {
    fn add_stand_in(&mut self, text: &str, telling: &[&str]) {
        self.telling.add(&telling.join(" "));
        if self.quote.len() < QUOTED_VERDICT {
            self.quote
                .extend(text.chars().take(QUOTED_VERDICT).chain([' ']));
        }
    }
}
