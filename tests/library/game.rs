use std::num::NonZeroU32;

use hangman_core::{Gallows, Game, Judge, Letter, MoveError, Outcome, Rules, Status, fold};
use proptest::prelude::*;

fn limit(count: u32) -> NonZeroU32 {
    NonZeroU32::new(count).unwrap()
}

fn played(word: &str, rules: Rules, guesses: &str) -> Game {
    let mut game = Game::new(word.parse().unwrap(), rules);
    for guess in guesses.chars() {
        game.guess(guess.try_into().unwrap()).unwrap();
    }
    game
}

#[test]
fn the_seven_drawings() {
    let stages = (0..=6).map(|parts| Gallows::with_parts(parts).to_string());
    insta::assert_snapshot!(stages.collect::<Vec<_>>().join("\n\n"));
    assert_eq!(Gallows::with_parts(200), Gallows::COMPLETE);
}

#[test]
fn the_gallows_grows_in_proportion_and_only_a_loss_completes_it() {
    let parts = |rules, guesses| played("sol", rules, guesses).gallows().parts();
    let ten_turns = Rules::new().with_turn_limit(limit(10));
    let by_misses: Vec<_> = (0..=10)
        .map(|misses| parts(ten_turns, &"abcdefghij"[..misses]))
        .collect();
    assert_eq!(by_misses, [0, 1, 2, 2, 3, 3, 4, 5, 5, 5, 6]);
    assert_eq!(parts(Rules::new().with_turn_limit(limit(2)), "so"), 6);
    assert_eq!(parts(Rules::new(), "abcdefghij"), 1);
}

#[test]
fn a_right_last_turn_wins() {
    let rules = Rules::new().with_turn_limit(limit(4));
    assert_eq!(played("sol", rules, "sxol").status(), Status::Won);
    assert_eq!(played("sol", rules, "sxoy").status(), Status::Lost);
}

#[test]
fn a_whole_word_wins_or_is_one_miss() {
    let mut game = played("Canción", Rules::new().with_accent_folding(true), "c");
    let mut guess = |word: &str| game.guess_word(&word.parse().unwrap());
    assert_eq!(guess("camión"), Ok(Outcome::Miss));
    assert_eq!(guess("CAMION"), Err(MoveError::Repeated));
    assert_eq!(guess("cancion"), Ok(Outcome::Hit));
    assert_eq!(guess("otra"), Err(MoveError::GameOver));
    assert_eq!(
        (game.mask().as_str(), game.hits(), game.misses()),
        ("canción", 2, 1)
    );

    let mut exact = played("canción", Judge::RULES, "c");
    assert_eq!(
        exact.guess_word(&"cancion".parse().unwrap()),
        Ok(Outcome::Miss)
    );
    assert_eq!(exact.mask(), "c__c___");
}

#[test]
fn a_surrender_ends_the_game_once() {
    let mut game = played("sol", Judge::RULES, "sx");
    assert_eq!(game.surrender(), Ok(()));
    assert_eq!(game.surrender(), Err(MoveError::GameOver));
    assert_eq!((game.status(), game.turns()), (Status::Surrendered, 2));
    assert_eq!((game.mask().as_str(), game.gallows().parts()), ("s__", 1));
}

proptest! {
    #![proptest_config(crate::seeded::config())]

    /// The model keeps only the list of accepted guesses, and derives the rest from it.
    #[test]
    fn the_game_agrees_with_a_plain_model(
        word in "[a-e]{1,40}|[a-eàéñÿ]{1,18}|[a-eàéñß][a-eàéñßж猫𐐨·'-]{0,40}",
        guesses in "[a-hzàéñßÿж猫𐐨]{0,40}",
        miss_limit in 1..10_u32,
        turn_limit in 1..20_u32,
        folds: bool,
    ) {
        let rules = Rules::new()
            .with_miss_limit(limit(miss_limit))
            .with_turn_limit(limit(turn_limit))
            .with_accent_folding(folds);
        let key = |letter: char| if folds { fold(&letter.to_string()) } else { letter.to_string() };
        let is_in_word = |guess: &String| word.chars().any(|letter| key(letter) == *guess);
        let mut game = Game::new(word.parse().unwrap(), rules);
        let mut accepted = Vec::new();
        for guess in guesses.chars() {
            let expected = match key(guess) {
                _ if game.status() != Status::Playing => Err(MoveError::GameOver),
                guess if accepted.contains(&guess) => Err(MoveError::Repeated),
                guess if is_in_word(&guess) => Ok(Outcome::Hit),
                _ => Ok(Outcome::Miss),
            };
            prop_assert_eq!(game.guess(Letter::try_from(guess).unwrap()), expected);
            accepted.extend(expected.map(|_| key(guess)));

            let shows = |letter: char| !letter.is_alphabetic() || accepted.contains(&key(letter));
            let mask: String = word.chars().map(|letter| if shows(letter) { letter } else { '_' }).collect();
            let turns = accepted.len() as u32;
            let misses = accepted.iter().filter(|guess| !is_in_word(guess)).count() as u32;
            let status = match mask.contains('_') {
                false => Status::Won,
                true if misses == miss_limit || turns == turn_limit => Status::Lost,
                true => Status::Playing,
            };
            prop_assert_eq!((game.mask(), game.status()), (mask, status));
            prop_assert_eq!((game.turns(), game.misses(), game.hits()), (turns, misses, turns - misses));
            let tried: Vec<_> = game.tried_letters().iter().map(|letter| key(letter.as_char())).collect();
            prop_assert_eq!((&tried, game.rules()), (&accepted, rules));
            prop_assert_eq!(game.gallows() == Gallows::COMPLETE, status == Status::Lost);
        }
    }
}
