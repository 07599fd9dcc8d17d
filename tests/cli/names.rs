//! The names that the game never checks: the mod's own, those that packs add, and those that nothing defines.

use serde_json::{Value, json};

use crate::support::{Sandbox, rules};

const KEY: &str = "dialogue.townstead.common.greeting.x";
const NEWS_KEY: &str = "dialogue.townstead.common.news.x";

fn pack(files: Value) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write_files(&files);
    sandbox
}

fn greeting(mut fields: Value) -> Sandbox {
    (fields["text"], fields["weight"]) = ("Well met.".into(), 50.into());
    pack(json!({"dialogue_line/a": {"pool": "greeting", "lines": {"x": fields}}}))
}

fn news(event: &str, settings: Value, text: &str) -> Sandbox {
    let turns = json!({"a": {"speaker": "initiator", "move": "townstead:share_account"}});
    pack(json!({
        "conversation_subject/a": {"source": {"type": "chronicle_account", "events": {event: settings}}},
        "conversation/a": {"subjects": ["mypack:a"], "turns": turns},
        "dialogue_frame/a": {"frames": [{"move": "share_account", "subjects": ["mypack:a"], "slots": ["mypack:news"]}]},
        "dialogue_line/a": {"pool": "mypack:news", "lines": {"x": text}},
    }))
}

/// A set piece of two turns, with these fields on the second.
fn set_piece(mut fields: Value) -> Sandbox {
    (fields["speaker"], fields["move"]) = ("responder".into(), "townstead:say".into());
    fields["lines"] = json!(["mypack.b"]);
    let first = json!({"speaker": "initiator", "move": "townstead:say", "lines": ["mypack.a"], "replies": ["b"]});
    let sandbox = pack(json!({"conversation/a": {"turns": {"a": first, "b": fields}}}));
    sandbox.write("data/mypack/lang/en_us.json", r#"{"mypack.a": "Nice hat.", "mypack.b": "It is new."}"#);
    sandbox
}

/// The pack has this one finding, whose help quotes `advice`. Gives the keys of the dead parts.
#[track_caller]
fn finds(sandbox: &Sandbox, rule: &str, advice: &str) -> Vec<String> {
    let report = sandbox.json(&["check"]);
    assert_eq!(rules(&report), [rule], "{report:#}");
    assert!(report["diagnostics"][0]["help"].as_str().unwrap().contains(advice), "{report:#}");
    report["dead"].as_object().unwrap().keys().cloned().collect()
}

#[track_caller]
fn is_clean(sandbox: &Sandbox) {
    assert_eq!(sandbox.json(&["check"])["diagnostics"], json!([]));
}

fn simulate(sandbox: &Sandbox) -> Value {
    sandbox.json(&["simulate", "--conversations", "600"])
}

#[test]
fn a_name_that_cannot_exist_makes_its_lines_dead() {
    let well = greeting(json!({"requires": "here.decoration:well"}));
    assert_eq!(finds(&well, "unknown-name", "here.decoration:townstead:well"), [KEY]);
    well.run(&["check", "--fix"]);
    is_clean(&well);
    let inn = |entry| finds(&greeting(json!({"requires": entry})), "unknown-name", "here.building:inn");
    assert_eq!(inn("here.building:townstead:inn"), [KEY]);
    assert!(inn("!here.building:townstead:inn").is_empty());
    let born = |event, role| news(event, json!({"roles": {"who": role}}), "Have you seen {who}?");
    assert_eq!(finds(&born("villager_born", "baby"), "unknown-name", "townstead:villager_born"), [NEWS_KEY]);
    assert_eq!(finds(&born("townstead_social:conversation", "baby"), "unknown-name", "reach"), [NEWS_KEY]);
    assert_eq!(finds(&born("townstead:villager_born", "child"), "unknown-role", "baby"), [NEWS_KEY]);
    assert_eq!(finds(&born("townstead:accord_formed", "faction"), "unknown-role", "leader"), [NEWS_KEY]);
}

#[test]
fn a_name_that_a_newer_game_may_have_is_a_warning_and_kills_nothing() {
    let outcome = |memory, quality| {
        set_piece(json!({"outcome": {"memory": memory, "responder_relationship": [{"quality": quality, "amount": 1}]}}))
    };
    for (sandbox, meant) in [
        (greeting(json!({"requires": "here.biome_tag:is_desert"})), "c:is_desert"),
        (greeting(json!({"requires": "here.building:dock"})), "dock_l1"),
        (greeting(json!({"requires": "here.decoration:mypack:well"})), "townstead:well"),
        (greeting(json!({"context": "memory:townstead:gratitude"})), "townstead_social:gratitude"),
        (news("townstead:rescue", json!({}), "What a day."), "townstead:compat/rescue"),
        (set_piece(json!({"gesture": {"performance": "wave"}})), "townstead:wave"),
        (set_piece(json!({"listener": {"expression": "townstead_expressions:wory"}})), "worry"),
        (outcome("townstead_social:smaltalk", "townstead:trust"), "smalltalk"),
        (outcome("mypack:hat", "trust"), "townstead:trust"),
    ] {
        assert!(finds(&sandbox, "unknown-name", meant).is_empty());
    }
    is_clean(&outcome("mypack:gratitude", "mypack:trust"));
    finds(&news("townstead:froze", json!({"valence": "negitive"}), "Brr."), "unknown-value", "negative");
    finds(&greeting(json!({"requires": "here.building:libary"})), "near-miss", "library");
    let reply = json!({"x": {"text": "Well enough.", "answers": "townstead:how"}});
    finds(&pack(json!({"dialogue_line/a": {"pool": "anwser", "lines": reply}})), "near-miss", "\"answer\"");
}

#[test]
fn the_game_the_mod_and_the_packs_define_names() {
    let requires = [
        "here.biome_tag:has_structure/trial_chambers",
        "here.biome_tag:mypack:windy",
        "here.building:bakery",
        "here.building:sawmill",
        "here.decoration:townstead:totem",
    ];
    let sandbox = greeting(json!({"requires": requires, "context": "memory:townstead:wedding"}));
    for file in ["mypack/tags/worldgen/biome/windy", "mca/building_types/sawmill", "townstead/decoration/totem"] {
        sandbox.write(&format!("data/{file}.json"), "{}");
    }
    is_clean(&sandbox);
    assert_eq!(simulate(&sandbox)["assumed"], json!([]));

    let pie = news("mypack:pie", json!({"roles": {"who": "baker", "by": "witness"}}), "{who} baked for {by}.");
    pie.write("data/mypack/chronicle_event/pie.json", r#"{"roles": [{"id": "baker", "kind": "villager"}]}"#);
    is_clean(&pie);
    assert_eq!(simulate(&pie)["parts"][NEWS_KEY]["status"], "said");
}

#[test]
fn a_story_is_told_without_its_witness() {
    let sandbox = news("townstead:froze", json!({"roles": {"who": "cold", "by": "witness"}}), "Poor {who}.");
    let cast = ["Ada", "Bo", "Cy"].map(|name| format!("[[villager]]\nname = \"{name}\"\n")).concat();
    let story = "[[story]]\nevent = \"townstead:froze\"\nroles = { cold = \"Cy\" }\nknown_by = [\"Ada\"]\n";
    sandbox.write("cold.toml", format!("frozen = true\n{cast}{story}"));
    let report = sandbox.json(&["simulate", "--conversations", "400", "--scenario", "cold.toml"]);
    assert_eq!(report["parts"][NEWS_KEY]["status"], "said");
}

#[test]
fn tags_come_with_the_rest_of_their_bond_or_descriptor() {
    for (tag, companion) in [
        ("marriage", "partner"),
        ("townstead:friendship", "friend"),
        ("trusted", "townstead:trusted_friend"),
        ("sworn_sibling", "family"),
    ] {
        let sandbox = greeting(json!({"relationship": tag}));
        sandbox.write("data/mypack/bond/sworn_sibling.json", "{}");
        is_clean(&sandbox);
        assert_eq!(simulate(&sandbox)["parts"][KEY]["status"], "said", "{tag}");
        let example = sandbox.json(&["sample", "--part", KEY]).to_string();
        assert!(example.contains(&format!("\"{companion}\"")), "{example}");
    }
    let strangers = greeting(json!({"relationship": ["stranger", "marriage"]}));
    assert_eq!(finds(&strangers, "impossible-condition", "Keep one"), [KEY]);
    let debtor = greeting(json!({"relationship": "debtor"}));
    debtor.write("data/mypack/relationship_descriptor/debtor.json", "{}");
    assert_eq!(finds(&debtor, "unknown-relationship", "mypack:debtor"), [KEY]);
}

#[test]
fn what_nothing_defines_is_assumed_in_every_format() {
    let sandbox = greeting(json!({"requires": "here.building:beacon"}));
    is_clean(&sandbox);
    let report = simulate(&sandbox);
    let entry = &report["assumed"][0];
    assert_eq!(
        (&entry["kind"], &entry["name"], &entry["parts"]),
        (&json!("building"), &json!("beacon"), &json!([KEY]))
    );
    assert_eq!(report["coverage"], 1.0);
    assert_eq!(report["said_on_assumptions"]["parts"], json!({"said": 1, "coverage_without": 0.0}));
    let run = |more: &[&str]| sandbox.run(&[&["simulate", "--conversations", "600"], more].concat()).stdout;
    for text in [run(&["--html", "page.html"]), run(&["--format", "markdown"]), sandbox.read("page.html")] {
        assert!(text.contains("Assumed") && text.contains("the building beacon"), "{text}");
    }
    sandbox.write("townstead.toml", "[vocabulary]\nnames = [\"beacon\"]\n");
    assert_eq!(simulate(&sandbox)["assumed"], json!([]));
}

#[test]
fn lines_rest_on_what_their_event_or_turn_assumes() {
    assert_eq!(simulate(&news("other:fair", json!({}), "What a fair."))["assumed"][0]["parts"], json!([NEWS_KEY]));
    let grudge = simulate(&set_piece(json!({"context": "memory:mypack:grudge"})));
    assert_eq!(grudge["assumed"][0]["set_pieces"], json!(["mypack.b"]));
    let without = simulate(&greeting(json!({"requires": "!here.building:beacon"})));
    assert_eq!(
        (&without["assumed"][0]["parts"], &without["said_on_assumptions"]["parts"]["said"]),
        (&json!([]), &json!(0))
    );
}

#[test]
fn a_scenario_names_a_venue_of_the_mod_that_is_not_loaded() {
    let line = json!({"text": "Warm water.", "requires": "venue.amenity:bathing", "weight": 50});
    let sandbox = pack(json!({"dialogue_line/a": {"pool": "venue_remark", "lines": {"x": line}}}));
    sandbox.write("bath.toml", "mods = []\n[moment]\nvenue = \"bitofamess_bathhouse\"\n");
    let report = sandbox.json(&["simulate", "--conversations", "400", "--scenario", "bath.toml"]);
    assert_eq!(report["parts"]["dialogue.townstead.common.venue_remark.x"]["status"], "said");
}

#[test]
fn only_likely_slips_are_two_spellings() {
    let with = |values: [&str; 2]| {
        let [a, b] = values.map(|value| json!({"text": format!("Hail, {value}."), "sets": {"manner": value}}));
        let report = pack(json!({"dialogue_line/a": {"pool": "greeting", "lines": {"a": a, "b": b}}})).json(&["check"]);
        rules(&report).contains(&"two-spellings")
    };
    assert!(with(["merry", "mrery"]) && with(["solemn", "sollemn"]));
    assert!(!with(["north", "forth"]) && !with(["stage12", "stage21"]) && !with(["friend", "friends"]));
}

#[test]
fn a_slip_in_a_persona_or_register_that_has_no_file_is_noticed() {
    let voiced = |name: &str, pool| json!({"pool": pool, "voice": format!("mypack:persona/{name}"), "lines": {"x": format!("Aye, {pool}.")}});
    let files =
        json!({"dialogue_line/a": voiced("hermit", "greeting"), "dialogue_line/b": voiced("hremit", "farewell")});
    finds(&pack(files), "two-spellings", "persona/hermit");
    finds(&set_piece(json!({"register": "wrok"})), "unknown-register", "work");
}
