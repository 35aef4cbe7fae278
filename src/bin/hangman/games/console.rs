//! Pages and prompts, for a person at a terminal or a script on a pipe.

use std::collections::VecDeque;
use std::fmt::Display;
use std::io::{self, IsTerminal, Stdin};

use anyhow::{Result, anyhow};
use hangman_core::is_padding;

use crate::input::lines::LineReader;
use crate::terminal::paint::{self, Painter};
use crate::terminal::stdio::Output;

const CLEAR_SCREEN: &str = "\x1b[H\x1b[2J";

/// Why a game stops before its own end.
pub enum GameExit {
    /// The player has left: by choice, or because a stream has closed.
    Left,
    Failed(anyhow::Error),
}

impl GameExit {
    fn unreadable(reason: impl Display) -> Self {
        Self::Failed(anyhow!("cannot read standard input: {reason}"))
    }
}

pub struct Console {
    pub painter: Painter,
    reader: LineReader<Stdin>,
    /// Lines read ahead. `None` stands for one that is not UTF-8.
    typed: VecDeque<Option<String>>,
    output: Output,
    page: String,
    redraws: bool,
    echoes: bool,
    /// The screen holds a warning, which the first page must not wipe.
    keeps_screen: bool,
}

impl Console {
    pub fn new(keeps_screen: bool) -> Self {
        let stdin = io::stdin();
        let stdout = io::stdout();
        Self {
            painter: Painter::for_stream(&stdout),
            redraws: paint::obeys_escape_codes(&stdout),
            echoes: stdin.is_terminal() && stdout.is_terminal(),
            reader: LineReader::without_decoding(stdin),
            typed: VecDeque::new(),
            output: Output::default(),
            page: String::new(),
            keeps_screen,
        }
    }

    /// Runs a game. The player's leaving is no error.
    pub fn run(mut self, game: impl FnOnce(&mut Self) -> Result<(), GameExit>) -> Result<()> {
        match game(&mut self) {
            Err(GameExit::Failed(error)) => Err(error),
            Ok(()) | Err(GameExit::Left) => self.output.finish(),
        }
    }

    /// Replaces the screen; on a pipe, it follows the page before after a blank line.
    pub fn show(&mut self, page: String) {
        if self.redraws && !std::mem::take(&mut self.keeps_screen) {
            self.print(CLEAR_SCREEN);
        } else if !self.page.is_empty() {
            self.print("\n");
        }
        self.output.write(page.as_bytes());
        self.page = page;
    }

    pub fn print(&mut self, text: &str) {
        self.output.write(text.as_bytes());
    }

    /// Says why an answer will not do. The page is redrawn, so that it never scrolls away.
    pub fn reject_answer(&mut self, message: &str) {
        if self.redraws {
            self.show(self.page.clone());
        }
        self.print(&(self.painter.paint(paint::NOTICE, message) + "\n"));
    }

    /// The answer, trimmed and without control characters.
    pub fn ask(&mut self, prompt: &str) -> Result<String, GameExit> {
        loop {
            self.print(prompt);
            let line = self.next_line();
            if !self.echoes || line.is_err() {
                self.print("\n");
            }
            if let Some(mut text) = line? {
                text.retain(|character| !character.is_control());
                return Ok(text.trim_matches(is_padding).into());
            }
            self.reject_answer("No se pudo leer eso: no es texto UTF-8. Escríbalo de nuevo.");
        }
    }

    fn next_line(&mut self) -> Result<Option<String>, GameExit> {
        while self.output.is_open() {
            if let Some(line) = self.typed.pop_front() {
                return Ok(line);
            }
            if let Some(batch) = self.reader.batch().map_err(GameExit::unreadable)? {
                self.typed
                    .extend(batch.map(|line| (!line.is_guessed).then(|| line.text.into())));
            } else if !self.reader.fill().map_err(GameExit::unreadable)? {
                break;
            }
        }
        Err(GameExit::Left)
    }
}
