//! Results as JSON. `docs/check.md` describes the format.

use std::io;

use serde::Serialize;

use super::{Results, text, wording};
use crate::grade::Evaluation;
use crate::terminal::paint::Painter;

const VERSION: u32 = 1;

#[derive(Serialize)]
struct Report<'a> {
    version: u32,
    passed: usize,
    failed: usize,
    tests: Vec<TestReport<'a>>,
}

#[derive(Serialize)]
struct TestReport<'a> {
    name: &'a str,
    verdict: &'static str,
    seconds: f64,
    case: Option<u64>,
    line: Option<u64>,
    cause: Option<&'static str>,
    message: String,
}

pub fn render(results: Results) -> io::Result<Vec<u8>> {
    let entries = results.iter().map(|(test, result)| {
        let location = result.evaluation().and_then(Evaluation::location);
        TestReport {
            name: &test.name,
            verdict: wording::code(result.verdict()),
            seconds: result.time.as_micros() as f64 / 1e6,
            case: location.map(|location| location.case),
            line: location.map(|location| location.line),
            cause: result
                .evaluation()
                .and_then(|evaluation| evaluation.cause)
                .map(|cause| wording::cause(cause).0),
            message: text::result(test, result, Painter::PLAIN).trim_end().into(),
        }
    });
    let mut json = serde_json::to_vec_pretty(&Report {
        version: VERSION,
        passed: results.passed(),
        failed: results.failed(),
        tests: entries.collect(),
    })?;
    json.push(b'\n');
    Ok(json)
}
