//! How somebody's program is started.

use std::ffi::OsString;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::watch::{self, Limits, Run, RunError};
use super::{Workshop, advice};
use crate::tool_error::ToolError;

pub struct Launcher {
    program: PathBuf,
    arguments: Vec<OsString>,
    environment: Vec<(&'static str, OsString)>,
    /// Only a program that was built from its sources has one.
    workshop: Option<Workshop>,
    works_in_workshop: bool,
}

impl Launcher {
    /// A COMMAND as it was typed.
    pub fn typed(program: &Path, arguments: &[OsString]) -> Self {
        Self {
            program: as_the_shell_finds(program),
            arguments: arguments.into(),
            environment: Vec::new(),
            workshop: None,
            works_in_workshop: false,
        }
    }

    pub(super) fn built(
        program: PathBuf,
        arguments: Vec<OsString>,
        environment: Vec<(&'static str, OsString)>,
        workshop: Workshop,
    ) -> Self {
        Self {
            program,
            arguments,
            environment,
            workshop: Some(workshop),
            works_in_workshop: false,
        }
    }

    pub(super) fn with_arguments(mut self, more: &[OsString]) -> Self {
        self.arguments.extend_from_slice(more);
        self
    }

    pub(super) fn working_in_its_own_folder(self) -> Self {
        Self {
            works_in_workshop: true,
            ..self
        }
    }

    pub fn run(&self, input: File, limits: Limits) -> Result<Run, ToolError> {
        let mut command = Command::new(&self.program);
        command
            .args(&self.arguments)
            .envs(self.environment.clone())
            .stdin(input);
        if let Some(workshop) = self.workshop.as_ref().filter(|_| self.works_in_workshop) {
            command.current_dir(workshop.path());
        }
        let mut run = watch::run(command, limits).map_err(|error| match error {
            RunError::Start(reason) => advice::cannot_start(&self.program, &self.arguments, reason),
            RunError::Capture(reason) => {
                ToolError::failed_to("capture the output of COMMAND")(reason)
            }
        })?;
        if let Some(workshop) = &self.workshop {
            run.stderr_tail = workshop.in_authors_terms(&run.stderr_tail);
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
