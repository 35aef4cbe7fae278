//! Tests against a program: a `Test` and a `Program` give a `TestResult`.

mod attempt;
mod batch;
mod bless;
pub mod marking;
pub mod parallel;
mod result;
pub mod shrink;
mod test_data;

use std::time::Duration;

use crate::grade::Comparison;
use crate::program::Program;
pub use bless::Blesser;
pub use marking::Marking;
pub use result::{Defect, Outcome, Protection, Remark, TestResult, Verdict};
pub use test_data::TestData;

#[derive(Clone, Copy)]
pub struct Runner<'a> {
    pub program: &'a Program,
    pub comparison: Comparison,
    pub timeout: Duration,
    /// An input that `hangman --strict` refuses is a bad test.
    pub strict: bool,
    /// With the built-in judge, it writes each answer that is missing or fails.
    pub blesser: Option<&'a Blesser>,
}
