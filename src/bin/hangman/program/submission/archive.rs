//! The members of a zip, under names that are safe to use.

use std::io::{self, Read, Seek};
use std::path::PathBuf;

use zip::ZipArchive;

#[derive(Clone)]
pub struct Member {
    pub index: usize,
    pub path: PathBuf,
    pub is_folder: bool,
}

/// In order of their paths, without links and without paths that leave the archive.
pub fn members(zip: &mut ZipArchive<impl Read + Seek>) -> io::Result<Vec<Member>> {
    let mut members = Vec::new();
    for index in 0..zip.len() {
        let member = zip.by_index_raw(index)?;
        // macOS and Linux write UTF-8 without saying so. Anything else is read as a DOS code page.
        let name = str::from_utf8(member.name_raw()).unwrap_or(member.name());
        let parts = || {
            name.split(['/', '\\'])
                .filter(|part| !["", "."].contains(part))
        };
        let has_drive = parts().any(|part| part.as_bytes().get(1) == Some(&b':'));
        let leaves = name.starts_with(['/', '\\']) || has_drive || parts().any(|part| part == "..");
        if !leaves && !member.is_symlink() && parts().next().is_some() {
            members.push(Member {
                index,
                path: parts().collect(),
                is_folder: name.ends_with(['/', '\\']),
            });
        }
    }
    members.sort_by(|a, b| a.path.cmp(&b.path));
    Ok(members)
}
