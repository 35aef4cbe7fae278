//! A child that does not outlive its test, nor `hangman`.

use std::io;
use std::process::{Child, Command, ExitStatus};
use std::sync::{Mutex, MutexGuard, PoisonError, RwLock};

use super::system;

/// What a shell reports for Ctrl-C.
const INTERRUPTED: i32 = 130;

static RUNNING: Mutex<Vec<u32>> = Mutex::new(Vec::new());

/// Shared while a process starts or ends, and taken for good by the signal handler. So no process
/// starts unseen, and none that the handler killed is reported as a crash.
static GATE: RwLock<()> = RwLock::new(());

fn running() -> MutexGuard<'static, Vec<u32>> {
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// On Ctrl-C, SIGTERM or SIGHUP, kills every running process and exits.
pub fn kill_all_on_signal() -> io::Result<()> {
    let handled = ctrlc::set_handler(|| {
        let _closed = GATE.write();
        running().iter().copied().for_each(system::kill_group);
        std::process::exit(INTERRUPTED);
    });
    handled.map_err(io::Error::other)
}

/// Dropping it kills the child and its process group.
pub struct Process(Child);

impl Process {
    /// Takes the command, so that this side's copies of the child's streams are closed.
    pub fn spawn(mut command: Command) -> io::Result<Self> {
        let _open = GATE.read();
        let child = system::in_own_group(&mut command).spawn()?;
        running().push(child.id());
        Ok(Self(child))
    }

    pub fn exit_status(&mut self) -> io::Result<Option<ExitStatus>> {
        self.0.try_wait()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _open = GATE.read();
        system::kill_group(self.0.id());
        running().retain(|id| *id != self.0.id());
        // The child may have left its group. If it is gone already, there is nothing to do.
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}
