//! Why a command could not do its work. A test that fails is no such error.

use std::fmt::Display;

/// A whole message, safe to print.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct ToolError(String);

impl ToolError {
    pub fn new(message: impl Display) -> Self {
        Self(message.to_string())
    }

    /// For `map_err`: "cannot ACTION: REASON".
    pub fn failed_to<E: Display>(action: impl Display) -> impl Fn(E) -> Self {
        move |reason| Self(format!("cannot {action}: {reason}"))
    }
}
