//! Words and their hints in one text, since a list may hold tens of millions.

use hangman_core::Word;

#[derive(Default)]
pub struct WordList {
    /// Each word, its hint, and a line end.
    text: String,
    entries: Vec<WordRange>,
}

/// Where a word is. A data file's text is far shorter than 32 bits can count.
#[derive(Clone, Copy)]
struct WordRange {
    start: u32,
    end: u32,
}

impl WordRange {
    fn word(self, text: &str) -> &[u8] {
        &text.as_bytes()[self.start as usize..self.end as usize]
    }

    fn hint(self, text: &str) -> Option<&str> {
        text[self.end as usize..]
            .lines()
            .next()
            .filter(|hint| !hint.is_empty())
    }
}

impl WordList {
    pub(super) fn push(&mut self, word: &Word, hint: &str) {
        let start = self.text.len() as u32;
        self.text += word.as_str();
        self.entries.push(WordRange {
            start,
            end: self.text.len() as u32,
        });
        self.text += &hint.trim().replace(char::is_whitespace, " ");
        self.text.push('\n');
    }

    /// Of a repeated word, the first hint is kept.
    pub(super) fn sort_and_merge(&mut self) {
        let text = &self.text;
        self.entries.sort_unstable_by_key(|entry| entry.word(text));
        self.entries.dedup_by(|next, kept| {
            let is_repeat = next.word(text) == kept.word(text);
            if is_repeat {
                *kept = std::cmp::min_by_key(*kept, *next, |entry| {
                    (entry.hint(text).is_none(), entry.start)
                });
            }
            is_repeat
        });
        self.entries.shrink_to_fit();
    }

    pub fn count(&self) -> usize {
        self.entries.len()
    }

    pub fn word(&self, index: usize) -> Option<Word> {
        str::from_utf8(self.entries.get(index)?.word(&self.text))
            .ok()?
            .parse()
            .ok()
    }

    pub fn hint(&self, index: usize) -> Option<&str> {
        self.entries.get(index)?.hint(&self.text)
    }
}
