//! Results put into words: for people as text, and for machines as JSON, JUnit XML and CSV.

pub mod build;
mod class;
mod columns;
pub mod csv;
mod export;
mod file;
mod json;
mod junit;
pub mod rules;
pub mod text;
mod wording;

use crate::run::TestResult;
use crate::suite::Test;
pub use class::ClassReport;
pub use export::Export;
pub use file::ReportFile;

/// A run's tests, each with its result.
#[derive(Clone, Copy)]
pub struct Results<'a> {
    pub tests: &'a [Test],
    pub results: &'a [TestResult],
}

impl<'a> Results<'a> {
    fn iter(self) -> impl Iterator<Item = (&'a Test, &'a TestResult)> {
        self.tests.iter().zip(self.results)
    }

    pub fn passed(self) -> usize {
        self.results
            .iter()
            .filter(|result| result.is_pass())
            .count()
    }

    pub fn failed(self) -> usize {
        self.results.len() - self.passed()
    }
}
