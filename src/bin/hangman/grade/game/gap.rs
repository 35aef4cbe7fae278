//! An output's pieces up to the next mask.

use std::{iter, vec};

use super::line::{self, FIGURE_ROWS, LineContext, POST, Piece};
use super::mask::HIDDEN;
use super::own_words::has_word;
use crate::grade::Cause;
use crate::input::paged::PagedSlice;

/// A place in an output, which may lie within a line.
#[derive(Clone)]
pub struct Cursor<'a> {
    /// The line that is being read. It is empty before the first line and after the last.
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

    fn next(&mut self, context: LineContext) -> Option<Piece> {
        while self.unread.len() == 0 {
            let rest = self.line.beyond();
            self.line = rest.lines().next().unwrap_or(rest);
            if self.line.is_empty() {
                return None;
            }
            self.unread = line::pieces(&line::text_of(self.line), context).into_iter();
        }
        self.unread.next()
    }

    /// The next piece and its line. The rows of one figure come as one row, with all their parts.
    pub fn next_joining_rows(&mut self, context: LineContext) -> Option<(Piece, PagedSlice<'a>)> {
        let mut piece = self.next(context)?;
        let first_line = self.line;
        if let Piece::Row { parts: all, .. } = &mut piece {
            let mut ahead = self.clone();
            while let Some(next) = ahead.next(context) {
                match next {
                    Piece::Row { parts, .. } => *all += parts,
                    Piece::Text(text) if text.is_empty() => {}
                    Piece::Evidence(_) => {}
                    _ => break,
                }
                self.clone_from(&ahead);
            }
        }
        Some((piece, first_line))
    }

    /// Whether the row that was read last is the first of a whole figure. A box around some text has
    /// only a row or two that look like one.
    fn starts_whole_figure(&self, context: LineContext) -> bool {
        let next = self.ahead(context).take(FIGURE_ROWS - 1);
        let rows = next.filter(|(piece, _)| matches!(piece, Piece::Row { .. }));
        1 + rows.count() == FIGURE_ROWS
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
    pub fn ahead(&self, context: LineContext) -> impl Iterator<Item = (Piece, PagedSlice<'a>)> {
        let mut cursor = self.clone();
        iter::from_fn(move || Some((cursor.next(context)?, cursor.line)))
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
    /// The line at which its frame starts. That is its heading, which may be a mask that could not
    /// be read.
    pub fn start(&self) -> PagedSlice<'a> {
        self.heading
            .as_ref()
            .map_or(self.first_row, |(line, _)| *line)
    }

    /// Whether it is drawn like our gallows. Only then would its author count its parts as we do.
    pub fn is_regular(&self) -> bool {
        self.rows == FIGURE_ROWS && self.post.is_some()
    }
}

#[derive(Debug, PartialEq)]
pub enum GapEnd {
    DueMask,
    /// Another mask as long as the word.
    WrongMask(String),
    /// A second figure has started, and no mask could be read for it.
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
    /// A cursor at its first closing line or word, and the number of pieces from there to its end.
    from_first_word: Option<(Cursor<'a>, usize)>,
    pub figure: Option<Figure<'a>>,
    pub closing_count: usize,
    /// Whether it holds any word that is not part of a closing line.
    pub has_words: bool,
    /// The first text like a mask, of any length, that hides at least half of its letters.
    pub first_mask: Option<(PagedSlice<'a>, String)>,
    pub causes: Vec<Cause>,
    pub end: GapEnd,
    pub end_line: PagedSlice<'a>,
}

/// What a gap has had beside its figure's rows, while it is being read.
#[derive(Default)]
struct PassedText<'a> {
    /// The last line of text since a row, and that text.
    heading: Option<(PagedSlice<'a>, String)>,
    /// Something other than a blank line has come since the last row.
    has_left_figure: bool,
    /// A line without words had a post that was not at its start.
    has_misplaced_post: bool,
}

impl<'a> PassedText<'a> {
    fn add(&mut self, line: PagedSlice<'a>, text: String) {
        self.heading = Some((line, text));
        self.has_left_figure = true;
    }
}

impl<'a> Gap<'a> {
    /// Leaves the cursor after the piece that ends the gap.
    pub fn read(cursor: &mut Cursor<'a>, context: LineContext, last_frame: LastFrame) -> Self {
        let mut gap = Self {
            from_first_word: None,
            figure: None,
            closing_count: 0,
            has_words: false,
            first_mask: None,
            causes: Vec::new(),
            end: GapEnd::NoMoreOutput,
            end_line: cursor.line,
        };
        (gap.end, gap.end_line) = gap.fill(cursor, context, last_frame);
        gap
    }

    /// Takes pieces until one ends the gap, and returns that end and its line.
    fn fill(
        &mut self,
        cursor: &mut Cursor<'a>,
        context: LineContext,
        last_frame: LastFrame,
    ) -> (GapEnd, PagedSlice<'a>) {
        let mut passed = PassedText::default();
        while let Some(piece) = cursor.next(context) {
            let line = cursor.line;
            self.count_from_first_word(&piece, cursor);
            match piece {
                Piece::DueMask => return (GapEnd::DueMask, line),
                Piece::OtherMask(mask) => {
                    self.note_first_mask(&mask, line);
                    if context.has_length_of(&mask)
                        && !self.is_inside_frame(cursor, context, last_frame)
                    {
                        return (GapEnd::WrongMask(mask), line);
                    }
                    passed.add(line, mask);
                }
                Piece::Row { .. } if passed.has_left_figure && self.has_whole_figure() => {
                    if let Some((heading, _)) = passed.heading {
                        return (GapEnd::SecondFigure, heading);
                    }
                    if last_frame == LastFrame::Open && cursor.starts_whole_figure(context) {
                        Cause::SeveralGallows.add_to(&mut self.causes);
                    }
                    return (GapEnd::SecondFigure, line);
                }
                Piece::Row { parts, column } => self.add_row(parts, column, line, &mut passed),
                Piece::Decoration => passed.has_left_figure = true,
                Piece::Closing(_) => {
                    self.closing_count += 1;
                    passed.add(line, String::new());
                }
                // A blank line does not end a figure.
                Piece::Text(text) if text.is_empty() && self.figure.is_some() => {}
                Piece::Text(text) => {
                    self.has_words |= has_word(&text);
                    passed.has_misplaced_post |= text.contains(POST) && !has_word(&text);
                    passed.add(line, text);
                }
                Piece::Evidence(cause) => cause.add_to(&mut self.causes),
            }
        }
        (GapEnd::NoMoreOutput, cursor.line)
    }

    fn add_row(
        &mut self,
        parts: usize,
        column: usize,
        line: PagedSlice<'a>,
        passed: &mut PassedText<'a>,
    ) {
        let figure = self.figure.get_or_insert(Figure {
            heading: passed.heading.take(),
            first_row: line,
            rows: 0,
            parts: 0,
            post: Some(column),
        });
        figure.rows += 1;
        figure.parts += parts;
        if figure.post != Some(column) || passed.has_misplaced_post {
            figure.post = None;
        }
        passed.has_left_figure = false;
    }

    fn note_first_mask(&mut self, mask: &str, line: PagedSlice<'a>) {
        let hidden = mask.matches(HIDDEN).count();
        // If the line has more `_` than this mask, we have read only a part of its mask.
        let is_whole = || hidden == line::text_of(line).matches(HIDDEN).count();
        if self.first_mask.is_none() && 2 * hidden >= mask.chars().count() && is_whole() {
            self.first_mask = Some((line, mask.into()));
        }
    }

    fn count_from_first_word(&mut self, piece: &Piece, cursor: &Cursor<'a>) {
        match (&mut self.from_first_word, piece) {
            (Some((_, count)), _) => *count += 1,
            (None, Piece::Text(text)) if !has_word(text) => {}
            (None, Piece::Text(_) | Piece::Closing(_)) => {
                self.from_first_word = Some((cursor.before(piece), 1))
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
    fn is_inside_frame(
        &self,
        cursor: &Cursor,
        context: LineContext,
        last_frame: LastFrame,
    ) -> bool {
        let next = || {
            let mut ahead = cursor.ahead(context).map(|(piece, _)| piece);
            ahead.find(|piece| {
                !matches!(
                    piece,
                    Piece::Text(_) | Piece::Decoration | Piece::Evidence(_)
                )
            })
        };
        match (last_frame, &self.figure) {
            (LastFrame::Open, None) => matches!(next(), Some(Piece::Row { .. })),
            (LastFrame::Whole, Some(_)) => next() == Some(Piece::DueMask),
            _ => false,
        }
    }

    pub fn has_word_or_closing(&self) -> bool {
        self.from_first_word.is_some()
    }

    /// Reads the gap's pieces again, from its first closing line or word on. Each comes with its line.
    pub fn reread(&self, context: LineContext) -> impl Iterator<Item = (Piece, PagedSlice<'a>)> {
        self.from_first_word
            .iter()
            .flat_map(move |(start, count)| start.ahead(context).take(*count))
    }
}
