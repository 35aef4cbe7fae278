//! A whole input judged in one call, as the `hangman` command judges a file.

use alloc::{string::String, vec::Vec};

use super::error::Refusal;
use super::{Judge, JudgeError, Problem};

/// Old DOS and Windows tools end a text file with this character.
const CTRL_Z: char = '\u{1a}';

impl Problem {
    /// The transcript of a whole input: what `hangman` prints for it, or the error that it stops at.
    /// A [warning](crate::Warning) stops neither of them.
    ///
    /// ```
    /// let problem = hangman_core::Problem::default();
    /// assert_eq!(problem.transcript("1\nSol\n1974\n")?, "Vaja! No has endevinat la paraula\n");
    /// assert!(problem.transcript("2\nSol\n1974\n").is_err());
    /// # Ok::<(), hangman_core::JudgeError>(())
    /// ```
    pub fn transcript(&self, input: &str) -> Result<String, JudgeError> {
        let input = input.strip_prefix('\u{feff}').unwrap_or(input);
        let input = input.strip_suffix(CTRL_Z).unwrap_or(input);
        let long_line = start_of_long_line(input);
        let mut rest = &input[..long_line.unwrap_or(input.len())];

        let mut judge = Judge::for_problem(self.clone());
        let mut transcript = Vec::new();
        while !rest.is_empty() && !judge.is_done() {
            let progress = judge.feed_lines(rest, &mut transcript, usize::MAX);
            rest = &rest[progress.consumed()..];
            progress.outcome()?;
        }
        if long_line.is_some() && !judge.is_done() {
            let line = judge.line() + 1;
            return Err(Refusal::LongLine { line }.into_error());
        }
        judge.finish()?;
        Ok(String::from_utf8_lossy(&transcript).into_owned())
    }
}

/// Where the first line that passes the limit starts.
fn start_of_long_line(input: &str) -> Option<usize> {
    let mut start = 0;
    for line in input.split(['\n', '\r']) {
        if line.len() > Judge::LINE_LIMIT {
            return Some(start);
        }
        start += line.len() + 1;
    }
    None
}
