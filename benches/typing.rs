//! How soon `townstead lsp` answers a keystroke, and whether its memory grows. The full pack is the built-in base, or
//! the one that `TOWNSTEAD_BENCH_PACK` names.

#[path = "../tests/cli/lsp_client.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod lsp_client;
#[path = "commands/scaled.rs"]
mod scaled;

use std::path::Path;
use std::time::{Duration, Instant};

use lsp_client::Editor;
use scaled::Growth;
use serde_json::Value;
use townstead::format::{Family, Placement, wanted};
use townstead::source::Pack;

const KEYSTROKES: usize = 40;
const EDITS: usize = 10_000;
/// Where each keystroke goes: the end of the first line's text.
const LINE_END: &str = ".\"";

fn main() {
    let (repository, scratch) = (Path::new(env!("CARGO_MANIFEST_DIR")), Path::new(env!("CARGO_TARGET_TMPDIR")));
    let full = repository.join(std::env::var_os("TOWNSTEAD_BENCH_PACK").unwrap_or("base".into()));
    let sizes = [
        ("full", Growth::MorePools, 1),
        ("more-pools-10x", Growth::MorePools, 10),
        ("bigger-pools-10x", Growth::BiggerPools, 10),
    ];
    println!("Milliseconds: the median, and the slowest in ten.");
    for (name, growth, times) in sizes {
        let folder = scratch.join(format!("typing-{name}"));
        _ = std::fs::remove_dir_all(&folder);
        scaled::write(&full, growth, times, &folder);
        let (mut editor, path) = (Editor::start(&folder), largest_line_file(&full));
        editor.open(&path);
        editor.settle();
        println!("{name}");
        time_keystrokes(&mut editor, &path);
        time_translation_keys(&mut editor);
        if times == 1 {
            measure_memory(&mut editor, &path);
        }
    }
}

fn largest_line_file(pack: &Path) -> String {
    let files = Pack::open(&townstead::cli::Disk, pack, wanted).expect("the pack opens").files.into_iter();
    let files = files.filter(|file| matches!(Placement::of(&file.path), Placement::File(Family::Line, _)));
    files.max_by_key(|file| file.text.len()).expect("the pack has lines").path
}

/// From an edit until the file's findings have this rule, or have lost it.
fn time_finding(editor: &mut Editor, path: &str, (old, new): (&str, &str), rule: &str, is_wanted: bool) -> Duration {
    let start = Instant::now();
    let version = editor.replace(path, old, new);
    editor.wait_for(|message| {
        let has = |found: &Vec<Value>| found.iter().any(|finding| finding["code"] == rule);
        message["params"]["version"] == version
            && message["params"]["diagnostics"].as_array().map(has) == Some(is_wanted)
    });
    start.elapsed()
}

fn time_keystrokes(editor: &mut Editor, path: &str) {
    let (mut own, mut proof, mut completion) = (Vec::new(), Vec::new(), Vec::new());
    for _ in 0..KEYSTROKES / 2 {
        // These come while the check of the keystroke before is still running.
        own.push(time_finding(editor, path, (LINE_END, " %s.\""), "percent-placeholder", true));
        own.push(time_finding(editor, path, (" %s.\"", LINE_END), "percent-placeholder", false));
        for _ in 0..2 {
            editor.replace(path, LINE_END, " {~.\"");
            completion.push(time_completion(editor, path, " {|~"));
            editor.replace(path, " {~.\"", LINE_END);
        }
        editor.settle();
        proof.push(time_finding(editor, path, (LINE_END, " {nobody}.\""), "unknown-placeholder", true));
        proof.push(time_finding(editor, path, (" {nobody}.\"", LINE_END), "unknown-placeholder", false));
    }
    print_times("own findings", own);
    print_times("the proof's", proof);
    print_times("placeholders", completion);
}

/// The longest list that completion has.
fn time_translation_keys(editor: &mut Editor) {
    let path = "data/mypack/lang/de_de.json";
    editor.open_with(path, r#"{"dialogue.": ""}"#);
    editor.settle();
    print_times("lang keys", Vec::from_iter((0..KEYSTROKES).map(|_| time_completion(editor, path, "dialogue.|"))));
    editor.close(path);
}

fn time_completion(editor: &mut Editor, path: &str, around: &str) -> Duration {
    let (cursor, start) = (editor.at(path, around), Instant::now());
    assert!(editor.ask("textDocument/completion", cursor)["items"][0].is_object(), "nothing was offered");
    start.elapsed()
}

fn print_times(name: &str, mut times: Vec<Duration>) {
    times.sort();
    let [median, slow] = [times.len() / 2, times.len() * 9 / 10].map(|rank| times[rank].as_secs_f64() * 1000.0);
    println!("  {name:14}{median:8.1}{slow:8.1}");
}

/// Every fifth edit is checked to its end. Only Linux tells a process's memory in a file.
fn measure_memory(editor: &mut Editor, path: &str) {
    for edit in 1..=EDITS {
        let [old, new] =
            [edit - 1, edit].map(|number| if number == 0 { LINE_END.into() } else { format!(" {number}.\"") });
        editor.replace(path, &old, &new);
        if edit % 5 == 0 {
            editor.settle();
            editor.heard.retain(|message| message["method"] == "townstead/status");
            editor.heard.drain(..editor.heard.len() - 1);
        }
        if edit % (EDITS / 10) == 0 {
            let status = std::fs::read_to_string(format!("/proc/{}/status", editor.server.id())).unwrap_or_default();
            let memory = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).unwrap_or("unknown");
            println!("  memory after {edit} edits: {}", memory.trim());
        }
    }
}
