use hangman_core::{Game, Judge, Problem, Status};
use proptest::prelude::*;

use crate::agreement::assert_agreement;

fn problem() -> impl Strategy<Value = Problem> {
    let token = prop::sample::select(vec!["1974", "1974", "ab", "Ab", "àb", "?", "0"]);
    (1..=6_u32, token, "w|[ñw]{100,128}", any::<bool>()).prop_map(
        |(misses, token, won, has_padding)| {
            let problem = Problem::default()
                .with_misses(misses)
                .and_then(|problem| problem.with_surrender(token));
            problem
                .unwrap()
                .with_verdicts(&won, "l")
                .unwrap()
                .with_padding(has_padding)
        },
    )
}

fn case() -> impl Strategy<Value = (String, Vec<String>)> {
    let word = prop_oneof![
        10 => "[a-dA]{2,5}|[a-dzZ]{14,18}|[abàÀÿÞ]{2,5}|[aàçÇ]{7,18}|[aàL·'-]{1,15}",
        2 => "ab|Ab|àb|a|à|[aß×÷@\\[`{ж·¶ ]{2,4}|1974",
    ];
    let guess = prop_oneof![
        20 => "[a-hzAZàÀçÿþ]",
        3 => "ab|Ab|àb|a b|a-|l·l|·|-|1974|0|\\?| a|ß|×|÷|ж|@|`|a\u{300}|| |<{7} a|={6,7}",
    ];
    (word, prop::collection::vec(guess, 0..20))
}

/// Cases are cut at their game's end, so that most words are read as words.
fn lines(problem: &Problem, (word, guesses): (String, Vec<String>)) -> Vec<String> {
    let Ok(parsed) = word.parse() else {
        return vec![word];
    };
    let (mut game, mut lines) = (Game::new(parsed, problem.rules()), vec![word]);
    for guess in guesses.into_iter().chain([problem.surrender().into()]) {
        let _ = guess.trim().parse().map(|letter| game.guess(letter));
        let is_over = guess == problem.surrender() || game.status() != Status::Playing;
        lines.push(guess);
        if is_over {
            break;
        }
    }
    lines
}

proptest! {
    #![proptest_config(crate::seeded::config())]

    #[test]
    fn bulk_and_line_by_line_agree(
        problem in problem(),
        count in 0..40_usize,
        cases in prop::collection::vec(case(), 0..30),
        ends in prop::collection::vec("\n|\n|\r\n|\r|\n\n", 1..4),
        piece in prop_oneof![1..80_usize, Just(usize::MAX)],
        enough in prop_oneof![0..2000_usize, Just(usize::MAX)],
    ) {
        let lines = [count.to_string()].into_iter().chain(cases.into_iter().flat_map(|case| lines(&problem, case)));
        let text: String = lines.zip(ends.iter().cycle()).map(|(line, end)| line + end).collect();
        assert_agreement(&problem, &text, piece, enough);
    }
}

#[test]
fn the_largest_case_of_a_short_word_has_room() {
    let word = "àáâãäåæçèéêëìíîï";
    let guesses: String = "abcde"
        .chars()
        .chain(word.chars())
        .flat_map(|guess| [guess, '\n'])
        .collect();
    let problem = Problem::default()
        .with_verdicts(&"w".repeat(Problem::TEXT_LIMIT), "l")
        .unwrap();
    let text = format!("9\n{}", format!("{word}\n{guesses}").repeat(9));
    assert_agreement(&problem, &text, usize::MAX, usize::MAX);
}

#[test]
fn a_short_input_that_prints_a_great_deal_stops_at_the_threshold() {
    let text = format!("1\n{}\na\nb\nc\n", "z".repeat(1000));
    let (mut judge, mut out) = (Judge::new(), Vec::new());
    let progress = judge.feed_lines(&text, &mut out, 1500);
    assert_eq!(&text[progress.consumed()..], "c\n");
}
