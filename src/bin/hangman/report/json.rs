//! Results as JSON. `docs/reference/check.md` describes the format.

use std::fs::File;
use std::io::{self, BufReader};

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::{CheckedRun, advice, place, text, wording};
use crate::paths::path_text;
use crate::run::TestResult;
use crate::suite::Test;
use crate::suite::discover::unused::Unused;

const VERSION: u32 = 1;

#[derive(Serialize)]
struct Report<'a> {
    version: u32,
    passed: usize,
    failed: usize,
    program: Option<String>,
    joel: Vec<&'static str>,
    unused: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    unused_messages: Vec<String>,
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
    fn new(test: &'a Test, result: &TestResult, run: CheckedRun) -> Self {
        let first = result.first_mistake();
        let location = first.and_then(|first| advice::known_location(result.failed_run()?, first));
        let causes = run.results.causes_of(result).into_iter();
        let causes: Vec<_> = causes.map(wording::cause_name).collect();
        Self {
            name: &test.name,
            verdict: wording::code(result.verdict()),
            plays: result.plays(),
            seconds: result.time.as_micros() as f64 / 1e6,
            case: location.map(|location| location.case),
            line: first.and_then(|first| place::input_line(test, result, first)),
            cause: causes.first().copied(),
            causes,
            message: text::result(test, result, run.view()).trim_end().into(),
        }
    }
}

pub fn render(run: CheckedRun) -> io::Result<Vec<u8>> {
    let joel_warnings = run.tested.joel_warnings();
    let mut json = serde_json::to_vec_pretty(&Report {
        version: VERSION,
        passed: run.results.passed(),
        failed: run.results.failed(),
        program: run.findings.entry.as_deref().map(path_text),
        joel: joel_warnings.iter().map(|warning| warning.name).collect(),
        unused: run.denied.iter().map(|one| path_text(&one.path)).collect(),
        unused_messages: run.denied.iter().map(Unused::sentence).collect(),
        tests: run
            .results
            .iter()
            .map(|(test, result)| TestReport::new(test, result, run))
            .collect(),
    })?;
    json.push(b'\n');
    Ok(json)
}

/// The keys that the reports of every release have.
#[derive(Deserialize)]
struct EarlierReport {
    version: u32,
    passed: usize,
    failed: usize,
    tests: Vec<EarlierTest>,
}

#[derive(Deserialize)]
#[allow(dead_code, reason = "the keys only have to be there")]
struct EarlierTest {
    name: IgnoredAny,
    verdict: IgnoredAny,
    seconds: IgnoredAny,
    message: IgnoredAny,
}

pub fn is_ours(file: BufReader<File>) -> bool {
    serde_json::from_reader(file).is_ok_and(|report: EarlierReport| {
        report.version == VERSION
            && !report.tests.is_empty()
            && report.passed.checked_add(report.failed) == Some(report.tests.len())
    })
}
