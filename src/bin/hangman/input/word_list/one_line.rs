//! All the words on one line: `sol, mar, luna`.

use super::marked::bare;
use super::names::{hint_rank, is_word_column};
use super::{Parsed, WordCollector, lines};

pub fn read<'a>(text: &str, mut collector: WordCollector<'a>) -> Parsed<'a> {
    let mut lines = lines(text);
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
    for entry in entries() {
        collector.take(entry, "", Some(number));
    }
    // With one word, it is a table of one row.
    (collector.found() > 1).then_some(Ok(collector))
}
