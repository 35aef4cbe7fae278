//! What grading an output gives.

use super::game::Opening;
use super::{Cause, Difference, FrameDiff, GuessLocation, Hint, Note};
use crate::program::{LanguageId, Obstacle, Termination};

pub enum Evaluation {
    /// The output is the answer, byte for byte.
    Exact,
    /// It differs in what the comparison forgives.
    Forgiven,
    /// The game is right, and the text or the way the program ends is not.
    PlaysRight {
        failed_run: FailedRun,
        form: Mistake,
    },
    PlaysWrong {
        failed_run: FailedRun,
        /// A difference in the text that comes before the game goes wrong.
        form: Option<Mistake>,
        game: Mistake,
    },
}

/// How a run that fails ended, and what else is known of it as a whole.
pub struct FailedRun {
    pub termination: Termination,
    /// It ended with an error status, and its error says that it read past the end of the input.
    pub ran_out_of_input: bool,
    /// The trace is not to be shown, since it points at a line that is not to blame.
    pub hides_trace: bool,
    /// What the run showed of another reason for its failure than the program.
    pub obstacle: Option<Obstacle>,
    /// The language of the program, if we built it.
    pub language: Option<LanguageId>,
    /// Nothing but white space was printed.
    pub is_silent: bool,
    pub joel_forgives: bool,
    /// The first line with a prompt or a message, as an excerpt.
    pub prompt: Option<String>,
    pub opening: Option<Opening>,
}

impl FailedRun {
    /// Whether something like a mask stands where the first one is due.
    pub fn opens_with_mask(&self) -> bool {
        self.opening
            .as_ref()
            .is_some_and(|opening| opening.shown.is_some())
    }
}

pub type ShownDifference = Difference<Box<FrameDiff>>;

impl ShownDifference {
    pub(super) fn location(&self) -> Option<&GuessLocation> {
        match self {
            Self::At(diff) => diff.place.location(),
            Self::Utf16(_) | Self::Refused(_) => None,
        }
    }
}

/// One thing to tell a program's author: where the output differs, and why.
pub struct Mistake {
    /// `None` if the text is right, and only the way the program ends is wrong.
    pub difference: Option<ShownDifference>,
    pub causes: Vec<Cause>,
    /// Those of the causes that first show at a later guess than the difference.
    pub later_causes: Vec<Cause>,
    pub hint: Option<Hint>,
}

impl Mistake {
    pub(super) fn new(
        difference: Option<ShownDifference>,
        causes: Vec<Cause>,
        later_causes: Vec<Cause>,
    ) -> Self {
        Self {
            difference,
            causes,
            later_causes,
            hint: None,
        }
    }

    pub fn rows(&self) -> Option<&FrameDiff> {
        match &self.difference {
            Some(Difference::At(diff)) => Some(diff),
            _ => None,
        }
    }

    pub fn location(&self) -> Option<&GuessLocation> {
        self.difference.as_ref()?.location()
    }

    pub fn is_disputed(&self) -> bool {
        self.rows().is_some_and(FrameDiff::is_disputed)
    }

    pub fn note(&self) -> Option<&Note> {
        self.rows()?.note.as_ref()
    }

    /// Whether the output ends here only as far as we know, since the program was killed.
    pub fn may_be_lost(&self) -> bool {
        matches!(self.note(), Some(Note::MayBeLost(_)))
    }

    /// The causes that hold for the guess at which the difference is.
    pub fn causes_here(&self) -> Vec<Cause> {
        let mut causes = self.causes.clone();
        causes.retain(|cause| !self.later_causes.contains(cause));
        causes
    }

    /// The cause takes the place of the note, which would read as a second mistake.
    pub(super) fn explain_by(&mut self, cause: Cause) {
        self.causes.push(cause);
        if let Some(Difference::At(diff)) = &mut self.difference {
            diff.note = None;
        }
    }
}

impl Evaluation {
    pub fn is_pass(&self) -> bool {
        self.failed_run().is_none()
    }

    pub fn failed_run(&self) -> Option<&FailedRun> {
        match self {
            Self::Exact | Self::Forgiven => None,
            Self::PlaysRight { failed_run, .. } | Self::PlaysWrong { failed_run, .. } => {
                Some(failed_run)
            }
        }
    }

    pub fn form(&self) -> Option<&Mistake> {
        match self {
            Self::Exact | Self::Forgiven => None,
            Self::PlaysRight { form, .. } => Some(form),
            Self::PlaysWrong { form, .. } => form.as_ref(),
        }
    }

    pub fn game(&self) -> Option<&Mistake> {
        match self {
            Self::PlaysWrong { game, .. } => Some(game),
            _ => None,
        }
    }

    /// The mistakes, in the order in which they show.
    pub fn mistakes(&self) -> impl Iterator<Item = &Mistake> {
        self.form().into_iter().chain(self.game())
    }

    /// Hides the trace of a program that went wrong and then read past the end of the input. The
    /// trace would point at the line that reads.
    pub fn without_trace_of_reading_on(mut self) -> Self {
        if let Self::PlaysWrong {
            failed_run, game, ..
        } = &mut self
        {
            failed_run.hides_trace = game.causes.contains(&Cause::ReadsOn)
                || matches!(
                    game.hint,
                    Some(Hint::InputRanOut | Hint::InputProbablyRanOut)
                );
        }
        self
    }
}
