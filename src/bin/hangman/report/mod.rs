//! Results put into words: for people as text, and for machines as JSON, JUnit XML and CSV.

mod advice;
mod class;
mod columns;
mod doubts;
mod export;
mod feedback;
mod files;
mod headline;
mod json;
mod junit;
pub mod notices;
mod place;
mod pupil_row;
pub mod screen;
mod sheets;
mod statement;
mod stderr;
#[cfg(test)]
mod tests;
pub mod text;
pub mod transcript;
mod upload;
mod view;
pub mod wording;

pub use class::ClassReport;
pub use export::Export;
pub use files::{CheckedRun, ReportFiles};
pub use upload::Replacements;
pub use view::{Audience, View};
