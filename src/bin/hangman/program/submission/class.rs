//! What the pupils of a class handed in: a folder or a zip with an entry for each, as in Moodle's
//! download.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use unicode_normalization::UnicodeNormalization;

use super::entry::Entry;
use super::{Contents, OtherFile, Owner, Submission};
use crate::language::t;
use crate::paths::{file_list, path_text};
use crate::program::compile::language::has_extension;
use crate::terminal;

/// Moodle's names are `NAME_ID_assignsubmission_KIND`, perhaps with `_` and a file's name after it.
const MOODLE_MARK: &str = "_assignsubmission_";
/// How far below an entry Moodle's entries are looked for.
const DEPTH: usize = 5;

pub struct Class {
    pub submissions: Vec<Submission>,
    /// What dates them: the zip on disk that holds them, or else their folder.
    pub download: PathBuf,
}

pub fn read_class(path: &Path) -> Result<Class> {
    let (entries, download) = pupils_entries(&Entry::on_disk(path.into()))?;
    if let [only] = &entries[..]
        && !is_moodles(only)
        && (only.is_folder || only.is_zip())
    {
        let path = path_text(&only.path);
        terminal::warning(if only.is_in_zip() {
            t!("class-of-one-zipped", path = path)
        } else {
            t!("class-of-one", path = path)
        });
    }
    let mut submissions: BTreeMap<String, Submission> = BTreeMap::new();
    for entry in entries {
        let (key, owner, own_name) = owner_of(&entry);
        let submission = submissions.entry(key).or_insert(Submission {
            owner,
            ..Submission::default()
        });
        submission.items.extend(entry.into_items(&own_name));
    }
    let submissions = submissions.into_values().collect();
    Ok(Class {
        submissions,
        download,
    })
}

/// The pupils' entries, and the outermost zip around them or else their folder. An entry that holds
/// Moodle's entries is a download, and never a pupil.
fn pupils_entries(class: &Entry) -> Result<(Vec<Entry>, PathBuf)> {
    let own = class.path.clone();
    let entries = class
        .children()
        .with_context(|| t!("cannot-read-class", path = path_text(&class.path)))?;
    let (downloads, rest): (Vec<_>, Vec<_>) = entries
        .into_iter()
        .partition(|entry| !is_moodles(entry) && holds_moodles(entry, DEPTH));
    let paths = |entries: &[Entry]| {
        file_list(&Vec::from_iter(
            entries.iter().map(|entry| entry.path.clone()),
        ))
    };
    match &downloads[..] {
        [] => Ok((rest, own)),
        [_] if rest.iter().any(is_moodles) => {
            terminal::note(t!("class-unused", files = paths(&downloads)));
            Ok((rest, own))
        }
        [download] => {
            // A pupil can hand in a zip that looks like a download.
            let path = &path_text(&download.path);
            let work: Vec<_> = rest
                .iter()
                .filter(|entry| holds_work(entry))
                .cloned()
                .collect();
            ensure!(
                work.is_empty(),
                t!("class-or-pupil", path = path, files = paths(&work))
            );
            terminal::note(t!("class-is", path = path));
            if !rest.is_empty() {
                terminal::note(t!("class-unused", files = paths(&rest)));
            }
            let (entries, inner) = pupils_entries(download)?;
            Ok((entries, if class.is_folder { inner } else { own }))
        }
        _ => bail!(t!("class-several", files = paths(&downloads))),
    }
}

/// Whether an entry is or holds a source or a zip, or may.
fn holds_work(entry: &Entry) -> bool {
    let is_of_zip = |other: &OtherFile| {
        let mut parts = other.name.iter();
        parts.any(|part| has_extension(part.as_ref(), &["zip"]))
    };
    let has_work = |contents: Contents| {
        let mut others = contents.others.iter();
        !contents.sources.is_empty() || others.any(|other| other.is_unusable() || is_of_zip(other))
    };
    let items = || entry.clone().into_items(entry.name.as_ref());
    entry.is_zip() || Contents::of(&items()).map_or(true, has_work)
}

fn is_moodles(entry: &Entry) -> bool {
    entry.name.to_string_lossy().contains(MOODLE_MARK)
}

fn holds_moodles(entry: &Entry, depth: usize) -> bool {
    // A zip in a zip must be copied to be opened, which is done only for the class's own entries.
    let is_opened = entry.is_folder || (entry.is_zip() && (!entry.is_in_zip() || depth == DEPTH));
    let holds = |child: &Entry| is_moodles(child) || holds_moodles(child, depth - 1);
    depth > 0
        && is_opened
        && entry
            .children()
            .is_ok_and(|children| children.iter().any(holds))
}

/// What the entries of one submission share, whose it is, and what its author called the entry.
fn owner_of(entry: &Entry) -> (String, Owner, PathBuf) {
    let stored = entry.name.to_string_lossy();
    // macOS stores accents apart from their letters.
    let spelling: String = stored.nfc().collect();
    let (key, name, id, file) = match spelling.split_once(MOODLE_MARK) {
        Some((owner, rest)) => {
            // The default team has no id.
            let numbered = owner
                .rsplit_once('_')
                .filter(|(_, id)| id.parse::<u64>().is_ok());
            let (name, id) = numbered.unwrap_or((owner, ""));
            let file = rest.split_once('_').map_or(rest, |(_, file)| file);
            (format!("{owner}{MOODLE_MARK}"), name, id, file)
        }
        None => {
            let stem = Path::new(&spelling)
                .file_stem()
                .and_then(|stem| stem.to_str());
            let name = stem.filter(|_| !entry.is_folder).unwrap_or(&spelling);
            (stored.into(), name, "", spelling.as_str())
        }
    };
    let owner = Owner {
        name: name.into(),
        id: id.into(),
    };
    (
        key,
        owner,
        Path::new(file).file_name().unwrap_or_default().into(),
    )
}
