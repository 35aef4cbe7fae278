//! The mistakes in an output that fails: where each shows, and its causes.

mod ending;

use super::compare::{Disagreement, Mismatch};
use super::game::{self, Conclusion, Fault, Reading, Texts};
use super::source_cause::{self, Symptom};
use super::{
    Cause, Comparison, Difference, Evaluation, Expectation, Failure, FrameDiff, GuessLocation,
    Mistake, OutputPart, Side,
};
use crate::input::encoding::SavedAs;
use crate::input::paged::PagedSlice;
use crate::program::{Executable, Run};

pub struct Diagnosis<'d, 'a> {
    pub expectation: &'d Expectation<'a>,
    pub texts: Texts<'a>,
    pub run: &'a Run,
    pub disagreement: Option<Disagreement<'a>>,
    pub reading: &'d Reading<'a>,
    pub program: Option<&'d Executable>,
}

impl Diagnosis<'_, '_> {
    pub fn of_right_game(&self, failure: Failure) -> Evaluation {
        let mut form = self.differences().0;
        form.causes = self.causes_in_reading(form.location());
        self.complete(&mut form);
        if self.fails_at_end(&failure) {
            form.causes.push(Cause::FailsAtEnd);
        }
        Evaluation::PlaysRight { failure, form }
    }

    pub fn of_wrong_game(&self, failure: Failure) -> Evaluation {
        let (mut form, mut game) = self.differences();
        self.correct_early_end(&mut game, &failure);
        let first = if form.difference.is_some() {
            &form
        } else {
            &game
        };
        let opening_cause = self.opening_cause(first.location(), &failure);
        let (mut of_form, of_game): (Vec<_>, Vec<_>) = self
            .causes_in_reading(first.location())
            .into_iter()
            .partition(|cause| cause.is_of_form());
        if self.expectation.comparison == Comparison::Play {
            // `play` forgives the form. Only the causes that may keep the game from being read are
            // kept.
            form.difference = None;
            of_form.retain(|cause| matches!(cause, Cause::NoLineBreak | Cause::ArrayPrinted));
        }
        let mut form = match form.difference {
            Some(_) => Some(Mistake {
                causes: of_form,
                ..form
            }),
            None => {
                game.causes = of_form;
                None
            }
        };
        if failure.is_silent && self.has_crashed() {
            game.causes.push(Cause::NoOutput);
        }
        let causes_of_end = self.causes_of_end(&game, &failure);
        for cause in of_game
            .into_iter()
            .chain(opening_cause)
            .chain(causes_of_end)
        {
            game.explain_by(cause);
        }
        // The causes of form belong to whichever mistake comes first.
        self.complete(form.as_mut().unwrap_or(&mut game));
        if form.is_some() {
            self.find_line_continuation(&mut game);
        }
        game.hint = self.hint(&game);
        Evaluation::PlaysWrong {
            failure,
            form,
            game,
        }
    }

    /// Adds what only the mistake with the first difference in the text can have.
    fn complete(&self, first: &mut Mistake) {
        if let Some(Disagreement::At(mismatch)) = self.disagreement
            && self.expectation.comparison != Comparison::Play
        {
            first.later_causes = self.reading.causes_after(mismatch.expected);
        }
        self.find_line_continuation(first);
    }

    fn find_line_continuation(&self, mistake: &mut Mistake) {
        if mistake.rows().is_some_and(FrameDiff::has_continued_row) {
            for cause in self.causes_in_source(|symptom| symptom == Symptom::ContinuedRow) {
                mistake.explain_by(cause);
            }
        }
    }

    /// The mistake of form, and the mistake in the game. The first difference in the text is one of
    /// form if the game goes wrong later, or never.
    fn differences(&self) -> (Mistake, Mistake) {
        let Self {
            expectation,
            reading,
            ..
        } = *self;
        let shown_by = |difference| Mistake {
            difference: Some(difference),
            ..Mistake::default()
        };
        let rows = |diff| shown_by(Difference::Rows(Box::new(diff)));
        let is_utf16 = |text: PagedSlice| text.marked_encoding() == Some(SavedAs::Utf16);
        let form = match self.disagreement {
            None => return Default::default(),
            Some(Disagreement::Refused(reason)) => shown_by(Difference::Refused(reason)),
            Some(_) if is_utf16(expectation.decoded) => shown_by(Difference::Utf16(Side::Expected)),
            Some(_) if is_utf16(expectation.comparison.decode_output(&self.run.stdout)) => {
                shown_by(Difference::Utf16(Side::Actual))
            }
            Some(Disagreement::At(mismatch)) => {
                let is_of_game = match &reading.conclusion {
                    Conclusion::Right => false,
                    Conclusion::Wrong(fault) => self.is_the_fault(mismatch, fault),
                    Conclusion::Unknown => true,
                };
                if is_of_game {
                    let diff = FrameDiff::of_game(expectation, mismatch, reading.fault());
                    return (Mistake::default(), rows(diff));
                }
                let has_prompt = reading.causes.first() == Some(&Cause::Prompt);
                rows(FrameDiff::of_form(expectation, mismatch, has_prompt))
            }
        };
        let later = reading
            .fault()
            .map(|fault| FrameDiff::of_later_fault(expectation, fault));
        (form, later.map(rows).unwrap_or_default())
    }

    /// Whether the first difference in the text is the fault in the game, with no mistake of form
    /// before it.
    fn is_the_fault(&self, difference: Mismatch, fault: &Fault) -> bool {
        // Places are compared by their lines, since they may lie in differently decoded copies.
        let lines_above = |line: PagedSlice| line.preceding().lines().count();
        let Mismatch { expected, actual } = fault.mismatch;
        let follows_form = || {
            self.reading.causes.iter().any(|cause| cause.is_of_form())
                && !actual.is_empty()
                && lines_above(difference.actual) < lines_above(actual)
        };
        difference.actual.is_empty()
            || (lines_above(difference.expected) >= lines_above(expected) && !follows_form())
    }

    /// The causes that the reader found. None counts against a disputed answer, which may itself
    /// hold a prompt.
    fn causes_in_reading(&self, first: Option<&GuessLocation>) -> Vec<Cause> {
        match first {
            Some(first) if first.is_disputed => Vec::new(),
            _ => self.reading.causes.clone(),
        }
    }

    fn opening_cause(&self, first: Option<&GuessLocation>, failure: &Failure) -> Option<Cause> {
        let first = first.filter(|first| {
            first.is_first && first.part != OutputPart::Verdict && !first.is_disputed
        })?;
        // A frame that is printed for an ignored guess is untouched too, and is another mistake.
        let is_untouched = || {
            first.ignored.is_empty()
                && !self.reading.causes.contains(&Cause::FrameBeforeGuess)
                && game::starts_untouched(self.texts)
        };
        failure
            .opening
            .as_ref()?
            .cause(first)
            .or_else(|| is_untouched().then_some(Cause::FrameBeforeGuess))
    }

    fn causes_in_source(&self, shows: impl Fn(Symptom) -> bool) -> Vec<Cause> {
        match self.program.and_then(Executable::sources) {
            Some(sources) => source_cause::find(shows, sources, self.texts.problem),
            None => Vec::new(),
        }
    }
}
