//! Signs that a failure may come from the machine or the sandbox, and not from the program.
//!
//! A program can show any of them on purpose. That gains it only a second marking and a place on the
//! teacher's list.

use super::Confinement;
use crate::terminal::printable::{fitted, lines, says};

/// What a build or a run showed. The surest sign comes first.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Obstacle {
    /// This line holds the system's words for a shortage.
    Shortage(String),
    /// A build ran out of time.
    SlowBuild,
    /// This line holds the system's words for a refusal.
    Refusal(String),
    /// It passed this limit on processes or threads, which no mistake in a game reaches.
    Limit(String),
}

pub const FULL_DISK: &[&str] = &[
    "No space left",
    "Disk quota",
    "not enough space on the disk",
];

/// The system's words, and what a line that holds them shows.
#[rustfmt::skip]
const WORDS: [(Sign, &[&str]); 3] = [
    (Obstacle::Shortage, FULL_DISK),
    (Obstacle::Shortage, &[
        "Too many open files", "Resource temporarily unavailable", "Cannot allocate memory",
        // The JVM's, Python's and the shell's own words.
        "native thread", "insufficient memory", "Out of system resources", "can't start new thread",
        "Cannot fork",
    ]),
    (Obstacle::Refusal, &[
        "Permission denied", "Operation not permitted", "Function not implemented",
        "Invalid cross-device link", "AccessDeniedException",
    ]),
];
type Sign = fn(String) -> Obstacle;

/// These open `/tmp`, `/etc` or `/proc` by themselves, and fail without the words for a refusal.
const REFUSED_FUNCTIONS: [&str; 3] = ["tmpfile", "getpwuid", "getlogin"];
/// These signal a child. That fails without a word, and the program then waits for the child.
const SIGNALS: [&str; 3] = ["kill", "destroy", "destroyForcibly"];
/// A source with none of these names has no child, so its `kill` or `destroy` is its own.
const CHILD_STARTERS: [&str; 5] = ["fork", "spawn", "exec", "ProcessBuilder", "Popen"];
/// A program may use what it needs of the first three. The last is a mistyped `\n\n`.
const HARMLESS_ROOTS: [&str; 4] = ["dev", "bin", "usr", "n"];

impl Obstacle {
    /// What a failed build or run printed may show one.
    pub fn in_printed(printed: &[u8], confinement: &Confinement) -> Option<Self> {
        let (sign, words) = WORDS.iter().find(|(_, words)| says(printed, words))?;
        let mut lines = lines(printed).into_iter();
        let line = lines.rfind(|line| says(line.as_bytes(), words))?;
        let obstacle = sign(fitted(line.trim()));
        (obstacle.is_temporary() || confinement.is_sandbox()).then_some(obstacle)
    }

    /// Whether it may be gone when nothing else runs.
    pub fn is_temporary(&self) -> bool {
        matches!(self, Self::Shortage(_) | Self::SlowBuild)
    }
}

/// The functions that the sandbox refuses in silence, in a source that has these words.
pub fn refused_functions<'a>(mut words: impl Iterator<Item = &'a str>) -> Vec<&'static str> {
    let mut refused = REFUSED_FUNCTIONS.to_vec();
    if words.any(|word| CHILD_STARTERS.contains(&word)) {
        refused.extend(SIGNALS);
    }
    refused
}

/// Whether a string starts as a path that the sandbox refuses. A row of the gallows does not.
pub fn is_outside_path(text: &str) -> bool {
    let is_name = |name: &str| {
        name.contains(char::is_alphabetic)
            && name
                .chars()
                .all(|next| next.is_alphanumeric() || "._-".contains(next))
    };
    let root = text.strip_prefix('/').and_then(|rest| rest.split_once('/'));
    text.starts_with("../")
        || text.starts_with("/dev/shm/")
        || root.is_some_and(|(name, _)| is_name(name) && !HARMLESS_ROOTS.contains(&name))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_is_told_from_a_drawing_and_an_option() {
        for text in ["../p.txt", "/tmp/", "/home/a b/p", "/dev/shm/p", "/usr2/p"] {
            assert!(is_outside_path(text), "{text}");
        }
        for text in [
            r"/|\\\n|  / \\",
            r"/ \\\n/",
            "/_/ /_/",
            "/c",
            "//",
            "/n/n",
            "/dev/null",
            "/bin/sh",
            "/usr/bin/clear",
            "dades/p.txt",
            ".../",
        ] {
            assert!(!is_outside_path(text), "{text}");
        }
    }

    #[test]
    fn without_the_sandbox_only_a_shortage_counts() {
        let found =
            |printed: &str| Obstacle::in_printed(printed.as_bytes(), &Confinement::Environment);
        let line = "OSError: [Errno 28] No space left on device";
        assert_eq!(
            found(&format!("Permission denied\n  {line}\r\nbye\n")),
            Some(Obstacle::Shortage(line.into()))
        );
        assert_eq!(found("open: Permission denied"), None);
    }
}
