//! All the words on one line: `sol, mar, luna`.

use super::marked::bare;
use super::{Harvest, Reading, lines};

pub fn read<'a>(text: &str, mut harvest: Harvest<'a>) -> Reading<'a> {
    let mut lines = lines(text);
    let (number, line) = lines.next().filter(|_| lines.next().is_none())?;
    for entry in line
        .split([',', ';'])
        .map(bare)
        .filter(|entry| !entry.is_empty())
    {
        harvest.take(entry, "", Some(number));
    }
    // With one word, it is a table of one row.
    (harvest.found() > 1).then_some(Ok(harvest))
}
