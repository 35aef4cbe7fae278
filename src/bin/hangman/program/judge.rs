//! The built-in judge, run on a test's input.

use std::ops::ControlFlow;

use hangman_core::{Judge, Step};

use crate::input::lines::Line;
use crate::input::session::{self, InputError, LineWarning, Listener, Reading};
use crate::input::text::{Span, Spool, Text};

struct Collector<'a> {
    /// Without one, the transcript is dropped.
    spool: Option<&'a mut Spool>,
    warnings: &'a mut Vec<LineWarning>,
}

impl Listener for Collector<'_> {
    fn judged(&mut self, _: &Judge, _: Line, _: Step, transcript: &mut Vec<u8>) -> ControlFlow<()> {
        if let Some(spool) = &mut self.spool {
            spool.append(transcript);
        }
        transcript.clear();
        ControlFlow::Continue(())
    }

    fn warned(&mut self, warning: LineWarning, _: &mut Vec<u8>) -> ControlFlow<()> {
        self.warnings.push(warning);
        ControlFlow::Continue(())
    }
}

pub fn replay(input: Span, strict: bool, listener: &mut impl Listener) -> Result<(), InputError> {
    let reading = Reading {
        strict,
        is_stored: true,
    };
    session::run(input, reading, listener, &mut Vec::new())
}

pub fn transcript(
    input: Span,
    strict: bool,
    warnings: &mut Vec<LineWarning>,
) -> Result<Text, InputError> {
    let mut transcript = Spool::default();
    let spool = Some(&mut transcript);
    replay(input, strict, &mut Collector { spool, warnings })?;
    Ok(transcript.finish())
}

/// The same reading, without keeping the transcript.
pub fn validate(
    input: Span,
    strict: bool,
    warnings: &mut Vec<LineWarning>,
) -> Result<(), InputError> {
    replay(
        input,
        strict,
        &mut Collector {
            spool: None,
            warnings,
        },
    )
}
