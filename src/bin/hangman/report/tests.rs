//! What a pupil's screen says of the student's mistakes, without a process.

use std::time::Duration;

use super::advice::{Advice, Seen};
use crate::grade::{Cause, Edge, Hint, Killed, Note};
use crate::program::{Run, Termination};
use crate::run::blame::Blame;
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

/// What a screen says under one test's name.
#[derive(Debug, PartialEq)]
struct Block {
    test: String,
    note: Option<Note>,
    causes: Vec<Cause>,
    hint: Option<Hint>,
}

fn block(test: &str, note: Option<Note>, causes: &[Cause], hint: Option<Hint>) -> Block {
    Block {
        test: test.into(),
        note,
        causes: causes.into(),
        hint,
    }
}

fn blocks(checked: &Checked) -> Vec<Block> {
    let results = checked.results();
    let shown = Blame::of(results).shown.into_iter();
    Vec::from_iter(shown.map(|shown| {
        let run = shown.result.failed_run().unwrap();
        let advice = Advice::new(
            shown.test,
            run,
            shown.mistake,
            &shown.causes,
            results.pattern,
        );
        let note = match advice.seen {
            Some(Seen::Note(note, _)) => Some(note.clone()),
            _ => None,
        };
        block(&shown.test.name, note, &advice.causes, advice.hint)
    }))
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
    let lost = Some(Note::MayBeLost(Killed::AtLimit));
    assert_eq!(
        blocks(&silent),
        [block("win", lost, &[], Some(Hint::EndlessLoop))]
    );
    assert_screen(silent, &["a loop probably never ends"], &["guess number"]);
}

#[test]
fn a_part_that_a_hit_adds_is_told_from_one_that_is_left_over() {
    let adds_head: Rewrite = |all| all.replace("+\n|   \n", "+\n|   O\n");
    assert_screen(
        Checked::of("none", adds_head),
        &["should have 0: a hit adds no part"],
        &[],
    );
    let left_over = Checked::of("keeps-misses draws-before-guess", unchanged);
    let parts = Some(Note::WrongParts { shown: 1, due: 0 });
    assert_eq!(
        blocks(&left_over)[1],
        block("fresh-misses", parts, &[], None)
    );
    assert_screen(left_over, &["should have 0"], &["a hit adds"]);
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
    assert_eq!(
        blocks(&Checked::of("none", |_| String::new())),
        [block("win", Some(Note::NothingPrinted), &[], None)]
    );

    // An empty first word is won at once, and the last case is then never read.
    let wins_empty_word: [Rewrite; 2] = [
        |all| format!("{WON}\n{}", all_but_last_case(all)),
        |all| format!("Has guanyat!\n{}", all_but_last_case(all)),
    ];
    for rewrite in wins_empty_word {
        let first = &blocks(&Checked::of("none", rewrite))[0];
        assert_eq!((first.test.as_str(), first.hint), ("win", None));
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
    let blocks_of = |rewrite: Rewrite| blocks(&Checked::of("none", rewrite));
    assert_eq!(
        blocks_of(|all| format!("Exemple: _ _ _\n{all}")),
        [block("win", None, &[Cause::Prompt], None)]
    );
    assert_eq!(
        blocks_of(|all| all.replace("===\n", "===\n______\n")),
        ["win", "double-letter"].map(|test| block(test, None, &[], None))
    );
    assert_eq!(
        blocks_of(|all| all.replace(LOST, &format!("+---+\n|   |\n| FI |\n+---+\n{LOST}"))),
        ["hanged", "surrender"].map(|test| block(test, Some(Note::ClosingIsDue), &[], None))
    );
}

#[test]
fn a_wrong_drawing_is_shown_under_the_first_rule_that_has_it() {
    // Its beam is indented, and its post stands on the right, under a rope.
    let mirrored: Rewrite = |all| {
        let rows = all.lines().map(|line| match line.strip_prefix('|') {
            Some(figure) => format!("{:<6}|\n", figure.get(1..).unwrap_or_default()),
            None if line == "+---+" => "  +---+\n  |   |\n".into(),
            None => format!("{line}\n"),
        });
        rows.collect()
    };
    let checked = Checked::of("none", mirrored);
    assert_eq!(
        blocks(&checked),
        [block("win", Some(Note::WrongFigure), &[], None)]
    );
    assert_screen(
        checked,
        &["leading spaces: expected 0, actual 2"],
        &["should be"],
    );

    let indentation = Note::Blanks {
        edge: Edge::Leading,
        blank: b' ',
        expected: 0,
        actual: 2,
    };
    for mistake in ["none", "never-wins"] {
        let checked = Checked::of(mistake, |all| all.replace("+---+", "  +---+"));
        assert_eq!(
            blocks(&checked)[0],
            block("win", Some(indentation.clone()), &[], None)
        );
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
