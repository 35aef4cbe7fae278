//! The count of a game's turns, and the one place that decides how it ends.

use crate::{Outcome, Rules, Status};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Score {
    pub(crate) turns: u32,
    pub(crate) misses: u32,
    pub(crate) status: Status,
}

impl Score {
    pub(crate) const START: Self = Self {
        turns: 0,
        misses: 0,
        status: Status::Playing,
    };

    #[inline]
    pub(crate) fn end_turn(&mut self, outcome: Outcome, is_revealed: bool, rules: Rules) {
        self.turns += 1;
        self.misses += u32::from(outcome == Outcome::Miss);
        if is_revealed {
            self.status = Status::Won;
        } else if rules.are_exhausted(self.misses, self.turns) {
            self.status = Status::Lost;
        }
    }
}
