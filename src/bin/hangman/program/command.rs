//! What a COMMAND means: a program that starts as it is, or source files that are built first.

use std::ffi::OsString;
use std::io::ErrorKind;
use std::path::Path;

use anyhow::{Result, bail};

use super::build::language::Language;
use super::build::source::{SourceFile, Sources};
use super::build::{BUILD_TIME, BuildError, build};
use super::file_start::{starts_as_it_is, starts_only_to_fail};
use super::{Executable, advice};

/// A build that fails is a [`BuildError`](super::BuildError), and a command that cannot start is
/// an error with advice.
pub fn executable(command: &[OsString]) -> Result<Executable> {
    let Some((program, arguments)) = command.split_first() else {
        bail!("the command is empty");
    };
    let program = Path::new(program);
    if let Some(language) = Language::of(program)
        && program.is_file()
        && !starts_as_it_is(program)
    {
        let is_source = |word: &&OsString| language.takes(word.as_ref());
        let (paths, arguments) = command.split_at(command.iter().take_while(is_source).count());
        return Ok(from_sources(language, paths)?.with_arguments(arguments));
    }
    if starts_only_to_fail(program) {
        return Err(advice::cannot_start(
            program,
            arguments,
            ErrorKind::NotFound.into(),
        ));
    }
    Ok(Executable::typed(program, arguments))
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
    build(&sources, first.parent(), BUILD_TIME)
}
