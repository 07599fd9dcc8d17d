//! `sample`.

use serde_json::Value;

use crate::support::{Sandbox, line_file, repository};

fn highfold(flags: &[&str]) -> Vec<Value> {
    let pack = repository("samples/highfold");
    Sandbox::new().json(&[&["sample", pack.to_str().unwrap()], flags].concat())["dialogues"].as_array().unwrap().clone()
}

fn any_line(dialogue: &Value, wanted: impl Fn(&Value) -> bool) -> bool {
    dialogue["lines"].as_array().unwrap().iter().any(wanted)
}

#[test]
fn each_dialogue_replays_and_another_seed_gives_others() {
    let dialogues = highfold(&["--count", "4", "--seed", "9"]);
    assert_eq!(dialogues.len(), 4);
    for dialogue in &dialogues {
        assert_eq!(&highfold(&["--replay", dialogue["seed"].as_str().unwrap()])[0], dialogue);
    }
    assert_ne!(highfold(&["--count", "4", "--seed", "10"]), dialogues);
}

#[test]
fn filters_hold_for_every_dialogue() {
    assert!(highfold(&["--topic", "biome"]).iter().all(|it| any_line(it, |line| line["topic"] == "townstead:biome")));
    let cultured = |dialogue: &Value| dialogue["speakers"].to_string().contains("highfold:");
    assert!(highfold(&["--culture", "highfolders", "--count", "8"]).iter().all(cultured));
}

#[test]
fn a_translation_selects_joins_and_falls_back() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "data/mypack/dialogue_line/a.json",
        line_file("biome_remark", r#""home": "{biome} {biome.number:plural=are|*=is} home.""#),
    );
    let lang = r#"{"dialogue.townstead.common.biome_remark.home": "in {biome/dat} bin ich {self.gender:f=Wirtin|*=Wirt}.",
        "townstead.biome_phrase.minecraft.plains.dat": "der Ebene", "townstead.frame.1": "«%1$s»"}"#;
    sandbox.write("data/mypack/lang/de_de.json", lang).write("data/mypack/lang/fr_fr.json", "{}");
    let villagers = ["A", "B"].map(|name| format!("[[villager]]\nname = '{name}'\ngender = 'f'\n")).concat();
    sandbox.write("s.toml", format!("[place]\nbiome = 'plains'\n{villagers}"));
    let read = |locale| {
        sandbox.run(&["sample", "--part", "home", "--scenario", "s.toml", "--locale", locale, "--count", "30"]).stdout
    };
    assert!(read("de_de").contains("«In der Ebene bin ich Wirtin.»"), "{}", read("de_de"));
    assert!(read("fr_fr").contains("The plains are home."));
}

#[test]
fn a_trace_names_the_move_and_the_parts() {
    let sandbox = Sandbox::new();
    sandbox.write("data/mypack/dialogue_line/a.json", line_file("greeting", r#""hail": "Hail!""#));
    let trace = sandbox.run(&["sample", "--trace", "--count", "1"]).stdout;
    assert!(
        ["move greet", "interest 0.", "dialogue.townstead.common.greeting.hail"].iter().all(|it| trace.contains(it)),
        "{trace}"
    );
}

#[test]
fn a_dead_part_is_refused_with_its_cause() {
    let ran = Sandbox::new().run(&["sample", repository("samples/broken").to_str().unwrap(), "--part", "suits"]);
    assert!(ran.code == 2 && ran.stderr.contains("never be said") && ran.stderr.contains("{biome}"), "{ran:?}");
}

#[test]
fn a_conversation_is_on_a_topic_only_if_the_topic_starts() {
    let sandbox = Sandbox::new();
    let turns = serde_json::json!({ "open": { "speaker": "initiator", "move": "mypack:boast" } });
    sandbox.write_files(&serde_json::json!({
        "conversation/harvest": { "turns": turns, "weight": 100 },
        "conversation_move/boast": {},
        "dialogue_frame/boast": { "frames": [{ "move": "mypack:boast", "slots": ["mypack:boast"] }] },
        "dialogue_line/boast": { "pool": "mypack:boast", "requires": "time:night", "lines": { "forty": "Forty baskets!" } },
    }));
    let report = sandbox.json(&["sample", "--topic", "harvest", "--count", "12"]);
    let has_it = |dialogue: &&serde_json::Value| dialogue.to_string().contains("Forty baskets!");
    assert_eq!(report["dialogues"].as_array().unwrap().iter().filter(has_it).count(), 12);
    // Without its namespace the file is for another pool, and the help says so.
    let path = "data/mypack/dialogue_line/boast.json";
    sandbox.write(path, sandbox.read(path).replace("mypack:boast", "boast"));
    assert!(sandbox.json(&["check"]).to_string().contains("dialogue_line/boast.json, write"));
}
