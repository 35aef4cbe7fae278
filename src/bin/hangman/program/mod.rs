//! What is tested: the built-in judge, or somebody's program.

mod advice;
mod build;
pub mod command;
mod executable;
mod file_start;
mod judge;
mod process;
mod submission;

pub use build::BuildError;
pub use executable::Executable;
pub use file_start::{begins_as_program, is_program};
pub use judge::BuiltInJudge;
pub use process::{Limits, Run, Termination};
pub use submission::Submission;

pub enum Program {
    /// It is trusted, so no limit applies to it.
    Judge,
    External(Executable),
}
