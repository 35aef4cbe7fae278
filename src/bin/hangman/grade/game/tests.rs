//! The reader's parts, each on its own.

use hangman_core::Problem;

use super::closings::ClosingFinder;
use super::due::Due;
use super::gap::{Cursor, Gap, GapEnd, LastFrame};
use super::line::{self, LineContext, Piece};
use super::*;
use crate::input::paged::PagedBytes;
use crate::program::BuiltInJudge;

const WON: &str = "Felicitats! Has endevinat la paraula";
const LOST: &str = "Vaja! No has endevinat la paraula";
const EMPTY: &str = "+---+\n|\n|\n|\n===\n";
const HEAD: &str = "+---+\n|   O\n|\n|\n===\n";

fn paged(text: &str) -> PagedBytes {
    Vec::from(text).into()
}

/// The items of `input` are parted by spaces.
fn with_texts<T>(input: &str, output: &str, work: impl FnOnce(Texts) -> T) -> T {
    let problem = &Problem::default().with_misses(2).unwrap();
    let input = paged(&input.replace(' ', "\n"));
    let answer = BuiltInJudge::lenient(problem)
        .transcript(input.raw(), &mut Vec::new())
        .unwrap();
    work(Texts {
        problem,
        input: input.raw(),
        answer: answer.raw(),
        output: paged(output).raw(),
    })
}

/// `so_` is due, after `s__`.
fn with_context<T>(work: impl FnOnce(LineContext) -> T) -> T {
    work(LineContext {
        closings: &ClosingFinder::new(&Problem::default()),
        due_mask: "so_",
        last_mask: "s__",
    })
}

#[test]
fn a_habit_adds_or_drops_a_segment() {
    use {Skipped as S, Untouched as U};
    for (untouched, skipped, expected) in [
        (U::Nothing, S::Nothing, "a_ 0|ab 0|Won Lost __ 1|__ 2|Lost"),
        (
            U::Mask,
            S::Nothing,
            "__|a_ 0|ab 0|Won _-_|Lost __|__ 1|__ 2|Lost",
        ),
        (U::Nothing, S::Winning, "a_ 0|Won Lost __ 1|__ 2|Lost"),
        (
            U::Frame,
            S::WinningAndLosing,
            "__ 0|a_ 0|Won _-_ 0|Lost __ 0|__ 1|Lost",
        ),
    ] {
        let segments = with_texts("3 ab a b c-d 1974 ef x y", "", |texts| {
            let mut due = Due::new(texts, Habits { untouched, skipped });
            let mut segments = Vec::new();
            while let Some(segment) = due.next_segment() {
                let mut words: Vec<_> = segment
                    .closings()
                    .map(|closing| format!("{:?}", closing.end))
                    .collect();
                words.extend(segment.frame.iter().map(|frame| frame.mask.clone()));
                words.extend(
                    segment
                        .frame
                        .iter()
                        .filter_map(|frame| Some(frame.parts?.to_string())),
                );
                segments.push(words.join(" "));
                if segment.frame.is_none() {
                    break;
                }
            }
            segments.join("|")
        });
        assert_eq!(segments, expected);
    }
}

#[test]
fn a_line_is_parted_into_its_pieces() {
    use Piece::*;
    let text = |text: &str| Text(text.into());
    for (printed, expected) in [
        ("SO_\n", vec![DueMask]),
        (
            "Lletra: s o _ (bé)",
            vec![
                text("Lletra:"),
                Evidence(Cause::SpacedWord),
                DueMask,
                text("(bé)"),
            ],
        ),
        ("so_+---+", vec![Evidence(Cause::NoLineBreak), DueMask]),
        ("so__", vec![OtherMask("so__".into())]),
        (
            "Paraula: s_l",
            vec![text("Paraula:"), OtherMask("s_l".into())],
        ),
        ("num_errors: 2", vec![text("num_errors: 2")]),
        (
            "  |  /|\\",
            vec![Row {
                parts: 3,
                column: 2,
            }],
        ),
        ("| EL PENJAT |", vec![text("| EL PENJAT |")]),
        ("\x1b[2J===", vec![Evidence(Cause::EscapeCodes), Decoration]),
        ("None", vec![Evidence(Cause::NonePrinted), text("")]),
        (
            "VAJA, no has endevinat la paraula: s__",
            vec![Closing(GameEnd::Lost)],
        ),
        (
            &format!("==={WON}"),
            vec![
                Evidence(Cause::NoLineBreak),
                Decoration,
                Closing(GameEnd::Won),
            ],
        ),
        (
            "No has endevinat la lletra",
            vec![text("No has endevinat la lletra")],
        ),
    ] {
        assert_eq!(
            with_context(|context| line::pieces(printed, context)),
            expected,
            "{printed}"
        );
    }
}

#[test]
fn a_gap_ends_at_a_mask_or_a_second_figure() {
    use LastFrame::{Open, Whole};
    let wrong = || GapEnd::WrongMask("s_l".into());
    for (output, last_frame, parts, closings, end) in [
        (
            format!("{HEAD}Molt bé\n{LOST}\nso_\n{HEAD}"),
            Open,
            Some(1),
            1,
            GapEnd::DueMask,
        ),
        (format!("{HEAD}s_l\n{HEAD}"), Open, Some(1), 0, wrong()),
        (
            format!("s_l\n{HEAD}"),
            Open,
            Some(1),
            0,
            GapEnd::NoMoreOutput,
        ),
        (format!("s_l\n{HEAD}"), Whole, None, 0, wrong()),
        (
            format!("{HEAD}s_l\nso_"),
            Whole,
            Some(1),
            0,
            GapEnd::DueMask,
        ),
        (format!("{HEAD}s_l\n{HEAD}so_"), Whole, Some(1), 0, wrong()),
        (
            format!("{EMPTY}sol\n{EMPTY}so_"),
            Open,
            Some(0),
            0,
            GapEnd::SecondFigure,
        ),
        ("__________\nso_".into(), Open, None, 0, GapEnd::DueMask),
    ] {
        let text = paged(&output);
        let gap =
            with_context(|context| Gap::read(&mut Cursor::new(text.raw()), context, last_frame));
        let found = (
            gap.figure.map(|figure| figure.parts),
            gap.closing_count,
            gap.end,
        );
        assert_eq!(found, (parts, closings, end), "{output}");
    }
}

#[test]
fn the_comparison_finds_the_first_divergence() {
    use GameEnd::{Lost, Won};
    let mask = |shown: &str| Note::WrongMask {
        shown: shown.into(),
        due: "a_".into(),
    };
    let won = format!("a_\n{EMPTY}ab\n{EMPTY}");
    for (output, expected) in [
        (format!("{won}{WON}\n{LOST}"), None),
        (format!("{EMPTY}a_\n{EMPTY}ab\n{WON}\n{LOST}"), None),
        (format!("a_\nab\nBé\n{WON}\nMalament"), None),
        (format!("{won}Bé\nNo has encertat la paraula"), None),
        (
            format!("{won}{WON}\nHas perdut! Vols tornar a jugar?"),
            None,
        ),
        (
            format!("{won}{WON}\nVols tornar a jugar?"),
            Some(Note::EndsEarly),
        ),
        (format!("{won}{WON}\ncd"), Some(Note::EndsEarly)),
        (format!("Adeu\n{won}{WON}\nAdeu"), Some(Note::EndsEarly)),
        (
            format!("{won}{LOST}\n{WON}"),
            Some(Note::OtherClosingIsDue(Won)),
        ),
        (
            format!("{won}{WON}\nFelicitats, has encertat la paraula"),
            Some(Note::OtherClosingIsDue(Lost)),
        ),
        (format!("{won}{WON}\n{LOST}\n{LOST}"), Some(Note::GoesOn)),
        (format!("{won}ab\n{HEAD}"), Some(Note::ClosingIsDue)),
        (format!("{LOST}\n{won}"), Some(Note::FrameIsDue)),
        (format!("a_\n{EMPTY}{WON}"), Some(Note::LastFrameIsDue)),
        (format!("a_\n{EMPTY}{LOST}"), Some(Note::LostTooSoon)),
        (format!("_b\n{EMPTY}"), Some(mask("_b"))),
        (format!("ab\n{EMPTY}{won}{WON}\n{LOST}"), Some(mask("ab"))),
        (
            format!("{EMPTY}__\n{EMPTY}a_\n{EMPTY}ab\n{WON}\n{LOST}"),
            Some(mask("__")),
        ),
        (
            format!("a_\n{HEAD}"),
            Some(Note::WrongParts { shown: 1, due: 0 }),
        ),
        ("a_\n+---+\n|||\n===\nab".into(), Some(Note::WrongFigure)),
        (
            "a_\n+---+\n|   |\n    |\n    |\n===\nab".into(),
            Some(Note::WrongFigure),
        ),
    ] {
        let found = with_texts("2 ab a b cd 1974", &output, |texts| {
            read(texts, AllowedHabits::None)
                .divergence()
                .map(|divergence| divergence.finding.clone().unwrap())
        });
        assert_eq!(found, expected, "{output}");
    }
}

#[test]
fn a_test_without_a_win_cannot_tell_a_comment_on_a_hit_from_a_stray_closing() {
    let output = format!("a_\n{EMPTY}Felicitats! Has endevinat la lletra\n{LOST}");
    assert!(with_texts("1 ab a 1974", &output, |texts| read(
        texts,
        AllowedHabits::None
    )
    .is_right()));
}

#[test]
fn own_words_are_held_to_all_of_the_output() {
    for (lost, won, is_right) in [
        ("Has perdut", "Has guanyat", true),
        ("No has guanyat", "Has guanyat", true),
        ("Has guanyat", "Has guanyat\nAdeu", false),
        ("Era cd. Fi", "Era ab. Fi", false),
        ("Molt bé", "Has guanyat", false),
    ] {
        let output = format!("{lost}\na_\n{EMPTY}Molt bé\nab\n{EMPTY}{won}");
        let found = with_texts("2 cd 1974 ab a b", &output, |texts| {
            read(texts, AllowedHabits::None).is_right()
        });
        assert_eq!(found, is_right, "{output}");
    }
}
