//! Results as JSON. `docs/reference/check.md` describes the format.

use std::io;

use serde::Serialize;

use super::{Audience, text, wording};
use crate::grade::Cause;
use crate::paths::path_text;
use crate::run::selection::{Findings, Tested};
use crate::run::{Results, TestResult};
use crate::suite::Test;

const VERSION: u32 = 1;
/// The format promises that `cause` holds one of these whenever it applies.
const FIRST_CAUSES: [Cause; 7] = [
    Cause::NoOutput,
    Cause::Prompt,
    Cause::SpacedWord,
    Cause::FrameBeforeGuess,
    Cause::CountAsWord,
    Cause::EmptyWord,
    Cause::FailsAtEnd,
];

#[derive(Serialize)]
struct Report<'a> {
    version: u32,
    passed: usize,
    failed: usize,
    program: Option<String>,
    joel: Vec<&'static str>,
    tests: Vec<TestReport<'a>>,
}

#[derive(Serialize)]
struct TestReport<'a> {
    name: &'a str,
    verdict: &'static str,
    plays: bool,
    seconds: f64,
    case: Option<u64>,
    line: Option<u64>,
    cause: Option<&'static str>,
    causes: Vec<&'static str>,
    message: String,
}

impl<'a> TestReport<'a> {
    fn new(test: &'a Test, result: &TestResult, audience: Audience) -> Self {
        let first = result
            .evaluation()
            .and_then(|evaluation| evaluation.mistakes().next());
        let location = first.and_then(|mistake| mistake.location());
        let causes = result.causes();
        let first_cause = causes
            .iter()
            .find(|cause| FIRST_CAUSES.contains(cause))
            .or(causes.first());
        Self {
            name: &test.name,
            verdict: wording::code(result.verdict()),
            plays: result.plays(),
            seconds: result.time.as_micros() as f64 / 1e6,
            case: location.map(|location| location.case),
            line: location.map(|location| location.line),
            cause: first_cause.copied().map(wording::cause_name),
            causes: causes.iter().copied().map(wording::cause_name).collect(),
            message: text::result(test, result, audience.plain_view())
                .trim_end()
                .into(),
        }
    }
}

pub fn render(results: Results, tested: &Tested, findings: &Findings) -> io::Result<Vec<u8>> {
    let mut json = serde_json::to_vec_pretty(&Report {
        version: VERSION,
        passed: results.passed(),
        failed: results.failed(),
        program: findings.entry.as_deref().map(path_text),
        joel: tested
            .joel_warnings()
            .into_iter()
            .map(|warning| warning.name)
            .collect(),
        tests: results
            .iter()
            .map(|(test, result)| TestReport::new(test, result, Audience::of(&tested.program)))
            .collect(),
    })?;
    json.push(b'\n');
    Ok(json)
}
