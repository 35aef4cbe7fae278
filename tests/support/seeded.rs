//! Property tests try the same inputs on every run.

use proptest::test_runner::{Config, RngSeed};

pub fn config() -> Config {
    Config {
        rng_seed: RngSeed::Fixed(1974),
        failure_persistence: None,
        ..Config::default()
    }
}
