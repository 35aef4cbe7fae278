//! `hangman mark` on a class, and on one ten times its size.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::measure::{print_peak_memory, print_ratio_of, wall_seconds};
use crate::{HANGMAN, Result};

/// A run of the large class compiles 250 programs.
const PAIRS: usize = 3;

pub fn run(scratch: &Path, _baseline: &Path) -> Result<()> {
    let mark = |pupils: usize| -> Result<Command> {
        let (class, out) = (
            scratch.join(format!("class-{pupils}")),
            scratch.join("marks"),
        );
        fs::create_dir_all(&class)?;
        for pupil in 0..pupils {
            fs::write(
                class.join(format!("{pupil}.c")),
                include_str!("../../tests/programs/penjat.c"),
            )?;
        }
        if out.exists() {
            fs::remove_dir_all(&out)?;
        }
        let mut command = Command::new(HANGMAN);
        command.arg("mark").arg(class).arg("--out").arg(out);
        Ok(command)
    };
    println!("\nhangman mark on solutions in C, wall time, the median of {PAIRS} pairs");
    print_ratio_of(
        PAIRS,
        "250 submissions / 25",
        || wall_seconds(mark(250)?),
        || wall_seconds(mark(25)?),
    )?;
    print_peak_memory("peak memory, 25 submissions", mark(25)?)?;
    print_peak_memory("peak memory, 250 submissions", mark(250)?)
}
