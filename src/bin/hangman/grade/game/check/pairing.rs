//! The closing lines that are due, paired with the lines of a gap that may close a game.

use std::iter::{Enumerate, Peekable};

use crate::grade::compare::LinePair;
use crate::grade::game::GameEnd;
use crate::grade::game::due::DueClosing;
use crate::input::paged::PagedSlice;

/// How a line says that a game has ended.
#[derive(Clone, Copy)]
pub enum Wording {
    Whole(GameEnd),
    /// Over half of that closing line's words.
    Partial(GameEnd),
    OwnWords,
}

pub enum Unpaired<'a> {
    /// The closing line that is due, and the line that has the other one.
    Swapped(DueClosing<'a>, PagedSlice<'a>),
    Surplus(GameEnd, PagedSlice<'a>),
    /// The closing line, and how many were paired before it.
    Missing(DueClosing<'a>, usize),
}

/// For a win and for a loss, the first place at which the program's own words stood for the
/// closing line.
pub type OwnClosings<'a> = Vec<(GameEnd, LinePair<'a>)>;

/// Pairs each due closing line with a line, in order. Whole closing lines count first.
pub struct Pairing<'a, I: Iterator<Item = DueClosing<'a>>> {
    due: Peekable<Enumerate<I>>,
    /// How many more closing lines other lines may stand for.
    missing: usize,
    spare: SpareLines<'a>,
}

impl<'a, I: Iterator<Item = DueClosing<'a>>> Pairing<'a, I> {
    pub fn new(due: I, missing: usize) -> Self {
        Self {
            due: due.enumerate().peekable(),
            missing,
            spare: SpareLines::default(),
        }
    }

    /// Takes the next line that may close a game.
    pub fn add(&mut self, wording: Wording, line: PagedSlice<'a>) -> Result<(), Unpaired<'a>> {
        let (Wording::Whole(end) | Wording::Partial(end)) = wording else {
            self.spare.first.get_or_insert(line);
            self.spare.count += 1;
            return Ok(());
        };
        self.use_spare_lines_before(end);
        match wording {
            Wording::Partial(_) if self.missing == 0 => return Ok(()),
            Wording::Partial(_) => self.missing -= 1,
            _ => {}
        }
        match self.due.next() {
            Some((_, closing)) if closing.end == end => Ok(()),
            Some((_, closing)) => Err(Unpaired::Swapped(closing, line)),
            None => Err(Unpaired::Surplus(end, line)),
        }
    }

    /// Lets the spare lines stand for the games that end in the other way before this `end`.
    fn use_spare_lines_before(&mut self, end: GameEnd) {
        while self.missing > 0
            && let Some((_, closing)) = self.due.peek()
            && closing.end != end
            && self.spare.stand_for(closing)
        {
            self.due.next();
            self.missing -= 1;
        }
    }

    /// Lets the spare lines stand for all that is still due.
    pub fn finish(mut self) -> Result<OwnClosings<'a>, Unpaired<'a>> {
        for (paired, closing) in self.due {
            if !self.spare.stand_for(&closing) {
                return Err(Unpaired::Missing(closing, paired));
            }
        }
        Ok(self.spare.used)
    }
}

/// Lines of own words, each of which may stand for one closing line.
#[derive(Default)]
struct SpareLines<'a> {
    first: Option<PagedSlice<'a>>,
    count: usize,
    used: OwnClosings<'a>,
}

impl<'a> SpareLines<'a> {
    /// Uses up one line for this closing line. Returns `false` if none is left.
    fn stand_for(&mut self, closing: &DueClosing<'a>) -> bool {
        let Some(actual) = self.first.filter(|_| self.count > 0) else {
            return false;
        };
        self.count -= 1;
        if self.used.iter().all(|(end, _)| *end != closing.end) {
            self.used.push((
                closing.end,
                LinePair {
                    expected: closing.line,
                    actual,
                },
            ));
        }
        true
    }
}
