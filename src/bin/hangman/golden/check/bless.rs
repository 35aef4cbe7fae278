//! Replacing an answer file all at once, or not at all.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

pub fn write_answer(path: &Path, transcript: &[u8]) -> io::Result<()> {
    // A link stays a link, and the file keeps its permissions.
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let folder = target.parent().unwrap_or(Path::new("."));
    // Made as an ordinary file, since a temporary one would be private to its owner.
    let mut builder = tempfile::Builder::new();
    let mut file = builder
        .prefix(".bless")
        .make_in(folder, |path| fs::File::create_new(path))?;
    if let Ok(old) = fs::metadata(&target) {
        file.as_file().set_permissions(old.permissions())?;
    }
    file.as_file_mut().write_all(transcript)?;
    file.as_file().sync_all()?;
    file.persist(target)?;
    Ok(())
}
