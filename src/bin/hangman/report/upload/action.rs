//! What we do with a row of the worksheet. Unless `--replace` names it, we rewrite nothing that it
//! shows as a person's.

use super::{grades, other_comment};
use crate::input::worksheet::{Worksheet, WorksheetRow};
use crate::run::{Assessment, Doubt};

/// In the order of the summary. Only the first three upload anything.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Action {
    Grade,
    Replace,
    /// Its pupil is on the teacher's list.
    OnlyFeedback,
    /// Its pupil is on the teacher's list, and the sheet has no column for comments.
    Listed,
    Draft,
    HasComment,
    HasOtherGrade,
    /// Its grade is ours too, or we have none.
    HasGrade,
    Locked,
    /// `--replace` names it, and we have no grade for it.
    NothingToGive,
    ClassInDoubt,
    Ambiguous,
    NoSubmission,
}

impl Action {
    /// For a row that is not locked, and has a submission.
    pub fn of(
        row: &WorksheetRow,
        sheet: &Worksheet,
        assessment: &Assessment,
        is_named: bool,
    ) -> Self {
        if assessment.doubts().contains(&Doubt::MayBeVariant) {
            // `--replace` may have been typed with `--problem` forgotten, so it does not count here.
            Self::ClassInDoubt
        } else if is_named {
            match assessment.grade() {
                Some(_) => Self::Replace,
                None => Self::NothingToGive,
            }
        } else if let Some(cell) = row.text(sheet.columns.grade) {
            match assessment.grade() {
                Some(ours) if !grades::is_same(cell, ours, row.maximum) => Self::HasOtherGrade,
                _ => Self::HasGrade,
            }
        } else if row.is_draft {
            Self::Draft
        } else if !other_comment(row, sheet).is_empty() {
            Self::HasComment
        } else if assessment.sure_grade().is_some() {
            Self::Grade
        } else if sheet.columns.comments.is_some() {
            Self::OnlyFeedback
        } else {
            Self::Listed
        }
    }

    pub fn uploads(self) -> bool {
        matches!(self, Self::Grade | Self::Replace | Self::OnlyFeedback)
    }

    /// Whether `--replace` would give the row a grade that it does not have.
    pub fn can_be_overruled(self) -> bool {
        matches!(
            self,
            Self::OnlyFeedback
                | Self::Listed
                | Self::Draft
                | Self::HasComment
                | Self::HasOtherGrade
        )
    }
}
