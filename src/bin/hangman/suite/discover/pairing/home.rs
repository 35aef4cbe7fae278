//! The twin in which a folder of inputs keeps its answers. There, an input needs no name that pairs.

use std::cmp::Reverse;
use std::io;
use std::path::{Path, PathBuf};

use super::{AnswerDir, Pairing};
use crate::suite::discover::content::begins_as_input;
use crate::suite::discover::file_name::{answer_name, is_dot_in, is_output_rank};

impl AnswerDir {
    fn is_twin(&self) -> bool {
        self.marks_inputs && self.answer_rank.is_some()
    }
}

impl Pairing {
    /// The twin that holds the answers of this file's folder, or is to hold them. A new subfolder
    /// follows its parent, up to the `root` of the search: a folder above that may be called `in`
    /// for any reason.
    pub fn twin_for(&mut self, file: &Path, root: &Path) -> io::Result<Option<PathBuf>> {
        let folder = file.parent().unwrap_or(Path::new(""));
        if let Some(known) = self.homes.get(folder) {
            return Ok(known.clone());
        }
        let dirs = self.answer_dirs(folder)?;
        let mut twin = None;
        if folder.starts_with(root) && folder != root {
            let of_parent = self.twin_for(folder, root)?;
            twin = of_parent.map(|twin| twin.join(folder.file_name().unwrap_or_default()));
        }
        if twin.is_some() || dirs.iter().any(AnswerDir::is_twin) {
            let counts = self.answers_in_each(&dirs)?;
            let all = dirs.iter().zip(counts);
            let likely = all.filter(|(dir, count)| *count > 0 || dir.is_twin());
            // Of equals, the safest is no twin, and then one whose name says that it holds output.
            let best = likely.min_by_key(|(dir, count)| {
                let rank = dir.answer_rank.filter(|_| dir.is_twin());
                (
                    Reverse(*count),
                    rank.map(|rank| (!is_output_rank(rank), rank)),
                )
            });
            if let Some((dir, _)) = best {
                twin = dir.is_twin().then(|| dir.path.clone());
            }
        }
        self.homes.insert(folder.into(), twin.clone());
        Ok(twin)
    }

    /// How many inputs of the first folder have their answer in each.
    fn answers_in_each(&mut self, dirs: &[AnswerDir]) -> io::Result<Vec<usize>> {
        let mut counts = vec![0; dirs.len()];
        for file in dirs[0].listing.files_by_key.values().flatten() {
            let input = dirs[0].path.join(&file.spelling);
            let answers = self.answers_of(&input)?;
            for (dir, count) in dirs.iter().zip(&mut counts) {
                *count += usize::from(match answers.first() {
                    Some(answer) => answer.parent() == Some(&dir.path),
                    None if dir.is_twin() && begins_as_input(&input) => {
                        self.answer_in(&dir.path, &input)?.is_some()
                    }
                    None => false,
                });
            }
        }
        Ok(counts)
    }

    /// The answer of an input that no marker pairs: the twin's file of its name, or of the name
    /// that `--bless` gives it.
    pub fn answer_in(&mut self, twin: &Path, input: &Path) -> io::Result<Option<PathBuf>> {
        let own_name = input.file_name().filter(|_| !is_dot_in(input));
        for name in own_name
            .map(PathBuf::from)
            .into_iter()
            .chain([answer_name(input)])
        {
            let answer = twin.join(name);
            if answer.is_file() && !begins_as_input(&answer) && !self.is_claimed(&answer)? {
                return Ok(Some(answer));
            }
        }
        Ok(None)
    }
}
