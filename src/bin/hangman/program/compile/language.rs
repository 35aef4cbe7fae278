//! The languages whose source files are built and run.
//!
//! In an argument or a variable's value, these stand for something:
//!
//! | | |
//! | --- | --- |
//! | `{sources}` | the files that the compiler is given, an argument each |
//! | `{entry}` | the file, or in Java the class, that the program starts in |
//! | `{folder}` | the temporary folder where the compiler runs, or a run's own copy of it |
//! | `{imports}` | the folders in which Java and Python look for other files, as a search path |
//! | `{parents}` | the folders above the entry's, in which Python looks after its standard library |
//! | `{python_path}` | the user's own `PYTHONPATH`, for a source file that the user named |
//! | `{home}` | the folder of a source file that the user named, for the headers beside it |
//! | `{compiler}` | the compiler that was found |
//!
//! A new language needs:
//!
//! - a `LanguageId`, and a `Language` in `LANGUAGES`. The compiler then points at `plan/`, at
//!   `toolchain.rs` and at `cause_variables` in `report/wording/cause.rs`;
//! - its comments and strings in `tokens.rs`, and its `main` and imports in `source_info.rs` and
//!   `submission/candidates.rs`, where they are unlike C's;
//! - its compiler's words for a missing file in `mod.rs`, its program's for the end of the input in
//!   `grade/cause.rs`, and its stack trace in `grade/stderr.rs`;
//! - an answer in `Executable::can_hold_output_back`, and any warnings in `joel.rs`;
//! - its removal from `submission/other_file.rs`, if it is listed there;
//! - a right solution in `tests/programs/`, a test in `tests/cli/sources.rs`, its compiler in
//!   `.ci/run`, and a row in `docs/reference/submissions.md`.

use std::path::Path;

#[derive(Clone, Copy, PartialEq)]
pub enum LanguageId {
    Java,
    Kotlin,
    Python,
    C,
    Cpp,
    Rust,
}

pub struct Language {
    pub id: LanguageId,
    pub name: &'static str,
    /// The copy that is built gets the first extension.
    pub extensions: &'static [&'static str],
    /// Files that sources include.
    pub headers: &'static [&'static str],
    /// The first compiler that is on the PATH is used.
    pub compilers: &'static [&'static str],
    /// Each dialect is tried as the first argument, until one builds.
    pub dialects: &'static [&'static str],
    pub build: &'static str,
    pub run: &'static str,
    /// A program that prints `ok`, which shows whether this machine can build and run one at all.
    pub known_good: &'static str,
    pub environment: &'static [(&'static str, &'static str)],
}

/// Java 17 and older take `file.encoding`, and later ones the others. A killed JVM would leave its
/// performance data in the temporary folder. Its own warnings would go to standard output, and Java 8
/// knows no `-Xlog`.
macro_rules! java {
    ($start:literal) => {
        concat!(
            "java -Dfile.encoding=UTF-8 -Dstdin.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8 ",
            "-XX:+IgnoreUnrecognizedVMOptions -Xlog:disable -XX:+DisplayVMOutputToStderr ",
            "-XX:-UsePerfData -XX:-PrintWarnings -Xss128m ",
            $start
        )
    };
}

pub const LANGUAGE_COUNT: usize = 6;
static LANGUAGES: [&Language; LANGUAGE_COUNT] = [&JAVA, &KOTLIN, &PYTHON, &C, &CPP, &RUST];

static JAVA: Language = Language {
    id: LanguageId::Java,
    name: "Java",
    extensions: &["java"],
    headers: &[],
    compilers: &["javac"],
    dialects: &["-nowarn"],
    build: "-J-Dfile.encoding=UTF-8 -J-Dstderr.encoding=UTF-8 -J-XX:-UsePerfData -J-XX:-PrintWarnings \
            -J-XX:TieredStopAtLevel=1 -J-Duser.language=en -encoding UTF-8 \
            -cp .classes -sourcepath {imports} -d .classes {sources}",
    run: java!("-cp {folder}{/}.classes {entry}"),
    known_good: "public class Good { public static void main(String[] a) { System.out.println(\"ok\"); } }",
    environment: &[],
};

static KOTLIN: Language = Language {
    id: LanguageId::Kotlin,
    name: "Kotlin",
    extensions: &["kt"],
    headers: &[],
    compilers: &["kotlinc"],
    dialects: &["-nowarn"],
    build: "{sources} -include-runtime -d solution.jar",
    run: java!("-jar {folder}/solution.jar"),
    known_good: "fun main() { println(\"ok\") }",
    environment: &[],
};

static PYTHON: Language = Language {
    id: LanguageId::Python,
    name: "Python",
    extensions: &["py"],
    headers: &[],
    // On Windows, `python3` and often `python` may only open the Microsoft Store.
    compilers: if cfg!(windows) {
        &["py", "python", "python3"]
    } else {
        &["python3", "python"]
    },
    dialects: &["-I"],
    build: "-S -X utf8 -m py_compile {sources}",
    run: "{compiler} -B -X utf8 {folder}/{entry}",
    known_good: "print('ok')",
    environment: &[
        ("PYTHONIOENCODING", "utf-8"),
        // `FORCE_COLOR` would garble a trace.
        ("PYTHON_COLORS", "0"),
        ("PYTHONPATH", "{folder}{/}.site"),
        ("HANGMAN_IMPORTS", "{imports}"),
        ("HANGMAN_PARENTS", "{parents}"),
        ("HANGMAN_PYTHONPATH", "{python_path}"),
    ],
};

static C: Language = Language {
    id: LanguageId::C,
    name: "C",
    extensions: &["c"],
    headers: &["h"],
    compilers: &["gcc", "cc", "clang"],
    // Compilers that default to C23 refuse much that school books teach.
    dialects: &["-std=gnu11", "-std=gnu2x"],
    // From GCC 14 on, only `-fpermissive` lets a missing `#include` pass, as JO-EL does.
    build: "-O2 -w -fpermissive -DONLINE_JUDGE -iquote {home} -idirafter .headers -o solution.exe {sources} -lm",
    run: "{folder}/solution.exe",
    known_good: "#include <stdio.h>\nint main(void) { puts(\"ok\"); return 0; }",
    environment: &[],
};

pub static CPP: Language = Language {
    id: LanguageId::Cpp,
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++"],
    headers: &["h", "hpp", "hh", "hxx"],
    compilers: &["g++", "c++", "clang++"],
    dialects: &["-std=gnu++2a", "-std=gnu++11"],
    // A function that ends without its `return` then always crashes, and needs no library for that.
    // Otherwise it may as well loop or play wrong, which would get a sure grade and wrong advice.
    build: "-O2 -w -fsanitize=return -fsanitize-undefined-trap-on-error -DONLINE_JUDGE \
            -iquote {home} -idirafter .headers -o solution.exe {sources}",
    run: "{folder}/solution.exe",
    known_good: "#include <iostream>\nint main() { std::cout << \"ok\"; }",
    environment: &[],
};

static RUST: Language = Language {
    id: LanguageId::Rust,
    name: "Rust",
    extensions: &["rs"],
    headers: &[],
    compilers: &["rustc"],
    dialects: &["--edition=2024", "--edition=2021"],
    build: "-O --cap-lints allow --crate-name solution -o solution.exe {sources}",
    run: "{folder}/solution.exe",
    known_good: "fn main() { println!(\"ok\"); }",
    environment: &[],
};

pub fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|own| {
        extensions
            .iter()
            .any(|known| own.eq_ignore_ascii_case(known))
    })
}

impl Language {
    /// Whether the file is one of its sources or headers.
    pub fn takes(&self, path: &Path) -> bool {
        let path = source_name(path);
        has_extension(path, self.extensions) || has_extension(path, self.headers)
    }

    pub fn of(path: &Path) -> Option<&'static Self> {
        LANGUAGES
            .into_iter()
            .find(|language| has_extension(source_name(path), language.extensions))
    }

    /// Also for a header.
    pub fn taking(path: &Path) -> Option<&'static Self> {
        LANGUAGES.into_iter().find(|language| language.takes(path))
    }
}

/// `Main.java.txt`, as Notepad saves it, is `Main.java`.
pub fn source_name(path: &Path) -> &Path {
    let name = if has_extension(path, &["txt"]) {
        path.file_stem()
    } else {
        path.file_name()
    };
    Path::new(name.unwrap_or_default())
}
