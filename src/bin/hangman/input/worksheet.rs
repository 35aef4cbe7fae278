//! Moodle's grading worksheet, as Moodle writes it or a spreadsheet saves it again.

use std::path::Path;
use std::time::{Duration, SystemTime};

use anyhow::{Result, anyhow, ensure};
use csv::StringRecord;
use hangman_core::{excerpt, fold, is_padding};

use super::data_file::DataFile;
use crate::language::{minutes_or_hours, t};
use crate::paths::{cannot_read, path_text};

/// The headers in English, Catalan and Spanish, Mexico's too, without accents and a final full stop.
const IDENTIFIER: &[&str] = &["identifier", "identificador"];
const NAME: &[&str] = &["full name", "nom complet", "nombre completo"];
const GROUP: &[&str] = &["group", "grup", "grupo"];
const STATUS: &[&str] = &["status", "estat", "estado", "estatus"];
const GRADE: &[&str] = &["grade", "qualificacio", "calificacion"];
const MAXIMUM: &[&str] = &[
    "maximum grade",
    "qualificacio maxima",
    "calificacion maxima",
];
const SCALE: &[&str] = &["scale", "escala"];
const MODIFIED: &[&str] = &[
    "last modified (grade)",
    "darrera modificacio (qualificacio)",
    "ultima modificacion (calificacion)",
];
const SUBMITTED: &[&str] = &[
    "last modified (submission)",
    "darrera modificacio (tramesa)",
    "ultima modificacion (entrega)",
];
const CAN_CHANGE: &[&str] = &[
    "grade can be changed",
    "es pot canviar la qualificacio",
    "la calificacion puede ser cambiada",
    "la calificacion puede cambiarse",
];
const CAN_CHANGE_TITLE: &str =
    "Grade can be changed (Es pot canviar la qualificació, La calificación puede ser cambiada)";
const ONLINE_TEXT: &[&str] = &["online text", "text en linia", "texto en linea"];
const COMMENTS: &[&str] = &[
    "feedback comments",
    "comentaris de retroaccio",
    "comentaris de retroalimentacio",
    "comentarios de retroalimentacion",
];

/// How the status of a draft starts.
const DRAFT: &[&str] = &["draft", "esborrany", "borrador"];

/// A class that is older than its worksheet by more may lack work that the worksheet's dates show.
const LONGEST_GAP: Duration = Duration::from_secs(10 * 60);

pub struct Worksheet {
    pub header: StringRecord,
    pub rows: Vec<WorksheetRow>,
    pub columns: Columns,
    /// When the earlier of the two downloads was saved. Neither holds the time at which it was made.
    pub downloaded_at: SystemTime,
}

pub struct Columns {
    pub identifier: usize,
    /// Anonymous marking has none.
    pub name: Option<usize>,
    /// Only a team assignment has one.
    pub group: Option<usize>,
    status: Option<usize>,
    pub grade: usize,
    pub maximum: usize,
    pub submitted: Option<usize>,
    pub modified: Option<usize>,
    can_change: Option<usize>,
    pub online_text: Option<usize>,
    pub comments: Option<usize>,
}

pub struct WorksheetRow {
    /// There may be fewer than the header has.
    cells: StringRecord,
    /// The whole number that ends the identifier.
    pub id: Option<u64>,
    pub maximum: f64,
    /// Its grade is locked, or overridden in the gradebook. Moodle skips the grade of such a row.
    pub is_locked: bool,
    pub is_draft: bool,
}

impl Worksheet {
    /// `class` is the other download: a zip, or the folder that it was unpacked into.
    pub fn read(path: &Path, class: &Path) -> Result<Self> {
        let file = DataFile::read(path)?;
        let downloaded_at = downloaded_at(path, class)?;
        Self::parse(&file.text, downloaded_at).map_err(|reason| file.error(reason))
    }

    pub fn parse(text: &str, downloaded_at: SystemTime) -> Result<Self, String> {
        let (header, identifier, records) = b",;\t"
            .iter()
            .find_map(|delimiter| {
                let mut records = records(text, *delimiter);
                let header = records.next()?;
                let identifier = column(&header, IDENTIFIER)?;
                Some((header, identifier, records))
            })
            .ok_or_else(|| missing("Identifier (Identificador)"))?;
        let find = |names| column(&header, names);
        let columns = Columns {
            identifier,
            name: find(NAME),
            group: find(GROUP),
            status: find(STATUS),
            grade: find(GRADE).ok_or_else(|| missing("Grade (Qualificació, Calificación)"))?,
            maximum: find(MAXIMUM).ok_or_else(|| match find(SCALE) {
                Some(_) => t!("worksheet-scale"),
                None => missing("Maximum grade (Qualificació màxima, Calificación máxima)"),
            })?,
            submitted: find(SUBMITTED),
            modified: find(MODIFIED),
            can_change: find(CAN_CHANGE),
            online_text: find(ONLINE_TEXT),
            comments: find(COMMENTS),
        };
        // Moodle always writes these two. Without them, a draft or a locked row would be graded.
        if columns.submitted.is_some() {
            columns
                .status
                .ok_or_else(|| missing("Status (Estat, Estado)"))?;
            columns
                .can_change
                .ok_or_else(|| missing(CAN_CHANGE_TITLE))?;
        }
        let rows = records
            .map(|cells| WorksheetRow::new(cells, header.len(), &columns))
            .collect::<Result<_, _>>()?;
        Ok(Self {
            header,
            rows,
            columns,
            downloaded_at,
        })
    }
}

impl WorksheetRow {
    fn new(cells: StringRecord, width: usize, columns: &Columns) -> Result<Self, String> {
        let line = cells.position().map_or(0, csv::Position::line);
        if !cells.iter().skip(width).all(is_blank) {
            return Err(t!("worksheet-long-row", line = line));
        }
        let cell = |column| {
            cells
                .get(column)
                .unwrap_or_default()
                .trim_matches(is_padding)
        };
        let found = cell(columns.maximum);
        let maximum = number(found)
            .filter(|maximum: &f64| maximum.is_finite() && *maximum > 0.0)
            .ok_or_else(|| t!("worksheet-bad-maximum", line = line, found = excerpt(found)))?;
        let digits = cell(columns.identifier)
            .rsplit(|character: char| !character.is_ascii_digit())
            .next();
        let id = digits.and_then(|digits| digits.parse().ok());
        // The word is the same in all three languages.
        let is_locked = columns
            .can_change
            .is_some_and(|column| cell(column).eq_ignore_ascii_case("no"));
        let status = fold(columns.status.map_or("", cell));
        let is_draft = DRAFT.iter().any(|word| status.starts_with(word));
        Ok(Self {
            cells,
            id,
            maximum,
            is_locked,
            is_draft,
        })
    }

    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).unwrap_or_default()
    }

    /// The cell without its padding, unless it is blank or the sheet has no such column.
    pub fn text(&self, column: impl Into<Option<usize>>) -> Option<&str> {
        let text = self.cell(column.into()?).trim_matches(is_padding);
        Some(text).filter(|text| !text.is_empty())
    }
}

fn downloaded_at(sheet: &Path, class: &Path) -> Result<SystemTime> {
    let saved_at = |path: &Path| {
        let modified = path.metadata().and_then(|metadata| metadata.modified());
        modified.map_err(|reason| anyhow!(cannot_read(path, reason)))
    };
    let mut earlier = saved_at(sheet)?;
    if let Ok(gap) = earlier.duration_since(saved_at(class)?) {
        let (class, sheet) = (path_text(class), path_text(sheet));
        ensure!(
            gap <= LONGEST_GAP,
            t!(
                "downloads-apart",
                class = class,
                sheet = sheet,
                time = minutes_or_hours(gap)
            )
        );
        earlier -= gap;
    }
    Ok(earlier.min(SystemTime::now()))
}

fn missing(column: &str) -> String {
    t!("worksheet-no-column", column = column)
}

/// With a decimal point or a decimal comma.
pub fn number(cell: &str) -> Option<f64> {
    cell.trim_matches(is_padding).replace(',', ".").parse().ok()
}

fn column(header: &StringRecord, names: &[&str]) -> Option<usize> {
    header.iter().position(|cell| {
        names.contains(&fold(cell.trim_matches(is_padding).trim_end_matches('.')).as_str())
    })
}

/// The rows that are not empty.
fn records(text: &str, delimiter: u8) -> impl Iterator<Item = StringRecord> {
    let reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter)
        .from_reader(text.as_bytes());
    let filled = reader
        .into_records()
        .flatten()
        .filter(|record| !record.iter().all(is_blank));
    // The reader gives each record as much room as the widest before it needed.
    filled.map(|record| {
        let mut copy: StringRecord = record.iter().collect();
        copy.set_position(record.position().cloned());
        copy
    })
}

fn is_blank(cell: &str) -> bool {
    cell.chars().all(is_padding)
}
