//! A class as it comes: Moodle's zip and its worksheet, in one command. The names are placeholders.

use crate::harness::{Folder, sheet, without_age, without_versions, zipped};
use crate::submissions::{C, PYTHON, java};

type Files = Vec<(&'static str, Vec<u8>)>;

fn loose(name: &'static str, text: &str) -> Files {
    vec![(name, text.into())]
}

fn python(from: &str, to: &str) -> Files {
    assert!(PYTHON.contains(from), "{from}");
    loose("penjat.py", &PYTHON.replace(from, to))
}

fn project(files: &[(&str, &str)]) -> Files {
    vec![("Penjat.zip", zipped(files))]
}

/// Each pupil's files, their grade, and a part of the reason to look at them.
fn class() -> Vec<(Files, &'static str, &'static str)> {
    let hello = "public class Main { public static void main(String[] a) { System.out.println(\"Hello\"); } }";
    let junit = "package cat; import org.junit.Test; public class JocTest {}";
    let by_heart = format!("print({:?}, end='')", crate::harness::SAMPLE_TRANSCRIPT);
    let two_versions = [python("or guess in tried", ""), loose("penjat2.py", PYTHON)].concat();
    vec![
        (loose("penjat.py", PYTHON), "10.0", ""),
        (loose("main.c", C), "10.0", ""),
        (loose("main.cpp.txt", C), "10.0", ""),
        (
            project(&[
                ("P/.idea/misc.xml", ""),
                ("P/src/Main.java", hello),
                ("P/src/Joc.java", &java("")),
                ("P/out/Joc.class", ""),
            ]),
            "10.0",
            "",
        ),
        (
            project(&[
                ("P/.classpath", ""),
                ("P/src/module-info.java", "module p {}"),
                ("P/src/p/Joc.java", &java("package p;")),
            ]),
            "10.0",
            "",
        ),
        (
            project(&[
                ("P\\nbproject\\project.xml", ""),
                ("P\\src\\p\\Joc.java", &java("package p;")),
                ("P\\dist\\P.jar", ""),
            ]),
            "10.0",
            "",
        ),
        (
            project(&[
                ("pom.xml", ""),
                ("src/main/java/cat/Joc.java", &java("package cat;")),
                ("src/test/java/cat/JocTest.java", junit),
            ]),
            "10.0",
            "",
        ),
        (
            project(&[
                ("ex1.py", "print(1)"),
                ("ex2.py", "oops("),
                ("ex3.py", PYTHON),
                ("venv/lib/site-packages/a.py", "1974"),
            ]),
            "10.0",
            "",
        ),
        (two_versions, "10.0", "several versions"),
        (
            python("guess = input()", "guess = input('Lletra: ')"),
            "9.0",
            "",
        ),
        (python("la paraula\")", "la paraula.\")"), "9.0", ""),
        (
            python("print(\"\".join(letter", "print(\" \".join(letter"),
            "9.0",
            "",
        ),
        (python("\"O\"", "\"0\""), "9.0", ""),
        (loose("penjat.py", &format!("{PYTHON}input()")), "9.0", ""),
        (python(" or guess in tried", ""), "7.8", ""),
        (python(" and misses < 6", ""), "7.6", ""),
        (python("FIGURE[:misses]", "[]"), "5.8", ""),
        (loose("penjat.py", &by_heart), "0.2", "first test"),
        (
            python(
                "\"Felicitats! Has\" if tried >= set(word) else \"Vaja! No has\", \"endevinat la paraula\"",
                "\"Victòria\" if tried >= set(word) else \"Derrota\"",
            ),
            "9.0",
            "own words",
        ),
        (
            python("input().lower(), set()", "'elefant', set()"),
            "0.2",
            "first test",
        ),
        (loose("penjat.py", ""), "0.0", "first test"),
        (loose("main.c", "int main() { oops }"), "0.0", "compiler"),
        (
            [loose("penjat.py", PYTHON), loose("final.rar", "")].concat(),
            "10.0",
            "final.rar",
        ),
        (loose("penjat.7z", ""), "", "archive"),
        (loose("penjat.docx", ""), "", "document"),
        (loose("penjat.zip", "cut short"), "", "broken"),
        (loose("Program.cs", ""), "", "C#"),
        (Vec::new(), "", ""),
    ]
}

#[test]
#[ignore = "needs Python, Java, C and C++"]
fn every_pupil_gets_a_right_grade_or_a_place_on_the_list() {
    let class = class();
    let mut members = Vec::new();
    let mut worksheet =
        String::from("Identifier,Full name,Grade,Maximum grade,Feedback comments\n");
    for (number, (files, ..)) in (1..).zip(&class) {
        worksheet += &format!("Participant {number},Alumne {number},,10.00,\n");
        // Moodle gives folders or flat names.
        let separator = if number % 2 == 0 { '/' } else { '_' };
        for (name, content) in files {
            members.push((
                format!("Alumne {number}_{number}_assignsubmission_file{separator}{name}"),
                content,
            ));
        }
    }
    let folder = Folder::new()
        .with("class.zip", zipped(&members))
        .with("sheet.csv", worksheet);
    let run = folder.run(&[
        "mark",
        "class.zip",
        "--out",
        "out",
        "--worksheet",
        "sheet.csv",
        "--timeout",
        "60",
    ]);
    assert_eq!((run.status, run.stderr.as_str()), (Some(0), ""));

    let grades = sheet(&folder, "out/grades.csv", b',');
    let filled = sheet(&folder, "out/worksheet.csv", b',');
    assert_eq!((class.len(), grades.len(), filled.len()), (28, 28, 28));
    for (((_, grade, reason), row), uploaded) in class.iter().zip(&grades[1..]).zip(&filled[1..]) {
        assert!(row[2] == *grade && row[4].contains(reason), "{row:?}");
        assert_eq!(row[4].is_empty(), reason.is_empty(), "{row:?}");
        assert_eq!(
            uploaded[2].parse::<f64>().ok(),
            grade.parse().ok().filter(|_| reason.is_empty())
        );
        assert!(uploaded[4].starts_with("<pre>"));
        assert!(!uploaded[4].contains('\\'));
    }
    insta::assert_snapshot!(without_age(&without_versions(&run.stdout)));
}
