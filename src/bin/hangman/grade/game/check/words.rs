//! A gap's words and verdicts, checked against the verdicts that are due.

use hangman_core::excerpt;

use super::closing::{self, Closing, Unpaired};
use super::{Checked, GapCheck};
use crate::grade::compare::Mismatch;
use crate::grade::game::due::Frame;
use crate::grade::game::gap::GapEnd;
use crate::grade::game::line::Piece;
use crate::grade::game::own_words::{MOST_WORDS, OwnWords, Words, has_word, is_message};
use crate::grade::game::{Fault, GameEnd, Reached, Reading};
use crate::grade::{Cause, Note};
use crate::input::paged::PagedSlice;

/// How many bytes of a program's own verdict are enough to quote it.
const QUOTED_VERDICT: usize = 200;
/// How many pieces are searched for a verdict that comes late.
const LOOK_AHEAD: usize = 10_000;

/// The text of a gap.
#[derive(Default)]
struct GapText {
    all: Words,
    /// The distinctive words of the lines that may stand for a verdict. `quote` is how those lines
    /// start.
    distinctive: Words,
    quote: String,
}

impl<'a> GapCheck<'_, 'a> {
    pub(super) fn compare_verdicts(&self, reading: &mut Reading<'a>) -> Checked<'a> {
        let secrets = self.secret_words();
        let absent_end = self.absent_end();
        let mut said = GapText::default();
        let closings = self
            .gap
            .reread(self.context)
            .filter_map(|(piece, line)| match piece {
                Piece::Verdict(end) => Some((Closing::Whole(end), line)),
                Piece::Text(text) => {
                    let closing = self.as_closing(&text, &reading.style.words, &secrets, &mut said);
                    let is_stray = absent_end.is_some_and(|end| {
                        self.context.verdicts.find_most_of(&text) == Some(end)
                            && self.note_stray_verdict(end, &text, line, &secrets, reading)
                    });
                    if closing.is_none() && !is_stray {
                        self.note_prompt(&text, line, reading);
                    }
                    Some((closing?, line))
                }
                _ => None,
            });
        let paired = closing::pair(self.segment.verdicts(), closings, self.missing());
        let words = &mut reading.style.words;
        words.may_hold_verdict |= !said.quote.is_empty();
        let own_verdicts = paired.map_err(|unpaired| self.fault_of(unpaired, reading.reached))?;
        for (end, Mismatch { expected, actual }) in own_verdicts {
            if end == GameEnd::Lost && words.are_all_in_win(&said.distinctive) {
                return Err(Fault::new(expected, actual, Some(Note::LossInWordsOfWin)));
            }
            words.verdicts[end as usize].get_or_insert_with(|| said.quote.clone());
            let fault = Fault::new(expected, actual, Some(Note::OtherVerdictIsDue(end)));
            reading.own_verdict.get_or_insert(*fault);
        }
        let first = self.segment.verdicts().next();
        if let Some(frame) = first.as_ref().and_then(|first| first.skipped_frame) {
            reading.first_skipped_frame.get_or_insert(frame.offset());
        }
        if first.is_some_and(|first| first.end == GameEnd::Won) {
            reading.reached = Reached::Win;
            if self.segment.verdict_count == 1 && words.win_words.is_none() {
                said.all.add(self.texts.problem.won());
                words.win_words = Some(said.all);
            }
        }
        Ok(())
    }

    /// How many of the verdicts that are due the gap does not hold whole.
    fn missing(&self) -> usize {
        let due = self.segment.verdict_count;
        due.saturating_sub(self.gap.verdict_count)
    }

    /// The verdict that is not due here, if only the other one is.
    fn absent_end(&self) -> Option<GameEnd> {
        if self.segment.verdict_count == 0 || !self.gap.has_words {
            return None;
        }
        let is_absent = |end: &GameEnd| self.segment.verdicts().all(|verdict| verdict.end != *end);
        GameEnd::BOTH.into_iter().find(is_absent)
    }

    /// Notes a line with most of the words of a verdict that is not due, and returns whether it
    /// counts as that verdict. A line that is also printed where no verdict is due does not count.
    /// Before a win has been seen, no line counts, since it may be a comment on each hit.
    fn note_stray_verdict(
        &self,
        end: GameEnd,
        text: &str,
        line: PagedSlice<'a>,
        secrets: &Words,
        reading: &mut Reading<'a>,
    ) -> bool {
        let words = &mut reading.style.words;
        if words.distinctive(text, secrets).is_empty() {
            return false;
        }
        words.may_hold_verdict = true;
        if words.win_words.is_none() {
            return false;
        }
        reading
            .stray_verdict
            .get_or_insert_with(|| *self.surplus_verdict(end, line));
        true
    }

    /// The secret words of the games that end or start here.
    fn secret_words(&self) -> Words {
        let mut secrets = Words::default();
        if self.segment.verdict_count > 0 && self.gap.has_words {
            for verdict in self.segment.verdicts().take(MOST_WORDS) {
                secrets.add(&verdict.word);
            }
            secrets.add(self.segment.frame.as_ref().map_or("", |frame| &frame.word));
        }
        secrets
    }

    /// What a line counts as, if it may stand for a missing verdict.
    fn as_closing(
        &self,
        text: &str,
        known: &OwnWords,
        secrets: &Words,
        said: &mut GapText,
    ) -> Option<Closing> {
        said.all.add(text);
        if self.missing() == 0 {
            return None;
        }
        let distinctive = known.distinctive(text, secrets);
        if distinctive.is_empty() {
            return None;
        }
        said.distinctive.add(&distinctive.join(" "));
        if said.quote.len() < QUOTED_VERDICT {
            said.quote.extend(text.chars().take(QUOTED_VERDICT));
            said.quote.push(' ');
        }
        let partial = self.context.verdicts.find_most_of(text);
        Some(partial.map_or(Closing::OwnWords, Closing::Partial))
    }

    fn note_prompt(&self, text: &str, line: PagedSlice, reading: &mut Reading) {
        if self.segment.verdict_count == 0 {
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

    fn fault_of(&self, unpaired: Unpaired<'a>, reached: Reached) -> Box<Fault<'a>> {
        match unpaired {
            Unpaired::Swapped(due, line) => {
                Fault::new(due.line, line, Some(Note::OtherVerdictIsDue(due.end)))
            }
            Unpaired::Surplus(end, line) => self.surplus_verdict(end, line),
            Unpaired::Missing(due, paired) => {
                let actual = self.next_frame();
                let (expected, finding) = match due.skipped_frame {
                    _ if actual.is_empty() => (due.line, Note::EndsEarly),
                    // The frame that came instead may be one for a guess that was ignored before.
                    frame => (frame.unwrap_or(due.line), Note::VerdictIsDue),
                };
                let mut fault = Fault::new(expected, actual, Some(finding));
                fault.stops_at_verdict = paired == 0 && reached > Reached::NoMask;
                fault.frames_late = self.frames_until_verdict();
                fault
            }
        }
    }

    /// How many frames come before the next verdict, the one that ended this gap included.
    fn frames_until_verdict(&self) -> Option<usize> {
        let mut frames = 1;
        for (piece, _) in self.after_gap.ahead(self.context).take(LOOK_AHEAD) {
            match piece {
                Piece::Verdict(_) => return Some(frames),
                Piece::DueMask | Piece::OtherMask(_) => frames += 1,
                _ => {}
            }
        }
        None
    }
}
