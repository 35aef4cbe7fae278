//! The game read out of real programs' output. The tables of readings are in `run/tests.rs`.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::harness::{Folder, SAMPLE};
use crate::rules::{blamed, checked, making};
use crate::submissions::PYTHON;

fn causes(tests: &[Value]) -> String {
    let all = tests
        .iter()
        .flat_map(|test| test["causes"].as_array().unwrap());
    let names: BTreeSet<_> = all.map(|cause| cause.as_str().unwrap()).collect();
    Vec::from_iter(names).join(" ")
}

#[test]
fn under_compare_play_a_right_game_is_accepted() {
    let play = ["--compare", "play"];
    assert_eq!(
        making("prompts reads-one-more-case", &play).0.status,
        Some(0)
    );
    assert_eq!(
        blamed(&making("prompts loses-at-five", &play).0),
        "last-chance"
    );
}

#[test]
fn a_flood_after_the_whole_game_does_not_play_right() {
    let folder = Folder::new().with_sample("t");
    for (script, plays) in [("cat t.out; exit 1", true), ("cat t.out; yes", false)] {
        let (_, tests) = checked(&folder, &["t.in"], &["sh", "-c", script]);
        assert_eq!(tests[0]["plays"], plays, "{script}");
    }
}

#[test]
fn only_an_accepted_test_plays_an_answer_that_is_no_transcript() {
    let folder = Folder::new().with("t.in", SAMPLE).with("t.out", "uno\n");
    for (printed, plays) in [("uno", true), ("uno.", false), ("", false)] {
        let (_, tests) = checked(&folder, &["t.in", "--compare", "play"], &["echo", printed]);
        assert_eq!(tests[0]["plays"], plays);
    }
}

/// Checks a right program after one change, on the rule `surrender` alone.
fn changed(name: &str, source: &str, from: &str, to: &str) -> (String, String) {
    assert!(source.contains(from), "{from}");
    let folder = Folder::new()
        .with(name, source.replacen(from, to, 1))
        .with("t.in", "1\nsol\ns\n1974\n");
    let (run, tests) = checked(&folder, &["t.in", "--timeout", "60"], &[name]);
    (causes(&tests), run.stdout)
}

/// The same for a change that hangs. The time is raised until the program gets as far as `STOP`.
fn hanging(name: &str, source: &str, from: &str, to: &str) -> (String, String) {
    assert!(source.contains(from), "{from}");
    let folder = Folder::new()
        .with(name, source.replacen(from, to, 1))
        .with("t.in", "1\nsol\ns\n1974\n");
    let mut runs = ["1", "4", "30"]
        .into_iter()
        .map(|timeout| checked(&folder, &["t.in", "--timeout", timeout], &[name]));
    let (run, tests) = runs.find(|_| folder.path("STOP").exists()).unwrap();
    assert!(run.stdout.starts_with("TLE"), "{run:?}");
    (causes(&tests), run.stdout)
}

const JAVA: &str = include_str!("../programs/Penjat.java");

#[test]
#[ignore = "needs Python and Java"]
fn a_time_out_is_put_down_only_to_what_the_source_holds() {
    for (hang, cause) in [
        ("import time; time.sleep(99)", "sleep"),
        ("while True: pass  # sleep(1)", ""),
    ] {
        let code = format!("open('STOP', 'w')\n{hang}\nassert");
        assert_eq!(hanging("a.py", PYTHON, "assert", &code).0, cause);
    }
    let code = "new java.io.File(\"STOP\").mkdir(); while (guess != null) {}";
    let (_, screen) = hanging("A.java", JAVA, "tried += guess;", code);
    assert!(
        screen.contains("a loop probably") && !screen.contains("lost"),
        "{screen}"
    );
}

#[test]
#[ignore = "needs Python and Java"]
fn a_reason_in_the_source_is_named_only_with_its_symptom() {
    let python = |from, to| changed("a.py", PYTHON, from, to);
    let java = |from, to| changed("A.java", JAVA, from, to);
    let equality = java("guess.equals(\"1974\")", "guess == \"1974\"");
    let number = python("== \"1974\"", "== 1974");
    for ((found, screen), expected) in [
        (equality.clone(), "reads-on string-equality"),
        (
            java("guess.equals(\"1974\")", "false /* guess == \"1974\" */"),
            "reads-on",
        ),
        (
            java("guess.equals(\"1974\")", "guess.intern() == \"1974\""),
            "",
        ),
        (
            java("guess = in.", "guess = new Scanner(System.in)."),
            "no-output second-scanner",
        ),
        (
            java(
                "new Scanner(System.in)",
                "new Scanner(System.console().reader())",
            ),
            "console no-output",
        ),
        (
            java(
                "guess = in.nextLine()",
                "guess = System.console().readLine()",
            ),
            "console no-output",
        ),
        (
            java(
                "tried += guess;",
                "if (System.console() == null) guess = null; guess.length();",
            ),
            "no-output",
        ),
        (
            java("tried += guess;", "Integer.parseInt(guess);"),
            "no-output",
        ),
        (number.clone(), "reads-on text-or-number"),
        (
            python("guess == \"1974\"", "int(len(guess)) == 1974"),
            "reads-on",
        ),
        (
            python("assert", "import sys; sys.exit(); import tkinter; assert"),
            "window",
        ),
    ] {
        assert_eq!(found, expected, "{screen}");
        assert!(
            !screen.contains("strcmp") && !screen.contains("readln"),
            "{screen}"
        );
    }
    assert!(
        equality
            .1
            .contains("java.util.NoSuchElementException: No line found\n"),
        "{}",
        equality.1
    );
    assert!(
        equality.1.contains("(A.java:25)") && !equality.1.contains("java.base"),
        "{}",
        equality.1
    );
    assert!(
        number.1.contains("EOFError") && number.1.contains("\"a.py\", line 9"),
        "{}",
        number.1
    );
}

/// The causes and the screen of a folder under the built-in rules.
fn in_folder(files: &[(&str, &str)]) -> (String, String) {
    let folder = files.iter().fold(Folder::new(), |folder, (name, text)| {
        folder.with(&format!("p/{name}"), text)
    });
    let (run, tests) = checked(&folder, &["--timeout", "60"], &["p"]);
    (
        causes(&tests),
        Vec::from_iter(run.stdout.split_whitespace()).join(" "),
    )
}

#[test]
#[ignore = "needs Python"]
fn a_backslash_that_ends_a_line_of_a_drawing_gets_one_block() {
    let drawings =
        (0..=6).map(|parts| format!("'''{}''',", hangman_core::Gallows::with_parts(parts)));
    let source = format!("DRAWINGS = [{}]\n", String::from_iter(drawings))
        + &PYTHON.replace(
            r#""\n".join("".join(row) for row in rows)"#,
            "DRAWINGS[misses]",
        );
    let (causes, screen) = in_folder(&[("a.py", &source)]);
    assert_eq!(causes, "line-continuation");
    assert!(
        screen.contains(r"write \\") && screen.matches("WA ").count() == 1,
        "{screen}"
    );
}

#[test]
#[ignore = "needs Python"]
fn a_data_file_is_named_only_if_it_was_handed_in() {
    let source = format!("open('dades/forca.txt')\n{PYTHON}");
    for (file, expected) in [
        ("dades/forca.txt", "data-file no-output"),
        ("notes.txt", "no-output"),
    ] {
        assert_eq!(in_folder(&[("a.py", &source), (file, "")]).0, expected);
    }
}

#[test]
#[ignore = "needs Python"]
fn a_conversion_in_another_file_hides_no_comparison_with_a_number() {
    let source = PYTHON.replace("== \"1974\"", "== 1974") + "import other\n";
    let (causes, _) = in_folder(&[("a.py", &source), ("other.py", &"int('1')\n".repeat(30))]);
    assert!(causes.contains("text-or-number"), "{causes}");
}

#[test]
#[ignore = "needs Python"]
fn a_program_that_reads_all_the_words_first_is_told_their_order() {
    let source = PYTHON
        .replace(
            "_ in range(int(input()))",
            "first in [input() for _ in range(int(input()))]",
        )
        .replace("= input().lower(), set()", "= first.lower(), set()");
    let (_, screen) = in_folder(&[("a.py", &source)]);
    assert!(
        screen.contains("A word's guesses come before the next word"),
        "{screen}"
    );
}
