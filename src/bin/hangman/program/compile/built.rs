//! What a build leaves, and how its program is run.

use std::ffi::OsString;
use std::fs::File;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, anyhow};

use super::Tools;
use super::build_dir::BuildDir;
use super::source::Sources;
use crate::cleanup::TempDir;
use crate::program::process::{self, Limits, Run, RunError};
use crate::program::sandbox::{Confinement, Stage};

pub struct Built {
    pub(super) program: PathBuf,
    pub(super) arguments: Vec<OsString>,
    pub(super) environment: Vec<(&'static str, OsString)>,
    pub(super) folder: BuildDir,
    pub(super) tools: Tools,
    pub sources: Sources,
}

impl Built {
    pub fn confinement(&self) -> &Confinement {
        &self.tools.confinement
    }

    pub fn run(&self, more_arguments: &[OsString], input: File, limits: Limits) -> Result<Run> {
        let mut command = Command::new(&self.program);
        command.args(&self.arguments).args(more_arguments);
        command.envs(self.environment.clone());
        let run = match self.confinement() {
            Confinement::None => {
                command.stdin(input);
                process::run(command, limits, &|_| None)
            }
            confinement => {
                // It lies outside the build, where no earlier run can put a link in its place.
                let own_folder = TempDir::inside(&std::env::temp_dir())
                    .context("cannot make a temporary folder")?;
                let job = self.tools.job(Stage::Run, &self.folder, own_folder.path());
                confinement.run(&job, &command, input.into(), limits)
            }
        };
        let mut run = run.map_err(|error| match error {
            RunError::Start(reason) => anyhow!("cannot start the built program: {reason}"),
            RunError::Capture(reason) => process::cannot_capture(reason),
        })?;
        run.stderr = self.folder.rewrite_paths(&run.stderr);
        Ok(run)
    }
}
