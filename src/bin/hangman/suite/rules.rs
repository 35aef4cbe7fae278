//! The built-in suite, `rules.toml`, fitted to a problem.

use std::collections::{BTreeSet, HashMap};

use anyhow::{Context, Result};
use hangman_core::{Game, Outcome, Problem, Status};
use serde::Deserialize;

use super::Test;
use super::generate::{self, Case, Vocabulary, is_token};

pub const DEFAULT_SEED: u64 = 1974;

/// What a built-in test shows.
pub struct Rule {
    /// The tests that it rests on, directly or not, by their place in the suite.
    pub needs: BTreeSet<usize>,
    /// What it counts for in a grade.
    pub points: u32,
    /// JO-EL's statement is silent on it.
    pub is_pedantic: bool,
    /// Its input, with the lines of each case apart.
    pub cases: Vec<Vec<String>>,
}

#[derive(Deserialize)]
struct Table {
    rule: Vec<RuleSpec>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct RuleSpec {
    name: String,
    needs: Vec<String>,
    input: String,
    times: Option<usize>,
    spare: Option<u32>,
    mixed: Option<u64>,
    pedantic: bool,
    points: Option<u32>,
}

/// Without a seed, there are no mixed tests.
pub fn tests(problem: &Problem, pedantic: bool, seed: Option<u64>) -> Result<Vec<Test>> {
    let table: Table =
        toml::from_str(include_str!("rules.toml")).context("cannot read the built-in rules")?;
    let vocabulary = Vocabulary::new(None, problem)?;
    let mut tests = Vec::new();
    // For each rule, what a later one inherits by needing it: its own needs, and itself if it exists.
    let mut inherited: HashMap<&str, BTreeSet<usize>> = HashMap::new();
    for spec in table.rule.iter().filter(|spec| pedantic || !spec.pedantic) {
        let mut needs = BTreeSet::new();
        for name in &spec.needs {
            match inherited.get(name.as_str()) {
                Some(indices) => needs.extend(indices),
                // `*` is all the rules above.
                None => needs.extend(0..tests.len()),
            }
        }
        let cases = match spec.mixed {
            Some(offset) => {
                seed.map(|seed| generate::round(&vocabulary, seed.wrapping_add(offset), pedantic))
            }
            None => spec.cases(problem),
        };
        let own = inherited.entry(&spec.name).or_insert(needs.clone());
        if let Some(cases) = cases {
            own.insert(tests.len());
            tests.push(spec.test(&cases, needs, problem));
        }
    }
    Ok(tests)
}

/// The input of the problem's example, fitted to a variant.
pub fn example(problem: &Problem) -> Result<String> {
    let tests = tests(problem, false, None)?;
    let example = tests.iter().find(|test| test.name == "example");
    let input = example.and_then(Test::generated_input);
    input
        .map(String::from)
        .context("the built-in rules have no example")
}

impl RuleSpec {
    fn test(&self, cases: &[Case], needs: BTreeSet<usize>, problem: &Problem) -> Test {
        let lines = |case: &Case| case.lines(problem).map(String::from).collect();
        let mut test = Test::of_cases(&self.name, cases, problem);
        test.rule = Some(Rule {
            points: self.points.unwrap_or(1),
            is_pedantic: self.pedantic,
            needs,
            cases: cases.iter().map(lines).collect(),
        });
        test
    }

    /// `None` if the rule cannot exist under this problem.
    fn cases(&self, problem: &Problem) -> Option<Vec<Case>> {
        // A game that is left unfinished gets the problem's own token.
        let input = self.input.replace(Problem::default().surrender(), "");
        let has_clash = |input: &String| {
            input
                .split(' ')
                .any(|item| is_token(&item.replace('_', " "), problem))
        };
        let input = respellings(&input, problem.surrender()).find(|input| !has_clash(input))?;
        let cases = input
            .split(" / ")
            .map(|case| self.case(case, problem))
            .collect::<Option<Vec<_>>>()?;
        Some(vec![cases; self.times.unwrap_or(1)].concat())
    }

    fn case(&self, text: &str, problem: &Problem) -> Option<Case> {
        let mut items = text.split_whitespace().map(|item| item.replace('_', " "));
        let spelling = items.next()?;
        let mut case = Case {
            word: spelling.parse().ok()?,
            spelling,
            guesses: Vec::new(),
        };
        let mut game = Game::new(case.word.clone(), problem.rules());
        let allowed = self.spare.map_or(u32::MAX, |spare| {
            problem.misses().saturating_sub(spare).max(1)
        });
        for guess in items {
            let mut next = game.clone();
            let outcome = guess
                .parse()
                .ok()
                .and_then(|letter| next.guess(letter).ok());
            if game.status() == Status::Playing
                && (outcome != Some(Outcome::Miss) || game.misses() < allowed)
            {
                case.guesses.push(guess);
                game = next;
            }
        }
        (self.spare.is_none() || game.status() != Status::Lost).then_some(case)
    }
}

/// The input itself, and then with the token's last character and another in each other's places.
/// Such a swap keeps every hit, miss and repeat.
fn respellings(input: &str, token: &str) -> impl Iterator<Item = String> {
    let last = token
        .chars()
        .last()
        .unwrap_or_default()
        .to_ascii_lowercase();
    let others = if last.is_alphabetic() {
        "nrtd"
    } else if last.is_ascii_digit() {
        "8632"
    } else {
        "!*"
    };
    [last].into_iter().chain(others.chars()).map(move |other| {
        let swap = |character: char| {
            let swapped = match character.to_ascii_lowercase() {
                lower if lower == last => other,
                lower if lower == other => last,
                lower => lower,
            };
            if character.is_ascii_uppercase() {
                swapped.to_ascii_uppercase()
            } else {
                swapped
            }
        };
        input.chars().map(swap).collect()
    })
}
