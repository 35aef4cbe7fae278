//! The two terminal games, in Spanish: `play` and `categories`.

pub mod categories;
pub mod console;
pub mod play;
