//! `hangman play` and `hangman categories`.

use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::games::console::Console;
use crate::games::{categories, play};
use crate::input::data_file::DataFile;
use crate::input::word_list;
use crate::random::{self, Random};

#[derive(clap::Args)]
pub struct PlayArgs {
    /// Take the words from this list
    #[arg(long, value_name = "FILE")]
    words: Option<PathBuf>,
    #[command(flatten)]
    attempts: play::Attempts,
    #[command(flatten)]
    seed: Seed,
}

#[derive(clap::Args)]
pub struct CategoriesArgs {
    /// Take the categories from this TOML file
    #[arg(long, value_name = "FILE")]
    data: Option<PathBuf>,
    #[command(flatten)]
    seed: Seed,
}

#[derive(clap::Args)]
struct Seed {
    /// Makes the random choices repeatable
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
}

impl Seed {
    fn random(&self) -> Random {
        Random::new(self.seed.unwrap_or_else(random::draw_seed))
    }
}

pub fn play(args: &PlayArgs) -> Result<()> {
    let parse = |file: &DataFile| word_list::parse(file, |_| true);
    let (words, console) = load(args.words.as_deref(), play::BUILT_IN, parse)?;
    play::run(console, words, args.attempts, args.seed.random())
}

pub fn categories(args: &CategoriesArgs) -> Result<()> {
    let (all, console) = load(
        args.data.as_deref(),
        categories::BUILT_IN,
        categories::data::parse,
    )?;
    categories::run(console, &all, args.seed.random())
}

/// A game's data, and a console that leaves any warning about it on the screen.
fn load<T>(
    path: Option<&Path>,
    built_in: &str,
    parse: impl Fn(&DataFile) -> Result<T>,
) -> Result<(T, Console)> {
    let file = match path {
        Some(path) => DataFile::read(path)?,
        None => DataFile::built_in(built_in),
    };
    Ok((parse(&file)?, Console::new(file.has_warned.get())))
}
