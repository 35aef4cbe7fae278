//! An error that we do not understand is shown to the pupil, and is a doubt for the teacher.

use crate::harness::{Folder, sheet};
use crate::submissions::{C, PYTHON, java};

/// A pupil's file and source, the start of their reason, and a part of their feedback.
type Pupil<'a> = (&'a str, String, &'a str, &'a str);

/// An empty reason stands for a sure grade. Returns the summary.
fn assert_marked(class: &[Pupil], timeout: &str) -> String {
    let mut folder = Folder::new();
    for (number, (name, source, ..)) in class.iter().enumerate() {
        folder = folder
            .with(&format!("class/{number}/{name}"), source)
            .with(&format!("class/{number}/dades.txt"), "");
    }
    let run = folder.run(&["mark", "class", "--out", "out", "--timeout", timeout]);
    let rows = sheet(&folder, "out/grades.csv", b',');
    assert_eq!(rows.len(), class.len() + 1, "{run:?}");
    for (row, (.., reason, told)) in rows[1..].iter().zip(class) {
        assert!(row[4].starts_with(reason), "{row:?}");
        assert_eq!(row[4].is_empty(), reason.is_empty(), "{row:?}");
        let feedback = folder.read(&format!("out/feedback/{}.txt", row[0]));
        let feedback = String::from_utf8(feedback).unwrap();
        let feedback = Vec::from_iter(feedback.split_whitespace()).join(" ");
        assert!(feedback.contains(told), "{feedback}");
        assert!(!feedback.contains(".hangman"), "{feedback}");
    }
    run.stdout
}

/// The right solution, which runs `code` before the closing line of a loss.
fn on_a_loss(code: &str) -> String {
    let closing = "    print(\"Felicitats";
    let before = format!("    if not tried >= set(word):\n        {code}\n{closing}");
    format!(
        "import os, sys, traceback\n{}",
        PYTHON.replace(closing, &before)
    )
}

fn java_on_a_loss(code: &str) -> String {
    let closing = "System.out.println((won";
    java("").replace(closing, &format!("if (!won) {{ {code} }}\n{closing}"))
}

#[test]
#[ignore = "needs Python, Java and C++"]
fn an_error_in_a_wrong_game_is_a_doubt() {
    let in_red = "System.err.println(\"Vaja! No has endevinat la paraula\"); continue;";
    let caught = "try { new java.io.FileReader(\"dades.txt\"); }
        catch (Exception e) { e.printStackTrace(); System.err.println(\"Adeu\"); continue; }";
    let caught_in_python = "try: open('dades.txt')
        except OSError: traceback.print_exc(); print('Adeu', file=sys.stderr); continue";
    let no_return = C
        .replace("int main", "int lose() { fflush(stdout); }\nint main")
        .replace("printf(\"%s ende", "if (hidden) lose();\nprintf(\"%s ende");
    let reads_on = on_a_loss("print('Vaja', file=sys.stderr); input()");
    let summary = assert_marked(
        &[
            (
                "Joc.java",
                java_on_a_loss(in_red),
                "it fails the test hanged, in which it wrote \"Vaja! No has endevinat la paraula\"",
                "which does not count as output, ends with: Vaja! No has",
            ),
            (
                "Joc.java",
                java_on_a_loss(caught),
                "it fails the test hanged, in which it wrote \"java.io.FileNotFoundException: dades",
                "does not count as output): java.io.FileNotFoundException",
            ),
            (
                "Joc.java",
                java_on_a_loss("new java.util.LinkedList<String>().getFirst();"),
                "it crashes in the test hanged, with \"java.util.NoSuchElementException\"",
                "does not count as output): java.util.NoSuchElementException",
            ),
            (
                "a.py",
                on_a_loss(caught_in_python),
                "it fails the test hanged, in which it wrote \"FileNotFoundError",
                "File \"a.py\", line",
            ),
            (
                "a.py",
                on_a_loss("import winsound"),
                "it crashes in the test hanged, with \"ModuleNotFoundError",
                "No module named 'winsound'",
            ),
            (
                "a.cpp",
                no_return,
                "in the test hanged, runtime error: the program was ended by signal",
                "an index out of range, or from a function that ends without its return",
            ),
            (
                "a.py",
                reads_on,
                "it fails the test hanged, in which it wrote \"Vaja\"",
                "ends with: Vaja",
            ),
        ],
        "60",
    );
    assert!(summary.contains("7 of 7. Sure grades: 0."), "{summary}");
}

#[test]
#[ignore = "needs Python and Java"]
fn a_plain_wrong_game_stays_sure_and_so_does_any_right_one() {
    let no_repeats = PYTHON.replace(" or guess in tried", "");
    let never_loses = PYTHON.replace(" and misses < 6", "");
    let caught = java("")
        .replace("misses < 6", "true")
        .replace("FIGURE[misses]", "FIGURE[Math.min(misses, 6)]")
        .replace("        return false;\n    }", "    }")
        .replace("boolean won = play(", "boolean won; try { won = play(")
        .replace(
            ", in);",
            ", in); } catch (Exception e) { e.printStackTrace(); return; }",
        );
    let noise = "import os; os.system('cls'); 1 is 1\n";
    let flood = "import sys; sys.stderr.write('a line of mine\\n' * 400)\n";
    let each_guess = format!("exec({flood:?}); tried.add");
    let summary = assert_marked(
        &[
            (
                "Joc.java",
                java("").replace(" || tried.contains(guess)", ""),
                "",
                "rule: A right",
            ),
            ("Joc.java", caught, "", "rule: Miss number 6"),
            ("a.py", format!("{noise}{no_repeats}"), "", "cls: "),
            (
                "a.py",
                format!("{noise}{never_loses}"),
                "",
                "read on until the input ran out",
            ),
            (
                "a.py",
                no_repeats.replace("tried.add", &each_guess),
                "",
                "a line of mine",
            ),
            (
                "a.py",
                on_a_loss("print(word, file=sys.stderr)"),
                "",
                "Grade: 10.0",
            ),
            ("a.py", format!("{PYTHON}input()"), "", "read nothing more"),
            (
                "a.py",
                format!("{PYTHON}open('dades.txt')"),
                "",
                "fails: it must end with status 0",
            ),
        ],
        "60",
    );
    assert!(summary.contains("8 of 8. Sure grades: 8."), "{summary}");
}

#[test]
#[ignore = "needs C"]
fn a_time_out_is_a_doubt_only_beside_a_call_of_sleep() {
    let in_one_test = |code| {
        C.replace(
            "cases--;) {",
            &format!("cases--;) {{ if (cases == 11) {code};"),
        )
    };
    let folder = Folder::new()
        .with("t/1.in", "1\nsol\n1974\n")
        .with("t/2.in", format!("12\n{}", "sol\n1974\n".repeat(12)))
        .with("class/a.c", in_one_test("sleep(30)"))
        .with("class/b.c", in_one_test("pause()"));
    folder.run(&[
        "mark",
        "class",
        "--out",
        "out",
        "--tests",
        "t",
        "--timeout",
        "3",
    ]);
    let rows = sheet(&folder, "out/grades.csv", b',');
    assert!(rows[1][4].starts_with("it runs out of time in the test 2, and it calls sleep"));
    assert_eq!(rows[2][2..], ["4.5", "b.c", ""]);
}

#[test]
#[ignore = "needs Python"]
fn a_first_test_with_a_reason_of_its_own_counts_against_no_rule() {
    let takes_count = PYTHON.replace("range(int(input()))", "[1]");
    let ends_quietly = "import sys; input = lambda: sys.stdin.readline().strip() or sys.exit()\n";
    let summary = assert_marked(
        &[
            (
                "a.py",
                format!("import pygame_\n{PYTHON}"),
                "it crashes in the test win, with",
                "pygame_",
            ),
            (
                "a.py",
                format!("{ends_quietly}{takes_count}"),
                "the game goes wrong in the first test, and its feedback opens with: the first line",
                "Mend first: the first line",
            ),
            (
                "a.py",
                takes_count,
                "it crashes in the test win, with \"EOFError: EOF when reading a line\"; the game",
                "Mend first: the first line",
            ),
            (
                "a.py",
                PYTHON.replace("\"===\"", "\"===\", \"___\""),
                "the game goes wrong in the first test, and one wrong line may be all that is to blame; in",
                "___",
            ),
        ],
        "60",
    );
    assert!(summary.contains("   1  win: "), "{summary}");
    assert_eq!(summary.matches("too many").count(), 1, "{summary}");
}
