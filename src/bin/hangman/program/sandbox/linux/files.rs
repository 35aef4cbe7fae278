//! The policy's rows on reading and writing, as rules for Landlock.

use std::ffi::{OsStr, OsString};

use anyhow::{Result, ensure};
use landlock::{
    ABI, Access, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetStatus, Scope,
    path_beneath_rules,
};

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

    let mut ruleset = Ruleset::default().handle_access(all)?;
    let scopes = Scope::from_all(abi);
    if !scopes.is_empty() {
        ruleset = ruleset.scope(scopes)?;
    }
    let status = ruleset
        .create()?
        .add_rules(path_beneath_rules(readable, AccessFs::from_read(abi)))?
        .add_rules(path_beneath_rules(SINKS, own))?
        .add_rules(path_beneath_rules(writable, own))?
        .restrict_self()?;
    ensure!(
        status.ruleset != RulesetStatus::NotEnforced,
        "Landlock is missing or turned off"
    );
    Ok(())
}
