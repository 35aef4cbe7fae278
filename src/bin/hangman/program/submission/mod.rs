//! What was handed in: source files, a folder or a zip.

mod archive;
mod candidates;
mod class;
mod contents;
mod entry;
mod named;
mod other_file;

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use anyhow::Result;
use zip::ZipArchive;

use super::Executable;
use super::compile::{BUILD_LIMITS, BuildError, Candidate, Toolchains, build};
pub use candidates::{Group, candidates, rules_out_others};
pub use class::{Class, read_class};
pub use contents::Contents;
pub use other_file::{OtherFile, OtherKind};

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
    pub owner: Owner,
    /// Each file or folder, with what the pupil called it.
    items: Vec<(PathBuf, Item)>,
    pub origin: Origin,
    arguments: Vec<OsString>,
}

/// A pupil or a team; for a command, the path that it names.
#[derive(Clone, Default)]
pub struct Owner {
    pub name: String,
    /// Moodle's number, or nothing.
    pub id: String,
}

#[derive(Default)]
pub enum Origin {
    /// A folder, a zip or a pupil's entry in a class. Each run has a temporary folder of its own.
    #[default]
    HandedIn,
    /// Source files that a command names, and the first one's folder. They run in the current one.
    Named { home: PathBuf },
}

type SharedZip = Arc<Mutex<ZipArchive<File>>>;

enum Item {
    OnDisk(PathBuf),
    /// A member of the class's zip, by its index.
    InZip(SharedZip, usize),
}

fn is_generated(name: &OsStr) -> bool {
    let bytes = name.as_encoded_bytes();
    bytes.starts_with(b".")
        || bytes.starts_with(b"cmake-build-")
        // A copy from Windows into WSL leaves `NAME:Zone.Identifier` beside each downloaded file.
        || bytes.ends_with(b"Zone.Identifier")
        || GENERATED.iter().any(|known| name == *known)
}

impl Submission {
    /// What a command names, and the program's arguments after it.
    pub(super) fn of_paths(paths: &[OsString], origin: Origin, arguments: &[OsString]) -> Self {
        let item = |path: &OsString| {
            (
                Path::new(path).file_name().unwrap_or_default().into(),
                Item::OnDisk(path.into()),
            )
        };
        Self {
            owner: Owner {
                name: paths
                    .first()
                    .map(|path| path.to_string_lossy().into())
                    .unwrap_or_default(),
                id: String::new(),
            },
            items: paths.iter().map(item).collect(),
            origin,
            arguments: arguments.into(),
        }
    }

    pub fn contents(&self) -> Result<Contents> {
        Contents::of(&self.items)
    }

    /// `toolchains` are for what was handed in. A file that the user named is the user's own.
    pub fn build(
        &self,
        candidate: Candidate,
        contents: &Contents,
        toolchains: &Toolchains,
    ) -> Result<Executable, BuildError> {
        let built = match &self.origin {
            Origin::Named { home } => named::build(candidate, home)?,
            Origin::HandedIn => {
                let tools = toolchains.tools(candidate.language)?;
                let mut built = build(candidate, &candidate.plans(), &tools, BUILD_LIMITS)
                    .map_err(|error| error.with_advice(contents.advice_on_libraries()))?;
                let left_behind = contents.others.iter().map(|other| other.name.as_path());
                built.sources.note_data_files(left_behind);
                built
            }
        };
        Ok(Executable::built(built, &self.arguments))
    }
}
