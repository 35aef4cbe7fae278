//! The verdicts that are due, paired with the lines of a gap that may close a game.

use crate::grade::compare::Mismatch;
use crate::grade::game::GameEnd;
use crate::grade::game::due::DueVerdict;
use crate::input::paged::PagedSlice;

#[derive(Clone, Copy)]
pub enum Closing {
    Whole(GameEnd),
    /// Over half of that verdict's words.
    Partial(GameEnd),
    OwnWords,
}

pub enum Unpaired<'a> {
    /// The verdict that is due, and the line that has the other one.
    Swapped(DueVerdict<'a>, PagedSlice<'a>),
    Surplus(GameEnd, PagedSlice<'a>),
    /// The verdict, and how many were paired before it.
    Missing(DueVerdict<'a>, usize),
}

/// For a win and for a loss, the first place at which the program's own words stood for the
/// verdict.
pub type OwnVerdicts<'a> = Vec<(GameEnd, Mismatch<'a>)>;

/// Pairs each due verdict with a line, in order. Whole verdicts count first. Other lines may stand
/// for `missing` verdicts at most.
pub fn pair<'a>(
    due: impl Iterator<Item = DueVerdict<'a>>,
    closings: impl Iterator<Item = (Closing, PagedSlice<'a>)>,
    mut missing: usize,
) -> Result<OwnVerdicts<'a>, Unpaired<'a>> {
    let mut due = due.enumerate().peekable();
    let mut spare = SpareLines::default();
    for (closing, line) in closings {
        let (Closing::Whole(end) | Closing::Partial(end)) = closing else {
            spare.first.get_or_insert(line);
            spare.count += 1;
            continue;
        };
        while missing > 0
            && due
                .next_if(|(_, verdict)| verdict.end != end && spare.stand_for(verdict))
                .is_some()
        {
            missing -= 1;
        }
        match closing {
            Closing::Partial(_) if missing == 0 => continue,
            Closing::Partial(_) => missing -= 1,
            _ => {}
        }
        match due.next() {
            Some((_, verdict)) if verdict.end == end => {}
            Some((_, verdict)) => return Err(Unpaired::Swapped(verdict, line)),
            None => return Err(Unpaired::Surplus(end, line)),
        }
    }
    match due.find(|(_, verdict)| !spare.stand_for(verdict)) {
        Some((paired, verdict)) => Err(Unpaired::Missing(verdict, paired)),
        None => Ok(spare.used),
    }
}

/// Lines of own words, each of which may stand for one verdict.
#[derive(Default)]
struct SpareLines<'a> {
    first: Option<PagedSlice<'a>>,
    count: usize,
    used: OwnVerdicts<'a>,
}

impl<'a> SpareLines<'a> {
    /// Uses up one line for this verdict. Returns `false` if none is left.
    fn stand_for(&mut self, verdict: &DueVerdict<'a>) -> bool {
        let Some(actual) = self.first.filter(|_| self.count > 0) else {
            return false;
        };
        self.count -= 1;
        if self.used.iter().all(|(end, _)| *end != verdict.end) {
            self.used.push((
                verdict.end,
                Mismatch {
                    expected: verdict.line,
                    actual,
                },
            ));
        }
        true
    }
}
