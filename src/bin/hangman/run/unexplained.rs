//! Errors that we do not understand. A right program may fail on a file, a module or a command that
//! only its author's machine has, and no list foresees them all. So any error is a doubt.

use super::{Doubt, Results, TestResult, Verdict};
use crate::grade::stderr::Message;
use crate::suite::Test;
use crate::terminal::printable::fitted;

/// The error of a first test that plays wrong, even one that shows only that the input ran out.
pub fn in_first_test(results: Results) -> Option<Doubt> {
    let (test, first) = results.iter().next()?;
    let usual = usual_messages(results);
    let mut messages = first.messages();
    messages.retain(|message| !usual.contains(message));
    doubt(test, first, &messages, has_crashed(first))
}

/// The first error in a test that plays wrong, but for one that shows only that the input ran out.
pub fn in_any_test(results: Results) -> Option<Doubt> {
    let usual = usual_messages(results);
    results.iter().find_map(|(test, result)| {
        let failed_run = result.failed_run().filter(|_| !result.plays())?;
        let ran_out = failed_run.ran_out_of_input || failed_run.hides_trace;
        let mut messages = result.messages();
        messages.retain(|message| !usual.contains(message) && !message.shows_end_of_input());
        doubt(test, result, &messages, has_crashed(result) && !ran_out)
    })
}

/// What the first right game wrote, which explains no wrong one. A crash after that game is left
/// out, since it may cut a test of several cases short.
fn usual_messages(results: Results) -> Vec<Message> {
    let Some(right) = results.results.iter().find(|result| result.plays()) else {
        return Vec::new();
    };
    let mut usual = right.messages();
    usual.pop_if(|last| last.is_trace() && has_crashed(right));
    usual
}

fn has_crashed(result: &TestResult) -> bool {
    result.verdict() == Verdict::RuntimeError
}

fn doubt(test: &Test, result: &TestResult, messages: &[Message], crashed: bool) -> Option<Doubt> {
    // An obstacle is a doubt of its own, which quotes the error.
    let failed_run = result.failed_run().filter(|run| run.obstacle.is_none())?;
    let last_trace = messages.iter().rfind(|message| message.is_trace());
    let line = last_trace
        .or(messages.last())
        .map(|message| fitted(message.headline()));
    let test = test.name.clone();
    if crashed {
        return Some(Doubt::Crash {
            test,
            termination: failed_run.termination,
            line,
        });
    }
    line.map(|line| Doubt::Stderr { test, line })
}
