//! The little that must be known of a source file before it is built: where a program starts, and
//! what a Java file has to be called. It is read from the tokens alone, and the compiler judges
//! all the rest.

use super::language::LanguageId;
use super::tokens::tokens;

#[derive(Default)]
pub struct SourceInfo {
    /// A `main` outside any braces.
    pub has_main: bool,
    pub package: String,
    pub public_type: Option<String>,
    /// The classes that have a `main`, as Java names them: `Outer$Inner`. The name is empty for
    /// one outside any class.
    pub main_classes: Vec<String>,
}

impl SourceInfo {
    pub fn of(source: &str, language: LanguageId) -> Self {
        let tokens: Vec<_> = tokens(source, language)
            .iter()
            .map(|token| token.text)
            .collect();
        let mut source_info = Self::default();
        // For each open brace, the type that it belongs to.
        let mut scopes: Vec<Option<&str>> = Vec::new();
        let mut declared = None;
        let mut is_public = false;
        let mut last = "";
        for (at, &token) in tokens.iter().enumerate() {
            let next = tokens.get(at + 1).copied().unwrap_or_default();
            match token {
                "package" if scopes.is_empty() => {
                    source_info.package = tokens[at + 1..]
                        .iter()
                        .take_while(|token| **token != ";")
                        .take(256)
                        .copied()
                        .collect();
                }
                "public" => is_public = true,
                "class" | "interface" | "enum" | "record" if last != "." && declared.is_none() => {
                    declared = Some(next);
                    if is_public && scopes.is_empty() {
                        source_info.public_type.get_or_insert(next.into());
                    }
                }
                "main" if next == "(" => {
                    source_info.has_main |= scopes.is_empty() || last == "fun";
                    if last == "void" && source_info.main_classes.len() < 16 {
                        source_info.main_classes.push(
                            scopes
                                .iter()
                                .flatten()
                                .copied()
                                .collect::<Vec<_>>()
                                .join("$"),
                        );
                    }
                }
                "{" => scopes.push(declared.take()),
                "}" | ";" => {
                    scopes.pop_if(|_| token == "}");
                    (declared, is_public) = (None, false);
                }
                _ => {}
            }
            last = token;
        }
        source_info
    }
}
