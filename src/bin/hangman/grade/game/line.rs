//! One line of an output as its pieces: closing lines, a row of a figure, a mask, or other text.

use std::ops::Range;

use hangman_core::is_padding;
use unicode_normalization::UnicodeNormalization;

use super::GameEnd;
use super::closings::ClosingFinder;
use super::mask::{self, Cells};
use super::own_words::has_word;
use crate::grade::Cause;
use crate::input::lines::LINE_LIMIT;
use crate::input::paged::PagedSlice;

/// The rows of a gallows that start with the post.
pub const FIGURE_ROWS: usize = 3;
pub const POST: char = '|';
/// How much of a line is read. The longest mask fits, with a comma and a space after each letter.
const LONGEST_READ: u64 = 4 * LINE_LIMIT as u64;
/// How Java prints an array.
const JAVA_ARRAYS: [&str; 3] = ["[C@", "[Ljava.lang.String;@", "[Ljava.lang.Character;@"];
/// How Python and Kotlin print the result of a function that has none.
const NO_VALUE: [&str; 2] = ["None", "kotlin.Unit"];

#[derive(Clone, Debug, PartialEq)]
pub enum Piece {
    Closing(GameEnd),
    /// A row of the figure. `column` is where its post stands.
    Row {
        parts: usize,
        column: usize,
    },
    /// The beam, the base or their like.
    Decoration,
    DueMask,
    /// Without its spaces, and in lower case. It may have any length.
    OtherMask(String),
    /// Anything else, trimmed. It is empty for a blank line, and for a line that is only evidence
    /// of a cause.
    Text(String),
    /// A mistake that the line gives away.
    Evidence(Cause),
}

/// What a line is searched for. A mask is the empty string if there is none.
#[derive(Clone, Copy)]
pub struct LineContext<'s> {
    pub closings: &'s ClosingFinder<'s>,
    pub due_mask: &'s str,
    pub last_mask: &'s str,
}

impl LineContext<'_> {
    /// Whether a mask is as long as the one that is due, or as the last.
    pub fn has_length_of(&self, mask: &str) -> bool {
        let length = |mask: &str| mask.chars().count();
        [self.due_mask, self.last_mask]
            .map(length)
            .contains(&length(mask))
    }
}

pub fn text_of(line: PagedSlice) -> String {
    String::from_utf8_lossy(&line.first(LONGEST_READ).to_vec()).into_owned()
}

/// How many parts of the figure a trimmed line has, if it is a row.
pub fn parts_in_row(text: &str) -> Option<usize> {
    let rest = text.strip_prefix(POST)?;
    let is_boxed_title = rest.ends_with(POST) && has_word(rest);
    (!is_boxed_title).then(|| rest.chars().filter(|mark| !mark.is_whitespace()).count())
}

pub fn pieces(printed: &str, context: LineContext) -> Vec<Piece> {
    let mut pieces = Vec::new();
    if printed.contains('\x1b') {
        pieces.push(Piece::Evidence(Cause::EscapeCodes));
    }
    if let Some(cause) = unreadable_line(printed, context.due_mask) {
        pieces.extend([Piece::Evidence(cause), Piece::Text(String::new())]);
        return pieces;
    }
    let mut plain = anstream::adapter::strip_str(printed).to_string();
    if !plain.is_ascii() {
        plain = plain.nfc().collect();
    }
    let text = plain.trim_matches(is_padding);
    let column = plain.len() - plain.trim_start_matches(is_padding).len();
    // A whole word may equal a short closing line, and is then the mask.
    let closings = if text == context.due_mask {
        Vec::new()
    } else {
        context.closings.find_whole(text)
    };
    if closings.is_empty() {
        pieces.extend(whole_line(text, column, context));
        return pieces;
    }
    let mut start = 0;
    for (place, end) in closings {
        let before = &text[start..place.start];
        if before.ends_with('=') || (start > 0 && before.is_empty()) {
            pieces.push(Piece::Evidence(Cause::NoLineBreak));
        }
        pieces.extend(beside_closing(before, column, context));
        pieces.push(Piece::Closing(end));
        start = place.end;
    }
    pieces.extend(beside_closing(&text[start..], column, context));
    pieces
}

/// The cause of a line that holds nothing to read, such as `None` or a Java array.
fn unreadable_line(line: &str, due_mask: &str) -> Option<Cause> {
    let is_due = |text: &str| Cells::new(text, due_mask).find(due_mask).is_some();
    let is_quoted_list = line.contains("', '") || line.contains("\", \"");
    let has_holes = line.contains('\0') || line.contains("null");
    if NO_VALUE.iter().any(|word| line.trim() == *word) && !is_due(line) {
        Some(Cause::NonePrinted)
    } else if JAVA_ARRAYS.iter().any(|name| line.contains(name))
        || (is_quoted_list && is_due(&line.replace(['\'', '"'], "")))
    {
        Some(Cause::ArrayPrinted)
    } else if has_holes && !is_due(line) && is_due(&line.replace('\0', "_").replace("null", "_")) {
        Some(Cause::UnfilledMask)
    } else {
        None
    }
}

fn whole_line(text: &str, column: usize, context: LineContext) -> Vec<Piece> {
    if let Some(pieces) = part_of_frame(text, column, context.due_mask) {
        return pieces;
    }
    let mut masks = Cells::new(text, context.due_mask).masks().into_iter();
    match masks.find(|(mask, _)| mask::is_like(mask, [context.due_mask, context.last_mask])) {
        Some((mask, place)) => {
            let before = text[..place.start].trim_end_matches(char::is_alphabetic);
            words(before)
                .into_iter()
                .chain([Piece::OtherMask(mask)])
                .collect()
        }
        None => vec![Piece::Text(text.into())],
    }
}

/// The pieces of the text beside a closing line. That text may quote the last mask, so no wrong mask is
/// looked for in it.
fn beside_closing(text: &str, column: usize, context: LineContext) -> Vec<Piece> {
    let mut pieces = part_of_frame(text.trim(), column, context.due_mask)
        .unwrap_or_else(|| Vec::from_iter(words(text)));
    if pieces.contains(&Piece::DueMask) {
        pieces.insert(0, Piece::Evidence(Cause::NoLineBreak));
    }
    pieces
}

fn part_of_frame(text: &str, column: usize, due_mask: &str) -> Option<Vec<Piece>> {
    if let Some(parts) = parts_in_row(text) {
        return Some(
            [Piece::Row { parts, column }]
                .into_iter()
                .chain(words(text))
                .collect(),
        );
    }
    if !text.is_empty() && text.chars().all(|mark| "+-= ".contains(mark)) {
        return Some(vec![Piece::Decoration]);
    }
    let place = Cells::new(text, due_mask).find(due_mask)?;
    let mut pieces = Vec::from_iter(words(&text[..place.start]));
    pieces.extend(causes_in_mask(text, &place).map(Piece::Evidence));
    pieces.push(Piece::DueMask);
    pieces.extend(words(&text[place.end..]));
    Some(pieces)
}

fn causes_in_mask(text: &str, place: &Range<usize>) -> impl Iterator<Item = Cause> {
    let (before, mask, after) = (
        &text[..place.start],
        &text[place.clone()],
        &text[place.end..],
    );
    let is_array = before.ends_with(['[', '{']) && mask.contains([',', ' ']);
    let is_spaced = !is_array && mask.contains(' ') && !mask.contains(',');
    let is_glued = before.ends_with("==") || after.trim_start().starts_with("+-");
    [
        (is_array, Cause::ArrayPrinted),
        (is_spaced, Cause::SpacedWord),
        (is_glued, Cause::NoLineBreak),
    ]
    .into_iter()
    .filter_map(|(shows, cause)| shows.then_some(cause))
}

fn words(text: &str) -> Option<Piece> {
    has_word(text).then(|| Piece::Text(text.trim().into()))
}
