//! What the way a run ends says of its mistake.

use super::Diagnosis;
use crate::grade::compare::{LinePair, has_content};
use crate::grade::game::Reached;
use crate::grade::source_cause::Symptom;
use crate::grade::{Cause, Difference, Event, FailedRun, Hint, Killed, Mistake, Note, cause};
use crate::program::{LanguageId, Termination};

/// With a longer answer, a program that runs out of time may only be slow.
const SHORT_ANSWER: u64 = 1 << 20;

impl Diagnosis<'_, '_> {
    /// Words an early end more exactly: nothing was printed, or a killed program may have lost its
    /// buffer.
    pub(super) fn correct_early_end(&self, game: &mut Mistake, failed_run: &FailedRun) {
        let Some(Difference::At(diff)) = &mut game.difference else {
            return;
        };
        let ends_early = diff.note == Some(Note::EndsEarly);
        match self.killed_with_buffer() {
            Some(killed) if ends_early || self.is_cut_by_kill() => {
                diff.note = Some(Note::MayBeLost(killed));
            }
            None if ends_early && failed_run.is_silent => diff.note = Some(Note::NothingPrinted),
            _ => {}
        }
    }

    /// How the program was killed, if that may have lost some of its output.
    fn killed_with_buffer(&self) -> Option<Killed> {
        let killed = match self.run.termination {
            termination if cause::is_signal(termination) => Killed::ByCrash,
            Termination::TimedOut(_) | Termination::Exceeded(_) => Killed::AtLimit,
            _ => return None,
        };
        self.program?.can_hold_output_back().then_some(killed)
    }

    /// Whether a killed program's output is right as far as it goes. A buffer may end within a line.
    pub(super) fn is_cut_by_kill(&self) -> bool {
        let Some(Difference::At(LinePair { expected, actual })) = self.difference else {
            return false;
        };
        self.killed_with_buffer().is_some()
            && actual.beyond().is_empty()
            && actual.common_length(expected) == actual.length()
    }

    fn is_complete(&self) -> bool {
        self.difference.is_none() || self.reading.is_right()
    }

    pub(super) fn fails_at_end(&self, failed_run: &FailedRun) -> bool {
        let fails = matches!(
            failed_run.termination,
            Termination::Failure(_) | Termination::TimedOut(_)
        );
        fails && self.is_complete() && !failed_run.is_silent
    }

    fn lacks_value(&self) -> bool {
        cause::is_own_exit(self.run.termination) && cause::lacks_value(&self.run.stderr)
    }

    /// The causes that show in the way the program ended, and those in its source.
    pub(super) fn causes_of_end(&self, game: &Mistake, failed_run: &FailedRun) -> Vec<Cause> {
        let stop = self
            .reading
            .divergence()
            .filter(|divergence| divergence.stops_at_closing);
        // After the last line of the input, a null or a `None` can only come from a read.
        let has_read_all = stop.is_some_and(|stop| !has_content(stop.lines.expected.beyond()));
        let (ran_out, lacks_value) = (failed_run.ran_out_of_input, self.lacks_value());
        let mut causes = Vec::new();
        causes.extend(self.fails_at_end(failed_run).then_some(Cause::FailsAtEnd));
        causes.extend(
            ((ran_out && stop.is_some()) || (lacks_value && has_read_all))
                .then_some(Cause::ReadsOn),
        );

        let shows_no_mask = !self.is_complete()
            && self.reading.reached == Reached::NoMask
            && !failed_run.opens_with_mask();
        causes.extend(self.causes_in_source(|symptom| {
            match symptom {
                Symptom::SurrenderIsWrong => game
                    .location()
                    .is_some_and(|at| at.event == Event::Surrender),
                Symptom::InputRunsOutAtOnce => (ran_out || lacks_value) && shows_no_mask,
                Symptom::NoMaskShown => shows_no_mask,
                Symptom::ConsoleIsNull => lacks_value && cause::names_console(&self.run.stderr),
                Symptom::TimeOut => matches!(failed_run.termination, Termination::TimedOut(_)),
                Symptom::NothingPrinted => failed_run.is_silent,
                Symptom::FileNotFound => cause::lacks_file(&self.run.all_printed()),
                Symptom::ContinuedRow => false,
            }
        }));
        causes
    }

    pub(super) fn hint(&self, game: &Mistake, failed_run: &FailedRun) -> Option<Hint> {
        let explains_end = |cause: &Cause| {
            use Cause::*;
            matches!(
                cause,
                FailsAtEnd | ReadsOn | Sleep | Window | Console | SecondScanner
            )
        };
        if game.causes.iter().any(explains_end) {
            return None;
        }
        // A null or a `None` is put down to the end of the input only if the program printed on
        // after its mistake.
        let went_on = || game.rows().is_some_and(|diff| !diff.output_has_ended());
        match self.run.termination {
            Termination::TimedOut(_) | Termination::OutputLimit(_) => {
                (self.texts.answer.length() < SHORT_ANSWER).then_some(Hint::EndlessLoop)
            }
            _ if failed_run.ran_out_of_input => game.rows().map(|_| Hint::InputRanOut),
            _ => (self.lacks_value() && went_on()).then_some(Hint::InputProbablyRanOut),
        }
    }
}

pub fn hint_on_signal(failed_run: &FailedRun) -> Option<Hint> {
    (failed_run.language == Some(LanguageId::Cpp) && cause::is_signal(failed_run.termination))
        .then_some(Hint::SignalInCpp)
}
