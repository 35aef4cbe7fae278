//! Whatever a file holds, the answer is a value or a message, and is safe to print.

use proptest::prelude::*;
use quick_xml::events::Event;

use crate::harness::{Folder, Run, SAMPLE, SAMPLE_TRANSCRIPT};

/// Stray bytes among pieces that mean something.
fn bytes(pieces: &'static str, most: usize) -> impl Strategy<Value = Vec<u8>> {
    let pieces: Vec<_> = pieces.split('¦').map(Vec::from).collect();
    let piece = prop_oneof![12 => prop::sample::select(pieces), 1 => any::<u8>().prop_map(|byte| vec![byte])];
    let start = prop::sample::select(vec![
        &b""[..],
        b"",
        b"",
        b"",
        b"",
        b"\xef\xbb\xbf",
        b"\xff\xfe",
    ]);
    (start, prop::collection::vec(piece, 0..most))
        .prop_map(|(start, pieces)| [start, &pieces.concat()].concat())
}

/// The example's transcript with something else in its midst.
fn transcript() -> impl Strategy<Value = Vec<u8>> {
    let pieces = "\n¦\n¦\r\n¦\r¦ ¦\t¦\u{a0}¦\x1a¦\x1b[2J¦\0¦<&\"¦\u{ffff}¦猫¦e\u{301}¦___¦+---+\n¦Lletra: ¦g___";
    (
        0..SAMPLE_TRANSCRIPT.len() + 40,
        0..3_usize,
        bytes(pieces, 4),
    )
        .prop_map(|(at, lost, middle)| {
            let part = |start: usize| {
                SAMPLE_TRANSCRIPT
                    .as_bytes()
                    .get(start..)
                    .unwrap_or_default()
            };
            [
                &part(0)[..at.min(SAMPLE_TRANSCRIPT.len())],
                &middle,
                part(at + lost),
            ]
            .concat()
        })
}

fn is_printable(text: &str) -> bool {
    !text.contains(|character: char| {
        (character.is_control() && character != '\n')
            || matches!(character, '\u{fffe}' | '\u{ffff}')
    })
}

fn assert_value_or_located_error(run: &Run) {
    assert!(
        is_printable(&run.stdout) && is_printable(&run.stderr),
        "{run:?}"
    );
    let error = run
        .stderr
        .lines()
        .find_map(|line| line.strip_prefix("error: file: "));
    assert_eq!(run.status, Some(error.is_some().into()), "{run:?}");
    // A file with nothing in it that we want has no place to name.
    assert!(
        error.is_none_or(|error| error.contains("line ") || error.contains("found no")),
        "{run:?}"
    );
}

/// JO-EL's default checker, as its description reads.
#[cfg(unix)]
fn joel_accepts(answer: &str, output: &str) -> bool {
    let squeezed = |text: &str| text.replace([' ', '\r', '\n'], "").to_ascii_lowercase();
    let lines = |text: &str| -> Vec<String> {
        let filled = text.split(['\r', '\n']).filter(|line| !line.is_empty());
        filled
            .map(|line| line.trim_matches([' ', '\t', '\x0b', '\x0c']).into())
            .collect()
    };
    squeezed(answer) == squeezed(output) || lines(answer) == lines(output)
}

proptest! {
    // Each case starts a process, which is slow on Windows.
    #![proptest_config(ProptestConfig { cases: if cfg!(windows) { 24 } else { 256 }, ..crate::seeded::config() })]

    #[test]
    fn any_answer_and_output_give_clean_text_and_valid_reports(
        answer in prop_oneof![transcript(), Just(SAMPLE_TRANSCRIPT.into())],
        output in transcript(),
        mode in "lines|exact|joel",
    ) {
        let folder = Folder::new().with("t.in", SAMPLE).with("t.out", answer).with("printed", output);
        let command: &[&str] = if cfg!(unix) { &["--", "cat", "printed"] } else { &[] };
        let run = folder.run(&[&["check", "t.in", "--compare", &mode, "--report", "r.json", "--report", "r.xml"], command].concat());
        prop_assert!(matches!(run.status, Some(0 | 1)) && is_printable(&run.stdout), "{:?}", run);

        let json: serde_json::Value = serde_json::from_slice(&folder.read("r.json")).unwrap();
        prop_assert!(run.stdout.starts_with(json["tests"][0]["message"].as_str().unwrap()));
        let xml = String::from_utf8(folder.read("r.xml")).unwrap();
        let mut reader = quick_xml::Reader::from_str(&xml);
        while reader.read_event().unwrap() != Event::Eof {}
        prop_assert!(is_printable(&xml) && xml.ends_with("</testsuites>\n"));
    }

    #[cfg(unix)]
    #[test]
    fn comparisons_agree_with_plain_models(
        lines in prop::collection::vec(("a|a b|A||\t", "[ \t\u{a0}]?(\n|\n|\r\n|\r|)", "[ \t]?(\n|\n|\n\n|\r|)"), 0..4),
    ) {
        let answer: String = lines.iter().map(|(line, end, _)| format!("{line}{end}")).collect();
        let output: String = lines.iter().map(|(line, _, end)| format!("{line}{end}")).collect();
        let trimmed = |text: &str| {
            let lines: Vec<_> = text.replace("\r\n", "\n").split(['\r', '\n']).map(|line| line.trim_end().to_owned()).collect();
            lines.join("\n").trim_end().to_owned()
        };
        let folder = Folder::new().with("t.in", SAMPLE).with("t.out", &answer).with("printed", &output);
        for (mode, passes) in [("exact", answer == output), ("lines", trimmed(&answer) == trimmed(&output)), ("joel", joel_accepts(&answer, &output))] {
            let run = folder.run(&["check", "t.in", "--compare", mode, "--", "cat", "printed"]);
            prop_assert_eq!(run.status, Some((!passes).into()), "{}", mode);
        }
    }

    #[test]
    fn any_word_list_gives_words_or_a_located_error(
        start in "|||\\[|\\{\"words\":|<kvtml><entry><text>|3\n|palabra,pista\n",
        list in bytes("\n¦\n¦\n¦sol¦caça¦palabra¦pista¦1¦,¦;¦:¦|¦\t¦ ¦\"¦[¦]¦}¦/¦#¦- ¦.¦\x1b¦&#0;¦</text></entry>", 16),
    ) {
        let folder = Folder::new().with("file", [start.as_bytes(), &list].concat());
        assert_value_or_located_error(&folder.run_with_input(&["play", "--words", "file"], "1\nAna\n?\n0\n"));
    }

    #[test]
    fn any_category_or_problem_file_gives_a_value_or_a_located_error(
        file in bytes("\n¦[A]\n¦palabras = ['ñu']\n¦puntajes = { a = 1 }\n¦misses = ¦won = ¦surrender = ¦5\n¦'FIN'\n¦\"\\u001b\"\n¦'''¦[¦{¦#¦ñ¦\x1b¦.", 6),
    ) {
        let folder = Folder::new().with("file", file);
        assert_value_or_located_error(&folder.run_with_input(&["categories", "--data", "file"], "ñus\n"));
        assert_value_or_located_error(&folder.run_with_input(&["--problem", "file"], "1\nab\na\nb\n"));
    }
}
