//! The real binary, run as a user runs it.

#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

mod bless;
mod categories;
mod check;
#[cfg(unix)]
mod class;
mod comparisons;
mod content;
#[cfg(unix)]
mod errors;
mod explanations;
mod export;
mod first_minute;
mod fixtures;
mod folders;
#[cfg(unix)]
mod game;
mod generate;
mod golden;
mod harness;
mod languages;
#[cfg(unix)]
mod links;
#[cfg(unix)]
mod manual;
mod mark;
#[cfg(target_os = "linux")]
mod memory;
mod messages;
#[cfg(unix)]
mod misbehaving;
#[cfg(target_os = "linux")]
mod neighbours;
#[cfg(target_os = "linux")]
mod obstacles;
mod play;
#[cfg(unix)]
mod projects;
mod properties;
mod reports;
mod rules;
#[cfg(target_os = "linux")]
mod sandbox;
#[path = "../support/seeded.rs"]
mod seeded;
mod sources;
mod statement;
mod streams;
mod stress;
mod student;
mod submissions;
#[cfg(unix)]
mod terminal;
mod variants;
#[cfg(windows)]
mod windows;
mod word_lists;
mod worksheet;
