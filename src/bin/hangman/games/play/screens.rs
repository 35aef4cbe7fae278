//! The text of every screen. Each fits a terminal of 80 by 24, with its prompt.

use std::fmt::Display;

use hangman_core::{Outcome, Status, escape, excerpt};

use super::round::{Attempts, Guess, Round};
use crate::terminal::paint::{self, Painter};
use crate::terminal::width::{clipped, wrapped};

/// Three lines at most, so that a turn fits the screen.
const HINT_WIDTH: usize = 180;

fn banner(title: &str) -> String {
    format!("######### {title} #########")
}

pub fn menu(was_wrong_choice: bool, painter: Painter) -> String {
    let message = if was_wrong_choice {
        painter.paint(paint::NOTICE, "Opción no válida: escriba 1, 2, 3 o 4.") + "\n\n"
    } else {
        String::new()
    };
    let title = painter.paint(paint::TITLE, banner("HANGMAN MENU"));
    format!("{message}{title}\n\n1. Empezar Juego\n2. Ver Instrucciones\n3. About\n4. Salir\n\n")
}

pub fn instructions(attempts: Attempts, painter: Painter) -> String {
    let title = painter.paint(paint::TITLE, banner("INSTRUCCIONES"));
    let limit = attempts.limit();
    let unit = if limit == 1 { "intento" } else { "intentos" };
    let cost = if attempts.classic {
        "Solo los fallos gastan un intento."
    } else {
        "Cada jugada gasta un intento, acierte o falle."
    };
    format!(
        "{title}\n\n\
         Adivine la palabra secreta. Tiene {limit} {unit}.\n\n\
         - Escriba una letra, o la palabra entera si ya la sabe.\n\
         - {cost}\n\
         - Una palabra equivocada cuenta como un fallo y no descubre nada.\n\
         - Repetir una letra o una palabra no cuesta nada.\n\
         - Las mayúsculas y las tildes no importan; la ñ y la ç son letras aparte.\n\
         - Escriba 0 para ver la palabra y salir del programa.\n\n"
    )
}

pub fn about(painter: Painter) -> String {
    format!(
        "{}\n\n{} {}\nAutores: {}\nLicencia: {}\n\n",
        painter.paint(paint::TITLE, banner("ABOUT")),
        env!("CARGO_PKG_NAME"),
        env!("CARGO_PKG_VERSION"),
        env!("CARGO_PKG_AUTHORS").replace(':', ", "),
        env!("CARGO_PKG_LICENSE"),
    )
}

pub fn new_game(last_player: Option<&str>, painter: Painter) -> String {
    let title = painter.paint(paint::TITLE, banner("NUEVO JUEGO"));
    let offer = last_player.map(|name| format!("Presione Enter para seguir como {name}.\n\n"));
    format!("{title}\n\n{}", offer.unwrap_or_default())
}

pub fn turn(round: &Round, painter: Painter) -> String {
    let game = &round.game;
    let tried = if game.tried_letters().is_empty() {
        "ninguna".into()
    } else {
        spaced(game.tried_letters())
    };
    format!(
        "{}\n\nLetras usadas: {tried}\n{}\n\n{}Aciertos: {}\nPalabra:\n\n        {}\n\n\n",
        game.gallows(),
        last_result(round, painter),
        scoreline(round),
        game.hits(),
        painter.paint(paint::TITLE, spaced(game.mask().chars())),
    )
}

pub fn ending(round: &Round, painter: Painter) -> String {
    let word = round.game.word();
    let scoreline = scoreline(round);
    if round.game.status() == Status::Won {
        let title = painter.paint(paint::GOOD, banner("GANO!!!"));
        format!("{title}\n\nPalabra adivinada: '{word}'\n{scoreline}\n")
    } else {
        let gallows = round.game.gallows();
        let title = painter.paint(paint::BAD, banner("GAME OVER"));
        format!("{gallows}\n\n{title}\n\nPalabra a adivinar: '{word}'\n{scoreline}\n")
    }
}

fn scoreline(round: &Round) -> String {
    let current = round.attempts.current(&round.game);
    let limit = round.attempts.limit();
    // A classic game's attempt number does not change at its last miss, so the misses are counted.
    let misses = round
        .attempts
        .classic
        .then(|| format!("Fallos: {}/{limit}\n", round.game.misses()));
    format!(
        "Jugador: {}\nIntentos: {current}/{limit}\n{}",
        round.player,
        misses.unwrap_or_default()
    )
}

fn last_result(round: &Round, painter: Painter) -> String {
    let Some(guess) = &round.last_guess else {
        let offer = if round.hint.is_some() {
            " ? para una pista;"
        } else {
            ""
        };
        return format!("Escriba una letra o la palabra entera;{offer} 0 para salir.");
    };
    let (style, text) = match guess {
        Guess::Letter(letter, Some(Outcome::Hit)) => (
            paint::GOOD,
            format!("¡Bien! La '{letter}' está en la palabra."),
        ),
        Guess::Letter(letter, Some(Outcome::Miss)) => {
            (paint::BAD, format!("La '{letter}' no está en la palabra."))
        }
        Guess::Letter(letter, None) => (
            paint::NOTICE,
            format!("Ya probó la '{letter}'. No gasta intento."),
        ),
        // The right word ends the game, so this one missed.
        Guess::Word(word, Some(_)) => (
            paint::BAD,
            format!("La palabra no es '{}'.", excerpt(word.as_str())),
        ),
        Guess::Word(word, None) => (
            paint::NOTICE,
            format!("Ya probó '{}'. No gasta intento.", excerpt(word.as_str())),
        ),
        Guess::Hint => (paint::NOTICE, hint(round.hint.as_deref())),
        Guess::Empty => (paint::NOTICE, "No escribió nada. No gasta intento.".into()),
        Guess::Neither => (
            paint::NOTICE,
            "Eso no es una letra ni una palabra. No gasta intento.".into(),
        ),
    };
    painter.paint(style, text)
}

fn hint(hint: Option<&str>) -> String {
    let Some(hint) = hint else {
        return "Esta palabra no tiene pista. No gasta intento.".into();
    };
    let start: String = hint.chars().take(2 * HINT_WIDTH).collect();
    wrapped("Pista: ", "", &clipped(&escape(&start), HINT_WIDTH))
        .trim_end()
        .into()
}

fn spaced(items: impl IntoIterator<Item: Display>) -> String {
    let texts: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    texts.join(" ")
}
