//! The statements that `export` writes.

use crate::harness::{Folder, SAMPLE, SAMPLE_TRANSCRIPT};

const LANGUAGES: [&str; 3] = ["ca", "es", "en"];

fn exported(problem: &str, options: &[&str]) -> (Folder, [String; 3]) {
    let folder = Folder::new().with("p", problem).with_sample("t/a");
    let run = folder.run(&[&["export", "a", "--problem", "p"], options].concat());
    assert_eq!(run.status, Some(0), "{run:?}");
    let read =
        |language| String::from_utf8(folder.read(&format!("a/statement.{language}.md"))).unwrap();
    let statements = LANGUAGES.map(read);
    (folder, statements)
}

/// The indented blocks, without their indent.
fn blocks(statement: &str) -> Vec<String> {
    let indented = statement
        .split("\n\n")
        .filter(|part| part.starts_with("    "));
    let unindented = |block: &str| {
        block
            .lines()
            .map(|line| format!("{}\n", &line[4..]))
            .collect()
    };
    indented.map(unindented).collect()
}

#[test]
fn the_statement_of_joels_problem() {
    let (_, statements) = exported("padding = true", &[]);
    for statement in &statements {
        assert!(blocks(statement).ends_with(&[SAMPLE.into(), SAMPLE_TRANSCRIPT.into()]));
    }
    insta::assert_snapshot!(statements[2]);
}

#[test]
fn a_variant_has_its_own_drawings_and_example_and_its_texts_stay_text() {
    let texts = ["~x~`", "# *Bé* <b>$$1$$ { $won }", "- [a](b) \\(_x_\\)"];
    for misses in 1..=6 {
        let [token, won, lost] = texts;
        let problem =
            format!("misses = {misses}\nsurrender = '{token}'\nwon = '{won}'\nlost = '{lost}'");
        let (folder, statements) = exported(&problem, &[]);
        for statement in statements {
            let blocks = blocks(&statement);
            let [.., input, output] = &blocks[..] else {
                unreachable!()
            };
            assert_eq!(
                blocks[..4],
                [token, won, lost, lost].map(|text| format!("{text}\n"))
            );
            let drawings =
                (0..=misses).map(|parts| format!("{}\n", hangman_core::Gallows::with_parts(parts)));
            assert_eq!(blocks[4..blocks.len() - 2], drawings.collect::<Vec<_>>());
            assert_eq!(
                &folder
                    .run_with_input(&["--strict", "--problem", "p"], input)
                    .stdout,
                output
            );

            let prose: String = statement
                .lines()
                .filter(|line| !line.starts_with("    "))
                .collect();
            assert!(!prose.contains(['~', '<', '$', '{', '\\']), "{prose}");
            assert_eq!(prose.contains("complet"), misses == 6, "{prose}");
            assert_eq!(prose.contains('6'), misses == 6, "{prose}");
        }
    }
}

#[test]
fn the_html_has_a_title_and_a_variants_texts_stay_text() {
    let (folder, statements) = exported("won = '<b>Bé</b> & *tant*'", &[]);
    assert!(statements[0].starts_with("# El penjat\n\n"));
    let html = String::from_utf8(folder.read("a/statement.ca.html")).unwrap();
    for part in [
        "<meta charset=\"utf-8\">",
        "<h1>El penjat</h1>",
        "<strong>encert</strong>",
        "<pre><code>&lt;b&gt;Bé&lt;/b&gt; &amp; *tant*\n</code></pre>",
        "<pre><code>+---+\n|   O\n|  /|\\\n|  / \\\n===\n</code></pre>",
    ] {
        assert!(html.contains(part), "{part} in {html}");
    }
}

#[test]
fn a_statement_covers_only_what_a_test_holds() {
    let covered = |statement: &str| {
        ["UTF-8", "the marks", "is no letter"].map(|words| statement.contains(words))
    };
    assert_eq!(covered(&exported("", &[]).1[2]), [false; 3]);
    assert_eq!(
        covered(&exported("", &["--pedantic"]).1[2]),
        [true, false, true]
    );
    for (case, expected) in [
        ("Sol\nS\nlo\n1975\ns", [false; 3]),
        ("caça", [true, false, false]),
        ("sol\nà", [true, false, false]),
        ("col·legi", [false, true, false]),
        ("sol\n?", [false, false, true]),
        ("sol\ns o", [false, false, true]),
    ] {
        let folder = Folder::new().with("t.in", format!("1\n{case}\n1974\n"));
        folder.run(&["export", "a", "--tests", "t.in"]);
        let statement = String::from_utf8(folder.read("a/statement.en.md")).unwrap();
        assert_eq!(covered(&statement), expected, "{case}");
    }
}
