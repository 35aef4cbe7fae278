//! Large files under a cap on memory.

use crate::harness::Folder;

const SIZE: usize = 4 << 20;

#[test]
fn a_test_that_is_larger_than_memory_is_blessed_and_compared() {
    let case = format!("{}\nb\nc\nd\ne\nf\ng\n", "a".repeat(60_000));
    let folder = Folder::new().with("a.in", format!("60\n{}", case.repeat(60)));
    for (arguments, start) in [
        ("--bless", "AC   a   blessed"),
        ("-- cat a.out", "AC   a\n"),
        (r"-- sed 's/$/\r/' a.out", "AC   a\n"),
        (r"-- sh -c 'tr -d \\n < a.out'", "WA "),
    ] {
        let run = folder.run_capped("-d 16384", &format!("check a.in --timeout 100 {arguments}"));
        assert!(run.stdout.starts_with(start), "{run:?}");
    }
}

/// The limits are a sixteenth of the stated ones: 64 MiB of file in 1 GiB.
#[test]
fn a_large_word_list_opens() {
    for content in [
        "a\n".repeat(SIZE / 2),
        format!("[{}\"a\"]", "\"a\",".repeat(SIZE / 4)),
    ] {
        let run = Folder::new()
            .with("file", content)
            .run_capped("-d 65536", "play --words file");
        assert_eq!(run.status, Some(0), "{run:?}");
    }
}

#[test]
fn a_large_category_file_opens_in_the_memory_that_it_needs() {
    let blank = format!("[A]\npalabras = ['a']\n{}", "\n".repeat(SIZE));
    let full = format!(
        "[A]\npalabras = [\n{}]",
        "\"abecedario\",\n".repeat(SIZE / 14)
    );
    for (content, limit) in [(blank, "-d 65536"), (full, "-d 409600")] {
        let run = Folder::new()
            .with("file", content)
            .run_capped(limit, "categories --data file");
        assert_eq!(run.status, Some(0), "{run:?}");
    }
}
