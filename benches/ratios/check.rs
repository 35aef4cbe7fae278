//! `hangman check` beside a shell loop, with the baseline as the program under test.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::judge::write_input;
use crate::measure::{print_peak_memory, print_ratio, wall_seconds};
use crate::{HANGMAN, Result, workload};

const SHELL_LOOP: &str =
    r#"for test in "$1"/*.in; do "$2" < "$test" | cmp -s - "${test%.in}.out" || exit 1; done"#;

fn check(folder: &Path) -> Command {
    let mut command = Command::new(HANGMAN);
    command.arg("check").arg(folder);
    command
}

fn write_tests(folder: PathBuf, tests: usize, cases: usize) -> Result<PathBuf> {
    fs::create_dir(&folder)?;
    for test in 0..tests {
        write_input(folder.join(format!("{test}.in")), cases, workload::PLAIN)?;
    }
    let mut bless = check(&folder);
    bless.arg("--bless");
    wall_seconds(bless).map(|_| folder)
}

pub fn run(scratch: &Path, baseline: &Path) -> Result<()> {
    let many = write_tests(scratch.join("many"), 1000, 3)?;
    let large = write_tests(scratch.join("large"), 1, 100_000)?;
    let huge = write_tests(scratch.join("huge"), 1, 1_000_000)?;
    let check_baseline = |folder: &Path| {
        let mut command = check(folder);
        command.arg("--").arg(baseline);
        command
    };
    let shell_loop = || {
        let mut command = Command::new("sh");
        command
            .args(["-c", SHELL_LOOP, "sh"])
            .arg(&many)
            .arg(baseline);
        wall_seconds(command)
    };

    println!("\nhangman check with the baseline as COMMAND, wall time");
    print_ratio(
        "1,000 small tests / a shell loop over cmp",
        || wall_seconds(check_baseline(&many)),
        shell_loop,
    )?;
    print_ratio(
        "a tenth of one test of 1,000,000 cases / 100,000 cases",
        || Ok(wall_seconds(check_baseline(&huge))? / 10.0),
        || wall_seconds(check_baseline(&large)),
    )?;
    print_peak_memory(
        "peak memory, one test of 100,000 cases",
        check_baseline(&large),
    )?;
    print_peak_memory(
        "peak memory, one test of 1,000,000 cases",
        check_baseline(&huge),
    )?;
    let mut with_crlf = check(&huge);
    with_crlf
        .args([
            "--timeout",
            "60",
            "--",
            "sh",
            "-c",
            r#""$0" | sed 's/$/\r/'"#,
        ])
        .arg(baseline);
    print_peak_memory("peak memory, the same printed with CRLF", with_crlf)
}
