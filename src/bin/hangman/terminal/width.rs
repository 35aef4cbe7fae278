//! Text measured in a terminal's columns, of which a letter takes none, one or two.

use textwrap::{Options, WordSplitter};
use unicode_width::UnicodeWidthStr;

pub const SCREEN_WIDTH: usize = 80;
pub const ELLIPSIS: &str = "...";

pub fn width(text: &str) -> usize {
    text.width()
}

/// The text at most `columns` wide, with the mark of a cut included.
pub fn clipped(text: &str, columns: usize) -> String {
    if width(text) <= columns {
        return text.into();
    }
    let starts = text.char_indices().map(|(at, _)| &text[..at]);
    let kept = starts.take_while(|start| width(start) + ELLIPSIS.len() <= columns);
    format!("{}{ELLIPSIS}", kept.last().unwrap_or_default())
}

pub fn padded(text: &str, columns: usize) -> String {
    format!("{text}{}", " ".repeat(columns.saturating_sub(width(text))))
}

pub fn paragraph(text: &str) -> String {
    wrapped("", "", text)
}

/// Lines that fit the screen, each with its line end: the first after `lead`, the others after `indent`.
pub fn wrapped(lead: &str, indent: &str, text: &str) -> String {
    let options = Options::new(SCREEN_WIDTH)
        .initial_indent(lead)
        .subsequent_indent(indent)
        .word_splitter(WordSplitter::NoHyphenation);
    textwrap::fill(text, options) + "\n"
}
