//! What is tested: the built-in judge, or somebody's program.

mod advice;
mod build;
mod file_start;
mod judge;
mod language;
mod launcher;
mod outline;
mod source;
mod submission;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;
#[cfg(test)]
mod tests;
pub mod typed;
mod watch;
mod workshop;

pub use build::BuildError;
pub use file_start::{begins_as_program, is_program};
pub use judge::BuiltIn;
pub use launcher::Launcher;
pub use submission::Submission;
pub use watch::{Ending, Limits, Run};
use workshop::Workshop;

pub enum Program {
    /// It is trusted, so no limit applies to it.
    Judge,
    External(Launcher),
}
