//! The temporary folder that a program is built in, which its author knows nothing of.

use std::path::{MAIN_SEPARATOR_STR, Path, PathBuf};
use std::{fs, io};

use super::language::LanguageId;
use super::plan::Plan;
use super::source::SourceFile;
use crate::cleanup::TempDir;
use crate::paths::canonical;

/// The languages' commands name these. No copy of a source lies in a hidden folder.
pub const CLASSES: &str = ".classes";
const HEADERS: &str = ".headers";

pub struct BuildDir {
    folder: TempDir,
    /// Each of our paths and names, and what the author would call it.
    replacements: Vec<(String, String)>,
}

impl BuildDir {
    /// A new folder with the plan's files.
    pub fn new(plan: &Plan) -> io::Result<Self> {
        let folder = TempDir::inside(&std::env::temp_dir())?;
        let write = |name: &Path, text: &str| {
            let path = folder.path().join(name);
            fs::create_dir_all(path.parent().unwrap_or(&path))?;
            fs::write(path, text)
        };
        fs::create_dir(folder.path().join(CLASSES))?;
        for (path, file) in &plan.copies {
            write(path, &text_to_build(file))?;
        }
        for (spelling, copy) in &plan.aliases {
            let up: PathBuf = spelling.iter().map(|_| "..").collect();
            let include = format!("#include \"{}\"\n", up.join(copy).display());
            // A spelling that this system cannot store is then a header that is not found.
            let _ = write(&Path::new(HEADERS).join(spelling), &include);
        }

        let text = |path: &Path| path.to_string_lossy().into_owned();
        let as_prefix = |path: &Path| text(path) + MAIN_SEPARATOR_STR;
        let mut replacements = vec![
            (as_prefix(&canonical(folder.path())), String::new()),
            (as_prefix(folder.path()), String::new()),
            (text(folder.path()), ".".into()),
            (as_prefix(&Path::new(HEADERS).join("..")), String::new()),
        ];
        // A traceback names the libraries that it passes through.
        if let Some(home) = std::env::home_dir().filter(|home| home.parent().is_some()) {
            replacements.push((as_prefix(&home), as_prefix(Path::new("~"))));
        }
        for (path, file) in &plan.copies {
            if path.file_name() != file.name.file_name() {
                let own_name = |path: &Path| text(path.file_name().unwrap_or_default().as_ref());
                replacements.push((own_name(path), own_name(&file.name)));
            }
        }
        Ok(Self {
            folder,
            replacements,
        })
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

/// The copy is UTF-8, whatever Python's first two lines may declare.
fn text_to_build(file: &SourceFile) -> String {
    let mut text = file.text.clone();
    if file.language.id == LanguageId::Python {
        let opening = file.opening_comments();
        text.replace_range(..opening.len(), &opening.replace("coding", "saving"));
    }
    text
}
