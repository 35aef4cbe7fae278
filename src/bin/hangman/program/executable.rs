//! How somebody's program is started.

use std::ffi::OsString;
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, anyhow};
use walkdir::WalkDir;

use super::compile::{BuildDir, Tools};
use super::process::{self, Limits, Run, RunError, Termination};
use super::sandbox::{Confinement, Stage};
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
    /// Only a program that was built from its sources has one.
    build: Option<Build>,
}

/// What a build leaves, and what its program is run with.
pub struct Build {
    folder: BuildDir,
    sources: Sources,
    environment: Vec<(&'static str, OsString)>,
    tools: Tools,
    /// The size of the folder, if each run gets a temporary folder of its own.
    isolated_size: Option<u64>,
}

impl Build {
    /// `home` is the folder of a source file that the user named. Only such a program runs in the
    /// current folder.
    pub(super) fn new(
        folder: BuildDir,
        sources: Sources,
        environment: Vec<(&'static str, OsString)>,
        tools: Tools,
        home: Option<&Path>,
    ) -> Self {
        Self {
            isolated_size: home.is_none().then(|| size_on_disk(folder.path())),
            folder,
            sources,
            environment,
            tools,
        }
    }

    fn run(&self, mut command: Command, input: File, limits: Limits) -> Result<Run> {
        command.envs(self.environment.clone());
        let run = match self.isolated_size {
            Some(size) => {
                let own_folder = TempDir::inside(&std::env::temp_dir())
                    .context("cannot make a temporary folder")?;
                self.run_isolated(&command, input, limits, own_folder.path(), size)
            }
            None => {
                command.stdin(input);
                process::run(command, limits, &|_| None)
            }
        };
        let mut run = run.map_err(|error| match error {
            RunError::Start(reason) => anyhow!("cannot start the built program: {reason}"),
            RunError::Capture(reason) => cannot_capture(reason),
        })?;
        run.stderr = self.folder.rewrite_paths(&run.stderr);
        Ok(run)
    }

    fn run_isolated(
        &self,
        command: &Command,
        input: File,
        limits: Limits,
        own_folder: &Path,
        build_size: u64,
    ) -> Result<Run, RunError> {
        let has_written_too_much = || {
            let size = size_on_disk(own_folder).saturating_add(size_on_disk(self.folder.path()));
            size.saturating_sub(build_size) > WRITE_LIMIT_MIB << 20
        };
        let watchdog = |_| has_written_too_much().then_some(Termination::WriteLimit);
        let job = self.tools.job(Stage::Run, self.folder.path(), own_folder);
        let confinement = &self.tools.confinement;
        let mut run = confinement.run(&job, command, input.into(), limits, &watchdog)?;
        if !matches!(run.termination, Termination::OutputLimit(_)) && has_written_too_much() {
            run.termination = Termination::WriteLimit;
        }
        Ok(run)
    }
}

impl Executable {
    /// A COMMAND as it was typed.
    pub fn new(program: &Path, arguments: &[OsString]) -> Self {
        Self {
            program: as_the_shell_finds(program),
            arguments: arguments.into(),
            build: None,
        }
    }

    pub(super) fn built(program: PathBuf, arguments: Vec<OsString>, build: Build) -> Self {
        Self {
            program,
            arguments,
            build: Some(build),
        }
    }

    pub(super) fn add_arguments(&mut self, more: &[OsString]) {
        self.arguments.extend_from_slice(more);
    }

    /// These files were handed in beside the sources, and are not there when the program runs.
    pub(super) fn note_data_files<'p>(&mut self, left_behind: impl Iterator<Item = &'p Path>) {
        if let Some(build) = &mut self.build {
            build.sources.note_data_files(left_behind);
        }
    }

    pub fn sources(&self) -> Option<&Sources> {
        self.build.as_ref().map(|build| &build.sources)
    }

    /// Whether what it has printed may be lost if it is killed. Java, Kotlin and Rust write each line
    /// at once, unless the program makes a buffer of its own.
    pub fn can_hold_output_back(&self) -> bool {
        let Some(Build { sources, tools, .. }) = &self.build else {
            return match self.program.file_stem().and_then(|name| name.to_str()) {
                Some("java" | "kotlin") => false,
                Some("python" | "python3" | "py") => !is_python_unbuffered(&self.arguments),
                _ => true,
            };
        };
        match (sources.language.id, &tools.confinement) {
            (LanguageId::Java | LanguageId::Kotlin | LanguageId::Rust, _) => sources
                .tokens()
                .iter()
                .any(|token| OUTPUT_BUFFERS.contains(&token.text)),
            // Only then does it see the user's variables.
            (LanguageId::Python, Confinement::None) => !is_python_unbuffered(&[]),
            (LanguageId::Python | LanguageId::C | LanguageId::Cpp, _) => true,
        }
    }

    pub fn run(&self, input: File, limits: Limits) -> Result<Run> {
        let mut command = Command::new(&self.program);
        command.args(&self.arguments);
        if let Some(build) = &self.build {
            return build.run(command, input, limits);
        }
        command.stdin(input);
        process::run(command, limits, &|_| None).map_err(|error| match error {
            RunError::Start(reason) => cannot_start(&self.program, &self.arguments, reason),
            RunError::Capture(reason) => cannot_capture(reason),
        })
    }
}

fn cannot_capture(reason: io::Error) -> anyhow::Error {
    anyhow!("cannot capture the output of COMMAND: {reason}")
}

fn is_python_unbuffered(arguments: &[OsString]) -> bool {
    arguments.first().is_some_and(|first| first == "-u")
        || std::env::var_os("PYTHONUNBUFFERED")
            .is_some_and(|value| !value.is_empty() && value != "0")
}

fn size_on_disk(folder: &Path) -> u64 {
    let entries = WalkDir::new(folder).min_depth(1).into_iter().flatten();
    // A folder's listing on Windows lags behind a file that is still open, so each is asked itself.
    let sizes = entries.map(|entry| match entry.path().symlink_metadata() {
        Ok(metadata) => metadata.len().max(BLOCK_SIZE),
        // A path that is too long to be measured may hide any amount.
        Err(error) if error.kind() == io::ErrorKind::InvalidFilename => u64::MAX,
        Err(_) => 0,
    });
    sizes.fold(0, u64::saturating_add)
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
