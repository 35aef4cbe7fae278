//! A source file as its tokens, which is all that is read of it before the compiler judges it.

use super::language::LanguageId;

/// A word, a literal with its quotes, `==`, `!=` or any single mark.
#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub text: &'a str,
    /// From 0.
    pub line: usize,
}

impl Token<'_> {
    pub fn starts_with(tokens: &[Self], texts: &[&str]) -> bool {
        tokens
            .iter()
            .take(texts.len())
            .map(|token| token.text)
            .eq(texts.iter().copied())
    }
}

/// The tokens outside comments.
pub fn tokens(source: &str, language: LanguageId) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let mut rest = source;
    let mut line = 0;
    while let Some(first) = rest.chars().next() {
        let comment = comment_size(rest, language);
        let (text, after) =
            rest.split_at(comment.unwrap_or_else(|| token_size(rest, first, language)));
        if comment.is_none() && !first.is_whitespace() {
            tokens.push(Token { text, line });
        }
        line += text.matches('\n').count();
        rest = after;
    }
    tokens
}

fn comment_size(text: &str, language: LanguageId) -> Option<usize> {
    if language == LanguageId::Python {
        enclosed_size(text, "#", "\n")
    } else {
        enclosed_size(text, "//", "\n").or_else(|| enclosed_size(text, "/*", "*/"))
    }
}

fn token_size(text: &str, first: char, language: LanguageId) -> usize {
    let is_word = |character: char| character.is_alphanumeric() || "_$".contains(character);
    let is_python = language == LanguageId::Python;
    // A lone `'` starts a lifetime in Rust.
    let is_quoted = first == '"'
        || (first == '\''
            && (is_python || text.starts_with("'\\") || text.chars().nth(2) == Some('\'')));
    if is_quoted {
        let long =
            enclosed_size(text, "\"\"\"", "\"\"\"").or_else(|| enclosed_size(text, "'''", "'''"));
        long.unwrap_or_else(|| literal_size(text, first))
    } else if is_word(first) {
        text.find(|next| !is_word(next)).unwrap_or(text.len())
    } else if text.starts_with("==") || text.starts_with("!=") {
        2
    } else {
        first.len_utf8()
    }
}

/// The size of what `text` starts with, from `open` through `close` or to the end.
fn enclosed_size(text: &str, open: &str, close: &str) -> Option<usize> {
    let inside = text.strip_prefix(open)?;
    Some(
        inside
            .find(close)
            .map_or(text.len(), |at| open.len() + at + close.len()),
    )
}

fn literal_size(text: &str, quote: char) -> usize {
    let mut characters = text.char_indices().skip(1);
    while let Some((at, character)) = characters.next() {
        match character {
            '\\' => _ = characters.next(),
            _ if character == quote || character == '\n' => return at + 1,
            _ => {}
        }
    }
    text.len()
}
