//! Faults of the machine, which must never be put down to a program's author.

use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::OnceLock;

use super::error::first_lines;
use super::language::{LANGUAGE_COUNT, Language};
use super::source::SourceFile;
use super::{BUILD_LIMITS, BuildError, Candidate, build};
use crate::language::t;
use crate::program::{Confinement, Termination, process};

pub fn check_java_25(javac: &Path) -> Result<(), BuildError> {
    let mut command = Command::new(javac);
    command
        .args(["-J-XX:-UsePerfData", "--release", "25", "-version"])
        .stdin(Stdio::null());
    match process::run(command, BUILD_LIMITS, &|_| None) {
        Ok(run) if run.termination == Termination::Success => Ok(()),
        _ => Err(BuildError::Machine(t!("needs-newer-jdk"))),
    }
}

/// Fails if the sandbox breaks a language's toolchain. That may show in any way, so it is checked
/// once, before the first pupil's program is built.
pub fn check_sandbox(
    language: &'static Language,
    confinement: &Confinement,
) -> Result<(), BuildError> {
    static CHECKED: [OnceLock<Result<(), BuildError>>; LANGUAGE_COUNT] =
        [const { OnceLock::new() }; LANGUAGE_COUNT];
    match confinement {
        Confinement::None | Confinement::Environment => Ok(()),
        Confinement::Sandbox(_) => CHECKED[language.id as usize]
            .get_or_init(|| check_machine(language, confinement))
            .clone(),
    }
}

/// Builds and runs a known-good program. If that fails, another's failure says nothing of its author.
pub fn check_machine(
    language: &'static Language,
    confinement: &Confinement,
) -> Result<(), BuildError> {
    let Some(printed) = failure_of_known_good(language, confinement)? else {
        return Ok(());
    };
    let works_outside = matches!(confinement, Confinement::Sandbox(_))
        && matches!(
            failure_of_known_good(language, &Confinement::None),
            Ok(None)
        );
    let (language, message) = (language.name, first_lines(&printed));
    Err(BuildError::Machine(if works_outside {
        t!("machine-sandbox", language = language, message = message)
    } else {
        t!("machine-broken", language = language, message = message)
    }))
}

/// What was printed, if the known-good program does not build or does not run right.
fn failure_of_known_good(
    language: &'static Language,
    confinement: &Confinement,
) -> Result<Option<Vec<u8>>, BuildError> {
    let name = Path::new("Good").with_extension(language.extensions[0]);
    let entry = &SourceFile::new(&name, language, language.known_good.into());
    let candidate = Candidate::alone(entry);
    let executable = match build(candidate, &candidate.plans(), confinement, BUILD_LIMITS) {
        Ok(executable) => executable,
        Err(BuildError::Source { printed, .. }) => return Ok(Some(printed)),
        Err(fault) => return Err(fault),
    };
    Ok(match executable.run(tempfile::tempfile()?, BUILD_LIMITS) {
        Ok(run)
            if run.termination == Termination::Success
                && run.stdout_start().trim_ascii() == b"ok" =>
        {
            None
        }
        Ok(run) => Some(run.all_printed()),
        Err(error) => Some(error.root_cause().to_string().into()),
    })
}
