//! What the user should know of their files, though the work goes on. `report` words it.

use std::fmt;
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
    /// An input has no answer, though these files have its stem.
    NoAnswer {
        input: PathBuf,
        namesakes: Vec<PathBuf>,
    },
    /// An input has answers that differ. The one that is used comes first.
    AnswersDiffer {
        answers: Vec<PathBuf>,
        judge_agrees: bool,
    },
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
    /// The column that was taken for the words repeats itself, as tags or sources do.
    FewDistinctWords {
        examples: Vec<String>,
        distinct: usize,
        rows: u64,
        headers: Vec<HeaderAdvice>,
    },
    /// A quoted cell on each of these lines holds further lines that look like rows.
    SwallowedRows {
        lines: Vec<u64>,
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

/// A header that would choose a column of a table, and the first row's entry there.
pub struct HeaderAdvice {
    pub header: String,
    pub entry: String,
}

impl fmt::Display for HeaderAdvice {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "\"{}\" for \"{}\"", self.header, self.entry)
    }
}
