//! The golden-output tools: `check`, `generate` and `stress`.

pub mod check;
mod compare;
mod explain;
pub mod generate;
mod grade;
mod oracle;
mod report;
mod solution;
pub mod stress;

use std::io;
use std::time::Duration;

use crate::data_file::DataError;
use crate::session::InputError;
use crate::stdio::WriteError;
use compare::Comparison;

/// Why a tool could not do its work. A test that fails is no such error.
#[derive(Debug, thiserror::Error)]
pub enum ToolError {
    #[error("no tests found: expected NAME.in files in {0}")]
    NoTests(String),
    #[error("cannot read {path}: {reason}")]
    Unreadable { path: String, reason: io::Error },
    #[error("cannot start {program}: {reason}")]
    CannotStart { program: String, reason: io::Error },
    #[error("cannot {action}: {reason}")]
    System {
        action: &'static str,
        reason: io::Error,
    },
    #[error("the judge refuses a generated input: {0}")]
    Generated(InputError),
    #[error(transparent)]
    Words(#[from] DataError),
    #[error(transparent)]
    Write(#[from] WriteError),
}

impl ToolError {
    fn failed_to(action: &'static str) -> impl Fn(io::Error) -> Self {
        move |reason| Self::System { action, reason }
    }
}

/// How a program is graded.
#[derive(clap::Args, Clone, Copy)]
struct Grading {
    /// What a comparison forgives
    #[arg(long = "compare", value_name = "MODE", default_value = "lines")]
    comparison: Comparison,
    /// How long COMMAND may run on one input
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = parse_seconds)]
    timeout: Duration,
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok();
    let duration = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration
        .filter(|duration| !duration.is_zero())
        .ok_or("expected a number of seconds above 0")
}
