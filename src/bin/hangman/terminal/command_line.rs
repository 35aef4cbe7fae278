//! A corrected command line, ready to be pasted.

use std::env;

use hangman_core::escape;

/// A word as a shell takes it.
pub fn quoted(word: &str) -> String {
    let is_plain = |character: char| {
        character.is_alphanumeric()
            || "_-+=./:,@".contains(character)
            || (cfg!(windows) && character == '\\')
    };
    match escape(word) {
        word if !word.is_empty() && word.chars().all(is_plain) => word,
        word if cfg!(windows) => format!("\"{word}\""),
        word => format!("'{}'", word.replace('\'', r"'\''")),
    }
}

pub fn of(arguments: impl IntoIterator<Item: AsRef<str>>) -> String {
    arguments.into_iter().fold("hangman".into(), |line, word| {
        line + " " + &quoted(word.as_ref())
    })
}

/// This run's own, with another COMMAND.
pub fn with_command(command: &[String]) -> String {
    let own = env::args_os()
        .skip(1)
        .map(|word| word.to_string_lossy().into_owned());
    of(own
        .take_while(|word| word != "--")
        .chain(["--".into()])
        .chain(command.iter().cloned()))
}
