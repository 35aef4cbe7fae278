//! Causes that need two signs: a symptom in the run, and a pattern in the source.

use hangman_core::Problem;

use super::Cause;
use super::readers::Readers;
use crate::program::{LanguageId, Sources, Token};

#[derive(Clone, Copy, PartialEq)]
pub enum Symptom {
    /// The game first goes wrong at a surrender.
    SurrenderIsWrong,
    /// The input runs out before any mask is printed.
    InputRunsOutAtOnce,
    NoMaskShown,
    /// The program crashes on the null that `System.console()` gives.
    ConsoleIsNull,
    TimeOut,
    NothingPrinted,
    /// A row of the gallows lacks its final backslash, and has the next row in its place.
    ContinuedRow,
    FileNotFound,
}

struct SourceCause {
    cause: Cause,
    symptom: Symptom,
    /// Empty for any language.
    languages: &'static [LanguageId],
    /// Looks for the sign in the sources. It is also given the surrender token.
    pattern: fn(&Sources, &str) -> bool,
}

const SLEEPS: [&str; 5] = ["sleep", "Sleep", "usleep", "nanosleep", "sleep_for"];
const JVM: &[LanguageId] = &[LanguageId::Java, LanguageId::Kotlin];

const SOURCE_CAUSES: [SourceCause; 9] = [
    SourceCause {
        cause: Cause::StringEquality,
        symptom: Symptom::SurrenderIsWrong,
        languages: &[LanguageId::Java, LanguageId::C],
        pattern: |sources, token| {
            comparisons_with(&sources.tokens(), &format!("\"{token}\""))
                .next()
                .is_some()
        },
    },
    SourceCause {
        cause: Cause::TextOrNumber,
        symptom: Symptom::SurrenderIsWrong,
        languages: &[LanguageId::Python],
        // Each file numbers its own lines.
        pattern: |sources, token| {
            let mut files = sources.files.iter();
            files.any(|file| compares_text_with_number(&file.tokens(), token))
        },
    },
    SourceCause {
        cause: Cause::SecondScanner,
        symptom: Symptom::InputRunsOutAtOnce,
        languages: JVM,
        pattern: |sources, _| Readers::of(&sources.tokens()).take_each_others_input(),
    },
    SourceCause {
        cause: Cause::Console,
        symptom: Symptom::NoMaskShown,
        languages: JVM,
        pattern: |sources, _| Readers::of(&sources.tokens()).is_only_console(),
    },
    // A program with a second reader may fall back to it. Then only a crash shows that the console
    // is to blame.
    SourceCause {
        cause: Cause::Console,
        symptom: Symptom::ConsoleIsNull,
        languages: JVM,
        pattern: |sources, _| Readers::of(&sources.tokens()).uses_console,
    },
    SourceCause {
        cause: Cause::Sleep,
        symptom: Symptom::TimeOut,
        languages: &[],
        pattern: |sources, _| {
            let is_sleep = |name: &str| SLEEPS.contains(&name);
            let is_call = |pair: &[Token]| is_sleep(pair[0].text) && pair[1].text == "(";
            sources.tokens().windows(2).any(is_call)
        },
    },
    SourceCause {
        cause: Cause::Window,
        symptom: Symptom::NothingPrinted,
        languages: &[],
        pattern: |sources, _| {
            let is_toolkit = |token: &Token| ["JOptionPane", "tkinter"].contains(&token.text);
            sources.tokens().iter().any(is_toolkit)
        },
    },
    SourceCause {
        cause: Cause::LineContinuation,
        symptom: Symptom::ContinuedRow,
        languages: &[LanguageId::Python],
        pattern: |sources, _| {
            let tokens = sources.tokens();
            let mut strings = tokens.iter().filter_map(Token::string);
            strings.any(|text| text.contains("/|\\\n") || text.contains("/ \\\n"))
        },
    },
    SourceCause {
        cause: Cause::DataFile,
        symptom: Symptom::FileNotFound,
        languages: &[],
        pattern: |sources, _| sources.names_data_file,
    },
];

pub fn find(shows: impl Fn(Symptom) -> bool, sources: &Sources, problem: &Problem) -> Vec<Cause> {
    let mut causes = Vec::new();
    for row in &SOURCE_CAUSES {
        if shows(row.symptom)
            && (row.languages.is_empty() || row.languages.contains(&sources.language.id))
            && (row.pattern)(sources, problem.surrender())
        {
            row.cause.add_to(&mut causes);
        }
    }
    causes
}

/// The lines on which `==` or `!=` stands beside `operand`.
fn comparisons_with(tokens: &[Token], operand: &str) -> impl Iterator<Item = usize> {
    let is_comparison = |token: &Token| ["==", "!="].contains(&token.text);
    let pairs = tokens.windows(2).filter(move |pair| {
        pair.iter().any(is_comparison) && pair.iter().any(|token| token.text == operand)
    });
    pairs.map(|pair| pair[0].line)
}

fn compares_text_with_number(tokens: &[Token], token: &str) -> bool {
    let converts = |line| {
        tokens
            .windows(2)
            .any(|pair| pair[0].line == line && pair[0].text == "int" && pair[1].text == "(")
    };
    token.parse::<u64>().is_ok()
        && comparisons_with(tokens, token)
            .take(100)
            .any(|line| !converts(line))
}
