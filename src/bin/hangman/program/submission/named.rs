//! A source file that a command names. It builds wherever its folder would, but the folder is read
//! only if the file needs it.

use std::path::{Path, PathBuf};

use super::{Contents, Item};
use crate::language::t;
use crate::program::compile::source::SourceFile;
use crate::program::compile::{
    self, BUILD_LIMITS, BuildError, Built, Candidate, Tools, package_root,
};
use crate::program::{Confinement, LanguageId};

/// The candidate's files are those that were named, and `home` is the first one's folder.
pub fn build(candidate: Candidate, home: &Path) -> Result<Built, BuildError> {
    let named = Candidate {
        home: Some(home),
        ..candidate
    };
    let tools = &Tools::find(named.language, &Confinement::None)?;
    let alone = || compile::build(named, &named.plans(), tools, BUILD_LIMITS);
    // Python builds without its modules, so no error would tell that it needs them.
    if named.language.id == LanguageId::Python && named.imports_from_home() {
        return build_in_folder(named, home, tools, alone);
    }
    let built = match alone() {
        Err(error) if error.lacks_file() => build_in_folder(named, home, tools, || Err(error)),
        built => built,
    };
    built.map_err(|error| error.with_advice(Some(t!("name-the-folder"))))
}

/// Returns `otherwise` if the folder is past a limit, or adds no file to the build.
fn build_in_folder(
    named: Candidate,
    home: &Path,
    tools: &Tools,
    otherwise: impl FnOnce() -> Result<Built, BuildError>,
) -> Result<Built, BuildError> {
    let root = package_root(home, &named.entry.info.package);
    let Ok(mut contents) = Contents::of(&[(PathBuf::new(), Item::OnDisk(root.into()))]) else {
        return otherwise();
    };
    let below_root = home.strip_prefix(root).unwrap_or(Path::new(""));
    let placed = |file: &SourceFile| SourceFile {
        name: below_root.join(&file.name),
        ..file.clone()
    };
    let entry = &placed(named.entry);
    let mut files: Vec<_> = named.files.iter().map(placed).collect();
    contents
        .sources
        .retain(|source| files.iter().all(|file| file.name != source.name));
    files.retain(|file| file.name != entry.name);
    files.append(&mut contents.sources);
    let candidate = Candidate {
        entry,
        files: &files,
        ..named
    };
    let mut plans = candidate.plans();
    plans.retain(|plan| {
        plan.copies
            .values()
            .any(|copy| named.files.iter().all(|file| file.text != copy.text))
    });
    let built = if plans.is_empty() {
        otherwise()
    } else {
        compile::build(candidate, &plans, tools, BUILD_LIMITS)
    };
    built.map_err(|error| error.with_advice(contents.advice_on_libraries()))
}
