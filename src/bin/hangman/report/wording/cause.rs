//! Causes and hints: what to change in a program.

use hangman_core::{Problem, excerpt};

use super::Variables;
use crate::grade::{Cause, FailedRun, Hint, Mistake};
use crate::language::{Locale, t};
use crate::program::{LanguageId, Termination};
use crate::suite::Test;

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
pub fn cause(cause: Cause, mistake: &Mistake, failed_run: &FailedRun, test: &Test) -> String {
    let guess = mistake.location().map_or("", |location| &location.guess);
    let prompt = failed_run.prompt.as_deref().unwrap_or_default();
    let variables = cause_variables(&test.problem, failed_run.language, guess, prompt);
    let may_have_read_on =
        failed_run.ran_out_of_input || matches!(failed_run.termination, Termination::TimedOut(_));
    if cause == Cause::FailsAtEnd && may_have_read_on {
        return t!("reads-after-last-case");
    }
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

pub fn hint(hint: Hint) -> String {
    match hint {
        Hint::InputRanOut => t!("input-ran-out"),
        Hint::InputProbablyRanOut => t!("input-probably-ran-out"),
        Hint::EndlessLoop => t!("endless-loop"),
        Hint::SignalInCpp => t!("signal-in-cpp"),
        Hint::CaseIsSkipped => t!("case-is-skipped"),
    }
}
