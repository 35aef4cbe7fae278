//! A program's own words: its prompts, and what it prints in place of a verdict.

use std::collections::BTreeSet;

use super::line::{self, GameEnd};

/// No more different words are remembered, so that memory does not grow with the output.
const MOST_WORDS: usize = 1024;

type Words = BTreeSet<String>;

#[derive(Default)]
pub struct OwnWords {
    /// Words that were printed where no verdict was due. They cannot stand for one.
    prompts: Words,
    /// How many lines since the last frame may each stand for a verdict, and their words.
    spare_lines: usize,
    spare_words: Words,
    /// Whether one of those lines was used, so that their words are those of several verdicts.
    is_shared: bool,
    for_win: Words,
    for_loss: Words,
}

fn lower_words(text: &str) -> impl Iterator<Item = String> {
    line::words(text).map(str::to_lowercase)
}

impl OwnWords {
    pub fn add_prompt(&mut self, text: &str) {
        let free = MOST_WORDS.saturating_sub(self.prompts.len());
        self.prompts.extend(lower_words(text).take(free));
    }

    /// Takes a line where a verdict is due, and returns whether it may stand for one. The game's
    /// word, which `mask` hides, says nothing of how the game ended.
    pub fn offer(&mut self, text: &str, mask: &str) -> bool {
        let new: Vec<_> = lower_words(text)
            .filter(|word| !self.prompts.contains(word))
            .collect();
        if new.is_empty() || text.ends_with([':', '?', '>']) {
            return false;
        }
        self.spare_lines += 1;
        let free = MOST_WORDS.saturating_sub(self.spare_words.len());
        let telling = new.into_iter().filter(|word| !line::fits_mask(word, mask));
        self.spare_words.extend(telling.take(free));
        true
    }

    pub fn has_spare_line(&self) -> bool {
        self.spare_lines > 0
    }

    /// Uses a spare line as a verdict. `is_last` says that no other verdict follows it at once.
    pub fn stand_for(&mut self, end: GameEnd, is_last: bool) {
        self.spare_lines = self.spare_lines.saturating_sub(1);
        if is_last && !self.is_shared {
            match end {
                GameEnd::Won => self.for_win.clone_from(&self.spare_words),
                GameEnd::Lost => self.for_loss.clone_from(&self.spare_words),
            }
        }
        self.is_shared = true;
    }

    /// Whether the words for a win and those for a loss say the same. A farewell after the last
    /// game may add to either.
    pub fn are_ambiguous(&self, is_at_end: bool) -> bool {
        let Self {
            for_win, for_loss, ..
        } = self;
        let is_contained = for_win.is_subset(for_loss) || for_loss.is_subset(for_win);
        let has_farewell = is_at_end && self.has_spare_line() && is_contained;
        !for_win.is_empty() && !for_loss.is_empty() && (for_win == for_loss || has_farewell)
    }

    /// A frame has come, so the lines before it stand for nothing more.
    pub fn drop_spare_lines(&mut self) {
        self.spare_lines = 0;
        self.spare_words.clear();
        self.is_shared = false;
    }
}
