//! Building a candidate once, in a temporary folder, into something that can be started.

mod build_dir;
mod compiler;
mod error;
pub mod joel;
pub mod language;
mod machine;
mod plan;
pub mod source;
mod source_info;
#[cfg(test)]
mod tests;
pub mod tokens;

use std::collections::HashSet;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use walkdir::WalkDir;

use super::Executable;
use super::process::{self, Limits, Run, RunError, Termination};
use crate::language::t;
pub use build_dir::BuildDir;
use compiler::Placeholders;
pub use error::BuildError;
use language::LanguageId;
pub use machine::check_machine;
pub use plan::Candidate;
use plan::Plan;
use source::{SourceFile, Sources};

pub const BUILD_TIME: Duration = Duration::from_secs(120);
/// The status of the stand-in that Windows has for a Python that is not installed.
const NOT_INSTALLED: i32 = 9009;
const OUTPUT_LIMIT: u64 = 1 << 20;
/// How compilers say that something is defined in a file that they were not given.
const MISSING_PIECE: [&str; 5] = [
    "undefined reference",
    "Undefined symbols",
    "nresolved reference",
    "cannot find symbol",
    "does not exist",
];
/// How a `javac` before version 25 refuses an implicit class.
const OLD_JAVAC: [&str; 2] = ["class, interface, ", "preview feature"];

pub fn build(candidate: Candidate, time: Duration) -> Result<Executable, BuildError> {
    let language = candidate.language;
    let compiler = compiler::find(language)
        .ok_or_else(|| BuildError::missing(language, language.compilers))?;
    let mut errors = Vec::new();
    for plan in candidate.plans() {
        match build_plan(candidate, &plan, &compiler, time) {
            // More files can mend only what was missing.
            Err(BuildError::Source { printed: said, .. }) if says(&said, &MISSING_PIECE) => {
                errors = said
            }
            Err(BuildError::Source { printed: said, .. })
                if candidate.entry.info.is_implicit_class() && says(&said, &OLD_JAVAC) =>
            {
                return Err(BuildError::Machine(t!("needs-newer-jdk")));
            }
            outcome => return outcome,
        }
    }
    Err(BuildError::rejected(errors))
}

/// Standard error, and then the start of standard output, where some tools put their errors.
fn all_printed(run: &Run) -> Vec<u8> {
    [&run.stderr[..], &stdout_start(run)].concat()
}

fn stdout_start(run: &Run) -> Vec<u8> {
    run.stdout.raw().first(4096).to_vec()
}

fn says(printed: &[u8], phrases: &[&str]) -> bool {
    let printed = String::from_utf8_lossy(printed);
    phrases.iter().any(|phrase| printed.contains(phrase))
}

fn build_plan(
    candidate: Candidate,
    plan: &Plan,
    compiler: &Path,
    time: Duration,
) -> Result<Executable, BuildError> {
    let Candidate {
        entry,
        language,
        home,
        ..
    } = candidate;
    let build_dir = BuildDir::new(plan)?;
    let start = match language.id {
        LanguageId::Java => java_entry(entry, &plan.compiled[0]).map(Into::into),
        _ => Some(plan.compiled[0].clone().into()),
    };
    let placeholders = Placeholders {
        language,
        plan,
        entry: start.clone().unwrap_or_default(),
        compiler,
        folder: build_dir.path(),
        home,
    };
    if let Some(errors) = compile(&placeholders, time)? {
        return Err(BuildError::rejected(build_dir.rewrite_paths(&errors)));
    }
    if start.is_none() {
        return Err(BuildError::of_source(t!("no-main-class")));
    }
    let environment = placeholders.environment();
    let mut arguments = placeholders.arguments(language.run);
    let program = compiler::runtime(arguments.remove(0), compiler)
        .ok_or_else(|| BuildError::missing(language, &["java"]))?;
    let sources = used_sources(candidate, plan, &build_dir);
    Ok(Executable::built(
        program,
        arguments,
        environment,
        build_dir,
        sources,
    ))
}

/// The full name of the class that a Java program starts in.
fn java_entry(file: &SourceFile, copy: &Path) -> Option<String> {
    let class = match file.info.main_class()?.as_str() {
        "" => copy.file_stem()?.to_str()?,
        class => class,
    };
    match file.info.package.as_str() {
        "" => Some(class.into()),
        package => Some(format!("{package}.{class}")),
    }
}

/// `None` once a dialect builds it. Otherwise the errors of the first dialect that the compiler
/// knows, or of one that finds only a missing piece.
fn compile(placeholders: &Placeholders, time: Duration) -> Result<Option<Vec<u8>>, BuildError> {
    let language = placeholders.language;
    let limits = Limits {
        time,
        output_bytes: OUTPUT_LIMIT,
    };
    let mut failures = Vec::new();
    for dialect in language.dialects {
        let mut command = Command::new(placeholders.compiler);
        command
            .arg(dialect)
            .args(placeholders.arguments(language.build));
        command
            .envs(placeholders.environment())
            .env("TMPDIR", placeholders.folder);
        command
            .current_dir(placeholders.folder)
            .stdin(Stdio::null());
        let run = match process::run(command, limits, &|| false) {
            Ok(run) => run,
            Err(RunError::Start(reason) | RunError::Capture(reason)) => {
                return Err(BuildError::broken(language, reason.to_string()));
            }
        };
        match run.termination {
            Termination::Success => return Ok(None),
            Termination::TimedOut(limit) => {
                return Err(BuildError::of_source(t!(
                    "compiler-too-slow",
                    seconds = limit.as_secs_f64()
                )));
            }
            Termination::Failure(status) if status.code() == Some(NOT_INSTALLED) => {
                return Err(BuildError::missing(language, language.compilers));
            }
            _ => {}
        }
        let errors = all_printed(&run);
        // A compiler that does not know a dialect names it in its first line.
        let first_line = errors
            .split(|byte| *byte == b'\n')
            .next()
            .unwrap_or_default();
        let is_unknown = says(first_line, &[dialect.rsplit('=').next().unwrap_or(dialect)]);
        failures.push(((is_unknown, !says(&errors, &MISSING_PIECE)), errors));
    }
    Ok(failures
        .into_iter()
        .min_by_key(|(rank, _)| *rank)
        .map(|(_, errors)| errors))
}

fn used_sources(candidate: Candidate, plan: &Plan, build_dir: &BuildDir) -> Sources {
    let entry = candidate.entry;
    let mut used = candidate.imported_files();
    used.extend(plan.compiled[1..].iter().map(|path| plan.copies[path]));
    let lies_beside = |name: &String| {
        let file = match candidate.language.id {
            LanguageId::Python => format!("{name}.py"),
            _ => name.clone(),
        };
        candidate.home.is_some_and(|home| home.join(file).is_file())
    };
    let mut uses_other_files = entry.info.imports.iter().any(lies_beside);
    if candidate.language.id == LanguageId::Java {
        // `javac` compiled just what the program uses.
        let classes = WalkDir::new(build_dir.path().join(build_dir::CLASSES))
            .into_iter()
            .flatten();
        let classes = classes.filter(|class| class.file_type().is_file());
        let outer_name = |name: &str| name.split(['$', '.']).next().unwrap_or(name).to_owned();
        let mut names: HashSet<_> = classes
            .map(|class| outer_name(&class.file_name().to_string_lossy()))
            .collect();
        names.retain(|name| {
            !entry.info.types.contains(name) && plan.compiled[0].file_stem() != Some(name.as_ref())
        });
        names.remove("module-info");
        uses_other_files = !names.is_empty();
        used.truncate(1);
        used.extend(
            plan.copies
                .values()
                .filter(|file| file.info.types.iter().any(|name| names.contains(name))),
        );
    }
    Sources {
        language: candidate.language,
        uses_other_files: uses_other_files || used.len() > 1,
        files: used.into_iter().cloned().collect(),
    }
}
