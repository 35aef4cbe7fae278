//! The part of a program's standard error that its author can use.

use crate::language::t;
use crate::terminal::printable::{fitted, lines};

/// Where the lines of a Java or Kotlin trace are not the author's.
const JVM_LIBRARIES: [&str; 6] = [
    "at java.",
    "at javax.",
    "at jdk.",
    "at sun.",
    "at kotlin.",
    "at com.sun.",
];
const PYTHON_LIBRARIES: [&str; 4] = ["/lib/python", "\\Lib\\", "<frozen ", "site-packages"];

/// A title and at most `limit` lines: of a stack trace the exception and the author's own lines,
/// and of anything else the end.
pub fn excerpt(stderr: &[u8], limit: usize) -> (String, Vec<String>) {
    let lines = lines(stderr);
    let mut lines: Vec<_> = lines.iter().map(|line| line.trim()).collect();
    let title = match jvm_trace(&lines).or_else(|| python_trace(&lines)) {
        Some(trace) => {
            lines = trace;
            lines.dedup();
            lines.truncate(limit);
            t!("program-error")
        }
        None => {
            lines.drain(..lines.len().saturating_sub(limit));
            t!("stderr-ends-with")
        }
    };
    (title, lines.into_iter().map(fitted).collect())
}

/// The one line that says what went wrong.
pub fn exception(stderr: &[u8]) -> Option<String> {
    let lines = lines(stderr);
    let lines: Vec<_> = lines.iter().map(|line| line.trim()).collect();
    let line = match jvm_trace(&lines).or_else(|| python_trace(&lines)) {
        Some(trace) => trace[0],
        // Rust ends a panic with a note on backtraces.
        None => lines.iter().rfind(|line| !line.starts_with("note: "))?,
    };
    Some(fitted(line))
}

fn jvm_trace<'a>(lines: &[&'a str]) -> Option<Vec<&'a str>> {
    let start = lines
        .iter()
        .position(|line| line.contains("Exception in thread \""))?;
    let exception = lines[start]
        .split_once("\" ")
        .map_or(lines[start], |(_, rest)| rest);
    let is_own = |line: &&str| {
        line.starts_with("at ") && !JVM_LIBRARIES.iter().any(|start| line.starts_with(start))
    };
    let mut trace = vec![exception];
    trace.extend(
        lines[start..]
            .iter()
            .rev()
            .find(|line| line.starts_with("Caused by: ")),
    );
    trace.extend(lines[start..].iter().copied().filter(is_own));
    Some(trace)
}

/// The exception first, and then the author's calls from the innermost on, as Java has them.
fn python_trace<'a>(lines: &[&'a str]) -> Option<Vec<&'a str>> {
    let start = lines
        .iter()
        .rposition(|line| line.ends_with("Traceback (most recent call last):"))?;
    let (exception, calls) = lines[start + 1..].split_last()?;
    let is_call = |line: &str| line.starts_with("File \"");
    let mut trace = vec![*exception];
    for (at, line) in calls.iter().enumerate().rev() {
        if is_call(line)
            && !PYTHON_LIBRARIES.iter().any(|folder| line.contains(folder))
            && !trace.contains(line)
        {
            trace.push(line);
            trace.extend(calls.get(at + 1).filter(|code| !is_call(code)));
        }
    }
    Some(trace)
}
