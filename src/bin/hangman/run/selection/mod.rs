//! Finding a submission's program by trying its candidates, in one way for `check`, `stress` and
//! `mark`.

mod choice;
mod search;

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::anyhow;
use hangman_core::escape;

use super::{Doubt, FinishedRun, OnResult, Runner, TestResult};
use crate::language::t;
use crate::program::{
    BuildError, Confinement, JoelWarning, Obstacle, Program, Subject, Toolchains, joel,
};
use crate::suite::Test;
pub use search::search;

pub struct Selection<E> {
    pub tested: Result<Tested, E>,
    pub findings: Findings,
}

/// The program that counts, and how it did.
pub struct Tested {
    pub program: Arc<Program>,
    pub run: FinishedRun,
}

impl Tested {
    pub fn joel_warnings(&self) -> Vec<JoelWarning> {
        self.program
            .sources()
            .map(joel::warnings)
            .unwrap_or_default()
    }

    fn passes_all(&self) -> bool {
        self.run.results.iter().all(TestResult::is_pass)
    }

    /// How many tests play right, and then how many pass.
    fn rank(&self) -> (usize, usize) {
        let playing = self.run.results.iter().filter(|result| result.plays());
        let passing = self.run.results.iter().filter(|result| result.is_pass());
        (playing.count(), passing.count())
    }
}

/// Why a submission was not tested.
#[derive(Debug, thiserror::Error)]
pub enum Untested {
    /// Only [`BuildError::Source`] is the author's fault, and earns a grade of 0.
    #[error(transparent)]
    Build(#[from] BuildError),
    /// Nothing in it can be built. The text says what to hand in.
    #[error("{0}")]
    NoProgram(String),
    /// It is past a limit, or the tests could not be run.
    #[error("{0:#}")]
    Other(#[from] anyhow::Error),
}

/// What the search found beside the program, also where it could not test one.
#[derive(Default)]
pub struct Findings {
    /// The file in which the chosen program starts.
    pub entry: Option<PathBuf>,
    /// Reasons to think that another file, or other files, should have been tested.
    pub doubts: Vec<Doubt>,
    /// Each program that ran out of time, with the index of the first test in which it did.
    pub timeouts: Vec<(Arc<Program>, usize)>,
    /// What may have stood in the way of the program that counts, or of a likely candidate.
    pub obstacles: Vec<Obstacle>,
    /// A path or call that the sandbox would refuse, in the source of such a program that fails.
    pub reach_outside: Option<String>,
    /// The search met a fault of the machine or a shortage, which another program may have caused.
    pub may_be_disturbed: bool,
}

/// Tests a subject, and shows `on_result` the results of the program that counts.
pub fn test(
    subject: Subject,
    tests: &[Test],
    runner: Runner,
    on_result: OnResult,
) -> Selection<anyhow::Error> {
    let submission = match subject {
        Subject::Submission(submission) => submission,
        Subject::Ready(program) => {
            let run = runner.run_all(&program, tests, None, on_result);
            let tested = run.map(|run| Tested {
                program: program.into(),
                run,
            });
            return Selection {
                tested,
                findings: Findings::default(),
            };
        }
    };
    let toolchains = Toolchains::new(Confinement::OwnFolder);
    let Selection { tested, findings } = search(&submission, tests, runner, &toolchains, on_result);
    let path = escape(&submission.owner.name);
    let tested = tested.map_err(|error| match error {
        Untested::Build(error) => {
            anyhow!(t!("cannot-build", path = path, reason = error.in_full()))
        }
        error => anyhow!(t!("cannot-test", path = path, reason = error.to_string())),
    });
    Selection { tested, findings }
}
