//! Every `NAME.in` of `fixtures/` and `tests/refused/`, against its `NAME.out`, as bytes.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Stdio;

use hangman_core::{Judge, Problem};

use crate::harness::{Run, Start, finish, hangman, in_project, run};

fn inputs(folder: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(in_project(folder)).unwrap();
    let mut inputs: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    inputs.retain(|path| path.extension().is_some_and(|extension| extension == "in"));
    inputs.sort();
    assert!(!inputs.is_empty(), "no inputs in {folder}");
    inputs
}

fn warns(input: &Path) -> bool {
    input
        .file_name()
        .unwrap()
        .to_string_lossy()
        .starts_with("warns-")
}

fn through_a_pipe(bytes: &[u8]) -> Run {
    let (reader, mut writer) = std::io::pipe().unwrap();
    writer.write_all(bytes).unwrap();
    drop(writer);
    let mut command = hangman(&["-"]);
    command
        .stdin(reader)
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    finish(command.started())
}

fn failures(folder: &str, status: i32) -> Vec<String> {
    let mut failures = Vec::new();
    for input in inputs(folder) {
        let bytes = fs::read(&input).unwrap();
        let answer = fs::read_to_string(input.with_extension("out")).unwrap();
        let ways = [
            ("a named file", run(&[input.to_str().unwrap()], "")),
            ("a redirected file", run(&[], &bytes)),
            ("a pipe", through_a_pipe(&bytes)),
        ];
        for (way, run) in ways {
            let is_quiet = status == 0 && !warns(&input);
            if run.stdout != answer
                || run.status != Some(status)
                || run.stderr.is_empty() != is_quiet
            {
                failures.push(format!("{} from {way}: {run:?}", input.display()));
            }
        }
    }
    failures
}

#[test]
fn fixtures_give_their_exact_transcripts() {
    assert_eq!(failures("fixtures", 0), [""; 0]);
}

#[test]
fn refused_inputs_keep_what_was_judged() {
    assert_eq!(failures("tests/refused", 1), [""; 0]);
}

#[test]
fn strict_refuses_exactly_the_fixtures_that_warn() {
    for input in inputs("fixtures") {
        let run = run(&["--strict", input.to_str().unwrap()], "");
        assert_eq!(
            run.status,
            Some(warns(&input).into()),
            "{}",
            input.display()
        );
    }
}

#[test]
fn the_librarys_one_call_prints_and_fails_as_the_binary_does() {
    let longest = "?".repeat(Judge::LINE_LIMIT);
    let inputs = [
        "2\na\na\nSol\n1974\n",
        "2\nsol\n=======\n1974\nmar\nm\n1974",
        "\u{feff}1\rsol\r\ns\r1974\x1a",
        "3\nsol\n1974\n1974\nno word\n",
        "1\nsol\n1974\nsurplus\n",
        "",
        "2\nsol\n1974\n",
        "2\na\na\ntwo words\n",
        &format!("1\nsol\n{longest}\n1974\n"),
        &format!("1\r\nsol\r\n{longest}?\r\n1974\r\n"),
        &format!("1\nsol\n1974\n{longest}?\n"),
        &format!("x\n{longest}?\n"),
    ];
    for input in inputs {
        let binary = run(&[], input);
        match Problem::default().transcript(input) {
            Ok(transcript) => assert_eq!((binary.status, binary.stdout), (Some(0), transcript)),
            Err(error) => assert!(
                binary.status == Some(1) && binary.stderr.ends_with(&format!("error: {error}\n")),
                "{error}: {binary:?}"
            ),
        }
    }
}
