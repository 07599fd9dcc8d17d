//! A file that is empty, cut short or rejected is one finding, whatever it would have defined.

use crate::support::{Sandbox, repository, rules};

/// The built-in base as the user's own pack, so that findings can stand in all of its files.
fn base() -> Sandbox {
    let (sandbox, root) = (Sandbox::new(), repository("base"));
    for file in walkdir::WalkDir::new(root.join("data")).into_iter().flatten().filter(|it| it.file_type().is_file()) {
        let path = file.path().strip_prefix(&root).unwrap().to_str().unwrap();
        sandbox.write(path, std::fs::read(file.path()).unwrap());
    }
    sandbox
}

fn found(sandbox: &Sandbox) -> Vec<String> {
    rules(&sandbox.json(&["check", "--base", "none"])).into_iter().map(str::to_owned).collect()
}

#[test]
fn in_each_family() {
    let sandbox = base();
    let before = found(&sandbox);
    let (empty, half): (Damage, Damage) =
        (|_| String::new(), |text| text[..text.floor_char_boundary(text.len() / 2)].into());
    let misspelt: Damage = |text| text.replacen('{', "{\"zz\": 1,", 1);
    for (file, damages) in [
        ("conversation_move/core", &[empty, half][..]),
        ("conversation_pair/core", &[empty, half]),
        ("dialogue_frame/core", &[empty, half]),
        ("conversation/event", &[half, misspelt]),
        ("conversation_subject/weather", &[empty, misspelt]),
        ("conversation_encounter/idle", &[half, misspelt]),
        ("dialogue_line/common/answer", &[empty]),
        ("dialogue_pool/greeting", &[empty]),
    ] {
        let path = format!("data/townstead/{file}.json");
        let whole = sandbox.read(&path);
        for damage in damages {
            let mut added = found(sandbox.write(&path, damage(&whole)));
            for old in &before {
                added.iter().position(|it| it == old).map(|at| added.remove(at));
            }
            assert_eq!(added.len(), 1, "{file}: {added:?}");
        }
        sandbox.write(&path, whole);
    }
}

type Damage = fn(&str) -> String;

#[test]
fn other_findings_stand_if_only_the_last_brace_is_missing_or_the_file_is_allowed() {
    let (sandbox, pairs) = (Sandbox::new(), "data/mypack/conversation_pair/mine.json");
    let line = crate::support::line_file("greeting", r#""a": {"text": "Hail!", "opens": "mypack:dare"}"#);
    sandbox.write("data/mypack/dialogue_line/a.json", line);
    let has_unknown_pair = |sandbox: &Sandbox| rules(&sandbox.json(&["check"])).contains(&"unknown-pair");
    assert!(has_unknown_pair(sandbox.write(pairs, r#"{"schema": "townstead:conversation_pair/v1", "pairs": {}"#)));
    assert!(!has_unknown_pair(sandbox.write(pairs, "")));
    assert!(has_unknown_pair(sandbox.write("townstead.toml", "[[allow]]\nrule = 'invalid-json'\npath = 'mine.json'")));
}
