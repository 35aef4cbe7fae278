//! What is read from a source file before it is built, and the build's time limit.

use super::language::LanguageId;
use super::source_info::SourceInfo;

#[test]
fn a_java_program_is_found_whatever_surrounds_it() {
    let main = "public static void main(String... a) {}";
    for (source, package, public_type, classes) in [
        (format!("class A {{ {main} }}"), "", None, &["A"][..]),
        (
            format!("package a . b; final public class Ñ<T> extends X {{ enum E {{ }} {main} }}"),
            "a.b",
            Some("Ñ"),
            &["Ñ"],
        ),
        (
            format!("class A {{ public class B {{ }} }} class C {{ static class D {{ {main} }} }}"),
            "",
            None,
            &["C$D"],
        ),
        (
            format!(
                "/* public class X {{ */ // {main}\nclass A {{ char c = '{{', q = '\"'; String s = \"\\\"{{\"; {main} }}"
            ),
            "",
            None,
            &["A"],
        ),
        (
            format!(
                "@A(B.class) public class C {{ void f() {{ record = 1; main(null); }} {main} }}"
            ),
            "",
            Some("C"),
            &["C"],
        ),
        ("void main() {}".into(), "", None, &[""]),
    ] {
        let source_info = SourceInfo::of(&source, LanguageId::Java);
        assert_eq!(
            (
                source_info.package.as_str(),
                source_info.public_type.as_deref()
            ),
            (package, public_type),
            "{source}"
        );
        assert_eq!(source_info.main_classes, classes, "{source}");
    }
}

#[cfg(unix)]
#[test]
fn a_build_that_passes_its_time_is_stopped() {
    use super::language::Language;
    use super::source::SourceFile;
    use super::{Candidate, build};

    let name = "student.rs".as_ref();
    let language = Language::of(name).unwrap();
    let entry = &SourceFile::new(name, language, language.known_good.into());
    let built = build(
        Candidate {
            entry,
            language,
            files: &[],
            home: None,
        },
        std::time::Duration::from_nanos(1),
    );
    assert!(built.is_err_and(|error| error.to_string().contains("still running")));
}
