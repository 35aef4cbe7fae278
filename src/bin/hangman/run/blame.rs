//! Which mistakes to show after the built-in rules, so that each is explained once.

use super::{Outcome, Results, TestResult};
use crate::grade::{Cause, Mistake, Note};
use crate::suite::Test;

const RULES_EXPLAINED: usize = 3;

pub struct Blame<'a> {
    pub lead: Option<Lead>,
    pub shown: Vec<Shown<'a>>,
    /// Broken rules for which there is no room.
    pub more_rules: usize,
    /// Failures that probably follow from those that are shown.
    pub following: usize,
    pub not_run: usize,
}

/// What is true of the whole run, and said first.
#[derive(Clone, Copy, PartialEq)]
pub enum Lead {
    OwnClosings,
    OnlyTextIsWrong,
    OnlyEndIsWrong,
}

pub struct Shown<'a> {
    pub test: &'a Test,
    pub result: &'a TestResult,
    pub mistake: &'a Mistake,
    /// Those of its causes that are still to be told.
    pub causes: Vec<Cause>,
    pub breaks_rule: bool,
}

impl<'a> Blame<'a> {
    /// The first mistake of form, and then the broken rules.
    pub fn of(results: Results<'a>) -> Self {
        let (shown, more_rules) = match own_word(results) {
            // If a program does not read its words, its other mistakes cannot be told apart.
            Some(shown) => (vec![shown], 0),
            None => form_and_rules(results),
        };
        let is_shown = |test: &Test| shown.iter().any(|shown| shown.test.name == test.name);
        let explained = results.tests.iter().filter(|test| is_shown(test)).count();
        let not_run = results
            .results
            .iter()
            .filter(|result| matches!(result.outcome, Outcome::NotRun))
            .count();
        Self {
            lead: lead(results),
            following: results
                .failed()
                .saturating_sub(explained + more_rules + not_run),
            shown,
            more_rules,
            not_run,
        }
    }
}

fn lead(results: Results) -> Option<Lead> {
    let all = results.results;
    let has_wrong_text =
        |result: &TestResult| form(result).is_some_and(|form| form.difference.is_some());
    if results.first_test_plays()
        && all
            .iter()
            .any(|result| result.has_own_closing() && !result.is_pass())
    {
        Some(Lead::OwnClosings)
    } else if !all.iter().all(TestResult::plays) {
        None
    } else if all.iter().any(has_wrong_text) {
        Some(Lead::OnlyTextIsWrong)
    } else {
        Some(Lead::OnlyEndIsWrong)
    }
}

fn form(result: &TestResult) -> Option<&Mistake> {
    result.evaluation()?.form()
}

fn own_word(results: Results<'_>) -> Option<Shown<'_>> {
    let (test, result) = results
        .iter()
        .find(|(_, result)| results.causes_of(result).contains(&Cause::OwnWord))?;
    let mistake = result.mistake_in_game()?;
    Some(Shown {
        test,
        result,
        mistake,
        causes: vec![Cause::OwnWord],
        breaks_rule: false,
    })
}

/// The mistakes to show, and how many more rules are broken.
fn form_and_rules(results: Results<'_>) -> (Vec<Shown<'_>>, usize) {
    let broken = results.basic_failures();
    let mut form = first_of_form(results, &broken);
    let mut rules = Vec::new();
    for index in broken {
        let (test, result) = (&results.tests[index], &results.results[index]);
        let Some(mistake) = result.mistake_in_game() else {
            continue;
        };
        let mut causes = mistake.causes_here();
        if let Some(form) = &mut form {
            if mistake.note() == Some(&Note::MisledByForm) {
                // The other causes may have been read out of the line that misled the reader.
                if form.causes.contains(&Cause::Prompt) {
                    form.causes = vec![Cause::Prompt];
                }
                continue;
            }
            // The joined rows fail the game too, and its rule is not to blame.
            if [&causes, &form.causes]
                .iter()
                .all(|causes| causes.contains(&Cause::LineContinuation))
            {
                continue;
            }
            causes.retain(|cause| !form.causes.contains(cause));
        }
        rules.push(Shown {
            test,
            result,
            mistake,
            causes,
            breaks_rule: result.may_break_rule(),
        });
    }
    let more_rules = rules.len().saturating_sub(RULES_EXPLAINED);
    rules.truncate(RULES_EXPLAINED);
    (form.into_iter().chain(rules).collect(), more_rules)
}

/// Several tests may show this mistake of form. Prefer one whose game is right, so that the pupil
/// sees only that mistake.
fn first_of_form<'a>(results: Results<'a>, broken: &[usize]) -> Option<Shown<'a>> {
    // Skip a test that fails only because an earlier rule is broken: its difference may be mistaken
    // for one of form.
    let is_reliable = |index: &usize| results.results[*index].plays() || broken.contains(index);
    let shown_by = |index: usize| {
        let result = &results.results[index];
        Some((&results.tests[index], result, form(result)?))
    };
    let all = || {
        (0..results.results.len())
            .filter(is_reliable)
            .filter_map(shown_by)
    };
    let first = all().next()?;
    let clean = all().find(|(_, result, form)| result.plays() && form.causes == first.2.causes);
    let (mut test, mut result, mut mistake) = clean.unwrap_or(first);
    if let Some(earliest) = first_with_same_drawing(results, mistake) {
        // If the drawing breaks that test's rule, it is shown with the rules.
        (test, result, mistake) = shown_by(earliest)?;
    }
    Some(Shown {
        test,
        result,
        mistake,
        causes: mistake.causes_here(),
        breaks_rule: false,
    })
}

/// The first test whose first mistake is the same wrong row of a gallows. A later test may play
/// right by chance, and its rule has nothing to do with the drawing.
fn first_with_same_drawing(results: Results, mistake: &Mistake) -> Option<usize> {
    let drawing = mistake.rows()?.wrong_drawing()?;
    let has_it = |result: &TestResult| {
        result
            .first_mistake()
            .and_then(|first| first.rows()?.wrong_drawing())
            == Some(drawing)
    };
    let is_unexplained = mistake.causes_here().is_empty();
    results
        .results
        .iter()
        .position(has_it)
        .filter(|_| is_unexplained)
}
