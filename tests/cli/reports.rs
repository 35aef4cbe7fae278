//! `check --report`.

use std::path::Path;

use serde_json::{Value, json};

use crate::harness::{Folder, SAMPLE, SAMPLE_TRANSCRIPT};

fn reported() -> Folder {
    let wrong = SAMPLE_TRANSCRIPT.replace("ga__", "<\x1b\0\u{ffff}]]>&");
    let folder = Folder::new()
        .with_sample("a&b")
        .with("bad.in", SAMPLE)
        .with("t.in", SAMPLE)
        .with("t.out", wrong);
    let run = folder.run(&["check", ".", "--report", "r.json", "--report", "r.XML"]);
    assert_eq!(
        (run.status, run.stdout),
        (Some(1), folder.run(&["check", "."]).stdout)
    );
    folder
}

#[test]
fn json_holds_each_tests_verdict_place_and_text() {
    let folder = reported();
    let mut report: Value = serde_json::from_slice(&folder.read("r.json")).unwrap();
    for test in report["tests"].as_array_mut().unwrap() {
        assert!(test["seconds"].take().as_f64().unwrap() >= 0.0);
    }
    let text = folder
        .run(&["check", Path::new(".").join("t.in").to_str().unwrap()])
        .stdout
        .replace("\n0 passed, 1 failed\n", "");
    let test = |name, verdict: &str, case: Option<u8>, line: Option<u8>, message| json!({"name": name, "verdict": verdict, "seconds": null, "case": case, "line": line, "plays": verdict == "AC", "cause": null, "causes": [], "message": message});
    let tests = [
        test("a&b", "AC", None, None, "AC   a&b"),
        test(
            "bad",
            "BAD",
            None,
            None,
            "BAD  bad   no .ans or .out file; --bless writes one",
        ),
        test("t", "WA", Some(1), Some(5), &text),
    ];
    assert_eq!(
        report,
        json!({"version": 1, "passed": 1, "failed": 2, "program": null, "joel": [], "tests": tests})
    );
}

#[test]
fn junit_tells_failures_from_errors_and_holds_no_control_character() {
    let xml = String::from_utf8(reported().read("r.XML")).unwrap();
    let mut parts = xml.split("time=\"");
    let start = parts.next().unwrap().to_owned();
    let untimed = parts.fold(start, |text, part| {
        text + "time=\"" + &part[part.find('"').unwrap()..]
    });
    let untimed = untimed.replace(".\\", "./");
    insta::assert_snapshot!(untimed);
}

#[test]
fn a_report_that_cannot_be_written_stops_the_run_before_it_starts() {
    let folder = Folder::new()
        .with("a.in", SAMPLE)
        .with("folder.json/file", "");
    for (name, reason) in [
        ("r.txt", ".json or .xml"),
        ("r", ".json or .xml"),
        ("a.in/r.json", "a.in/r.json"),
        ("folder.json", "not a regular file"),
    ] {
        let run = folder.run(&[
            "check",
            ".",
            "--bless",
            "--report",
            "new/ok.xml",
            "--report",
            name,
        ]);
        assert_eq!((run.status, run.stdout.as_str()), (Some(2), ""));
        assert!(run.stderr.contains(reason), "{run:?}");
        assert_eq!(folder.names(""), ["a.in", "folder.json"]);
    }
}

#[cfg(unix)]
#[test]
fn a_report_never_replaces_a_file_that_the_run_reads() {
    let folder = Folder::new()
        .with_sample("t/a")
        .with("t/hangman.toml", "")
        .with("p.json", "misses = 6")
        .with("far.in", SAMPLE)
        .with("run.sh", "cat t/a.out");
    for (target, options) in [
        ("t/a.in", &[][..]),
        ("t/a.out", &[]),
        ("t/hangman.toml", &[]),
        ("far.in", &[]),
        ("p.json", &["--problem", "p.json"]),
        ("run.sh", &["--", "sh", "run.sh"]),
    ] {
        let before = folder.read(target);
        std::os::unix::fs::symlink(target, folder.path("r.json")).unwrap();
        let run = folder.run(&[&["check", "t", "--report", "r.json"], options].concat());
        assert_eq!((run.status, run.stdout.as_str()), (Some(2), ""), "{target}");
        assert_eq!(folder.read(target), before);
        std::fs::remove_file(folder.path("r.json")).unwrap();
    }
    let run = folder.run(&["check", "t", "--problem", "p.json", "--report", "p.json"]);
    assert!(run.stderr.contains("it is the problem's file"), "{run:?}");
}

#[test]
fn a_report_gets_its_folder_and_outlives_no_run_that_found_its_tests() {
    let folder = Folder::new().with_sample("t/a");
    let check = |args: &[&str]| {
        let run = folder.run(&[&["check", "--report", "new/deep/r.xml"], args].concat());
        (run.status, folder.path("new/deep/r.xml").exists())
    };
    assert_eq!(check(&["t"]), (Some(0), true));
    assert_eq!(check(&["missing"]), (Some(2), true));
    assert_eq!(check(&["t", "--report", "r.txt"]), (Some(2), true));
    assert_eq!(check(&["t", "--", "missing.py"]), (Some(2), false));
}

#[cfg(unix)]
#[test]
fn a_link_to_a_report_stays_a_link() {
    let folder = Folder::new().with_sample("t/a").with("store/old", "old");
    std::os::unix::fs::symlink("store/old", folder.path("r.json")).unwrap();
    folder.run(&["check", "t", "--report", "r.json", "--", "missing.py"]);
    assert_eq!(folder.names("store"), [""; 0]);
    folder.run(&["check", "t", "--report", "r.json"]);
    assert!(folder.path("r.json").is_symlink() && folder.read("store/old").starts_with(b"{"));
}
