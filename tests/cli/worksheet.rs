//! `mark --worksheet`. The names are placeholders.

use std::fs::File;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use crate::harness::{Folder, SAMPLE_TRANSCRIPT, mark_class, sheet, without_age, zipped};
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

pub fn date(folder: &Folder, name: &str, time: SystemTime) {
    let file = File::options().write(true).open(folder.path(name));
    file.unwrap().set_modified(time).unwrap();
}

fn mark_with_sheet() -> Vec<&'static str> {
    [mark_class("t", "60"), vec!["--worksheet", "sheet.csv"]].concat()
}

fn replacing<'a>(names: &[&'a str]) -> Vec<&'a str> {
    let options = names.iter().flat_map(|name| ["--replace", name]);
    let mut all: Vec<&str> = mark_with_sheet();
    all.extend(options);
    all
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
        date(
            &folder,
            "sheet.csv",
            UNIX_EPOCH + Duration::from_secs(1_700_000_000),
        );
        let run = folder.run(&replacing(&["alumne dos"]));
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
                .all(|row| row[6] == "2023-11-14T22:12:20Z" && !row[5].contains("Grade"))
        );
        let (sure, listed) = (&filled[2][5], &filled[3][5]);
        assert!(
            sure.starts_with(
                "<pre>[hangman]\nRight game in 1 of 1 tests. Mend first: the test a.\n"
            ) && sure.contains("You have earned 1 of 1 points.\nA tenth")
                && sure.ends_with(
                    "[/hangman]</pre><p>Earlier comment:</p><p>Bé \u{ff1c}script&gt;&#92;</p>"
                ),
            "{sure}"
        );
        assert!(
            sure.contains("|   \u{ff1c}") && !sure.contains("a.out") && !sure.contains("failed"),
            "{sure}"
        );
        assert!(
            listed.contains("This is automatic feedback.\n") && !listed.contains("points"),
            "{listed}"
        );
        insta::allow_duplicates!(insta::assert_snapshot!(without_age(
            &run.stdout.replace('\\', "/")
        )));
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
        "(ours is in brackets): 2 (22,50) Left",
        "ours): 3 (59 -> 100.00)   --replace 3 Left",
        "not ours: 4 (we have no grade) Left",
        "worksheet afresh: 5 (10.00) These",
    ] {
        assert!(summary.contains(list), "{summary}");
    }
}

/// Each row of a sheet for `class()` holds something of a person's, or is on the teacher's list.
const ALL_WAITING: &str = "\
Identifier,Status,Grade,Maximum grade,Last modified (submission),Feedback comments,Grade can be changed
1,Draft (not submitted) - Extension granted,,10,\"Monday, 14 December 2026, 9:12 AM\",
2,Submitted for grading,,10,-,See the notes
3,Submitted for grading,9,10,-,
4,Submitted for grading,5,10,-,
5,Submitted for grading,90,100,-,
6,Esborrany (no s'ha tramès),,10,-,
";

#[test]
#[ignore = "needs Python"]
fn a_row_with_a_persons_work_waits_until_it_is_named() {
    let waiting = || {
        class()
            .with("class/Equip A_5_assignsubmission_file/b.rar", "")
            .with("sheet.csv", ALL_WAITING)
    };
    let folder = waiting();
    let summary = folder.run(&mark_with_sheet()).stdout;
    assert_eq!(sheet(&folder, "out/worksheet.csv", b',').len(), 1);
    insta::assert_snapshot!(summary.split("\n\n").nth(3).unwrap());

    let folder = waiting();
    let run = folder.run(&replacing(&["1", "2", "3", "4", "5", "6", "6"]));
    assert!(
        run.stdout.contains("could not be tested:\n  4 ("),
        "{run:?}"
    );
    let filled = sheet(&folder, "out/worksheet.csv", b',');
    let grades = filled[1..]
        .iter()
        .map(|row| format!("{}={}", row[0], row[2]));
    assert_eq!(
        Vec::from_iter(grades),
        ["1=10.00", "2=9.00", "3=10.00", "5=100.00", "6=0.000001"]
    );
    assert!(
        run.stdout.contains("6 (0.00, for a draft") && run.stdout.contains("at least 5 grades")
    );
    let comment = filled[1][5].replace('\n', " ");
    assert!(comment.contains("handed in on Monday, 14 December 2026, 9:12 AM."));
    assert!(filled[2][5].ends_with("<p>See the notes</p>"));
}

#[test]
fn a_replacement_that_fits_no_single_open_row_is_status_2_before_anything_runs() {
    let pupils = "Identifier,Full name,Grade,Maximum grade,Grade can be changed\n\
        1,Alumne U,,10,Yes\n2,ALUMNE Ú,,10,Yes\n3,Alumne Tres,7,10,No\n";
    let teams = pupils.replace("Full name", "Group");
    for (content, who, reason) in [
        (pupils, "Alumne", "no row"),
        (pupils, "4", "no row"),
        (pupils, "Alumne U", "several rows"),
        (pupils, "3", "Alumne Tres is locked, or overridden"),
        (&teams, "1", "no number"),
        (&teams, "Alumne U", "exactly one group"),
        (&teams, "alumne tres", "is locked"),
    ] {
        let folder = class().with("sheet.csv", content);
        let run = folder.run(&replacing(&[who]));
        assert_eq!((run.status, run.stdout.as_str()), (Some(2), ""));
        assert!(
            run.stderr.contains(reason) && !folder.path("out").exists(),
            "{run:?}"
        );
    }
}

#[test]
#[ignore = "needs Python"]
fn a_class_that_shares_a_broken_limit_gets_no_sure_grade_until_the_problem_is_named() {
    let variant = PYTHON.replace("misses < 6", "misses < 5");
    let uploaded = |options: &[&str]| {
        let folder = (1..=3).fold(Folder::new(), |folder, number| {
            folder.with(
                &format!("class/A_{number}_assignsubmission_file/a.py"),
                &variant,
            )
        });
        let folder = folder
            .with(
                "sheet.csv",
                "Identifier,Grade,Maximum grade,Feedback comments\n1,,10,\n2,10,10,\n",
            )
            .with("empty.toml", "")
            .with("five.toml", "misses = 5");
        let mark = ["mark", "class", "--out", "out", "--worksheet", "sheet.csv"];
        let run =
            folder.run(&[&mark, &["--timeout", "60", "--replace", "2"][..], options].concat());
        let is_doubted = run.stdout.contains("Did the class have a variant");
        let first = String::from_utf8(folder.read("out/feedback/A_1.txt")).unwrap();
        assert_eq!(first.contains("Provisional grade"), is_doubted);
        let review = &sheet(&folder, "out/grades.csv", b',')[1][4];
        assert_eq!(review.contains("variant"), is_doubted);
        let filled = sheet(&folder, "out/worksheet.csv", b',');
        (
            is_doubted,
            Vec::from_iter(filled[1..].iter().map(|row| row[1].clone())).join(" "),
        )
    };
    assert_eq!(uploaded(&[]), (true, "".into()));
    assert_eq!(
        uploaded(&["--problem", "empty.toml"]),
        (false, "7.40 7.40".into())
    );
    assert_eq!(
        uploaded(&["--problem", "five.toml"]),
        (false, "10.00 10.00".into())
    );
}

#[test]
#[ignore = "needs Python"]
fn a_pupil_who_fails_an_answer_that_the_judge_disputes_is_listed() {
    // The answer is the judge's up to its last line, where the pupil's own mistake does not lie.
    let spoilt = SAMPLE_TRANSCRIPT.replace("Felicitats! Has", "Vaja! No has");
    let folder = Folder::new()
        .with_sample("t/a")
        .with_sample("t/b")
        .with("t/b.out", spoilt)
        .with("class/right.py", PYTHON)
        .with("class/zero.py", PYTHON.replace("\"O\"", "\"0\""));
    folder.run(&mark_class("t", "60"));
    let grades = sheet(&folder, "out/grades.csv", b',');
    assert_eq!(grades.len(), 3);
    for row in &grades[1..] {
        assert!(row[4].starts_with("it fails the test b, which"), "{row:?}");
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
        "mark class --out out --worksheet sheet.csv --jobs 1 --no-sandbox",
    );
    assert_eq!(run.status, Some(0), "{}", run.stderr);
}

#[test]
fn what_is_no_such_sheet_is_status_2_before_anything_runs() {
    for (content, reason) in [
        ("name,id\n", "column Identifier"),
        ("Identifier,Maximum Grade\n", "column Grade"),
        ("Identifier,Grade\n", "column Maximum grade"),
        (
            "Identifiant,Note\n",
            "with Moodle in English, Catalan or Spanish",
        ),
        (
            "Identifier,Grade,Maximum grade,Last modified (submission),Grade can be changed\n",
            "column Status",
        ),
        (
            "Identifier,Status,Grade,Maximum grade,Last modified (submission)\n",
            "column Grade can be changed",
        ),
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

#[test]
fn rows_are_dated_a_minute_before_the_earlier_download_and_an_old_class_is_refused() {
    let entry = "A_1_assignsubmission_file/a.pdf";
    let start = SystemTime::now() - Duration::from_secs(45 * 60);
    let at = |second: u64| start + Duration::from_secs(second);
    for (class, zip_saved, sheet_saved, earlier) in [
        ("down/class.zip", 0, 600, Some(0)),
        ("down/class.zip", 2000, 0, Some(0)),
        ("down/class.zip", 0, 601, None),
        ("down", 0, 300, Some(0)),
        ("down", 0, 601, None),
        #[cfg(unix)]
        ("up/class", 0, 600, Some(0)),
        #[cfg(unix)]
        ("up", 0, 601, None),
    ] {
        let folder = Folder::new()
            .with("down/class.zip", zipped(&[(entry, "")]))
            .with(&format!("up/class/{entry}"), "")
            .with("s.csv", "Identifier,Grade,Maximum grade,Feedback comments,Last modified (grade)\n1,,10,,-\n");
        date(&folder, "down/class.zip", at(zip_saved));
        #[cfg(unix)]
        File::open(folder.path("up/class"))
            .unwrap()
            .set_modified(at(zip_saved))
            .unwrap();
        date(&folder, "s.csv", at(sheet_saved));
        let run = folder.run(&["mark", class, "--worksheet", "s.csv", "--out", "out"]);
        let Some(earlier) = earlier else {
            assert_eq!((run.status, run.stdout.as_str()), (Some(2), ""));
            assert!(run.stderr.contains("10 minutes before s.csv") && run.stderr.contains("both"));
            assert!(!folder.path("out").exists());
            continue;
        };
        let due = humantime::format_rfc3339_seconds(at(earlier) - Duration::from_secs(60));
        assert_eq!(
            sheet(&folder, "out/worksheet.csv", b',')[1][4],
            due.to_string()
        );
        let mut ages = (45 * 60 - earlier) / 60..=at(earlier).elapsed().unwrap().as_secs() / 60;
        assert!(
            ages.any(|age| run.stdout.contains(&format!("be {age} minutes old"))),
            "{run:?}"
        );
    }
}

#[test]
#[ignore = "needs Python"]
fn a_locked_member_holds_up_no_team_and_a_graded_draft_is_called_one() {
    let folder = class().with(
        "sheet.csv",
        "Identifier,Full name,Group,Status,Grade,Maximum grade,Grade can be changed\n\
        1,U,Equip A,Submitted,3,10,No\n2,Dos,Equip A,Submitted,3,10,Yes\n\
        3,Tres,Alumne Tres,Draft (not submitted),7.80,10,Yes\n",
    );
    let run = folder.run(&replacing(&["Equip A"]));
    let filled = sheet(&folder, "out/worksheet.csv", b',');
    assert_eq!(
        Vec::from_iter(filled[1..].iter().map(|row| row[..5].join("|"))),
        ["2|Dos|Equip A|Submitted|10.00"]
    );
    for words in [
        "overridden in the gradebook",
        "  U (3 -> 10.00)\n",
        "Tres (7.80 -> 10.00, for a draft)",
    ] {
        assert!(run.stdout.contains(words), "{run:?}");
    }
}

#[test]
#[ignore = "needs Python"]
fn the_count_for_moodle_holds_only_the_grades_that_change() {
    let summary = |rows: &str| {
        let sheet = format!("Identifier,Grade,Maximum grade,Feedback comments\n{rows}6,,10,\n");
        class()
            .with("sheet.csv", sheet)
            .run(&replacing(&["1"]))
            .stdout
    };
    assert!(summary("1,\"10,00\",10,\n2,,10,\n3,4,10,\n").contains("at least 1 grade as updated"));
    let unchanged = summary("1,10,10,\n");
    assert!(
        unchanged.contains("Upload ") && !unchanged.contains("at least"),
        "{unchanged}"
    );
}

#[test]
#[ignore = "needs Python"]
fn a_draft_and_a_locked_row_are_known_in_mexicos_spanish() {
    let folder = class().with(
        "sheet.csv",
        "Identificador,Estatus,Calificación,Calificación máxima,La calificación puede cambiarse\n\
        1,Borrador (no enviado),,10,Sí\n2,Enviado,,10,No\n3,Enviado,,10,Sí\n",
    );
    folder.run(&mark_with_sheet());
    let filled = sheet(&folder, "out/worksheet.csv", b',');
    assert_eq!(Vec::from_iter(filled[1..].iter().map(|row| &row[0])), ["3"]);
}
