//! KHangMan's `.kvtml`: each `entry` gives its first `text`, and its `comment` as the hint.
//!
//! Nothing is fetched, and no entity is expanded but XML's own five and character numbers.

use hangman_core::{escape, is_padding};
use quick_xml::Reader;
use quick_xml::escape::resolve_predefined_entity;
use quick_xml::events::{BytesRef, Event};

use super::{NESTING_LIMIT, Parsed, WordCollector};

#[derive(Clone, Copy, PartialEq)]
enum Element {
    Entry,
    Text,
    Comment,
    Other,
}

const NO_WORDS: &str = "expected KHangMan's XML, with a word in the text of an entry; found none";

pub fn read<'a>(text: &str, mut collector: WordCollector<'a>) -> Parsed<'a> {
    let start = text.trim_start_matches(is_padding);
    if !["<?", "<!", "<kvtml"]
        .iter()
        .any(|tag| start.starts_with(tag))
    {
        return None;
    }
    let mut reader = Reader::from_str(text);
    Some(match walk(&mut reader, &mut collector) {
        Ok(()) if collector.found() > 0 => Ok(collector),
        Ok(()) => Err(NO_WORDS.into()),
        Err(reason) => {
            let read = text.bytes().take(reader.buffer_position() as usize);
            let line = 1 + read.filter(|byte| *byte == b'\n').count();
            Err(format!("line {line}: {reason}"))
        }
    })
}

fn broken(error: quick_xml::Error) -> String {
    // The parser's message may quote any amount of the input.
    let start: String = error.to_string().chars().take(120).collect();
    format!("broken XML: {}", escape(&start))
}

fn walk(reader: &mut Reader<&[u8]>, collector: &mut WordCollector) -> Result<(), String> {
    let mut open = Vec::new();
    let mut content = String::new();
    let mut word = None;
    let mut hint = String::new();
    loop {
        match reader.read_event().map_err(broken)? {
            Event::Start(_) if open.len() == NESTING_LIMIT => {
                return Err(format!(
                    "the XML nests deeper than the limit of {NESTING_LIMIT}"
                ));
            }
            Event::Start(tag) => {
                content.clear();
                open.push(match tag.local_name().as_ref() {
                    "entry" => Element::Entry,
                    _ if !open.contains(&Element::Entry) => Element::Other,
                    "text" => Element::Text,
                    "comment" => Element::Comment,
                    _ => Element::Other,
                });
            }
            Event::Text(part) => content += &part,
            Event::CData(part) => content += &part,
            Event::GeneralRef(reference) => content += &resolved(&reference),
            Event::End(_) => match open.pop() {
                Some(Element::Text) if word.is_none() => word = Some(content.clone()),
                Some(Element::Comment) if hint.is_empty() => hint.clone_from(&content),
                Some(Element::Entry) => {
                    // A lesson lists its entries as empty `entry` elements, which have no word.
                    if let Some(word) = word.take() {
                        collector.add(&word, &hint, None);
                    }
                    hint.clear();
                }
                _ => {}
            },
            Event::Eof if open.is_empty() => return Ok(()),
            Event::Eof => return Err("broken XML: it ends inside an element".into()),
            _ => {}
        }
    }
}

fn resolved(reference: &BytesRef) -> String {
    match reference.resolve_char_ref() {
        Ok(Some(character)) => character.into(),
        _ => resolve_predefined_entity(reference)
            .map_or_else(|| format!("&{};", &**reference), String::from),
    }
}
