//! What a COMMAND means: a program that starts as it is, or source files that are built first.

use std::ffi::OsString;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::build::language::Language;
use super::build::source::{SourceFile, Sources};
use super::build::{BUILD_TIME, BuildError, build};
use super::file_start::{starts_as_it_is, starts_only_to_fail};
use super::{Executable, Program, StartError};

/// The sources of a COMMAND gave no program. `report` words it.
#[derive(Debug, thiserror::Error)]
#[error("the sources cannot be built")]
pub struct BuildFailure {
    pub path: PathBuf,
    pub error: BuildError,
}

impl Program {
    /// The program that a COMMAND stands for, built if it is source; without one, the built-in judge.
    pub fn from_command(command: &[OsString]) -> Result<Self> {
        let Some((program, arguments)) = command.split_first() else {
            return Ok(Self::Judge);
        };
        let program = Path::new(program);
        if let Some(language) = Language::of(program)
            && program.is_file()
            && !starts_as_it_is(program)
        {
            let is_source = |word: &&OsString| language.takes(word.as_ref());
            let (paths, arguments) = command.split_at(command.iter().take_while(is_source).count());
            let built = from_sources(language, paths).map_err(|error| BuildFailure {
                path: program.into(),
                error,
            })?;
            return Ok(Self::External(built.with_arguments(arguments)));
        }
        if starts_only_to_fail(program) {
            return Err(StartError::new(program, arguments, ErrorKind::NotFound.into()).into());
        }
        Ok(Self::External(Executable::new(program, arguments)))
    }
}

fn from_sources(language: &'static Language, paths: &[OsString]) -> Result<Executable, BuildError> {
    let read = |path: &OsString| {
        SourceFile::read(
            path.as_ref(),
            Path::new(path).file_name().unwrap_or_default().as_ref(),
        )
    };
    let sources = Sources::new(language, paths.iter().map(read).collect::<Result<_, _>>()?)?;
    let first = std::path::absolute(&paths[0]).map_err(BuildError::System)?;
    build(sources, first.parent(), BUILD_TIME)
}
