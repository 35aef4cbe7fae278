//! Measuring and removing a folder that somebody's program has filled. Both run with the user's
//! rights, so neither follows a link.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::fs;
use std::path::Path;
use std::time::Duration;

pub use system::size_within;

/// What the smallest file takes of a disk.
const BLOCK_SIZE: u64 = 4096;
/// Another thread may still be writing into a folder, and Windows is slow to let go of a file.
const REMOVAL_TRIES: usize = 20;
const REMOVAL_PAUSE: Duration = Duration::from_millis(25);

pub fn remove(folder: &Path) {
    for _ in 0..REMOVAL_TRIES {
        #[cfg(unix)]
        system::flatten(folder);
        if fs::remove_dir_all(folder).is_ok() || !folder.exists() {
            return;
        }
        std::thread::sleep(REMOVAL_PAUSE);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_size_is_known_only_within_both_limits() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path();
        fs::create_dir_all(path.join("a/b")).unwrap();
        fs::write(path.join("a/b/small"), "").unwrap();
        fs::write(path.join("large"), [0; 5000]).unwrap();
        let size = 3 * BLOCK_SIZE + 5000;
        assert_eq!(size_within(path, size, 2), Some(size));
        assert_eq!(size_within(path, size - 1, 2), None);
        assert_eq!(size_within(path, size, 1), None);
    }

    #[cfg(unix)]
    #[test]
    fn no_link_is_followed_at_any_depth() {
        let folder = tempfile::tempdir().unwrap();
        let [kept, root, link] = ["kept", "root", "link"].map(|name| folder.path().join(name));
        let deep = "d/".repeat(70);
        fs::create_dir_all(kept.join(&deep)).unwrap();
        fs::create_dir_all(root.join(&deep)).unwrap();
        for depth in 0..=70 {
            std::os::unix::fs::symlink(&kept, root.join(&deep[..2 * depth]).join("l")).unwrap();
        }
        std::os::unix::fs::symlink(&kept, &link).unwrap();
        assert_eq!(size_within(&root, u64::MAX, 70), Some(141 * BLOCK_SIZE));
        assert_eq!(size_within(&link, u64::MAX, 70), Some(0));
        remove(&link);
        remove(&root);
        assert!(kept.join(&deep).is_dir() && !root.exists() && !link.exists());
    }
}
