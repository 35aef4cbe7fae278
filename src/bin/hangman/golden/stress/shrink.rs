//! Making a failing input as small as it can be while it still fails.

use crate::golden::generate::Case;

/// `try_smaller` says whether a candidate still fails, and keeps it if so; its error ends the
/// search. At least one case stays, since an input without any explains nothing.
pub fn shrink<E>(
    mut cases: Vec<Case>,
    mut try_smaller: impl FnMut(&[Case]) -> Result<bool, E>,
) -> Result<(), E> {
    // A mistake in one case often shows only in the next, so the first wrong frame is no guide.
    let mut singles = cases.clone();
    singles.sort_by_key(|case| case.guesses.len());
    for single in singles {
        if try_smaller(std::slice::from_ref(&single))? {
            cases = vec![single];
            break;
        }
    }
    loop {
        let before = size(&cases);
        // Last to first, so that a removal does not move what is still to be tried.
        for case in (0..cases.len()).rev() {
            let mut smaller = cases.clone();
            smaller.remove(case);
            if !smaller.is_empty() && try_smaller(&smaller)? {
                cases = smaller;
            }
        }
        for case in 0..cases.len() {
            for guess in (0..cases[case].guesses.len()).rev() {
                let mut smaller = cases.clone();
                smaller[case].guesses.remove(guess);
                if try_smaller(&smaller)? {
                    cases = smaller;
                }
            }
        }
        if size(&cases) == before {
            return Ok(());
        }
    }
}

fn size(cases: &[Case]) -> usize {
    cases.iter().map(|case| 1 + case.guesses.len()).sum()
}
