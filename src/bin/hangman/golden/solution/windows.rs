//! The standard library cannot poll a pipe on Windows, so output goes through temporary files.

use std::io::{self, Read};
use std::process::{Command, Stdio};
use std::time::Duration;

use tempfile::NamedTempFile;

use super::READ_SIZE;

/// The child stays in the console's group, so Ctrl-C reaches it too.
pub fn in_own_group(command: &mut Command) -> &mut Command {
    command
}

/// There is no group of its own; the caller kills the child itself.
pub fn kill_group(_leader: u32) {}

/// This side of one of a child's output streams.
pub struct Tap {
    file: NamedTempFile,
    is_behind: bool,
}

impl Tap {
    pub fn new() -> io::Result<(Self, Stdio)> {
        let file = NamedTempFile::new()?;
        let writer = file.reopen()?;
        Ok((
            Self {
                file,
                is_behind: false,
            },
            writer.into(),
        ))
    }

    /// Appends some of what is there now, and returns how much.
    pub fn read_ready(&mut self, bytes: &mut Vec<u8>) -> io::Result<usize> {
        let size = self.file.as_file().take(READ_SIZE).read_to_end(bytes)?;
        self.is_behind = size > 0;
        Ok(size)
    }
}

/// Returns when there may be something to read, or the child may have exited.
pub fn wait(taps: [&Tap; 2], _running_time: Duration) {
    if !taps.iter().any(|tap| tap.is_behind) {
        std::thread::sleep(Duration::from_millis(1));
    }
}
