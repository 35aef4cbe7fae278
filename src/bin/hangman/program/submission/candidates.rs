//! The files in which a submission's program may start, the likeliest first.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::path::Path;

use hangman_core::{Gallows, Problem};

use crate::program::compile::language::{CPP, Language, LanguageId};
use crate::program::compile::source::SourceFile;
use crate::program::compile::{Candidate, names};

const TEST_FRAMEWORKS: [&str; 5] = ["junit", "testng", "unittest", "pytest", "gtest"];

/// A group is tried only if no candidate of an earlier one plays right.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Group {
    /// Its text holds the beam, a closing line or the token, or names a file that does.
    Likely,
    Other,
    Test,
}

/// Texts that mark a source as a hangman. `1974` is not among them, since other exercises use it as
/// a year.
fn sure_signs(problem: &Problem) -> [&str; 3] {
    [Gallows::COMPLETE.rows()[0], problem.won(), problem.lost()]
}

/// Whether the unlikely candidates are not worth trying after this one: Kotlin takes long to build.
pub fn rules_out_others(candidate: Candidate, problem: &Problem) -> bool {
    let is_sure = sure_signs(problem)
        .iter()
        .any(|sign| candidate.entry.text.contains(sign));
    candidate.language.id == LanguageId::Kotlin && is_sure
}

/// There is at least one, unless all the files are headers.
pub fn candidates<'a>(files: &'a [SourceFile], problem: &Problem) -> Vec<(Group, Candidate<'a>)> {
    let [beam, won, lost] = sure_signs(problem);
    let signs = [beam, won, lost, problem.surrender()];
    let count_signs = |file: &SourceFile| {
        signs
            .iter()
            .filter(|sign| file.text.contains(**sign))
            .count()
    };
    let with_signs = files.iter().filter(|file| count_signs(file) > 0);
    let telling_names: HashSet<_> = with_signs.flat_map(own_names).collect();
    let imported_by_python: HashSet<_> = files
        .iter()
        .filter(|file| file.language.id == LanguageId::Python && !has_test_name(file))
        .map(named_files)
        .filter(|names| !has_test_framework(names))
        .flatten()
        .collect();

    let mut entries: Vec<_> = files.iter().filter(|file| is_entry(file)).collect();
    if entries.is_empty() {
        // With no `main` anywhere, the likeliest source is tried, so that the compiler says so.
        entries.extend(
            files
                .iter()
                .filter(|file| !file.is_header())
                .min_by_key(|file| Reverse(count_signs(file))),
        );
    }
    let mut ranked = Vec::new();
    for entry in entries {
        let signs = count_signs(entry);
        let names = named_files(entry);
        let group = if has_test_framework(&names) || (has_test_name(entry) && signs == 0) {
            Group::Test
        } else if signs > 0 || !names.is_disjoint(&telling_names) {
            Group::Likely
        } else {
            Group::Other
        };
        let is_module = entry.language.id == LanguageId::Python
            && imported_by_python.contains(&entry.stem().to_lowercase());
        let rank = (group, has_test_name(entry), is_module, Reverse(signs));
        for language in languages(entry) {
            let candidate = Candidate {
                entry,
                language,
                files,
                home: None,
            };
            ranked.push((rank, candidate));
        }
    }
    ranked.sort_by_key(|(rank, _)| *rank);
    ranked
        .into_iter()
        .map(|((group, ..), candidate)| (group, candidate))
        .collect()
}

fn is_entry(file: &SourceFile) -> bool {
    match file.language.id {
        LanguageId::Java => !file.info.main_classes.is_empty(),
        LanguageId::Python => !file.text.trim().is_empty(),
        _ => file.info.has_main && !file.is_header(),
    }
}

/// `main.C` is C++ on Unix, and C in capitals on Windows.
fn languages(entry: &SourceFile) -> Vec<&'static Language> {
    if entry.name.extension() != Some("C".as_ref()) {
        return vec![entry.language];
    }
    let has_cpp_header = entry
        .info
        .imports
        .iter()
        .any(|header| !header.contains('.') || header.contains("++"));
    if has_cpp_header {
        vec![&CPP, entry.language]
    } else {
        vec![entry.language, &CPP]
    }
}

fn is_for_jvm(file: &SourceFile) -> bool {
    matches!(file.language.id, LanguageId::Java | LanguageId::Kotlin)
}

/// What other files may call this one. A file's name is in lower case, and a declared one as spelt.
fn own_names(file: &SourceFile) -> Vec<String> {
    if is_for_jvm(file) {
        return names::offered(file).into_iter().map(String::from).collect();
    }
    vec![file.stem().to_lowercase()]
}

/// The names in it that may be those of other files.
fn named_files(file: &SourceFile) -> HashSet<String> {
    if is_for_jvm(file) {
        return names::used(file).into_iter().map(String::from).collect();
    }
    let stems = file
        .info
        .imports
        .iter()
        .filter_map(|name| Path::new(name).file_stem());
    stems
        .map(|stem| stem.to_string_lossy().to_lowercase())
        .collect()
}

fn has_test_name(file: &SourceFile) -> bool {
    let stem = file.stem().to_lowercase();
    let is_in_test_folder = file
        .folder()
        .iter()
        .any(|folder| folder == "test" || folder == "tests");
    is_in_test_folder
        || stem.starts_with("test")
        || stem.ends_with("test")
        || stem.ends_with("tests")
}

fn has_test_framework(names: &HashSet<String>) -> bool {
    TEST_FRAMEWORKS
        .iter()
        .any(|framework| names.contains(*framework))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The candidates in order, each group on a line.
    fn ranked(files: &[(&str, &str)]) -> String {
        let files = SourceFile::all(files);
        let candidates = candidates(&files, &Problem::default());
        let line = |group: &[(Group, Candidate)]| {
            Vec::from_iter(group.iter().map(|(_, one)| one.entry.stem())).join(" ")
        };
        Vec::from_iter(candidates.chunk_by(|a, b| a.0 == b.0).map(line)).join("\n")
    }

    #[test]
    fn a_file_that_uses_the_gallows_is_as_likely_as_one_that_holds_it() {
        let java = [
            (
                "Ex1.java",
                "import java.util.*; class Ex1 { void main() { int util; } }",
            ),
            (
                "JocTest.java",
                "import org.junit.*; class JocTest { void main() { Util.f(); } }",
            ),
            ("Main.java", "class Main { void main() { Util.draw(); } }"),
            ("Util.java", "class Util { String beam = \"+---+\"; }"),
        ];
        assert_eq!(ranked(&java), "Main\nEx1\nJocTest");
        let kotlin = [
            ("Ex1.kt", "fun dibuixa() {}\nfun main() = dibuixa()"),
            ("Joc.kt", "fun main() = dibuixa()"),
            ("Forca.kt", "fun dibuixa() = println(\"+---+\")"),
        ];
        assert_eq!(ranked(&kotlin), "Joc\nEx1");
        let python = [
            ("ex.py", "print(1)"),
            ("joc.py", "'1974'"),
            ("main.py", "import Joc"),
        ];
        assert_eq!(ranked(&python), "main joc\nex");
    }

    #[test]
    fn only_kotlin_with_the_gallows_or_a_closing_rules_out_the_others() {
        for (name, text, expected) in [
            ("a.kt", "+---+", true),
            ("a.kt", "1974", false),
            ("a.py", "+---+", false),
        ] {
            let files = SourceFile::all(&[(name, text)]);
            assert_eq!(
                rules_out_others(Candidate::alone(&files[0]), &Problem::default()),
                expected
            );
        }
    }
}
