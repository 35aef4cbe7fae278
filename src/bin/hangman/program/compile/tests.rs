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
    use super::{BUILD_LIMITS, Candidate, Confinement, Limits, Tools, build};

    let name = "student.rs".as_ref();
    let language = Language::of(name).unwrap();
    let entry = &SourceFile::new(name, language, language.known_good.into());
    let candidate = Candidate::alone(entry);
    let built = build(
        candidate,
        &candidate.plans(),
        &Tools::find(language, &Confinement::None).unwrap(),
        Limits {
            time: std::time::Duration::from_nanos(1),
            ..BUILD_LIMITS
        },
    );
    let Err(super::BuildError::Source {
        reason, obstacle, ..
    }) = built
    else {
        unreachable!("it was built, or the machine was blamed");
    };
    assert!(reason.contains("still running") && obstacle.is_some_and(|it| it.is_temporary()));
}

#[test]
fn only_a_classic_main_starts_on_an_old_java() {
    for (source, is_classic) in [
        (
            "class A { static public void main(final String... a) {} }",
            true,
        ),
        ("interface A { static void main(String[] a) {} }", true),
        ("public class A { static void main(String[] a) {} }", false),
        (
            "public class A { static int x; public void main(String[] a) {} }",
            false,
        ),
        ("public class A { public static void main() {} }", false),
    ] {
        assert_eq!(
            SourceInfo::of(source, LanguageId::Java).has_classic_main,
            is_classic,
            "{source}"
        );
    }
}

#[test]
fn main_is_found_after_a_gallows_in_a_string_of_several_lines() {
    for (language, drawing) in [
        (LanguageId::Cpp, "auto s = R\"(\n| /|\\\n{)\";"),
        (LanguageId::Cpp, "auto s = R\"x(\n)\" {\\)x\";"),
        (LanguageId::Rust, "const S: &str = \"\n| {\n\";"),
        (
            LanguageId::Rust,
            "const S: [&str; 2] = [r\"/|\\\", r#\"\n\"{\\\"#];",
        ),
    ] {
        assert!(
            SourceInfo::of(&format!("{drawing} fn main() {{}}"), language).has_main,
            "{drawing}"
        );
    }
}

#[test]
fn a_pythons_imports_take_no_more_room_than_a_few_times_its_text() {
    let dotted = "a.".repeat(5_000);
    for source in [
        format!("import {dotted}a"),
        format!("from {dotted}a import {}", "b,".repeat(5_000)),
    ] {
        let imports = SourceInfo::of(&source, LanguageId::Python).imports;
        assert!((5_000..2 * source.len()).contains(&imports.concat().len()));
    }
}

#[test]
fn a_source_reaches_outside_by_a_string_or_a_function_and_not_by_a_header() {
    use super::source::{SourceFile, Sources};

    for (name, text, reach) in [
        ("a.py", "open(f'/tmp/{n}.txt')", Some("/tmp/{n}.txt")),
        ("a.py", "# '/tmp/a'\ntmpfile = '/|\\\\'", None),
        ("a.rs", r##"write(r#"../p"#)"##, Some("../p")),
        ("a.cpp", r#"ofstream f(R"x(/tmp/p)x");"#, Some("/tmp/p")),
        ("a.c", "#include \"../joc.h\"", None),
        ("a.c", "FILE *f = tmpfile();", Some("tmpfile()")),
        ("a.c", "p = fork(); kill(p, 9);", Some("kill()")),
        ("a.c", "kill(man); destroy(game);", None),
        (
            "a.kt",
            "ProcessBuilder(song).start().destroy()",
            Some("destroy()"),
        ),
        ("a.kt", "ProcessBuilder(clear).start().waitFor()", None),
    ] {
        let files = SourceFile::all(&[(name, text)]);
        let sources = Sources {
            language: files[0].language,
            files,
            uses_other_files: false,
            names_data_file: false,
        };
        assert_eq!(sources.reach_outside().as_deref(), reach, "{text}");
    }
}
