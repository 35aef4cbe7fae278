//! A phrase or a sentence for each thing that a result can hold.

use hangman_core::{Ignored, escape, excerpt};

use super::Audience;
use crate::grade::{
    Cause, DiffLocation, Difference, Event, Feature, FrameDiff, GameEnd, GuessLocation,
    JoelRefusal, Mistake, Note, Side,
};
use crate::language::{Locale, t};
use crate::paths::path_text;
use crate::program::{Termination, WRITE_LIMIT_MIB};
use crate::run::marking::SubmissionVerdict;
use crate::run::score::Grade;
use crate::run::{Outcome, TestResult, Verdict};
use crate::suite::Test;
use crate::terminal::width::clipped;

/// How wide a word or a guess may be where it is quoted.
const QUOTE_WIDTH: usize = 26;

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
    let problem = &test.problem;
    let variables = vec![
        ("token", escape(problem.surrender()).into()),
        ("misses", problem.misses().into()),
        ("won", escape(problem.won()).into()),
        ("lost", escape(problem.lost()).into()),
    ];
    Locale::current().translate(&format!("rule-{}", test.name), variables)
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
pub fn difference(difference: &Difference, test: &Test) -> String {
    match difference {
        Difference::Rows(diff) => heading(diff, test),
        Difference::Utf16(Side::Expected) => t!("answer-is-utf16"),
        Difference::Utf16(Side::Actual) => t!("output-is-utf16"),
        Difference::Refused(JoelRefusal::TooLarge) => t!("joel-too-large"),
        Difference::Refused(JoelRefusal::NotUtf8) => t!("joel-not-utf8"),
        Difference::Refused(JoelRefusal::Spacing) => t!("joel-spacing"),
    }
}

/// The line above the two columns. It ends in a colon.
pub fn heading(diff: &FrameDiff, test: &Test) -> String {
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
    }
}

/// What to change.
pub fn cause(cause: Cause, mistake: &Mistake, prompt: Option<&str>, test: &Test) -> String {
    let location = mistake.location();
    let variables = vec![
        ("words", prompt.unwrap_or_default().into()),
        (
            "guess",
            location.map_or("", |location| &location.guess).into(),
        ),
        ("token", excerpt(test.problem.surrender()).into()),
    ];
    Locale::current().translate(&format!("cause-{}", cause_name(cause)), variables)
}

pub fn note(note: &Note, test: &Test, audience: Audience) -> String {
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
        Note::MayBeBuffered => t!("may-be-held-back"),
        Note::GoesOn => t!("goes-on"),
        Note::WrongMask { shown, due } => t!("wrong-mask", shown = shown, due = due),
        Note::WrongParts { shown, due } => t!("wrong-parts", shown = *shown, due = *due),
        Note::OtherVerdictIsDue(end) => due_verdict(*end, test),
        Note::LossInWordsOfWin => {
            format!("{}; {}", t!("same-words"), due_verdict(GameEnd::Lost, test))
        }
        Note::FrameIsDue => t!("game-goes-on"),
        Note::VerdictIsDue => t!("game-is-over"),
        Note::Ignored {
            line,
            number,
            guess,
            reason,
        } => {
            let reason = match reason {
                Ignored::Repeated => "repeat",
                Ignored::SeveralLetters => "several",
                _ => "other",
            };
            t!(
                "ignored-guess",
                guess = guess,
                counted = counted(test),
                line = *line,
                number = *number,
                reason = reason
            )
        }
        Note::MoreIgnored(count) => t!("more-ignored", count = *count),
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
