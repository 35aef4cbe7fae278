//! A pupil's row in the class's tables.

use hangman_core::escape;

use super::feedback::Feedback;
use super::wording;
use crate::program::Owner;
use crate::run::marking::SubmissionVerdict;
use crate::run::{Assessment, Verdict};
use crate::terminal::paint::{self, Painter};

/// What is kept of a pupil's results. Its texts are safe to print, except those of `owner`.
pub struct PupilRow {
    pub owner: Owner,
    pub mark: Option<usize>,
    pub assessment: Assessment,
    pub passed: usize,
    pub verdict: SubmissionVerdict,
    pub first_failure: String,
    pub program: String,
    pub feedback: Feedback,
}

impl PupilRow {
    pub fn label(&self) -> String {
        match (escape(&self.owner.name), self.owner.id.as_str()) {
            (name, "") => name,
            (name, id) => format!("{name} ({id})"),
        }
    }

    pub fn line(&self, painter: Painter) -> String {
        let style = match self.verdict {
            SubmissionVerdict::Tested(Verdict::Accepted) => paint::GOOD,
            SubmissionVerdict::Unmarked => paint::NOTICE,
            _ => paint::BAD,
        };
        let grade = self.assessment.grade().map_or("-".into(), wording::grade);
        let code = painter.paint(
            style,
            format_args!("{:<4}", wording::submission_code(self.verdict)),
        );
        let line = format!(
            "{grade:>4}  {code} {}   {}",
            self.label(),
            self.first_failure
        );
        line.trim_end().to_owned() + "\n"
    }
}
