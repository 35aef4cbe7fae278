//! What only a terminal gets: colour, progress and the games' redraw.

use std::fs::File;
use std::io::{Read, Write};

use nix::pty::{Winsize, openpty};

use crate::harness::{Folder, Run, Start, finish};

const GREEN_AC: &str = "\x1b[1m\x1b[32mAC  \x1b[0m a";
const CLEAR_SCREEN: &str = "\x1b[H\x1b[2J";

/// All that a pseudo-terminal is sent.
fn screen(args: &[&str], environment: &[(&str, &str)], typed: &str) -> String {
    let size = Winsize {
        ws_row: 24,
        ws_col: 80,
        ws_xpixel: 0,
        ws_ypixel: 0,
    };
    let terminal = openpty(&size, None).unwrap();
    let folder = Folder::new().with_sample("a");
    let end = || terminal.slave.try_clone().unwrap();
    let mut command = folder.command(args);
    command
        .env("TERM", "xterm")
        .env_remove("CI")
        .env_remove("LANG")
        .env_remove("LC_MESSAGES")
        .envs(environment.iter().copied());
    let child = command.stdin(end()).stdout(end()).stderr(end()).started();
    drop((command, terminal.slave));
    let mut keyboard = File::from(terminal.master);
    keyboard.write_all(typed.as_bytes()).unwrap();
    let mut shown = Vec::new();
    // Linux reports the end of a terminal as an error.
    let _ = keyboard.read_to_end(&mut shown);
    finish(child);
    String::from_utf8(shown).unwrap()
}

#[test]
fn one_decision_colours_everything_or_nothing() {
    let has_colour = |text: &str| text.contains("\x1b[0m");
    let commands = [&["check", "."][..], &["--help"], &["play"]];
    for (environment, on_terminal, on_pipe) in [
        (&[][..], true, false),
        (&[("NO_COLOR", "1")], false, false),
        (&[("CLICOLOR", "0")], false, false),
        (&[("TERM", "dumb")], false, false),
        (&[("CLICOLOR_FORCE", "1")], true, true),
        (&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")], false, false),
    ] {
        for args in commands {
            let folder = Folder::new().with_sample("a");
            let piped = Run::from(
                folder
                    .command(args)
                    .envs(environment.iter().copied())
                    .finished(),
            );
            let seen = (
                has_colour(&screen(args, environment, "4\n")),
                has_colour(&piped.stdout),
            );
            assert_eq!(seen, (on_terminal, on_pipe), "{args:?} {environment:?}");
        }
    }
}

#[test]
fn progress_shows_and_is_wiped_before_the_summary() {
    let shown = screen(&["check", "."], &[], "");
    let (before, after) = shown.split_once(GREEN_AC).unwrap();
    assert!(before.contains(" 0/1"), "{shown:?}");
    assert!(
        after.ends_with("\x1b[2K1 passed, 0 failed\r\n"),
        "{shown:?}"
    );
}

#[test]
fn each_page_of_a_game_replaces_the_last() {
    // The menu, the name and two turns; five turns and the end.
    for (game, typed, pages) in [
        ("play", "1\nAna\n7\n0\n", 4),
        ("categories", "a\nb\nc\nd\ne\n", 6),
    ] {
        assert_eq!(
            screen(&[game], &[], typed).matches(CLEAR_SCREEN).count(),
            pages
        );
        assert_eq!(
            screen(&[game], &[("TERM", "dumb")], typed)
                .matches('\x1b')
                .count(),
            0
        );
    }
}

#[test]
fn a_usage_error_escapes_the_arguments_that_it_quotes() {
    for args in [
        &["--\x1b[2Jx"][..],
        &["check", ".", "--jobs", "\x1b[2Jx"],
        &["--problem", "\x1b[2Jx", "check", "."],
    ] {
        let shown = screen(args, &[], "");
        assert!(
            shown.contains(r"\u{1b}[2Jx") && !shown.contains("\x1b[2J"),
            "{shown:?}"
        );
    }
}

#[test]
fn a_terminal_follows_the_systems_language_and_a_pipe_does_not() {
    let system = |tag| vec![("LANGUAGE", ""), ("LC_ALL", tag)];
    for (environment, totals) in [
        (system("ca_ES.UTF-8"), "1 prova superada"),
        (system("es_MX"), "1 prueba superada"),
        (system("fr_FR.UTF-8"), "1 passed"),
        (vec![("LANGUAGE", "gl_ES:es")], "1 prueba superada"),
        (system("C"), "1 passed"),
    ] {
        // macOS has a setting of its own.
        if cfg!(target_os = "linux") {
            assert!(
                screen(&["check", "."], &environment, "").contains(totals),
                "{totals}"
            );
        }
        let folder = Folder::new().with_sample("a");
        let piped = folder.command(&["check", "."]).envs(environment).output();
        assert!(Run::from(piped.unwrap()).stdout.contains("1 passed"));
    }
    let chosen = [("LANGUAGE", "ca"), ("HANGMAN_LANG", "en")];
    assert!(screen(&["check", "."], &chosen, "").contains("1 passed"));
}
