//! How somebody's program is started.

use std::ffi::OsString;
use std::fs::File;
use std::process::Command;

use super::watch::{self, Limits, Run, RunError};
use crate::terminal::message::path_text;
use crate::tool_error::ToolError;

pub struct Launcher {
    program: OsString,
    arguments: Vec<OsString>,
}

impl Launcher {
    pub fn new(command: &[OsString]) -> Self {
        Self {
            program: command.first().cloned().unwrap_or_default(),
            arguments: command.iter().skip(1).cloned().collect(),
        }
    }

    pub fn run(&self, input: File, limits: Limits) -> Result<Run, ToolError> {
        let mut command = Command::new(&self.program);
        command.args(&self.arguments).stdin(input);
        watch::run(command, limits).map_err(|error| match error {
            RunError::Start(reason) => ToolError::failed_to(format_args!(
                "start {}",
                path_text(self.program.as_ref())
            ))(reason),
            RunError::Capture(reason) => {
                ToolError::failed_to("capture the output of COMMAND")(reason)
            }
        })
    }
}
