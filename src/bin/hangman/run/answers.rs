//! Which answer counts, where an input has several. One is often the output of an earlier run.

use std::collections::HashSet;
use std::iter;
use std::path::PathBuf;

use anyhow::Result;

use super::test_data::{open_answer, open_input, verify};
use crate::grade::{Comparison, Expectation};
use crate::input::paged::PagedBytes;
use crate::language::t;
use crate::paths::{FileId, file_list, path_text};
use crate::program::{BuiltInJudge, is_program};
use crate::suite::Test;
use crate::terminal;

/// Of answers that differ, a test gets the one that the built-in judge agrees with, and otherwise
/// keeps the first. Returns the answers that differ from the chosen one, and that no test uses.
pub fn choose(tests: &mut [Test], comparison: Comparison) -> Result<Vec<PathBuf>> {
    let mut passed_over = Vec::new();
    for test in tests.iter_mut() {
        if !test.other_answers.is_empty() {
            passed_over.extend(choose_for(test, comparison)?);
        }
    }
    if !passed_over.is_empty() {
        let answers = tests.iter().filter_map(|test| test.answer.as_deref());
        let mut used: HashSet<_> = answers.map(FileId::of).collect();
        passed_over.retain(|path| !is_program(path) && used.insert(FileId::of(path)));
    }
    Ok(passed_over)
}

/// Takes out and returns the test's answers that differ from the chosen one.
fn choose_for(test: &mut Test, comparison: Comparison) -> Result<Vec<PathBuf>> {
    let mut paths: Vec<PathBuf> = test
        .answer
        .iter()
        .chain(&test.other_answers)
        .cloned()
        .collect();
    let mut answers: Vec<_> = paths.iter().map(|path| open_answer(path).ok()).collect();
    // An input that cannot be read is a bad test, whichever answer it has.
    let Ok(input) = open_input(test) else {
        return Ok(Vec::new());
    };
    let passes = |answer: &Option<PagedBytes>, output: &Option<PagedBytes>, comparison| {
        let (Some(answer), Some(output)) = (answer, output) else {
            return false;
        };
        Expectation::new(&test.problem, &input, answer, comparison)
            .is_ok_and(|expectation| expectation.accepts(output))
    };
    let differing_from_first = |paths: &[PathBuf], answers: &[Option<PagedBytes>]| {
        let others = paths.iter().zip(answers).skip(1);
        let differing = others.filter(|(_, other)| !passes(other, &answers[0], comparison));
        Vec::from_iter(differing.map(|(path, _)| path.clone()))
    };
    if differing_from_first(&paths, &answers).is_empty() {
        return Ok(Vec::new());
    }

    let judge = BuiltInJudge::lenient(&test.problem);
    let transcript = judge.transcript(input.raw(), &mut Vec::new()).ok();
    let agreeing = |comparison| {
        answers
            .iter()
            .position(|answer| passes(answer, &transcript, comparison))
    };
    let chosen = agreeing(comparison).or_else(|| agreeing(Comparison::Lines));
    paths[..=chosen.unwrap_or(0)].rotate_right(1);
    answers[..=chosen.unwrap_or(0)].rotate_right(1);
    let passed_over = differing_from_first(&paths, &answers);
    verify(
        iter::once(&input)
            .chain(&transcript)
            .chain(answers.iter().flatten()),
    )?;

    test.answer = Some(paths[0].clone());
    test.other_answers = paths[1..].to_vec();
    test.other_answers
        .retain(|path| !passed_over.contains(path));
    let (files, first) = (file_list(&paths), path_text(&paths[0]));
    terminal::warning(match chosen {
        Some(_) => t!("answers-differ-judge", files = files, chosen = first),
        None => t!("answers-differ-first", files = files, chosen = first),
    });
    Ok(passed_over)
}
