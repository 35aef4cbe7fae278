//! Tests as people keep them: which files are tests, and which answer each one gets.

use crate::golden::without_bless_advice;
use crate::harness::{Folder, Run, SAMPLE, SAMPLE_TRANSCRIPT, Start, utf16};

pub fn holding(inputs: &[&str], answers: &[&str]) -> Folder {
    let folder = inputs
        .iter()
        .fold(Folder::new(), |folder, name| folder.with(name, SAMPLE));
    answers
        .iter()
        .fold(folder, |folder, name| folder.with(name, SAMPLE_TRANSCRIPT))
}

pub fn check(folder: &Folder, args: &[&str]) -> Run {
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
        ("1.in", "1.ref"),
        ("1.in", "1.exp"),
        ("1.in", "1.RES"),
        ("1.in", "1.correct"),
        ("ref_1.in", "ref_1.out"),
        ("in/1.txt", "ref/1.txt"),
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
        let folder = holding(&[input], &[]).with(answer, "the teacher's\n+---+");
        let run = check(&folder, &["."]);
        assert!(
            run.stdout.starts_with("WA ") && run.stdout.ends_with("0 passed, 1 failed\n"),
            "{input}: {run:?}"
        );
        assert_eq!(without_bless_advice(&run.stderr), "", "{input}");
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
        let run = Run::from(command.current_dir(folder.path("in")).finished());
        assert_eq!(run.stdout, "AC   1\n1 passed, 0 failed\n");
    }
}

const ANSWERS_IN_ORDER: [&str; 8] = [
    "1.ans",
    "1.out",
    "1.cor",
    "1.sol",
    "1.expected",
    "out/1.out",
    "1.ref",
    "ref/1.out",
];

fn with_wrong_answers(names: &[&str]) -> Folder {
    names.iter().fold(holding(&["1.in"], &[]), |folder, name| {
        folder.with(name, format!("{name} +---+"))
    })
}

#[test]
fn of_answers_that_differ_the_judges_is_taken_and_never_blessed_over() {
    for right in ANSWERS_IN_ORDER {
        let folder = with_wrong_answers(&ANSWERS_IN_ORDER).with(right, SAMPLE_TRANSCRIPT);
        for options in [&[][..], &["--bless"], &["--", &crate::student::STUDENT]] {
            let run = check(&folder, &[&["."], options].concat());
            assert_eq!(run.stdout, "AC   1\n1 passed, 0 failed\n", "{right}");
            assert_eq!(run.stderr.lines().count(), 1, "{run:?}");
            assert!(
                ANSWERS_IN_ORDER
                    .iter()
                    .all(|name| run.stderr.contains(name))
            );
            assert!(
                run.stderr.contains(&format!("using ./{right}, which")),
                "{run:?}"
            );
        }
        assert_eq!(
            folder.run(&["export", "e", "--tests", "1.in"]).status,
            Some(0)
        );
        assert_eq!(folder.read("e/01-1.out"), SAMPLE_TRANSCRIPT.as_bytes());
    }
}

#[test]
fn of_answers_that_are_all_wrong_the_first_is_taken() {
    for first in 0..ANSWERS_IN_ORDER.len() - 1 {
        let answers = &ANSWERS_IN_ORDER[first..];
        let folder = with_wrong_answers(answers);
        let run = check(&folder, &["--bless", "."]);
        assert!(run.stderr.contains("agrees with none"), "{run:?}");
        assert_eq!(folder.read(answers[0]), SAMPLE_TRANSCRIPT.as_bytes());
        assert_eq!(
            folder.read(answers[1]),
            format!("{} +---+", answers[1]).as_bytes()
        );
    }
}

#[test]
fn answers_differ_as_the_comparison_sees_them() {
    let folder = holding(&["in/1.in"], &["ref/1.out"])
        .with("out/1.out", SAMPLE_TRANSCRIPT.replace('\n', "\r\n"));
    assert_eq!(check(&folder, &["."]).stderr, "");
    let run = check(&folder, &[".", "--compare", "exact"]);
    assert!(
        run.status == Some(0) && run.stderr.contains("using ./ref/1.out"),
        "{run:?}"
    );
}

#[test]
fn the_namesakes_of_an_input_without_an_answer_are_named() {
    let folder = holding(
        &["1.in", "1.2.in"],
        &["1.bona", "1.ok.txt", "1.2.out", "12.bona"],
    );
    assert_eq!(
        without_bless_advice(&check(&folder, &["."]).stderr),
        "note: ./1.in has no answer; if that is ./1.bona, ./1.ok.txt, rename it to ./1.out\n"
    );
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
    let hidden = ["._a.in", ".#a.in", "__MACOSX/a.in", ".git/b.in"];
    let litter = [
        "Makefile.in",
        "MANIFEST.in",
        "requirements-dev.in",
        "input.py",
        "output.py",
        "main",
        "libm.a",
        "README.txt",
    ];
    let folder = holding(&hidden, &["__MACOSX/a.out", "main.out", "output7.txt"]);
    let folder = litter
        .iter()
        .fold(folder, |folder, name| folder.with(name, "1. Some text\n"))
        .with_sample("a")
        .with("input8.txt", "0\n")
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
            run.stderr.starts_with(start) && without_bless_advice(&run.stderr).lines().count() == 1,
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

/// The files that `--deny-unused` fails the run for.
pub fn denied(folder: &Folder, path: &str) -> String {
    let run = check(folder, &["--deny-unused", path]);
    let named = run.stderr.split_once("no test uses ");
    assert_eq!(run.status, Some(named.is_some().into()), "{run:?}");
    named
        .map_or("", |(_, rest)| rest.split(';').next().unwrap())
        .into()
}

#[test]
fn an_answer_that_was_passed_over_is_unused_only_if_it_differs() {
    let folder = holding(&["t/a.in", "t/b.in"], &["t/a.ans", "t/a.out", "t/b.out"]);
    assert_eq!(denied(&folder, "t"), "");
    let folder = folder.with("t/a.out", "junk").with("t/b.ans", "junk");
    assert_eq!(denied(&folder, "t"), "t/a.out, t/b.ans");
}

#[test]
fn a_folder_that_gave_answers_is_searched_for_those_that_no_input_claims() {
    let folder = holding(
        &["t/in/1.in", "t/input/3.in", "t/out/4.in"],
        &[
            "t/out/1.out",
            "t/out/2.out",
            "t/out/3.out",
            "t/out/4.out",
            "t/out/deep/5.out",
        ],
    );
    assert_eq!(denied(&folder, "t/in"), "t/out/2.out");
    assert_eq!(denied(&folder, "t/in/1.in"), "");

    let folder = holding(&["t/in/1.in", "t/3.in"], &["t/1.out", "t/2.out", "t/3.out"]);
    assert_eq!(denied(&folder, "t/in"), "t/2.out");
    let folder = holding(
        &["in/a/1.txt"],
        &["out/a/1.txt", "out/a/2.txt", "out/b/1.txt"],
    );
    assert_eq!(denied(&folder, "in/a"), "out/a/2.txt");
    assert_eq!(denied(&folder, "."), "./out/a/2.txt, ./out/b/1.txt");
}

#[test]
fn documents_and_programs_among_the_tests_are_not_unused() {
    let folder = holding(&["t/in/1.in", "t/x/a.in"], &["t/out/1.out", "t/x/a.ans"])
        .with("t/in/README.txt", "1. Add an input.\n")
        .with("t/out/LICENSE", "MIT\n")
        .with("t/in/make", "#!/bin/sh\n")
        .with("t/a.out", "\x7fELF")
        .with("t/x/a.out", "\x7fELF");
    assert_eq!([denied(&folder, "t"), denied(&folder, "t/in")], ["", ""]);
    let folder = folder
        .with("t/out/notes.txt", SAMPLE)
        .with("t/out/todo.txt", SAMPLE_TRANSCRIPT);
    for path in ["t", "t/in"] {
        assert_eq!(denied(&folder, path), "t/out/notes.txt, t/out/todo.txt");
    }
}

#[cfg(unix)]
#[test]
fn a_link_that_leads_nowhere_is_unused() {
    let folder = Folder::new().with_sample("t/a");
    for link in ["t/shared.v2", "t/.#a.in"] {
        std::os::unix::fs::symlink("../gone", folder.path(link)).unwrap();
    }
    assert_eq!(denied(&folder, "t"), "t/shared.v2");
    assert!(check(&folder, &["t"]).stderr.contains("lead nowhere"));
}

#[test]
fn a_named_folder_without_a_part_of_any_test_is_status_2() {
    let folder = holding(
        &["golden/a.in", "t/in/b.in"],
        &["golden/a.out", "t/out/b.out"],
    )
    .with("shared/README.md", "")
    .with("t/docs/README.md", "");
    let run = folder.run(&["check", "golden", "shared"]);
    assert_eq!((run.status, run.stdout.as_str()), (Some(2), ""));
    assert!(run.stderr.contains("no tests found in shared:"), "{run:?}");
    for paths in ["t/docs t/in t/out", "t/out golden t/in", "golden ./golden"] {
        let run = folder.run(&Vec::from_iter(
            ["check"].into_iter().chain(paths.split(' ')),
        ));
        assert_eq!(run.status, Some(0), "{paths}: {run:?}");
    }
}

#[test]
fn an_empty_folder_is_unused_unless_it_is_hidden_or_for_a_report() {
    let folder = Folder::new().with_sample("g/a");
    let make = |name| std::fs::create_dir_all(folder.path(name)).unwrap();
    for name in ["g/.cache", "g/.git/refs", "g/reports"] {
        make(name);
    }
    let args = [
        "check",
        "--deny-unused",
        "g",
        "--report",
        "g/reports/r.json",
    ];
    // The second run first removes the report of the first.
    for _ in 0..2 {
        let run = folder.run(&args);
        assert_eq!((run.status, run.stderr.as_str()), (Some(0), ""));
    }
    make("g/sub");
    let run = check(&folder, &args[1..]);
    assert_eq!(run.status, Some(1));
    assert!(run.stderr.contains("no test uses g/sub;") && run.stderr.contains("submodule"));
}

#[test]
fn equal_names_in_twin_folders_pair_whatever_their_words() {
    let names = ["bad", "bad-answer", "bad-input", "bad-output", "timed-out"];
    let with_pair = |folder: Folder, (at, name): (usize, &&str)| {
        let count = at + 1;
        let lost = "Vaja! No has endevinat la paraula\n";
        folder
            .with(
                &format!("t/input/{name}.txt"),
                format!("{count}\n{}", "sol\n1974\n".repeat(count)),
            )
            .with(&format!("t/output/{name}.txt"), lost.repeat(count))
    };
    let folder = names.iter().enumerate().fold(Folder::new(), with_pair);
    for path in ["t", "t/input"] {
        let run = folder.run(&["check", "--deny-unused", path]);
        assert!(run.stdout.ends_with("5 passed, 0 failed\n"), "{run:?}");
        assert_eq!((run.status, run.stderr.as_str()), (Some(0), ""));
    }
    let folder = folder.with("t/output/bad-answer.txt", "junk");
    assert_eq!(folder.run(&["check", "t"]).status, Some(1));
    assert_eq!(folder.run(&["check", "--bless", "t"]).status, Some(0));
}
