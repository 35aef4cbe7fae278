//! The launcher: `hangman` starts itself, confines itself, and then becomes the program. Confining
//! a child between `fork` and `exec` would need `unsafe`.
//!
//! Its arguments are `FLAG PARENT ABI BUILD OWN_FOLDER READABLE... -- PROGRAM ARGUMENTS...`.

mod calls;
mod files;
mod usage;

use std::env;
use std::ffi::{OsStr, OsString};
use std::fs;
use std::io;
use std::os::fd::RawFd;
use std::os::unix::process::{CommandExt, parent_id};
use std::process::{self, Command, Stdio};

use anyhow::{Context, Result, bail, ensure};
use nix::sys::prctl::set_pdeathsig;
use nix::sys::resource::{Resource, getrlimit, setrlimit};
use nix::sys::signal::Signal;

use super::Job;
use super::policy::{FILE_MIB, OPEN_FILES};
use crate::language::t;
use crate::program::process::{Run, RunError, Termination};
use crate::terminal::{self, printable};
pub use usage::exceeded;

/// It starts with `--`, so it cannot clash with the name of an input file.
const FLAG: &str = "--sandbox-launcher";
/// This name holds even if the file is replaced while we run.
const OWN_PROGRAM: &str = "/proc/self/exe";
/// A launcher that fails ends with this status, and starts its message with these words.
const FAILURE_STATUS: i32 = 125;
const FAILURE_MARK: &str = "hangman's launcher: ";
/// The tests set it to 1, to see what an old kernel enforces. A release build ignores it.
const ABI_VARIABLE: &str = "HANGMAN_TEST_LANDLOCK_ABI";

/// Starts a launcher without a program. The error says why it cannot confine itself.
pub fn try_sandbox() -> Result<(), String> {
    let mut command = start_of_launcher();
    command.args(["/dev/null", "/dev/null", "--"]);
    let output = command.stdin(Stdio::null()).output();
    let output = output.map_err(|reason| format!("{OWN_PROGRAM}: {reason}"))?;
    if output.status.success() {
        return Ok(());
    }
    let reason = failure(&output.stderr).unwrap_or_else(|| output.status.to_string());
    Err(t!("sandbox-refused", reason = reason))
}

/// The program's arguments are still to be added.
pub fn launcher(job: &Job, program: &OsStr) -> Command {
    let mut command = start_of_launcher();
    command.args([job.build, job.folder]).args(job.readable);
    command.arg("--").arg(program);
    command
}

fn start_of_launcher() -> Command {
    let mut command = Command::new(OWN_PROGRAM);
    // It is not yet confined, and `LD_LIBRARY_PATH` may name the current folder.
    command.current_dir("/");
    let abi = cfg!(debug_assertions).then(|| env::var_os(ABI_VARIABLE));
    command.arg(FLAG).arg(process::id().to_string());
    command.arg(abi.flatten().unwrap_or_default());
    command
}

/// A launcher's own failure is no run of the program.
pub fn launched(run: Run) -> Result<Run, RunError> {
    if let Termination::Failure(status) = run.termination
        && status.code() == Some(FAILURE_STATUS)
        && let Some(reason) = failure(&run.stderr)
    {
        return Err(RunError::Start(io::Error::other(reason)));
    }
    Ok(run)
}

fn failure(stderr: &[u8]) -> Option<String> {
    let lines = printable::lines(stderr);
    let reason = lines.first()?.strip_prefix(FAILURE_MARK)?;
    Some(printable::fitted(reason))
}

/// Returns only if this process was not started as a launcher.
pub fn act_as_launcher() {
    let mut arguments = env::args_os().skip(1);
    if arguments.next().is_none_or(|first| first != FLAG) {
        return;
    }
    if let Err(error) = launch(&Vec::from_iter(arguments)) {
        terminal::write_stderr(&format!("{FAILURE_MARK}{error:#}\n"));
        process::exit(FAILURE_STATUS);
    }
    process::exit(0)
}

fn launch(arguments: &[OsString]) -> Result<()> {
    let mut halves = arguments.splitn(2, |word| word == "--");
    let (Some([parent, abi, build, own_folder, readable @ ..]), Some(command)) =
        (halves.next(), halves.next())
    else {
        bail!("only `hangman mark` starts it");
    };
    // The signal comes when the thread that started us ends, and that thread waits for the program.
    set_pdeathsig(Signal::SIGKILL)?;
    ensure!(
        *parent == *parent_id().to_string(),
        "`hangman mark` has ended"
    );
    close_inherited_files().context("/proc/self/fd")?;
    lower_limit(Resource::RLIMIT_FSIZE, FILE_MIB << 20)?;
    lower_limit(Resource::RLIMIT_NOFILE, OPEN_FILES)?;
    lower_limit(Resource::RLIMIT_CORE, 0)?;
    files::restrict(abi, [build, own_folder], readable)?;
    calls::restrict().context("seccomp")?;
    let Some((program, arguments)) = command.split_first() else {
        return Ok(());
    };
    env::set_current_dir(own_folder)?;
    Err(Command::new(program).args(arguments).exec().into())
}

/// Landlock does not govern a file that is open already, such as one that the teacher's shell left.
fn close_inherited_files() -> io::Result<()> {
    let mut descriptors: Vec<RawFd> = Vec::new();
    for entry in fs::read_dir("/proc/self/fd")? {
        descriptors.extend(entry?.file_name().to_string_lossy().parse::<RawFd>());
    }
    for descriptor in descriptors.into_iter().filter(|number| *number > 2) {
        // The one that listed them is closed already.
        let _ = nix::unistd::close(descriptor);
    }
    Ok(())
}

fn lower_limit(resource: Resource, most: u64) -> nix::Result<()> {
    let (present, _) = getrlimit(resource)?;
    setrlimit(resource, present.min(most), present.min(most))
}
