//! A short word in two vector registers, where the judge's speed comes from.
//!
//! Each letter takes one of 16 lanes. A guess is then one compare and a few bit operations, and printing the
//! mask is a copy of fixed size, with no branch that depends on the letters.

use wide::u8x16;

use crate::{Letter, Outcome, Word};

const LANES: usize = 16;
const HIDDEN: u8 = b'_';
/// The first byte of every character from `À` to `ÿ`.
pub(crate) const ACCENT_LEAD: u8 = 0xc3;
const LOWER_CASE_BIT: u8 = 0x20;
/// The longest word with its line end, or the longest mask with a copy of full size after it.
pub(crate) const WORD_BUFFER: usize = 3 * LANES;

/// One of a-z and à-ÿ, ready to be guessed.
#[derive(Clone, Copy)]
pub(crate) struct Code {
    /// In every lane, the last byte of its UTF-8. The accented ones have the top bit set.
    lanes: u8x16,
    /// Its own bit in a set of letters; none in the entry of a byte that ends no letter.
    bit: u64,
}

/// By the last byte of a letter in either case.
static CODES: [Code; 256] = {
    let mut codes = [Code {
        lanes: u8x16::new([0; LANES]),
        bit: 0,
    }; 256];
    let mut index = 0;
    while index < codes.len() {
        let (byte, lower) = (index as u8, index as u8 | LOWER_CASE_BIT);
        // `×` and `÷` are no letters, and `ß` is no capital.
        if byte.is_ascii_alphabetic()
            || matches!(byte, 0x80..=0xbf) && !matches!(byte, 0x97 | 0xb7 | 0x9f)
        {
            let bit = 1 << (lower % 32 + lower / 128 * 32);
            codes[index] = Code {
                lanes: u8x16::new([lower; LANES]),
                bit,
            };
        }
        index += 1;
    }
    codes
};

impl Code {
    /// The letter that this byte ends, alone or after [`ACCENT_LEAD`].
    #[inline]
    pub(crate) fn ending_in(byte: u8) -> Option<&'static Self> {
        Some(&CODES[usize::from(byte)]).filter(|code| code.bit != 0)
    }

    pub(crate) fn of(letter: Letter) -> Option<&'static Self> {
        match *letter.as_char().encode_utf8(&mut [0; 4]).as_bytes() {
            [byte] | [ACCENT_LEAD, byte] => Self::ending_in(byte),
            _ => None,
        }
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
        let (mut padded, bytes) = ([0; WORD_BUFFER], word.as_str().as_bytes());
        padded.get_mut(..bytes.len())?.copy_from_slice(bytes);
        let (board, size) = Self::read(&padded);
        (size == bytes.len()).then_some(board)
    }

    /// The first letters of `bytes`, up to 16, and how many bytes they take.
    #[inline]
    pub(crate) fn read(bytes: &[u8; WORD_BUFFER]) -> (Self, usize) {
        let mut word = lanes(bytes) | u8x16::splat(LOWER_CASE_BIT);
        let mut letters = plain_letters(word);
        let mut size = letters;
        if bytes.get(size) == Some(&ACCENT_LEAD) {
            (word, letters, size) = read_accented(bytes, letters);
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
        usize::from(self.letters) % (2 * LANES)
    }

    /// How many different letters were guessed.
    #[inline]
    pub(crate) fn turns(&self) -> u32 {
        self.tried.count_ones()
    }

    /// `None` for a repeat.
    #[inline]
    pub(crate) fn guess(&mut self, code: &Code) -> Option<Outcome> {
        if self.tried & code.bit != 0 {
            return None;
        }
        self.tried |= code.bit;
        let found = self.word.cmp_eq(code.lanes);
        // No letter is found twice, so flipping its lanes and bits reveals it.
        self.mask ^= found & (self.word ^ u8x16::splat(HIDDEN));
        let positions = found.move_mask().cast_unsigned();
        self.hidden ^= positions;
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
    pub(crate) fn write_mask(&self, buffer: &mut [u8; WORD_BUFFER]) -> usize {
        self.write_plain_mask(buffer) + restore_leads(self.mask, buffer)
    }

    /// The same, unless it [shows an accent](Self::shows_accent).
    #[inline]
    pub(crate) fn write_plain_mask(&self, buffer: &mut [u8; WORD_BUFFER]) -> usize {
        buffer[..LANES].copy_from_slice(self.mask.as_array_ref());
        self.letters()
    }

    #[inline]
    pub(crate) fn shows_accent(&self) -> bool {
        self.mask.move_mask() != 0
    }
}

/// Gives each accented letter its lead byte back, which moves the rest of the mask by one.
/// Returns how many there were.
#[inline]
fn restore_leads(mask: u8x16, buffer: &mut [u8; WORD_BUFFER]) -> usize {
    let (mut accented, mut leads) = (mask.move_mask(), 0);
    while accented != 0 {
        let lane = accented.trailing_zeros() as usize % LANES;
        let rest = u128::from_le_bytes(mask.to_array()) >> (8 * lane);
        let at = lane + leads % LANES;
        buffer[at] = ACCENT_LEAD;
        buffer[at + 1..][..LANES].copy_from_slice(&rest.to_le_bytes());
        (accented, leads) = (accented & (accented - 1), leads + 1);
    }
    leads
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

/// How many of the first lanes are a-z.
#[inline]
fn plain_letters(lanes: u8x16) -> usize {
    let from_a = lanes - u8x16::splat(b'a');
    let is_letter = from_a.min(u8x16::splat(b'z' - b'a')).cmp_eq(from_a);
    is_letter.move_mask().trailing_ones() as usize
}

/// The lanes of a word that goes on with an accent after some plain letters, how many they are,
/// and how many bytes they take. Each lead byte is dropped by loading the rest one byte later.
#[inline]
fn read_accented(bytes: &[u8; WORD_BUFFER], mut letters: usize) -> (u8x16, usize, usize) {
    let (mut word, mut leads) = (lanes(bytes), 0);
    while letters < LANES
        && let [ACCENT_LEAD, last, ref rest @ ..] = bytes[letters + leads..]
        && Code::ending_in(last).is_some()
    {
        leads += 1;
        word = first_lanes(letters).blend(word, lanes(&bytes[leads..]));
        letters =
            LANES.min(letters + 1 + plain_letters(lanes(rest) | u8x16::splat(LOWER_CASE_BIT)));
    }
    (
        word | u8x16::splat(LOWER_CASE_BIT),
        letters,
        letters + leads,
    )
}
