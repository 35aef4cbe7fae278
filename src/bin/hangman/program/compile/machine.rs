//! Faults of the machine, which must never be put down to a program's author.

use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError};

use super::error::first_lines;
use super::language::{LANGUAGE_COUNT, Language};
use super::source::SourceFile;
use super::{BUILD_LIMITS, BuildError, Candidate, Tools, build};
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

/// The tools of each language, under one confinement.
pub struct Toolchains {
    confinement: Confinement,
    checked: [Mutex<Option<Result<Tools, BuildError>>>; LANGUAGE_COUNT],
    is_alone: AtomicBool,
}

impl Toolchains {
    pub fn new(confinement: Confinement) -> Self {
        Self {
            confinement,
            checked: Default::default(),
            is_alone: false.into(),
        }
    }

    pub fn is_sandbox(&self) -> bool {
        self.confinement.is_sandbox()
    }

    /// Does some work, while the caller sees to it that no other program runs.
    pub fn alone<T>(&self, work: impl FnOnce() -> T) -> T {
        self.is_alone.store(true, Ordering::SeqCst);
        let done = work();
        self.is_alone.store(false, Ordering::SeqCst);
        done
    }

    /// The policy's environment or the sandbox may break a toolchain in any way, so it is checked
    /// before its first build. A failure is kept only if no other program can have caused it.
    pub fn tools(&self, language: &'static Language) -> Result<Tools, BuildError> {
        let find = || Tools::find(language, &self.confinement);
        if self.confinement.keeps_environment() {
            return find();
        }
        let checked = self.checked[language.id as usize].lock();
        let mut checked = checked.unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = &*checked {
            return known.clone();
        }
        let tools = find().and_then(|tools| check(language, &tools).map(|()| tools));
        if tools.is_ok() || self.is_alone.load(Ordering::SeqCst) {
            *checked = Some(tools.clone());
        }
        tools
    }

    /// Builds and runs a known-good program. If that fails, another's failure says nothing of its author.
    pub fn check(&self, language: &'static Language) -> Result<(), BuildError> {
        check(language, &self.tools(language)?)
    }
}

fn check(language: &'static Language, tools: &Tools) -> Result<(), BuildError> {
    let Some(printed) = failure_of_known_good(language, tools)? else {
        return Ok(());
    };
    let works_with = |confinement| {
        let tools = Tools::find(language, &confinement);
        tools.is_ok_and(|tools| matches!(failure_of_known_good(language, &tools), Ok(None)))
    };
    let (language, message) = (language.name, first_lines(&printed));
    Err(BuildError::Machine(match tools.confinement {
        Confinement::Sandbox(_) if works_with(Confinement::Environment) => {
            t!("machine-sandbox", language = language, message = message)
        }
        Confinement::Sandbox(_) | Confinement::Environment
            if works_with(Confinement::OwnFolder) =>
        {
            t!(
                "machine-environment",
                language = language,
                message = message
            )
        }
        _ => t!("machine-broken", language = language, message = message),
    }))
}

/// What was printed, if the known-good program does not build or does not run right.
fn failure_of_known_good(
    language: &'static Language,
    tools: &Tools,
) -> Result<Option<Vec<u8>>, BuildError> {
    let name = Path::new("Good").with_extension(language.extensions[0]);
    let entry = &SourceFile::new(&name, language, language.known_good.into());
    let candidate = Candidate::alone(entry);
    let built = match build(candidate, &candidate.plans(), tools, BUILD_LIMITS) {
        Ok(built) => built,
        Err(BuildError::Source { printed, .. }) => return Ok(Some(printed)),
        Err(fault) => return Err(fault),
    };
    Ok(match built.run(&[], tempfile::tempfile()?, BUILD_LIMITS) {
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
