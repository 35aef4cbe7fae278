//! A child in a Job Object, which ends with its whole tree. The standard library cannot poll a
//! pipe on Windows, so a thread reads each.

use std::io::{self, PipeReader, Read};
use std::process::{Command, ExitStatus};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use process_wrap::std::{ChildWrapper, CommandWrap, CreationFlags, JobObject};

use super::Stream;
use crate::cleanup::{self, Guard};

const READ_SIZE: usize = 64 * 1024;
const LONGEST_WAIT: Duration = Duration::from_millis(10);
/// The pipes close when the job has ended, which takes a moment.
const LAST_WAIT: Duration = Duration::from_secs(2);
/// Keeps Ctrl-C from the child, whose death by it would be reported as a crash.
const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;

type Chunk = (Stream, Vec<u8>);
type SharedChild = Arc<Mutex<Box<dyn ChildWrapper>>>;

/// Dropping it kills the child and all that the child started.
pub struct Process {
    child: SharedChild,
    job: Option<Guard>,
    chunks: Receiver<Chunk>,
    ready: Option<Chunk>,
}

fn locked(child: &SharedChild) -> MutexGuard<'_, Box<dyn ChildWrapper>> {
    child.lock().unwrap_or_else(PoisonError::into_inner)
}

fn forward(stream: Stream, mut pipe: PipeReader, chunks: SyncSender<Chunk>) -> io::Result<()> {
    let pump = move || {
        let mut buffer = vec![0; READ_SIZE];
        while let Ok(size @ 1..) = pipe.read(&mut buffer)
            && chunks.send((stream, buffer[..size].to_vec())).is_ok()
        {}
    };
    thread::Builder::new().spawn(pump).map(drop)
}

impl Process {
    /// Takes the command, so that this side's copies of the child's streams are closed.
    pub fn spawn(mut command: Command) -> io::Result<Self> {
        let (stdout, stdout_end) = io::pipe()?;
        let (stderr, stderr_end) = io::pipe()?;
        let (sender, chunks) = mpsc::sync_channel(4);
        forward(Stream::Output, stdout, sender.clone())?;
        forward(Stream::Error, stderr, sender)?;
        command.stdout(stdout_end).stderr(stderr_end);
        let mut command = CommandWrap::from(command);
        let mut flags = CreationFlags(Default::default());
        flags.0.0 = CREATE_NEW_PROCESS_GROUP;
        command.wrap(flags).wrap(JobObject);
        let (child, job) = cleanup::guarded(|| {
            let child = Arc::new(Mutex::new(command.spawn()?));
            Ok((child.clone(), move || {
                let mut child = locked(&child);
                // Waited for, since a folder cannot be removed while a program in it runs.
                let _ = child.start_kill().and_then(|()| child.inner_mut().wait());
            }))
        })?;
        Ok(Self {
            child,
            job: Some(job),
            chunks,
            ready: None,
        })
    }

    /// Returns when there may be something to read, or the child may have exited.
    pub fn wait(&mut self, running_time: Duration) {
        match self.chunks.recv_timeout(LONGEST_WAIT) {
            Ok(chunk) => self.ready = Some(chunk),
            Err(RecvTimeoutError::Timeout) => {}
            // Closed pipes mostly mean an exit within microseconds.
            Err(RecvTimeoutError::Disconnected) => {
                thread::sleep(LONGEST_WAIT.min(running_time / 32))
            }
        }
    }

    /// Hands over some of what is there now, and returns whether there was any.
    pub fn read_ready(&mut self, mut take: impl FnMut(Stream, &[u8])) -> io::Result<bool> {
        let chunk = match self.job {
            Some(_) => self.ready.take(),
            None => self.chunks.recv_timeout(LAST_WAIT).ok(),
        };
        if let Some((stream, bytes)) = &chunk {
            take(*stream, bytes);
        }
        Ok(chunk.is_some())
    }

    pub fn id(&self) -> u32 {
        locked(&self.child).id()
    }

    /// The child's own, whatever it has left running.
    pub fn exit_status(&mut self) -> io::Result<Option<ExitStatus>> {
        locked(&self.child).inner_mut().try_wait()
    }

    pub fn kill(&mut self) {
        self.job = None;
    }
}
