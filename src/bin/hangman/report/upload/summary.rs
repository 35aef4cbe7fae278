//! What the teacher is told of each row of the worksheet.

use std::collections::BTreeMap;

use hangman_core::excerpt;

use super::matching::Match;
use super::{Action, PlannedRow, Upload, grades, label, other_comment, replace};
use crate::language::t;
use crate::report::pupil_row::PupilRow;
use crate::terminal::width::{paragraph, wrapped};

impl Upload<'_> {
    pub fn summary(&self) -> String {
        let mut by_action: BTreeMap<Action, Vec<&PlannedRow>> = BTreeMap::new();
        for planned in &self.rows {
            by_action.entry(planned.action).or_default().push(planned);
        }
        let mut summary = String::from("\n");
        for (action, rows) in by_action {
            if action.can_be_overruled() {
                summary += &paragraph(&title(action));
                summary.extend(rows.iter().map(|planned| self.line_with_option(planned)));
            } else {
                let entries = rows.iter().map(|planned| self.entry(planned));
                summary += &list(&title(action), entries.collect());
            }
        }
        summary += &list(&t!("worksheet-unmatched"), self.unmatched());
        summary += &list(&t!("worksheet-had-comment"), self.with_kept_comment());
        if self.sheet.columns.comments.is_none() {
            summary += &paragraph(&t!("worksheet-no-comments"));
        }
        if self.rows.iter().any(|row| self.option(row).is_some()) {
            summary += &paragraph(&t!("worksheet-how-to-replace"));
        }
        summary
    }

    /// The row's name, and our grade unless it is simply uploaded.
    fn entry(&self, planned: &PlannedRow) -> String {
        let name = label(planned.row, self.sheet);
        match self.pupil_of(planned) {
            Some(pupil) if planned.action != Action::Grade => {
                format!("{name} ({})", self.our_grade(planned, pupil))
            }
            _ => name,
        }
    }

    /// Moodle's grade comes first, if it is another.
    fn our_grade(&self, planned: &PlannedRow, pupil: &PupilRow) -> String {
        let Some(grade) = pupil.assessment.grade() else {
            return t!("worksheet-no-grade-of-ours");
        };
        let row = planned.row;
        let mut text = grades::scaled(grade, row.maximum);
        let moodles = row.text(self.sheet.columns.grade);
        // The decimal mark is that of the row's first number that has one.
        let numbers = [
            moodles.unwrap_or_default(),
            row.cell(self.sheet.columns.maximum),
        ]
        .concat();
        if numbers.matches(['.', ',']).next() == Some(",") {
            text = text.replace('.', ",");
        }
        if let Some(cell) = moodles.filter(|cell| !grades::is_same(cell, grade, row.maximum)) {
            text = format!("{} -> {text}", excerpt(cell));
        }
        // The title of the other drafts says so already.
        if row.is_draft && planned.action != Action::Draft {
            text = t!("worksheet-of-draft", grade = text);
        }
        match pupil.assessment.sure_grade() {
            Some(_) => text,
            None => t!("worksheet-not-sure", grade = text),
        }
    }

    fn option(&self, planned: &PlannedRow) -> Option<String> {
        let has_grade = self.pupil_of(planned)?.assessment.grade().is_some();
        replace::option_for(planned.row, self.sheet)
            .filter(|_| has_grade && planned.action.can_be_overruled())
    }

    /// It is not wrapped, so that the option can be copied.
    fn line_with_option(&self, planned: &PlannedRow) -> String {
        match self.option(planned) {
            Some(option) => format!("  {}   {option}\n", self.entry(planned)),
            None => format!("  {}\n", self.entry(planned)),
        }
    }

    fn unmatched(&self) -> Vec<String> {
        let mut pupils: BTreeMap<_, _> = self.pupils.iter().enumerate().collect();
        for planned in &self.rows {
            if let Match::Submission(index) = planned.found {
                pupils.remove(&index);
            }
        }
        pupils.into_values().map(PupilRow::label).collect()
    }

    fn with_kept_comment(&self) -> Vec<String> {
        let uploaded = self.rows.iter().filter(|planned| planned.action.uploads());
        uploaded
            .filter(|planned| !other_comment(planned.row, self.sheet).is_empty())
            .map(|planned| label(planned.row, self.sheet))
            .collect()
    }
}

fn title(action: Action) -> String {
    match action {
        Action::Grade => t!("worksheet-graded"),
        Action::Replace => t!("worksheet-replaced"),
        Action::OnlyFeedback => t!("worksheet-only-feedback"),
        Action::Listed => t!("worksheet-listed"),
        Action::Draft => t!("worksheet-draft"),
        Action::HasComment => t!("worksheet-has-comment"),
        Action::HasOtherGrade => t!("worksheet-other-grade"),
        Action::HasGrade => t!("worksheet-already-graded"),
        Action::Locked => t!("worksheet-locked"),
        Action::NothingToGive => t!("worksheet-nothing-to-give"),
        Action::ClassInDoubt => t!("worksheet-class-in-doubt"),
        Action::Ambiguous => t!("worksheet-ambiguous"),
        Action::NoSubmission => t!("worksheet-no-submission"),
    }
}

/// A title and its entries, or nothing if there are none. A line ends only between two entries.
fn list(title: &str, entries: Vec<String>) -> String {
    if entries.is_empty() {
        return String::new();
    }
    let unbroken = entries.iter().map(|entry| entry.replace(' ', "\u{a0}"));
    let text = Vec::from_iter(unbroken).join("; ");
    paragraph(title) + &wrapped("  ", "  ", &text).replace('\u{a0}', " ")
}
