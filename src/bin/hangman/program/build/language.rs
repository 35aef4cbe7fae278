//! The languages whose source files are built and run.
//!
//! In an argument or a variable's value, these stand for something:
//!
//! | | |
//! | --- | --- |
//! | `{sources}` | every source file, an argument each |
//! | `{entry}` | the file, or in Java the class, that the program starts in |
//! | `{folder}` | the temporary folder that they were copied to, where the compiler runs |
//! | `{home}` | the folder that the entry came from, for the files that it imports |
//! | `{compiler}` | the compiler that was found |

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
    pub syntax: Syntax,
    /// The copy that is built gets the first extension.
    pub extensions: &'static [&'static str],
    /// Files that sources include.
    headers: &'static [&'static str],
    /// The first compiler that is on the PATH is used.
    pub compilers: &'static [&'static str],
    /// Each dialect is tried as the first argument, until one builds.
    pub dialects: &'static [&'static str],
    pub build: &'static str,
    pub run: &'static str,
    pub environment: &'static [(&'static str, &'static str)],
}

/// How a program's entry point is told.
#[derive(Clone, Copy, PartialEq)]
pub enum Syntax {
    /// A `main` in a class, whose name the file must have.
    Java,
    /// A `main` outside any braces.
    Braces,
    /// The file that no other imports.
    Python,
}

/// Java 17 and older take `file.encoding`, and later ones the others. A killed JVM would leave its
/// performance data in the temporary folder.
macro_rules! java {
    ($start:literal) => {
        concat!(
            "java -Dfile.encoding=UTF-8 -Dstdin.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8 ",
            "-XX:-UsePerfData -XX:-PrintWarnings ",
            $start
        )
    };
}

static LANGUAGES: [Language; 6] = [
    Language {
        id: LanguageId::Java,
        name: "Java",
        syntax: Syntax::Java,
        extensions: &["java"],
        headers: &[],
        compilers: &["javac"],
        dialects: &["-nowarn"],
        build: "-J-Dfile.encoding=UTF-8 -J-Dstderr.encoding=UTF-8 -J-XX:-UsePerfData -J-XX:-PrintWarnings \
                -J-XX:TieredStopAtLevel=1 -encoding UTF-8 -cp . -sourcepath {home} -d . {sources}",
        run: java!("-cp {folder} {entry}"),
        environment: &[],
    },
    Language {
        id: LanguageId::Kotlin,
        name: "Kotlin",
        syntax: Syntax::Braces,
        extensions: &["kt"],
        headers: &[],
        compilers: &["kotlinc"],
        dialects: &["-nowarn"],
        build: "{sources} -include-runtime -d solution.jar",
        run: java!("-jar {folder}/solution.jar"),
        environment: &[],
    },
    Language {
        id: LanguageId::Python,
        name: "Python",
        syntax: Syntax::Python,
        extensions: &["py"],
        headers: &[],
        // On Windows, `python3` and often `python` may only open the Microsoft Store.
        compilers: if cfg!(windows) {
            &["py", "python", "python3"]
        } else {
            &["python3", "python"]
        },
        dialects: &["-I"],
        build: "-X utf8 -m py_compile {sources}",
        run: "{compiler} -B -X utf8 {folder}/{entry}",
        environment: &[("PYTHONIOENCODING", "utf-8"), ("PYTHONPATH", "{home}")],
    },
    Language {
        id: LanguageId::C,
        name: "C",
        syntax: Syntax::Braces,
        extensions: &["c"],
        headers: &["h"],
        compilers: &["gcc", "cc", "clang"],
        // Compilers that default to C23 refuse much that school books teach.
        dialects: &["-std=gnu11", "-std=gnu2x"],
        build: "-O2 -w -iquote {home} -o solution.exe {sources} -lm",
        run: "{folder}/solution.exe",
        environment: &[],
    },
    Language {
        id: LanguageId::Cpp,
        name: "C++",
        syntax: Syntax::Braces,
        extensions: &["cpp", "cc", "cxx", "c++"],
        headers: &["h", "hpp", "hh"],
        compilers: &["g++", "c++", "clang++"],
        dialects: &["-std=gnu++2a", "-std=gnu++11"],
        build: "-O2 -w -iquote {home} -o solution.exe {sources}",
        run: "{folder}/solution.exe",
        environment: &[],
    },
    Language {
        id: LanguageId::Rust,
        name: "Rust",
        syntax: Syntax::Braces,
        extensions: &["rs"],
        headers: &[],
        compilers: &["rustc"],
        dialects: &["--edition=2024", "--edition=2021"],
        build: "-O --cap-lints allow --crate-name solution -o solution.exe {entry}",
        run: "{folder}/solution.exe",
        environment: &[],
    },
];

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
        has_extension(path, self.extensions) || has_extension(path, self.headers)
    }

    pub fn of(path: &Path) -> Option<&'static Self> {
        LANGUAGES
            .iter()
            .find(|language| has_extension(path, language.extensions))
    }
}
