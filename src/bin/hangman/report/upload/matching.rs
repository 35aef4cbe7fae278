//! Which submission a row of Moodle's worksheet belongs to. A grade must never go to the wrong
//! pupil, so a row gets one only if it is the only one that fits.

use std::collections::{HashMap, HashSet};

use hangman_core::is_padding;
use unicode_normalization::UnicodeNormalization;

use crate::input::worksheet::{Worksheet, WorksheetRow};
use crate::program::Owner;

/// Moodle escapes a team's name as HTML, and then drops each `&` from the file's name.
const ENTITY_ENDS: [&str; 3] = ["amp;", "lt;", "gt;"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Match {
    /// By its index.
    Submission(usize),
    Ambiguous,
    Nothing,
}

/// A match for each row.
pub fn matches(sheet: &Worksheet, owners: &[&Owner]) -> Vec<Match> {
    match sheet.columns.group {
        Some(column) => of_teams(sheet, column, owners),
        None => of_pupils(sheet, owners),
    }
}

/// The number and the name must both fit. An anonymous sheet has only the number.
fn of_pupils(sheet: &Worksheet, owners: &[&Owner]) -> Vec<Match> {
    let names = sheet.columns.name;
    let found = by_key(owners, |owner| {
        (
            owner.id.parse::<u64>().ok(),
            names.map(|_| name_key(&owner.name)),
        )
    });
    let of_row = |row: &WorksheetRow| {
        let key = (
            Some(row.id?),
            names.map(|column| name_key(row.cell(column))),
        );
        found.get(&key).copied()
    };
    sheet
        .rows
        .iter()
        .map(|row| of_row(row).unwrap_or(Match::Nothing))
        .collect()
}

/// Only the name counts: a team's number may be that of any pupil.
fn of_teams(sheet: &Worksheet, column: usize, owners: &[&Owner]) -> Vec<Match> {
    let found = by_key(owners, |owner| name_key(&owner.name));
    let teams: Vec<_> = sheet
        .rows
        .iter()
        .map(|row| row.cell(column).trim_matches(is_padding))
        .collect();
    let mut spellings: HashMap<String, HashSet<&str>> = HashMap::new();
    for team in &teams {
        spellings.entry(name_key(team)).or_default().insert(team);
    }
    let of_team = |team: &&str| {
        let key = name_key(team);
        match found.get(&key).filter(|_| !team.is_empty()) {
            None => Match::Nothing,
            Some(_) if spellings[&key].len() > 1 => Match::Ambiguous,
            // The default group also holds those who handed in nothing.
            Some(Match::Submission(index)) if owners[*index].id.is_empty() => Match::Nothing,
            Some(only) => *only,
        }
    };
    teams.iter().map(of_team).collect()
}

fn by_key<K: Eq + std::hash::Hash>(
    owners: &[&Owner],
    key: impl Fn(&Owner) -> K,
) -> HashMap<K, Match> {
    let mut found = HashMap::new();
    for (index, owner) in owners.iter().enumerate() {
        found
            .entry(key(owner))
            .and_modify(|known| *known = Match::Ambiguous)
            .or_insert(Match::Submission(index));
    }
    found
}

/// A name without its accents, letter case, spaces and punctuation, which a file name may lose.
pub fn name_key(name: &str) -> String {
    let without = |name: String, entity: &&str| name.replace(entity, "");
    let name = ENTITY_ENDS.iter().fold(name.into(), without);
    name.nfkd()
        .filter(|character| character.is_alphanumeric() && *character != 'ʼ')
        .flat_map(char::to_lowercase)
        .collect()
}

#[cfg(test)]
mod tests {
    use std::time::UNIX_EPOCH;

    use super::Match::*;
    use super::*;

    fn matched(column: &str, cells: &[&str], owners: &[(&str, &str)]) -> Vec<Match> {
        let rows = (1..)
            .zip(cells)
            .map(|(number, cell)| format!("Participant {number},,10,{cell}\n"));
        let text = format!(
            "Identifier,Grade,Maximum grade,{column}\n{}",
            String::from_iter(rows)
        );
        let owners: Vec<_> = owners
            .iter()
            .map(|&(name, id)| Owner {
                name: name.into(),
                id: id.into(),
            })
            .collect();
        matches(
            &Worksheet::parse(&text, UNIX_EPOCH).unwrap(),
            &Vec::from_iter(&owners),
        )
    }

    #[test]
    fn a_pupil_is_found_by_number_and_name() {
        let owners = [
            ("LAlumne U", "1"),
            ("Altre", "2"),
            ("Tres", "3"),
            ("TRES", "3"),
            ("Quatre", ""),
        ];
        let names = ["L'Àlumne U", "Dos", "Tres", "Quatre"];
        assert_eq!(
            matched("Full name", &names, &owners),
            [Submission(0), Nothing, Ambiguous, Nothing]
        );
        assert_eq!(
            matched("Status", &names, &owners),
            [Submission(0), Submission(1), Ambiguous, Nothing]
        );
    }

    #[test]
    fn what_is_left_of_an_entity_is_no_part_of_a_name() {
        let owners = [
            ("A amp; B", "1"),
            ("C gt; D", "2"),
            ("Camp", "3"),
            ("C", "4"),
        ];
        assert_eq!(
            matched("Group", &["A & B", "C &gt; D", "Camp", "C"], &owners),
            [0, 1, 2, 3].map(Submission)
        );
    }

    #[test]
    fn a_team_is_found_by_its_name_alone() {
        let owners = [
            ("Grup 2", "4"),
            ("Grup 12", "1"),
            ("A.B", "2"),
            ("AB", "3"),
            ("Grup per defecte", ""),
        ];
        let teams = [
            "Grup_2",
            "Grup_2",
            "Grup 3",
            "Grup 1.2",
            "Grup 12",
            "AB",
            "Grup per defecte",
            "",
        ];
        assert_eq!(
            matched("Group", &teams, &owners),
            [
                Submission(0),
                Submission(0),
                Nothing,
                Ambiguous,
                Ambiguous,
                Ambiguous,
                Nothing,
                Nothing
            ]
        );
    }
}
