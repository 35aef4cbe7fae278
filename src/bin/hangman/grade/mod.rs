//! An output against an answer: where they part, and why. Nothing here is put into words.

mod cause;
mod compare;
mod contrast;
mod note;
mod place;
mod unseen;

use hangman_core::Problem;

use crate::input::lines::LineError;
use crate::input::text::{Span, Text};
use crate::program::{Ending, Run};
pub use cause::Cause;
pub use compare::{Comparison, JOEL_SIZE_LIMIT, JoelRefusal};
use compare::{Disagreement, is_filled};
pub use contrast::{Contrast, Row};
pub use note::{Feature, Note, Side};
pub use place::{Event, Moment, Piece, Place};

pub struct Grade {
    pub ending: Ending,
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
    Rows(Box<Contrast>),
    /// Every line of a text in UTF-16 differs, so none is worth showing.
    Utf16(Side),
    Refused(JoelRefusal),
}

impl Grade {
    fn new(difference: Option<Difference>, is_exact: bool) -> Self {
        Self {
            ending: Ending::Success,
            is_exact,
            cause: match &difference {
                Some(Difference::Rows(contrast)) => contrast.cause,
                _ => None,
            },
            difference,
            joel_forgives: false,
            stderr_tail: Vec::new(),
        }
    }

    pub fn is_pass(&self) -> bool {
        self.ending == Ending::Success && self.difference.is_none()
    }

    /// Where in the input the first difference is.
    pub fn moment(&self) -> Option<&Moment> {
        match &self.difference {
            Some(Difference::Rows(contrast)) => contrast.place.moment(),
            _ => None,
        }
    }
}

/// An input, and what a right program prints for it.
pub struct Expectation<'a> {
    problem: &'a Problem,
    input: Span<'a>,
    answer: &'a Text,
    decoded: Span<'a>,
    comparison: Comparison,
}

impl<'a> Expectation<'a> {
    pub fn new(
        problem: &'a Problem,
        input: Span<'a>,
        answer: &'a Text,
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

    pub fn grade_run(&self, run: &Run) -> Grade {
        let is_too_large =
            self.comparison == Comparison::Joel && run.stdout.raw().length() > JOEL_SIZE_LIMIT;
        let difference = match is_too_large {
            true => Some(Difference::Refused(JoelRefusal::TooLarge)),
            false => self.difference(&run.stdout),
        };
        let is_exact = difference.is_none() && run.stdout.raw() == self.answer.raw();
        let mut grade = Grade::new(difference, is_exact);
        grade.ending = run.ending;
        let is_silent = !is_filled(run.stdout.raw());
        match (run.ending, &mut grade.difference) {
            (Ending::Success, None) | (Ending::OverOutput(_), _) => {}
            (Ending::Success, Some(_)) => grade.joel_forgives = self.passes_on_joel(&run.stdout),
            (Ending::Failure(status), _) if is_silent && cause::is_own_exit(status) => {
                grade.cause = Some(Cause::NoOutput)
            }
            (_, None) => grade.cause = (!is_silent).then_some(Cause::FailsAtEnd),
            (Ending::Failure(status), _) if cause::is_own_exit(status) => {}
            (_, Some(Difference::Rows(contrast))) if contrast.notes.contains(&Note::EndsEarly) => {
                // Where it stopped is then no guide, and nor is the guess before that.
                contrast.notes = vec![Note::EndsEarly, Note::MayBeBuffered];
            }
            _ => {}
        }
        if let Ending::Failure(_) = run.ending {
            grade.stderr_tail.clone_from(&run.stderr_tail);
        }
        grade
    }

    fn passes_on_joel(&self, output: &Text) -> bool {
        let agrees = |answer| {
            Comparison::Joel
                .disagreement(answer, output.raw())
                .is_none()
        };
        output.raw().length() <= JOEL_SIZE_LIMIT && self.answer.plain().is_ok_and(agrees)
    }

    /// The built-in judge is under no limit.
    pub fn grade_transcript(&self, transcript: &Text) -> Grade {
        let is_exact = transcript.raw() == self.answer.raw();
        let difference = (!is_exact).then(|| self.difference(transcript)).flatten();
        Grade::new(difference, is_exact)
    }

    fn difference(&self, output: &Text) -> Option<Difference> {
        let actual = self.comparison.decode_output(output);
        Some(match self.comparison.disagreement(self.decoded, actual)? {
            Disagreement::Refused(reason) => Difference::Refused(reason),
            Disagreement::At(_) if self.decoded.is_utf16() => Difference::Utf16(Side::Expected),
            Disagreement::At(_) if actual.is_utf16() => Difference::Utf16(Side::Actual),
            Disagreement::At(mismatch) => Difference::Rows(Box::new(Contrast::new(self, mismatch))),
        })
    }
}
