//! Windows has no sandbox, so a program there has our own rights, and a walk by paths will do.

use std::path::Path;

use walkdir::WalkDir;

use super::BLOCK_SIZE;

/// As in `unix.rs`.
pub fn size_within(folder: &Path, bytes: u64, depth: usize) -> Option<u64> {
    let mut left = bytes;
    let walk = WalkDir::new(folder).follow_root_links(false).min_depth(1);
    for entry in walk.into_iter().flatten() {
        if entry.file_type().is_dir() && entry.depth() > depth {
            return None;
        }
        // A folder's listing lags behind a file that is still open, so each is asked itself.
        if let Ok(metadata) = entry.path().symlink_metadata() {
            left = left.checked_sub(metadata.len().max(BLOCK_SIZE))?;
        }
    }
    Some(bytes - left)
}
