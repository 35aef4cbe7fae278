//! `mark --worksheet`. The names are placeholders.

use crate::harness::{Folder, sheet};
use crate::submissions::PYTHON;

const CATALAN: &str = "\
Identificador,Nom complet,Qualificació,Qualificació màxima,Nota,Comentaris de retroacció.
Participant1,L'Àlumne U,,\"100,00\",=1+1,
Participant2,Alumne Dos,,\"2,50\",\"a;b\",Bé
Participant3,Alumne Tres,\"7,00\",\"10,00\",,
Participant4,Alumne Quatre,,\"10,00\",,Ja hi era
Participant5,Alumne Cinc,,\"10,00\",,
Participant11,Alumne Onze,,\"10,00\",,
";

fn class() -> Folder {
    let wrong = PYTHON.replace("\"O\"", "\"<\"");
    Folder::new()
        .with_sample("t/a")
        .with("class/LAlumne U_1_assignsubmission_file/a.py", PYTHON)
        .with("class/Alumne Dos_2_assignsubmission_file/a.py", wrong)
        .with("class/Alumne Tres_3_assignsubmission_file/a.py", PYTHON)
        .with(
            "class/Alumne Quatre_4_assignsubmission_onlinetext/onlinetext.html",
            "",
        )
        .with("class/Equip A_5_assignsubmission_file/a.py", PYTHON)
        .with(
            "class/Grup per defecte_assignsubmission_file_a.py",
            "import b",
        )
        .with("class/Grup per defecte_assignsubmission_file_b.py", PYTHON)
}

const MARK: [&str; 10] = [
    "mark",
    "class",
    "--out",
    "out",
    "--tests",
    "t",
    "--timeout",
    "60",
    "--worksheet",
    "sheet.csv",
];

#[test]
#[ignore = "needs Python"]
fn a_grade_goes_only_to_its_own_empty_row_however_the_sheet_is_saved() {
    let with_semicolons = CATALAN
        .replace(',', ";")
        .replace(";00\"", ",00\"")
        .replace(";50\"", ",50\"")
        .replace('\n', "\r\n");
    let as_excel_saves = encoding_rs::WINDOWS_1252.encode(&with_semicolons).0;
    for saved in [CATALAN.as_bytes(), &as_excel_saves] {
        let folder = class().with("sheet.csv", saved).with("plain.csv", CATALAN);
        let run = folder.run(&MARK);
        let mut filled = sheet(&folder, "out/worksheet.csv", b',');
        let grades: Vec<_> = filled[1..].iter().map(|row| row[2].as_str()).collect();
        assert_eq!(grades, ["100.00", "2.25", "7,00", "", "", ""]);
        assert!(
            filled[2][5].starts_with("Bé<pre>Alumne Dos\n") && filled[2][5].contains("|   &lt;")
        );

        let before = sheet(&folder, "plain.csv", b',');
        for row in [1, 2] {
            for column in [2, 5] {
                filled[row][column].clone_from(&before[row][column]);
            }
        }
        assert_eq!(filled, before);
        insta::allow_duplicates!(insta::assert_snapshot!(run.stdout.replace('\\', "/")));
    }
}

#[test]
#[ignore = "needs Python"]
fn an_anonymous_sheet_is_matched_by_its_numbers() {
    let anonymous =
        "Identificador,Calificación,Calificación máxima\nParticipante2,,10\nParticipante12,,10\n";
    let folder = class().with("sheet.csv", anonymous);
    assert!(folder.run(&MARK).stdout.contains("no column for comments"));
    assert!(
        folder
            .read("out/worksheet.csv")
            .ends_with(b"Participante2,9.00,10\nParticipante12,,10\n")
    );
}

#[test]
fn what_is_no_such_sheet_is_status_2_before_anything_runs() {
    for (content, reason) in [
        ("name,id\n", "column Identifier"),
        ("Identifier,Maximum Grade\n", "column Grade"),
        ("Identifier,Grade\n", "column Maximum grade"),
        ("Identificador,Qualificació,Escala\n", "scale of words"),
        (
            "Identifier,Grade,Maximum grade\n1,,ten\n",
            "line 2: expected a number",
        ),
        (
            "Identifier,Grade,Maximum grade\n1,,10,00\n",
            "line 2: this row has more",
        ),
    ] {
        let folder = class().with("sheet.csv", content);
        let run = folder.run(&MARK);
        assert_eq!((run.status, run.stdout.as_str()), (Some(2), ""));
        assert!(
            run.stderr.contains(reason) && !folder.path("out").exists(),
            "{run:?}"
        );
    }
}
