//! The manual's commands as they are typed, its screens, and its links.

use std::fs;
use std::path::Path;

use walkdir::WalkDir;

use crate::harness::{Folder, Run, SAMPLE, Start, in_project, shell, without_versions, zipped};
use crate::submissions::PYTHON;

fn typed(folder: &Folder, command: &str) -> Run {
    let own = Path::new(env!("CARGO_BIN_EXE_hangman")).parent().unwrap();
    let path = format!("{}:{}", own.display(), std::env::var("PATH").unwrap());
    shell(command)
        .env("PATH", &path)
        .current_dir(folder.path(""))
        .finished()
        .into()
}

/// Does what each block of a page says, in order, and returns how many commands were typed.
fn follow(page: &str, folder: &Folder, is_typed: impl Fn(&str) -> bool) -> usize {
    let mut commands = 0;
    for block in fs::read_to_string(in_project(page))
        .unwrap()
        .split("```")
        .skip(1)
        .step_by(2)
    {
        let (kind, text) = block.split_once('\n').unwrap();
        match kind {
            "sh" => {
                let text = text.replace("cargo run -q --", "hangman");
                for command in text.lines().filter(|line| is_typed(line)) {
                    let run = typed(folder, command);
                    assert_eq!(run.status, Some(0), "{command}: {run:?}");
                    commands += 1;
                }
            }
            "console" => {
                let (command, shown) = text.strip_prefix("$ ").unwrap().split_once('\n').unwrap();
                if !is_typed(command) {
                    continue;
                }
                let run = typed(folder, command);
                let printed = without_versions(&(run.stderr + &run.stdout));
                assert_eq!(printed, without_versions(shown), "{command}");
                commands += 1;
            }
            "toml" => fs::write(folder.path("hangman.toml"), text).unwrap(),
            "diff" => {
                let (old, new) = text[1..].trim_end().split_once("\n+").unwrap();
                let source = fs::read_to_string(folder.path("Main.java")).unwrap();
                fs::write(folder.path("Main.java"), source.replace(old, new)).unwrap();
            }
            _ => {}
        }
    }
    commands
}

#[test]
#[ignore = "needs Python"]
fn the_readme() {
    let folder = Folder::new()
        .with_sample("fixtures/sample")
        .with("golden/a.in", SAMPLE)
        .with("solution.py", PYTHON.replace("cp1252", "utf-8"));
    assert_eq!(
        follow("README.md", &folder, |line| !line.starts_with("cargo ")),
        7
    );
}

#[test]
#[ignore = "needs Java"]
fn the_pupils_guides() {
    for page in ["docs/pupils.md", "docs/pupils.ca.md"] {
        let folder = Folder::new().with("Main.java", include_str!("../programs/Mistake.java"));
        assert_eq!(follow(page, &folder, |line| !line.contains("--problem")), 4);
        let variant = include_str!("../programs/Mistake.java").replace("1974", "9999");
        let folder = Folder::new()
            .with("Main.java", variant)
            .with("hangman.toml", "surrender = '9999'");
        assert_eq!(follow(page, &folder, |line| line.contains("--problem")), 2);
    }
}

#[test]
#[ignore = "needs Python"]
fn the_teachers_guide() {
    let model = PYTHON
        .replace("misses < 6", "misses < 5")
        .replace("1974", "9999");
    let class = [
        model.clone(),
        model.replace("guess = input()", "guess = input('Lletra: ')"),
        model.replace(" or guess in tried", ""),
        model.replace("< 5:", "< 5"),
    ];
    let entry = |(number, source)| {
        (
            format!("Alumne {number}_{number}_assignsubmission_file/penjat.py"),
            source,
        )
    };
    let rows = (1..=4).map(|number| format!("Participant {number},Alumne {number},,10,\n"));
    let sheet = "Identifier,Full name,Grade,Maximum grade,Feedback comments\n".to_owned()
        + &String::from_iter(rows);
    let folder = Folder::new()
        .with("model.py", model)
        .with(
            "class.zip",
            zipped(&Vec::from_iter((1..).zip(class).map(entry))),
        )
        .with("sheet.csv", sheet);
    assert_eq!(follow("docs/teachers.md", &folder, |_| true), 3);
    let feedback = String::from_utf8(folder.read("marks/feedback/Alumne 1_1.txt")).unwrap();
    assert!(feedback.contains("Fitxer: "), "{feedback}");

    let page = include_str!("../../docs/teachers.md");
    let command = page.lines().find(|line| line.starts_with("hangman mark"));
    let in_english = command
        .unwrap()
        .replace("marks", "en")
        .replace("lang ca", "lang en");
    let shown = page
        .split("```")
        .find_map(|block| block.strip_prefix("output\n"));
    let printed = without_versions(&typed(&folder, &in_english).stdout);
    assert!(
        printed.starts_with(&without_versions(shown.unwrap())),
        "{printed}"
    );
}

#[test]
fn the_recipe_for_a_test_of_ones_own() {
    for folder in [
        Folder::new(),
        Folder::new().with("hangman.toml", "misses = 5"),
    ] {
        let has_variant = folder.path("hangman.toml").exists();
        assert_eq!(follow("docs/reference/mark.md", &folder, |_| true), 5);
        let published =
            zip::ZipArchive::new(fs::File::open(folder.path("final/tests.zip")).unwrap());
        assert_eq!(published.unwrap().len(), 2 * 28);
        assert_eq!(folder.path("final/hangman.toml").exists(), has_variant);
    }
}

/// As GitHub makes one of a heading.
fn anchor(heading: &str) -> String {
    let words = heading
        .trim_start_matches('#')
        .trim()
        .to_lowercase()
        .replace(' ', "-");
    words.replace(|mark: char| !mark.is_alphanumeric() && mark != '-', "")
}

#[test]
fn every_link_leads_somewhere() {
    let docs = WalkDir::new(in_project("docs"))
        .into_iter()
        .map(|entry| entry.unwrap().into_path());
    let mut links = 0;
    for page in docs
        .filter(|path| path.is_file())
        .chain(["README.md", "CHANGELOG.md"].map(in_project))
    {
        let text = fs::read_to_string(&page).unwrap();
        let targets = text
            .split("](")
            .skip(1)
            .map(|rest| rest.split_once(')').unwrap().0);
        for link in targets.filter(|link| !link.starts_with("https://")) {
            let (file, section) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() {
                page.clone()
            } else {
                page.with_file_name(file)
            };
            let has_section = || {
                let text = fs::read_to_string(&target).unwrap();
                text.lines()
                    .any(|line| line.starts_with('#') && anchor(line) == section)
            };
            assert!(
                target.exists() && (section.is_empty() || has_section()),
                "{link} in {}",
                page.display()
            );
            links += 1;
        }
    }
    assert!(links > 50);
}
