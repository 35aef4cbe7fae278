//! What a pupil's program and its compiler may do under `mark`. Whatever is not listed is refused.
//!
//! | To | May | Enforced by |
//! | --- | --- | --- |
//! | read | `SYSTEM`, `DEVICES`, its toolchain, and what it may write; never `hangman` itself | Landlock |
//! | write | `SINKS`, its copy of the build, and its own folder | Landlock |
//! | see of the environment | what `environment` gives | `Confinement::run` |
//! | ask of the kernel | the calls in `linux/calls.rs` | seccomp |
//! | use | `Stage::quota`; `FILE_MIB` and `OPEN_FILES` | the watch on its process group; the kernel |
//!
//! `--no-sandbox` keeps only the row on the environment, and the write limit.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::{Job, Stage, Toolchain};

/// The system's programs and libraries, beside the `PARTS_OF_A_PREFIX` of `SYSTEM_PREFIXES`.
const SYSTEM: [&str; 5] = [
    "/usr/share",
    "/nix/store",
    "/etc/ld.so.cache",
    "/etc/localtime",
    "/etc/terminfo",
];
/// A program may open its input by name. A shared map of `/dev/zero` would escape the limit on memory.
const DEVICES: [&str; 3] = ["/dev/random", "/dev/urandom", "/dev/stdin"];
const SYSTEM_PREFIXES: [&str; 3] = ["/", "/usr", "/usr/local"];
const SYSTEM_PATH: [&str; 3] = ["/usr/local/bin", "/usr/bin", "/bin"];
pub const SINKS: [&str; 1] = ["/dev/null"];

/// A prefix is never readable as a whole, since it may be the teacher's home or working folder. Nor
/// is its `share`: `~/.local/share` holds passwords.
const PARTS_OF_A_PREFIX: [&str; 11] = [
    "bin",
    "sbin",
    "lib",
    "lib32",
    "lib64",
    "libexec",
    "include",
    "share/terminfo",
    "share/zoneinfo",
    // A venv's settings.
    "pyvenv.cfg",
    // Kotlin's version.
    "build.txt",
];

/// The variables that are passed on as they are, since the system cannot start or link a program
/// without them.
const INHERITED: &[&str] = if cfg!(windows) {
    &[
        "SystemRoot",
        "SystemDrive",
        "windir",
        "COMSPEC",
        "PATHEXT",
        "ProgramData",
        "ProgramFiles",
        "ProgramFiles(x86)",
        "INCLUDE",
        "LIB",
    ]
} else if cfg!(target_os = "macos") {
    &["DEVELOPER_DIR", "SDKROOT"]
} else {
    &["LD_LIBRARY_PATH"]
};
/// These variables name the job's own folder.
const OWN_FOLDER: &[&str] = if cfg!(windows) {
    &["HOME", "TMPDIR", "USERPROFILE", "TEMP", "TMP"]
} else {
    &["HOME", "TMPDIR"]
};

/// A program cannot look its user up in `/etc`, so it is given this name.
const USER: &str = "alumne";

/// The size of any one file. The kernel holds it, also for a file that has no name.
pub const FILE_MIB: u64 = 256;
/// For each process. Without `/proc`, Java closes every number up to it to start a program.
pub const OPEN_FILES: u64 = 1024;

/// What a job's processes may use together.
#[derive(Clone, Copy)]
pub struct Quota {
    pub memory_mib: u64,
    pub processes: u64,
    /// A process that has ended counts as a thread until it is waited for.
    pub threads: u64,
    /// The write limit: the size of its files, and how deep it may nest its folders.
    pub written_mib: u64,
    pub depth: usize,
}

impl Stage {
    pub fn quota(self) -> Quota {
        let (memory_mib, written_mib) = match self {
            // Kotlin's compiler takes about a third of this memory for one file.
            Self::Build => (2048, 256),
            Self::Run => (1024, 64),
        };
        Quota {
            memory_mib,
            processes: 64,
            threads: 1024,
            written_mib,
            depth: 32,
        }
    }
}

/// The files and folders that a job may read beside its build. None of them holds a `private` path.
pub fn readable(toolchain: &Toolchain, private: &[PathBuf]) -> Vec<PathBuf> {
    let prefixes = SYSTEM_PREFIXES.iter().map(Path::new);
    let prefixes = prefixes.chain(toolchain.prefixes.iter().map(PathBuf::as_path));
    let mut paths: Vec<_> = prefixes
        .flat_map(|prefix| PARTS_OF_A_PREFIX.map(|part| prefix.join(part)))
        .chain(SYSTEM.map(PathBuf::from))
        .chain(toolchain.other_paths.iter().cloned())
        .filter_map(|path| path.canonicalize().ok())
        .collect();
    paths.retain(|path| !private.iter().any(|secret| secret.starts_with(path)));
    // A folder sorts right before all that it holds.
    paths.sort();
    paths.dedup_by(|later, earlier| later.starts_with(earlier));
    // These links are left for the launcher to follow, since its `/dev/stdin` is not ours.
    paths.extend(DEVICES.map(PathBuf::from));
    paths
}

/// All of a job's variables but those of its language and of `for_the_sandbox`.
pub fn environment(job: &Job) -> Vec<(&'static str, OsString)> {
    let inherited = INHERITED
        .iter()
        .filter_map(|name| Some((*name, env::var_os(name)?)));
    let own_folder = OWN_FOLDER.iter().map(|name| (*name, job.folder.into()));
    let users_path = env::var_os("PATH").unwrap_or_default();
    let path = search_path(job, env::split_paths(&users_path));
    let of_toolchain = job.toolchain.variables.iter().cloned();
    inherited
        .chain(own_folder)
        .chain(of_toolchain)
        .chain([("PATH", path)])
        .chain(["USER", "LOGNAME"].map(|name| (name, USER.into())))
        .collect()
}

/// The variables that a sandbox adds or replaces.
pub fn for_the_sandbox(job: &Job) -> [(&'static str, OsString); 2] {
    // A JVM ignores `HOME`, `TMPDIR` and `USER`, and would let garbage fill a quarter of the machine.
    let heap_mib = Stage::Run.quota().memory_mib;
    let jvm = format!("-Xmx{heap_mib}m -Duser.home=. -Djava.io.tmpdir=. -Duser.name={USER}");
    [
        ("PATH", search_path(job, SYSTEM_PATH.map(PathBuf::from))),
        ("JAVA_TOOL_OPTIONS", jvm.into()),
    ]
}

fn search_path(job: &Job, after_toolchain: impl IntoIterator<Item = PathBuf>) -> OsString {
    let folders = job.toolchain.search_path.iter().cloned();
    // A folder whose name holds the separator cannot be on a search path.
    let listable = folders
        .chain(after_toolchain)
        .filter(|folder| env::join_paths([folder]).is_ok());
    env::join_paths(listable).unwrap_or_default()
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;
    use crate::paths::canonical;

    #[test]
    fn of_a_prefix_only_the_parts_that_hold_nothing_private_are_readable() {
        let home = tempfile::tempdir().unwrap();
        let home = canonical(home.path());
        for folder in ["bin", "lib/class", "include", "share/keyrings", "notes"] {
            std::fs::create_dir_all(home.join(folder)).unwrap();
        }
        let toolchain = Toolchain {
            prefixes: vec![home.clone()],
            other_paths: vec![home.clone(), home.join("bin/../bin")],
            ..Toolchain::default()
        };
        let mut paths = readable(&toolchain, &[home.clone(), home.join("lib/class")]);
        paths.retain(|path| path.starts_with(&home) || home.starts_with(path));
        assert_eq!(paths, [home.join("bin"), home.join("include")]);
    }
}
