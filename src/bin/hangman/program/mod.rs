//! What is tested: the built-in judge, or somebody's program.

mod advice;
mod build;
mod build_dir;
pub mod command;
mod executable;
mod file_start;
mod judge;
mod language;
mod source;
mod source_info;
mod submission;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;
#[cfg(test)]
mod tests;
mod watch;

pub use build::BuildError;
use build_dir::BuildDir;
pub use executable::Executable;
pub use file_start::{begins_as_program, is_program};
pub use judge::BuiltInJudge;
pub use submission::Submission;
pub use watch::{Limits, Run, Termination};

pub enum Program {
    /// It is trusted, so no limit applies to it.
    Judge,
    External(Executable),
}
