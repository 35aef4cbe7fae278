//! `play`, driven through a pipe.

use std::collections::BTreeSet;
use std::process::Stdio;

use hangman_core::{Word, fold};
use insta::assert_snapshot;

use crate::harness::{Folder, Run, Start, as_people_save, finish, hangman, run};

fn session(words: impl AsRef<[u8]>, options: &[&str], typed: impl AsRef<[u8]>) -> Run {
    let args = [&["play", "--seed", "1", "--words", "words"], options].concat();
    Folder::new()
        .with("words", words)
        .run_with_input(&args, typed)
}

/// Everything printed in one game of Marcos's; the guesses are parted by spaces.
fn game(word: &str, options: &[&str], guesses: &str) -> String {
    let run = session(
        word,
        options,
        format!("1\nMarcos\n{}\n", guesses.replace(' ', "\n")),
    );
    assert_eq!((run.status, run.stderr.as_str()), (Some(0), ""));
    run.stdout
}

fn after_last_guess(screens: &str) -> &str {
    let pages: Vec<_> = screens.split("Ingrese Letra/Palabra: \n\n").collect();
    pages[pages.len() - 1]
}

/// The last mask, attempt and number of hits that were shown.
fn standing(screens: &str) -> String {
    let last = |start| {
        screens
            .lines()
            .rev()
            .find_map(|line| line.strip_prefix(start))
            .unwrap()
    };
    format!(
        "{} | {} | {}",
        last("        "),
        last("Intentos: "),
        last("Aciertos: ")
    )
}

#[test]
fn the_worked_example() {
    let screens = game("hola", &[], "a b o hola  4");
    assert!(screens.contains(
        "Jugador: Marcos\nIntentos: 4/10\nAciertos: 2\nPalabra:\n\n        _ o _ a\n\n\nIngrese Letra/Palabra: \n"
    ));
    assert_snapshot!(screens);
}

#[test]
fn a_defeat() {
    assert_snapshot!(after_last_guess(&game(
        "hola",
        &[],
        "a b c d e f g i j mesa"
    )));
}

#[test]
fn a_win_on_the_last_attempt() {
    assert_snapshot!(after_last_guess(&game("hola", &[], "b c d e f g h o l a")));
}

#[test]
fn zero_shows_the_word_and_leaves() {
    assert_snapshot!(game("Canción", &[], "0 1"));
}

#[test]
fn the_other_menu_options() {
    let classic = session("hola", &["--classic", "--attempts", "1"], "2\n").stdout;
    let screens = session("hola", &[], "x\n2\n\n3\n\n4\n1\n").stdout + "---\n" + &classic;
    assert_snapshot!(screens.replace(env!("CARGO_PKG_VERSION"), "VERSION"));
}

#[test]
fn what_each_kind_of_guess_is_told() {
    let screens = game("hola", &[], "o x Ó mesa MESA  7 a1 a-");
    let lines: Vec<_> = screens.lines().collect();
    let news = lines
        .windows(2)
        .filter(|pair| pair[0].starts_with("Letras usadas"));
    assert_snapshot!(
        news.map(|pair| pair.join(" / "))
            .collect::<Vec<_>>()
            .join("\n")
    );
    assert_eq!(standing(&screens), "_ o _ _ | 4/10 | 1");
}

#[test]
fn awkward_words_and_guesses() {
    let table = [
        ("canción", "o", "_ _ _ _ _ ó _ | 2/10 | 1"),
        ("canción", "Ò o", "_ _ _ _ _ ó _ | 2/10 | 1"),
        ("cancio\u{301}n", "o\u{301} C", "c _ _ c _ ó _ | 3/10 | 2"),
        ("año", "n", "_ _ _ | 2/10 | 0"),
        ("AÑO", "N\u{303} ano", "_ ñ _ | 3/10 | 1"),
        ("caça", "c caca", "c _ _ _ | 3/10 | 1"),
        ("pingüino", "u i", "_ i _ _ ü i _ _ | 3/10 | 2"),
        ("col·legi", "l ·", "_ _ l · l _ _ _ | 2/10 | 1"),
        ("pèl-roig", "e -", "_ è _ - _ _ _ _ | 2/10 | 1"),
        ("hola", "\x1b[A \x07h\t", "h _ _ _ | 2/10 | 1"),
    ];
    for (word, guesses, expected) in table {
        assert_eq!(
            standing(&game(word, &[], guesses)),
            expected,
            "{word}: {guesses}"
        );
    }
    for (word, guess) in [
        ("canción", "CANCION"),
        ("col·legi", "col.legi"),
        ("pingüino", "pínguino"),
        ("l'", "L’"),
    ] {
        assert!(
            game(word, &[], guess).contains(&format!("Palabra adivinada: '{word}'\n")),
            "{guess}"
        );
    }
}

#[test]
fn a_line_that_is_not_utf8_is_asked_again_at_every_prompt() {
    let screens = session("año", &[], b"\xff\xfe\n1\nJos\xe9\nAna\n\xc3\na\n").stdout;
    assert_eq!(
        screens
            .matches("no es texto UTF-8. Escríbalo de nuevo.\nIngrese ")
            .count(),
        3
    );
    assert_eq!(standing(&screens), "a _ _ | 2/10 | 1");
}

#[test]
fn classic_counts_only_misses() {
    assert_eq!(
        standing(&game("hola", &["--classic"], "h o x l")),
        "h o l _ | 2/6 | 3"
    );
    let last_life = game("hola", &["--classic"], "b c d e f");
    assert!(after_last_guess(&last_life).contains("Intentos: 6/6\nFallos: 5/6\n"));
    for (guesses, banner, attempts) in [
        ("h x o l a", "GANO!!!", "2/6\nFallos: 1/6"),
        ("h b c d e f g", "GAME OVER", "6/6\nFallos: 6/6"),
    ] {
        let screens = game("hola", &["--classic"], guesses);
        let ending = after_last_guess(&screens);
        assert!(
            ending.contains(banner) && ending.contains(&format!("Intentos: {attempts}\n")),
            "{ending}"
        );
    }
}

#[test]
fn a_hint_is_offered_only_where_there_is_one_and_costs_nothing() {
    let long = format!("palabra;pista\nlobo;\x1b[2J{}", " aúlla".repeat(99));
    for (list, reply) in [
        ("lobo", "Esta palabra no tiene pista"),
        ("lobo;aúlla de noche", "Pista: aúlla de noche\n"),
        (&long, r"Pista: \u{1b}[2J aúlla"),
    ] {
        let screens = game(list, &["--classic"], "?");
        let page = after_last_guess(&screens);
        assert!(page.contains(reply), "{page}");
        assert!(
            page.lines().count() <= 24 && page.lines().all(|line| line.chars().count() <= 80),
            "{page}"
        );
        assert_eq!(
            (
                standing(&screens).as_str(),
                screens.contains("? para una pista")
            ),
            ("_ _ _ _ | 1/6 | 0", list != "lobo")
        );
    }
}

#[test]
fn attempts_are_1_to_99() {
    for (attempts, status) in [("0", 2), ("1", 0), ("99", 0), ("100", 2)] {
        assert_eq!(
            run(&["play", "--attempts", attempts], "").status,
            Some(status)
        );
    }
    assert!(game("hola", &["--attempts", "1"], "h").contains("GAME OVER"));
}

#[test]
fn a_name_is_cleaned_kept_and_required() {
    let screens = session("a", &[], "1\n\n  Ana  \x1b\x07MARÍA \na\n\n1\n\na\n").stdout;
    assert_eq!(screens.matches("Hace falta un nombre").count(), 1);
    assert_eq!(screens.matches("\nJugador: Ana  MARÍA\n").count(), 4);
}

#[test]
fn no_word_comes_twice_until_all_were_used() {
    let screens = session(
        "uno\ndos\nDOS\ntres\n",
        &["--attempts", "1"],
        "1\nAna\nz\n\n".repeat(9),
    )
    .stdout;
    let words: Vec<_> = screens
        .lines()
        .filter(|line| line.starts_with("Palabra a adivinar"))
        .collect();
    let distinct = words
        .chunks(3)
        .map(|cycle| BTreeSet::from_iter(cycle).len());
    assert_eq!(distinct.collect::<Vec<_>>(), [3, 3, 3]);
}

#[test]
fn the_end_of_input_ends_the_program_at_every_prompt() {
    let typed = ["2", "", "3", "", "1", "", "Ana", "x", "hola", ""];
    for count in 0..=typed.len() {
        let run = session(
            "hola",
            &[],
            typed[..count]
                .iter()
                .flat_map(|line| [line, "\n"])
                .collect::<String>(),
        );
        assert_eq!((run.status, run.stderr.as_str()), (Some(0), ""));
        assert!(run.stdout.ends_with('\n') && !run.stdout.contains('\x1b'));
    }
}

#[test]
fn a_closed_output_pipe_ends_either_game() {
    for game in ["play", "categories"] {
        let mut command = hangman(&[game]);
        command
            .stdin(Stdio::piped())
            .stdout(std::io::pipe().unwrap().1);
        let run = finish(command.stderr(Stdio::piped()).started());
        assert_eq!((run.status, run.stderr.as_str()), (Some(0), ""));
    }
}

#[test]
fn a_word_list_gives_the_same_game_however_it_is_saved() {
    let (list, typed) = ("Canción\naño\npingüino\n", "1\nAna\no\nn\n\n".repeat(3));
    let screens = |list: &[u8]| session(list, &["--attempts", "2"], &typed).stdout;
    let clean = screens(list.as_bytes());
    assert!(clean.contains("'pingüino'"));
    for saved in as_people_save(list) {
        assert_eq!(screens(&saved), clean);
    }
}

#[test]
fn a_list_without_words_is_an_error() {
    let run = session("123\n", &[], "1\n");
    assert_eq!((run.status, run.stdout.as_str()), (Some(1), ""));
}

#[test]
fn the_built_in_bank_is_large_varied_and_winnable() {
    let bank = include_str!("../../src/bin/hangman/games/play/words.txt");
    let distinct: BTreeSet<_> = bank.lines().map(fold).collect();
    assert!(distinct.len() >= 200 && distinct.len() == bank.lines().count());
    assert!(BTreeSet::from_iter(distinct.iter().map(|word| word.chars().count())).len() >= 7);
    for line in bank.lines() {
        assert_eq!(line.parse::<Word>().unwrap().as_str(), line);
        assert!(BTreeSet::from_iter(fold(line).chars()).len() <= 7, "{line}");
    }
    let screens = run(&["play"], "1\nAna\n0\n").stdout;
    assert!(
        bank.lines()
            .any(|word| screens.ends_with(&format!("'{word}'.\n")))
    );
}
