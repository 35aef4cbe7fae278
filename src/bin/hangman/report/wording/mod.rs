//! A phrase or a sentence for each thing that a result can hold.

pub mod cause;
mod heading;
mod seen;

use fluent_bundle::FluentValue;
use hangman_core::{Problem, escape};

use super::Audience;
use crate::language::{Locale, t};
use crate::paths::file_list;
use crate::program::Termination;
use crate::run::marking::SubmissionVerdict;
use crate::run::score::Grade;
use crate::run::{Outcome, TestResult, Verdict};
use crate::suite::Test;
pub use cause::{cause, cause_name, hint};
pub use heading::{difference, heading};
pub use seen::{ignored_guesses, marked_row, note};

type Variables = Vec<(&'static str, FluentValue<'static>)>;

pub fn code(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::BadTest => "BAD",
        Verdict::OutputLimit => "OLE",
        Verdict::TimeLimit => "TLE",
        Verdict::RuntimeError => "RE",
        Verdict::WrongAnswer => "WA",
        Verdict::Accepted => "AC",
    }
}

pub fn submission_code(verdict: SubmissionVerdict) -> &'static str {
    match verdict {
        SubmissionVerdict::Tested(verdict) => code(verdict),
        SubmissionVerdict::CompileError => "CE",
        SubmissionVerdict::Unmarked => "NONE",
    }
}

pub fn grade(Grade(tenths): Grade) -> String {
    t!("decimal", whole = tenths / 10, tenths = tenths % 10)
}

/// The sentence of a built-in test.
pub fn rule(test: &Test) -> String {
    Locale::current().translate(
        &format!("rule-{}", test.name),
        rule_variables(&test.problem),
    )
}

/// What the message of any rule may use.
pub fn rule_variables(problem: &Problem) -> Variables {
    vec![
        ("token", escape(problem.surrender()).into()),
        ("misses", problem.misses().into()),
        ("won", escape(problem.won()).into()),
        ("lost", escape(problem.lost()).into()),
    ]
}

/// What follows a test's code and name.
pub fn headline(result: &TestResult, audience: Audience) -> String {
    match &result.outcome {
        Outcome::NotRun => t!("not-run"),
        Outcome::Bad(bad_test) => bad_test.reason(),
        Outcome::Blessed {
            paths,
            was_missing: true,
        } => t!("blessed-new", path = file_list(paths)),
        Outcome::Blessed { paths, .. } => t!("blessed-again", path = file_list(paths)),
        Outcome::Graded(evaluation) => match (evaluation.failed_run(), audience) {
            (None, _) => String::new(),
            (Some(_), Audience::Golden) => t!("answer-differs"),
            (Some(failed_run), _) => termination(failed_run.termination),
        },
    }
}

pub fn termination(termination: Termination) -> String {
    match termination {
        Termination::Success => t!("wrong-answer"),
        Termination::Failure(status) => match status.code() {
            Some(code) => t!("runtime-error-status", status = code),
            None => t!(
                "runtime-error-signal",
                signal = status.to_string().replace("signal: ", "")
            ),
        },
        Termination::TimedOut(limit) => t!("time-limit", seconds = limit.as_secs_f64()),
        Termination::Exceeded(resource) => t!("runtime-error-limit", limit = resource.limit()),
        Termination::WriteLimit { mib, depth } => t!("write-limit", size = mib, depth = depth),
        Termination::OutputLimit(limit) => t!("output-limit", bytes = limit),
    }
}

pub fn own_closings(test: &Test) -> String {
    t!(
        "own-closings",
        won = escape(test.problem.won()),
        lost = escape(test.problem.lost())
    )
}
