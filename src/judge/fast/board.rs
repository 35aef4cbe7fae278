//! A short word in two vector registers.
//!
//! Each letter takes one of 16 lanes, as the last byte of its UTF-8. A guess is then one compare
//! and a few bit operations, and printing the mask is a copy of fixed size. An accented letter gets
//! a lane for its first byte when it is revealed, so the mask is always UTF-8. Marks keep
//! all their bytes, which no guess equals.

use wide::u8x16;

pub(super) const LANES: usize = 16;
/// How much of the input [`Board::read`] looks at: the longest word, and its line end.
pub(super) const WINDOW: usize = LANES + 2;
/// The first byte of every character from `À` to `ÿ`.
pub(super) const ACCENT_LEAD: u8 = 0xc3;
const MIDDLE_DOT: &[u8] = "·".as_bytes();
const HIDDEN: u8 = b'_';
const LOWER_CASE_BIT: u8 = 0x20;

/// One of a-z and à-ÿ, ready to be guessed.
#[derive(Clone, Copy)]
pub(super) struct FastLetter {
    /// In every lane, the last byte of its UTF-8.
    lanes: u8x16,
    /// Its own bit in a set of letters; none in the entry of a byte that ends no letter.
    bit: u64,
}

/// Indexed by the last byte of a letter in either case.
static LETTERS: [FastLetter; 256] = {
    let mut letters = [FastLetter {
        lanes: u8x16::new([0; LANES]),
        bit: 0,
    }; 256];
    let mut index = 0;
    while index < letters.len() {
        let byte = index as u8;
        // `×` and `÷` are no letters, and `ß` is no capital.
        let ends_accent = matches!(byte, 0x80..=0xbf) && !matches!(byte, 0x97 | 0xb7 | 0x9f);
        if byte.is_ascii_alphabetic() || ends_accent {
            letters[index] = FastLetter {
                lanes: u8x16::new([byte | LOWER_CASE_BIT; LANES]),
                bit: 1 << (byte % 32 + if ends_accent { 32 } else { 0 }),
            };
        }
        index += 1;
    }
    letters
};

impl FastLetter {
    /// The letter that this byte ends, alone or after [`ACCENT_LEAD`].
    #[inline]
    pub(super) fn ending_in(byte: u8) -> Option<&'static Self> {
        Some(&LETTERS[usize::from(byte)]).filter(|letter| letter.bit != 0)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Board {
    /// Lanes past the word's end are 0, which no guess equals.
    word: u8x16,
    mask: u8x16,
    /// How many lanes the mask takes.
    length: usize,
    /// A bit for each lane that is still hidden.
    hidden: u32,
    /// The bits of the letters that were guessed.
    tried: u64,
}

impl Board {
    /// The word that `window` starts with, as far as 16 bytes hold it, and its size in bytes.
    #[inline]
    pub(super) fn read(window: &[u8; WINDOW]) -> (Self, usize) {
        let bytes = lanes(window);
        let lower = bytes | u8x16::splat(LOWER_CASE_BIT);
        let plain = bits(in_range(lower, b'a', b'z'));
        let size = plain.trailing_ones() as usize;
        if window.get(size).is_some_and(|next| *next > b' ') {
            return Self::read_any(bytes, plain);
        }
        let board = Self {
            word: lower & first_lanes(size),
            mask: u8x16::splat(HIDDEN),
            length: size,
            hidden: (1 << size) - 1,
            tried: 0,
        };
        (board, size)
    }

    /// The same for a word that may have accents and marks. `plain` has a bit for each of a-z.
    #[inline]
    fn read_any(bytes: u8x16, plain: u32) -> (Self, usize) {
        let equal = |byte| bytes.cmp_eq(u8x16::splat(byte));
        let lower = bytes | u8x16::splat(LOWER_CASE_BIT);
        // After a lead byte these three end `×`, `÷` and `ß`, which `LETTERS` leaves out.
        let accent_ends =
            bits(in_range(lower, 0xa0, 0xbf)) & !bits(equal(0x97) | equal(0xb7) | equal(0x9f));
        let mut leads = bits(equal(ACCENT_LEAD)) & accent_ends >> 1;
        let dots = bits(equal(MIDDLE_DOT[0])) & bits(equal(MIDDLE_DOT[1])) >> 1;
        let pairs = leads | dots;
        let is_short_mark = equal(b'-') | equal(b'\'');
        let size = (plain | pairs | pairs << 1 | bits(is_short_mark)).trailing_ones() as usize;

        let is_mark = is_short_mark | equal(MIDDLE_DOT[0]) | equal(MIDDLE_DOT[1]);
        let mut word = is_mark.blend(bytes, lower) & first_lanes(size);
        let mut mask = is_mark.blend(bytes, u8x16::splat(HIDDEN));
        let mut length = size;
        leads &= (1 << size) - 1;
        while leads != 0 {
            word = remove_lane(word, leads.trailing_zeros());
            mask = remove_lane(mask, leads.trailing_zeros());
            leads = (leads & (leads - 1)) >> 1;
            length -= 1;
        }
        let hidden = bits(mask.cmp_eq(u8x16::splat(HIDDEN))) & ((1 << length) - 1);
        (
            Self {
                word,
                mask,
                length,
                hidden,
                tried: 0,
            },
            size,
        )
    }

    /// Before any guess: whether the word has two letters or more.
    #[inline]
    pub(super) fn has_several_letters(&self) -> bool {
        self.hidden & self.hidden.wrapping_sub(1) != 0
    }

    /// How many bytes the mask takes.
    #[inline]
    pub(super) fn length(&self) -> usize {
        // The remainder changes nothing, and spares the buffer's bounds checks.
        self.length % (2 * LANES)
    }

    /// The mask, and after its [length](Self::length) bytes that mean nothing.
    #[inline]
    pub(super) fn mask(&self) -> &[u8; LANES] {
        self.mask.as_array_ref()
    }

    /// How many different letters were guessed.
    #[inline]
    pub(super) fn turns(&self) -> u32 {
        self.tried.count_ones()
    }

    #[inline]
    pub(super) fn is_revealed(&self) -> bool {
        self.hidden == 0
    }

    /// Returns whether the letter is new.
    #[inline]
    pub(super) fn note_tried(&mut self, letter: &FastLetter) -> bool {
        let is_new = self.tried & letter.bit == 0;
        self.tried |= letter.bit;
        is_new
    }

    /// Shows a new letter, and returns a bit for each lane that holds it.
    #[inline]
    pub(super) fn reveal(&mut self, letter: &FastLetter) -> u32 {
        let found = self.word.cmp_eq(letter.lanes);
        // No letter is found twice, so flipping its lanes and bits reveals it.
        self.mask ^= found & (self.word ^ u8x16::splat(HIDDEN));
        self.hidden ^= bits(found);
        bits(found)
    }

    /// Puts a lead byte before each of these lanes, in which an accented letter was revealed.
    #[inline]
    pub(super) fn insert_leads(&mut self, mut found: u32) {
        while found != 0 {
            let lane = found.trailing_zeros();
            self.word = insert_lead(self.word, lane);
            self.mask = insert_lead(self.mask, lane);
            let before = self.hidden & ((1 << lane) - 1);
            self.hidden = before | (self.hidden ^ before) << 1;
            self.length += 1;
            found = (found & (found - 1)) << 1;
        }
    }
}

#[inline]
fn lanes(bytes: &[u8]) -> u8x16 {
    u8x16::new(bytes.first_chunk().copied().unwrap_or_default())
}

/// A bit for each lane that a comparison has set.
#[inline]
fn bits(compared: u8x16) -> u32 {
    compared.move_mask().cast_unsigned()
}

#[inline]
fn in_range(bytes: u8x16, first: u8, last: u8) -> u8x16 {
    let offset = bytes - u8x16::splat(first);
    offset.min(u8x16::splat(last - first)).cmp_eq(offset)
}

/// All ones in the first `count` lanes.
#[inline]
fn first_lanes(count: usize) -> u8x16 {
    const ONES_THEN_ZEROS: [[u8; LANES]; 2] = [[u8::MAX; LANES], [0; LANES]];
    lanes(&ONES_THEN_ZEROS.as_flattened()[LANES.saturating_sub(count)..])
}

#[inline]
fn remove_lane(bytes: u8x16, lane: u32) -> u8x16 {
    let moved_down = u128::from_le_bytes(bytes.to_array()) >> 8;
    first_lanes(lane as usize).blend(bytes, u8x16::new(moved_down.to_le_bytes()))
}

#[inline]
fn insert_lead(bytes: u8x16, lane: u32) -> u8x16 {
    let moved_up = u128::from_le_bytes(bytes.to_array()) << 8;
    let with_lead = first_lanes(lane as usize).blend(bytes, u8x16::splat(ACCENT_LEAD));
    first_lanes(lane as usize + 1).blend(with_lead, u8x16::new(moved_up.to_le_bytes()))
}
