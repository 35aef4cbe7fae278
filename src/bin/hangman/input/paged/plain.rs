//! A whole text as a program expects to read it: UTF-8 with LF line ends. It is decoded as the
//! line reader would, but a line may be of any length.

use super::{PAGE_SIZE, PagedBytes, PagedSlice, Spool};
use crate::input::encoding::{self, Decoder, LONGEST_MARK, SavedAs};
use crate::input::lines::{CTRL_Z, LineError, is_line_end};

impl PagedSlice<'_> {
    /// `None` for UTF-8 without a byte-order mark.
    pub fn unusual_encoding(self) -> Option<SavedAs> {
        self.marked_encoding()
            .or_else(|| (!self.is_utf8()).then_some(SavedAs::Guessed))
    }

    /// What its byte-order mark says, if it has one.
    pub fn marked_encoding(self) -> Option<SavedAs> {
        SavedAs::by_mark(&self.first(LONGEST_MARK).to_vec())
    }

    pub fn is_utf8(mut self) -> bool {
        loop {
            // A character that a page cuts in two starts the next one.
            let valid = encoding::utf8_prefix(&self.first(PAGE_SIZE).to_vec()).len();
            if valid == 0 {
                return self.is_empty();
            }
            self = self.after(valid as u64);
        }
    }
}

/// `None` if the text is plain already.
pub fn convert(text: PagedSlice) -> Result<Option<PagedBytes>, LineError> {
    let is_plain = text.unusual_encoding().is_none()
        && text.bytes().next_back() != Some(CTRL_Z)
        && !text.chunks().any(|chunk| chunk.contains(&b'\r'));
    if is_plain {
        return Ok(None);
    }
    let decoded = with_plain_line_ends(text)?;
    if decoded.raw().is_utf8() {
        return Ok(Some(decoded));
    }
    let guessed = with_guessed_lines(decoded.raw());
    if let Err(failure) = decoded.verify() {
        guessed.fail(failure);
    }
    Ok(Some(guessed))
}

fn with_plain_line_ends(text: PagedSlice) -> Result<PagedBytes, LineError> {
    let mut spool = Spool::default();
    let mut decoder = Decoder::new();
    let mut line = 1;
    let mut after_cr = false;
    let mut chunks = text.chunks().peekable();
    while let Some(chunk) = chunks.next() {
        let is_last = chunks.peek().is_none();
        let mut decoded = Vec::new();
        let outcome = decoder.decode(&chunk, is_last, &mut decoded);
        decoded.pop_if(|last| is_last && *last == CTRL_Z);

        let mut plain = Vec::with_capacity(decoded.len());
        for byte in decoded {
            if !is_line_end(&byte) {
                plain.push(byte);
            } else if !(after_cr && byte == b'\n') {
                plain.push(b'\n');
                line += 1;
            }
            after_cr = byte == b'\r';
        }
        spool.append(&plain);
        outcome.map_err(|_| LineError::Undecodable(line))?;
    }
    Ok(spool.finish())
}

fn with_guessed_lines(text: PagedSlice) -> PagedBytes {
    let mut spool = Spool::default();
    // Lines are gathered, since the spool's file is not buffered.
    let mut gathered = Vec::new();
    for line in text.lines() {
        let is_utf8 = line.is_utf8();
        for chunk in line.chunks() {
            if is_utf8 {
                gathered.extend_from_slice(&chunk);
            } else {
                gathered.extend_from_slice(encoding::guess(&chunk).as_bytes());
            }
            if gathered.len() as u64 >= PAGE_SIZE {
                spool.append(&gathered);
                gathered.clear();
            }
        }
    }
    spool.append(&gathered);
    spool.finish()
}
