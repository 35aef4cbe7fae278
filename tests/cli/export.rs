//! `export`.

use std::io::{Cursor, Read};

use crate::harness::{Folder, SAMPLE, SAMPLE_TRANSCRIPT, utf16};

const OTHER_FILES: [&str; 8] = [
    "init.yml",
    "statement.ca.html",
    "statement.ca.md",
    "statement.en.html",
    "statement.en.md",
    "statement.es.html",
    "statement.es.md",
    "tests.zip",
];

#[test]
fn the_rules_become_a_test_folder_and_a_zip_of_the_same_files() {
    let folder = Folder::new();
    assert_eq!(folder.run(&["export", "a"]).status, Some(0));
    let run = folder.run(&[
        "check",
        "--strict",
        "--compare",
        "exact",
        "--deny-unused",
        "a",
    ]);
    assert!(
        run.stdout.ends_with("27 passed, 0 failed\n") && run.stderr.is_empty(),
        "{run:?}"
    );
    assert_eq!(folder.read("a/25-example.in"), SAMPLE.as_bytes());
    insta::assert_snapshot!(String::from_utf8(folder.read("a/init.yml")).unwrap());

    let mut archive = zip::ZipArchive::new(Cursor::new(folder.read("a/tests.zip"))).unwrap();
    let mut names = Vec::new();
    for index in 0..archive.len() {
        let (mut file, mut content) = (archive.by_index(index).unwrap(), Vec::new());
        file.read_to_end(&mut content).unwrap();
        assert_eq!(content, folder.read(&format!("a/{}", file.name())));
        assert_eq!(file.last_modified(), Some(zip::DateTime::default()));
        names.push(file.name().to_owned());
    }
    names.extend(OTHER_FILES.map(String::from));
    assert_eq!(names, folder.names("a"));
}

#[test]
fn the_same_options_give_the_same_bytes_and_the_seed_changes_only_the_mixed_tests() {
    let folder = Folder::new();
    for args in [&["a"][..], &["b"], &["c", "--seed", "1"]] {
        assert_eq!(folder.run(&[&["export"], args].concat()).status, Some(0));
    }
    let differing = |other: &str| {
        let mut names = folder.names("a");
        names.retain(|name| {
            folder.read(&format!("a/{name}")) != folder.read(&format!("{other}/{name}"))
        });
        names.join(" ")
    };
    assert_eq!(differing("b"), "");
    assert_eq!(
        differing("c"),
        "26-mixed-1.in 26-mixed-1.out 27-mixed-2.in 27-mixed-2.out tests.zip"
    );
}

#[test]
fn a_variant_travels_with_its_tests() {
    let folder = Folder::new().with(
        "p",
        "misses = 3\nsurrender = '\\\"'\nwon = \"¡S'ha acabat!\"",
    );
    assert_eq!(
        folder
            .run(&["export", "a", "--problem", "p", "--pedantic"])
            .status,
        Some(0)
    );
    assert_eq!(folder.run(&["export", "b", "--tests", "a"]).status, Some(0));
    assert_eq!(folder.read("a/tests.zip"), folder.read("b/tests.zip"));
    assert!(
        folder
            .run(&["check", "--strict", "b"])
            .stdout
            .ends_with("30 passed, 0 failed\n")
    );
}

#[test]
fn a_teachers_tests_are_copied_clean_with_their_own_answers() {
    let folder = Folder::new()
        .with("t/in/Caça fina.txt", utf16(&SAMPLE.replace('\n', "\r\n")))
        .with("t/out/Caça fina.txt", b"la meva\r\nsoluci\xf3\x1a")
        .with("t/x/猫.in", SAMPLE);
    let run = folder.run(&["export", "a", "--tests", "t"]);
    assert_eq!(
        (run.status, run.stderr.matches("warning: test ").count()),
        (Some(0), 2),
        "{run:?}"
    );
    let tests = [
        "01-in-caca-fina.in",
        "01-in-caca-fina.out",
        "02-x.in",
        "02-x.out",
    ];
    assert_eq!(folder.names("a"), [&tests[..], &OTHER_FILES].concat());
    assert_eq!(folder.read("a/01-in-caca-fina.in"), SAMPLE.as_bytes());
    assert_eq!(
        folder.read("a/01-in-caca-fina.out"),
        "la meva\nsolució".as_bytes()
    );
    assert_eq!(folder.read("a/02-x.out"), SAMPLE_TRANSCRIPT.as_bytes());
}

#[test]
fn what_stops_an_export_leaves_nothing() {
    let folder = Folder::new()
        .with_sample("t/a")
        .with_sample("t/b")
        .with("t/b.in", "2\nsol\n")
        .with("full/.keep", "");
    let folder = folder
        .with_sample("u/a")
        .with_sample("u/v/a")
        .with("u/v/hangman.toml", "misses = 5");
    for (args, reason) in [
        (
            &["a", "--tests", "t"][..],
            "test b is BAD: the input is refused",
        ),
        (&["a/b/c", "--tests", "u"], "different problems"),
        (&["a", "--problem", "none"], "none: cannot be read"),
        (&["full"], "cannot write to full: it is not empty"),
    ] {
        let run = folder.run(&[&["export"], args].concat());
        assert!(
            run.status == Some(2) && run.stderr.contains(reason),
            "{run:?}"
        );
        assert_eq!(
            [folder.names(""), folder.names("full")].concat(),
            ["full", "t", "u", ".keep"]
        );
    }
}

#[cfg(unix)]
#[test]
fn a_limit_on_file_size_is_status_2_and_leaves_nothing() {
    let folder = Folder::new();
    let run = folder.run_capped("-f 4", "export a/b");
    assert_eq!(
        (run.status, run.stderr.lines().count()),
        (Some(2), 1),
        "{run:?}"
    );
    assert!(
        run.stderr.starts_with("error: cannot write to a/b: "),
        "{run:?}"
    );
    assert_eq!(folder.names(""), [""; 0]);
}
