//! Live pipes, and streams that fail.

use std::io::{self, Read, Write};
use std::process::{Child, Stdio};
use std::sync::mpsc;
use std::thread;

use crate::harness::{PATIENCE, Run, SAMPLE, SAMPLE_TRANSCRIPT, Start, finish, hangman, stored};

fn start(args: &[&str]) -> Child {
    let mut command = hangman(args);
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command.started()
}

fn send(child: &mut Child, bytes: &[u8]) {
    child.stdin.as_mut().unwrap().write_all(bytes).unwrap();
}

fn expect_output(child: &mut Child, expected: &str) {
    let (mut stdout, mut bytes) = (child.stdout.take().unwrap(), vec![0; expected.len()]);
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        stdout.read_exact(&mut bytes).unwrap();
        sender.send((stdout, bytes)).unwrap();
    });
    let (stdout, bytes) = receiver.recv_timeout(PATIENCE).unwrap();
    assert_eq!(String::from_utf8_lossy(&bytes), expected);
    child.stdout = Some(stdout);
}

fn with_output(args: &[&str], input: &str, output: impl Into<Stdio>) -> Run {
    let mut command = hangman(args);
    command
        .stdin(stored(input))
        .stdout(output)
        .finished()
        .into()
}

fn closed_pipe() -> io::PipeWriter {
    io::pipe().unwrap().1
}

fn many_cases(count: usize, declared: usize) -> String {
    format!("{declared}\n{}", "sol\ns\no\nl\n".repeat(count))
}

#[test]
fn each_line_is_answered_before_the_next_is_sent() {
    for end in ["\n", "\r", "\r\n"] {
        let mut child = start(&[]);
        send(&mut child, format!("1{end}sol{end}x{end}").as_bytes());
        expect_output(&mut child, "___\n+---+\n|   O\n|\n|\n===\n");
        send(&mut child, format!("1974{end}").as_bytes());
        expect_output(&mut child, "Vaja! No has endevinat la paraula\n");
        assert_eq!(finish(child).status, Some(0));
    }
}

#[test]
fn an_input_shorter_than_a_byte_order_mark_ends_the_run() {
    let mut child = start(&[]);
    send(&mut child, b"0\n");
    assert_eq!(finish(child).status, Some(0));
}

#[test]
fn strict_waits_for_a_late_surplus_line() {
    let mut child = start(&["--strict"]);
    send(&mut child, b"1\nsol\n1974\n");
    expect_output(&mut child, "Vaja! No has endevinat la paraula\n");
    send(&mut child, b"late\n");
    assert_eq!(finish(child).status, Some(1));
}

#[test]
fn an_endless_line_is_refused() {
    let mut child = start(&[]);
    let mut stdin = child.stdin.take().unwrap();
    thread::spawn(move || io::copy(&mut io::repeat(b'1'), &mut stdin));
    let run = finish(child);
    assert_eq!(run.status, Some(1));
    assert!(run.stderr.contains("65536"), "{run:?}");
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let run = with_output(&[], &many_cases(50_000, 50_001), closed_pipe());
    assert_eq!((run.status, run.stderr.as_str()), (Some(0), ""));
}

#[test]
fn under_strict_the_input_decides_despite_a_closed_pipe() {
    for (declared, status) in [(50_000, 0), (50_001, 1)] {
        let run = with_output(&["--strict"], &many_cases(50_000, declared), closed_pipe());
        assert_eq!(run.status, Some(status), "{run:?}");
    }
}

#[test]
fn an_input_error_is_reported_despite_a_closed_pipe() {
    let run = with_output(&[], "2\nsol\n1974\nbon dia\n", closed_pipe());
    assert_eq!(run.status, Some(1));
    assert!(run.stderr.starts_with("error: line 4: "), "{run:?}");
}

#[test]
fn a_closed_standard_error_changes_nothing() {
    let mut command = hangman(&[]);
    command
        .stdin(stored(format!("{SAMPLE}surplus\n")))
        .stderr(closed_pipe());
    let run = Run::from(command.finished());
    assert_eq!(
        (run.status, run.stdout.as_str()),
        (Some(0), SAMPLE_TRANSCRIPT)
    );
}

#[cfg(unix)]
#[test]
fn an_output_that_is_not_open_for_writing_is_an_error() {
    let run = with_output(&[], SAMPLE, std::fs::File::open("/dev/null").unwrap());
    assert_eq!(run.status, Some(1));
    assert!(
        run.stderr
            .starts_with("error: cannot write to standard output"),
        "{run:?}"
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error_that_hides_no_input_error() {
    let full = || std::fs::File::create("/dev/full").unwrap();
    let run = with_output(&[], SAMPLE, full());
    assert_eq!(run.status, Some(1));
    insta::assert_snapshot!(run.stderr, @"error: cannot write to standard output: No space left on device (os error 28)");

    let run = with_output(&[], "2\nsol\n1974\nbon dia\n", full());
    assert!(
        run.stderr.contains("line 4") && run.stderr.contains("No space"),
        "{run:?}"
    );
}
