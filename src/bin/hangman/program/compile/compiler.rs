//! Finding a language's compiler, and filling in its commands.

use std::env;
use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{MAIN_SEPARATOR_STR, Path, PathBuf};

use super::language::{Language, LanguageId};
use crate::paths::{canonical, natural_key};
use crate::program::sandbox::Toolchain;

/// What we build reads and writes UTF-8, as on JO-EL, whatever the machine's locale.
const UTF8_LOCALE: &str = if cfg!(target_os = "macos") {
    "en_US.UTF-8"
} else {
    "C.UTF-8"
};

pub fn locale() -> Option<(&'static str, &'static str)> {
    cfg!(unix).then_some(("LC_ALL", UTF8_LOCALE))
}

pub fn find(language: &Language) -> Option<PathBuf> {
    let on_path = language
        .compilers
        .iter()
        .find_map(|name| which::which(name).ok());
    let found = match on_path {
        None if language.id == LanguageId::Java => in_jdk("javac"),
        found => found,
    };
    std::path::absolute(found?).ok()
}

/// A bare `java` is looked for beside the real compiler first: an older one is often on the PATH.
pub fn runtime(program: OsString, toolchain: &Toolchain) -> Option<PathBuf> {
    let compiler = &toolchain.compiler;
    if Path::new(&program).is_absolute() {
        return Some(program.into());
    }
    let real = if compiler.is_symlink() {
        canonical(compiler)
    } else {
        compiler.into()
    };
    let known = toolchain.search_path.iter().map(PathBuf::as_path);
    known
        .chain(real.parent())
        .find_map(|folder| which::which(folder.join(&program)).ok())
        .or_else(|| which::which(&program).ok())
        .or_else(|| in_jdk("java"))
}

/// In `JAVA_HOME`, or in the newest of the JDKs that IntelliJ keeps in the home folder.
fn in_jdk(tool: &str) -> Option<PathBuf> {
    let kept = env::home_dir().and_then(|home| fs::read_dir(home.join(".jdks")).ok());
    let mut jdks: Vec<_> = kept
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path())
        .collect();
    jdks.sort_by_cached_key(|jdk| {
        let name = jdk.file_name().unwrap_or_default().to_string_lossy();
        natural_key(
            name.trim_start_matches(|letter: char| !letter.is_ascii_digit())
                .as_bytes(),
        )
    });
    jdks.extend(env::var_os("JAVA_HOME").map(PathBuf::from));
    jdks.iter()
        .rev()
        .find_map(|jdk| which::which(jdk.join("bin").join(tool)).ok())
}

/// What the placeholders of a language's commands stand for. Only `{folder}` differs from one
/// command to the next.
pub struct Placeholders {
    pub language: &'static Language,
    pub compiler: PathBuf,
    pub entry: OsString,
    pub sources: Vec<PathBuf>,
    pub imports: Vec<PathBuf>,
    pub parents: Vec<PathBuf>,
    pub home: Option<PathBuf>,
}

impl Placeholders {
    pub fn environment(&self, folder: &Path) -> Vec<(&'static str, OsString)> {
        // What `clear` prints depends on `TERM`, and a verdict must not depend on the user's.
        let common = [("TERM", "xterm")].into_iter().chain(locale());
        let variables = self.language.environment.iter().copied().chain(common);
        variables
            .map(|(name, value)| (name, self.fill(value, folder)))
            .collect()
    }

    pub fn arguments(&self, template: &str, folder: &Path) -> Vec<OsString> {
        // No name of a pupil's is then taken for an option.
        let as_file = |name: &PathBuf| match name.as_os_str().as_encoded_bytes() {
            [b'-' | b'@', ..] => Path::new(".").join(name).into(),
            _ => name.into(),
        };
        let expand = |word| match word {
            "{sources}" => self.sources.iter().map(as_file).collect(),
            _ => vec![self.fill(word, folder)],
        };
        template.split_whitespace().flat_map(expand).collect()
    }

    fn fill(&self, word: &str, folder: &Path) -> OsString {
        let imports = search_path(folder, &self.imports);
        let parents = search_path(folder, &self.parents);
        let home = self.home.as_deref();
        let python_path = home.and(env::var_os("PYTHONPATH")).unwrap_or_default();
        let value = |part| match part {
            "entry" => &self.entry,
            "folder" => folder.as_os_str(),
            "imports" => &imports,
            "parents" => &parents,
            "python_path" => &python_path,
            "home" => home.unwrap_or(folder).as_os_str(),
            "compiler" => self.compiler.as_os_str(),
            "/" => OsStr::new(MAIN_SEPARATOR_STR),
            text => OsStr::new(text),
        };
        word.split(['{', '}']).map(value).collect()
    }
}

fn search_path(build: &Path, folders: &[PathBuf]) -> OsString {
    let folders = folders.iter().map(|folder| build.join(folder));
    // A folder whose name holds the separator cannot be on a search path.
    let listable = folders.filter(|folder| env::join_paths([folder]).is_ok());
    env::join_paths(listable).unwrap_or_default()
}
