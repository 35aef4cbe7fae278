//! How a Java or Kotlin source reads standard input.
//!
//! A reader that is made on `System.in` takes a whole file's input at once, and leaves none for
//! any other. Typed input comes a line at a time, so its author never sees that.

use std::collections::{HashMap, HashSet};

use crate::program::Token;

const LOOPS: [&str; 5] = ["for", "while", "do", "repeat", "forEach"];
/// These read standard input without a reader of the program's own.
const DIRECT_READS: [&str; 3] = ["readln", "readlnOrNull", "readLine"];

/// Where a token stands.
#[derive(Clone, Copy, Default)]
struct Place<'t> {
    function: Option<&'t str>,
    is_in_loop: bool,
}

#[derive(Default)]
pub struct Readers<'t> {
    made: Vec<Place<'t>>,
    reads_directly: bool,
    pub uses_console: bool,
    /// Where each function is called, by its name.
    calls: HashMap<&'t str, Vec<Place<'t>>>,
}

impl<'t> Readers<'t> {
    pub fn of(tokens: &[Token<'t>]) -> Self {
        let tokens: Vec<_> = tokens
            .iter()
            .copied()
            .filter(|token| token.text != "`")
            .collect();
        let mut readers = Self::default();
        let places = places(&tokens);
        let declared: HashSet<_> = places.iter().filter_map(|place| place.function).collect();
        for (at, place) in places.into_iter().enumerate() {
            let starts = |texts: &[&str]| Token::starts_with(&tokens[at..], texts);
            let (name, before) = (
                tokens[at].text,
                at.checked_sub(1).map_or("", |at| tokens[at].text),
            );
            if starts(&["System", ".", "in", ".", "read"])
                || starts(&["IO", ".", "readln"])
                || (DIRECT_READS.contains(&name) && before != "." && !declared.contains(name))
            {
                readers.reads_directly = true;
            } else if starts(&["System", ".", "in"]) {
                readers.made.push(place);
            } else if starts(&["System", ".", "console"]) {
                readers.uses_console = true;
            } else if starts(&[name, "("]) && place.function.is_some() {
                readers.calls.entry(name).or_default().push(place);
            }
        }
        readers
    }

    pub fn take_each_others_input(&self) -> bool {
        match self.made[..] {
            [] => false,
            [only] => self.reads_directly || self.runs_again(only),
            _ => true,
        }
    }

    pub fn is_only_console(&self) -> bool {
        self.uses_console && self.made.is_empty() && !self.reads_directly
    }

    /// Whether it lies in a loop, or in a function that is called from several places or from one
    /// that runs again.
    fn runs_again(&self, mut place: Place<'t>) -> bool {
        let mut seen = HashSet::new();
        while !place.is_in_loop {
            let function = place.function.filter(|function| seen.insert(*function));
            match function
                .and_then(|function| self.calls.get(function))
                .map(Vec::as_slice)
            {
                None => return false,
                Some([caller]) => place = *caller,
                Some(_) => break,
            }
        }
        true
    }
}

/// The place of each token. A function's name counts as outside that function.
fn places<'t>(tokens: &[Token<'t>]) -> Vec<Place<'t>> {
    let mut places = Vec::new();
    let mut blocks: Vec<Place> = Vec::new();
    // The function or loop that the current statement starts, in case a `{` follows.
    let mut header = Place::default();
    // Kotlin's `fun f() = …` has no block.
    let mut is_in_kotlin_function = false;
    let mut parentheses = 0_usize;
    for (at, token) in tokens.iter().enumerate() {
        let block = blocks.last().copied().unwrap_or_default();
        let is_outside = block.function.is_none() && parentheses == 0;
        let place = Place {
            function: block
                .function
                .or(header.function.filter(|_| is_in_kotlin_function)),
            is_in_loop: block.is_in_loop || header.is_in_loop,
        };
        places.push(place);
        match token.text {
            "fun" | "val" | "var" if is_outside => {
                header = Place::default();
                is_in_kotlin_function = token.text == "fun";
            }
            "(" => {
                if is_outside && place.function.is_none() {
                    header.function = at.checked_sub(1).map(|at| tokens[at].text);
                }
                parentheses += 1;
            }
            ")" => parentheses = parentheses.saturating_sub(1),
            "{" => {
                blocks.push(Place {
                    function: block.function.or(header.function),
                    ..place
                });
                header = Place::default();
            }
            "}" => (_, header) = (blocks.pop(), Place::default()),
            ";" if parentheses == 0 => header = Place::default(),
            word => header.is_in_loop |= LOOPS.contains(&word),
        }
    }
    places
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::program::SourceFile;

    #[test]
    fn a_reader_that_is_made_again_or_mixed_takes_the_input() {
        let helper =
            "String line() { return new BufferedReader(new InputStreamReader(NEW)).readLine(); }";
        for (name, source, expected) in [
            (
                "A.java",
                "void main() { var in = NEW; while (true) { in.next(); } }",
                false,
            ),
            (
                "A.java",
                "void main() { for (int i = 0; ; ) NEW.next(); }",
                true,
            ),
            (
                "A.java",
                "Scanner a = NEW; void main() { var b = NEW; }",
                true,
            ),
            (
                "A.java",
                &format!("{helper} void main() {{ line(); }}"),
                false,
            ),
            (
                "A.java",
                &format!("{helper} void main() {{ line(); line(); }}"),
                true,
            ),
            (
                "A.java",
                &format!("{helper} void play() {{ line(); }} void main() {{ do play(); }}"),
                true,
            ),
            (
                "A.java",
                "String readLine() { return in.next(); } Scanner in = NEW; void main() { readLine(); }",
                false,
            ),
            ("A.kt", "fun main() { val sc = NEW\n readln() }", true),
            ("A.kt", "fun main() { repeat(2) { readln() } }", false),
            (
                "A.kt",
                "fun line() = NEW.next()\nfun main() { repeat(2) { line() } }",
                true,
            ),
            (
                "A.kt",
                "fun f() = 1\nval sc = NEW\nfun main() { repeat(2) { f() } }",
                false,
            ),
        ] {
            let source = source
                .replace("(NEW)", "(System.`in`)")
                .replace("NEW", "Scanner(System.`in`)");
            let files = SourceFile::all(&[(name, &source)]);
            assert_eq!(
                Readers::of(&files[0].tokens()).take_each_others_input(),
                expected,
                "{source}"
            );
        }
    }
}
