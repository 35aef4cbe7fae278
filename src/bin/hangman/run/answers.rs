//! Which answer counts, where an input has several. One is often the output of an earlier run.

use std::iter;
use std::path::PathBuf;

use anyhow::Result;

use super::test_data::{open_answer, open_input, verify};
use crate::grade::{Comparison, Expectation};
use crate::input::paged::PagedBytes;
use crate::language::t;
use crate::paths::{file_list, path_text};
use crate::program::BuiltInJudge;
use crate::suite::Test;
use crate::terminal;

/// Of answers that differ, a test gets the one that the built-in judge agrees with, and otherwise
/// keeps the first.
pub fn choose(tests: &mut [Test], comparison: Comparison) -> Result<()> {
    for test in tests
        .iter_mut()
        .filter(|test| !test.other_answers.is_empty())
    {
        let mut paths: Vec<PathBuf> = test
            .answer
            .iter()
            .chain(&test.other_answers)
            .cloned()
            .collect();
        let answers: Vec<_> = paths.iter().map(|path| open_answer(path).ok()).collect();
        // An input that cannot be read is a bad test, whichever answer it has.
        let Ok(input) = open_input(test) else {
            continue;
        };
        let passes = |answer: &Option<PagedBytes>, output: &PagedBytes, comparison| {
            let Some(answer) = answer else { return false };
            Expectation::new(&test.problem, &input, answer, comparison)
                .is_ok_and(|expectation| expectation.accepts(output))
        };
        if let Some(first) = &answers[0]
            && answers[1..]
                .iter()
                .all(|other| passes(other, first, comparison))
        {
            continue;
        }
        let judge = BuiltInJudge::lenient(&test.problem);
        let transcript = judge.transcript(input.raw(), &mut Vec::new()).ok();
        let agreeing = |comparison| {
            let transcript = transcript.as_ref()?;
            answers
                .iter()
                .position(|answer| passes(answer, transcript, comparison))
        };
        let chosen = agreeing(comparison).or_else(|| agreeing(Comparison::Lines));
        verify(
            iter::once(&input)
                .chain(&transcript)
                .chain(answers.iter().flatten()),
        )?;

        paths[..=chosen.unwrap_or(0)].rotate_right(1);
        test.answer = Some(paths[0].clone());
        test.other_answers = paths[1..].to_vec();
        let (files, first) = (file_list(&paths), path_text(&paths[0]));
        terminal::warning(match chosen {
            Some(_) => t!("answers-differ-judge", files = files, chosen = first),
            None => t!("answers-differ-first", files = files, chosen = first),
        });
    }
    Ok(())
}
