//! One case of a test input, valid whichever of its guesses are taken away.

use hangman_core::{Game, Problem, Status, Word};

#[derive(Clone)]
pub struct Case {
    pub word: Word,
    /// The word as the input spells it.
    pub spelling: String,
    /// None comes after the game's end. Removing one cannot bring that end forward.
    pub guesses: Vec<String>,
}

impl Case {
    /// A game that the guesses leave unfinished is given up.
    pub fn lines<'a>(&'a self, problem: &'a Problem) -> impl Iterator<Item = &'a str> {
        let mut game = Game::new(self.word.clone(), problem.rules());
        for guess in &self.guesses {
            // What is no new letter is ignored, as in the judge.
            let _ = guess.parse().map(|letter| game.guess(letter));
        }
        let surrender = (game.status() == Status::Playing).then(|| problem.surrender());
        [&self.spelling]
            .into_iter()
            .chain(&self.guesses)
            .map(String::as_str)
            .chain(surrender)
    }

    pub fn append_to(&self, text: &mut String, problem: &Problem) {
        text.extend(self.lines(problem).flat_map(|line| [line, "\n"]));
    }
}

/// Also in another letter case, which a program that lower-cases its lines could not tell apart.
pub fn is_token(text: &str, problem: &Problem) -> bool {
    let token = problem.surrender();
    let is_same_word = || {
        token
            .parse::<Word>()
            .is_ok_and(|token| text.parse() == Ok(token))
    };
    text == token || (!token.contains(char::is_numeric) && is_same_word())
}

pub fn input_of(cases: &[Case], problem: &Problem) -> String {
    let mut text = format!("{}\n", cases.len());
    cases
        .iter()
        .for_each(|case| case.append_to(&mut text, problem));
    text
}
