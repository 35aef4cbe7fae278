//! Which files each language's compiler is given.

use super::*;

/// For each plan of the first file, the files that are compiled.
fn compiled(files: &[(&str, &str)]) -> Vec<String> {
    let files = SourceFile::all(files);
    let candidate = Candidate::alone(&files[0]);
    let names = |plan: &Plan| {
        let paths: Vec<_> = plan
            .compiled
            .iter()
            .map(|path| path.to_string_lossy())
            .collect();
        paths.join(" ").replace('\\', "/")
    };
    Candidate {
        files: &files,
        ..candidate
    }
    .plans()
    .iter()
    .map(names)
    .collect()
}

#[test]
fn a_kotlin_helper_declares_a_name_that_the_program_uses() {
    let others = [
        (
            "Dibuix.kt",
            "fun <T> List<T>.dibuixa() = println(\"$BIGA!\")",
        ),
        (
            "Ex1.kt",
            "val BIGA = \"+---+\"\nfun main() { val paraula = 1 }",
        ),
        (
            "Ex2.kt",
            "var paraula = oops(\n)\nprivate fun secret() {}\nfun compta(lletra: Char) {}",
        ),
        ("a/Joc.kt", "package a\ndata class Joc(val errors: Int)"),
        ("b/Joc.kt", "package b\nobject Joc"),
        (
            "test/JocTest.kt",
            "import org.junit.Test\nclass JocTest { fun dibuixa() {} }",
        ),
    ];
    for (main, helpers) in [
        ("fun main() { llista.dibuixa() }", " Dibuix.kt Ex1.kt"),
        ("import b.*\nfun main() { Joc.juga() }", " b/Joc.kt"),
        ("package a\nfun main() { Joc(0) }", " a/Joc.kt"),
        ("fun main() { println(\"${1 + compta('a')}\") }", " Ex2.kt"),
        (
            "fun main() { val paraula = secret(errors, lletra) } // compta",
            "",
        ),
        ("fun f(paraula: String) { for (compta in paraula) {} }", ""),
    ] {
        let mut plans = compiled(&[&[("Main.kt", main)], &others[..]].concat());
        let last = plans.pop().unwrap();
        assert!(
            last.contains("Ex2.kt") && !last.contains("JocTest"),
            "{last}"
        );
        let mut expected = vec!["Main.kt".into(), format!("Main.kt{helpers}")];
        expected.dedup();
        assert_eq!(plans, expected, "{main}");
    }
}

#[test]
fn c_takes_the_sources_of_its_headers_and_then_all_without_a_main() {
    let files = [
        (
            "main.c",
            "#include \"joc.h\"\n#include \"taula.c\"\nint main() {}",
        ),
        ("joc.h", ""),
        ("joc.c", ""),
        ("taula.c", ""),
        ("vell.c", ""),
        ("altre.c", "int main() {}"),
    ];
    assert_eq!(
        compiled(&files),
        ["main.c", "main.c joc.c", "main.c joc.c vell.c"]
    );
}

#[test]
fn java_is_told_only_of_a_class_that_it_could_not_find_by_its_name() {
    let files = [
        (
            "src/a (1).java",
            "package p; public class Main { Joc j; Forca f; }",
        ),
        ("src/Joc.java", "package p; class Joc {}"),
        ("src/Tot.java", "package p; class Tot {} class Forca {}"),
    ];
    assert_eq!(compiled(&files), ["p/Main.java", "p/Main.java p/Tot.java"]);
}
