//! The problem's statement, in Markdown.
//!
//! A variant's token and verdicts stand only in indented blocks, where every character is text.
//! No escape would do in a sentence: JO-EL takes `~x~` for mathematics.

use anyhow::{Context, Result};
use hangman_core::{Gallows, Judge, Problem};

use crate::language::{Locale, t};
use crate::suite::{Test, rules};

pub fn text(locale: Locale, problem: &Problem, scope: Scope) -> Result<String> {
    let input = rules::example(problem)?;
    let mut output = Vec::new();
    Judge::for_problem(problem.clone())
        .feed_lines(&input, &mut output, usize::MAX)
        .outcome()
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
    let scope = match scope {
        Scope::Basic => "basic",
        Scope::Full => "full",
    };
    let statement = t!(
        locale,
        "statement",
        scope = scope,
        misses = problem.misses(),
        token = block(problem.surrender()),
        won = block(problem.won()),
        lost = block(problem.lost()),
        drawings = drawings.join("\n\n"),
        input = block(&input),
        output = block(&String::from_utf8_lossy(&output)),
    );
    Ok(statement + "\n")
}

/// How much a statement must say, so that no test rests on something unsaid.
#[derive(Clone, Copy)]
pub enum Scope {
    Basic,
    /// Also accents, marks in a word, and guesses that are no letter.
    Full,
}

impl Scope {
    /// A teacher's own tests may hold anything.
    pub fn of(tests: &[Test]) -> Self {
        let is_basic = |test: &Test| test.rule.as_ref().is_some_and(|rule| !rule.is_pedantic);
        if tests.iter().all(is_basic) {
            Self::Basic
        } else {
            Self::Full
        }
    }
}

fn block(text: &str) -> String {
    let lines: Vec<_> = text.lines().map(|line| format!("    {line}")).collect();
    lines.join("\n")
}
