//! Flags that several subcommands share.

use std::env;
use std::ffi::OsString;
use std::io::IsTerminal;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::slice;
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use hangman_core::{Problem, excerpt};

use crate::grade::Comparison;
use crate::input::data_file::DataFile;
use crate::input::problem_file;
use crate::language::{Locale, t};
use crate::paths::path_text;
use crate::program::{folder_of_work, is_program};
use crate::random;
use crate::run::{Runner, answers};
use crate::suite::discover::Found;
use crate::suite::discover::unused::{OtherUses, Unused, UnusedKind};
use crate::suite::generate::Vocabulary;
use crate::suite::{Test, discover, rules};
use crate::terminal;
use crate::terminal::shell::command_line;

#[derive(clap::Args, Default)]
pub struct LanguageFlag {
    /// The language of the results [default: HANGMAN_LANG; or the system's on a terminal, and en on a pipe]
    #[arg(long)]
    lang: Option<Locale>,
}

impl LanguageFlag {
    /// `stream` is where the command explains its results. A pipe gets English, for scripts to read.
    pub fn apply(&self, stream: &impl IsTerminal) -> Result<()> {
        let variable = env::var_os("HANGMAN_LANG").unwrap_or_default();
        let tag = variable.to_string_lossy();
        let locale = match self.lang {
            Some(locale) => locale,
            None if !tag.is_empty() => Locale::of_tag(&tag).with_context(|| {
                format!(
                    "HANGMAN_LANG: expected ca, es or en, found \"{}\"",
                    excerpt(&tag)
                )
            })?,
            None if stream.is_terminal() => Locale::of_system().unwrap_or_default(),
            None => Locale::English,
        };
        locale.make_current();
        Ok(())
    }
}

#[derive(clap::Args)]
pub struct PedanticFlag {
    /// Also test the rules on which the problem's statement is silent
    #[arg(long)]
    pub pedantic: bool,
}

#[derive(clap::Args)]
pub struct ProblemFlag {
    /// A variant of the problem, in TOML
    #[arg(long, value_name = "FILE")]
    pub problem: Option<PathBuf>,
}

impl ProblemFlag {
    pub fn given(&self) -> Result<Option<Problem>> {
        self.problem.as_deref().map(problem_file::read).transpose()
    }

    /// The built-in rules lie in no folder, so no file applies to them unasked. But a variant in or
    /// above the program or the current folder is seldom there for nothing, and passing over it
    /// would give wrong results.
    pub fn for_the_rules(&self, command: &[OsString]) -> Result<Problem> {
        if self.problem.is_none() {
            let of_program = command
                .iter()
                .filter_map(|word| folder_of_work(word.as_ref()));
            let folders = of_program.chain([Path::new(".")]);
            for file in folders.filter_map(problem_file::nearest) {
                let is_joels = problem_file::read_found(&file)? == Problem::default();
                ensure!(is_joels, variant_advice(&file));
            }
        }
        self.or_default()
    }

    /// Only `check` obeys the problem file of a folder, so a note says that this command does not.
    pub fn for_input_in(&self, folder: &Path) -> Result<Problem> {
        if self.problem.is_none()
            && let Some(file) = problem_file::nearest(folder)
        {
            terminal::note(t!("variant-not-used", path = path_text(&file)));
        }
        self.or_default()
    }

    fn or_default(&self) -> Result<Problem> {
        self.given().map(Option::unwrap_or_default)
    }
}

/// Advice to run this subcommand again with this problem file.
fn variant_advice(file: &Path) -> String {
    let mut arguments: Vec<_> = env::args_os().skip(1).collect();
    let dashes = arguments.iter().position(|word| word == "--");
    let at = dashes.unwrap_or(arguments.len());
    arguments.splice(at..at, ["--problem".into(), file.into()]);
    let advice = t!("variant-here", path = path_text(file));
    format!("{advice}\n  {}", command_line(&arguments))
}

/// How a program is graded.
#[derive(clap::Args)]
pub struct Grading {
    /// What a comparison forgives
    #[arg(long = "compare", value_name = "MODE", default_value = "lines")]
    pub comparison: Comparison,
    /// How long a program may run on one input
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = parse_seconds)]
    timeout: Duration,
}

impl Grading {
    pub fn runner(&self) -> Runner<'static> {
        Runner::new(self.comparison, self.timeout)
    }
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok();
    let duration = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration
        .filter(|duration| !duration.is_zero())
        .ok_or("expected a number of seconds above 0")
}

#[derive(clap::Args)]
pub struct Jobs {
    /// How many programs run at once [default: the number of cores]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZeroUsize>,
}

impl Jobs {
    pub fn count(&self) -> NonZeroUsize {
        let cores = || thread::available_parallelism().ok();
        self.jobs.or_else(cores).unwrap_or(NonZeroUsize::MIN)
    }
}

/// What generated inputs are made from.
#[derive(clap::Args)]
pub struct Generation {
    /// Makes the input repeatable; without one, the seed drawn is reported
    #[arg(long, value_name = "S")]
    pub seed: Option<u64>,
    /// Take the words from this list
    #[arg(long, value_name = "FILE")]
    words: Option<PathBuf>,
}

impl Generation {
    pub fn vocabulary(&self, problem: &Problem) -> Result<Vocabulary> {
        let file = self.words.as_deref().map(DataFile::read).transpose()?;
        Vocabulary::new(file.as_ref(), problem)
    }

    pub fn seed(&self) -> u64 {
        self.seed.unwrap_or_else(random::draw_seed)
    }
}

/// The tests that `export` and `mark` work with.
#[derive(clap::Args)]
pub struct SuiteFlags {
    /// Your own tests, in place of the built-in rules
    #[arg(long, value_name = "PATH")]
    tests: Option<PathBuf>,
    /// Chooses the games of the built-in mixed tests
    #[arg(long, value_name = "S", default_value_t = rules::DEFAULT_SEED)]
    seed: u64,
    #[command(flatten)]
    pedantry: PedanticFlag,
    #[command(flatten)]
    problem: ProblemFlag,
}

impl SuiteFlags {
    /// Whether the user left the problem to the default, which may be an oversight.
    pub fn assumes_problem(&self) -> bool {
        self.tests.is_none() && self.problem.problem.is_none()
    }

    pub fn tests(&self, comparison: Comparison) -> Result<Vec<Test>> {
        let Some(path) = &self.tests else {
            let problem = self.problem.for_the_rules(&[])?;
            return rules::tests(&problem, self.pedantry.pedantic, Some(self.seed));
        };
        let tests = tests_in(
            slice::from_ref(path),
            &self.problem,
            comparison,
            OtherUses::default(),
        )?
        .tests;
        ensure!(!tests.is_empty(), t!("no-tests", paths = path_text(path)));
        Ok(tests)
    }
}

/// The user's own tests, each with the answer that counts.
pub fn tests_in(
    paths: &[PathBuf],
    problem: &ProblemFlag,
    comparison: Comparison,
    other_uses: OtherUses,
) -> Result<Found> {
    let mut found = discover::tests(paths, problem.given()?, other_uses, is_program)?;
    for path in answers::choose(&mut found.tests, comparison)? {
        let kind = UnusedKind::Marked;
        found.unused.push(Unused { path, kind });
    }
    Ok(found)
}
