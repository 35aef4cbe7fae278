//! A folder that is at once a test folder for `check` and a problem for JO-EL or DMOJ.

use std::fs::File;
use std::io::{self, Seek, SeekFrom, Write};

use anyhow::{Context, Result, bail};
use hangman_core::Problem;
use unicode_normalization::UnicodeNormalization;
use zip::write::SimpleFileOptions;
use zip::{System, ZipWriter};

use super::statement::{self, Scope};
use crate::cleanup::StagedDir;
use crate::input::paged::PagedSlice;
use crate::input::problem_file;
use crate::language::Locale;
use crate::program::BuiltInJudge;
use crate::run::{BadTest, TestData};
use crate::suite::Test;

const ARCHIVE: &str = "tests.zip";
/// JO-EL's default checker. JO-EL has given DMOJ's name `rstripped` another job.
const CHECKER: &str = "linecount";
const NAME_LENGTH: usize = 40;

pub struct Export {
    /// Dropped first, since Windows cannot remove a folder that holds an open file.
    archive: ZipWriter<ArchiveFile>,
    folder: StagedDir,
    problem: Problem,
    scope: Scope,
    /// The text of `init.yml`.
    settings: String,
    added: usize,
    digits: usize,
}

impl Export {
    pub fn new(folder: StagedDir, tests: &[Test]) -> Result<Self> {
        let problem = tests
            .first()
            .map(|test| test.problem.clone())
            .unwrap_or_default();
        if let Some(other) = tests.iter().find(|test| test.problem != problem) {
            bail!(
                "tests {} and {} follow different problems, and an export holds one",
                tests[0].name,
                other.name
            );
        }
        let archive = folder
            .create(ARCHIVE)
            .with_context(|| folder.cannot_write())?;
        Ok(Self {
            archive: ZipWriter::new(ArchiveFile {
                file: archive,
                failure: None,
            }),
            folder,
            problem,
            scope: Scope::default(),
            settings: format!("archive: {ARCHIVE}\nchecker: {CHECKER}\ntest_cases:\n"),
            added: 0,
            digits: tests.len().to_string().len().max(2),
        })
    }

    pub fn add(&mut self, test: &Test, data: &TestData) -> Result<()> {
        self.added += 1;
        let digits = self.digits;
        let stem = format!("{:0digits$}-{}", self.added, plain_name(&test.name));
        let bad = |bad_test: BadTest| bad_test.into_error(test);
        let input = data.plain_input().map_err(bad)?;
        BuiltInJudge::lenient(&self.problem)
            .replay(input, &mut self.scope)
            .map_err(|reason| bad(reason.into()))?;
        self.add_file(&format!("{stem}.in"), input)?;
        self.add_file(&format!("{stem}.out"), data.plain_answer().map_err(bad)?)?;
        // DMOJ misreads names unless they are listed.
        self.settings += &format!("- {{in: {stem}.in, out: {stem}.out, points: 1}}\n");
        data.verify(None)
    }

    fn add_file(&mut self, name: &str, mut content: PagedSlice) -> Result<()> {
        self.folder.write(name, content)?;
        // Neither the date nor the system may show, or the same tests would give other bytes.
        let options = SimpleFileOptions::DEFAULT
            .system(System::Unix)
            .unix_permissions(0o644)
            .large_file(content.length() > u32::MAX.into());
        let started = self
            .archive
            .start_file(name, options)
            .map_err(io::Error::from);
        started
            .and_then(|()| io::copy(&mut content, &mut self.archive))
            .with_context(|| self.folder.cannot_write())?;
        Ok(())
    }

    pub fn finish(self) -> Result<()> {
        let archive = self
            .archive
            .finish()
            .with_context(|| self.folder.cannot_write())?;
        if let Some(failure) = archive.failure {
            return Err(failure).context(self.folder.cannot_write());
        }
        drop(archive.file);
        self.folder.write("init.yml", self.settings.as_bytes())?;
        if self.problem != Problem::default() {
            let variant = problem_file::render(&self.problem);
            self.folder.write(problem_file::NAME, variant.as_bytes())?;
        }
        for locale in Locale::ALL {
            let markdown = statement::markdown(locale, &self.problem, self.scope)?;
            let html = statement::html(locale, &markdown);
            for (extension, text) in [("md", markdown), ("html", html)] {
                let name = format!("statement.{}.{extension}", locale.code());
                self.folder.write(&name, text.as_bytes())?;
            }
        }
        self.folder.finish()
    }
}

/// Keeps a failure to write until the end, since a `ZipWriter` that meets one prints it when it
/// is dropped.
struct ArchiveFile {
    file: File,
    failure: Option<io::Error>,
}

impl Write for ArchiveFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.write(bytes).or_else(|failure| {
            self.failure.get_or_insert(failure);
            self.file.seek_relative(bytes.len() as i64)?;
            Ok(bytes.len())
        })
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

impl Seek for ArchiveFile {
    fn seek(&mut self, position: SeekFrom) -> io::Result<u64> {
        self.file.seek(position)
    }
}

/// A test's name as words of a-z and digits. The number of an earlier export is dropped.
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
