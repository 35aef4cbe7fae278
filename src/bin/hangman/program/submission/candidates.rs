//! The files in which a submission's program may start, the likeliest first.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::path::Path;

use hangman_core::{Gallows, Problem};

use crate::program::compile::Candidate;
use crate::program::compile::language::{CPP, Language, LanguageId};
use crate::program::compile::source::SourceFile;

const TEST_FRAMEWORKS: [&str; 5] = ["junit", "testng", "unittest", "pytest", "gtest"];

/// A group is tried only if no candidate of an earlier one plays right.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Group {
    /// Its text holds the beam, a verdict or the token, or names a file that does.
    Likely,
    Other,
    Test,
}

/// There is at least one, unless all the files are headers.
pub fn candidates<'a>(
    files: &'a [SourceFile],
    home: Option<&'a Path>,
    problem: &Problem,
) -> Vec<(Group, Candidate<'a>)> {
    let signs = [
        Gallows::COMPLETE.rows()[0],
        problem.won(),
        problem.lost(),
        problem.surrender(),
    ];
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
        // The compiler then says what is missing.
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
                home,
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

/// What other files may call this one, in lower case.
fn own_names(file: &SourceFile) -> Vec<String> {
    let mut names = vec![file.stem().to_lowercase()];
    names.extend(file.info.types.iter().map(|name| name.to_lowercase()));
    names
}

/// The names in it that may be those of other files, in lower case.
fn named_files(file: &SourceFile) -> HashSet<String> {
    if !matches!(file.language.id, LanguageId::Java | LanguageId::Kotlin) {
        let imports = file.info.imports.iter();
        let stems = imports.filter_map(|name| Path::new(name).file_stem());
        return stems
            .map(|stem| stem.to_string_lossy().to_lowercase())
            .collect();
    }
    // Every program has a `main`, and that names no `Main`.
    let words = file
        .tokens()
        .into_iter()
        .filter(|token| token.text != "main");
    let mut names: HashSet<_> = words.map(|token| token.text.to_lowercase()).collect();
    for own in own_names(file) {
        names.remove(&own);
    }
    names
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
