//! A source file as its tokens, which is all that is read of it before the compiler judges it.

use super::language::LanguageId;

/// The most that C++ allows between a raw string's quote and its bracket.
const LONGEST_DELIMITER: usize = 16;

/// A word, a literal with its quotes, `==`, `!=` or any single mark.
#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub text: &'a str,
    /// From 0.
    pub line: usize,
    /// Its end in the source, in bytes.
    pub end: usize,
}

impl<'a> Token<'a> {
    /// What stands between the quotes of a literal.
    pub fn string(&self) -> Option<&'a str> {
        const QUOTES: [char; 2] = ['"', '\''];
        // A raw string has more around its quotes, as in `r#"…"#` and `R"(…)"`.
        let (opener, rest) = self.text.split_once(QUOTES)?;
        let rest = rest.trim_end_matches('#').trim_matches(QUOTES);
        if opener.ends_with('R') {
            return Some(rest.split_once('(')?.1.rsplit_once(')')?.0);
        }
        Some(rest)
    }

    pub fn is_name(&self) -> bool {
        self.text
            .starts_with(|first: char| first.is_alphabetic() || first == '_')
    }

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
            tokens.push(Token {
                text,
                line,
                end: source.len() - after.len(),
            });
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
    if let Some(size) = raw_string_size(text, language) {
        size
    } else if is_quoted {
        let long =
            enclosed_size(text, "\"\"\"", "\"\"\"").or_else(|| enclosed_size(text, "'''", "'''"));
        long.unwrap_or_else(|| literal_size(text, first, language))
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

/// C++'s `R"x(…)x"` and Rust's `r#"…"#`, in which a backslash is no escape.
fn raw_string_size(text: &str, language: LanguageId) -> Option<usize> {
    let (open, close) = match language {
        LanguageId::Rust => {
            let rest = text.strip_prefix('r').or(text.strip_prefix("br"))?;
            let hashes = &rest[..rest.find(|next| next != '#')?];
            let inside = rest[hashes.len()..].strip_prefix('"')?;
            (&text[..text.len() - inside.len()], format!("\"{hashes}"))
        }
        // A header or a `main.C` may be C++, though it is read as C.
        LanguageId::C | LanguageId::Cpp => {
            let rest = ["R\"", "LR\"", "u8R\""]
                .iter()
                .find_map(|start| text.strip_prefix(start))?;
            let size = rest
                .bytes()
                .take(LONGEST_DELIMITER + 1)
                .position(|byte| byte == b'(')?;
            (
                &text[..=text.len() - rest.len() + size],
                format!("){}\"", &rest[..size]),
            )
        }
        _ => return None,
    };
    enclosed_size(text, open, &close)
}

/// Only in Rust may an ordinary string have several lines.
fn literal_size(text: &str, quote: char, language: LanguageId) -> usize {
    let mut characters = text.char_indices().skip(1);
    while let Some((at, character)) = characters.next() {
        match character {
            '\\' => _ = characters.next(),
            '\n' if language != LanguageId::Rust => return at + 1,
            _ if character == quote => return at + 1,
            _ => {}
        }
    }
    text.len()
}
