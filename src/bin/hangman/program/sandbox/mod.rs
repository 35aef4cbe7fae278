//! Keeping a pupil's program and its compiler from the teacher's files, network and processes.
//!
//! `policy.rs` says what they may do. `Confinement::run` is the one way in, for builds and runs.

#![cfg_attr(not(target_os = "linux"), allow(dead_code, reason = "no sandbox"))]

#[cfg_attr(
    all(
        target_os = "linux",
        any(target_arch = "x86_64", target_arch = "aarch64")
    ),
    path = "linux/mod.rs"
)]
mod kernel;
mod policy;

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Arc;

use anyhow::{Result, anyhow};

use super::compile::Toolchain;
use super::process::{self, Limits, Resource, Run, RunError, Termination, Watchdog};
use crate::language::t;
use crate::paths::resolve_new;
use crate::terminal::printable::says;
pub use kernel::act_as_launcher;

/// How a JVM says that it has reached the size of heap that we gave it.
const FULL_HEAP: [&str; 1] = ["OutOfMemoryError: Java heap space"];

/// The rights with which a program is built and run.
#[derive(Clone)]
pub enum Confinement {
    /// The user's rights and environment, for the one program that the user names.
    None,
    /// The user's rights, and the policy's environment.
    Environment,
    Sandbox(Arc<Sandbox>),
}

pub struct Sandbox {
    /// No folder that holds one of these is readable.
    private: Vec<PathBuf>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    Build,
    Run,
}

/// A build or a run, as the sandbox sees it.
pub struct Job<'a> {
    pub stage: Stage,
    pub toolchain: &'a Toolchain,
    /// From `Confinement::readable`.
    pub readable: &'a [PathBuf],
    pub build: &'a Path,
    /// Its own folder.
    pub folder: &'a Path,
}

impl Confinement {
    /// Fails, with the remedies, if this machine has no sandbox. The home folder and the temporary
    /// one are private without being named.
    pub fn sandbox<'p>(private: impl Iterator<Item = &'p Path>) -> Result<Self> {
        kernel::try_sandbox().map_err(|reason| anyhow!(t!("no-sandbox", reason = reason)))?;
        let named = private.map(Path::to_owned);
        let all = named.chain(env::home_dir()).chain([env::temp_dir()]);
        let private = all.map(|path| resolve_new(&path)).collect();
        Ok(Self::Sandbox(Arc::new(Sandbox { private })))
    }

    /// What the jobs of this toolchain may read beside their build. It is worked out once for a
    /// program, and not for each of its runs.
    pub fn readable(&self, toolchain: &Toolchain) -> Vec<PathBuf> {
        match self {
            Self::Sandbox(sandbox) => policy::readable(toolchain, &sandbox.private),
            Self::None | Self::Environment => Vec::new(),
        }
    }

    /// Runs the program of `wanted`, with its arguments and variables, in the job's folder.
    pub fn run(
        &self,
        job: &Job,
        wanted: &Command,
        input: Stdio,
        limits: Limits,
        watchdog: Watchdog,
    ) -> Result<Run, RunError> {
        let mut command = self.command(job, wanted);
        command.stdin(input);
        let Self::Sandbox(_) = self else {
            return process::run(command, limits, watchdog);
        };
        let quota = job.stage.quota();
        let watchdog = |group| {
            let exceeded = kernel::exceeded(quota, group);
            exceeded
                .map(Termination::Exceeded)
                .or_else(|| watchdog(group))
        };
        let mut run = kernel::launched(process::run(command, limits, &watchdog)?)?;
        if job.stage == Stage::Run
            && matches!(run.termination, Termination::Failure(_))
            && says(&run.stderr, &FULL_HEAP)
        {
            run.termination = Termination::Exceeded(Resource::MemoryMib(quota.memory_mib));
        }
        Ok(run)
    }

    fn command(&self, job: &Job, wanted: &Command) -> Command {
        let mut command = match self {
            Self::Sandbox(_) => kernel::launcher(job, wanted.get_program()),
            Self::None | Self::Environment => Command::new(wanted.get_program()),
        };
        command.args(wanted.get_args()).current_dir(job.folder);
        match self {
            Self::None => command.env("TMPDIR", job.folder),
            Self::Environment => command.env_clear().envs(policy::environment(job)),
            Self::Sandbox(_) => command
                .env_clear()
                .envs(policy::environment(job))
                .envs(policy::for_the_sandbox(job)),
        };
        let variables = wanted.get_envs();
        command.envs(variables.filter_map(|(name, value)| Some((name, value?))));
        command
    }
}
