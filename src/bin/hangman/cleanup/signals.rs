//! The ways in which a user or a system asks a program to stop.

use std::io;

#[cfg(unix)]
pub fn handle(stop: fn()) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    let ignored = ignored_signals().unwrap_or(0);
    let heeded = [SIGINT, SIGTERM, SIGHUP, SIGQUIT]
        .into_iter()
        .filter(|signal| ignored >> (signal - 1) & 1 == 0);
    let mut signals = signal_hook::iterator::Signals::new(heeded)?;
    let listen = move || signals.forever().for_each(|_| stop());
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
pub fn handle(stop: fn()) -> io::Result<()> {
    ctrlc::set_handler(stop).map_err(io::Error::other)
}
