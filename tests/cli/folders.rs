//! Tests as people keep them: which files are tests, and which answer each one gets.

use crate::harness::{Folder, Run, SAMPLE, SAMPLE_TRANSCRIPT, utf16};

fn holding(inputs: &[&str], answers: &[&str]) -> Folder {
    let folder = inputs
        .iter()
        .fold(Folder::new(), |folder, name| folder.with(name, SAMPLE));
    answers
        .iter()
        .fold(folder, |folder, name| folder.with(name, SAMPLE_TRANSCRIPT))
}

fn check(folder: &Folder, args: &[&str]) -> Run {
    let run = folder.run(&[&["check"], args].concat());
    Run {
        stdout: run.stdout.replace('\\', "/"),
        stderr: run.stderr.replace('\\', "/"),
        ..run
    }
}

#[test]
fn an_answer_is_found_and_blessed_wherever_it_lies() {
    let layouts = [
        ("sample.inp", "sample.cor"),
        ("X.INP", "X.OUT"),
        ("1.in", "1.sol"),
        ("1.in", "1.Expected"),
        ("1.in", "1.out.txt"),
        ("1.in", "out/1.out"),
        ("Test1.in", "test1.out"),
        ("sol.in", "sol.sol"),
        ("input.txt", "output.txt"),
        ("input1.txt", "output1.txt"),
        ("input1.in", "output1.out"),
        ("testInput1.txt", "testOutput1.txt"),
        ("input_sol.txt", "expected_output_sol.txt"),
        ("1.in.txt", "1.out.txt"),
        ("penjat.in.1", "penjat.out.1"),
        ("in/1.in", "out/1.out"),
        ("in/1.in", "1.out"),
        ("IN/easy/a.txt", "Out/easy/a.txt"),
        ("input/input00.txt", "output/output00.txt"),
        ("test_inputs/a.txt", "test_outputs/a.ans"),
        ("entrada1.txt", "sortida1.txt"),
        ("01", "01.a"),
        ("001.dat", "001.ans"),
        (".hidden/a.in", ".hidden/a.out"),
        ("Makefile.in", "Makefile.out"),
    ];
    for (input, answer) in layouts {
        let folder = holding(&[input], &[]).with(answer, "the teacher's");
        let run = check(&folder, &["."]);
        assert!(
            run.stdout.starts_with("WA ") && run.stdout.ends_with("0 passed, 1 failed\n"),
            "{input}: {run:?}"
        );
        assert_eq!(run.stderr, "", "{input}");
        assert_eq!(
            check(&folder, &["--bless", input]).status,
            Some(0),
            "{input}"
        );
        assert_eq!(folder.read(answer), SAMPLE_TRANSCRIPT.as_bytes(), "{input}");
    }
}

#[test]
fn an_answer_is_found_from_inside_the_inputs_folder() {
    let folder = holding(&["in/1.in"], &["out/1.out"]);
    for path in [".", "1.in"] {
        let mut command = folder.command(&["check", path]);
        let run = Run::from(command.current_dir(folder.path("in")).output().unwrap());
        assert_eq!(run.stdout, "AC   1\n1 passed, 0 failed\n");
    }
}

#[test]
fn of_several_answers_the_first_in_order_is_taken() {
    let answers = [
        "1.ans",
        "1.out",
        "1.cor",
        "1.sol",
        "1.expected",
        "out/1.out",
    ];
    for (best, answer) in answers.iter().enumerate() {
        let worse = answers[best + 1..].iter();
        let folder = worse.fold(holding(&["1.in"], &[answer]), |folder, name| {
            folder.with(name, "wrong")
        });
        assert_eq!(check(&folder, &["."]).status, Some(0), "{answer}");
    }
}

#[test]
fn no_input_takes_the_answer_of_another() {
    let inputs = [
        "1.in",
        "input1.txt",
        "1.txt",
        "a-1.in",
        "a_1.in",
        "1-12.in",
        "2.in",
        "in/2.in",
    ];
    let folder = holding(
        &inputs,
        &["1.out", "output1.txt", "a_1.out", "11-2.out", "out/2.out"],
    );
    let run = check(&folder, &["."]);
    insta::assert_snapshot!(run.stdout + &run.stderr);
}

#[test]
fn what_is_no_test_is_passed_over_and_look_alikes_are_named() {
    let litter = [
        "._a.in",
        ".#a.in",
        "__MACOSX/a.in",
        "Makefile.in",
        "MANIFEST.in",
        "requirements-dev.in",
        ".git/b.in",
        "input.py",
        "output.py",
        "main",
        "libm.a",
        "README.txt",
    ];
    let folder = holding(&litter, &["__MACOSX/a.out", "main.out", "output7.txt"]);
    let folder = folder
        .with_sample("a")
        .with("input8.txt", SAMPLE)
        .with("config.h.in", "#undef X");
    let run = check(&folder, &["."]);
    assert_eq!(run.stdout, "AC   a\n1 passed, 0 failed\n");
    assert_eq!(
        run.stderr,
        "note: unused, though named like an input or an answer: ./input8.txt, ./main.out, ./output7.txt\n"
    );
}

#[test]
fn a_shells_list_of_a_folder_runs_each_test_once_in_natural_order() {
    let folder = Folder::new()
        .with_sample("t/test10")
        .with_sample("t/test2")
        .with("t/README.md", "");
    let listed = [
        "t/README.md",
        "t/test10.in",
        "t/test10.out",
        "t/test2.in",
        "t/test2.out",
        "./t",
    ];
    let run = check(&folder, &listed);
    assert_eq!(
        (run.stdout + &run.stderr),
        "AC   t/test2\nAC   t/test10\n2 passed, 0 failed\n"
    );
    assert!(
        check(&folder, &["t"])
            .stdout
            .starts_with("AC   test2\nAC   test10\n")
    );
}

#[cfg(unix)]
#[test]
fn a_pair_runs_once_however_many_links_reach_it() {
    let folder = Folder::new().with_sample("t/a");
    std::os::unix::fs::symlink("t", folder.path("u")).unwrap();
    for extension in ["in", "out"] {
        let [old, new] = ["t/a", "z"].map(|name| folder.path(&format!("{name}.{extension}")));
        std::fs::hard_link(old, new).unwrap();
    }
    let run = check(&folder, &["."]);
    assert_eq!(run.stdout + &run.stderr, "AC   t/a\n1 passed, 0 failed\n");
}

#[test]
fn one_warning_names_the_first_file_that_an_online_judge_would_misread() {
    let accented = encoding_rs::WINDOWS_1252
        .encode("1\ncaça\n1974\n")
        .0
        .into_owned();
    for (name, content, start) in [
        (
            "b.in",
            format!("\u{feff}{SAMPLE}").into(),
            "warning: ./b.in starts with a byte-order mark.",
        ),
        (
            "b.out",
            utf16(SAMPLE_TRANSCRIPT),
            "warning: ./b.out is in UTF-16.",
        ),
        ("b.in", accented, "warning: ./b.in is in Windows-1252."),
    ] {
        let folder = Folder::new()
            .with_sample("a")
            .with_sample("b")
            .with_sample("c");
        let run = check(
            &folder.with(name, content).with("c.in", utf16(SAMPLE)),
            &["."],
        );
        assert!(
            run.stderr.starts_with(start) && run.stderr.lines().count() == 1,
            "{run:?}"
        );
        assert!(run.stdout.contains("AC   c\n"), "{run:?}");
    }
}

#[test]
fn a_final_ctrl_z_is_dropped_from_input_and_answer() {
    let folder = Folder::new()
        .with("a.in", format!("{}\x1a", SAMPLE.trim_end()))
        .with("a.out", format!("{SAMPLE_TRANSCRIPT}\x1a"));
    for command in [&[][..], &["--", &crate::student::STUDENT]] {
        let run = check(&folder, &[&["--strict", "."], command].concat());
        assert_eq!((run.status, run.stderr.as_str()), (Some(0), ""), "{run:?}");
    }
}
