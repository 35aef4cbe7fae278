//! `check --bless`.

use crate::harness::{Folder, SAMPLE, SAMPLE_TRANSCRIPT};

#[test]
fn only_failing_and_missing_answers_are_written() {
    let good = SAMPLE_TRANSCRIPT.replace('\n', "\r\n");
    let folder = Folder::new()
        .with("good.in", SAMPLE)
        .with("good.out", &good)
        .with("missing.in", SAMPLE)
        .with("refused.in", "1\nsol\ns\n")
        .with("refused.out", "kept")
        .with("suspect.in", "1\na\na\n")
        .with("wrong.in", SAMPLE)
        .with("wrong.ANS", "wrong");
    let run = folder.run(&["check", "--bless", "--strict", "."]);
    assert_eq!(run.status, Some(1));
    insta::assert_snapshot!(run.stdout.replace('\\', "/"));

    assert_eq!(folder.read("good.out"), good.as_bytes());
    assert_eq!(folder.read("refused.out"), b"kept");
    assert_eq!(folder.read("missing.out"), SAMPLE_TRANSCRIPT.as_bytes());
    assert_eq!(folder.read("wrong.ANS"), SAMPLE_TRANSCRIPT.as_bytes());
    assert_eq!(std::fs::read_dir(folder.path("")).unwrap().count(), 9);
}

#[cfg(unix)]
#[test]
fn links_and_permissions_survive() {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = Folder::new()
        .with("a.in", SAMPLE)
        .with("b.in", SAMPLE)
        .with("store/answer", "wrong");
    symlink("store/answer", folder.path("a.out")).unwrap();
    fs::set_permissions(folder.path("store/answer"), Permissions::from_mode(0o640)).unwrap();
    assert_eq!(
        folder.run(&["check", "--bless", "a.in", "b.in"]).status,
        Some(0)
    );

    let mode = |name| {
        fs::metadata(folder.path(name))
            .unwrap()
            .permissions()
            .mode()
            & 0o777
    };
    assert_eq!(folder.read("store/answer"), SAMPLE_TRANSCRIPT.as_bytes());
    assert_eq!((mode("store/answer"), mode("b.out")), (0o640, mode("b.in")));
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_leaves_the_old_answer_whole() {
    let input = format!("100\n{}", "sol\ns\no\nl\n".repeat(100));
    let folder = Folder::new().with("a.in", input).with("a.out", "old");
    let run = folder.run_capped("-f 1", "check --bless .");
    assert!(
        run.stdout.starts_with("BAD  a   cannot write ./a.out"),
        "{run:?}"
    );
    assert_eq!(folder.read("a.out"), b"old");
    assert_eq!(std::fs::read_dir(folder.path("")).unwrap().count(), 2);
}

#[cfg(target_os = "linux")]
#[test]
fn an_answer_that_two_inputs_share_is_not_rewritten() {
    let other = "1\nsol\n1974\n";
    let folder = Folder::new().with_sample("a").with("a.IN", other);
    let folder = folder
        .with_sample("b")
        .with("c.in", other)
        .with("d.in", SAMPLE);
    std::os::unix::fs::symlink("b.out", folder.path("c.out")).unwrap();
    let run = folder.run(&["check", "--bless", "."]);
    assert_eq!(
        run.stdout
            .matches("the answer of another input too")
            .count(),
        2
    );
    assert!(run.stdout.ends_with("3 passed, 2 failed\n"), "{run:?}");
    for answer in ["a.out", "b.out", "d.out"] {
        assert_eq!(folder.read(answer), SAMPLE_TRANSCRIPT.as_bytes());
    }
}

#[cfg(unix)]
#[test]
fn what_is_no_answer_is_left_alone() {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::{PermissionsExt, symlink};

    let program = b"\x7fELF\x02\x01\x01\0\0\0";
    let folder = ["a", "hard", "link", "locked", "other"].iter();
    let folder = folder.fold(Folder::new(), |folder, name| {
        folder.with(&format!("t/{name}.in"), SAMPLE)
    });
    let folder = folder
        .with("t/a.out", program)
        .with("t/locked.out", "old")
        .with("far.in", SAMPLE);
    fs::hard_link(folder.path("t/hard.in"), folder.path("t/hard.out")).unwrap();
    symlink("link.in", folder.path("t/link.out")).unwrap();
    symlink("../far.in", folder.path("t/other.out")).unwrap();
    fs::set_permissions(folder.path("t/locked.out"), Permissions::from_mode(0o444)).unwrap();
    insta::assert_snapshot!(folder.run(&["check", "--bless", "t"]).stdout);

    assert_eq!(folder.read("t/a.out"), program);
    assert_eq!(folder.read("t/locked.out"), b"old");
    for name in ["hard", "link", "other"] {
        assert_eq!(folder.read(&format!("t/{name}.out")), SAMPLE.as_bytes());
    }
}

#[test]
fn the_built_in_judge_is_under_no_limit() {
    let case = format!("{}\nb\nc\nd\ne\nf\ng\n", "a".repeat(60_000));
    let input = format!("28\n{}", case.repeat(28));
    let folder = Folder::new().with("a.in", input).with("a.out", "");
    assert!(folder.run(&["check", "."]).stdout.starts_with("WA "));
    for bless in [&["--bless"][..], &[]] {
        let run = folder.run(&[&["check", ".", "--compare", "joel"], bless].concat());
        assert_eq!(run.status, Some(0), "{run:?}");
        assert!(
            run.stdout.contains("JO-EL refuses output of over"),
            "{run:?}"
        );
    }
}

#[test]
fn notes_under_a_vague_marker_are_left_alone() {
    let notes = "Remember the accents\n";
    let stale = crate::harness::utf16("___\n+---+\n");
    for (answer, content, is_blessed) in [
        ("gos.sol", notes.as_bytes(), false),
        ("gos.ref", notes.as_bytes(), false),
        ("gos-answer.txt", notes.as_bytes(), false),
        ("res/gos.txt", notes.as_bytes(), false),
        ("gos.sol", b" \r\n", true),
        ("gos.sol", &stale, true),
        ("gos.ref", b"Vaja! No has endevinat la paraula", true),
        ("gos.ans", notes.as_bytes(), true),
        ("res/gos.out", notes.as_bytes(), true),
        ("sortides/gos.txt", notes.as_bytes(), true),
    ] {
        // The `out` above both files says nothing of the answer.
        let answer = &format!("out/{answer}");
        let folder = Folder::new()
            .with("out/gos.in", SAMPLE)
            .with(answer, content);
        let run = folder.run(&["check", "--bless", "out"]);
        let due = if is_blessed {
            SAMPLE_TRANSCRIPT.as_bytes()
        } else {
            content
        };
        assert_eq!(folder.read(answer), due, "{answer}: {run:?}");
        assert_eq!(run.status, Some(i32::from(!is_blessed)));
        assert_eq!(
            run.stdout.contains("delete it and bless again"),
            !is_blessed
        );
    }
}

#[test]
fn equal_answers_are_blessed_together() {
    let stale = SAMPLE_TRANSCRIPT.replace("Vaja", "Oh");
    let folder = Folder::new()
        .with("t/a.in", SAMPLE)
        .with("t/a.out", &stale)
        .with("t/a.expected", &stale)
        .with("t/a.ref", "+---+");
    let run = folder.run(&["check", "--bless", "t"]);
    assert!(
        run.stdout.contains("a.out, t") && run.stdout.contains("a.expected"),
        "{run:?}"
    );
    let right = SAMPLE_TRANSCRIPT.as_bytes();
    let answers = ["t/a.out", "t/a.expected", "t/a.ref"].map(|name| folder.read(name));
    assert_eq!(answers, [right, right, b"+---+"]);
}
