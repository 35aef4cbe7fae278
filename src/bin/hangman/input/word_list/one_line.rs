//! All the words on one line: `sol, mar, luna`.

use super::marked::bare;
use super::names::{hint_rank, is_word_column};
use super::{Harvest, Reading, lines};

pub fn read<'a>(text: &str, mut harvest: Harvest<'a>) -> Reading<'a> {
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
        harvest.take(entry, "", Some(number));
    }
    // With one word, it is a table of one row.
    (harvest.found() > 1).then_some(Ok(harvest))
}
