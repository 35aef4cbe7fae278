//! The empty gallows and its six stages.

use core::fmt;

/// A drawing of the gallows with some of its six parts: head, torso, left arm, right arm,
/// left leg and right leg. It displays as its rows, without a final newline.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Gallows {
    parts: u8,
}

const STAGES: [[&str; 5]; 7] = [
    ["+---+", "|", "|", "|", "==="],
    ["+---+", "|   O", "|", "|", "==="],
    ["+---+", "|   O", "|   |", "|", "==="],
    ["+---+", "|   O", "|  /|", "|", "==="],
    ["+---+", "|   O", r"|  /|\", "|", "==="],
    ["+---+", "|   O", r"|  /|\", "|  /", "==="],
    ["+---+", "|   O", r"|  /|\", r"|  / \", "==="],
];

impl Gallows {
    /// The whole figure.
    pub const COMPLETE: Self = Self { parts: 6 };

    /// The drawing with this many parts; any number past six gives the whole figure.
    pub const fn with_parts(parts: u8) -> Self {
        if parts < Self::COMPLETE.parts {
            Self { parts }
        } else {
            Self::COMPLETE
        }
    }

    /// How many parts are drawn, from 0 to 6.
    pub const fn parts(self) -> u8 {
        self.parts
    }

    /// The five rows from the top, without trailing spaces.
    pub const fn rows(self) -> [&'static str; 5] {
        STAGES[self.parts as usize]
    }

    /// The share of the figure that `misses` of `fatal_misses` earn, short of its last part.
    pub(crate) fn in_proportion(misses: u32, fatal_misses: u32) -> Self {
        let all = u64::from(Self::COMPLETE.parts);
        let share = (all * u64::from(misses)).div_ceil(fatal_misses.into());
        Self::with_parts(share.min(all - 1) as u8)
    }
}

impl fmt::Display for Gallows {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.rows().join("\n"))
    }
}
