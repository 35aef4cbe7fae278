//! The result must not depend on how a file was saved, or on how it is cut into reads.

use encoding_rs::WINDOWS_1252;
use proptest::prelude::*;

use super::*;
use crate::input::lines::LINE_LIMIT;

/// Gives its bytes in reads of the given sizes, in a cycle.
struct Trickle<'a, S>(&'a [u8], S);

impl<S: Iterator<Item = usize>> Read for Trickle<'_, S> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let size = self.1.next().unwrap().min(buffer.len());
        self.0.read(&mut buffer[..size])
    }
}

impl Listener for Vec<String> {
    fn warned(&mut self, warning: LineWarning, _: &mut Vec<u8>) -> ControlFlow<()> {
        // The others depend on how a file was saved, or on how much of it was read.
        if ![
            WarningKind::Encoding,
            WarningKind::Protocol(Warning::SurplusLine),
        ]
        .contains(&warning.kind)
        {
            self.push(warning.to_string());
        }
        ControlFlow::Continue(())
    }
}

/// The transcript, the error if there is one, and the warnings.
fn judged(bytes: &[u8], read_sizes: &[usize]) -> (String, Option<String>, Vec<String>) {
    let source = Trickle(bytes, read_sizes.iter().copied().cycle());
    let options = SessionOptions {
        problem: &Problem::default(),
        strict: false,
        is_regular_file: false,
    };
    let (mut transcript, mut warnings) = (Vec::new(), Vec::new());
    let error = run(source, options, &mut warnings, &mut transcript).err();
    (
        String::from_utf8(transcript).unwrap(),
        error.map(|error| error.to_string()),
        warnings,
    )
}

const WHOLE: &[usize] = &[usize::MAX];

fn in_every_encoding(text: &str) -> [Vec<u8>; 5] {
    let marked = format!("\u{feff}{text}");
    [
        text.into(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        WINDOWS_1252.encode(text).0.into(),
        marked.into(),
    ]
}

fn lines() -> impl Strategy<Value = Vec<String>> {
    let line = prop_oneof![
        12 => "[a-fAàçÇœ]",
        3 => "[a-càç]{2,4}",
        1 => "1974|7|a b|",
    ];
    ("[0-4]", prop::collection::vec(line, 0..60))
        .prop_map(|(count, lines)| [vec![count], lines].concat())
}

fn read_sizes() -> impl Strategy<Value = Vec<usize>> {
    prop::collection::vec(1..12_usize, 1..6)
}

#[test]
fn the_line_limit_is_in_bytes_of_utf8_in_every_encoding() {
    let longest = "é".repeat(LINE_LIMIT / 2);
    for (word, is_accepted) in [(longest.clone(), true), (longest + "a", false)] {
        for end in ["\n", "\r\n", "\r"] {
            for bytes in in_every_encoding(&["1", &word, "1974"].join(end)) {
                for sizes in [WHOLE, &[1], &[1000]] {
                    let refusal = (!is_accepted).then(|| LineError::TooLong(2).to_string());
                    assert_eq!(judged(&bytes, sizes).1, refusal);
                }
            }
        }
    }
}

#[test]
fn a_final_ctrl_z_is_dropped_and_no_other() {
    let lost = format!("{}\n", Judge::LOSS_VERDICT);
    let one_letter = format!("line 2: {}", Warning::OneLetterWord);
    for bytes in in_every_encoding("1\na\n1974\x1a") {
        for sizes in [WHOLE, &[1]] {
            assert_eq!(
                judged(&bytes, sizes),
                (lost.clone(), None, vec![one_letter.clone()])
            );
        }
    }
    assert_eq!(judged(b"1\nsol\n1974\x1a\n", WHOLE).0, "");
    let longest = format!("1\nsol\n{}1974\x1a", " ".repeat(LINE_LIMIT - 4));
    assert_eq!(
        judged(longest.as_bytes(), &[1000]),
        (lost, None, Vec::new())
    );
}

proptest! {
    #![proptest_config(crate::seeded::config())]

    #[test]
    fn any_bytes_give_the_same_transcript_or_error_however_they_are_cut(
        start in prop::sample::select(
            vec![&b""[..], b"1\n", b"2\nsol\n", b"\xff\xfe1\0\n\0", b"\xef\xbb"],
        ),
        rest in prop::collection::vec(
            prop_oneof![any::<u8>(), prop::sample::select(b"\n\n\r\0sol\xc3\xa0\xd8")],
            0..80,
        ),
        sizes in read_sizes(),
    ) {
        let bytes = [start, &rest].concat();
        let (transcript, error, warnings) = judged(&bytes, WHOLE);
        prop_assert!(transcript.is_empty() || transcript.ends_with('\n'));
        prop_assert!(!error.as_ref().is_some_and(|error| error.contains(char::is_control)));
        prop_assert_eq!(judged(&bytes, &sizes), (transcript, error, warnings));
    }

    #[test]
    fn encodings_and_line_ends_change_nothing(
        lines in lines(),
        end in "\n|\r\n|\r",
        sizes in read_sizes(),
    ) {
        let clean = judged(lines.join("\n").as_bytes(), WHOLE);
        for bytes in in_every_encoding(&lines.join(&end)) {
            prop_assert_eq!(&judged(&bytes, &sizes), &clean);
        }
    }

    #[test]
    fn padding_blank_lines_and_mixed_ends_change_nothing(
        lines in lines(),
        gaps in prop::collection::vec(
            "([ \t\u{a0}\u{200b}\u{feff}]{0,2}[\r\n]){1,3}[ \t\u{a0}\u{200b}\u{feff}]{0,2}",
            1..5,
        ),
        sizes in read_sizes(),
    ) {
        let (transcript, error, warnings) = judged(lines.join("\n").as_bytes(), WHOLE);
        let padded: String = lines
            .iter()
            .zip(gaps.iter().cycle())
            .map(|(line, gap)| format!("{gap}{line}"))
            .collect();
        let (padded_transcript, padded_error, padded_warnings) = judged(padded.as_bytes(), &sizes);
        prop_assert_eq!(
            (padded_transcript, padded_error.is_some(), padded_warnings.len()),
            (transcript, error.is_some(), warnings.len())
        );
    }
}
