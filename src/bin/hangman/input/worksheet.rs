//! Moodle's grading worksheet, as Moodle writes it or a spreadsheet saves it again.

use std::path::Path;

use anyhow::Result;
use hangman_core::{excerpt, fold, is_padding};

use super::data_file::DataFile;
use crate::language::t;

/// The headers in English, Catalan and Spanish, without their accents and a final full stop.
const IDENTIFIER: &[&str] = &["identifier", "identificador"];
const NAME: &[&str] = &["full name", "nom complet", "nombre completo"];
const GRADE: &[&str] = &["grade", "qualificacio", "calificacion"];
const MAXIMUM: &[&str] = &[
    "maximum grade",
    "qualificacio maxima",
    "calificacion maxima",
];
const SCALE: &[&str] = &["scale", "escala"];
const COMMENTS: &[&str] = &[
    "feedback comments",
    "comentaris de retroaccio",
    "comentaris de retroalimentacio",
    "comentarios de retroalimentacion",
];

pub struct Worksheet {
    pub header: Vec<String>,
    pub rows: Vec<WorksheetRow>,
    pub identifier_column: usize,
    /// Anonymous marking has none.
    pub name_column: Option<usize>,
    pub grade_column: usize,
    pub comments_column: Option<usize>,
}

pub struct WorksheetRow {
    /// As many as the header has.
    pub cells: Vec<String>,
    /// The whole number that ends the identifier.
    pub id: Option<u64>,
    pub maximum: f64,
}

fn column(header: &[String], names: &[&str]) -> Option<usize> {
    header.iter().position(|cell| {
        names.contains(&fold(cell.trim_matches(is_padding).trim_end_matches('.')).as_str())
    })
}

/// The rows that are not empty, with their lines.
fn records(text: &str, delimiter: u8) -> impl Iterator<Item = (u64, Vec<String>)> {
    let reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter)
        .from_reader(text.as_bytes());
    let records = reader
        .into_records()
        .flatten()
        .filter(|record| !record.iter().all(is_blank));
    records.map(|record| {
        (
            record.position().map_or(0, csv::Position::line),
            record.iter().map(String::from).collect(),
        )
    })
}

pub fn is_blank(cell: &str) -> bool {
    cell.chars().all(is_padding)
}

impl Worksheet {
    pub fn read(path: &Path) -> Result<Self> {
        let file = DataFile::read(path)?;
        Self::parse(&file.text).map_err(|reason| file.error(reason))
    }

    fn parse(text: &str) -> Result<Self, String> {
        let (header, identifier_column, records) = b",;\t"
            .iter()
            .find_map(|delimiter| {
                let mut records = records(text, *delimiter);
                let (_, header) = records.next()?;
                let identifier = column(&header, IDENTIFIER)?;
                Some((header, identifier, records))
            })
            .ok_or_else(|| t!("worksheet-no-identifier"))?;
        let grade_column = column(&header, GRADE).ok_or_else(|| t!("worksheet-no-grade"))?;
        let Some(maximum_column) = column(&header, MAXIMUM) else {
            return Err(match column(&header, SCALE) {
                Some(_) => t!("worksheet-scale"),
                None => t!("worksheet-no-maximum"),
            });
        };
        let mut rows = Vec::new();
        for (line, mut cells) in records {
            if !cells.iter().skip(header.len()).all(|cell| is_blank(cell)) {
                return Err(t!("worksheet-long-row", line = line));
            }
            cells.resize(header.len(), String::new());
            let found = &cells[maximum_column];
            let maximum = found
                .trim_matches(is_padding)
                .replace(',', ".")
                .parse()
                .ok();
            let Some(maximum) =
                maximum.filter(|maximum: &f64| maximum.is_finite() && *maximum > 0.0)
            else {
                return Err(t!(
                    "worksheet-bad-maximum",
                    line = line,
                    found = excerpt(found)
                ));
            };
            let identifier = cells[identifier_column].trim_matches(is_padding);
            let digits = identifier
                .rsplit(|character: char| !character.is_ascii_digit())
                .next();
            rows.push(WorksheetRow {
                id: digits.and_then(|digits| digits.parse().ok()),
                maximum,
                cells,
            });
        }
        Ok(Self {
            name_column: column(&header, NAME),
            comments_column: column(&header, COMMENTS),
            identifier_column,
            grade_column,
            header,
            rows,
        })
    }
}
