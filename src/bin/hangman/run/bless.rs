//! Writing the judge's transcript as a test's answer, where that destroys nothing else.

use std::collections::{HashMap, HashSet};

use super::{Defect, Outcome, Protection};
use crate::cleanup::AtomicFile;
use crate::input::paged::PagedSlice;
use crate::paths::{FileId, canonical};
use crate::suite::{Test, is_named_as_input};

pub struct Blesser {
    inputs: HashSet<FileId>,
    /// Answers of several inputs: what is right for one may spoil it for another.
    shared: HashSet<FileId>,
}

impl Blesser {
    pub fn new(tests: &[Test]) -> Self {
        let mut inputs = HashSet::new();
        let mut shared = HashSet::new();
        let mut owners = HashMap::new();
        for test in tests {
            let Some((input, answer)) = test.input_path().zip(test.answer_path()) else {
                continue;
            };
            let input = FileId::of(input);
            let answer = FileId::of(&answer);
            inputs.insert(input.clone());
            if owners
                .insert(answer.clone(), input.clone())
                .is_some_and(|other| other != input)
            {
                shared.insert(answer);
            }
        }
        Self { inputs, shared }
    }

    pub fn bless(&self, test: &Test, transcript: PagedSlice) -> Result<Outcome, Defect> {
        let path = test.answer_path().ok_or(Defect::NoAnswer)?;
        let answer = FileId::of(&path);
        if self.inputs.contains(&answer)
            || (path.is_symlink() && is_named_as_input(&canonical(&path)))
        {
            return Err(Defect::Protected(path, Protection::Input));
        }
        if self.shared.contains(&answer) {
            return Err(Defect::Protected(path, Protection::SharedAnswer));
        }
        let was_missing = test.answer.is_none();
        match AtomicFile::of(&path).and_then(|file| file.write(transcript)) {
            Ok(()) => Ok(Outcome::Blessed { path, was_missing }),
            Err(reason) => Err(Defect::Unwritable(path, reason)),
        }
    }
}
