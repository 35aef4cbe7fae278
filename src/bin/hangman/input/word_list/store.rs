//! Words and their hints in two texts, since a list may hold tens of millions.

use hangman_core::Word;

#[derive(Default)]
pub struct WordList {
    words: String,
    entries: Vec<WordRange>,
    hints: Hints,
}

/// Where a word is. A data file's text is far shorter than 32 bits can count.
#[derive(Clone, Copy)]
struct WordRange {
    start: u32,
    end: u32,
}

impl WordRange {
    fn word(self, words: &str) -> &[u8] {
        &words.as_bytes()[self.start as usize..self.end as usize]
    }
}

/// Words that come one after another with the same hint share one copy of it.
#[derive(Default)]
struct Hints {
    text: String,
    runs: Vec<HintRun>,
}

struct HintRun {
    first_word: u32,
    /// Its hint ends where the next run's starts.
    start: u32,
}

impl Hints {
    fn add(&mut self, entry: WordRange, hint: &str) {
        let last = self.runs.last().map_or(0, |run| run.start as usize);
        if hint != &self.text[last..] {
            self.runs.push(HintRun {
                first_word: entry.start,
                start: self.text.len() as u32,
            });
            self.text += hint;
        }
    }

    fn of(&self, entry: WordRange) -> Option<&str> {
        let next = self
            .runs
            .partition_point(|run| run.first_word <= entry.start);
        let start = self.runs[..next].last()?.start as usize;
        let end = self
            .runs
            .get(next)
            .map_or(self.text.len(), |run| run.start as usize);
        Some(&self.text[start..end]).filter(|hint| !hint.is_empty())
    }
}

impl WordList {
    pub(super) fn push(&mut self, word: &Word, hint: &str) {
        let start = self.words.len() as u32;
        self.words += word.as_str();
        let entry = WordRange {
            start,
            end: self.words.len() as u32,
        };
        self.entries.push(entry);
        self.hints.add(entry, hint.trim());
    }

    /// Of a repeated word, the first hint is kept.
    pub(super) fn sort_and_merge(&mut self) {
        let Self { words, hints, .. } = self;
        self.entries.sort_unstable_by_key(|entry| entry.word(words));
        self.entries.dedup_by(|next, kept| {
            let is_repeat = next.word(words) == kept.word(words);
            if is_repeat {
                *kept = std::cmp::min_by_key(*kept, *next, |entry| {
                    (hints.of(*entry).is_none(), entry.start)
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
        str::from_utf8(self.entries.get(index)?.word(&self.words))
            .ok()?
            .parse()
            .ok()
    }

    /// On one line.
    pub fn hint(&self, index: usize) -> Option<String> {
        let hint = self.hints.of(*self.entries.get(index)?)?;
        Some(hint.replace(char::is_whitespace, " "))
    }
}
