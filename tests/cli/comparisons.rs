//! What each `--compare` mode forgives.

#![cfg(unix)]

use crate::harness::{
    Folder, SAMPLE, SAMPLE_TRANSCRIPT as RIGHT, as_people_save, in_project, utf16,
};

fn modes_that_pass(folder: &Folder, command: &[&str]) -> String {
    let passes = |mode: &&str| {
        let run = folder.run(&[&["check", ".", "--compare", mode], command].concat());
        let is_pass = run.status == Some(0);
        let expected = if is_pass {
            (Some(0), "AC ")
        } else {
            (Some(1), "WA ")
        };
        assert_eq!((run.status, &run.stdout[..3]), expected, "{run:?}");
        is_pass
    };
    ["exact", "lines", "joel"]
        .into_iter()
        .filter(passes)
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn in_a_programs_output() {
    let outputs: [(Vec<u8>, &str); 19] = [
        (RIGHT.into(), "exact lines joel"),
        (RIGHT.replace('\n', "\r\n").into(), "lines joel"),
        (RIGHT.replace('\n', "\r").into(), "lines joel"),
        (RIGHT.replace("|   \n", "|\n").into(), "lines joel"),
        (RIGHT.replace('\n', "\t\n").into(), "lines joel"),
        (RIGHT.trim_end().into(), "lines joel"),
        (format!("{RIGHT}\n \n").into(), "lines joel"),
        (format!("\u{feff}{RIGHT}").into(), "lines"),
        (utf16(RIGHT), "lines"),
        (RIGHT.replace("===\n", "===\n\n").into(), "joel"),
        (RIGHT.replace("|   O", "|  o").into(), "joel"),
        (RIGHT.replace('\n', "").into(), "joel"),
        (RIGHT.replace("|   O", "\t|   o").into(), ""),
        (RIGHT.replace("paraula", "paraula.").into(), ""),
        (Vec::new(), ""),
        (RIGHT.replace("===\n", "===\n\t\n").into(), ""),
        (RIGHT.replace("===\n", "===\r\t\r").into(), ""),
        (format!("{RIGHT}\t\n").into(), "lines"),
        (format!("{RIGHT}\x1a").into(), "lines"),
    ];
    for (output, modes) in outputs {
        let folder = Folder::new().with_sample("a").with("printed", &output);
        assert_eq!(
            modes_that_pass(&folder, &["--", "cat", "printed"]),
            modes,
            "{}",
            output.escape_ascii()
        );
    }
}

#[test]
fn joel_refuses_large_or_invalid_output_even_when_it_is_the_answer() {
    for (text, modes) in [
        (vec![b'x'; 10_000_000], "exact lines joel"),
        (vec![b'x'; 10_000_001], "exact lines"),
        (b"ca\xe7a".into(), "exact lines"),
    ] {
        let folder = Folder::new().with("a.in", SAMPLE).with("a.out", text);
        assert_eq!(modes_that_pass(&folder, &["--", "cat", "a.out"]), modes);
    }
}

#[test]
fn in_an_answer_file() {
    let read = |name| std::fs::read_to_string(in_project(name)).unwrap();
    let (input, answer) = (read("fixtures/accents.in"), read("fixtures/accents.out"));
    // Blank lines inside a transcript are content.
    let [saved @ .., _with_blank_lines] = as_people_save(&answer);
    for answer in saved {
        let folder = Folder::new().with("a.in", &input).with("a.out", &answer);
        assert_eq!(
            modes_that_pass(&folder, &[]),
            "lines joel",
            "{}",
            answer.escape_ascii()
        );
    }
}

#[test]
fn lines_that_are_longer_than_memory_holds_are_compared_like_any_other() {
    let long = "é".repeat(700_000);
    let answer = format!("{long}\nb\n");
    let outputs: [(Vec<u8>, &str); 6] = [
        (answer.clone().into(), "exact lines joel"),
        (
            format!("{long}{}\r\nb", " ".repeat(200_000)).into(),
            "lines joel",
        ),
        (
            format!("{long}{}\nb\n", "\u{2003}".repeat(70_000)).into(),
            "lines",
        ),
        (encoding_rs::WINDOWS_1252.encode(&answer).0.into(), "lines"),
        (utf16(&answer), "lines"),
        (format!("{long}e\nb\n").into(), ""),
    ];
    for (output, modes) in outputs {
        let folder = Folder::new()
            .with("a.in", SAMPLE)
            .with("a.out", &answer)
            .with("printed", output);
        assert_eq!(modes_that_pass(&folder, &["--", "cat", "printed"]), modes);
    }
}
