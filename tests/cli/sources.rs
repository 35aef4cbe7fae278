//! A COMMAND that is a source file, and one that cannot start.
//!
//! Rust shows the mechanism. The other languages need their tools, so `.ci/run` asks for them.

use crate::harness::{Folder, Run, Start};

/// In a locale that knows no accents, and with temporary files in view.
fn check(folder: &Folder, args: &[&str]) -> Run {
    std::fs::create_dir_all(folder.path("temp")).unwrap();
    let mut command = folder.command(&[&["check", "--timeout", "60"], args].concat());
    command
        .env("LC_ALL", "C")
        .env("PYTHONIOENCODING", "cp1252")
        .env("JAVA_TOOL_OPTIONS", "-Dfile.encoding=cp1252");
    let run = command
        .env("TMPDIR", folder.path("temp"))
        .env("TMP", folder.path("temp"))
        .finished();
    let mut left = folder.names("temp");
    left.retain(|name| !name.starts_with("hsperfdata"));
    assert_eq!(left, [""; 0]);
    run.into()
}

fn assert_right(name: &str, source: &str, test: &str) {
    let saved = source.replace('\n', "\r\n");
    let folder = Folder::new()
        .with(name, encoding_rs::WINDOWS_1252.encode(&saved).0)
        .with("t.in", test);
    let run = check(&folder, &["t.in", "--", name]);
    assert_eq!(run.status, Some(0), "{run:?}");
    assert_eq!(folder.names("").len(), 3);

    let run = check(
        &folder.with(name, format!("{source}\n)oops(")),
        &["--", name],
    );
    assert_eq!((run.status, run.stdout.as_str()), (Some(2), ""));
    assert!(
        run.stderr.contains(")oops(")
            && run.stderr.matches(name).count() > 1
            && !run.stderr.contains("temp"),
        "{run:?}"
    );
}

const ACCENTED: &str = "1\nCaça\nÇ\nc\na\n";

#[cfg(unix)]
#[test]
fn rust() {
    assert_right(
        "-my solution (1).RS",
        include_str!("../programs/student.rs"),
        ACCENTED,
    );
}

#[test]
#[ignore = "needs Java"]
fn java() {
    assert_right(
        "Main (1).JAVA",
        include_str!("../programs/Penjat.java"),
        ACCENTED,
    );
}

#[test]
#[ignore = "needs Python"]
fn python() {
    assert_right(
        "el penjat.py",
        include_str!("../programs/penjat.py"),
        ACCENTED,
    );
}

#[cfg(unix)]
#[test]
#[ignore = "needs C and C++"]
fn c_and_cpp() {
    for name in ["penjat.C", "penjat.cpp"] {
        assert_right(
            name,
            include_str!("../programs/penjat.c"),
            crate::harness::SAMPLE,
        );
    }
}

#[test]
fn a_missing_compiler_is_named() {
    let folder = Folder::new()
        .with("Main.kt", "fun main() {}")
        .with_sample("t");
    let run = Run::from(
        folder
            .command(&["check", "--", "Main.kt"])
            .env("PATH", "")
            .finished(),
    );
    assert_eq!(run.status, Some(2));
    assert_eq!(
        run.stderr,
        "error: cannot build Main.kt: Kotlin needs kotlinc, which is not installed or not on the PATH\n"
    );
}

#[cfg(unix)]
#[test]
fn a_script_that_starts_by_itself_is_not_built() {
    let folder = Folder::new()
        .with_sample("t")
        .with_executable("run.py", "#!/bin/sh\ncat t.out\n");
    assert_eq!(check(&folder, &["t.in", "--", "./run.py"]).status, Some(0));
}

#[cfg(unix)]
#[test]
fn a_command_that_cannot_start_is_corrected() {
    let script = "#!/usr/bin/env sh\ncat t.out\n";
    let folder = Folder::new()
        .with_sample("t")
        .with("locked", script)
        .with("Main.java", "")
        .with("Main.class", b"\xca\xfe\xba\xbe")
        .with_executable("right", script)
        .with_executable("crlf", &script.replace('\n', "\r\n"))
        .with_executable("bare", "cat t.out\n")
        .with_executable("lost", "#!/nowhere/sh\ncat t.out\n");
    let commands: [&[&str]; 15] = [
        &["t.in", "--", "cat t.out"],
        &["t.in", "--", "./right < t.in"],
        &["t.in", "--", "right<t.in"],
        &["t.in", "--", "right", "it's"],
        &["t.in", "--", "locked"],
        &["t.in", "--", "./crlf"],
        &["t.in", "--", "./bare"],
        &["t.in", "--", "./lost"],
        &["t.in", "./right"],
        &["t.in", "sh", "-e", "right"],
        &["Main.java"],
        &["test"],
        &["--", "Main.class"],
        &["--", "Missing.java"],
        &["--", "no such program"],
    ];
    let mut messages = String::new();
    for args in commands {
        let run = folder.run(&[&["check"], args].concat());
        assert_eq!((run.status, run.stdout.as_str()), (Some(2), ""), "{args:?}");
        if let Some((_, corrected)) = run
            .stderr
            .split_once("Try:\n")
            .filter(|_| args[0] == "t.in")
        {
            let corrected = corrected.replace("hangman", env!("CARGO_BIN_EXE_hangman"));
            let output = crate::harness::shell(&corrected)
                .current_dir(folder.path(""))
                .output();
            assert_eq!(Run::from(output.unwrap()).status, Some(0), "{corrected}");
        }
        messages += &run.stderr;
    }
    insta::assert_snapshot!(messages);
}

#[test]
fn a_source_file_in_a_shells_list_of_a_folder_is_no_forgotten_command() {
    let folder = Folder::new().with_sample("t/a").with("t/model.py", "");
    assert_eq!(
        folder
            .run(&["check", "t/a.in", "t/a.out", "t/model.py"])
            .status,
        Some(0)
    );
    assert_eq!(
        folder.run(&["check", "t/a.in", "t/model.py"]).status,
        Some(2)
    );
}
