//! Mistakes that an output gives away.
//!
//! A wrong name is worse than none, so each test here asks for more than the symptom: it also
//! rules out the other mistakes that begin in the same way.

use std::process::ExitStatus;

use hangman_core::{Gallows, Problem};

use super::compare::{Mismatch, normalized_bytes};
use super::location::{Event, FRAME_ROWS, GuessLocation, OutputPart};
use crate::input::paged::PagedSlice;

#[derive(Clone, Copy, PartialEq)]
pub enum Cause {
    NoOutput,
    Prompt,
    SpacedWord,
    FrameBeforeGuess,
    CountAsWord,
    EmptyWord,
    FailsAtEnd,
}

/// Enough for an untouched frame and a whole game's misses.
const ROWS_READ: usize = 9 * FRAME_ROWS;
const ROW_BYTES: u64 = 1024;
const EMPTY_GALLOWS: [&str; 5] = Gallows::with_parts(0).rows();
const BEAM: &str = EMPTY_GALLOWS[0];

/// Whether a program chose to end so. One that was killed may have had its output in a buffer.
pub fn is_own_exit(status: ExitStatus) -> bool {
    // A shell reports its child's signal as 128 and its number, and Windows a crash as negative.
    status
        .code()
        .is_some_and(|code| code > 0 && !(129..=143).contains(&code))
}

fn rows(text: PagedSlice) -> Vec<String> {
    let row = |line: PagedSlice| {
        String::from_utf8_lossy(&line.first(ROW_BYTES).to_vec())
            .trim_end()
            .into()
    };
    text.lines().take(ROWS_READ).map(row).collect()
}

pub fn of_difference(
    mismatch: Mismatch,
    location: &GuessLocation,
    problem: &Problem,
) -> Option<Cause> {
    let Mismatch { expected, actual } = mismatch;
    let due = rows(expected.onward());
    let found = rows(actual.onward());
    let is_mask = location.part == OutputPart::Frame { row: 0 };
    let at_start = || {
        of_first_frame(
            &rows(expected.preceding().onward()),
            &rows(actual.preceding().onward()),
            location,
        )
    };
    match (due.first()?, found.first()?) {
        (mask, row) if is_mask && row.trim().contains(' ') && row.replace(' ', "") == *mask => {
            Some(Cause::SpacedWord)
        }
        _ if is_prompt(due.first()?, &found, location, problem) => Some(Cause::Prompt),
        _ => (location.is_first && location.part != OutputPart::Verdict)
            .then(at_start)
            .flatten(),
    }
}

/// Both are the first rows of their texts.
fn of_first_frame(due: &[String], found: &[String], location: &GuessLocation) -> Option<Cause> {
    let untouched = due.first()?.replace(char::is_alphabetic, "_");
    let (mask, below) = found.split_first()?;
    let has_gallows = below.first()? == BEAM;
    let was_hit = location.event != Event::Miss;
    let shows_miss = has_gallows && below.get(1).is_some_and(|head| head.contains('O'));
    if mask.is_empty() {
        return (was_hit && shows_miss).then_some(Cause::EmptyWord);
    }
    let length = mask.chars().count();
    // A mask that is one short is an off-by-one, where nothing else tells them apart.
    let is_unlike_word =
        length.abs_diff(untouched.chars().count()) > usize::from(!(was_hit && shows_miss));
    if has_gallows
        && length == location.count_length
        && is_unlike_word
        && mask.chars().all(|place| place == '_')
    {
        return Some(Cause::CountAsWord);
    }
    // A frame for an ignored guess is untouched too.
    if *mask != untouched || !location.ignored.is_empty() {
        return None;
    }
    let later = if has_gallows {
        below
            .get(EMPTY_GALLOWS.len()..)
            .filter(|_| below[..EMPTY_GALLOWS.len()] == EMPTY_GALLOWS)?
    } else {
        below
    };
    // A gallows that is drawn one miss late looks the same until the first hit.
    let is_miss =
        |frame: &&[String]| frame[0] == untouched && frame.get(1).is_some_and(|row| row == BEAM);
    let misses = due.chunks(FRAME_ROWS).take_while(is_miss).count();
    let ends_in_hit = due
        .get(misses * FRAME_ROWS + 1)
        .is_some_and(|row| row == BEAM);
    let telling = due.get(..misses * FRAME_ROWS + if ends_in_hit { FRAME_ROWS } else { 1 })?;
    later
        .starts_with(telling)
        .then_some(Cause::FrameBeforeGuess)
}

/// `found` starts where the row `due` should be.
fn is_prompt(due: &str, found: &[String], location: &GuessLocation, problem: &Problem) -> bool {
    let normalized = |text: &str| {
        String::from_utf8_lossy(&Vec::from_iter(normalized_bytes(text.bytes()))).into_owned()
    };
    let is_words = |text: &str| {
        let has_word = text
            .split(|character: char| !character.is_alphabetic())
            .any(|word| word.chars().nth(1).is_some());
        let has_verdict = [problem.won(), problem.lost()]
            .iter()
            .any(|verdict| normalized(text).contains(&normalized(verdict)));
        let is_mask = normalized(text)
            .chars()
            .all(|place| place == '_' || location.word.to_lowercase().contains(place));
        has_word && !has_verdict && !is_mask
    };
    // What is left of an earlier mask is lower case, and touches the right one.
    let is_aside = |text: &str| {
        is_words(text)
            && text.contains(|character: char| !character.is_lowercase() && character != '_')
    };
    let is_wrapped = |row: &str| {
        row.rsplit_once(due)
            .is_some_and(|(before, after)| is_aside(before) || is_aside(after))
    };

    let Some(at) = found
        .iter()
        .position(|row| is_wrapped(row) || !(is_words(row) || row.is_empty()))
    else {
        return false;
    };
    let has_words_above = found[..at].iter().any(|row| !row.is_empty());
    let is_right_row = is_wrapped(&found[at]) || (found[at] == due && has_words_above);
    // A short mask may occur in any sentence, so it must also stand above its gallows.
    let mut below = found[at + 1..]
        .iter()
        .filter(|row| row.contains(BEAM) || !(is_words(row) || row.is_empty()));
    is_right_row
        && (location.part != OutputPart::Frame { row: 0 }
            || below.next().is_some_and(|row| row.contains(BEAM)))
}
