//! The built-in rules against the student's mistakes and ways of printing, without a process.

use std::collections::BTreeSet;
use std::process::ExitStatus;
use std::time::Duration;

use hangman_core::Problem;
use proptest::prelude::*;
use proptest::sample::select;

use super::score::{Grade, Score};
use super::{FinishedRun, Pattern, Results, Runner};
use crate::grade::{Cause, Comparison};
use crate::language::t;
use crate::program::{Executable, Program, Run, Termination};
use crate::report::{Audience, screen};
use crate::suite::{Test, rules};
use crate::{seeded, student};

pub const WON: &str = "Felicitats! Has endevinat la paraula";
pub const LOST: &str = "Vaja! No has endevinat la paraula";
const END_OF_INPUT: &str = "called `Option::unwrap()` on a `None` value";

/// A change to all that a program prints.
pub type Rewrite = fn(&str) -> String;

pub fn unchanged(output: &str) -> String {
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

fn with_closings(output: &str, won: &str, lost: &str) -> String {
    output.replace(WON, won).replace(LOST, lost)
}

/// A run that ends with an error status if it has an `error`.
pub fn ended(output: String, error: Option<&str>) -> Run {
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

pub fn run_student(mistakes: &str, test: &Test, rewrite: Rewrite) -> Run {
    let mistakes: BTreeSet<_> = mistakes.split(' ').collect();
    let mut input = test.generated_input().unwrap().lines().map(String::from);
    let mut output = String::new();
    let end = student::solve(&|name| mistakes.contains(name), &mut input, &mut |text| {
        output += text
    });
    ended(rewrite(&output), end.is_none().then_some(END_OF_INPUT))
}

pub struct Checked {
    tests: Vec<Test>,
    run: FinishedRun,
}

impl Checked {
    /// `run` stands in for the program's process.
    fn new(tests: Vec<Test>, run: impl Fn(&Test) -> Run + Sync) -> Self {
        let runner = Runner {
            finds_surplus: true,
            launch: &|_, test, _, _| Ok(run(test)),
            ..Runner::new(Comparison::Lines, Duration::MAX)
        };
        let program = Program::External(Executable::new("student".as_ref(), &[]).into());
        let run = runner.run_all(&program, &tests, None, &mut |_, _| Ok(()));
        Self {
            run: run.unwrap(),
            tests,
        }
    }

    pub fn on_rules(run: impl Fn(&Test) -> Run + Sync) -> Self {
        Self::new(all_rules(), run)
    }

    pub fn of(mistakes: &str, rewrite: Rewrite) -> Self {
        Self::on_rules(|test| run_student(mistakes, test, rewrite))
    }

    pub fn results(&self) -> Results<'_> {
        self.run.on(&self.tests)
    }

    /// The tests that play wrong.
    pub fn wrong(&self) -> Vec<&str> {
        let wrong = self.results().iter().filter(|(_, result)| !result.plays());
        wrong.map(|(test, _)| test.name.as_str()).collect()
    }

    pub fn broken(&self) -> String {
        let broken = self.results().broken_rules().into_iter();
        Vec::from_iter(broken.map(|index| self.tests[index].name.as_str())).join(" ")
    }

    fn causes(&self) -> Vec<Cause> {
        let results = self.results();
        let each = results.iter().map(|(_, result)| results.causes_of(result));
        let mut causes: Vec<_> = each.flatten().collect();
        causes.sort_by_key(|cause| *cause as usize);
        causes.dedup();
        causes
    }

    pub fn grade(&self) -> Grade {
        Score::of(self.results()).grade()
    }

    /// On one line, so that a sentence can be looked for.
    pub fn screen(&self) -> String {
        let screen = screen::explanations(self.results(), Audience::Tester.plain_view());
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
    (|all| with_closings(all, "Has guanyat", "Has perdut"), &[]),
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
fn what_stands_for_no_closing() {
    let table: [(Rewrite, Option<&str>, bool); 5] = [
        (|all| with_closings(all, "Fi", "Fi"), None, false),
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
fn a_variants_short_closings_are_told_from_each_other_and_from_masks() {
    let problem = Problem::default().with_verdicts("sol", "no sol").unwrap();
    let tests = rules::tests(&problem, false, None).unwrap();
    let checked = Checked::new(tests, |test| {
        run_student("none", test, |all| with_closings(all, "sol", "NO, sol!"))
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
fn a_crash_at_a_closing_is_no_reading_on_unless_the_input_ran_out() {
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

/// The student's mistakes that leave `win` right, and so let it show a habit.
pub const MISTAKES: [&str; 22] = [
    "none",
    "reveals-first-only",
    "keeps-capital-word",
    "keeps-capital-guess",
    "draws-a-miss-late",
    "loses-at-five",
    "loses-at-seven",
    "quits-at-surrender",
    "counts-repeated-miss",
    "draws-ignored-guesses",
    "reads-first-letter",
    "any-number-surrenders",
    "keeps-tried-letters",
    "keeps-a-missed-x",
    "keeps-misses",
    "reads-one-digit",
    "holds-twenty-letters",
    "forgets-z-after-a-miss",
    "counts-any-character",
    "reads-one-more-case",
    "keeps-capital-on-retry",
    "swallows-token-on-retry",
];
const MISTAKES_IN_WIN: [&str; 5] = [
    "never-reveals",
    "never-wins",
    "mask-one-short",
    "takes-count-for-word",
    "reads-empty-word",
];
/// A program has at most one style of each row. The last two rows are the habits.
const STYLES: [&[&str]; 7] = [
    &["prompts", "prompts-on-a-line"],
    &["spaces-letters"],
    &["draws-above-mask"],
    &["has-own-verdicts"],
    &["comments-before-frame", "comments-after-frame"],
    &["draws-before-guess", "shows-mask-before-guess"],
    &[
        "skips-winning-frame",
        "skips-winning-frame skips-losing-frame",
    ],
];

fn assert_style_changes_nothing(mistake: &str, plain: &Checked, style: &str) {
    let styled = Checked::of(&format!("{mistake} {style}"), unchanged);
    let mut expected = plain.wrong();
    // Losing one miss early leaves out one frame, which looks like the habit of skipping the last.
    if mistake == "loses-at-five"
        && style.contains("skips-winning")
        && !style.contains("skips-losing")
    {
        expected.retain(|name| *name != "hanged");
    }
    // Own closing lines need status 0.
    if mistake == "reads-one-more-case" && style.contains("has-own-verdicts") {
        expected = plain.tests.iter().map(|test| test.name.as_str()).collect();
    }
    assert_eq!(
        styled.wrong(),
        expected,
        "{mistake} {style}: {}",
        styled.screen()
    );
}

#[test]
fn no_style_changes_which_tests_play_right() {
    for (mistakes, styles) in [
        (&MISTAKES[..], &STYLES[..]),
        (&MISTAKES_IN_WIN, &STYLES[..5]),
    ] {
        for mistake in mistakes {
            let plain = Checked::of(mistake, unchanged);
            for style in styles.concat() {
                assert_style_changes_nothing(mistake, &plain, style);
            }
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 100, ..seeded::config() })]

    #[test]
    fn no_mix_of_styles_changes_which_tests_play_right(
        mistake in select(&MISTAKES[..]),
        styles in STYLES.map(|row| proptest::option::of(select(row))),
    ) {
        let style = Vec::from_iter(styles.into_iter().flatten()).join(" ");
        assert_style_changes_nothing(mistake, &Checked::of(mistake, unchanged), &style);
    }
}

#[test]
fn a_habit_costs_a_tenth_and_hides_no_other_mistake() {
    for (habit, causes) in [
        ("draws-before-guess", &[Cause::FrameBeforeGuess][..]),
        (
            "shows-mask-before-guess draws-above-mask",
            &[Cause::FrameBeforeGuess],
        ),
        ("skips-winning-frame", &[Cause::NoLastFrame]),
        (
            "draws-before-guess skips-winning-frame skips-losing-frame",
            &[Cause::FrameBeforeGuess, Cause::NoLastFrame],
        ),
        ("draws-above-mask", &[]),
        ("comments-after-frame", &[Cause::Prompt]),
    ] {
        let checked = Checked::of(habit, unchanged);
        assert_eq!(checked.grade(), Grade(90), "{habit}");
        assert_eq!(checked.causes(), causes, "{habit}");
        let screen = Checked::of(&format!("{habit} counts-repeated-miss"), unchanged).screen();
        assert!(
            screen.starts_with("WA win") && screen.contains("WA repeated-miss"),
            "{screen}"
        );
    }
}

#[test]
fn a_win_one_letter_early_is_not_taken_for_the_habit() {
    let checked = Checked::of("wins-a-letter-early", unchanged);
    assert_eq!(checked.run.pattern, Some(Pattern::MayWinEarly));
    assert!(!checked.screen().contains(&t!("cause-no-last-frame")));
    assert!(!checked.causes().contains(&Cause::NoLastFrame));
    let habit = Checked::of("skips-winning-frame", unchanged);
    assert_eq!(habit.run.pattern, None);
    assert!(habit.screen().contains(&t!("cause-no-last-frame")));
}

#[test]
fn a_loss_needs_other_words_than_a_win() {
    let table: [(Rewrite, &str); 4] = [
        (
            |all| with_closings(all, "Has guanyat", "Has guanyat"),
            "hanged surrender",
        ),
        (
            |all| with_closings(all, &format!("{WON}\nFi del joc"), "Fi del joc"),
            "hanged surrender",
        ),
        (
            |all| with_closings(all, "Fi del joc\nVictòria", "Fi del joc\nDerrota"),
            "",
        ),
        (
            |all| with_closings(all, "Has guanyat", "No has guanyat"),
            "",
        ),
    ];
    for (rewrite, broken) in table {
        let checked = Checked::of("prompts", rewrite);
        assert_eq!(checked.broken(), broken, "{}", checked.screen());
    }
}

#[test]
fn a_first_failure_names_a_rule_before_a_mixed_test() {
    let checked = Checked::of("keeps-capital-on-retry", unchanged);
    assert_eq!(checked.wrong()[0], "after-ignored");
}
