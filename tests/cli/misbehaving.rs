//! Real programs that behave badly: each gets its verdict, and none is left running.

use std::io::Read;
use std::process::{Child, Stdio};
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use nix::fcntl::OFlag;
use nix::sys::signal::{SigSet, Signal, kill};
use nix::sys::stat::Mode;
use nix::unistd::{Pid, mkfifo};

use crate::harness::{Folder, PATIENCE, Run, Start, finish, shell, wait_until};

/// Under `nohup`, or after a script's `&`, the tests ignore some signals, and so would their children.
/// A handler is not inherited, so one that does nothing takes the place of the ignoring.
fn let_children_receive(signal: Signal) {
    SigSet::from(signal).thread_unblock().unwrap();
    let number = signal as i32;
    let probe = shell(&format!("ulimit -c 0; kill -{number} $$")).finished();
    if probe.status.success() {
        signal_hook::flag::register(number, Arc::default()).unwrap();
    }
}

/// Runs `hangman` on a shell script that first opens a named pipe, which its children inherit.
/// The pipe closes only when all of them are dead.
fn supervised(folder: &Folder, args: &[&str], script: &str, signal: Option<Signal>) -> Run {
    if let Some(signal) = signal {
        let_children_receive(signal);
    }
    let alive = folder.path("alive");
    mkfifo(&alive, Mode::S_IRWXU).unwrap();
    let (sender, all_dead) = mpsc::channel();
    std::thread::spawn(move || {
        let pipe = nix::fcntl::open(&alive, OFlag::O_CLOEXEC, Mode::empty()).unwrap();
        sender
            .send(std::fs::File::from(pipe).read_to_end(&mut Vec::new()))
            .unwrap();
    });
    let script = format!("exec 9>alive; {script}");
    let mut command = folder.command(&[args, &["--", "sh", "-c", &script]].concat());
    let child = command
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .started();
    if let Some(signal) = signal {
        wait_until("the script has started", || folder.path("started").exists());
        kill(Pid::from_raw(child.id().cast_signed()), signal).unwrap();
    }
    let run = finish(child);
    assert!(
        all_dead.recv_timeout(PATIENCE).is_ok(),
        "a process was left by: {script}"
    );
    run
}

fn report(timeout: &str, script: &str) -> String {
    let folder = Folder::new().with_sample("t");
    supervised(&folder, &["check", ".", "--timeout", timeout], script, None).stdout
}

/// Longer than any test waits, so a verdict within it did not come from the timeout.
const AMPLE: &str = "100";
const ACCEPTED: &str = "AC   t\n1 passed, 0 failed\n";

#[test]
fn flooding_standard_output() {
    insta::assert_snapshot!(report(AMPLE, "yes"));
}

#[test]
fn the_output_limit_is_exact_and_comes_before_a_crash() {
    let printing = |size: usize| report(AMPLE, &format!("head -c {size} /dev/zero; exit 3"));
    let limit = 2 * crate::harness::SAMPLE_TRANSCRIPT.len() + (1 << 20);
    assert!(printing(limit).starts_with("RE "));
    assert!(printing(limit + 1).starts_with("OLE "));
}

#[test]
fn flooding_standard_error() {
    assert!(report("0.3", "yes >&2").starts_with("TLE "));
    assert_eq!(
        report(AMPLE, "head -c 20000000 /dev/zero >&2; cat t.out"),
        ACCEPTED
    );
}

#[test]
fn never_reading_a_large_input() {
    let folder = Folder::new()
        .with_sample("t")
        .with("t.in", "unread\r\n".repeat(200_000));
    assert_eq!(
        supervised(&folder, &["check", "."], "cat t.out", None).stdout,
        ACCEPTED
    );
}

#[test]
fn printing_invalid_utf8_and_escape_codes() {
    let noise = r"printf '\033]0;x\007\377\n'";
    insta::assert_snapshot!(report(AMPLE, &format!("{noise}; {noise} >&2; exit 1")));
}

#[test]
fn ignoring_sigterm() {
    let report = report("0.3", "trap '' TERM INT HUP; sleep 100");
    assert!(
        report.starts_with("TLE  t   time limit: still running after 0.3 s\n"),
        "{report}"
    );
}

#[test]
fn output_up_to_a_sudden_end_is_explained() {
    insta::assert_snapshot!(report(AMPLE, "head -n 6 t.out; kill -KILL $$"));
}

#[test]
fn closing_its_streams_and_running_on() {
    assert!(report("0.3", "exec >&- 2>&-; sleep 100").starts_with("TLE "));
}

#[test]
fn leaving_a_child_that_holds_the_pipe() {
    assert_eq!(report(AMPLE, "sleep 100 & cat t.out"), ACCEPTED);
}

#[cfg(target_os = "linux")]
#[test]
fn leaving_a_child_outside_its_group_that_floods_the_pipe() {
    // The escaped child is beyond reach, and dies when its pipe closes.
    let script =
        "setsid sh -c 'touch out; exec yes' >&2 & until [ -e out ]; do sleep 0.01; done; cat t.out";
    assert_eq!(report(AMPLE, script), ACCEPTED);
}

#[test]
fn crashing_after_the_right_output() {
    insta::assert_snapshot!(report(AMPLE, "cat t.out; seq 20 >&2; kill -KILL $$"));
}

#[test]
fn stopping_hangman_stops_the_program_and_its_children() {
    for signal in [
        Signal::SIGINT,
        Signal::SIGTERM,
        Signal::SIGHUP,
        Signal::SIGQUIT,
    ] {
        for args in [
            &["check", ".", "--timeout", AMPLE][..],
            &["stress", "--timeout", AMPLE],
        ] {
            let script = "trap '' TERM INT HUP; sleep 100 & touch started; sleep 100";
            let run = supervised(&Folder::new().with_sample("t"), args, script, Some(signal));
            assert_eq!(
                (run.status, run.stdout.as_str()),
                (Some(130), ""),
                "{signal}"
            );
        }
    }
}

/// `hangman check` under a shell's `prelude`, on a program that waits for the file `go`.
fn waiting(folder: &Folder, prelude: &str) -> (Child, Pid) {
    let program = "touch started; until [ -e go ]; do sleep 0.01; done; cat t.out";
    let script = format!(
        r#"{prelude} exec "$0" check . --timeout {AMPLE} --report r.json -- sh -c '{program}'"#
    );
    let child = shell(&script)
        .current_dir(folder.path(""))
        .stdout(Stdio::piped())
        .started();
    wait_until("the program has started", || {
        folder.path("started").exists()
    });
    let id = Pid::from_raw(child.id().cast_signed());
    (child, id)
}

#[cfg(target_os = "linux")]
#[test]
fn a_signal_that_was_ignored_stays_ignored() {
    let folder = Folder::new().with_sample("t");
    let (child, id) = waiting(&folder, "trap '' HUP;");
    kill(id, Signal::SIGHUP).unwrap();
    std::fs::write(folder.path("go"), "").unwrap();
    assert_eq!(finish(child).stdout, ACCEPTED);
}

#[test]
fn a_pause_costs_the_program_no_time() {
    let folder = Folder::new().with_sample("t");
    let start = Instant::now();
    let (child, id) = waiting(&folder, "");
    kill(id, Signal::SIGSTOP).unwrap();
    std::thread::sleep(Duration::from_secs(2));
    kill(id, Signal::SIGCONT).unwrap();
    std::fs::write(folder.path("go"), "").unwrap();
    assert_eq!(finish(child).stdout, ACCEPTED);

    // However slow the machine, the pause is part of the whole and not of the program's time.
    let report: serde_json::Value = serde_json::from_slice(&folder.read("r.json")).unwrap();
    let counted = report["tests"][0]["seconds"].as_f64().unwrap();
    assert!(counted < start.elapsed().as_secs_f64() - 1.0, "{counted}");
}

#[test]
fn a_signal_leaves_no_temporary_file() {
    // The draft of a report is made like that of an answer, and lasts until the test ends.
    let folder = Folder::new().with_sample("t");
    let args = ["check", ".", "--timeout", AMPLE, "--report", "r.json"];
    let script = "ls -A | grep -q hangman && touch started; sleep 100";
    assert_eq!(
        supervised(&folder, &args, script, Some(Signal::SIGTERM)).status,
        Some(130)
    );
    assert_eq!(folder.names(""), ["alive", "started", "t.in", "t.out"]);
}

#[test]
fn writing_to_its_standard_input() {
    let folder = Folder::new().with_sample("t");
    let script = "true >/dev/stdin; echo spoilt >>/dev/fd/0; cat t.out";
    assert_eq!(
        supervised(&folder, &["check", "."], script, None).stdout,
        ACCEPTED
    );
    assert_eq!(folder.read("t.in"), crate::harness::SAMPLE.as_bytes());
}
