//! Building sources once, in a temporary folder, into something that can be started.

mod build_dir;
pub mod language;
pub mod source;
mod source_info;
#[cfg(test)]
mod tests;
pub mod tokens;

use std::ffi::{OsStr, OsString};
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use super::Executable;
use super::process::{self, Limits, RunError, Termination};
use crate::cleanup::TempDir;
pub use build_dir::BuildDir;
use language::Language;
use source::Sources;

pub const BUILD_TIME: Duration = Duration::from_secs(120);
/// The status of the stand-in that Windows has for a Python that is not installed.
const NOT_INSTALLED: i32 = 9009;

/// What we build reads and writes UTF-8, as on JO-EL, whatever the machine's locale.
const UTF8_LOCALE: &str = if cfg!(target_os = "macos") {
    "en_US.UTF-8"
} else {
    "C.UTF-8"
};

/// Why sources gave no program. Names are safe to print.
#[derive(Debug)]
pub enum BuildError {
    Unreadable(String, io::Error),
    /// The first of the files that it holds instead.
    NoSource(Vec<String>),
    SeveralLanguages(Vec<&'static str>),
    SeveralEntries(Vec<String>),
    Missing {
        language: &'static str,
        tools: Vec<&'static str>,
    },
    /// The start of what the compiler said.
    Rejected(Vec<u8>),
    TooSlow(Duration),
    NoMainClass,
    /// The fault is this machine's.
    System(io::Error),
}

/// The program may import files from `home` that are not among its sources.
pub fn build(
    sources: Sources,
    home: Option<&Path>,
    time: Duration,
) -> Result<Executable, BuildError> {
    let language = sources.language;
    let found = language
        .compilers
        .iter()
        .find_map(|name| which::which(name).ok());
    let compiler = found
        .and_then(|path| std::path::absolute(path).ok())
        .ok_or_else(|| missing(language, language.compilers))?;
    let folder = TempDir::inside(&std::env::temp_dir()).map_err(BuildError::System)?;
    sources.copy_to(folder.path()).map_err(BuildError::System)?;
    let placeholders = Placeholders {
        sources: &sources,
        compiler: &compiler,
        folder: folder.path(),
        home: home.unwrap_or(folder.path()),
    };
    let environment = placeholders.environment();
    let mut arguments = placeholders.arguments(language.run);
    let stderr = placeholders.compile(time)?;
    let build_dir = BuildDir::new(folder, &sources);
    if let Some(stderr) = stderr {
        return Err(BuildError::Rejected(build_dir.rewrite_paths(&stderr)));
    }
    sources.entry().ok_or(BuildError::NoMainClass)?;
    let program =
        runtime(arguments.remove(0), &compiler).ok_or_else(|| missing(language, &["java"]))?;
    Ok(Executable::built(
        program,
        arguments,
        environment,
        build_dir,
        sources,
    ))
}

fn missing(language: &Language, tools: &[&'static str]) -> BuildError {
    BuildError::Missing {
        language: language.name,
        tools: tools.into(),
    }
}

/// A bare name is looked for beside the compiler first: an older Java is often earlier on the PATH.
fn runtime(program: OsString, compiler: &Path) -> Option<PathBuf> {
    if Path::new(&program).is_absolute() {
        return Some(program.into());
    }
    let beside = which::which_in(&program, compiler.parent(), compiler);
    beside.or_else(|_| which::which(&program)).ok()
}

/// What the placeholders of a language's commands stand for.
struct Placeholders<'a> {
    sources: &'a Sources,
    compiler: &'a Path,
    folder: &'a Path,
    home: &'a Path,
}

impl Placeholders<'_> {
    /// `None` once a dialect builds it, and otherwise the complaint about the first.
    fn compile(&self, time: Duration) -> Result<Option<Vec<u8>>, BuildError> {
        let language = self.sources.language;
        let mut first_errors = None;
        let limits = Limits {
            time,
            output_bytes: 1 << 20,
        };
        for dialect in language.dialects {
            let mut command = Command::new(self.compiler);
            command.arg(dialect).args(self.arguments(language.build));
            command.envs(self.environment()).env("TMPDIR", self.folder);
            command.current_dir(self.folder).stdin(Stdio::null());
            let run = process::run(command, limits).map_err(
                |(RunError::Start(reason) | RunError::Capture(reason))| BuildError::System(reason),
            )?;
            match run.termination {
                Termination::Success => return Ok(None),
                Termination::TimedOut(limit) => return Err(BuildError::TooSlow(limit)),
                Termination::Failure(status) if status.code() == Some(NOT_INSTALLED) => {
                    return Err(missing(language, language.compilers));
                }
                _ => {
                    let printed = run.stdout.raw().first(4096).to_vec();
                    first_errors.get_or_insert([run.stderr, printed].concat());
                }
            }
        }
        Ok(first_errors)
    }

    fn environment(&self) -> Vec<(&'static str, OsString)> {
        let locale = cfg!(unix).then_some(&("LC_ALL", UTF8_LOCALE));
        let variables = self.sources.language.environment.iter().chain(locale);
        variables
            .map(|(name, value)| (*name, self.fill(value)))
            .collect()
    }

    fn arguments(&self, template: &str) -> Vec<OsString> {
        // No name of a pupil's is then taken for an option.
        let as_file = |name: &Path| match name.as_os_str().as_encoded_bytes() {
            [b'-' | b'@', ..] => Path::new(".").join(name).into(),
            _ => name.into(),
        };
        let expand = |word| match word {
            "{sources}" => self.sources.compiled().map(as_file).collect(),
            "{entry}" => vec![as_file(&self.sources.entry().unwrap_or_default())],
            _ => vec![self.fill(word)],
        };
        template.split_whitespace().flat_map(expand).collect()
    }

    fn fill(&self, word: &str) -> OsString {
        let entry = self.sources.entry().unwrap_or_default();
        let value = |part| match part {
            "entry" => entry.as_os_str(),
            "folder" => self.folder.as_os_str(),
            "home" => self.home.as_os_str(),
            "compiler" => self.compiler.as_os_str(),
            "/" => OsStr::new(std::path::MAIN_SEPARATOR_STR),
            text => OsStr::new(text),
        };
        word.split(['{', '}']).map(value).collect()
    }
}
