//! A pupil's grade: the points of the tests that play right, with a tenth off for any fault of form.

use super::Results;
use crate::suite::Test;

/// From 0 to 10, in tenths.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grade(pub u64);

#[derive(Clone, Copy)]
pub struct Score {
    pub points: u64,
    pub all_points: u64,
    /// A test that plays right is not accepted.
    pub has_penalty: bool,
    /// JO-EL would accept every such test.
    pub joel_forgives_penalty: bool,
}

impl Score {
    pub fn of(results: Results) -> Self {
        let points = |test: &Test| test.rule.as_ref().map_or(1, |rule| u64::from(rule.points));
        let playing = || results.iter().filter(|(_, result)| result.plays());
        let unaccepted: Vec<_> = playing().filter(|(_, result)| !result.is_pass()).collect();
        Self {
            points: playing().map(|(test, _)| points(test)).sum(),
            all_points: results.tests.iter().map(points).sum(),
            has_penalty: !unaccepted.is_empty(),
            joel_forgives_penalty: !unaccepted.is_empty()
                && unaccepted
                    .iter()
                    .all(|(_, result)| result.joel_would_pass()),
        }
    }

    /// It is rounded half up, after the penalty.
    pub fn grade(self) -> Grade {
        let highest = if self.has_penalty { 90 } else { 100 };
        Grade((2 * self.points * highest + self.all_points) / (2 * self.all_points).max(1))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_grade_is_rounded_half_up_and_only_once() {
        for (points, has_penalty, tenths) in [
            (40, false, 100),
            (40, true, 90),
            (35, false, 88),
            (1, false, 3),
            (33, true, 74),
            (0, false, 0),
        ] {
            let score = Score {
                points,
                all_points: 40,
                has_penalty,
                joel_forgives_penalty: false,
            };
            assert_eq!(score.grade(), Grade(tenths));
        }
    }
}
