//! Our grade on the scale of a row, and beside the grade that Moodle has.

use crate::input::worksheet;
use crate::run::score::Grade;

/// Moodle stores no more decimals than these.
const MOST_DECIMALS: usize = 5;

/// With a full stop, which Moodle reads in every language. It skips a grade above the maximum.
pub fn scaled(Grade(tenths): Grade, maximum: f64) -> String {
    let hundredths = (tenths as f64 * maximum).round();
    let scaled = hundredths / 100.0;
    if scaled > maximum {
        maximum.to_string()
    } else {
        format!("{scaled:.2}")
    }
}

/// The cell to upload. Moodle takes a 0 for no change if the pupil was ever saved without a grade,
/// and it stores this number as 0.
pub fn uploaded(grade: Grade, maximum: f64) -> String {
    match scaled(grade, maximum) {
        text if text == "0.00" => "0.000001".into(),
        text => text,
    }
}

/// Whether Moodle would download our grade as this cell. A site may show fewer decimals than we give.
pub fn is_same(cell: &str, grade: Grade, maximum: f64) -> bool {
    let decimals = cell.split_once(['.', ',']).map_or(0, |(_, end)| end.len());
    let units = 10_f64.powi(decimals.min(MOST_DECIMALS) as i32);
    // Whole hundredths come first, so that 7.85 is exactly half way, and rounds up.
    let rounded = |number: f64| ((number * 100.0).round() * units / 100.0).round();
    let ours = worksheet::number(&scaled(grade, maximum));
    let numbers = worksheet::number(cell).zip(ours);
    numbers.is_some_and(|(moodles, ours)| rounded(moodles) == rounded(ours))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn grades_are_compared_at_the_precision_of_the_cell() {
        for (cell, tenths, maximum, is_ours) in [
            ("8", 78, 10.0, true),
            ("7", 78, 10.0, false),
            ("8", 75, 10.0, true),
            ("7", 75, 10.0, false),
            ("8,00", 78, 10.0, false),
            ("7,8", 78, 10.0, true),
            ("7.80000", 78, 10.0, true),
            ("2.0", 78, 2.5, true),
            ("1.9", 78, 2.5, false),
            ("good", 78, 10.0, false),
        ] {
            assert_eq!(is_same(cell, Grade(tenths), maximum), is_ours, "{cell}");
        }
    }
}
