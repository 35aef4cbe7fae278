//! A right program gets the same grade in the sandbox as outside, or its pupil is listed.

use crate::harness::{Folder, Run, Start, sheet};
use crate::sandbox::{feedback, machine, mark, reasons, verdicts, with_pupil};
use crate::submissions::{C, PYTHON, java};

#[test]
#[ignore = "needs Landlock, Python and Java"]
fn a_program_may_keep_files_beside_its_source_copy_them_and_ask_for_its_user() {
    let mut folder = machine();
    let needs = [
        "open(__file__ + '.punts', 'a').write('1')",
        "os.chdir(os.path.dirname(__file__)); os.mkdir('dades'); open('dades/punts', 'w')",
        "import shutil; shutil.copy(__file__, 'a'); shutil.copy2('a', 'b'); assert open('b').read()",
        "import shutil; os.makedirs('a/b'); shutil.copytree('a', 'c'); shutil.rmtree('c')",
        "import pathlib; pathlib.Path('new').touch(); pathlib.Path('new').touch(); open('new')",
        "import getpass; assert getpass.getuser() == os.environ['USER'] == 'alumne'",
        "assert resource.getrlimit(resource.RLIMIT_NOFILE)[1] <= 1024",
    ];
    for (number, code) in needs.iter().enumerate() {
        folder = with_pupil(folder, &number.to_string(), code);
    }
    let user = r#"if (!System.getProperty("user.name").equals("alumne")) System.exit(1);"#;
    let copy = r#"fn main() { std::fs::write("a", "").unwrap(); std::fs::copy("a", "b").unwrap();"#;
    let folder = folder
        .with(
            "class/j.java",
            java("").replace("String tried", &format!("{user} String tried")),
        )
        .with(
            "class/r.rs",
            include_str!("../programs/student.rs").replace("fn main() {", copy),
        );
    for abi in ["", "1"] {
        assert_eq!(verdicts(&folder, &mut mark(&folder, abi, &[])), ["AC"; 9]);
    }
}

/// Each pupil's grade and reason, on the built-in rules.
fn graded(folder: &Folder, out: &str, options: &[&str]) -> Vec<(String, String)> {
    let mut command = folder.command(&["mark", "class", "--timeout", "60", "--out", out]);
    let run = Run::from(command.args(options).finished());
    assert_eq!(run.status, Some(0), "{run:?}");
    assert!(!run.stdout.contains("next-case:"), "{run:?}");
    let rows = sheet(folder, &format!("{out}/grades.csv"), b',');
    rows[1..]
        .iter()
        .map(|row| (row[2].clone(), row[4].clone()))
        .collect()
}

#[test]
#[ignore = "needs Landlock, Python and C"]
fn what_stays_refused_is_a_doubt_and_a_pupils_own_mistake_is_not() {
    let folder = machine();
    let score = folder.path("home/punts.txt");
    let joined = format!(
        "import os\npath = os.sep.join({:?}.split('|'))",
        score.to_str().unwrap().replace('/', "|")
    );
    let in_c = format!("fputs(\"1\", fopen({score:?}, \"a\")); return 0;");
    let folder = folder
        .with("class/a.py", format!("{PYTHON}{joined}\nopen(path, 'a')"))
        .with(
            "class/b.py",
            format!(
                "{PYTHON}{joined}\ntry: open(path, 'a')\nexcept OSError as e: print(e.strerror)"
            ),
        )
        .with(
            "class/c.c",
            C.replace("return 0;", &format!("fflush(stdout); {in_c}")),
        )
        // The sandbox fails the better version, and the other must not count unseen.
        .with("class/d/new.py", format!("open({score:?}, 'a')\n{PYTHON}"))
        .with("class/d/old.py", PYTHON.replace(" or guess in tried", ""))
        .with(
            "class/e.py",
            format!("try: open({score:?}, 'a')\nexcept OSError: pass\n{PYTHON}"),
        )
        .with("class/f.py", format!("{PYTHON}input('/|\\\\ / \\\\'[:0])"))
        .with("class/g.py", format!("import no_such_module\n{PYTHON}"))
        .with("class/h.py", format!("{PYTHON}    open({score:?}, 'a')"));
    let inside = graded(&folder, "out", &[]);
    let outside = graded(&folder, "outside", &["--no-sandbox"]);
    let quotes = [
        "PermissionError",
        "\"Permission denied\"",
        "uses \"/",
        "PermissionError",
    ];
    for (pupil, quote) in quotes.into_iter().enumerate() {
        let reason = &inside[pupil].1;
        assert!(
            !reason.contains("refused")
                && reason.starts_with("the sandbox")
                && reason.contains(quote),
            "{reason}"
        );
        assert!(outside[pupil].0 == "10.0" && !outside[pupil].1.contains("sandbox"));
    }
    for name in ["a", "b", "h"] {
        let text = feedback(&folder, name);
        assert!(
            text.contains("may write only in its current folder"),
            "{text}"
        );
        assert!(!text.contains("after the last case, read") && !text.contains("rule:"));
    }
    assert_eq!(inside[4..7], outside[4..7]);
    assert_eq!(
        inside[4..6],
        [("10.0".into(), "".into()), ("9.0".into(), "".into())]
    );
    assert!(feedback(&folder, "f").contains("after the last case, read"));
    assert_eq!(
        reasons(&folder)[6],
        "it crashes in the test win, with \"ModuleNotFoundError: No module named 'no_such_module'\""
    );
}

#[test]
#[ignore = "needs Landlock and Python"]
fn only_what_a_run_showed_hides_a_rule() {
    let folder = machine();
    let notes = folder.path("home/notes.txt");
    let unused_path = PYTHON.replace(" or guess in tried", "");
    let on_surrender = format!("open({notes:?}); break");
    let folder = folder
        .with(
            "class/a.py",
            format!("import sys; sys.path.append('../')\n{unused_path}"),
        )
        .with("class/b.py", PYTHON.replace("break", &on_surrender));
    let run = folder.run(&["mark", "class", "--timeout", "60", "--out", "out"]);
    assert!(
        run.stdout.contains("1  repeated-hit:") && !run.stdout.contains("surrender:"),
        "{run:?}"
    );
    assert_eq!(
        reasons(&folder)[0],
        "the sandbox may be why it fails, since its source uses \"../\""
    );
    let [a, b] = ["a", "b"].map(|name| feedback(&folder, name));
    assert!(
        a.contains("Rule not yet met: A right letter") && a.contains("rule: "),
        "{a}"
    );
    assert!(!a.contains("may write only"), "{a}");
    assert!(b.contains("may write only") && !b.contains("rule: "), "{b}");
}
