//! The mistakes in an output that fails: where each shows, and its causes.

mod ending;

use super::compare::LinePair;
use super::game::{self, Conclusion, Divergence, Reading, Texts};
use super::source_cause::{self, Symptom};
use super::{
    Cause, Comparison, Difference, Evaluation, Expectation, FailedRun, FrameDiff, GuessLocation,
    Mistake, OutputPart, ShownDifference, cause,
};
use crate::input::paged::PagedSlice;
use crate::program::{Executable, Run};
use ending::hint_on_signal;

pub struct Diagnosis<'d, 'a> {
    pub expectation: &'d Expectation<'a>,
    pub texts: Texts<'a>,
    pub run: &'a Run,
    pub difference: Option<Difference<LinePair<'a>>>,
    pub reading: &'d Reading<'a>,
    pub program: Option<&'d Executable>,
}

impl Diagnosis<'_, '_> {
    pub fn of_right_game(&self, failed_run: FailedRun) -> Evaluation {
        let (difference, _) = self.differences();
        let first = difference.as_ref().and_then(Difference::location);
        let causes = self.causes_in_reading(first);
        let mut form = self.mistake_of_form(difference, causes);
        if self.fails_at_end(&failed_run) {
            form.causes.push(Cause::FailsAtEnd);
        }
        form.hint = hint_on_signal(&failed_run);
        Evaluation::PlaysRight { failed_run, form }
    }

    pub fn of_wrong_game(&self, failed_run: FailedRun) -> Evaluation {
        let (in_form, in_game) = self.differences();
        let first = in_form
            .as_ref()
            .or(in_game.as_ref())
            .and_then(Difference::location);
        let (of_form, mut of_game): (Vec<_>, Vec<_>) = self
            .causes_in_reading(first)
            .into_iter()
            .partition(|cause| cause.is_of_form());
        of_game.extend(self.opening_cause(first, &failed_run));

        // The causes of form, and those that show later, go to whichever mistake comes first.
        let (form, game) = if self.expectation.comparison == Comparison::Play {
            // `play` forgives the form, but for what may keep the game from being read.
            let is_unreadable =
                |cause: &Cause| matches!(cause, Cause::NoLineBreak | Cause::ArrayPrinted);
            let of_form = of_form.into_iter().filter(is_unreadable).collect();
            (None, Mistake::new(in_game, of_form, Vec::new()))
        } else if in_form.is_some() {
            let form = self.mistake_of_form(in_form, of_form);
            (Some(form), Mistake::new(in_game, Vec::new(), Vec::new()))
        } else {
            (None, Mistake::new(in_game, of_form, self.later_causes()))
        };
        Evaluation::PlaysWrong {
            game: self.explained(game, of_game, &failed_run),
            form,
            failed_run,
        }
    }

    fn mistake_of_form(&self, difference: Option<ShownDifference>, causes: Vec<Cause>) -> Mistake {
        let mut form = Mistake::new(difference, causes, self.later_causes());
        self.find_line_continuation(&mut form);
        form
    }

    /// The mistake in the game, with the causes that the reader found and those that the run's end
    /// and the source show.
    fn explained(&self, mut game: Mistake, found: Vec<Cause>, failed_run: &FailedRun) -> Mistake {
        self.correct_early_end(&mut game, failed_run);
        if failed_run.is_silent && cause::is_own_exit(failed_run.termination) {
            game.causes.push(Cause::NoOutput);
        }
        for cause in [found, self.causes_of_end(&game, failed_run)].concat() {
            game.explain_by(cause);
        }
        self.find_line_continuation(&mut game);
        game.hint = hint_on_signal(failed_run).or_else(|| self.hint(&game, failed_run));
        game
    }

    /// The causes that show only after the first difference. They are kept off the screen, which
    /// shows that difference.
    fn later_causes(&self) -> Vec<Cause> {
        match self.difference {
            _ if self.expectation.comparison == Comparison::Play => Vec::new(),
            Some(Difference::At(lines)) => self.reading.causes_after(lines.expected),
            Some(Difference::Utf16(_)) => self.reading.causes_after(self.texts.answer),
            Some(Difference::Refused(_)) | None => Vec::new(),
        }
    }

    fn find_line_continuation(&self, mistake: &mut Mistake) {
        if mistake.rows().is_some_and(FrameDiff::has_continued_row) {
            for cause in self.causes_in_source(|symptom| symptom == Symptom::ContinuedRow) {
                mistake.explain_by(cause);
            }
        }
    }

    /// The difference in the form, and the one in the game. The first difference in the text is one
    /// of form if the game goes wrong later, or never.
    fn differences(&self) -> (Option<ShownDifference>, Option<ShownDifference>) {
        let Self {
            expectation,
            reading,
            ..
        } = *self;
        let rows = |diff| Difference::At(Box::new(diff));
        let form = match self.difference {
            None => return (None, None),
            Some(Difference::Refused(reason)) => Difference::Refused(reason),
            Some(Difference::Utf16(side)) => Difference::Utf16(side),
            Some(Difference::At(lines)) => {
                let is_of_game = match &reading.conclusion {
                    Conclusion::Right => false,
                    Conclusion::Wrong(divergence) => {
                        self.is_the_divergence(lines, divergence) || self.is_cut_by_kill()
                    }
                    Conclusion::Unknown => true,
                };
                if is_of_game {
                    let diff = FrameDiff::of_game(expectation, lines, reading.divergence());
                    return (None, Some(rows(diff)));
                }
                let has_prompt = reading.causes.first() == Some(&Cause::Prompt);
                rows(FrameDiff::of_form(expectation, lines, has_prompt))
            }
        };
        let later = reading
            .divergence()
            .map(|divergence| FrameDiff::of_later_divergence(expectation, divergence));
        (Some(form), later.map(rows))
    }

    /// Whether the first difference in the text is the divergence in the game, with no mistake of form
    /// before it.
    fn is_the_divergence(&self, difference: LinePair, divergence: &Divergence) -> bool {
        // Places are compared by their lines, since they may lie in differently decoded copies.
        let lines_above = |line: PagedSlice| line.preceding().lines().count();
        let LinePair { expected, actual } = divergence.lines;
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

    fn opening_cause(
        &self,
        first: Option<&GuessLocation>,
        failed_run: &FailedRun,
    ) -> Option<Cause> {
        let first = first.filter(|first| {
            first.is_first && first.part != OutputPart::Closing && !first.is_disputed
        })?;
        // A frame that is printed for an ignored guess is untouched too, and is another mistake.
        let is_untouched = || {
            first.ignored.is_empty()
                && !self.reading.causes.contains(&Cause::FrameBeforeGuess)
                && game::starts_untouched(self.texts)
        };
        failed_run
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
