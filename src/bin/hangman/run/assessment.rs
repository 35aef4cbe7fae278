//! Whether a pupil's grade is sure, or the teacher must look first.

use super::marking::{Marking, SubmissionVerdict};
use super::score::Grade;
use super::{Doubt, Pattern, Results, TestResult, Verdict};
use crate::grade::GameEnd;
use crate::program::Obstacle;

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
    pub fn of(marking: &Marking) -> Self {
        let grade = marking.mark().map(|_| marking.score().grade());
        let mut doubts = match &marking.run {
            Ok(_) => doubts_in_reading(marking.results()),
            Err(reason) => vec![Doubt::Untested(reason.to_string())],
        };
        if marking.verdict() != SubmissionVerdict::Tested(Verdict::Accepted)
            && let Some(surest) = marking.findings.obstacles.iter().min()
        {
            doubts.insert(0, Doubt::Obstacle(surest.clone()));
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

fn doubt_in_first_test(first: &TestResult) -> Option<Doubt> {
    match (first.obstacle(), first.failed_run()) {
        _ if first.plays() => None,
        // The obstacle is a doubt of its own, which quotes the error.
        (Some(Obstacle::Shortage(_) | Obstacle::Refusal(_) | Obstacle::Limit(_)), _) => None,
        (_, Some(run)) if first.verdict() == Verdict::RuntimeError => {
            Some(Doubt::FirstTestCrashes {
                termination: run.termination,
                stderr: run.stderr.clone(),
            })
        }
        _ => Some(Doubt::FirstTestPlaysWrong),
    }
}

/// The reasons to think that the games were misread, or held to a wrong answer.
fn doubts_in_reading(results: Results) -> Vec<Doubt> {
    let mut doubts = Vec::from_iter(results.results.first().and_then(doubt_in_first_test));
    if results.pattern == Some(Pattern::MayWinEarly) {
        doubts.push(Doubt::MayWinEarly);
    }
    for end in GameEnd::BOTH {
        let mut playing = results.results.iter().filter(|result| result.plays());
        let words = playing.find_map(|result| result.style.words.closings[end as usize].clone());
        doubts.extend(words.map(|words| Doubt::OwnClosing { end, words }));
    }
    doubts.extend(results.iter().find_map(|(test, result)| {
        Some(Doubt::LinesTooMany {
            test: test.name.clone(),
            first_line: result.surplus_line.clone()?,
        })
    }));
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
        let mut doubts = doubts_in_reading(checked.results()).into_iter();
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
