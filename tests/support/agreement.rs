//! `Judge::feed_lines` held to `Judge::feed`, for the property test and the fuzzer alike.

use hangman_core::{Judge, Problem, Step};

/// Each line with its line end.
fn lines(mut text: &str) -> Vec<&str> {
    let mut lines = Vec::new();
    while !text.is_empty() {
        let end = text.find(['\n', '\r']).map_or(text.len(), |at| {
            at + if text[at..].starts_with("\r\n") { 2 } else { 1 }
        });
        lines.push(&text[..end]);
        text = &text[end..];
    }
    lines
}

fn visible(judge: &Judge) -> impl PartialEq + std::fmt::Debug + use<> {
    let game = judge.game().map(|game| {
        let tried = game.tried_letters().to_vec();
        (
            game.word().clone(),
            game.mask(),
            game.status(),
            game.misses(),
            tried,
        )
    });
    (
        judge.line(),
        judge.case(),
        judge.cases(),
        judge.is_done(),
        judge.finish(),
        game,
    )
}

/// Hands `text` over in pieces of `piece` lines, and compares the two judges at every stop.
pub fn assert_agreement(problem: &Problem, text: &str, piece: usize, enough: usize) {
    let mut bulk = Judge::for_problem(problem.clone());
    let mut reference = bulk.clone();
    for piece in lines(text).chunks(piece) {
        let (text, mut lines) = (piece.concat(), piece.iter());
        let mut rest = text.as_str();
        while !rest.is_empty() {
            let (mut expected, mut consumed, mut outcome) = (b"kept".to_vec(), 0, Ok(None));
            let mut actual = expected.clone();
            for line in lines.by_ref() {
                consumed += line.len();
                let step = reference.feed(line.trim_end_matches(['\n', '\r']), &mut expected);
                outcome = step.map(|step| {
                    if let Step::Warning(warning) = step {
                        Some(warning)
                    } else {
                        None
                    }
                });
                if outcome != Ok(None) || expected.len() >= enough {
                    break;
                }
            }
            let progress = bulk.feed_lines(rest, &mut actual, enough);
            assert_eq!(
                (progress.consumed(), progress.outcome()),
                (consumed, outcome)
            );
            assert_eq!(String::from_utf8(actual), String::from_utf8(expected));
            assert_eq!(visible(&bulk), visible(&reference));
            rest = &rest[consumed..];
        }
    }
}
