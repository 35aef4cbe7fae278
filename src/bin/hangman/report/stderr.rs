//! The part of a program's standard error that its author can use.

use crate::grade::stderr::Message;
use crate::language::t;
use crate::terminal::printable::fitted;

/// A title and at most `limit` lines: of the last stack trace the exception and the author's own
/// lines, and without one the end.
pub fn excerpt(messages: &[Message], limit: usize) -> (String, Vec<String>) {
    let (title, lines) = match messages.iter().rfind(|message| message.is_trace()) {
        Some(trace) => {
            let mut lines = trace.authors_part();
            lines.dedup();
            lines.truncate(limit);
            (t!("program-error"), lines)
        }
        None => {
            let mut lines = Vec::from_iter(messages.iter().map(Message::headline));
            lines.dedup();
            lines.drain(..lines.len().saturating_sub(limit));
            (t!("stderr-ends-with"), lines)
        }
    };
    (title, lines.into_iter().map(fitted).collect())
}
