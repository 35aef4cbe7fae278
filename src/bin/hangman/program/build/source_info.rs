//! The little that must be known of a source file before it is built: where a program starts, and
//! what a Java file has to be called. It is read from the tokens alone, and the compiler judges
//! all the rest.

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

/// Words and single marks, without comments and literals.
fn tokens(mut rest: &str) -> Vec<&str> {
    let is_word = |character: char| character.is_alphanumeric() || "_$".contains(character);
    let mut tokens = Vec::new();
    while let Some(first) = rest.chars().next() {
        let through = |start: usize, end: &str| {
            rest[start..]
                .find(end)
                .map_or(rest.len(), |at| start + at + end.len())
        };
        let (size, is_code) = match first {
            '/' if rest.starts_with("//") => (through(2, "\n"), false),
            '/' if rest.starts_with("/*") => (through(2, "*/"), false),
            '"' if rest.starts_with("\"\"\"") => (through(3, "\"\"\""), false),
            // A lone `'` starts a lifetime in Rust.
            '"' | '\''
                if first == '"' || rest.starts_with("'\\") || rest.chars().nth(2) == Some('\'') =>
            {
                (literal_size(rest, first), false)
            }
            _ if is_word(first) => (rest.find(|next| !is_word(next)).unwrap_or(rest.len()), true),
            _ => (first.len_utf8(), !first.is_whitespace()),
        };
        tokens.extend(is_code.then_some(&rest[..size]));
        rest = &rest[size..];
    }
    tokens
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

impl SourceInfo {
    pub fn of(source: &str) -> Self {
        let tokens = tokens(source);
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
