//! Hunspell's dictionaries: a count, and then words with their flags, as in `casa/S`.

use super::{Parsed, WordCollector, lines};

pub fn read<'a>(text: &str, mut collector: WordCollector<'a>) -> Parsed<'a> {
    let mut lines = lines(text);
    lines.next()?.1.parse::<u64>().ok()?;
    let mut has_flags = false;
    for (number, line) in lines {
        // Fields such as `po:noun` may follow, after a tab or a space.
        let fields = line
            .match_indices(' ')
            .find(|(at, _)| line.as_bytes().get(at + 3) == Some(&b':'));
        let entry = &line[..fields.map_or(line.len(), |(at, _)| at)];
        has_flags |= entry.contains('/');
        collector.take(
            entry.split(['/', '\t']).next().unwrap_or(entry),
            "",
            Some(number),
        );
    }
    (has_flags && collector.is_mostly_words()).then_some(Ok(collector))
}
