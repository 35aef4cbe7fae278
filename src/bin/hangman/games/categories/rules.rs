//! The category game's rules, free of input and output.

use std::collections::{BTreeMap, BTreeSet};

use hangman_core::{fold, is_padding};

pub const TURNS: u32 = 5;
pub const POINTS_TO_WIN: u64 = 500;

/// One word or several, as they are compared: folded, with one space between them.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Phrase(String);

impl Phrase {
    /// `None` if the text has no letter.
    pub fn new(text: &str) -> Option<Self> {
        let folded = fold(text);
        let words: Vec<_> = folded
            .split(is_padding)
            .filter(|word| !word.is_empty())
            .collect();
        folded
            .contains(char::is_alphabetic)
            .then(|| Self(words.join(" ")))
    }

    /// Whether each word is the other's or its regular plural, as in `osos polares`.
    fn is_plural_of(&self, other: &Self) -> bool {
        let is_form = |(word, singular): (&str, &str)| {
            matches!(word.strip_prefix(singular), Some("" | "s" | "es"))
                || singular
                    .strip_suffix('z')
                    .is_some_and(|stem| word.strip_prefix(stem) == Some("ces"))
        };
        let words = self.0.split(' ');
        let singulars = other.0.split(' ');
        words.clone().count() == singulars.clone().count() && words.zip(singulars).all(is_form)
    }
}

pub struct Category {
    pub name: String,
    pub entries: BTreeSet<Phrase>,
    /// The points of each folded letter.
    pub values: BTreeMap<char, u32>,
}

impl Category {
    /// The listed entry that a typed one counts as: itself, or else its nearest singular.
    fn listed(&self, typed: &Phrase) -> Option<&Phrase> {
        let singulars = self
            .entries
            .iter()
            .filter(|entry| typed.is_plural_of(entry));
        singulars.max_by_key(|entry| entry.0.len())
    }

    pub fn score(&self, entry: &Phrase) -> u64 {
        let values = entry
            .0
            .chars()
            .filter_map(|letter| self.values.get(&letter));
        values.copied().map(u64::from).sum()
    }
}

#[derive(Clone, Copy)]
pub enum TurnResult {
    Scores(u64),
    Repeated,
    NotListed,
}

impl TurnResult {
    pub fn points(self) -> u64 {
        match self {
            Self::Scores(points) => points,
            Self::Repeated | Self::NotListed => 0,
        }
    }
}

#[derive(Default)]
pub struct Scoreboard {
    /// The earlier answers as typed, and the entries that they counted for.
    entered: BTreeSet<Phrase>,
    total: u64,
}

impl Scoreboard {
    /// An entry cannot be used again, whether or not it scores now.
    pub fn play(&mut self, category: &Category, entry: &Phrase) -> TurnResult {
        let listed = category.listed(entry);
        let is_repeat = |earlier: &Phrase| {
            earlier == entry || (listed.is_some() && category.listed(earlier) == listed)
        };
        let result = match listed {
            _ if self.entered.iter().any(is_repeat) => TurnResult::Repeated,
            Some(listed) => TurnResult::Scores(category.score(listed)),
            None => TurnResult::NotListed,
        };
        self.entered
            .extend(listed.into_iter().chain([entry]).cloned());
        self.total += result.points();
        result
    }

    pub fn total(&self) -> u64 {
        self.total
    }

    pub fn has_won(&self) -> bool {
        self.total >= POINTS_TO_WIN
    }
}
