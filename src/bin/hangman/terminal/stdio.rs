//! What the standard streams are, and what it means when one fails.

use std::fs::File;
use std::io::{self, Write};

use anyhow::{Context, Result};

/// Just under what a pipe holds, so that a write is seldom split.
pub const WRITE_SIZE: usize = 63 * 1024;

/// Standard output that remembers its first failure and drops whatever follows it.
#[derive(Default)]
pub struct Output {
    failure: Option<io::Error>,
}

impl Output {
    /// Writes at once, so the caller does the buffering.
    pub fn write(&mut self, bytes: &[u8]) {
        if self.failure.is_none() && !bytes.is_empty() {
            self.failure = write_stdout(bytes).err();
        }
    }

    pub fn is_open(&self) -> bool {
        self.failure.is_none()
    }

    /// Whether the reader has gone, as `head` does. That is no error.
    pub fn has_lost_its_reader(&self) -> bool {
        let kind = self.failure.as_ref().map(io::Error::kind);
        kind == Some(io::ErrorKind::BrokenPipe)
    }

    pub fn finish(self) -> Result<()> {
        if self.has_lost_its_reader() {
            return Ok(());
        }
        match self.failure {
            Some(error) => Err(error).context("cannot write to standard output"),
            None => Ok(()),
        }
    }
}

/// `io::stdout` takes a descriptor that is not open for writing for a success, so it is bypassed.
#[cfg(unix)]
fn write_stdout(bytes: &[u8]) -> io::Result<()> {
    struct Descriptor;
    impl Write for Descriptor {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            Ok(nix::unistd::write(io::stdout(), bytes)?)
        }

        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }
    Descriptor.write_all(bytes)
}

/// Escape codes pass through, and the console is told to obey them.
#[cfg(windows)]
fn write_stdout(bytes: &[u8]) -> io::Result<()> {
    let mut stdout = anstream::AutoStream::always_ansi(io::stdout().lock());
    stdout.write_all(bytes).and_then(|()| stdout.flush())
}

pub fn is_regular(file: &File) -> bool {
    file.metadata().is_ok_and(|metadata| metadata.is_file())
}

pub fn stdin_is_regular() -> bool {
    #[cfg(unix)]
    let handle = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned();
    #[cfg(windows)]
    let handle = std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned();
    handle.is_ok_and(|handle| is_regular(&handle.into()))
}
