//! Finding the program in a folder or a zip, and never blaming its author for anything else.

use serde_json::{Value, json};

use crate::harness::{Folder, Run, zipped};

pub const PYTHON: &str = include_str!("../programs/penjat.py");
#[cfg(unix)]
pub const C: &str = include_str!("../programs/penjat.c");

/// A right class `Joc`, whose `main` JO-EL would run.
pub fn java(package: &str) -> String {
    include_str!("../programs/Penjat.java")
        .replace("package cat.institut;", package)
        .replace("Penjat", "Joc")
        .replace("    static class Game {\n", "")
        .replace(
            "        }\n    }\n\n    static boolean",
            "        }\n\n    static boolean",
        )
}

pub fn checked(files: &[(&str, &str)], target: &str) -> (Run, Value) {
    let folder = files
        .iter()
        .fold(Folder::new().with_sample("t"), |folder, (name, text)| {
            folder.with(&format!("p/{name}"), text)
        });
    let folder = folder.with("p.zip", zipped(files));
    let run = folder.run(&[
        "check",
        "t.in",
        "--timeout",
        "60",
        "--report",
        "r.json",
        "--",
        target,
    ]);
    let report = std::fs::read(folder.path("r.json")).unwrap_or("null".into());
    (run, serde_json::from_slice(&report).unwrap())
}

fn assert_found(files: &[(&str, &str)], program: &str) {
    for (target, prefix) in [("p", ""), ("p.zip", "p.zip/")] {
        let (run, report) = checked(files, target);
        assert_eq!(run.status, Some(0), "{program}: {run:?}");
        assert_eq!(
            report["program"].as_str().unwrap().replace('\\', "/"),
            format!("{prefix}{program}")
        );
        assert!(!run.stderr.contains("versions"), "{run:?}");
    }
}

#[test]
#[ignore = "needs Java"]
fn java_projects() {
    let main =
        "package a.b; public class Main { public static void main(String[] x) { Joc.main(x); } }";
    let hello = "public class Main { public static void main(String[] x) { System.out.println(\"Hola\"); } }";
    let junit = "package a.b; import org.junit.Test; class JocTest { public static void main(String[] x) {} }";
    let without_main = java("package a.b;").replace("void main", "void start");
    assert_found(
        &[
            (
                "src/main/java/a/b/Main.java",
                &main.replace("Joc.main", "Joc.start"),
            ),
            ("src/main/java/a/b/Regles (1).java", &without_main),
            (
                "src/main/java/a/b/Trencat.java",
                "package a.b; class Trencat { oops",
            ),
            ("src/test/java/a/b/JocTest.java", junit),
            ("altre/Main.java", hello),
        ],
        "src/main/java/a/b/Main.java",
    );
    assert_found(
        &[("Main.java", hello), ("Test.java.txt", &java(""))],
        "Test.java.txt",
    );
    let second_class = java("")
        .replace("public class Joc", "class Altra {} class Joc")
        .replace("void main", "void start");
    let uses_it = "class Main { public static void main(String[] x) { Joc.start(x); } }";
    assert_found(
        &[
            ("a/Main.java", uses_it),
            ("b/Tot.java", &second_class),
            ("a/X.java", "class X {"),
        ],
        "a/Main.java",
    );
}

#[test]
#[ignore = "needs Python"]
fn python_projects() {
    let exercises: Vec<_> = (0..30).map(|number| format!("ex{number}.py")).collect();
    let mut files: Vec<_> = exercises
        .iter()
        .map(|name| (name.as_str(), "while True: pass"))
        .collect();
    files.extend([
        ("main.py", "import regles  # used by main"),
        ("regles.py", PYTHON),
        ("trencat.py", ")("),
        ("entorn/pyvenv.cfg", ""),
        ("entorn/bin/x.py", "while '1974 +---+': pass"),
    ]);
    assert_found(&files, "main.py");
}

#[cfg(unix)]
#[test]
#[ignore = "needs C and C++"]
fn c_projects() {
    let main = "#include \"Joc.H\"\nint main(void) { return joc(); }";
    let game = C
        .replace("int main", "int joc")
        .replace("#include <string.h>", "");
    let header = "#ifdef ONLINE_JUDGE\nint joc(void);\n#else\n#error\n#endif";
    assert_found(
        &[
            ("src/main.c", main),
            ("src/joc.c", &game),
            ("include/joc.h", header),
            ("vell.c", "oops"),
        ],
        "src/main.c",
    );
    assert_found(
        &[
            ("main.c", "int joc(void); int main() { return joc(); }"),
            ("x.c", &game),
        ],
        "main.c",
    );
    assert_found(
        &[("main.C", &format!("#include <iostream>\n{C}"))],
        "main.C",
    );
    let (run, _) = checked(
        &[("main.c", main), ("joc.c", "oops"), ("joc.h", header)],
        "p",
    );
    assert!(
        run.status == Some(2) && run.stderr.contains("joc.c:1"),
        "{run:?}"
    );
}

#[test]
#[ignore = "needs Python"]
fn the_best_version_counts_and_the_rest_is_told() {
    let worse = PYTHON
        .replace("import", "")
        .replace("print(\"Fel", "print(\"Hola\"); print(\"Fel");
    let (run, report) = checked(&[("a.py", &worse), ("b.py", PYTHON), ("nou.rar", "")], "p");
    assert_eq!((run.status, &report["program"]), (Some(0), &json!("b.py")));
    assert!(
        run.stderr.contains("a.py") && run.stderr.contains("nou.rar"),
        "{run:?}"
    );

    let names: Vec<_> = (10..22).map(|number| format!("{number}.py")).collect();
    let files: Vec<_> = names
        .iter()
        .map(|name| (name.as_str(), "print(1)"))
        .collect();
    let (run, report) = checked(&files, "p");
    assert_eq!((run.status, &report["program"]), (Some(1), &json!("10.py")));
    assert!(
        run.stderr.replace('\n', " ").contains("2 more were never"),
        "{run:?}"
    );
}

#[test]
fn what_holds_no_source_is_named_with_what_to_do() {
    let mut messages = String::new();
    for name in ["Program.cs", "penjat.7z", "penjat.docx", "trencat.zip"] {
        messages += &checked(&[(name, "x")], &format!("p/{name}")).0.stderr;
    }
    for name in [
        "onlinetext.html",
        "penjat.ipynb",
        "Main.class",
        "dins.zip",
        "../fora.py",
        "C:\\fora.py",
    ] {
        let folder = Folder::new().with("p.zip", zipped(&[(name, b"x")]));
        let run = folder.run(&["check", "--", "p.zip"]);
        assert_eq!(run.status, Some(2));
        messages += &run.stderr.replace('\\', "/");
    }
    insta::assert_snapshot!(messages);
}

#[test]
fn a_zip_past_a_limit_or_locked_is_refused() {
    let large = vec![b'\n'; 17 << 20];
    let mut locked = zipped(&[("a.py", b"print(1)")]);
    let directory = locked
        .windows(4)
        .position(|bytes| bytes == b"PK\x01\x02")
        .unwrap();
    locked[directory + 8] |= 1;
    for (zip, reason) in [
        (zipped(&[("a.py", &large)]), "limit of 16 MiB"),
        (locked, "password"),
    ] {
        let run = Folder::new()
            .with("p.zip", zip)
            .run(&["check", "--", "p.zip"]);
        assert!(
            run.status == Some(2) && run.stderr.contains(reason),
            "{run:?}"
        );
    }
}

#[test]
#[ignore = "needs Python"]
fn a_zip_may_have_dos_names() {
    let mut zip = zipped(&[("caXa\\main.py", PYTHON.as_bytes())]);
    while let Some(at) = zip.windows(5).position(|bytes| bytes == b"caXa\\") {
        zip[at + 2] = 0x87;
    }
    let run = Folder::new().with("p.zip", zip).with_sample("t").run(&[
        "check",
        "t.in",
        "--timeout",
        "60",
        "--",
        "p.zip",
    ]);
    assert!(
        run.status == Some(0) && run.stderr.contains("caça"),
        "{run:?}"
    );
}

#[test]
#[ignore = "needs Python and Java"]
fn what_joel_will_refuse_changes_no_status() {
    let python = PYTHON.replace("cp1252", "UTF-8");
    let long = format!("{python}#{}", "é".repeat(66_000));
    for (files, expected) in [
        (
            &[
                ("Joc.java", java("package x;").as_str()),
                ("module-info.java", "module x {}"),
            ][..],
            json!([]),
        ),
        (
            &[("A.java", include_str!("../programs/Penjat.java"))],
            json!(["public-class"]),
        ),
        (
            &[("A.java", &java("").replace("public class", "class"))],
            json!(["public-class"]),
        ),
        (
            &[
                (
                    "A.java",
                    &java("").replace("String tried", "new B(); String tried"),
                ),
                ("B.java", "class B {}"),
            ],
            json!(["several-files"]),
        ),
        (&[("a.py", PYTHON)], json!(["coding-line"])),
        (
            &[("a.py", &format!("{python}exit()"))],
            json!(["bare-exit"]),
        ),
        (
            &[
                ("a.py", &format!("{python}import sys\nsys.exit()  # quit()")),
                ("b.py", ""),
            ],
            json!([]),
        ),
        (
            &[("a.py", &format!("{python}from sys import exit\nexit()"))],
            json!([]),
        ),
        (
            &[("a.py", &format!("{python}import b")), ("b.py", "")],
            json!(["several-files"]),
        ),
        (
            &[
                ("sleep.py", &format!("{python}from time import sleep")),
                ("b.py", ""),
            ],
            json!([]),
        ),
        (
            &[
                (
                    "a.py",
                    &format!("{python}from random import choice\nimport sys as b; c = 1"),
                ),
                ("choice.py", ""),
                ("b.py", ""),
                ("c.py", ""),
                ("random", ""),
            ],
            json!([]),
        ),
        (
            &[
                ("a.py", &format!("{python}from joc import b")),
                ("joc/b.py", ""),
            ],
            json!(["several-files"]),
        ),
        (
            &[(
                "a.py",
                &format!("{python}import os; from sys import exit as quit\nquit()"),
            )],
            json!([]),
        ),
        (&[("a.py", &long)], json!(["too-long"])),
    ] {
        for target in ["p".into(), format!("p/{}", files[0].0)] {
            let (run, report) = checked(files, &target);
            assert_eq!(
                (run.status, &report["joel"]),
                (Some(0), &expected),
                "{target}: {run:?}"
            );
        }
    }
}

#[cfg(unix)]
mod machine {
    use super::*;
    use crate::harness::{Start, mark_class};

    fn with_script(folder: Folder, name: &str, script: &str) -> Folder {
        folder.with_executable(name, &format!("#!/bin/sh\n{script}"))
    }

    /// For a program that counts its runs in a file, which the sandbox would not let it keep.
    fn run_unconfined(folder: &Folder, mut args: Vec<&str>) {
        args.extend(cfg!(target_os = "linux").then_some("--no-sandbox"));
        folder.run(&args);
    }

    fn with_tools(folder: &Folder, args: &[&str]) -> Run {
        let mut command = folder.command(args);
        command
            .env("PATH", folder.path("bin"))
            .env("HOME", folder.path("home"))
            .env_remove("JAVA_HOME");
        command.finished().into()
    }

    #[test]
    fn a_tool_that_fails_for_any_program_is_the_machines_fault() {
        let folder = Folder::new()
            .with("class/a.rs", "fn main() {}")
            .with("class/b.java", java(""));
        let folder = with_script(
            folder,
            "bin/rustc",
            "echo 'error: no default toolchain' >&2; exit 1",
        );
        let folder = with_script(folder, "home/.jdks/jdk-25/bin/javac", "");
        let folder = with_script(
            folder,
            "home/.jdks/jdk-25/bin/java",
            "echo UnsupportedClassVersionError >&2; exit 1",
        );
        for (file, fault) in [
            ("class/a.rs", "no default toolchain"),
            ("class/b.java", "UnsupportedClass"),
        ] {
            let run = with_tools(&folder, &["check", "--", file]);
            assert_eq!((run.status, run.stdout.as_str()), (Some(2), ""));
            assert!(
                run.stderr.contains("this machine's") && run.stderr.contains(fault),
                "{run:?}"
            );
        }
        with_tools(&folder, &["mark", "class", "--out", "out"]);
        assert!(
            folder
                .read("out/marks.csv")
                .ends_with(b"a,,,0,27,NONE,\nb,,,0,27,NONE,\n")
        );
    }

    #[test]
    fn an_implicit_class_on_an_old_jdk_needs_a_newer_one() {
        let folder = Folder::new().with("Main.java", "void main() {}");
        let folder = with_script(
            folder,
            "bin/javac",
            "echo 'error: class, interface, enum, or record expected' >&2; exit 1",
        );
        assert!(
            with_tools(&folder, &["check", "--", "Main.java"])
                .stderr
                .contains("needs a newer Java")
        );
    }

    #[test]
    #[ignore = "needs Python"]
    fn a_time_out_that_does_not_come_again_is_forgotten() {
        let folder = Folder::new().with_sample("t");
        let once = format!(
            "import os, time\nif not os.path.exists({0:?}):\n    open({0:?}, 'w'); time.sleep(999)\n",
            folder.path("once")
        );
        let folder = folder.with("class/a.py", once + PYTHON);
        run_unconfined(&folder, mark_class("t.in", "10"));
        assert!(folder.read("out/marks.csv").ends_with(b"a,,100,1,1,AC,\n"));
    }

    #[test]
    #[ignore = "needs Python"]
    fn a_version_that_always_hangs_does_not_use_up_the_retry() {
        let folder = Folder::new().with_sample("t/1").with_sample("t/2");
        let runs = folder.path("runs");
        let second_run_stalls = format!(
            "import os, time\nopen({runs:?}, 'ab', 0).write(b'.')\nif os.path.getsize({runs:?}) == 2: time.sleep(999)\n"
        );
        let folder = folder
            .with(
                "class/a/a.py",
                "import time; time.sleep(999)\n".to_owned() + PYTHON,
            )
            .with("class/a/b.py", second_run_stalls + PYTHON);
        run_unconfined(&folder, mark_class("t", "4"));
        assert!(folder.read("out/grades.csv").ends_with(b"a,,10.0,b.py,\n"));
    }

    #[test]
    #[ignore = "needs Python"]
    fn a_likely_program_that_had_no_chance_lists_a_pupil_whose_draft_fails() {
        let draft = PYTHON.replace("\"O\"", "\"0\"");
        let mut folder = with_script(Folder::new().with_sample("t"), "bin/rustc", "exit 1")
            .with("class/broken/draft.py", &draft)
            .with("class/broken/penjat.rs", "fn main() { \"+---+\"; }")
            .with("class/eleventh/a.py", &draft)
            .with("class/eleventh/z.py", PYTHON)
            .with("class/exercises/draft.py", &draft)
            .with("class/exercises/Ex.kt", "fun main() {}")
            .with("class/missing/draft.py", &draft)
            .with("class/missing/Penjat.kt", "fun main() = print(1974)")
            .with("class/right/penjat.py", PYTHON)
            .with("class/right/Penjat.kt", "fun main() = print(1974)");
        for number in 1..=9 {
            folder = folder
                .with(&format!("class/eleventh/old{number}.py"), "'+---+', 1974")
                .with(&format!("class/exercises/ex{number}.py"), "print(1)");
        }
        let python =
            crate::harness::shell("python3 -c 'import sys; print(sys.executable)'").finished();
        let python = Run::from(python).stdout;
        std::os::unix::fs::symlink(python.trim(), folder.path("bin/python3")).unwrap();
        with_tools(&folder, &mark_class("t.in", "60"));
        let rows = crate::harness::sheet(&folder, "out/grades.csv", b',');
        let reasons = [
            "known-good Rust",
            "z.py",
            "",
            "Penjat.kt may be the real program",
            "",
        ];
        assert_eq!(rows.len(), 1 + reasons.len());
        for (row, reason) in rows[1..].iter().zip(reasons) {
            assert!(
                row[4].contains(reason) && row[4].is_empty() == reason.is_empty(),
                "{row:?}"
            );
        }
    }

    #[test]
    #[ignore = "needs Python"]
    fn what_a_program_writes_in_its_folder_is_limited() {
        for (size, start) in [(63, "AC "), (65, "OLE ")] {
            let source = format!("open('log', 'w').truncate({size} << 20)\n{PYTHON}");
            assert!(
                checked(&[("a.py", &source)], "p")
                    .0
                    .stdout
                    .starts_with(start)
            );
        }
        let endless = "import time\nopen('log', 'w').truncate(99 << 20)\ntime.sleep(999)";
        assert!(
            checked(&[("a.py", endless)], "p")
                .0
                .stdout
                .starts_with("OLE ")
        );
    }
}
