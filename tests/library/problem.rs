use hangman_core::{Judge, Problem, ProblemError, TextError};

#[test]
fn the_default_is_the_judges_constants() {
    let problem = Problem::default();
    assert_eq!(
        (problem.misses(), problem.rules(), problem.has_padding()),
        (6, Judge::RULES, true)
    );
    assert_eq!(
        [problem.surrender(), problem.won(), problem.lost()],
        [Judge::SURRENDER, Judge::WIN_VERDICT, Judge::LOSS_VERDICT]
    );
    assert_eq!(Judge::new().problem(), &problem);
}

#[test]
fn bad_values_are_refused_for_their_reason() {
    for misses in [0, 7, u32::MAX] {
        assert_eq!(
            Problem::default().with_misses(misses),
            Err(ProblemError::Misses)
        );
    }
    let longest = "é".repeat(Problem::TEXT_LIMIT / 2);
    for (token, error) in [
        ("?", None),
        (longest.as_str(), None),
        (&format!("{longest}e"), Some(TextError::TooLong)),
        ("", Some(TextError::Empty)),
        ("a b", Some(TextError::WhiteSpace)),
        ("FIN\u{200b}", Some(TextError::WhiteSpace)),
        ("FIN\x1a", Some(TextError::Control)),
        ("Q", Some(TextError::OneLetter)),
        ("a\u{300}", Some(TextError::OneLetter)),
    ] {
        assert_eq!(
            Problem::default().with_surrender(token).err(),
            error.map(ProblemError::Surrender)
        );
    }
    for (won, lost, error) in [
        (" ", "b", ProblemError::Won(TextError::Empty)),
        ("a", "b\nc", ProblemError::Lost(TextError::Control)),
        ("a", "a ", ProblemError::SameVerdicts),
    ] {
        assert_eq!(Problem::default().with_verdicts(won, lost), Err(error));
    }
}
