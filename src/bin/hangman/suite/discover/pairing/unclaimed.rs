//! The pairing in reverse: from a folder of answers back to the inputs that may claim them.

use std::collections::HashSet;
use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::{Listing, Pairing, levels};
use crate::paths::{FileId, natural_key};
use crate::suite::discover::file_name::{Name, Role};

type InputDir = (PathBuf, Rc<Listing>);

impl Pairing {
    /// The files of a folder that are the answer of no input on disk, and are not named as inputs.
    pub fn unclaimed_in(&mut self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let input_dirs = self.input_dirs(folder)?;
        let mut unclaimed = Vec::new();
        for (key, files) in &self.listing(folder)?.files_by_key {
            let claimed = self.claimed(&input_dirs, key)?;
            let no_inputs = files.iter().filter(|file| !file.name.has_role(Role::Input));
            let paths = no_inputs.map(|file| folder.join(&file.spelling));
            unclaimed.extend(paths.filter(|path| !claimed.contains(&FileId::of(path))));
        }
        unclaimed.sort_by_cached_key(|path| natural_key(path.as_os_str().as_encoded_bytes()));
        Ok(unclaimed)
    }

    /// Whether a marker pairs this file with an input on disk.
    pub(super) fn is_claimed(&mut self, answer: &Path) -> io::Result<bool> {
        let input_dirs = self.input_dirs(answer.parent().unwrap_or(Path::new("")))?;
        let key = Name::of_file(answer.file_name().unwrap_or_default()).key;
        Ok(self
            .claimed(&input_dirs, &key)?
            .contains(&FileId::of(answer)))
    }

    /// The answers of these folders' inputs of one key.
    fn claimed(&mut self, input_dirs: &[InputDir], key: &[u8]) -> io::Result<HashSet<FileId>> {
        let mut claimed = HashSet::new();
        for (path, listing) in input_dirs {
            for input in listing.files(key) {
                let answers = self.answers_of(&path.join(&input.spelling))?;
                claimed.extend(answers.iter().map(|answer| FileId::of(answer)));
            }
        }
        Ok(claimed)
    }

    /// The folders whose inputs may have their answers in this one: `answer_dirs` in reverse.
    fn input_dirs(&mut self, folder: &Path) -> io::Result<Vec<InputDir>> {
        let mut places = vec![folder.to_owned()];
        let own = self.listing(folder)?;
        let below = own.folders_of(Role::Input, b"");
        places.extend(below.map(|below| folder.join(&below.spelling)));
        for level in levels(folder) {
            let twins = self.twins(&level, Role::Input);
            places.extend(twins.into_iter().map(|(twin, _)| twin));
            if level.name.has_role(Role::Answer) && level.rest.as_os_str().is_empty() {
                places.push(level.parent);
            }
        }
        let listed = |path: PathBuf| self.listing(&path).ok().map(|listing| (path, listing));
        Ok(places.into_iter().filter_map(listed).collect())
    }
}
