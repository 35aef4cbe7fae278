//! Lists that are no table: a word a line among numbers, bullets or quotes; one line; Hunspell.

use super::names::{self, hint_rank, is_word_column};
use super::{Parsed, WordCollector, numbered_lines};

const MOST_HEADINGS: usize = 6;
const BULLETS: [char; 8] = ['-', '*', '+', '•', '·', '–', '—', '>'];
const QUOTES: [(char, char); 6] = [
    ('"', '"'),
    ('\'', '\''),
    ('`', '`'),
    ('“', '”'),
    ('‘', '’'),
    ('«', '»'),
];

/// An entry without its number, bullet, quotes, comment and the punctuation of source code.
pub fn bare(entry: &str) -> &str {
    let mut entry = entry;
    for comment in [" #", " //"] {
        entry = entry.split(comment).next().unwrap_or(entry);
    }
    entry = entry
        .trim_start_matches(['[', '{', ' ', '\t'])
        .trim_end_matches([']', '}', ',', ';', '.', ' ', '\t']);
    let unnumbered = entry.trim_start_matches(|first: char| first.is_ascii_digit());
    let is_separator = |character: char| ".):-º°".contains(character);
    if unnumbered != entry && unnumbered.trim_start().starts_with(is_separator) {
        entry =
            unnumbered.trim_start_matches(|next: char| is_separator(next) || next.is_whitespace());
    }
    // A `-` may start a word, as in `-lo`, so it is a bullet only before a space. A `*` always is.
    let unlisted = entry
        .strip_prefix(BULLETS)
        .filter(|rest| rest.starts_with(char::is_whitespace) || !entry.starts_with(['-', '·']));
    let entry = unlisted.unwrap_or(entry).trim();
    QUOTES
        .iter()
        .find_map(|(open, close)| entry.strip_prefix(*open)?.strip_suffix(*close))
        .unwrap_or(entry)
        .trim()
}

fn collect<'a>(text: &str, mut collector: WordCollector<'a>) -> WordCollector<'a> {
    // A table of one column has its header in quotes like the rest.
    let is_header = |line: &str| {
        line.strip_prefix('"')
            .and_then(|rest| rest.strip_suffix('"'))
            .is_some_and(names::is_word_column)
    };
    let mut lines = numbered_lines(text).peekable();
    lines.next_if(|(_, line)| is_header(line));
    for (number, line) in lines {
        let entry = bare(line);
        if !entry.is_empty() {
            collector.add_line(entry, number);
        }
    }
    collector
}

pub fn mostly_words<'a>(text: &str, collector: WordCollector<'a>) -> Parsed<'a> {
    let collector = collect(text, collector);
    collector.is_mostly_words().then_some(Ok(collector))
}

/// A list with numbers or bullets in which most entries are phrases, and are skipped.
pub fn mostly_marked<'a>(text: &str, collector: WordCollector<'a>) -> Parsed<'a> {
    let marked = numbered_lines(text)
        .filter(|(_, line)| bare(line) != *line)
        .count();
    if 2 * marked <= numbered_lines(text).count() {
        return None;
    }
    let collector = collect(text, collector);
    (collector.found() > 0).then_some(Ok(collector))
}

/// Hunspell's dictionaries: a count, and then words with their flags, as in `casa/S`.
pub fn hunspell<'a>(text: &str, mut collector: WordCollector<'a>) -> Parsed<'a> {
    let mut lines = numbered_lines(text);
    lines.next()?.1.parse::<u64>().ok()?;
    let mut has_flags = false;
    for (number, line) in lines {
        // Fields such as `po:noun` may follow, after a tab or a space.
        let fields = line
            .match_indices(' ')
            .find(|(at, _)| line.as_bytes().get(at + 3) == Some(&b':'));
        let entry = &line[..fields.map_or(line.len(), |(at, _)| at)];
        has_flags |= entry.contains('/');
        collector.add(
            entry.split(['/', '\t']).next().unwrap_or(entry),
            "",
            Some(number),
        );
    }
    (has_flags && collector.is_mostly_words()).then_some(Ok(collector))
}

/// All the words on one line: `sol, mar, luna`.
pub fn one_line<'a>(text: &str, mut collector: WordCollector<'a>) -> Parsed<'a> {
    let mut lines = numbered_lines(text);
    let (number, line) = lines.next().filter(|_| lines.next().is_none())?;
    let entries = || {
        line.split([',', ';'])
            .map(bare)
            .filter(|entry| !entry.is_empty())
    };
    if entries().any(is_word_column) && entries().any(|entry| hint_rank(entry).is_some()) {
        return Some(Err(format!(
            "line {number}: expected rows under this header, found none"
        )));
    }
    let headings: Vec<_> = entries()
        .take(MOST_HEADINGS)
        .filter(|entry| names::is_usual_heading(entry))
        .collect();
    // A long line of words may hold two of these by chance.
    if entries().count() <= MOST_HEADINGS
        && let [heading, _, ..] = headings[..]
    {
        collector.warn_of_heading(heading, number);
    }
    for entry in entries() {
        collector.add(entry, "", Some(number));
    }
    // A line with only one word is left to be read as a table of one row.
    (collector.found() > 1).then_some(Ok(collector))
}
