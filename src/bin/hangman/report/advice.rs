//! Advice on a command line that cannot work, with the corrected one ready to be pasted.

use std::env;
use std::ffi::OsString;
use std::path::Path;

use hangman_core::escape;

use crate::paths::path_text;
use crate::program::{CommandMistake, StartError};

pub fn cannot_start(error: &StartError) -> String {
    let program = path_text(&error.program);
    let Some(fix) = &error.fix else {
        return format!("cannot start {program}: {}", error.reason);
    };
    let mut corrected = String::new();
    if fix.mistakes.contains(&CommandMistake::CrlfShebang) {
        corrected += &format!("perl -pi -e 's/\\r$//' {} && ", quoted(&fix.program));
    }
    if fix.mistakes.contains(&CommandMistake::NoRunBit) {
        corrected += &format!("chmod +x {} && ", quoted(&fix.program));
    }
    let mut arguments: Vec<_> = env::args_os()
        .skip(1)
        .take_while(|word| word != "--")
        .collect();
    arguments.extend(["--".into(), OsString::from(&fix.program)]);
    arguments.extend(fix.arguments.iter().map(OsString::from));
    corrected += &command_line(&arguments);

    let mistakes: Vec<_> = fix.mistakes.iter().map(mistake).collect();
    format!(
        "cannot start {program}: {}. Try:\n  {corrected}",
        mistakes.join("; ")
    )
}

fn mistake(mistake: &CommandMistake) -> String {
    let text = match mistake {
        CommandMistake::QuotedWhole => "quotes around a whole command make it one name",
        CommandMistake::Redirection => {
            "there is no shell to read a <, and hangman itself gives the program its input"
        }
        CommandMistake::Jar => "a jar is run by Java",
        CommandMistake::Class => "a class is run by Java",
        CommandMistake::NoShebang => {
            "it is not compiled, and has no #! line to name its interpreter, which must then come before it"
        }
        CommandMistake::MissingInterpreter(path) => {
            &format!("its #! line names {}, which is not there", path_text(path))
        }
        CommandMistake::NoDotSlash => "a program in this folder needs ./ before its name",
        CommandMistake::CrlfShebang => "its #! line ends in CRLF, as Windows saves it",
        CommandMistake::NoRunBit => "it has no run bit, the permission to be executed",
    };
    text.into()
}

pub fn forgotten_dashes(program: &Path, corrected: &[OsString]) -> String {
    let finding = if program.exists() {
        "is no test"
    } else {
        "does not exist as a file or folder"
    };
    format!(
        "{} {finding}. If it is the program to test, -- must come before it. Try:\n  {}",
        path_text(program),
        command_line(corrected)
    )
}

fn command_line(arguments: &[OsString]) -> String {
    let mut line = String::from("hangman");
    for argument in arguments {
        line += " ";
        line += &quoted(&argument.to_string_lossy());
    }
    line
}

/// A word as a shell takes it.
fn quoted(word: &str) -> String {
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
