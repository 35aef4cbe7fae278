//! Each folder is opened through its parent's descriptor. A path would not do: a running program
//! may swap any part of it for a link, and it may be longer than the system allows.

use std::ffi::OsStr;
use std::os::fd::{AsFd, BorrowedFd};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

use nix::dir::Dir;
use nix::fcntl::{AT_FDCWD, AtFlags, OFlag, renameat};
use nix::sys::stat::{Mode, SFlag, fstatat};

use super::BLOCK_SIZE;
use crate::random;

/// `remove_dir_all` holds a descriptor for each level, in the process that all pupils share.
const MOST_OPEN_FOLDERS: usize = 32;

/// A folder and the names in it. A link or a file gives `None`.
fn open(parent: BorrowedFd, name: &Path) -> Option<(Dir, Vec<PathBuf>)> {
    let flags = OFlag::O_DIRECTORY | OFlag::O_NOFOLLOW | OFlag::O_CLOEXEC;
    let mut folder = Dir::openat(parent, name, flags, Mode::empty()).ok()?;
    let entries = folder.iter().map_while(Result::ok);
    let names = entries
        .map(|entry| OsStr::from_bytes(entry.file_name().to_bytes()).to_owned())
        .filter(|name| name != "." && name != "..")
        .map(PathBuf::from)
        .collect();
    Some((folder, names))
}

/// The size of what a folder holds. It is `None` as soon as that passes `bytes`, or folders are
/// nested over `depth` deep in it.
pub fn size_within(folder: &Path, bytes: u64, depth: usize) -> Option<u64> {
    size_of(AT_FDCWD, folder, bytes, depth)
}

fn size_of(parent: BorrowedFd, name: &Path, bytes: u64, depth: usize) -> Option<u64> {
    let Some((folder, names)) = open(parent, name) else {
        return Some(0);
    };
    let mut left = bytes;
    for name in &names {
        let Ok(status) = fstatat(&folder, name, AtFlags::AT_SYMLINK_NOFOLLOW) else {
            continue;
        };
        left = left.checked_sub(status.st_size.cast_unsigned().max(BLOCK_SIZE))?;
        if SFlag::from_bits_truncate(status.st_mode) & SFlag::S_IFMT == SFlag::S_IFDIR {
            left -= size_of(folder.as_fd(), name, left, depth.checked_sub(1)?)?;
        }
    }
    Some(bytes - left)
}

/// Moves each folder that lies too deep up to the root.
pub fn flatten(root: &Path) {
    let Some((root, mut pending)) = open(AT_FDCWD, root) else {
        return;
    };
    while let Some(name) = pending.pop() {
        pending.extend(move_up(&root, &root, &name, MOST_OPEN_FOLDERS));
    }
}

/// Returns the new names of the folders that lay `depth` below this one.
fn move_up(root: &Dir, parent: &Dir, name: &Path, depth: usize) -> Vec<PathBuf> {
    let Some((folder, names)) = open(parent.as_fd(), name) else {
        return Vec::new();
    };
    if depth > 0 {
        let below = |name: &PathBuf| move_up(root, &folder, name, depth - 1);
        return names.iter().flat_map(below).collect();
    }
    let moved = PathBuf::from(format!("deep-{}", random::draw_seed()));
    Vec::from_iter(renameat(parent, name, root, &moved).map(|()| moved))
}
