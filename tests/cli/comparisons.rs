//! What each `--compare` mode forgives.

#![cfg(unix)]

use crate::harness::{
    Folder, SAMPLE, SAMPLE_TRANSCRIPT as RIGHT, as_people_save, in_project, utf16,
};

fn modes_that_pass(folder: &Folder, command: &[&str]) -> String {
    let passes = |mode: &&str| {
        folder
            .run(&[&["check", ".", "--compare", mode], command].concat())
            .status
            == Some(0)
    };
    ["exact", "lines", "joel"]
        .into_iter()
        .filter(passes)
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn in_a_programs_output() {
    let outputs: [(Vec<u8>, &str); 15] = [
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
