//! One input judged from start to end: the read and feed loop, and what counts as an error.

#[cfg(test)]
mod tests;

use std::io::{self, Read};
use std::ops::ControlFlow;

use hangman_core::{Judge, JudgeError, Step, Warning};

use crate::input::lines::{Batch, GUESSED_ENCODING, Line, LineError, LineReader};

#[derive(Clone, Copy)]
pub struct Reading {
    /// Warnings are errors, and the input is read to its end.
    pub strict: bool,
    /// Reading cannot block, so surplus lines are looked for to the end.
    pub is_stored: bool,
}

/// Whoever takes the transcript. Each method may empty `transcript`, and may stop the run.
pub trait Listener {
    /// Called after each line.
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

    /// Called before each read.
    fn may_block(&mut self, _transcript: &mut Vec<u8>) -> ControlFlow<()> {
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

#[derive(Debug, thiserror::Error)]
#[error("line {line}: {doubt}")]
pub struct LineWarning {
    line: u64,
    doubt: Doubt,
}

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
enum Doubt {
    #[error(transparent)]
    Protocol(Warning),
    #[error("{GUESSED_ENCODING}")]
    Encoding,
}

/// Judges `source`. What the listener has not taken stays in `transcript`, after an error too.
pub fn run(
    source: impl Read,
    reading: Reading,
    listener: &mut impl Listener,
    transcript: &mut Vec<u8>,
) -> Result<(), InputError> {
    let mut session = Session {
        judge: Judge::new(),
        reading,
        doubts: Vec::new(),
        listener,
        transcript,
    };
    match session.read_all(&mut LineReader::new(source)) {
        Ok(()) => Ok(session.judge.finish()?),
        Err(Interruption::Early) => Ok(()),
        Err(Interruption::Refused(error)) => Err(error),
    }
}

struct Session<'a, L> {
    judge: Judge,
    reading: Reading,
    doubts: Vec<Doubt>,
    listener: &'a mut L,
    transcript: &'a mut Vec<u8>,
}

enum Interruption {
    /// The rest of the input does not matter.
    Early,
    Refused(InputError),
}

impl<E: Into<InputError>> From<E> for Interruption {
    fn from(error: E) -> Self {
        Self::Refused(error.into())
    }
}

#[inline]
fn obey(flow: ControlFlow<()>) -> Result<(), Interruption> {
    flow.continue_value().ok_or(Interruption::Early)
}

impl<L: Listener> Session<'_, L> {
    fn read_all(&mut self, reader: &mut LineReader<impl Read>) -> Result<(), Interruption> {
        let reads_to_end = self.reading.strict || self.reading.is_stored;
        loop {
            match reader.batch() {
                Ok(Some(batch)) => self.feed_all(batch)?,
                Ok(None) if self.judge.is_done() && !reads_to_end => return Ok(()),
                Ok(None) => {
                    obey(self.listener.may_block(self.transcript))?;
                    if !reader.fill()? {
                        return Ok(());
                    }
                }
                // A surplus line is not examined, or the status would depend on timing.
                Err(LineError::TooLong(line) | LineError::BrokenUtf16(line))
                    if self.judge.is_done() =>
                {
                    return self.doubt(line, Doubt::Protocol(Warning::SurplusLine));
                }
                Err(error) => return Err(error.into()),
            }
        }
    }

    // A function of its own, so that the hot loop has the registers to itself.
    #[inline(never)]
    fn feed_all(&mut self, batch: Batch) -> Result<(), Interruption> {
        for line in batch {
            self.feed(line)?;
        }
        Ok(())
    }

    #[inline]
    fn feed(&mut self, line: Line) -> Result<(), Interruption> {
        if line.is_windows_1252 && !self.judge.is_done() {
            self.doubt(line.number, Doubt::Encoding)?;
        }
        let step = self.judge.feed(line.text, self.transcript)?;
        if let Step::Warning(warning) = step {
            self.doubt(line.number, Doubt::Protocol(warning))?;
            if self.judge.is_done() {
                return Err(Interruption::Early);
            }
        }
        obey(
            self.listener
                .judged(&self.judge, line, step, self.transcript),
        )
    }

    #[cold]
    fn doubt(&mut self, line: u64, doubt: Doubt) -> Result<(), Interruption> {
        let warning = LineWarning { line, doubt };
        if self.reading.strict {
            return Err(InputError::Strict(warning).into());
        }
        if self.doubts.contains(&doubt) {
            return Ok(());
        }
        self.doubts.push(doubt);
        obey(self.listener.warned(warning, self.transcript))
    }
}
