//! A progress bar on the last line of a terminal.
//!
//! The crates for this link the C mathematics library, whose pages would add to the judge's memory.

use std::io;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::paint::obeys_escape_codes;
use super::write_stderr;

const BAR_WIDTH: usize = 30;
const WIPE_LINE: &str = "\r\x1b[2K";

/// The bar is wiped when it is dropped. Anything but a terminal sees none of it.
pub struct Progress {
    total: u64,
    done: Mutex<u64>,
    is_shown: bool,
}

impl Progress {
    pub fn new(total: u64) -> Self {
        let progress = Self {
            total,
            done: Mutex::new(0),
            is_shown: obeys_escape_codes(&io::stderr()),
        };
        progress.draw(0);
        progress
    }

    pub fn advance(&self) {
        let mut done = self.done();
        *done += 1;
        self.draw(*done);
    }

    /// Hides the bar while `print` runs, so that its text stands above it.
    pub fn suspend(&self, print: impl FnOnce()) {
        let done = self.done();
        self.write(WIPE_LINE);
        print();
        self.draw(*done);
    }

    fn done(&self) -> MutexGuard<'_, u64> {
        self.done.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn draw(&self, done: u64) {
        let filled = u128::from(done) * BAR_WIDTH as u128 / u128::from(self.total.max(1));
        let bar = "#".repeat(filled as usize);
        let total = self.total;
        self.write(&format!("{WIPE_LINE}[{bar:BAR_WIDTH$}] {done}/{total}"));
    }

    fn write(&self, text: &str) {
        if self.is_shown {
            write_stderr(text);
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.write(WIPE_LINE);
    }
}
