//! A system that has no sandbox for us. `try_sandbox` fails, so nothing else here is reached.

use std::ffi::OsStr;
use std::process::Command;

use super::Job;
use super::policy::Quota;
use crate::language::t;
use crate::program::process::{Resource, Run, RunError};

pub fn try_sandbox() -> Result<(), String> {
    Err(t!("sandbox-needs-linux"))
}

pub fn act_as_launcher() {}

/// A command that cannot start, so that no program runs unconfined.
pub fn launcher(_: &Job, _: &OsStr) -> Command {
    Command::new("")
}

pub fn launched(run: Run) -> Result<Run, RunError> {
    Ok(run)
}

pub fn exceeded(_: Quota, _: u32) -> Option<Resource> {
    None
}
