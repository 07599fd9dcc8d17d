//! `check --watch`.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use crate::support::{Sandbox, line_file};

/// Only so that a test fails instead of hanging.
const GIVE_UP: Duration = Duration::from_secs(120);
const PATH: &str = "pack/data/mypack/dialogue_line/hello.json";

struct Watching {
    child: Child,
    lines: Receiver<String>,
}

impl Watching {
    fn start(sandbox: &Sandbox) -> Self {
        let ((reader, writer), (sender, lines)) = (std::io::pipe().unwrap(), channel());
        let mut command = Command::new(env!("CARGO_BIN_EXE_townstead"));
        command.args(["check", "--watch", "--format", "concise"]).current_dir(sandbox.path("."));
        let child = command.stdout(writer.try_clone().unwrap()).stderr(writer).spawn().unwrap();
        std::thread::spawn(move || {
            BufReader::new(reader).lines().map_while(Result::ok).try_for_each(|it| sender.send(it))
        });
        Self { child, lines }
    }

    /// Reads to the end of the next check that says these words.
    fn expect(&self, words: &str) {
        for words in [words, "Watching for changes"] {
            while !self.lines.recv_timeout(GIVE_UP).expect(words).contains(words) {}
        }
    }
}

impl Drop for Watching {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

#[test]
fn it_follows_saves_a_broken_configuration_and_a_replaced_folder() {
    let sandbox = Sandbox::new();
    let good = line_file("greeting", r#""a": "Hail!""#);
    sandbox.write("townstead.toml", "packs = [").write(PATH, &good);
    let watching = Watching::start(&sandbox);
    watching.expect("townstead.toml");
    sandbox.write("townstead.toml", "packs = ['pack']");
    watching.expect("Checked 1 line.");
    for (text, words) in [("{,", "invalid-json"), (good.as_str(), "No findings")] {
        sandbox.write("saving.tmp", text);
        std::fs::rename(sandbox.path("saving.tmp"), sandbox.path(PATH)).unwrap();
        watching.expect(words);
    }
    std::fs::remove_dir_all(sandbox.path("pack")).unwrap();
    watching.expect("pack cannot be read");
    sandbox.write(PATH, &good);
    watching.expect("No findings");
    sandbox.write("pack/data/other/dialogue_line/more.json", line_file("greeting", r#""b": "Ho!""#));
    watching.expect("Checked 2 lines.");
}

#[cfg(unix)]
#[test]
fn it_follows_saves_behind_a_link_to_a_file_or_a_folder() {
    let sandbox = Sandbox::new();
    sandbox.write("townstead.toml", "packs = ['pack']").write(PATH, line_file("greeting", r#""a": "Hail!""#));
    let shared = [("far/one/bye.json", "farewell"), ("far/two/lines/end.json", "pre_close")];
    shared.iter().for_each(|(path, pool)| _ = sandbox.write(path, line_file(pool, r#""b": "Bye!""#)));
    for (target, link) in [("far/one/bye.json", "bye.json"), ("far/two/lines", "more")] {
        std::os::unix::fs::symlink(sandbox.path(target), sandbox.path(PATH).with_file_name(link)).unwrap();
    }
    let watching = Watching::start(&sandbox);
    watching.expect("Checked 3 lines.");
    for ((path, pool), words) in shared.into_iter().zip(["Checked 4 lines.", "Checked 5 lines."]) {
        sandbox.write(path, line_file(pool, r#""b": "Bye!", "c": "Go well!""#));
        watching.expect(words);
    }
}

/// The system tells a folder's watcher nothing of a write through a hard link elsewhere, as with a network drive.
#[test]
fn it_follows_a_save_that_the_system_does_not_announce() {
    let (sandbox, elsewhere) = (Sandbox::new(), Sandbox::new());
    sandbox.write("townstead.toml", "packs = ['pack']").write(PATH, line_file("greeting", r#""a": "Hail!""#));
    std::fs::hard_link(sandbox.path(PATH), elsewhere.path("hello.json")).unwrap();
    let watching = Watching::start(&sandbox);
    watching.expect("Checked 1 line.");
    std::fs::write(elsewhere.path("hello.json"), line_file("greeting", r#""a": "Hail!", "b": "Ho!""#)).unwrap();
    watching.expect("Checked 2 lines.");
}
