//! A program's own words: its prompts, and what it prints in place of a closing line.

use std::collections::BTreeSet;

/// At most this many different words are remembered, so that memory does not grow with the output.
pub const MOST_WORDS: usize = 1024;
pub const PROMPT_ENDS: [char; 3] = [':', '?', '>'];

/// A set of words, in lower case.
#[derive(Clone, Default)]
pub struct Words(BTreeSet<String>);

impl Words {
    pub fn add(&mut self, text: &str) {
        let free = MOST_WORDS.saturating_sub(self.0.len());
        self.0.extend(words(text).map(str::to_lowercase).take(free));
    }

    fn holds(&self, word: &str) -> bool {
        self.0.contains(&word.to_lowercase())
    }
}

#[derive(Clone, Default)]
pub struct OwnWords {
    /// The words that were printed where no closing line was due.
    pub(super) prompts: Words,
    /// The words that were printed at the first win.
    pub(super) win_words: Option<Words>,
    /// Some line may be a closing line, unless the rest of the output shows that it is a prompt.
    pub(super) may_hold_closing: bool,
    /// For each `GameEnd`, the program's own words that were taken for its closing line.
    pub closings: [Option<String>; 2],
}

impl OwnWords {
    /// A copy with the prompts and the words of a win, and without what was taken for a closing line.
    pub(super) fn for_another_pass(&self) -> Self {
        Self {
            prompts: self.prompts.clone(),
            win_words: self.win_words.clone(),
            ..Self::default()
        }
    }

    /// The words of a line that may say how a game ended. Prompts and secret words are left out.
    pub(super) fn distinctive<'t>(&self, text: &'t str, secrets: &Words) -> Vec<&'t str> {
        // A question at the line's end asks for input.
        let statement = if text.ends_with(PROMPT_ENDS) {
            text.rsplit_once(['.', '!'])
                .map_or("", |(statement, _)| statement)
        } else {
            text
        };
        words(statement)
            .filter(|word| !self.prompts.holds(word) && !secrets.holds(word))
            .collect()
    }

    /// Whether each of these words is also printed at a win.
    pub(super) fn are_all_in_win(&self, said: &Words) -> bool {
        self.win_words
            .as_ref()
            .is_some_and(|win_words| said.0.is_subset(&win_words.0))
    }
}

/// The runs of two letters or more.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let runs = text.split(|character: char| !character.is_alphabetic());
    runs.filter(|run| run.chars().nth(1).is_some())
}

pub fn has_word(text: &str) -> bool {
    words(text).next().is_some()
}

/// Whether a text is more than one bare word.
pub fn is_message(text: &str) -> bool {
    text.contains([':', '?']) || (text.contains(' ') && words(text).nth(1).is_some())
}
