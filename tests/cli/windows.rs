//! What is different on Windows: finding programs, wildcards, and containing a process tree.

use std::fs::{self, File};
use std::os::windows::fs::OpenOptionsExt;
use std::os::windows::process::CommandExt;
use std::process::Command;

use crate::harness::{Folder, Run, SAMPLE, Start, wait_until};
use crate::student::STUDENT;

const ACCEPTED: &str = "AC   t\n1 passed, 0 failed\n";

fn with_student() -> Folder {
    Folder::new()
        .with_sample("t")
        .with("student.exe", fs::read(&*STUDENT).unwrap())
}

/// Whether any process still has the file `held` open.
fn is_running(folder: &Folder) -> bool {
    File::options()
        .read(true)
        .share_mode(0)
        .open(folder.path("held"))
        .is_err()
}

#[test]
fn the_whole_tree_is_killed_at_a_limit() {
    let folder = with_student().with("flood.bat", "@student.exe floods 2>held\r\n");
    let mut hanging = Command::new(folder.path("student.exe"))
        .arg("hangs")
        .stderr(File::create(folder.path("held")).unwrap())
        .started();
    let is_seen = is_running(&folder);
    hanging.kill().and_then(|()| hanging.wait()).unwrap();
    assert!(is_seen);

    let run = folder.run(&["check", "t.in", "--timeout", "100", "--", "flood.bat"]);
    assert!(run.stdout.starts_with("OLE "), "{run:?}");
    wait_until("the batch file's child is gone", || !is_running(&folder));
}

#[test]
fn programs_are_found_as_cmd_finds_them() {
    let folder = with_student()
        .with("bin/kotlin.bat", "@student.exe\r\n")
        .with("bin/kotlin", "#!/bin/sh\n");
    for name in ["student.exe", "student", "kotlin", r"bin\kotlin"] {
        let mut command = folder.command(&["check", "t.in", "--timeout", "100", "--", name]);
        let run = Run::from(command.env("PATH", folder.path("bin")).finished());
        assert_eq!(run.stdout, ACCEPTED, "{name}: {run:?}");
    }
}

#[test]
fn wildcards_are_expanded() {
    let folder = Folder::new()
        .with_sample("one[1]/t10")
        .with_sample("one[1]/t2")
        .with_sample("one[1]/u");
    let run = folder.run(&["check", r"one[1]\T*.in"]);
    assert_eq!(
        run.stdout,
        "AC   one[1]\\t2\nAC   one[1]\\t10\n2 passed, 0 failed\n"
    );
    let run = folder.run(&["check", "*.in"]);
    assert_eq!(
        (run.status, run.stderr.as_str()),
        (Some(2), "error: no file matches *.in\n")
    );
}

#[test]
fn the_end_of_a_huge_standard_error_is_shown() {
    let run = with_student().run(&[
        "check",
        "t.in",
        "--timeout",
        "100",
        "--",
        "student",
        "complains-at-length",
    ]);
    assert!(
        run.stdout.starts_with("RE ") && run.stdout.contains("the last complaint"),
        "{run:?}"
    );
}

#[test]
fn files_are_named_as_they_are_on_disk() {
    let folder = Folder::new().with("a.in", SAMPLE).with("a.ANS", "wrong");
    let run = folder.run(&["check", "--bless", "A.IN"]);
    assert!(run.stdout.contains("rewrote a.ANS\n"), "{run:?}");
}

/// Python sends the event, which Rust cannot without `unsafe`.
#[test]
#[ignore = "needs Python"]
fn ctrl_c_leaves_no_file_and_no_process() {
    const CREATE_NO_WINDOW: u32 = 0x0800_0000;
    let driver = "\
import os, signal, subprocess, sys, time
signal.signal(signal.SIGINT, lambda *_: None)
quiet = dict(stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
run = subprocess.Popen([sys.argv[1], 'check', '--timeout', '30', '--', 'hang.py'], **quiet)
while not os.path.exists('started') and run.poll() is None: time.sleep(0.05)
during = bool(os.listdir('temp'))
os.kill(0, signal.CTRL_C_EVENT)
print(during, run.wait(40), os.listdir('temp'), end='')";
    let program = "import subprocess\nchild = subprocess.Popen([r'.\\student.exe', 'hangs'], stdout=open('held', 'w'))\nopen('started', 'w')\nchild.wait()\n";
    let folder = with_student().with("hang.py", program);
    fs::create_dir(folder.path("temp")).unwrap();
    let mut python = Command::new("python");
    python
        .args(["-c", driver, env!("CARGO_BIN_EXE_hangman")])
        .creation_flags(CREATE_NO_WINDOW);
    let run = Run::from(
        python
            .env("TMP", folder.path("temp"))
            .current_dir(folder.path(""))
            .finished(),
    );
    assert_eq!(run.stdout, "True 130 []", "{run:?}");
    wait_until("the program's child is gone", || !is_running(&folder));
}

#[test]
fn mark_stops_without_a_sandbox_and_names_the_remedies() {
    let folder = Folder::new().with("class/a.py", "");
    // The harness adds `--no-sandbox` only to a command that starts with `mark`.
    let mut command = folder.command(&[]);
    let output = command.args(["mark", "class", "--out", "out"]).finished();
    let stderr = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(2));
    assert!(stderr.contains("WSL 2") && stderr.contains("--no-sandbox"));
    assert_eq!(folder.names(""), ["class"]);
}
