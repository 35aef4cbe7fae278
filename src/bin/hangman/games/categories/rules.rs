//! The category game's rules, free of input and output.

use std::collections::{BTreeMap, BTreeSet};

use hangman_core::{fold, is_padding};

pub const TURNS: u32 = 5;
pub const POINTS_TO_WIN: u64 = 500;

/// One word or several, as they are compared: folded, with one space between them.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Entry(String);

impl Entry {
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
}

pub struct Category {
    pub name: String,
    pub entries: BTreeSet<Entry>,
    /// By folded letter.
    pub values: BTreeMap<char, u32>,
}

impl Category {
    pub fn score(&self, entry: &Entry) -> u64 {
        let values = entry
            .0
            .chars()
            .filter_map(|letter| self.values.get(&letter));
        values.copied().map(u64::from).sum()
    }
}

#[derive(Clone, Copy)]
pub enum Ruling {
    Scores(u64),
    Repeated,
    NotInCategory,
}

impl Ruling {
    pub fn points(self) -> u64 {
        match self {
            Self::Scores(points) => points,
            Self::Repeated | Self::NotInCategory => 0,
        }
    }
}

#[derive(Default)]
pub struct Scoreboard {
    entered: BTreeSet<Entry>,
    total: u64,
}

impl Scoreboard {
    /// An entry is spent whether or not it scores.
    pub fn play(&mut self, category: &Category, entry: &Entry) -> Ruling {
        let ruling = if !self.entered.insert(entry.clone()) {
            Ruling::Repeated
        } else if category.entries.contains(entry) {
            Ruling::Scores(category.score(entry))
        } else {
            Ruling::NotInCategory
        };
        self.total += ruling.points();
        ruling
    }

    pub fn total(&self) -> u64 {
        self.total
    }

    pub fn has_won(&self) -> bool {
        self.total >= POINTS_TO_WIN
    }
}
