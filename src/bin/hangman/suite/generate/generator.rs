//! The cases of one input: a script for each guaranteed situation, and free play for the rest.
//!
//! A seed's bytes are pinned, so neither the scripts, `words.txt` nor the order of the random
//! choices may change.

use hangman_core::Word;

use super::player::Move::{self, *};
use super::player::Player;
use super::{Case, Vocabulary};
use crate::random::Random;

/// This many cases hold every script.
pub const CASES_PER_ROUND: u64 = 20;

/// Moves that leave the game unfinished end in a surrender.
#[derive(Clone, Copy)]
struct Script(WordKind, &'static [Move]);

#[derive(Clone, Copy, PartialEq)]
enum WordKind {
    Any,
    Capitalised,
    DoubledLetter,
}

const SCRIPTS: [Script; 11] = [
    Script(WordKind::Any, &[Win]),
    Script(
        WordKind::Any,
        &[SafeMiss, Hit, SafeMiss, SafeMiss, SafeMiss, SafeMiss, Win],
    ),
    Script(WordKind::Any, &[Miss, Miss, Hit, Miss, Miss, Miss, Miss]),
    Script(WordKind::Any, &[]),
    Script(WordKind::Any, &[Hit, SafeMiss]),
    Script(WordKind::Any, &[Hit, RepeatHit, Win]),
    Script(WordKind::Any, &[SafeMiss, RepeatMiss, Win]),
    Script(WordKind::Any, &[SeveralLetters, SafeMiss, Win]),
    Script(WordKind::Any, &[CapitalHit, Win]),
    Script(WordKind::Capitalised, &[Win]),
    Script(WordKind::DoubledLetter, &[Win]),
];

const ODD_MOVES: [Move; 5] = [
    CapitalHit,
    RepeatHit,
    RepeatMiss,
    SeveralLetters,
    NotALetter,
];

pub struct Generator<'a> {
    vocabulary: &'a Vocabulary,
    random: Random,
    /// What each of the first cases is; `None` is free play.
    opening: Vec<Option<Script>>,
    remaining: u64,
}

impl<'a> Generator<'a> {
    pub fn new(vocabulary: &'a Vocabulary, seed: u64, cases: u64) -> Self {
        let mut random = Random::new(seed);
        let mut opening = Vec::new();
        if cases >= CASES_PER_ROUND {
            opening.extend(SCRIPTS.map(Some));
            opening.resize(CASES_PER_ROUND as usize, None);
            random.shuffle(&mut opening);
        }
        Self {
            vocabulary,
            random,
            opening,
            remaining: cases,
        }
    }

    fn scripted(&mut self, Script(kind, moves): Script) -> Option<Case> {
        let has_double = |word: &Word| {
            word.letters()
                .zip(word.letters().skip(1))
                .any(|(a, b)| a == b)
        };
        let suits = |word: &&Word| kind != WordKind::DoubledLetter || has_double(word);
        let words: Vec<_> = self.vocabulary.plain.iter().filter(suits).collect();
        let word = self.random.pick(&words)?;
        let mut player = Player::new(
            word,
            kind == WordKind::Capitalised,
            &self.vocabulary.problem,
            &mut self.random,
        );
        for kind in moves {
            player.play(*kind);
        }
        Some(player.finish())
    }

    fn free(&mut self) -> Option<Case> {
        let Vocabulary {
            problem,
            plain,
            chosen,
        } = self.vocabulary;
        let word = &match chosen {
            Some(list) => list.word(self.random.below(list.count()))?,
            None => self.random.pick(plain)?.clone(),
        };
        let is_capitalised = self.random.percent(25);
        let skill = 25 + self.random.below(65);
        let mut player = Player::new(word, is_capitalised, problem, &mut self.random);
        while player.is_playing() && !player.random.percent(3) {
            let kind = if player.random.percent(15) {
                *player.random.pick(&ODD_MOVES)?
            } else if player.random.percent(skill) {
                Hit
            } else {
                Miss
            };
            player.play(kind);
        }
        Some(player.finish())
    }
}

impl Iterator for Generator<'_> {
    type Item = Case;

    fn next(&mut self) -> Option<Case> {
        self.remaining = self.remaining.checked_sub(1)?;
        match self.opening.pop().flatten() {
            Some(script) => self.scripted(script),
            None => self.free(),
        }
    }
}
