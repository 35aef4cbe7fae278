//! What the pupils of a class handed in: a folder with an entry for each, or Moodle's download.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use unicode_normalization::UnicodeNormalization;
use walkdir::{DirEntry, WalkDir};

use super::Executable;
use super::build::language::Language;
use super::build::source::{SourceFile, Sources};
use super::build::{BUILD_TIME, BuildError, build};
use crate::paths::path_text;

/// Moodle's names are `NAME_ID_assignsubmission_KIND`, perhaps with `_` and a file's name after it.
const MOODLE_MARK: &str = "_assignsubmission_";
/// What tools leave in a project, with sources that are not the pupil's.
const GENERATED: [&str; 6] = [
    "__MACOSX",
    "__pycache__",
    "CMakeFiles",
    "site-packages",
    "module-info.java",
    "activate_this.py",
];
const OTHERS_NAMED: usize = 3;

pub struct Submission {
    pub name: String,
    /// Moodle's number for the pupil, or nothing.
    pub id: String,
    /// Each file or folder, and what the pupil called it.
    entries: Vec<(PathBuf, PathBuf)>,
}

fn is_skipped(name: &std::ffi::OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".") || GENERATED.iter().any(|known| name == *known)
}

/// The pupil's name and number, and the file's own name.
fn moodle_parts(entry: &str) -> Option<(&str, &str, &str)> {
    let (owner, rest) = entry.split_once(MOODLE_MARK)?;
    let (name, id) = owner.rsplit_once('_')?;
    let file = rest.split_once('_').map_or(rest, |(_, file)| file);
    id.parse::<u64>().is_ok().then_some((name, id, file))
}

impl Submission {
    pub fn all_in(folder: &Path) -> io::Result<Vec<Self>> {
        let mut paths = fs::read_dir(folder)?
            .map(|entry| Ok(entry?.path()))
            .collect::<io::Result<Vec<_>>>()?;
        paths.retain(|path| !path.file_name().is_some_and(is_skipped));
        paths.sort();
        let mut submissions = Vec::new();
        let mut known = BTreeMap::new();
        for path in paths {
            // macOS stores accents apart from their letters.
            let spelling: String = path
                .file_name()
                .unwrap_or_default()
                .to_string_lossy()
                .nfc()
                .collect();
            let own_name = if path.is_dir() {
                None
            } else {
                Path::new(&spelling)
                    .file_stem()
                    .and_then(|stem| stem.to_str())
            };
            let (name, id, file) =
                moodle_parts(&spelling).unwrap_or((own_name.unwrap_or(&spelling), "", &spelling));
            let at = match id {
                "" => submissions.len(),
                _ => *known
                    .entry((name.to_owned(), id.to_owned()))
                    .or_insert(submissions.len()),
            };
            if at == submissions.len() {
                submissions.push(Self {
                    name: name.into(),
                    id: id.into(),
                    entries: Vec::new(),
                });
            }
            let called = Path::new(file).file_name().unwrap_or_default().into();
            submissions[at].entries.push((path, called));
        }
        Ok(submissions)
    }

    /// Each file, and its name within the submission. Links inside a folder are not followed.
    fn files(&self) -> Result<Vec<(PathBuf, PathBuf)>, BuildError> {
        let mut files = Vec::new();
        for (path, called) in &self.entries {
            if !path.is_dir() {
                files.push((path.clone(), called.clone()));
                continue;
            }
            let walk = WalkDir::new(path)
                .min_depth(1)
                .sort_by_file_name()
                .into_iter();
            for entry in walk.filter_entry(|entry: &DirEntry| !is_skipped(entry.file_name())) {
                let unreadable = |error: walkdir::Error| {
                    BuildError::Unreadable(
                        "a folder".into(),
                        error.into_io_error().unwrap_or(io::ErrorKind::Other.into()),
                    )
                };
                let entry = entry.map_err(unreadable)?;
                let inner = entry
                    .path()
                    .strip_prefix(path)
                    .unwrap_or(entry.path())
                    .to_owned();
                files.extend(
                    entry
                        .file_type()
                        .is_file()
                        .then(|| (entry.into_path(), inner)),
                );
            }
        }
        Ok(files)
    }

    /// All its sources together. The program then runs in a temporary folder of its own.
    pub fn build(&self) -> Result<Executable, BuildError> {
        let files = self.files()?;
        let found = files.iter().filter_map(|(_, name)| Language::of(name));
        let mut languages: BTreeMap<_, _> =
            found.map(|language| (language.name, language)).collect();
        if languages.len() > 1 {
            return Err(BuildError::SeveralLanguages(
                languages.into_keys().collect(),
            ));
        }
        let Some((_, language)) = languages.pop_first() else {
            return Err(BuildError::NoSource(
                files
                    .iter()
                    .take(OTHERS_NAMED)
                    .map(|(_, name)| path_text(name))
                    .collect(),
            ));
        };
        let sources = files.iter().filter(|(_, name)| language.takes(name));
        let sources = sources
            .map(|(path, name)| SourceFile::read(path, name))
            .collect::<Result<_, _>>()?;
        Ok(build(Sources::new(language, sources)?, None, BUILD_TIME)?.running_in_build_dir())
    }
}
