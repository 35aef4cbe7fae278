//! What the first bytes of a file say about whether, and how, it can be run.

use std::path::Path;

use super::compile::language::Language;
use crate::input::first_bytes;

/// How the files of Linux, Windows, macOS and Java that hold a program begin, and a script.
const PROGRAM_STARTS: [&[u8]; 7] = [
    b"\x7fELF",
    b"MZ\x90",
    b"MZx\0",
    b"\xcf\xfa\xed\xfe",
    b"\xca\xfe\xba\xbe",
    b"PK\x03\x04",
    b"#!/",
];
const START_SIZE: u64 = 4096;

pub fn begins_as_program(start: &[u8]) -> bool {
    PROGRAM_STARTS.iter().any(|magic| start.starts_with(magic))
}

pub fn start_of(path: &Path) -> Vec<u8> {
    first_bytes(path, START_SIZE)
}

/// A script's `#!` line.
pub struct Shebang {
    pub interpreter: String,
    arguments: usize,
    pub has_crlf: bool,
}

impl Shebang {
    pub fn of(start: &[u8]) -> Option<Self> {
        let start = String::from_utf8_lossy(start);
        let line = start.strip_prefix("#!")?.split('\n').next()?;
        let mut words = line.split_whitespace();
        Some(Self {
            interpreter: words.next()?.into(),
            arguments: words.count(),
            has_crlf: line.ends_with('\r'),
        })
    }

    pub fn is_found(&self) -> bool {
        Path::new(&self.interpreter).is_file()
    }
}

/// The start of the file that Unix would run for this word.
fn runnable_start(program: &Path) -> Option<Vec<u8>> {
    cfg!(unix)
        .then(|| which::which(program).ok())?
        .map(|path| start_of(&path))
}

/// Whether the system can run a file that is named like a source file.
pub fn starts_as_it_is(program: &Path) -> bool {
    runnable_start(program).is_some_and(|start| match Shebang::of(&start) {
        Some(shebang) => !shebang.has_crlf && shebang.is_found(),
        None => begins_as_program(&start),
    })
}

/// The system hands a text without a `#!` line to a shell, whatever its language. `env` does start
/// for a script with CRLF line ends, but then finds no `python3\r`.
pub fn starts_only_to_fail(program: &Path) -> bool {
    runnable_start(program).is_some_and(|start| match Shebang::of(&start) {
        Some(shebang) => {
            shebang.has_crlf && shebang.arguments == 1 && shebang.interpreter.ends_with("/env")
        }
        None => !start.is_empty() && !start.contains(&0),
    })
}

/// Whether a word of the command line names something that could be tested.
pub fn is_program(word: &Path) -> bool {
    if word.exists() {
        word.is_file() && (Language::of(word).is_some() || begins_as_program(&start_of(word)))
    } else {
        which::which(word).is_ok()
    }
}
