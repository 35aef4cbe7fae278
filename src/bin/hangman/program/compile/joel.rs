//! What JO-EL will refuse in a source that runs here.

use super::language::LanguageId;
use super::source::{SourceFile, Sources};
use super::tokens::Token;

/// The most characters that JO-EL takes.
const LONGEST_SOURCE: usize = 65_536;

#[derive(Clone, Copy, PartialEq)]
pub enum JoelWarning {
    PublicClass,
    BareExit,
    CodingLine,
    SeveralFiles,
    TooLong,
}

pub fn warnings(sources: &Sources) -> Vec<JoelWarning> {
    let entry = sources.entry();
    let is_java = sources.language.id == LanguageId::Java;
    let is_python = sources.language.id == LanguageId::Python;
    let checks = [
        (
            JoelWarning::PublicClass,
            is_java && !starts_in_first_public_class(entry),
        ),
        (
            JoelWarning::BareExit,
            is_python && sources.files.iter().any(calls_bare_exit),
        ),
        (
            JoelWarning::CodingLine,
            is_python && declares_other_encoding(entry),
        ),
        (JoelWarning::SeveralFiles, sources.uses_other_files),
        (
            JoelWarning::TooLong,
            entry.text.chars().count() > LONGEST_SOURCE,
        ),
    ];
    checks
        .into_iter()
        .filter_map(|(warning, applies)| applies.then_some(warning))
        .collect()
}

/// JO-EL names the file after the first `public class`, and runs that.
fn starts_in_first_public_class(file: &SourceFile) -> bool {
    let mut words: Vec<_> = file.tokens().iter().map(|token| token.text).collect();
    words.retain(|word| !["final", "abstract", "strictfp"].contains(word));
    let first = words
        .windows(3)
        .find(|words| words[..2] == ["public", "class"]);
    first.is_some_and(|words| file.info.main_classes.iter().any(|class| class == words[2]))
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
