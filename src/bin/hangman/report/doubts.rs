//! Doubts in words.

use std::path::PathBuf;

use hangman_core::escape;

use super::{Audience, wording};
use crate::grade::{GameEnd, is_own_exit};
use crate::language::{short_list, t};
use crate::paths::path_text;
use crate::program::Obstacle;
use crate::run::Doubt;
use crate::terminal::width::{clipped, paragraph};

const QUOTE_WIDTH: usize = 60;
const FILES_NAMED: usize = 3;

/// For the teacher's list.
pub fn in_one_line(doubts: &[Doubt]) -> String {
    Vec::from_iter(doubts.iter().map(sentence)).join("; ")
}

pub fn as_notes(doubts: &[Doubt], audience: Audience) -> String {
    let note = |doubt: &Doubt| {
        let text = match doubt {
            // The fault comes with advice for whoever owns the machine.
            Doubt::LikelyUnbuilt { file, .. } if audience == Audience::Pupil => {
                t!("feedback-unbuilt", path = path_text(file))
            }
            _ => sentence(doubt),
        };
        paragraph(&t!("note", text = text))
    };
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
        Doubt::Obstacle(obstacle) => match obstacle {
            Obstacle::Shortage(line) => t!("review-shortage", line = line),
            Obstacle::SlowBuild => t!("review-slow-build"),
            Obstacle::Refusal(line) => t!("review-refusal", line = line),
            Obstacle::Limit(limit) => t!("review-limit", limit = limit),
        },
        Doubt::ReachesOutside(name) => t!("review-outside", name = quoted(name)),
        Doubt::FirstTestPlaysWrong => t!("review-first-test"),
        Doubt::FirstTestCause(cause) => t!("review-first-cause", cause = cause),
        Doubt::Stderr { test, line } => t!("review-stderr", test = test, line = line),
        Doubt::Crash {
            test,
            termination,
            line,
        } => {
            let ending = wording::termination(*termination);
            match line {
                Some(line) if is_own_exit(*termination) => {
                    t!("review-exception", test = test, line = line)
                }
                Some(line) => t!(
                    "review-crash-after",
                    test = test,
                    ending = ending,
                    line = line
                ),
                None => t!("review-crash", test = test, ending = ending),
            }
        }
        Doubt::Sleep(test) => t!("review-sleep", test = test),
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
