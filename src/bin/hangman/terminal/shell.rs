//! Command lines that are ready to be pasted.

use std::ffi::OsString;

use hangman_core::escape;

pub fn command_line(arguments: &[OsString]) -> String {
    let mut line = String::from("hangman");
    for argument in arguments {
        line += " ";
        line += &quoted(&argument.to_string_lossy());
    }
    line
}

/// A word as a shell takes it.
pub fn quoted(word: &str) -> String {
    let is_plain = |character: char| {
        character.is_alphanumeric()
            || "_-+=./:,@".contains(character)
            || (cfg!(windows) && character == '\\')
    };
    let word = escape(word);
    if !word.is_empty() && word.chars().all(is_plain) {
        word
    } else if cfg!(windows) {
        format!("\"{word}\"")
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}
