//! A gap's words and closing lines, checked against the closing lines that are due.

use hangman_core::excerpt;

use super::pairing::{OwnClosings, Pairing, Unpaired, Wording};
use super::{Checked, GapCheck};
use crate::grade::compare::LinePair;
use crate::grade::game::due::Frame;
use crate::grade::game::gap::GapEnd;
use crate::grade::game::line::Piece;
use crate::grade::game::own_words::{MOST_WORDS, OwnWords, Words, has_word, is_message};
use crate::grade::game::{Divergence, GameEnd, Reached, Reading};
use crate::grade::{Cause, Note};
use crate::input::paged::PagedSlice;

/// How many bytes of a program's own closing line are enough to quote it.
const QUOTED_CLOSING: usize = 200;
/// How many pieces are searched for a closing line that comes late.
const LOOK_AHEAD: usize = 10_000;

/// The text of a gap.
#[derive(Default)]
struct GapText {
    all: Words,
    /// The distinctive words of the lines that may stand for a closing line. `quote` is how those lines
    /// start.
    distinctive: Words,
    quote: String,
}

impl<'a> GapCheck<'_, 'a> {
    pub(super) fn compare_closings(&self, reading: &mut Reading<'a>) -> Checked<'a> {
        let mut said = GapText::default();
        let paired = self.pair_lines(&mut said, reading);
        reading.style.words.may_hold_closing |= !said.quote.is_empty();
        let own_closings =
            paired.map_err(|unpaired| self.divergence_of(unpaired, reading.reached))?;
        accept_own_closings(own_closings, &said, reading)?;
        self.note_first_end(said.all, reading);
        Ok(())
    }

    /// Goes through the gap's lines up to the first that cannot be paired. Each line of text may
    /// stand for a closing line, or be a stray one; any other is a prompt.
    fn pair_lines(
        &self,
        said: &mut GapText,
        reading: &mut Reading<'a>,
    ) -> Result<OwnClosings<'a>, Unpaired<'a>> {
        let secrets = self.secret_words();
        let absent_end = self.absent_end();
        let mut pairing = Pairing::new(self.segment.closings(), self.missing());
        for (piece, line) in self.gap.reread(self.context) {
            match piece {
                Piece::Closing(end) => pairing.add(Wording::Whole(end), line)?,
                Piece::Text(text) => {
                    let wording = self.wording_of(&text, &reading.style.words, &secrets, said);
                    let is_stray = match absent_end {
                        Some(end) => self.note_stray_closing(end, &text, line, &secrets, reading),
                        None => false,
                    };
                    match wording {
                        Some(wording) => pairing.add(wording, line)?,
                        None if is_stray => {}
                        None => self.note_prompt(&text, line, reading),
                    }
                }
                _ => {}
            }
        }
        pairing.finish()
    }

    /// Notes what the first game that ends in this gap shows of the program's way of printing.
    fn note_first_end(&self, mut all_words: Words, reading: &mut Reading<'a>) {
        let Some(first) = self.segment.closings().next() else {
            return;
        };
        if let Some(frame) = first.skipped_frame {
            reading.first_skipped_frame.get_or_insert(frame.offset());
        }
        if first.end == GameEnd::Won {
            reading.reached = Reached::Win;
            let words = &mut reading.style.words;
            if self.segment.closing_count == 1 && words.win_words.is_none() {
                all_words.add(self.texts.problem.won());
                words.win_words = Some(all_words);
            }
        }
    }

    /// How many of the closing lines that are due the gap does not hold whole.
    fn missing(&self) -> usize {
        let due = self.segment.closing_count;
        due.saturating_sub(self.gap.closing_count)
    }

    /// The closing line that is not due here, if only the other one is.
    fn absent_end(&self) -> Option<GameEnd> {
        if self.segment.closing_count == 0 || !self.gap.has_words {
            return None;
        }
        let is_absent = |end: &GameEnd| self.segment.closings().all(|closing| closing.end != *end);
        GameEnd::BOTH.into_iter().find(is_absent)
    }

    /// Notes a line with most of the words of a closing line that is not due, and returns whether
    /// it counts as that closing line. A line that is also printed where no closing line is due
    /// does not count. Before a win has been seen, no line counts, since it may be a comment on
    /// each hit.
    fn note_stray_closing(
        &self,
        end: GameEnd,
        text: &str,
        line: PagedSlice<'a>,
        secrets: &Words,
        reading: &mut Reading<'a>,
    ) -> bool {
        let words = &mut reading.style.words;
        if self.context.closings.find_most_of(text) != Some(end)
            || words.distinctive(text, secrets).is_empty()
        {
            return false;
        }
        words.may_hold_closing = true;
        if words.win_words.is_none() {
            return false;
        }
        reading
            .stray_closing
            .get_or_insert_with(|| *self.surplus_closing(end, line));
        true
    }

    /// The secret words of the games that end or start here.
    fn secret_words(&self) -> Words {
        let mut secrets = Words::default();
        if self.segment.closing_count > 0 && self.gap.has_words {
            for closing in self.segment.closings().take(MOST_WORDS) {
                secrets.add(&closing.word);
            }
            secrets.add(self.segment.frame.as_ref().map_or("", |frame| &frame.word));
        }
        secrets
    }

    /// What a line counts as, if it may stand for a missing closing line.
    fn wording_of(
        &self,
        text: &str,
        known: &OwnWords,
        secrets: &Words,
        said: &mut GapText,
    ) -> Option<Wording> {
        said.all.add(text);
        if self.missing() == 0 {
            return None;
        }
        let distinctive = known.distinctive(text, secrets);
        if distinctive.is_empty() {
            return None;
        }
        said.distinctive.add(&distinctive.join(" "));
        if said.quote.len() < QUOTED_CLOSING {
            said.quote.extend(text.chars().take(QUOTED_CLOSING));
            said.quote.push(' ');
        }
        let partial = self.context.closings.find_most_of(text);
        Some(partial.map_or(Wording::OwnWords, Wording::Partial))
    }

    fn note_prompt(&self, text: &str, line: PagedSlice, reading: &mut Reading) {
        if self.segment.closing_count == 0 {
            reading.style.words.prompts.add(text);
        }
        let ends_right = match self.segment.frame {
            Some(_) => self.gap.end == GapEnd::DueMask,
            None => self.gap.end == GapEnd::NoMoreOutput,
        };
        // Where a mask is missing, a single word may be a mask that hides nothing. It is a prompt
        // only if a frame still follows it.
        let precedes_frame =
            self.new_figure().is_some() && line.offset() < self.next_frame().offset();
        let is_secret = |frame: &Frame| *frame.word == text.to_lowercase();
        let may_be_mask =
            self.new_figure().is_some() && self.segment.frame.as_ref().is_some_and(is_secret);
        if has_word(text) && !may_be_mask && (ends_right || precedes_frame || is_message(text)) {
            reading.prompt.get_or_insert_with(|| excerpt(text));
            Cause::Prompt.add_to(&mut reading.causes);
        }
    }

    fn divergence_of(&self, unpaired: Unpaired<'a>, reached: Reached) -> Box<Divergence<'a>> {
        match unpaired {
            Unpaired::Swapped(due, line) => {
                Divergence::new(due.line, line, Some(Note::OtherClosingIsDue(due.end)))
            }
            Unpaired::Surplus(end, line) => self.surplus_closing(end, line),
            Unpaired::Missing(due, paired) => {
                let actual = self.next_frame();
                let (expected, finding) = match due.skipped_frame {
                    _ if actual.is_empty() => (due.line, Note::EndsEarly),
                    // The frame that came instead may be one for a guess that was ignored before.
                    frame => (frame.unwrap_or(due.line), Note::ClosingIsDue),
                };
                let mut divergence = Divergence::new(expected, actual, Some(finding));
                divergence.stops_at_closing = paired == 0 && reached > Reached::NoMask;
                divergence.frames_late = self.frames_until_closing();
                divergence
            }
        }
    }

    /// How many frames come before the next closing line, the one that ended this gap included.
    fn frames_until_closing(&self) -> Option<usize> {
        let mut frames = 1;
        for (piece, _) in self.after_gap.ahead(self.context).take(LOOK_AHEAD) {
            match piece {
                Piece::Closing(_) => return Some(frames),
                Piece::DueMask | Piece::OtherMask(_) => frames += 1,
                _ => {}
            }
        }
        None
    }
}

/// Keeps the program's own words as its closing lines, unless those of a loss also close a win.
fn accept_own_closings<'a>(
    own_closings: OwnClosings<'a>,
    said: &GapText,
    reading: &mut Reading<'a>,
) -> Checked<'a> {
    let words = &mut reading.style.words;
    for (end, LinePair { expected, actual }) in own_closings {
        if end == GameEnd::Lost && words.are_all_in_win(&said.distinctive) {
            return Err(Divergence::new(
                expected,
                actual,
                Some(Note::LossInWordsOfWin),
            ));
        }
        words.closings[end as usize].get_or_insert_with(|| said.quote.clone());
        let divergence = Divergence::new(expected, actual, Some(Note::OtherClosingIsDue(end)));
        reading.own_closing.get_or_insert(*divergence);
    }
    Ok(())
}
