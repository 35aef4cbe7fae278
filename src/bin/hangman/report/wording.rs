//! A phrase or a sentence for each thing that a result can hold.

use fluent_bundle::FluentValue;
use hangman_core::{Ignored, Problem, escape, excerpt};

use super::Audience;
use crate::grade::{
    Cause, DiffLocation, DiffRow, Difference, Event, Failure, Feature, FrameDiff, GameEnd,
    GuessLocation, Hint, IgnoredGuess, JoelRefusal, Killed, Mistake, Note, Side,
};
use crate::language::{Locale, t};
use crate::paths::path_text;
use crate::program::{LanguageId, Termination, WRITE_LIMIT_MIB};
use crate::run::marking::SubmissionVerdict;
use crate::run::score::Grade;
use crate::run::{Outcome, TestResult, Verdict};
use crate::suite::{IgnoredRole, Test};
use crate::terminal::printable::printable;
use crate::terminal::width::{clipped, width};

/// How wide a word or a guess may be where it is quoted.
const QUOTE_WIDTH: usize = 26;
const LONGEST_QUOTED_ROW: usize = 40;

type Variables = Vec<(&'static str, FluentValue<'static>)>;

pub fn code(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::BadTest => "BAD",
        Verdict::OutputLimit => "OLE",
        Verdict::TimeLimit => "TLE",
        Verdict::RuntimeError => "RE",
        Verdict::WrongAnswer => "WA",
        Verdict::Accepted => "AC",
    }
}

pub fn submission_code(verdict: SubmissionVerdict) -> &'static str {
    match verdict {
        SubmissionVerdict::Tested(verdict) => code(verdict),
        SubmissionVerdict::CompileError => "CE",
        SubmissionVerdict::Unmarked => "NONE",
    }
}

pub fn grade(Grade(tenths): Grade) -> String {
    t!("decimal", whole = tenths / 10, tenths = tenths % 10)
}

/// The sentence of a built-in test.
pub fn rule(test: &Test) -> String {
    Locale::current().translate(
        &format!("rule-{}", test.name),
        rule_variables(&test.problem),
    )
}

/// What the message of any rule may use.
pub fn rule_variables(problem: &Problem) -> Variables {
    vec![
        ("token", escape(problem.surrender()).into()),
        ("misses", problem.misses().into()),
        ("won", escape(problem.won()).into()),
        ("lost", escape(problem.lost()).into()),
    ]
}

/// What follows a test's code and name.
pub fn headline(result: &TestResult, audience: Audience) -> String {
    match &result.outcome {
        Outcome::NotRun => t!("not-run"),
        Outcome::Bad(defect) => defect.reason(),
        Outcome::Blessed {
            path,
            was_missing: true,
        } => t!("blessed-new", path = path_text(path)),
        Outcome::Blessed { path, .. } => t!("blessed-again", path = path_text(path)),
        Outcome::Graded(evaluation) => match (evaluation.failure(), audience) {
            (None, _) => String::new(),
            (Some(_), Audience::Golden) => t!("answer-differs"),
            (Some(failure), _) => termination(failure.termination),
        },
    }
}

fn termination(termination: Termination) -> String {
    match termination {
        Termination::Success => t!("wrong-answer"),
        Termination::Failure(status) => match status.code() {
            Some(code) => t!("runtime-error-status", status = code),
            None => t!(
                "runtime-error-signal",
                signal = status.to_string().replace("signal: ", "")
            ),
        },
        Termination::TimedOut(limit) => t!("time-limit", seconds = limit.as_secs_f64()),
        Termination::WriteLimit => t!("write-limit", size = WRITE_LIMIT_MIB),
        Termination::OutputLimit(limit) => t!("output-limit", bytes = limit),
    }
}

/// Where a difference is.
pub fn difference(
    difference: &Difference,
    blamed_ignored: Option<&GuessLocation>,
    test: &Test,
) -> String {
    match difference {
        Difference::Rows(diff) => heading(diff, blamed_ignored, test),
        Difference::Utf16(Side::Expected) => t!("answer-is-utf16"),
        Difference::Utf16(Side::Actual) => t!("output-is-utf16"),
        Difference::Refused(JoelRefusal::TooLarge) => t!("joel-too-large"),
        Difference::Refused(JoelRefusal::NotUtf8) => t!("joel-not-utf8"),
        Difference::Refused(JoelRefusal::Spacing) => t!("joel-spacing"),
    }
}

/// The line above the two columns. It ends in a colon.
pub fn heading(diff: &FrameDiff, blamed_ignored: Option<&GuessLocation>, test: &Test) -> String {
    if let Some(location) = blamed_ignored {
        return ignored_location(location, test);
    }
    match &diff.place {
        DiffLocation::InGame(location) => guess_location(location, test),
        DiffLocation::AfterLastCase => t!("after-last-case"),
        DiffLocation::AfterDispute | DiffLocation::AfterRefusal => {
            t!("at-answer-line", line = diff.answer_line)
        }
    }
}

fn guess_location(location: &GuessLocation, test: &Test) -> String {
    let event = match location.event {
        Event::Surrender => "surrender",
        Event::WinningHit => "win",
        Event::Hit => "hit",
        Event::Miss => "miss",
    };
    t!(
        "at-guess",
        case = location.case,
        word = clipped(&location.word, QUOTE_WIDTH),
        guess = clipped(&location.guess, QUOTE_WIDTH),
        counted = counted(test),
        line = location.line,
        number = location.number,
        event = event,
        misses = location.misses,
        limit = location.fatal_misses
    )
}

fn ignored_location(location: &GuessLocation, test: &Test) -> String {
    let named = |ignored: &IgnoredGuess| {
        let reason = match ignored.reason {
            Ignored::Repeated => "repeat",
            Ignored::SeveralLetters => "several",
            _ => "other",
        };
        t!(
            "ignored-guess",
            guess = clipped(&ignored.guess, QUOTE_WIDTH),
            counted = counted(test),
            line = ignored.line,
            number = ignored.number,
            reason = reason
        )
    };
    let mut guesses: Vec<_> = location.ignored.iter().map(named).collect();
    if location.more_ignored > 0 {
        guesses.push(t!("so-many-more", count = location.more_ignored));
    }
    t!(
        "after-ignored",
        case = location.case,
        word = clipped(&location.word, QUOTE_WIDTH),
        guesses = guesses.join("; ")
    )
}

/// What to say under a heading that names ignored guesses.
pub fn ignored_guesses(location: &GuessLocation, test: &Test) -> String {
    let sentence = t!("must-be-ignored", count = location.ignored.len());
    match test.ignored_role() {
        IgnoredRole::Chance => t!("or-next-guess", sentence = sentence),
        IgnoredRole::Tested | IgnoredRole::Prelude => sentence,
    }
}

/// The plainest thing to say of a difference.
pub fn marked_row(diff: &FrameDiff) -> String {
    let line = match diff.expected.get(diff.marked) {
        Some(DiffRow::Text {
            bytes,
            starts_late: false,
        }) => printable(bytes),
        _ => String::new(),
    };
    match width(&line) {
        1..=LONGEST_QUOTED_ROW => t!("line-should-be", line = line),
        _ => t!("line-should-be-left"),
    }
}

pub fn hint(hint: Hint) -> String {
    match hint {
        Hint::InputRanOut => t!("input-ran-out"),
        Hint::InputProbablyRanOut => t!("input-probably-ran-out"),
        Hint::EndlessLoop => t!("endless-loop"),
        Hint::CaseIsSkipped => t!("case-is-skipped"),
    }
}

/// A test without a file has guesses to count, and no lines.
fn counted(test: &Test) -> &'static str {
    if test.input_path().is_some() {
        "lines"
    } else {
        "guesses"
    }
}

/// Its name in reports, which never changes.
pub fn cause_name(cause: Cause) -> &'static str {
    match cause {
        Cause::NoOutput => "no-output",
        Cause::Prompt => "prompt",
        Cause::SpacedWord => "spaced-word",
        Cause::FrameBeforeGuess => "frame-before-guess",
        Cause::CountAsWord => "count-as-word",
        Cause::EmptyWord => "empty-word",
        Cause::FailsAtEnd => "fails-at-end",
        Cause::ReadsOn => "reads-on",
        Cause::OwnWord => "own-word",
        Cause::SeveralGallows => "several-gallows",
        Cause::NoLineBreak => "no-line-break",
        Cause::EscapeCodes => "escape-codes",
        Cause::ArrayPrinted => "array-printed",
        Cause::UnfilledMask => "unfilled-mask",
        Cause::NoLastFrame => "no-last-frame",
        Cause::NonePrinted => "none-printed",
        Cause::StringEquality => "string-equality",
        Cause::TextOrNumber => "text-or-number",
        Cause::SecondScanner => "second-scanner",
        Cause::Console => "console",
        Cause::Sleep => "sleep",
        Cause::Window => "window",
        Cause::LineContinuation => "line-continuation",
        Cause::DataFile => "data-file",
    }
}

/// What to change.
pub fn cause(cause: Cause, mistake: &Mistake, failure: &Failure, test: &Test) -> String {
    let guess = mistake.location().map_or("", |location| &location.guess);
    let prompt = failure.prompt.as_deref().unwrap_or_default();
    let variables = cause_variables(&test.problem, failure.language, guess, prompt);
    Locale::current().translate(&format!("cause-{}", cause_name(cause)), variables)
}

/// What the message of any cause may use. It names no language but the program's own.
pub fn cause_variables(
    problem: &Problem,
    language: Option<LanguageId>,
    guess: &str,
    prompt: &str,
) -> Variables {
    let language = match language {
        Some(LanguageId::Java) => "java",
        Some(LanguageId::Kotlin) => "kotlin",
        Some(LanguageId::Python) => "python",
        Some(LanguageId::C | LanguageId::Cpp) => "c",
        Some(LanguageId::Rust) | None => "other",
    };
    vec![
        ("words", prompt.to_owned().into()),
        ("guess", guess.to_owned().into()),
        ("token", excerpt(problem.surrender()).into()),
        ("language", language.into()),
    ]
}

pub fn note(note: &Note, diff: &FrameDiff, test: &Test, audience: Audience) -> String {
    let [left, right] = audience.column_titles();
    match note {
        Note::OnlyIn(side, feature) => {
            let feature = match feature {
                Feature::ByteOrderMark => "mark",
                Feature::NotUtf8 => "bytes",
                Feature::CarriageReturn => "cr",
                Feature::Newline => "newline",
            };
            let side = match (side, audience) {
                (Side::Expected, Audience::Golden) => "answer",
                (Side::Actual, Audience::Golden) => "judge",
                (Side::Expected, _) => "expected",
                (Side::Actual, _) => "actual",
            };
            t!("only-one-has", side = side, feature = feature)
        }
        Note::Trailing {
            blank,
            expected,
            actual,
        } => {
            let blank = match blank {
                b' ' => "space",
                b'\t' => "tab",
                _ => "other",
            };
            t!(
                "trailing",
                blank = blank,
                left = left,
                right = right,
                expected = *expected,
                actual = *actual
            )
        }
        Note::AccentStoredApart => t!("accent-stored-apart"),
        Note::LetterCase => t!("letter-case"),
        Note::LookAlike { expected, actual } => t!(
            "look-alike",
            left = left,
            right = right,
            expected = character(*expected),
            actual = character(*actual)
        ),
        Note::WhiteLineCounts => t!("white-line-counts"),
        Note::Tail(Side::Actual, text) => t!("added-at-end", text = text),
        Note::Tail(Side::Expected, text) => t!("missing-at-end", text = text),
        Note::EndsEarly => t!("ends-early"),
        Note::NothingPrinted => t!("nothing-printed"),
        Note::WrongFigure => t!("wrong-figure"),
        Note::LastFrameIsDue => t!("last-frame-is-due"),
        Note::MayBeLost(Killed::ByTimeLimit) => t!("stopped-and-may-be-lost"),
        Note::MayBeLost(Killed::ByCrash) => t!("crashed-and-may-be-lost"),
        Note::GoesOn => t!("goes-on"),
        Note::WrongMask { shown, due } => t!("wrong-mask", shown = shown, due = due),
        Note::WrongParts { shown, due } => {
            let sentence = t!("wrong-parts", shown = *shown, due = *due);
            // At a later case's first guess, the parts may be left over from the case before.
            let is_added_by_hit = |at: &GuessLocation| {
                matches!(at.event, Event::Hit | Event::WinningHit)
                    && (at.case == 1 || at.number > 1)
            };
            if shown > due && diff.place.location().is_some_and(is_added_by_hit) {
                t!("hit-adds-no-part", sentence = sentence)
            } else {
                sentence
            }
        }
        Note::OtherVerdictIsDue(end) => due_verdict(*end, test),
        Note::LossInWordsOfWin => {
            format!("{}; {}", t!("same-words"), due_verdict(GameEnd::Lost, test))
        }
        Note::FrameIsDue => t!("game-goes-on"),
        Note::VerdictIsDue => t!("game-is-over"),
        Note::LostTooSoon => t!(
            "lost-too-soon",
            misses = diff.place.location().map_or(0, |location| location.misses),
            limit = test.problem.misses()
        ),
        Note::MisledByForm => t!("misled-by-form"),
    }
}

fn due_verdict(end: GameEnd, test: &Test) -> String {
    let text = escape(end.verdict(&test.problem));
    match end {
        GameEnd::Won => t!("win-is-due", text = text),
        GameEnd::Lost => t!("loss-is-due", text = text),
    }
}

pub fn own_verdicts(test: &Test) -> String {
    t!(
        "own-verdicts",
        won = escape(test.problem.won()),
        lost = escape(test.problem.lost())
    )
}

fn character(character: char) -> String {
    format!(
        "'{}' (U+{:04X})",
        escape(&character.to_string()),
        u32::from(character)
    )
}
