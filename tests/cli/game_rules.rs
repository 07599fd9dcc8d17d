//! Small rules of the game that are easy to get wrong.

use serde_json::{Value, json};

use crate::support::{Sandbox, repository, rules};

const PAIR: &str = "[[villager]]\nname = \"Edda\"\n[[villager]]\nname = \"Nell\"\n";

fn simulate(sandbox: &Sandbox, scenario: &str) -> Value {
    sandbox.write("here.toml", scenario).json(&["simulate", "--scenario", "here.toml", "--conversations", "400"])
}

fn said(report: &Value, key: &str) -> u64 {
    report["parts"][format!("dialogue.townstead.common.{key}")]["said"].as_u64().unwrap()
}

#[test]
fn only_the_first_two_symmetric_slots_swap_and_from_may_be_a_list() {
    let sandbox = Sandbox::new();
    let events =
        json!({ "townstead:wedding": { "roles": { "who": "partner", "mate": "spouse", "guest": "witness" } } });
    let line =
        |who, mate| json!({ "text": "{who}, {mate}.", "persp": { "who": who, "mate": mate }, "introduces": true });
    sandbox.write_files(&json!({
        "conversation_subject/vows": {
            "source": { "type": "chronicle_account", "events": events },
            "symmetric": ["who", "mate", "guest"],
            "slots": { "who": { "type": "person", "from": ["role.partner", "role.spouse"] } },
        },
        "conversation/vows": {
            "weight": 100,
            "subjects": "mypack:vows",
            "turns": { "a": { "speaker": "initiator", "move": "townstead:share_account" } },
        },
        "dialogue_frame/vows": { "frames": [{ "move": "share_account", "subjects": "mypack:vows", "slots": ["mypack:vows"] }] },
        "dialogue_line/vows": { "pool": "mypack:vows", "lines": { "first": line("me", "they"), "second": line("they", "me") } },
    }));
    let story = "[[story]]\nevent = \"townstead:wedding\"\nroles = { partner = \"Edda\", spouse = \"Nell\", witness = \"Bram\" }";
    let others = "[[villager]]\nname = \"Bram\"\n[[villager]]\nname = \"Fen\"\n";
    let report = simulate(&sandbox, &format!("frozen = true\n{PAIR}{others}{story}"));
    assert!(said(&report, "vows.first") > 0 && said(&report, "vows.second") == 0);
    let report = sandbox.json(&["check"]);
    let of_symmetric =
        report["diagnostics"].as_array().unwrap().iter().filter(|it| it["rule"] == "unknown-source-setting");
    assert_eq!(of_symmetric.map(|it| &it["severity"]).collect::<Vec<_>>(), ["note"]);
}

#[test]
fn a_demonym_may_be_an_object_with_text() {
    let sandbox = Sandbox::new();
    sandbox
        .write_files(&json!({ "dialogue_line/a": { "pool": "greeting", "lines": { "a": "A {self_demonym} here." } } }));
    sandbox.write("data/mypack/culture/fen.json", r#"{"demonym": {"singular": {"text": "Fenlander"}}}"#);
    assert_eq!(rules(&sandbox.json(&["check"])), [""; 0]);
    assert!(
        sandbox.run(&["sample", "--part", "dialogue.townstead.common.greeting.a"]).stdout.contains("A Fenlander here.")
    );
}

#[test]
fn an_outcomes_memory_is_kept_as_written() {
    let sandbox = Sandbox::new();
    let turns = json!({
        "a": { "speaker": "initiator", "move": "townstead:say", "lines": "a.b", "replies": "b" },
        "b": { "speaker": "responder", "move": "townstead:say", "lines": "a.b", "outcome": { "memory": "pears" } },
    });
    let line = |memory| json!({ "text": "Pears again.", "context": memory, "weight": 100 });
    let lines = json!({ "bare": line("memory:pears"), "full": line("memory:minecraft:pears") });
    sandbox.write_files(&json!({
        "conversation/pears": { "weight": 100, "turns": turns },
        "dialogue_line/a": { "pool": "farewell", "lines": lines },
    }));
    sandbox.write("data/mypack/lang/en_us.json", r#"{"a.b": "Pears."}"#);
    let report = simulate(
        &sandbox,
        &format!(
            "{PAIR}[[relationship]]\nfrom = \"Edda\"\nto = \"Nell\"\nmemories = []\n[[relationship]]\nfrom = \"Nell\"\nto = \"Edda\"\nmemories = []\n"
        ),
    );
    assert!(said(&report, "farewell.bare") > said(&report, "farewell.full"), "{}", report["parts"]);
}

#[test]
fn a_set_piece_without_english_under_data_lasts_as_long_as_its_key() {
    let lines_said = |english_under: &str| {
        let sandbox = Sandbox::new();
        let turn = |speaker, replies: &[&str]| json!({ "speaker": speaker, "move": "townstead:say", "lines": "a.b", "replies": replies });
        let turns = json!({ "a": turn("initiator", &["b"]), "b": turn("responder", &[]) });
        let topics = (0..9).map(|it| (format!("conversation/t{it}"), json!({ "weight": 100, "turns": turns })));
        sandbox.write_files(&topics.collect());
        sandbox.write(
            &format!("{english_under}/mypack/lang/en_us.json"),
            json!({ "a.b": "Long. ".repeat(20) }).to_string(),
        );
        let at_the_tavern = "frozen = true\n[moment]\ncontext = \"hangout\"\nvisit_ticks = 1500\n";
        simulate(&sandbox, at_the_tavern)["totals"]["set_piece_lines"].as_u64().unwrap()
    };
    assert!(lines_said("assets") > lines_said("data") * 3 / 2);
}

#[test]
fn our_own_packs_suit_both_versions_of_minecraft() {
    let folders = ["samples", "templates"].map(|it| std::fs::read_dir(repository(it)).unwrap());
    let packs = folders.into_iter().flatten().map(|it| it.unwrap().path()).chain([repository("base")]);
    let texts: Vec<_> = packs.filter_map(|pack| std::fs::read_to_string(pack.join("pack.mcmeta")).ok()).collect();
    assert!(texts.len() >= 4);
    for text in texts {
        let pack = &serde_json::from_str::<Value>(&text).unwrap()["pack"];
        assert_eq!((&pack["pack_format"], &pack["supported_formats"]), (&json!(15), &json!([15, 48])));
    }
}

/// A likely topic of two set piece lines, `mypack.ask` and `mypack.tell`, with more fields for it and for its second turn.
fn two_turns(topic: Value, second: Value) -> Value {
    let turn = |speaker, key| json!({ "speaker": speaker, "move": "townstead:say", "lines": [key] });
    let (mut topic, mut first, mut reply) = (topic, turn("initiator", "mypack.ask"), turn("responder", "mypack.tell"));
    first["replies"] = json!(["tell"]);
    reply.as_object_mut().unwrap().extend(second.as_object().unwrap().clone());
    (topic["weight"], topic["start"], topic["turns"]) =
        (100.into(), "ask".into(), json!({ "ask": first, "tell": reply }));
    topic
}

/// The text of each of 200 conversations.
fn conversations(sandbox: &Sandbox, scenario: &str) -> Vec<String> {
    let report = sandbox.write("here.toml", scenario).json(&["sample", "--scenario", "here.toml", "--count", "200"]);
    let text = |lines: &Value| lines.as_array().unwrap().iter().map(|it| it["text"].as_str().unwrap()).collect();
    report["dialogues"].as_array().unwrap().iter().map(|it| text(&it["lines"])).collect()
}

#[test]
fn an_outcome_counts_for_the_rest_of_its_conversation() {
    let sandbox = Sandbox::new();
    let farewells = json!({
        "new": { "text": "Whoever you are.", "relationship": ["stranger"], "weight": 100 },
        "told": { "text": "Keep it quiet.", "context": ["memory:mypack:secret"], "weight": 100 },
    });
    sandbox.write_files(&json!({
        "conversation/secret": two_turns(json!({}), json!({ "outcome": { "memory": "mypack:secret" } })),
        "dialogue_line/bye": { "pool": "farewell", "lines": farewells },
    }));
    let strangers = "[[relationship]]\nfrom = 'Edda'\nto = 'Nell'\nmeetings = 0";
    let mut heard = conversations(&sandbox, &format!("conversations_per_village = 1\n{PAIR}{strangers}"));
    heard.retain(|it| it.contains("mypack.tell"));
    assert!(heard.iter().all(|it| !it.contains("Whoever you are.")));
    assert!(heard.iter().filter(|it| it.contains("Keep it quiet.")).count() > heard.len() / 4);
}

#[test]
fn a_topic_s_chance_is_rolled_for_each_pick() {
    let sandbox = Sandbox::new();
    let when = json!({ "when": { "type": "pheno:chance", "chance": 0.3 } });
    sandbox.write_files(&json!({ "conversation/rare": two_turns(when, json!({})) }));
    let heard =
        conversations(&sandbox, &format!("frozen = true\n{PAIR}[moment]\ncontext = 'hangout'\nvisit_ticks = 20000"));
    // One roll for each of the two would give it to 51%.
    assert!(heard.iter().filter(|it| it.contains("mypack.ask")).count() > 140);
}

#[test]
fn a_frozen_village_tests_a_topic_against_each_conversation_s_own_hour() {
    let morning = json!({ "when": { "type": "pheno:time_of_day", "min": 0, "max": 6000 } });
    let rolled = "[conditions]\n'pheno:hunger' = 0.5";
    let hungry = json!({ "when": { "type": "pheno:hunger", "max": 50 } });
    for (when, conditions) in [(morning, ""), (hungry, rolled)] {
        let sandbox = Sandbox::new();
        let mut topic = two_turns(when.clone(), when);
        topic["turns"]["tell"]["speaker"] = "initiator".into();
        sandbox.write_files(&json!({ "conversation/early": topic }));
        let heard = conversations(&sandbox, &format!("frozen = true\n{PAIR}[moment]\ncontext = 'idle'\n{conditions}"));
        assert!(heard.iter().any(|it| it.contains("mypack.ask")));
        assert!(heard.iter().all(|it| it.contains("mypack.ask") == it.contains("mypack.tell")), "{conditions}");
    }
}

#[test]
fn news_that_was_just_told_is_shared() {
    let sandbox = Sandbox::new();
    let events = json!({ "townstead:wedding": { "roles": { "who": "partner" } } });
    let turn = json!({ "speaker": "initiator", "move": "townstead:share_account" });
    let topic = json!({ "weight": 100, "subjects": "mypack:vows", "turns": { "a": turn } });
    let lines =
        json!({ "new": "Guess who wed.", "known": { "text": "As I said.", "provenance": "shared", "weight": 100 } });
    sandbox.write_files(&json!({
        "conversation_subject/vows": { "source": { "type": "chronicle_account", "events": events } },
        "conversation/vows": topic,
        "conversation/more_vows": topic,
        "dialogue_frame/vows": { "frames": [{ "move": "share_account", "subjects": "mypack:vows", "slots": ["mypack:vows"] }] },
        "dialogue_line/vows": { "pool": "mypack:vows", "lines": lines },
    }));
    let story = "[[story]]\nevent = 'townstead:wedding'\nroles = { partner = 'Edda', spouse = 'Bram' }";
    let moment = "[moment]\ncontext = 'hangout'\nspeaker = 'Edda'\nlistener = 'Nell'";
    let scenario = format!("conversations_per_village = 1\n{PAIR}[[villager]]\nname = 'Bram'\n{story}\n{moment}");
    let report = simulate(&sandbox, &scenario);
    assert!(said(&report, "vows.new") > 0 && said(&report, "vows.known") > 0);
}
