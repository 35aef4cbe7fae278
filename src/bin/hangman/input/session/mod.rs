//! One input judged from start to end: the read and feed loop, and what counts as an error.

#[cfg(test)]
mod tests;

use std::io::{self, Read};
use std::ops::ControlFlow;

use hangman_core::{Ignored, Judge, JudgeError, Problem, Step, Warning, excerpt};

use crate::input::encoding::GUESSED_ENCODING;
use crate::input::lines::{Batch, Line, LineError, LineReader};
use crate::terminal::stdio::WRITE_SIZE;

#[derive(Clone, Copy)]
pub struct SessionOptions<'a> {
    pub problem: &'a Problem,
    /// Warnings are errors, and the input is read to its end.
    pub strict: bool,
    /// Reading cannot block, so surplus lines are looked for to the end.
    pub is_regular_file: bool,
}

/// A listener takes the transcript. Each method may empty `transcript`, and may stop the run.
pub trait Listener {
    /// Whether the listener needs `judged`. Otherwise lines are judged in bulk, which is far faster.
    fn follows_each_line(&self) -> bool {
        false
    }

    /// Called after each line, if it follows them.
    fn judged(
        &mut self,
        _: &Judge,
        _: Line,
        _: Step,
        _transcript: &mut Vec<u8>,
    ) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }

    /// Called once for each kind of warning.
    fn warned(&mut self, _: LineWarning, _transcript: &mut Vec<u8>) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }

    /// Called before each read, and when the transcript has grown large.
    fn flush(&mut self, _transcript: &mut Vec<u8>) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }
}

#[derive(Debug, thiserror::Error)]
pub enum InputError {
    #[error(transparent)]
    Read(#[from] io::Error),
    #[error(transparent)]
    Line(#[from] LineError),
    #[error(transparent)]
    Protocol(#[from] JudgeError),
    #[error("{0} (an error under --strict)")]
    Strict(LineWarning),
}

impl InputError {
    /// The line at fault, if one is.
    pub fn line(&self) -> Option<u64> {
        match self {
            Self::Read(_) => None,
            Self::Line(error) => Some(error.line()),
            Self::Protocol(error) => error.line(),
            Self::Strict(warning) => Some(warning.line),
        }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("line {line}: {kind}")]
pub struct LineWarning {
    line: u64,
    kind: WarningKind,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
enum WarningKind {
    #[error(transparent)]
    Protocol(Warning),
    /// The library's message knows only the default problem's token.
    #[error("{}", Warning::SurrenderAsWord.to_string().replace(Judge::SURRENDER, .0))]
    TokenAsWord(String),
    #[error("{GUESSED_ENCODING}")]
    Encoding,
}

/// Judges `source`. What the listener has not taken stays in `transcript`, after an error too.
pub fn run(
    source: impl Read,
    options: SessionOptions,
    listener: &mut impl Listener,
    transcript: &mut Vec<u8>,
) -> Result<(), InputError> {
    let mut session = Session {
        judge: Judge::for_problem(options.problem.clone()),
        options,
        warned_of: Vec::new(),
        listener,
        transcript,
    };
    match session.read_all(&mut LineReader::new(source)) {
        Ok(()) => Ok(session.judge.finish()?),
        Err(Stop::Early) => Ok(()),
        Err(Stop::Refused(error)) => Err(error),
    }
}

struct Session<'a, L> {
    judge: Judge,
    options: SessionOptions<'a>,
    warned_of: Vec<WarningKind>,
    listener: &'a mut L,
    transcript: &'a mut Vec<u8>,
}

enum Stop {
    /// The rest of the input does not matter.
    Early,
    Refused(InputError),
}

impl<E: Into<InputError>> From<E> for Stop {
    fn from(error: E) -> Self {
        Self::Refused(error.into())
    }
}

fn stop_on_break(flow: ControlFlow<()>) -> Result<(), Stop> {
    flow.continue_value().ok_or(Stop::Early)
}

impl<L: Listener> Session<'_, L> {
    fn read_all(&mut self, reader: &mut LineReader<impl Read>) -> Result<(), Stop> {
        let reads_to_end = self.options.strict || self.options.is_regular_file;
        loop {
            match reader.batch() {
                Ok(Some(batch)) => self.feed_all(batch)?,
                Ok(None) if self.judge.is_done() && !reads_to_end => return Ok(()),
                Ok(None) => {
                    stop_on_break(self.listener.flush(self.transcript))?;
                    if !reader.fill()? {
                        return Ok(());
                    }
                }
                // A surplus line is not examined, or the status would depend on timing.
                Err(error) if self.judge.is_done() => {
                    return self.report(error.line(), WarningKind::Protocol(Warning::SurplusLine));
                }
                Err(error) => return Err(error.into()),
            }
        }
    }

    fn feed_all(&mut self, mut batch: Batch) -> Result<(), Stop> {
        loop {
            if !self.listener.follows_each_line()
                && let Some(lines) = batch.utf8_rest()
            {
                let progress = self.judge.feed_lines(lines, self.transcript, WRITE_SIZE);
                batch.skip_to(progress.consumed(), self.judge.line());
                if let Some(warning) = progress.outcome()? {
                    self.warn(warning)?;
                }
            } else if let Some(line) = batch.next() {
                self.feed(line)?;
            } else {
                return Ok(());
            }
            if self.transcript.len() >= WRITE_SIZE {
                stop_on_break(self.listener.flush(self.transcript))?;
            }
        }
    }

    fn feed(&mut self, line: Line) -> Result<(), Stop> {
        if line.is_guessed && !self.judge.is_done() {
            self.report(line.number, WarningKind::Encoding)?;
        }
        let mut step = self.judge.feed(line.text, self.transcript)?;
        if let Step::Warning(warning) = step {
            self.warn(warning)?;
        }
        // Listeners follow the game, in which a conflict mark is one more ignored guess.
        if step == Step::Warning(Warning::ConflictMark) {
            step = Step::Ignored(Ignored::NotALetter);
        }
        stop_on_break(
            self.listener
                .judged(&self.judge, line, step, self.transcript),
        )
    }

    fn warn(&mut self, warning: Warning) -> Result<(), Stop> {
        let kind = match warning {
            Warning::SurrenderAsWord => {
                WarningKind::TokenAsWord(excerpt(self.judge.problem().surrender()))
            }
            _ => WarningKind::Protocol(warning),
        };
        self.report(self.judge.line(), kind)?;
        if self.judge.is_done() {
            Err(Stop::Early)
        } else {
            Ok(())
        }
    }

    fn report(&mut self, line: u64, kind: WarningKind) -> Result<(), Stop> {
        let warning = LineWarning {
            line,
            kind: kind.clone(),
        };
        if self.options.strict {
            return Err(InputError::Strict(warning).into());
        }
        if self.warned_of.contains(&kind) {
            return Ok(());
        }
        self.warned_of.push(kind);
        stop_on_break(self.listener.warned(warning, self.transcript))
    }
}
