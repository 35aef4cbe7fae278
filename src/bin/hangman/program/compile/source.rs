//! A source file as people save it, and the files that one program was built from.

use std::collections::HashSet;
use std::io;
use std::path::{Path, PathBuf};

use super::language::{Language, has_extension, source_name};
use super::source_info::SourceInfo;
use super::tokens::{Token, tokens};
use crate::input::paged::PagedBytes;
use crate::program::sandbox::obstacle::{is_outside_path, refused_functions};

#[derive(Clone)]
pub struct SourceFile {
    /// Its path within the submission, as its author knows it.
    pub name: PathBuf,
    pub language: &'static Language,
    /// Its text, with LF line ends.
    pub text: String,
    pub info: SourceInfo,
}

impl SourceFile {
    pub fn new(name: &Path, language: &'static Language, text: String) -> Self {
        Self {
            name: name.into(),
            language,
            info: SourceInfo::of(&text, language.id),
            text,
        }
    }

    #[cfg(test)]
    pub fn all(files: &[(&str, &str)]) -> Vec<Self> {
        let language = |name: &str| Language::taking(name.as_ref()).unwrap();
        files
            .iter()
            .map(|(name, text)| Self::new(name.as_ref(), language(name), (*text).into()))
            .collect()
    }

    pub fn decode(
        name: &Path,
        language: &'static Language,
        saved: &PagedBytes,
    ) -> io::Result<Self> {
        let text = io::read_to_string(saved.plain().map_err(io::Error::other)?)?;
        saved.verify()?;
        Ok(Self::new(name, language, text))
    }

    pub fn stem(&self) -> String {
        source_name(&self.name)
            .file_stem()
            .unwrap_or_default()
            .to_string_lossy()
            .into()
    }

    pub fn folder(&self) -> &Path {
        self.name.parent().unwrap_or(Path::new(""))
    }

    pub fn is_header(&self) -> bool {
        has_extension(source_name(&self.name), self.language.headers)
    }

    pub fn tokens(&self) -> Vec<Token<'_>> {
        tokens(&self.text, self.language.id)
    }

    /// The comments within its first two lines, where Python looks for the name of an encoding.
    pub fn opening_comments(&self) -> &str {
        let lines = self.text.split_inclusive('\n').take(2);
        let comments = lines.take_while(|line| line.trim_start().starts_with('#') || *line == "\n");
        &self.text[..comments.map(str::len).sum()]
    }

    /// How many folders of its path it shares with another file.
    pub fn nearness(&self, other: &Self) -> usize {
        let shared = self
            .folder()
            .iter()
            .zip(other.folder())
            .take_while(|(a, b)| a == b)
            .count();
        2 * shared + usize::from(self.folder() == other.folder())
    }
}

/// What a program was built from.
pub struct Sources {
    pub language: &'static Language,
    /// The files that it is known to use. The first is the one that it starts in.
    pub files: Vec<SourceFile>,
    /// It uses more than that first file, perhaps one that lies beside a source that the user named.
    pub uses_other_files: bool,
    /// A string in them names a file that was handed in, and is not there when the program runs.
    pub names_data_file: bool,
}

impl Sources {
    pub fn entry(&self) -> &SourceFile {
        &self.files[0]
    }

    /// A file with the same text is no other version. Nor is a module of this program that also
    /// runs by itself.
    pub fn is_other_version_of(&self, other: &Self) -> bool {
        let holds = |sources: &Self, file: &SourceFile| {
            sources.files.iter().any(|own| own.text == file.text)
        };
        let is_part_of =
            |part: &Self, whole: &Self| part.files.iter().all(|file| holds(whole, file));
        !is_part_of(self, other) && !is_part_of(other, self)
    }

    /// Notes whether a string ends in the name of one of these files, as `"dades/forca.txt"` may.
    pub fn note_data_files<'p>(&mut self, files: impl Iterator<Item = &'p Path>) {
        let names: HashSet<_> = files
            .filter_map(|file| file.file_name()?.to_str())
            .collect();
        let is_name = |token: &Token| {
            let last_part = token
                .string()
                .and_then(|text| text.rsplit(['/', '\\']).next());
            last_part.is_some_and(|name| names.contains(name))
        };
        self.names_data_file = !names.is_empty() && self.tokens().iter().any(is_name);
    }

    /// The first path outside its folder that it names, or call that the sandbox refuses in silence.
    pub fn reach_outside(&self) -> Option<String> {
        let tokens = self.tokens();
        let refused = refused_functions(tokens.iter().map(|token| token.text));
        tokens.windows(2).find_map(|pair| {
            if pair[1].text == "(" && refused.contains(&pair[0].text) {
                return Some(format!("{}()", pair[0].text));
            }
            // An `#include` names a source, which the compiler has found.
            let is_source = pair[0].text == "include";
            let path = pair[1].string().filter(|text| is_outside_path(text));
            path.filter(|_| !is_source).map(String::from)
        })
    }

    pub fn tokens(&self) -> Vec<Token<'_>> {
        self.files.iter().flat_map(SourceFile::tokens).collect()
    }
}
