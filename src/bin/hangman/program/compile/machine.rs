//! Faults of the machine, which must never be put down to a program's author.

use std::path::Path;
use std::process::{Command, Stdio};

use super::language::Language;
use super::source::SourceFile;
use super::{BUILD_TIME, BuildError, Candidate, OUTPUT_LIMIT, build};
use crate::language::t;
use crate::program::{Limits, Termination, process};

const LIMITS: Limits = Limits {
    time: BUILD_TIME,
    output_bytes: OUTPUT_LIMIT,
};

pub fn check_java_25(javac: &Path) -> Result<(), BuildError> {
    let mut command = Command::new(javac);
    command
        .args(["-J-XX:-UsePerfData", "--release", "25", "-version"])
        .stdin(Stdio::null());
    match process::run(command, LIMITS, &|| false) {
        Ok(run) if run.termination == Termination::Success => Ok(()),
        _ => Err(BuildError::Machine(t!("needs-newer-jdk"))),
    }
}

/// Builds and runs a known-good program. If that fails, another's failure says nothing of its author.
pub fn check_machine(language: &'static Language) -> Result<(), BuildError> {
    let name = Path::new("Good").with_extension(language.extensions[0]);
    let entry = &SourceFile::new(&name, language, language.known_good.into());
    let candidate = Candidate::alone(entry);
    let executable =
        build(candidate, &candidate.plans(), BUILD_TIME).map_err(|error| match error {
            BuildError::Source { printed, .. } => BuildError::broken(language, printed),
            fault => fault,
        })?;
    let input = tempfile::tempfile()?;
    let run = executable
        .run(input, LIMITS)
        .map_err(|error| BuildError::broken(language, error.root_cause().to_string()))?;
    if run.termination == Termination::Success && run.stdout_start().trim_ascii() == b"ok" {
        Ok(())
    } else {
        Err(BuildError::broken(language, run.all_printed()))
    }
}
