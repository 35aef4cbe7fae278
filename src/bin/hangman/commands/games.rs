//! `hangman play` and `hangman categories`.

use std::path::PathBuf;

use anyhow::Result;

use crate::games::{categories, play};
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
    play::run(args.words.as_deref(), args.attempts, args.seed.random())
}

pub fn categories(args: &CategoriesArgs) -> Result<()> {
    categories::run(args.data.as_deref(), args.seed.random())
}
