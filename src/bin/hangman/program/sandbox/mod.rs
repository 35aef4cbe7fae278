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
pub mod obstacle;
mod policy;

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Arc;

use anyhow::{Result, anyhow};

use super::process::{self, Limits, Resource, Run, RunError, Termination};
use crate::cleanup::size_within;
use crate::language::t;
use crate::paths::resolve_new;
use crate::terminal::printable::says;
pub use kernel::act_as_launcher;

/// How a JVM says that it has reached the size of heap that we gave it.
const FULL_HEAP: [&str; 1] = ["OutOfMemoryError: Java heap space"];

/// The rights with which a program is built and run.
#[derive(Clone)]
pub enum Confinement {
    /// The user's rights, environment and current folder, for a source file that the user names.
    None,
    /// The user's rights and environment. Here and below, each run has its own folder and copy of the build.
    OwnFolder,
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

/// Where a language's tools live. `compile/toolchain.rs` finds that out.
#[derive(Default)]
pub struct Toolchain {
    pub compiler: PathBuf,
    /// The folders that hold its `bin`, `lib` and their kin.
    pub prefixes: Vec<PathBuf>,
    /// The other files and folders that it reads.
    pub other_paths: Vec<PathBuf>,
    /// The folders in which it finds the programs that it starts.
    pub search_path: Vec<PathBuf>,
    pub variables: Vec<(&'static str, OsString)>,
}

/// A build or a run, as the sandbox sees it.
pub struct Job<'a> {
    pub stage: Stage,
    pub toolchain: &'a Toolchain,
    /// From `Confinement::readable`.
    pub readable: &'a [PathBuf],
    /// A run's is a copy, which no other run sees.
    pub build: &'a Path,
    /// What the build held before this stage, which the write limit does not count.
    pub build_size: u64,
    /// Its own folder. A compiler's is the build.
    pub folder: &'a Path,
}

impl Job<'_> {
    fn exceeded_write_limit(&self) -> Option<Termination> {
        let quota = self.stage.quota();
        let (mib, depth) = (quota.written_mib, quota.depth);
        let room = self.build_size.saturating_add(mib << 20);
        let fits = size_within(self.build, room, depth).is_some_and(|taken| {
            self.stage == Stage::Build || size_within(self.folder, room - taken, depth).is_some()
        });
        (!fits).then_some(Termination::WriteLimit { mib, depth })
    }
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

    pub fn is_sandbox(&self) -> bool {
        matches!(self, Self::Sandbox(_))
    }

    /// Whether a program sees the user's environment, and not the policy's.
    pub fn keeps_environment(&self) -> bool {
        matches!(self, Self::None | Self::OwnFolder)
    }

    /// What the jobs of this toolchain may read beside their build. It is worked out once for a
    /// language, and not for each run.
    pub fn readable(&self, toolchain: &Toolchain) -> Vec<PathBuf> {
        match self {
            Self::Sandbox(sandbox) => policy::readable(toolchain, &sandbox.private),
            Self::None | Self::OwnFolder | Self::Environment => Vec::new(),
        }
    }

    /// Runs the program of `wanted`, with its arguments and variables, in the job's folder.
    pub fn run(
        &self,
        job: &Job,
        wanted: &Command,
        input: Stdio,
        limits: Limits,
    ) -> Result<Run, RunError> {
        let mut command = self.command(job, wanted);
        command.stdin(input);
        let mut run = match self {
            Self::Sandbox(_) => run_launcher(job, command, limits)?,
            _ => process::run(command, limits, &|_| job.exceeded_write_limit())?,
        };
        if !matches!(run.termination, Termination::OutputLimit(_)) {
            run.termination = job.exceeded_write_limit().unwrap_or(run.termination);
        }
        Ok(run)
    }

    fn command(&self, job: &Job, wanted: &Command) -> Command {
        let mut command = Command::new(wanted.get_program());
        command.current_dir(job.folder);
        if self.is_sandbox() {
            command = kernel::launcher(job, wanted.get_program());
        }
        command.args(wanted.get_args());
        match self {
            Self::None | Self::OwnFolder => command.env("TMPDIR", job.folder),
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

fn run_launcher(job: &Job, launcher: Command, limits: Limits) -> Result<Run, RunError> {
    let quota = job.stage.quota();
    let watchdog = |group| {
        let exceeded = kernel::exceeded(quota, group).map(Termination::Exceeded);
        exceeded.or_else(|| job.exceeded_write_limit())
    };
    let mut run = kernel::launched(process::run(launcher, limits, &watchdog)?)?;
    if job.stage == Stage::Run
        && matches!(run.termination, Termination::Failure(_))
        && says(&run.stderr, &FULL_HEAP)
    {
        run.termination = Termination::Exceeded(Resource::MemoryMib(quota.memory_mib));
    }
    Ok(run)
}
