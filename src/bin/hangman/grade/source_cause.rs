//! Symptoms that have a likely reason in the source. One is named only where both show.

use hangman_core::Problem;

use super::Cause;
use super::readers::Readers;
use crate::program::{LanguageId, Sources, Token};

#[derive(Clone, Copy, PartialEq)]
pub enum Symptom {
    /// The game first goes wrong at a surrender.
    SurrenderIsWrong,
    /// The input runs out before any guess has shown.
    InputRunsOutAtOnce,
    NoMaskShown,
    TimeOut,
    NothingPrinted,
}

struct SourceCause {
    cause: Cause,
    symptom: Symptom,
    /// Empty for any language.
    languages: &'static [LanguageId],
    /// Takes a file's tokens, and the surrender token.
    pattern: fn(&[Token], &str) -> bool,
}

const SOURCE_CAUSES: [SourceCause; 6] = [
    SourceCause {
        cause: Cause::StringEquality,
        symptom: Symptom::SurrenderIsWrong,
        languages: &[LanguageId::Java, LanguageId::C],
        pattern: |tokens, token| {
            comparisons_with(tokens, &format!("\"{token}\""))
                .next()
                .is_some()
        },
    },
    SourceCause {
        cause: Cause::TextOrNumber,
        symptom: Symptom::SurrenderIsWrong,
        languages: &[LanguageId::Python],
        pattern: compares_text_with_number,
    },
    SourceCause {
        cause: Cause::SecondScanner,
        symptom: Symptom::InputRunsOutAtOnce,
        languages: &[LanguageId::Java, LanguageId::Kotlin],
        pattern: |tokens, _| Readers::of(tokens).take_each_others_input(),
    },
    SourceCause {
        cause: Cause::Console,
        symptom: Symptom::NoMaskShown,
        languages: &[LanguageId::Java, LanguageId::Kotlin],
        pattern: |tokens, _| Readers::of(tokens).is_only_console(),
    },
    SourceCause {
        cause: Cause::Sleep,
        symptom: Symptom::TimeOut,
        languages: &[],
        pattern: |tokens, _| {
            let is_sleep = |name| ["sleep", "Sleep", "usleep", "sleep_for"].contains(&name);
            tokens
                .windows(2)
                .any(|pair| is_sleep(pair[0].text) && pair[1].text == "(")
        },
    },
    SourceCause {
        cause: Cause::Window,
        symptom: Symptom::NothingPrinted,
        languages: &[],
        pattern: |tokens, _| {
            tokens
                .iter()
                .any(|token| ["JOptionPane", "tkinter"].contains(&token.text))
        },
    },
];

pub fn find(shows: impl Fn(Symptom) -> bool, sources: &Sources, problem: &Problem) -> Vec<Cause> {
    let applies = |row: &&SourceCause| {
        shows(row.symptom)
            && (row.languages.is_empty() || row.languages.contains(&sources.language.id))
            && (row.pattern)(&sources.tokens(), problem.surrender())
    };
    SOURCE_CAUSES
        .iter()
        .filter(applies)
        .map(|row| row.cause)
        .collect()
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
