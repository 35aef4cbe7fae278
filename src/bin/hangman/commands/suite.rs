//! The tests that `export` and `mark` work with.

use std::path::PathBuf;
use std::slice;
use std::time::Duration;

use anyhow::Result;

use super::options::{PedanticFlag, ProblemFlag};
use crate::grade::Comparison;
use crate::program::Program;
use crate::report::text;
use crate::run::{Defect, Outcome, Remark, Runner, TestData, Verdict};
use crate::suite::{Test, discover, rules};
use crate::terminal;

#[derive(clap::Args)]
pub struct SuiteFlags {
    /// Your own tests, in place of the built-in rules
    #[arg(long, value_name = "PATH")]
    tests: Option<PathBuf>,
    /// Chooses the games of the built-in mixed tests
    #[arg(long, value_name = "S", default_value_t = rules::DEFAULT_SEED)]
    seed: u64,
    #[command(flatten)]
    pedantry: PedanticFlag,
    #[command(flatten)]
    problem: ProblemFlag,
}

/// What an input that the judge refuses means. It may have an answer of its own.
#[derive(Clone, Copy, PartialEq)]
pub enum RefusedInput {
    Stops,
    Warns,
}

impl SuiteFlags {
    /// None of them is `BAD`.
    pub fn tests(&self, refused_input: RefusedInput) -> Result<Vec<Test>> {
        let Some(path) = &self.tests else {
            return rules::tests(
                &self.problem.for_the_rules()?,
                self.pedantry.pedantic,
                Some(self.seed),
            );
        };
        let tests = discover::tests(
            slice::from_ref(path),
            self.problem.given()?,
            &crate::report::notices::print,
        )?;
        tests.iter().try_for_each(|test| vet(test, refused_input))?;
        Ok(tests)
    }
}

/// A whole class pays for a teacher's wrong answer, so each is held to the built-in judge first.
fn vet(test: &Test, refused_input: RefusedInput) -> Result<()> {
    let test_data = TestData::of(test, false, &mut Vec::new());
    test_data
        .and_then(|test_data| test_data.plain().map(drop))
        .map_err(|defect| text::bad_test(test, &defect))?;
    let runner = Runner {
        program: &Program::Judge,
        comparison: Comparison::Lines,
        timeout: Duration::MAX,
        strict: false,
        blesser: None,
    };
    let result = runner.run(test)?;
    let warning = match &result.outcome {
        Outcome::Bad(defect @ Defect::InputRefused(_)) if refused_input == RefusedInput::Stops => {
            return Err(text::bad_test(test, defect));
        }
        Outcome::Bad(Defect::InputRefused(reason)) => {
            Some(format!("the built-in judge refuses its input: {reason}"))
        }
        Outcome::Bad(Defect::NoAnswer) => {
            Some("no answer file, so the built-in judge supplies the answer".into())
        }
        _ if result.verdict() == Verdict::WrongAnswer => Some(
            "its answer is not what the built-in judge prints; `hangman check` shows how".into(),
        ),
        _ => None,
    };
    let warnings = result.remarks.iter().filter_map(|remark| {
        if let Remark::Warning(warning) = remark {
            Some(warning.to_string())
        } else {
            None
        }
    });
    warning
        .into_iter()
        .chain(warnings)
        .for_each(|warning| terminal::warning(format_args!("test {}: {warning}", test.name)));
    Ok(())
}
