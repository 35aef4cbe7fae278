//! The built-in judge, run on a test's input.

use std::ops::ControlFlow;

use hangman_core::Problem;

use crate::input::paged::{PagedBytes, PagedSlice, Spool};
use crate::input::session::{self, InputError, LineWarning, Listener, SessionOptions};

struct Collector<'a> {
    /// Without a spool, the transcript is dropped.
    spool: Option<&'a mut Spool>,
    warnings: &'a mut Vec<LineWarning>,
}

impl Listener for Collector<'_> {
    fn flush(&mut self, transcript: &mut Vec<u8>) -> ControlFlow<()> {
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

/// The built-in judge, set up for a test.
#[derive(Clone, Copy)]
pub struct BuiltInJudge<'a> {
    pub problem: &'a Problem,
    pub strict: bool,
}

impl<'a> BuiltInJudge<'a> {
    /// It warns of what `--strict` would refuse.
    pub fn lenient(problem: &'a Problem) -> Self {
        Self {
            problem,
            strict: false,
        }
    }

    pub fn replay(self, input: PagedSlice, listener: &mut impl Listener) -> Result<(), InputError> {
        let options = SessionOptions {
            problem: self.problem,
            strict: self.strict,
            is_regular_file: true,
        };
        let mut transcript = Vec::new();
        session::run(input, options, listener, &mut transcript)?;
        let _ = listener.flush(&mut transcript);
        Ok(())
    }

    pub fn transcript(
        self,
        input: PagedSlice,
        warnings: &mut Vec<LineWarning>,
    ) -> Result<PagedBytes, InputError> {
        let mut transcript = Spool::default();
        let spool = Some(&mut transcript);
        self.replay(input, &mut Collector { spool, warnings })?;
        Ok(transcript.finish())
    }

    /// Reads an input without keeping its transcript.
    pub fn validate(
        self,
        input: PagedSlice,
        warnings: &mut Vec<LineWarning>,
    ) -> Result<(), InputError> {
        self.replay(
            input,
            &mut Collector {
                spool: None,
                warnings,
            },
        )
    }
}
