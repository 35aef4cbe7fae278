//! A variant of the problem, as a teacher writes it. `docs/protocol.md` describes the format.

use std::path::Path;

use anyhow::Result;
use hangman_core::{Problem, ProblemError, excerpt};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::data_file::DataFile;
use super::toml_file::{self, Fault, fault, whole_number};
use crate::notice::Notify;

/// The file that a folder of tests keeps its problem in.
pub const NAME: &str = "hangman.toml";

pub fn read(path: &Path, notify: Notify) -> Result<Problem> {
    toml_file::parse(&DataFile::read(path, notify)?, problem)
}

fn problem(table: &DeTable) -> Result<Problem, Fault> {
    let mut problem = Problem::default();
    let (mut won, mut lost) = (None, None);
    for (key, value) in table {
        let refused = |error: ProblemError| fault(value, error);
        match key.get_ref().as_ref() {
            "misses" => {
                let misses = whole_number(value.get_ref()).ok_or(ProblemError::Misses);
                problem = misses
                    .and_then(|misses| problem.with_misses(misses))
                    .map_err(refused)?;
            }
            "surrender" => problem = problem.with_surrender(text(value)?).map_err(refused)?,
            "padding" => {
                let has_padding = value.get_ref().as_bool();
                problem = problem.with_padding(
                    has_padding.ok_or_else(|| fault(value, "expected true or false"))?,
                );
            }
            "won" => won = Some(value),
            "lost" => lost = Some(value),
            other => {
                let found = excerpt(other);
                return Err(fault(
                    key,
                    format_args!(
                        "expected misses, surrender, won, lost or padding, found \"{found}\""
                    ),
                ));
            }
        }
    }
    // The two are set together, since each may be the other's default.
    let Some(either) = lost.or(won) else {
        return Ok(problem);
    };
    let verdicts = (
        won.map_or(Ok(problem.won()), text)?,
        lost.map_or(Ok(problem.lost()), text)?,
    );
    problem
        .clone()
        .with_verdicts(verdicts.0, verdicts.1)
        .map_err(|error| match error {
            ProblemError::Won(_) => fault(won.unwrap_or(either), error),
            _ => fault(either, error),
        })
}

fn text<'a>(value: &'a Spanned<DeValue>) -> Result<&'a str, Fault> {
    value
        .get_ref()
        .as_str()
        .ok_or_else(|| fault(value, "expected a text in quotes"))
}

/// A file that reads back as this problem.
pub fn render(problem: &Problem) -> String {
    // No text holds a control character, so these two are all that TOML needs escaped.
    let [surrender, won, lost] = [problem.surrender(), problem.won(), problem.lost()]
        .map(|text| text.replace('\\', r"\\").replace('"', r#"\""#));
    let (misses, padding) = (problem.misses(), problem.has_padding());
    format!(
        "misses = {misses}\nsurrender = \"{surrender}\"\nwon = \"{won}\"\nlost = \"{lost}\"\npadding = {padding}\n"
    )
}
