//! Why sources gave no program.

use super::stderr;
use crate::program::BuildError;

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
    let mut text = reason(error) + ":";
    for line in stderr::lines(stderr).iter().take(COMPILER_LINES) {
        text += &format!("\n  {}", stderr::fitted(line));
    }
    text
}
