//! Running somebody's program, in bounded time and memory, whatever it does.

mod process;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, Seek, Write};
use std::process::{Command, ExitStatus};
use std::time::{Duration, Instant};

use super::ToolError;
use crate::message;
use process::Process;
use system::Tap;

const STDERR_TAIL: usize = 4096;
/// The most that one read takes, so that a flood cannot keep the loop from its checks.
const READ_SIZE: u64 = 64 * 1024;
/// More reads than any pipe can hold. What goes on after them is a process that escaped.
const LAST_STDERR_READS: usize = 64;

pub struct Solution<'a> {
    program: &'a OsStr,
    arguments: &'a [OsString],
}

pub struct Run {
    pub ending: Ending,
    pub stdout: Vec<u8>,
    pub stderr_tail: Vec<u8>,
}

pub enum Ending {
    Exited(ExitStatus),
    /// It was killed for passing this timeout, or the output limit.
    Stopped {
        timeout: Duration,
    },
}

impl Run {
    /// The built-in judge's transcript, as if a program had printed it.
    pub fn of_transcript(stdout: Vec<u8>) -> Self {
        Self {
            ending: Ending::Exited(ExitStatus::default()),
            stdout,
            stderr_tail: Vec::new(),
        }
    }
}

/// A program reads its input from a file, so that one which never reads blocks nobody.
pub fn store_input(input: &[u8]) -> Result<File, ToolError> {
    let stored = tempfile::tempfile().and_then(|mut file| {
        file.write_all(input)?;
        file.rewind().map(|()| file)
    });
    stored.map_err(ToolError::failed_to("write a temporary file"))
}

impl<'a> Solution<'a> {
    /// To be called once, since it takes over the signals that stop `hangman`.
    pub fn new(command: &'a [OsString]) -> Result<Self, ToolError> {
        process::kill_all_on_signal().map_err(ToolError::failed_to("handle Ctrl-C"))?;
        let program = command.first().map_or(OsStr::new(""), OsString::as_os_str);
        Ok(Self {
            program,
            arguments: command.get(1..).unwrap_or_default(),
        })
    }

    pub fn run(
        &self,
        input: File,
        output_limit: usize,
        timeout: Duration,
    ) -> Result<Run, ToolError> {
        let capture = ToolError::failed_to("capture the output of COMMAND");
        let (stdout, stdout_end) = Tap::new().map_err(&capture)?;
        let (stderr, stderr_end) = Tap::new().map_err(&capture)?;
        let mut command = Command::new(self.program);
        command
            .args(self.arguments)
            .stdin(input)
            .stdout(stdout_end)
            .stderr(stderr_end);
        let process = Process::spawn(command).map_err(|reason| ToolError::CannotStart {
            program: message::path_text(self.program.as_ref()),
            reason,
        })?;
        watch(process, stdout, stderr, output_limit, timeout).map_err(capture)
    }
}

fn watch(
    mut process: Process,
    mut out: Tap,
    mut err: Tap,
    output_limit: usize,
    timeout: Duration,
) -> io::Result<Run> {
    let start = Instant::now();
    let (mut stdout, mut stderr_tail) = (Vec::new(), Vec::new());
    let ending = loop {
        system::wait([&out, &err], start.elapsed());
        out.read_ready(&mut stdout)?;
        read_tail(&mut err, &mut stderr_tail)?;
        if let Some(status) = process.exit_status()? {
            break Ending::Exited(status);
        }
        if stdout.len() > output_limit || start.elapsed() >= timeout {
            break Ending::Stopped { timeout };
        }
    };
    drop(process);
    // All that it wrote is there by now. The pipes may never close, so that is not waited for.
    while stdout.len() <= output_limit && out.read_ready(&mut stdout)? > 0 {}
    for _ in 0..LAST_STDERR_READS {
        if read_tail(&mut err, &mut stderr_tail)? == 0 {
            break;
        }
    }
    Ok(Run {
        ending,
        stdout,
        stderr_tail,
    })
}

fn read_tail(tap: &mut Tap, tail: &mut Vec<u8>) -> io::Result<usize> {
    let size = tap.read_ready(tail)?;
    tail.drain(..tail.len().saturating_sub(STDERR_TAIL));
    Ok(size)
}
