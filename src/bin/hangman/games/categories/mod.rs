//! `hangman categories`: five turns, a word of a category in each.

mod data;
mod rules;
mod screens;
#[cfg(test)]
mod tests;

use std::path::PathBuf;

use super::console::{self, Console, Halt};
use super::{Chance, GameError, data_file};
use crate::random::Random;
use rules::{Category, Entry, Scoreboard, TURNS};

const BUILT_IN: &str = include_str!("categories.toml");

#[derive(clap::Args)]
pub struct Args {
    /// Take the categories from this TOML file
    #[arg(long, value_name = "FILE")]
    data: Option<PathBuf>,
    #[command(flatten)]
    chance: Chance,
}

pub fn run(args: &Args) -> Result<(), GameError> {
    let file = data_file(args.data.as_deref(), BUILT_IN)?;
    let categories = data::parse(&file)?;
    console::run(file.has_warned(), |console| {
        play(console, &categories, args.chance.random())
    })
}

fn play(console: &mut Console, categories: &[Category], mut random: Random) -> Result<(), Halt> {
    let (mut scoreboard, painter) = (Scoreboard::default(), console.painter);
    // A turn's result heads the next page, or the redraw would wipe it unread.
    let mut news = screens::welcome();
    for number in 1..=TURNS {
        let category = random.pick(categories).ok_or(Halt::Left)?;
        console.show(format!(
            "{news}\n{}",
            screens::turn(number, category, painter)
        ));
        let (typed, entry) = ask_entry(console)?;
        let ruling = scoreboard.play(category, &entry);
        news = screens::result(&typed, category, ruling, scoreboard.total(), painter);
    }
    console.show(format!("{news}\n{}", screens::ending(&scoreboard, painter)));
    Ok(())
}

fn ask_entry(console: &mut Console) -> Result<(String, Entry), Halt> {
    loop {
        let typed = console.ask("Ingrese una palabra, en singular: ")?;
        match Entry::new(&typed) {
            Some(entry) => return Ok((typed, entry)),
            None => console.object("Hace falta una palabra. No pierde el turno."),
        }
    }
}
