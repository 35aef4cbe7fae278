//! The little that must be known of a source file before it is built: where a program starts, what
//! a Java file has to be called, and which other files it names. The compiler judges all the rest.

use super::language::LanguageId;
use super::tokens::{Token, tokens};

const MOST_MAIN_CLASSES: usize = 16;
const LONGEST_PACKAGE: usize = 256;
/// No file or folder has a longer name.
const LONGEST_NAME: usize = 255;

#[derive(Clone, Default)]
pub struct SourceInfo {
    /// A `main` outside any braces.
    pub has_main: bool,
    pub package: String,
    /// The types that are declared outside any braces.
    pub types: Vec<String>,
    pub public_type: Option<String>,
    /// The classes that have a `main`, as Java names them: `Outer$Inner`. The name is empty for
    /// one outside any class.
    pub main_classes: Vec<String>,
    /// One of them is `public static void main(String[] …)`, as Java before version 25 requires.
    pub has_classic_main: bool,
    /// The files of C's `#include`, Rust's `mod NAME;`, and Python's modules, each after its own
    /// package, as in `joc/regles`.
    pub imports: Vec<String>,
}

impl SourceInfo {
    pub fn of(source: &str, language: LanguageId) -> Self {
        let tokens = tokens(source, language);
        let mut info = Self {
            imports: imports(&tokens, language),
            ..Self::default()
        };
        if language != LanguageId::Python {
            info.read_declarations(&tokens, language);
        }
        info
    }

    /// The Java class that the program starts in.
    pub fn main_class(&self) -> Option<&String> {
        let public = self
            .main_classes
            .iter()
            .find(|class| Some(*class) == self.public_type.as_ref());
        public.or(self.main_classes.first())
    }

    /// Whether it is Java without a class around its `main`, and not a class that closes too soon.
    pub fn is_implicit_class(&self) -> bool {
        self.main_class().is_some_and(String::is_empty) && self.public_type.is_none()
    }

    fn read_declarations(&mut self, tokens: &[Token], language: LanguageId) {
        // For each open brace, the type that it belongs to.
        let mut scopes: Vec<Option<&str>> = Vec::new();
        let mut declared = None;
        let (mut is_public, mut is_static) = (false, false);
        let has_interface = tokens.iter().any(|token| token.text == "interface");
        let mut last = "";
        for (at, token) in tokens.iter().enumerate() {
            let next = tokens.get(at + 1).map_or("", |next| next.text);
            match token.text {
                "package" if scopes.is_empty() && self.package.is_empty() => {
                    // Kotlin needs no semicolon.
                    let is_in_name = |part: &&Token| {
                        part.text != ";"
                            && (language == LanguageId::Java || part.line == token.line)
                    };
                    let name = tokens[at + 1..]
                        .iter()
                        .take(LONGEST_PACKAGE)
                        .take_while(is_in_name);
                    self.package = name.map(|part| part.text).collect();
                }
                "public" => is_public = true,
                "static" => is_static = true,
                "class" | "interface" | "enum" | "record" if last != "." && declared.is_none() => {
                    declared = Some(next);
                    if scopes.is_empty() && next.starts_with(char::is_alphabetic) {
                        self.types.push(next.into());
                        if is_public {
                            self.public_type.get_or_insert(next.into());
                        }
                    }
                }
                "main" if next == "(" => {
                    self.has_main |= scopes.is_empty() || last == "fun";
                    if last == "void" && self.main_classes.len() < MOST_MAIN_CLASSES {
                        let classes: Vec<_> = scopes.iter().flatten().copied().collect();
                        self.main_classes.push(classes.join("$"));
                        let has_parameter =
                            tokens.get(at + 2).is_some_and(|first| first.text != ")");
                        // Every method of an interface is public.
                        self.has_classic_main |=
                            is_static && has_parameter && (is_public || has_interface);
                    }
                }
                "{" => {
                    scopes.push(declared.take());
                    (is_public, is_static) = (false, false);
                }
                "}" | ";" => {
                    if token.text == "}" {
                        scopes.pop();
                    }
                    declared = None;
                    (is_public, is_static) = (false, false);
                }
                _ => {}
            }
            last = token.text;
        }
    }
}

fn imports(tokens: &[Token], language: LanguageId) -> Vec<String> {
    let mut imports = Vec::new();
    for line in tokens.chunk_by(|a, b| a.line == b.line) {
        let texts: Vec<_> = line.iter().map(|token| token.text).collect();
        match (language, &texts[..]) {
            (LanguageId::C | LanguageId::Cpp, ["#", "include", name @ ..]) => {
                imports.push(name.concat().trim_matches(['"', '<', '>']).into());
            }
            (LanguageId::Python, _) => {
                imports.extend(texts.split(|text| *text == ";").flat_map(python_modules));
            }
            (LanguageId::Rust, [.., "mod", name, ";"]) => imports.push(name.to_string()),
            _ => {}
        }
    }
    imports
}

/// The modules that a statement may import: `a`, `a/b` and `b/c` for `from a.b import c as d`.
fn python_modules(statement: &[&str]) -> Vec<String> {
    let mut halves = statement.splitn(2, |text| *text == "import");
    let (Some(package @ ([] | ["from", ..])), Some(names)) = (halves.next(), halves.next()) else {
        return Vec::new();
    };
    let mut modules = Vec::new();
    let package = add_modules(&mut modules, None, package.get(1..).unwrap_or_default());
    for name in names.split(|text| *text == ",") {
        add_modules(&mut modules, package, name);
    }
    modules
}

/// Adds each part of a dotted name, and returns the last.
fn add_modules<'t>(
    modules: &mut Vec<String>,
    mut package: Option<&'t str>,
    name: &[&'t str],
) -> Option<&'t str> {
    for &part in name.iter().take_while(|text| **text != "as") {
        if part.len() <= LONGEST_NAME
            && part.starts_with(|first: char| first.is_alphabetic() || first == '_')
        {
            modules.push(package.map_or(part.into(), |package| format!("{package}/{part}")));
            package = Some(part);
        }
    }
    package
}
