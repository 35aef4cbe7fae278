//! The order in which people count: `test2` comes before `test10`.

/// Sorts as bytes do, except that a run of digits counts as its number.
pub fn natural_key(name: &[u8]) -> Vec<u8> {
    let mut key = Vec::new();
    for run in name.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
        if run[0].is_ascii_digit() {
            let digits = &run[run.iter().take_while(|digit| **digit == b'0').count()..];
            key.extend([b'0', u8::try_from(digits.len()).unwrap_or(u8::MAX)]);
            key.extend(digits);
        } else {
            key.extend(run);
        }
    }
    // `01` and `1` still need an order.
    [&key, &b"\0"[..], name].concat()
}
