//! One output graded: the comparison, the reading of the game and the causes put together.

use hangman_core::Problem;

use super::compare::{Disagreement, Mismatch, has_content};
use super::game::{self, Fault, Reading};
use super::source_cause::{self, Symptom};
use super::{
    Cause, Comparison, Difference, Evaluation, Event, FrameDiff, JOEL_SIZE_LIMIT, JoelRefusal,
    Note, OutputPart, Side, cause,
};
use crate::input::encoding::SavedAs;
use crate::input::lines::LineError;
use crate::input::paged::{PagedBytes, PagedSlice};
use crate::program::{Executable, Run, Termination};

/// An input, and what a right program prints for it.
pub struct Expectation<'a> {
    pub(super) problem: &'a Problem,
    pub(super) input: PagedSlice<'a>,
    pub(super) comparison: Comparison,
    answer: &'a PagedBytes,
    decoded: PagedSlice<'a>,
}

impl<'a> Expectation<'a> {
    pub fn new(
        problem: &'a Problem,
        input: PagedSlice<'a>,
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
        self.answer
            .raw()
            .length()
            .saturating_mul(2)
            .saturating_add(1 << 20)
    }

    /// The built-in judge is under no limit.
    pub fn grade_transcript(&self, transcript: &PagedBytes) -> Evaluation {
        self.grade(
            transcript,
            self.disagreement(transcript),
            Termination::Success,
            &[],
        )
        .0
    }

    pub fn grade_run(&self, run: &Run, program: &Executable) -> Evaluation {
        let output = &run.stdout;
        let is_too_large = output.raw().length() > JOEL_SIZE_LIMIT;
        let disagreement = if is_too_large && self.comparison == Comparison::Joel {
            Some(Disagreement::Refused(JoelRefusal::TooLarge))
        } else {
            self.disagreement(output)
        };
        let (mut evaluation, symptoms) =
            self.grade(output, disagreement, run.termination, &run.stderr);
        if evaluation.is_pass {
            return evaluation;
        }
        if let Some(sources) = program.sources() {
            evaluation
                .causes
                .extend(source_cause::find(&symptoms, sources, self.problem));
        }
        let was_killed = match run.termination {
            Termination::Success => {
                let agrees = |answer| {
                    Comparison::Joel
                        .disagreement(answer, output.raw())
                        .is_none()
                };
                evaluation.joel_forgives = !is_too_large && self.answer.plain().is_ok_and(agrees);
                false
            }
            Termination::Failure(status) => {
                evaluation.stderr.clone_from(&run.stderr);
                !cause::is_own_exit(status)
            }
            Termination::TimedOut(_) => true,
            Termination::OutputLimit(_) | Termination::WriteLimit => false,
        };
        if was_killed
            && program.can_hold_output_back()
            && let Some(Difference::Rows(diff)) = &mut evaluation.game_difference
            && diff.notes.contains(&Note::EndsEarly)
        {
            // Where it stopped is then no guide, and nor is the guess before that.
            diff.notes = vec![Note::EndsEarly, Note::MayBeBuffered];
        }
        evaluation
    }

    fn disagreement<'o>(&self, output: &'o PagedBytes) -> Option<Disagreement<'o>>
    where
        'a: 'o,
    {
        if output.raw() == self.answer.raw() && self.comparison != Comparison::Joel {
            return None;
        }
        self.comparison
            .disagreement(self.decoded, self.comparison.decode_output(output))
    }

    fn grade(
        &self,
        output: &PagedBytes,
        disagreement: Option<Disagreement>,
        termination: Termination,
        stderr: &[u8],
    ) -> (Evaluation, Vec<Symptom>) {
        let is_pass = disagreement.is_none() && termination == Termination::Success;
        let mut evaluation = Evaluation {
            termination,
            is_pass,
            plays: is_pass,
            form_difference: None,
            game_difference: None,
            causes: Vec::new(),
            prompt: None,
            has_own_verdict: false,
            first_masks: None,
            joel_forgives: false,
            is_silent: !has_content(output.raw()),
            is_exact: disagreement.is_none() && output.raw() == self.answer.raw(),
            stderr: Vec::new(),
        };
        if is_pass {
            return (evaluation, Vec::new());
        }
        // Broken UTF-16 stays as it is, and holds no game.
        let answer = self.answer.plain().unwrap_or(self.answer.raw());
        let plain = output.plain().unwrap_or(output.raw());
        let mut reading = match disagreement {
            Some(_) => game::read(answer, plain, self.problem),
            None => game::read(answer, answer, self.problem),
        };
        if termination != Termination::Success && reading.fault.is_none() {
            reading.fault = reading.own_verdict.clone();
        }
        let is_whole_game = reading.is_transcript && reading.fault.is_none();
        evaluation.plays = match termination {
            Termination::Success => is_whole_game,
            Termination::Failure(_) => is_whole_game && has_content(answer),
            Termination::TimedOut(_) | Termination::OutputLimit(_) | Termination::WriteLimit => {
                false
            }
        };
        evaluation.has_own_verdict = evaluation.plays && reading.own_verdict.is_some();
        if evaluation.plays && self.comparison == Comparison::Play {
            evaluation.is_pass = true;
            return (evaluation, Vec::new());
        }
        let is_text_right = disagreement.is_none();
        if let Some(disagreement) = disagreement {
            self.place_differences(&mut evaluation, disagreement, output, &reading);
        }
        evaluation.first_masks = game::first_masks(answer, plain, self.problem);
        evaluation.prompt = reading.prompt.take();
        let symptoms = self.name_causes(
            &mut evaluation,
            &reading,
            plain,
            stderr,
            is_whole_game || is_text_right,
        );
        if self.comparison == Comparison::Play {
            // The form is forgiven, so only what may hide the game is told.
            evaluation.form_difference = None;
            evaluation.causes.retain(|cause| {
                !matches!(
                    cause,
                    Cause::Prompt | Cause::SpacedWord | Cause::EscapeCodes
                )
            });
        }
        (evaluation, symptoms)
    }

    /// The first difference in the text is one of form if the game goes wrong later, or never.
    fn place_differences(
        &self,
        evaluation: &mut Evaluation,
        disagreement: Disagreement,
        output: &PagedBytes,
        reading: &Reading,
    ) {
        let rows = |diff| Some(Difference::Rows(Box::new(diff)));
        let fault = reading.fault.as_ref().filter(|_| reading.is_transcript);
        let is_utf16 = |text: PagedSlice| text.marked_encoding() == Some(SavedAs::Utf16);
        evaluation.form_difference = match disagreement {
            Disagreement::Refused(reason) => Some(Difference::Refused(reason)),
            Disagreement::At(_) if is_utf16(self.decoded) => {
                Some(Difference::Utf16(Side::Expected))
            }
            Disagreement::At(_) if is_utf16(self.comparison.decode_output(output)) => {
                Some(Difference::Utf16(Side::Actual))
            }
            Disagreement::At(mismatch) => {
                if !reading.is_transcript
                    || fault.is_some_and(|fault| is_the_fault(mismatch, fault, reading))
                {
                    // That the output ends early is told only where it does end.
                    let finding = fault.and_then(|fault| fault.finding.clone());
                    let finding = finding.filter(|finding| *finding != Note::EndsEarly);
                    evaluation.game_difference = rows(FrameDiff::of_game(self, mismatch, finding));
                    return;
                }
                let has_prompt = reading.causes.first() == Some(&Cause::Prompt);
                rows(FrameDiff::of_form(self, mismatch, has_prompt))
            }
        };
        if let Some(Fault { mismatch, finding }) = fault {
            let mut diff = FrameDiff::of_game(self, *mismatch, finding.clone());
            if matches!(finding, Some(Note::WrongParts { .. })) {
                diff.mark_figure();
            }
            // What else differs in these lines is form, and was told before.
            diff.notes.retain(|note| !note.is_on_spelling());
            evaluation.game_difference = rows(diff);
        }
    }

    /// Returns the symptoms for which the source may hold a reason.
    fn name_causes(
        &self,
        evaluation: &mut Evaluation,
        reading: &Reading,
        output: PagedSlice,
        stderr: &[u8],
        is_complete: bool,
    ) -> Vec<Symptom> {
        let is_silent = evaluation.is_silent;
        let termination = evaluation.termination;
        let has_crashed =
            matches!(termination, Termination::Failure(status) if cause::is_own_exit(status));
        let location = evaluation
            .game_difference
            .as_ref()
            .and_then(Difference::location);
        let first = evaluation.first_difference().and_then(Difference::location);
        // An answer that is not the judge's may well ask for a prompt.
        let is_disputed = first.is_some_and(|first| first.is_disputed);

        let mut causes = Vec::new();
        if has_crashed && is_silent {
            causes.push(Cause::NoOutput);
        }
        let opening = first
            .filter(|first| {
                first.is_first
                    && first.part != OutputPart::Verdict
                    && !is_disputed
                    && !evaluation.plays
            })
            .and_then(|first| cause::of_opening(self.decoded, output, first));
        if !is_disputed {
            causes.extend(&reading.causes);
        }
        causes.extend(opening);
        if is_complete
            && !is_silent
            && matches!(
                termination,
                Termination::Failure(_) | Termination::TimedOut(_)
            )
        {
            causes.push(Cause::FailsAtEnd);
        }
        let is_last_verdict = reading.fault.as_ref().is_some_and(|fault| {
            let verdict = fault.mismatch.expected;
            !has_content(verdict.onward().after(verdict.length()))
        });
        let ran_out = has_crashed
            && cause::input_ran_out(stderr, reading.stops_at_verdict && is_last_verdict);
        if ran_out && reading.stops_at_verdict {
            causes.push(Cause::ReadsOn);
        }

        let is_at_surrender = location.is_some_and(|location| location.event == Event::Surrender);
        let shows_nothing = reading.right_frames == 0 && evaluation.first_masks.is_none();
        let symptoms = [
            (is_at_surrender, Symptom::SurrenderIsWrong),
            (
                ran_out && shows_nothing && !is_complete,
                Symptom::InputRunsOutAtOnce,
            ),
            (
                matches!(termination, Termination::TimedOut(_)),
                Symptom::TimeOut,
            ),
            (is_silent, Symptom::NothingPrinted),
        ];

        evaluation.causes = causes;
        symptoms
            .into_iter()
            .filter_map(|(shows, symptom)| shows.then_some(symptom))
            .collect()
    }
}

/// Places are compared by their lines, since they may lie in differently decoded copies of a text.
fn lines_above(line: PagedSlice) -> usize {
    line.preceding().lines().count()
}

/// Whether the first difference in the text is the fault in the game, and no form before it.
fn is_the_fault(difference: Mismatch, fault: &Fault, reading: &Reading) -> bool {
    if difference.actual.is_empty() {
        return true;
    }
    let Mismatch { expected, actual } = fault.mismatch;
    let follows_a_prompt = !actual.is_empty()
        && lines_above(difference.actual) < lines_above(actual)
        && reading.causes.iter().any(|cause| cause.is_of_form());
    lines_above(difference.expected) >= lines_above(expected) && !follows_a_prompt
}
