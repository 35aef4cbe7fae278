//! A short word in two vector registers, where the judge's speed comes from.
//!
//! Each letter takes one of 16 lanes. A guess is then one compare and one blend, and printing the
//! mask is a copy of fixed size, with no branch that depends on the letters.

use wide::u8x16;

use crate::{Letter, Outcome, Word};

const LANES: usize = 16;
const HIDDEN: u8 = b'_';
/// The first byte of every character from `À` to `ÿ`.
const ACCENT_LEAD: u8 = 0xc3;
const LOWER_CASE_BIT: u8 = 0x20;
/// The longest word with its line end, or the longest mask with a copy of full size after it.
pub(crate) const WORD_ROOM: usize = 3 * LANES;

/// One of a-z and à-ÿ, as the last byte of its UTF-8. The accented ones have the top bit set.
#[derive(Clone, Copy)]
pub(crate) struct Code(u8);

impl Code {
    /// The letter that `bytes` start with, in either case, and how many bytes it takes.
    #[inline]
    pub(crate) fn read(bytes: &[u8]) -> Option<(Self, usize)> {
        match *bytes {
            [byte, ..] if byte.is_ascii_alphabetic() => Some((Self(byte | LOWER_CASE_BIT), 1)),
            // `×` and `÷` are no letters, and `ß` is no capital.
            [ACCENT_LEAD, byte, ..] if !matches!(byte, 0x97 | 0xb7 | 0x9f) => {
                Some((Self(byte | LOWER_CASE_BIT), 2))
            }
            _ => None,
        }
    }

    pub(crate) fn of(letter: Letter) -> Option<Self> {
        let mut bytes = [0; 4];
        letter.as_char().encode_utf8(&mut bytes);
        Self::read(&bytes).map(|(code, _)| code)
    }

    /// a-z get bits 1 to 26, and à-ÿ bits 32 to 63.
    #[inline]
    fn bit(self) -> u64 {
        1 << ((self.0 & 0x1f) | (self.0 >> 7 << 5))
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Board {
    /// Lanes past the word's end are 0, which no guess equals.
    word: u8x16,
    mask: u8x16,
    /// A bit for each lane that is still hidden.
    hidden: u32,
    /// A bit for each code.
    tried: u64,
    letters: u8,
}

impl Board {
    /// `None` if the word is too long, or has a mark or a letter without a [`Code`].
    pub(crate) fn of(word: &Word) -> Option<Self> {
        let (mut padded, bytes) = ([0; WORD_ROOM], word.as_str().as_bytes());
        padded.get_mut(..bytes.len())?.copy_from_slice(bytes);
        let (board, size) = Self::read(&padded);
        (size == bytes.len()).then_some(board)
    }

    /// The first letters of `bytes`, up to 16, and how many bytes they take.
    #[inline]
    pub(crate) fn read(bytes: &[u8; WORD_ROOM]) -> (Self, usize) {
        let mut word = lanes(bytes) | u8x16::splat(LOWER_CASE_BIT);
        let from_a = word - u8x16::splat(b'a');
        let is_letter = from_a.min(u8x16::splat(b'z' - b'a')).cmp_eq(from_a);
        let mut letters = is_letter.move_mask().trailing_ones() as usize;
        let mut size = letters;
        if bytes.get(size) == Some(&ACCENT_LEAD) {
            (word, letters, size) = read_accented(bytes);
        }
        let board = Self {
            word: word & first_lanes(letters),
            mask: u8x16::splat(HIDDEN),
            hidden: (1 << letters) - 1,
            tried: 0,
            letters: letters as u8,
        };
        (board, size)
    }

    pub(crate) fn letters(&self) -> usize {
        self.letters.into()
    }

    /// `None` for a repeat.
    #[inline]
    pub(crate) fn guess(&mut self, code: Code) -> Option<Outcome> {
        if self.tried & code.bit() != 0 {
            return None;
        }
        self.tried |= code.bit();
        let found = self.word.cmp_eq(u8x16::splat(code.0));
        self.mask = found.blend(self.word, self.mask);
        let positions = found.move_mask().cast_unsigned();
        self.hidden &= !positions;
        Some(if positions == 0 {
            Outcome::Miss
        } else {
            Outcome::Hit
        })
    }

    pub(crate) fn reveal_all(&mut self) {
        (self.mask, self.hidden) = (self.word, 0);
    }

    #[inline]
    pub(crate) fn is_revealed(&self) -> bool {
        self.hidden == 0
    }

    /// Writes the mask as UTF-8, and returns its size. What follows it in `room` is scribbled on.
    #[inline]
    pub(crate) fn write_mask(&self, room: &mut [u8; WORD_ROOM]) -> usize {
        let mut source = [0; 2 * LANES];
        source[..LANES].copy_from_slice(self.mask.as_array_ref());
        room[..LANES].copy_from_slice(&source[..LANES]);
        // Each accented letter gets its lead byte back, which moves the rest of the mask by one.
        let (mut accented, mut leads) = (self.mask.move_mask(), 0);
        while accented != 0 {
            let lane = accented.trailing_zeros() as usize % LANES;
            let at = lane + leads % LANES;
            room[at] = ACCENT_LEAD;
            room[at + 1..][..LANES].copy_from_slice(&source[lane..][..LANES]);
            (accented, leads) = (accented & (accented - 1), leads + 1);
        }
        self.letters() + leads
    }
}

#[inline]
fn lanes(bytes: &[u8]) -> u8x16 {
    u8x16::new(bytes.first_chunk().copied().unwrap_or_default())
}

/// All ones in the first `count` lanes.
#[inline]
fn first_lanes(count: usize) -> u8x16 {
    const ONES_THEN_ZEROS: [[u8; LANES]; 2] = [[u8::MAX; LANES], [0; LANES]];
    lanes(&ONES_THEN_ZEROS.as_flattened()[LANES.saturating_sub(count)..])
}

/// The lanes of a word with accents, how many they are, and how many bytes they take.
fn read_accented(bytes: &[u8; WORD_ROOM]) -> (u8x16, usize, usize) {
    let (mut word, mut letters, mut size) = ([0; LANES], 0, 0);
    while letters < LANES
        && let Some((Code(code), length)) = Code::read(&bytes[size..])
    {
        word[letters] = code;
        (letters, size) = (letters + 1, size + length);
    }
    (u8x16::new(word), letters, size)
}
