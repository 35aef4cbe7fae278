//! Bulk and line by line agree, under any problem.

#![no_main]

#[path = "../../tests/support/agreement.rs"]
mod agreement;

use hangman_core::Problem;

// Four bytes of settings; a line each for the token and the two verdicts; then the input.
libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some(([misses, flags, piece, enough], rest)) = data.split_first_chunk() else {
        return;
    };
    let text = String::from_utf8_lossy(rest);
    let mut parts = text.splitn(4, '\n');
    let [token, won, lost, input] = [(); 4].map(|()| parts.next().unwrap_or_default());

    // What is refused stays as it was, so that most inputs reach the judge.
    let mut problem = Problem::default().with_padding(flags & 1 == 0);
    problem = problem
        .clone()
        .with_misses(u32::from(misses % 8))
        .unwrap_or(problem);
    problem = problem.clone().with_surrender(token).unwrap_or(problem);
    problem = problem.clone().with_verdicts(won, lost).unwrap_or(problem);

    let unless_zero = |byte: u8, scale: usize| {
        if byte == 0 {
            usize::MAX
        } else {
            usize::from(byte) * scale
        }
    };
    agreement::assert_agreement(
        &problem,
        input,
        unless_zero(*piece, 1),
        unless_zero(*enough, 16),
    );
});
