//! How a candidate's files are laid out for its compiler, and which of them it is given.
//!
//! A candidate has a few plans, from the fewest files to the most, and the first that builds
//! counts. So a file that it never touches cannot fail it.

#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::collections::hash_map::Entry;
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::path::{Component, Path, PathBuf};

use super::language::{Language, LanguageId, has_extension, source_name};
use super::names;
use super::source::SourceFile;

/// The standard modules that an exercise imports, and that a pupil may also name a file after.
const PYTHON_MODULES: &str = "abc array collections copy csv dataclasses datetime enum functools \
    getpass io itertools json math operator os pathlib random re string sys time typing unicodedata";

/// A file that may be where a program starts, among the files that came with it.
#[derive(Clone, Copy)]
pub struct Candidate<'a> {
    pub entry: &'a SourceFile,
    /// The language of the entry. A `main.C` is tried both as C and as C++.
    pub language: &'static Language,
    pub files: &'a [SourceFile],
    /// The folder of a source file that the user named, from which it may import more.
    pub home: Option<&'a Path>,
}

#[derive(Clone, Default)]
pub struct Plan<'a> {
    /// Each file, by the path of its copy.
    pub copies: BTreeMap<PathBuf, &'a SourceFile>,
    /// The copies that the compiler is given. The first is the entry.
    pub compiled: Vec<PathBuf>,
    /// For a header that is included under another path or letter case: that spelling, and its copy.
    pub aliases: BTreeMap<PathBuf, PathBuf>,
    /// Where Java and Python look for other files. A relative one is inside the build folder.
    pub import_folders: Vec<PathBuf>,
    /// The folders above the entry's, since an IDE lets a file import from the root of its project.
    pub parent_folders: Vec<PathBuf>,
}

impl<'a> Plan<'a> {
    pub fn entry(&self) -> &'a SourceFile {
        self.copies[&self.compiled[0]]
    }
}

impl<'a> Candidate<'a> {
    pub fn alone(entry: &'a SourceFile) -> Self {
        Self {
            entry,
            language: entry.language,
            files: &[],
            home: None,
        }
    }

    pub fn plans(self) -> Vec<Plan<'a>> {
        let mut plans = match self.language.id {
            LanguageId::Java => vec![self.java_plan(false), self.java_plan(true)],
            LanguageId::Python | LanguageId::Rust => vec![self.plan_in_place()],
            LanguageId::C | LanguageId::Cpp => self.linking_plans(),
            LanguageId::Kotlin => self.kotlin_plans(),
        };
        plans.dedup_by(|a, b| a.compiled == b.compiled && a.copies.len() == b.copies.len());
        plans
    }

    /// The other files of its language, the nearest first.
    fn others(self) -> Vec<&'a SourceFile> {
        let is_taken = |file: &SourceFile| {
            self.language.takes(&file.name)
                || (self.language.id == LanguageId::Cpp
                    && file.name.extension() == Some("C".as_ref()))
        };
        let mut others: Vec<_> = self
            .files
            .iter()
            .filter(|file| is_taken(file) && !std::ptr::eq(*file, self.entry))
            .collect();
        others.sort_by_key(|file| Reverse(file.nearness(self.entry)));
        others
    }

    /// The entry and the files that it imports or includes, directly or not.
    pub fn imported_files(self) -> Vec<&'a SourceFile> {
        let mut by_name = self.others_by_import_key();
        let mut used = vec![self.entry];
        let mut next = 0;
        while let Some(file) = used.get(next) {
            for name in &file.info.imports {
                if let Entry::Occupied(found) = by_name.entry(import_key(name))
                    && self.may_import(name, found.get())
                {
                    used.push(found.remove());
                }
            }
            next += 1;
        }
        used
    }

    /// Whether the entry imports or includes a file that lies beside the one that the user named.
    pub fn imports_from_home(self) -> bool {
        let endings: &[&str] = match self.language.id {
            LanguageId::Python => &[".py", "/__init__.py"],
            _ => &[""],
        };
        let is_there = |home: &Path, name| {
            endings
                .iter()
                .any(|end| home.join(format!("{name}{end}")).is_file())
        };
        self.home.is_some_and(|home| {
            self.entry
                .info
                .imports
                .iter()
                .any(|name| is_there(home, name))
        })
    }

    /// A header is found in any folder. Python's `random/choice` is no `choice.py` of another
    /// folder, and a standard module is replaced only by a file beside the entry.
    fn may_import(self, name: &str, file: &SourceFile) -> bool {
        let package = Path::new(name).parent().unwrap_or(Path::new(""));
        let is_standard = PYTHON_MODULES
            .split_whitespace()
            .any(|module| module == name)
            && file.folder() != self.entry.folder();
        self.language.id != LanguageId::Python || (file.folder().ends_with(package) && !is_standard)
    }

    /// Of several files that one import could mean, the nearest.
    fn others_by_import_key(self) -> HashMap<String, &'a SourceFile> {
        let mut by_key = HashMap::new();
        for file in self.others() {
            let name = match self.language.id {
                LanguageId::C | LanguageId::Cpp => source_name(&file.name).to_string_lossy().into(),
                _ => file.stem(),
            };
            by_key.entry(import_key(&name)).or_insert(file);
        }
        by_key
    }

    /// Every file keeps its place, and only the entry is given to the compiler.
    fn plan_in_place(self) -> Plan<'a> {
        let mut plan = Plan::default();
        for file in [self.entry].into_iter().chain(self.others()) {
            plan.copies.entry(self.copy_path(file)).or_insert(file);
        }
        let entry = self.copy_path(self.entry);
        let mut folders = entry.ancestors().skip(1).map(Path::to_owned);
        plan.import_folders.extend(folders.next());
        plan.parent_folders.extend(folders);
        plan.import_folders.extend(self.home.map(Path::to_owned));
        plan.compiled.push(entry);
        plan
    }

    /// The entry alone, then with the sources of the headers that it includes, then with every source
    /// that has no `main` and is not included.
    fn linking_plans(self) -> Vec<Plan<'a>> {
        let mut alone = self.plan_in_place();
        let others = self.others();
        let by_name = self.others_by_import_key();
        let spellings: BTreeSet<_> = others
            .iter()
            .chain([&self.entry])
            .flat_map(|file| &file.info.imports)
            .collect();
        let mut included = HashSet::new();
        for spelling in spellings {
            if let Some(file) = by_name.get(&import_key(spelling)) {
                included.insert(&file.name);
                if Path::new(spelling)
                    .components()
                    .all(|part| matches!(part, Component::Normal(_)))
                {
                    alone.aliases.insert(spelling.into(), self.copy_path(file));
                }
            }
        }
        let mut helpers = others;
        helpers.retain(|file| {
            !file.is_header() && !file.info.has_main && !included.contains(&file.name)
        });

        let mut headers: HashSet<_> = self
            .imported_files()
            .iter()
            .map(|file| file.stem().to_lowercase())
            .collect();
        let mut related = alone.clone();
        let mut all = alone.clone();
        for file in helpers {
            all.compiled.push(self.copy_path(file));
            if headers.remove(&file.stem().to_lowercase()) {
                related.compiled.push(self.copy_path(file));
            }
        }
        vec![alone, related, all]
    }

    /// The entry alone, and then with its helpers. A name does not show an overload or an operator,
    /// so the last plan adds every file that is no program and no test.
    fn kotlin_plans(self) -> Vec<Plan<'a>> {
        let used = self.kotlin_helpers();
        let is_spare = |file: &&SourceFile| {
            !file.info.has_main
                && !names::used(file).contains("Test")
                && used.iter().all(|used| used.name != file.name)
        };
        let all: Vec<_> = used
            .iter()
            .copied()
            .chain(self.others().into_iter().filter(is_spare))
            .collect();
        let plan_of = |files: &[&'a SourceFile]| Plan {
            // Of two files with one path for their copy, the earlier stays.
            copies: files
                .iter()
                .rev()
                .map(|file| (self.copy_path(file), *file))
                .collect(),
            compiled: files.iter().map(|file| self.copy_path(file)).collect(),
            ..Plan::default()
        };
        vec![plan_of(&used[..1]), plan_of(&used), plan_of(&all)]
    }

    /// The entry, and each file that declares a name that the program uses.
    fn kotlin_helpers(self) -> Vec<&'a SourceFile> {
        let mut declarers: HashMap<&str, Vec<&SourceFile>> = HashMap::new();
        for file in self.others() {
            for name in names::offered(file) {
                declarers.entry(name).or_default().push(file);
            }
        }
        let mut used = vec![self.entry];
        let mut declared = names::offered(self.entry);
        let mut next = 0;
        while let Some(&user) = used.get(next) {
            let wanted = names::used(user);
            for name in &wanted {
                let files = || declarers.get(name).into_iter().flatten();
                let is_imported = |file: &&&SourceFile| {
                    file.info
                        .package
                        .split('.')
                        .all(|part| part.is_empty() || wanted.contains(part))
                };
                if !declared.contains(name)
                    && let Some(helper) = files()
                        .find(|file| file.info.package == user.info.package)
                        .or_else(|| files().find(is_imported))
                {
                    declared.extend(names::offered(helper));
                    used.push(helper);
                }
            }
            next += 1;
        }
        used
    }

    /// Each file goes where `javac` looks for its class. A wide plan also takes files from outside
    /// the root of the entry's package, and names those that hold a second class.
    fn java_plan(self, is_wide: bool) -> Plan<'a> {
        let mut plan = Plan::default();
        plan.compiled.push(java_path(self.entry));
        plan.copies.insert(java_path(self.entry), self.entry);
        plan.import_folders.push(PathBuf::new());
        if let Some(home) = self.home {
            plan.import_folders.extend([
                home.into(),
                package_root(home, &self.entry.info.package).into(),
            ]);
        }
        let root = |file: &'a SourceFile| package_root(file.folder(), &file.info.package);
        let mut others = self.others();
        others.retain(|file| is_wide || root(file) == root(self.entry));
        // Of two files for one class, the one with its name is taken.
        others.sort_by_key(|file| {
            (
                Reverse(file.nearness(self.entry)),
                !file.info.types.contains(&file.stem()),
            )
        });
        for file in others {
            plan.copies.entry(java_path(file)).or_insert(file);
        }
        if is_wide {
            let helpers = plan
                .copies
                .values()
                .filter(|file| file.info.main_classes.is_empty());
            let words: HashSet<_> = helpers
                .chain([&self.entry])
                .flat_map(|file| names::used(file))
                .collect();
            for (path, file) in &plan.copies {
                let is_hidden_class = |name: &String| {
                    path.file_stem() != Some(name.as_ref()) && words.contains(name.as_str())
                };
                if *path != plan.compiled[0] && file.info.types.iter().any(is_hidden_class) {
                    plan.compiled.push(path.clone());
                }
            }
        }
        plan
    }

    /// Its own path, with characters that every system can store and an extension that its
    /// compiler knows.
    fn copy_path(self, file: &SourceFile) -> PathBuf {
        let storable = |part: &std::ffi::OsStr| {
            part.to_string_lossy().replace(
                |character: char| character.is_control() || "\\:;*?\"<>|".contains(character),
                "_",
            )
        };
        let mut path: PathBuf = file.folder().iter().map(storable).collect();
        path.push(storable(source_name(&file.name).as_os_str()));
        let is_known = |known: &&str| path.extension() == Some(known.as_ref());
        if !has_extension(&path, self.language.headers)
            && !self.language.extensions.iter().any(is_known)
        {
            path.set_extension(self.language.extensions[0]);
        }
        path
    }
}

/// A file is imported by the last part of its name, in any letter case.
fn import_key(name: &str) -> String {
    name.rsplit(['/', '\\'])
        .next()
        .unwrap_or(name)
        .to_lowercase()
}

fn java_path(file: &SourceFile) -> PathBuf {
    let plain = |name: &str| {
        name.replace(
            |character: char| !character.is_alphanumeric() && character != '$',
            "_",
        )
    };
    let info = &file.info;
    let stem = plain(&file.stem());
    let own_type = info
        .types
        .iter()
        .find(|name| **name == stem)
        .or(info.types.first());
    let name = match info.public_type.as_ref().or(own_type) {
        Some(name) if !info.is_implicit_class() => name.clone(),
        // An implicit class is named after its file, which must be a name in Java.
        _ if stem.starts_with(char::is_alphabetic) => stem,
        _ => format!("Main{stem}"),
    };
    let folder: PathBuf = info.package.split('.').map(plain).collect();
    folder.join(name + ".java")
}

/// The folder above those that spell a package, or the folder itself if they do not.
pub fn package_root<'p>(folder: &'p Path, package: &str) -> &'p Path {
    let spelt: PathBuf = package.split('.').collect();
    let root = folder.ancestors().nth(spelt.iter().count());
    root.filter(|_| folder.ends_with(&spelt)).unwrap_or(folder)
}
