//! A folder that is at once a test folder for `check` and a problem for JO-EL or DMOJ.

use std::fs::File;
use std::io;

use anyhow::{Context, Result};
use hangman_core::Problem;
use unicode_normalization::UnicodeNormalization;
use zip::write::SimpleFileOptions;
use zip::{System, ZipWriter};

use crate::cleanup::StagedDir;
use crate::input::paged::PagedSlice;
use crate::input::problem_file;

const ARCHIVE: &str = "tests.zip";
/// JO-EL's default. It has given DMOJ's name `rstripped` another job.
const CHECKER: &str = "linecount";
const NAME_LENGTH: usize = 40;

pub struct Export {
    folder: StagedDir,
    archive: ZipWriter<File>,
    settings: String,
    added: usize,
    digits: usize,
}

impl Export {
    pub fn new(folder: StagedDir, tests: usize) -> Result<Self> {
        Ok(Self {
            archive: ZipWriter::new(
                folder
                    .create(ARCHIVE)
                    .with_context(|| folder.cannot_write())?,
            ),
            folder,
            settings: format!("archive: {ARCHIVE}\nchecker: {CHECKER}\ntest_cases:\n"),
            added: 0,
            digits: tests.to_string().len().max(2),
        })
    }

    pub fn add(&mut self, name: &str, [input, answer]: [PagedSlice; 2]) -> Result<()> {
        self.added += 1;
        let stem = format!(
            "{:0digits$}-{}",
            self.added,
            plain_name(name),
            digits = self.digits
        );
        for (name, mut content) in [
            (format!("{stem}.in"), input),
            (format!("{stem}.out"), answer),
        ] {
            self.folder.write(&name, content)?;
            // Neither the date nor the system may show, or the same tests would give other bytes.
            let options = SimpleFileOptions::DEFAULT
                .system(System::Unix)
                .unix_permissions(0o644);
            let started = self
                .archive
                .start_file(name, options.large_file(content.length() > u32::MAX.into()));
            started.with_context(|| self.folder.cannot_write())?;
            io::copy(&mut content, &mut self.archive)
                .with_context(|| self.folder.cannot_write())?;
        }
        // DMOJ misreads names unless they are listed.
        self.settings += &format!("- {{in: {stem}.in, out: {stem}.out, points: 1}}\n");
        Ok(())
    }

    pub fn finish(self, problem: &Problem) -> Result<()> {
        self.archive
            .finish()
            .with_context(|| self.folder.cannot_write())?;
        self.folder.write("init.yml", self.settings.as_bytes())?;
        if *problem != Problem::default() {
            self.folder
                .write(problem_file::NAME, problem_file::render(problem).as_bytes())?;
        }
        self.folder.finish()
    }
}

/// Words of a-z and digits. The number of an earlier export is dropped.
fn plain_name(name: &str) -> String {
    let unnumbered = name.trim_start_matches(|first: char| first.is_ascii_digit());
    let name = unnumbered
        .strip_prefix('-')
        .filter(|_| unnumbered != name)
        .unwrap_or(name);
    let ascii: String = name
        .trim_end_matches(".txt")
        .nfd()
        .filter(char::is_ascii)
        .take(NAME_LENGTH)
        .collect();
    let words: Vec<_> = ascii
        .split(|character: char| !character.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    if words.is_empty() {
        "test".into()
    } else {
        words.join("-").to_ascii_lowercase()
    }
}
