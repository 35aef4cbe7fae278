//! `hangman play`: the menu, and the way from one screen to the next.

mod round;
mod screens;

use anyhow::Result;
use hangman_core::Status;

use super::console::{Console, GameExit};
use crate::input::word_list::WordList;
use crate::random::Random;
pub use round::Attempts;
use round::{Deck, Round};

const LEAVE: &str = "0";

pub const BUILT_IN: &str = include_str!("words.txt");

pub fn run(console: Console, words: WordList, attempts: Attempts, random: Random) -> Result<()> {
    console.run(|console| menu(console, Deck::new(words, random), attempts))
}

fn menu(console: &mut Console, mut deck: Deck, attempts: Attempts) -> Result<(), GameExit> {
    let mut last_player = None;
    let mut was_wrong_choice = false;
    loop {
        console.show(screens::menu(was_wrong_choice, console.painter));
        let page = match console.ask("Ingrese Opcion: ")?.as_str() {
            "1" => {
                let name = ask_name(console, last_player.as_deref())?;
                let card = deck.draw().ok_or(GameExit::Left)?;
                let mut round = Round::new(last_player.insert(name), card, attempts);
                play(console, &mut round)?;
                Some(screens::ending(&round, console.painter))
            }
            "2" => Some(screens::instructions(attempts, console.painter)),
            "3" => Some(screens::about(console.painter)),
            "4" => return Ok(()),
            _ => None,
        };
        was_wrong_choice = page.is_none();
        if let Some(page) = page {
            console.show(page);
            console.ask("Presione Enter para volver a Menu")?;
        }
    }
}

fn ask_name(console: &mut Console, last_player: Option<&str>) -> Result<String, GameExit> {
    console.show(screens::new_game(last_player, console.painter));
    loop {
        match (console.ask("Ingrese Nombre: ")?, last_player) {
            (name, _) if !name.is_empty() => return Ok(name),
            (_, Some(name)) => return Ok(name.into()),
            (_, None) => console.reject_answer("Hace falta un nombre para jugar."),
        }
    }
}

fn play(console: &mut Console, round: &mut Round) -> Result<(), GameExit> {
    while round.game.status() == Status::Playing {
        console.show(screens::turn(round, console.painter));
        let text = console.ask("Ingrese Letra/Palabra: ")?;
        if text == LEAVE {
            console.print(&format!("La palabra era '{}'.\n", round.game.word()));
            return Err(GameExit::Left);
        }
        round.guess(&text);
    }
    Ok(())
}
