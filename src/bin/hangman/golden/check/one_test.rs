//! One test, from its files to its report.

use std::borrow::Cow;
use std::fmt::Display;
use std::fs::{self, File};
use std::io;
use std::path::Path;

use super::Args;
use super::bless::Blesser;
use super::discover::Test;
use crate::golden::grade::Expectation;
use crate::golden::report::{Report, Verdict};
use crate::golden::solution::{self, Run, Solution};
use crate::golden::{ToolError, oracle};
use crate::lines::to_plain_utf8;
use crate::message::path_text;
use crate::session::LineWarning;

pub fn check(
    test: &Test,
    solution: Option<&Solution>,
    blesser: Option<&Blesser>,
    args: &Args,
) -> Result<Report, ToolError> {
    let mut checker = Checker {
        test,
        args,
        warnings: Vec::new(),
    };
    let checked = read(&test.input).and_then(|input| match solution {
        Some(solution) => checker.against_solution(&input, solution),
        None => checker.against_judge(&input, blesser),
    });
    let mut report = match checked {
        Ok(report) => report,
        Err(Trouble::BadTest(reason)) => Report::new(Verdict::BadTest, reason),
        Err(Trouble::Tool(error)) => return Err(error),
    };
    for warning in checker.warnings {
        report.add(format_args!("warning: {warning}"));
    }
    Ok(report)
}

enum Trouble {
    BadTest(String),
    Tool(ToolError),
}

fn bad_input(reason: impl Display) -> Trouble {
    Trouble::BadTest(format!("the input is refused: {reason}"))
}

fn bad_answer(reason: impl Display) -> Trouble {
    Trouble::BadTest(format!("the answer is refused: {reason}"))
}

fn cannot(action: &str, path: &Path, reason: io::Error) -> Trouble {
    Trouble::BadTest(format!("cannot {action} {}: {reason}", path_text(path)))
}

fn read(path: &Path) -> Result<Vec<u8>, Trouble> {
    // A named pipe or a device might never end.
    let bytes = fs::metadata(path).and_then(|metadata| match metadata.is_file() {
        true => fs::read(path),
        false => Err(io::Error::other("not a regular file")),
    });
    bytes.map_err(|reason| cannot("read", path, reason))
}

struct Checker<'a> {
    test: &'a Test,
    args: &'a Args,
    warnings: Vec<LineWarning>,
}

impl Checker<'_> {
    fn transcript(&mut self, input: &[u8]) -> Result<Vec<u8>, Trouble> {
        oracle::transcript(input, self.args.strict, &mut self.warnings).map_err(bad_input)
    }

    fn against_judge(
        &mut self,
        input: &[u8],
        blesser: Option<&Blesser>,
    ) -> Result<Report, Trouble> {
        let run = Run::of_transcript(self.transcript(input)?);
        let Some(path) = self.test.answer() else {
            if let Some(blesser) = blesser {
                return bless(blesser, "wrote", &self.test.new_answer(), &run.stdout);
            }
            return Err(Trouble::BadTest(
                "no .ans or .out file; --bless writes one".into(),
            ));
        };
        let answer = read(&path)?;
        let expectation = Expectation::new(input, &answer, self.args.grading.comparison);
        match (
            expectation.map(|expectation| expectation.grade(&run)),
            blesser,
        ) {
            (Ok(report), _) if report.verdict.is_pass() => Ok(report),
            (_, Some(blesser)) => bless(blesser, "rewrote", &path, &run.stdout),
            (graded, None) => graded.map_err(bad_answer),
        }
    }

    fn against_solution(&mut self, input: &[u8], solution: &Solution) -> Result<Report, Trouble> {
        let Args {
            strict, grading, ..
        } = *self.args;
        let path = self.test.answer();
        if strict && path.is_some() {
            oracle::validate(input, strict, &mut self.warnings).map_err(bad_input)?;
        }
        let answer = path
            .as_deref()
            .map_or_else(|| self.transcript(input), read)?;
        let expectation =
            Expectation::new(input, &answer, grading.comparison).map_err(bad_answer)?;
        let run = solution.run(
            self.plain_input(input)?,
            expectation.output_limit(),
            grading.timeout,
        );
        let mut report = expectation.grade(&run.map_err(Trouble::Tool)?);
        if path.is_none() {
            report.add("no answer file, so the built-in judge supplied the answer");
        } else if !strict
            && !report.verdict.is_pass()
            && let Err(reason) = oracle::validate(input, false, &mut self.warnings)
        {
            report.add(format_args!(
                "the built-in judge refuses this input: {reason}"
            ));
        }
        Ok(report)
    }

    fn plain_input(&self, input: &[u8]) -> Result<File, Trouble> {
        let path = &self.test.input;
        match to_plain_utf8(input).map_err(bad_input)? {
            Cow::Borrowed(_) => File::open(path).map_err(|reason| cannot("read", path, reason)),
            Cow::Owned(plain) => solution::store_input(&plain).map_err(Trouble::Tool),
        }
    }
}

fn bless(blesser: &Blesser, deed: &str, path: &Path, transcript: &[u8]) -> Result<Report, Trouble> {
    blesser
        .write_answer(path, transcript)
        .map_err(|reason| cannot("write", path, reason))?;
    let headline = format!("blessed: {deed} {}", path_text(path));
    Ok(Report::new(Verdict::Accepted { is_exact: true }, headline))
}
