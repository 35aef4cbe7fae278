//! The built-in data is winnable, and not free.

use super::*;
use crate::input::data_file::DataFile;

fn built_in() -> Vec<Category> {
    data::parse(&DataFile::built_in(BUILT_IN)).unwrap()
}

#[test]
fn every_category_is_large_complete_and_balanced() {
    let categories = built_in();
    assert!(categories.len() >= 5);
    for category in categories {
        let name = &category.name;
        assert!(
            category.values.keys().copied().eq(('a'..='z').chain(['ñ'])),
            "{name}"
        );
        let mut scores: Vec<_> = category
            .entries
            .iter()
            .map(|entry| category.score(entry))
            .collect();
        scores.sort_unstable();
        assert!(scores.len() >= 80, "{name}");
        assert!(scores.iter().rev().take(5).sum::<u64>() >= 500, "{name}");
        for middle in [scores[(scores.len() - 1) / 2], scores[scores.len() / 2]] {
            assert!((95..=100).contains(&middle), "{name}: {middle}");
        }
    }
}

#[test]
fn the_assignments_categories_have_their_values_and_both_continents_words() {
    let categories = built_in();
    let check = |name: &str, values: &[(char, u32)], words: &str| {
        let category = categories
            .iter()
            .find(|category| category.name == name)
            .unwrap();
        for (letter, value) in values {
            assert_eq!(category.values[letter], *value, "{name}");
        }
        for word in words.split(", ") {
            assert!(
                category.entries.contains(&Phrase::new(word).unwrap()),
                "{word}"
            );
        }
    };
    check(
        "Transportes",
        &[('a', 10), ('t', 4), ('f', 5)],
        "avión, coche, carro, auto, guagua, colectivo",
    );
    check(
        "Deportes",
        &[('a', 3), ('z', 5), ('t', 10)],
        "baloncesto, básquetbol, tenis de mesa",
    );
    check(
        "Alimentos",
        &[],
        "patata, papa, melocotón, durazno, aguacate, palta",
    );
}

#[test]
fn a_player_who_answers_right_at_random_wins_some_games_and_not_most() {
    let (categories, mut random) = (built_in(), Random::new(1));
    let mut wins = 0;
    for _ in 0..300 {
        let mut scoreboard = Scoreboard::default();
        for _ in 0..TURNS {
            let category = random.pick(&categories).unwrap();
            // Short words come to mind first.
            let entries: Vec<_> = category.entries.iter().collect();
            let thought_of = [(); 2].map(|()| *random.pick(&entries).unwrap());
            let modest = thought_of
                .into_iter()
                .min_by_key(|entry| category.score(entry));
            scoreboard.play(
                category,
                if random.percent(50) {
                    modest.unwrap()
                } else {
                    thought_of[0]
                },
            );
        }
        wins += u32::from(scoreboard.has_won());
    }
    assert!((60..=150).contains(&wins), "{wins}");
}
