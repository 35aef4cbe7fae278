//! Word lists as people keep them, told by their content.
//!
//! One word a line comes first: a file in which most lines are words is never read another way.
//! That is also what is left when no form fits, or when one fits in two ways.

mod collector;
mod json;
mod json_keys;
mod json_rows;
mod kvtml;
mod line_forms;
mod names;
mod rows;
mod store;
mod table;

use anyhow::Result;
use hangman_core::{Word, is_padding};

use super::data_file::DataFile;
use collector::WordCollector;
pub use store::WordList;

/// How deep JSON and XML may nest. It is `serde_json`'s own limit.
const NESTING_LIMIT: usize = 127;

/// What a form makes of a text: nothing if it does not fit, and otherwise its words or a refusal.
type Parsed<'a> = Option<Result<WordCollector<'a>, String>>;
type WordFilter<'a> = &'a dyn Fn(&Word) -> bool;
type Form = for<'a> fn(&str, WordCollector<'a>) -> Parsed<'a>;

/// JSON and XML are not read by lines, so their lines may be of any length.
const DOCUMENT_FORMS: [Form; 2] = [json::read, kvtml::read];
const LINE_FORMS: [Form; 6] = [
    line_forms::hunspell,
    table::with_header,
    line_forms::mostly_words,
    line_forms::one_line,
    table::without_header,
    line_forms::mostly_marked,
];

/// The distinct words that `is_usable` accepts, sorted, and at least one.
pub fn parse(file: &DataFile, is_usable: impl Fn(&Word) -> bool) -> Result<WordList> {
    let parsed = match file.ensure_short_lines() {
        Ok(()) => parse_any_form(&without_comments(&file.text), &is_usable),
        Err(error) => first_fit(&DOCUMENT_FORMS, &file.text, &is_usable).ok_or(error)?,
    };
    parsed.map_err(|reason| file.error(reason))?.finish(file)
}

fn parse_any_form<'a>(text: &str, is_usable: WordFilter<'a>) -> Result<WordCollector<'a>, String> {
    let mut plain = WordCollector::new(is_usable);
    for (number, line) in numbered_lines(text) {
        plain.add_line(line, number);
    }
    if plain.is_mostly_words() {
        return Ok(plain);
    }
    let other = first_fit(&DOCUMENT_FORMS, text, is_usable)
        .or_else(|| first_fit(&LINE_FORMS, text, is_usable));
    match other {
        Some(parsed) if parsed.is_ok() || plain.found() == 0 => parsed,
        _ => Ok(plain),
    }
}

fn first_fit<'a>(forms: &[Form], text: &str, is_usable: WordFilter<'a>) -> Parsed<'a> {
    forms
        .iter()
        .find_map(|form| form(text, WordCollector::new(is_usable)))
}

/// Empties the comment lines, and trims the others of all padding but tabs, which may part columns.
fn without_comments(text: &str) -> String {
    let mut kept = String::with_capacity(text.len());
    for line in text.lines() {
        let from_content = line.trim_start_matches(is_padding);
        let content = from_content.trim_end_matches(is_padding);
        let is_comment = match from_content.as_bytes() {
            // `#,palabra` is a header.
            [b'#', b',' | b';' | b'|' | b'\t', ..] => false,
            start => start.starts_with(b"#") || start.starts_with(b"//"),
        };
        if !is_comment {
            kept.extend(line[..line.len() - from_content.len()].matches('\t'));
            kept.push_str(content);
            kept.extend(from_content[content.len()..].matches('\t'));
        }
        kept.push('\n');
    }
    kept
}

/// The lines that are not blank, trimmed, with their numbers.
fn numbered_lines(text: &str) -> impl Iterator<Item = (u64, &str)> {
    (1..)
        .zip(text.lines().map(|line| line.trim_matches(is_padding)))
        .filter(|(_, line)| !line.is_empty())
}
