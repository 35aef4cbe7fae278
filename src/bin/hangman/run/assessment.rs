//! Whether a pupil's grade is sure, or the teacher must look first.

use super::marking::{Marking, SubmissionVerdict};
use super::score::Grade;
use super::{Doubt, Pattern, Results, TestResult, Verdict, unexplained};
use crate::grade::{Cause, GameEnd};

/// A submission's grade, and whether it may reach the pupil unseen.
pub enum Assessment {
    Sure(Grade),
    /// The pupil is on the teacher's list. There is at least one doubt.
    Doubtful {
        grade: Option<Grade>,
        doubts: Vec<Doubt>,
    },
}

impl Assessment {
    /// `opening_cause` is the cause that the pupil's feedback opens with.
    pub fn of(marking: &Marking, opening_cause: Option<String>) -> Self {
        let grade = marking.mark().map(|_| marking.score().grade());
        let mut doubts = match &marking.run {
            Ok(_) => doubts_in_results(marking.results(), opening_cause),
            Err(reason) => vec![Doubt::Untested(reason.to_string())],
        };
        if marking.verdict() != SubmissionVerdict::Tested(Verdict::Accepted) {
            let findings = &marking.findings;
            match findings.obstacles.iter().min() {
                Some(surest) => doubts.insert(0, Doubt::Obstacle(surest.clone())),
                None => doubts.extend(findings.reach_outside.clone().map(Doubt::ReachesOutside)),
            }
        }
        doubts.extend_from_slice(&marking.findings.doubts);
        match grade {
            Some(grade) if doubts.is_empty() => Self::Sure(grade),
            grade => Self::Doubtful { grade, doubts },
        }
    }

    /// Adds a doubt that only the whole class shows.
    pub fn add(&mut self, doubt: Doubt) {
        let doubts = [self.doubts(), &[doubt]].concat();
        *self = Self::Doubtful {
            grade: self.grade(),
            doubts,
        };
    }

    pub fn grade(&self) -> Option<Grade> {
        match self {
            Self::Sure(grade) => Some(*grade),
            Self::Doubtful { grade, .. } => *grade,
        }
    }

    pub fn sure_grade(&self) -> Option<Grade> {
        match self {
            Self::Sure(grade) => Some(*grade),
            Self::Doubtful { .. } => None,
        }
    }

    pub fn doubts(&self) -> &[Doubt] {
        match self {
            Self::Sure(_) => &[],
            Self::Doubtful { doubts, .. } => doubts,
        }
    }
}

/// Why the first test plays wrong. Only a crash of the program's own says enough without the cause.
fn reasons_for_first_test(results: Results, cause: Option<String>) -> Vec<Doubt> {
    let error = unexplained::in_first_test(results);
    let first_run = results.results.first().and_then(TestResult::failed_run);
    let says_enough = matches!(error, Some(Doubt::Crash { .. }))
        && first_run.is_some_and(|run| !run.ran_out_of_input);
    let cause = cause.filter(|_| !says_enough).map(Doubt::FirstTestCause);
    error.into_iter().chain(cause).collect()
}

/// The doubts about the tests that play wrong.
fn doubts_in_failures(results: Results, opening_cause: Option<String>) -> Vec<Doubt> {
    let mut doubts = Vec::new();
    match results.results.first() {
        Some(first) if !first.plays() => {
            let reasons = reasons_for_first_test(results, opening_cause);
            if !reasons.is_empty() || first.obstacle().is_some() {
                return reasons;
            }
            doubts.push(Doubt::FirstTestPlaysWrong);
        }
        _ => doubts.extend(unexplained::in_any_test(results)),
    }
    let sleeping = results
        .iter()
        .find(|(_, result)| result.causes().contains(&Cause::Sleep));
    doubts.extend(sleeping.map(|(test, _)| Doubt::Sleep(test.name.clone())));
    doubts.extend(results.iter().find_map(|(test, result)| {
        Some(Doubt::LinesTooMany {
            test: test.name.clone(),
            first_line: result.surplus_line.clone()?,
        })
    }));
    doubts
}

/// The reasons to think that the program is not to blame, or that its games were misread or held
/// to a wrong answer.
fn doubts_in_results(results: Results, opening_cause: Option<String>) -> Vec<Doubt> {
    let mut doubts = doubts_in_failures(results, opening_cause);
    if results.pattern == Some(Pattern::MayWinEarly) {
        doubts.push(Doubt::MayWinEarly);
    }
    for end in GameEnd::BOTH {
        let mut playing = results.results.iter().filter(|result| result.plays());
        let words = playing.find_map(|result| result.style.words.closings[end as usize].clone());
        doubts.extend(words.map(|words| Doubt::OwnClosing { end, words }));
    }
    let disputed = results
        .iter()
        .find(|(_, result)| result.fails_disputed_answer);
    doubts.extend(disputed.map(|(test, _)| Doubt::DisputedAnswer(test.name.clone())));
    doubts
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::run::tests::{Checked, LOST, MISTAKES, Rewrite, WON, unchanged};

    /// The line that the teacher's list quotes as the first one too many.
    fn line_too_many(checked: &Checked) -> Option<String> {
        let mut doubts = doubts_in_results(checked.results(), None).into_iter();
        doubts.find_map(|doubt| match doubt {
            Doubt::LinesTooMany { first_line, .. } => Some(first_line.trim().into()),
            _ => None,
        })
    }

    /// `decoration` after every closing line of this text.
    fn after(output: &str, closing: &str, decoration: &str) -> String {
        output.replace(closing, &format!("{closing}\n{decoration}"))
    }

    #[test]
    fn a_right_game_with_a_decoration_that_misleads_the_reader_is_a_doubt() {
        const HANGED: &str = "___\n+---+\n|   O\n|  /|\\\n|  / \\\n===\n";
        let table: [(Rewrite, &str); 9] = [
            (|all| after(all, LOST, "Resultat: s__"), "Resultat: s__"),
            (|all| after(all, LOST, "x_x"), "x_x"),
            (
                |all| after(all, LOST, "x_x").replace(LOST, "Has perdut"),
                "x_x",
            ),
            (
                |all| {
                    all.replace(
                        LOST,
                        &format!("+------+\n|      |\n| GAME OVER |\n+------+\n{LOST}"),
                    )
                },
                "|      |",
            ),
            (|all| all.replace(HANGED, &HANGED.repeat(2)), "___"),
            (|all| format!("Exemple: _ _ _\n{all}"), "Exemple: _ _ _"),
            (|all| all.replace("===\n", "===\n_____\n"), "_____"),
            (|all| all.replace("===\n", "===\n______\n"), "______"),
            (
                |all| after(all, LOST, "Felicitats! Has endevinat"),
                "Felicitats! Has endevinat",
            ),
        ];
        for (rewrite, line) in table {
            for style in ["none", "prompts", "spaces-letters skips-winning-frame"] {
                let checked = Checked::of(style, rewrite);
                let is_read_right = checked.wrong().is_empty();
                assert!(style != "none" || !is_read_right, "{line}");
                assert_eq!(
                    line_too_many(&checked).as_deref(),
                    (!is_read_right).then_some(line),
                    "{style}"
                );
            }
        }
        let above = Checked::of("draws-above-mask", |all| after(all, LOST, "x_x"));
        assert_eq!(line_too_many(&above).as_deref(), Some("x_x"));
    }

    #[test]
    fn a_plain_mistake_is_no_such_doubt() {
        for mistake in MISTAKES {
            for style in [
                "none",
                "draws-above-mask",
                "draws-before-guess comments-after-frame",
            ] {
                let checked = Checked::of(&format!("{mistake} {style}"), |all| {
                    format!("{:_<40}\n{all}", "")
                });
                assert_eq!(line_too_many(&checked), None, "{mistake} {style}");
            }
        }
    }

    #[test]
    fn most_of_the_other_closing_counts_beside_the_right_one_and_own_words_do_not() {
        let table: [(&str, Rewrite, bool); 5] = [
            (
                "none",
                |all| after(all, WON, "Vaja! No has adevinat la paraula"),
                false,
            ),
            (
                "has-own-verdicts",
                |all| after(all, "Has guanyat", "No has adevinat la paraula"),
                false,
            ),
            (
                "none",
                |all| after(&after(all, WON, "Fi del joc"), LOST, "Fi del joc"),
                true,
            ),
            ("comments-before-frame", unchanged, true),
            (
                "comments-after-frame",
                |all| all.replace("Molt bé!", "Felicitats! Has endevinat la lletra"),
                true,
            ),
        ];
        for (style, rewrite, is_right) in table {
            let checked = Checked::of(style, rewrite);
            let screen = checked.screen();
            assert_eq!(
                checked.broken(),
                if is_right { "" } else { "win" },
                "{screen}"
            );
            assert_eq!(checked.grade() == Grade(90), is_right, "{screen}");
        }
    }

    #[test]
    fn a_wrong_game_never_beats_a_right_one() {
        let congratulating = Checked::of("none", |all| match all.split_once(WON) {
            Some((before, rest)) => format!("{before}{WON}{}", rest.replace(LOST, WON)),
            None => all.into(),
        });
        assert_eq!(congratulating.broken(), "loss-after-win");
        assert_eq!(congratulating.grade(), Grade(84));
        assert_eq!(Checked::of("prompts", unchanged).grade(), Grade(90));
    }
}
