//! `tests/programs/student.rs`, compiled here because Cargo tells no test where an example is.

use std::env::consts::EXE_SUFFIX;
use std::path::Path;
use std::process::Command;
use std::sync::LazyLock;

use crate::harness::in_project;

pub static STUDENT: LazyLock<String> = LazyLock::new(|| {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let name = format!("student{EXE_SUFFIX}");
    let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
    // Wine has no compiler, and there the whole suite is built at once, examples included.
    if Command::new(rustc.get_program())
        .arg("-V")
        .output()
        .is_err()
    {
        let examples = Path::new(env!("CARGO_BIN_EXE_hangman")).with_file_name("examples");
        return std::path::absolute(examples.join(name))
            .unwrap()
            .to_str()
            .unwrap()
            .into();
    }
    // Built apart and then renamed, since a test runner may start several processes at once.
    let build_dir = tempfile::tempdir_in(folder).unwrap();
    rustc
        .args(["--edition=2024", "--out-dir"])
        .arg(build_dir.path());
    assert!(
        rustc
            .arg(in_project("tests/programs/student.rs"))
            .status()
            .unwrap()
            .success()
    );
    std::fs::rename(build_dir.path().join(&name), folder.join(&name)).unwrap();
    folder.join(name).to_str().unwrap().into()
});
