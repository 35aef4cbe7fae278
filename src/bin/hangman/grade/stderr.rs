//! A program's standard error, split into its stack traces and its other lines.

use super::cause;
use crate::terminal::printable::lines;

const PYTHON_START: &str = "Traceback (most recent call last):";
/// Python puts one of these between an exception and the next that it led to.
const PYTHON_LINKS: [&str; 2] = ["During handling of the above", "The above exception was"];
const JVM_UNCAUGHT: &str = "Exception in thread \"";
const JVM_CAUSE: &str = "Caused by: ";
const RUST_PANIC: &str = " panicked at ";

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

/// A stack trace, caught or not, or one line outside any. Its text is safe to print.
#[derive(PartialEq)]
pub struct Message {
    kind: Kind,
    /// There is at least one.
    lines: Vec<String>,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Line,
    Python,
    Jvm,
    Rust,
}

pub fn messages(stderr: &[u8]) -> Vec<Message> {
    let mut messages: Vec<Message> = Vec::new();
    let mut lines = lines(stderr).into_iter().peekable();
    while let Some(line) = lines.next() {
        if let Some(last) = messages.last_mut()
            && last.goes_on_with(&line)
        {
            last.lines.push(line);
            continue;
        }
        let is_call = |next: &String| next.starts_with(' ') && next.trim().starts_with("at ");
        let kind = if line.ends_with(PYTHON_START) {
            Kind::Python
        } else if line.contains(RUST_PANIC) {
            Kind::Rust
        } else if line.contains(JVM_UNCAUGHT) || lines.peek().is_some_and(is_call) {
            Kind::Jvm
        } else {
            Kind::Line
        };
        let lines = vec![line];
        messages.push(Message { kind, lines });
    }
    messages
}

/// Drops the trace of a crash that came from the end of the input, and all after it.
pub fn drop_last_read(messages: &mut Vec<Message>) {
    let shows_read = |message: &Message| {
        message.shows_end_of_input() || cause::lacks_value(message.lines.concat().as_bytes())
    };
    if let Some(at) = messages.iter().rposition(shows_read) {
        messages.truncate(at);
    }
}

impl Message {
    fn goes_on_with(&self, next: &str) -> bool {
        let is_link = |line: &str| PYTHON_LINKS.iter().any(|link| line.starts_with(link));
        let last = &self.lines[self.lines.len() - 1];
        match self.kind {
            Kind::Line => false,
            // The exception is the first line that is not indented.
            Kind::Python => {
                last.ends_with(PYTHON_START)
                    || last.starts_with(' ')
                    || is_link(last)
                    || is_link(next)
            }
            Kind::Jvm => {
                next.starts_with(' ')
                    || next.starts_with(JVM_CAUSE)
                    || self.lines[0].contains(JVM_UNCAUGHT)
            }
            Kind::Rust => true,
        }
    }

    pub fn is_trace(&self) -> bool {
        self.kind != Kind::Line
    }

    pub fn shows_end_of_input(&self) -> bool {
        cause::input_ran_out(self.lines.concat().as_bytes())
    }

    /// The exception's own line, or the one line that it has.
    pub fn headline(&self) -> &str {
        let first = &self.lines[0];
        let line = match self.kind {
            Kind::Line => None,
            Kind::Python => self.lines.last().map(String::as_str),
            Kind::Jvm => first
                .split_once(JVM_UNCAUGHT)
                .and_then(|(_, thread)| Some(thread.split_once("\" ")?.1)),
            Kind::Rust => self.lines.get(1).map(String::as_str),
        };
        line.unwrap_or(first).trim()
    }

    /// The headline, and then the author's own calls from the innermost on.
    pub fn authors_part(&self) -> Vec<&str> {
        let lines = Vec::from_iter(self.lines.iter().map(|line| line.trim()));
        let mut part = vec![self.headline()];
        match self.kind {
            Kind::Line => {}
            Kind::Python => part.extend(python_calls(&lines)),
            Kind::Jvm => {
                let is_own = |line: &&&str| {
                    line.starts_with("at ")
                        && !JVM_LIBRARIES.iter().any(|start| line.starts_with(start))
                };
                part.extend(lines.iter().rfind(|line| line.starts_with(JVM_CAUSE)));
                part.extend(lines.iter().filter(is_own));
            }
            Kind::Rust => part.extend(lines[0].find(RUST_PANIC).map(|at| lines[0][at..].trim())),
        }
        part
    }
}

/// The author's calls in the last traceback, each with its line of code.
fn python_calls<'a>(lines: &[&'a str]) -> Vec<&'a str> {
    let start = lines.iter().rposition(|line| line.ends_with(PYTHON_START));
    let calls = &lines[start.unwrap_or(0)..lines.len() - 1];
    let is_call = |line: &str| line.starts_with("File \"");
    let mut own = Vec::new();
    for (at, line) in calls.iter().enumerate().rev() {
        if is_call(line)
            && !PYTHON_LIBRARIES.iter().any(|folder| line.contains(folder))
            && !own.contains(line)
        {
            own.push(*line);
            own.extend(calls.get(at + 1).filter(|code| !is_call(code)));
        }
    }
    own
}

#[cfg(test)]
mod tests {
    use super::*;

    const PYTHON: &str = "Traceback (most recent call last):\n  File \"a.py\", line 2\n    f()\n";

    fn headlines(messages: &[Message]) -> Vec<&str> {
        messages.iter().map(Message::headline).collect()
    }

    #[test]
    fn a_trace_is_one_message_whether_or_not_it_was_caught() {
        let linked = format!("{PYTHON}A\n\nDuring handling of the above exception:\n\n{PYTHON}B");
        for (stderr, due) in [
            ("Picked up JAVA_TOOL_OPTIONS: -Xmx1g\n", &[][..]),
            ("a\r\n  b\nat c", &["a", "b", "at c"]),
            (
                &format!("a\n{PYTHON}KeyError: 1\nb"),
                &["a", "KeyError: 1", "b"],
            ),
            (&linked, &["B"]),
            (PYTHON_START, &[PYTHON_START]),
            (
                "a\nx.E: y\n\tat M.f(M.java:3)\nCaused by: z\n\t... 2 more\nb",
                &["a", "x.E: y", "b"],
            ),
            (
                "Lletra: Exception in thread \"main\" x.E: y\nz\n\tat M.f(M.java:3)",
                &["x.E: y"],
            ),
            (
                "a\n\nthread 'main' (7) panicked at a.rs:1:2:\nboom\nnote: run with",
                &["a", "boom"],
            ),
        ] {
            let messages = messages(stderr.as_bytes());
            assert_eq!(headlines(&messages), due, "{stderr}");
            assert!(
                messages
                    .iter()
                    .all(|one| one.authors_part()[0] == one.headline())
            );
        }
    }

    #[test]
    fn only_the_last_read_is_dropped() {
        let stderr = format!("{PYTHON}FileNotFoundError\nVaja\n{PYTHON}EOFError\n");
        let mut messages = messages(stderr.as_bytes());
        drop_last_read(&mut messages);
        assert_eq!(headlines(&messages), ["FileNotFoundError", "Vaja"]);
    }
}
