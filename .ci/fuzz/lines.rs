//! How a file is cut into reads makes no difference to its lines.

#![no_main]

#[allow(dead_code, reason = "the binary uses more of it")]
#[path = "../../src/bin/hangman/input/encoding.rs"]
mod encoding;
#[allow(dead_code, reason = "the binary uses more of it")]
#[path = "../../src/bin/hangman/input/lines.rs"]
mod lines;

use std::io::{self, Read};

use lines::{LINE_LIMIT, LineError, LineReader};

struct Trickle<'a, S>(&'a [u8], S);

impl<S: Iterator<Item = usize>> Read for Trickle<'_, S> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let size = self.1.next().unwrap_or(usize::MAX).min(buffer.len());
        self.0.read(&mut buffer[..size])
    }
}

fn read(source: impl Read) -> (Vec<(u64, String, bool)>, Option<LineError>) {
    let (mut reader, mut lines) = (LineReader::new(source), Vec::new());
    loop {
        match reader.batch() {
            Ok(Some(batch)) => {
                lines.extend(batch.map(|line| (line.number, line.text.into(), line.is_guessed)))
            }
            Ok(None) => {
                if !reader.fill().unwrap() {
                    return (lines, None);
                }
            }
            Err(error) => return (lines, Some(error)),
        }
    }
}

// Three sizes of reads; where a run of one byte goes in, to reach the limit on a line; then the file.
libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some(([sizes @ .., place], file)) = data.split_first_chunk::<4>() else {
        return;
    };
    let (mut file, place) = (file.to_vec(), usize::from(*place));
    if let Some(&byte) = file
        .get(place)
        .filter(|byte| place >= 248 && !lines::is_line_end(byte))
    {
        let length = [
            LINE_LIMIT,
            LINE_LIMIT / 2,
            LINE_LIMIT / 3,
            LINE_LIMIT * 4 / 3,
        ][place % 4];
        file.splice(place..place, std::iter::repeat_n(byte, length - 260));
    }
    let sizes = sizes.iter().map(|size| usize::from(*size) + 1).cycle();
    assert_eq!(read(Trickle(&file, sizes)), read(&file[..]));
});
