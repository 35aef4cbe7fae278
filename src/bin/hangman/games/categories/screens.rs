//! The text of the category game.

use hangman_core::excerpt;
use unicode_normalization::UnicodeNormalization;

use super::rules::{Category, POINTS_TO_WIN, Scoreboard, TURNS, TurnResult};
use crate::terminal::paint::{self, Painter};
use crate::terminal::width::SCREEN_WIDTH;

const VALUES_A_ROW: usize = 9;

pub fn welcome() -> String {
    format!(
        "Escriba una palabra de cada categoría: sus letras suman puntos.\n\
         Las palabras largas y las letras poco comunes valen más.\n\
         No vale repetir. Gana con {POINTS_TO_WIN} puntos en {TURNS} turnos.\n"
    )
}

pub fn turn(number: u32, category: &Category, painter: Painter) -> String {
    let title = painter.paint(paint::TITLE, format_args!("Turno {number}/{TURNS}"));
    let name = painter.paint(paint::TITLE, &category.name);
    format!(
        "{title}\nCategoría: {name}\n\nValor de las letras:\n{}\n",
        values(category)
    )
}

fn values(category: &Category) -> String {
    let mut values: Vec<_> = category.values.iter().collect();
    // By base letter, which puts ñ after n.
    values.sort_by_key(|(letter, _)| letter.nfd().next());
    let cells: Vec<_> = values
        .iter()
        .map(|(letter, value)| format!("  {letter} = {value}"))
        .collect();
    let Some(width) = cells.iter().map(|cell| cell.chars().count()).max() else {
        return "  ninguna letra tiene valor\n".into();
    };
    let row = |cells: &[String]| {
        let row: String = cells.iter().map(|cell| format!("{cell:width$}")).collect();
        format!("{}\n", row.trim_end())
    };
    cells
        .chunks(VALUES_A_ROW.min(SCREEN_WIDTH / width))
        .map(row)
        .collect()
}

pub fn result(
    typed: &str,
    category: &Category,
    result: TurnResult,
    total: u64,
    painter: Painter,
) -> String {
    let word = excerpt(typed);
    let name = &category.name;
    let reason = match result {
        TurnResult::Scores(_) => painter.paint(
            paint::GOOD,
            format_args!("¡Bien! '{word}' pertenece a {name}."),
        ),
        TurnResult::Repeated => painter.paint(
            paint::BAD,
            format_args!("'{word}' ya se ingresó en un turno anterior."),
        ),
        TurnResult::NotListed => painter.paint(
            paint::BAD,
            format_args!("'{word}' no está en nuestra lista de {name}."),
        ),
    };
    format!(
        "{reason}\nPuntaje obtenido: {}\nPuntaje acumulado: {total}\n",
        result.points()
    )
}

pub fn ending(scoreboard: &Scoreboard, painter: Painter) -> String {
    if scoreboard.has_won() {
        painter.paint(paint::GOOD, "Ganó") + "\n"
    } else {
        painter.paint(paint::BAD, "Perdió") + "\n"
    }
}
