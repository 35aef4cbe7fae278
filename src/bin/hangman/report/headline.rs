//! The first words of a pupil's feedback: the result, and what to mend first. Moodle shows only 140
//! characters until a comment is opened.

use super::advice::Advice;
use super::{Audience, wording};
use crate::grade::Hint;
use crate::language::t;
use crate::program::{BuildError, Obstacle, Termination};
use crate::run::blame::{Blame, Lead};
use crate::run::marking::Marking;
use crate::run::selection::Untested;
use crate::run::{Results, TestResult};

pub fn of(marking: &Marking) -> String {
    let results = match &marking.run {
        Ok(_) => marking.results(),
        Err(Untested::Build(BuildError::Source { .. })) => return t!("feedback-not-built"),
        // The fault comes with advice for the teacher, and with the teacher's paths.
        Err(Untested::Build(BuildError::Machine(_))) => return t!("feedback-machine"),
        Err(reason) => return t!("feedback-not-tested", reason = reason.to_string()),
    };
    let tests = results.results.len();
    if results.failed() == 0 {
        return t!("feedback-all-pass", tests = tests);
    }
    let playing = results.iter().filter(|(_, result)| result.plays()).count();
    let totals = t!("feedback-totals", playing = playing, tests = tests);
    let first = match obstacle(results) {
        Some(obstacle) if obstacle.is_temporary() => Some(t!("feedback-shortage")),
        Some(_) => Some(t!("feedback-sandbox")),
        None if results.are_of_rules() => first_mistake(results),
        None => first_test(results),
    };
    match first {
        Some(advice) => format!("{totals} {advice}"),
        None => totals,
    }
}

/// The cause or the hint that the explanation of the built-in rules opens with, if it has one.
pub fn opening_cause(results: Results) -> Option<String> {
    if !results.are_of_rules() || obstacle(results).is_some() {
        return None;
    }
    let blame = Blame::of(results);
    let shown = blame.shown.first()?;
    let (test, failed_run, mistake) = (shown.test, shown.result.failed_run()?, shown.mistake);
    let advice = Advice::new(test, failed_run, mistake, &shown.causes, results.pattern);
    match (advice.causes.first(), advice.hint) {
        (Some(cause), _) => Some(wording::cause(*cause, mistake, failed_run, test)),
        (None, Some(hint @ (Hint::EndlessLoop | Hint::CaseIsSkipped))) => Some(wording::hint(hint)),
        _ => None,
    }
}

/// The surest that any run showed.
fn obstacle(results: Results<'_>) -> Option<&Obstacle> {
    results
        .results
        .iter()
        .filter_map(TestResult::obstacle)
        .min()
}

/// What to do about the mistake that the explanation opens with, in one sentence.
fn first_mistake(results: Results) -> Option<String> {
    let blame = Blame::of(results);
    let shown = blame.shown.first()?;
    let (test, failed_run) = (shown.test, shown.result.failed_run()?);
    let sentence = match opening_cause(results) {
        Some(cause) => cause,
        _ if matches!(failed_run.termination, Termination::Exceeded(_)) => {
            wording::headline(shown.result, Audience::Pupil)
        }
        // A rule states what is right, so it must not read as the mistake.
        _ if shown.breaks_rule => return Some(t!("feedback-rule", rule = wording::rule(test))),
        _ if blame.lead == Some(Lead::OwnClosings) => {
            return Some(t!("feedback-mend", mistake = wording::own_closings(test)));
        }
        _ => t!("feedback-mend-text"),
    };
    Some(t!("feedback-mend", mistake = sentence + "."))
}

/// The first of the teacher's own tests that fails, and is not itself in doubt.
fn first_test(results: Results) -> Option<String> {
    let (test, _) = results
        .iter()
        .find(|(_, result)| !result.is_pass() && !result.fails_disputed_answer)?;
    let mistake = t!("feedback-mend-test", test = &test.name);
    Some(t!("feedback-mend", mistake = mistake))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::run::tests::{Checked, unchanged};

    #[test]
    fn the_first_mistake_is_the_one_that_the_screen_opens_with() {
        for (mistakes, start) in [
            (
                "counts-repeated-miss",
                "Rule not yet met: A wrong letter that was tried before",
            ),
            (
                "prompts counts-repeated-miss",
                "Mend first: the output holds words of your own",
            ),
            (
                "has-own-verdicts",
                "Mend first: The program ends a game in its own words",
            ),
            ("draws-above-mask", "Mend first: the text is not exactly"),
        ] {
            let sentence = first_mistake(Checked::of(mistakes, unchanged).results()).unwrap();
            assert!(sentence.starts_with(start), "{mistakes}: {sentence}");
        }
    }
}
