//! Finding an input's answer, beside it or in the folder that answers its own.
//!
//! The files of one key are matched together, closest names first, so that no input takes the
//! answer of another. Folders are listed and never probed, which gives each name as it is on disk.

mod home;
mod twins;
mod unclaimed;

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap, HashSet};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::{fs, io};

use super::content::begins_as_input;
use super::file_name::{FIRST_WEAK_RANK, Marker, Name, Role, file_stem, is_dot_in};
use super::ignore::is_junk_file;
use twins::{Level, levels};

struct ListedName {
    spelling: OsString,
    name: Name,
}

impl ListedName {
    fn rank(&self) -> Option<usize> {
        self.name.marker.map(|marker| marker.rank)
    }
}

#[derive(Default)]
struct Listing {
    files_by_key: HashMap<Vec<u8>, Vec<ListedName>>,
    non_inputs_by_stem: HashMap<Vec<u8>, BTreeSet<OsString>>,
    folders: Vec<ListedName>,
}

impl Listing {
    fn files(&self, key: &[u8]) -> &[ListedName] {
        self.files_by_key.get(key).map_or(&[], Vec::as_slice)
    }

    fn folders_of<'a>(&'a self, role: Role, key: &'a [u8]) -> impl Iterator<Item = &'a ListedName> {
        self.folders
            .iter()
            .filter(move |folder| folder.name.has_role(role) && folder.name.key == key)
    }
}

/// A folder in which the answers to another's inputs may lie.
struct AnswerDir {
    path: PathBuf,
    listing: Rc<Listing>,
    /// The rank of the marker that makes it a folder of answers.
    answer_rank: Option<usize>,
    /// The inputs' own folder is marked as such, so their names need no marker.
    marks_inputs: bool,
}

#[derive(Default)]
pub struct Pairing {
    listings: HashMap<PathBuf, Rc<Listing>>,
    /// The first of a folder's answer folders is the folder itself.
    answer_dirs: HashMap<PathBuf, Rc<[AnswerDir]>>,
    /// What `twin_for` has found for each folder.
    homes: HashMap<PathBuf, Option<PathBuf>>,
}

impl Pairing {
    /// An input's answers, the best first.
    pub fn answers_of(&mut self, input: &Path) -> io::Result<Vec<PathBuf>> {
        let spelling = input.file_name().unwrap_or_default();
        let name = Name::of_file(spelling);
        let is_answer = |marker: Marker| marker.role == Role::Answer && marker.is_extension;
        if !name.is_data || name.marker.is_some_and(is_answer) {
            return Ok(Vec::new());
        }
        let answer_dirs = self.answer_dirs(input.parent().unwrap_or(Path::new("")))?;
        let inputs = answer_dirs[0].listing.files(&name.key);
        // Where the file system ignores letter case, a path may be typed in any.
        let own = inputs.iter().position(|other| other.spelling == spelling);
        let own = own.or_else(|| {
            inputs
                .iter()
                .position(|other| other.spelling.eq_ignore_ascii_case(spelling))
        });

        let mut pairs = Vec::new();
        for (input, input_name) in inputs.iter().enumerate() {
            for (dir, answer_dir) in answer_dirs.iter().enumerate() {
                let files = answer_dir.listing.files(&name.key);
                for answer in files {
                    if let Some(fit) = fit(input_name, answer, answer_dir, dir == 0)
                        && (dir == 0 || !has_own_answer(&answer_dir.path, answer, files))
                    {
                        pairs.push(Pair {
                            fit,
                            answer: Reverse(&answer.spelling),
                            dir,
                            input,
                        });
                    }
                }
            }
        }
        pairs.sort();
        let own_pairs = assign(&pairs)
            .into_iter()
            .filter(|pair| Some(pair.input) == own);
        Ok(own_pairs
            .map(|pair| answer_dirs[pair.dir].path.join(pair.answer.0))
            .collect())
    }

    /// The files beside an input that share its stem and are no inputs.
    pub fn namesakes(&mut self, input: &Path) -> io::Result<Vec<PathBuf>> {
        let listing = self.listing(input.parent().unwrap_or(Path::new("")))?;
        let stem = file_stem(input.file_name().unwrap_or_default());
        let names = listing.non_inputs_by_stem.get(&stem).into_iter().flatten();
        Ok(names.map(|name| input.with_file_name(name)).collect())
    }

    fn listing(&mut self, folder: &Path) -> io::Result<Rc<Listing>> {
        if let Some(known) = self.listings.get(folder) {
            return Ok(known.clone());
        }
        let mut listing = Listing::default();
        for entry in fs::read_dir(Path::new(".").join(folder))? {
            let entry = entry?;
            let spelling = entry.file_name();
            if !entry.file_type()?.is_file() && entry.path().is_dir() {
                let name = Name::of_folder(&spelling);
                listing.folders.push(ListedName { spelling, name });
            } else if !is_junk_file(&spelling) {
                let name = Name::of_file(&spelling);
                let files = listing.files_by_key.entry(name.key.clone());
                files.or_default().push(ListedName { spelling, name });
            }
        }
        let twin_stems = self.stems_in_twins(folder);
        for files in listing.files_by_key.values_mut() {
            // `in/timed-out.txt` is no answer if `out/` has a file of that name, unless it is one here.
            let pairs_here = !twin_stems.is_empty()
                && files.iter().any(|file| has_own_answer(folder, file, files));
            for ListedName { spelling, name } in files {
                let stem = file_stem(spelling);
                name.marker.take_if(|marker| {
                    !marker.is_extension
                        && !pairs_here
                        && twin_stems.contains(&(marker.role, stem.clone()))
                });
                if !name.has_role(Role::Input) {
                    let namesakes = listing.non_inputs_by_stem.entry(stem);
                    namesakes.or_default().insert(spelling.clone());
                }
            }
        }
        listing.folders.sort_by(|a, b| a.spelling.cmp(&b.spelling));
        Ok(self
            .listings
            .entry(folder.into())
            .or_insert(Rc::new(listing))
            .clone())
    }

    fn answer_dirs(&mut self, folder: &Path) -> io::Result<Rc<[AnswerDir]>> {
        if let Some(known) = self.answer_dirs.get(folder) {
            return Ok(known.clone());
        }
        let own = self.listing(folder)?;
        let mut places = vec![(folder.to_owned(), None, false)];
        // `1.in` and `out/1.out`, unless those are the answers to `in/`.
        if own.folders_of(Role::Input, b"").next().is_none() {
            let below = own.folders_of(Role::Answer, b"");
            places.extend(below.map(|below| (folder.join(&below.spelling), below.rank(), false)));
        }
        // `in/easy/1.in` and `out/easy/1.out`, at any height.
        for level in levels(folder) {
            let twins = self.twins(&level, Role::Answer).into_iter();
            places.extend(twins.map(|(twin, rank)| (twin, rank, true)));
            let Level { parent, name, rest } = level;
            if name.has_role(Role::Input)
                && name.key.is_empty()
                && rest.as_os_str().is_empty()
                && self.listing(&parent).is_ok()
            {
                places.push((parent, None, true));
            }
        }
        let mut answer_dirs = Vec::new();
        for (path, answer_rank, marks_inputs) in places {
            match self.listing(&path) {
                Ok(listing) => answer_dirs.push(AnswerDir {
                    path,
                    listing,
                    answer_rank,
                    marks_inputs,
                }),
                Err(error) if error.kind() == io::ErrorKind::PermissionDenied => return Err(error),
                Err(_) => {}
            }
        }
        Ok(self
            .answer_dirs
            .entry(folder.into())
            .or_insert(answer_dirs.into())
            .clone())
    }
}

/// Whether a file begins as an input, beside an answer of its own that does not. It is then
/// nobody's answer. `files` are those of its folder and key.
fn has_own_answer(folder: &Path, file: &ListedName, files: &[ListedName]) -> bool {
    let is_input = |file: &ListedName| begins_as_input(&folder.join(&file.spelling));
    let mut answers = files
        .iter()
        .filter(|other| other.name.has_role(Role::Answer) && other.spelling != file.spelling);
    answers.any(|answer| !is_input(answer)) && is_input(file)
}

/// An input and an answer that may belong together, by their places in their listings.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Pair<'a> {
    fit: Fit,
    answer: Reverse<&'a OsString>,
    dir: usize,
    input: usize,
}

/// Of sorted pairs, those that hold. Each input first gets one answer, and what is left over then
/// goes to the input that it suits best.
fn assign<'a>(pairs: &'a [Pair<'a>]) -> Vec<&'a Pair<'a>> {
    let mut assigned = Vec::new();
    let mut answered = HashSet::new();
    let mut taken = HashSet::new();
    for pair in pairs {
        let is_free = !taken.contains(&(pair.dir, pair.answer)) || pair.fit.is_classic();
        if is_free && answered.insert(pair.input) {
            taken.insert((pair.dir, pair.answer));
            assigned.push(pair);
        }
    }
    assigned.extend(
        pairs
            .iter()
            .filter(|pair| taken.insert((pair.dir, pair.answer))),
    );
    assigned
}

/// How well an answer suits an input. The least is the best.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Fit {
    is_weak: bool,
    /// 0 for equal stems, 1 if they differ in letter case, and 2 for equal keys alone.
    distance: u8,
    is_elsewhere: bool,
    /// 0 for `NAME.in`, 1 for another marker, and 2 for none.
    input_rank: u8,
    /// So that `1.out` comes before `1.ans.txt`.
    has_tail: bool,
    marker_rank: usize,
}

impl Fit {
    /// `NAME.in` beside its `NAME.out`, which is its answer even if it is another's too.
    fn is_classic(&self) -> bool {
        (self.distance, self.is_elsewhere, self.input_rank) == (0, false, 0)
    }
}

fn fit(
    input: &ListedName,
    answer: &ListedName,
    answer_dir: &AnswerDir,
    is_beside: bool,
) -> Option<Fit> {
    let input_path = Path::new(&input.spelling);
    let answer_path = Path::new(&answer.spelling);
    let marker_rank = match answer.name.marker {
        Some(marker) if marker.role == Role::Answer => marker.rank,
        _ => answer_dir
            .answer_rank
            .filter(|_| answer.name.is_data && !is_dot_in(answer_path))?,
    };
    // `01` and `01.a`. A bare `main` beside `main.out` is more likely a program.
    let is_bare_input = input.name.stem.iter().all(u8::is_ascii_digit)
        || (input_path.extension().is_none() && answer_path.extension() == Some("a".as_ref()));
    let input_rank = match input.name.marker {
        _ if is_dot_in(input_path) => 0,
        Some(marker) if marker.role == Role::Input => 1,
        None if input.name.is_data && (answer_dir.marks_inputs || is_bare_input) => 2,
        _ => return None,
    };
    let is_its_input =
        |other: &ListedName| other.name.has_role(Role::Input) && other.spelling != answer.spelling;
    if !is_beside
        && answer_dir
            .listing
            .files(&answer.name.key)
            .iter()
            .any(is_its_input)
    {
        return None;
    }
    let ours = &input.name.stem;
    let theirs = &answer.name.stem;
    Some(Fit {
        is_weak: marker_rank.max(answer_dir.answer_rank.unwrap_or(0)) >= FIRST_WEAK_RANK,
        distance: u8::from(ours != theirs) + u8::from(!ours.eq_ignore_ascii_case(theirs)),
        is_elsewhere: !is_beside,
        input_rank,
        has_tail: answer_path.file_stem() != input_path.file_stem(),
        marker_rank,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The answer of the first file, among the others.
    fn answer_among(files: &[&str]) -> Option<String> {
        let folder = tempfile::tempdir().unwrap();
        for file in files {
            let path = folder.path().join(file);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, "").unwrap();
        }
        let answers = Pairing::default()
            .answers_of(&folder.path().join(files[0]))
            .unwrap();
        let name = answers
            .first()?
            .strip_prefix(folder.path())
            .unwrap()
            .to_str()
            .unwrap();
        Some(name.replace('\\', "/"))
    }

    #[test]
    fn the_closest_name_wins_and_then_the_nearest_folder() {
        for (files, answer) in [
            (&["a_1.in", "a-1.out", "a_1.out"][..], "a_1.out"),
            (&["1.in", "out/1.ans", "1.expected"], "1.expected"),
            (&["1.in", "1.ans.txt", "1.out"], "1.out"),
            (&["1.in", "1.ref", "out/1.out"], "out/1.out"),
            (&["in/1.in", "correct/1.out", "out/1.out"], "out/1.out"),
            (
                &["in/easy/1.txt", "out/1.txt", "out/easy/1.txt"],
                "out/easy/1.txt",
            ),
            (
                &["in/timed-out.txt", "out/timed-out.txt"],
                "out/timed-out.txt",
            ),
            (
                &["in/a/no-answer.txt", "out/a/no-answer.out"],
                "out/a/no-answer.out",
            ),
            (
                &["in/input1.txt", "in/output1.txt", "out/2.txt"],
                "in/output1.txt",
            ),
        ] {
            assert_eq!(answer_among(files).as_deref(), Some(answer));
        }
    }

    #[test]
    fn the_answer_of_another_input_is_not_taken() {
        for files in [
            &["a-1.in", "a_1.in", "a_1.out"][..],
            &["1.in", "in/1.in", "out/1.out"],
            &["1-12.in", "11-2.out"],
            &["main", "main.out"],
            &["in/1.out", "out/1.out"],
            &["in/timed-out.txt", "out/timed.txt"],
        ] {
            assert_eq!(answer_among(files), None, "{files:?}");
        }
    }
}
