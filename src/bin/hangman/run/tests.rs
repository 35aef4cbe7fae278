//! The built-in rules against the student's mistakes and ways of printing, without a process.

use std::collections::BTreeSet;
use std::process::ExitStatus;
use std::time::Duration;

use hangman_core::Problem;

use super::{Outcome, Results, TestData, TestResult, blame};
use crate::grade::{Cause, Comparison, Expectation};
use crate::program::{BuiltInJudge, Executable, Run, Termination};
use crate::report::screen;
use crate::student;
use crate::suite::{Test, rules};
use crate::terminal::paint::Painter;

const WON: &str = "Felicitats! Has endevinat la paraula";
const LOST: &str = "Vaja! No has endevinat la paraula";
const END_OF_INPUT: &str = "called `Option::unwrap()` on a `None` value";

/// A change to all that a program prints.
type Rewrite = fn(&str) -> String;

fn unchanged(output: &str) -> String {
    output.into()
}

fn each_line(output: &str, change: impl Fn(&str) -> String) -> String {
    output.lines().map(|line| change(line) + "\n").collect()
}

fn each_mask(output: &str, change: impl Fn(&str) -> String) -> String {
    each_line(output, |line| {
        let is_mask = line
            .chars()
            .all(|place| place.is_lowercase() || place == '_');
        if is_mask { change(line) } else { line.into() }
    })
}

fn listed(mask: &str, quote: &str) -> String {
    let places: Vec<_> = mask
        .chars()
        .map(|place| format!("{quote}{place}{quote}"))
        .collect();
    format!("[{}]", places.join(", "))
}

fn with_verdicts(output: &str, won: &str, lost: &str) -> String {
    output.replace(WON, won).replace(LOST, lost)
}

/// A run that ends with an error status if it has an `error`.
fn ended(output: String, error: Option<&str>) -> Run {
    #[cfg(unix)]
    let status: ExitStatus = std::os::unix::process::ExitStatusExt::from_raw(1 << 8);
    #[cfg(windows)]
    let status: ExitStatus = std::os::windows::process::ExitStatusExt::from_raw(1);
    Run {
        termination: error.map_or(Termination::Success, |_| Termination::Failure(status)),
        time: Duration::ZERO,
        stdout: output.into_bytes().into(),
        stderr: error.unwrap_or_default().into(),
    }
}

fn run_student(mistakes: &str, test: &Test, rewrite: Rewrite) -> Run {
    let mistakes: BTreeSet<_> = mistakes.split(' ').collect();
    let mut input = test.generated_input().unwrap().lines().map(String::from);
    let mut output = String::new();
    let end = student::solve(&|name| mistakes.contains(name), &mut input, &mut |text| {
        output += text
    });
    ended(rewrite(&output), end.is_none().then_some(END_OF_INPUT))
}

struct Checked {
    tests: Vec<Test>,
    results: Vec<TestResult>,
}

impl Checked {
    fn new(tests: Vec<Test>, comparison: Comparison, run: impl Fn(&Test) -> Run) -> Self {
        let program = &Executable::new("student".as_ref(), &[]);
        let mut results: Vec<TestResult> = Vec::new();
        for test in &tests {
            let judge = BuiltInJudge::lenient(&test.problem);
            let data = TestData::open(test, judge, &mut Vec::new()).ok().unwrap();
            let expectation =
                Expectation::new(&test.problem, data.input.raw(), &data.answer, comparison);
            let evaluation = expectation.unwrap().grade_run(&run(test), program);
            results.push(TestResult {
                outcome: Outcome::Graded(Box::new(evaluation)),
                ..TestResult::not_run()
            });
        }
        blame::add_shared_causes(&mut results);
        Self { tests, results }
    }

    fn on_rules(run: impl Fn(&Test) -> Run) -> Self {
        Self::new(all_rules(), Comparison::Lines, run)
    }

    fn of(mistakes: &str, rewrite: Rewrite) -> Self {
        Self::on_rules(|test| run_student(mistakes, test, rewrite))
    }

    fn results(&self) -> Results<'_> {
        Results {
            tests: &self.tests,
            results: &self.results,
        }
    }

    /// The tests that play wrong.
    fn wrong(&self) -> Vec<&str> {
        let wrong = self.results().iter().filter(|(_, result)| !result.plays());
        wrong.map(|(test, _)| test.name.as_str()).collect()
    }

    fn broken(&self) -> String {
        let broken = self.results().broken_rules().into_iter();
        Vec::from_iter(broken.map(|index| self.tests[index].name.as_str())).join(" ")
    }

    fn causes(&self) -> Vec<Cause> {
        let mut causes: Vec<_> = self
            .results
            .iter()
            .flat_map(|result| result.causes().to_vec())
            .collect();
        causes.sort_by_key(|cause| *cause as usize);
        causes.dedup();
        causes
    }

    /// On one line, so that a sentence can be looked for.
    fn screen(&self) -> String {
        let screen = screen::whole(self.results(), Painter::PLAIN);
        Vec::from_iter(screen.split_whitespace()).join(" ")
    }
}

fn all_rules() -> Vec<Test> {
    rules::tests(&Problem::default(), false, Some(rules::DEFAULT_SEED)).unwrap()
}

/// Changes to the form alone, with the causes that they show.
const FORMS: [(Rewrite, &[Cause]); 19] = [
    (|all| all.replace("paraula\n", "paraula.\n"), &[]),
    (|all| all.replace('O', "0"), &[]),
    (|all| all.to_uppercase(), &[]),
    (|all| all.replace('\n', "\n\n"), &[]),
    (|all| each_line(all, |line| format!("  {line}")), &[]),
    (|all| all.replace("+---+\n", "").replace("===\n", ""), &[]),
    (|all| all.replace(LOST, "No has encertat la paraula"), &[]),
    (
        |all| all.replace(LOST, "Has perdut! La paraula era sol"),
        &[],
    ),
    (|all| with_verdicts(all, "Has guanyat", "Has perdut"), &[]),
    (
        |all| all.replace("===\n", "===\nnum_errors: 2\n"),
        &[Cause::Prompt],
    ),
    (
        |all| each_mask(all, |mask| format!("Has d'endevinar la paraula\n{mask}")),
        &[Cause::Prompt],
    ),
    (
        |all| String::from("| EL PENJAT |\n") + &each_mask(all, |mask| format!("Paraula: {mask}")),
        &[Cause::Prompt],
    ),
    (|all| all.replace('_', "_ "), &[Cause::SpacedWord]),
    (
        |all| each_mask(all, |mask| listed(mask, "")),
        &[Cause::ArrayPrinted],
    ),
    (
        |all| each_mask(all, |mask| format!("\x1b[H\x1b[2J{mask}")),
        &[Cause::EscapeCodes],
    ),
    (|all| all.replace("\n+", "+"), &[Cause::NoLineBreak]),
    (
        |all| all.replace("paraula\n", "paraula"),
        &[Cause::NoLineBreak],
    ),
    (
        |all| all.replace('\n', "\r\n") + "Adeu!\n",
        &[Cause::Prompt],
    ),
    (
        |all| all.replace("===\n", "===\nLletres provades: s, o\n"),
        &[Cause::Prompt],
    ),
];

#[test]
fn a_right_game_plays_right_in_any_form() {
    for (rewrite, causes) in FORMS {
        let checked = Checked::of("none", rewrite);
        let screen = checked.screen();
        assert_eq!(checked.wrong(), [""; 0], "{screen}");
        assert_eq!(checked.causes(), causes, "{screen}");
        let lead = if rewrite(LOST).contains("Has perdut") {
            "The program ends"
        } else {
            "The game is right"
        };
        assert!(screen.starts_with(lead), "{screen}");
        assert_eq!(screen.matches("wrong answer").count(), 1, "{screen}");
    }
}

#[test]
fn a_mistake_in_the_rules_fails_its_own_rule_in_any_form() {
    let mistakes = [
        ("loses-at-five", "last-chance"),
        ("counts-repeated-miss", "repeated-miss"),
        ("draws-a-miss-late", "gallows"),
        ("reveals-first-only", "double-letter"),
        ("draws-ignored-guesses", "repeated-hit several-letters"),
    ];
    for (index, (rewrite, _)) in FORMS.into_iter().enumerate() {
        for (mistake, rules) in [mistakes[index % 5], mistakes[(index + 2) % 5]] {
            let checked = Checked::of(mistake, rewrite);
            assert_eq!(checked.broken(), rules, "{}", checked.screen());
        }
    }
}

#[test]
fn what_stands_for_no_verdict() {
    let table: [(Rewrite, Option<&str>, bool); 5] = [
        (|all| with_verdicts(all, "Fi", "Fi"), None, false),
        (|all| all.replace(LOST, "Has perdut"), Some(""), false),
        (unchanged, Some(""), true),
        (
            |all| each_mask(all, |mask| format!("Lletra\n{mask}")).replace(LOST, "Lletra"),
            None,
            false,
        ),
        (|all| all.replace(LOST, WON), None, false),
    ];
    for (rewrite, error, plays) in table {
        let checked = Checked::on_rules(|test| {
            let run = run_student("none", test, rewrite);
            Run {
                stdout: run.stdout,
                ..ended(String::new(), error)
            }
        });
        assert_eq!(
            !checked.wrong().contains(&"example"),
            plays,
            "{}",
            checked.screen()
        );
    }
}

#[test]
fn a_variants_short_verdicts_are_told_from_each_other_and_from_masks() {
    let problem = Problem::default().with_verdicts("sol", "no sol").unwrap();
    let tests = rules::tests(&problem, false, None).unwrap();
    let checked = Checked::new(tests, Comparison::Lines, |test| {
        run_student("none", test, |all| with_verdicts(all, "sol", "NO, sol!"))
    });
    assert_eq!(checked.wrong(), [""; 0], "{}", checked.screen());
}

#[test]
fn causes_in_the_game_and_their_look_alikes() {
    let table: [(&str, Rewrite, &[Cause]); 14] = [
        (
            "none",
            |all| all.replace("===\n", "===\n+---+\n|   O\n|\n|\n===\n"),
            &[Cause::SeveralGallows],
        ),
        ("none", |all| all.replace('_', "\0"), &[Cause::UnfilledMask]),
        (
            "none",
            |all| all.replace('_', "null"),
            &[Cause::UnfilledMask],
        ),
        (
            "none",
            |all| each_mask(all, |_| "[C@6bc7c054".into()),
            &[Cause::ArrayPrinted],
        ),
        (
            "none",
            |all| each_mask(all, |mask| listed(mask, "'")),
            &[Cause::ArrayPrinted],
        ),
        (
            "none",
            |all| each_mask(all, |_| "_______".into()),
            &[Cause::OwnWord],
        ),
        ("none", |all| each_mask(all, |mask| format!("{mask}_")), &[]),
        (
            "none",
            |all| each_mask(all, |mask| format!("{mask:_<28}")),
            &[],
        ),
        ("none", |all| all.replace('_', "*"), &[]),
        ("draws-ignored-guesses", unchanged, &[]),
        (
            "prompts takes-count-for-word",
            unchanged,
            &[Cause::Prompt, Cause::CountAsWord],
        ),
        (
            "prompts reads-empty-word",
            unchanged,
            &[Cause::Prompt, Cause::EmptyWord],
        ),
        (
            "prompts-on-a-line draws-before-guess",
            unchanged,
            &[Cause::Prompt, Cause::FrameBeforeGuess],
        ),
        ("loses-at-seven", unchanged, &[Cause::ReadsOn]),
    ];
    for (mistake, rewrite, causes) in table {
        let checked = Checked::of(mistake, rewrite);
        assert_eq!(checked.causes(), causes, "{mistake}: {}", checked.screen());
    }
}

#[test]
fn a_crash_at_a_verdict_is_no_reading_on_unless_the_input_ran_out() {
    let checked = Checked::on_rules(|test| {
        let run = run_student("none", test, |all| all.split(LOST).next().unwrap().into());
        Run {
            stdout: run.stdout,
            ..ended(String::new(), Some("IndexError"))
        }
    });
    assert_eq!(checked.broken(), "hanged surrender");
    assert!(!checked.causes().contains(&Cause::ReadsOn));
}
