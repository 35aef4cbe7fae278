//! A pupil's submission against the tests: the mark and the grade that it earns.

use std::mem;
use std::path::Path;
use std::sync::{Arc, PoisonError, RwLock};

use anyhow::{Result, ensure};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::score::{Grade, Score};
use super::selection::{self, Findings, Selection, Tested, Untested};
use super::{Doubt, Results, Runner, TestResult, Verdict};
use crate::grade::GameEnd;
use crate::language::t;
use crate::paths::{FileId, natural_key, path_text, resolve_new};
use crate::program::{BuildError, JoelWarning, Program, Submission, submissions_in};
use crate::suite::Test;

/// Marks submissions, several at once if threads share it.
pub struct Marker<'a> {
    tests: &'a [Test],
    runner: Runner<'a>,
    /// Each marking holds the read lock. The retry of a time-out takes the write lock, so that it
    /// runs alone.
    machine: RwLock<()>,
}

pub struct Marking<'a> {
    pub tests: &'a [Test],
    /// An error here does not stop the marking of the other pupils.
    pub results: Result<Vec<TestResult>, Untested>,
    pub joel_warnings: Vec<JoelWarning>,
    pub findings: Findings,
}

/// What a submission's row says of it.
#[derive(Clone, Copy, PartialEq)]
pub enum SubmissionVerdict {
    /// The verdict of its first failure, or `Accepted`.
    Tested(Verdict),
    CompileError,
    /// It could not be tested, and that is not known to be its author's fault.
    Unmarked,
}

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

impl<'a> Marker<'a> {
    pub fn new(tests: &'a [Test], runner: Runner<'a>) -> Self {
        Self {
            tests,
            runner: Runner {
                finds_surplus: true,
                ..runner
            },
            machine: RwLock::new(()),
        }
    }

    /// The other pupils' programs may have caused a time-out. So each program's first time-out is
    /// tried again alone. If any of them then ends in time, the whole submission is marked again
    /// alone.
    pub fn mark(&self, submission: &Submission) -> Marking<'a> {
        let shared = self.machine.read().unwrap_or_else(PoisonError::into_inner);
        let mut marking = self.mark_once(submission);
        drop(shared);
        let timeouts = mem::take(&mut marking.findings.timeouts);
        if !timeouts.is_empty() {
            let _alone = self.machine.write().unwrap_or_else(PoisonError::into_inner);
            let ends_in_time = |(program, index): (Arc<Program>, usize)| {
                let again = self.runner.run(&program, &self.tests[index]);
                again.is_ok_and(|result| result.verdict() != Verdict::TimeLimit)
            };
            if timeouts.into_iter().any(ends_in_time) {
                marking = self.mark_once(submission);
                // The programs hold temporary folders.
                marking.findings.timeouts.clear();
            }
        }
        marking
    }

    fn mark_once(&self, submission: &Submission) -> Marking<'a> {
        let Selection { tested, findings } =
            selection::search(submission, self.tests, self.runner, &mut |_, _| Ok(()));
        Marking {
            tests: self.tests,
            joel_warnings: tested
                .as_ref()
                .map(Tested::joel_warnings)
                .unwrap_or_default(),
            results: tested.map(|tested| tested.results),
            findings,
        }
    }
}

impl Marking<'_> {
    /// The results, which are empty if the submission was not tested.
    pub fn results(&self) -> Results<'_> {
        Results {
            tests: self.tests,
            results: self.results.as_deref().unwrap_or_default(),
        }
    }

    pub fn verdict(&self) -> SubmissionVerdict {
        match &self.results {
            Ok(_) => match self.results().first_failure() {
                Some((_, failure)) => SubmissionVerdict::Tested(failure.verdict()),
                None => SubmissionVerdict::Tested(Verdict::Accepted),
            },
            Err(Untested::Build(BuildError::Source { .. })) => SubmissionVerdict::CompileError,
            Err(
                Untested::Build(BuildError::Machine(_))
                | Untested::NoProgram(_)
                | Untested::Other(_),
            ) => SubmissionVerdict::Unmarked,
        }
    }

    /// The share of tests passed, from 0 to 100, rounded half up.
    pub fn mark(&self) -> Option<usize> {
        let tests = self.tests.len();
        let mark = (200 * self.results().passed() + tests) / (2 * tests).max(1);
        (self.verdict() != SubmissionVerdict::Unmarked).then_some(mark)
    }

    pub fn score(&self) -> Score {
        Score::of(self.results())
    }

    pub fn assessment(&self) -> Assessment {
        let grade = self.mark().map(|_| self.score().grade());
        let mut doubts = match &self.results {
            Ok(_) => doubts_in_reading(self.results()),
            Err(reason) => vec![Doubt::Untested(reason.to_string())],
        };
        doubts.extend_from_slice(&self.findings.doubts);
        match grade {
            Some(grade) if doubts.is_empty() => Assessment::Sure(grade),
            grade => Assessment::Doubtful { grade, doubts },
        }
    }
}

/// The reasons to think that the games were misread.
fn doubts_in_reading(results: Results) -> Vec<Doubt> {
    let mut doubts = Vec::new();
    if !results.first_test_plays() {
        doubts.push(Doubt::FirstTestPlaysWrong);
    }
    if results.may_win_early() {
        doubts.push(Doubt::MayWinEarly);
    }
    for end in GameEnd::BOTH {
        let mut playing = results.results.iter().filter(|result| result.plays());
        let words = playing.find_map(|result| result.style.words.verdicts[end as usize].clone());
        doubts.extend(words.map(|words| Doubt::OwnVerdict { end, words }));
    }
    doubts.extend(results.iter().find_map(|(test, result)| {
        Some(Doubt::LinesTooMany {
            test: test.name.clone(),
            first_line: result.surplus_line.clone()?,
        })
    }));
    doubts
}

/// Sorts as a class list does: Àlex stands among the other As.
fn sort_by_name(submissions: &mut [Submission]) {
    submissions.sort_by_cached_key(|submission| {
        let letters = submission
            .owner
            .name
            .nfd()
            .filter(|character| !is_combining_mark(*character));
        let plain: String = letters.flat_map(char::to_lowercase).collect();
        (
            natural_key(plain.as_bytes()),
            natural_key(submission.owner.id.as_bytes()),
        )
    });
}

/// The submissions in `class`, in order of name, and at least one. `out` must lie outside it.
pub fn submissions(class: &Path, out: &Path) -> Result<Vec<Submission>> {
    let path = &path_text(class);
    let mut submissions = submissions_in(class)?;
    ensure!(!submissions.is_empty(), t!("no-submissions", path = path));
    let class_id = FileId::of(class);
    let is_inside = resolve_new(out)
        .ancestors()
        .any(|folder| FileId::of(folder) == class_id);
    ensure!(!is_inside, t!("output-inside-class", path = path));
    sort_by_name(&mut submissions);
    Ok(submissions)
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

    /// `decoration` after every verdict of this text.
    fn after(output: &str, verdict: &str, decoration: &str) -> String {
        output.replace(verdict, &format!("{verdict}\n{decoration}"))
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
    fn most_of_the_other_verdict_counts_beside_the_right_one_and_own_words_do_not() {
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
