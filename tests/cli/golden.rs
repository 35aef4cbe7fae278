//! Golden comparison: what the log of a failure says to someone who reads it in CI.

use crate::harness::{Folder, Run, SAMPLE, SAMPLE_TRANSCRIPT};
use crate::student::STUDENT;

pub fn without_bless_advice(stderr: &str) -> &str {
    stderr.split("note: if the judge is right").next().unwrap()
}

fn with_answer(answer: impl AsRef<[u8]>) -> Folder {
    Folder::new().with("g/t.in", SAMPLE).with("g/t.out", answer)
}

fn log(run: Run) -> String {
    (run.stdout + &run.stderr).replace('\\', "/")
}

#[test]
fn without_a_command_a_failure_has_a_place_and_no_advice_on_a_program() {
    let right = SAMPLE_TRANSCRIPT;
    let logs = [
        right.replace("ga__", "gax_"),
        right.replace("|   \n", "|\n"),
        right.replace('\n', "\r\n"),
        right.replace("Vaja! No has endevinat la paraula\n", ""),
        right.replace("Felicitats! Has endevinat la paraula\n", ""),
        format!("{right}Adeu\n"),
    ]
    .map(|answer| log(with_answer(answer).run(&["check", "--compare", "exact", "g"])));
    insta::assert_snapshot!(logs.join("\n"));
}

#[test]
fn a_disputed_answer_is_said_first_and_gets_no_advice() {
    for (from, to, mistake) in [
        ("ga__", "gax_", "none"),
        ("|   O\n|   |", "|   O\n|", "prompts"),
        (
            "Has endevinat la paraula\n",
            "Has endevinat la paraula\nAdeu\n",
            "none",
        ),
    ] {
        let folder = with_answer(SAMPLE_TRANSCRIPT.replacen(from, to, 1));
        let log = log(folder.run(&["check", "g", "--", &STUDENT, mistake]));
        let (_, rest) = log.split_once("the answer file is not what").unwrap();
        assert!(
            rest.contains("input: g/t.in") && rest.contains("answer: g/t.out:"),
            "{log}"
        );
        assert!(
            !rest.contains("should") && !rest.contains("ends early"),
            "{log}"
        );
    }
}

#[test]
fn the_advice_to_bless_has_the_runs_options_and_comes_only_if_it_helps() {
    let advice = |folder: &Folder, args: &[&str]| {
        let stderr = folder.run(&[&["check"], args].concat()).stderr;
        let command = stderr.lines().find(|line| line.contains("--bless"));
        command.map(|line| line.trim().replace('"', "'"))
    };
    let folder = with_answer("old").with("my tests/new.in", SAMPLE);
    assert_eq!(
        advice(
            &folder,
            &[
                "--report",
                "r.xml",
                "my tests",
                "--strict",
                "--report=r.json",
                "g"
            ]
        ),
        Some("hangman check --bless 'my tests' --strict g".into())
    );
    assert!(advice(&folder, &["my tests"]).is_some());
    assert_eq!(advice(&folder, &["g", "--", &STUDENT]), None);

    let mut permissions = folder.path("g/t.out").metadata().unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(folder.path("g/t.out"), permissions).unwrap();
    assert_eq!(advice(&folder, &["g"]), None);
    assert_eq!(
        advice(&with_answer("old").with("g/t.in", "1\nsol\n"), &["g"]),
        None
    );
    assert_eq!(advice(&with_answer(SAMPLE_TRANSCRIPT), &["g"]), None);
}

#[test]
fn a_long_run_names_ten_failures_again() {
    let log_of = |tests: usize, failures: usize| {
        let folder = (1..=tests).fold(Folder::new(), |folder, number| {
            let folder = folder.with_sample(&format!("g/t{number}"));
            if number <= failures {
                folder.with(&format!("g/t{number}.out"), "old")
            } else {
                folder
            }
        });
        folder.run(&["check", "g"]).stdout.replace('\\', "/")
    };
    assert!(!log_of(20, 1).contains("Failed:") && !log_of(21, 0).contains("Failed:"));
    let log = log_of(21, 12);
    let again: Vec<_> = log.split_once("Failed:\n").unwrap().1.lines().collect();
    assert_eq!(
        again[9..],
        [
            "  t10   g/t10.out:1: the answer file is not what the judge prints",
            "  and 2 more",
            "9 passed, 12 failed"
        ]
    );
}

#[test]
fn quiet_leaves_out_only_a_plain_pass() {
    let folder = Folder::new()
        .with_sample("plain")
        .with_sample("warns")
        .with("warns.in", format!("{SAMPLE}surplus\n"))
        .with("new.in", SAMPLE);
    let named = |options: &[&str]| {
        let stdout = folder
            .run(&[&["check", "--quiet", "."], options].concat())
            .stdout;
        Vec::from_iter(
            ["new", "plain", "warns"]
                .into_iter()
                .filter(|name| stdout.contains(name)),
        )
    };
    assert_eq!(named(&["--", &STUDENT]), [""; 0]);
    assert_eq!(named(&[]), ["new", "warns"]);
    assert_eq!(named(&["--bless"]), ["new", "warns"]);
    assert_eq!(named(&[]), ["warns"]);
}

/// The arguments of the README's line that blesses, and of the one for CI below it.
fn readme_recipe() -> [Vec<&'static str>; 2] {
    let lines = include_str!("../../README.md").lines();
    let mut lines = lines.skip_while(|line| !line.contains("--bless"));
    [(); 2].map(|()| {
        let (command, _) = lines.next().unwrap().split_once('#').unwrap();
        command.split_whitespace().skip(1).collect()
    })
}

#[test]
fn the_readmes_bless_mends_what_its_check_rejects() {
    let [bless, check] = readme_recipe();
    for spoilt in [
        SAMPLE_TRANSCRIPT.replace("|   \n", "|\n"),
        SAMPLE_TRANSCRIPT.replace('\n', "\r\n"),
    ] {
        let folder = Folder::new()
            .with_sample("golden/t")
            .with("golden/t.out", spoilt);
        let statuses = [&check, &bless, &check].map(|args| folder.run(args).status);
        assert_eq!(statuses, [Some(1), Some(0), Some(0)]);
    }
    for count in ["1", "3"] {
        let folder = Folder::new().with("golden/t.in", SAMPLE.replacen('2', count, 1));
        assert_eq!(folder.run(&bless).status, Some(1));
        assert_eq!(folder.names("golden"), ["t.in"]);
    }
}

#[test]
fn an_unused_file_fails_the_run_only_if_it_is_denied() {
    let folder = Folder::new()
        .with_sample("golden/a")
        .with("golden/b.out", SAMPLE_TRANSCRIPT);
    assert_eq!(folder.run(&["check", "--strict", "golden"]).status, Some(0));
    let run = folder.run(&readme_recipe()[1]);
    let last_line = run.stderr.lines().last().unwrap();
    assert!(
        run.status == Some(1) && last_line.starts_with("error: ") && last_line.contains("b.out"),
        "{run:?}"
    );
}

#[test]
fn an_input_with_a_merge_conflict_is_neither_passed_nor_blessed() {
    let clean = "1\nsol\ns\nx\n1974\n";
    for mark in ["<<<<<<< HEAD", "||||||| 1a2b3c4", "=======", ">>>>>>> b"] {
        let merged = clean.replace('x', &format!("{mark}\nx"));
        let folder = Folder::new().with("golden/t.in", &merged);
        let [lenient, plain] = [&merged, clean].map(|input| folder.run_with_input(&[], input));
        assert_eq!((lenient.status, &lenient.stdout), (Some(0), &plain.stdout));
        assert!(lenient.stderr.contains("line 4: expected a guess, found"));
        for args in readme_recipe() {
            let run = folder.run(&args);
            assert!(run.status == Some(1) && run.stdout.contains("merge conflict"));
        }
        assert_eq!(folder.names("golden"), ["t.in"]);
    }
}

#[test]
fn dashes_with_no_program_after_them_test_nothing() {
    let run = with_answer(SAMPLE_TRANSCRIPT).run(&["check", "g", "--"]);
    assert_eq!((run.status, run.stdout.as_str()), (Some(2), ""));
    assert!(run.stderr.contains("nothing follows the --"), "{run:?}");
}

#[test]
fn the_judge_sends_a_folder_of_tests_to_check() {
    let folder = with_answer(SAMPLE_TRANSCRIPT).with("project/main.py", "");
    assert!(log(folder.run(&["g"])).contains("`hangman check g`"));
    assert!(log(folder.run(&["project"])).contains("`hangman check -- project`"));
}

#[test]
fn the_judge_and_the_generator_name_the_variant_that_they_do_not_use() {
    let folder = Folder::new()
        .with("v/hangman.toml", "misses = 1")
        .with("v/deep/t.in", SAMPLE);
    let run = folder.run(&["v/deep/t.in"]);
    assert_eq!((run.status, &*run.stdout), (Some(0), SAMPLE_TRANSCRIPT));
    assert!(log(run).ends_with("add --problem v/hangman.toml\n"));
    assert_eq!(folder.run_with_input(&[], SAMPLE).stderr, "");

    let folder = folder.with("hangman.toml", "");
    for args in [&["-"][..], &["generate", "--seed", "1"]] {
        let stderr = |args: &[&str]| folder.run_with_input(args, SAMPLE).stderr;
        assert!(stderr(args).ends_with("add --problem hangman.toml\n"));
        assert_eq!(stderr(&[args, &["--problem", "hangman.toml"]].concat()), "");
    }
}

#[test]
fn carriage_returns_in_an_answer_bring_advice_on_git() {
    let advice = |folder: Folder| log(folder.run(&["check", "--compare", "exact", "g"]));
    let converted = SAMPLE_TRANSCRIPT.replace('\n', "\r\n");
    assert!(advice(with_answer(&converted)).contains(".gitattributes:\n  *.out -text\n"));
    let bare = Folder::new()
        .with("g/in/1", SAMPLE)
        .with("g/out/1", &converted);
    assert!(advice(bare).contains("\n  **/out/* -text\n"));
    assert!(!advice(with_answer("old\n")).contains(".gitattributes"));
}

#[test]
fn answers_without_their_trailing_spaces_bring_advice_that_a_hook_does_not_undo() {
    let stripped: String = SAMPLE_TRANSCRIPT
        .lines()
        .map(|line| line.trim_end().to_owned() + "\n")
        .collect();
    let args = ["check", "--compare", "exact", "g"];
    let folder = with_answer(stripped);
    let advice = folder.run(&args).stderr;
    assert!(advice.contains("exclude this folder") && advice.contains("`padding = false`"));
    let folder = folder.with("g/hangman.toml", "padding = false");
    assert_eq!(folder.run(&args).status, Some(0));
    let padded = folder.with("g/t.out", SAMPLE_TRANSCRIPT).run(&args);
    assert!(padded.status == Some(1) && !padded.stderr.contains("hook"));
}

#[test]
fn each_option_of_ours_after_the_dashes_gets_a_note() {
    let late = ["--compare", "exact", "--report=r.xml", "--own"];
    let args = [&["check", "g", "--", &STUDENT], &late[..]].concat();
    let run = with_answer(SAMPLE_TRANSCRIPT).run(&args);
    let noted = run
        .stderr
        .lines()
        .map(|line| line.split(' ').nth(1).unwrap());
    assert_eq!(Vec::from_iter(noted), ["--compare", "--report"]);
    assert_eq!(run.status, Some(0));
}
