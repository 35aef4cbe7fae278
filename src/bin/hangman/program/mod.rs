//! What is tested: the built-in judge, or somebody's program.
//!
//! Imports point one way: `submission/`, `executable.rs`, `compile/`, `sandbox/`, `process/`.

mod command;
mod compile;
mod executable;
mod file_start;
mod judge;
mod process;
mod sandbox;
mod start_error;
mod submission;

pub use command::{Subject, folder_of_work};
pub use compile::joel::{self, JoelWarning};
pub use compile::language::LanguageId;
#[cfg(test)]
pub use compile::source::SourceFile;
pub use compile::source::Sources;
pub use compile::tokens::Token;
pub use compile::{BuildError, Candidate, Toolchains};
pub use executable::Executable;
pub use file_start::{begins_as_program, is_program};
pub use judge::BuiltInJudge;
pub use process::{Limits, Run, Termination};
pub use sandbox::obstacle::Obstacle;
pub use sandbox::{Confinement, act_as_launcher};
pub use submission::{
    Class, Contents, Group, Origin, OtherFile, OtherKind, Owner, Submission, candidates,
    read_class, rules_out_others,
};

pub enum Program {
    /// The built-in judge is trusted, so no limit applies to it.
    Judge,
    External(Box<Executable>),
}

impl Program {
    /// Only a program that we built has them.
    pub fn sources(&self) -> Option<&Sources> {
        match self {
            Self::Judge => None,
            Self::External(executable) => executable.sources(),
        }
    }
}
