//! Results as JUnit XML, which CI services show. XML cannot hold control characters, and our
//! text has none: names and output were escaped on their way in.

use std::fs::File;
use std::io::{self, BufReader};
use std::time::Duration;

use quick_xml::events::{BytesDecl, BytesStart, BytesText, Event};
use quick_xml::{Reader, Writer};

use super::place::{self, Place};
use super::{CheckedRun, View, text, wording};
use crate::paths::path_text;
use crate::run::{TestResult, Verdict};
use crate::suite::Test;
use crate::suite::discover::unused::Unused;

const SUITE: &str = "hangman";

fn seconds(time: Duration) -> String {
    format!("{:.3}", time.as_secs_f64())
}

/// A `testcase` element.
struct Case<'a> {
    name: String,
    time: Duration,
    failure: Option<CaseFailure<'a>>,
}

/// A `failure` or an `error` element.
struct CaseFailure<'a> {
    element: &'static str,
    kind: &'static str,
    place: Option<Place<'a>>,
    message: String,
    text: String,
}

impl<'a> Case<'a> {
    fn of_test(test: &'a Test, result: &TestResult, view: View) -> Self {
        let failure = (!result.is_pass()).then(|| CaseFailure {
            element: match result.verdict() {
                Verdict::BadTest => "error",
                _ => "failure",
            },
            kind: wording::code(result.verdict()),
            place: place::of_failure(test, result),
            message: place::summary(test, result, view.audience),
            text: text::result(test, result, view),
        });
        Self {
            name: test.name.clone(),
            time: result.time,
            failure,
        }
    }

    fn of_unused(unused: &'a Unused) -> Self {
        let file = &unused.path;
        let text = unused.sentence();
        Self {
            name: path_text(file),
            time: Duration::ZERO,
            failure: Some(CaseFailure {
                element: "error",
                kind: "UNUSED",
                place: Some(Place { file, line: None }),
                message: format!("{}: {text}", path_text(file)),
                text,
            }),
        }
    }

    fn write(&self, xml: &mut Writer<Vec<u8>>) -> io::Result<()> {
        let time = seconds(self.time);
        let attributes = [("name", &*self.name), ("classname", SUITE), ("time", &time)];
        let mut case = xml.create_element("testcase").with_attributes(attributes);
        let Some(failure) = &self.failure else {
            return case.write_empty().map(drop);
        };
        if let Some(Place { file, line }) = failure.place {
            case = case.with_attribute(("file", &*path_text(file)));
            if let Some(line) = line {
                case = case.with_attribute(("line", &*line.to_string()));
            }
        }
        let content = |xml: &mut Writer<Vec<u8>>| {
            xml.create_element(failure.element)
                .with_attributes([("type", failure.kind), ("message", &failure.message)])
                .write_text_content(BytesText::new(&failure.text))
                .map(drop)
        };
        case.write_inner_content(content).map(drop)
    }
}

pub fn render(run: CheckedRun) -> io::Result<Vec<u8>> {
    let view = run.view();
    let tests = run.results.iter();
    let mut cases: Vec<_> = tests
        .map(|(test, result)| Case::of_test(test, result, view))
        .collect();
    cases.extend(run.denied.iter().map(Case::of_unused));
    let count = |element: &str| {
        let failures = cases.iter().filter_map(|case| case.failure.as_ref());
        failures
            .filter(|failure| failure.element == element)
            .count()
    };
    let totals = [
        ("name", SUITE.into()),
        ("tests", cases.len().to_string()),
        ("failures", count("failure").to_string()),
        ("errors", count("error").to_string()),
        ("time", seconds(cases.iter().map(|case| case.time).sum())),
    ];
    let totals = || totals.iter().map(|(key, value)| (*key, value.as_str()));
    let mut xml = Writer::new_with_indent(Vec::new(), ' ', 2);
    xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    xml.create_element("testsuites")
        .with_attributes(totals())
        .write_inner_content(|xml| {
            xml.create_element("testsuite")
                .with_attributes(totals())
                .write_inner_content(|xml| cases.iter().try_for_each(|case| case.write(xml)))
                .map(drop)
        })?;
    xml.get_mut().push(b'\n');
    Ok(xml.into_inner())
}

/// Other tools write JUnit too, and may call their suite `hangman`, so every element is looked at.
pub fn is_ours(file: BufReader<File>) -> bool {
    let mut reader = Reader::from_reader(file);
    let mut buffer = Vec::new();
    let mut has_case = false;
    loop {
        buffer.clear();
        match reader.read_event_into(&mut buffer) {
            Ok(Event::Start(element) | Event::Empty(element)) => {
                if !is_our_element(&element) {
                    return false;
                }
                has_case |= element.name().as_ref() == "testcase";
            }
            Ok(Event::Eof) => return has_case,
            Ok(_) => {}
            Err(_) => return false,
        }
    }
}

fn is_our_element(element: &BytesStart) -> bool {
    let names_us = |key: &str| {
        let attribute = element.try_get_attribute(key).ok().flatten();
        attribute.is_some_and(|attribute| attribute.value == SUITE)
    };
    match element.name().as_ref() {
        "testsuites" | "testsuite" => names_us("name"),
        "testcase" => names_us("classname"),
        "failure" | "error" => true,
        _ => false,
    }
}
