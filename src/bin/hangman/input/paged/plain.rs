//! A whole text as a program expects to read it. It is decoded as the line reader would, but a
//! line may be of any length.

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};

use super::{PAGE_SIZE, PagedBytes, PagedSlice, Spool};
use crate::input::lines::{CTRL_Z, Decoder, LineError, is_line_end};

/// A way of saving a file that we read and online judges do not.
#[derive(Clone, Copy, PartialEq)]
pub enum SavedAs {
    MarkedUtf8,
    Utf16,
    Windows1252,
}

pub fn unusual_encoding(text: PagedSlice) -> Option<SavedAs> {
    match Encoding::for_bom(&text.first(3).to_vec()) {
        Some((encoding, _)) if encoding == UTF_8 => Some(SavedAs::MarkedUtf8),
        Some(_) => Some(SavedAs::Utf16),
        None => (!text.is_utf8()).then_some(SavedAs::Windows1252),
    }
}

/// `None` if the text is plain already.
pub fn convert(text: PagedSlice) -> Result<Option<PagedBytes>, LineError> {
    let mut plain = PlainWriter::default();
    match unusual_encoding(text) {
        None if !ends_in_ctrl_z(text) && !text.chunks().any(|chunk| chunk.contains(&b'\r')) => {
            return Ok(None);
        }
        Some(SavedAs::Utf16) => plain.append_utf16(text)?,
        Some(SavedAs::MarkedUtf8) => plain.append_bytes(text.after(3)),
        _ => plain.append_bytes(text),
    }
    Ok(Some(plain.spool.finish()))
}

fn ends_in_ctrl_z(text: PagedSlice) -> bool {
    text.bytes().next_back() == Some(CTRL_Z)
}

impl PagedSlice<'_> {
    /// By its byte-order mark.
    pub fn is_utf16(self) -> bool {
        Encoding::for_bom(&self.first(2).to_vec()).is_some()
    }

    pub fn is_utf8(mut self) -> bool {
        // A character that a block cuts in two starts the next one.
        while let valid @ 1.. = Encoding::utf8_valid_up_to(&self.first(PAGE_SIZE).to_vec()) {
            self = self.after(valid as u64);
        }
        self.is_empty()
    }
}

/// Takes UTF-8, and makes every line end an LF.
#[derive(Default)]
struct PlainWriter {
    spool: Spool,
    after_cr: bool,
    line_ends: u64,
}

impl PlainWriter {
    fn append(&mut self, bytes: &[u8]) {
        let mut plain = Vec::with_capacity(bytes.len());
        for &byte in bytes {
            if !(self.after_cr && byte == b'\n') {
                plain.push(if byte == b'\r' { b'\n' } else { byte });
                self.line_ends += u64::from(is_line_end(&byte));
            }
            self.after_cr = byte == b'\r';
        }
        self.spool.append(&plain);
    }

    fn append_bytes(&mut self, text: PagedSlice) {
        let text = text.first(text.length() - u64::from(ends_in_ctrl_z(text)));
        if text.is_utf8() {
            return text.chunks().for_each(|chunk| self.append(&chunk));
        }
        for line in text.split_after(is_line_end) {
            let is_utf8 = line.is_utf8();
            for chunk in line.chunks() {
                match is_utf8 {
                    true => self.append(&chunk),
                    false => self.append(
                        WINDOWS_1252
                            .decode_without_bom_handling(&chunk)
                            .0
                            .as_bytes(),
                    ),
                }
            }
        }
    }

    fn append_utf16(&mut self, text: PagedSlice) -> Result<(), LineError> {
        let (mut decoder, mut chunks) = (Decoder::Undecided(Vec::new()), text.chunks().peekable());
        while let Some(chunk) = chunks.next() {
            let (is_last, mut decoded) = (chunks.peek().is_none(), Vec::new());
            let outcome = decoder.decode(&chunk, is_last, &mut decoded);
            decoded.pop_if(|last| is_last && *last == CTRL_Z);
            self.append(&decoded);
            outcome.map_err(|_| LineError::BrokenUtf16(self.line_ends + 1))?;
        }
        Ok(())
    }
}
