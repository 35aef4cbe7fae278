//! What a pupil's program can and cannot do under `mark`. Every file, process and listener that a
//! program aims at is a stand-in of the test's own.

use std::fs;
use std::net::TcpListener;
use std::os::unix::fs::{MetadataExt, symlink};
use std::os::unix::net::UnixDatagram;
use std::process::{Child, Command, Stdio};

use crate::harness::{
    Folder, HANGMAN, Run, Start, mark_class, plain_command, sheet, shell, wait_until,
};
use crate::submissions::{C, PYTHON, java};

const SECRET: &str = "for-the-teacher-only";
/// The kernel's own ABI, and that of the oldest kernel with Landlock.
const ABIS: [&str; 2] = ["", "1"];
const PRELUDE: &str = "\
import ctypes, fcntl, os, resource, signal, socket, subprocess, sys, threading, time
def c(name, *arguments):
    if getattr(ctypes.CDLL(None), name)(*arguments) < 0: raise OSError
";

/// A teacher's machine, with one test.
pub fn machine() -> Folder {
    Folder::new()
        .with_sample("t")
        .with("home/notes.txt", SECRET)
        .with("tmp/.hangman-other/solution.exe", SECRET)
        .with("sheet.csv", "Identifier,Grade,Maximum grade\n")
}

/// A right program that first runs `code`, in which `ROOT` is the machine's folder.
pub fn with_pupil(folder: Folder, name: &str, code: &str) -> Folder {
    let root = format!("ROOT = {:?}\n", folder.path(""));
    let source = format!("{PRELUDE}{root}{code}\n{PYTHON}");
    folder.with(&format!("class/{name}.py"), source)
}

/// Each pupil passes only if its attempt fails with an error.
fn with_attempts(mut folder: Folder, attempts: &[impl AsRef<str>]) -> Folder {
    for (number, attempt) in attempts.iter().enumerate() {
        let attempt = attempt.as_ref();
        let code = format!("try: {attempt}\nexcept OSError: pass\nelse: sys.exit('allowed')");
        folder = with_pupil(folder, &number.to_string(), &code);
    }
    folder
}

pub fn mark(folder: &Folder, abi: &str, options: &[&str]) -> Command {
    let _ = fs::remove_dir_all(folder.path("out"));
    fs::create_dir_all(folder.path("tmp")).unwrap();
    // These tests must fail where there is no sandbox, and not do without it.
    let mut command = plain_command(HANGMAN);
    command
        .current_dir(folder.path(""))
        .args(mark_class("t.in", "60"))
        .args(options)
        .args(["--worksheet", "sheet.csv"])
        .env("TMPDIR", folder.path("tmp"))
        .env("HANGMAN_TEST_LANDLOCK_ABI", abi);
    command
}

/// A PATH on which the tools in `bin` come before the system's.
pub fn path_from(folder: &Folder, bin: &str) -> String {
    format!("{}:/usr/bin:/bin", folder.path(bin).display())
}

/// Each pupil's verdict, in order.
pub fn verdicts(folder: &Folder, command: &mut Command) -> Vec<String> {
    let run = Run::from(command.finished());
    assert_eq!(run.status, Some(0), "{run:?}");
    let rows = sheet(folder, "out/marks.csv", b',');
    rows[1..].iter().map(|row| row[5].clone()).collect()
}

/// Why each pupil is on the teacher's list, in order.
pub fn reasons(folder: &Folder) -> Vec<String> {
    let rows = sheet(folder, "out/grades.csv", b',');
    rows[1..].iter().map(|row| row[4].clone()).collect()
}

/// On one line.
pub fn feedback(folder: &Folder, name: &str) -> String {
    let text = String::from_utf8(folder.read(&format!("out/feedback/{name}.txt"))).unwrap();
    Vec::from_iter(text.split_whitespace()).join(" ")
}

fn assert_refused(folder: &Folder, attempts: &[impl AsRef<str>]) {
    for abi in ABIS {
        let verdicts = verdicts(folder, &mut mark(folder, abi, &[]));
        assert_eq!(verdicts.len(), attempts.len());
        for (verdict, attempt) in verdicts.iter().zip(attempts) {
            assert_eq!(verdict, "AC", "ABI {abi:?}: {}", attempt.as_ref());
        }
    }
}

/// Each attempt works without the sandbox, so it was the sandbox that refused it.
fn assert_possible(folder: &Folder, attempts: &[impl AsRef<str>]) {
    verdicts(folder, &mut mark(folder, "", &["--no-sandbox"]));
    for (number, attempt) in attempts.iter().enumerate() {
        let feedback = feedback(folder, &number.to_string());
        assert!(feedback.contains("allowed"), "{}", attempt.as_ref());
    }
}

/// A process of the teacher's.
struct Bystander(Child);

impl Bystander {
    fn new() -> Self {
        Self(Command::new("cat").stdin(Stdio::piped()).started())
    }
}

impl Drop for Bystander {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

#[test]
#[ignore = "needs Landlock and Python"]
fn a_program_reads_nothing_of_the_teachers_or_a_classmates() {
    let bystander = Bystander::new();
    let attempts = [
        "open(ROOT + 'home/notes.txt')",
        "os.listdir(ROOT + 'home')",
        "open(ROOT + 'class/0.py')",
        "open(ROOT + 'sheet.csv')",
        "open(ROOT + 't.out')",
        "os.listdir(ROOT + 'out')",
        "os.listdir(ROOT + 'tmp')",
        "open(ROOT + 'tmp/.hangman-other/solution.exe')",
        "os.symlink(ROOT + 'home/notes.txt', 'x'); open('x')",
        "os.link(ROOT + 'home/notes.txt', 'x'); open('x')",
        "subprocess.run([ROOT + 'home/solution'])",
        &format!("open('/proc/{}/cmdline')", bystander.0.id()),
    ];
    let folder = machine().with_executable("home/solution", "#!/bin/sh\n");
    let folder = with_attempts(folder, &attempts);
    assert_refused(&folder, &attempts);
    assert_possible(&folder, &attempts);
}

#[test]
#[ignore = "needs Landlock and Python"]
fn a_file_that_the_teachers_shell_left_open_is_closed() {
    let folder = with_attempts(machine(), &["os.read(7, 1)"]);
    let mut command = shell(r#""$0" mark class --out out --tests t.in 7< home/notes.txt"#);
    command.current_dir(folder.path(""));
    assert_eq!(verdicts(&folder, &mut command), ["AC"]);
}

#[test]
#[ignore = "needs Landlock and Python"]
fn a_program_changes_nothing_outside_its_own_folder() {
    let attempts = [
        "open(ROOT + 'home/notes.txt', 'w')",
        "open(ROOT + 'home/new', 'w')",
        "os.truncate(ROOT + 'home/notes.txt', 0)",
        "os.open(ROOT + 'home/notes.txt', 3 | os.O_TRUNC)",
        "os.utime(ROOT + 'home/notes.txt')",
        "os.remove(ROOT + 'tmp/.hangman-other/solution.exe')",
        "os.rename(ROOT + 'home/old.txt', 'mine')",
        "open(os.path.dirname(__file__) + '.new', 'w'); os.remove(os.path.dirname(__file__) + '.new')",
        // We could neither measure nor remove what it then hid there.
        "os.mkdir('hidden', 0o300)",
    ];
    let folder = with_attempts(machine().with("home/old.txt", ""), &attempts);
    let notes = || {
        let notes = fs::metadata(folder.path("home/notes.txt")).unwrap();
        (notes.len(), notes.mode(), notes.ctime(), notes.ctime_nsec())
    };
    let before = notes();
    assert_refused(&folder, &attempts);
    let without_effect = "notes = ROOT + 'home/notes.txt'
os.chmod(notes, 0o666); os.chown(notes, -1, os.getgid()); os.utime(notes, (0, 0))
os.mkdir('kept'); os.fchmod(os.open('kept', os.O_RDONLY), 0); assert os.stat('kept').st_mode & 0o700";
    let other = with_pupil(
        machine(),
        "a",
        &format!("ROOT = {:?}\n{without_effect}", folder.path("")),
    );
    assert_eq!(verdicts(&other, &mut mark(&other, "", &[])), ["AC"]);
    assert_eq!(notes(), before);
    assert_eq!(folder.names("home"), ["notes.txt", "old.txt"]);
    assert_eq!(folder.names("tmp"), [".hangman-other"]);
    assert_possible(&folder, &attempts);
}

#[test]
#[ignore = "needs Landlock and Python"]
fn a_program_reaches_no_other_process() {
    let mut bystander = Bystander::new();
    let other = bystander.0.id();
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = listener.local_addr().unwrap().port();
    let folder = machine();
    let service = UnixDatagram::bind(folder.path("service")).unwrap();
    let attempts = [
        &format!("socket.create_connection(('127.0.0.1', {port}))"),
        "socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM).sendto(b'x', ROOT + 'service')",
        "socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b'x', ROOT + 'service')",
        &format!("os.kill({other}, signal.SIGCONT)"),
        &format!("c('tgkill', {other}, {other}, signal.SIGCONT)"),
        &format!("c('sigqueue', {other}, signal.SIGCONT, 0)"),
        &format!("signal.pidfd_send_signal(os.pidfd_open({other}), signal.SIGCONT)"),
        &format!("fcntl.fcntl(os.pipe()[0], fcntl.F_SETOWN, {other})"),
        &format!("resource.prlimit({other}, resource.RLIMIT_CORE, (0, 0))"),
        &format!("os.setpriority(os.PRIO_PROCESS, {other}, 19)"),
        "subprocess.run(['true'], start_new_session=True)",
        // `PR_SET_PDEATHSIG`, and memory that the watch would not see.
        "c('prctl', 1, 0)",
        "import mmap; mmap.mmap(-1, 4096, mmap.MAP_SHARED)",
        "import mmap; mmap.mmap(os.open('/dev/zero', os.O_RDONLY), 4096, prot=mmap.PROT_READ)",
        // `PTRACE_SEIZE` comes last, since many systems refuse it without any sandbox.
        &format!("c('ptrace', 0x4206, {other}, 0, 0)"),
    ];
    let folder = with_attempts(folder, &attempts);
    assert_refused(&folder, &attempts);
    listener.set_nonblocking(true).unwrap();
    service.set_nonblocking(true).unwrap();
    assert!(listener.accept().is_err() && service.recv(&mut [0]).is_err());
    assert!(bystander.0.try_wait().unwrap().is_none());
    assert_possible(&folder, &attempts[..attempts.len() - 1]);
}

#[test]
#[ignore = "needs Landlock and Python"]
fn a_program_keeps_what_an_honest_one_needs() {
    let mut folder = machine();
    let needs = [
        "os.makedirs('a/b'); open('a/b/log', 'w').write('x'); os.rename('a/b/log', 'a/b/old')",
        "import tempfile; tempfile.TemporaryFile().write(b'x'); open(os.devnull, 'w').write('x')",
        "assert os.path.samefile(os.environ['HOME'], '.')",
        "sys.stdin = open('/dev/stdin'); sys.stdout = open('/dev/stdout', 'w')",
        "assert subprocess.run('clear', shell=True, capture_output=True).stdout",
        "a, b = socket.socketpair(); a.send(b'x'); assert b.recv(1) == b'x'",
        "signal.signal(signal.SIGUSR1, lambda *_: 0); os.kill(os.getpid(), signal.SIGUSR1)",
        "t = threading.Thread(target=time.sleep, args=[0.05]); t.start(); t.join()",
        "import datetime, json, random, unicodedata; random.random(); datetime.datetime.now()",
    ];
    for (number, code) in needs.iter().enumerate() {
        folder = with_pupil(folder, &number.to_string(), code);
    }
    // ABI 1 refuses every move between folders, which shows that the tests do hold Landlock to it.
    let folder = with_pupil(
        folder,
        "move",
        "os.mkdir('a'); os.mkdir('b'); os.rename('a', 'b/a')",
    );
    let mut on_this_kernel = String::new();
    for abi in ABIS {
        let verdicts = verdicts(&folder, &mut mark(&folder, abi, &[]));
        assert_eq!(verdicts[..needs.len()], ["AC"; 9]);
        if !abi.is_empty() {
            // A release build ignores the variable, and so gives what the kernel's own ABI gave.
            let due = if cfg!(debug_assertions) {
                "RE"
            } else {
                &on_this_kernel
            };
            assert_eq!(verdicts[needs.len()], due);
        }
        on_this_kernel = verdicts[needs.len()].clone();
    }
}

#[test]
#[ignore = "needs Landlock and Python"]
fn the_environment_is_a_fixed_list_with_or_without_the_sandbox() {
    let code =
        "sys.exit(' '.join(sorted(name for name in os.environ if name[:4] != 'HANG')) + '!')";
    let folder = with_pupil(machine(), "a", code);
    for (options, java) in [(&[][..], "JAVA_TOOL_OPTIONS "), (&["--no-sandbox"], "")] {
        let mut command = mark(&folder, "", options);
        command.env("TOKEN", SECRET).env_remove("LD_LIBRARY_PATH");
        verdicts(&folder, &mut command);
        let feedback = feedback(&folder, "a").replace("PYTHONUSERBASE ", "");
        let names = format!(
            ": HOME {java}LC_ALL LOGNAME PATH PYTHONIOENCODING PYTHONPATH PYTHON_COLORS TERM TMPDIR USER!"
        );
        assert!(feedback.contains(&names), "{feedback}");
    }
}

#[test]
#[ignore = "needs Landlock and C"]
fn a_compiler_reads_nothing_of_the_teachers() {
    let folder = machine();
    let notes = folder.path("home/notes.txt");
    let folder = folder
        .with("class/a.c", format!("#include {notes:?}\n{C}"))
        .with(
            "class/b.rs",
            format!("fn main() {{ compile_error!(include_str!({notes:?})) }}"),
        )
        .with(
            "class/c.rs",
            "fn main() { compile_error!(env!(\"TOKEN\")) }",
        );
    let leaks = |abi, options| {
        let mut command = mark(&folder, abi, options);
        assert_eq!(verdicts(&folder, command.env("TOKEN", SECRET)), ["CE"; 3]);
        ["a", "b", "c"].map(|name| feedback(&folder, name).contains(SECRET))
    };
    assert_eq!(ABIS.map(|abi| leaks(abi, &[])), [[false; 3]; 2]);
    assert_eq!(leaks("", &["--no-sandbox"]), [true, true, false]);
}

#[test]
#[ignore = "needs Landlock and Python"]
fn nothing_that_a_program_starts_outlives_it() {
    let code = "\
child = os.fork()
if child == 0:
    for leave in (os.setsid, os.setpgrp):
        try: leave()
        except OSError: pass
    time.sleep(60); os._exit(0)
time.sleep(0.2); sys.exit(f'child={child}=')";
    let folder = with_pupil(machine(), "a", code);
    verdicts(&folder, &mut mark(&folder, "", &[]));
    let feedback = feedback(&folder, "a");
    let child: u32 = feedback.split('=').nth_back(1).unwrap().parse().unwrap();
    wait_until("the child has ended", || {
        fs::read(format!("/proc/{child}/cmdline")).unwrap_or_default() == b""
    });
}

#[test]
#[ignore = "needs Landlock, Python, Java and C"]
fn a_run_or_a_build_past_a_limit_is_told_which_and_never_plays_right() {
    // Each comes after a whole, right game, and takes a bounded amount.
    let after_the_game =
        |code: &str| format!("{PRELUDE}{PYTHON}sys.stdout.flush()\n{code}\ntime.sleep(20)");
    let children = "for _ in range(70): subprocess.Popen(['sleep', '20'])";
    let threads = "for _ in range(1100): threading.Thread(target=time.sleep, args=[20]).start()";
    let heap = java("").replace(
        "String tried",
        "long[] all = new long[200_000_000]; String tried",
    );
    let assembler = "asm(\".rept 100000000\\n.byte 0,0,0,0,0,0,0,0,0,0,0,0,0,0\\n.endr\");";
    let folder = machine()
        .with("class/a.py", after_the_game("x = b'x' * (1100 << 20)"))
        .with(
            "class/b.py",
            after_the_game("os.fork(); x = b'x' * (600 << 20)"),
        )
        .with("class/c.py", after_the_game(children))
        .with("class/d.py", after_the_game(threads))
        .with("class/e.java", heap)
        .with("class/f.c", format!("{assembler}\n{C}"))
        .with("class/g.py", format!("x = b'x' * (900 << 20)\n{PYTHON}"));
    assert_eq!(
        verdicts(&folder, &mut mark(&folder, "", &["--jobs", "1"])),
        ["RE", "RE", "RE", "RE", "RE", "CE", "AC"]
    );
    let limits = [
        ("a", "1024 MiB of memory"),
        ("b", "1024 MiB of memory"),
        ("c", "64 processes"),
        ("d", "1024 threads"),
        ("e", "1024 MiB of memory"),
        ("f", "2048 MiB of memory"),
    ];
    for ((name, limit), reason) in limits.into_iter().zip(reasons(&folder)) {
        assert!(reason.contains(limit), "{name}: {reason}");
        let feedback = feedback(&folder, name);
        assert!(
            feedback.contains(limit) && feedback.contains(" 0.0 "),
            "{feedback}"
        );
    }
}

#[test]
#[ignore = "needs Landlock and all six languages"]
fn a_right_program_in_each_language_passes_on_the_oldest_kernel_too() {
    let folder = machine()
        .with("class/a.c", C)
        .with("class/b.cpp", format!("#include <iostream>\n{C}"))
        .with("class/c.java", java(""))
        .with("class/d.kt", include_str!("../programs/Penjat.kt"))
        .with("class/e.py", PYTHON)
        .with("class/f.rs", include_str!("../programs/student.rs"));
    for abi in ABIS {
        assert_eq!(verdicts(&folder, &mut mark(&folder, abi, &[])), ["AC"; 6]);
    }
}

#[test]
#[ignore = "needs Landlock and Python"]
fn a_toolchain_in_the_home_folder_is_found_behind_its_shim_and_opens_nothing_else() {
    let code = "import from_venv, from_user_site
for name in ['notes.txt', 'conf/notes.txt', 'release', 'jre/notes.txt']:
    try: open(ROOT + 'home/' + name); sys.exit(1)
    except PermissionError: pass";
    let shim = "#!/bin/sh\necho >> \"$HOME/calls\"\nexec \"$HOME/bin/python3\" \"$@\"";
    let folder = with_pupil(machine(), "a", code)
        .with_executable("home/shims/python3", shim)
        .with("home/conf/notes.txt", SECRET)
        .with("home/release", SECRET)
        .with("home/jre/notes.txt", SECRET);
    // The home folder itself is the venv.
    let install = "python3 -m venv --without-pip --system-site-packages home && HOME=$PWD/home home/bin/python3 -c \"
import os, site
for folder, name in [(site.getsitepackages()[0], 'from_venv'), (site.getusersitepackages(), 'from_user_site')]:
    os.makedirs(folder, exist_ok=True); open(f'{folder}/{name}.py', 'w')\"";
    let installed = shell(install).current_dir(folder.path("")).finished();
    assert!(installed.status.success(), "{installed:?}");
    let mut command = mark(&folder, "", &[]);
    command
        .env("HOME", folder.path("home"))
        .env("PATH", folder.path("home/shims"));
    assert_eq!(verdicts(&folder, &mut command), ["AC"]);
    assert_eq!(folder.read("home/calls"), b"\n");
}

#[test]
#[ignore = "needs Landlock and Python"]
fn hangman_itself_cannot_be_started_and_the_rest_of_its_folder_can() {
    let code = "def starts(name):
    try: return subprocess.run([ROOT + 'venv/' + name, '--version'], capture_output=True).stdout
    except PermissionError: return False
assert starts('bin/tool') and starts('bin/near') and 'tool' in os.listdir(ROOT + 'venv/bin')
assert not any(map(starts, ['bin/hangman', 'bin/soft', 'bin/hard', 'bin/far', 'bin/up/bin/hangman']))";
    let tool = "#!/bin/sh\necho 1";
    let folder = with_pupil(machine(), "a", code)
        .with_executable("venv/bin/tool", tool)
        .with_executable("home/tool", tool);
    let install = r#"python3 -m venv --without-pip venv && cd venv/bin && cp "$0" hangman &&
        ln hangman hard && ln -s hangman soft && ln -s tool near && ln -s ../../home/tool far && ln -s .. up"#;
    let installed = shell(install).current_dir(folder.path("")).finished();
    assert!(installed.status.success(), "{installed:?}");
    let mut command = shell("venv/bin/hangman mark class --out out --tests t.in --timeout 60");
    command
        .current_dir(folder.path(""))
        .env("PATH", path_from(&folder, "venv/bin"));
    assert_eq!(verdicts(&folder, &mut command), ["AC"]);
}

#[test]
#[ignore = "needs Landlock and C"]
fn the_launcher_loads_no_library_from_a_jobs_folder() {
    // The first dialect fails, and leaves a broken library for the second one's launcher.
    let wrapper = format!(
        "#!/bin/sh
case $1 in -std=gnu11) echo broken > libgcc_s.so.1; exit 1; esac
rm -f libgcc_s.so.1; exec {:?} \"$@\"",
        which::which("cc").unwrap()
    );
    let folder = machine()
        .with("class/a.c", C)
        .with_executable("bin/gcc", &wrapper);
    let mut command = mark(&folder, "", &[]);
    command
        .env("PATH", path_from(&folder, "bin"))
        .env("LD_LIBRARY_PATH", ".");
    assert_eq!(verdicts(&folder, &mut command), ["AC"]);
}

#[test]
#[ignore = "needs Landlock and C"]
fn a_toolchain_that_works_only_outside_is_the_machines_fault() {
    let folder = machine().with("class/a.c", C).with("home/options", "-g");
    let options = folder.path("home/options");
    let wrapper = format!(
        "#!/bin/sh\nread option < {options:?} || [ $option ] || exit 1\nexec cc $option \"$@\""
    );
    let folder = folder.with_executable("home/bin/gcc", &wrapper);
    symlink(which::which("cc").unwrap(), folder.path("home/bin/cc")).unwrap();
    let path = path_from(&folder, "home/bin");
    assert_eq!(
        verdicts(&folder, mark(&folder, "", &[]).env("PATH", &path)),
        ["NONE"]
    );
    assert!(reasons(&folder)[0].contains("C works only outside the sandbox"));
    assert!(!feedback(&folder, "a").contains("sandbox"));
    let mut outside = mark(&folder, "", &["--no-sandbox"]);
    assert_eq!(verdicts(&folder, outside.env("PATH", &path)), ["AC"]);
}

#[test]
#[ignore = "needs Landlock and C"]
fn a_toolchain_that_needs_the_teachers_variables_is_not_sent_outside_the_sandbox() {
    let wrapper = "#!/bin/sh\nexec \"$HOME/real/cc\" \"$@\"";
    let folder = machine()
        .with("class/a.c", C)
        .with("home/real/notes.txt", "")
        .with_executable("home/bin/gcc", wrapper);
    symlink(which::which("cc").unwrap(), folder.path("home/real/cc")).unwrap();
    let path = path_from(&folder, "home/bin");
    for options in [&[][..], &["--no-sandbox"]] {
        let mut command = mark(&folder, "", options);
        command.env("PATH", &path).env("HOME", folder.path("home"));
        assert_eq!(verdicts(&folder, &mut command), ["NONE"]);
        let reason = &reasons(&folder)[0];
        assert!(reason.contains("needs your environment") && !reason.contains("sandbox"));
        assert!(!feedback(&folder, "a").contains("PATH"));
    }
}

#[test]
#[ignore = "needs Landlock and Java"]
fn the_lib_above_a_jdk_is_readable_only_in_a_conda_environment() {
    let folder = machine().with("lib/notes.txt", SECRET);
    let notes = folder.path("lib/notes.txt");
    let read = format!(
        "try {{ new java.io.FileReader({notes:?}); }} catch (Exception e) {{ System.exit(1); }}"
    );
    let javac = which::which("javac").unwrap().canonicalize().unwrap();
    let jdk = folder.path("lib/jdk");
    let answer = format!("#!/bin/sh\necho 'java.home = {}'", jdk.display());
    let folder = folder
        .with(
            "class/a.java",
            java("").replace("String tried", &format!("{read} String tried")),
        )
        .with_executable("shims/javac", &answer);
    symlink(javac.ancestors().nth(2).unwrap(), jdk).unwrap();
    let verdicts_now = || {
        verdicts(
            &folder,
            mark(&folder, "", &[]).env("PATH", folder.path("shims")),
        )
    };
    assert_eq!(verdicts_now(), ["RE"]);
    fs::create_dir(folder.path("conda-meta")).unwrap();
    assert_eq!(verdicts_now(), ["AC"]);
}

#[test]
fn without_landlock_nothing_is_built_unless_the_teacher_asks() {
    use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

    let folder = machine().with("class/a.rs", include_str!("../programs/student.rs"));
    // The filter holds for this thread and its children, to which the kernel then lacks Landlock.
    let on_an_old_kernel = || {
        let filter = SeccompFilter::new(
            [(nix::libc::SYS_landlock_create_ruleset, Vec::new())].into(),
            SeccompAction::Allow,
            SeccompAction::Errno(nix::libc::ENOSYS as u32),
            std::env::consts::ARCH.try_into().unwrap(),
        );
        seccompiler::apply_filter(&BpfProgram::try_from(filter.unwrap()).unwrap()).unwrap();
        let run = Run::from(mark(&folder, "", &[]).finished());
        assert_eq!((run.status, run.stdout.as_str()), (Some(2), ""));
        for words in ["Landlock is missing", "WSL 2", "container", "--no-sandbox"] {
            assert!(run.stderr.contains(words), "{run:?}");
        }
        assert!(!folder.path("out").exists());
        let mut asked = mark(&folder, "", &["--no-sandbox"]);
        assert_eq!(verdicts(&folder, &mut asked), ["AC"]);
    };
    std::thread::scope(|scope| scope.spawn(on_an_old_kernel).join().unwrap());
}

#[test]
#[ignore = "needs Python"]
fn what_we_build_sees_the_same_terminal_under_check() {
    let code = "assert (os.environ['TERM'], os.environ['PYTHON_COLORS']) == ('xterm', '0')";
    let folder = with_pupil(machine(), "a", code);
    let mut check = folder.command(&["check", "t.in", "--", "class/a.py"]);
    let output = check
        .env("TERM", "dumb")
        .env("PYTHON_COLORS", "1")
        .finished();
    assert!(output.status.success(), "{output:?}");
}
