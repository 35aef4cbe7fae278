//! Nothing that `hangman` starts or makes for itself outlives it.
//!
//! A signal ends the process without running destructors, so each child process and temporary
//! file registers here how it is undone. That runs once: when it is dropped, or at a signal.

mod files;
mod tree;

use std::collections::BTreeMap;
use std::io;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError, RwLock};

use anyhow::{Context, Result};

pub use files::{AtomicFile, StagedDir, TempDir, make_folders};
pub use tree::size_within;

/// What a shell reports for Ctrl-C.
const INTERRUPTED: i32 = 130;

type Undo = Box<dyn FnOnce() + Send>;

static PENDING: Mutex<BTreeMap<u64, Undo>> = Mutex::new(BTreeMap::new());

/// A thread holds this lock for reading while it makes or undoes something. A signal takes it for
/// writing, and never lets go. So the clean-up misses nothing, and a process that it kills is not
/// reported as a crash.
static GATE: RwLock<()> = RwLock::new(());

fn pending() -> MutexGuard<'static, BTreeMap<u64, Undo>> {
    PENDING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// From now on, a signal to stop undoes everything and exits. To be called once.
pub fn on_signal() -> Result<()> {
    let handled = handle_signals(|| {
        let _closed = GATE.write();
        // Newest first, so that a process is gone before its folder.
        while let Some((_, undo)) = pending().pop_last() {
            undo();
        }
        std::process::exit(INTERRUPTED);
    });
    handled.context("cannot handle Ctrl-C")
}

/// Runs `work`, which a signal does not cut short.
fn uninterrupted<T>(work: impl FnOnce() -> T) -> T {
    let _open = GATE.read();
    work()
}

/// Undoes something when it is dropped.
pub struct Guard(u64);

/// `make` returns what it made, and how that is undone.
pub fn guarded<T, U: FnOnce() + Send + 'static>(
    make: impl FnOnce() -> io::Result<(T, U)>,
) -> io::Result<(T, Guard)> {
    static NEXT: AtomicU64 = AtomicU64::new(0);
    uninterrupted(|| {
        let (made, undo) = make()?;
        let number = NEXT.fetch_add(1, Ordering::Relaxed);
        pending().insert(number, Box::new(undo));
        Ok((made, Guard(number)))
    })
}

impl Drop for Guard {
    fn drop(&mut self) {
        uninterrupted(|| {
            let undo = pending().remove(&self.0);
            if let Some(undo) = undo {
                undo();
            }
        });
    }
}

#[cfg(unix)]
fn handle_signals(stop: fn()) -> io::Result<()> {
    use std::sync::atomic::AtomicBool;

    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};

    // With a handler, a write past `ulimit -f` fails like any other, and does not kill us.
    signal_hook::flag::register(SIGXFSZ, std::sync::Arc::new(AtomicBool::new(false)))?;
    let ignored = ignored_signals().unwrap_or(0);
    let handled = [SIGINT, SIGTERM, SIGHUP, SIGQUIT]
        .into_iter()
        .filter(|signal| ignored >> (signal - 1) & 1 == 0);
    let mut signals = signal_hook::iterator::Signals::new(handled)?;
    let listen = move || {
        for _ in signals.forever() {
            stop();
        }
    };
    std::thread::Builder::new().spawn(listen).map(drop)
}

/// A bit for each signal that our parent had us ignore, as `nohup` does. Only Linux tells
/// without `unsafe`.
#[cfg(unix)]
fn ignored_signals() -> Option<u128> {
    let status = std::fs::read("/proc/self/status").ok()?;
    let status = String::from_utf8_lossy(&status);
    let mask = status
        .lines()
        .find_map(|line| line.strip_prefix("SigIgn:"))?;
    u128::from_str_radix(mask.trim(), 16).ok()
}

#[cfg(windows)]
fn handle_signals(stop: fn()) -> io::Result<()> {
    ctrlc::set_handler(stop).map_err(io::Error::other)
}
