use hangman_core::{Letter, LetterError, Word, WordError, escape, excerpt, fold};
use proptest::prelude::*;

#[test]
fn every_spelling_of_a_letter_is_that_letter() {
    let spellings = [
        ("a", 'a'),
        ("Z", 'z'),
        ("À", 'à'),
        ("a\u{300}", 'à'),
        ("N\u{303}", 'ñ'),
        ("İ", 'i'),
        ("I\u{307}", 'i'),
        ("J\u{30c}", 'ǰ'),
        ("Σ", 'σ'),
        ("ẞ", 'ß'),
        ("\u{212a}", 'k'),
        ("猫", '猫'),
    ];
    for (text, letter) in spellings {
        assert_eq!(text.parse().map(Letter::as_char), Ok(letter), "{text}");
    }
}

#[test]
fn other_text_is_no_letter() {
    for text in [
        "", "7", "-", "·", "ʼ", "ŀ", "×", "a1", " a", "q\u{301}", "@", "[",
    ] {
        assert_eq!(
            text.parse::<Letter>(),
            Err(LetterError::NotALetter),
            "{text}"
        );
    }
    for text in ["ab", "c s", "l·l", "àé"] {
        assert_eq!(
            text.parse::<Letter>(),
            Err(LetterError::SeveralLetters),
            "{text}"
        );
    }
}

#[test]
fn words_have_one_spelling() {
    let spellings = [
        ("Gato", "gato"),
        ("CAÇÀ", "caçà"),
        ("cac\u{327}a\u{300}", "caçà"),
        ("coŀlegi", "col·legi"),
        ("COĿLEGI", "col·legi"),
        ("COL.LEGI", "col·legi"),
        ("col•legi", "col·legi"),
        ("l.l.l", "l·l·l"),
        ("d’ahir", "d'ahir"),
        ("dʼahir", "d'ahir"),
        ("Pèl-roig", "pèl-roig"),
        ("İSTANBUL", "istanbul"),
        ("ΟΔΟΣ", "οδοσ"),
    ];
    for (text, normal) in spellings {
        assert_eq!(text.parse::<Word>().unwrap().as_str(), normal);
    }
}

#[test]
fn a_refused_word_names_its_fault() {
    let faults = [
        ("", WordError::NoLetter),
        ("-'·", WordError::NoLetter),
        ("ʼ", WordError::NoLetter),
        ("bon dia", WordError::BadCharacter(' ')),
        ("sol.", WordError::BadCharacter('.')),
        ("a•l", WordError::BadCharacter('•')),
        ("a_b", WordError::BadCharacter('_')),
        ("a÷b", WordError::BadCharacter('÷')),
        ("r2d2", WordError::BadCharacter('2')),
    ];
    for (text, fault) in faults {
        assert_eq!(text.parse::<Word>(), Err(fault), "{text}");
    }
}

#[test]
fn the_latin_shortcuts_agree_with_the_general_path() {
    // A letter from beyond the shortcuts sends the whole text down the general path.
    for character in '\0'..'\u{400}' {
        let alone = format!("a{character}").parse::<Word>();
        let general = format!("猫a{character}").parse::<Word>();
        assert_eq!(
            alone.map(|word| format!("猫{word}")),
            general.map(|word| word.to_string())
        );

        let as_word = character.to_string().parse::<Word>().ok();
        let as_word = as_word.filter(|word| word.as_str().chars().count() == 1);
        assert_eq!(
            Letter::try_from(character)
                .ok()
                .map(|letter| letter.to_string()),
            as_word.map(|word| word.to_string()),
        );
    }
}

#[test]
fn folding_touches_only_the_five_vowels() {
    assert_eq!(fold("ÁÀÂÄ éèêë íìîï óòôö úùûü"), "aaaa eeee iiii oooo uuuu");
    assert_eq!(fold("ÑÇãåý"), "ñçãåý");
}

#[test]
fn quoted_text_is_cut_and_harmless() {
    assert_eq!(
        escape("a\r\u{202e}\u{9b}\u{feff}ç"),
        r"a\r\u{202e}\u{9b}\u{feff}ç"
    );
    assert_eq!(escape("\u{303}n\u{303}"), "\\u{303}n\u{303}");
    assert_eq!(excerpt(&"é".repeat(40)), "é".repeat(40));
    assert_eq!(excerpt(&"é".repeat(41)), "é".repeat(40) + "...");
}

proptest! {
    #![proptest_config(crate::seeded::config())]

    #[test]
    fn a_printed_word_reads_back_as_itself(text in "[lL.•ŀİΆJʼ\u{345}\u{30c}\\p{Alphabetic}]{1,6}|[lL.•ŀİΆJʼ\u{345}\u{30c}]{1,4}") {
        if let Ok(word) = text.parse::<Word>() {
            prop_assert_eq!(&word.to_string().parse(), &Ok(word.clone()));
            for letter in word.letters() {
                prop_assert_eq!(letter.to_string().parse(), Ok(letter));
            }
        }
    }
}
