//! A whole text as a program expects to read it.

use std::borrow::Cow;

use super::{LineError, LineReader};

/// UTF-8 with LF line ends and no byte-order mark, and otherwise unchanged.
/// Lines may be of any length. A text that is plain already is borrowed.
pub fn to_plain_utf8(bytes: &[u8]) -> Result<Cow<'_, [u8]>, LineError> {
    let is_plain = |text: &str| !text.starts_with('\u{feff}') && !text.contains('\r');
    if str::from_utf8(bytes).is_ok_and(is_plain) {
        return Ok(bytes.into());
    }
    let mut plain = Vec::with_capacity(bytes.len());
    let reader = LineReader {
        limit: usize::MAX,
        ..LineReader::new(bytes)
    };
    reader.drain(|batch| {
        let lacks_line_end = !batch.rest.ends_with(['\n', '\r']);
        for line in batch {
            plain.extend_from_slice(line.text.as_bytes());
            plain.push(b'\n');
        }
        if lacks_line_end {
            plain.pop();
        }
    })?;
    Ok(plain.into())
}
