//! How many attempts a game has, and what uses one.

use std::num::NonZeroU32;

use hangman_core::{Game, Rules, Status};

const DEFAULT_ATTEMPTS: u32 = 10;
const CLASSIC_ATTEMPTS: u32 = 6;

#[derive(clap::Args, Clone, Copy)]
pub struct Attempts {
    /// Attempts a game, from 1 to 99 [default: 10, or 6 with --classic]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=99))]
    attempts: Option<u32>,
    /// Only misses use an attempt
    #[arg(long)]
    pub classic: bool,
}

impl Attempts {
    pub fn limit(self) -> u32 {
        let default = if self.classic {
            CLASSIC_ATTEMPTS
        } else {
            DEFAULT_ATTEMPTS
        };
        self.attempts.unwrap_or(default)
    }

    pub fn rules(self) -> Rules {
        let rules = Rules::new().with_accent_folding(true);
        let limit = NonZeroU32::new(self.limit()).unwrap_or(NonZeroU32::MIN);
        if self.classic {
            rules.with_miss_limit(limit)
        } else {
            rules.with_turn_limit(limit)
        }
    }

    /// The attempt being asked for, or the one on which the game ended.
    pub fn current(self, game: &Game) -> u32 {
        match game.status() {
            _ if self.classic => self.limit().min(game.misses() + 1),
            Status::Playing => game.turns() + 1,
            _ => game.turns(),
        }
    }
}
