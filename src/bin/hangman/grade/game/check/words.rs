//! A gap's words and verdicts, checked against the verdicts that are due.

use hangman_core::excerpt;

use super::pairing::{OwnVerdicts, Pairing, Unpaired, Wording};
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
        let mut said = GapText::default();
        let paired = self.pair_lines(&mut said, reading);
        reading.style.words.may_hold_verdict |= !said.quote.is_empty();
        let own_verdicts = paired.map_err(|unpaired| self.fault_of(unpaired, reading.reached))?;
        accept_own_verdicts(own_verdicts, &said, reading)?;
        self.note_first_end(said.all, reading);
        Ok(())
    }

    /// Goes through the gap's lines up to the first that cannot be paired. Each line of text may
    /// stand for a verdict, or be a stray one; any other is a prompt.
    fn pair_lines(
        &self,
        said: &mut GapText,
        reading: &mut Reading<'a>,
    ) -> Result<OwnVerdicts<'a>, Unpaired<'a>> {
        let secrets = self.secret_words();
        let absent_end = self.absent_end();
        let mut pairing = Pairing::new(self.segment.verdicts(), self.missing());
        for (piece, line) in self.gap.reread(self.context) {
            match piece {
                Piece::Verdict(end) => pairing.add(Wording::Whole(end), line)?,
                Piece::Text(text) => {
                    let wording = self.wording_of(&text, &reading.style.words, &secrets, said);
                    let is_stray = match absent_end {
                        Some(end) => self.note_stray_verdict(end, &text, line, &secrets, reading),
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
        let Some(first) = self.segment.verdicts().next() else {
            return;
        };
        if let Some(frame) = first.skipped_frame {
            reading.first_skipped_frame.get_or_insert(frame.offset());
        }
        if first.end == GameEnd::Won {
            reading.reached = Reached::Win;
            let words = &mut reading.style.words;
            if self.segment.verdict_count == 1 && words.win_words.is_none() {
                all_words.add(self.texts.problem.won());
                words.win_words = Some(all_words);
            }
        }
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
        if self.context.verdicts.find_most_of(text) != Some(end)
            || words.distinctive(text, secrets).is_empty()
        {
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
        if said.quote.len() < QUOTED_VERDICT {
            said.quote.extend(text.chars().take(QUOTED_VERDICT));
            said.quote.push(' ');
        }
        let partial = self.context.verdicts.find_most_of(text);
        Some(partial.map_or(Wording::OwnWords, Wording::Partial))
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

/// Keeps the program's own words as its verdicts, unless those of a loss also close a win.
fn accept_own_verdicts<'a>(
    own_verdicts: OwnVerdicts<'a>,
    said: &GapText,
    reading: &mut Reading<'a>,
) -> Checked<'a> {
    let words = &mut reading.style.words;
    for (end, Mismatch { expected, actual }) in own_verdicts {
        if end == GameEnd::Lost && words.are_all_in_win(&said.distinctive) {
            return Err(Fault::new(expected, actual, Some(Note::LossInWordsOfWin)));
        }
        words.verdicts[end as usize].get_or_insert_with(|| said.quote.clone());
        let fault = Fault::new(expected, actual, Some(Note::OtherVerdictIsDue(end)));
        reading.own_verdict.get_or_insert(*fault);
    }
    Ok(())
}
