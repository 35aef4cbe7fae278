//! What a new pupil types first, and the one sentence that sets them right.

use crate::harness::{Folder, Run, SAMPLE, Start};

#[test]
fn each_slip_is_told_what_to_type_in_the_pupils_language() {
    let folder = Folder::new()
        .with("Main.java", "class Main {}")
        .with("src/a.txt", "");
    let mut messages = String::new();
    for (args, status) in [
        (&["check"][..], 2),
        (&["check", "--", "Man.java"], 2),
        (&["check", "--", "src/Main.java"], 2),
        (&["Main.java"], 1),
    ] {
        for language in ["en", "ca"] {
            let run = Run::from(
                folder
                    .command(args)
                    .env("HANGMAN_LANG", language)
                    .finished(),
            );
            assert_eq!((run.status, run.stdout.as_str()), (Some(status), ""));
            messages += &run.stderr;
        }
    }
    insta::assert_snapshot!(messages);
}

#[test]
fn our_option_after_the_dashes_gets_a_note() {
    let folder = Folder::new().with("p/a.pdf", "");
    for (options, start) in [
        (&["--lang", "ca"][..], "nota: --lang va"),
        (&["--timeout=3"], "note: --timeout comes"),
        (&["--other"], "error: "),
    ] {
        let run = folder.run(&[&["check", "--", "p"], options].concat());
        assert!(run.stderr.starts_with(start), "{run:?}");
    }
}

#[test]
fn a_program_is_never_suggested_as_an_answer() {
    let folder = Folder::new()
        .with("sol.in", SAMPLE)
        .with("sol.py", "")
        .with("sol.rb", "")
        .with("sol.txt", "");
    let run = folder.run(&[
        "check",
        "sol.in",
        "--",
        crate::student::STUDENT.as_str(),
        "sol.rb",
    ]);
    assert_eq!(
        run.stderr,
        "note: sol.in has no answer; if that is sol.txt, rename it to sol.out\n"
    );
}
