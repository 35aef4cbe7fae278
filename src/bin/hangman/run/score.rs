//! A pupil's grade: the points of the tests that play right, with a tenth off for any mistake of form
//! and a tenth for any wrong game. So a wrong game never beats a right one.

use super::Results;
use crate::suite::Test;

/// From 0 to 10, in tenths.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grade(pub u64);

#[derive(Clone, Copy)]
pub struct Score {
    pub points: u64,
    pub all_points: u64,
    /// Some test plays right, and is not accepted.
    pub has_mistake_of_form: bool,
    /// JO-EL would accept every such test.
    pub joel_forgives_form: bool,
}

impl Score {
    pub fn of(results: Results) -> Self {
        let points = |test: &Test| test.rule.as_ref().map_or(1, |rule| u64::from(rule.points));
        let playing = || results.iter().filter(|(_, result)| result.plays());
        let unaccepted: Vec<_> = playing().filter(|(_, result)| !result.is_pass()).collect();
        Self {
            points: playing().map(|(test, _)| points(test)).sum(),
            all_points: results.tests.iter().map(points).sum(),
            has_mistake_of_form: !unaccepted.is_empty(),
            joel_forgives_form: !unaccepted.is_empty()
                && unaccepted
                    .iter()
                    .all(|(_, result)| result.joel_would_pass()),
        }
    }

    pub fn has_wrong_game(self) -> bool {
        self.points < self.all_points
    }

    /// The grade is rounded half up, after the penalties.
    pub fn grade(self) -> Grade {
        let tenths_kept = |has_penalty| if has_penalty { 9 } else { 10 };
        let highest = tenths_kept(self.has_mistake_of_form) * tenths_kept(self.has_wrong_game());
        Grade((2 * self.points * highest + self.all_points) / (2 * self.all_points).max(1))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_grade_is_rounded_half_up_and_only_once() {
        for (points, has_mistake_of_form, tenths) in [
            (40, false, 100),
            (40, true, 90),
            (39, false, 88),
            (2, false, 5),
            (33, true, 67),
            (0, false, 0),
        ] {
            let score = Score {
                points,
                all_points: 40,
                has_mistake_of_form,
                joel_forgives_form: false,
            };
            assert_eq!(score.grade(), Grade(tenths));
        }
    }
}
