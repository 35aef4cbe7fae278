//! A class's results: a row, a line and a file for each pupil, and a summary for the teacher.

use std::cmp::Reverse;
use std::io;
use std::path::Path;

use anyhow::{Context, Result, anyhow};

use super::feedback::{Feedback, FileNames};
use super::pupil_row::PupilRow;
use super::upload::{Replacements, Upload};
use super::{doubts, headline, sheets, wording};
use crate::cleanup::StagedDir;
use crate::input::paged::Spool;
use crate::input::worksheet::Worksheet;
use crate::language::t;
use crate::paths::path_text;
use crate::program::Owner;
use crate::run::marking::Marking;
use crate::run::variant::{SharedBreak, VariantTally};
use crate::run::{Assessment, Doubt};
use crate::suite::Test;
use crate::terminal::width::{paragraph, wrapped};

const MOST_BROKEN_SHOWN: usize = 5;

pub struct ClassReport<'a> {
    tests: &'a [Test],
    folder: StagedDir,
    rows: Vec<PupilRow>,
    /// For each test, how many pupils broke its own rule.
    breakers: Vec<usize>,
    /// How many pupils lost a tenth for what JO-EL forgives.
    forgiven_by_joel: usize,
    /// `None` if the teacher said which problem it was.
    variant: Option<VariantTally>,
    file_names: FileNames,
    explanations: Spool,
}

impl<'a> ClassReport<'a> {
    pub fn new(tests: &'a [Test], folder: StagedDir, variant: Option<VariantTally>) -> Self {
        Self {
            tests,
            folder,
            rows: Vec::new(),
            breakers: vec![0; tests.len()],
            forgiven_by_joel: 0,
            variant,
            file_names: FileNames::default(),
            explanations: Spool::default(),
        }
    }

    pub fn add(&mut self, pupil: &Owner, marking: &Marking) -> &PupilRow {
        let file_name = self.file_names.next(pupil);
        let feedback = Feedback::new(file_name, marking, &mut self.explanations);
        let results = marking.results();
        let assessment = Assessment::of(marking, headline::opening_cause(results));
        // A first test that fails for a reason of its own says nothing of the rules.
        if results.first_test_plays() || assessment.doubts().contains(&Doubt::FirstTestPlaysWrong) {
            for index in results.broken_rules() {
                self.breakers[index] += 1;
            }
        }
        if let Some(tally) = &mut self.variant {
            tally.add(results);
        }
        self.forgiven_by_joel += usize::from(marking.score().joel_forgives_form);
        self.rows.push(PupilRow {
            owner: pupil.clone(),
            mark: marking.mark(),
            assessment,
            passed: results.passed(),
            verdict: marking.verdict(),
            first_failure: results
                .first_failure()
                .map(|(test, _)| test.name.clone())
                .unwrap_or_default(),
            program: marking
                .findings
                .entry
                .as_deref()
                .map(path_text)
                .unwrap_or_default(),
            feedback,
        });
        &self.rows[self.rows.len() - 1]
    }

    /// Writes the feedback and the sheets, and puts all the files in place. Returns the summary.
    pub fn finish(
        mut self,
        sheet: Option<&Worksheet>,
        replace: &Replacements,
        out: &Path,
    ) -> Result<String> {
        // The list names each pupil's own doubts, and the doubt of the whole class stands once.
        let mut summary = self.most_broken() + &self.review_list();
        if let Some(shared) = self.variant.as_ref().and_then(VariantTally::shared_break) {
            summary += &variant_question(&shared);
            for row in &mut self.rows {
                row.assessment.add(Doubt::MayBeVariant);
            }
        }

        let explanations = self.explanations.finish();
        for row in &self.rows {
            row.feedback
                .write(&self.folder, &row.owner, &row.assessment, &explanations)?;
        }
        let upload = sheet.map(|sheet| Upload::new(sheet, &self.rows, replace));
        let write_sheets = || -> io::Result<_> {
            sheets::write_marks(
                self.folder.create("marks.csv")?,
                &self.rows,
                self.tests.len(),
            )?;
            sheets::write_grades(self.folder.create("grades.csv")?, &self.rows)?;
            upload
                .as_ref()
                .map_or(Ok(()), |upload| upload.write(&self.folder, &explanations))
        };
        write_sheets().with_context(|| self.folder.cannot_write())?;
        explanations
            .verify()
            .map_err(|reason| anyhow!(t!("temp-folder", reason = reason.to_string())))?;
        summary.extend(upload.as_ref().map(Upload::summary));

        let assessments = || self.rows.iter().map(|row| &row.assessment);
        let totals = paragraph(&t!(
            "class-totals",
            graded = assessments().filter_map(Assessment::grade).count(),
            sure = assessments().filter_map(Assessment::sure_grade).count(),
            all = self.rows.len()
        ));
        let files = t!("class-files", path = path_text(out));
        summary += &format!("\n{totals}{files}\n");
        summary.extend(upload.map(|upload| upload.next_step(out)));
        self.folder.finish()?;
        Ok(summary)
    }

    fn most_broken(&self) -> String {
        let mut text = String::new();
        let mut broken: Vec<_> = self
            .breakers
            .iter()
            .zip(self.tests)
            .filter(|(count, _)| **count > 0)
            .collect();
        broken.sort_by_key(|(count, _)| Reverse(**count));
        if !broken.is_empty() {
            text += &format!("\n{}\n", t!("class-most-broken"));
        }
        for (count, test) in broken.iter().take(MOST_BROKEN_SHOWN) {
            let line = match test.rule {
                Some(_) => format!("{}: {}", test.name, wording::rule(test)),
                None => test.name.clone(),
            };
            text += &wrapped(&format!("{count:>4}  "), "      ", &line);
        }
        if self.forgiven_by_joel > 0 {
            text += "\n";
            text += &paragraph(&t!("class-joel-forgives", count = self.forgiven_by_joel));
        }
        text
    }

    fn review_list(&self) -> String {
        let mut text = String::new();
        for row in &self.rows {
            let Assessment::Doubtful { doubts, .. } = &row.assessment else {
                continue;
            };
            if text.is_empty() {
                text += &format!("\n{}\n", t!("class-review"));
            }
            let reasons = doubts::in_one_line(doubts);
            text += &wrapped("  ", "    ", &format!("{}: {reasons}", row.label()));
        }
        text
    }
}

fn variant_question(shared: &SharedBreak) -> String {
    let question = t!(
        "class-variant",
        playing = shared.playing,
        count = shared.breakers,
        rule = shared.rule
    );
    format!("\n{}", paragraph(&question))
}
