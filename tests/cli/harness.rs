//! Starting the binary, and reading what it did.

use std::fs;
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Output};
use std::sync::LazyLock;
use std::time::{Duration, Instant};

pub const SAMPLE: &str = include_str!("../../fixtures/sample.in");
pub const SAMPLE_TRANSCRIPT: &str = include_str!("../../fixtures/sample.out");

pub const HANGMAN: &str = env!("CARGO_BIN_EXE_hangman");

/// Only a hang takes this long.
pub const PATIENCE: Duration = Duration::from_secs(30);

pub fn hangman(args: &[&str]) -> Command {
    let mut command = plain_command(HANGMAN);
    command.args(args);
    if args.first() == Some(&"mark") && !*HAS_SANDBOX {
        command.arg("--no-sandbox");
    }
    command
}

/// The tests of `mark` use the sandbox if this machine has one. Only its own tests need it.
static HAS_SANDBOX: LazyLock<bool> = LazyLock::new(|| {
    let folder = Folder::new().with("class/a.pdf", "");
    let mut command = plain_command(HANGMAN);
    command.args(["mark", "class", "--out", "out"]);
    command.current_dir(&folder.0).finished().status.success()
});

/// A shell that runs `script`, with `hangman` as `$0`.
#[cfg(unix)]
pub fn shell(script: &str) -> Command {
    let mut shell = plain_command("sh");
    shell.args(["-c", script, HANGMAN]);
    shell
}

/// It inherits no setting that changes what `hangman` prints.
pub fn plain_command(program: &str) -> Command {
    let mut command = Command::new(program);
    command.env("RUST_BACKTRACE", "0").env("LANGUAGE", "en");
    for name in [
        "CLICOLOR",
        "CLICOLOR_FORCE",
        "NO_COLOR",
        "HANGMAN_LANG",
        "PYTHONUNBUFFERED",
    ] {
        command.env_remove(name);
    }
    command
}

/// Under load, Wine now and then refuses to start a process, with this error.
const WINE_INTERNAL_ERROR: i32 = 1359;

pub trait Start {
    fn started(&mut self) -> Child;
    fn finished(&mut self) -> Output;
}

impl Start for Command {
    fn started(&mut self) -> Child {
        despite_wine(|| self.spawn())
    }

    fn finished(&mut self) -> Output {
        despite_wine(|| {
            let output = self.output()?;
            // Wine may refuse a process that `hangman` starts, too. `hangman` then gives no verdict.
            let refusal = io::Error::from_raw_os_error(WINE_INTERNAL_ERROR);
            if String::from_utf8_lossy(&output.stderr).contains(&refusal.to_string()) {
                return Err(refusal);
            }
            Ok(output)
        })
    }
}

fn despite_wine<T>(mut start: impl FnMut() -> io::Result<T>) -> T {
    for _ in 0..5 {
        match start() {
            Err(error) if error.raw_os_error() == Some(WINE_INTERNAL_ERROR) => {}
            outcome => return outcome.unwrap(),
        }
    }
    start().unwrap()
}

pub fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

#[derive(Debug, PartialEq)]
pub struct Run {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl From<Output> for Run {
    fn from(output: Output) -> Self {
        Self {
            status: output.status.code(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

/// An unnamed regular file with this content.
pub fn stored(content: impl AsRef<[u8]>) -> fs::File {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(content.as_ref()).unwrap();
    file.rewind().unwrap();
    file
}

pub fn run(args: &[&str], input: impl AsRef<[u8]>) -> Run {
    hangman(args).stdin(stored(input)).finished().into()
}

pub fn wait_until(what: &str, mut is_so: impl FnMut() -> bool) {
    let start = Instant::now();
    while !is_so() {
        assert!(start.elapsed() < PATIENCE, "gave up waiting until {what}");
        std::thread::sleep(Duration::from_millis(5));
    }
}

/// Waits for a child that prints little, without closing its standard input.
pub fn finish(mut child: Child) -> Run {
    wait_until("it exits", || child.try_wait().unwrap().is_some());
    child.wait_with_output().unwrap().into()
}

/// A temporary folder that commands run in.
pub struct Folder(tempfile::TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn with(self, name: &str, content: impl AsRef<[u8]>) -> Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
        self
    }

    /// With the problem's example as `NAME.in` and `NAME.out`.
    pub fn with_sample(self, name: &str) -> Self {
        self.with(&format!("{name}.in"), SAMPLE)
            .with(&format!("{name}.out"), SAMPLE_TRANSCRIPT)
    }

    #[cfg(unix)]
    pub fn with_executable(self, name: &str, content: &str) -> Self {
        use std::os::unix::fs::PermissionsExt;
        let folder = self.with(name, content);
        fs::set_permissions(folder.path(name), PermissionsExt::from_mode(0o755)).unwrap();
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    /// What a folder in it holds, sorted.
    pub fn names(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).unwrap();
        let mut names: Vec<_> = entries
            .map(|entry| entry.unwrap().file_name().into_string().unwrap())
            .collect();
        names.sort();
        names
    }

    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = hangman(args);
        command.current_dir(&self.0);
        command
    }

    pub fn run(&self, args: &[&str]) -> Run {
        self.run_with_input(args, "")
    }

    /// `limit` is an option of `ulimit` and its value.
    #[cfg(unix)]
    pub fn run_capped(&self, limit: &str, arguments: &str) -> Run {
        let script = format!(r#"ulimit {limit}; exec "$0" {arguments}"#);
        shell(&script).current_dir(&self.0).finished().into()
    }

    pub fn run_with_input(&self, args: &[&str], input: impl AsRef<[u8]>) -> Run {
        self.command(args).stdin(stored(input)).finished().into()
    }
}

pub fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect()
}

/// A text of Windows-1252's characters, in each way that people save one.
pub fn as_people_save(text: &str) -> [Vec<u8>; 6] {
    [
        text.replace('\n', "\r\n").into(),
        text.trim_end().replace('\n', "\r").into(),
        format!("\u{feff}{text}").into(),
        utf16(&text.replace('\n', "\r\n")),
        encoding_rs::WINDOWS_1252.encode(text).0.into(),
        format!("\n{text}")
            .replace('\n', " \u{a0}\n\n\t\u{200b}")
            .into(),
    ]
}

pub fn zipped(files: &[(impl AsRef<str>, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(io::Cursor::new(Vec::new()));
    for (name, content) in files {
        zip.start_file(name.as_ref(), zip::write::SimpleFileOptions::DEFAULT)
            .unwrap();
        zip.write_all(content.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// The arguments that mark the folder `class` into `out`, on these tests.
pub fn mark_class<'a>(tests: &'a str, timeout: &'a str) -> Vec<&'a str> {
    let options = ["--tests", tests, "--timeout", timeout];
    [["mark", "class", "--out", "out"], options].concat()
}

/// The rows of a sheet that `mark` wrote, its header included.
pub fn sheet(folder: &Folder, name: &str, delimiter: u8) -> Vec<Vec<String>> {
    let bytes = folder.read(name);
    let reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .delimiter(delimiter)
        .from_reader(&bytes[..]);
    reader
        .into_records()
        .map(|row| row.unwrap().iter().map(String::from).collect())
        .collect()
}

/// A build error names the compiler's version, which differs from one machine to the next.
#[cfg(unix)]
pub fn without_versions(text: &str) -> String {
    const BEFORE: &str = "the compiler rejects it (";
    let mut parts = text.split(BEFORE);
    let mut plain = parts.next().unwrap().to_owned();
    for part in parts {
        plain += &format!("{BEFORE}VERSION{}", &part[part.find(')').unwrap()..]);
    }
    plain
}

/// The age of the downloads depends on when a test runs, and for how long.
pub fn without_age(text: &str) -> String {
    match text.split_once("We take the downloads to be") {
        Some((before, _)) => format!("{before}AGE\n"),
        None => text.into(),
    }
}
