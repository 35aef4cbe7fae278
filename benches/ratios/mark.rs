//! `hangman mark` on Moodle's downloads for a class, and for one ten times its size.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;
use std::process::Command;

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::measure::{print_peak_memory, print_ratio, print_ratio_of, wall_seconds};
use crate::{HANGMAN, Result};

/// A run of the large class compiles 250 programs.
const PAIRS: usize = 3;

pub fn run(scratch: &Path, _baseline: &Path) -> Result<()> {
    let mark = |pupils: usize| -> Result<Command> {
        let class = scratch.join(format!("class-{pupils}.zip"));
        let sheet = class.with_extension("csv");
        if !class.exists() {
            write_downloads(pupils, &class, &sheet)?;
        }
        let out = scratch.join("marks");
        if out.exists() {
            fs::remove_dir_all(&out)?;
        }
        let mut command = Command::new(HANGMAN);
        command.arg("mark").arg(class).arg("--out").arg(out);
        command.arg("--worksheet").arg(sheet);
        Ok(command)
    };
    println!("\nhangman mark on solutions in C, wall time");
    print_ratio_of(
        PAIRS,
        &format!("250 submissions / 25, the median of {PAIRS} pairs"),
        || wall_seconds(mark(250)?),
        || wall_seconds(mark(25)?),
    )?;
    let unconfined = || {
        let mut command = mark(25)?;
        command.arg("--no-sandbox");
        wall_seconds(command)
    };
    print_ratio(
        "25 submissions, the sandbox / --no-sandbox",
        || wall_seconds(mark(25)?),
        unconfined,
    )?;
    print_peak_memory("peak memory, 25 submissions", mark(25)?)?;
    print_peak_memory("peak memory, 250 submissions", mark(250)?)
}

fn write_downloads(pupils: usize, class: &Path, sheet: &Path) -> Result<()> {
    let mut zip = ZipWriter::new(File::create(class)?);
    let mut rows = String::from("Identifier,Full name,Grade,Maximum grade,Feedback comments\n");
    for pupil in 0..pupils {
        let name = format!("Pupil {pupil}_{pupil}_assignsubmission_file/penjat.c");
        zip.start_file(name, SimpleFileOptions::DEFAULT)?;
        zip.write_all(include_bytes!("../../tests/programs/penjat.c"))?;
        rows += &format!("Participant {pupil},Pupil {pupil},,10.00,\n");
    }
    zip.finish()?;
    Ok(fs::write(sheet, rows)?)
}
