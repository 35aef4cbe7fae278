//! An output against an answer: where they part, and why. Nothing here is put into words.

mod cause;
mod compare;
mod frame_diff;
mod invisible_diff;
mod location;
#[cfg(test)]
mod tests;

use hangman_core::Problem;

use crate::input::encoding::SavedAs;
use crate::input::lines::LineError;
use crate::input::paged::{PagedBytes, PagedSlice};
use crate::program::{Run, Termination};
pub use cause::Cause;
pub use compare::{Comparison, JOEL_SIZE_LIMIT, JoelRefusal};
use compare::{Disagreement, has_content};
pub use frame_diff::{DiffRow, Feature, FrameDiff, Note, Side};
pub use location::{DiffLocation, Event, GuessLocation, OutputPart};

pub struct Evaluation {
    pub termination: Termination,
    pub difference: Option<Difference>,
    pub cause: Option<Cause>,
    /// The answer is wrong here, and would pass on JO-EL.
    pub joel_forgives: bool,
    /// The output is the answer, byte for byte.
    pub is_exact: bool,
    /// Kept only from a run that failed.
    pub stderr_tail: Vec<u8>,
}

pub enum Difference {
    Rows(Box<FrameDiff>),
    /// Every line of a text in UTF-16 differs, so none is worth showing.
    Utf16(Side),
    Refused(JoelRefusal),
}

impl Evaluation {
    fn new(difference: Option<Difference>, is_exact: bool) -> Self {
        Self {
            termination: Termination::Success,
            is_exact,
            cause: match &difference {
                Some(Difference::Rows(frame_diff)) => frame_diff.cause,
                _ => None,
            },
            difference,
            joel_forgives: false,
            stderr_tail: Vec::new(),
        }
    }

    pub fn is_pass(&self) -> bool {
        self.termination == Termination::Success && self.difference.is_none()
    }

    /// Where in the input the first difference is.
    pub fn location(&self) -> Option<&GuessLocation> {
        match &self.difference {
            Some(Difference::Rows(frame_diff)) => frame_diff.place.location(),
            _ => None,
        }
    }
}

/// An input, and what a right program prints for it.
pub struct Expectation<'a> {
    problem: &'a Problem,
    input: PagedSlice<'a>,
    answer: &'a PagedBytes,
    decoded: PagedSlice<'a>,
    comparison: Comparison,
}

impl<'a> Expectation<'a> {
    pub fn new(
        problem: &'a Problem,
        input: PagedSlice<'a>,
        answer: &'a PagedBytes,
        comparison: Comparison,
    ) -> Result<Self, LineError> {
        Ok(Self {
            problem,
            input,
            answer,
            decoded: comparison.decode_answer(answer)?,
            comparison,
        })
    }

    pub fn output_limit(&self) -> u64 {
        self.answer
            .raw()
            .length()
            .saturating_mul(2)
            .saturating_add(1 << 20)
    }

    pub fn grade_run(&self, run: &Run) -> Evaluation {
        let is_too_large =
            self.comparison == Comparison::Joel && run.stdout.raw().length() > JOEL_SIZE_LIMIT;
        let difference = if is_too_large {
            Some(Difference::Refused(JoelRefusal::TooLarge))
        } else {
            self.difference(&run.stdout)
        };
        let is_exact = difference.is_none() && run.stdout.raw() == self.answer.raw();
        let mut evaluation = Evaluation::new(difference, is_exact);
        evaluation.termination = run.termination;
        let is_silent = !has_content(run.stdout.raw());
        match (run.termination, &mut evaluation.difference) {
            (Termination::Success, None) | (Termination::OutputLimit(_), _) => {}
            (Termination::Success, Some(_)) => {
                evaluation.joel_forgives = self.passes_on_joel(&run.stdout)
            }
            (Termination::Failure(status), _) if is_silent && cause::is_own_exit(status) => {
                evaluation.cause = Some(Cause::NoOutput)
            }
            (_, None) => evaluation.cause = (!is_silent).then_some(Cause::FailsAtEnd),
            (Termination::Failure(status), _) if cause::is_own_exit(status) => {}
            (_, Some(Difference::Rows(frame_diff)))
                if frame_diff.notes.contains(&Note::EndsEarly) =>
            {
                // Where it stopped is then no guide, and nor is the guess before that.
                frame_diff.notes = vec![Note::EndsEarly, Note::MayBeBuffered];
            }
            _ => {}
        }
        if let Termination::Failure(_) = run.termination {
            evaluation.stderr_tail.clone_from(&run.stderr_tail);
        }
        evaluation
    }

    fn passes_on_joel(&self, output: &PagedBytes) -> bool {
        let agrees = |answer| {
            Comparison::Joel
                .disagreement(answer, output.raw())
                .is_none()
        };
        output.raw().length() <= JOEL_SIZE_LIMIT && self.answer.plain().is_ok_and(agrees)
    }

    /// The built-in judge is under no limit.
    pub fn grade_transcript(&self, transcript: &PagedBytes) -> Evaluation {
        let is_exact = transcript.raw() == self.answer.raw();
        let difference = (!is_exact).then(|| self.difference(transcript)).flatten();
        Evaluation::new(difference, is_exact)
    }

    fn difference(&self, output: &PagedBytes) -> Option<Difference> {
        let actual = self.comparison.decode_output(output);
        let mismatch = match self.comparison.disagreement(self.decoded, actual)? {
            Disagreement::Refused(reason) => return Some(Difference::Refused(reason)),
            Disagreement::At(mismatch) => mismatch,
        };
        for (side, text) in [(Side::Expected, self.decoded), (Side::Actual, actual)] {
            if text.marked_encoding() == Some(SavedAs::Utf16) {
                return Some(Difference::Utf16(side));
            }
        }
        Some(Difference::Rows(Box::new(FrameDiff::new(self, mismatch))))
    }
}
