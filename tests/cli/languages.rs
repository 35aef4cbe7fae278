//! Catalan and Spanish: what is translated, and what never is.

use serde_json::Value;

use crate::harness::{Folder, Run, Start, sheet, zipped};
use crate::rules::making;
use crate::submissions::PYTHON;

fn with_variable(folder: &Folder, tag: &str, args: &[&str]) -> Run {
    folder
        .command(args)
        .env("HANGMAN_LANG", tag)
        .finished()
        .into()
}

#[test]
fn the_flag_chooses_and_then_the_variable() {
    let folder = Folder::new().with_sample("t");
    for (tag, flag, totals) in [
        ("ca", &[][..], "1 prova superada, 0 fallides\n"),
        ("ES_es.UTF-8", &[], "1 prueba superada, 0 fallidas\n"),
        ("", &[], "1 passed, 0 failed\n"),
        ("ca", &["--lang", "en"], "1 passed, 0 failed\n"),
        ("fr", &["--lang", "es"], "1 prueba superada, 0 fallidas\n"),
    ] {
        let run = with_variable(&folder, tag, &[&["check", "t.in"], flag].concat());
        assert_eq!(run.stdout, format!("AC   t\n{totals}"));
    }
    let run = with_variable(&folder, "fr", &["check", "t.in"]);
    assert!(
        run.status == Some(2) && run.stderr.contains("HANGMAN_LANG"),
        "{run:?}"
    );
}

#[test]
fn the_judge_and_the_help_stay_as_they_are() {
    let folder = Folder::new().with("t.in", "2\na\n");
    for args in [
        &["t.in"][..],
        &["check", "--help"],
        &["play", "--seed", "1"],
    ] {
        for tag in ["ca", "fr"] {
            assert_eq!(with_variable(&folder, tag, args), folder.run(args));
        }
    }
}

#[test]
fn a_screen_is_translated_and_fits_and_a_report_keeps_its_names() {
    let without_words = |mut tests: Vec<Value>| {
        for test in &mut tests {
            test["message"].take();
            test["seconds"].take();
        }
        tests
    };
    let mut screens = String::new();
    for mistakes in [
        "prompts loses-at-five",
        "draws-ignored-guesses",
        "quits-at-surrender",
    ] {
        let english = without_words(making(mistakes, &[]).1);
        for language in ["ca", "es"] {
            let (run, tests) = making(mistakes, &["--lang", language]);
            assert_eq!(without_words(tests), english);
            assert!(
                run.stdout.lines().all(|line| line.chars().count() <= 80),
                "{run:?}"
            );
            if mistakes.starts_with("prompts") {
                screens += &run.stdout;
            }
        }
    }
    insta::assert_snapshot!(screens);
}

#[test]
fn advice_on_a_command_is_translated_and_keeps_our_flags_ours() {
    let folder = Folder::new().with("Main.java", "").with("full/a", "");
    let mut messages = String::new();
    for args in [
        &["check", "Main.java", "--lang", "ca"][..],
        &["stress", "--lang", "es", "Main.java"],
        &["check", "--lang", "ca", "full"],
        &["stress", "full"],
        &["mark", "full", "--out", "full/b", "--lang", "es"],
        &["mark", "full", "--out", ".", "--lang", "ca"],
    ] {
        let run = folder.run(args);
        assert_eq!(run.status, Some(2));
        messages += &run.stderr;
    }
    insta::assert_snapshot!(messages);
}

#[test]
#[ignore = "needs Python"]
fn a_class_is_marked_in_the_runs_language() {
    let prompting = PYTHON.replace("guess = input()", "guess = input('Lletra: ')");
    let project = zipped(&[("Caça/src/joc.py", prompting.as_bytes())]);
    let folder = Folder::new()
        .with_sample("t")
        .with("class/Àlumne,=1_1_assignsubmission_file/p.zip", project)
        .with("class/Alumne 2_2_assignsubmission_file/a.rar", "")
        .with(
            "s.csv",
            "Identifier,Grade,Maximum grade,Feedback comments\n1,,10,\n",
        );
    let three_hours = std::time::Duration::from_secs(3 * 3600);
    crate::worksheet::date(&folder, "s.csv", std::time::SystemTime::now() - three_hours);
    let mark = |language| {
        let options = ["--tests", "t.in", "--timeout", "60", "--worksheet", "s.csv"];
        folder.run(
            &[
                &["mark", "class", "--lang", language, "--out", language],
                &options[..],
            ]
            .concat(),
        )
    };
    let [catalan, ..] = ["ca", "es", "en"].map(mark);
    assert_eq!(folder.read("ca/marks.csv"), folder.read("en/marks.csv"));
    assert_eq!(folder.read("es/marks.csv"), folder.read("en/marks.csv"));
    for (language, header, comment) in [
        (
            "ca",
            "nom id qualificació programa revisió",
            "Has obtingut 1 punt d'1",
        ),
        (
            "es",
            "nombre id calificación programa revisión",
            "Has obtenido 1 punto de 1",
        ),
    ] {
        let grades = sheet(&folder, &format!("{language}/grades.csv"), b';');
        assert_eq!(grades[0].join(" "), header);
        assert_eq!(grades[2][..3], ["Àlumne,'=1", "1", "9,0"]);
        let filled = sheet(&folder, &format!("{language}/worksheet.csv"), b',');
        assert!(
            filled[1][1] == "9.00" && filled[1][3].contains(comment),
            "{filled:?}"
        );
    }
    insta::assert_snapshot!(catalan.stdout.replace('\\', "/"));
}
