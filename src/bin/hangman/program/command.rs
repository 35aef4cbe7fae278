//! What a COMMAND means: a program that starts as it is, or a submission that is built first.

use std::ffi::OsString;
use std::io::ErrorKind;
use std::path::Path;

use anyhow::Result;

use super::compile::language::{Language, has_extension};
use super::file_start::{Shebang, start_of, starts_as_it_is, starts_only_to_fail};
use super::start_error::cannot_start;
use super::{Executable, Origin, OtherFile, OtherKind, Program, Submission};

/// What `check` or `stress` is to test.
pub enum Subject {
    Ready(Program),
    Submission(Submission),
}

impl Subject {
    /// Without a COMMAND, it is the built-in judge.
    pub fn of_command(command: &[OsString]) -> Result<Self> {
        let Some((first, arguments)) = command.split_first() else {
            return Ok(Self::Ready(Program::Judge));
        };
        let path = Path::new(first);
        if let Some(language) = Language::of(path)
            && path.is_file()
            && !starts_as_it_is(path)
        {
            let is_source = |word: &&OsString| language.takes(word.as_ref());
            let (paths, arguments) = command.split_at(command.iter().take_while(is_source).count());
            let home = std::path::absolute(path)?.with_file_name("");
            return Ok(Self::Submission(Submission::of_paths(
                paths,
                Origin::Named { home },
                arguments,
            )));
        }
        if is_handed_in(path) {
            return Ok(Self::Submission(Submission::of_paths(
                &command[..1],
                Origin::HandedIn,
                arguments,
            )));
        }
        if starts_only_to_fail(path) {
            return Err(cannot_start(path, arguments, ErrorKind::NotFound.into()));
        }
        Ok(Self::Ready(Program::External(Box::new(Executable::new(
            path, arguments,
        )))))
    }
}

/// If a word of a COMMAND is a folder, that folder. If it is a source or a zip, the one that holds it.
pub fn folder_of_work(word: &Path) -> Option<&Path> {
    if word.is_dir() {
        return Some(word);
    }
    let is_work = Language::of(word).is_some() || has_extension(word, &["zip"]);
    word.parent().filter(|_| is_work && word.is_file())
}

/// Whether a path is a folder, a zip, or another kind of file that pupils hand in and no system starts.
fn is_handed_in(path: &Path) -> bool {
    if path.is_dir() {
        // A folder may share its name with a program on the PATH.
        return which::which(path).is_err();
    }
    let is_other = !matches!(
        OtherFile::new(path).kind,
        OtherKind::Compiled | OtherKind::Unknown
    );
    path.is_file()
        && Shebang::of(&start_of(path)).is_none()
        && (has_extension(path, &["zip"]) || (is_other && !starts_as_it_is(path)))
}
