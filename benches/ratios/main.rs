//! `cargo bench`: the release binary's speed, as ratios within one run. See `docs/benchmark.md`.

#![allow(clippy::print_stdout, reason = "the report is the output")]
#![cfg_attr(not(unix), allow(dead_code))]

#[cfg(unix)]
mod check;
#[cfg(unix)]
mod judge;
#[cfg(unix)]
mod mark;
#[cfg(unix)]
mod measure;
mod workload;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// Takes a scratch folder and the baseline.
type Part = fn(&std::path::Path, &std::path::Path) -> Result<()>;

const HANGMAN: &str = env!("CARGO_BIN_EXE_hangman");

#[cfg(unix)]
fn main() -> Result<()> {
    // `cargo test --all-targets` runs this too, on a debug build and without the flag.
    if std::env::args().all(|argument| argument != "--bench") {
        return Ok(());
    }
    let scratch = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    println!(
        "Each ratio is the median of {} paired runs.\n",
        measure::PAIRS
    );
    let baseline = judge::build_baseline(scratch.path())?;
    // `cargo bench -- judge` runs one part.
    let named: Vec<_> = std::env::args()
        .skip(1)
        .filter(|name| name != "--bench")
        .collect();
    let parts: [(&str, Part); 3] = [
        ("judge", judge::run),
        ("check", check::run),
        ("mark", mark::run),
    ];
    let mut chosen = parts
        .iter()
        .filter(|(name, _)| named.is_empty() || named.contains(&name.to_string()));
    chosen.try_for_each(|(_, run)| run(scratch.path(), &baseline))
}

#[cfg(not(unix))]
fn main() -> Result<()> {
    Err("the benchmark needs a Unix system".into())
}
