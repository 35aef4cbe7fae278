//! The benchmark's input: capitalised words of 3 to 14 letters, played with 35% to 90% skill and
//! a 2% chance a turn of giving up.

use std::io::{self, Write};

use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng, SeedableRng};

#[derive(Clone, Copy)]
pub struct Style {
    letters: &'static str,
    line_end: &'static str,
    misses: u32,
    surrender: &'static str,
}

pub const PLAIN: Style = Style {
    letters: "aaaaeeeeiiiooouurrrsssnnnllttccmmddpbgvfhjqxz",
    line_end: "\n",
    misses: 6,
    surrender: "1974",
};
pub const ACCENTED: Style = Style {
    letters: "aaaaeeeeiiiooouurrrsssnnnllttccmmddpbgvfhjqxzàéíòç",
    ..PLAIN
};
pub const CRLF: Style = Style {
    line_end: "\r\n",
    ..PLAIN
};
pub const VARIANT: Style = Style {
    misses: 5,
    surrender: "FIN",
    ..PLAIN
};

/// Enough distinct games to defeat the branch predictor, few enough to build quickly.
const POOL: usize = 50_000;

pub fn write(cases: usize, style: Style, mut out: impl Write) -> io::Result<()> {
    let letters: Vec<char> = style.letters.chars().collect();
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut below = |bound: usize| random.next_u32() as usize % bound;
    let pool: Vec<String> = (0..cases.min(POOL))
        .map(|_| case(&letters, style, &mut below).replace('\n', style.line_end))
        .collect();
    write!(out, "{cases}{}", style.line_end)?;
    for _ in 0..cases {
        out.write_all(pool[below(pool.len())].as_bytes())?;
    }
    out.flush()
}

fn case(letters: &[char], style: Style, below: &mut impl FnMut(usize) -> usize) -> String {
    let word: Vec<char> = (0..3 + below(12))
        .map(|_| letters[below(letters.len())])
        .collect();
    let mut alphabet = letters.to_vec();
    alphabet.dedup();
    let (mut right, mut wrong): (Vec<_>, Vec<_>) = alphabet
        .into_iter()
        .partition(|letter| word.contains(letter));

    let mut text: String = word[0]
        .to_uppercase()
        .chain(word[1..].iter().copied())
        .collect();
    let (skill, mut misses) = (350 + below(550), 0);
    while !right.is_empty() && misses < style.misses {
        if below(100) < 2 {
            return format!("{text}\n{}\n", style.surrender);
        }
        let is_hit = below(1000) < skill;
        misses += u32::from(!is_hit);
        let choices = if is_hit { &mut right } else { &mut wrong };
        text.extend(['\n', choices.swap_remove(below(choices.len()))]);
    }
    text + "\n"
}
