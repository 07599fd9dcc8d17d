//! A scratch folder to write packs into and run the binary in.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::{Path, PathBuf};

use assert_cmd::Command;
use serde_json::Value;
use tempfile::TempDir;
use townstead::source::slashed;
use walkdir::WalkDir;

pub const MCMETA: &str = r#"{"pack": {"pack_format": 15, "description": ""}}"#;

pub struct Sandbox(TempDir);

/// What a run printed, and how it ended.
#[derive(Debug)]
pub struct Ran {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

/// A path in the repository.
pub fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// Each file below a folder: its path from there, and its bytes.
pub fn files_in(folder: &Path) -> Vec<(String, Vec<u8>)> {
    let entries = WalkDir::new(folder).into_iter().map(Result::unwrap).filter(|it| it.file_type().is_file());
    entries.map(|it| (slashed(it.path().strip_prefix(folder).unwrap()), std::fs::read(it.path()).unwrap())).collect()
}

pub fn git(folder: &Path, arguments: &[&str]) {
    let mut command = Command::new("git");
    // Under a git hook, these would point at the real repository.
    for (name, _) in std::env::vars().filter(|(name, _)| name.starts_with("GIT_")) {
        command.env_remove(name);
    }
    command.args(["-c", "user.name=Ada", "-c", "user.email=ada@example.org", "-c", "commit.gpgsign=false"]);
    command.args(arguments).current_dir(folder).assert().success();
}

/// Commits all that is in a folder, which need not be a repository yet.
pub fn commit(folder: &Path) {
    for arguments in [&["init", "-q"][..], &["add", "-A"], &["commit", "-qm", "Change"]] {
        git(folder, arguments);
    }
}

/// Whether a test that needs git can run. Wine has none; anywhere else, such a test fails without it.
pub fn has_git() -> bool {
    let is_wine = cfg!(windows) && std::env::var_os("WINEPREFIX").is_some();
    let is_missing = is_wine && Command::new("git").arg("--version").output().is_err();
    if is_missing {
        skip("Wine has no git");
    }
    !is_missing
}

/// Says that this test leaves something out. It writes past the harness, which hides what a passing test prints.
pub fn skip(why: &str) {
    let line = format!("skipped in {}: {why}\n", std::thread::current().name().unwrap_or_default());
    _ = std::io::stderr().write_all(line.as_bytes());
}

impl Sandbox {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    /// Writes a file. One under a `data` folder makes a pack, which gets its `pack.mcmeta` too.
    pub fn write(&self, path: &str, contents: impl AsRef<[u8]>) -> &Self {
        if let Some((pack, _)) = format!("./{path}").split_once("/data/")
            && !self.path(pack).join("pack.mcmeta").exists()
        {
            self.write(&format!("{pack}/pack.mcmeta"), MCMETA);
        }
        self.write_only(path, contents)
    }

    /// Writes a file and no other.
    pub fn write_only(&self, path: &str, contents: impl AsRef<[u8]>) -> &Self {
        std::fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        std::fs::write(self.path(path), contents).unwrap();
        self
    }

    /// Writes each of a map's values, with its `schema`, under a key such as `dialogue_line/a` or `zed:dialogue_line/a`.
    pub fn write_files(&self, files: &Value) -> &Self {
        for (name, mut file) in files.as_object().unwrap().clone() {
            let (namespace, path) = name.split_once(':').unwrap_or(("mypack", &name));
            file["schema"] = format!("townstead:{}/v1", path.split_once('/').unwrap().0).into();
            self.write(&format!("data/{namespace}/{path}.json"), file.to_string());
        }
        self
    }

    /// Copies what is in a folder of the repository.
    pub fn copy(&self, from: &str, to: &str) -> &Self {
        for (path, bytes) in files_in(&repository(from)) {
            self.write_only(&format!("{to}/{path}"), bytes);
        }
        self
    }

    /// Every file and folder, to see that nothing has changed.
    pub fn tree(&self) -> BTreeMap<PathBuf, Option<Vec<u8>>> {
        let paths = WalkDir::new(self.0.path()).into_iter().map(|entry| entry.unwrap().into_path());
        paths.map(|path| (path.clone(), std::fs::read(path).ok())).collect()
    }

    pub fn read(&self, path: &str) -> String {
        std::fs::read_to_string(self.path(path)).unwrap()
    }

    pub fn zip(&self, path: &str, files: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<[u8]>)>) -> &Self {
        let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
        for (name, contents) in files {
            zip.start_file(name.as_ref(), zip::write::SimpleFileOptions::default()).unwrap();
            zip.write_all(contents.as_ref()).unwrap();
        }
        self.write(path, zip.finish().unwrap().into_inner())
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_townstead"));
        command.args(arguments).current_dir(self.0.path()).env_remove("CLICOLOR_FORCE");
        command
    }

    pub fn run(&self, arguments: &[&str]) -> Ran {
        let output = self.command(arguments).output().unwrap();
        let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert!(!stderr.contains("panicked") && !stderr.contains("a bug in townstead"), "{stderr}");
        Ran { code: output.status.code().unwrap(), stdout, stderr }
    }

    /// A page's document after its script has run without a complaint; none if there is no Chromium.
    pub fn open_in_browser(&self, page: &str) -> Option<String> {
        Some(crate::browser::Browser::open(self, page)?.text("document.documentElement.outerHTML"))
    }

    /// Runs with `--format json`.
    pub fn json(&self, arguments: &[&str]) -> Value {
        let ran = self.run(&[arguments, &["--format", "json"]].concat());
        serde_json::from_str(&ran.stdout).unwrap_or_else(|_| panic!("{ran:?}"))
    }
}

/// A line file for a pool, with these entries as its `lines`.
pub fn line_file(pool: &str, lines: &str) -> String {
    format!(r#"{{"schema": "townstead:dialogue_line/v1", "pool": "{pool}", "lines": {{{lines}}}}}"#)
}

/// The rules of a `check` report's findings, in order.
pub fn rules(report: &Value) -> Vec<&str> {
    report["diagnostics"].as_array().unwrap().iter().map(|finding| finding["rule"].as_str().unwrap()).collect()
}

/// The words of some findings, for a snapshot. Each must have help, and be written in whole sentences.
pub fn wording(report: &Value, is_wanted: impl Fn(&Value) -> bool) -> String {
    let mut words = String::new();
    for finding in report["diagnostics"].as_array().unwrap().iter().filter(|it| is_wanted(it)) {
        let [severity, rule, message, help] =
            ["severity", "rule", "message", "help"].map(|key| finding[key].as_str().expect(key));
        for text in help.lines().chain([message]) {
            let starts_well = text.starts_with(|it: char| it.is_uppercase() || it == '"');
            assert!(starts_well && text.ends_with(['.', '?']), "{rule} does not write a whole sentence: {text}");
        }
        words += &format!("{severity} {rule}: {message}\n");
        let related = finding["related"].as_array().unwrap().iter();
        words.extend(related.map(|it| format!("    label: {}\n", it["message"].as_str().unwrap())));
        words.extend(help.lines().map(|line| format!("    help: {line}\n")));
    }
    words
}

/// Holds a generated file to its source. With `TOWNSTEAD_BLESS=1`, writes it instead.
pub fn assert_current(path: &str, generated: &str) {
    let file = repository(path);
    if std::env::var_os("TOWNSTEAD_BLESS").is_some() {
        std::fs::create_dir_all(file.parent().unwrap()).unwrap();
        std::fs::write(&file, generated).unwrap();
    }
    assert!(
        std::fs::read_to_string(file).unwrap_or_default() == generated,
        "{path} is stale; run the tests with TOWNSTEAD_BLESS=1"
    );
}
