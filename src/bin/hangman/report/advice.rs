//! Advice on a command line that cannot work, with the corrected one ready to be pasted.

use std::env;
use std::ffi::OsString;
use std::path::Path;

use anyhow::anyhow;
use hangman_core::escape;

use super::language::t;
use super::notices;
use crate::paths::path_text;
use crate::program::{CommandMistake, StartError};
use crate::refusal::Refusal;

pub fn cannot_start(error: &StartError) -> String {
    let program = path_text(&error.program);
    let Some(fix) = &error.fix else {
        return t!(
            "cannot-start",
            program = program,
            reason = error.reason.to_string()
        );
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
    let advice = t!(
        "cannot-start-try",
        program = program,
        reason = mistakes.join("; ")
    );
    format!("{advice}\n  {corrected}")
}

fn mistake(mistake: &CommandMistake) -> String {
    match mistake {
        CommandMistake::QuotedWhole => t!("mistake-quoted-whole"),
        CommandMistake::Redirection => t!("mistake-redirection"),
        CommandMistake::Jar => t!("mistake-jar"),
        CommandMistake::Class => t!("mistake-class"),
        CommandMistake::NoShebang => t!("mistake-no-shebang"),
        CommandMistake::MissingInterpreter(path) => {
            t!("mistake-missing-interpreter", path = path_text(path))
        }
        CommandMistake::NoDotSlash => t!("mistake-no-dot-slash"),
        CommandMistake::CrlfShebang => t!("mistake-crlf-shebang"),
        CommandMistake::NoRunBit => t!("mistake-no-run-bit"),
    }
}

pub fn forgotten_dashes(program: &Path, corrected: &[OsString]) -> String {
    let path = path_text(program);
    let advice = if program.exists() {
        t!("dashes-no-test", path = path)
    } else {
        t!("dashes-missing", path = path)
    };
    format!("{advice}\n  {}", command_line(corrected))
}

/// A folder without tests may be a pupil's project, with the `--` forgotten.
pub fn on_project_as_tests(error: anyhow::Error) -> anyhow::Error {
    match error.downcast_ref() {
        Some(Refusal::NoTests(paths)) if paths.len() == 1 && paths[0].is_dir() => {
            let project = paths[0].as_os_str();
            let mut arguments: Vec<_> = env::args_os().skip(1).collect();
            if let Some(at) = arguments.iter().rposition(|word| word == project) {
                arguments.remove(at);
            }
            arguments.extend(["--".into(), project.into()]);
            let command = command_line(&arguments);
            let note = t!("note", text = t!("dashes-project"));
            anyhow!("{}\n{note}\n  {command}", super::error_text(&error))
        }
        _ => error,
    }
}

/// `reason` is the system's error under it, if it has one.
pub fn refusal(refusal: &Refusal, reason: &str) -> String {
    match refusal {
        Refusal::Unreadable(path) => t!("cannot-read", path = path_text(path), reason = reason),
        Refusal::UnreadableClass(path) => {
            t!("cannot-read-class", path = path_text(path), reason = reason)
        }
        Refusal::UnwritableFolder(path) => t!(
            "cannot-write-folder",
            path = path_text(path),
            reason = reason
        ),
        Refusal::FolderNotEmpty(path) => t!("folder-not-empty", path = path_text(path)),
        Refusal::NoTests(paths) => t!("no-tests", paths = notices::file_list(paths)),
        Refusal::NoSubmissions(path) => t!("no-submissions", path = path_text(path)),
        Refusal::OutputInsideClass(path) => t!("output-inside-class", path = path_text(path)),
        Refusal::UnmatchedWildcard(path) => t!("unmatched-wildcard", path = path_text(path)),
    }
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
