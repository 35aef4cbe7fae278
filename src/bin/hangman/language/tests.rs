//! The three files and the code agree on every message and its variables.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use clap::ValueEnum;
use fluent_bundle::FluentResource;
use hangman_core::Problem;
use walkdir::WalkDir;

use super::Locale;
use crate::grade::Cause;
use crate::report::wording;
use crate::suite::rules;

type Names = BTreeSet<String>;

/// Each language has the plural forms that it needs, so these keys may differ.
const PLURAL_KEYS: [&str; 2] = ["one", "other"];

#[derive(Debug, PartialEq)]
struct Message {
    variables: Names,
    /// The choices of its selectors.
    keys: Names,
}

/// The name that starts right after each `opener`.
fn names_after(opener: &str, text: &str) -> Names {
    let name = |rest: &str| -> String {
        let is_in_name = |next: &char| next.is_ascii_alphanumeric() || "-_".contains(*next);
        rest.chars().take_while(is_in_name).collect()
    };
    let names = text.split(opener).skip(1).map(name);
    names
        .filter(|name| name.starts_with(char::is_alphabetic))
        .collect()
}

fn messages(locale: Locale) -> BTreeMap<String, Message> {
    assert!(FluentResource::try_new(locale.messages().into()).is_ok());
    let lines: Vec<_> = locale
        .messages()
        .lines()
        .filter(|line| !line.starts_with('#'))
        .collect();
    let mut messages = BTreeMap::new();
    for entry in lines.chunk_by(|_, next| !next.starts_with(char::is_alphabetic)) {
        let text = entry.join("\n");
        if let Some((id, value)) = text.split_once(" =") {
            let mut keys = names_after("[", value);
            keys.retain(|key| !PLURAL_KEYS.contains(&key.as_str()));
            let message = Message {
                variables: names_after("$", value),
                keys,
            };
            assert!(
                messages.insert(id.to_owned(), message).is_none(),
                "{id} twice"
            );
        }
    }
    messages
}

/// Each `t!` in the program, with its message and the names of its variables.
fn calls() -> Vec<(String, Names)> {
    let program = concat!(env!("CARGO_MANIFEST_DIR"), "/src/bin/hangman");
    let mut calls = Vec::new();
    let files = WalkDir::new(program).into_iter().flatten();
    for file in files.filter(|file| !file.path().ends_with("language/tests.rs")) {
        let source = fs::read_to_string(file.path()).unwrap_or_default();
        // The macro's own definition and example are no calls.
        let source = source
            .rsplit("pub(crate) use t;")
            .next()
            .unwrap()
            .to_owned();
        for (at, opener) in source.match_indices("t!(") {
            if !source[..at].ends_with(char::is_alphabetic) {
                let arguments = own_arguments(&source[at + opener.len()..]);
                let id = arguments.split('"').nth(1).unwrap();
                let named = arguments
                    .split(',')
                    .filter_map(|argument| argument.split_once(" = "));
                calls.push((
                    id.into(),
                    named.map(|(name, _)| name.trim().into()).collect(),
                ));
            }
        }
    }
    calls
}

/// The text up to a call's closing bracket, without what stands in inner ones.
fn own_arguments(rest: &str) -> String {
    let mut arguments = String::new();
    let mut depth = 0;
    for character in rest.chars() {
        match character {
            '(' => depth += 1,
            ')' if depth == 0 => break,
            ')' => depth -= 1,
            _ if depth == 0 => arguments.push(character),
            _ => {}
        }
    }
    arguments
}

#[test]
fn every_language_has_the_same_messages_and_variables() {
    let english = messages(Locale::English);
    for locale in [Locale::Catalan, Locale::Spanish] {
        let translated = messages(locale);
        for id in english.keys().chain(translated.keys()) {
            assert_eq!(
                translated.get(id),
                english.get(id),
                "{id} in {}.ftl",
                locale.code()
            );
        }
    }
}

#[test]
fn the_code_uses_exactly_those() {
    let messages = messages(Locale::English);
    let mut used = Names::new();
    for (id, given) in calls() {
        assert!(messages.contains_key(&id), "no message {id}");
        assert_eq!(given, messages[&id].variables, "{id}");
        used.insert(id);
    }

    // Rules and causes find their messages by name, and offer each the same variables.
    let problem = &Problem::default();
    let tests = rules::tests(problem, true, Some(0)).unwrap();
    let rule_names = tests.into_iter().map(|test| test.name).collect();
    for (family, names, variables) in [
        ("rule", rule_names, wording::rule_variables(problem)),
        (
            "cause",
            cause_names(),
            wording::cause::cause_variables(problem, None, "", ""),
        ),
    ] {
        let offered = variables.iter().map(|(name, _)| name.to_string()).collect();
        for name in names {
            let id = format!("{family}-{name}");
            assert!(messages[&id].variables.is_subset(&offered), "{id}");
            used.insert(id);
        }
    }
    assert_eq!(used, messages.into_keys().collect());
}

fn cause_names() -> Names {
    let causes = Cause::value_variants().iter();
    causes
        .map(|cause| wording::cause_name(*cause).into())
        .collect()
}

#[test]
fn the_manual_lists_exactly_the_causes() {
    let page = include_str!("../../../../docs/reference/rules.md");
    let (_, tables) = page.split_once("## Causes").unwrap();
    let mut listed = names_after("\n| `", tables);
    listed.remove("cause");
    assert_eq!(listed, cause_names());
}
