//! What somebody's program or compiler printed: searched, and made safe for a terminal.

use hangman_core::escape;

use super::width::clipped;

const WIDTH: usize = 120;

/// Whether it holds one of these phrases, whatever its line ends.
pub fn says(printed: &[u8], phrases: &[&str]) -> bool {
    let printed = String::from_utf8_lossy(printed).replace('\r', "");
    phrases.iter().any(|phrase| printed.contains(phrase))
}

/// The text with escapes for the unprintable, and `\xNN` for what is not UTF-8.
pub fn printable(bytes: &[u8]) -> String {
    let mut text = String::new();
    for chunk in bytes.utf8_chunks() {
        text += &escape(chunk.valid());
        text.extend(chunk.invalid().escape_ascii().map(char::from));
    }
    text
}

/// The lines that say something, safe to print.
pub fn lines(stderr: &[u8]) -> Vec<String> {
    // A caret stays under its column, since a tab is one space in both lines.
    let spaced: Vec<_> = stderr
        .iter()
        .map(|byte| if *byte == b'\t' { b' ' } else { *byte })
        .collect();
    let lines = spaced
        .split(|byte| *byte == b'\n')
        .map(<[u8]>::trim_ascii_end);
    // Java announces the options that it finds in its environment.
    let telling = lines.filter(|line| !line.is_empty() && !line.starts_with(b"Picked up "));
    telling.map(printable).collect()
}

pub fn fitted(line: &str) -> String {
    clipped(line, WIDTH)
}
