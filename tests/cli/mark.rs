//! `mark`. The pupils' names are placeholders.

#[cfg(unix)]
use crate::harness::without_versions;
use crate::harness::{Folder, SAMPLE, Start, mark_class, zipped};

fn text(folder: &Folder, name: &str) -> String {
    String::from_utf8(folder.read(name)).unwrap()
}

#[cfg(unix)]
#[test]
fn every_submission_gets_its_row_and_its_feedback() {
    let student = include_str!("../programs/student.rs");
    let making = |mistake| {
        student.replace(
            "std::env::args().any(|argument| argument == mistake)",
            &format!("mistake == {mistake:?}"),
        )
    };
    let folder = Folder::new()
        .with("class/Última_7_assignsubmission_file_/src/main.rs", student)
        .with("class/Última_7_assignsubmission_file_/__MACOSX/other.c", "")
        .with(
            "class/Partit_12_assignsubmission_file_main.rs",
            "mod game;\nfn main() { std::fs::write(\"litter\", \"\").unwrap(); game::start() }",
        )
        .with(
            "class/Partit_12_assignsubmission_file_game.rs",
            making("loses-at-five").replace("fn main", "pub fn start"),
        )
        .with("class/alumne.rs", "fn main() { std::process::exit(3) }")
        .with(
            "class/Alumne_3_assignsubmission_file/a b.rs",
            "fn main() { oops }",
        )
        .with(
            "class/Àlumne 2/x.rs",
            "fn main() { loop { println!(\"{:999}\", 0) } }",
        )
        .with("class/=1+1.pdf", "")
        .with("class/Un, altre llenguatge/a.cs", "")
        .with("class/Dos.programes/a.rs", making("keeps-misses"))
        .with("class/Dos.programes/b.rs", student)
        .with("class/ALUMNE.zip", "")
        .with("class/.DS_Store", "")
        .with("class/alumne.rs:Zone.Identifier", "")
        .with("class/__MACOSX/x.rs", "");
    let before = folder.names("class");
    let run = folder.run(&["mark", "class", "--out", "out", "--timeout", "100"]);
    assert_eq!((run.status, run.stderr.as_str()), (Some(0), ""));
    assert_eq!(
        (folder.names("class"), folder.names("")),
        (before, vec!["class".into(), "out".into()])
    );

    let marks = text(&folder, "out/marks.csv");
    let files = folder.names("out/feedback");
    insta::assert_snapshot!(without_versions(
        &[
            marks.strip_prefix('\u{feff}').unwrap(),
            &text(&folder, "out/grades.csv")[3..],
            &files.join("\n"),
            &run.stdout
        ]
        .join("\n")
    ));
    for file in files {
        let feedback = text(&folder, &format!("out/feedback/{file}"));
        assert!(
            !feedback.contains(".hangman") && !feedback.contains("class/"),
            "{feedback}"
        );
    }
    let unbuilt = text(&folder, "out/feedback/Alumne_3.txt");
    for part in ["Provisional grade: 0.0", "it (Rust 1.", "--> a b.rs:1:13"] {
        assert!(unbuilt.contains(part), "{unbuilt}");
    }
    let own = folder
        .run(&["check", "--", &crate::student::STUDENT, "loses-at-five"])
        .stdout;
    let feedback = text(&folder, "out/feedback/Partit_12.txt");
    let (head, explanation) = feedback.split_once("\n\n").unwrap();
    assert!(explanation.starts_with(own.split_once("4 more tests").unwrap().0));
    insta::assert_snapshot!(head, @"
    Partit
    File: main.rs
    Grade: 7.4 out of 10
    Right game in 22 of 27 tests. Rule not yet met: The game is not lost until miss
    number 6. With fewer misses, it can still be won.
    You have earned 37 of 45 points.
    A tenth is taken off for a wrong game.
    A test gives its points if the game is right.
    ");
}

#[cfg(unix)]
#[test]
fn a_hang_is_a_row_like_any_other() {
    let folder = Folder::new().with("class/a.rs", "fn main() { loop { std::thread::park() } }");
    folder.run(&["mark", "class", "--out", "out", "--timeout", "0.2"]);
    assert!(text(&folder, "out/marks.csv").ends_with("\na,,0,0,27,TLE,win\n"));
}

#[test]
#[ignore = "needs Python and Java"]
fn a_submissions_files_are_built_together_and_run_on_the_teachers_tests() {
    let folder = Folder::new()
        .with("class/a/run.py", "from parts import game")
        .with("class/a/parts/game.py", include_str!("../programs/penjat.py"))
        .with("class/a/test_run.py", "import run")
        .with("class/b/src/Main (1).java", "public class Main { public static void main(String[] a) { System.out.print(Helper.x()); } }")
        .with("class/b/src/helper.java", "public class Helper { static String x() { return \"\"; } }")
        .with("class/c.py", "import json\njson.loads('')")
        .with("class/d.java", "class D {}")
        .with_sample("t/sample")
        .with("t/none.in", "0\n")
        .with("t/two.in", SAMPLE);
    assert_eq!(folder.run(&mark_class("t", "60")).status, Some(0));
    let marks = text(&folder, "out/marks.csv");
    assert_eq!(
        marks.lines().skip(1).collect::<Vec<_>>(),
        [
            "a,,100,3,3,AC,",
            "b,,33,1,3,WA,sample",
            "c,,0,0,3,RE,none",
            "d,,0,0,3,CE,"
        ]
    );
    assert!(text(&folder, "out/feedback/c.txt").contains("JSONDecodeError"));
}

#[test]
fn a_missing_compiler_is_no_fault_of_the_pupils() {
    let folder = Folder::new().with("class/a.kt", "fun main() {}");
    let output = folder
        .command(&["mark", "class", "--out", "out"])
        .env("PATH", "")
        .finished();
    assert!(
        String::from_utf8(output.stdout)
            .unwrap()
            .contains("  a: Kotlin needs kotlinc")
    );
    assert!(text(&folder, "out/marks.csv").ends_with("\na,,,0,27,NONE,\n"));
}

#[test]
fn what_cannot_be_marked_is_status_2_and_leaves_nothing() {
    let folder = Folder::new()
        .with("class/a.py", "")
        .with("empty/.hidden", "")
        .with("t/a.in", "1\n");
    for (args, reason) in [
        (&["empty", "--out", "out"][..], "no submissions"),
        (
            &["none", "--out", "out"],
            "cannot read the folder or zip none",
        ),
        (&["class", "--out", "t"], "not empty"),
        (&["class", "--out", "empty"], "but holds .hidden"),
        (&["class", "--out", "class/new/out"], "must lie outside"),
        (&["class", "--out", "new/../class/out"], "must lie outside"),
        (
            &["class", "--out", "class/new/../../a/b", "--tests", "t"],
            "is BAD",
        ),
        (&["class", "--out", "out", "--tests", "t"], "test a is BAD"),
    ] {
        let run = folder.run(&[&["mark"], args].concat());
        assert!(
            run.status == Some(2) && run.stderr.contains(reason),
            "{run:?}"
        );
        assert_eq!(
            [folder.names(""), folder.names("class")].concat(),
            ["class", "empty", "t", "a.py"]
        );
    }
}

#[test]
fn a_class_is_never_one_pupil_in_silence() {
    let (a, b) = (
        "A_1_assignsubmission_file/a.pdf",
        "B_2_assignsubmission_file_b.pdf",
    );
    let download = zipped(&[(a, ""), (b, "")]);
    let folder = Folder::new()
        .with("beside/class.zip", &download)
        .with("beside/sheet.csv", "")
        .with(&format!("down/x/x/{a}"), "")
        .with(&format!("down/x/x/{b}"), "")
        .with(
            "again.zip",
            zipped(&[("class.zip", &download[..]), ("sheet.csv", b"")]),
        )
        .with(
            "wrapped.zip",
            zipped(&[(format!("x/{a}"), ""), (format!("x/{b}"), "")]),
        )
        .with("unpacked/class.zip", &download)
        .with(&format!("unpacked/{a}"), "")
        .with("loose.zip", zipped(&[("x/a.pdf", ""), ("x/b.pdf", "")]))
        .with("loose/x/a.pdf", "")
        .with(&format!("late/{a}"), "")
        .with("two/1A.zip", &download)
        .with(&format!("two/1B/{a}"), "");
    for (class, names, said) in [
        ("beside", "A B", "sheet.csv"),
        ("down", "A B", "the class is"),
        ("again.zip", "A B", "sheet.csv"),
        ("wrapped.zip", "A B", "the class is"),
        ("unpacked", "A", "class.zip"),
        ("loose.zip", "x", "unpack the zip"),
        ("loose", "x", "give mark that path"),
        ("late", "A", ""),
    ] {
        let out = format!("out/{class}");
        let run = folder.run(&["mark", class, "--out", &out]);
        assert!(
            run.stderr.contains(said) && run.stderr.is_empty() == said.is_empty(),
            "{run:?}"
        );
        let rows = crate::harness::sheet(&folder, &format!("{out}/marks.csv"), b',');
        assert_eq!(
            Vec::from_iter(rows[1..].iter().map(|row| row[0].as_str())).join(" "),
            names
        );
    }
    let run = folder.run(&["mark", "two", "--out", "out/two"]);
    assert!(
        run.status == Some(2) && run.stderr.contains("1A.zip"),
        "{run:?}"
    );
}

#[test]
fn a_pupils_zip_is_not_taken_for_the_class() {
    let forged = zipped(&[("anna_assignsubmission_file/p.py", "")]);
    let document = zipped(&[("a.pdf", "")]);
    for (beside, content) in [
        ("anna.py", &b""[..]),
        ("anna/P/src/main/java/cat/institut/Main.java", b""),
        ("anna.zip", &document),
        ("anna/work.zip", &document),
    ] {
        let folder = Folder::new()
            .with("class/zoe.zip", &forged)
            .with(&format!("class/{beside}"), content);
        let run = folder.run(&["mark", "class", "--out", "out"]);
        assert_eq!(run.status, Some(2), "{run:?}");
        for words in [
            "zoe.zip looks like Moodle's download",
            "anna",
            "that path itself",
        ] {
            assert!(run.stderr.contains(words), "{run:?}");
        }
        assert_eq!(folder.names(""), ["class"]);
    }
}
