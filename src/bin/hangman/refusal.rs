//! Why a command will not start on the paths that it was given. `report` words it.

use std::path::PathBuf;

#[derive(Debug, thiserror::Error)]
#[error("a path cannot be used")]
pub enum Refusal {
    /// This and the next two are the context of the system's own error.
    Unreadable(PathBuf),
    UnreadableClass(PathBuf),
    UnwritableFolder(PathBuf),
    FolderNotEmpty(PathBuf),
    NoTests(Vec<PathBuf>),
    NoSubmissions(PathBuf),
    /// The results would be written into this folder of submissions.
    OutputInsideClass(PathBuf),
    #[cfg_attr(
        unix,
        allow(dead_code, reason = "a Unix shell expands wildcards itself")
    )]
    UnmatchedWildcard(PathBuf),
}
