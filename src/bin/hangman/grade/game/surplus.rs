//! Whether a game that was read as wrong has only lines too many.
//!
//! A decoration may look like a mask or a row, and the reader then fails a right game. This search
//! does not decide what plays right. It skips every line that is not due, and if all that is due is
//! still there, in order, the first skipped line is a reason for a person to look.

use std::iter::Peekable;

use hangman_core::{Judge, Outcome, Status, Step, Warning};

use super::check::Layout;
use super::closings::ClosingFinder;
use super::due::{Due, DueClosing, Frame, Habits, Moment};
use super::gap::Cursor;
use super::line::{self, LineContext, Piece};
use super::own_words::{OwnWords, Words};
use super::{GameEnd, Reading, Texts};
use crate::grade::compare::has_content;
use crate::input::paged::PagedSlice;

/// `None` if something that is due is missing, or if every line too many follows an ignored guess.
pub fn first_line<'a>(texts: Texts<'a>, reading: &Reading<'a>) -> Option<PagedSlice<'a>> {
    let closings = &ClosingFinder::new(texts.problem);
    let prints_whole = GameEnd::BOTH.map(|end| {
        let mut lines = texts.output.lines().map(line::text_of);
        lines.any(|text| {
            closings
                .find_whole(&text)
                .iter()
                .any(|(_, found)| *found == end)
        })
    });
    let search_with = |habits| {
        let mut search = SurplusSearch {
            cursor: Cursor::new(texts.output),
            layout: reading.layout.unwrap_or(Layout::FigureBelow),
            words: &reading.style.words,
            prints_whole,
            after_ignored: offsets_after_ignored_guesses(texts).peekable(),
            follows_ignored_guess: false,
            skipped: SkippedLines::default(),
        };
        search.run(texts, habits, closings)?;
        Some(search.skipped)
    };
    let skipped = reading.style.habits.alternatives().find_map(search_with)?;
    if skipped.has_any {
        skipped.first
    } else {
        skipped.first_of_other_length
    }
}

/// The skipped lines that could be a part of a game.
#[derive(Default)]
struct SkippedLines<'a> {
    has_any: bool,
    /// The first that does not follow an ignored guess.
    first: Option<PagedSlice<'a>>,
    /// The first mask that is not as long as the word. The reader ignores such a mask, unless `win`
    /// took it for a habit. So it counts only if no other line was skipped.
    first_of_other_length: Option<PagedSlice<'a>>,
}

struct SurplusSearch<'s, 'a, I: Iterator<Item = u64>> {
    cursor: Cursor<'a>,
    layout: Layout,
    words: &'s OwnWords,
    /// For each `GameEnd`, whether the output holds its closing line anywhere.
    prints_whole: [bool; 2],
    after_ignored: Peekable<I>,
    /// Whether an ignored guess comes before the frame or closing line that is being looked for.
    follows_ignored_guess: bool,
    skipped: SkippedLines<'a>,
}

impl<'a, I: Iterator<Item = u64>> SurplusSearch<'_, 'a, I> {
    /// `None` if something that is due is missing.
    fn run(&mut self, texts: Texts<'a>, habits: Habits, closings: &ClosingFinder) -> Option<()> {
        let mut due = Due::new(texts, habits);
        let mut last_mask = String::new();
        loop {
            let segment = due.next_segment()?;
            let context = LineContext {
                closings,
                due_mask: segment.frame.as_ref().map_or("", |frame| &frame.mask),
                last_mask: &last_mask,
            };
            for closing in segment.closings() {
                self.find_closing(&closing, context)?;
            }
            let Some(frame) = &segment.frame else {
                self.follows_ignored_guess = false;
                while let Some((piece, line)) = self.cursor.next_joining_rows(context) {
                    self.skip(&piece, line, context);
                }
                return Some(());
            };
            self.find_frame(frame, context)?;
            last_mask.clone_from(&frame.mask);
        }
    }

    fn find_closing(&mut self, closing: &DueClosing, context: LineContext) -> Option<()> {
        self.move_to(closing.skipped_frame.unwrap_or(closing.line));
        loop {
            match self.cursor.next_joining_rows(context)? {
                (Piece::Closing(end), _) if end == closing.end => return Some(()),
                (Piece::Text(text), _) if self.may_stand_for(&text, closing, context) => {
                    return Some(());
                }
                (piece, line) => self.skip(&piece, line, context),
            }
        }
    }

    fn may_stand_for(&self, text: &str, closing: &DueClosing, context: LineContext) -> bool {
        let mut secrets = Words::default();
        secrets.add(&closing.word);
        let distinctive = self.words.distinctive(text, &secrets);
        if self.prints_whole[closing.end as usize] || distinctive.is_empty() {
            return false;
        }
        let mut said = Words::default();
        said.add(&distinctive.join(" "));
        match context.closings.find_most_of(text) {
            Some(end) => end == closing.end,
            None => closing.end == GameEnd::Won || !self.words.are_all_in_win(&said),
        }
    }

    fn find_frame(&mut self, frame: &Frame, context: LineContext) -> Option<()> {
        if frame.moment == Moment::BeforeGuess {
            self.follows_ignored_guess = false;
        } else {
            self.move_to(frame.line);
        }
        let is_above = self.layout == Layout::FigureAbove && frame.parts.is_some();
        // The last figure that was passed, and its first row.
        let mut above = None;
        loop {
            let (piece, line) = self.cursor.next_joining_rows(context)?;
            let is_frame = piece == Piece::DueMask
                && match frame.parts {
                    None => true,
                    Some(due) if is_above => due == above.map_or(0, |(parts, _)| parts),
                    Some(due) => self.take_figure_below(due, context),
                };
            match piece {
                _ if is_frame => return Some(()),
                Piece::Row { parts, .. } if is_above => {
                    if let Some((_, earlier)) = above.replace((parts, line)) {
                        self.skip(&piece, earlier, context);
                    }
                }
                _ => self.skip(&piece, line, context),
            }
        }
    }

    /// Moves past the next figure if it has the parts that are due. A missing figure has 0 parts.
    fn take_figure_below(&mut self, due: usize, context: LineContext) -> bool {
        let mut ahead = self.cursor.clone();
        let mut may_be_next_frame = false;
        loop {
            match ahead.next_joining_rows(context).map(|(piece, _)| piece) {
                Some(Piece::Row { parts, .. }) if parts == due => {
                    self.cursor = ahead;
                    return true;
                }
                Some(Piece::Row { .. }) => return due == 0 && may_be_next_frame,
                Some(Piece::DueMask | Piece::Closing(_)) | None => return due == 0,
                Some(Piece::OtherMask(_)) if may_be_next_frame => return due == 0,
                Some(Piece::OtherMask(_)) => may_be_next_frame = true,
                Some(_) => {}
            }
        }
    }

    /// Notes whether an ignored guess comes before this line of the answer.
    fn move_to(&mut self, answer_line: PagedSlice) {
        let offset = answer_line.offset();
        while self.after_ignored.next_if(|next| *next < offset).is_some() {}
        self.follows_ignored_guess = self.after_ignored.peek() == Some(&offset);
    }

    fn skip(&mut self, piece: &Piece, line: PagedSlice<'a>, context: LineContext) {
        match piece {
            Piece::Text(_) | Piece::Decoration | Piece::Evidence(_) => {}
            Piece::OtherMask(mask) if !context.has_length_of(mask) => {
                self.skipped.first_of_other_length.get_or_insert(line);
            }
            _ => {
                self.skipped.has_any = true;
                if !self.follows_ignored_guess {
                    self.skipped.first.get_or_insert(line);
                }
            }
        }
    }
}

/// The answer's offsets at which a frame or closing line follows an ignored guess, in order. A program
/// that takes such a guess for a miss shows it only some misses later, so the guess is remembered
/// until the next hit.
fn offsets_after_ignored_guesses(texts: Texts) -> impl Iterator<Item = u64> {
    let mut judge = Judge::for_problem(texts.problem.clone());
    let mut answer = texts.answer.lines().filter(|line| has_content(*line));
    let mut has_ignored = false;
    texts.input.lines().filter_map(move |input_line| {
        let mut printed = Vec::new();
        let step = judge.feed(&line::text_of(input_line), &mut printed).ok()?;
        has_ignored |= matches!(
            step,
            Step::Ignored(_) | Step::Warning(Warning::ConflictMark)
        );
        let lines = printed.iter().filter(|byte| **byte == b'\n').count();
        let first = answer.by_ref().take(lines).map(PagedSlice::offset).min()?;
        let offset = has_ignored.then_some(first);
        let goes_on = judge
            .game()
            .is_some_and(|game| game.status() == Status::Playing);
        has_ignored &= step == Step::Guess(Outcome::Miss) && goes_on;
        offset
    })
}
