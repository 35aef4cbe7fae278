//! Why a teacher should look at a submission before its grade counts.

use hangman_core::escape;

use crate::grade::GameEnd;
use crate::language::t;
use crate::run::Results;
use crate::run::marking::Marking;
use crate::terminal::width::clipped;

const QUOTE_WIDTH: usize = 60;

/// Empty if the grade is sure.
pub fn reasons(marking: &Marking) -> String {
    let mut reasons = Vec::new();
    match &marking.results {
        Err(error) => reasons.push(format!("{error:#}")),
        Ok(results) if !results[0].plays() => reasons.push(t!("review-first-test")),
        Ok(_) => {}
    }
    let results = marking.results();
    if results.may_win_early() {
        reasons.push(t!("review-wins-early"));
    }
    if let Some(words) = own_words(results, GameEnd::Won) {
        reasons.push(t!("review-own-win", words = words));
    }
    if let Some(words) = own_words(results, GameEnd::Lost) {
        reasons.push(t!("review-own-loss", words = words));
    }
    reasons.extend_from_slice(&marking.findings.doubts);
    reasons.join("; ")
}

/// The first that were taken for that verdict. Only a person can see that two are swapped.
fn own_words(results: Results, end: GameEnd) -> Option<String> {
    let mut playing = results.results.iter().filter(|result| result.plays());
    let words = playing.find_map(|result| result.style.words.verdicts[end as usize].as_ref())?;
    Some(clipped(&escape(words.trim()), QUOTE_WIDTH))
}
