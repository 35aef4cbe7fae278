//! Why a COMMAND cannot start, and the command that was probably meant.

use std::ffi::{OsStr, OsString};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::anyhow;

use super::build::language::Language;
use super::file_start::{Shebang, begins_as_program, is_program, start_of};
use crate::paths::path_text;
use crate::terminal::command_line;

pub fn cannot_start(program: &Path, arguments: &[OsString], reason: io::Error) -> anyhow::Error {
    let mut fix = CommandFix {
        program: program.to_string_lossy().into(),
        arguments: arguments
            .iter()
            .map(|word| word.to_string_lossy().into())
            .collect(),
        causes: Vec::new(),
        preparation: String::new(),
    };
    fix.unquote();
    fix.drop_redirection();
    fix.mend_file();
    let explanation = match fix.causes.is_empty() || fix.program.is_empty() {
        true => reason.to_string(),
        false => {
            let corrected =
                command_line::with_command(&[vec![fix.program], fix.arguments].concat());
            format!(
                "{}. Try:\n  {}{corrected}",
                fix.causes.join("; "),
                fix.preparation
            )
        }
    };
    anyhow!("cannot start {}: {explanation}", path_text(program))
}

/// A command, corrected one fault at a time.
struct CommandFix {
    program: String,
    arguments: Vec<String>,
    causes: Vec<String>,
    /// Shell commands that must run first.
    preparation: String,
}

impl CommandFix {
    fn start_with(&mut self, cause: &str, program: &str, arguments: &[&str]) {
        self.causes.push(cause.into());
        self.program = program.into();
        self.arguments
            .splice(..0, arguments.iter().map(|word| word.to_string()));
    }

    fn unquote(&mut self) {
        let (whole, mut is_quoted) = (self.program.clone(), false);
        let is_gap = |character: char| {
            is_quoted ^= "\"'".contains(character);
            character.is_whitespace() && !is_quoted
        };
        let words = whole.split(is_gap).filter(|word| !word.is_empty());
        let words: Vec<_> = words.map(|word| word.trim_matches(['"', '\''])).collect();
        if let [first, rest @ ..] = &words[..]
            && *first != whole
            && !Path::new(&whole).exists()
            && is_program(first.as_ref())
        {
            self.start_with(
                "quotes around a whole command make it one name",
                first,
                rest,
            );
        }
    }

    fn drop_redirection(&mut self) {
        if let Some(at) = self.program.find('<') {
            self.program.truncate(at);
            self.arguments.clear();
        } else if let Some(at) = self.arguments.iter().position(|word| word.contains('<')) {
            let before = self.arguments[at].split('<').next().map(String::from);
            self.arguments
                .splice(at.., before.filter(|word| !word.is_empty()));
        } else {
            return;
        }
        self.causes.push(
            "there is no shell to read a <, and hangman itself gives the program its input".into(),
        );
    }

    /// A source file needs nothing: it is built.
    fn mend_file(&mut self) {
        let (name, file) = (self.program.clone(), PathBuf::from(&self.program));
        if !file.is_file() || Language::of(&file).is_some() {
            return;
        }
        let start = start_of(&file);
        match (
            Shebang::of(&start),
            file.extension().and_then(OsStr::to_str),
        ) {
            (_, Some("jar")) => self.start_with("a jar is run by Java", "java", &["-jar", &name]),
            (_, Some("class")) => {
                let folder = Path::new(".").join(file.with_file_name(""));
                let class = file.file_stem().unwrap_or_default().to_string_lossy();
                self.start_with(
                    "a class is run by Java",
                    "java",
                    &["-cp", &folder.to_string_lossy(), &class],
                );
            }
            _ if cfg!(windows) => {}
            (None, _) if !begins_as_program(&start) => {
                let text = String::from_utf8_lossy(&start);
                let is_python = ["import ", "input(", "print("]
                    .iter()
                    .any(|sign| text.contains(sign));
                let cause = "it is not compiled, and has no #! line to name its interpreter, which must then come before it";
                self.start_with(cause, if is_python { "python3" } else { "sh" }, &[&name]);
            }
            (Some(shebang), _) if !shebang.is_found() => {
                let missing = Path::new(&shebang.interpreter);
                let cause = format!(
                    "its #! line names {}, which is not there",
                    path_text(missing)
                );
                self.start_with(
                    &cause,
                    &missing.file_name().unwrap_or_default().to_string_lossy(),
                    &[&name],
                );
            }
            (shebang, _) => self.make_runnable(shebang.is_some_and(|shebang| shebang.has_crlf)),
        }
    }

    fn make_runnable(&mut self, has_crlf: bool) {
        if !self.program.contains('/') && which::which(&self.program).is_err() {
            self.start_with(
                "a program in this folder needs ./ before its name",
                &format!("./{}", self.program),
                &[],
            );
        }
        let quoted = command_line::quoted(&self.program);
        if has_crlf {
            self.causes
                .push("its #! line ends in CRLF, as Windows saves it".into());
            self.preparation += &format!("perl -pi -e 's/\\r$//' {quoted} && ");
        }
        if which::which(&self.program).is_err() {
            self.causes
                .push("it has no run bit, the permission to be executed".into());
            self.preparation += &format!("chmod +x {quoted} && ");
        }
    }
}
