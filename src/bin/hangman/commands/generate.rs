//! `hangman generate`: a valid test input, made from a seed.

use anyhow::Result;

use super::options::{Generation, ProblemFlag};
use crate::suite::generate::{CASES_PER_ROUND, Generator};
use crate::terminal;
use crate::terminal::stdio::{Output, WRITE_SIZE};

#[derive(clap::Args)]
pub struct Args {
    /// How many cases; 20 or more hold every kind of situation
    #[arg(long, value_name = "N", default_value_t = CASES_PER_ROUND)]
    cases: u64,
    #[command(flatten)]
    generation: Generation,
    #[command(flatten)]
    problem: ProblemFlag,
}

pub fn run(args: &Args) -> Result<()> {
    let problem = args.problem.for_input_in(".".as_ref())?;
    let vocabulary = args.generation.vocabulary(&problem)?;
    let seed = args.generation.seed();
    if args.generation.seed.is_none() {
        terminal::note(format_args!("seed {seed}"));
    }
    let mut output = Output::default();
    let mut text = format!("{}\n", args.cases);
    for case in Generator::new(&vocabulary, seed, args.cases) {
        case.append_to(&mut text, &problem);
        if text.len() >= WRITE_SIZE {
            output.write(text.as_bytes());
            text.clear();
        }
        if !output.is_open() {
            break;
        }
    }
    output.write(text.as_bytes());
    output.finish()
}
