//! Verdicts hold for every player, whichever mods they have and whichever way the game's arbitrary choices fall.

use serde_json::{Value, json};

use crate::support::{Sandbox, rules};

fn lines(pool: &str, mods: Value, lines: Value) -> Value {
    json!({ "pool": pool, "mods": mods, "lines": lines })
}

/// The rules that fire, and the ids of the dead lines.
fn check(files: Value, flags: &[&str]) -> (String, String) {
    let report = Sandbox::new().write_files(&files).json(&[&["check"], flags].concat());
    let dead: Vec<_> = report["dead"].as_object().unwrap().keys().map(|key| key.rsplit('.').next().unwrap()).collect();
    (rules(&report).join(" "), dead.join(" "))
}

#[test]
fn files_that_never_load_together_do_not_clash_and_are_both_checked() {
    for (one, other) in [
        (json!("cider"), json!({ "not": "cider" })),
        (json!({ "minecraft": "[1.21,)" }), json!({ "minecraft": "[1.20,1.21)" })),
        (json!({ "mod": "cider", "version": "[2,)" }), json!({ "mod": "cider", "version": "(,2)" })),
        (json!({ "block": "crafter" }), json!({ "not": { "block": "crafter" } })),
    ] {
        let files = json!({
            "dialogue_line/a": lines("greeting", one, json!({ "hi": "Hi there." })),
            "dialogue_line/b": lines("greeting", other.clone(), json!({ "hi": "Hello there.", "slip": "Hi, {who}." })),
        });
        assert_eq!(check(files, &[]), ("unknown-placeholder".into(), "slip".into()), "{other}");
    }
}

#[test]
fn files_that_can_load_together_clash() {
    let files = json!({
        "dialogue_line/a": lines("greeting", json!("cider"), json!({ "hi": "Hi there." })),
        "dialogue_line/b": lines("greeting", json!({ "not": "bees" }), json!({ "hi": "Hello there." })),
    });
    assert_eq!(check(files, &[]).0, "duplicate-line-id");
}

#[test]
fn a_line_is_dead_only_if_no_player_can_hear_it() {
    let needing = |requires: &str| json!({ "text": format!("Bye {}.", requires.len()), "requires": requires });
    let files = json!({
        "dialogue_line/a": lines("farewell", json!("cider"), json!({ "both": needing("!mod:cider") })),
        "dialogue_line/b": lines("farewell", json!("minecraft"), json!({ "without": needing("!mod:vampirism") })),
    });
    assert_eq!(check(files.clone(), &[]).1, "both");
    assert_eq!(check(files, &["--mods", "vampirism"]).1, "without");
}

#[test]
fn a_requirement_against_the_files_own_gate_is_a_warning() {
    let line = |text: &str, requires: &str| json!({ "text": text, "requires": requires });
    let sandbox = Sandbox::new();
    sandbox.write_files(&json!({
        "dialogue_line/a": lines("farewell", json!("cider"), json!({ "gated": line("Bye.", "!mod:cider") })),
        "dialogue_line/b": { "pool": "farewell", "lines": { "open": line("So long.", "!mod:cider") } },
        "dialogue_line/c": lines("farewell", json!({ "not": "bees" }), json!({ "buzz": line("Bzz.", "mod:bees") })),
    }));
    let words = |arguments: &[&str]| crate::support::wording(&sandbox.json(arguments), |_| true);
    insta::assert_snapshot!([words(&["check"]), words(&["check", "--mods", "cider"])].join("# With --mods cider\n"));
}

#[test]
fn a_list_of_mods_hides_no_mistake() {
    let files = json!({ "dialogue_line/a": { "pool": "weather_remark", "lines": { "slip": "Wet, says {who}." } } });
    assert_eq!(check(files, &["--mods", "none"]).0, "unknown-placeholder");
}

#[test]
fn too_many_combinations_of_mods_kill_nothing() {
    let mods = ["a", "b", "c", "d", "e", "f", "g"];
    let line = json!({ "text": "Hi.", "requires": mods.map(|id| format!("!mod:{id}")) });
    let files = json!({ "dialogue_line/a": lines("mypack:p", json!({ "any": mods }), json!({ "hi": line })) });
    assert_eq!(check(files, &["--base", "none"]), ("many-mod-gates".into(), String::new()));
}

#[test]
fn a_line_that_one_arbitrary_choice_says_is_not_dead() {
    let voice = json!({ "cultures": ["mypack:plain"] });
    let opening = json!([{ "sequence": ["mypack:hail"] }]);
    let turns = json!({ "open": { "speaker": "initiator", "move": "mypack:chat" } });
    let frames = ["mypack:hail", "mypack:chat"].map(|id| json!({ "move": id, "slots": [id] }));
    let droll = json!({ "text": "The clouds laugh.", "subjects": "weather", "registers": "humor" });
    let mut sandbox_files = json!({
        "dialogue_voice/dale": voice, "dialogue_voice/hill": voice,
        "dialogue_line/hill": { "pool": "greeting", "voice": "mypack:hill", "lines": { "ho": "Ho there." } },
        "conversation_move/all": { "moves": { "hail": {}, "chat": {} } },
        "dialogue_frame/all": { "frames": frames },
        "conversation/chat": { "subjects": ["townstead:weather", "townstead:joke"], "turns": turns },
        "dialogue_line/chat": { "pool": "mypack:chat", "lines": { "droll": droll } },
        "dialogue_line/hail": { "pool": "mypack:hail", "lines": { "hail": "Hail." } },
    });
    sandbox_files["zed:conversation_encounter/street"] =
        json!({ "context": "idle", "opening": opening, "closing": opening });
    assert_eq!(check(sandbox_files, &[]).1, "");
}

#[test]
fn a_mistake_is_not_excused_by_its_twin_for_other_mods() {
    let files = json!({
        "dialogue_line/a": lines("greeting", json!("cider"), json!({ "hi": "Hi, {biome}." })),
        "dialogue_line/b": lines("greeting", json!({ "not": "cider" }), json!({ "hi": "Hello there." })),
    });
    assert_eq!(check(files, &[]), ("unknown-placeholder".into(), String::new()));
}

#[test]
fn every_command_knows_the_lines_for_players_without_a_mod() {
    let sandbox = Sandbox::new();
    sandbox.write_files(&json!({
        "dialogue_line/a": lines("greeting", json!("cider"), json!({ "cup": "Have a cup." })),
        "dialogue_line/b": lines("greeting", json!({ "not": "cider" }), json!({ "dry": "A dry day." })),
    }));
    let witness = &sandbox.json(&["explain", "dry", "--conversations", "5"])["witness"];
    sandbox.write("example.toml", witness["scenario"].as_str().unwrap());
    let replay = sandbox.run(&["sample", "--scenario", "example.toml", "--replay", witness["seed"].as_str().unwrap()]);
    assert!(replay.stdout.contains("A dry day."), "{replay:?}");
    assert!(sandbox.run(&["sample", "--part", "dry", "--count", "1"]).stdout.contains("A dry day."));
    sandbox.run(&["translate", "export", "--locale", "de_de", "--conversations", "5"]);
    assert!(["Have a cup.", "A dry day."].iter().all(|text| sandbox.read("de_de.csv").contains(text)));
}

#[test]
fn a_line_that_only_the_game_without_overlays_says_is_not_dead() {
    let frame =
        |pool| json!({ "schema": "townstead:dialogue_frame/v1", "frames": [{ "move": "greet", "slots": [pool] }] });
    let overlays = json!({ "entries": [{ "directory": "new", "formats": 48 }] });
    for (oldest, is_dead) in [(15, false), (48, true)] {
        let (sandbox, pack) =
            (Sandbox::new(), json!({ "pack_format": oldest, "supported_formats": [oldest, 48], "description": "" }));
        sandbox.write("pack.mcmeta", json!({ "pack": pack, "overlays": overlays }).to_string());
        sandbox.write_files(&json!({ "dialogue_line/a": { "pool": "mypack:hi", "lines": { "hail": "Hail." } }, "dialogue_frame/f": frame("mypack:hi") }));
        sandbox.write("new/data/mypack/dialogue_frame/f.json", frame("greeting").to_string());
        assert_eq!(sandbox.json(&["check"])["dead"] != json!({}), is_dead);
    }
}
