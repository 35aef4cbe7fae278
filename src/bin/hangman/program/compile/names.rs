//! The names by which Java and Kotlin files use each other.

use std::collections::BTreeSet;

use super::language::LanguageId;
use super::source::SourceFile;
use super::tokens::Token;

const DECLARING: [&str; 7] = [
    "fun",
    "val",
    "var",
    "class",
    "interface",
    "object",
    "typealias",
];

/// What a file offers to others: Java's types, and all that Kotlin declares outside any brackets.
pub fn offered(file: &SourceFile) -> BTreeSet<&str> {
    if file.language.id != LanguageId::Kotlin {
        return file.info.types.iter().map(String::as_str).collect();
    }
    let tokens = file.tokens();
    let mut names = BTreeSet::new();
    let mut depth = 0_usize;
    for (at, token) in tokens.iter().enumerate() {
        match token.text {
            "{" | "(" => depth += 1,
            "}" | ")" => depth = depth.saturating_sub(1),
            _ if depth == 0 && (at == 0 || tokens[at - 1].text != "private") => {
                names.extend(declared_name(&tokens[at..]));
            }
            _ => {}
        }
    }
    names.remove("main");
    names
}

/// The names in a file that it does not declare itself.
pub fn used(file: &SourceFile) -> BTreeSet<&str> {
    let tokens = file.tokens();
    let mut names = BTreeSet::new();
    let mut own = offered(file);
    for (at, token) in tokens.iter().enumerate() {
        if token.is_name() {
            names.insert(token.text);
        }
        if file.language.id == LanguageId::Kotlin {
            own.extend(declared_name(&tokens[at..]).or(parameter_name(&tokens[at..])));
            // A string may hold `$name` or `${name(x)}`.
            let templates = token.text.split('$').skip(1);
            let code = templates.filter_map(|rest| {
                rest.split(if rest.starts_with('{') { '}' } else { ' ' })
                    .next()
            });
            names.extend(
                code.flat_map(|code| {
                    code.split(|next: char| !next.is_alphanumeric() && next != '_')
                }),
            );
        }
    }
    &names - &own
}

/// The name that is declared from the first token on, as `mask` in `fun <T> List<T>.mask()`.
fn declared_name<'t>(tokens: &[Token<'t>]) -> Option<&'t str> {
    let (keyword, rest) = tokens
        .split_first()
        .filter(|(first, _)| DECLARING.contains(&first.text))?;
    let is_in_header = |token: &&Token| {
        token.line == keyword.line
            && !DECLARING.contains(&token.text)
            && !["(", "{", "=", ":", ";", ")", "by", "get", "constructor"].contains(&token.text)
    };
    let mut names = rest
        .iter()
        .take_while(is_in_header)
        .filter(|token| token.is_name());
    let has_receiver = ["fun", "val", "var"].contains(&keyword.text);
    let name = if has_receiver {
        names.last()
    } else {
        names.next()
    };
    name.map(|name| name.text)
}

/// The parameter of a function or a loop that follows the first token.
fn parameter_name<'t>(tokens: &[Token<'t>]) -> Option<&'t str> {
    match tokens {
        [before, name, after, ..] if ["(", ","].contains(&before.text) && after.text == ":" => {
            Some(name.text)
        }
        [keyword, _, name, ..] if keyword.text == "for" => Some(name.text),
        _ => None,
    }
}
