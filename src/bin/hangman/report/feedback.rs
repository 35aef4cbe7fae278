//! The file that a pupil gets back.

use std::collections::HashSet;

use hangman_core::escape;

use super::screen;
use super::{sheets, submission};
use crate::language::t;
use crate::paths::path_text;
use crate::program::{BuildError, Submission};
use crate::run::marking::Marking;
use crate::terminal::paint::Painter;
use crate::terminal::width::paragraph;

const FILE_NAME_LENGTH: usize = 50;
/// Windows keeps these names for its devices, also with a digit after them.
const DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];

/// The pupil, the file, the grade and how it came about; then what `check` would show them.
pub fn text(pupil: &Submission, marking: &Marking) -> String {
    let mut text = escape(&pupil.name) + "\n";
    if let Some(entry) = &marking.findings.entry {
        text += &t!("feedback-file", path = path_text(entry));
        text += "\n";
    }
    text += &paragraph(&match marking.grade() {
        Some(grade) => t!("feedback-grade", grade = sheets::grade_text(grade)),
        None => t!("feedback-no-grade"),
    });
    match &marking.results {
        Ok(_) => {
            let score = marking.score();
            text += &paragraph(&t!(
                "feedback-points",
                points = score.points,
                all = score.all_points
            ));
            if score.has_penalty {
                text += &paragraph(&t!("feedback-penalty"));
            }
            text += "\n";
            text += &screen::whole(marking.results(), Painter::PLAIN);
        }
        Err(error) => {
            text += &match error.downcast_ref() {
                Some(error @ BuildError::Source { .. }) => {
                    t!("feedback-not-built", reason = error.in_full()) + "\n"
                }
                _ => paragraph(&t!("feedback-not-tested", reason = format!("{error:#}"))),
            };
        }
    }
    text + &submission::joel_warnings(&marking.joel_warnings)
        + &submission::doubts(&marking.findings)
}

/// The names given so far, in lower case.
#[derive(Default)]
pub struct FileNames(HashSet<String>);

impl FileNames {
    /// A name that every system can store, and that no other pupil has in any letter case.
    pub fn next(&mut self, pupil: &Submission) -> String {
        let is_plain = |character: char| character.is_alphanumeric() || " -'()".contains(character);
        let name: String = pupil.name.trim().chars().take(FILE_NAME_LENGTH).collect();
        let mut stem = name.replace(|character| !is_plain(character), "_");
        let word = stem
            .trim_end_matches(|last: char| last.is_ascii_digit())
            .to_lowercase();
        if !pupil.id.is_empty() || stem.is_empty() || DEVICES.contains(&word.as_str()) {
            stem += &format!("_{}", pupil.id);
        }
        let mut name = format!("{stem}.txt");
        let mut copy = 1;
        while !self.0.insert(name.to_lowercase()) {
            copy += 1;
            name = format!("{stem} ({copy}).txt");
        }
        name
    }
}
