//! Mistakes that an output gives away. Those of form are noted while the game is read.
//!
//! A wrong name is worse than none, so each test here asks for more than the symptom: it also
//! rules out the other mistakes that begin in the same way.

use std::process::ExitStatus;

use hangman_core::Gallows;

use super::game::{FirstMasks, without_escape_codes};
use super::location::{Event, FRAME_ROWS, GuessLocation};
use crate::input::paged::PagedSlice;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cause {
    NoOutput,
    Prompt,
    SpacedWord,
    FrameBeforeGuess,
    CountAsWord,
    EmptyWord,
    FailsAtEnd,
    ReadsOn,
    OwnWord,
    SeveralGallows,
    NoLineBreak,
    EscapeCodes,
    ArrayPrinted,
    UnfilledMask,
    StringEquality,
    TextOrNumber,
    SecondScanner,
    Sleep,
    Window,
}

impl Cause {
    /// Whether a program can make this mistake and still play right.
    pub fn is_of_form(self) -> bool {
        use Cause::*;
        matches!(
            self,
            Prompt | SpacedWord | NoLineBreak | EscapeCodes | ArrayPrinted
        )
    }
}

/// Enough for an untouched frame and a whole game's misses, with a prompt for each.
const ROWS_READ: usize = 11 * FRAME_ROWS;
const ROW_BYTES: u64 = 1024;
const EMPTY_GALLOWS: [&str; 5] = Gallows::with_parts(0).rows();
const BEAM: &str = EMPTY_GALLOWS[0];
/// No program's array is too small for a word of this length.
const SHORT_WORD: usize = 6;

/// What Python, Java and Kotlin say when a program reads past the end of its input.
const END_OF_INPUT: [&str; 4] = [
    "EOFError",
    "NoSuchElementException",
    "ReadAfterEOFException",
    "end of file reached",
];
/// What Java and Rust say when a line that is not there is used, and for much else.
const MISSING_VALUE: [&str; 2] = ["NullPointerException", "`Option::unwrap()` on a `None`"];

/// Whether a program chose to end so. One that was killed may have had its output in a buffer.
pub fn is_own_exit(status: ExitStatus) -> bool {
    // A shell reports its child's signal as 128 and its number, and Windows a crash as negative.
    status
        .code()
        .is_some_and(|code| code > 0 && !(129..=143).contains(&code))
}

/// Whether standard error says that the input ran out. `has_read_all` says that every line of the
/// input has had its effect, so that a missing value can only be a missing line.
pub fn input_ran_out(stderr: &[u8], has_read_all: bool) -> bool {
    let stderr = String::from_utf8_lossy(stderr);
    let says = |signs: &[&str]| signs.iter().any(|sign| stderr.contains(sign));
    says(&END_OF_INPUT) || (has_read_all && says(&MISSING_VALUE))
}

/// Why a line is not the mask that is due, if it would be without a well-known slip.
pub fn of_unreadable_mask(line: &str, is_due_mask: impl Fn(&str) -> bool) -> Option<Cause> {
    let is_java_array = ["[C@", "[Ljava.lang.String;@", "[Ljava.lang.Character;@"]
        .iter()
        .any(|name| line.contains(name));
    let is_quoted_list = line.contains("', '") || line.contains("\", \"");
    if is_java_array || (is_quoted_list && is_due_mask(&line.replace(['\'', '"'], ""))) {
        return Some(Cause::ArrayPrinted);
    }
    let has_gaps = line.contains('\0') || line.contains("null");
    let is_unfilled = has_gaps
        && !is_due_mask(line)
        && is_due_mask(&line.replace('\0', "_").replace("null", "_"));
    is_unfilled.then_some(Cause::UnfilledMask)
}

/// Whether the first masks of several tests show that a program plays words of its own.
pub fn plays_own_word(masks: &[&FirstMasks]) -> bool {
    let length = |mask: &str| mask.chars().count();
    let mut lengths: Vec<_> = masks
        .iter()
        .map(|first| (length(&first.due), length(&first.shown)))
        .collect();
    lengths.sort_unstable();
    lengths.dedup();
    // The masks of an off-by-one still grow with the words.
    let follow_the_words = lengths.is_sorted_by(|a, b| a.0 < b.0 && a.1 < b.1);
    // A mask of one or two is the count, or a letter a line. One that starts right is an array of
    // fixed size.
    let is_unrelated = |first: &&&FirstMasks| {
        length(&first.shown) > 2
            && length(&first.shown) != length(&first.due)
            && !first.shown.starts_with(&first.due)
    };
    let unrelated: Vec<_> = masks.iter().filter(is_unrelated).collect();
    !follow_the_words
        && unrelated.len() > 1
        && unrelated
            .iter()
            .any(|first| length(&first.due) <= SHORT_WORD)
}

/// A mistake in how the first game starts. `location` is that of its first frame.
pub fn of_opening(
    answer: PagedSlice,
    output: PagedSlice,
    location: &GuessLocation,
) -> Option<Cause> {
    let due = rows(answer);
    let shown = rows(output);
    of_first_frame(&due, &shown, location)
        .or_else(|| of_first_frame(&due, &without_prompts(&shown), location))
}

fn rows(text: PagedSlice) -> Vec<String> {
    let row = |line: PagedSlice| {
        String::from_utf8_lossy(&line.first(ROW_BYTES).to_vec())
            .trim_end()
            .into()
    };
    text.lines().take(ROWS_READ).map(row).collect()
}

/// The rows of the frames alone, with the spaces in masks taken out.
fn without_prompts(rows: &[String]) -> Vec<String> {
    let mut kept = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        let row = without_escape_codes(row);
        let after_prompt = row.rsplit([':', '?', '>']).next().unwrap_or_default();
        if row.starts_with(['|', '+', '=']) {
            kept.push(row);
        } else if after_prompt.contains('_') || rows.get(index + 1).is_some_and(|next| next == BEAM)
        {
            kept.push(after_prompt.replace(' ', ""));
        }
    }
    kept
}

/// `due` and `shown` are the first rows of the answer and of the output.
fn of_first_frame(due: &[String], shown: &[String], location: &GuessLocation) -> Option<Cause> {
    let untouched = due.first()?.replace(char::is_alphabetic, "_");
    let (mask, below) = shown.split_first()?;
    let has_gallows = below.first()? == BEAM;
    let shows_miss = has_gallows && below.get(1).is_some_and(|head| head.contains('O'));
    let misses_a_hit = location.event != Event::Miss && shows_miss;
    if mask.is_empty() {
        return misses_a_hit.then_some(Cause::EmptyWord);
    }
    let length = mask.chars().count();
    // A mask that is one short is an off-by-one, where nothing else tells them apart.
    let tolerance = if misses_a_hit { 0 } else { 1 };
    let is_unlike_word = length.abs_diff(untouched.chars().count()) > tolerance;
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
    let mut later = below;
    if has_gallows {
        let (gallows, rest) = below.split_at_checked(EMPTY_GALLOWS.len())?;
        if gallows != EMPTY_GALLOWS {
            return None;
        }
        later = rest;
    }
    // A gallows that is drawn one miss late looks the same until the first hit.
    let is_miss =
        |frame: &&[String]| frame[0] == untouched && frame.get(1).is_some_and(|row| row == BEAM);
    let miss_rows = due.chunks(FRAME_ROWS).take_while(is_miss).count() * FRAME_ROWS;
    let ends_in_hit = due.get(miss_rows + 1).is_some_and(|row| row == BEAM);
    let telling = due.get(..miss_rows + if ends_in_hit { FRAME_ROWS } else { 1 })?;
    later
        .starts_with(telling)
        .then_some(Cause::FrameBeforeGuess)
}
