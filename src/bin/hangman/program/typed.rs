//! What a COMMAND means: a program that starts as it is, or source files that are built first.

use std::ffi::OsString;
use std::path::Path;

use super::build::{BUILD_TIME, BuildError, build};
use super::language::Language;
use super::source::{SourceFile, Sources};
use super::{Launcher, advice};

pub enum TypedError {
    Build(BuildError),
    Start(crate::tool_error::ToolError),
}

pub fn launcher(command: &[OsString]) -> Result<Launcher, TypedError> {
    let program = Path::new(command.first().map_or("".as_ref(), OsString::as_os_str));
    let arguments = command.get(1..).unwrap_or_default();
    match Language::of(program) {
        Some(language) if program.is_file() && !advice::starts_as_it_is(program) => {
            let is_source = |word: &&OsString| language.takes(word.as_ref());
            let (paths, arguments) = command.split_at(command.iter().take_while(is_source).count());
            Ok(from_sources(language, paths)
                .map_err(TypedError::Build)?
                .with_arguments(arguments))
        }
        _ => match advice::doomed(program, arguments) {
            Some(error) => Err(TypedError::Start(error)),
            None => Ok(Launcher::typed(program, arguments)),
        },
    }
}

fn from_sources(language: &'static Language, paths: &[OsString]) -> Result<Launcher, BuildError> {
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
