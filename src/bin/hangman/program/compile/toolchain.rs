//! Where a language's tools really live.
//!
//! What is on the PATH may be a shim of pyenv's, rustup's or their kin, which needs the user's home
//! folder and environment. So under `mark` each toolchain is asked once, with the user's rights.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::OnceLock;

use walkdir::WalkDir;

use super::language::{LANGUAGE_COUNT, Language, LanguageId};
use super::{BUILD_LIMITS, BuildError, compiler};
use crate::cleanup::TempDir;
use crate::paths::{canonical, path_text};
use crate::program::file_start::{Shebang, start_of};
use crate::program::process;
use crate::program::sandbox::{Confinement, Toolchain};

/// Python prints where it lives, as a JVM prints its properties.
const PYTHON_PLACES: &str = "\
import site, sys
print('executable =', sys.executable)
print('prefix =', sys.prefix)
print('base_prefix =', sys.base_prefix)
if site.ENABLE_USER_SITE:
    print('user_base =', site.getuserbase())
    print('user_site =', site.getusersitepackages())
";
const JVM_PROPERTIES: [&str; 2] = ["-J-XshowSettings:properties", "-version"];

impl Toolchain {
    pub fn of(language: &Language, confinement: &Confinement) -> Result<Self, BuildError> {
        let compiler = compiler::find(language)
            .ok_or_else(|| BuildError::missing(language, language.compilers))?;
        let as_found = Self {
            compiler,
            ..Self::default()
        };
        Ok(if confinement.keeps_environment() {
            as_found
        } else {
            as_found.located(language.id)
        })
    }

    /// A tool that does not answer stays as it was found. The known-good program then shows whether
    /// it works.
    fn located(mut self, language: LanguageId) -> Self {
        let found = self.compiler.clone();
        match language {
            LanguageId::Python => self.locate_python(&found),
            LanguageId::Java => {
                let properties = answer(&found, &JVM_PROPERTIES);
                if let Some(jdk) = self.add_jdk(&properties) {
                    self.use_compiler_in(&jdk, "javac");
                }
            }
            LanguageId::Kotlin => {
                let properties = answer(&found, &JVM_PROPERTIES);
                self.add_jdk(&properties);
                let jar = property(&properties, "java.class.path");
                if let Some(home) = jar.as_deref().and_then(|jar| jar.ancestors().nth(2)) {
                    self.use_compiler_in(home, "kotlinc");
                    self.prefixes.push(home.into());
                }
            }
            LanguageId::C | LanguageId::Cpp => self.add_c_compiler(&found),
            LanguageId::Rust => {
                if let Some(sysroot) = printed_path(&found, "--print=sysroot") {
                    self.use_compiler_in(&sysroot, "rustc");
                    self.prefixes.push(sysroot);
                }
                if let Ok(linker) = which::which("cc") {
                    self.add_c_compiler(&linker);
                }
            }
        }
        self.other_paths.push(self.compiler.clone());
        self.search_path
            .extend(self.compiler.parent().map(Path::to_owned));
        self
    }

    fn use_compiler_in(&mut self, prefix: &Path, name: &str) {
        if let Ok(real) = which::which(prefix.join("bin").join(name)) {
            self.compiler = real;
        }
    }

    fn locate_python(&mut self, found: &Path) {
        let places = answer(found, &["-X", "utf8", "-c", PYTHON_PLACES]);
        let place = |name| property(&places, name);
        if let Some(real) = place("executable").filter(|path| path.is_file()) {
            self.compiler = real;
        }
        self.prefixes.extend(place("prefix"));
        self.prefixes.extend(place("base_prefix"));
        self.other_paths.extend(place("user_site"));
        self.variables
            .extend(place("user_base").map(|base| ("PYTHONUSERBASE", base.into())));
    }

    /// Returns the JDK's folder.
    fn add_jdk(&mut self, properties: &str) -> Option<PathBuf> {
        let mut jdk = property(properties, "java.home")?;
        // Java 8 names the runtime inside its JDK.
        if jdk.ends_with("jre") && jdk.with_file_name("bin").is_dir() {
            jdk.pop();
        }
        // Debian and Fedora keep a JDK's settings in `/etc`, behind links.
        let entries = WalkDir::new(&jdk).follow_links(true).into_iter().flatten();
        let links = entries.filter(walkdir::DirEntry::path_is_symlink);
        self.other_paths
            .extend(links.map(walkdir::DirEntry::into_path));
        // Its settings and version, and Java 8's runtime.
        self.other_paths
            .extend(["conf", "release", "jre"].map(|part| jdk.join(part)));
        // conda's JDK loads the libraries of its environment. Any other `lib` may be `/var/lib`.
        let is_condas = |lib: &PathBuf| lib.with_file_name("conda-meta").is_dir();
        self.other_paths
            .extend(enclosing_lib(&jdk).filter(is_condas));
        self.search_path.push(jdk.join("bin"));
        self.variables.push(("JAVA_HOME", jdk.clone().into()));
        self.prefixes.push(jdk.clone());
        Some(jdk)
    }

    /// It is still started as it was found, since its name or a wrapper may choose its options.
    fn add_c_compiler(&mut self, found: &Path) {
        let real = canonical(found);
        if Shebang::of(&start_of(&real)).is_none() {
            self.prefixes
                .extend(real.ancestors().nth(2).map(Path::to_owned));
        }
        let library = printed_path(found, "-print-libgcc-file-name");
        let lib = library.and_then(|file| enclosing_lib(&canonical(&file)));
        if let Some(prefix) = lib.as_deref().and_then(Path::parent) {
            // conda keeps its headers and its linker in a folder that is named after the target.
            let target = answer(found, &["-dumpmachine"]);
            if !target.trim().is_empty() {
                self.other_paths.push(prefix.join(target.trim()));
            }
            self.prefixes.push(prefix.into());
        }
        self.other_paths.push(real);
        self.search_path.extend(found.parent().map(Path::to_owned));
    }
}

/// The compiler's name and version, such as `Python 3.11.2`, if it tells one. It is asked once.
pub fn version(language: &Language, compiler: &Path) -> Option<&'static str> {
    static VERSIONS: [OnceLock<Option<String>>; LANGUAGE_COUNT] =
        [const { OnceLock::new() }; LANGUAGE_COUNT];
    let ask = || {
        let (name, option) = match language.id {
            LanguageId::Java | LanguageId::Kotlin => (language.name.into(), "-version"),
            LanguageId::Python | LanguageId::Rust => (language.name.into(), "--version"),
            // Such a version is the compiler's own, and not the language's.
            LanguageId::C | LanguageId::Cpp => {
                (path_text(compiler.file_stem()?.as_ref()), "--version")
            }
        };
        let printed = answer(compiler, &[option]);
        Some(format!("{name} {}", version_number(&printed)?))
    };
    VERSIONS[language.id as usize].get_or_init(ask).as_deref()
}

/// The first word that starts with a digit, as far as it is digits and dots.
fn version_number(printed: &str) -> Option<&str> {
    let mut words = printed.split_whitespace();
    let word = words.find(|word| word.starts_with(|first: char| first.is_ascii_digit()))?;
    word.split(|next: char| !next.is_ascii_digit() && next != '.')
        .next()
}

/// What a tool prints, or nothing. It runs in an empty folder, as a build does, since a shim may
/// choose its version by the files there.
fn answer(tool: &Path, arguments: &[&str]) -> String {
    let Ok(folder) = TempDir::inside(&std::env::temp_dir()) else {
        return String::new();
    };
    let mut command = Command::new(tool);
    command
        .args(arguments)
        .current_dir(folder.path())
        .envs(compiler::locale())
        .stdin(Stdio::null());
    match process::run(command, BUILD_LIMITS, &|_| None) {
        Ok(run) if run.termination == process::Termination::Success => {
            String::from_utf8_lossy(&[run.stdout_start(), run.stderr].concat()).into()
        }
        _ => String::new(),
    }
}

fn printed_path(tool: &Path, option: &str) -> Option<PathBuf> {
    absolute(answer(tool, &[option]).lines().next()?)
}

/// The path in a line such as `java.home = /opt/jdk`.
fn property(printed: &str, name: &str) -> Option<PathBuf> {
    let mut pairs = printed.lines().filter_map(|line| line.split_once(" = "));
    let (_, value) = pairs.find(|(key, _)| key.trim() == name)?;
    absolute(value)
}

fn absolute(text: &str) -> Option<PathBuf> {
    Some(PathBuf::from(text.trim())).filter(|path| path.is_absolute())
}

fn enclosing_lib(path: &Path) -> Option<PathBuf> {
    let is_lib = |folder: &&Path| folder.ends_with("lib") || folder.ends_with("lib64");
    path.ancestors().find(is_lib).map(Path::to_owned)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_version_is_found_as_each_compiler_prints_it() {
        for (printed, number) in [
            ("Python 3.11.2\n", Some("3.11.2")),
            ("Picked up _JAVA_OPTIONS: -Xmx1g\njavac 25\n", Some("25")),
            ("gcc (Debian 12.2.0-14) 12.2.0\n", Some("12.2.0")),
            ("info: kotlinc-jvm 2.3.20 (JRE 17.0.9+9)\n", Some("2.3.20")),
            ("unknown option\n", None),
        ] {
            assert_eq!(version_number(printed), number);
        }
    }
}
