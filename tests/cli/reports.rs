//! `check --report`.

use std::path::{MAIN_SEPARATOR, Path};

use hangman_core::Problem;
use serde_json::{Value, json};

use crate::harness::{Folder, SAMPLE, SAMPLE_TRANSCRIPT, Start};
use crate::student::STUDENT;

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
            &format!("BAD  bad   no answer file; --bless writes .{MAIN_SEPARATOR}bad.out"),
        ),
        test("t", "WA", Some(1), Some(5), &text),
    ];
    assert_eq!(
        report,
        json!({"version": 1, "passed": 1, "failed": 2, "program": null, "joel": [], "unused": [], "tests": tests})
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
fn a_report_gets_its_folder_and_outlives_no_refusal_of_ours() {
    let folder = Folder::new()
        .with_sample("t/a")
        .with_sample("bad/a")
        .with("bad/hangman.toml", "misses = 9")
        .with("empty/a.out", "")
        .with("main.py", "");
    let check = |args: &[&str], language: &str| {
        let reports = ["check", "--report", "new/r.xml", "--report", "new/r.json"];
        let mut command = folder.command(&[&reports, args].concat());
        let status = command.env("HANGMAN_LANG", language).finished().status;
        (status.code(), folder.names("new").len())
    };
    for (args, language) in [
        (&["missing"][..], ""),
        (&["bad"], ""),
        (&["empty"], ""),
        (&[], ""),
        (&["t", "--"], ""),
        (&["t", "main.py"], ""),
        (&["t", "--report", "r.txt"], ""),
        (&["t", "--", "missing.py"], ""),
        (&["t"], "klingon"),
    ] {
        assert_eq!(check(&["t"], ""), (Some(0), 2));
        assert_eq!(check(args, language), (Some(2), 0), "{args:?}");
    }
}

#[test]
fn only_a_report_of_ours_or_an_empty_file_is_replaced() {
    let first_json = r#"{"version": 1, "passed": 1, "failed": 0, "tests": [{"name": "a",
        "verdict": "AC", "seconds": 0, "case": null, "line": null, "message": "AC   a"}]}"#;
    let junit = |class: &str| {
        format!(
            "<testsuites name=\"hangman\">\r\n<testsuite name=\"hangman\">\
             <testcase name=\"a\" classname=\"{class}\"/></testsuite></testsuites>"
        )
    };
    for (name, content, is_replaced) in [
        ("r.json", first_json, true),
        ("r.xml", &junit("hangman"), true),
        ("r.xml", "", true),
        ("r.xml", &junit("GameTest"), false),
        ("pom.xml", "<project></project>", false),
        ("notes.xml", "plain words", false),
        ("package.json", r#"{"version": 1, "tests": []}"#, false),
    ] {
        let folder = Folder::new().with_sample("t/a").with(name, content);
        let run = folder.run(&["check", "t", "--report", name]);
        assert_eq!(run.status, Some(if is_replaced { 0 } else { 2 }), "{run:?}");
        assert_eq!(folder.read(name) != content.as_bytes(), is_replaced);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_log_that_cannot_be_written_leaves_no_report() {
    let folder = Folder::new().with_sample("t/a");
    let mut command = folder.command(&["check", "t", "--report", "r.xml"]);
    let full = std::fs::File::create("/dev/full").unwrap();
    assert_eq!(command.stdout(full).finished().status.code(), Some(2));
    assert_eq!(folder.names(""), ["t"]);
}

#[cfg(unix)]
#[test]
fn a_link_to_a_report_stays_a_link() {
    let folder = Folder::new().with_sample("t/a").with("store/old", "");
    std::os::unix::fs::symlink("store/old", folder.path("r.json")).unwrap();
    folder.run(&["check", "t", "--report", "r.json"]);
    assert!(folder.path("r.json").is_symlink() && folder.read("store/old").starts_with(b"{"));
    folder.run(&["check", "t", "--report", "r.json", "--", "missing.py"]);
    assert!(folder.path("r.json").is_symlink() && folder.names("store").is_empty());
}

/// The log, the JSON and the JUnit of a run on `t/`.
fn all_three(folder: &Folder, args: &[&str]) -> (String, Value, String) {
    let reports = ["check", "t", "--report", "r.json", "--report", "r.xml"];
    let log = folder.run(&[&reports, args].concat()).stdout;
    let xml = String::from_utf8(folder.read("r.xml")).unwrap();
    let json = serde_json::from_slice(&folder.read("r.json")).unwrap();
    (log, json, xml.replace("t\\", "t/"))
}

#[test]
fn an_unused_file_is_in_the_reports_if_it_fails_the_run() {
    let folder = Folder::new().with_sample("t/a").with("t/b.out", "");
    let (_, json, xml) = all_three(&folder, &["--deny-unused"]);
    assert_eq!(json["unused"], json!([Path::new("t").join("b.out")]));
    assert!(
        xml.contains(r#"tests="2" failures="0" errors="1""#),
        "{xml}"
    );
    assert!(xml.contains(r#"<error type="UNUSED" message="t/b.out: "#));
    let (_, json, xml) = all_three(&folder, &[]);
    assert!(json["unused"] == json!([]) && xml.contains(r#"errors="0""#));
}

#[test]
fn the_reports_name_the_line_that_the_log_names() {
    let folder = Folder::new().with("t/a.in", "1\nsol\ns\ns\no\nl\n");
    let (log, json, xml) = all_three(&folder, &["--", &STUDENT, "draws-ignored-guesses"]);
    assert!(
        log.contains("a.in:4\n") && json["tests"][0]["line"] == 4,
        "{log}"
    );
    assert!(xml.contains(r#"file="t/a.in" line="4""#), "{xml}");

    let folder = folder.with("t/a.in", "1\nsol\n=======\n1974\n");
    let (.., xml) = all_three(&folder, &["--strict"]);
    assert!(xml.contains(r#"file="t/a.in" line="3""#), "{xml}");
}

#[cfg(unix)]
#[test]
fn a_crash_that_may_have_lost_the_output_has_no_input_line() {
    let folder = Folder::new().with_sample("t/a");
    // A buffer may end at any byte: in a mask, a row, the base or a closing line.
    let closing = SAMPLE_TRANSCRIPT.find("Vaja").unwrap();
    let cuts = [0, 2, 7, 21, 24, closing + 9];
    let crashes = cuts.map(|size| format!("head -c {size} t/a.out; kill -SEGV $$"));
    for script in crashes.iter().map(String::as_str).chain(["exit 1"]) {
        let (log, json, _) = all_three(&folder, &["--", "sh", "-c", script]);
        assert!(log.contains("input: t/a.in\n"), "{log}");
        assert!(json["tests"][0]["line"].is_null() && json["tests"][0]["case"].is_null());
    }
}

/// Three tests, each with the answer that lies `shift` tests further on.
fn with_shifted_answers(shift: usize) -> Folder {
    let inputs = ["sol", "lluna", "planetes"].map(|word| format!("1\n{word}\nz\n1974\n"));
    (0..3).fold(Folder::new(), |folder, at| {
        let answer = Problem::default().transcript(&inputs[(at + shift) % 3]);
        folder
            .with(&format!("t/{at}.in"), &inputs[at])
            .with(&format!("t/{at}.out"), answer.unwrap())
    })
}

#[test]
fn swapped_answers_are_no_word_of_a_programs_own() {
    for args in [&[][..], &["--", &STUDENT]] {
        let (log, json, _) = all_three(&with_shifted_answers(1), args);
        assert!(
            json["failed"] == 3 && !log.contains("chooses itself"),
            "{log}"
        );
        assert!(!json.to_string().contains("own-word"), "{json}");
    }
}

#[cfg(unix)]
#[test]
fn a_cause_of_the_whole_run_changes_no_message() {
    let script = r"printf '____\n+---+\n|   O\n|\n|\n===\n'";
    let (log, json, _) = all_three(&with_shifted_answers(0), &["--", "sh", "-c", script]);
    assert_eq!(log.matches("chooses itself").count(), 1, "{log}");
    for test in json["tests"].as_array().unwrap() {
        assert_eq!(test["causes"], json!(["own-word"]));
        assert!(log.contains(test["message"].as_str().unwrap()), "{test}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_huge_file_with_a_reports_name_is_refused_from_its_start() {
    for (name, start) in [("r.xml", "notes"), ("r.json", "{\"")] {
        let folder = Folder::new()
            .with_sample("t/a")
            .with(name, start.to_owned() + &"x".repeat(40 << 20));
        let run = folder.run_capped("-d 32768", &format!("check t --report {name}"));
        assert!(
            run.status == Some(2) && run.stderr.contains("no report of"),
            "{run:?}"
        );
    }
}
