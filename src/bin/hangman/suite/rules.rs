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
    /// The tests that it rests on, directly or not, by name.
    pub needs: BTreeSet<String>,
    /// What it counts for in a grade.
    pub points: u32,
    pub ignored: IgnoredRole,
    /// Its input, with the lines of each case apart.
    pub cases: Vec<Vec<String>>,
}

/// What a test's ignored guesses are there for, which decides if a failure is put down to them.
#[derive(Clone, Copy, Default, Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
pub enum IgnoredRole {
    /// They are what is tested.
    #[default]
    Tested,
    /// The guess after them is what is tested.
    Prelude,
    /// They are there by chance, so either may be to blame.
    Chance,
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
    ignored: IgnoredRole,
    points: Option<u32>,
}

/// Without a seed, there are no mixed tests.
pub fn tests(problem: &Problem, pedantic: bool, seed: Option<u64>) -> Result<Vec<Test>> {
    tests_of(include_str!("rules.toml"), problem, pedantic, seed)
}

fn tests_of(
    table: &str,
    problem: &Problem,
    pedantic: bool,
    seed: Option<u64>,
) -> Result<Vec<Test>> {
    let table: Table = toml::from_str(table).context("cannot read the built-in rules")?;
    let vocabulary = Vocabulary::new(None, problem)?;
    let mut tests = Vec::new();
    let mut needs_by_rule: HashMap<&String, BTreeSet<String>> = HashMap::new();
    for spec in table.rule.iter().filter(|spec| pedantic || !spec.pedantic) {
        let mut needs = BTreeSet::new();
        for name in &spec.needs {
            if name == "*" {
                needs.extend(needs_by_rule.keys().copied().cloned());
                continue;
            }
            let inherited = needs_by_rule.get(name);
            let inherited =
                inherited.with_context(|| format!("{} needs no rule above: {name}", spec.name))?;
            needs.extend(inherited.iter().chain([name]).cloned());
        }
        let cases = match spec.mixed {
            Some(offset) => {
                seed.map(|seed| generate::round(&vocabulary, seed.wrapping_add(offset), pedantic))
            }
            None => spec.cases(problem),
        };
        tests.extend(cases.map(|cases| spec.test(&cases, needs.clone(), problem)));
        needs_by_rule.insert(&spec.name, needs);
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
    fn test(&self, cases: &[Case], needs: BTreeSet<String>, problem: &Problem) -> Test {
        let lines = |case: &Case| case.lines(problem).map(String::from).collect();
        let mut test = Test::of_cases(&self.name, cases, problem);
        test.rule = Some(Rule {
            points: self.points.unwrap_or(1),
            needs,
            ignored: self.ignored,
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

/// The input itself, and then copies in which the token's last character is swapped with another.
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_misspelt_need_is_an_error() {
        let table = include_str!("rules.toml");
        let read = |table: &str| tests_of(table, &Problem::default(), true, Some(0));
        assert!(read(table).is_ok());
        assert!(read(&table.replace("[\"gallows\"]", "[\"galows\"]")).is_err());
    }

    #[test]
    fn each_kind_of_ignored_guess_is_followed_by_each_kind_of_guess() {
        let tests = tests(&Problem::default(), false, Some(0)).unwrap();
        let test = tests.iter().find(|test| test.name == "after-ignored");
        let cases = &test.unwrap().rule.as_ref().unwrap().cases;
        // The first two guesses are the hit and the miss that are then repeated.
        let pairs: Vec<_> = cases.iter().flat_map(|case| case[3..].windows(2)).collect();
        let ignored = ["s", "b", "lo", "1975"];
        for first in ignored {
            for second in ignored.into_iter().chain(["O", "1974"]) {
                assert!(
                    pairs.iter().any(|pair| *pair == [first, second]),
                    "{first} {second}"
                );
            }
        }
    }
}
