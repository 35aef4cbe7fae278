//! An input is known by what it holds, whatever its name.

use std::fs;

use crate::folders::{check, denied, holding};
use crate::harness::{Folder, SAMPLE, SAMPLE_TRANSCRIPT, as_people_save};

const OTHER: &str = "1\nsol\n1974\n";
const OTHER_TRANSCRIPT: &str = "Vaja! No has endevinat la paraula\n";

#[test]
fn bless_never_writes_over_an_input() {
    for (input, answer) in [("a.in", "a.out"), ("input/a.txt", "output/a.txt")] {
        for saved in as_people_save("9\ncaça\nç\nbroken further down") {
            let folder = holding(&[input], &[]).with(answer, &saved);
            let run = check(&folder, &["--bless", "."]);
            assert!(run.stdout.starts_with("BAD ") && run.stdout.contains("it holds an input"));
            assert_eq!((run.status, folder.read(answer)), (Some(1), saved));
            assert!(!check(&folder, &["."]).stderr.contains("--bless"));
        }
    }
}

#[test]
fn an_input_that_no_test_uses_is_unused_whatever_its_name() {
    for name in [
        "repro.txt",
        "cas.prova",
        "a.py",
        "README",
        "Makefile.in",
        "a.in~",
        "sub/x",
    ] {
        let folder = holding(&["t/a.in", &format!("t/{name}")], &["t/a.out"]);
        assert_eq!(denied(&folder, "t"), format!("t/{name}"));
        let run = check(&folder, &["t"]);
        assert_eq!(run.status, Some(0));
        assert!(run.stderr.contains("holds an input") && run.stderr.contains("hidden folder"));
    }
    let folder = holding(&["t/a.in", "t/a.old"], &[]);
    assert!(
        check(&folder, &["t"])
            .stderr
            .starts_with("note: unused, though each holds an input")
    );
}

#[test]
fn what_is_hidden_named_in_the_command_or_no_input_is_not_unused() {
    let folder = holding(&["t/a.in", "t/.repro", "t/.kept/in/b.txt"], &["t/a.out"])
        .with("t/words.txt", "3\ngat\ngos\nllop\n")
        .with("t/scores.csv", "3\n10\n20\n")
        .with("t/config.h.in", "1 + @X@");
    assert_eq!(denied(&folder, "t"), "");
    let folder = folder.with("t/data.txt", SAMPLE);
    let student = &crate::student::STUDENT;
    let run = check(
        &folder,
        &["--deny-unused", "t", "--", student, "t/data.txt"],
    );
    assert_eq!((run.status, run.stderr.as_str()), (Some(0), ""));
}

#[test]
fn any_input_beside_a_twin_is_a_test_with_the_twins_file_of_its_name() {
    for name in ["01.basic.txt", "cas.prova", "1.a", "deep/er/x.y"] {
        let [input, answer] = ["input", "output"].map(|twin| format!("t/{twin}/{name}"));
        let folder = holding(&[&input], &[]).with(&answer, "+---+");
        for path in ["t", "t/input", &input] {
            let run = check(&folder, &[path]);
            assert!(run.stdout.starts_with("WA "), "{path}: {run:?}");
        }
        assert_eq!(check(&folder, &["--bless", "t"]).status, Some(0));
        assert_eq!(folder.read(&answer), SAMPLE_TRANSCRIPT.as_bytes());
        assert_eq!([denied(&folder, "t"), denied(&folder, "t/input")], ["", ""]);
    }
}

#[test]
fn a_missing_answer_is_blessed_where_the_others_lie_or_else_into_the_twin() {
    for (old_input, old_answer, input, answer) in [
        (
            "input/a.txt",
            "output/a.txt",
            "input/new.txt",
            "output/new.txt",
        ),
        ("in/1.in", "out/1.out", "in/2.in", "out/2.out"),
        ("in/1.in", "ref/1.out", "in/2.in", "ref/2.out"),
        ("in/1.x.txt", "ref/1.x.txt", "in/2.x.txt", "ref/2.x.txt"),
        (
            "input/input01.txt",
            "output/output01.txt",
            "input/input07.txt",
            "output/output07.txt",
        ),
        (
            "input/a.txt",
            "output/a.txt",
            "input/input.b.txt",
            "output/output.b.txt",
        ),
        (
            "input/a.txt",
            "output/a.txt",
            "input/timed-out.txt",
            "output/timed-out.txt",
        ),
        (
            "input/a.txt",
            "output/a.txt",
            "input/hard/b.txt",
            "output/hard/b.txt",
        ),
        ("a.in", "a.out", "in/b.txt", "out/b.txt"),
        ("in/1.in", "in/1.out", "in/2.in", "in/2.out"),
    ] {
        let folder = holding(&[old_input], &[old_answer])
            .with(input, OTHER)
            .with("out/.gitkeep", "")
            .with("sol/main.py", "");
        let run = check(&folder, &["."]);
        assert!(
            run.stdout.contains(&format!("--bless writes ./{answer}\n")),
            "{run:?}"
        );
        assert_eq!(check(&folder, &["--bless", "."]).status, Some(0));
        assert_eq!(folder.read(answer), OTHER_TRANSCRIPT.as_bytes());
        let run = check(&folder, &["--deny-unused", "."]);
        assert!(
            run.status == Some(0) && run.stdout.ends_with("2 passed, 0 failed\n"),
            "{run:?}"
        );
    }
}

#[test]
fn an_empty_twin_is_unused_only_until_it_is_blessed_into() {
    let folder = holding(&["t/input/a.txt"], &[]);
    fs::create_dir(folder.path("t/output")).unwrap();
    let run = check(
        &folder,
        &["--deny-unused", "t", "--", &crate::student::STUDENT],
    );
    assert!(run.status == Some(1) && run.stderr.contains("submodule"));
    let run = check(
        &folder,
        &["--deny-unused", "--bless", "t/input", "t/output"],
    );
    assert_eq!((run.status, run.stderr.as_str()), (Some(0), ""));
}

#[test]
fn a_backup_and_an_input_whose_neighbours_keep_their_answers_beside_them_are_only_unused() {
    for name in ["a.txt~", "#a.txt#", "a.txt.bak", "a.in.ORIG"] {
        let folder = holding(&["t/in/a.txt", &format!("t/in/{name}")], &["t/out/a.txt"]);
        assert_eq!(denied(&folder, "t"), format!("t/in/{name}"));
        assert_eq!(check(&folder, &["--bless", "t"]).status, Some(0));
        assert_eq!(folder.names("t/out"), ["a.txt"]);
    }
    let folder = holding(&["t/in/1.in", "t/in/x.y"], &["t/in/1.out"]).with("t/sol/x.y", "mine");
    assert_eq!(denied(&folder, "t"), "t/in/x.y");
    assert_eq!(check(&folder, &["--bless", "t"]).status, Some(0));
    assert_eq!(folder.read("t/sol/x.y"), b"mine");
}

#[test]
fn nothing_is_blessed_into_a_twin_of_a_folder_above_the_path() {
    let folder = holding(&["inputs/repo/t/a.in"], &[]).with("outputs/log", "");
    assert_eq!(
        check(&folder, &["--bless", "inputs/repo/t"]).status,
        Some(0)
    );
    assert_eq!(folder.names("inputs/repo/t"), ["a.in", "a.out"]);
}

#[test]
fn a_new_answer_never_replaces_that_of_an_input_outside_the_run() {
    let folder =
        holding(&["in/1.in", "out/2.in"], &["out/1.out", "out/2.out"]).with("in/2.in", OTHER);
    let run = check(&folder, &["--bless", "in"]);
    assert!(
        run.stdout.contains("the answer of another input"),
        "{run:?}"
    );
    assert_eq!(folder.read("out/2.out"), SAMPLE_TRANSCRIPT.as_bytes());
}

#[test]
fn an_input_beside_its_own_answer_is_nobodys_answer() {
    let folder = holding(&["t/large-input/input.txt"], &[])
        .with("t/large-input/output.txt", "old")
        .with("t/large-output/input.txt", OTHER)
        .with("t/large-output/output.txt", "old");
    let run = check(&folder, &["--bless", "--deny-unused", "t"]);
    assert!(run.stdout.ends_with("2 passed, 0 failed\n"), "{run:?}");
    assert_eq!((run.status, run.stderr.as_str()), (Some(0), ""));
    for (name, due) in [
        ("large-input/output.txt", SAMPLE_TRANSCRIPT),
        ("large-output/input.txt", OTHER),
        ("large-output/output.txt", OTHER_TRANSCRIPT),
    ] {
        assert_eq!(folder.read(&format!("t/{name}")), due.as_bytes());
    }
}

#[test]
fn a_named_input_that_is_no_test_is_status_2_and_in_a_listing_only_unused() {
    let folder = holding(&["t/1.in", "t/repro.txt"], &["t/1.out"]);
    let run = check(&folder, &["t/1.in", "t/repro.txt"]);
    assert!(run.status == Some(2) && run.stderr.contains("no tests found in t/repro.txt:"));
    let run = check(&folder, &["t/1.in", "t/1.out", "t/repro.txt"]);
    assert!(run.status == Some(0) && run.stderr.contains("holds an input"));
}

#[test]
fn an_empty_folder_in_a_listing_is_status_2_unless_it_is_for_a_report_or_kept_on_purpose() {
    let folder = Folder::new().with_sample("g/own/a");
    fs::create_dir(folder.path("g/shared")).unwrap();
    let run = check(&folder, &["g/own", "g/shared"]);
    assert!(run.status == Some(2) && run.stderr.contains("no tests found in g/shared:"));
    let run = check(
        &folder,
        &["g/own", "g/shared", "--report", "g/shared/r.xml"],
    );
    assert_eq!(run.status, Some(0));

    let folder = folder.with("p/golden/.gitkeep", "");
    assert_eq!(
        check(&folder, &["--deny-unused", "g/own", "p/golden"]).status,
        Some(0)
    );
    assert_eq!(check(&folder, &["p/golden"]).status, Some(2));
}

#[test]
fn the_reports_say_why_a_folder_or_an_input_is_unused() {
    let folder = holding(&["g/a.in", "g/repro"], &["g/a.out"]);
    fs::create_dir(folder.path("g/sub")).unwrap();
    check(
        &folder,
        &[
            "--deny-unused",
            "g",
            "--report",
            "r.xml",
            "--report",
            "r.json",
        ],
    );
    for name in ["r.xml", "r.json"] {
        let report = String::from_utf8(folder.read(name)).unwrap();
        for words in ["submodule", ".gitkeep", "holds an input"] {
            assert!(report.contains(words), "{report}");
        }
    }
}
