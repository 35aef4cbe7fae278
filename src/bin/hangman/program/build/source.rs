//! A program as source files: read as people save them, and laid out as its compiler wants them.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::BuildError;
use super::language::{Language, LanguageId, Syntax, has_extension};
use super::source_info::SourceInfo;
use super::tokens::{Token, tokens};
use crate::input::paged::PagedBytes;
use crate::paths::path_text;

const SIZE_LIMIT_MIB: u64 = 16;

pub struct SourceFile {
    /// Among the program's files, as its author knows it.
    pub name: PathBuf,
    /// That of its copy, which a compiler can take.
    pub built_name: PathBuf,
    text: String,
    source_info: SourceInfo,
}

pub struct Sources {
    pub language: &'static Language,
    /// The first is the one that the program starts in.
    pub files: Vec<SourceFile>,
}

impl SourceFile {
    pub fn read(path: &Path, name: &Path) -> Result<Self, BuildError> {
        let text =
            read_plain(path).map_err(|reason| BuildError::Unreadable(path_text(name), reason))?;
        Ok(Self {
            name: name.into(),
            built_name: name.into(),
            source_info: SourceInfo::of(
                &text,
                Language::of(name).map_or(LanguageId::C, |language| language.id),
            ),
            text,
        })
    }

    fn stem(&self) -> String {
        self.name
            .file_stem()
            .unwrap_or_default()
            .to_string_lossy()
            .into()
    }

    /// Whether it takes in the other by a line such as `import other` or `#include "other.c"`.
    fn imports(&self, other: &Self, syntax: Syntax) -> bool {
        let stem = other.stem();
        let file = other.name.file_name().unwrap_or_default().to_string_lossy();
        let (starts, wanted) = if syntax == Syntax::Python {
            (["import ", "from "], &*stem)
        } else {
            (["#include"; 2], &*file)
        };
        let is_separator = |character: char| {
            " \t,;\"/#".contains(character) || (syntax == Syntax::Python && character == '.')
        };
        let mut lines = self
            .text
            .lines()
            .map(str::trim_start)
            .filter(|line| starts.iter().any(|start| line.starts_with(start)));
        self.name != other.name
            && lines.any(|line| line.split(is_separator).any(|word| word == wanted))
    }
}

fn read_plain(path: &Path) -> io::Result<String> {
    let saved = PagedBytes::open(path)?;
    if saved.raw().length() > SIZE_LIMIT_MIB << 20 {
        return Err(io::Error::other(format!(
            "larger than the limit of {SIZE_LIMIT_MIB} MiB"
        )));
    }
    let mut text = io::read_to_string(saved.plain().map_err(io::Error::other)?)?;
    // The copy is UTF-8, whatever Python's first two lines may declare.
    let opening: usize = text
        .split_inclusive('\n')
        .take(2)
        .take_while(|line| line.trim_start().starts_with('#') || *line == "\n")
        .map(str::len)
        .sum();
    if has_extension(path, &["py"]) {
        text.replace_range(..opening, &text[..opening].replace("coding", "saving"));
    }
    Ok(text)
}

impl Sources {
    /// `files` may hold headers too. Fails if they are several programs.
    pub fn new(
        language: &'static Language,
        mut files: Vec<SourceFile>,
    ) -> Result<Self, BuildError> {
        let entries = entry_points(language, &files);
        if entries.len() > 1 {
            return Err(BuildError::SeveralEntries(
                entries
                    .iter()
                    .map(|at| path_text(&files[*at].name))
                    .collect(),
            ));
        }
        let first_source = files
            .iter()
            .position(|file| has_extension(&file.name, language.extensions));
        files.swap(0, entries.first().copied().or(first_source).unwrap_or(0));
        let mut sources = Self { language, files };
        sources.choose_built_names();
        Ok(sources)
    }

    /// The tokens of all its files.
    pub fn tokens(&self) -> Vec<Token<'_>> {
        self.files
            .iter()
            .flat_map(|file| tokens(&file.text, self.language.id))
            .collect()
    }

    fn choose_built_names(&mut self) {
        for at in 0..self.files.len() {
            let file = &self.files[at];
            let syntax = self.language.syntax;
            // Other files refer to an imported one by its name.
            if !has_extension(&file.name, self.language.extensions) || self.is_included(file) {
                continue;
            }
            let plain = || {
                file.stem()
                    .replace(|character: char| !character.is_ascii_alphanumeric(), "_")
            };
            let stem = match &file.source_info.public_type {
                Some(name) if syntax == Syntax::Java && name.starts_with(char::is_alphabetic) => {
                    name.clone()
                }
                _ if syntax == Syntax::Python && at > 0 => file.stem(),
                _ => plain(),
            };
            let mut name = file
                .name
                .with_file_name(format!("{stem}.{}", self.language.extensions[0]));
            if self
                .files
                .iter()
                .any(|other| other.built_name == name && other.name != file.name)
            {
                name = Path::new(&at.to_string()).join(name);
            }
            self.files[at].built_name = name;
        }
    }

    fn is_included(&self, file: &SourceFile) -> bool {
        self.language.syntax == Syntax::Braces
            && self
                .files
                .iter()
                .any(|other| other.imports(file, Syntax::Braces))
    }

    /// The files that the compiler is given.
    pub fn compiled(&self) -> impl Iterator<Item = &Path> {
        let is_compiled = |file: &&SourceFile| {
            has_extension(&file.name, self.language.extensions) && !self.is_included(file)
        };
        self.files
            .iter()
            .filter(is_compiled)
            .map(|file| file.built_name.as_path())
    }

    /// The file or the Java class that the program starts in; `None` if Java has no such class.
    pub fn entry(&self) -> Option<PathBuf> {
        let file = self.files.first()?;
        if self.language.syntax != Syntax::Java {
            return Some(file.built_name.clone());
        }
        let SourceInfo {
            package,
            public_type,
            main_classes,
            ..
        } = &file.source_info;
        let class = main_classes
            .iter()
            .find(|class| Some(*class) == public_type.as_ref())
            .or(main_classes.first())?;
        let class = if class.is_empty() {
            file.built_name.file_stem()?.to_str()?
        } else {
            class
        };
        Some(if package.is_empty() {
            class.into()
        } else {
            format!("{package}.{class}").into()
        })
    }

    pub fn copy_to(&self, folder: &Path) -> io::Result<()> {
        self.files.iter().try_for_each(|file| {
            let path = folder.join(&file.built_name);
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            File::create(path)?.write_all(file.text.as_bytes())
        })
    }
}

fn entry_points(language: &Language, files: &[SourceFile]) -> Vec<usize> {
    let is_test =
        |file: &SourceFile| file.stem().starts_with("test_") || file.stem().ends_with("_test");
    let is_entry = |file: &SourceFile| match language.syntax {
        Syntax::Java => !file.source_info.main_classes.is_empty(),
        Syntax::Braces => {
            file.source_info.has_main && has_extension(&file.name, language.extensions)
        }
        Syntax::Python => {
            let is_imported = files
                .iter()
                .any(|other| !is_test(other) && other.imports(file, Syntax::Python));
            !is_imported
                && !is_test(file)
                && !file.text.trim().is_empty()
                && file.stem() != "__init__"
        }
    };
    (0..files.len())
        .filter(|at| is_entry(&files[*at]))
        .collect()
}
