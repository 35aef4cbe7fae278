//! `--replace WHO`: the rows that the teacher names, and the option that names a row.

use std::collections::HashSet;

use anyhow::{Result, bail, ensure};
use hangman_core::{excerpt, is_padding};
use unicode_normalization::UnicodeNormalization;

use super::label;
use super::matching::name_key;
use crate::input::worksheet::{Worksheet, WorksheetRow};
use crate::language::t;
use crate::terminal::shell::quoted;

/// The indices of the rows that get our grade and feedback, whatever they hold.
#[derive(Default)]
pub struct Replacements(HashSet<usize>);

impl Replacements {
    pub fn of(names: &[String], sheet: &Worksheet) -> Result<Self> {
        let mut all = HashSet::new();
        for who in names {
            let indices = rows_named(who.trim_matches(is_padding), sheet)?;
            // A locked member of a group is left out later, and does not hold up the others.
            if indices.iter().all(|index| sheet.rows[*index].is_locked) {
                let name = label(&sheet.rows[indices[0]], sheet);
                bail!(t!("replace-locked", who = excerpt(who), name = name));
            }
            all.extend(indices);
        }
        Ok(Self(all))
    }

    pub fn covers(&self, row: usize) -> bool {
        self.0.contains(&row)
    }
}

/// One pupil's row, or all the rows of one group.
fn rows_named(who: &str, sheet: &Worksheet) -> Result<Vec<usize>> {
    match sheet.columns.group {
        Some(column) => rows_of_group(who, column, sheet),
        None => Ok(vec![row_of_pupil(who, sheet)?]),
    }
}

fn row_of_pupil(who: &str, sheet: &Worksheet) -> Result<usize> {
    let number = who.parse::<u64>().ok();
    let indices = indices_where(sheet, |row| {
        is_name(who, row.text(sheet.columns.name))
            || is_name(who, row.text(sheet.columns.identifier))
            || (number.is_some() && row.id == number)
    });
    match indices[..] {
        [] => bail!(t!("replace-no-row", who = excerpt(who))),
        [only] => Ok(only),
        _ => bail!(t!("replace-several", who = excerpt(who))),
    }
}

/// A group's number may equal a pupil's, so only its name counts.
fn rows_of_group(who: &str, column: usize, sheet: &Worksheet) -> Result<Vec<usize>> {
    let indices = indices_where(sheet, |row| is_name(who, row.text(column)));
    let names = indices.iter().map(|index| sheet.rows[*index].text(column));
    let groups: HashSet<_> = names.collect();
    ensure!(
        groups.len() == 1,
        t!("replace-no-group", who = excerpt(who))
    );
    Ok(indices)
}

fn indices_where(sheet: &Worksheet, fits: impl Fn(&WorksheetRow) -> bool) -> Vec<usize> {
    let indices = 0..sheet.rows.len();
    indices.filter(|index| fits(&sheet.rows[*index])).collect()
}

fn is_name(who: &str, cell: Option<&str>) -> bool {
    let key = name_key(who);
    !key.is_empty() && cell.is_some_and(|cell| name_key(cell) == key)
}

/// The option that names this row, ready to be pasted.
pub fn option_for(row: &WorksheetRow, sheet: &Worksheet) -> Option<String> {
    let who = match sheet.columns.group {
        // Punctuation does not count in a name, and some shells would read it even in quotes.
        Some(group) => {
            let name: String = row.text(group)?.nfc().collect();
            let words = name.split(|character: char| !character.is_alphanumeric());
            let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
            words.join(" ")
        }
        None => row.id?.to_string(),
    };
    Some(format!("--replace {}", quoted(&who)))
}

#[cfg(test)]
mod tests {
    use std::time::UNIX_EPOCH;

    use super::*;

    fn sheet(column: &str, cells: &[&str]) -> Worksheet {
        let row = |(number, cell)| format!("Participant {number},,10,{cell}\n");
        let rows = String::from_iter((1..).zip(cells).map(row));
        let text = format!("Identifier,Grade,Maximum grade,{column}\n{rows}");
        Worksheet::parse(&text, UNIX_EPOCH).unwrap()
    }

    #[test]
    fn a_pupil_is_named_by_a_name_or_a_number_that_fits_one_row() {
        let sheet = sheet("Full name", &["L'Àlumne U", "Dos", "DOS", ""]);
        for (who, rows) in [
            ("lalumne u", Some(vec![0])),
            ("3", Some(vec![2])),
            ("Participant 4", Some(vec![3])),
            ("Dos", None),
            ("Alumne", None),
            ("5", None),
            ("", None),
        ] {
            assert_eq!(rows_named(who, &sheet).ok(), rows, "{who}");
        }
    }

    #[test]
    fn a_group_is_named_only_by_its_name() {
        let sheet = sheet(
            "Group",
            &["Grup_2", "A.B", "Grup_2", "AB", "7", "#8", "-$(x) y"],
        );
        for (who, rows) in [
            ("grup 2", Some(vec![0, 2])),
            ("7", Some(vec![4])),
            ("1", None),
            ("AB", None),
        ] {
            assert_eq!(rows_named(who, &sheet).ok(), rows, "{who}");
        }
        for index in [0, 4, 5, 6] {
            let option = option_for(&sheet.rows[index], &sheet).unwrap();
            let who = option["--replace ".len()..].trim_matches(['"', '\'']);
            assert!(!who.contains(['$', '-']), "{who}");
            assert_eq!(rows_named(who, &sheet).unwrap()[0], index);
        }
    }
}
