//! What the user should know of their files, though the work goes on. `report` words it.

use std::path::PathBuf;

/// Takes each notice as it arises, so that an error after it does not lose it.
pub type Notify<'a> = &'a dyn Fn(Notice);

pub enum Notice {
    /// About the data file of this name.
    DataFile(String, DataWarning),
    /// A folder of tests has this problem file.
    UsingProblem(PathBuf),
    /// These files are named like inputs or answers, and belong to no test.
    UnusedFiles(Vec<PathBuf>),
}

/// Each text in it is an excerpt, safe to print.
pub enum DataWarning {
    GuessedEncoding {
        line: u64,
    },
    /// An entry is taken for a word, and may be meant as a title or a header.
    PossibleHeading {
        line: u64,
        word: String,
    },
    Skipped {
        count: u64,
        first: SkippedEntry,
        words_used: usize,
    },
}

/// An entry of a word list that is no word.
pub struct SkippedEntry {
    /// JSON and XML give none.
    pub line: Option<u64>,
    pub text: String,
}
