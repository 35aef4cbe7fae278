//! What the pupils of a class handed in: a folder or a zip with an entry for each, as in Moodle's
//! download.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use unicode_normalization::UnicodeNormalization;
use zip::ZipArchive;

use super::{Item, Submission, archive, is_generated};

/// Moodle's names are `NAME_ID_assignsubmission_KIND`, perhaps with `_` and a file's name after it.
const MOODLE_MARK: &str = "_assignsubmission_";

pub fn submissions_in(class: &Path) -> io::Result<Vec<Submission>> {
    let mut class_list = ClassList::default();
    if class.is_file() {
        let mut zip = ZipArchive::new(File::open(class)?)?;
        let members = archive::members(&mut zip)?;
        let zip = Arc::new(Mutex::new(zip));
        for member in members {
            // A download that was unpacked and zipped again has a folder around it.
            let parts: Vec<_> = member.path.iter().collect();
            let entry = parts
                .iter()
                .position(|part| part.to_string_lossy().contains(MOODLE_MARK))
                .unwrap_or(0);
            if parts[..=entry].iter().any(|part| is_generated(part)) {
                continue;
            }
            let inner: PathBuf = parts[entry + 1..].iter().collect();
            let is_folder = member.is_folder || entry + 1 < parts.len();
            let (submission, own_name) =
                class_list.owner_of(&parts[entry].to_string_lossy(), is_folder);
            if !member.is_folder {
                let name = if is_folder { inner } else { own_name };
                submission
                    .items
                    .push((name, Item::InZip(zip.clone(), member.index)));
            }
        }
    } else {
        let entries = fs::read_dir(class)?.map(|entry| Ok(entry?.path()));
        let mut paths = entries.collect::<io::Result<Vec<_>>>()?;
        paths.sort();
        for path in paths {
            let entry = path.file_name().unwrap_or_default();
            if !is_generated(entry) {
                let (submission, own_name) =
                    class_list.owner_of(&entry.to_string_lossy(), path.is_dir());
                submission.items.push((own_name, Item::OnDisk(path)));
            }
        }
    }
    Ok(class_list.submissions)
}

#[derive(Default)]
struct ClassList {
    submissions: Vec<Submission>,
    /// By what the entries of one submission share.
    places: BTreeMap<String, usize>,
}

impl ClassList {
    /// The submission that an entry belongs to, and what its author called the entry.
    fn owner_of(&mut self, entry: &str, is_folder: bool) -> (&mut Submission, PathBuf) {
        // macOS stores accents apart from their letters.
        let spelling: String = entry.nfc().collect();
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
                let name = stem.filter(|_| !is_folder).unwrap_or(&spelling);
                (entry.into(), name, "", spelling.as_str())
            }
        };
        let place = *self.places.entry(key).or_insert(self.submissions.len());
        if place == self.submissions.len() {
            self.submissions.push(Submission {
                name: name.into(),
                id: id.into(),
                ..Submission::default()
            });
        }
        (
            &mut self.submissions[place],
            Path::new(file).file_name().unwrap_or_default().into(),
        )
    }
}
