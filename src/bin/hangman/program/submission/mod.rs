//! What was handed in: source files, a folder or a zip.

mod archive;
mod candidates;
mod class;
mod contents;

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use hangman_core::Problem;
use zip::ZipArchive;

use super::Executable;
use super::compile::{BUILD_TIME, BuildError, Candidate, build};
pub use candidates::Group;
pub use class::submissions_in;
pub use contents::{Contents, OtherFile, OtherKind};

/// What tools leave in a project, with sources that are not the pupil's.
const GENERATED: [&str; 11] = [
    "__MACOSX",
    "__pycache__",
    "site-packages",
    "activate_this.py",
    "CMakeFiles",
    "nbproject",
    "node_modules",
    "generated-sources",
    "generated-test-sources",
    "module-info.java",
    "package-info.java",
];

#[derive(Default)]
pub struct Submission {
    pub name: String,
    /// Moodle's number for the pupil, or nothing.
    pub id: String,
    /// Each file or folder, with what the pupil called it.
    items: Vec<(PathBuf, Item)>,
    /// The folder of source files that a command names. Such a program may import from there, and
    /// runs in the current folder.
    home: Option<PathBuf>,
    arguments: Vec<OsString>,
}

enum Item {
    OnDisk(PathBuf),
    /// A member of the class's zip, by its index.
    InZip(Arc<Mutex<ZipArchive<File>>>, usize),
}

fn is_generated(name: &OsStr) -> bool {
    let bytes = name.as_encoded_bytes();
    bytes.starts_with(b".")
        || bytes.starts_with(b"cmake-build-")
        || GENERATED.iter().any(|known| name == *known)
}

impl Submission {
    /// What a command names, and the program's arguments after it.
    pub(super) fn of_paths(
        paths: &[OsString],
        home: Option<PathBuf>,
        arguments: &[OsString],
    ) -> Self {
        let item = |path: &OsString| {
            (
                Path::new(path).file_name().unwrap_or_default().into(),
                Item::OnDisk(path.into()),
            )
        };
        Self {
            name: paths
                .first()
                .map(|path| path.to_string_lossy().into())
                .unwrap_or_default(),
            id: String::new(),
            items: paths.iter().map(item).collect(),
            home,
            arguments: arguments.into(),
        }
    }

    pub fn candidates<'a>(
        &'a self,
        contents: &'a Contents,
        problem: &Problem,
    ) -> Vec<(Group, Candidate<'a>)> {
        candidates::candidates(&contents.sources, self.home.as_deref(), problem)
    }

    pub fn build(&self, candidate: Candidate) -> Result<Executable, BuildError> {
        let mut executable = build(candidate, BUILD_TIME)?;
        executable.add_arguments(&self.arguments);
        if self.home.is_none() {
            executable.isolate();
        }
        Ok(executable)
    }
}
