//! What the name of a file or folder says of its part in a test.
//!
//! A name holds a marker, as its extension or as one of its words. What is left without the
//! markers is its key, which an input and its answer share.

use std::ffi::OsStr;
use std::ops::Range;
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Role {
    Input,
    Answer,
}

const INPUT_MARKERS: [&str; 7] = [
    "in", "inp", "input", "inputs", "entrada", "entradas", "entrades",
];
/// Of two answers to one input, the one with the earlier marker comes first.
const ANSWER_MARKERS: [&str; 18] = [
    "ans", "out", "cor", "sol", "expected", "a", "answer", "answers", "output", "outputs",
    "salida", "salidas", "sortida", "sortides", "ref", "exp", "res", "correct",
];
/// From this rank on, a marker comes after every other wherever its file lies: a `.res` or a `.ref`
/// is often something other than the answer.
pub const FIRST_WEAK_RANK: usize = 14;
/// These markers say that a program printed the file. Any other may as well mark somebody's notes.
const OUTPUT_MARKERS: [&str; 9] = [
    "ans", "out", "expected", "output", "outputs", "salida", "salidas", "sortida", "sortides",
];
/// Inside a name, these markers are ordinary words.
const ONLY_AS_EXTENSION: [&str; 7] = ["cor", "sol", "a", "ref", "exp", "res", "correct"];
/// These extensions say nothing of a file's role. With any other extension, as in `input.py`, it has none.
const NEUTRAL_EXTENSIONS: [&str; 3] = ["txt", "dat", "text"];

#[derive(Clone, Copy)]
pub struct Marker {
    pub role: Role,
    pub rank: usize,
    pub is_extension: bool,
}

pub struct Name {
    pub marker: Option<Marker>,
    /// The name as it is spelt, without its marker and a neutral extension.
    pub stem: Vec<u8>,
    pub key: Vec<u8>,
    /// The file may be an input or an answer, if its marker or its folder says so.
    pub is_data: bool,
}

pub fn is_one_of(word: &[u8], words: &[&str]) -> bool {
    words
        .iter()
        .any(|known| word.eq_ignore_ascii_case(known.as_bytes()))
}

fn marker(word: &[u8], is_extension: bool) -> Option<Marker> {
    let find = |role, markers: &[&str]| {
        let rank = markers.iter().position(|known| is_one_of(word, &[known]))?;
        Some(Marker {
            role,
            rank,
            is_extension,
        })
    };
    let found = find(Role::Input, &INPUT_MARKERS).or_else(|| find(Role::Answer, &ANSWER_MARKERS));
    found.filter(|_| is_extension || !is_one_of(word, &ONLY_AS_EXTENSION))
}

fn split_extension(name: &[u8]) -> (&[u8], &[u8]) {
    match name.iter().rposition(|byte| *byte == b'.') {
        Some(dot @ 1..) => (&name[..dot], &name[dot + 1..]),
        _ => (name, b""),
    }
}

/// The words of a name: runs of digits, and of letters up to the next capital.
fn words(name: &[u8]) -> impl Iterator<Item = Range<usize>> {
    let is_letter = |byte: &u8| byte.is_ascii_alphabetic() || !byte.is_ascii();
    let runs = name.chunk_by(move |a, b| {
        let starts_word = a.is_ascii_lowercase() && b.is_ascii_uppercase();
        (a.is_ascii_digit() && b.is_ascii_digit()) || (is_letter(a) && is_letter(b) && !starts_word)
    });
    let ranges = runs.scan(0..0, |last, run| {
        *last = last.end..last.end + run.len();
        Some(last.clone())
    });
    ranges.filter(move |word| is_letter(&name[word.start]) || name[word.start].is_ascii_digit())
}

impl Name {
    pub fn of_file(name: &OsStr) -> Self {
        let name = match split_extension(name.as_encoded_bytes()) {
            (stem, extension) if is_one_of(extension, &NEUTRAL_EXTENSIONS) => stem,
            _ => name.as_encoded_bytes(),
        };
        let (stem, extension) = split_extension(name);
        match marker(extension, true) {
            Some(found) => Self {
                marker: Some(found),
                stem: stem.into(),
                ..Self::of_words(stem)
            },
            // A number may follow the last dot, as in `penjat.in.1`.
            None if extension.first().is_none_or(u8::is_ascii_digit) => Self::of_words(name),
            None => Self {
                marker: None,
                is_data: false,
                ..Self::of_words(name)
            },
        }
    }

    pub fn of_folder(name: &OsStr) -> Self {
        match name.as_encoded_bytes() {
            name @ [_, _, ..] if marker(name, true).is_some() => Self {
                marker: marker(name, true),
                ..Self::of_words(b"")
            },
            name => Self::of_words(name),
        }
    }

    /// The last marker among the words is the one that counts.
    fn of_words(name: &[u8]) -> Self {
        let mut parsed = Self {
            marker: None,
            stem: name.into(),
            key: Vec::new(),
            is_data: true,
        };
        for range in words(name) {
            let word = &name[range.clone()];
            if let Some(found) = marker(word, false) {
                parsed.marker = Some(found);
                parsed.stem = [&name[..range.start], b"/", &name[range.end..]].concat();
            } else if !is_one_of(word, &NEUTRAL_EXTENSIONS) {
                parsed.key.extend(word.to_ascii_lowercase());
                // Without an end to a number, `1-12` would be `11-2`.
                if word[0].is_ascii_digit() {
                    parsed.key.push(b'/');
                }
            }
        }
        parsed
    }

    pub fn has_role(&self, role: Role) -> bool {
        self.marker.is_some_and(|marker| marker.role == role)
    }
}

/// `NAME.in`, which is a test even without an answer.
pub fn is_dot_in(path: &Path) -> bool {
    path.extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("in"))
}

pub fn is_named_as_input(path: &Path) -> bool {
    let marker = Name::of_file(path.file_name().unwrap_or_default()).marker;
    marker.is_some_and(|marker| marker.role == Role::Input && marker.is_extension)
}

/// Whether an answer's name, or a folder that its input does not lie in, marks it as a program's output.
pub fn is_named_as_output(answer: &Path, input: &Path) -> bool {
    let shared = answer.iter().zip(input).take_while(|(a, b)| a == b).count();
    let folders = answer.parent().into_iter().flatten().skip(shared);
    let names = folders
        .map(Name::of_folder)
        .chain(answer.file_name().map(Name::of_file));
    let mut markers = names.filter_map(|name| name.marker);
    markers.any(|marker| marker.role == Role::Answer && is_output_rank(marker.rank))
}

/// Whether the answer's marker of this rank says that a program printed the file.
pub fn is_output_rank(rank: usize) -> bool {
    OUTPUT_MARKERS.contains(&ANSWER_MARKERS[rank])
}

/// The name of an input's new answer in a twin folder. Only an input's extension and a leading
/// `input` change.
pub fn answer_name(input: &Path) -> PathBuf {
    let mut name = PathBuf::from(input.file_name().unwrap_or_default());
    if is_named_as_input(&name) {
        let last = name.extension().unwrap_or_default().to_owned();
        name.set_extension("");
        if is_one_of(last.as_encoded_bytes(), &NEUTRAL_EXTENSIONS) {
            name.set_extension("out");
            name.as_mut_os_string().extend([".".as_ref(), &*last]);
        } else {
            name.as_mut_os_string().push(".out");
        }
    }
    for (old, new) in [
        ("input", "output"),
        ("Input", "Output"),
        ("INPUT", "OUTPUT"),
    ] {
        if let Some(rest) = name.to_str().and_then(|name| name.strip_prefix(old)) {
            return format!("{new}{rest}").into();
        }
    }
    name
}

/// What `1.in`, `1.py` and `1.right.txt` share, in lower case.
pub fn file_stem(name: &OsStr) -> Vec<u8> {
    let (stem, extension) = split_extension(name.as_encoded_bytes());
    if is_one_of(extension, &NEUTRAL_EXTENSIONS) {
        split_extension(stem).0.to_ascii_lowercase()
    } else {
        stem.to_ascii_lowercase()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_extension_or_a_leading_input_changes() {
        for (input, answer) in [
            ("in/new.txt", "new.txt"),
            ("2.in", "2.out"),
            ("1.basic.INP", "1.basic.out"),
            ("1.in.txt", "1.out.txt"),
            ("Input07.txt", "Output07.txt"),
            ("input1.in", "output1.out"),
            ("bad-input.txt", "bad-input.txt"),
            ("cas.prova", "cas.prova"),
        ] {
            assert_eq!(answer_name(input.as_ref()), Path::new(answer));
        }
    }
}
