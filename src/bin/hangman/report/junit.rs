//! Results as JUnit XML, which CI services show. XML cannot hold control characters, and our
//! text has none: names and output were escaped on their way in.

use std::io;
use std::time::Duration;

use quick_xml::Writer;
use quick_xml::events::{BytesDecl, BytesText, Event};

use super::{Audience, place, text, wording};
use crate::run::{Results, TestResult, Verdict};
use crate::suite::Test;

const SUITE: &str = "hangman";

fn seconds(time: Duration) -> String {
    format!("{:.3}", time.as_secs_f64())
}

pub fn render(results: Results, audience: Audience) -> io::Result<Vec<u8>> {
    let errors = results
        .iter()
        .filter(|(_, result)| result.verdict() == Verdict::BadTest)
        .count();
    let totals = [
        ("name", SUITE.into()),
        ("tests", results.results.len().to_string()),
        ("failures", (results.failed() - errors).to_string()),
        ("errors", errors.to_string()),
        (
            "time",
            seconds(results.iter().map(|(_, result)| result.time).sum()),
        ),
    ];
    let totals = || totals.iter().map(|(key, value)| (*key, value.as_str()));
    let mut xml = Writer::new_with_indent(Vec::new(), ' ', 2);
    xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    xml.create_element("testsuites")
        .with_attributes(totals())
        .write_inner_content(|xml| {
            let suite = xml.create_element("testsuite").with_attributes(totals());
            let cases = |xml: &mut Writer<_>| {
                results
                    .iter()
                    .try_for_each(|(test, result)| write_case(xml, test, result, audience))
            };
            suite.write_inner_content(cases).map(drop)
        })?;
    xml.get_mut().push(b'\n');
    Ok(xml.into_inner())
}

fn write_case(
    xml: &mut Writer<Vec<u8>>,
    test: &Test,
    result: &TestResult,
    audience: Audience,
) -> io::Result<()> {
    let time = seconds(result.time);
    let case = xml.create_element("testcase");
    let case = case.with_attributes([("name", &*test.name), ("classname", SUITE), ("time", &time)]);
    let element = match result.verdict() {
        Verdict::Accepted => return case.write_empty().map(drop),
        Verdict::BadTest => "error",
        _ => "failure",
    };
    let summary = place::summary(test, result, audience);
    let report = text::result(test, result, audience.plain_view());
    let failure = |xml: &mut Writer<Vec<u8>>| {
        let attributes = [
            ("type", wording::code(result.verdict())),
            ("message", &summary),
        ];
        let failure = xml.create_element(element).with_attributes(attributes);
        failure
            .write_text_content(BytesText::new(&report))
            .map(drop)
    };
    case.write_inner_content(failure).map(drop)
}
