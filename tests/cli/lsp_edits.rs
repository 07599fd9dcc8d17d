//! After any series of edits, the language server shows what a fresh `check` finds.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use crate::lsp_client::{Editor, offset};
use crate::support::{Sandbox, repository};

const FILES: [&str; 7] = [
    "data/highfold/dialogue_line/stray_question.json",
    "data/highfold/dialogue_line/greeting.json",
    "data/highfold/dialogue_frame/stray.json",
    "data/highfold/conversation_move/stray.json",
    "data/highfold/conversation/stray.json",
    "data/highfold/dialogue_voice/shepherd.json",
    "data/highfold/lang/en_us.json",
];
const TYPED: [&str; 10] = ["x", "🐑é", "{othre}", "{", "%s", " a a ", "\r\n", "\"", ",", ""];
const RULES_OF_REJECTION: [&str; 5] =
    ["invalid-json", "unknown-field", "missing-field", "invalid-value", "broken-topic"];

#[derive(Debug, Clone)]
enum Step {
    /// In place of up to so many characters.
    Type(Index, usize, &'static str),
    /// At the end of a string, which leaves most files whole.
    TypeInString(Index, &'static str),
    Save,
    Close,
    /// By another program.
    Delete,
    Restore,
    Compare,
}

fn steps() -> impl Strategy<Value = Vec<(&'static str, Step)>> {
    let step = prop_oneof![
        2 => (any::<Index>(), 0..30_usize, select(&TYPED[..])).prop_map(|(at, length, text)| Step::Type(at, length, text)),
        8 => (any::<Index>(), select(&TYPED[..6])).prop_map(|(at, text)| Step::TypeInString(at, text)),
        6 => select(vec![Step::Save, Step::Close, Step::Close, Step::Delete, Step::Restore, Step::Compare]),
    ];
    prop::collection::vec((select(&FILES[..]), step), 25)
}

/// The file, rule, severity, words and bytes of each finding.
type Findings = BTreeSet<(String, String, u64, String, [usize; 2])>;

struct Session {
    editor: Editor,
    disk: Sandbox,
    /// The disk as it would be with all saved.
    saved: Sandbox,
    /// Whether each open file is unsaved.
    open: BTreeMap<&'static str, bool>,
}

fn highfold() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.copy("samples/highfold", ".");
    sandbox
}

impl Session {
    fn take(&mut self, path: &'static str, step: Step) {
        let original = || std::fs::read_to_string(repository("samples/highfold").join(path)).unwrap();
        let document = json!({"textDocument": {"uri": self.editor.uri(path)}});
        match step {
            Step::Type(..) | Step::TypeInString(..) => {
                if self.open.insert(path, true).is_none() {
                    self.editor
                        .open_with(path, &std::fs::read_to_string(self.disk.path(path)).unwrap_or_else(|_| original()));
                }
                let text = self.editor.text(path);
                // No editor puts its cursor inside a line end.
                let places = (0..=text.len()).filter(|&at| text.is_char_boundary(at) && !text[..at].ends_with('\r'));
                let places = Vec::from_iter(places);
                let ends = Vec::from_iter(text.match_indices('"').map(|it| it.0).skip(1).step_by(2));
                let (span, typed) = match step {
                    Step::Type(at, length, typed) => {
                        let first = at.index(places.len());
                        (places[first]..places[(first + length).min(places.len() - 1)], typed)
                    }
                    Step::TypeInString(at, typed) => (*at.get(&ends)..*at.get(&ends), typed),
                    _ => unreachable!(),
                };
                self.editor.edit(path, span, typed);
            }
            Step::Save if self.open.contains_key(path) => {
                self.open.insert(path, false);
                self.disk.write(path, self.editor.text(path));
                self.editor.notify("textDocument/didSave", document);
            }
            Step::Close if self.open.remove(path).is_some() => self.editor.close(path),
            Step::Delete | Step::Restore => {
                _ = std::fs::remove_file(self.disk.path(path));
                if matches!(step, Step::Restore) {
                    self.disk.write(path, original());
                }
                self.editor.notify("workspace/didChangeWatchedFiles", json!({"changes": []}));
            }
            Step::Compare => self.compare(),
            Step::Save | Step::Close => {}
        }
    }

    fn compare(&mut self) {
        for path in FILES {
            _ = std::fs::remove_file(self.saved.path(path));
            let typed = self.open.contains_key(path).then(|| self.editor.text(path).to_owned());
            typed.or(std::fs::read_to_string(self.disk.path(path)).ok()).map(|text| self.saved.write(path, text));
        }
        let (shown, checked) = (self.shown(), self.checked());
        let is_unsaved = |file: &str| self.open.get(file) == Some(&true);
        let half_typed =
            checked.iter().filter(|(file, rule, ..)| is_unsaved(file) && RULES_OF_REJECTION.contains(&&**rule));
        let half_typed = BTreeSet::from_iter(half_typed.map(|(file, ..)| file));
        if half_typed.is_empty() {
            assert_eq!(shown, checked);
        } else {
            // Until it is saved, what a half-typed file does to the others is held back.
            let held_back = Vec::from_iter(checked.difference(&shown));
            assert!(held_back.iter().all(|(_, rule, ..)| !RULES_OF_REJECTION.contains(&&**rule)), "{held_back:#?}");
        }
    }

    fn shown(&mut self) -> Findings {
        let all = self
            .editor
            .findings()
            .into_iter()
            .flat_map(|(file, all)| all.into_iter().map(move |it| (file.clone(), it)));
        let text = |value: &Value| value.as_str().unwrap().to_owned();
        all.map(|(file, it)| {
            let span = ["start", "end"].map(|end| offset(&self.saved.read(&file), &it["range"][end]));
            (file, text(&it["code"]), it["severity"].as_u64().unwrap(), text(&it["message"]), span)
        })
        .collect()
    }

    fn checked(&self) -> Findings {
        let report = self.saved.json(&["check"]);
        let findings = report["diagnostics"].as_array().unwrap().iter().map(|it| {
            let [file, rule, severity, message, help] =
                ["file", "rule", "severity", "message", "help"].map(|key| it[key].as_str().unwrap());
            let text = self.saved.read(file);
            let span = [("line", "column"), ("end_line", "end_column")].map(|(line, column)| {
                let [line, column] = [line, column].map(|key| it[key].as_u64().unwrap() as usize - 1);
                let start: usize = text.split_inclusive('\n').take(line).map(str::len).sum();
                start + text[start..].chars().take(column).map(char::len_utf8).sum::<usize>()
            });
            let severity = ["error", "warning", "note"].iter().position(|word| *word == severity).unwrap() as u64 + 1;
            (file.to_owned(), rule.to_owned(), severity, format!("{message}\n{help}"), span)
        });
        findings.collect()
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: std::env::var("PROPTEST_CASES").map_or(5, |more| more.parse().unwrap()),
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..Default::default()
    })]

    #[test]
    fn the_findings_equal_a_fresh_check(steps in steps()) {
        let disk = highfold();
        let mut session = Session { editor: Editor::start(&disk.path("")), disk, saved: highfold(), open: BTreeMap::new() };
        steps.into_iter().for_each(|(path, step)| session.take(path, step));
        session.compare();
        FILES.into_iter().for_each(|path| session.take(path, Step::Save));
        session.compare();
    }
}
