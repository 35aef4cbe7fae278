//! Whether a class solved a variant of the problem, which its teacher forgot to name.

use super::Results;
use crate::grade::{Mistake, Note};

/// The rules that another number of misses, or another surrender token, breaks.
const RULES: [&str; 3] = ["last-chance", "hanged", "surrender"];
/// Fewer pupils may well share a mistake.
const FEWEST_PUPILS: usize = 3;

/// Counts the pupils whose first test plays right, and those of them who break each of the rules.
#[derive(Default)]
pub struct VariantTally {
    playing: usize,
    breakers: [usize; RULES.len()],
}

/// A rule that too many pupils break for it to be their mistake.
pub struct SharedBreak {
    pub rule: &'static str,
    pub breakers: usize,
    pub playing: usize,
}

impl VariantTally {
    pub fn add(&mut self, results: Results) {
        if !results.first_test_plays() {
            return;
        }
        self.playing += 1;
        for index in results.broken_rules() {
            let note = results.results[index]
                .mistake_in_game()
                .and_then(Mistake::note);
            let name = match (results.tests[index].name.as_str(), note) {
                // With four misses or fewer, a game is lost before `last-chance` can show it.
                ("gallows", Some(Note::FrameIsDue | Note::LostTooSoon)) => "last-chance",
                // A program that gives up when its input ends passes `surrender` with any token.
                ("after-surrender", Some(Note::ClosingIsDue)) => "surrender",
                (name, _) => name,
            };
            if let Some(at) = RULES.iter().position(|rule| *rule == name) {
                self.breakers[at] += 1;
            }
        }
    }

    /// A rule that over three quarters of the pupils break.
    pub fn shared_break(&self) -> Option<SharedBreak> {
        let mut counts = RULES.into_iter().zip(self.breakers);
        let (rule, breakers) = counts.find(|(_, breakers)| 4 * breakers > 3 * self.playing)?;
        (self.playing >= FEWEST_PUPILS).then_some(SharedBreak {
            rule,
            breakers,
            playing: self.playing,
        })
    }
}

#[cfg(test)]
mod tests {
    use hangman_core::{Judge, Problem};

    use super::*;
    use crate::run::tests::{Checked, LOST, ended, unchanged};

    fn shared_by(class: &[&Checked]) -> Option<&'static str> {
        let mut tally = VariantTally::default();
        for pupil in class {
            tally.add(pupil.results());
        }
        tally.shared_break().map(|shared| shared.rule)
    }

    #[test]
    fn it_takes_three_pupils_and_over_three_quarters_of_those_who_play() {
        let [early, late, right, wrong, undrawn] = [
            "loses-at-five",
            "loses-at-seven",
            "none",
            "never-wins",
            "draws-a-miss-late",
        ]
        .map(|mistake| Checked::of(mistake, unchanged));
        assert_eq!(shared_by(&[&early, &early, &wrong]), None);
        assert_eq!(shared_by(&[&late, &late, &late, &wrong]), Some("hanged"));
        assert_eq!(shared_by(&[&early, &early, &early, &right]), None);
        assert_eq!(shared_by(&[&early, &early, &late, &late]), None);
        assert_eq!(shared_by(&[&undrawn; 3]), None);
        assert_eq!(
            shared_by(&[&early, &early, &early, &early, &right]),
            Some("last-chance")
        );
    }

    /// A right program for the variant, which takes the end of its input for a lost game.
    fn solving(variant: &Problem) -> Checked {
        Checked::on_rules(|test| {
            let mut output = Vec::new();
            let input = format!(
                "{}{}\n",
                test.generated_input().unwrap(),
                variant.surrender()
            );
            let mut judge = Judge::for_problem(variant.clone());
            let _ = judge.feed_lines(&input, &mut output, usize::MAX);
            ended(String::from_utf8(output).unwrap(), None)
        })
    }

    #[test]
    fn every_other_number_of_misses_is_noticed() {
        for misses in 1..6 {
            let pupil = solving(&Problem::default().with_misses(misses).unwrap());
            assert_eq!(shared_by(&[&pupil; 3]), Some("last-chance"), "{misses}");
        }
    }

    #[test]
    fn another_token_is_noticed_and_told_from_quitting_at_ours() {
        let pupil = solving(&Problem::default().with_surrender("9999").unwrap());
        assert_eq!(pupil.broken(), "after-surrender");
        assert_eq!(shared_by(&[&pupil; 3]), Some("surrender"));
        let quitter = Checked::of("none", |all| all.split_inclusive(LOST).take(1).collect());
        assert!(quitter.broken().contains("after-surrender"));
        assert_eq!(shared_by(&[&quitter; 3]), None);
    }
}
