//! Every message of the judge, with its status.

use std::fmt::Write;

use crate::harness::{Folder, SAMPLE, SAMPLE_TRANSCRIPT, run};

fn messages(args: &[&str], inputs: &[(&str, &[u8])]) -> String {
    let mut report = String::new();
    for (name, input) in inputs {
        let run = run(args, input);
        let (status, lines) = (run.status.unwrap(), run.stdout.lines().count());
        writeln!(
            report,
            "# {name}: status {status}, {lines} lines printed\n{}",
            run.stderr
        )
        .unwrap();
    }
    report
}

const SUSPECT: [(&str, &[u8]); 5] = [
    ("one-letter words", b"2\na\na\nb\nb\n"),
    ("1974 as a word", b"2\nsol\n1974\n1974\n\xff bad word\n"),
    ("surplus lines", b"1\nsol\n1974\n\n\xff\nmore\n"),
    ("Windows-1252", b"1\nca\xe7a\n\xe7\n1974\n"),
    ("a guess in Windows-1252", b"1\nsol\ns\n\xe7\n1974\n"),
];

#[test]
fn errors() {
    let long_word = format!("1\n{}9\n", "a".repeat(100));
    let long_line = format!("1\nsol\ns\n{}\n", "a".repeat(65_537));
    insta::assert_snapshot!(messages(
        &[],
        &[
            ("empty", b""),
            ("only blank lines", b"\xef\xbb\xbf\n \n"),
            ("a signed count", b"\n+1\n"),
            ("a count past 64 bits", b"18446744073709551616\n"),
            ("the largest count", b"18446744073709551615\nsol\n1974\n"),
            ("UTF-16 without a mark", b"1\0\n\0s\0"),
            ("half a UTF-16 unit", b"\xff\xfe1\0\n\0s"),
            (
                "a lone surrogate",
                b"\xfe\xff\0\x31\0\n\0a\0b\0\n\0a\0\n\xd8\0\0\n"
            ),
            ("a space in a word", b"1\nbon dia\n"),
            ("escape codes in a word", b"1\nso\x1b[2Jl\n"),
            ("a word of marks", b"1\n--\n"),
            ("a long bad word", long_word.as_bytes()),
            ("the end inside a case", b"2\nsol\ns\n"),
            ("a missing surrender", b"2\nsol\nxy\nMar\n7\ns\no\nl\n"),
            (
                "a word-like guess that cannot be to blame",
                b"3\nsol\nab\n1974\nmar\n1974\npez\np\n"
            ),
            ("nor in the last case", b"1\nsol\nab\n"),
            ("nor if it is no word", b"2\nsol\na b\n"),
            ("one that can", b"2\nsol\nmar\nm\n"),
            ("a long line", long_line.as_bytes()),
        ]
    ));
}

#[test]
fn warnings() {
    insta::assert_snapshot!(messages(&[], &SUSPECT));
}

#[test]
fn warnings_under_strict() {
    insta::assert_snapshot!(messages(&["--strict"], &SUSPECT));
}

#[test]
fn ignored_guesses_under_verbose() {
    let input = b"1\nsol\ns\n S \nsol\n7\n\x07\n1974\n";
    insta::assert_snapshot!(messages(&["--verbose", "--strict"], &[("ignored", input)]));
}

#[test]
fn help() {
    let commands = [
        "",
        "check",
        "generate",
        "stress",
        "export",
        "mark",
        "play",
        "categories",
        "completions",
    ];
    let pages = commands.map(|command| {
        let args: Vec<_> = command.split_whitespace().chain(["--help"]).collect();
        run(&args, "").stdout.replace(".exe", "")
    });
    for (command, page) in commands.iter().zip(&pages) {
        assert!(
            page.lines()
                .last()
                .unwrap()
                .starts_with(&format!("  hangman {command}")),
            "{page}"
        );
    }
    insta::assert_snapshot!(pages.join("\n---\n"));
}

#[test]
fn completions_know_the_subcommands_and_their_flags() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let run = run(&["completions", shell], "");
        assert!(
            run.status == Some(0)
                && run.stdout.contains("stress")
                && run.stdout.contains("pedantic"),
            "{shell}"
        );
    }
}

#[test]
fn version() {
    let expected = concat!("hangman ", env!("CARGO_PKG_VERSION"), "\n");
    assert_eq!(run(&["--version"], "").stdout, expected);
}

#[test]
fn a_wrong_command_line_is_status_2() {
    for args in [&["--nope"][..], &["a.in", "b.in"]] {
        let run = run(args, SAMPLE);
        assert_eq!((run.status, run.stdout.as_str()), (Some(2), ""));
    }
}

#[test]
fn several_files_and_early_options_are_told_what_to_type() {
    for (args, advice) in [
        (
            "a.in b.in",
            "the judge takes one file; `hangman check` takes many",
        ),
        ("--strict a.in b.in c.in", "the judge takes one file"),
        (
            "--problem v.toml check -- a.py",
            "options go after `check`. Try:\n  hangman check --problem v.toml -- a.py\n",
        ),
        (
            "--lang ca stress -- a.py",
            "  hangman stress --lang ca -- a.py\n",
        ),
        ("--verbose check golden", "options go after `check`\n"),
    ] {
        let run = run(&Vec::from_iter(args.split(' ')), "");
        assert!(
            run.status == Some(2) && run.stderr.contains(advice),
            "{run:?}"
        );
    }
}

#[test]
fn a_misspelt_subcommand_is_suggested() {
    for (args, status, hint) in [
        (&["chek", "tests"][..], 2, "'check'"),
        (&["stres", "--", "cat"], 2, "'stress'"),
        (&["generat", "--seed", "1"], 2, "'generate'"),
        (&["plai"], 1, "`hangman play`"),
    ] {
        let run = run(args, "");
        assert_eq!(run.status, Some(status));
        assert!(run.stderr.contains(hint), "{run:?}");
    }
}

#[test]
fn a_file_named_like_a_subcommand_is_judged_by_its_path() {
    let folder = Folder::new().with("mark", SAMPLE);
    assert_eq!(folder.run(&["mark"]).status, Some(2));
    assert_eq!(folder.run(&["./mark"]).stdout, SAMPLE_TRANSCRIPT);
}

#[test]
fn an_unreadable_file_is_named() {
    for (path, shown) in [("no\x1bfile", r"no\u{1b}file"), (".", ".")] {
        let run = run(&[path], "");
        assert_eq!(run.status, Some(1));
        assert!(
            run.stderr
                .starts_with(&format!("error: cannot read {shown}: ")),
            "{run:?}"
        );
    }
}

#[test]
fn the_rest_of_a_file_is_searched_for_a_surplus_line_that_is_not_examined() {
    let input = format!("{SAMPLE}{}{}", "\n".repeat(100_000), "x".repeat(100_000));
    let run = run(&[], input);
    assert_eq!(
        (run.status, run.stdout.as_str()),
        (Some(0), SAMPLE_TRANSCRIPT)
    );
    assert!(run.stderr.starts_with("warning: line 100013: "), "{run:?}");
}
