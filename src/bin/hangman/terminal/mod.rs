//! What reaches the user's screen: output that cannot panic, messages, colour, progress and widths.

pub mod command_line;
pub mod message;
pub mod paint;
pub mod progress;
pub mod stdio;
pub mod width;
