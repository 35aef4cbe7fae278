//! The walk of an output against the frames and verdicts that are due.

use std::mem;
use std::ops::Range;

use hangman_core::{Problem, excerpt};

use super::answer::{self, Due, DuePart};
use super::line::{self, Cells, FIGURE_ROWS, GameEnd};
use super::own_words::OwnWords;
use super::verdicts::Verdicts;
use super::{Fault, Reading, without_escape_codes};
use crate::grade::compare::Mismatch;
use crate::grade::{Cause, Note, cause};
use crate::input::paged::PagedSlice;

/// A wrong mask has fewer letters that the game has not shown. `num_errors` has more.
const FOREIGN_LETTERS: usize = 3;
/// Of longer masks, a message would not show where they differ.
const LONGEST_QUOTED: usize = 30;

/// Both texts must be plain.
pub fn read<'a>(
    answer: PagedSlice<'a>,
    output: PagedSlice<'a>,
    problem: &'a Problem,
) -> Reading<'a> {
    let mut walk = Walk::new(answer, output, problem);
    let walked = output.lines().try_for_each(|line| walk.read_line(line));
    walk.reading.fault = walked
        .and_then(|()| walk.finish())
        .err()
        .map(|fault| *fault);
    walk.reading.is_transcript = !matches!(walk.next.due, Due::Unknown);
    walk.reading
}

type Step<'a> = Result<(), Box<Fault<'a>>>;

/// The rows since the last mask or verdict.
#[derive(Default)]
struct Figure<'a> {
    first_row: Option<PagedSlice<'a>>,
    rows: usize,
    parts: usize,
    /// A line that is no row has followed the rows.
    is_closed: bool,
    /// The first such line that is no beam or base either.
    text_after: Option<PagedSlice<'a>>,
}

/// A frame whose mask was right, and whose figure is still to be counted.
struct OpenFrame<'a> {
    mismatch: Mismatch<'a>,
    parts: usize,
}

struct Walk<'a> {
    verdicts: Verdicts<'a>,
    next: DuePart<'a>,
    later: Box<dyn Iterator<Item = DuePart<'a>> + 'a>,
    /// The mask of the next frame, also while verdicts are due before it; empty after the last.
    due_mask: String,
    later_masks: Box<dyn Iterator<Item = String> + 'a>,
    last_mask: String,
    frames_in_case: u64,

    /// The output's line that is being read, or its end.
    line: PagedSlice<'a>,
    /// `None` until the first mask or row.
    are_figures_above: Option<bool>,
    figure: Figure<'a>,
    open_frame: Option<OpenFrame<'a>>,
    /// A line like a mask that was not the one due. A figure with it makes it a wrong frame.
    stray_mask: Option<PagedSlice<'a>>,
    own_words: OwnWords,
    /// The first line of own words since the last frame.
    own_line: Option<PagedSlice<'a>>,
    /// Words that are a prompt if the game goes on rightly after them.
    possible_prompt: Option<String>,
    reading: Reading<'a>,
}

impl<'a> Walk<'a> {
    fn new(answer: PagedSlice<'a>, output: PagedSlice<'a>, problem: &'a Problem) -> Self {
        let end = DuePart {
            due: Due::Nothing,
            line: answer.last(0),
        };
        let mut later = answer::parts(answer, problem);
        let mut later_masks = answer::parts(answer, problem).filter_map(|part| match part.due {
            Due::Frame { mask, .. } => Some(mask),
            _ => None,
        });
        Self {
            verdicts: Verdicts::new(problem),
            next: later.next().unwrap_or(end),
            later: Box::new(later),
            due_mask: later_masks.next().unwrap_or_default(),
            later_masks: Box::new(later_masks),
            last_mask: String::new(),
            frames_in_case: 0,
            line: output.first(0),
            are_figures_above: None,
            figure: Figure::default(),
            open_frame: None,
            stray_mask: None,
            own_words: OwnWords::default(),
            own_line: None,
            possible_prompt: None,
            reading: Reading::default(),
        }
    }

    fn read_line(&mut self, line: PagedSlice<'a>) -> Step<'a> {
        self.line = line;
        if matches!(self.next.due, Due::Unknown) {
            return self.fail(line, None);
        }
        let printed = line::text_of(line);
        if printed.contains('\x1b') {
            self.note(Cause::EscapeCodes);
        }
        if let Due::Frame { mask, .. } = &self.next.due
            && let Some(cause) = cause::of_unreadable_mask(&printed, |text| {
                Cells::new(text, mask).find(mask).is_some()
            })
        {
            self.note(cause);
            self.stray_mask.get_or_insert(line);
            return Ok(());
        }
        let text = without_escape_codes(&printed);
        // A mask may spell a short verdict.
        let is_due_mask = matches!(&self.next.due, Due::Frame { mask, .. } if *mask == text);
        let verdicts = if is_due_mask {
            Vec::new()
        } else {
            self.verdicts.find_whole(&text)
        };
        let mut start = 0;
        for (place, end) in &verdicts {
            let before = &text[start..place.start];
            if before.ends_with('=') || (start > 0 && before.is_empty()) {
                self.note(Cause::NoLineBreak);
            }
            self.read_text(before.trim(), true)?;
            self.read_verdict(*end)?;
            start = place.end;
        }
        self.read_text(text[start..].trim(), !verdicts.is_empty())
    }

    /// Reads a line, or what is left of one that holds a verdict.
    fn read_text(&mut self, text: &str, is_beside_verdict: bool) -> Step<'a> {
        if text.is_empty() {
            return Ok(());
        }
        if let Some(parts) = line::parts_in_row(text) {
            self.note_prompt(text);
            return self.read_row(parts);
        }
        self.figure.is_closed = self.figure.rows > 0;
        if line::is_decoration(text) {
            return Ok(());
        }
        if self.due_verdict().is_some()
            && !is_beside_verdict
            && let Some(end) = self.verdicts.find_most_of(text)
        {
            return self.read_verdict(end);
        }
        let cells = Cells::new(text, &self.due_mask);
        if !self.due_mask.is_empty()
            && let Some(place) = cells.find(&self.due_mask)
        {
            self.note_form_of_mask(text, place, is_beside_verdict);
            return self.read_frame();
        }
        if self.figure.is_closed {
            self.figure.text_after.get_or_insert(self.line);
        }
        let mut masks = cells.masks().into_iter();
        if is_beside_verdict {
            self.note_prompt(text);
        } else if let Some((mask, place)) = masks.find(|(mask, _)| self.may_be_mask(mask)) {
            self.note_prompt(text[..place.start].trim_end_matches(char::is_alphabetic));
            return self.read_wrong_mask(&mask);
        } else {
            self.read_words(text);
        }
        Ok(())
    }

    fn read_row(&mut self, parts: usize) -> Step<'a> {
        let is_new_figure = self.figure.rows == 0 || self.figure.is_closed;
        let is_first_under_mask = self.open_frame.is_some() && self.figure.rows == 0;
        if is_new_figure && !is_first_under_mask {
            let stray_mask = self
                .stray_mask
                .filter(|_| self.are_figures_above != Some(true));
            // The figure belongs to a mask that we cannot read, or to none.
            if let Some(line) = stray_mask.or(self.figure.text_after) {
                self.close_frame()?;
                return self.fail_with_frame(line, None);
            }
            if self.figure.rows >= FIGURE_ROWS && self.open_frame.is_some() {
                self.note(Cause::SeveralGallows);
            }
        }
        if is_first_under_mask {
            self.drop_own_lines();
            self.confirm_prompt();
        }
        self.are_figures_above.get_or_insert(true);
        self.stray_mask = None;
        self.figure.first_row.get_or_insert(self.line);
        self.figure.rows += 1;
        self.figure.parts += parts;
        self.figure.is_closed = false;
        Ok(())
    }

    fn read_frame(&mut self) -> Step<'a> {
        let is_figure_above = *self.are_figures_above.get_or_insert(false);
        self.close_frame()?;
        self.take_own_verdicts(None)?;
        let Due::Frame { parts, .. } = self.next.due else {
            return self.fail_with_frame(self.line, None);
        };
        let mut mismatch = Mismatch {
            expected: self.next.line,
            actual: self.line,
        };
        if is_figure_above {
            mismatch.actual = self.figure.first_row.unwrap_or(self.line);
            self.count_parts(OpenFrame { mismatch, parts })?;
        } else {
            self.open_frame = Some(OpenFrame { mismatch, parts });
        }
        self.last_mask = mem::replace(
            &mut self.due_mask,
            self.later_masks.next().unwrap_or_default(),
        );
        self.reading.right_frames += 1;
        self.frames_in_case += 1;
        self.drop_own_lines();
        self.accept();
        Ok(())
    }

    fn read_wrong_mask(&mut self, mask: &str) -> Step<'a> {
        if self.own_line.is_none() {
            self.confirm_prompt();
        }
        let length = mask.chars().count();
        let fits = [&self.due_mask, &self.last_mask]
            .iter()
            .any(|other| other.chars().count() == length);
        if !fits || self.is_between_mask_and_figure() {
            self.stray_mask.get_or_insert(self.line);
            return Ok(());
        }
        self.close_frame()?;
        let finding = Note::WrongMask {
            shown: excerpt(mask),
            due: excerpt(&self.due_mask),
        };
        self.fail_with_frame(self.line, (length <= LONGEST_QUOTED).then_some(finding))
    }

    fn read_verdict(&mut self, end: GameEnd) -> Step<'a> {
        self.close_frame()?;
        self.take_own_verdicts(Some(end))?;
        let unread = self.stray_mask.or(self.figure.first_row);
        let finding = match self.next.due {
            Due::Verdict(due) if due == end => {
                self.frames_in_case = 0;
                self.accept();
                return Ok(());
            }
            Due::Verdict(due) => Some(Note::OtherVerdictIsDue(due)),
            Due::Frame { .. } if unread.is_some() => {
                return self.fail(unread.unwrap_or(self.line), None);
            }
            Due::Frame { .. } => Some(Note::FrameIsDue),
            Due::Nothing => Some(Note::GoesOn),
            Due::Unknown => None,
        };
        self.fail(self.line, finding)
    }

    fn read_words(&mut self, text: &str) {
        if !line::has_word(text) {
            return;
        }
        // Own words between a mask and a figure are taken back when the figure comes.
        let may_be_verdict = self.due_verdict().is_some();
        if may_be_verdict && self.own_words.offer(text, &self.last_mask) {
            self.own_line.get_or_insert(self.line);
        } else if text.contains([':', '?'])
            || (text.contains(' ') && line::words(text).nth(1).is_some())
        {
            self.note_prompt(text);
            return;
        } else {
            // One bare word may also be a mask that hides nothing.
            self.own_words.add_prompt(text);
        }
        self.possible_prompt.get_or_insert_with(|| text.into());
    }

    fn finish(&mut self) -> Step<'a> {
        self.line = self.line.onward().last(0);
        let is_cut_short = self.figure.rows < FIGURE_ROWS && self.own_line.is_none();
        if is_cut_short
            && let Some(frame) = self
                .open_frame
                .take_if(|frame| frame.parts > 0 || self.figure.rows > 0)
        {
            return Err(Box::new(Fault {
                mismatch: frame.mismatch,
                finding: Some(Note::EndsEarly),
            }));
        }
        self.close_frame()?;
        self.take_own_verdicts(None)?;
        if matches!(self.next.due, Due::Nothing) {
            self.confirm_prompt();
            return Ok(());
        }
        match self.stray_mask.or(self.figure.first_row) {
            Some(unread) => self.fail(unread, None),
            None => self.fail(self.line, Some(Note::EndsEarly)),
        }
    }

    /// Counts the figure under the last mask, now that nothing more can belong to it.
    fn close_frame(&mut self) -> Step<'a> {
        let Some(frame) = self.open_frame.take() else {
            return Ok(());
        };
        // Without a figure after it, a wrong mask stood between nothing.
        let wrong_mask = self.stray_mask.filter(|_| self.figure.rows == 0);
        self.count_parts(frame)?;
        match wrong_mask {
            Some(line) => self.fail_with_frame(line, None),
            None => Ok(()),
        }
    }

    fn count_parts(&mut self, frame: OpenFrame<'a>) -> Step<'a> {
        let figure = mem::take(&mut self.figure);
        if figure.parts == frame.parts {
            return Ok(());
        }
        let is_one_figure = !self.reading.causes.contains(&Cause::SeveralGallows);
        let finding = is_one_figure.then_some(Note::WrongParts {
            shown: figure.parts,
            due: frame.parts,
        });
        Err(Box::new(Fault {
            mismatch: frame.mismatch,
            finding,
        }))
    }

    /// Lets lines of own words stand for the verdicts that are due, up to one of the kind `until`.
    fn take_own_verdicts(&mut self, until: Option<GameEnd>) -> Step<'a> {
        while let Some(end) = self.due_verdict()
            && Some(end) != until
            && self.own_words.has_spare_line()
        {
            let line = self.own_line.unwrap_or(self.line);
            let mismatch = Mismatch {
                expected: self.next.line,
                actual: line,
            };

            self.possible_prompt = None;
            self.frames_in_case = 0;
            self.accept();
            self.own_words.stand_for(end, self.due_verdict().is_none());
            if self.own_words.are_ambiguous(self.line.is_empty()) {
                let finding = Some(Note::SameWordsForBoth(end));
                return Err(Box::new(Fault { mismatch, finding }));
            }
            let finding = Some(Note::OtherVerdictIsDue(end));
            self.reading
                .own_verdict
                .get_or_insert(Fault { mismatch, finding });
        }
        Ok(())
    }

    fn drop_own_lines(&mut self) {
        self.own_words.drop_spare_lines();
        self.own_line = None;
    }

    /// Moves on from a frame or a verdict that was right.
    fn accept(&mut self) {
        self.confirm_prompt();
        self.stray_mask = None;
        self.figure = Figure::default();
        let end = DuePart {
            due: Due::Nothing,
            line: self.next.line.onward().last(0),
        };
        self.next = self.later.next().unwrap_or(end);
    }

    /// Fails at a frame that is not the one due. `wrong_mask` is said if some frame is due.
    fn fail_with_frame(&mut self, line: PagedSlice<'a>, wrong_mask: Option<Note>) -> Step<'a> {
        if !self.due_mask.is_empty() {
            self.take_own_verdicts(None)?;
        }
        let finding = match self.next.due {
            Due::Verdict(_) => Some(Note::VerdictIsDue),
            Due::Nothing => Some(Note::GoesOn),
            Due::Frame { .. } | Due::Unknown => wrong_mask,
        };
        self.fail(line, finding)
    }

    fn fail(&mut self, actual: PagedSlice<'a>, finding: Option<Note>) -> Step<'a> {
        self.reading.stops_at_verdict = self.frames_in_case > 0
            && self.due_verdict().is_some()
            && !self.own_words.has_spare_line()
            && matches!(finding, Some(Note::VerdictIsDue | Note::EndsEarly));
        Err(Box::new(Fault {
            mismatch: Mismatch {
                expected: self.next.line,
                actual,
            },
            finding,
        }))
    }

    fn due_verdict(&self) -> Option<GameEnd> {
        match self.next.due {
            Due::Verdict(end) => Some(end),
            _ => None,
        }
    }

    fn is_between_mask_and_figure(&self) -> bool {
        match self.are_figures_above {
            Some(true) => self.figure.rows > 0,
            _ => self.open_frame.is_some() && self.figure.rows == 0,
        }
    }

    fn may_be_mask(&self, text: &str) -> bool {
        let mut foreign = Vec::new();
        for letter in text.chars().filter(|letter| *letter != '_') {
            if !foreign.contains(&letter)
                && !self.due_mask.contains(letter)
                && !self.last_mask.contains(letter)
            {
                foreign.push(letter);
            }
            if foreign.len() == FOREIGN_LETTERS {
                return false;
            }
        }
        true
    }

    fn note_form_of_mask(&mut self, text: &str, place: Range<usize>, is_beside_verdict: bool) {
        let before = &text[..place.start];
        let mask = &text[place.clone()];
        let after = &text[place.end..];
        self.note_prompt(before);
        self.note_prompt(after);
        if before.ends_with(['[', '{']) && mask.contains([',', ' ']) {
            self.note(Cause::ArrayPrinted);
        } else if mask.contains(' ') && !mask.contains(',') {
            self.note(Cause::SpacedWord);
        }
        if is_beside_verdict || before.ends_with("==") || after.trim_start().starts_with("+-") {
            self.note(Cause::NoLineBreak);
        }
    }

    fn note_prompt(&mut self, text: &str) {
        if line::has_word(text) {
            self.own_words.add_prompt(text);
            self.reading
                .prompt
                .get_or_insert_with(|| excerpt(text.trim()));
            self.note(Cause::Prompt);
        }
    }

    fn confirm_prompt(&mut self) {
        if let Some(text) = self.possible_prompt.take() {
            self.reading.prompt.get_or_insert_with(|| excerpt(&text));
            self.note(Cause::Prompt);
        }
    }

    fn note(&mut self, cause: Cause) {
        if !self.reading.causes.contains(&cause) {
            self.reading.causes.push(cause);
        }
    }
}
