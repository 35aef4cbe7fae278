//! What the columns of a table, and the keys of JSON, are called.

use hangman_core::{fold, is_padding};

const WORDS: [&str; 8] = [
    "palabra", "palabras", "paraula", "paraules", "mot", "mots", "word", "words",
];
/// A hint proper is better than a category.
const HINTS: [&[&str]; 2] = [
    &["pista", "pistas", "pistes", "hint", "hints"],
    &["categoria", "categorias", "categories", "category"],
];
/// Other names that people give columns, without their accents. They only show that a row is a header.
const USUAL_HEADINGS: &str = "\
    nombre nombres nom noms name names termino terminos terme termes term terms \
    concepto concepte concept titulo titol title texto text entrada entry \
    descripcion descripciones descripcio descripcions description descriptions \
    definicion definiciones definicio definicions definition definitions \
    significado significat meaning traduccion traduccio translation explicacion explicacio explanation \
    ejemplo exemple example comentario comentari comment nota notas note notes \
    pregunta question respuesta resposta answer solucion solucio solution ayuda ajuda clue \
    tema topic theme tipo tipus type grupo grup group etiqueta etiquetas etiquetes tag tags \
    nivel nivell level dificultad dificultat difficulty idioma language id numero number";
const LONGEST: usize = 32;

fn is_among<'a>(name: &str, names: impl IntoIterator<Item = &'a str>) -> bool {
    if name.len() > LONGEST {
        return false;
    }
    let name = fold(name.trim_matches(is_padding));
    names.into_iter().any(|known| known == name)
}

pub fn is_word_column(name: &str) -> bool {
    is_among(name, WORDS)
}

/// How good a column of this name is for hints, if at all. The lowest rank is taken.
pub fn hint_rank(name: &str) -> Option<usize> {
    HINTS
        .iter()
        .position(|names| is_among(name, names.iter().copied()))
}

pub fn is_usual_heading(name: &str) -> bool {
    is_word_column(name) || hint_rank(name).is_some() || is_among(name, USUAL_HEADINGS.split(' '))
}
