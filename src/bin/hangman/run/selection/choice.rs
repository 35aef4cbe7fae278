//! Which of a submission's candidates counts, decided from what became of each. Nothing here
//! builds or runs a program.

use std::path::PathBuf;

use crate::program::Group;
use crate::run::Doubt;

const MOST_TRIED: usize = 10;

/// What became of a candidate on the first test.
#[derive(Clone, PartialEq)]
pub enum CandidateStatus {
    Plays,
    PlaysWrong,
    DoesNotBuild,
    /// This machine cannot build it, for this reason.
    MachineFault(String),
    NotTried,
}

/// A candidate and its status. Records come in the candidates' order, the likeliest first.
pub struct Record {
    pub file: PathBuf,
    pub group: Group,
    /// The later groups are not worth trying after it, whatever its status.
    pub rules_out_others: bool,
    pub status: CandidateStatus,
}

/// Whether to try the candidate of this group that comes after the `earlier` ones.
pub fn is_worth_trying(group: Group, earlier: &[Record]) -> bool {
    let settles_it = |record: &Record| {
        record.group < group && (record.status == CandidateStatus::Plays || record.rules_out_others)
    };
    earlier.len() < MOST_TRIED && !earlier.iter().any(settles_it)
}

/// The indices of the candidates among which the other tests decide: all that play right, or else
/// the likeliest. There is none if a file that cannot be read is likelier to be the program.
pub fn finalists(records: &[Record], has_unreadable_file: bool) -> Vec<usize> {
    let playing: Vec<_> = (0..records.len())
        .filter(|index| records[*index].status == CandidateStatus::Plays)
        .collect();
    if !playing.is_empty() {
        return playing;
    }
    // A likely program that this machine cannot build may well be the right one.
    let unbuilt = records.iter().position(|record| {
        record.group == Group::Likely && matches!(record.status, CandidateStatus::MachineFault(_))
    });
    match (unbuilt, records.first()) {
        (Some(index), _) => vec![index],
        (None, Some(first)) if first.group == Group::Likely || !has_unreadable_file => vec![0],
        (None, _) => Vec::new(),
    }
}

/// The reasons to think that another candidate should have counted.
pub fn doubts(records: &[Record], chosen_fails_a_test: bool) -> Vec<Doubt> {
    let untried = || {
        records
            .iter()
            .filter(|record| record.status == CandidateStatus::NotTried)
    };
    let mut doubts = Vec::new();
    if records
        .iter()
        .all(|record| record.status != CandidateStatus::Plays)
        && let count @ 1.. = untried().count()
    {
        doubts.push(Doubt::Untried(count));
    }
    if !chosen_fails_a_test {
        return doubts;
    }
    let is_likely = |record: &&Record| record.group == Group::Likely;
    for record in records.iter().filter(is_likely) {
        if let CandidateStatus::MachineFault(fault) = &record.status {
            doubts.push(Doubt::LikelyUnbuilt {
                file: record.file.clone(),
                fault: fault.clone(),
            });
        }
    }
    let likely_untried = untried().filter(is_likely);
    let files: Vec<_> = likely_untried.map(|record| record.file.clone()).collect();
    if !files.is_empty() {
        doubts.push(Doubt::LikelyUntried(files));
    }
    doubts
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each word is a record: `P`lays, plays `W`rong, does not `B`uild, the `M`achine's fault or
    /// `N`ot tried. A capital is a likely candidate, and `!` rules out the others.
    fn records(statuses: &str) -> Vec<Record> {
        let record = |word: &str| Record {
            file: word.into(),
            group: if word.starts_with(char::is_uppercase) {
                Group::Likely
            } else {
                Group::Other
            },
            rules_out_others: word.ends_with('!'),
            status: match &word.to_uppercase()[..1] {
                "P" => CandidateStatus::Plays,
                "W" => CandidateStatus::PlaysWrong,
                "B" => CandidateStatus::DoesNotBuild,
                "M" => CandidateStatus::MachineFault("no compiler".into()),
                _ => CandidateStatus::NotTried,
            },
        };
        statuses.split_whitespace().map(record).collect()
    }

    #[test]
    fn a_group_is_tried_unless_an_earlier_one_has_settled_it() {
        for (earlier, group, expected) in [
            ("", Group::Other, true),
            ("P W!", Group::Likely, true),
            ("W B", Group::Other, true),
            ("W p", Group::Other, true),
            ("W P", Group::Other, false),
            ("W!", Group::Other, false),
            ("W p", Group::Test, false),
            ("W W W W W W W W W", Group::Likely, true),
            ("W W W W W W W W W W", Group::Likely, false),
        ] {
            assert_eq!(
                is_worth_trying(group, &records(earlier)),
                expected,
                "{earlier}"
            );
        }
    }

    #[test]
    fn those_that_play_right_are_the_finalists_or_else_the_likeliest() {
        for (statuses, has_unreadable_file, expected) in [
            ("W P M P", false, &[1, 3][..]),
            ("M p", true, &[1]),
            ("B W", false, &[0]),
            ("W M", false, &[1]),
            ("W m", false, &[0]),
            ("W", true, &[0]),
            ("w", false, &[0]),
            ("w", true, &[]),
            ("", false, &[]),
        ] {
            assert_eq!(
                finalists(&records(statuses), has_unreadable_file),
                expected,
                "{statuses}"
            );
        }
    }

    #[test]
    fn a_likely_candidate_that_had_no_chance_is_a_doubt_if_the_chosen_one_fails() {
        let untried = || Doubt::LikelyUntried(vec!["N".into()]);
        let unbuilt = || Doubt::LikelyUnbuilt {
            file: "M".into(),
            fault: "no compiler".into(),
        };
        for (statuses, fails, expected) in [
            ("P M", true, vec![unbuilt()]),
            ("P W N n", true, vec![untried()]),
            ("P M N", false, vec![]),
            ("P B W n n", true, vec![]),
            ("W p m", true, vec![]),
            ("W! n n", true, vec![Doubt::Untried(2)]),
            ("B n", false, vec![Doubt::Untried(1)]),
            ("W N n", true, vec![Doubt::Untried(2), untried()]),
        ] {
            assert_eq!(doubts(&records(statuses), fails), expected, "{statuses}");
        }
    }
}
