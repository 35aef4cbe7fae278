//! Building a candidate once, in a temporary folder, into something that can be started.

mod build_dir;
mod built;
mod compiler;
mod error;
pub mod joel;
pub mod language;
mod machine;
pub mod names;
mod plan;
pub mod source;
mod source_info;
#[cfg(test)]
mod tests;
pub mod tokens;
mod toolchain;

use std::collections::HashSet;
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::time::Duration;

use walkdir::WalkDir;

use super::process::{Limits, RunError, Termination};
use super::sandbox::obstacle::{FULL_DISK, Obstacle};
use super::sandbox::{Confinement, Job, Stage, Toolchain};
use crate::language::t;
use crate::terminal::printable::says;
use build_dir::BuildDir;
pub use built::Built;
use compiler::Placeholders;
pub use error::BuildError;
use language::{Language, LanguageId};
pub use machine::Toolchains;
use plan::Plan;
pub use plan::{Candidate, package_root};
use source::{SourceFile, Sources};

pub const BUILD_LIMITS: Limits = Limits {
    time: Duration::from_secs(120),
    output_bytes: 1 << 20,
};
/// The status of the stand-in that Windows has for a Python that is not installed.
const NOT_INSTALLED: i32 = 9009;
/// How compilers say that something is defined in a file that they were not given.
const MISSING_PIECE: [&str; 7] = [
    "undefined reference",
    "Undefined symbols",
    "nresolved reference",
    "cannot find symbol",
    "does not exist",
    "No such file or directory",
    "file not found",
];
/// How a `javac` before version 25 says that it lacks the class `IO`.
const NO_JAVA_IO: [&str; 2] = ["variable IO\n", "class IO\n"];

/// A language's tools, and the rights with which they and the programs that they build run.
#[derive(Clone)]
pub struct Tools {
    toolchain: Arc<Toolchain>,
    confinement: Confinement,
    readable: Vec<PathBuf>,
}

impl Tools {
    pub fn find(language: &Language, confinement: &Confinement) -> Result<Self, BuildError> {
        let toolchain = Toolchain::of(language, confinement)?;
        Ok(Self {
            readable: confinement.readable(&toolchain),
            confinement: confinement.clone(),
            toolchain: toolchain.into(),
        })
    }

    fn job<'a>(&'a self, stage: Stage, build: &'a BuildDir, folder: &'a Path) -> Job<'a> {
        Job {
            stage,
            toolchain: &self.toolchain,
            readable: &self.readable,
            build: build.path(),
            build_size: build.size(),
            folder,
        }
    }
}

/// The first of the candidate's plans that builds counts.
pub fn build(
    candidate: Candidate,
    plans: &[Plan],
    tools: &Tools,
    limits: Limits,
) -> Result<Built, BuildError> {
    let mut built = Err(BuildError::rejected(Vec::new(), true, None, None));
    for plan in plans {
        if built.as_ref().is_err_and(BuildError::lacks_file) {
            built = build_plan(candidate, plan, tools, limits);
        }
    }
    if candidate.language.id == LanguageId::Java && is_java_25(candidate.entry, &built) {
        machine::check_java_25(&tools.toolchain.compiler)?;
    }
    built
}

/// Whether an older Java would refuse a program that Java 25 may take.
fn is_java_25(entry: &SourceFile, built: &Result<Built, BuildError>) -> bool {
    match built {
        Ok(_) => !entry.info.has_classic_main,
        Err(BuildError::Source { printed, .. }) => {
            entry.info.is_implicit_class()
                || says(printed, &NO_JAVA_IO)
                || entry.text.contains("import module java.")
        }
        Err(BuildError::Machine(_)) => false,
    }
}

fn build_plan(
    candidate: Candidate,
    plan: &Plan,
    tools: &Tools,
    limits: Limits,
) -> Result<Built, BuildError> {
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
        compiler: tools.toolchain.compiler.clone(),
        entry: start.clone().unwrap_or_default(),
        sources: plan.compiled.clone(),
        imports: plan.import_folders.clone(),
        parents: plan.parent_folders.clone(),
        home: home.map(Path::to_owned),
    };
    if let Some(errors) = compile(&placeholders, &build_dir, tools, limits)? {
        if says(&errors, FULL_DISK) {
            return Err(io::Error::from(io::ErrorKind::StorageFull).into());
        }
        // A file that the compiler took from beside the named one may build as a copy in UTF-8.
        let root = home.map(|home| package_root(home, &entry.info.package).to_string_lossy());
        let blames_home = root.is_some_and(|root| says(&errors, &[&root]));
        let lacks_file = blames_home || says(&errors, &MISSING_PIECE);
        let printed = build_dir.rewrite_paths(&errors);
        let obstacle = Obstacle::in_printed(&printed, &tools.confinement);
        return Err(BuildError::rejected(
            printed,
            lacks_file,
            toolchain::version(language, &tools.toolchain.compiler),
            obstacle,
        ));
    }
    if start.is_none() {
        return Err(BuildError::of_source(t!("no-main-class"), None));
    }
    let mut command = placeholders.arguments(language.run, build_dir.path());
    let program = compiler::runtime(command.remove(0), &tools.toolchain)
        .ok_or_else(|| BuildError::missing(language, &["java"]))?;
    #[cfg(unix)]
    build_dir.make_runnable(&program)?;
    Ok(Built {
        program: program
            .strip_prefix(build_dir.path())
            .unwrap_or(&program)
            .into(),
        placeholders,
        sources: used_sources(candidate, plan, &build_dir),
        folder: build_dir,
        tools: tools.clone(),
    })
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
fn compile(
    placeholders: &Placeholders,
    build_dir: &BuildDir,
    tools: &Tools,
    limits: Limits,
) -> Result<Option<Vec<u8>>, BuildError> {
    let language = placeholders.language;
    let job = tools.job(Stage::Build, build_dir, build_dir.path());
    let mut failures = Vec::new();
    for dialect in language.dialects {
        let mut command = Command::new(&placeholders.compiler);
        command
            .arg(dialect)
            .args(placeholders.arguments(language.build, job.build));
        command
            .envs(placeholders.environment(job.build))
            // We know only the English messages of compilers and linkers.
            .env("LANGUAGE", "en");
        let run = tools.confinement.run(&job, &command, Stdio::null(), limits);
        let run = match run {
            Ok(run) => run,
            Err(RunError::Start(reason) | RunError::Capture(reason)) => {
                return Err(BuildError::broken(language, reason));
            }
        };
        match run.termination {
            Termination::Success => return Ok(None),
            Termination::TimedOut(limit) => {
                let reason = t!("compiler-too-slow", seconds = limit.as_secs_f64());
                return Err(BuildError::of_source(reason, Some(Obstacle::SlowBuild)));
            }
            Termination::Exceeded(resource) => {
                let reason = t!("compiler-past-limit", limit = resource.limit());
                return Err(BuildError::of_source(reason, None));
            }
            Termination::WriteLimit { mib, depth } => {
                let reason = t!("compiler-wrote-too-much", size = mib, depth = depth);
                return Err(BuildError::of_source(reason, None));
            }
            Termination::Failure(status) if status.code() == Some(NOT_INSTALLED) => {
                return Err(BuildError::missing(language, language.compilers));
            }
            _ => {}
        }
        let errors = run.all_printed();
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
    let mut uses_other_files = candidate.imports_from_home();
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
        names_data_file: false,
        files: used.into_iter().cloned().collect(),
    }
}
