//! The temporary folder that a program is built in, which its author knows nothing of.

use std::fs;
use std::io::{self, Write};
use std::path::{MAIN_SEPARATOR_STR, Path, PathBuf};

use walkdir::WalkDir;

use super::language::LanguageId;
use super::plan::Plan;
use super::source::SourceFile;
use super::tokens::Token;
use crate::cleanup::{TempDir, size_within};
use crate::paths::canonical;
use crate::program::process::between_starts;
use crate::program::sandbox::Stage;

/// The languages' commands name these folders. They are hidden, so no copy of a source can clash
/// with them.
pub const CLASSES: &str = ".classes";
const HEADERS: &str = ".headers";

/// Python runs this file when it has started. On `PYTHONPATH`, a pupil's `io.py` would replace the
/// module that Python needs to start.
const PYTHON_HOOK: &str = ".site/sitecustomize.py";
/// The order is Python's own: the program's folder, the user's `PYTHONPATH` and the standard library.
/// The parent folders come after that, and before the installed packages.
const ADD_IMPORT_FOLDERS: &str = "\
import os, sys
def folders(name):
    value = os.environ.get(name)
    return value.split(os.pathsep) if value else []
installed = [at for at, path in enumerate(sys.path) if path.endswith('-packages')]
at = min(installed, default=len(sys.path))
sys.path[at:at] = folders('HANGMAN_PARENTS')
sys.path[:0] = folders('HANGMAN_IMPORTS') + folders('HANGMAN_PYTHONPATH')
";

pub struct BuildDir {
    folder: TempDir,
    /// Each of our names, and what the author would call it.
    replacements: Vec<(String, String)>,
}

impl BuildDir {
    /// A new folder with the plan's files.
    pub fn new(plan: &Plan) -> io::Result<Self> {
        let folder = TempDir::inside(&std::env::temp_dir())?;
        let write = |name: &Path, text: &str| folder.create(name)?.write_all(text.as_bytes());
        fs::create_dir(folder.path().join(CLASSES))?;
        if plan.entry().language.id == LanguageId::Python {
            write(PYTHON_HOOK.as_ref(), ADD_IMPORT_FOLDERS)?;
        }
        for (number, (path, file)) in plan.copies.iter().enumerate() {
            let text = match file.language.id {
                LanguageId::Python => without_coding_line(file),
                LanguageId::Kotlin if *path != plan.compiled[0] => without_main(file, number),
                _ => file.text.clone(),
            };
            write(path, &text)?;
        }
        for (spelling, copy) in &plan.aliases {
            let up: PathBuf = spelling.iter().map(|_| "..").collect();
            let include = format!("#include \"{}\"\n", up.join(copy).display());
            // If this system cannot store that spelling, the compiler reports the header as missing.
            let _ = write(&Path::new(HEADERS).join(spelling), &include);
        }

        let mut replacements = vec![(as_prefix(&Path::new(HEADERS).join("..")), String::new())];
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

    /// A copy for one run. A link that a compiler has left is not followed, and not copied.
    pub fn copy(&self, program: &Path) -> io::Result<Self> {
        let folder = TempDir::inside(&std::env::temp_dir())?;
        for entry in WalkDir::new(self.path()).min_depth(1) {
            let entry = entry?;
            let name = entry.path().strip_prefix(self.path());
            let name = name.map_err(io::Error::other)?;
            let copy = folder.path().join(name);
            if entry.file_type().is_dir() {
                fs::create_dir(copy)?;
            } else if entry.file_type().is_file() && name == program {
                between_starts(|| fs::copy(entry.path(), copy))?;
            } else if entry.file_type().is_file() {
                fs::copy(entry.path(), copy)?;
            }
        }
        Ok(Self {
            folder,
            replacements: self.replacements.clone(),
        })
    }

    pub fn size(&self) -> u64 {
        size_within(self.path(), u64::MAX, Stage::Build.quota().depth).unwrap_or(0)
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    /// In the sandbox, a linker cannot set the mode of its output. A program from elsewhere is left alone.
    #[cfg(unix)]
    pub fn make_runnable(&self, program: &Path) -> io::Result<()> {
        use std::os::unix::fs::PermissionsExt;
        let is_file = program.symlink_metadata().is_ok_and(|own| own.is_file());
        if is_file && program.starts_with(self.path()) {
            fs::set_permissions(program, PermissionsExt::from_mode(0o700))?;
        }
        Ok(())
    }

    /// What a compiler or a program printed, with the author's names for the files.
    pub fn rewrite_paths(&self, printed: &[u8]) -> Vec<u8> {
        let paths = [
            (as_prefix(&canonical(self.path())), String::new()),
            (as_prefix(self.path()), String::new()),
            (text(self.path()), ".".into()),
        ];
        let mut rewritten = Vec::new();
        for chunk in printed.utf8_chunks() {
            let mut text = chunk.valid().to_owned();
            for (ours, theirs) in paths.iter().chain(&self.replacements) {
                text = text.replace(ours, theirs);
            }
            rewritten.extend(text.bytes());
            rewritten.extend(chunk.invalid());
        }
        rewritten
    }
}

fn text(path: &Path) -> String {
    path.to_string_lossy().into()
}

fn as_prefix(folder: &Path) -> String {
    text(folder) + MAIN_SEPARATOR_STR
}

/// The copy is UTF-8, whatever Python's first two lines may declare.
fn without_coding_line(file: &SourceFile) -> String {
    let opening = file.opening_comments();
    opening.replace("coding", "saving") + &file.text[opening.len()..]
}

/// A jar starts by itself only if it has one `main`, so a number is added to the name of a helper's
/// `main`.
fn without_main(file: &SourceFile, number: usize) -> String {
    let mut text = String::new();
    let mut copied = 0;
    for pair in file
        .tokens()
        .windows(2)
        .filter(|pair| Token::starts_with(pair, &["fun", "main"]))
    {
        text += &format!("{}_{number}", &file.text[copied..pair[1].end]);
        copied = pair[1].end;
    }
    text + &file.text[copied..]
}
