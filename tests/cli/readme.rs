//! The README's commands, as they are typed.

use std::io::Cursor;
use std::path::Path;
use std::process::Command;

use crate::harness::{Folder, Run, Start, in_project, zipped};

/// Each command, and its output where the README shows that.
fn commands() -> Vec<(String, Option<String>)> {
    let mut commands: Vec<(String, Option<String>)> = Vec::new();
    for block in include_str!("../../README.md")
        .split("```")
        .skip(1)
        .step_by(2)
    {
        let (kind, lines) = block.split_once('\n').unwrap();
        for line in lines.lines() {
            match (kind, line.strip_prefix("$ ")) {
                ("rust", _) => {}
                ("sh", _) => commands.push((line.into(), None)),
                (_, Some(command)) => commands.push((command.into(), Some(String::new()))),
                _ => *commands.last_mut().unwrap().1.as_mut().unwrap() += &format!("{line}\n"),
            }
        }
    }
    commands.retain(|(command, _)| !command.starts_with("cargo "));
    commands
}

#[test]
#[ignore = "needs Java"]
fn every_hangman_command_runs_and_prints_what_is_shown() {
    // A clone, and what the README says that the pupil and the teacher have.
    let solution = include_str!("../programs/Penjat.java");
    let folder = Folder::new()
        .with("Main.java", solution)
        .with(
            "class.zip",
            zipped(&[(
                "Alumne_1_assignsubmission_file/Main.java",
                solution.as_bytes(),
            )]),
        )
        .with(
            "sheet.csv",
            "Identifier,Grade,Maximum grade\nParticipant 1,,10\n",
        );
    for name in ["fixtures", "tests"] {
        std::os::unix::fs::symlink(in_project(name), folder.path(name)).unwrap();
    }
    let own = Path::new(env!("CARGO_BIN_EXE_hangman")).parent().unwrap();
    let path = format!("{}:{}", own.display(), std::env::var("PATH").unwrap());
    let commands = commands();
    assert!(commands.len() >= 10);
    for (command, shown) in commands {
        let mut shell = Command::new("sh");
        shell
            .args(["-c", &command])
            .env("PATH", &path)
            .env_remove("HANGMAN_LANG")
            .env_remove("CLICOLOR_FORCE");
        let run = Run::from(shell.current_dir(folder.path("")).finished());
        match shown {
            Some(shown) => assert_eq!(run.stdout, shown, "{command}"),
            None => assert_eq!(run.status, Some(0), "{command}: {run:?}"),
        }
    }
    let published = zip::ZipArchive::new(Cursor::new(folder.read("penjat2/tests.zip")));
    assert_eq!(published.unwrap().len(), 2 * 27);
}
