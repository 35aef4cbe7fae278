//! What a pupil gets back: a file, and a comment in Moodle.

use std::collections::HashSet;
use std::io;

use anyhow::Result;
use hangman_core::escape;

use super::{Audience, doubts, notices, screen, wording};
use crate::cleanup::StagedDir;
use crate::language::t;
use crate::paths::path_text;
use crate::program::{BuildError, Owner};
use crate::run::Assessment;
use crate::run::marking::Marking;
use crate::run::selection::Untested;
use crate::terminal::width::paragraph;

const FILE_NAME_LENGTH: usize = 50;
/// Windows keeps these names for its devices, also with a digit after them.
const DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];

/// A pupil's feedback, which lies in a file so that a large class takes little memory.
pub struct Feedback {
    file: String,
    /// Where in the file the explanation starts.
    body_start: usize,
    /// What stands above the explanation in Moodle. It starts with the reason for the grade, since
    /// Moodle shows only the first 140 characters until the comment is opened.
    comment_head: String,
}

impl Feedback {
    /// The pupil, their file, the grade and how it came about; then what `check` would show them.
    pub fn write(
        folder: &StagedDir,
        name: &str,
        pupil: &Owner,
        marking: &Marking,
        assessment: &Assessment,
    ) -> Result<Self> {
        let program = match &marking.findings.entry {
            Some(entry) => t!("feedback-file", path = path_text(entry)) + "\n",
            None => String::new(),
        };
        let grade = paragraph(&match assessment.grade() {
            Some(grade) => t!("feedback-grade", grade = wording::grade(grade)),
            None => t!("feedback-no-grade"),
        });
        let points = points(marking);
        let head = format!("{}\n{program}{grade}{points}", escape(&pupil.name));
        let file = format!("feedback/{name}");
        folder.write(&file, format!("{head}{}", explanation(marking)).as_bytes())?;
        // Moodle shows the grade itself, on its own scale and after any change.
        let standing = match assessment {
            Assessment::Sure(_) => points,
            Assessment::Doubtful { .. } => paragraph(&t!("feedback-teacher-looks")),
        };
        Ok(Self {
            file,
            body_start: head.len(),
            comment_head: standing + &program,
        })
    }

    pub fn comment(&self, folder: &StagedDir) -> io::Result<String> {
        let text = folder.read(&self.file)?;
        Ok(self.comment_head.clone() + text.get(self.body_start..).unwrap_or_default())
    }
}

fn points(marking: &Marking) -> String {
    if marking.run.is_err() {
        return String::new();
    }
    let score = marking.score();
    let mut text = paragraph(&t!(
        "feedback-points",
        points = score.points,
        all = score.all_points
    ));
    if score.has_wrong_game() {
        text += &paragraph(&t!("feedback-game-penalty"));
    }
    if score.has_fault_of_form {
        text += &paragraph(&t!("feedback-form-penalty"));
    }
    text + &paragraph(&t!("feedback-how-points-are-won"))
}

fn explanation(marking: &Marking) -> String {
    let results = marking.results();
    let text = match &marking.run {
        Ok(run) => {
            let all = &run.results;
            let playing = all.iter().filter(|result| result.plays()).count();
            let totals = t!("feedback-totals", playing = playing, tests = all.len());
            format!(
                "\n{}{totals}\n",
                screen::explanations(results, Audience::Pupil.plain_view())
            )
        }
        Err(Untested::Build(error @ BuildError::Source { .. })) => {
            t!("feedback-not-built", reason = error.in_full()) + "\n"
        }
        Err(error) => paragraph(&t!("feedback-not-tested", reason = error.to_string())),
    };
    text + &notices::joel_warnings(&marking.joel_warnings)
        + &doubts::as_notes(&marking.findings.doubts)
}

/// The names given so far, in lower case.
#[derive(Default)]
pub struct FileNames(HashSet<String>);

impl FileNames {
    /// A name that every system can store, and that no other pupil has in any letter case.
    pub fn next(&mut self, pupil: &Owner) -> String {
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
