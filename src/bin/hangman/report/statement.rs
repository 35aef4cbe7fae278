//! The problem's statement, in Markdown and in HTML.
//!
//! A variant's token and closing lines stand only in indented blocks, where every character is text.
//! No escape would do in a sentence: JO-EL takes `~x~` for mathematics.

use std::ops::ControlFlow;

use anyhow::{Context, Result};
use hangman_core::{Gallows, Ignored, Judge, Problem, Step, Warning, is_padding};

use crate::input::lines::Line;
use crate::input::session::Listener;
use crate::language::{Locale, t};
use crate::suite::rules;

pub fn markdown(locale: Locale, problem: &Problem, scope: Scope) -> Result<String> {
    let input = rules::example(problem)?;
    let output = problem
        .transcript(&input)
        .context("cannot judge the example")?;

    let mut drawings = Vec::new();
    for misses in 0..=problem.misses() {
        let gallows = Gallows::with_parts(misses as u8);
        drawings.push(t!(
            locale,
            "statement-drawing",
            misses = misses,
            drawing = block(&gallows.to_string())
        ));
    }
    let choice = |is_covered| if is_covered { "yes" } else { "no" };
    let statement = t!(
        locale,
        "statement",
        title = t!(locale, "statement-title"),
        accents = choice(scope.accents),
        marks = choice(scope.marks),
        symbols = choice(scope.symbols),
        misses = problem.misses(),
        token = block(problem.surrender()),
        won = block(problem.won()),
        lost = block(problem.lost()),
        drawings = drawings.join("\n\n"),
        input = block(&input),
        output = block(&output),
    );
    Ok(statement + "\n")
}

/// A page to paste into Moodle's editor, which shows Markdown as it is typed.
pub fn html(locale: Locale, markdown: &str) -> String {
    let mut body = String::new();
    pulldown_cmark::html::push_html(&mut body, pulldown_cmark::Parser::new(markdown));
    let (code, title) = (locale.code(), t!(locale, "statement-title"));
    format!(
        "<!DOCTYPE html>\n<html lang=\"{code}\">\n\
         <head><meta charset=\"utf-8\"><title>{title}</title></head>\n\
         <body>\n{body}</body>\n</html>\n"
    )
}

/// What the tests hold beyond the basic problem. A statement covers just that, so no test rests on
/// something unsaid, and nothing untested is demanded.
#[derive(Clone, Copy, Default)]
pub struct Scope {
    /// A letter beyond a to z, in a word or as a guess.
    accents: bool,
    /// A mark such as `-` in a word.
    marks: bool,
    /// A guess of one character that is no letter, or one with a space in it.
    symbols: bool,
}

impl Listener for Scope {
    fn follows_each_line(&self) -> bool {
        true
    }

    fn judged(
        &mut self,
        judge: &Judge,
        line: Line,
        step: Step,
        transcript: &mut Vec<u8>,
    ) -> ControlFlow<()> {
        transcript.clear();
        let is_accented = |letter: char| letter.is_alphabetic() && !letter.is_ascii();
        match (step, judge.game()) {
            (Step::Word | Step::Warning(Warning::OneLetterWord), Some(game)) => {
                let word = game.word().as_str();
                self.accents |= word.contains(is_accented);
                self.marks |= !word.chars().all(char::is_alphabetic);
            }
            (Step::Guess(_), _) => self.accents |= !guess(&line).is_ascii(),
            (Step::Ignored(Ignored::NotALetter | Ignored::SeveralLetters), _) => {
                let guess = guess(&line);
                self.symbols |= guess.chars().count() == 1 || guess.contains(char::is_whitespace);
            }
            _ => {}
        }
        ControlFlow::Continue(())
    }
}

fn guess<'a>(line: &'a Line) -> &'a str {
    line.text.trim_matches(is_padding)
}

fn block(text: &str) -> String {
    let lines: Vec<_> = text.lines().map(|line| format!("    {line}")).collect();
    lines.join("\n")
}
