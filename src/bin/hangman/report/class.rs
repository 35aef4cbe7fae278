//! A class's results: a row, a line and a file for each pupil, and a summary for the teacher.

use std::collections::HashSet;
use std::io;
use std::path::Path;

use hangman_core::escape;

use super::{Results, build, screen, wording};
use crate::paths::path_text;
use crate::program::Submission;
use crate::run::marking::SubmissionVerdict;
use crate::run::{Marking, Verdict};
use crate::suite::Test;
use crate::terminal::paint::{self, Painter};
use crate::terminal::width::wrapped;

const MOST_BROKEN_SHOWN: usize = 5;
const FILE_NAME_LENGTH: usize = 50;
/// Windows keeps these for its devices, also with a digit after them.
const DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];

/// What is kept of a pupil's results. Its texts are safe to print.
pub struct PupilRow {
    pub name: String,
    pub id: String,
    pub mark: Option<usize>,
    pub passed: usize,
    pub verdict: SubmissionVerdict,
    pub first_failure: String,
    /// Why it was not tested.
    reason: String,
}

pub struct ClassReport<'a> {
    tests: &'a [Test],
    pub rows: Vec<PupilRow>,
    /// For each test, how many pupils broke its own rule.
    breakers: Vec<usize>,
    file_names: HashSet<String>,
}

impl PupilRow {
    fn pupil(&self) -> String {
        if self.id.is_empty() {
            self.name.clone()
        } else {
            format!("{} ({})", self.name, self.id)
        }
    }

    pub fn line(&self, painter: Painter) -> String {
        let style = match self.verdict {
            SubmissionVerdict::Tested(Verdict::Accepted) => paint::GOOD,
            SubmissionVerdict::Unmarked => paint::NOTICE,
            _ => paint::BAD,
        };
        let code = painter.paint(style, format_args!("{:<4}", code(self.verdict)));
        let mark = self.mark.map(|mark| mark.to_string()).unwrap_or_default();
        let line = format!(
            "{code} {mark:>3}  {}   {}",
            self.pupil(),
            self.first_failure
        );
        line.trim_end().to_owned() + "\n"
    }
}

impl<'a> ClassReport<'a> {
    pub fn new(tests: &'a [Test]) -> Self {
        Self {
            tests,
            rows: Vec::new(),
            breakers: vec![0; tests.len()],
            file_names: HashSet::new(),
        }
    }

    pub fn add(&mut self, submission: &Submission, marking: &Marking) -> &PupilRow {
        let results = Results {
            tests: self.tests,
            results: marking.results(),
        };
        for index in results.broken_rules() {
            self.breakers[index] += 1;
        }
        let failure = results.iter().find(|(_, result)| !result.is_pass());
        let reason = match marking {
            Marking::Tested(_) => String::new(),
            Marking::Unbuilt(error) => build::reason(error),
            Marking::Untestable(error) => super::error_text(error),
        };
        self.rows.push(PupilRow {
            name: escape(&submission.name),
            id: submission.id.clone(),
            mark: marking.mark(),
            passed: marking.passed(),
            verdict: marking.verdict(),
            first_failure: failure
                .map(|(test, _)| test.name.clone())
                .unwrap_or_default(),
            reason,
        });
        &self.rows[self.rows.len() - 1]
    }

    /// What `check` would show that pupil.
    pub fn feedback(&self, marking: &Marking) -> String {
        match marking {
            Marking::Tested(results) => screen::whole(
                Results {
                    tests: self.tests,
                    results,
                },
                Painter::PLAIN,
            ),
            Marking::Unbuilt(error) => format!(
                "The submission cannot be built: {}\n",
                build::in_full(error)
            ),
            Marking::Untestable(_) => "The submission was built, but could not be run.\n".into(),
        }
    }

    /// One that every system can store, and that no other pupil has in any letter case.
    pub fn file_name(&mut self, submission: &Submission) -> String {
        let plain = |character: char| {
            if character.is_alphanumeric() || " -'()".contains(character) {
                character
            } else {
                '_'
            }
        };
        let mut stem: String = submission
            .name
            .trim()
            .chars()
            .take(FILE_NAME_LENGTH)
            .map(plain)
            .collect();
        let word = stem
            .trim_end_matches(|last: char| last.is_ascii_digit())
            .to_lowercase();
        if !submission.id.is_empty() || stem.is_empty() || DEVICES.contains(&word.as_str()) {
            stem += &format!("_{}", submission.id);
        }
        let mut names = [format!("{stem}.txt")]
            .into_iter()
            .chain((2..).map(|copy| format!("{stem} ({copy}).txt")));
        names
            .find(|name| self.file_names.insert(name.to_lowercase()))
            .unwrap_or_default()
    }

    pub fn summary(&self, out: &Path) -> String {
        let mut text = String::new();
        let mut broken: Vec<_> = self
            .breakers
            .iter()
            .zip(self.tests)
            .filter(|(count, _)| **count > 0)
            .collect();
        broken.sort_by_key(|(count, _)| std::cmp::Reverse(**count));
        if !broken.is_empty() {
            text += "\nBroken most often, and by how many:\n";
        }
        for (count, test) in broken.iter().take(MOST_BROKEN_SHOWN) {
            let line = match &test.rule {
                Some(_) => format!("{}: {}", test.name, wording::rule(test)),
                None => test.name.clone(),
            };
            text += &wrapped(&format!("{count:>4}  "), "      ", &line);
        }
        let unmarked: Vec<_> = self.rows.iter().filter(|row| row.mark.is_none()).collect();
        if !unmarked.is_empty() {
            text += "\nWithout a mark, for you to look at:\n";
        }
        for row in &unmarked {
            text += &format!("  {}: {}\n", row.pupil(), row.reason);
        }
        let marked = self.rows.len() - unmarked.len();
        text += &format!("\n{marked} marked, {} without a mark\n", unmarked.len());
        text + &format!("marks.csv and feedback/ are in {}\n", path_text(out))
    }
}

const COLUMNS: [&str; 7] = [
    "name",
    "id",
    "mark",
    "passed",
    "tests",
    "verdict",
    "first_failure",
];
/// Without it, Excel reads accents as Windows-1252.
const BYTE_ORDER_MARK: &str = "\u{feff}";

pub fn marks_csv(rows: &[PupilRow], tests: usize) -> io::Result<Vec<u8>> {
    let mut table = csv::Writer::from_writer(Vec::from(BYTE_ORDER_MARK));
    table.write_record(COLUMNS)?;
    for row in rows {
        table.write_record([
            as_text(&row.name),
            as_text(&row.id),
            row.mark.map(|mark| mark.to_string()).unwrap_or_default(),
            row.passed.to_string(),
            tests.to_string(),
            code(row.verdict).into(),
            as_text(&row.first_failure),
        ])?;
    }
    table.into_inner().map_err(csv::IntoInnerError::into_error)
}

/// A spreadsheet would run a cell that starts like a formula. Where its language parts cells with
/// `;`, one starts after that too.
fn as_text(cell: &str) -> String {
    let guard = |part: &str| {
        if part.trim_start().starts_with(['=', '+', '-', '@']) {
            format!("'{part}")
        } else {
            part.into()
        }
    };
    cell.split(';')
        .map(guard)
        .collect::<Vec<String>>()
        .join(";")
}

fn code(verdict: SubmissionVerdict) -> &'static str {
    match verdict {
        SubmissionVerdict::Tested(verdict) => wording::code(verdict),
        SubmissionVerdict::CompileError => "CE",
        SubmissionVerdict::Unmarked => "NONE",
    }
}
