//! How somebody's program is started.

use std::ffi::OsString;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;

use super::compile::Built;
use super::process::{self, Limits, Run, RunError};
use super::start_error::cannot_start;
use super::{LanguageId, Obstacle, Sources};

const OUTPUT_BUFFERS: [&str; 5] = [
    "BufferedWriter",
    "BufferedOutputStream",
    "PrintWriter",
    "bufferedWriter",
    "BufWriter",
];

pub struct Executable {
    start: Start,
    arguments: Vec<OsString>,
}

enum Start {
    Command(PathBuf),
    Built(Box<Built>),
}

impl Executable {
    /// A COMMAND as it was typed.
    pub fn new(program: &Path, arguments: &[OsString]) -> Self {
        Self {
            start: Start::Command(as_the_shell_finds(program)),
            arguments: arguments.into(),
        }
    }

    pub(super) fn built(built: Built, arguments: &[OsString]) -> Self {
        Self {
            start: Start::Built(built.into()),
            arguments: arguments.into(),
        }
    }

    pub fn sources(&self) -> Option<&Sources> {
        match &self.start {
            Start::Command(_) => None,
            Start::Built(built) => Some(&built.sources),
        }
    }

    /// What may have made this run fail, other than a program that we built.
    pub fn obstacle(&self, run: &Run) -> Option<Obstacle> {
        match &self.start {
            Start::Command(_) => None,
            Start::Built(built) => built.obstacle(run),
        }
    }

    /// Whether what it has printed may be lost if it is killed. Java, Kotlin and Rust write each line
    /// at once, unless the program makes a buffer of its own.
    pub fn can_hold_output_back(&self) -> bool {
        let built = match &self.start {
            Start::Built(built) => built,
            Start::Command(program) => {
                return match program.file_stem().and_then(|name| name.to_str()) {
                    Some("java" | "kotlin") => false,
                    Some("python" | "python3" | "py") => !is_python_unbuffered(&self.arguments),
                    _ => true,
                };
            }
        };
        match built.sources.language.id {
            LanguageId::Java | LanguageId::Kotlin | LanguageId::Rust => {
                let tokens = built.sources.tokens();
                tokens
                    .iter()
                    .any(|token| OUTPUT_BUFFERS.contains(&token.text))
            }
            // Only a Python with the user's environment sees the user's `PYTHONUNBUFFERED`.
            LanguageId::Python if built.confinement().keeps_environment() => {
                !is_python_unbuffered(&[])
            }
            LanguageId::Python | LanguageId::C | LanguageId::Cpp => true,
        }
    }

    pub fn run(&self, input: File, limits: Limits) -> Result<Run> {
        let program = match &self.start {
            Start::Command(program) => program,
            Start::Built(built) => return built.run(&self.arguments, input, limits),
        };
        let mut command = Command::new(program);
        command.args(&self.arguments).stdin(input);
        process::run(command, limits, &|_| None).map_err(|error| match error {
            RunError::Start(reason) => cannot_start(program, &self.arguments, reason),
            RunError::Capture(reason) => process::cannot_capture(reason),
        })
    }
}

fn is_python_unbuffered(arguments: &[OsString]) -> bool {
    arguments.first().is_some_and(|first| first == "-u")
        || std::env::var_os("PYTHONUNBUFFERED")
            .is_some_and(|value| !value.is_empty() && value != "0")
}

/// `cmd` looks in the current folder first, and tries each extension of `PATHEXT`. The standard
/// library does neither.
fn as_the_shell_finds(program: &Path) -> PathBuf {
    if cfg!(windows)
        && let Ok(found) =
            which::which(Path::new(".").join(program)).or_else(|_| which::which(program))
    {
        return found;
    }
    program.into()
}
