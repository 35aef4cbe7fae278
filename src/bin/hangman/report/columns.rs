//! Two frames side by side, aligned and within the screen, with nothing in them that a terminal
//! would act on.

use std::iter;

use crate::grade::{DiffRow, FrameDiff};
use crate::language::t;
use crate::terminal::printable::printable;
use crate::terminal::width::{ELLIPSIS, clipped, padded, width};

const GUTTER: usize = 4;
const NARROW_GUTTER: usize = 2;
/// How many columns stay in view before and after a difference that lies far into a long row.
const LEAD: usize = 22;
const TRAIL: usize = 10;

/// The titles and then the rows, each at most `columns` wide.
pub fn side_by_side(frame_diff: &FrameDiff, titles: [String; 2], columns: usize) -> Vec<String> {
    let column = |title: String, rows: &[DiffRow]| -> Vec<String> {
        iter::once(title).chain(rows.iter().map(cell)).collect()
    };
    let widest = |cells: &[String]| cells.iter().map(|cell| width(cell)).max().unwrap_or(0);
    let [left_title, right_title] = titles;
    let mut left = column(left_title, &frame_diff.expected);
    let mut right = column(right_title, &frame_diff.actual);

    // A narrow column leaves its share to the other.
    let shared = columns - NARROW_GUTTER;
    let left_width = widest(&left).min((shared / 2).max(shared.saturating_sub(widest(&right))));
    let right_width = widest(&right).min(shared - left_width);
    let marked = frame_diff.marked + 1;
    if let (Some(ours), Some(theirs)) = (left.get_mut(marked), right.get_mut(marked)) {
        scroll(ours, left_width, theirs, right_width);
    }
    let left: Vec<_> = left.iter().map(|cell| clipped(cell, left_width)).collect();
    let right: Vec<_> = right
        .iter()
        .map(|cell| clipped(cell, right_width))
        .collect();

    let right_start = (widest(&left) + GUTTER).min(columns - widest(&right));
    let line = |row: usize| {
        let [left, right] = [&left, &right].map(|cells| cells.get(row).map_or("", String::as_str));
        (padded(left, right_start) + right).trim_end().into()
    };
    (0..left.len().max(right.len())).map(line).collect()
}

/// Drops the start that two cells share, if their widths would hide where they differ.
fn scroll(left: &mut String, left_width: usize, right: &mut String, right_width: usize) {
    let same = left.chars().zip(right.chars()).take_while(|(a, b)| a == b);
    let agreed: String = same.map(|(character, _)| character).collect();
    let hides =
        |cell: &str, columns: usize| width(cell) > columns && width(&agreed) + TRAIL > columns;
    if !hides(left, left_width) && !hides(right, right_width) {
        return;
    }
    let mut starts = agreed.char_indices().map(|(at, _)| at);
    if let Some(start @ 1..) = starts.find(|at| width(&agreed[*at..]) <= LEAD) {
        left.replace_range(..start, ELLIPSIS);
        right.replace_range(..start, ELLIPSIS);
    }
}

fn cell(row: &DiffRow) -> String {
    match row {
        DiffRow::End => t!("row-end"),
        DiffRow::Blank => t!("row-blank"),
        DiffRow::Text {
            bytes,
            starts_late: true,
        } => format!("{ELLIPSIS}{}", printable(bytes)),
        DiffRow::Text { bytes, .. } => printable(bytes),
    }
}
