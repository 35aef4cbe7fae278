//! Faults of the machine, which must never be put down to a program's author.

use std::io;
use std::path::Path;

use super::language::Language;
use super::source::SourceFile;
use super::{BUILD_TIME, BuildError, Candidate, OUTPUT_LIMIT, all_printed, build, stdout_start};
use crate::program::{Limits, Termination};

#[derive(Debug)]
pub enum MachineFault {
    Missing {
        language: &'static str,
        tools: &'static [&'static str],
    },
    NeedsNewerJdk,
    TempFolder(io::Error),
    /// A known-good program fails too, with this message.
    Broken {
        language: &'static str,
        message: Vec<u8>,
    },
}

impl MachineFault {
    pub(super) fn missing(language: &Language, tools: &'static [&'static str]) -> Self {
        Self::Missing {
            language: language.name,
            tools,
        }
    }

    pub(super) fn broken(language: &Language, message: impl Into<Vec<u8>>) -> Self {
        Self::Broken {
            language: language.name,
            message: message.into(),
        }
    }
}

/// Builds and runs a known-good program. If that fails, another's failure says nothing of its author.
pub fn check_machine(language: &'static Language) -> Result<(), MachineFault> {
    let name = Path::new("Good").with_extension(language.extensions[0]);
    let entry = &SourceFile::new(&name, language, language.known_good.into());
    let candidate = Candidate {
        entry,
        language,
        files: &[],
        home: None,
    };
    let executable = build(candidate, BUILD_TIME).map_err(|error| match error {
        BuildError::Machine(fault) => fault,
        BuildError::Rejected(message) => MachineFault::broken(language, message),
        BuildError::TooSlow(_) | BuildError::NoMainClass => MachineFault::broken(language, ""),
    })?;
    let input = tempfile::tempfile().map_err(MachineFault::TempFolder)?;
    let limits = Limits {
        time: BUILD_TIME,
        output_bytes: OUTPUT_LIMIT,
    };
    let run = executable
        .run(input, limits)
        .map_err(|error| MachineFault::broken(language, error.root_cause().to_string()))?;
    if run.termination == Termination::Success && stdout_start(&run).trim_ascii() == b"ok" {
        Ok(())
    } else {
        Err(MachineFault::broken(language, all_printed(&run)))
    }
}
