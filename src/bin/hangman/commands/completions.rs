//! `hangman completions`: a script that teaches a shell our command line.

use clap::CommandFactory;
use clap_complete::Shell;

use super::Cli;
use crate::terminal::stdio::Output;
use crate::tool_error::ToolError;

#[derive(clap::Args)]
pub struct Args {
    shell: Shell,
}

pub fn run(args: &Args) -> Result<(), ToolError> {
    // `generate` panics when it cannot write, and memory can always be written.
    let (mut script, mut output) = (Vec::new(), Output::default());
    clap_complete::generate(args.shell, &mut Cli::command(), "hangman", &mut script);
    output.write(&script);
    output.finish()
}
