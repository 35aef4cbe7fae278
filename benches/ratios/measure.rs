//! Time and memory of child processes.

use std::fs;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use nix::sys::resource::{UsageWho, getrusage};
use nix::sys::time::TimeValLike;

use crate::Result;

pub const PAIRS: usize = 11;

fn children_cpu_seconds() -> Result<f64> {
    let usage = getrusage(UsageWho::RUSAGE_CHILDREN)?;
    Ok((usage.user_time() + usage.system_time()).num_microseconds() as f64 / 1e6)
}

pub fn succeed(mut child: Child) -> Result<()> {
    let status = child.wait()?;
    Ok(status
        .success()
        .then_some(())
        .ok_or(format!("a measured program ended with {status}"))?)
}

/// User and system time of the command alone.
pub fn cpu_discarded(mut command: Command) -> Result<f64> {
    cpu_seconds(command.stdout(Stdio::null()).spawn()?)
}

/// The same, with its output piped to `cat`, whose own time is left out.
pub fn cpu_piped(mut command: Command) -> Result<f64> {
    let mut child = command.stdout(Stdio::piped()).spawn()?;
    let pipe = child.stdout.take().ok_or("no pipe")?;
    let cat = Command::new("cat")
        .stdin(pipe)
        .stdout(Stdio::null())
        .spawn()?;
    let seconds = cpu_seconds(child);
    succeed(cat)?;
    seconds
}

pub fn wall_seconds(mut command: Command) -> Result<f64> {
    let start = Instant::now();
    succeed(
        command
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()?,
    )?;
    Ok(start.elapsed().as_secs_f64())
}

fn cpu_seconds(child: Child) -> Result<f64> {
    let before = children_cpu_seconds()?;
    succeed(child)?;
    Ok(children_cpu_seconds()? - before)
}

pub fn print_ratio(
    name: &str,
    ours: impl Fn() -> Result<f64>,
    theirs: impl Fn() -> Result<f64>,
) -> Result<()> {
    print_ratio_of(PAIRS, name, ours, theirs)
}

/// Runs the two in turns, so that both meet the same noise, and prints the median ratio.
pub fn print_ratio_of(
    count: usize,
    name: &str,
    ours: impl Fn() -> Result<f64>,
    theirs: impl Fn() -> Result<f64>,
) -> Result<()> {
    let mut pairs = (0..count)
        .map(|_| Ok((ours()?, theirs()?)))
        .collect::<Result<Vec<_>>>()?;
    pairs.sort_by(|a, b| (a.0 / a.1).total_cmp(&(b.0 / b.1)));
    let (ours, theirs) = pairs[count / 2];
    println!(
        "{name:<58}{:>6.2}x   ({ours:.3} s / {theirs:.3} s)",
        ours / theirs
    );
    Ok(())
}

/// Samples the child's own `VmHWM`, since its `ru_maxrss` starts from this process's peak.
pub fn print_peak_memory(name: &str, mut command: Command) -> Result<()> {
    let mut child = command
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()?;
    let mut peak_kib = None;
    while child.try_wait()?.is_none() {
        std::thread::sleep(Duration::from_millis(1));
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        let mut words = status
            .split_whitespace()
            .skip_while(|word| *word != "VmHWM:");
        peak_kib = words
            .nth(1)
            .and_then(|size| size.parse::<f64>().ok())
            .or(peak_kib);
    }
    succeed(child)?;
    match peak_kib {
        Some(kib) => println!("{name:<58}{:>6.1} MiB", kib / 1024.0),
        None => println!("{name:<58}needs Linux's /proc"),
    }
    Ok(())
}
