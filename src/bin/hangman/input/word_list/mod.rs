//! Word lists as people keep them, told by their content. A file for each form.
//!
//! One word a line comes first: a file in which most lines are words is never read another way.
//! That is also what is left when no form fits, or when one fits in two ways.

mod collector;
mod json;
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
type Form = for<'a> fn(&str, WordCollector<'a>) -> Parsed<'a>;

/// These need no lines, so their lines may be of any length.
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
    let fresh = || WordCollector::new(&is_usable);
    let first_fit = |forms: &[Form], text: &str| forms.iter().find_map(|form| form(text, fresh()));
    let reading = match without_comments(file) {
        Err(error) => {
            let text = file.text_of_any_lines();
            text.and_then(|text| first_fit(&DOCUMENT_FORMS, &text))
                .ok_or(error)?
        }
        Ok(text) => {
            let mut plain = fresh();
            lines(&text).for_each(|(number, line)| plain.take_first_or_later(line, number));
            let other =
                || first_fit(&DOCUMENT_FORMS, &text).or_else(|| first_fit(&LINE_FORMS, &text));
            match (!plain.is_mostly_words()).then(other).flatten() {
                Some(reading) if reading.is_ok() || plain.found() == 0 => reading,
                _ => Ok(plain),
            }
        }
    };
    reading.map_err(|reason| file.error(reason))?.finish(file)
}

/// Each line keeps its number, and its tabs, which may part columns.
fn without_comments(file: &DataFile) -> Result<String> {
    let mut text = String::new();
    file.for_each_line(|line| {
        // `#,palabra` is a header.
        let is_comment = match line.text.trim_start_matches(is_padding).as_bytes() {
            [b'#', b',' | b';' | b'|' | b'\t', ..] => false,
            start => start.starts_with(b"#") || start.starts_with(b"//"),
        };
        if !is_comment {
            let (start, content) = (
                line.text.trim_start_matches(is_padding),
                line.text.trim_matches(is_padding),
            );
            let (before, after) = (
                &line.text[..line.text.len() - start.len()],
                &start[content.len()..],
            );
            text.extend(
                before
                    .matches('\t')
                    .chain([content])
                    .chain(after.matches('\t')),
            );
        }
        text.push('\n');
    })?;
    Ok(text)
}

/// Those that are not blank, trimmed, with their numbers.
fn lines(text: &str) -> impl Iterator<Item = (u64, &str)> {
    (1..)
        .zip(text.lines().map(|line| line.trim_matches(is_padding)))
        .filter(|(_, line)| !line.is_empty())
}
