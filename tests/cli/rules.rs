//! `check` without a PATH: the built-in rules, and the causes that an output gives away.

use serde_json::Value;

use crate::harness::{Folder, Run};
use crate::student::STUDENT;

/// The run, and its tests as the JSON report has them.
pub fn checked(folder: &Folder, options: &[&str], command: &[&str]) -> (Run, Vec<Value>) {
    let run = folder.run(&[&["check", "--report", "r.json"], options, &["--"], command].concat());
    assert!(folder.path("r.json").exists(), "{run:?}");
    let report: Value = serde_json::from_slice(&folder.read("r.json")).unwrap();
    (run, report["tests"].as_array().unwrap().clone())
}

pub fn making(mistakes: &str, options: &[&str]) -> (Run, Vec<Value>) {
    let command: Vec<_> = [STUDENT.as_str()]
        .into_iter()
        .chain(mistakes.split(' '))
        .collect();
    checked(&Folder::new(), options, &command)
}

/// The rules that are explained in full.
pub fn blamed(run: &Run) -> String {
    let failures = run.stdout.lines().filter(|line| {
        ["WA ", "RE ", "TLE "]
            .iter()
            .any(|code| line.starts_with(code))
    });
    failures
        .map(|line| line.split_whitespace().nth(1).unwrap())
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn a_right_solution_passes_every_rule_byte_for_byte() {
    let (run, _) = making("none", &["--pedantic", "--compare", "exact"]);
    assert_eq!((run.status, run.stderr.as_str()), (Some(0), ""));
    insta::assert_snapshot!(run.stdout);
}

#[test]
fn each_mistake_is_put_under_its_rule_with_no_cause_but_its_own() {
    let mistakes = [
        ("reveals-first-only", "double-letter", None),
        ("keeps-capital-word", "capital-word", None),
        ("keeps-capital-guess", "capital-guess", None),
        (
            "keeps-capital-word keeps-capital-guess",
            "capital-word capital-guess",
            None,
        ),
        ("draws-a-miss-late", "gallows", None),
        ("loses-at-five", "last-chance", None),
        ("quits-at-surrender", "surrender", None),
        ("counts-repeated-miss", "repeated-miss", None),
        (
            "draws-ignored-guesses",
            "repeated-hit several-letters",
            None,
        ),
        ("reads-first-letter", "several-letters", None),
        ("any-number-surrenders", "other-number", None),
        ("keeps-tried-letters", "fresh-letters", None),
        ("keeps-misses", "fresh-misses", None),
        ("keeps-capital-on-retry", "after-ignored", None),
        ("reads-one-digit", "many-cases", None),
        ("holds-twenty-letters", "long-word", None),
        (
            "keeps-misses reveals-first-only",
            "double-letter fresh-misses",
            None,
        ),
        ("never-reveals", "win", None),
        ("mask-one-short", "win", None),
        ("prints-a-letter-a-line", "win", None),
        ("prints-a-blank-row", "win", None),
        ("crashes-at-once", "win", Some("no-output")),
        ("prompts", "win", Some("prompt")),
        ("prompts-on-a-line", "win", Some("prompt")),
        ("spaces-letters", "win", Some("spaced-word")),
        ("draws-before-guess", "win", Some("frame-before-guess")),
        ("takes-count-for-word", "win", Some("count-as-word")),
        ("reads-empty-word", "win", Some("empty-word")),
        ("reads-one-more-case", "win", Some("fails-at-end")),
        ("prompts loses-at-five", "win last-chance", Some("prompt")),
        (
            "spaces-letters keeps-misses",
            "win fresh-misses",
            Some("spaced-word"),
        ),
    ];
    for (mistake, rules, cause) in mistakes {
        let (run, tests) = making(mistake, &[]);
        assert_eq!(
            (run.status, blamed(&run).as_str(), tests.len()),
            (Some(1), rules, 27),
            "{mistake}: {run:?}"
        );
        assert!(run.stdout.lines().count() <= 45, "{}", run.stdout);
        assert_eq!(tests[0]["cause"].as_str(), cause, "{mistake}");
        for test in &tests {
            assert!(
                [None, cause].contains(&test["cause"].as_str()),
                "{mistake}: {}",
                test["message"]
            );
        }
        let passed = tests.iter().filter(|test| test["verdict"] == "AC").count();
        assert!(
            rules == "win" || mistake.contains(' ') || passed * 100 >= 55 * tests.len(),
            "{mistake}"
        );
    }
}

#[test]
fn the_screens_that_a_pupil_sees() {
    let screens = [
        "counts-repeated-miss",
        "spaces-letters",
        "prompts draws-a-miss-late",
        "prompts-on-a-line mask-one-short",
    ]
    .map(|mistake| making(mistake, &[]).0.stdout);
    insta::assert_snapshot!(screens.join("\n"));
}

#[test]
fn only_pedantic_tests_what_the_statement_leaves_open() {
    assert_eq!(making("counts-any-character", &[]).0.status, Some(0));
    assert_eq!(
        blamed(&making("counts-any-character", &["--pedantic"]).0),
        "not-a-letter"
    );
}

#[test]
fn after_a_timeout_in_the_first_rule_the_rest_are_not_run() {
    let (run, tests) = making("hangs", &["--timeout", "0.2"]);
    assert!(
        run.stdout.ends_with("0 passed, 27 failed\n") && run.stdout.contains("other 26 are TLE"),
        "{run:?}"
    );
    assert!(
        tests[1..]
            .iter()
            .all(|test| test["verdict"] == "TLE" && test["seconds"] == 0.0)
    );
}

#[cfg(unix)]
#[test]
fn a_crash_with_its_frames_in_a_buffer_gets_no_cause() {
    for script in ["kill -KILL $$", "exit 139", "exit 0"] {
        let (_, tests) = checked(&Folder::new(), &[], &["sh", "-c", script]);
        assert!(tests.iter().all(|test| test["cause"].is_null()), "{script}");
    }
}

#[cfg(unix)]
#[test]
fn the_rules_follow_the_problem() {
    let mut report = String::new();
    for (misses, token) in [
        (1, "sol"),
        (2, "1975"),
        (3, "LO"),
        (4, "?"),
        (5, "gat"),
        (6, "1974"),
    ] {
        let folder = Folder::new().with("p", format!("misses = {misses}\nsurrender = '{token}'"));
        let options = ["--problem", "p", "--pedantic", "--strict"];
        let (run, _) = checked(
            &folder,
            &options,
            &[env!("CARGO_BIN_EXE_hangman"), "--problem", "p"],
        );
        assert_eq!(run.status, Some(0), "{run:?}");
        let (_, tests) = checked(&folder, &options, &["true"]);
        report += &format!("# {misses} misses, {token}: {} tests\n", tests.len());
        for test in tests {
            let (name, message) = (
                test["name"].as_str().unwrap(),
                test["message"].as_str().unwrap(),
            );
            if [
                "capital-word",
                "gallows",
                "last-chance",
                "hanged",
                "several-letters",
                "other-number",
                "not-a-letter",
                "example",
            ]
            .contains(&name)
            {
                let words: Vec<_> = message.split_whitespace().collect();
                let message = words.join(" ");
                let input = message.split_once("input: ").unwrap().1;
                let input = input.split(" case 1 \"").next().unwrap();
                report += &format!("{name}: {input}\n");
            }
        }
    }
    insta::assert_snapshot!(report);
}
