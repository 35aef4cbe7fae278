//! A file or folder of a class, on disk or in a zip.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use zip::ZipArchive;

use super::archive::{self, Member};
use super::contents::temporary_copy;
use super::{Item, SharedZip, is_generated};
use crate::input::open_regular;
use crate::program::compile::language::has_extension;

#[derive(Clone)]
pub struct Entry {
    pub name: OsString,
    /// As the user would spell it, through any zips.
    pub path: PathBuf,
    pub is_folder: bool,
    /// In a zip: the members that make it up, by their paths within it.
    zipped: Option<(SharedZip, Vec<Member>)>,
}

impl Entry {
    pub fn on_disk(path: PathBuf) -> Self {
        Self {
            name: path.file_name().unwrap_or_default().into(),
            is_folder: path.is_dir(),
            path,
            zipped: None,
        }
    }

    pub fn is_zip(&self) -> bool {
        !self.is_folder && has_extension(&self.path, &["zip"])
    }

    pub fn is_in_zip(&self) -> bool {
        self.zipped.is_some()
    }

    /// What a folder or a zip holds, in order of name, without what tools generate.
    pub fn children(&self) -> io::Result<Vec<Self>> {
        let mut children = match (&self.zipped, self.is_folder) {
            (None, true) => {
                let entries =
                    fs::read_dir(&self.path)?.map(|entry| Ok(Self::on_disk(entry?.path())));
                entries.collect::<io::Result<_>>()?
            }
            (None, false) => self.unzip(open_regular(&self.path)?)?,
            (Some((zip, members)), true) => self.group(zip, members),
            (Some((zip, members)), false) => {
                let mut zip = zip.lock().unwrap_or_else(PoisonError::into_inner);
                self.unzip(
                    temporary_copy(&self.path, &mut zip, members[0].index)
                        .map_err(io::Error::other)?,
                )?
            }
        };
        children.retain(|child| !is_generated(&child.name));
        children.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(children)
    }

    fn unzip(&self, file: File) -> io::Result<Vec<Self>> {
        let mut zip = ZipArchive::new(file)?;
        let members = archive::members(&mut zip)?;
        Ok(self.group(&Arc::new(Mutex::new(zip)), &members))
    }

    /// An entry for each first part of the members' paths.
    fn group(&self, zip: &SharedZip, members: &[Member]) -> Vec<Self> {
        let mut groups: BTreeMap<OsString, Vec<Member>> = BTreeMap::new();
        for member in members {
            let mut parts = member.path.iter();
            if let Some(first) = parts.next() {
                groups.entry(first.into()).or_default().push(Member {
                    path: parts.collect(),
                    ..*member
                });
            }
        }
        let is_of_folder = |member: &Member| member.is_folder || member.path != Path::new("");
        let entry = |(name, members): (OsString, Vec<Member>)| Self {
            path: self.path.join(&name),
            name,
            is_folder: members.iter().any(is_of_folder),
            zipped: Some((zip.clone(), members)),
        };
        groups.into_iter().map(entry).collect()
    }

    /// Its files, each with what its author called it. `own_name` is that name for the entry itself.
    pub fn into_items(self, own_name: &Path) -> Vec<(PathBuf, Item)> {
        let Some((zip, members)) = self.zipped else {
            return vec![(own_name.into(), Item::OnDisk(self.path))];
        };
        let item = |member: Member| {
            let name = if self.is_folder {
                member.path
            } else {
                own_name.into()
            };
            (name, Item::InZip(zip.clone(), member.index))
        };
        members
            .into_iter()
            .filter(|member| !member.is_folder)
            .map(item)
            .collect()
    }
}
