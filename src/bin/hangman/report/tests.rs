//! What a pupil's screen says of the student's mistakes, without a process.

use std::time::Duration;

use crate::program::{Run, Termination};
use crate::run::tests::{Checked, LOST, Rewrite, WON, ended, run_student, unchanged};

#[test]
fn a_screen_says_what_is_true() {
    let table: [(&str, Rewrite, &str, &str); 15] = [
        (
            "skips-winning-frame draws-ignored-guesses",
            unchanged,
            "a repeat",
            "game is over",
        ),
        (
            "none",
            |all| format!("sol\n+---+\n|\n|\n|\n===\n{all}"),
            "shows as sol",
            "prompt",
        ),
        (
            "skips-losing-frame",
            unchanged,
            "gallows before the closing line",
            "not over",
        ),
        ("never-wins", unchanged, "RE win", "next-case"),
        ("spaces-letters", unchanged, "JO-EL", "thing"),
        (
            "spaces-letters answers-repeats",
            unchanged,
            "text is not exact",
            "JO-EL",
        ),
        ("none", |_| "EL PENJAT\n".into(), "WA win", "own words"),
        (
            "none",
            |all| all.replace("\n|", "|"),
            "not drawn as",
            "parts and",
        ),
        (
            "none",
            |all| {
                all.replace("+\n|", "+\n|   |\n    |")
                    .replace("\n|\n", "\n    |\n")
            },
            "not drawn as",
            "1 part",
        ),
        (
            "none",
            |all| all.replace("paraula\n", "paraula.\n"),
            "an extra \".\" at its end",
            "rule:",
        ),
        (
            "none",
            |all| all.replace(" la paraula", ""),
            "lacks \" la paraula\"",
            "rule:",
        ),
        ("none", |_| String::new(), "printed nothing", "ends early"),
        (
            "none",
            |all| all.replace("===\n", "===\nNone\n"),
            "returns nothing",
            "prompt",
        ),
        (
            "swallows-token-on-retry",
            unchanged,
            "after-ignored",
            "example",
        ),
        (
            "keeps-capital-on-retry",
            unchanged,
            "after-ignored",
            "mixed",
        ),
    ];
    for (mistake, rewrite, said, unsaid) in table {
        let screen = Checked::of(mistake, rewrite).screen();
        assert!(
            screen.contains(said) && !screen.contains(unsaid),
            "{screen}"
        );
    }
}

fn assert_screen(checked: Checked, said: &[&str], unsaid: &[&str]) {
    let screen = checked.screen();
    for words in said {
        assert!(screen.contains(words), "no {words:?} in {screen}");
    }
    for words in unsaid {
        assert!(!screen.contains(words), "{words:?} in {screen}");
    }
}

/// The student, whose run ends in this way where `repeated-hit` has its repeat.
fn stopping_at_repeat(end: fn(Run) -> Run) -> Checked {
    Checked::on_rules(|test| match test.name.as_str() {
        "repeated-hit" => end(run_student("none", test, |all| {
            all.split("sol\n").next().unwrap().into()
        })),
        _ => run_student("none", test, unchanged),
    })
}

fn timed_out(run: Run) -> Run {
    Run {
        termination: Termination::TimedOut(Duration::from_secs(5)),
        ..run
    }
}

#[test]
fn what_goes_wrong_at_an_ignored_guess_is_put_there() {
    let crashed = |run: Run| Run {
        stdout: run.stdout,
        ..ended(String::new(), Some("ValueError"))
    };
    for checked in [
        Checked::of("draws-ignored-guesses", unchanged),
        Checked::of("answers-repeats", unchanged),
        stopping_at_repeat(timed_out),
        stopping_at_repeat(crashed),
    ] {
        assert_screen(
            checked,
            &[
                "case 1 \"sol\", after guess number 3, 's', a repeat:",
                "must print nothing and change nothing",
            ],
            &["guess number 4", "shows as", "ends early"],
        );
    }
    assert_screen(
        Checked::of("keeps-capital-on-retry", unchanged),
        &["'O', a hit", "should show as so_"],
        &["change nothing"],
    );
}

#[test]
fn a_trace_of_the_input_running_out_is_shown_only_for_the_first_test() {
    let said = ["RE ", "the difference above comes first"];
    assert_screen(
        Checked::of("keeps-capital-word", unchanged),
        &said,
        &["unwrap"],
    );
    assert_screen(
        Checked::of("loses-at-seven", unchanged),
        &["read on"],
        &["unwrap"],
    );
    assert_screen(Checked::of("never-wins", unchanged), &["unwrap"], &[]);
}

#[test]
fn a_loss_in_place_of_the_winning_frame_is_no_missing_frame() {
    let lost_at_last: Rewrite =
        |all| all.replace(&format!("sol\n+---+\n|   O\n|  /|\\\n|\n===\n{WON}"), LOST);
    assert_screen(
        Checked::of("none", lost_at_last),
        &["ended the game as lost, with 4 misses of 6"],
        &["before the closing line"],
    );
}

#[test]
fn a_time_out_is_put_down_to_a_loop() {
    let silent = Checked::on_rules(|_| timed_out(ended(String::new(), None)));
    assert_screen(
        silent,
        &["a loop probably never ends", "may be lost"],
        &["flush", "guess number"],
    );
}

#[test]
fn a_part_that_a_hit_adds_is_told_from_one_that_is_left_over() {
    let adds_head: Rewrite = |all| all.replace("+\n|   \n", "+\n|   O\n");
    assert_screen(
        Checked::of("none", adds_head),
        &["should have 0: a hit adds no part"],
        &[],
    );
    assert_screen(
        Checked::of("keeps-misses draws-before-guess", unchanged),
        &["should have 0"],
        &["a hit adds", "word is right"],
    );
}

#[test]
fn a_loop_that_skips_a_case_is_told_from_a_silent_program() {
    fn all_but_last_case(output: &str) -> String {
        let cases: Vec<_> = output.split_inclusive("paraula\n").collect();
        cases[..cases.len() - 1].concat()
    }
    let advice = "must run once when the count is 1";
    assert_screen(
        Checked::of("none", all_but_last_case),
        &["printed nothing", advice],
        &[],
    );
    assert_screen(Checked::of("none", |_| String::new()), &[], &[advice]);

    // An empty first word is won at once, and the last case is then never read.
    let wins_empty_word: [Rewrite; 2] = [
        |all| format!("{WON}\n{}", all_but_last_case(all)),
        |all| format!("Has guanyat!\n{}", all_but_last_case(all)),
    ];
    for rewrite in wins_empty_word {
        assert_screen(Checked::of("none", rewrite), &[], &[advice]);
    }
}

#[test]
fn every_block_has_a_sentence() {
    let table: [(&str, Rewrite, &str); 4] = [
        ("draws-above-mask", unchanged, "s__"),
        ("none", |all| all.replace("+---+\n", ""), "+---+"),
        ("prints-a-blank-row", unchanged, "s__"),
        ("none", |all| all.replace('_', "-"), "s__"),
    ];
    for (mistake, rewrite, line) in table {
        let sentence = format!("the marked line should be \"{line}\"");
        assert_screen(Checked::of(mistake, rewrite), &[&sentence], &[]);
    }
}

#[test]
fn a_decoration_invents_no_other_mistake() {
    let table: [(Rewrite, &[&str]); 3] = [
        (
            |all| format!("Exemple: _ _ _\n{all}"),
            &["rule:", "spaces between", "first guess"],
        ),
        (|all| all.replace("===\n", "===\n______\n"), &["shows as"]),
        (
            |all| all.replace(LOST, &format!("+---+\n|   |\n| FI |\n+---+\n{LOST}")),
            &["more than one gallows", "the figure has"],
        ),
    ];
    for (rewrite, unsaid) in table {
        assert_screen(Checked::of("none", rewrite), &[], unsaid);
    }
}

#[test]
fn a_cause_stands_only_under_the_guess_at_which_it_shows() {
    assert_screen(
        Checked::of("spaces-letters skips-winning-frame", |all| {
            format!("{all}Adeu!\n")
        }),
        &["guess number 1", "spaces between"],
        &["Adeu", "closing line"],
    );
}
