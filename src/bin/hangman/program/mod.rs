//! What is tested: the built-in judge, or somebody's program.

mod build;
mod command;
mod executable;
mod file_start;
mod judge;
mod process;
mod start_error;
mod submission;

pub use build::BuildError;
pub use build::language::LanguageId;
pub use build::source::Sources;
pub use build::tokens::Token;
pub use command::BuildFailure;
pub use executable::Executable;
pub use file_start::{begins_as_program, is_program};
pub use judge::BuiltInJudge;
pub use process::{Limits, Run, Termination};
pub use start_error::{CommandMistake, StartError};
pub use submission::Submission;

pub enum Program {
    /// It is trusted, so no limit applies to it.
    Judge,
    External(Executable),
}
