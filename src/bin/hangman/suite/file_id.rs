//! Whether two paths lead to one file.

use std::path::{Path, PathBuf};

use crate::cleanup::canonical;

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum FileId {
    #[cfg(unix)]
    Node { device: u64, number: u64 },
    /// Also for a file that is yet to be written.
    Path(PathBuf),
}

impl FileId {
    pub fn of(path: &Path) -> Self {
        match path.metadata() {
            #[cfg(unix)]
            Ok(found) if std::os::unix::fs::MetadataExt::ino(&found) != 0 => {
                use std::os::unix::fs::MetadataExt;
                Self::Node {
                    device: found.dev(),
                    number: found.ino(),
                }
            }
            Ok(_) => Self::Path(canonical(path)),
            Err(_) => {
                let folder = canonical(&Path::new(".").join(path).with_file_name(""));
                Self::Path(folder.join(path.file_name().unwrap_or_default()))
            }
        }
    }
}
