//! What one reading of a list gives: its words, and what the user should know of the rest.

use anyhow::Result;
use hangman_core::{Word, excerpt, is_padding};

use super::{WordFilter, WordList, names};
use crate::input::data_file::DataFile;
use crate::input::lines::LINE_LIMIT;
use crate::language::short_list;

const EXAMPLES: usize = 3;
const LINES_NAMED: usize = 20;
const NO_WORDS: &str =
    "expected one word a line, or a table with a column named palabra; found no usable word";

pub struct WordCollector<'a> {
    pub is_usable: WordFilter<'a>,
    words: WordList,
    /// How many entries are words, usable or not.
    found: u64,
    skipped: u64,
    /// Its line, if it has one, and its text.
    first_skipped: Option<String>,
    /// The warning on the first entry that was used as a word, and may be a heading or a hint.
    doubtful_entry: Option<String>,
    /// The lines on which a quoted cell swallows rows.
    pub swallowing_lines: Vec<u64>,
    /// If we guessed a table's column of words: the headers with which the user could name it, or
    /// another.
    pub header_advice: Vec<String>,
}

pub fn is_word(text: &str) -> bool {
    text.parse::<Word>().is_ok()
}

/// A column of single letters is more likely a code than the words.
pub fn is_long_word(text: &str) -> bool {
    text.parse::<Word>()
        .is_ok_and(|word| word.letters().nth(1).is_some())
}

impl<'a> WordCollector<'a> {
    pub fn new(is_usable: WordFilter<'a>) -> Self {
        Self {
            is_usable,
            words: WordList::default(),
            found: 0,
            skipped: 0,
            first_skipped: None,
            doubtful_entry: None,
            swallowing_lines: Vec::new(),
            header_advice: Vec::new(),
        }
    }

    /// Adds an entry if it is a word, and otherwise counts it as skipped.
    pub fn add(&mut self, entry: &str, hint: &str, line: Option<u64>) {
        let entry = entry.trim_matches(is_padding);
        if entry.len() <= LINE_LIMIT
            && let Ok(word) = entry.parse()
        {
            self.found += 1;
            if (self.is_usable)(&word) {
                self.words.push(&word, hint);
            }
        } else {
            self.skip(entry, line);
        }
    }

    /// Adds a line of a list of one column, whose first entry may be that column's name.
    pub fn add_line(&mut self, entry: &str, line: u64) {
        if self.found + self.skipped == 0 && names::is_word_column(entry) {
            self.warn_of_heading(entry, line);
        }
        self.add(entry, "", Some(line));
    }

    pub fn skip(&mut self, entry: &str, line: Option<u64>) {
        self.skipped += 1;
        if self.first_skipped.is_none() {
            let line = line
                .map(|line| format!("line {line}, "))
                .unwrap_or_default();
            self.first_skipped = Some(format!("{line}\"{}\"", excerpt(entry)));
        }
    }

    pub fn warn_of_heading(&mut self, entry: &str, line: u64) {
        let word = excerpt(entry);
        self.warn_of_guess(format!(
            "line {line}: \"{word}\" is used as a word; if it is a heading, a # before it would hide it"
        ));
    }

    pub fn warn_of_guess(&mut self, warning: String) {
        self.doubtful_entry.get_or_insert(warning);
    }

    pub fn found(&self) -> u64 {
        self.found
    }

    pub fn is_mostly_words(&self) -> bool {
        self.found > self.skipped
    }

    pub fn finish(mut self, file: &DataFile) -> Result<WordList> {
        self.words.sort_and_merge();
        if let Some(warning) = self.doubtful_entry {
            file.warn(warning);
        }
        if !self.swallowing_lines.is_empty() {
            let lines = self
                .swallowing_lines
                .iter()
                .map(|line| format!("line {line}"));
            file.warn(format_args!(
                "{}: a quote opens here and swallows the rows below it, whose words are lost; \
                 close it or remove it",
                short_list(lines, LINES_NAMED)
            ));
        }
        let distinct = self.words.count();
        let rows = self.found + self.skipped;
        if !self.header_advice.is_empty() && (1..=rows / 2).contains(&(distinct as u64)) {
            let words = (0..EXAMPLES).filter_map(|index| self.words.word(index));
            let examples: Vec<_> = words.map(|word| excerpt(word.as_str())).collect();
            file.warn(format_args!(
                "the column taken for the words repeats itself: its {rows} rows give only {distinct}, \
                 such as \"{}\"; a header above the rows would settle which column is meant: {}",
                examples.join("\", \""),
                self.header_advice.join(", or ")
            ));
        }
        if let Some(first) = self.first_skipped {
            let skipped = match self.skipped {
                1 => "1 entry that is no word:".into(),
                count => format!("{count} entries that are no word; the first is"),
            };
            let used = match distinct {
                1 => "1 word is".into(),
                _ => format!("{distinct} words are"),
            };
            file.warn(format_args!("skipped {skipped} {first}; {used} used"));
        }
        if distinct == 0 {
            return Err(file.error(NO_WORDS));
        }
        Ok(self.words)
    }
}
