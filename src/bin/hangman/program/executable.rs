//! How somebody's program is started.

use std::ffi::OsString;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, anyhow};

use super::build::BuildDir;
use super::process::{self, Limits, Run, RunError};
use super::{LanguageId, Sources, StartError};

const OUTPUT_BUFFERS: [&str; 5] = [
    "BufferedWriter",
    "BufferedOutputStream",
    "PrintWriter",
    "bufferedWriter",
    "BufWriter",
];

pub struct Executable {
    program: PathBuf,
    arguments: Vec<OsString>,
    environment: Vec<(&'static str, OsString)>,
    /// Only a program that was built from its sources has one.
    build_dir: Option<BuildDir>,
    sources: Option<Sources>,
    runs_in_build_dir: bool,
}

impl Executable {
    /// A COMMAND as it was typed.
    pub fn new(program: &Path, arguments: &[OsString]) -> Self {
        Self {
            program: as_the_shell_finds(program),
            arguments: arguments.into(),
            environment: Vec::new(),
            build_dir: None,
            sources: None,
            runs_in_build_dir: false,
        }
    }

    pub(super) fn built(
        program: PathBuf,
        arguments: Vec<OsString>,
        environment: Vec<(&'static str, OsString)>,
        build_dir: BuildDir,
        sources: Sources,
    ) -> Self {
        Self {
            program,
            arguments,
            environment,
            build_dir: Some(build_dir),
            sources: Some(sources),
            runs_in_build_dir: false,
        }
    }

    pub(super) fn with_arguments(mut self, more: &[OsString]) -> Self {
        self.arguments.extend_from_slice(more);
        self
    }

    pub(super) fn running_in_build_dir(self) -> Self {
        Self {
            runs_in_build_dir: true,
            ..self
        }
    }

    pub fn sources(&self) -> Option<&Sources> {
        self.sources.as_ref()
    }

    /// Whether what it has printed may be lost if it is killed. Java, Kotlin and Rust write each line
    /// at once, unless the program makes a buffer of its own.
    pub fn can_hold_output_back(&self) -> bool {
        match &self.sources {
            Some(sources)
                if matches!(
                    sources.language.id,
                    LanguageId::Java | LanguageId::Kotlin | LanguageId::Rust
                ) =>
            {
                sources
                    .tokens()
                    .iter()
                    .any(|token| OUTPUT_BUFFERS.contains(&token.text))
            }
            Some(_) => true,
            None => self
                .program
                .file_stem()
                .is_none_or(|name| name != "java" && name != "kotlin"),
        }
    }

    pub fn run(&self, input: File, limits: Limits) -> Result<Run> {
        let mut command = Command::new(&self.program);
        command
            .args(&self.arguments)
            .envs(self.environment.clone())
            .stdin(input);
        if let Some(build_dir) = self.build_dir.as_ref().filter(|_| self.runs_in_build_dir) {
            command.current_dir(build_dir.path());
        }
        let mut run = process::run(command, limits).map_err(|error| match error {
            RunError::Start(reason) => {
                StartError::new(&self.program, &self.arguments, reason).into()
            }
            RunError::Capture(reason) => {
                anyhow!("cannot capture the output of COMMAND: {reason}")
            }
        })?;
        if let Some(build_dir) = &self.build_dir {
            run.stderr = build_dir.rewrite_paths(&run.stderr);
        }
        Ok(run)
    }
}

/// `cmd` looks in the current folder first, and tries each extension of `PATHEXT`. The standard
/// library does neither.
fn as_the_shell_finds(program: &Path) -> PathBuf {
    let on_windows = || {
        which::which(Path::new(".").join(program))
            .or_else(|_| which::which(program))
            .ok()
    };
    cfg!(windows)
        .then(on_windows)
        .flatten()
        .unwrap_or_else(|| program.into())
}
