//! A child in a session of its own, and pipes that are read without blocking.
//!
//! A session has no terminal, so a program that asks for one, as `getpass` does, behaves the same
//! wherever `hangman` runs.

use std::io::{self, PipeReader, PipeWriter, Read};
use std::os::fd::AsFd;
use std::process::{Command, ExitStatus};
use std::time::Duration;

use nix::fcntl::{FcntlArg, OFlag, fcntl};
use nix::poll::{PollFd, PollFlags, poll};
use nix::sys::signal::{Signal, killpg};
use nix::unistd::Pid;
use process_wrap::std::{ChildWrapper, CommandWrap, ProcessSession};

use super::Stream;
use crate::cleanup::{self, Guard};

const LONGEST_WAIT_MS: u8 = 10;
/// The most that one read takes, so that a flood cannot keep the watch from its checks.
const READ_SIZE: u64 = 64 * 1024;

/// Dropping it kills the child and its process group.
pub struct Process {
    child: Box<dyn ChildWrapper>,
    group: Option<Guard>,
    open_pipes: Vec<(Stream, PipeReader)>,
    buffer: Vec<u8>,
}

fn pipe() -> io::Result<(PipeReader, PipeWriter)> {
    let (reader, writer) = io::pipe()?;
    fcntl(&reader, FcntlArg::F_SETFL(OFlag::O_NONBLOCK))?;
    Ok((reader, writer))
}

impl Process {
    /// Takes the command, so that this side's copies of the child's streams are closed.
    pub fn spawn(mut command: Command) -> io::Result<Self> {
        let (stdout, stdout_end) = pipe()?;
        let (stderr, stderr_end) = pipe()?;
        command.stdout(stdout_end).stderr(stderr_end);
        let mut command = CommandWrap::from(command);
        command.wrap(ProcessSession);
        let (child, group) = cleanup::guarded(|| {
            let child = command.spawn()?.into_inner();
            let leader = Pid::from_raw(child.id().cast_signed());
            // It fails when nobody is left in the group.
            Ok((child, move || _ = killpg(leader, Signal::SIGKILL)))
        })?;
        Ok(Self {
            child,
            group: Some(group),
            open_pipes: vec![(Stream::Output, stdout), (Stream::Error, stderr)],
            buffer: Vec::new(),
        })
    }

    /// Returns when there may be something to read, or the child may have exited.
    pub fn wait(&mut self, running_time: Duration) {
        let pipes = self.open_pipes.iter();
        let mut polled: Vec<_> = pipes
            .map(|(_, pipe)| PollFd::new(pipe.as_fd(), PollFlags::POLLIN))
            .collect();
        if polled.is_empty() {
            // Closed pipes mostly mean an exit within microseconds.
            std::thread::sleep(
                (running_time / 32).min(Duration::from_millis(LONGEST_WAIT_MS.into())),
            );
        } else {
            // An interrupted wait is only a short one.
            let _ = poll(&mut polled, LONGEST_WAIT_MS);
        }
    }

    /// Hands over some of what is there now, and returns whether there was any.
    pub fn read_ready(&mut self, mut take: impl FnMut(Stream, &[u8])) -> io::Result<bool> {
        let mut has_read = false;
        for index in (0..self.open_pipes.len()).rev() {
            let (stream, pipe) = &self.open_pipes[index];
            self.buffer.clear();
            let outcome = pipe.take(READ_SIZE).read_to_end(&mut self.buffer);
            take(*stream, &self.buffer);
            has_read |= !self.buffer.is_empty();
            match outcome {
                Ok(size) if (size as u64) < READ_SIZE => drop(self.open_pipes.remove(index)),
                Err(error) if error.kind() != io::ErrorKind::WouldBlock => return Err(error),
                _ => {}
            }
        }
        Ok(has_read)
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    pub fn exit_status(&mut self) -> io::Result<Option<ExitStatus>> {
        self.child.try_wait()
    }

    pub fn kill(&mut self) {
        self.group = None;
        // The leader of a session cannot leave its group, so it has been killed.
        let _ = self.child.wait();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}
