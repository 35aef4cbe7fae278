//! A program that runs in its IDE runs here, whatever lies beside it and however the machine is set.

use serde_json::json;

use crate::harness::{Folder, Run, Start, utf16, zipped};
use crate::submissions::{C, PYTHON, checked, java};

const KOTLIN: &str = include_str!("../programs/Penjat.kt");
const CHECK: [&str; 5] = ["check", "t.in", "--timeout", "60", "--"];

fn project() -> Folder {
    Folder::new().with_sample("t")
}

fn check(folder: &Folder, target: &str) -> Run {
    folder.run(&[&CHECK[..], &[target]].concat())
}

fn assert_right(folder: &Folder, targets: &[&str]) {
    for target in targets {
        let run = check(folder, target);
        assert_eq!(run.status, Some(0), "{target}: {run:?}");
    }
}

#[test]
#[ignore = "needs Kotlin"]
fn kotlin_takes_the_files_that_declare_what_it_uses() {
    let (figures, rest) = KOTLIN.split_once("fun play").unwrap();
    let (play, main) = rest.split_once("fun main").unwrap();
    let folder = project()
        .with(
            "p/src/main/Ex1.kt",
            format!("{figures}fun main() = println(1)"),
        )
        .with("p/src/main/Ex2.kt", "fun main() { oops }")
        .with("p/src/main/Joc.kt", format!("fun play{play}"))
        .with("p/src/main/Main.kt", format!("fun main{main}"))
        .with(
            "p/src/test/JocTest.kt",
            "import org.junit.Test\nclass JocTest { @Test fun a() {} }",
        );
    assert_right(&folder, &["p", "p/src/main/Main.kt"]);
}

#[test]
#[ignore = "needs Kotlin"]
fn a_kotlin_hangman_that_fails_is_not_followed_by_the_other_exercises() {
    let mixed = KOTLIN.replace(
        "readln().toInt()",
        "java.util.Scanner(System.`in`).nextInt()",
    );
    let (run, report) = checked(&[("Ex2.kt", "fun main() {}"), ("Main.kt", &mixed)], "p");
    assert_eq!(
        report["tests"][0]["causes"],
        json!(["no-output", "second-scanner"])
    );
    assert!(
        run.stderr
            .replace('\n', " ")
            .contains("1 more was never tried"),
        "{run:?}"
    );
}

#[test]
#[ignore = "needs Python, Java and C"]
fn a_named_file_builds_wherever_its_folder_would() {
    let in_1252 = |text: &str| encoding_rs::WINDOWS_1252.encode(text).0.into_owned();
    let main =
        "package a; public class Main { public static void main(String[] x) { b.Joc.main(x); } }";
    let folder = project()
        .with("j/a/Main.java", main)
        .with("j/b/Joc.java", in_1252(&java("package b;")))
        .with("c/main.c", "int joc(void); int main() { return joc(); }")
        .with("c/joc.c", C.replace("int main", "int joc"))
        .with("py/main.py", "import joc")
        .with("py/joc.py", in_1252(&PYTHON.replace("coding", "")));
    assert_right(&folder, &["j/a/Main.java", "c/main.c", "py/main.py"]);
}

#[test]
#[ignore = "needs Python and Java"]
fn what_is_still_missing_gets_advice() {
    let folder = project()
        .with("j/Main.java", java("import org.apache.Text;"))
        .with("j/lib/text.jar", "")
        .with("py/main.py", "import elsewhere");
    for (target, names_folder, names_library) in [
        ("j/Main.java", true, true),
        ("j", false, true),
        ("py/main.py", true, false),
        ("py", false, false),
    ] {
        let said = check(&folder, target).stderr.replace('\n', " ");
        assert_eq!(
            (
                said.contains("name the project's"),
                said.contains("text.jar")
            ),
            (names_folder, names_library),
            "{said}"
        );
    }
}

#[test]
#[ignore = "needs Java"]
fn java_25_is_right_or_needs_a_newer_java() {
    let has_25 = std::process::Command::new("javac")
        .args(["--release", "25", "-version"])
        .output();
    let has_25 = has_25.unwrap().status.success();
    for (from, to) in [
        (
            "public static void main(String[] args)",
            "static void main()",
        ),
        ("System.out.", "IO."),
    ] {
        let run = check(
            &project().with("Joc.java", java("").replace(from, to)),
            "Joc.java",
        );
        assert_eq!(
            (
                run.status == Some(0),
                run.stderr.contains("needs a newer Java")
            ),
            (has_25, !has_25),
            "{run:?}"
        );
    }
}

#[test]
#[ignore = "needs Python"]
fn a_pupils_file_replaces_no_module_while_python_starts() {
    let folder = project()
        .with("p/src/abc.py", format!("import regles.forca\n{PYTHON}"))
        .with("p/regles/forca.py", "")
        .with("p/io.py", "exit(1)")
        .with("q/io.py", PYTHON)
        .with("q/encodings.py", "exit(1)");
    assert_right(&folder, &["p", "q/io.py"]);
}

#[test]
#[ignore = "needs Python"]
fn python_looks_in_the_programs_folder_then_in_its_library_and_then_above() {
    let imports = "import string, wave, regles\nstring.ascii_lowercase, wave.OWN\n";
    let folder = project()
        .with("p/src/joc.py", format!("{imports}{PYTHON}"))
        .with("p/src/wave.py", "OWN = 1")
        .with("p/string.py", "")
        .with("p/regles.py", "")
        .with("q/src/joc.py", format!("import string\n{PYTHON}"))
        .with("q/string.py", "");
    assert_right(&folder, &["p"]);
    assert!(!check(&folder, "q").stderr.contains("uses several"));
}

#[test]
#[ignore = "needs Python"]
fn only_a_named_file_keeps_the_users_python_path() {
    let folder = project()
        .with("p/joc.py", format!("import regles\n{PYTHON}"))
        .with("lib/regles.py", "");
    for (target, status) in [("p/joc.py", 0), ("p", 1)] {
        let mut check = folder.command(&[&CHECK[..], &[target]].concat());
        let run = check.env("PYTHONPATH", folder.path("lib")).finished();
        assert_eq!(run.status.code(), Some(status), "{target}");
    }
}

#[test]
fn a_compiler_speaks_english_and_a_full_disk_is_the_machines_fault() {
    let script =
        "#!/bin/sh\n[ \"$LANGUAGE\" = en ] && echo 'ld: No space left on device' >&2\nexit 1";
    let folder = project()
        .with("class/a.c", C)
        .with_executable("bin/gcc", script);
    let mut mark = folder.command(&["mark", "class", "--out", "out"]);
    let run = Run::from(
        mark.env("PATH", folder.path("bin"))
            .env("LANGUAGE", "es_ES:es")
            .finished(),
    );
    assert!(
        run.stdout.contains("NONE a") && run.stdout.contains("temporary folder"),
        "{run:?}"
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_program_has_a_session_of_its_own() {
    let script = "read -r pid _ _ _ _ session _ < /proc/$$/stat; [ $pid = $session ] && cat t.out";
    assert_eq!(
        project()
            .run(&[&CHECK[..], &["sh", "-c", script]].concat())
            .status,
        Some(0)
    );
}

#[test]
#[ignore = "needs Python"]
fn a_file_that_cannot_be_read_fails_only_a_submission_without_another_program() {
    let mut other_method = zipped(&[("b.py", "print(1)")]);
    let directory = other_method
        .windows(4)
        .position(|bytes| bytes == b"PK\x01\x02")
        .unwrap();
    other_method[directory + 10] = 14;
    for (name, content, reason) in [
        ("backup.zip", Vec::new(), "is broken"),
        ("old.c", utf16("int")[..5].to_vec(), "UTF-16"),
        ("lzma.zip", other_method, "does not open"),
    ] {
        let folder = project()
            .with(&format!("p/{name}"), content)
            .with("p/a.py", "print(1)");
        let run = check(&folder, "p");
        assert!(
            run.status == Some(2) && run.stderr.contains(reason),
            "{run:?}"
        );
        let run = check(&folder.with("p/a.py", PYTHON), "p");
        assert!(
            run.status == Some(0) && run.stderr.contains(name),
            "{run:?}"
        );
    }
}

#[test]
fn moodles_empty_page_is_no_online_text() {
    let page = "<!DOCTYPE html><html><head><meta charset=\"UTF-8\"></head><body></body></html>";
    let folder = project()
        .with("p/onlinetext.html", page)
        .with("p/penjat.pdf", "");
    assert!(
        check(&folder, "p")
            .stderr
            .contains("penjat.pdf is a document")
    );
}
