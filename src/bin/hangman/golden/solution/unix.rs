//! Process groups, and pipes that are read without blocking.

use std::io::{self, PipeReader, Read};
use std::os::fd::AsFd;
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};
use std::time::Duration;

use nix::fcntl::{FcntlArg, OFlag, fcntl};
use nix::poll::{PollFd, PollFlags, poll};
use nix::sys::signal::{Signal, killpg};
use nix::unistd::Pid;

use super::READ_SIZE;

const LONGEST_WAIT_MS: u8 = 10;

pub fn in_own_group(command: &mut Command) -> &mut Command {
    command.process_group(0)
}

pub fn kill_group(leader: u32) {
    // It fails when nobody is left in the group.
    let _ = killpg(Pid::from_raw(leader.cast_signed()), Signal::SIGKILL);
}

/// This side of one of a child's output streams, until it closes.
pub struct Tap(Option<PipeReader>);

impl Tap {
    pub fn new() -> io::Result<(Self, Stdio)> {
        let (reader, writer) = io::pipe()?;
        fcntl(&reader, FcntlArg::F_SETFL(OFlag::O_NONBLOCK))?;
        Ok((Self(Some(reader)), writer.into()))
    }

    /// Appends some of what is there now, and returns how much.
    pub fn read_ready(&mut self, bytes: &mut Vec<u8>) -> io::Result<usize> {
        let before = bytes.len();
        match self
            .0
            .as_ref()
            .map(|pipe| pipe.take(READ_SIZE).read_to_end(bytes))
        {
            Some(Ok(size)) if (size as u64) < READ_SIZE => self.0 = None,
            Some(Err(error)) if error.kind() != io::ErrorKind::WouldBlock => return Err(error),
            _ => {}
        }
        Ok(bytes.len() - before)
    }
}

/// Returns when there may be something to read, or the child may have exited.
pub fn wait(taps: [&Tap; 2], running_time: Duration) {
    let open = taps.iter().filter_map(|tap| tap.0.as_ref());
    let mut polled: Vec<_> = open
        .map(|pipe| PollFd::new(pipe.as_fd(), PollFlags::POLLIN))
        .collect();
    if polled.is_empty() {
        // Closed pipes mostly mean an exit within microseconds.
        std::thread::sleep((running_time / 32).min(Duration::from_millis(LONGEST_WAIT_MS.into())));
    } else {
        // An interrupted wait is only a short one.
        let _ = poll(&mut polled, LONGEST_WAIT_MS);
    }
}
