//! The built-in judge, run on an input that is in memory.

use std::ops::ControlFlow;

use hangman_core::{Judge, Step};

use crate::lines::Line;
use crate::session::{self, InputError, LineWarning, Listener, Reading};

struct Collector<'a> {
    keeps_transcript: bool,
    warnings: &'a mut Vec<LineWarning>,
}

impl Listener for Collector<'_> {
    fn judged(&mut self, _: &Judge, _: Line, _: Step, transcript: &mut Vec<u8>) -> ControlFlow<()> {
        if !self.keeps_transcript {
            transcript.clear();
        }
        ControlFlow::Continue(())
    }

    fn warned(&mut self, warning: LineWarning, _: &mut Vec<u8>) -> ControlFlow<()> {
        self.warnings.push(warning);
        ControlFlow::Continue(())
    }
}

/// Runs a session, and returns what the listener left of the transcript.
pub fn replay(
    input: &[u8],
    strict: bool,
    listener: &mut impl Listener,
) -> Result<Vec<u8>, InputError> {
    let reading = Reading {
        strict,
        is_stored: true,
    };
    let mut transcript = Vec::new();
    session::run(input, reading, listener, &mut transcript)?;
    Ok(transcript)
}

pub fn transcript(
    input: &[u8],
    strict: bool,
    warnings: &mut Vec<LineWarning>,
) -> Result<Vec<u8>, InputError> {
    replay(
        input,
        strict,
        &mut Collector {
            keeps_transcript: true,
            warnings,
        },
    )
}

/// The same reading, without the transcript's memory.
pub fn validate(
    input: &[u8],
    strict: bool,
    warnings: &mut Vec<LineWarning>,
) -> Result<(), InputError> {
    replay(
        input,
        strict,
        &mut Collector {
            keeps_transcript: false,
            warnings,
        },
    )
    .map(drop)
}
