//! Replacing an answer file all at once, or not at all.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::discover::Test;

/// Writes answers, but none that several inputs share: what is right for one may spoil it for another.
pub struct Blesser {
    shared: HashSet<PathBuf>,
}

impl Blesser {
    pub fn new(tests: &[Test]) -> Self {
        let (mut owners, mut shared) = (HashMap::new(), HashSet::new());
        for test in tests {
            let answer = resolved(&test.answer().unwrap_or_else(|| test.new_answer()));
            let input = resolved(&test.input);
            if *owners
                .entry(answer.clone())
                .or_insert_with(|| input.clone())
                != input
            {
                shared.insert(answer);
            }
        }
        Self { shared }
    }

    pub fn write_answer(&self, path: &Path, transcript: &[u8]) -> io::Result<()> {
        // A link stays a link.
        let target = resolved(path);
        if self.shared.contains(&target) {
            return Err(io::Error::other("it is the answer of another input too"));
        }
        replace(&target, transcript)
    }
}

/// The file behind any links. One that is yet to be written keeps its path.
fn resolved(path: &Path) -> PathBuf {
    fs::canonicalize(path).unwrap_or_else(|_| path.into())
}

/// The file keeps its permissions.
fn replace(target: &Path, transcript: &[u8]) -> io::Result<()> {
    let folder = target.parent().unwrap_or(Path::new("."));
    // Made as an ordinary file, since a temporary one would be private to its owner.
    let mut builder = tempfile::Builder::new();
    let mut file = builder
        .prefix(".bless")
        .make_in(folder, |path| fs::File::create_new(path))?;
    if let Ok(old) = fs::metadata(target) {
        file.as_file().set_permissions(old.permissions())?;
    }
    file.as_file_mut().write_all(transcript)?;
    file.as_file().sync_all()?;
    file.persist(target)?;
    Ok(())
}
