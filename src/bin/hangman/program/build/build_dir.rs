//! The temporary folder that a program was built in, which its author knows nothing of.

use std::path::{MAIN_SEPARATOR_STR, Path};

use super::source::Sources;
use crate::cleanup::TempDir;
use crate::paths::canonical;

pub struct BuildDir {
    folder: TempDir,
    /// Each of our paths and names, and what the author would call it.
    replacements: Vec<(String, String)>,
}

impl BuildDir {
    pub fn new(folder: TempDir, sources: &Sources) -> Self {
        let text = |path: &Path| path.to_string_lossy().into_owned();
        let as_prefix = |path: &Path| text(path) + MAIN_SEPARATOR_STR;
        let mut replacements = vec![
            (as_prefix(&canonical(folder.path())), String::new()),
            (as_prefix(folder.path()), String::new()),
        ];
        replacements.push((text(folder.path()), ".".into()));
        // A traceback names the libraries that it passes through.
        let home = std::env::home_dir().filter(|home| home.parent().is_some());
        replacements.extend(home.map(|home| (as_prefix(&home), as_prefix(Path::new("~")))));
        let renamed = sources
            .files
            .iter()
            .filter(|file| file.built_name != file.name);
        replacements.extend(renamed.map(|file| (text(&file.built_name), text(&file.name))));
        Self {
            folder,
            replacements,
        }
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    /// What a compiler or a program printed, with the author's names for the files.
    pub fn rewrite_paths(&self, printed: &[u8]) -> Vec<u8> {
        let mut rewritten = Vec::new();
        for chunk in printed.utf8_chunks() {
            let mut text = chunk.valid().to_owned();
            for (ours, theirs) in &self.replacements {
                text = text.replace(ours, theirs);
            }
            rewritten.extend(text.bytes());
            rewritten.extend(chunk.invalid());
        }
        rewritten
    }
}
