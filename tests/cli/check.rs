//! `check`: finding tests, the report and the statuses.

use crate::harness::{Folder, SAMPLE, SAMPLE_TRANSCRIPT, utf16};
use crate::student::STUDENT;

fn mixed_tests() -> Folder {
    Folder::new()
        .with_sample("b/deep/nested")
        .with_sample("a-prefers-ans")
        .with("a-prefers-ans.Ans", SAMPLE_TRANSCRIPT.replace('\n', "\r\n"))
        .with("c.v2.IN", utf16(&SAMPLE.replace('\n', "\r\n")))
        .with("c.v2.OUT", SAMPLE_TRANSCRIPT)
        .with("d-no-answer.in", SAMPLE)
        .with("e-warns.in", format!("{SAMPLE}surplus\n"))
        .with("e-warns.out", SAMPLE_TRANSCRIPT)
        .with("f-refused.in", "1\nsol\n")
        .with("g-broken-answer.in", SAMPLE)
        .with("g-broken-answer.out", b"\xff\xfea")
        .with("notes.txt", "no test")
}

fn report(args: &[&str]) -> String {
    let run = mixed_tests().run(args);
    assert_eq!(run.status, Some(1));
    (run.stdout + &run.stderr).replace('\\', "/")
}

#[test]
fn against_the_built_in_judge() {
    insta::assert_snapshot!(report(&["check", "."]));
}

#[test]
fn against_a_program() {
    insta::assert_snapshot!(report(&["check", ".", "--", &STUDENT]));
}

#[test]
fn strict_makes_a_suspect_input_bad() {
    for command in [&[][..], &["--", &STUDENT]] {
        let report = report(&[&["check", "--strict", "e-warns.in"], command].concat());
        assert!(
            report.starts_with("BAD  e-warns   the input is refused: line 13:"),
            "{report}"
        );
    }
}

#[test]
fn a_test_that_is_named_twice_runs_once() {
    let folder = Folder::new().with_sample("x/a").with_sample("y/a");
    let run = folder.run(&["check", "y", "x", "x/a.in"]);
    assert_eq!(run.status, Some(0));
    assert_eq!(
        run.stdout.replace('\\', "/"),
        "AC   y/a\nAC   x/a\n2 passed, 0 failed\n"
    );
}

#[test]
fn what_cannot_be_tested_is_status_2() {
    let folder = Folder::new().with_sample("t/a").with("empty/notes.txt", "");
    let refusals: [(&[&str], &str); 8] = [
        (&["empty"], "no tests found"),
        (&["t", "missing"], "cannot read missing"),
        (&["t/a.out"], "expected a NAME.in"),
        (
            &["t", "--", "./no-such-program"],
            "cannot start ./no-such-program",
        ),
        (&["t", "--bless", "--", "cat"], "cannot be used with"),
        (&["t", "--jobs", "0"], "--jobs"),
        (&["t", "--timeout", "0"], "seconds above 0"),
        (&["t", "--timeout", "1e99"], "seconds above 0"),
    ];
    for (args, reason) in refusals {
        let run = folder.run(&[&["check"], args].concat());
        assert_eq!((run.status, run.stdout.as_str()), (Some(2), ""), "{args:?}");
        assert!(run.stderr.contains(reason), "{run:?}");
    }
}

#[cfg(unix)]
#[test]
fn a_program_gets_plain_utf8_and_otherwise_the_same_input() {
    let plain = format!(" 1\n\ncaçà \n{}\nno final newline", "x".repeat(70_000));
    let folder = Folder::new()
        .with("a.in", utf16(&plain.replace('\n', "\r\n")))
        .with("b.in", format!("\u{feff}{}", plain.replace('\n', "\r")))
        .with("c.in", encoding_rs::WINDOWS_1252.encode(&plain).0);
    let folder = ["a.out", "b.out", "c.out"]
        .iter()
        .fold(folder, |folder, name| folder.with(name, &plain));
    let run = folder.run(&["check", "--compare", "exact", ".", "--", "cat"]);
    assert!(run.stdout.ends_with("3 passed, 0 failed\n"), "{run:?}");
}

#[cfg(unix)]
#[test]
fn tests_run_together_and_are_reported_in_order() {
    let folder = Folder::new()
        .with("a.in", "first\n")
        .with("a.out", "")
        .with("b.in", "second\n")
        .with("b.out", "");
    let script = "read which; [ $which = second ] && exec touch ready; until [ -e ready ]; do sleep 0.01; done";
    let run = folder.run(&[
        "check",
        "--jobs",
        "2",
        "--timeout",
        "30",
        ".",
        "--",
        "sh",
        "-c",
        script,
    ]);
    assert_eq!(run.stdout, "AC   a\nAC   b\n2 passed, 0 failed\n");
}

#[cfg(unix)]
#[test]
fn odd_files_are_bad_tests_and_their_names_stay_text() {
    use std::os::unix::fs::symlink;
    let folder = Folder::new().with_sample("\x1b[2J");
    for (target, link) in [
        (".", "loop"),
        ("gone", "broken.in"),
        ("gone", "other"),
        ("/dev/zero", "zero.in"),
    ] {
        symlink(target, folder.path(link)).unwrap();
    }
    insta::assert_snapshot!(folder.run(&["check", "."]).stdout);
}
