//! What is said under a program's mistake: one sentence about what is seen, and then its causes.
//! All of them hold for the guess that the heading names.

use super::{Audience, wording};
use crate::grade::{Cause, Failure, GuessLocation, Hint, Mistake, Note};
use crate::suite::{IgnoredRole, Test};

pub struct Advice {
    /// Whether the heading and the columns are worth showing.
    pub shows_difference: bool,
    pub sentences: Vec<String>,
}

/// The place of the difference, if the ignored guesses before it take the blame.
pub fn blamed_ignored<'m>(mistake: &'m Mistake, test: &Test) -> Option<&'m GuessLocation> {
    let diff = mistake
        .rows()
        .filter(|diff| diff.suspects_ignored && !diff.is_disputed())?;
    let is_blamed = match test.ignored_role() {
        IgnoredRole::Tested => true,
        IgnoredRole::Prelude => false,
        IgnoredRole::Chance => mistake.causes.iter().all(fits_ignored_guess),
    };
    diff.place.location().filter(|_| is_blamed)
}

/// Any other cause is about a guess that is played.
fn fits_ignored_guess(cause: &Cause) -> bool {
    cause.is_of_form() || matches!(cause, Cause::NoOutput | Cause::Sleep)
}

impl Advice {
    /// `causes` are those of the mistake that are still to be told.
    pub fn new(test: &Test, failure: &Failure, mistake: &Mistake, causes: &[Cause]) -> Self {
        let ignored = blamed_ignored(mistake, test);
        let note = mistake.rows().and_then(|diff| diff.note.as_ref());
        let may_be_lost = matches!(note, Some(Note::MayBeLost(_)));
        // Such an output does not show how far the program got.
        let is_unplaced = failure.is_silent
            && (may_be_lost || (mistake.causes.contains(&Cause::NoOutput) && !failure.hides_trace));
        let shows_difference =
            !is_unplaced || (ignored.is_some() && test.ignored_role() == IgnoredRole::Tested);
        let ignored = ignored.filter(|_| shows_difference);

        let mut causes = causes.to_vec();
        if ignored.is_some() {
            causes.retain(fits_ignored_guess);
        }
        // That cause only points at the trace, and any other says more.
        if failure.hides_trace || causes.len() > 1 {
            causes.retain(|cause| *cause != Cause::NoOutput);
        }
        let seen = match (ignored, note, mistake.rows()) {
            (Some(location), ..) => Some(wording::ignored_guesses(location, test)),
            (_, Some(note), Some(diff)) if shows_difference || may_be_lost => {
                Some(wording::note(note, diff, test, Audience::Tester))
            }
            (_, None, Some(diff)) if causes.is_empty() => Some(wording::marked_row(diff)),
            _ => None,
        };
        let hint = mistake
            .hint
            .filter(|hint| shows_difference || *hint == Hint::EndlessLoop);

        let mut sentences = Vec::from_iter(seen);
        sentences.extend(
            causes
                .iter()
                .map(|cause| wording::cause(*cause, mistake, failure, test)),
        );
        sentences.extend(hint.map(wording::hint));
        Self {
            shows_difference: shows_difference && note != Some(&Note::MisledByForm),
            sentences,
        }
    }
}
