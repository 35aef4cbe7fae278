//! Whether to use colour, and which.

use std::env;
use std::fmt::Display;
use std::io::IsTerminal;

use anstream::stream::RawStream;
use anstream::{AutoStream, ColorChoice};
use anstyle::{AnsiColor, Style};

pub const TITLE: Style = AnsiColor::Cyan.on_default().bold();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const NOTICE: Style = AnsiColor::Yellow.on_default();

pub fn obeys_escape_codes(stream: &impl IsTerminal) -> bool {
    stream.is_terminal() && env::var_os("TERM").is_none_or(|name| name != "dumb")
}

#[derive(Clone, Copy)]
pub struct Painter {
    has_colour: bool,
}

impl Painter {
    pub const PLAIN: Self = Self { has_colour: false };

    /// The decision that `clap` takes for `--help` and usage errors.
    pub fn for_stream(stream: &impl RawStream) -> Self {
        Self {
            has_colour: AutoStream::choice(stream) != ColorChoice::Never,
        }
    }

    pub fn paint(self, style: Style, text: impl Display) -> String {
        let style = if self.has_colour { style } else { Style::new() };
        format!("{style}{text}{style:#}")
    }
}
