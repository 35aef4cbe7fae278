//! One output graded: the comparison and the reading of the game put together.

use hangman_core::Problem;

use super::compare::{LinePair, has_content};
use super::diagnosis::Diagnosis;
use super::game::{self, AllowedHabits, Conclusion, Style, Texts};
use super::{
    Comparison, Difference, Evaluation, FailedRun, JOEL_SIZE_LIMIT, JoelRefusal, Side, cause,
};
use crate::input::encoding::SavedAs;
use crate::input::lines::LineError;
use crate::input::paged::{PagedBytes, PagedSlice};
use crate::program::{Executable, Run, Termination};

/// An input, and what a right program prints for it.
pub struct Expectation<'a> {
    pub(super) problem: &'a Problem,
    pub(super) input: &'a PagedBytes,
    pub(super) comparison: Comparison,
    answer: &'a PagedBytes,
    /// The answer as it is compared.
    decoded: PagedSlice<'a>,
}

impl<'a> Expectation<'a> {
    pub fn new(
        problem: &'a Problem,
        input: &'a PagedBytes,
        answer: &'a PagedBytes,
        comparison: Comparison,
    ) -> Result<Self, LineError> {
        let decoded = comparison.decode_answer(answer)?;
        Ok(Self {
            problem,
            input,
            comparison,
            answer,
            decoded,
        })
    }

    pub fn output_limit(&self) -> u64 {
        let length = self.answer.raw().length();
        length.saturating_mul(2).saturating_add(1 << 20)
    }

    /// Whether a text passes, without the cost of explaining why not.
    pub fn accepts(&self, output: &'a PagedBytes) -> bool {
        self.difference(output).is_none()
            || (self.comparison == Comparison::Play
                && game::read(self.texts(output), AllowedHabits::None).is_right())
    }

    /// `program` is `None` for the built-in judge, which is under no limit.
    pub fn grade(
        &self,
        run: &'a Run,
        program: Option<&Executable>,
        allowed: AllowedHabits,
    ) -> (Evaluation, Style) {
        let output = &run.stdout;
        let is_too_large = program.is_some() && output.raw().length() > JOEL_SIZE_LIMIT;
        let difference = if is_too_large && self.comparison == Comparison::Joel {
            Some(Difference::Refused(JoelRefusal::TooLarge))
        } else {
            self.difference(output)
        };
        let has_succeeded = run.termination == Termination::Success;
        if difference.is_none() && has_succeeded {
            return (self.of_pass(output), Style::default());
        }

        // If the text passes, the answer is read in its place: the reader may not follow all that a
        // comparison forgives.
        let texts = self.texts(if difference.is_some() {
            output
        } else {
            self.answer
        });
        let mut reading = game::read(texts, allowed);
        // After a crash, the program's own words may be an error message, so they do not close a game.
        if !has_succeeded
            && reading.is_right()
            && let Some(divergence) = reading.own_closing.take()
        {
            reading.conclusion = Conclusion::Wrong(divergence);
        }
        let plays = match run.termination {
            Termination::Success => reading.is_right(),
            Termination::Failure(_) => reading.is_right() && has_content(texts.answer),
            Termination::TimedOut(_)
            | Termination::OutputLimit(_)
            | Termination::WriteLimit { .. }
            | Termination::Exceeded(_) => false,
        };
        if plays && self.comparison == Comparison::Play {
            return (Evaluation::Forgiven, reading.style);
        }
        let joel_agrees = || {
            Comparison::Joel
                .difference(texts.answer, output.raw())
                .is_none()
        };
        let failed_run = FailedRun {
            termination: run.termination,
            ran_out_of_input: cause::is_own_exit(run.termination)
                && cause::input_ran_out(&run.stderr),
            hides_trace: false,
            obstacle: program.and_then(|program| program.obstacle(run)),
            language: program
                .and_then(Executable::sources)
                .map(|sources| sources.language.id),
            is_silent: !has_content(output.raw()),
            joel_forgives: has_succeeded && !is_too_large && joel_agrees(),
            prompt: reading.prompt.take(),
            opening: reading.opening.take(),
        };
        let diagnosis = Diagnosis {
            expectation: self,
            texts,
            run,
            difference,
            reading: &reading,
            program,
        };
        let evaluation = if plays {
            diagnosis.of_right_game(failed_run)
        } else {
            diagnosis.of_wrong_game(failed_run)
        };
        (evaluation, reading.style)
    }

    /// The first line too many, if that is all that is wrong with the game of a run that has ended.
    pub fn surplus_line(&self, run: &'a Run, allowed: AllowedHabits) -> Option<String> {
        match run.termination {
            Termination::Success | Termination::Failure(_) => {
                game::surplus_line(self.texts(&run.stdout), allowed)
            }
            _ => None,
        }
    }

    /// The evaluation of an output that is known to pass.
    pub fn of_pass(&self, output: &PagedBytes) -> Evaluation {
        if output.raw() == self.answer.raw() {
            Evaluation::Exact
        } else {
            Evaluation::Forgiven
        }
    }

    fn difference(&self, output: &'a PagedBytes) -> Option<Difference<LinePair<'a>>> {
        if output.raw() == self.answer.raw() && self.comparison != Comparison::Joel {
            return None;
        }
        let output = self.comparison.decode_output(output);
        let is_utf16 = |text: PagedSlice| text.marked_encoding() == Some(SavedAs::Utf16);
        Some(match self.comparison.difference(self.decoded, output)? {
            Difference::At(_) if is_utf16(self.decoded) => Difference::Utf16(Side::Expected),
            Difference::At(_) if is_utf16(output) => Difference::Utf16(Side::Actual),
            other => other,
        })
    }

    fn texts(&self, output: &'a PagedBytes) -> Texts<'a> {
        // Broken UTF-16 stays as it is, and holds no game.
        let plain = |text: &'a PagedBytes| text.plain().unwrap_or(text.raw());
        Texts {
            problem: self.problem,
            input: plain(self.input),
            answer: plain(self.answer),
            output: plain(output),
        }
    }
}
