//! Outputs against the built-in judge's answer, without a program or a file.

use std::time::Duration;

use hangman_core::Problem;

use super::*;
use crate::input::paged::PagedBytes;
use crate::program::{BuiltInJudge, Run};

fn paged(text: &str) -> PagedBytes {
    Vec::from(text).into()
}

/// Grades the right transcript of `input` after `change`.
fn graded(input: &str, comparison: Comparison, change: impl Fn(&str) -> String) -> Evaluation {
    let problem = &Problem::default();
    let input = paged(input);
    let judge = BuiltInJudge::lenient(problem);
    let answer = judge.transcript(input.raw(), &mut Vec::new()).unwrap();
    let output = change(str::from_utf8(&answer.raw().to_vec()).unwrap());
    let expectation = Expectation::new(problem, &input, &answer, comparison).unwrap();
    expectation
        .grade(
            &Run::of_judge(paged(&output), Duration::ZERO),
            None,
            AllowedHabits::None,
        )
        .0
}

const INPUT: &str = "2\nsol\ns\nx\nx\no\nl\nmar\n\n1974\n";

#[test]
fn each_comparison_forgives_what_it_says() {
    for (from, to, passes) in [
        ("", "", [true, true, true]),
        ("\n", " \r\n", [false, true, true]),
        ("Vaja", "VAJA", [false, false, true]),
        ("===\n", "===\u{a0}\n", [false, true, false]),
        ("so_", "s__", [false, false, false]),
    ] {
        let results = [Comparison::Exact, Comparison::Lines, Comparison::Joel]
            .map(|comparison| graded(INPUT, comparison, |right| right.replace(from, to)).is_pass());
        assert_eq!(results, passes, "{from:?} as {to:?}");
    }
}

#[test]
fn a_difference_is_placed_at_its_case_guess_and_row() {
    for (from, case, line, part) in [
        ("s__", 1, 3, OutputPart::Frame { row: 0 }),
        ("O", 1, 4, OutputPart::Frame { row: 2 }),
        ("so_", 1, 6, OutputPart::Frame { row: 0 }),
        ("Felicitats", 1, 7, OutputPart::Closing),
        ("Vaja", 2, 10, OutputPart::Closing),
    ] {
        let evaluation = graded(INPUT, Comparison::Lines, |right| right.replace(from, "#"));
        let location = evaluation.mistakes().find_map(Mistake::location).unwrap();
        assert_eq!((location.case, location.line), (case, line), "{from}");
        assert!(location.part == part, "{from}");
    }
}

#[test]
fn only_a_guess_that_was_ignored_before_the_difference_is_suspected() {
    let suspects = |from| {
        let evaluation = graded(INPUT, Comparison::Lines, |right| right.replace(from, "#"));
        evaluation
            .mistakes()
            .find_map(Mistake::location)
            .unwrap()
            .ignored
            .len()
    };
    assert_eq!(["s__", "so_", "Vaja"].map(suspects), [0, 1, 0]);
}
