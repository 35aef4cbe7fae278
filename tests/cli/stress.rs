//! `stress`, on a student's solution with one mistake at a time.

use crate::harness::{Folder, run};
use crate::student::STUDENT;

#[test]
fn a_broken_rule_is_the_input_and_its_explanation() {
    let found = run(&["stress", "--", &STUDENT, "keeps-tried-letters"], "");
    assert_eq!(
        (found.status, found.stdout.as_str()),
        (Some(1), "2\nsol\ns\no\nl\nsal\ns\na\nl\n")
    );
    assert!(
        found.stderr.starts_with("RE   fresh-letters ") && found.stderr.contains("rule: Each case"),
        "{found:?}"
    );
}

#[test]
fn a_mistake_that_no_rule_shows_is_found_and_shrunk_to_a_test_that_shows_it() {
    let mut explanations = String::new();
    for (mistake, cases) in [("forgets-z-after-a-miss", "1"), ("keeps-a-missed-x", "2")] {
        for seed in ["1", "2", "3"] {
            let found = run(&["stress", "--seed", seed, "--", &STUDENT, mistake], "");
            let lines: Vec<_> = found.stdout.lines().collect();
            assert_eq!(
                (found.status, lines.first()),
                (Some(1), Some(&cases)),
                "{mistake}: {found:?}"
            );
            assert!(lines.len() <= 7, "{mistake}: {found:?}");
            explanations += &format!("# stdout\n{}# stderr\n{}", found.stdout, found.stderr);

            let folder = Folder::new().with("t.in", &found.stdout);
            let status = |mistake| {
                folder
                    .run(&["check", "--strict", ".", "--", &STUDENT, mistake])
                    .status
            };
            assert_eq!((status(mistake), status("none")), (Some(1), Some(0)));
        }
    }
    insta::assert_snapshot!(explanations);
}

#[cfg(unix)]
#[test]
fn a_round_is_what_generate_prints_less_its_guesses_that_are_no_letter() {
    let generated = run(&["generate", "--seed", "1974"], "").stdout;
    let is_kept = |line: &&str| !["7\n", "0\n", "?\n", "-\n"].contains(line);
    let lenient: String = generated.split_inclusive('\n').filter(is_kept).collect();
    assert_ne!(lenient, generated);
    for (options, expected) in [(&[][..], lenient), (&["--pedantic"], generated)] {
        let (folder, command) = (
            Folder::new(),
            ["--", "sh", "-c", "tee last | \"$0\"", &STUDENT],
        );
        let run = folder.run(
            &[
                &["stress", "--seed", "1974", "--rounds", "1"],
                options,
                &command,
            ]
            .concat(),
        );
        assert_eq!(
            (run.status, folder.read("last")),
            (Some(0), expected.into())
        );
    }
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
