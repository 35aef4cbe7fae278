//! How somebody's program is started.

use std::ffi::OsString;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, anyhow};
use walkdir::WalkDir;

use super::compile::BuildDir;
use super::process::{self, Limits, Run, RunError};
use super::start_error::cannot_start;
use super::{LanguageId, Sources};
use crate::cleanup::TempDir;

pub const WRITE_LIMIT_MIB: u64 = 64;
/// What the smallest file takes of a disk.
const BLOCK_SIZE: u64 = 4096;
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
    /// Only a program that was built from its sources has these.
    built: Option<(BuildDir, Sources)>,
    /// The size of its build folder, if each run gets a temporary folder of its own.
    isolated_size: Option<u64>,
}

impl Executable {
    /// A COMMAND as it was typed.
    pub fn new(program: &Path, arguments: &[OsString]) -> Self {
        Self {
            program: as_the_shell_finds(program),
            arguments: arguments.into(),
            environment: Vec::new(),
            built: None,
            isolated_size: None,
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
            built: Some((build_dir, sources)),
            isolated_size: None,
        }
    }

    pub(super) fn add_arguments(&mut self, more: &[OsString]) {
        self.arguments.extend_from_slice(more);
    }

    /// Each run then has a temporary folder of its own, and may write only so much. The files that
    /// were handed in beside the sources are `left_behind`.
    pub(super) fn isolated<'p>(mut self, left_behind: impl Iterator<Item = &'p Path>) -> Self {
        if let Some((build_dir, sources)) = &mut self.built {
            self.isolated_size = Some(size_on_disk(build_dir.path()));
            sources.note_data_files(left_behind);
        }
        self
    }

    pub fn sources(&self) -> Option<&Sources> {
        self.built.as_ref().map(|(_, sources)| sources)
    }

    /// Whether what it has printed may be lost if it is killed. Java, Kotlin and Rust write each line
    /// at once, unless the program makes a buffer of its own.
    pub fn can_hold_output_back(&self) -> bool {
        match self.sources() {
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
            Some(sources) => {
                sources.language.id != LanguageId::Python || !is_python_unbuffered(&[])
            }
            None => match self.program.file_stem().and_then(|name| name.to_str()) {
                Some("java" | "kotlin") => false,
                Some("python" | "python3" | "py") => !is_python_unbuffered(&self.arguments),
                _ => true,
            },
        }
    }

    pub fn run(&self, input: File, limits: Limits) -> Result<Run> {
        let mut command = Command::new(&self.program);
        command
            .args(&self.arguments)
            .envs(self.environment.clone())
            .stdin(input);
        let make_folder = |_| TempDir::inside(&std::env::temp_dir());
        let own_folder = self
            .isolated_size
            .map(make_folder)
            .transpose()
            .context("cannot make a temporary folder")?;
        if let Some(folder) = &own_folder {
            command
                .current_dir(folder.path())
                .env("TMPDIR", folder.path());
        }
        let has_written_too_much = || match (&own_folder, &self.built, self.isolated_size) {
            (Some(folder), Some((build_dir, _)), Some(size)) => {
                size_on_disk(folder.path()) + size_on_disk(build_dir.path())
                    > size + (WRITE_LIMIT_MIB << 20)
            }
            _ => false,
        };
        let mut run =
            process::run(command, limits, &has_written_too_much).map_err(|error| match error {
                RunError::Start(reason) if self.built.is_some() => {
                    anyhow!("cannot start the built program: {reason}")
                }
                RunError::Start(reason) => cannot_start(&self.program, &self.arguments, reason),
                RunError::Capture(reason) => {
                    anyhow!("cannot capture the output of COMMAND: {reason}")
                }
            })?;
        if let Some((build_dir, _)) = &self.built {
            run.stderr = build_dir.rewrite_paths(&run.stderr);
        }
        Ok(run)
    }
}

fn is_python_unbuffered(arguments: &[OsString]) -> bool {
    arguments.first().is_some_and(|first| first == "-u")
        || std::env::var_os("PYTHONUNBUFFERED")
            .is_some_and(|value| !value.is_empty() && value != "0")
}

fn size_on_disk(folder: &Path) -> u64 {
    let entries = WalkDir::new(folder).min_depth(1).into_iter().flatten();
    // A folder's listing on Windows lags behind a file that is still open, so each is asked itself.
    let sizes = entries.filter_map(|entry| entry.path().symlink_metadata().ok());
    sizes
        .map(|metadata| metadata.len().max(BLOCK_SIZE))
        .fold(0, u64::saturating_add)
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
