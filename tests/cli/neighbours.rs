//! One pupil moves no other's grade, and outlasts no limit. Every shortage is a stand-in, or bounded.

use std::fs;
use std::os::unix::fs::MetadataExt;
use std::process::Stdio;

use crate::harness::{Folder, Start, sheet, shell, wait_until};
use crate::sandbox::{feedback, machine, mark, path_from, reasons, verdicts, with_pupil};
use crate::submissions::C;

#[test]
#[ignore = "needs Python"]
fn a_shortage_is_marked_again_and_is_a_doubt_only_if_it_shows_again() {
    let count =
        |name| format!("runs = open(ROOT + '{name}', 'a'); runs.write('x'); runs.flush()\n");
    let once = "if runs.tell() == 1: print('unable to create native thread'); sys.exit()";
    let folder = with_pupil(machine(), "a", &(count("a") + once));
    let folder = with_pupil(
        folder,
        "b",
        &(count("b") + "raise OSError(28, os.strerror(28))"),
    );
    let folder = with_pupil(
        folder,
        "c",
        &(count("c") + "raise OSError(13, os.strerror(13))"),
    );
    let mut command = mark(&folder, "", &["--no-sandbox"]);
    assert_eq!(verdicts(&folder, &mut command), ["AC", "RE", "RE"]);
    assert_eq!(
        ["a", "b", "c"].map(|name| folder.read(name).len()),
        [2, 2, 1]
    );
    let reasons = reasons(&folder);
    assert_eq!(reasons[0], "");
    assert!(reasons[1].contains("even alone it printed \"OSError: [Errno 28] No space"));
    assert!(reasons[2].starts_with("it crashes in the test t, with \"PermissionError"));
}

#[test]
#[ignore = "needs C"]
fn a_compilers_passing_failure_costs_no_grade_and_a_lasting_one_is_checked_once_alone() {
    // A failed build is tried in two dialects, and a failed check in two environments.
    for (failing, due, builds) in [("[1-4]", "AC", 8), ("[23]", "AC", 7), ("*", "NONE", 8)] {
        let folder = machine();
        let log = folder.path("builds");
        let cc = which::which("cc").unwrap();
        let wrapper = format!(
            "#!/bin/sh
case $1 in -std=*) echo >> {log:?}
    case $(wc -l < {log:?}) in {failing}) echo 'vfork: Resource temporarily unavailable'; exit 1; esac
esac
exec {cc:?} \"$@\""
        );
        let folder = ["a", "b", "c"]
            .iter()
            .fold(folder, |folder, name| {
                folder.with(&format!("class/{name}.c"), C)
            })
            .with_executable("bin/gcc", &wrapper);
        let mut command = mark(&folder, "", &["--no-sandbox", "--jobs", "1"]);
        command.env("PATH", path_from(&folder, "bin"));
        assert_eq!(verdicts(&folder, &mut command), [due; 3], "{failing}");
        assert_eq!(folder.read("builds").len(), builds, "{failing}");
    }
}

#[test]
#[ignore = "needs Landlock and Python"]
fn deep_folders_pass_the_limit_and_go_with_few_descriptors_and_no_link_is_followed() {
    let nest = |depth, name| {
        format!(
            "for _ in range({depth}): os.symlink(ROOT + 'home', 'link'); os.mkdir({name}); os.chdir({name})"
        )
    };
    let to_build = "os.chdir(os.path.dirname(__file__))\n";
    let deep_notes = format!("home/{}notes.txt", "d/".repeat(40));
    let mut folder = machine().with(&deep_notes, "kept");
    fs::File::create(folder.path("home/large"))
        .unwrap()
        .set_len(1 << 30)
        .unwrap();
    for (name, code) in [
        ("a", nest(32, "'d' * 255")),
        ("b", to_build.to_owned() + &nest(32, "'d'")),
        ("c", nest(33, "'d'")),
        ("d", nest(1100, "'d' * 255")),
        ("e", to_build.to_owned() + &nest(1100, "'d'")),
        (
            "f",
            to_build.to_owned() + "open('large', 'w').truncate(65 << 20)",
        ),
    ] {
        folder = with_pupil(folder, name, &code);
    }
    let mut command =
        shell(r#"ulimit -n 128; "$0" mark class --out out --tests t.in --jobs 2 --timeout 60"#);
    command
        .current_dir(folder.path(""))
        .env("TMPDIR", folder.path("tmp"));
    assert_eq!(
        verdicts(&folder, &mut command),
        ["AC", "AC", "OLE", "OLE", "OLE", "OLE"]
    );
    assert!(feedback(&folder, "c").contains("nested folders over 32 deep"));
    assert_eq!(folder.names("tmp"), [".hangman-other"]);
    assert_eq!(folder.read(&deep_notes), b"kept");
}

#[test]
#[ignore = "needs Landlock, Python and C"]
fn no_run_sees_what_another_left() {
    let beside = "os.chdir(os.path.dirname(__file__))\n";
    let fills_a_log = "if os.fstat(0).st_size < 20: open('log', 'w').truncate(65 << 20)";
    let in_c = C.replace(
        "return 0;",
        "extern char *program_invocation_name; return remove(program_invocation_name);",
    );
    let mut folder = machine()
        .with_sample("tests/2")
        .with("tests/1.in", "1\nsol\n1974\n")
        .with_sample("tests/3")
        .with("class/d.c", in_c);
    for (name, code) in [
        ("a", "os.mkdir('dades')"),
        ("b", "open(__file__, 'w').write('spoilt')"),
        ("c", fills_a_log),
    ] {
        folder = with_pupil(folder, name, &format!("{beside}{code}"));
    }
    for options in ["", "--no-sandbox"] {
        let _ = fs::remove_dir_all(folder.path("out"));
        let script = format!(r#""$0" mark class --out out --tests tests --timeout 60 {options}"#);
        let mut command = shell(&script);
        command
            .current_dir(folder.path(""))
            .env("TMPDIR", folder.path("tmp"));
        verdicts(&folder, &mut command);
        let rows = sheet(&folder, "out/marks.csv", b',');
        let passed = Vec::from_iter(rows[1..].iter().map(|row| row[3].as_str()));
        assert_eq!(passed, ["3", "3", "2", "3"], "{options}");
        assert_eq!(folder.names("tmp"), [".hangman-other"]);
    }
    let folder = with_pupil(folder, "own/a", &format!("{beside}os.mkdir('dades')"));
    let run = folder.run(&["check", "tests", "--", "class/own"]);
    assert_eq!(run.status, Some(0), "{run:?}");
}

#[test]
#[ignore = "needs Landlock and C"]
fn a_link_that_a_compiler_leaves_is_not_copied() {
    let folder = machine();
    let (cc, home) = (which::which("cc").unwrap(), folder.path("home"));
    let wrapper = format!(
        "#!/bin/sh\nln -sf {home:?} home; ln -sf {home:?}/notes.txt notes\nexec {cc:?} \"$@\""
    );
    let look = r#"extern char *program_invocation_name; *strrchr(program_invocation_name, '/') = 0;
        chdir(program_invocation_name); return !access("home", 0) || !access("notes", 0);"#;
    let folder = folder
        .with("class/a.c", C.replace("return 0;", look))
        .with_executable("bin/gcc", &wrapper);
    let mut command = mark(&folder, "", &[]);
    command.env("PATH", path_from(&folder, "bin"));
    assert_eq!(verdicts(&folder, &mut command), ["AC"]);
}

#[test]
#[ignore = "needs C"]
fn the_write_limit_watches_a_build() {
    let cc = which::which("cc").unwrap();
    let wrapper =
        format!("#!/bin/sh\n[ -f large.c ] && truncate -s 150M one two\nexec {cc:?} \"$@\"");
    let folder = machine()
        .with("class/large.c", C)
        .with("class/small.c", C)
        .with_executable("bin/gcc", &wrapper);
    let mut command = mark(&folder, "", &["--no-sandbox"]);
    command.env("PATH", path_from(&folder, "bin"));
    assert_eq!(verdicts(&folder, &mut command), ["CE", "AC"]);
    assert!(reasons(&folder)[0].contains("256 MiB of files"));
}

/// Our temporary folders, once a pupil's program has left its number in one. Then that number.
fn running(folder: &Folder) -> Option<(Vec<String>, String)> {
    let mut names = folder.names("tmp");
    names.retain(|name| name != ".hangman-other");
    let number = |name: &String| fs::read_link(folder.path(&format!("tmp/{name}/number"))).ok();
    let number = names.iter().find_map(number)?;
    Some((names, number.display().to_string()))
}

#[test]
#[ignore = "needs Landlock and Python"]
fn temporary_folders_are_private_and_a_program_dies_with_hangman() {
    let folder = with_pupil(
        machine(),
        "a",
        "os.symlink(str(os.getpid()), 'number'); time.sleep(50)",
    );
    let mut hangman = mark(&folder, "", &[]).stderr(Stdio::null()).started();
    wait_until("the program runs", || running(&folder).is_some());
    let (names, program) = running(&folder).unwrap();
    let mode = |name: &String| folder.path("tmp").join(name).metadata().unwrap().mode() & 0o777;
    let modes = Vec::from_iter(names.iter().map(mode));
    hangman.kill().and_then(|()| hangman.wait()).unwrap();
    assert_eq!(modes, [0o700; 3]);
    wait_until("the program has ended", || {
        fs::read(format!("/proc/{program}/cmdline")).unwrap_or_default() == b""
    });
}

#[test]
fn what_is_left_in_the_output_folder_has_ordinary_modes() {
    let folder = machine().with("class/a.pdf", "");
    let mut command = shell(r#"umask 022; "$0" mark class --out out --no-sandbox"#);
    verdicts(&folder, command.current_dir(folder.path("")));
    let mode = |name| folder.path(name).metadata().unwrap().mode() & 0o777;
    let left = [
        "out",
        "out/feedback",
        "out/feedback/a.txt",
        "out/grades.csv",
    ];
    assert_eq!(left.map(mode), [0o755, 0o755, 0o644, 0o644]);
}
