//! Twin folders, such as `in/` and `out/`, which hold the inputs and the answers of the same tests.

use std::collections::HashSet;
use std::ffi::OsString;
use std::fs;
use std::path::{Component, Path, PathBuf};

use super::{ListedName, Pairing};
use crate::suite::discover::file_name::{Name, Role, file_stem};

impl Pairing {
    /// The stems of the data files in a folder's twins, each with the role of its twin.
    pub(super) fn stems_in_twins(&mut self, folder: &Path) -> HashSet<(Role, Vec<u8>)> {
        let mut stems = HashSet::new();
        for level in levels(folder) {
            for role in [Role::Input, Role::Answer] {
                for (twin, _) in self.twins(&level, role) {
                    let entries = fs::read_dir(twin).into_iter().flatten().flatten();
                    let names = entries.map(|entry| entry.file_name());
                    let data = names.filter(|name| Name::of_file(name).is_data);
                    stems.extend(data.map(|name| (role, file_stem(&name))));
                }
            }
        }
        stems
    }

    /// The folders of this role that answer to a folder of the other, each with its marker's rank:
    /// `out/easy` for `in/easy`, at the level of `in`.
    pub(super) fn twins(&mut self, level: &Level, role: Role) -> Vec<(PathBuf, Option<usize>)> {
        let Level { parent, name, rest } = level;
        if name.marker.is_some_and(|marker| marker.role != role)
            && let Ok(siblings) = self.listing(parent)
        {
            let placed = |twin: &ListedName| (parent.join(&twin.spelling).join(rest), twin.rank());
            return siblings.folders_of(role, &name.key).map(placed).collect();
        }
        Vec::new()
    }

    /// Whether a file lies at any depth in a folder of inputs that has one of answers beside it, or
    /// the other way round.
    pub fn is_in_twin_folder(&mut self, file: &Path) -> bool {
        let levels = levels(file.parent().unwrap_or(Path::new("")));
        levels.iter().any(|level| {
            !self.twins(level, Role::Input).is_empty()
                || !self.twins(level, Role::Answer).is_empty()
        })
    }
}

/// A folder's path, split at one of its names.
pub struct Level {
    pub parent: PathBuf,
    pub name: Name,
    pub rest: PathBuf,
}

/// The levels of a folder, from its own name up.
pub fn levels(folder: &Path) -> Vec<Level> {
    let mut levels = Vec::new();
    let mut upper = folder.to_owned();
    let mut rest = PathBuf::new();
    while let Some((parent, spelling)) = parent_and_name(&upper) {
        levels.push(Level {
            parent: parent.clone(),
            name: Name::of_folder(&spelling),
            rest: rest.clone(),
        });
        (upper, rest) = (parent, Path::new(&spelling).join(rest));
    }
    levels
}

/// A folder's parent and name, also for a path such as `.`, which does not spell them out.
fn parent_and_name(folder: &Path) -> Option<(PathBuf, OsString)> {
    match folder.components().next_back() {
        Some(Component::Normal(name)) => Some((folder.parent()?.into(), name.into())),
        _ => {
            let real = fs::canonicalize(Path::new(".").join(folder)).ok()?;
            Some((folder.join(".."), real.file_name()?.into()))
        }
    }
}
