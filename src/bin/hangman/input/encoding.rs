//! All that is known of encodings. A byte-order mark tells UTF-8 or UTF-16. Without one a text is
//! UTF-8, and a line that is not is guessed to be Windows-1252.

use std::borrow::Cow;

use encoding_rs::{DecoderResult, Encoding, UTF_8, WINDOWS_1252};

const BYTE_ORDER_MARKS: [&[u8]; 3] = [b"\xef\xbb\xbf", b"\xff\xfe", b"\xfe\xff"];
pub const LONGEST_MARK: u64 = 3;

/// The warning for a line that was [guessed](guess).
pub const GUESSED_ENCODING: &str =
    "expected UTF-8, found other bytes; Windows-1252 is assumed, which is a guess";

/// A way of saving a file that we read and online judges do not.
#[derive(Clone, Copy, PartialEq)]
pub enum SavedAs {
    Utf8WithMark,
    Utf16,
    Guessed,
}

impl SavedAs {
    /// What the byte-order mark at the start of a text says, if it has one.
    pub fn by_mark(start: &[u8]) -> Option<Self> {
        let (encoding, _) = Encoding::for_bom(start)?;
        Some(if encoding == UTF_8 {
            Self::Utf8WithMark
        } else {
            Self::Utf16
        })
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Utf8WithMark => "UTF-8",
            Self::Utf16 => "UTF-16",
            Self::Guessed => "Windows-1252",
        }
    }
}

/// The longest start of `bytes` that is UTF-8.
pub fn utf8_prefix(bytes: &[u8]) -> &str {
    // On accented text this is many times faster than `str::from_utf8`.
    match UTF_8.decode_without_bom_handling_and_without_replacement(bytes) {
        Some(Cow::Borrowed(text)) => text,
        _ => bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid()),
    }
}

/// The text of a line, or a part of one, that is not UTF-8.
pub fn guess(bytes: &[u8]) -> Cow<'_, str> {
    WINDOWS_1252.decode_without_bom_handling(bytes).0
}

/// Makes a stream's line ends single bytes: UTF-16 becomes UTF-8, a byte-order mark is dropped,
/// and anything else passes through.
pub enum Decoder {
    /// The bytes so far could still be the start of a byte-order mark. No mark holds a line end,
    /// so waiting for the rest never holds back a line of a live pipe.
    Undecided(Vec<u8>),
    PassThrough,
    Utf16(encoding_rs::Decoder),
}

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[error("expected UTF-16, as the byte-order mark says, found half a character")]
pub struct DecodeError;

impl Decoder {
    pub fn new() -> Self {
        Self::Undecided(Vec::new())
    }

    /// Appends to `out`. The text before an error is still appended.
    pub fn decode(
        &mut self,
        input: &[u8],
        is_last: bool,
        out: &mut Vec<u8>,
    ) -> Result<(), DecodeError> {
        match self {
            Self::PassThrough => out.extend_from_slice(input),
            Self::Undecided(start) => {
                start.extend_from_slice(input);
                let is_partial = |mark: &&[u8]| mark.len() > start.len() && mark.starts_with(start);
                if is_last || !BYTE_ORDER_MARKS.iter().any(is_partial) {
                    let start = std::mem::take(start);
                    let (encoding, mark_length) = Encoding::for_bom(&start).unwrap_or((UTF_8, 0));
                    *self = if encoding == UTF_8 {
                        Self::PassThrough
                    } else {
                        Self::Utf16(encoding.new_decoder_without_bom_handling())
                    };
                    return self.decode(&start[mark_length..], is_last, out);
                }
            }
            Self::Utf16(decoder) => {
                let used = out.len();
                let needed = decoder.max_utf8_buffer_length_without_replacement(input.len());
                out.resize(used + needed.ok_or(DecodeError)?, 0);
                let (result, _, written) =
                    decoder.decode_to_utf8_without_replacement(input, &mut out[used..], is_last);
                out.truncate(used + written);
                if result != DecoderResult::InputEmpty {
                    return Err(DecodeError);
                }
            }
        }
        Ok(())
    }
}
