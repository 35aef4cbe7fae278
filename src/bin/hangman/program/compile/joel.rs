//! What JO-EL will refuse in a source that runs here.

use super::language::LanguageId;
use super::source::{SourceFile, Sources};
use super::tokens::{Token, tokens};
use crate::language::t;

/// The most characters that JO-EL takes.
const LONGEST_SOURCE: usize = 65_536;

pub struct JoelWarning {
    /// Its name in reports, which never changes.
    pub name: &'static str,
    pub advice: String,
}

pub fn warnings(sources: &Sources) -> Vec<JoelWarning> {
    let entry = sources.entry();
    let is_java = sources.language.id == LanguageId::Java;
    let is_python = sources.language.id == LanguageId::Python;
    let mut warnings = Vec::new();
    let mut warn = |name, advice| warnings.push(JoelWarning { name, advice });
    if is_java && !starts_in_first_public_class(entry) {
        warn("public-class", t!("joel-public-class"));
    }
    if is_python && sources.files.iter().any(calls_bare_exit) {
        warn("bare-exit", t!("joel-bare-exit"));
    }
    if is_python && declares_other_encoding(entry) {
        warn("coding-line", t!("joel-coding-line"));
    }
    if sources.uses_other_files {
        warn("several-files", t!("joel-several-files"));
    }
    if entry.text.chars().count() > LONGEST_SOURCE {
        warn("too-long", t!("joel-too-long"));
    }
    if is_java && has_misread_comment(&entry.text) {
        warn("comment", t!("joel-comment"));
    }
    warnings
}

/// JO-EL names the file after the first `public class`, and runs that.
fn starts_in_first_public_class(file: &SourceFile) -> bool {
    first_public_class(&file.text)
        .is_some_and(|first| file.info.main_classes.iter().any(|class| class == first))
}

fn java_words(source: &str) -> Vec<&str> {
    tokens(source, LanguageId::Java)
        .iter()
        .map(|token| token.text)
        .collect()
}

fn first_public_class(source: &str) -> Option<&str> {
    let mut words = java_words(source);
    words.retain(|word| !["final", "abstract", "strictfp"].contains(word));
    words
        .windows(3)
        .find(|words| words[..2] == ["public", "class"])
        .map(|words| words[2])
}

/// JO-EL edits Java as plain text, in two ways. Each is done here too, to see whether it does harm.
fn has_misread_comment(source: &str) -> bool {
    let without_blocks = without_spans(source, |rest| rest.find("/*"), "*/");
    let without_package = without_spans(source, find_package, ";");
    let mut code = java_words(source);
    if code.first() == Some(&"package") {
        code.drain(
            ..code
                .iter()
                .position(|word| *word == ";")
                .map_or(0, |at| at + 1),
        );
    }
    let class = first_public_class(source);
    (class.is_some() && class != first_public_class(&without_blocks))
        || code != java_words(&without_package)
}

fn find_package(text: &str) -> Option<usize> {
    let is_word = |&(at, word): &(usize, &str)| {
        !text[..at].ends_with(|last: char| last.is_alphanumeric() || last == '_')
            && text[at + word.len()..].starts_with(char::is_whitespace)
    };
    text.match_indices("package")
        .find(is_word)
        .map(|(at, _)| at)
}

/// The text without all that lies from a start through the next `end`.
fn without_spans(mut text: &str, find_start: fn(&str) -> Option<usize>, end: &str) -> String {
    let mut kept = String::new();
    // Both starts are at least two bytes long, and `/*/` does not end itself.
    while let Some(start) = find_start(text)
        && let Some((_, after)) = text[start + 2..].split_once(end)
    {
        kept += &text[..start];
        text = after;
    }
    kept + text
}

/// JO-EL starts Python without the module `site`, which is what defines `exit` and `quit`.
fn calls_bare_exit(file: &SourceFile) -> bool {
    let tokens = file.tokens();
    let has = |texts: &[&str]| (0..tokens.len()).any(|at| Token::starts_with(&tokens[at..], texts));
    ["exit", "quit"].into_iter().any(|name| {
        let is_called = (0..tokens.len()).any(|at| {
            Token::starts_with(&tokens[at..], &[name, "("])
                && (at == 0 || tokens[at - 1].text != ".")
        });
        let is_imported = file
            .info
            .imports
            .iter()
            .any(|path| path.rsplit('/').next() == Some(name))
            || has(&["as", name])
            || (name == "exit" && has(&["from", "sys", "import", "*"]));
        is_called && !is_imported && !has(&["def", name]) && !has(&[name, "="])
    })
}

/// JO-EL puts a byte-order mark before the source, which Python allows only with `utf-8`.
fn declares_other_encoding(file: &SourceFile) -> bool {
    let mut after_keyword = file.opening_comments().split("coding").skip(1);
    let Some(rest) = after_keyword.find_map(|rest| rest.strip_prefix([':', '='])) else {
        return false;
    };
    let mut words = rest
        .trim_start_matches([' ', '\t'])
        .split(|next: char| !next.is_alphanumeric() && !"-_.".contains(next));
    let name = words
        .next()
        .unwrap_or_default()
        .to_lowercase()
        .replace('_', "-");
    !name.is_empty() && name != "utf-8" && !name.starts_with("utf-8-")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_comment_is_warned_of_only_where_joels_edit_does_harm() {
        for (above, below, is_misread) in [
            ("//***** PENJAT *****", "/* fi */", true),
            ("//***** PENJAT *****", "", false),
            ("// el package del joc\nimport java.util.*;", "", true),
            ("package a; /* sense package ni res */", "int x;", true),
            ("// el package del joc\npackage a;", "", false),
            (
                "//package a;\n/** packages */ import a.b;",
                "/* fi */",
                false,
            ),
            ("", "// package final", false),
        ] {
            let source = format!("{above}\npublic class A {{\n{below}\n}}");
            assert_eq!(has_misread_comment(&source), is_misread, "{source}");
        }
    }
}
