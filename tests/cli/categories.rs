//! `categories`, driven through a pipe.

use insta::assert_snapshot;

use crate::harness::{Folder, Run, as_people_save, run};

const DATA: &str = r#"[Transportes]
palabras = ["avión", "tren", "Ala  delta", "cañón-2"]
puntajes = { a = 10, t = 4, O = 1, "ñ" = 30 }
"#;

fn session(data: impl AsRef<[u8]>, typed: impl AsRef<[u8]>) -> Run {
    let args = ["categories", "--seed", "1", "--data", "data.toml"];
    Folder::new()
        .with("data.toml", data)
        .run_with_input(&args, typed)
}

fn points(screens: &str) -> Vec<&str> {
    screens
        .lines()
        .filter_map(|line| line.strip_prefix("Puntaje obtenido: "))
        .collect()
}

#[test]
fn a_whole_game() {
    let run = session(
        DATA,
        b"AVION\n\n123\n\xc3\navi\xc3\xb3n\nsol\n ala   delta\ncan\xcc\x83on-2\nunread\n",
    );
    assert_eq!(points(&run.stdout), ["11", "0", "0", "34", "41"]);
    assert_snapshot!(run.stdout);
}

#[test]
fn five_hundred_points_win_and_one_fewer_loses() {
    for (total, ending) in [(499, "Perdió"), (500, "Ganó")] {
        let data = format!(
            "[X]\npalabras = ['a', 'b']\npuntajes = {{ a = 400, b = {} }}",
            total - 400
        );
        let screens = session(data, "a\nc\nd\ne\nb\n").stdout;
        assert!(
            screens.ends_with(&format!("Puntaje acumulado: {total}\n\n{ending}\n")),
            "{screens}"
        );
    }
}

#[test]
fn a_word_is_spent_even_when_it_did_not_score() {
    let data = "[A]\npalabras = ['a']\npuntajes.a = 1\n[B]\npalabras = ['b']\npuntajes.b = 1\n";
    let dealt = session(data, "x\n".repeat(5)).stdout;
    let names: Vec<_> = dealt
        .lines()
        .filter_map(|line| line.strip_prefix("Categoría: "))
        .collect();
    let other = names.iter().find(|name| **name != names[0]).unwrap();
    let screens = session(data, format!("{other}\n").repeat(5)).stdout;
    assert_eq!(points(&screens), ["0"; 5]);
    assert_eq!(screens.matches("ya se ingresó").count(), 4);
}

#[test]
fn a_regular_plural_counts_as_its_entry() {
    let data = "[A]\npalabras = ['pez', 'camión', 'oso polar', 'papa', 'papas', 'ala']\npuntajes = { a = 1, e = 10, s = 100, z = 1000 }";
    for (typed, expected) in [
        (
            "peces\ncamiones\nosos polares\nalas\nalases\n",
            ["1010", "1", "101", "2", "0"],
        ),
        (
            "alas\nala\npez\nPECES\nosos\n",
            ["2", "0", "1010", "0", "0"],
        ),
        (
            "papas\npapa\npapas\npe\npolares\n",
            ["102", "2", "0", "0", "0"],
        ),
    ] {
        assert_eq!(points(&session(data, typed).stdout), expected, "{typed}");
    }
}

#[test]
fn the_end_of_input_ends_the_game_without_a_verdict() {
    for turns in 0..5 {
        let run = run(&["categories"], "tren\n".repeat(turns));
        assert_eq!((run.status, points(&run.stdout).len()), (Some(0), turns));
        assert!(run.stdout.ends_with("una palabra: \n"));
    }
}

#[test]
fn data_gives_the_same_game_however_it_is_saved() {
    let typed = "avión\ncañón-2\n";
    let clean = session(DATA, typed).stdout;
    for saved in as_people_save(DATA) {
        assert_eq!(session(saved, typed).stdout, clean);
    }
}

#[test]
fn the_largest_values_fit_the_screen_and_the_total() {
    let (word, values) = (
        "a".repeat(60_000),
        ('a'..='z').map(|letter| format!("{letter} = 1_000_000\n")),
    );
    let data = format!(
        "[\"\\u001b[2J\"]\npalabras = ['{word}']\n[\"\\u001b[2J\".puntajes]\n{}",
        String::from_iter(values)
    );
    let screens = session(data, word).stdout;
    assert_eq!(points(&screens), ["60000000000"]);
    assert!(
        screens
            .lines()
            .all(|line| line.chars().count() <= 80 && !line.contains('\x1b'))
    );
}

#[test]
fn bad_data_is_named_with_its_place() {
    let with_values = |values| format!("[A]\npalabras = ['a']\npuntajes = {values}");
    let files = [
        "# nothing".into(),
        "\n[A\x1b[2J".into(),
        "[A]\npalabras = ['a',\n".into(),
        "palabras = ['a']".into(),
        "[A]\npalabras = ['a']\n[A]".into(),
        "[A]\npalabras = ['a']\n\u{a0} [B]\npalabras = []".into(),
        "[A]\npalabra = ['a']".into(),
        "[A]\npalabras = 'a'".into(),
        "[A]\npalabras = ['ñu', 7]".into(),
        "[A]\npalabras = [' ']".into(),
        "[Países]\npalabras = ['a']".into(),
        format!("[A]\npalabras = {}", "[".repeat(50_000)),
        with_values("5"),
        with_values("{ ñ = 1 }"),
        with_values("{ ch = 1 }"),
        with_values("{ a = 1, 'Á' = 2 }"),
        with_values("{ a = -1 }"),
        with_values("{ a = 1.5 }"),
        with_values("{ a = '1' }"),
        with_values("{ a = 1000001 }"),
        with_values("{ a = 99999999999999999999 }"),
    ];
    let messages = files.map(|data: String| {
        let run = session(data, "a\n");
        assert_eq!((run.status, run.stdout.as_str()), (Some(1), ""), "{run:?}");
        run.stderr
    });
    assert_snapshot!(messages.concat());
}
