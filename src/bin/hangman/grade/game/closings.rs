//! A problem's two closing lines, found in a line whatever their case and punctuation.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

use hangman_core::{Problem, is_padding};

use super::mask::runs;

/// A closing line with fewer letters than this is found only as a word of its own.
const SHORTEST_GLUED: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GameEnd {
    Won,
    Lost,
}

impl GameEnd {
    pub const BOTH: [Self; 2] = [Self::Won, Self::Lost];

    pub fn closing(self, problem: &Problem) -> &str {
        match self {
            Self::Won => problem.won(),
            Self::Lost => problem.lost(),
        }
    }
}

struct ClosingText<'a> {
    end: GameEnd,
    text: &'a str,
    /// In lower case.
    words: Vec<String>,
}

pub struct ClosingFinder<'a>([ClosingText<'a>; 2]);

fn lower_words(text: &str) -> (Vec<Range<usize>>, Vec<String>) {
    let places = runs(text, char::is_alphanumeric);
    let words = places
        .iter()
        .map(|place| text[place.clone()].to_lowercase())
        .collect();
    (places, words)
}

impl<'a> ClosingFinder<'a> {
    pub fn new(problem: &'a Problem) -> Self {
        Self(GameEnd::BOTH.map(|end| {
            let text = end.closing(problem).trim_matches(is_padding);
            ClosingText {
                end,
                text,
                words: lower_words(text).1,
            }
        }))
    }

    /// The whole closing lines in a line, in order. Of two that overlap, the longer counts.
    pub fn find_whole(&self, line: &str) -> Vec<(Range<usize>, GameEnd)> {
        if self.0.iter().all(|closing| line.len() < closing.letters()) {
            return Vec::new();
        }
        let mut matches = Vec::new();
        for closing in &self.0 {
            matches.extend(closing.find_exact(line).map(|place| (closing, true, place)));
            matches.extend(
                closing
                    .find_words(line)
                    .into_iter()
                    .map(|place| (closing, false, place)),
            );
        }
        matches.sort_by_key(|(closing, is_exact, _)| {
            Reverse((closing.letters(), *is_exact, closing.text.len()))
        });
        let mut found: BTreeMap<usize, (Range<usize>, GameEnd)> = BTreeMap::new();
        for (closing, _, place) in matches {
            let before = found.range(..place.end).next_back();
            if before.is_none_or(|(_, (other, _))| other.end <= place.start) {
                found.insert(place.start, (place, closing.end));
            }
        }
        found.into_values().collect()
    }

    /// The closing line of which a line has over half the words, one of them a word that the other
    /// lacks.
    pub fn find_most_of(&self, line: &str) -> Option<GameEnd> {
        let words = lower_words(line).1;
        let [won, lost] = &self.0;
        let percent_held = |closing: &ClosingText, other: &ClosingText| {
            let held: Vec<_> = closing
                .words
                .iter()
                .filter(|word| words.contains(word))
                .collect();
            let is_distinctive = held.iter().any(|word| !other.words.contains(word));
            (is_distinctive && 2 * held.len() > closing.words.len())
                .then(|| 100 * held.len() / closing.words.len())
        };
        match percent_held(won, lost).cmp(&percent_held(lost, won)) {
            std::cmp::Ordering::Greater => Some(GameEnd::Won),
            std::cmp::Ordering::Less => Some(GameEnd::Lost),
            std::cmp::Ordering::Equal => None,
        }
    }
}

impl ClosingText<'_> {
    fn letters(&self) -> usize {
        self.words.iter().map(|word| word.chars().count()).sum()
    }

    fn find_exact(&self, line: &str) -> impl Iterator<Item = Range<usize>> {
        let may_be_glued = self.words.is_empty() || self.letters() >= SHORTEST_GLUED;
        let places = line
            .match_indices(self.text)
            .map(|(at, text)| at..at + text.len());
        places.filter(move |place| {
            may_be_glued
                || !(line[..place.start].ends_with(char::is_alphanumeric)
                    || line[place.end..].starts_with(char::is_alphanumeric))
        })
    }

    /// Finds the closing line's words, in any case and punctuation. If it has several, other text
    /// may be glued to the first and the last.
    fn find_words(&self, line: &str) -> Vec<Range<usize>> {
        let (places, words) = lower_words(line);
        let mut found = Vec::new();
        match &self.words[..] {
            [] => {}
            [only] => {
                let equal = places
                    .into_iter()
                    .zip(words)
                    .filter(|(_, word)| word == only);
                found.extend(equal.map(|(place, _)| place));
            }
            [first, middle @ .., last] => {
                for (start, window) in words.windows(self.words.len()).enumerate() {
                    let end = window.len() - 1;
                    if window[0].ends_with(first)
                        && window[1..end] == *middle
                        && window[end].starts_with(last)
                    {
                        let before = line[..places[start].end]
                            .chars()
                            .rev()
                            .take(first.chars().count());
                        let after = line[places[start + end].start..]
                            .chars()
                            .take(last.chars().count());
                        let from = places[start].end - before.map(char::len_utf8).sum::<usize>();
                        found.push(
                            from..places[start + end].start
                                + after.map(char::len_utf8).sum::<usize>(),
                        );
                    }
                }
            }
        }
        found
    }
}
