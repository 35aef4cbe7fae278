//! Running somebody's program within a limit on its time and its output, and any that its caller adds.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::io;
use std::process::{Command, ExitStatus};
use std::sync::RwLock;
use std::time::{Duration, Instant};

use crate::input::paged::{PagedBytes, Spool};
use crate::language::t;
use system::Process;

/// How many bytes are kept of each end of standard error.
const STDERR_KEPT: usize = 4096;
/// So many reads empty any pipe. If output still comes after them, a process has escaped and
/// writes it.
const LAST_READS: usize = 128;
/// A longer turn of the watch means that `hangman` itself was paused, as by Ctrl-Z.
const LONGEST_TURN: Duration = Duration::from_millis(100);
/// The same for one call of the watchdog, which may have many files to measure.
const LONGEST_CHECK: Duration = Duration::from_secs(1);

const WATCHDOG_INTERVAL: Duration = Duration::from_millis(20);

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    pub output_bytes: u64,
}

pub struct Run {
    pub termination: Termination,
    pub time: Duration,
    pub stdout: PagedBytes,
    /// Standard error, without its middle if it is long.
    pub stderr: Vec<u8>,
}

impl Run {
    pub fn of_judge(stdout: PagedBytes, time: Duration) -> Self {
        Self {
            termination: Termination::Success,
            time,
            stdout,
            stderr: Vec::new(),
        }
    }

    /// Standard error, and then the start of standard output, where some programs put their errors.
    pub fn all_printed(&self) -> Vec<u8> {
        [&self.stderr[..], &self.stdout_start()].concat()
    }

    pub fn stdout_start(&self) -> Vec<u8> {
        self.stdout.raw().first(4096).to_vec()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Termination {
    Success,
    /// An error status, or a signal.
    Failure(ExitStatus),
    TimedOut(Duration),
    OutputLimit(u64),
    /// It wrote over so many MiB of files, or nested its folders over so deep.
    WriteLimit {
        mib: u64,
        depth: usize,
    },
    /// It used more than the sandbox allows.
    Exceeded(Resource),
}

/// Something that the sandbox rations, with its limit.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(not(target_os = "linux"), allow(dead_code, reason = "no sandbox"))]
pub enum Resource {
    MemoryMib(u64),
    Processes(u64),
    Threads(u64),
}

impl Resource {
    /// The limit as a phrase, such as "64 processes".
    pub fn limit(self) -> String {
        match self {
            Self::MemoryMib(size) => t!("limit-memory", size = size),
            Self::Processes(count) => t!("limit-processes", count = count),
            Self::Threads(count) => t!("limit-threads", count = count),
        }
    }
}

/// It is given the number of the program's process now and then, and may say why the run must end.
pub type Watchdog<'a> = &'a dyn Fn(u32) -> Option<Termination>;

#[derive(Clone, Copy)]
pub enum Stream {
    Output,
    Error,
}

pub enum RunError {
    Start(io::Error),
    Capture(io::Error),
}

pub fn cannot_capture(reason: io::Error) -> anyhow::Error {
    anyhow::anyhow!("cannot capture the output of COMMAND: {reason}")
}

/// Each start of a process holds the read lock.
static STARTS: RwLock<()> = RwLock::new(());

/// Runs `write` while no process starts. A new process holds our open files for a moment, and a
/// program that anyone has open for writing fails to start, with `Text file busy`.
pub fn between_starts<T>(write: impl FnOnce() -> T) -> T {
    let _no_start = STARTS.write();
    write()
}

pub fn run(command: Command, limits: Limits, watchdog: Watchdog) -> Result<Run, RunError> {
    let starting = STARTS.read();
    let process = Process::spawn(command).map_err(RunError::Start)?;
    drop(starting);
    watch(process, limits, watchdog).map_err(RunError::Capture)
}

#[derive(Default)]
struct Captured {
    stdout: Spool,
    stderr_head: Vec<u8>,
    stderr_tail: Vec<u8>,
    stderr_is_cut: bool,
}

impl Captured {
    fn take(&mut self, stream: Stream, bytes: &[u8]) {
        match stream {
            Stream::Output => self.stdout.append(bytes),
            Stream::Error => {
                let free = STDERR_KEPT - self.stderr_head.len();
                let (head, bytes) = bytes.split_at(free.min(bytes.len()));
                self.stderr_head.extend_from_slice(head);
                let tail = &mut self.stderr_tail;
                tail.extend_from_slice(bytes);
                self.stderr_is_cut |= tail.len() > STDERR_KEPT;
                tail.drain(..tail.len().saturating_sub(STDERR_KEPT));
            }
        }
    }

    /// The pieces of two lines at the cut would read as a line that the program never wrote.
    fn stderr(&self) -> Vec<u8> {
        let (mut head, mut tail) = (&self.stderr_head[..], &self.stderr_tail[..]);
        if self.stderr_is_cut {
            let is_end = |byte: &u8| *byte == b'\n';
            head = &head[..head.iter().rposition(is_end).unwrap_or(head.len())];
            tail = &tail[tail.iter().position(is_end).unwrap_or(0)..];
        }
        [head, tail].concat()
    }
}

fn watch(mut process: Process, limits: Limits, watchdog: Watchdog) -> io::Result<Run> {
    let mut captured = Captured::default();
    let is_flood = |captured: &Captured| captured.stdout.length() > limits.output_bytes;
    let mut time = Duration::ZERO;
    let mut turn_start = Instant::now();
    let mut next_check = WATCHDOG_INTERVAL;
    let termination = loop {
        process.wait(time);
        process.read_ready(|stream, bytes| captured.take(stream, bytes))?;
        let now = Instant::now();
        time += LONGEST_TURN.min(now - turn_start);
        turn_start = now;
        match process.exit_status()? {
            Some(status) if status.success() => break Termination::Success,
            Some(status) => break Termination::Failure(status),
            None if is_flood(&captured) || time >= limits.time => {
                break Termination::TimedOut(limits.time);
            }
            None if time >= next_check => {
                if let Some(termination) = watchdog(process.id()) {
                    break termination;
                }
                turn_start = Instant::now();
                time += LONGEST_CHECK.min(turn_start - now);
                next_check = time + WATCHDOG_INTERVAL;
            }
            None => {}
        }
    };
    process.kill();
    // All that it wrote is there by now. The pipes may never close, so that is not waited for.
    for _ in 0..LAST_READS {
        if is_flood(&captured)
            || !process.read_ready(|stream, bytes| captured.take(stream, bytes))?
        {
            break;
        }
    }
    Ok(Run {
        termination: if is_flood(&captured) {
            Termination::OutputLimit(limits.output_bytes)
        } else {
            termination
        },
        time,
        stderr: captured.stderr(),
        stdout: captured.stdout.finish(),
    })
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_long_standard_error_keeps_only_whole_lines() {
        let mut captured = Captured::default();
        captured.take(
            Stream::Error,
            "sh: cls: not found\n".repeat(1000).as_bytes(),
        );
        let kept = String::from_utf8(captured.stderr()).unwrap();
        assert!(kept.len() > STDERR_KEPT && kept.lines().all(|line| line == "sh: cls: not found"));
    }

    #[test]
    fn the_watchdogs_own_time_counts() {
        let mut command = Command::new("sleep");
        command.arg("30");
        let limits = Limits {
            time: 5 * LONGEST_TURN,
            output_bytes: 0,
        };
        let calls = std::cell::Cell::new(0);
        let slow = |_| {
            calls.set(calls.get() + 1);
            std::thread::sleep(limits.time);
            None
        };
        let termination = run(command, limits, &slow).ok().map(|run| run.termination);
        assert_eq!(termination, Some(Termination::TimedOut(limits.time)));
        assert_eq!(calls.get(), 1);
    }
}
