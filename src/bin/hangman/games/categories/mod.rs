//! `hangman categories`: five turns, a word of a category in each.

pub mod data;
mod rules;
mod screens;
#[cfg(test)]
mod tests;

use anyhow::Result;

use super::console::{Console, GameExit};
use crate::random::Random;
use rules::{Category, Phrase, Scoreboard, TURNS};

pub const BUILT_IN: &str = include_str!("categories.toml");

pub fn run(console: Console, categories: &[Category], random: Random) -> Result<()> {
    console.run(|console| play(console, categories, random))
}

fn play(
    console: &mut Console,
    categories: &[Category],
    mut random: Random,
) -> Result<(), GameExit> {
    let mut scoreboard = Scoreboard::default();
    let painter = console.painter;
    // A turn's result heads the next page, or the redraw would wipe it unread.
    let mut last_result = screens::welcome();
    for number in 1..=TURNS {
        let category = random.pick(categories).ok_or(GameExit::Left)?;
        console.show(format!(
            "{last_result}\n{}",
            screens::turn(number, category, painter)
        ));
        let (typed, entry) = ask_entry(console)?;
        let result = scoreboard.play(category, &entry);
        last_result = screens::result(&typed, category, result, scoreboard.total(), painter);
    }
    console.show(format!(
        "{last_result}\n{}",
        screens::ending(&scoreboard, painter)
    ));
    Ok(())
}

fn ask_entry(console: &mut Console) -> Result<(String, Phrase), GameExit> {
    loop {
        let typed = console.ask("Ingrese una palabra: ")?;
        match Phrase::new(&typed) {
            Some(entry) => return Ok((typed, entry)),
            None => console.reject_answer("Hace falta una palabra. No pierde el turno."),
        }
    }
}
