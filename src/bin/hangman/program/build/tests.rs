//! What is read from a source file before it is built, and the build's time limit.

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
        let source_info = SourceInfo::of(&source, super::language::LanguageId::Java);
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
    use super::source::{SourceFile, Sources};
    use super::{BuildError, build};

    let path = std::path::Path::new(concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/tests/programs/student.rs"
    ));
    let file = SourceFile::read(path, "student.rs".as_ref()).ok().unwrap();
    let sources = Sources::new(Language::of(path).unwrap(), vec![file])
        .ok()
        .unwrap();
    let built = build(sources, None, std::time::Duration::from_nanos(1));
    assert!(matches!(built, Err(BuildError::TooSlow(_))));
}
