//! `generate`, and word lists.

use std::collections::BTreeSet;
use std::process::Stdio;

use hangman_core::{Ignored, Judge, Outcome, Status, Step};

use crate::harness::{Folder, Start, as_people_save, finish, hangman, run};

/// The situations of an input, and its words.
fn survey(input: &str) -> (BTreeSet<&'static str>, Vec<String>) {
    let (mut judge, mut seen, mut words) = (Judge::new(), BTreeSet::new(), Vec::new());
    for line in input.lines() {
        let step = judge.feed(line, &mut Vec::new()).unwrap();
        let Some(game) = judge.game() else { continue };
        let (word, has_capital) = (game.word().as_str(), line.contains(char::is_uppercase));
        if step == Step::Word {
            words.push(word.into());
            seen.extend(has_capital.then_some("capitalised word"));
            seen.extend(
                word.as_bytes()
                    .windows(2)
                    .any(|pair| pair[0] == pair[1])
                    .then_some("doubled letter"),
            );
        }
        seen.extend((matches!(step, Step::Guess(_)) && has_capital).then_some("capital guess"));
        seen.insert(match (step, game.status(), game.misses()) {
            (Step::Guess(_), Status::Won, 0) => "clean win",
            (Step::Guess(_), Status::Won, 5) => "win at five misses",
            (Step::Guess(Outcome::Miss), Status::Lost, _) => "hanging",
            (Step::Surrender, ..) if game.turns() == 0 => "surrender at once",
            (Step::Surrender, ..) => "surrender later",
            (Step::Ignored(Ignored::Repeated), ..) if word.contains(line) => "repeated hit",
            (Step::Ignored(Ignored::Repeated), ..) => "repeated miss",
            (Step::Ignored(Ignored::SeveralLetters), ..) => "several letters",
            _ => continue,
        });
    }
    (seen, words)
}

fn assert_strictly_valid(input: &str) {
    let run = run(&["--strict"], input);
    assert_eq!((run.status, run.stderr.as_str()), (Some(0), ""));
}

#[test]
fn every_seed_is_valid_plain_and_holds_all_eleven_situations() {
    for seed in (0..100).chain([u64::MAX]) {
        let input = run(&["generate", "--seed", &seed.to_string()], "").stdout;
        assert_strictly_valid(&input);
        let (situations, words) = survey(&input);
        assert_eq!(
            (situations.len(), words.len()),
            (11, 20),
            "seed {seed}: {situations:?}"
        );
        assert!(words.concat().bytes().all(|byte| byte.is_ascii_lowercase()));
    }
}

#[test]
fn a_seed_keeps_its_bytes() {
    let run = run(&["generate", "--seed", "1974"], "");
    assert_eq!(
        (run.stdout.as_str(), run.stderr.as_str()),
        (include_str!("../../fixtures/generated-1974.in"), "")
    );
}

#[test]
fn the_seed_that_was_drawn_repeats_the_input() {
    let first = run(&["generate"], "");
    let seed = first.stderr.strip_prefix("note: seed ").unwrap().trim();
    assert_eq!(run(&["generate", "--seed", seed], "").stdout, first.stdout);
}

#[test]
fn any_number_of_cases_is_valid() {
    for cases in [0, 1, 19, 21, 3000] {
        let input = run(
            &["generate", "--seed", "1", "--cases", &cases.to_string()],
            "",
        )
        .stdout;
        assert_strictly_valid(&input);
        assert_eq!(survey(&input).1.len(), cases);
    }
}

#[test]
fn it_streams_and_stops_at_a_closed_pipe() {
    let mut command = hangman(&["generate", "--seed", "1", "--cases", &u64::MAX.to_string()]);
    let child = command
        .stdout(std::io::pipe().unwrap().1)
        .stderr(Stdio::piped())
        .started();
    let run = finish(child);
    assert_eq!((run.status, run.stderr.as_str()), (Some(0), ""));
}

fn with_words(list: impl AsRef<[u8]>, cases: &str) -> crate::harness::Run {
    Folder::new().with("list", list).run(&[
        "generate", "--seed", "7", "--words", "list", "--cases", cases,
    ])
}

#[test]
fn awkward_words_supply_all_but_the_guaranteed_cases() {
    let words = [
        "ßa",
        "ıa",
        "col·legi",
        "'tis",
        "猫犬",
        "abcdefghijklmnopqrstuvwxyz",
    ];
    let outgrows_a_line = "ŀ".repeat(30_000);
    let list = format!("a\nl'\n{outgrows_a_line}\n{}", words.join("\n"));
    for (cases, from_list) in [("19", 19), ("300", 289)] {
        let run = with_words(&list, cases);
        assert_strictly_valid(&run.stdout);
        let used = survey(&run.stdout).1;
        assert_eq!(
            used.iter()
                .filter(|word| words.contains(&word.as_str()))
                .count(),
            from_list
        );
    }
}

#[test]
fn a_word_list_means_the_same_however_it_is_saved() {
    let list = "caçà\nAño\nsol\n";
    let clean = with_words(list, "10").stdout;
    assert!(clean.contains("açà"));
    for saved in as_people_save(list) {
        assert_eq!(with_words(saved, "10").stdout, clean);
    }
}

#[test]
fn messages_about_word_lists() {
    let long_line = format!("sol\n{}", "a".repeat(65_537));
    let lists: [&[u8]; 6] = [
        b"sol\n\nbon dia\nr2d2\n",
        b"ca\xe7a\nni\xf1o\n",
        b"",
        b"123\n",
        b"\xff\xfes",
        long_line.as_bytes(),
    ];
    let runs = lists.map(|list| with_words(list, "1"));
    insta::assert_snapshot!(
        runs.map(|run| format!("status {}\n{}", run.status.unwrap(), run.stderr))
            .join("\n")
    );
}

#[test]
fn a_word_list_over_64_mib_is_refused() {
    let folder = Folder::new();
    std::fs::File::create(folder.path("list"))
        .unwrap()
        .set_len((64 << 20) + 1)
        .unwrap();
    let run = folder.run(&["generate", "--words", "list"]);
    assert_eq!(
        (run.status, run.stderr.as_str()),
        (Some(1), "error: list: larger than the limit of 64 MiB\n")
    );
}
