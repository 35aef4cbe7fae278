//! Why a result may not be what the submission deserves.

use std::path::PathBuf;

use crate::grade::GameEnd;
use crate::program::{Obstacle, Termination};

/// Under `mark`, any doubt puts the pupil on the teacher's list.
#[derive(Clone, Debug, PartialEq)]
pub enum Doubt {
    /// Archives and unreadable files, which may hold a later version.
    Unopened(Vec<PathBuf>),
    /// No candidate that was tried plays right, and this many were not tried.
    Untried(usize),
    /// The chosen program fails a test, and these likely candidates were not tried.
    LikelyUntried(Vec<PathBuf>),
    /// The chosen program fails a test, and this machine cannot build a likely candidate.
    LikelyUnbuilt {
        file: PathBuf,
        fault: String,
    },
    /// These programs play the first test right too.
    OtherVersions(Vec<PathBuf>),
    /// A named Python file imports a module that was not found.
    MissingModule,
    /// No test was run, for this reason.
    Untested(String),
    /// The submission fails, and this may be why.
    Obstacle(Obstacle),
    /// The submission fails, and its source names this path or call, which the sandbox would refuse.
    ReachesOutside(String),
    /// The first test plays wrong, and shows neither an error nor a cause.
    FirstTestPlaysWrong,
    /// The first test plays wrong, and the pupil's feedback opens with this cause.
    FirstTestCause(String),
    /// This test plays wrong, and the program wrote this line to standard error.
    Stderr {
        test: String,
        line: String,
    },
    /// This test plays wrong, and the program crashed in it. `line` is from its standard error.
    Crash {
        test: String,
        termination: Termination,
        line: Option<String>,
    },
    /// This test timed out, and the program calls `sleep`.
    Sleep(String),
    MayWinEarly,
    /// These words were taken for a closing line. Only a person can see that two are swapped.
    OwnClosing {
        end: GameEnd,
        words: String,
    },
    /// This test plays wrong only by lines too many, which may be a decoration.
    LinesTooMany {
        test: String,
        first_line: String,
    },
    /// It fails this test, whose answer file the built-in judge would fail too.
    DisputedAnswer(String),
    /// The whole class may have solved a variant of the problem.
    MayBeVariant,
}
