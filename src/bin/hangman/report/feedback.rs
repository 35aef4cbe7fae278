//! What a pupil gets back: a file, and a comment in Moodle.

use std::collections::HashSet;
use std::ops::Range;

use anyhow::Result;
use hangman_core::escape;

use super::{Audience, doubts, headline, notices, screen, wording};
use crate::cleanup::StagedDir;
use crate::input::paged::{PagedBytes, Spool};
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

/// A pupil's feedback. Whether its grade is sure is known only after the last pupil.
pub struct Feedback {
    file_name: String,
    headline: String,
    /// The line that names the file that was marked.
    program: String,
    points: String,
    /// Its place among the explanations of the class, which may be too large for memory.
    explanation: Range<u64>,
}

impl Feedback {
    pub fn new(file_name: String, marking: &Marking, explanations: &mut Spool) -> Self {
        let start = explanations.length();
        explanations.append(explanation(marking).as_bytes());
        Self {
            file_name,
            headline: paragraph(&headline::of(marking)),
            program: match &marking.findings.entry {
                Some(entry) => t!("feedback-file", path = path_text(entry)) + "\n",
                None => String::new(),
            },
            points: points(marking),
            explanation: start..explanations.length(),
        }
    }

    /// The pupil, their file, the grade and how it came about; then what `check` would show them.
    pub fn write(
        &self,
        folder: &StagedDir,
        pupil: &Owner,
        assessment: &Assessment,
        explanations: &PagedBytes,
    ) -> Result<()> {
        let grade = match (assessment, assessment.grade().map(wording::grade)) {
            (_, None) => t!("feedback-no-grade"),
            (Assessment::Sure(_), Some(grade)) => t!("feedback-grade", grade = grade),
            (_, Some(grade)) => t!("feedback-provisional-grade", grade = grade),
        };
        let text = [
            &escape(&pupil.name),
            "\n",
            &self.program,
            &paragraph(&grade),
            &self.headline,
            &self.points,
            &self.explanation(explanations),
        ];
        let file = format!("feedback/{}", self.file_name);
        folder.write(&file, text.concat().as_bytes())
    }

    /// It may stand for good beside any grade and any later version. So it promises nothing, names
    /// its version, and leaves the grade to Moodle.
    pub fn comment(&self, about: CommentOn, explanations: &PagedBytes) -> String {
        let origin = match about.submitted {
            Some(date) => t!("feedback-automatic-on", date = date),
            None => t!("feedback-automatic"),
        };
        let text = [
            self.headline.as_str(),
            &paragraph(&origin),
            &self.program,
            if about.gets_grade { &self.points } else { "" },
            &self.explanation(explanations),
        ];
        text.concat()
    }

    fn explanation(&self, explanations: &PagedBytes) -> String {
        let Range { start, end } = self.explanation;
        let bytes = explanations.raw().first(end).after(start).to_vec();
        String::from_utf8_lossy(&bytes).into()
    }
}

/// The row of the worksheet that a comment goes to.
pub struct CommentOn {
    /// When the work was handed in, in Moodle's words.
    pub submitted: Option<String>,
    pub gets_grade: bool,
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
    if score.has_mistake_of_form {
        text += &paragraph(&t!("feedback-form-penalty"));
    }
    text + &paragraph(&t!("feedback-how-points-are-won"))
}

fn explanation(marking: &Marking) -> String {
    let text = match &marking.run {
        Ok(_) => screen::explanations(marking.results(), Audience::Pupil.plain_view()),
        Err(Untested::Build(error @ BuildError::Source { .. })) => error.in_full() + "\n",
        // The headline gives the reason.
        Err(_) => String::new(),
    };
    let warnings = notices::joel_warnings(&marking.joel_warnings);
    let notes = doubts::as_notes(&marking.findings.doubts, Audience::Pupil);
    format!("\n{text}{warnings}{notes}")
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
