//! An output's pieces up to the next mask.

use std::{iter, vec};

use super::line::{self, FIGURE_ROWS, POST, Piece, Sought};
use super::mask::HIDDEN;
use super::own_words::has_word;
use crate::grade::Cause;
use crate::input::paged::PagedSlice;

/// A place in an output, which may lie within a line.
#[derive(Clone)]
pub struct Cursor<'a> {
    /// It is empty at the output's start and end.
    line: PagedSlice<'a>,
    unread: vec::IntoIter<Piece>,
}

impl<'a> Cursor<'a> {
    pub fn new(output: PagedSlice<'a>) -> Self {
        Self {
            line: output.first(0),
            unread: vec::IntoIter::default(),
        }
    }

    fn next(&mut self, sought: Sought) -> Option<Piece> {
        while self.unread.len() == 0 {
            let rest = self.line.beyond();
            self.line = rest.lines().next().unwrap_or(rest);
            if self.line.is_empty() {
                return None;
            }
            self.unread = line::pieces(&line::text_of(self.line), sought).into_iter();
        }
        self.unread.next()
    }

    /// The next piece and its line. The rows of one figure come as one row, with all their parts.
    pub fn next_joining_rows(&mut self, sought: Sought) -> Option<(Piece, PagedSlice<'a>)> {
        let mut piece = self.next(sought)?;
        let first_line = self.line;
        if let Piece::Row { parts: all, .. } = &mut piece {
            let mut ahead = self.clone();
            while let Some(next) = ahead.next(sought) {
                match next {
                    Piece::Row { parts, .. } => *all += parts,
                    Piece::Text(text) if text.is_empty() => {}
                    Piece::Slip(_) => {}
                    _ => break,
                }
                self.clone_from(&ahead);
            }
        }
        Some((piece, first_line))
    }

    /// The place before the piece that was read last.
    fn before(&self, piece: &Piece) -> Self {
        let unread: Vec<_> = iter::once(piece.clone())
            .chain(self.unread.clone())
            .collect();
        Self {
            line: self.line,
            unread: unread.into_iter(),
        }
    }

    /// The pieces from here on, each with its line.
    pub fn ahead(&self, sought: Sought) -> impl Iterator<Item = (Piece, PagedSlice<'a>)> {
        let mut cursor = self.clone();
        iter::from_fn(move || Some((cursor.next(sought)?, cursor.line)))
    }
}

pub struct Figure<'a> {
    /// The last line of text above it, and that text.
    pub heading: Option<(PagedSlice<'a>, String)>,
    pub first_row: PagedSlice<'a>,
    pub rows: usize,
    pub parts: usize,
    /// The column of its post, if every row starts there.
    post: Option<usize>,
}

impl<'a> Figure<'a> {
    /// Its heading may be a mask that could not be read.
    pub fn start(&self) -> PagedSlice<'a> {
        self.heading
            .as_ref()
            .map_or(self.first_row, |(line, _)| *line)
    }

    /// Whether it is drawn like ours, so that its parts are what its author would count.
    pub fn is_regular(&self) -> bool {
        self.rows == FIGURE_ROWS && self.post.is_some()
    }
}

#[derive(Debug, PartialEq)]
pub enum End {
    DueMask,
    /// Another mask as long as the word.
    WrongMask(String),
    /// A frame has one figure, so a second belongs to no mask that could be read.
    SecondFigure,
    NoMoreOutput,
}

/// Whether the last mask's figure is still to come.
#[derive(Clone, Copy, PartialEq)]
pub enum LastFrame {
    Open,
    Whole,
}

pub struct Gap<'a> {
    /// The place before its first verdict or word, and how many pieces it has from there on.
    sayings: Option<(Cursor<'a>, usize)>,
    pub figure: Option<Figure<'a>>,
    pub verdict_count: usize,
    /// It has text with a word in it, beside any verdicts.
    pub has_words: bool,
    /// The first text like a mask, of any length, that hides at least half of its letters.
    pub first_mask: Option<(PagedSlice<'a>, String)>,
    pub causes: Vec<Cause>,
    pub end: End,
    pub end_line: PagedSlice<'a>,
}

impl<'a> Gap<'a> {
    /// Leaves the cursor after the piece that ends the gap.
    pub fn read(cursor: &mut Cursor<'a>, sought: Sought, last_frame: LastFrame) -> Self {
        let mut gap = Self {
            sayings: None,
            figure: None,
            verdict_count: 0,
            has_words: false,
            first_mask: None,
            causes: Vec::new(),
            end: End::NoMoreOutput,
            end_line: cursor.line,
        };
        (gap.end, gap.end_line) = gap.fill(cursor, sought, last_frame);
        gap
    }

    fn fill(
        &mut self,
        cursor: &mut Cursor<'a>,
        sought: Sought,
        last_frame: LastFrame,
    ) -> (End, PagedSlice<'a>) {
        // The last line of text since a row, and whether anything but blank lines has come since.
        let mut heading = None;
        let mut has_left_figure = false;
        let mut has_misplaced_post = false;
        while let Some(piece) = cursor.next(sought) {
            let line = cursor.line;
            self.count_saying(&piece, cursor);
            match piece {
                Piece::DueMask => return (End::DueMask, line),
                Piece::Slip(cause) => cause.add_to(&mut self.causes),
                Piece::Decoration => has_left_figure = true,
                Piece::Text(text) if text.is_empty() && self.figure.is_some() => {}
                Piece::Row { .. } if has_left_figure && self.has_whole_figure() => {
                    // A box around some text has a row or two that look like a gallows too.
                    let ahead = cursor.ahead(sought).take(FIGURE_ROWS - 1);
                    let rows = 1 + ahead
                        .filter(|(next, _)| matches!(next, Piece::Row { .. }))
                        .count();
                    if heading.is_none() && last_frame == LastFrame::Open && rows == FIGURE_ROWS {
                        Cause::SeveralGallows.add_to(&mut self.causes);
                    }
                    return (End::SecondFigure, heading.map_or(line, |(line, _)| line));
                }
                Piece::Row { parts, column } => {
                    let figure = self.figure.get_or_insert(Figure {
                        heading: heading.take(),
                        first_row: line,
                        rows: 0,
                        parts: 0,
                        post: Some(column),
                    });
                    figure.rows += 1;
                    figure.parts += parts;
                    figure
                        .post
                        .take_if(|post| *post != column || has_misplaced_post);
                    has_left_figure = false;
                }
                Piece::Verdict(_) => {
                    self.verdict_count += 1;
                    (heading, has_left_figure) = (Some((line, String::new())), true);
                }
                Piece::Text(text) => {
                    self.has_words |= has_word(&text);
                    has_misplaced_post |= text.contains(POST) && !has_word(&text);
                    (heading, has_left_figure) = (Some((line, text)), true);
                }
                Piece::OtherMask(mask) => {
                    let length = mask.chars().count();
                    let hidden = mask.matches(HIDDEN).count();
                    // A line with more `_` holds a mask that we could not read whole.
                    if 2 * hidden >= length && hidden == line::text_of(line).matches(HIDDEN).count()
                    {
                        self.first_mask.get_or_insert_with(|| (line, mask.clone()));
                    }
                    if sought.has_length_of(&mask)
                        && !self.is_inside_frame(cursor, sought, last_frame)
                    {
                        return (End::WrongMask(mask), line);
                    }
                    (heading, has_left_figure) = (Some((line, mask)), true);
                }
            }
        }
        (End::NoMoreOutput, cursor.line)
    }

    fn count_saying(&mut self, piece: &Piece, cursor: &Cursor<'a>) {
        match (&mut self.sayings, piece) {
            (Some((_, count)), _) => *count += 1,
            (None, Piece::Text(text)) if !has_word(text) => {}
            (None, Piece::Text(_) | Piece::Verdict(_)) => {
                self.sayings = Some((cursor.before(piece), 1))
            }
            (None, _) => {}
        }
    }

    fn has_whole_figure(&self) -> bool {
        self.figure
            .as_ref()
            .is_some_and(|figure| figure.rows >= FIGURE_ROWS)
    }

    /// Whether the cursor stands between a mask and its figure.
    fn is_inside_frame(&self, cursor: &Cursor, sought: Sought, last_frame: LastFrame) -> bool {
        let next = || {
            let mut ahead = cursor.ahead(sought).map(|(piece, _)| piece);
            ahead
                .find(|piece| !matches!(piece, Piece::Text(_) | Piece::Decoration | Piece::Slip(_)))
        };
        match (last_frame, &self.figure) {
            (LastFrame::Open, None) => matches!(next(), Some(Piece::Row { .. })),
            (LastFrame::Whole, Some(_)) => next() == Some(Piece::DueMask),
            _ => false,
        }
    }

    pub fn says_something(&self) -> bool {
        self.sayings.is_some()
    }

    /// Its pieces again from its first verdict or word on, each with its line.
    pub fn sayings(&self, sought: Sought) -> impl Iterator<Item = (Piece, PagedSlice<'a>)> {
        self.sayings
            .iter()
            .flat_map(move |(start, count)| start.ahead(sought).take(*count))
    }
}
