//! Tests that are shared through links.

use std::fs;
use std::os::unix::fs::symlink;

use crate::folders::{check, holding};
use crate::harness::{Folder, SAMPLE_TRANSCRIPT};

const VARIANT: &str = "won = 'Bravo'";

#[test]
fn a_variant_that_links_its_inputs_needs_an_answer_for_each() {
    let folder = holding(
        &["ca/input/a.txt", "ca/input/b.txt"],
        &["ca/output/a.txt", "ca/output/b.txt"],
    )
    .with("es/hangman.toml", VARIANT)
    .with("es/output/a.txt", "old");
    symlink("../ca/input", folder.path("es/input")).unwrap();
    assert!(
        check(&folder, &["."])
            .stdout
            .contains("BAD  es/input/b.txt")
    );
    assert_eq!(check(&folder, &["--bless", "."]).status, Some(0));
    assert!(
        String::from_utf8(folder.read("es/output/b.txt"))
            .unwrap()
            .contains("Bravo")
    );
    assert_eq!(folder.read("ca/output/b.txt"), SAMPLE_TRANSCRIPT.as_bytes());
}

#[test]
fn a_linked_input_is_unused_only_in_a_variant_that_never_runs_it() {
    let folder = holding(&["shared/input/a.txt"], &[])
        .with("shared/hangman.toml", "misses = 4")
        .with("ca/hangman.toml", "")
        .with("ca/output/a.txt", SAMPLE_TRANSCRIPT)
        .with("copy/hangman.toml", "");
    for link in ["ca/input", "copy/input"] {
        symlink("../shared/input", folder.path(link)).unwrap();
    }
    let run = check(&folder, &["--deny-unused", "."]);
    assert_eq!(run.status, Some(0), "{run:?}");

    let run = check(
        &folder.with("copy/hangman.toml", VARIANT),
        &["--deny-unused", "."],
    );
    assert!(
        run.status == Some(1) && run.stderr.contains("holds an input: ./copy/input/a.txt."),
        "{run:?}"
    );
}

#[test]
fn bless_follows_no_link_to_the_answer_of_another_problem() {
    for links in [
        &[("../t/a.in", "g/v/a.in"), ("../t/a.out", "g/v/a.out")][..],
        &[("../t", "g/v/t")],
    ] {
        let folder = Folder::new()
            .with_sample("g/t/a")
            .with("g/v/hangman.toml", VARIANT);
        for (target, link) in links {
            symlink(target, folder.path(link)).unwrap();
        }
        let run = check(&folder, &["--bless", "g/v"]);
        assert!(run.stdout.starts_with("BAD ") && run.stdout.contains("has another problem"));
        assert_eq!(folder.read("g/t/a.out"), SAMPLE_TRANSCRIPT.as_bytes());

        let run = check(
            &folder,
            &["--bless", "g/v", "--problem", "g/v/hangman.toml"],
        );
        assert!(run.stdout.contains("rewrote"), "{run:?}");
        let folder = folder
            .with("g/hangman.toml", VARIANT)
            .with("g/t/a.out", "old");
        assert!(
            check(&folder, &["--bless", "g/v"])
                .stdout
                .contains("rewrote")
        );
    }
}

#[test]
fn folders_that_all_link_to_each_other_are_refused() {
    let folder = Folder::new().with_sample("t/0/a");
    for from in 0..12 {
        fs::create_dir_all(folder.path(&format!("t/{from}"))).unwrap();
        for to in (0..12).filter(|to| *to != from) {
            symlink(format!("../{to}"), folder.path(&format!("t/{from}/{to}"))).unwrap();
        }
    }
    let run = folder.run_capped("-t 60", "check t");
    assert!(
        run.status == Some(2) && run.stderr.contains("over 1000 times"),
        "{run:?}"
    );
}

#[test]
fn many_tests_may_link_to_one_folder() {
    let mut folder = Folder::new().with("t/lib/sub/notes.md", "");
    for number in 0..1200 {
        folder = folder.with_sample(&format!("t/{number}/a"));
        symlink("../lib", folder.path(&format!("t/{number}/lib"))).unwrap();
    }
    symlink("t", folder.path("named")).unwrap();
    let run = check(&folder, &["--quiet", "named"]);
    assert_eq!(run.stdout, "1200 passed, 0 failed\n");
}
