//! Why a candidate gave no program, and whose fault that is.

use std::io;

use super::language::Language;
use crate::language::t;
use crate::program::sandbox::obstacle::Obstacle;
use crate::terminal::printable::{fitted, lines};

const COMPILER_LINES: usize = 12;

#[derive(Clone, Debug, thiserror::Error)]
pub enum BuildError {
    #[error("{reason}")]
    Source {
        reason: String,
        /// The start of what the compiler said.
        printed: Vec<u8>,
        /// Other files might mend it.
        lacks_file: bool,
        advice: Vec<String>,
        obstacle: Option<Obstacle>,
    },
    /// This must never be put down to the program's author.
    #[error("{0}")]
    Machine(String),
}

impl BuildError {
    /// The compiler's `version` is named, since a newer one may take the same source.
    pub(super) fn rejected(
        printed: Vec<u8>,
        lacks_file: bool,
        version: Option<&str>,
        obstacle: Option<Obstacle>,
    ) -> Self {
        Self::Source {
            reason: match version {
                Some(version) => format!("{} ({version})", t!("compiler-rejects")),
                None => t!("compiler-rejects"),
            },
            printed,
            lacks_file,
            advice: Vec::new(),
            obstacle,
        }
    }

    pub(super) fn of_source(reason: String, obstacle: Option<Obstacle>) -> Self {
        Self::Source {
            reason,
            printed: Vec::new(),
            lacks_file: false,
            advice: Vec::new(),
            obstacle,
        }
    }

    pub(super) fn missing(language: &Language, tools: &[&str]) -> Self {
        Self::Machine(match tools {
            ["javac"] => t!("missing-jdk"),
            _ => t!(
                "missing-tool",
                language = language.name,
                tools = tools.join(" / ")
            ),
        })
    }

    /// The compiler cannot be started, for this reason.
    pub(super) fn broken(language: &Language, reason: io::Error) -> Self {
        let message = first_lines(reason.to_string().as_bytes());
        Self::Machine(t!(
            "machine-broken",
            language = language.name,
            message = message
        ))
    }

    pub fn lacks_file(&self) -> bool {
        matches!(
            self,
            Self::Source {
                lacks_file: true,
                ..
            }
        )
    }

    /// Adds a sentence on where a missing piece may be, if one is missing.
    pub fn with_advice(mut self, sentence: Option<String>) -> Self {
        if let Self::Source {
            lacks_file: true,
            advice,
            ..
        } = &mut self
        {
            advice.extend(sentence);
        }
        self
    }

    /// The reason, and under it the compiler's first lines and any advice.
    pub fn in_full(&self) -> String {
        match self {
            Self::Source {
                reason,
                printed,
                advice,
                ..
            } if !printed.is_empty() => {
                let lines = lines(printed).into_iter().take(COMPILER_LINES);
                let indented: String = lines.map(|line| format!("\n  {}", fitted(&line))).collect();
                let notes: String = advice
                    .iter()
                    .map(|text| format!("\n{}", t!("note", text = text)))
                    .collect();
                format!("{reason}:{indented}{notes}")
            }
            _ => self.to_string(),
        }
    }
}

/// The start of what a tool printed, on one line.
pub(super) fn first_lines(printed: &[u8]) -> String {
    let lines = lines(printed);
    let first = lines.iter().take(2).map(|line| fitted(line.trim()));
    Vec::from_iter(first).join(" ")
}

impl From<io::Error> for BuildError {
    fn from(reason: io::Error) -> Self {
        Self::Machine(t!("temp-folder", reason = reason.to_string()))
    }
}
