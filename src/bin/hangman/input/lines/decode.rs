//! Bytes as they were saved, to bytes in which a line end is one byte: UTF-16 becomes UTF-8, a
//! byte-order mark is dropped, and anything else passes through.

use encoding_rs::{DecoderResult, Encoding, UTF_8};

const BYTE_ORDER_MARKS: [&[u8]; 3] = [b"\xef\xbb\xbf", b"\xff\xfe", b"\xfe\xff"];

pub enum Decoder {
    /// The bytes so far could still be the start of a byte-order mark. No mark holds a line end,
    /// so waiting for the rest never holds back a line of a live pipe.
    Undecided(Vec<u8>),
    Bytes,
    Utf16(encoding_rs::Decoder),
}

pub struct BrokenUtf16;

impl Decoder {
    /// Appends to `out`. The text before a fault is still appended.
    pub fn decode(
        &mut self,
        input: &[u8],
        is_last: bool,
        out: &mut Vec<u8>,
    ) -> Result<(), BrokenUtf16> {
        match self {
            Self::Bytes => out.extend_from_slice(input),
            Self::Undecided(start) => {
                start.extend_from_slice(input);
                let is_partial = |mark: &&[u8]| mark.len() > start.len() && mark.starts_with(start);
                if is_last || !BYTE_ORDER_MARKS.iter().any(is_partial) {
                    let start = std::mem::take(start);
                    let (encoding, mark_length) = Encoding::for_bom(&start).unwrap_or((UTF_8, 0));
                    *self = if encoding == UTF_8 {
                        Self::Bytes
                    } else {
                        Self::Utf16(encoding.new_decoder_without_bom_handling())
                    };
                    return self.decode(&start[mark_length..], is_last, out);
                }
            }
            Self::Utf16(decoder) => {
                let used = out.len();
                let room = decoder.max_utf8_buffer_length_without_replacement(input.len());
                out.resize(used + room.ok_or(BrokenUtf16)?, 0);
                let (result, _, written) =
                    decoder.decode_to_utf8_without_replacement(input, &mut out[used..], is_last);
                out.truncate(used + written);
                if result != DecoderResult::InputEmpty {
                    return Err(BrokenUtf16);
                }
            }
        }
        Ok(())
    }
}
