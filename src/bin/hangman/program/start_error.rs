//! Why a COMMAND cannot start, and the command that was probably meant.

use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::{env, fs, io};

use anyhow::anyhow;

use super::compile::language::Language;
use super::file_start::{Shebang, begins_as_program, is_program, start_of};
use crate::language::t;
use crate::paths::{file_list, path_text};
use crate::terminal::shell::{command_line, quoted};

/// A command, corrected one mistake at a time.
struct CommandFix {
    /// What must be run first, each with `&&` after it.
    repairs: String,
    program: String,
    arguments: Vec<String>,
    mistakes: Vec<String>,
}

pub fn cannot_start(program: &Path, arguments: &[OsString], reason: io::Error) -> anyhow::Error {
    let mut fix = CommandFix {
        repairs: String::new(),
        program: program.to_string_lossy().into(),
        arguments: arguments
            .iter()
            .map(|word| word.to_string_lossy().into())
            .collect(),
        mistakes: Vec::new(),
    };
    fix.unquote();
    fix.drop_redirection();
    fix.fix_file();
    let is_lost_source = Language::of(program).is_some() && !program.exists();
    if is_lost_source && fix.mistakes.is_empty() {
        return anyhow!(no_such_source(program));
    }
    let program = path_text(program);
    if fix.mistakes.is_empty() || fix.program.is_empty() {
        return anyhow!(t!(
            "cannot-start",
            program = program,
            reason = reason.to_string()
        ));
    }
    let mut words: Vec<_> = env::args_os()
        .skip(1)
        .take_while(|word| word != "--")
        .collect();
    words.extend(["--".into(), fix.program.into()]);
    words.extend(fix.arguments.into_iter().map(OsString::from));
    let advice = t!(
        "cannot-start-try",
        program = program,
        reason = fix.mistakes.join("; ")
    );
    anyhow!("{advice}\n  {}{}", fix.repairs, command_line(&words))
}

/// It names the sources that are there.
fn no_such_source(source: &Path) -> String {
    let folder = source.parent().unwrap_or(source);
    let entries = fs::read_dir(Path::new(".").join(folder))
        .into_iter()
        .flatten()
        .flatten();
    let mut sources: Vec<_> = entries
        .map(|entry| folder.join(entry.file_name()))
        .collect();
    sources.retain(|path| Language::of(path).is_some());
    sources.sort();
    match sources[..] {
        [] => t!("no-such-source-or-other", path = path_text(source)),
        _ => t!(
            "no-such-source",
            path = path_text(source),
            files = file_list(&sources)
        ),
    }
}

impl CommandFix {
    fn start_with(&mut self, mistake: String, program: &str, arguments: &[&str]) {
        self.mistakes.push(mistake);
        self.program = program.into();
        self.arguments
            .splice(..0, arguments.iter().map(|word| word.to_string()));
    }

    fn unquote(&mut self) {
        let whole = self.program.clone();
        let mut is_quoted = false;
        let is_gap = |character: char| {
            if matches!(character, '"' | '\'') {
                is_quoted = !is_quoted;
            }
            character.is_whitespace() && !is_quoted
        };
        let words = whole.split(is_gap).filter(|word| !word.is_empty());
        let words: Vec<_> = words.map(|word| word.trim_matches(['"', '\''])).collect();
        if let [first, rest @ ..] = &words[..]
            && *first != whole
            && !Path::new(&whole).exists()
            && is_program(first.as_ref())
        {
            self.start_with(t!("mistake-quoted-whole"), first, rest);
        }
    }

    fn drop_redirection(&mut self) {
        if let Some(at) = self.program.find('<') {
            self.program.truncate(at);
            self.arguments.clear();
        } else if let Some(at) = self.arguments.iter().position(|word| word.contains('<')) {
            let before = self.arguments[at].split('<').next().map(String::from);
            self.arguments.truncate(at);
            self.arguments
                .extend(before.filter(|word| !word.is_empty()));
        } else {
            return;
        }
        self.mistakes.push(t!("mistake-redirection"));
    }

    fn fix_file(&mut self) {
        let name = self.program.clone();
        let file = Path::new(&name);
        // A source file needs no repair, since we build it.
        if !file.is_file() || Language::of(file).is_some() {
            return;
        }
        match file.extension().and_then(OsStr::to_str) {
            Some("jar") => self.start_with(t!("mistake-jar"), "java", &["-jar", &name]),
            Some("class") => {
                let folder = Path::new(".").join(file.with_file_name(""));
                let class = file.file_stem().unwrap_or_default().to_string_lossy();
                self.start_with(
                    t!("mistake-class"),
                    "java",
                    &["-cp", &folder.to_string_lossy(), &class],
                );
            }
            _ if cfg!(unix) => self.fix_script(&name),
            _ => {}
        }
    }

    fn fix_script(&mut self, name: &str) {
        let start = start_of(name.as_ref());
        match Shebang::of(&start) {
            None if !begins_as_program(&start) => {
                let text = String::from_utf8_lossy(&start);
                let is_python = ["import ", "input(", "print("]
                    .iter()
                    .any(|sign| text.contains(sign));
                let interpreter = if is_python { "python3" } else { "sh" };
                self.start_with(t!("mistake-no-shebang"), interpreter, &[name]);
            }
            Some(shebang) if !shebang.is_found() => {
                let missing = Path::new(&shebang.interpreter);
                let interpreter = missing.file_name().unwrap_or_default().to_string_lossy();
                self.start_with(
                    t!("mistake-missing-interpreter", path = path_text(missing)),
                    &interpreter,
                    &[name],
                );
            }
            shebang => {
                if !name.contains('/') && which::which(name).is_err() {
                    self.start_with(t!("mistake-no-dot-slash"), &format!("./{name}"), &[]);
                }
                if shebang.is_some_and(|shebang| shebang.has_crlf) {
                    self.mistakes.push(t!("mistake-crlf-shebang"));
                    self.repairs +=
                        &format!("perl -pi -e 's/\\r$//' {} && ", quoted(&self.program));
                }
                if which::which(&self.program).is_err() {
                    self.mistakes.push(t!("mistake-no-run-bit"));
                    self.repairs += &format!("chmod +x {} && ", quoted(&self.program));
                }
            }
        }
    }
}
