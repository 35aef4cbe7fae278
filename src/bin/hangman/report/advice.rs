//! What is said under a program's mistake: one sentence about what is seen, and then its causes.
//! All of them hold for the guess that the heading names.

use super::{Audience, wording};
use crate::grade::{Cause, FailedRun, FrameDiff, GuessLocation, Hint, Mistake, Note};
use crate::run::Pattern;
use crate::suite::{IgnoredRole, Test};

pub struct Advice<'a> {
    /// Whether the heading and the columns are worth showing.
    pub shows_difference: bool,
    pub seen: Option<Seen<'a>>,
    pub causes: Vec<Cause>,
    pub hint: Option<Hint>,
}

/// What the first sentence is about.
pub enum Seen<'a> {
    IgnoredGuesses(&'a GuessLocation),
    Note(&'a Note, &'a FrameDiff),
    /// We know only that the marked row differs.
    MarkedRow(&'a FrameDiff),
}

/// The place of the difference, if the ignored guesses before it take the blame.
pub fn blamed_ignored<'m>(mistake: &'m Mistake, test: &Test) -> Option<&'m GuessLocation> {
    let diff = mistake
        .rows()
        .filter(|diff| diff.suspects_ignored && !diff.is_disputed())?;
    let is_blamed = match test.ignored_role() {
        IgnoredRole::Tested => true,
        IgnoredRole::Prelude => false,
        IgnoredRole::Chance => {
            !mistake.may_be_lost() && mistake.causes.iter().all(fits_ignored_guess)
        }
    };
    diff.place.location().filter(|_| is_blamed)
}

/// Any other cause is about a guess that is played.
fn fits_ignored_guess(cause: &Cause) -> bool {
    cause.is_of_form() || matches!(cause, Cause::NoOutput | Cause::Sleep)
}

/// Whether nothing was printed, in a way that does not show how far the program got.
fn is_unplaced(failed_run: &FailedRun, mistake: &Mistake) -> bool {
    let has_only_trace = mistake.causes.contains(&Cause::NoOutput) && !failed_run.hides_trace;
    failed_run.is_silent && (mistake.may_be_lost() || has_only_trace)
}

/// Where in the input the program goes wrong. If its output is lost, we do not know.
pub fn known_location<'m>(
    failed_run: &FailedRun,
    mistake: &'m Mistake,
) -> Option<&'m GuessLocation> {
    let is_lost = mistake.may_be_lost() || is_unplaced(failed_run, mistake);
    mistake.location().filter(|_| !is_lost)
}

impl<'a> Advice<'a> {
    /// `causes` are those of the mistake that are still to be told.
    pub fn new(
        test: &Test,
        failed_run: &FailedRun,
        mistake: &'a Mistake,
        causes: &[Cause],
        pattern: Option<Pattern>,
    ) -> Self {
        let ignored = blamed_ignored(mistake, test);
        // Beside a word of the program's own, a wrong mask would read as a second mistake.
        let note = mistake.note().filter(|_| !causes.contains(&Cause::OwnWord));
        let shows_difference = !is_unplaced(failed_run, mistake)
            || (ignored.is_some() && test.ignored_role() == IgnoredRole::Tested);
        let ignored = ignored.filter(|_| shows_difference);

        let mut causes = causes.to_vec();
        if let Some(pattern) = pattern {
            causes.retain(|cause| !pattern.doubts(*cause));
        }
        if ignored.is_some() {
            causes.retain(fits_ignored_guess);
        }
        // `NoOutput` only sends the pupil to the stack trace, so show any other cause in its place.
        if failed_run.hides_trace || causes.len() > 1 {
            causes.retain(|cause| *cause != Cause::NoOutput);
        }
        let seen = match (ignored, note, mistake.rows()) {
            (Some(location), ..) => Some(Seen::IgnoredGuesses(location)),
            (_, Some(note), Some(diff)) if shows_difference || mistake.may_be_lost() => {
                Some(Seen::Note(note, diff))
            }
            (_, None, Some(diff)) if causes.is_empty() => Some(Seen::MarkedRow(diff)),
            _ => None,
        };
        let is_skipped = pattern == Some(Pattern::SkipsCase) && failed_run.is_silent;
        let hint = is_skipped
            .then_some(Hint::CaseIsSkipped)
            .or(mistake.hint)
            .filter(|hint| {
                shows_difference || matches!(hint, Hint::EndlessLoop | Hint::SignalInCpp)
            });

        Self {
            shows_difference: shows_difference && note != Some(&Note::MisledByForm),
            seen,
            causes,
            hint,
        }
    }

    pub fn sentences(&self, test: &Test, failed_run: &FailedRun, mistake: &Mistake) -> Vec<String> {
        let worded = |note, diff| wording::note(note, diff, test, Audience::Tester);
        let mut sentences = match self.seen {
            Some(Seen::IgnoredGuesses(location)) => vec![wording::ignored_guesses(location, test)],
            // That note does not say what is wrong with the marked row, which may be hard to see.
            Some(Seen::Note(note @ Note::WrongFigure, diff)) => {
                let notes = [note].into_iter().chain(diff.unseen.first());
                notes.map(|note| worded(note, diff)).collect()
            }
            Some(Seen::Note(note, diff)) => vec![worded(note, diff)],
            Some(Seen::MarkedRow(diff)) => vec![wording::marked_row(diff)],
            None => Vec::new(),
        };
        for cause in &self.causes {
            sentences.push(wording::cause(*cause, mistake, failed_run, test));
        }
        sentences.extend(self.hint.map(wording::hint));
        sentences
    }
}
