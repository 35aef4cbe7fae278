//! The judge beside `baseline.c`.

use std::fs::{self, File};
use std::io::BufWriter;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use crate::measure::{cpu_discarded, cpu_piped, print_peak_memory, print_ratio, succeed};
use crate::workload::Style;
use crate::{HANGMAN, Result, workload};

const VARIANT: &str = r#"
misses = 5
surrender = "FIN"
won = "¡Ganaste!"
lost = "Perdiste"
padding = false
"#;

/// Inputs from `hangman generate`, with the word lists of Debian's `wspanish` and `wcatalan`.
const GENERATED: [(&str, Option<&str>); 3] = [
    ("generated", None),
    ("Spanish words", Some("/usr/share/dict/spanish")),
    ("Catalan words", Some("/usr/share/dict/catalan")),
];

fn generate(path: PathBuf, dictionary: Option<&str>) -> Result<PathBuf> {
    let mut command = Command::new(HANGMAN);
    command.args(["generate", "--seed", "1", "--cases", "1000000"]);
    if let Some(dictionary) = dictionary {
        command.args(["--words", dictionary]);
    }
    succeed(
        command
            .stdout(File::create(&path)?)
            .stderr(Stdio::null())
            .spawn()?,
    )?;
    Ok(path)
}

pub fn write_input(path: PathBuf, cases: usize, style: Style) -> Result<PathBuf> {
    workload::write(cases, style, BufWriter::new(File::create(&path)?))?;
    Ok(path)
}

fn reading(program: &Path, input: &Path) -> Result<Command> {
    let mut command = Command::new(program);
    command.stdin(File::open(input)?);
    Ok(command)
}

pub fn build_baseline(scratch: &Path) -> Result<PathBuf> {
    let baseline = scratch.join("baseline");
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/ratios/baseline.c");
    let compiler = Command::new("cc")
        .args(["-O2", source, "-o"])
        .arg(&baseline)
        .spawn();
    succeed(compiler.map_err(|error| format!("cannot start the C compiler, cc: {error}"))?)?;
    Ok(baseline)
}

pub fn run(scratch: &Path, baseline: &Path) -> Result<()> {
    let hangman = Path::new(HANGMAN);
    let plain = &write_input(scratch.join("plain"), 1_000_000, workload::PLAIN)?;
    let accented = &write_input(scratch.join("accented"), 1_000_000, workload::ACCENTED)?;
    let crlf = &write_input(scratch.join("crlf"), 1_000_000, workload::CRLF)?;
    let variant = &write_input(scratch.join("variant"), 1_000_000, workload::VARIANT)?;
    let problem = &scratch.join("variant.toml");
    fs::write(problem, VARIANT)?;
    let tenfold = &write_input(scratch.join("tenfold"), 10_000_000, workload::PLAIN)?;

    if reading(hangman, plain)?.output()? != reading(baseline, plain)?.output()? {
        return Err("the judge's transcript differs from the baseline's".into());
    }

    let discarded = |program, input| move || cpu_discarded(reading(program, input)?);
    let piped = |program, input| move || cpu_piped(reading(program, input)?);
    println!("The judge, CPU time; its transcript equals the baseline's");
    print_ratio(
        "1,000,000 cases, discarded / baseline",
        discarded(hangman, plain),
        discarded(baseline, plain),
    )?;
    print_ratio(
        "1,000,000 cases, piped to cat / baseline",
        piped(hangman, plain),
        piped(baseline, plain),
    )?;
    print_ratio(
        "CRLF, discarded / baseline on plain",
        discarded(hangman, crlf),
        discarded(baseline, plain),
    )?;
    let under_variant = || {
        let mut command = reading(hangman, variant)?;
        command.arg("--strict").arg("--problem").arg(problem);
        cpu_discarded(command)
    };
    print_ratio(
        "a variant, discarded / the default problem",
        under_variant,
        discarded(hangman, plain),
    )?;
    print_ratio(
        "accented, discarded / baseline on plain",
        discarded(hangman, accented),
        discarded(baseline, plain),
    )?;
    let verbose = || {
        let mut command = reading(hangman, plain)?;
        command.arg("--verbose");
        cpu_discarded(command)
    };
    print_ratio(
        "--verbose, discarded / baseline",
        verbose,
        discarded(baseline, plain),
    )?;
    for (name, dictionary) in GENERATED {
        let row = format!("{name}, discarded / baseline on plain");
        if dictionary.is_some_and(|path| !Path::new(path).exists()) {
            println!("{row:<58}skipped: the dictionary is not installed");
            continue;
        }
        let input = generate(scratch.join("generated"), dictionary)?;
        let ours = || cpu_discarded(reading(hangman, &input)?);
        print_ratio(&row, ours, discarded(baseline, plain))?;
    }
    print_ratio(
        "a tenth of 10,000,000 cases / 1,000,000 cases",
        || Ok(discarded(hangman, tenfold)()? / 10.0),
        discarded(hangman, plain),
    )?;
    print_peak_memory("peak memory, 1,000,000 cases", reading(hangman, plain)?)?;
    print_peak_memory("peak memory, 10,000,000 cases", reading(hangman, tenfold)?)
}
