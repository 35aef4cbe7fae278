//! The policy's rows on reading and writing, as rules for Landlock.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use landlock::{
    ABI, Access, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetStatus, Scope,
    path_beneath_rules,
};

use super::OWN_PROGRAM;
use crate::paths::FileId;
use crate::program::sandbox::policy::SINKS;

/// An older kernel silently lacks the newer rights. `calls.rs` refuses what they would, so ABI 1 is
/// enough, and the rest is a second barrier.
const NEWEST_ABI: ABI = ABI::V6;

/// `abi` is empty, or the number of an older one to hold to. A path that is not there is left out.
pub fn restrict(abi: &OsStr, writable: [&OsStr; 2], readable: &[OsString]) -> Result<()> {
    let number = abi.to_str().and_then(|text| text.parse::<i32>().ok());
    let abi = number.map_or(NEWEST_ABI, ABI::from);
    let all = AccessFs::from_all(abi);
    // Root could otherwise make a device in its own folder, and read the disk through it.
    let own = all & !(AccessFs::MakeBlock | AccessFs::MakeChar);

    let hangman = fs::read_link(OWN_PROGRAM)?;
    let (holders, mut readable): (Vec<_>, Vec<_>) = readable
        .iter()
        .map(PathBuf::from)
        .partition(|path| hangman.starts_with(path));
    readable.extend(holders.iter().flat_map(|folder| all_but(&hangman, folder)));

    let mut ruleset = Ruleset::default().handle_access(all)?;
    let scopes = Scope::from_all(abi);
    if !scopes.is_empty() {
        ruleset = ruleset.scope(scopes)?;
    }
    let status = ruleset
        .create()?
        .add_rules(path_beneath_rules(readable, AccessFs::from_read(abi)))?
        .add_rules(path_beneath_rules(holders, AccessFs::ReadDir))?
        .add_rules(path_beneath_rules(SINKS, own))?
        .add_rules(path_beneath_rules(writable, own))?
        .restrict_self()?;
    ensure!(
        status.ruleset != RulesetStatus::NotEnforced,
        "Landlock is missing or turned off"
    );
    Ok(())
}

/// What a folder holds beside our own file, which would solve the problem for any program that
/// started it. Landlock would follow a link, and a rule for a hard link holds for the file itself.
fn all_but(hangman: &Path, folder: &Path) -> Vec<PathBuf> {
    let own_id = FileId::of(OWN_PROGRAM.as_ref());
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let path = entry.path();
        let is_link = entry.file_type().is_ok_and(|kind| kind.is_symlink());
        if hangman.starts_with(&path) {
            paths.extend(all_but(hangman, &path));
        } else if !is_link && FileId::of(&path) != own_id {
            paths.push(path);
        }
    }
    paths
}
