//! A pupil's comment in Moodle: our feedback between two marks, and any other text below it.
//!
//! Moodle takes a comment as HTML, and gives it back as plain text on one line. So the marks are
//! visible words, and they are the same in every language and release.

use hangman_core::is_padding;

use crate::language::{Locale, t};

const START: &str = "[hangman]";
const END: &str = "[/hangman]";
/// It looks like `<`, and starts no tag.
const WIDE_LESS_THAN: char = '\u{ff1c}';
/// It is invisible, and keeps an `&` from starting an entity.
const WORD_JOINER: char = '\u{2060}';

/// What a downloaded comment holds beside our feedback and our heading. It may be empty.
pub fn other_text(comment: &str) -> String {
    let mut text = match around_feedback(comment) {
        Some((before, after)) => format!("{} {}", trimmed(before), trimmed(after)),
        None => comment.into(),
    };
    // An earlier run may have spoken another language.
    for locale in Locale::ALL {
        text = text.replace(&t!(locale, "comment-earlier"), "");
    }
    trimmed(&text)
        .replace(WIDE_LESS_THAN, "<")
        .replace(&format!("&{WORD_JOINER}"), "&")
}

/// `None` unless there is exactly one start and one end, in that order.
fn around_feedback(comment: &str) -> Option<(&str, &str)> {
    let (before, rest) = comment.split_once(START)?;
    let (_, after) = rest.split_once(END)?;
    let is_once = |mark| comment.matches(mark).count() == 1;
    (is_once(START) && is_once(END)).then_some((before, after))
}

fn trimmed(text: &str) -> &str {
    text.trim_matches(is_padding)
}

pub fn html(feedback: &str, other_text: &str) -> String {
    let mut html = format!("<pre>{START}\n{}{END}</pre>", escaped(feedback));
    if !other_text.is_empty() {
        let heading = t!("comment-earlier");
        html += &format!("<p>{heading}</p><p>{}</p>", escaped(other_text));
    }
    html
}

/// The text as HTML, without any mark that the next run could take for ours.
fn escaped(text: &str) -> String {
    quick_xml::escape::partial_escape(inert(text))
        .replace('"', "&quot;")
        // Moodle's reader takes a backslash for an escape, and the gallows has two.
        .replace('\\', "&#92;")
        .replace(START, "(hangman)")
        .replace(END, "(/hangman)")
}

/// Moodle's quick grading saves every comment again with one level of entities decoded, which
/// would bring an escaped tag to life. So the text itself must hold no tag and no entity.
fn inert(text: &str) -> String {
    let mut inert = String::new();
    let mut characters = text.chars().peekable();
    while let Some(character) = characters.next() {
        match (character, characters.peek()) {
            ('<', next) if next != Some(&' ') => inert.push(WIDE_LESS_THAN),
            ('&', Some(&next)) if next.is_alphabetic() || next == '#' => {
                inert.extend(['&', WORD_JOINER]);
            }
            _ => inert.push(character),
        }
    }
    inert
}

#[cfg(test)]
mod tests {
    use super::*;

    /// As Moodle's download gives it.
    fn downloaded(html: &str) -> String {
        let texts = html.split('<').filter_map(|part| part.split_once('>'));
        let joined = Vec::from_iter(texts.map(|(_, text)| text)).join(" ");
        quick_xml::escape::unescape(&joined)
            .unwrap()
            .replace('\n', " ")
    }

    #[test]
    fn only_what_lies_between_one_pair_of_marks_is_ours() {
        for (comment, other) in [
            ("[hangman] old [/hangman]", ""),
            (
                "Bé [hangman] old [/hangman] Earlier comment: fet",
                "Bé  fet",
            ),
            ("[hangman] old [/hangman] Comentari anterior:", ""),
            ("Alumne 1 File: a.py", "Alumne 1 File: a.py"),
            ("[hangman] cut", "[hangman] cut"),
            ("[/hangman] a [hangman]", "[/hangman] a [hangman]"),
            (
                "[hangman] a [hangman] b [/hangman]",
                "[hangman] a [hangman] b [/hangman]",
            ),
            (
                "[hangman] a [/hangman] b [/hangman]",
                "[hangman] a [/hangman] b [/hangman]",
            ),
        ] {
            assert_eq!(other_text(comment), other);
        }
    }

    #[test]
    fn no_decoding_of_entities_brings_a_tag_to_life() {
        let mut text = escaped("</textarea><svg onload=f()> &lt;b> &#60;i> &amp;lt;u> <\n<");
        for _ in 0..3 {
            // As in a browser, an `&` that starts no entity stays as it is.
            for (entity, plain) in [("&lt;", "<"), ("&#60;", "<"), ("&amp;", "&")] {
                text = text.replace(entity, plain);
            }
            assert!(!text.contains('<'), "{text}");
        }
        assert_eq!(escaped("a < b && c"), "a &lt; b &amp;&amp; c");
    }

    #[test]
    fn round_after_round_a_comment_does_not_grow() {
        let feedback = "File: [/hangman].py\n|  /|\\\" <b> [hangman]\n";
        let first = html(feedback, &other_text("Look at <this> & R&D < [hangman] \\"));
        let second = html(feedback, &other_text(&downloaded(&first)));
        assert_eq!(first, second);
        assert!(first.ends_with(
            "[/hangman]</pre><p>Earlier comment:</p><p>Look at \u{ff1c}this&gt; &amp; R&amp;\u{2060}D &lt; (hangman) &#92;</p>"
        ));
    }
}
