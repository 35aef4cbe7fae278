//! Each kind of wrong answer, as it is explained.

#![cfg(unix)]

use insta::assert_snapshot;

use crate::harness::{Folder, SAMPLE, SAMPLE_TRANSCRIPT as RIGHT, Start, run, utf16};
use crate::student::STUDENT;

fn reported(folder: Folder, mode: &str, command: &[&str]) -> String {
    let mut check = folder.command(&[&["check", ".", "--compare", mode, "--"], command].concat());
    let stdout = check.env("RUST_BACKTRACE", "0").finished().stdout;
    let report = String::from_utf8(stdout).unwrap();
    report.strip_suffix("0 passed, 1 failed\n").unwrap().into()
}

fn test_of(input: &str) -> Folder {
    Folder::new()
        .with("t.in", input)
        .with("t.out", run(&[], input).stdout)
}

fn printing(input: &str, mode: &str, output: impl AsRef<[u8]>) -> String {
    reported(
        test_of(input).with("printed", output),
        mode,
        &["cat", "printed"],
    )
}

fn changing(input: &str, mode: &str, from: &str, to: &str) -> String {
    printing(input, mode, run(&[], input).stdout.replace(from, to))
}

fn making(input: &str, mistake: &str) -> String {
    reported(test_of(input), "lines", &[&STUDENT, mistake])
}

const HANGED: &str = "2\nmar\nm\na\nr\nSol\ns\na\nb\nc\nd\n\n\nx\ny\n";

#[test]
fn a_wrong_frame() {
    assert_snapshot!(changing(HANGED, "lines", "|  /\n", "|  / \\\n"));
}

#[test]
fn wrong_verdicts() {
    assert_snapshot!(
        [
            changing(SAMPLE, "lines", "Vaja! No has", "Felicitats! Has"),
            changing(
                SAMPLE,
                "joel",
                "Has endevinat la paraula",
                "Has endevinat la paraula."
            ),
            changing(
                HANGED,
                "lines",
                "Vaja! No has endevinat la paraula\n",
                "s__\n+---+\n|\n|\n|\n===\n"
            ),
            making("1\nsol\na\nb\nc\nd\ne\ns\n1974\n", "loses-at-five"),
        ]
        .join("\n")
    );
}

#[test]
fn output_that_ends_early_or_late() {
    assert_snapshot!(
        [
            printing(SAMPLE, "lines", ""),
            printing(SAMPLE, "lines", "g___\n+---+\n"),
            making(SAMPLE, "quits-at-surrender"),
            printing(SAMPLE, "lines", format!("{RIGHT}\nAdeu!\n")),
            printing(SAMPLE, "exact", format!("{RIGHT}\n")),
        ]
        .join("\n")
    );
}

#[test]
fn ignored_guesses_take_the_blame() {
    assert_snapshot!(
        [
            making("1\nsol\ns\n7\ns\nol\nx\n1974\n", "reads-first-letter"),
            making("1\nsol\nx\nx\ny\ns\n1974\n", "counts-repeated-miss"),
            making("1\nsol\nx\nx\nX\nx\n?\nx\n1974\n", "counts-repeated-miss"),
        ]
        .join("\n")
    );
}

#[test]
fn unseen_differences_are_named() {
    let accented = "1\ncaçà\nà\n1974\n";
    assert_snapshot!(
        [
            changing(SAMPLE, "exact", "|   \n", "|\n"),
            changing(SAMPLE, "exact", "\n", "\r\n"),
            printing(SAMPLE, "exact", format!("\u{feff}{RIGHT}")),
            printing(SAMPLE, "exact", RIGHT.trim_end()),
            printing(SAMPLE, "exact", utf16(RIGHT)),
            changing(SAMPLE, "lines", "O", "0"),
            changing(SAMPLE, "lines", "O", "o"),
            changing(SAMPLE, "lines", "   O", "\u{a0}  O"),
            changing(SAMPLE, "lines", "===\n", "===\n\n"),
            changing(SAMPLE, "lines", "g___", "\x1b[2Jg___"),
            changing(accented, "lines", "à", "a\u{300}"),
            printing(accented, "exact", b"___\xe0\n"),
            printing(accented, "joel", b"___\xe0\n"),
        ]
        .join("\n")
    );
}

#[test]
fn a_difference_far_into_a_long_line_is_in_view() {
    let input = format!("1\n{}s\né\n1974\n", "é".repeat(500));
    assert_snapshot!(changing(&input, "lines", "é_", "és"));
}

#[test]
fn an_answer_that_the_judge_does_not_share() {
    let against = |input: &str, answer: &str, output: &str| {
        let folder = Folder::new()
            .with("t.in", input)
            .with("t.out", answer)
            .with("printed", output);
        reported(folder, "lines", &["cat", "printed"])
    };
    assert_snapshot!(
        [
            against(SAMPLE, &RIGHT.replace("ga__", "g_a_"), RIGHT),
            against(SAMPLE, "Hola\nuno\n", "Hola\ndos\n"),
            against("no count\n", "uno\n", "dos\n"),
        ]
        .join("\n")
    );
}

#[test]
fn a_crash_is_traced_to_the_first_wrong_frame() {
    let report = making("1\nSol\ns\no\nl\n", "keeps-capital-word");
    let (explanation, stderr) = report.split_once("the program's error").unwrap();
    assert_snapshot!(explanation);
    assert!(stderr.contains("panicked"), "{stderr}");
}

#[test]
fn wide_letters_and_long_words_stay_aligned_and_on_the_screen() {
    let long = "pneumonoultramicroscopicsilicovolcanoconiosis";
    let report = [
        changing("1\n猫犬猫犬猫犬\n猫\n1974\n", "lines", "猫_\n", "猫犬\n"),
        changing(&format!("1\n{long}\ns\n1974\n"), "lines", "s_s\n", "s__\n"),
        changing(&format!("1\n{long}\np\n1974\n"), "lines", "\n+", "_\n+"),
        changing(
            &format!("1\n{}a\n猫\n1974\n", "猫".repeat(45)),
            "lines",
            "_",
            "a",
        ),
    ]
    .join("\n");
    assert!(
        report
            .lines()
            .all(|line| unicode_width::UnicodeWidthStr::width(line) <= 80)
    );
    assert_snapshot!(report);
}
