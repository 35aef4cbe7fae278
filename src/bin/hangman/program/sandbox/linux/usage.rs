//! What a process group uses, read from `/proc`.
//!
//! The kernel's own limits do not fit: `RLIMIT_AS` stops the JVM, and `RLIMIT_NPROC` counts all of a
//! user's threads and spares root.

use std::fs;
use std::path::{Path, PathBuf};

use nix::unistd::{Pid, SysconfVar, getpgid, sysconf};

use crate::program::process::Resource;
use crate::program::sandbox::policy::Quota;

/// The first limit that the group has passed.
pub fn exceeded(quota: Quota, group: u32) -> Option<Resource> {
    let page_size = sysconf(SysconfVar::PAGE_SIZE).ok().flatten();
    let page_size = page_size.map_or(4096, i64::cast_unsigned);
    let group = Pid::from_raw(group.cast_signed());
    let (mut bytes, mut processes, mut threads) = (0, 0, 0);
    for (id, process) in numbered_folders("/proc".as_ref()) {
        if getpgid(Some(id)) != Ok(group) {
            continue;
        }
        let tasks: Vec<_> = numbered_folders(&process.join("task")).collect();
        threads += tasks.len() as u64;
        // Threads share their memory, and one that has ended shows none.
        if let Some(pages) = tasks.iter().find_map(|(_, task)| resident_pages(task)) {
            bytes += pages * page_size;
            processes += 1;
        }
        if bytes > quota.memory_mib << 20 {
            return Some(Resource::MemoryMib(quota.memory_mib));
        } else if processes > quota.processes {
            return Some(Resource::Processes(quota.processes));
        } else if threads > quota.threads {
            return Some(Resource::Threads(quota.threads));
        }
    }
    None
}

fn numbered_folders(parent: &Path) -> impl Iterator<Item = (Pid, PathBuf)> + use<> {
    let entries = fs::read_dir(parent).into_iter().flatten().flatten();
    entries.filter_map(|entry| {
        let number = entry.file_name().to_str()?.parse().ok()?;
        Some((Pid::from_raw(number), entry.path()))
    })
}

fn resident_pages(task: &Path) -> Option<u64> {
    let sizes = fs::read_to_string(task.join("statm")).ok()?;
    let resident = sizes.split(' ').nth(1)?.parse().ok();
    resident.filter(|pages| *pages > 0)
}
