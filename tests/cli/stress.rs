//! `stress`, on a student's solution with one mistake at a time.

use crate::harness::{Folder, run};
use crate::student::STUDENT;

/// Each with the fewest cases that can show it.
const MISTAKES: [(&str, &str); 9] = [
    ("loses-at-five", "1"),
    ("keeps-tried-letters", "2"),
    ("keeps-misses", "2"),
    ("keeps-capital-word", "1"),
    ("keeps-capital-guess", "1"),
    ("counts-repeated-miss", "1"),
    ("reads-first-letter", "1"),
    ("reveals-first-only", "1"),
    ("quits-at-surrender", "1"),
];

#[test]
fn each_mistake_is_found_and_shrunk_to_a_test_that_shows_it() {
    for (mistake, cases) in MISTAKES {
        for seed in ["1", "2", "3"] {
            let found = run(&["stress", "--seed", seed, "--", &STUDENT, mistake], "");
            let lines: Vec<_> = found.stdout.lines().collect();
            assert_eq!(
                (found.status, lines[0]),
                (Some(1), cases),
                "{mistake}: {found:?}"
            );
            assert!(lines.len() <= 14, "{mistake}: {found:?}");

            let folder = Folder::new().with("t.in", &found.stdout);
            let status = |mistake| {
                folder
                    .run(&["check", "--strict", ".", "--", &STUDENT, mistake])
                    .status
            };
            assert_eq!((status(mistake), status("none")), (Some(1), Some(0)));
        }
    }
}

#[test]
fn the_input_and_its_explanation_go_to_different_streams() {
    let found = run(
        &[
            "stress",
            "--seed",
            "1",
            "--",
            &STUDENT,
            "keeps-tried-letters",
        ],
        "",
    );
    insta::assert_snapshot!(format!(
        "# stdout\n{}# stderr\n{}",
        found.stdout, found.stderr
    ));
}

#[test]
fn a_right_solution_passes_byte_for_byte() {
    let run = run(
        &[
            "stress",
            "--seed",
            "1",
            "--compare",
            "exact",
            "--",
            &STUDENT,
        ],
        "",
    );
    assert_eq!((run.status, run.stdout.as_str()), (Some(0), ""));
    assert_eq!(run.stderr, "note: 50 of 50 rounds passed, with --seed 1\n");
}

#[test]
fn the_comparison_decides_what_is_a_mistake() {
    for (mode, status) in [("lines", 0), ("exact", 1)] {
        let args = [
            "stress",
            "--seed",
            "1",
            "--rounds",
            "2",
            "--compare",
            mode,
            "--",
            &STUDENT,
            "no-padding",
        ];
        assert_eq!(run(&args, "").status, Some(status));
    }
}

#[test]
fn what_cannot_be_tested_is_status_2() {
    for (args, reason) in [
        (&["stress"][..], "<COMMAND>"),
        (&["stress", "--", "./missing"], "cannot start ./missing"),
        (
            &["stress", "--words", "missing", "--", "cat"],
            "missing: cannot be read",
        ),
    ] {
        let run = run(args, "");
        assert_eq!((run.status, run.stdout.as_str()), (Some(2), ""), "{args:?}");
        assert!(run.stderr.contains(reason), "{run:?}");
    }
}
