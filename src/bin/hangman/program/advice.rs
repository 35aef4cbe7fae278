//! Why a COMMAND cannot start, and the command that was probably meant.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::language::Language;
use crate::terminal::command_line;
use crate::terminal::message::path_text;
use crate::tool_error::ToolError;

/// How the files of Linux, Windows, macOS and Java that hold a program begin, and a script.
const PROGRAM_STARTS: [&[u8]; 7] = [
    b"\x7fELF",
    b"MZ\x90",
    b"MZx\0",
    b"\xcf\xfa\xed\xfe",
    b"\xca\xfe\xba\xbe",
    b"PK\x03\x04",
    b"#!/",
];

pub fn begins_as_program(start: &[u8]) -> bool {
    PROGRAM_STARTS.iter().any(|magic| start.starts_with(magic))
}

/// With its line end, if that comes soon.
fn first_line(path: &Path) -> Vec<u8> {
    let mut start = Vec::new();
    if path.is_file() {
        let _ = File::open(path).and_then(|file| file.take(256).read_to_end(&mut start));
    }
    start
        .split_inclusive(|byte| *byte == b'\n')
        .next()
        .unwrap_or_default()
        .into()
}

/// The words of a script's `#!` line, and whether the line ends in CRLF.
fn interpreter(script: &Path) -> Option<(Vec<String>, bool)> {
    let line = String::from_utf8_lossy(&first_line(script)).into_owned();
    let words = line
        .strip_prefix("#!")?
        .split_whitespace()
        .map(String::from);
    Some((words.collect(), line.ends_with("\r\n")))
}

/// Whether the system can run a file that is named like a source file.
pub fn starts_as_it_is(program: &Path) -> bool {
    let runnable = which::which(program).ok().filter(|_| cfg!(unix));
    runnable.is_some_and(|path| match interpreter(&path) {
        Some((words, has_crlf)) => {
            !has_crlf
                && words
                    .first()
                    .is_some_and(|first| Path::new(first).is_file())
        }
        None => begins_as_program(&first_line(&path)),
    })
}

/// Whether a word of the command line names something that could be tested.
pub fn is_program(word: &Path) -> bool {
    match word.exists() {
        true => {
            word.is_file() && (Language::of(word).is_some() || begins_as_program(&first_line(word)))
        }
        false => which::which(word).is_ok(),
    }
}

/// `env` does start for a script with CRLF line ends, but then finds no `python3\r`.
pub fn doomed(program: &Path, arguments: &[OsString]) -> Option<ToolError> {
    let (words, has_crlf) = interpreter(&which::which(program).ok().filter(|_| cfg!(unix))?)?;
    let is_doomed = has_crlf && words.len() == 2 && words[0].ends_with("/env");
    is_doomed.then(|| cannot_start(program, arguments, io::ErrorKind::NotFound.into()))
}

pub fn cannot_start(program: &Path, arguments: &[OsString], reason: io::Error) -> ToolError {
    let mut command: Vec<_> = [program.as_os_str()]
        .into_iter()
        .chain(arguments.iter().map(|word| &**word))
        .map(OsStr::to_string_lossy)
        .map(String::from)
        .collect();
    let (mut causes, mut preparation) = (Vec::new(), String::new());
    if !program.exists()
        && command[0].contains(char::is_whitespace)
        && split_like_a_shell(&command[0])
            .first()
            .is_some_and(|first| is_program(first.as_ref()))
    {
        causes.push("quotes around a whole command make it one name".into());
        command.splice(..1, split_like_a_shell(&command[0]));
    }
    if let Some(at) = command.iter().position(|word| word.contains('<')) {
        causes.push(
            "there is no shell to read a <, and hangman itself gives the program its input".into(),
        );
        command.truncate(at + 1);
        command[at] = command[at]
            .split('<')
            .next()
            .unwrap_or_default()
            .trim_end()
            .into();
        command.pop_if(|last| last.is_empty());
    }
    let file = Path::new(command.first().map_or("", String::as_str)).to_owned();
    if file.is_file() && Language::of(&file).is_none() {
        let (cause, start) = mend_file(&file, &mut preparation);
        causes.extend(cause);
        command.splice(..1, start);
    }
    let name = path_text(program);
    if causes.is_empty() || command.is_empty() {
        return ToolError::new(format_args!("cannot start {name}: {reason}"));
    }
    let corrected = command_line::with_command(&command);
    ToolError::new(format_args!(
        "cannot start {name}: {}. Try:\n  {preparation}{corrected}",
        causes.join("; ")
    ))
}

/// What keeps an existing file from starting, and the words that do start it.
fn mend_file(file: &Path, preparation: &mut String) -> (Vec<String>, Vec<String>) {
    let (name, line) = (file.to_string_lossy().into_owned(), first_line(file));
    let because = |cause: &str, start: &[&str]| {
        (
            vec![cause.into()],
            start.iter().map(|word| word.to_string()).collect(),
        )
    };
    match (interpreter(file), file.extension().and_then(OsStr::to_str)) {
        (_, Some("jar")) => because("a jar is run by Java", &["java", "-jar", &name]),
        (_, Some("class")) => {
            let folder = Path::new(".").join(file.parent().unwrap_or(file));
            because(
                "a class is run by Java",
                &[
                    "java",
                    "-cp",
                    &folder.to_string_lossy(),
                    &file.file_stem().unwrap_or_default().to_string_lossy(),
                ],
            )
        }
        _ if cfg!(windows) => (Vec::new(), vec![name]),
        (None, _) if !begins_as_program(&line) => {
            let guess = if line.starts_with(b"import ") || line.starts_with(b"from ") {
                "python3"
            } else {
                "sh"
            };
            because(
                "it is not compiled, and has no #! line to name its interpreter, which must then come before it",
                &[guess, &name],
            )
        }
        (Some((words, false)), _)
            if words
                .first()
                .is_some_and(|first| !Path::new(first).exists()) =>
        {
            let tool = Path::new(&words[0])
                .file_name()
                .unwrap_or_default()
                .to_string_lossy();
            because(
                &format!(
                    "its #! line names {}, which is not there",
                    path_text(words[0].as_ref())
                ),
                &[&tool, &name],
            )
        }
        (script, _) => {
            let (mut causes, path) = (
                Vec::new(),
                if name.contains('/') {
                    name.clone()
                } else {
                    format!("./{name}")
                },
            );
            let quoted = command_line::quoted(&path);
            if path != name && which::which(file).is_err() {
                causes.push("a program in this folder needs ./ before its name".into());
            }
            if script.is_some_and(|(_, has_crlf)| has_crlf) {
                causes.push("its #! line ends in CRLF, as Windows saves it".into());
                *preparation += &format!("perl -pi -e 's/\\r$//' {quoted} && ");
            }
            if which::which(&path).is_err() {
                causes.push("it has no run bit, the permission to be executed".into());
                *preparation += &format!("chmod +x {quoted} && ");
            }
            (causes, vec![path])
        }
    }
}

fn split_like_a_shell(text: &str) -> Vec<String> {
    let mut is_quoted = false;
    let is_gap = |character: char| {
        is_quoted ^= "\"'".contains(character);
        character.is_whitespace() && !is_quoted
    };
    text.split(is_gap)
        .filter(|word| !word.is_empty())
        .map(|word| word.trim_matches(['"', '\'']).into())
        .collect()
}
