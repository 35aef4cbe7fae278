//! What a build leaves, and how its program is run.

use std::ffi::OsString;
use std::fs::File;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Result, anyhow};

use super::build_dir::BuildDir;
use super::compiler::Placeholders;
use super::source::Sources;
use super::{BuildError, Tools};
use crate::cleanup::TempDir;
use crate::program::process::{self, Limits, Resource, Run, RunError, Termination};
use crate::program::sandbox::obstacle::Obstacle;
use crate::program::sandbox::{Confinement, Stage};

/// So many bytes of each end of the output are searched for an obstacle.
const OUTPUT_SEARCHED: u64 = 64 * 1024;

pub struct Built {
    /// The absolute path of a runtime, or that of a compiled program within the build.
    pub(super) program: PathBuf,
    pub(super) placeholders: Placeholders,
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
        Obstacle::in_printed(&printed.concat(), self.confinement())
    }

    /// Only a source file that the user named runs in its build. Any other program gets a fresh copy
    /// and an empty folder, so that no run sees what another left.
    pub fn run(&self, more_arguments: &[OsString], input: File, limits: Limits) -> Result<Run> {
        if matches!(self.confinement(), Confinement::None) {
            let mut command = self.command(&self.folder, more_arguments);
            command.stdin(input);
            return with_authors_names(process::run(command, limits, &|_| None), &self.folder);
        }
        let copy = self.folder.copy(&self.program).map_err(BuildError::from)?;
        let own_folder = TempDir::inside(&std::env::temp_dir()).map_err(BuildError::from)?;
        let job = self.tools.job(Stage::Run, &copy, own_folder.path());
        let command = self.command(&copy, more_arguments);
        let run = self.confinement().run(&job, &command, input.into(), limits);
        with_authors_names(run, &copy)
    }

    fn command(&self, build: &BuildDir, more_arguments: &[OsString]) -> Command {
        let folder = build.path();
        let words = self
            .placeholders
            .arguments(self.sources.language.run, folder);
        let mut command = Command::new(folder.join(&self.program));
        command.args(&words[1..]).args(more_arguments);
        command.envs(self.placeholders.environment(folder));
        command
    }
}

fn with_authors_names(run: Result<Run, RunError>, build: &BuildDir) -> Result<Run> {
    let mut run = run.map_err(|error| match error {
        RunError::Start(reason) => anyhow!("cannot start the built program: {reason}"),
        RunError::Capture(reason) => process::cannot_capture(reason),
    })?;
    run.stderr = build.rewrite_paths(&run.stderr);
    Ok(run)
}
