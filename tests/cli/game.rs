//! The game read out of an output, whatever its form, and the causes that it gives away.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::harness::{Folder, Run, SAMPLE};
use crate::rules::{blamed, checked, making};
use crate::student::STUDENT;

/// The student's output after a shell filter.
fn filtered(mistake: &str, filter: &str, options: &[&str]) -> (Run, Vec<Value>) {
    let script = format!("\"$0\" {mistake} | {filter}");
    checked(&Folder::new(), options, &["sh", "-c", &script, &STUDENT])
}

fn playing(tests: &[Value]) -> usize {
    tests.iter().filter(|test| test["plays"] == true).count()
}

fn causes(tests: &[Value]) -> String {
    let all = tests
        .iter()
        .flat_map(|test| test["causes"].as_array().unwrap());
    let names: BTreeSet<_> = all.map(|cause| cause.as_str().unwrap()).collect();
    Vec::from_iter(names).join(" ")
}

/// Filters that change the form alone, with the causes that they show.
const FORMS: [(&str, &str); 19] = [
    ("sed 's/paraula$/paraula./'", ""),
    ("tr O 0", ""),
    ("tr a-z A-Z", ""),
    ("sed G", ""),
    ("sed 's/^/  /'", ""),
    ("grep -v '^[+=]'", ""),
    ("sed 's/^Vaja! No has endevinat/No has encertat/'", ""),
    ("sed 's/^Vaja.*/Has perdut! La paraula era sol/'", ""),
    ("sed 's/^Vaja.*/Has perdut/; s/^Fel.*/Has guanyat/'", ""),
    ("sed 's/^===/&\\nnum_errors: 2/'", "prompt"),
    (
        "sed \"s/^[a-z_]*$/Has d'endevinar la paraula\\n&/\"",
        "prompt",
    ),
    ("sed 's/^[a-z_]*$/Paraula: &/; 1i| EL PENJAT |'", "prompt"),
    ("sed '/^[a-z_]*$/s/_/_ /g'", "spaced-word"),
    (
        "sed '/^[a-z_]*$/{s/./&, /g; s/, $/]/; s/^/[/}'",
        "array-printed",
    ),
    ("sed 's/^[a-z_]*$/\\x1b[H\\x1b[2J&/'", "escape-codes"),
    ("sed '/^[a-z_]*$/{N; s/\\n//}'", "no-line-break"),
    (
        "awk '{ printf \"%s%s\", $0, /paraula$/ ? \"\" : \"\\n\" }'",
        "no-line-break",
    ),
    ("sed '/^[a-z_]*$/{h; d}; /^===/G'", ""),
    ("sed 's/$/\\r/; $aAdeu!'", "prompt"),
];

#[test]
fn a_right_game_plays_right_in_any_form() {
    for (filter, expected_causes) in FORMS {
        let (run, tests) = filtered("none", filter, &[]);
        assert_eq!(
            (run.status, playing(&tests)),
            (Some(1), 25),
            "{filter}: {}",
            run.stdout
        );
        assert_eq!(causes(&tests), expected_causes, "{filter}");
        let lead = if filter.contains("Has perdut") {
            "The program ends"
        } else {
            "The game is right"
        };
        assert!(run.stdout.starts_with(lead), "{}", run.stdout);
        assert_eq!(blamed(&run).split(' ').count(), 1, "{}", run.stdout);
    }
}

#[test]
fn a_mistake_in_the_rules_fails_its_own_rule_in_any_form() {
    let mistakes = [
        ("loses-at-five", "last-chance"),
        ("counts-repeated-miss", "repeated-miss"),
        ("draws-a-miss-late", "gallows"),
        ("reveals-first-only", "double-letter"),
        ("draws-ignored-guesses", "repeated-hit several-letters"),
    ];
    for (index, (filter, _)) in FORMS.iter().enumerate() {
        for (mistake, rules) in [mistakes[index % 5], mistakes[(index + 2) % 5]] {
            let (run, _) = filtered(mistake, filter, &[]);
            assert_eq!(
                blamed(&run).split_once(' ').unwrap().1,
                rules,
                "{filter}: {}",
                run.stdout
            );
        }
    }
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
fn what_stands_for_no_verdict() {
    for (filter, example_plays) in [
        ("sed 's/^Vaja.*/Fi/; s/^Fel.*/Fi/'", false),
        ("sed 's/^Vaja.*/Has perdut/'; exit 1", false),
        ("cat; exit 1", true),
        ("sed 's/^[a-z_]*$/Lletra\\n&/; s/^Vaja.*/Lletra/'", false),
        ("sed 's/^Vaja! No has/Felicitats! Has/'", false),
        ("cat; yes", false),
    ] {
        let (_, tests) = filtered("none", filter, &[]);
        assert_eq!(tests[22]["plays"], example_plays, "{filter}");
    }
    let (run, _) = filtered("none", "sed 's/^Vaja.*/Fi/; s/^Fel.*/Fi/'", &[]);
    insta::assert_snapshot!(run.stdout);
}

#[test]
fn only_an_accepted_test_plays_an_answer_that_is_no_transcript() {
    let folder = Folder::new().with("t.in", SAMPLE).with("t.out", "uno\n");
    for (printed, plays) in [("uno", true), ("uno.", false), ("", false)] {
        let (_, tests) = checked(&folder, &["t.in", "--compare", "play"], &["echo", printed]);
        assert_eq!(tests[0]["plays"], plays);
    }
}

#[test]
fn a_variants_short_verdicts_are_told_from_each_other_and_from_masks() {
    let folder = Folder::new().with("p", "won = 'sol'\nlost = 'no sol'");
    let script = "\"$0\" --problem p | sed 's/^no sol$/NO, sol!/'";
    let command = ["sh", "-c", script, env!("CARGO_BIN_EXE_hangman")];
    assert_eq!(
        playing(&checked(&folder, &["--problem", "p"], &command).1),
        25
    );
}

#[test]
fn causes_in_the_game_and_their_look_alikes() {
    for (mistake, filter, expected) in [
        (
            "none",
            "sed 's/^===/&\\n+---+\\n|   O\\n|\\n|\\n===/'",
            "several-gallows",
        ),
        ("none", "tr _ '\\0'", "unfilled-mask"),
        ("none", "sed 's/_/null/g'", "unfilled-mask"),
        ("none", "sed 's/^[a-z_]*$/[C@6bc7c054/'", "array-printed"),
        (
            "none",
            "sed \"/^[a-z_]*$/{s/./'&', /g; s/, $/]/; s/^/[/}\"",
            "array-printed",
        ),
        ("none", "sed 's/^[a-z_]*$/_______/'", "own-word"),
        ("none", "sed 's/^[a-z_]*$/&_/'", ""),
        (
            "none",
            "sed '/^[a-z_]*$/{s/$/____________________________/; s/\\(.\\{28\\}\\).*/\\1/}'",
            "",
        ),
        ("none", "tr _ '*'", ""),
        ("draws-ignored-guesses", "cat", ""),
        (
            "prompts takes-count-for-word",
            "cat",
            "count-as-word prompt",
        ),
        ("prompts reads-empty-word", "cat", "empty-word prompt"),
        (
            "prompts-on-a-line draws-before-guess",
            "cat",
            "frame-before-guess prompt",
        ),
    ] {
        assert_eq!(
            causes(&filtered(mistake, filter, &[]).1),
            expected,
            "{mistake} | {filter}"
        );
    }
    assert_eq!(causes(&making("loses-at-seven", &[]).1), "reads-on");
    let (_, tests) = filtered("none", "sed '/^Vaja/,$d'; echo IndexError >&2; exit 1", &[]);
    assert!(!causes(&tests).contains("reads-on"));
}

/// Checks a right program after one change, on the rule `surrender` alone.
fn changed(name: &str, source: &str, from: &str, to: &str, timeout: &str) -> (String, String) {
    assert!(source.contains(from), "{from}");
    let folder = Folder::new()
        .with(name, source.replacen(from, to, 1))
        .with("t.in", "1\nsol\ns\n1974\n");
    let (run, tests) = checked(&folder, &["t.in", "--timeout", timeout], &[name]);
    (causes(&tests), run.stdout)
}

#[test]
#[ignore = "needs Python and Java"]
fn a_reason_in_the_source_is_named_only_with_its_symptom() {
    let python = |from, to, timeout| {
        changed(
            "a.py",
            include_str!("../programs/penjat.py"),
            from,
            to,
            timeout,
        )
    };
    let java = |from, to| {
        changed(
            "A.java",
            include_str!("../programs/Penjat.java"),
            from,
            to,
            "60",
        )
    };
    let equality = java("guess.equals(\"1974\")", "guess == \"1974\"");
    let number = python("== \"1974\"", "== 1974", "60");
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
            java("tried += guess;", "Integer.parseInt(guess);"),
            "no-output",
        ),
        (number.clone(), "reads-on text-or-number"),
        (
            python("guess == \"1974\"", "int(len(guess)) == 1974", "60"),
            "reads-on",
        ),
        (
            python("assert", "import time; time.sleep(99); assert", "0.3"),
            "sleep",
        ),
        (
            python("assert", "while True: pass  # sleep(1)\nassert", "0.3"),
            "",
        ),
        (
            python(
                "assert",
                "import sys; sys.exit(); import tkinter; assert",
                "60",
            ),
            "window",
        ),
    ] {
        assert_eq!(found, expected, "{screen}");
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
    let (_, hang) = changed(
        "A.java",
        include_str!("../programs/Penjat.java"),
        "tried += guess;",
        "while (guess != null) {}",
        "0.5",
    );
    assert!(hang.starts_with("TLE") && !hang.contains("flush"), "{hang}");
}
