//! Why sources gave no program.

use super::columns::printable;
use super::text::{STDERR_WIDTH, stderr_lines};
use crate::program::BuildError;
use crate::terminal::width::clipped;

const COMPILER_LINES: usize = 12;

/// One line.
pub fn reason(error: &BuildError) -> String {
    match error {
        BuildError::Unreadable(name, reason) => format!("cannot read {name}: {reason}"),
        BuildError::NoSource(others) if others.is_empty() => "no source file".into(),
        BuildError::NoSource(others) => format!("no source file, but {}", others.join(", ")),
        BuildError::SeveralLanguages(names) => {
            format!("several programs, in {}", names.join(" and "))
        }
        BuildError::SeveralEntries(names) => {
            format!("several programs, which start in {}", names.join(" and "))
        }
        BuildError::Missing { language, tools } => {
            format!(
                "{language} needs {}, which is not installed or not on the PATH",
                tools.join(" or ")
            )
        }
        BuildError::Rejected(_) => "the compiler rejects it".into(),
        BuildError::TooSlow(limit) => format!(
            "the compiler was still running after {} s",
            limit.as_secs_f64()
        ),
        BuildError::NoMainClass => "no class has a `public static void main(String[] args)`".into(),
        BuildError::System(reason) => {
            format!("the compiler or a temporary folder cannot be used: {reason}")
        }
    }
}

/// The reason, and under it the compiler's first lines.
pub fn in_full(error: &BuildError) -> String {
    let BuildError::Rejected(stderr) = error else {
        return reason(error);
    };
    // A caret stays under its column, since a tab is one space in both lines.
    let spaced: Vec<_> = stderr
        .iter()
        .map(|byte| if *byte == b'\t' { b' ' } else { *byte })
        .collect();
    let lines = stderr_lines(&spaced).take(COMPILER_LINES);
    lines.fold(reason(error) + ":", |text, line| {
        text + "\n  " + &clipped(&printable(line), STDERR_WIDTH)
    })
}
