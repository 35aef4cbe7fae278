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
use crate::program::process::{self, Limits, Resource, Run, RunError, Termination};
use crate::program::sandbox::obstacle::Obstacle;
use crate::program::sandbox::{Confinement, Stage};

/// So many bytes of each end of the output are searched for an obstacle.
const OUTPUT_SEARCHED: u64 = 64 * 1024;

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

    /// What may have made this run fail, other than the program.
    pub fn obstacle(&self, run: &Run) -> Option<Obstacle> {
        if let Termination::Exceeded(resource) = run.termination
            && !matches!(resource, Resource::MemoryMib(_))
        {
            return Some(Obstacle::Limit(resource.limit()));
        }
        let output = run.stdout.raw();
        let printed = [
            output.first(OUTPUT_SEARCHED).to_vec(),
            output.after(OUTPUT_SEARCHED).last(OUTPUT_SEARCHED).to_vec(),
            // The output's last line may lack its end.
            b"\n".to_vec(),
            run.stderr.clone(),
        ];
        Obstacle::in_printed(&printed.concat(), self.confinement()).or_else(|| {
            let sandboxed = self.confinement().is_sandbox().then_some(&self.sources)?;
            sandboxed.reach_outside().map(Obstacle::ReachesOutside)
        })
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
