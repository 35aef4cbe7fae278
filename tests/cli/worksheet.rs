//! `mark --worksheet`. The names are placeholders.

use std::fs::File;
use std::time::{Duration, UNIX_EPOCH};

use crate::harness::{Folder, mark_class, sheet};
use crate::submissions::PYTHON;

const CATALAN: &str = "\
Identificador,Nom complet,Qualificació,Qualificació màxima,Nota,Comentaris de retroacció.,Darrera modificació (qualificació)
Participant1,L'Àlumne U,,\"100,00\",=1+1,,-
Participant2,Alumne Dos,,\"2,50\",\"a;b\",Bé <script>\\,-
Participant3,Alumne Tres,\"7,00\",\"10,00\",,<b>,-
Participant4,Alumne Quatre,,\"10,00\",,Ja hi era,-
Participant5,Alumne Cinc,,\"10,00\",,,-
Participant6,Alumne Sis,,\"10,00\",,,-
Participant11,Alumne Onze,,\"10,00\",,,-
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
            "<p>print(1)</p>",
        )
        .with("class/Equip A_5_assignsubmission_file/a.py", PYTHON)
        .with("class/Alumne Sis_6_assignsubmission_file/a.py", "print(1)")
        .with(
            "class/Grup per defecte_assignsubmission_file_a.py",
            "import b",
        )
        .with("class/Grup per defecte_assignsubmission_file_b.py", PYTHON)
}

fn mark_with_sheet() -> Vec<&'static str> {
    [mark_class("t", "60"), vec!["--worksheet", "sheet.csv"]].concat()
}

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
        let folder = class().with("sheet.csv", saved);
        let file = File::options().write(true).open(folder.path("sheet.csv"));
        file.unwrap()
            .set_modified(UNIX_EPOCH + Duration::from_secs(1_700_000_000))
            .unwrap();
        let run = folder.run(&mark_with_sheet());
        assert!(run.stderr.contains("each test has one point"), "{run:?}");
        let filled = sheet(&folder, "out/worksheet.csv", b',');
        assert_eq!(filled[0].join(","), CATALAN.lines().next().unwrap());
        let rows: Vec<_> = filled[1..]
            .iter()
            .map(|row| row[..5].join("|").replace(',', ";"))
            .collect();
        assert_eq!(
            rows,
            [
                "Participant1|L'Àlumne U|100.00|100;00|=1+1",
                "Participant2|Alumne Dos|2.25|2;50|a;b",
                "Participant6|Alumne Sis||10;00|"
            ]
        );
        assert!(
            filled[1..]
                .iter()
                .all(|row| row[6] == "2023-11-14T22:13:20Z" && !row[5].contains("Grade"))
        );
        let (sure, listed) = (&filled[2][5], &filled[3][5]);
        assert!(
            sure.starts_with("<pre>[hangman]\nYou have earned 1 of 1 points.\nA tenth")
                && sure.ends_with(
                    "[/hangman]</pre><p>Earlier comment:</p><p>Bé &lt;script&gt;&#92;</p>"
                ),
            "{sure}"
        );
        assert!(
            sure.contains("|   &lt;") && !sure.contains("a.out") && !sure.contains("failed"),
            "{sure}"
        );
        assert!(
            listed.contains("teacher will look") && !listed.contains("points"),
            "{listed}"
        );
        insta::allow_duplicates!(insta::assert_snapshot!(run.stdout.replace('\\', "/")));
    }
}

#[test]
#[ignore = "needs Python"]
fn an_anonymous_sheet_is_matched_by_its_numbers() {
    let anonymous =
        "Identificador,Calificación,Calificación máxima\nParticipante2,,10\nParticipante12,,10\n";
    let folder = class().with("sheet.csv", anonymous);
    assert!(
        folder
            .run(&mark_with_sheet())
            .stdout
            .contains("no column for comments")
    );
    assert!(
        folder
            .read("out/worksheet.csv")
            .ends_with(b"xima\nParticipante2,9.00,10\n")
    );
}

#[test]
#[ignore = "needs Python"]
fn each_member_gets_the_teams_grade_and_the_default_group_none() {
    let teams = "Identifier,Group,Grade,Maximum grade\n1,Equip_A,,10\n2,Equip_A,,10\n5,Grup per defecte,,10\n";
    let folder = class().with("sheet.csv", teams);
    assert!(
        folder
            .run(&mark_with_sheet())
            .stdout
            .replace("\n  ", " ")
            .contains("; Grup per defecte")
    );
    assert!(
        folder
            .read("out/worksheet.csv")
            .ends_with(b"grade\n1,Equip_A,10.00,10\n2,Equip_A,10.00,10\n")
    );
}

#[test]
#[ignore = "needs Python"]
fn pasted_code_is_not_copied_and_no_cell_holds_a_backslash() {
    let pasted = "Identifier,Text en línia,Note\\,Grade,Maximum grade,Feedback comments\n\
        1,\"println(\"\"|  /|\\\"\");\",a\\b,,10,\n\
        2,no backslash,kept,,10,\n";
    let folder = class().with("sheet.csv", pasted);
    folder.run(&mark_with_sheet());
    assert!(!folder.read("out/worksheet.csv").contains(&b'\\'));
    let filled = sheet(&folder, "out/worksheet.csv", b',');
    assert_eq!(filled[1][..4], ["1", "", "", "10.00"]);
    assert_eq!(filled[2][..4], ["2", "", "kept", "9.00"]);
}

#[test]
#[ignore = "needs Python"]
fn a_second_round_replaces_our_feedback_and_passes_over_nothing_in_silence() {
    let second = "Identifier,Grade,Maximum grade,Grade can be changed,Feedback comments
1,,10,Yes,[hangman] It does not build [/hangman]
2,\"22,50\",25,Yes,
3,59,100,Yes,
4,,10,Yes,[hangman] Old error [/hangman] See me
5,,10,No,
6,,10,Yes,[hangman] Old error [/hangman]
";
    let folder = class().with("sheet.csv", second);
    let summary = folder
        .run(&mark_with_sheet())
        .stdout
        .replace("\n  ", " ")
        .replace('\n', " ");
    let filled = sheet(&folder, "out/worksheet.csv", b',');
    assert_eq!(
        Vec::from_iter(filled[1..].iter().map(|row| &row[0])),
        ["1", "6"]
    );
    for row in &filled[1..] {
        assert!(
            row[4].ends_with("[/hangman]</pre>") && !row[4].contains("Old"),
            "{row:?}"
        );
    }
    for list in [
        "have a grade already: 2 These",
        "mark again: 3 (59 -> 100.00) ",
        "no cell for one: 4 Left",
        "cannot be changed: 5 Left",
    ] {
        assert!(summary.contains(list), "{summary}");
    }
}

#[test]
fn a_sheet_that_gains_nothing_is_only_its_header() {
    let header = "Identifier,Grade,Maximum grade,Feedback comments\n";
    let folder = Folder::new()
        .with_sample("t/a")
        .with("class/A_1_assignsubmission_file_a.pdf", "")
        .with(
            "sheet.csv",
            format!("{header}1,,10,Our feedback of last week\n2,5,10,\n"),
        );
    assert!(
        folder
            .run(&mark_with_sheet())
            .stdout
            .contains("nothing to upload")
    );
    assert_eq!(&folder.read("out/worksheet.csv")[3..], header.as_bytes());
}

#[cfg(target_os = "linux")]
#[test]
fn a_padded_header_takes_no_memory_for_each_row() {
    let text = format!(
        "Identifier,Grade,Maximum grade{}\n{}",
        ",".repeat(16_381),
        "1,,10\n".repeat(8_000)
    );
    let folder = Folder::new()
        .with("class/a.pdf", "")
        .with("sheet.csv", text);
    let run = folder.run_capped(
        "-d 65536",
        "mark class --out out --worksheet sheet.csv --jobs 1",
    );
    assert_eq!(run.status, Some(0), "{}", run.stderr);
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
        let run = folder.run(&mark_with_sheet());
        assert_eq!((run.status, run.stdout.as_str()), (Some(2), ""));
        assert!(
            run.stderr.contains(reason) && !folder.path("out").exists(),
            "{run:?}"
        );
    }
}
