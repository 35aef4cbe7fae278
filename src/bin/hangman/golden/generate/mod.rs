//! `hangman generate`: a valid test input, made from a seed.

mod case;
mod generator;
mod player;

use std::path::{Path, PathBuf};

use hangman_core::Word;

use super::ToolError;
use crate::data_file::{DataError, DataFile};
use crate::lines::LINE_LIMIT;
use crate::stdio::{Output, WRITE_SIZE};
use crate::{message, random, word_list};
pub use case::{Case, input_of};
pub use generator::{FULL_ROUND, Generator};

#[derive(clap::Args)]
pub struct Args {
    /// How many cases; 20 or more hold every kind of situation
    #[arg(long, value_name = "N", default_value_t = FULL_ROUND)]
    cases: u64,
    #[command(flatten)]
    source: Source,
}

/// What generated inputs are made from.
#[derive(clap::Args)]
pub struct Source {
    /// Makes the input repeatable; without one, the seed drawn is reported
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Take the words from this file, one a line
    #[arg(long, value_name = "FILE")]
    words: Option<PathBuf>,
}

impl Source {
    pub fn seed(&self) -> u64 {
        self.seed.unwrap_or_else(random::draw_seed)
    }

    pub fn vocabulary(&self) -> Result<Vocabulary, DataError> {
        // One letter draws a warning, and lower case can make a word outgrow a line.
        let is_usable =
            |word: &Word| word.letters().nth(1).is_some() && word.as_str().len() <= LINE_LIMIT;
        let from_file = |path: &Path| word_list::parse(&DataFile::read(path)?, is_usable);
        Ok(Vocabulary {
            plain: word_list::parse(&DataFile::built_in(include_str!("words.txt")), is_usable)?,
            chosen: self.words.as_deref().map(from_file).transpose()?,
        })
    }
}

pub struct Vocabulary {
    /// Short and a-z only, so that no program fails for its console's encoding.
    plain: Vec<Word>,
    chosen: Option<Vec<Word>>,
}

pub fn run(args: &Args) -> Result<(), ToolError> {
    let (vocabulary, seed) = (args.source.vocabulary()?, args.source.seed());
    if args.source.seed.is_none() {
        message::note(format_args!("seed {seed}"));
    }
    let mut output = Output::default();
    let mut text = format!("{}\n", args.cases);
    for case in Generator::new(&vocabulary, seed, args.cases) {
        case.append_to(&mut text);
        if text.len() >= WRITE_SIZE {
            output.write(text.as_bytes());
            text.clear();
        }
        if !output.is_open() {
            break;
        }
    }
    output.write(text.as_bytes());
    Ok(output.finish()?)
}
