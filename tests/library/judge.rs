use hangman_core::{Ignored, Judge, JudgeErrorKind, Outcome, Status, Step, Warning, WordError};
use proptest::prelude::*;

fn transcript<'a>(lines: impl IntoIterator<Item = &'a str>) -> String {
    let (mut judge, mut out) = (Judge::new(), Vec::new());
    for line in lines {
        judge.feed(line, &mut out).unwrap();
    }
    String::from_utf8(out).unwrap()
}

#[test]
fn each_line_is_told_for_what_it_is() {
    let steps = [
        (" \u{200b}", Step::Blank),
        ("1974", Step::Count),
        ("Sol", Step::Word),
        ("\tS\u{a0}", Step::Guess(Outcome::Hit)),
        ("x", Step::Guess(Outcome::Miss)),
        ("X", Step::Ignored(Ignored::Repeated)),
        ("sol", Step::Ignored(Ignored::SeveralLetters)),
        ("01974", Step::Ignored(Ignored::NotALetter)),
        ("1974", Step::Surrender),
        ("é", Step::Warning(Warning::OneLetterWord)),
        ("É", Step::Guess(Outcome::Hit)),
        ("1974", Step::Warning(Warning::SurrenderAsWord)),
        ("a", Step::Warning(Warning::SurplusLine)),
    ];
    let mut judge = Judge::new();
    for (line, step) in steps {
        let mut out = Vec::new();
        assert_eq!(judge.feed(line, &mut out), Ok(step), "{line}");
        assert_eq!(
            !out.is_empty(),
            matches!(step, Step::Guess(_) | Step::Surrender)
        );
    }
    assert_eq!(
        (judge.case(), judge.is_done(), judge.finish()),
        (2, true, Ok(()))
    );
    assert_eq!(judge.game().unwrap().status(), Status::Won);
}

#[test]
fn a_refused_line_is_counted_and_changes_nothing_else() {
    let (mut judge, mut out) = (Judge::new(), Vec::new());
    let lines = ["+2", "2", "a", "a", "r2d2", "mar"];
    let faults = lines.map(|line| {
        judge
            .feed(line, &mut out)
            .err()
            .and_then(|error| error.line())
    });
    assert_eq!(faults, [Some(1), None, None, None, Some(5), None]);
    assert_eq!(
        (judge.case(), judge.game().unwrap().mask().as_str()),
        (2, "___")
    );
    assert_eq!(judge.finish().unwrap_err().line(), None);
}

#[test]
fn an_error_has_its_kind() {
    for (input, kind, cases) in [
        ("\n", JudgeErrorKind::Empty, None),
        ("x", JudgeErrorKind::BadCount, None),
        ("1\0", JudgeErrorKind::BadCount, None),
        ("99999999999999999999", JudgeErrorKind::HugeCount, None),
        (
            "1\nr2",
            JudgeErrorKind::BadWord(WordError::BadCharacter('2')),
            Some(1),
        ),
        ("3\nsol", JudgeErrorKind::EndsInCase, Some(3)),
        ("2\nsol\n1974", JudgeErrorKind::EndsBeforeCase, Some(2)),
    ] {
        let mut judge = Judge::new();
        let fed = judge
            .feed_lines(input, &mut Vec::new(), usize::MAX)
            .outcome();
        let error = fed.and_then(|_| judge.finish()).unwrap_err();
        assert_eq!((error.kind(), judge.cases()), (kind, cases));
    }
}

proptest! {
    #![proptest_config(crate::seeded::config())]

    /// The judge reuses its memory from case to case, and nothing may leak through it.
    #[test]
    fn cases_do_not_affect_each_other(
        cases in prop::collection::vec(("[a-c]{1,20}z|[a-càж猫-]{0,40}z", "[a-càж猫xy]{0,5}"), 1..6),
    ) {
        let cases: Vec<String> = cases
            .iter()
            .map(|(word, guesses)| {
                let guesses: String = guesses.chars().flat_map(|guess| [guess, '\n']).collect();
                format!("{word}\n{guesses}1974\n")
            })
            .collect();
        let apart: String = cases.iter().map(|case| transcript(format!("1\n{case}").lines())).collect();
        let together = format!("{}\n{}", cases.len(), cases.concat());
        prop_assert_eq!(transcript(together.lines()), apart);
    }
}
