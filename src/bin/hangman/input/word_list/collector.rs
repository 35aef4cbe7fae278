//! What one reading of a list gives: its words, and what the user should know of the rest.

use anyhow::Result;
use hangman_core::{Word, excerpt, is_padding};

use super::{WordList, names};
use crate::input::data_file::DataFile;
use crate::input::lines::LINE_LIMIT;

pub struct WordCollector<'a> {
    is_usable: &'a dyn Fn(&Word) -> bool,
    words: WordList,
    /// Entries that are words, usable or not.
    found: u64,
    skipped: u64,
    first_skipped: Option<String>,
    warning: Option<String>,
}

pub fn is_word(text: &str) -> bool {
    text.parse::<Word>().is_ok()
}

impl<'a> WordCollector<'a> {
    pub fn new(is_usable: &'a dyn Fn(&Word) -> bool) -> Self {
        Self {
            is_usable,
            words: WordList::default(),
            found: 0,
            skipped: 0,
            first_skipped: None,
            warning: None,
        }
    }

    /// JSON and XML give no line.
    pub fn take(&mut self, entry: &str, hint: &str, line: Option<u64>) {
        let entry = entry.trim_matches(is_padding);
        match Some(entry)
            .filter(|entry| entry.len() <= LINE_LIMIT)
            .and_then(|entry| entry.parse().ok())
        {
            Some(word) => {
                self.found += 1;
                if (self.is_usable)(&word) {
                    self.words.push(&word, hint);
                }
            }
            None => self.skip(entry, line),
        }
    }

    /// For a list of one column, whose first entry may be its name.
    pub fn take_first_or_later(&mut self, entry: &str, line: u64) {
        if self.found + self.skipped == 0 && names::is_word_column(entry) {
            self.warn_of_heading(entry, line);
        }
        self.take(entry, "", Some(line));
    }

    pub fn skip(&mut self, entry: &str, line: Option<u64>) {
        self.skipped += 1;
        self.first_skipped.get_or_insert_with(|| {
            let place = line
                .map(|line| format!("line {line}, "))
                .unwrap_or_default();
            format!("{place}\"{}\"", excerpt(entry))
        });
    }

    /// An entry that is taken for a word, and may be meant as a title or a header.
    pub fn warn_of_heading(&mut self, entry: &str, line: u64) {
        self.warning.get_or_insert_with(|| {
            format!("line {line}: \"{}\" is used as a word; if it is a heading, a # before it would hide it", excerpt(entry))
        });
    }

    pub fn found(&self) -> u64 {
        self.found
    }

    pub fn is_mostly_words(&self) -> bool {
        self.found > self.skipped
    }

    pub fn finish(mut self, file: &DataFile) -> Result<WordList> {
        self.words.sort_and_merge();
        self.warning
            .into_iter()
            .for_each(|warning| file.warn(warning));
        if let Some(first) = self.first_skipped {
            let skipped = match self.skipped {
                1 => "1 entry that is no word:".into(),
                count => format!("{count} entries that are no word; the first is"),
            };
            let used = match self.words.count() {
                1 => "1 word is".into(),
                count => format!("{count} words are"),
            };
            file.warn(format_args!("skipped {skipped} {first}; {used} used"));
        }
        match self.words.count() {
            0 => Err(file.error("expected one word a line, or a table with a column named palabra; found no usable word")),
            _ => Ok(self.words),
        }
    }
}
