//! The temporary folder that a program was built in, which its author knows nothing of.

use std::path::{MAIN_SEPARATOR_STR, Path};

use super::source::Sources;
use crate::cleanup::{ScratchFolder, resolved};

pub struct Workshop {
    folder: ScratchFolder,
    /// Each of our paths and names, and what the author would call it.
    translations: Vec<(String, String)>,
}

impl Workshop {
    pub fn new(folder: ScratchFolder, sources: &Sources) -> Self {
        let text = |path: &Path| path.to_string_lossy().into_owned();
        let as_prefix = |path: &Path| text(path) + MAIN_SEPARATOR_STR;
        let mut translations = vec![
            (as_prefix(&resolved(folder.path())), String::new()),
            (as_prefix(folder.path()), String::new()),
        ];
        translations.push((text(folder.path()), ".".into()));
        // A traceback names the libraries that it passes through.
        let home = std::env::home_dir().filter(|home| home.parent().is_some());
        translations.extend(home.map(|home| (as_prefix(&home), as_prefix(Path::new("~")))));
        let renamed = sources
            .files
            .iter()
            .filter(|file| file.built_name != file.name);
        translations.extend(renamed.map(|file| (text(&file.built_name), text(&file.name))));
        Self {
            folder,
            translations,
        }
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    /// A compiler's or a program's complaint, with the author's names for the files.
    pub fn in_authors_terms(&self, complaint: &[u8]) -> Vec<u8> {
        let mut translated = Vec::new();
        for chunk in complaint.utf8_chunks() {
            let pairs = self.translations.iter();
            translated.extend(
                pairs
                    .fold(chunk.valid().to_owned(), |text, (ours, theirs)| {
                        text.replace(ours, theirs)
                    })
                    .bytes(),
            );
            translated.extend(chunk.invalid());
        }
        translated
    }
}
