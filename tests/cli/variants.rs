//! `--problem` and `hangman.toml`.

use crate::golden::without_bless_advice;
use crate::harness::{Folder, as_people_save};

pub const VARIANT: &str =
    "misses = 2\nsurrender = \"FIN\"\nwon = \"¡Ganaste!\"\nlost = \"Perdiste\"\npadding = false\n";
const INPUT: &str = "3\npa\np\n1974\nfin\na\npa\nx\ny\npa\n FIN \n";
const TRANSCRIPT: &str = "p_\n+---+\n|\n|\n|\n===\npa\n+---+\n|\n|\n|\n===\n¡Ganaste!\n\
    __\n+---+\n|   O\n|\n|\n===\n__\n+---+\n|   O\n|   |\n|\n===\nPerdiste\nPerdiste\n";

#[test]
fn the_judge_follows_a_problem_however_it_is_saved() {
    for saved in as_people_save(VARIANT) {
        let run = Folder::new()
            .with("p", saved)
            .run_with_input(&["--strict", "--problem", "p"], INPUT);
        assert_eq!((run.status, run.stdout.as_str()), (Some(0), TRANSCRIPT));
    }
}

#[test]
fn messages_name_the_variants_token() {
    let folder = Folder::new().with("p", VARIANT);
    let messages = ["1\nFIN\n", "2\nsol\nmar\n"]
        .map(|input| folder.run_with_input(&["--problem", "p"], input).stderr);
    insta::assert_snapshot!(messages.concat());
}

#[test]
fn a_bad_problem_is_named_with_its_place_and_nothing_is_done() {
    let files = [
        "mises = 5",
        "misses = 0",
        "\nmisses = '5'",
        "surrender = 1974",
        "surrender = 'x'",
        "surrender = 'A B'",
        "won = ''",
        "lost = \"a\\u001b\"",
        "won = 'a'\nlost = 'a'",
        "won = 'Vaja! No has endevinat la paraula'",
        "padding = 'no'",
        "[problem]",
        "misses = 5\nmisses = 4",
    ];
    let messages = files.map(|file| {
        Folder::new()
            .with("p", file)
            .run(&["--problem", "p"])
            .stderr
    });
    insta::assert_snapshot!(messages.concat());

    let folder = Folder::new().with("p", "misses = 7").with("a.in", INPUT);
    for (args, status) in [
        (&["a.in"][..], 1),
        (&["generate"], 1),
        (&["check", "--bless", "."], 2),
        (&["stress"], 2),
    ] {
        let command: &[&str] = if args == ["stress"] {
            &["--", "cat"]
        } else {
            &[]
        };
        let run = folder.run(&[args, &["--problem", "p"], command].concat());
        assert_eq!((run.status, run.stdout.as_str()), (Some(status), ""));
        assert!(
            run.stderr.starts_with("error: p: line 1, column 10: "),
            "{run:?}"
        );
        assert_eq!(folder.names(""), ["a.in", "p"]);
    }
}

#[test]
fn check_uses_the_nearest_problem_file_unless_it_is_given_one() {
    let folder = Folder::new()
        .with("hangman.toml", VARIANT)
        .with("t/deep/a.in", INPUT)
        .with("t/plain/hangman.toml", "")
        .with_sample("t/plain/b");
    let run = folder.run(&["check", "--strict", "--bless", "t"]);
    assert_eq!(
        (run.status, folder.read("t/deep/a.out")),
        (Some(0), TRANSCRIPT.into())
    );
    assert_eq!(
        run.stderr.replace('\\', "/"),
        "note: using the problem in hangman.toml\nnote: using the problem in t/plain/hangman.toml\n"
    );
    let run = folder.run(&["check", "t/plain", "--problem", "hangman.toml"]);
    assert_eq!(
        (run.status, without_bless_advice(&run.stderr)),
        (Some(1), "")
    );
}

#[test]
fn an_explanation_follows_the_problem() {
    let answer = TRANSCRIPT.replace("__\n+---+\n|   O\n|   |\n|\n===\n", "");
    let folder = Folder::new()
        .with("hangman.toml", VARIANT)
        .with("a.in", INPUT)
        .with("a.out", answer);
    let report = folder.run(&["check", "."]).stdout;
    assert!(
        report.contains("case 2 \"pa\", guess 'y' (line 9), miss 2 of 2:\n"),
        "{report}"
    );
}

#[test]
fn generated_games_follow_the_problem_and_use_its_token_only_to_give_up() {
    for (misses, token) in [
        (1, "sol"),
        (2, "Gat"),
        (3, "0"),
        (4, "?"),
        (5, "ax"),
        (6, "FINCA"),
    ] {
        let folder = Folder::new().with("p", format!("misses = {misses}\nsurrender = '{token}'"));
        let input = folder
            .run(&[
                "generate",
                "--seed",
                "1",
                "--cases",
                "1500",
                "--problem",
                "p",
            ])
            .stdout;
        let run = folder.run_with_input(&["--strict", "--problem", "p"], &input);
        assert_eq!((run.status, run.stderr.as_str()), (Some(0), ""), "{token}");
        assert!(
            input
                .lines()
                .all(|line| line == token || !line.eq_ignore_ascii_case(token))
        );
        // The guaranteed win with no miss to spare.
        let figure = hangman_core::Gallows::with_parts(misses - 1);
        let frames = run.stdout.replace("|   \n", "|\n");
        assert!(
            frames.contains(&format!("{figure}\nFelicitats")),
            "{misses}"
        );
    }
}

#[cfg(unix)]
#[test]
fn a_named_pipe_is_read_only_where_the_user_names_it() {
    use crate::harness::Start;

    use std::process::Stdio;

    let folder = Folder::new().with_sample("t/a");
    let pipe = folder.path("hangman.toml");
    nix::unistd::mkfifo(&pipe, nix::sys::stat::Mode::S_IRWXU).unwrap();
    let check = |args: &[&str]| {
        let mut command = folder.command(args);
        crate::harness::finish(
            command
                .stdout(Stdio::null())
                .stderr(Stdio::piped())
                .started(),
        )
    };
    let run = check(&["check", "t"]);
    assert!(
        run.status == Some(2) && run.stderr.contains("not a regular file"),
        "{run:?}"
    );
    std::thread::spawn(move || std::fs::write(pipe, "misses = 6"));
    assert_eq!(
        check(&["check", "t", "--problem", "hangman.toml"]).status,
        Some(0)
    );
}

#[cfg(unix)]
#[test]
fn a_linked_pair_runs_under_each_problem_and_its_answer_is_then_shared() {
    let folder = Folder::new()
        .with_sample("g/a")
        .with("g/same/hangman.toml", "misses = 6")
        .with("g/v2/hangman.toml", "won = 'Bravo'");
    for name in ["same/a.in", "same/a.out", "v2/a.in", "v2/a.out"] {
        let target = format!("../{}", name.split_once('/').unwrap().1);
        std::os::unix::fs::symlink(target, folder.path(&format!("g/{name}"))).unwrap();
    }
    let run = folder.run(&["check", "g"]);
    assert!(run.stdout.contains("WA   v2/a") && run.stdout.ends_with("1 passed, 1 failed\n"));
    let before = folder.read("g/a.out");
    let run = folder.run(&["check", "--bless", "g"]);
    assert!(run.stdout.contains("BAD  v2/a") && run.stdout.contains("another problem"));
    assert_eq!((run.status, folder.read("g/a.out")), (Some(1), before));
}

#[cfg(unix)]
#[test]
fn the_problem_file_is_sought_along_the_walked_path_and_then_above_a_links_target() {
    use crate::harness::Start;

    let folder = Folder::new()
        .with_sample("store/common/a")
        .with("store/hangman.toml", "")
        .with("p/hangman.toml", "won = 'Bravo'")
        .with("p/src/notes", "")
        .with("q/notes", "");
    for link in ["p/tests", "q/tests"] {
        std::os::unix::fs::symlink("../store/common", folder.path(link)).unwrap();
    }
    for (from, path, file, status) in [
        ("", "p/tests", "p/hangman.toml", 1),
        ("p", "tests/a.in", " hangman.toml", 1),
        ("p/src", "../tests", "p/hangman.toml", 1),
        ("", "q", "store/hangman.toml", 0),
        ("p", "../q/tests", "store/hangman.toml", 0),
        ("p", "tests/../common", "store/hangman.toml", 0),
    ] {
        let mut command = folder.command(&["check", path]);
        let run = crate::harness::Run::from(command.current_dir(folder.path(from)).finished());
        assert_eq!(run.status, Some(status), "{path}: {run:?}");
        assert!(run.stderr.contains(&format!("{file}\n")), "{path}: {run:?}");
    }
}

#[test]
fn the_built_in_rules_pass_over_no_variant_in_the_current_folder() {
    let folder = Folder::new().with("class/a.pdf", "").with("empty.toml", "");
    let student = &*crate::student::STUDENT;
    for (before, after) in [
        (&["mark", "class", "--out", "out"][..], &[][..]),
        (&["export", "out"], &[]),
        (&["check"], &["--", student]),
        (&["stress", "--rounds", "1"], &["--", student]),
    ] {
        let run = |problem: &str, option: &[&str]| {
            std::fs::write(folder.path("hangman.toml"), problem).unwrap();
            let _ = std::fs::remove_dir_all(folder.path("out"));
            folder.run(&[before, option, after].concat())
        };
        let refused = run("misses = 5", &[]);
        assert_eq!((refused.status, refused.stdout.as_str()), (Some(2), ""));
        let command = refused
            .stderr
            .lines()
            .last()
            .unwrap()
            .replace(" --no-sandbox", "");
        let start = format!("  hangman {} --problem hangman.toml", before.join(" "));
        assert!(command.starts_with(&start), "{refused:?}");
        assert_eq!(command.contains(" -- "), !after.is_empty());
        assert!(!folder.path("out").exists());
        assert_eq!(
            run("misses = 5", &["--problem", "empty.toml"]).status,
            Some(0)
        );
        let same = run("misses = 6", &[]);
        assert!(same.status == Some(0) && !same.stderr.contains("--problem"));
    }
}

#[test]
fn nor_do_they_pass_over_one_above_it_or_above_the_program() {
    use crate::harness::{Run, Start, zipped};

    let source = include_str!("../programs/student.rs");
    let folder = Folder::new()
        .with("p/hangman.toml", "misses = 5")
        .with("p/src/main.rs", source)
        .with("p/work.zip", zipped(&[("main.rs", source)]))
        .with("p/joel/hangman.toml", "")
        .with("q/notes", "");
    let run = |from: &str, args: &[&str]| {
        Run::from(
            folder
                .command(args)
                .current_dir(folder.path(from))
                .finished(),
        )
    };
    for (from, args) in [
        ("p/src", &["export", "out"][..]),
        ("p/src", &["check", "--", "main.rs"]),
        ("q", &["check", "--", "../p/src/main.rs"]),
        ("", &["check", "--", "p"]),
        ("", &["check", "--", "interpreter", "p/src/main.rs"]),
        ("", &["stress", "--", "p/work.zip"]),
    ] {
        let refused = run(from, args);
        assert_eq!((refused.status, refused.stdout.as_str()), (Some(2), ""));
        let stderr = refused.stderr.replace('\\', "/");
        assert_eq!(stderr.matches("p/hangman.toml").count(), 2, "{stderr}");
    }
    assert_eq!(run("p/joel", &["export", "out"]).status, Some(0));
    assert_eq!(
        run("q", &["check", "--", &crate::student::STUDENT]).status,
        Some(0)
    );
}
