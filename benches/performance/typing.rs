//! How soon `townstead lsp` answers a keystroke, and whether its memory grows.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use serde_json::Value;
use townstead::format::{Family, Placement, wanted};
use townstead::source::Pack;

use crate::lsp_client::Editor;
use crate::{COLUMNS, median, megabytes};

const KEYSTROKES: usize = 40;
const EDITS: usize = 10_000;
/// Where each keystroke goes: the end of the first line's text.
const LINE_END: &str = ".\"";

const ANSWERS: [&str; 4] = [
    "The findings that need only this file",
    "All findings, with the proof",
    "Completion of a placeholder",
    "Completion of a key in a lang file",
];

pub fn measure(packs: &[PathBuf; 3]) {
    let path = &largest_line_file(&packs[0]);
    let start = |pack: &Path| {
        let mut editor = Editor::start(pack);
        editor.open(path);
        editor.settle();
        editor
    };
    let columns = packs.each_ref().map(|pack| {
        let editor = &mut start(pack);
        let [own, proof, placeholders] = time_keystrokes(editor, path);
        [own, proof, placeholders, time_translation_keys(editor)].map(median)
    });
    println!("\nMilliseconds, each the median of {KEYSTROKES}.\n\n| Answer | {COLUMNS} |\n| --- | --- | --- | --- |");
    for (row, answer) in ANSWERS.iter().enumerate() {
        let cells = columns.map(|column| format!("{:.1}", column[row].as_secs_f64() * 1000.0));
        println!("| {answer} | {} |", cells.join(" | "));
    }
    let memory = measure_memory(&mut start(&packs[0]), path);
    println!("\nThe server's megabytes after each tenth of {EDITS} edits of the full pack: {memory:?}");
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

fn time_keystrokes(editor: &mut Editor, path: &str) -> [Vec<Duration>; 3] {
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
    [own, proof, completion]
}

/// The longest list that completion has.
fn time_translation_keys(editor: &mut Editor) -> Vec<Duration> {
    let path = "data/mypack/lang/de_de.json";
    editor.open_with(path, r#"{"dialogue.": ""}"#);
    editor.settle();
    (0..KEYSTROKES).map(|_| time_completion(editor, path, "dialogue.|")).collect()
}

fn time_completion(editor: &mut Editor, path: &str, around: &str) -> Duration {
    let (cursor, start) = (editor.at(path, around), Instant::now());
    assert!(editor.ask("textDocument/completion", cursor)["items"][0].is_object(), "nothing was offered");
    start.elapsed()
}

/// Every fifth edit is checked to its end.
fn measure_memory(editor: &mut Editor, path: &str) -> Vec<u64> {
    let mut memory = Vec::new();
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
            memory.extend(megabytes(&editor.server, "VmRSS"));
        }
    }
    memory
}
