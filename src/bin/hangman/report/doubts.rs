//! Doubts in words.

use std::path::PathBuf;

use hangman_core::escape;

use crate::grade::GameEnd;
use crate::language::{short_list, t};
use crate::paths::path_text;
use crate::run::Doubt;
use crate::terminal::width::{clipped, paragraph};

const QUOTE_WIDTH: usize = 60;
const FILES_NAMED: usize = 3;

/// For the teacher's list.
pub fn in_one_line(doubts: &[Doubt]) -> String {
    Vec::from_iter(doubts.iter().map(sentence)).join("; ")
}

pub fn as_notes(doubts: &[Doubt]) -> String {
    let note = |doubt| paragraph(&t!("note", text = sentence(doubt)));
    doubts.iter().map(note).collect()
}

fn sentence(doubt: &Doubt) -> String {
    match doubt {
        Doubt::Unopened(files) => t!("unopened-archives", files = first_of(files)),
        Doubt::Untried(count) => t!("untried", count = *count),
        Doubt::LikelyUntried(files) => t!("likely-untried", files = first_of(files)),
        Doubt::LikelyUnbuilt { file, fault } => {
            t!("likely-unbuilt", path = path_text(file), reason = fault)
        }
        Doubt::OtherVersions(files) => t!("other-versions", files = first_of(files)),
        Doubt::MissingModule => t!("name-the-folder"),
        Doubt::Untested(reason) => reason.clone(),
        Doubt::FirstTestPlaysWrong => t!("review-first-test"),
        Doubt::DisputedAnswer(test) => t!("review-disputed-answer", test = test),
        Doubt::MayBeVariant => t!("review-variant"),
        Doubt::MayWinEarly => t!("review-wins-early"),
        Doubt::OwnClosing { end, words } => match end {
            GameEnd::Won => t!("review-own-win", words = quoted(words)),
            GameEnd::Lost => t!("review-own-loss", words = quoted(words)),
        },
        Doubt::LinesTooMany { test, first_line } => {
            t!(
                "review-lines-too-many",
                test = test,
                line = quoted(first_line)
            )
        }
    }
}

fn first_of(files: &[PathBuf]) -> String {
    short_list(files.iter().map(|file| path_text(file)), FILES_NAMED)
}

fn quoted(printed: &str) -> String {
    clipped(&escape(printed.trim()), QUOTE_WIDTH)
}
