//! Pheno that the game refuses or misreads, and the forms that only look wrong.

use serde_json::{Value, json};
use townstead::format::pheno::{self, Arity, Field, Kind, Sort, Type};

use crate::support::{Sandbox, assert_current, repository, rules, wording};

fn line_with(field: &str, pheno: &Value) -> Value {
    json!({ "dialogue_line/a": { "pool": "farewell", "lines": { "x": { "text": "Until later.", field: pheno } } } })
}

fn source(mut settings: Value) -> Value {
    settings["type"] = "townstead:condition".into();
    json!({
        "conversation_subject/s": { "source": settings },
        "conversation/t": { "subjects": ["mypack:s"], "turns": { "a": { "speaker": "initiator", "move": "townstead:open_subject" } } },
        "dialogue_frame/f": { "frames": [{ "move": "open_subject", "subjects": "mypack:s", "slots": ["mypack:p"] }] },
        "dialogue_line/a": { "pool": "mypack:p", "lines": { "x": "What a day." } },
    })
}

fn check(files: &Value) -> (Sandbox, Value) {
    let sandbox = Sandbox::new();
    let report = sandbox.write_files(files).json(&["check"]);
    (sandbox, report)
}

/// Each pack gets one finding, of this rule, which starts at the given text. Returns their words.
fn one_finding_each(rule: &str, packs: impl IntoIterator<Item = (Value, &'static str)>) -> String {
    let words = packs.into_iter().map(|(files, at)| {
        let (sandbox, report) = check(&files);
        assert_eq!(rules(&report), [rule], "{files}: {:#}", report["diagnostics"]);
        let finding = &report["diagnostics"][0];
        let text = sandbox.read(finding["file"].as_str().unwrap());
        let found = &text[finding["column"].as_u64().unwrap() as usize - 1..];
        assert!(found.starts_with(at), "{files}: at {found}");
        wording(&report, |_| true)
    });
    words.collect()
}

fn whens<const N: usize>(rows: [(Value, &'static str); N]) -> impl Iterator<Item = (Value, &'static str)> {
    rows.into_iter().map(|(when, at)| (line_with("when", &when), at))
}

#[test]
fn what_the_game_refuses_is_one_error_at_its_place() {
    let day = json!({ "type": "pheno:daytime" });
    let conditions = whens([
        (json!("hungry"), "\"hungry"),
        (json!(null), "null"),
        (json!({ "type": "hunger" }), "\"hunger"),
        (json!({ "type": "townstead:hunger" }), "\"townstead:hunger"),
        (json!({ "type": "pheno:target_condition" }), "\"pheno:target"),
        (json!({ "type": "pheno:sentiment" }), "\"pheno:sentiment"),
        (json!({ "type": "pheno:hunger", "max": "60" }), "\"60"),
        (json!({ "type": "pheno:daytime", "inverted": null }), "null"),
        (json!({ "type": "pheno:not", "conditon": day }), "\"conditon"),
        (json!({ "type": "pheno:or", "conditions": [day, { "type": "pheno:trait" }] }), "{\"type\":\"pheno:trait"),
        (json!({ "type": "pheno:and", "conditions": day }), "{\"type\":\"pheno:daytime"),
        (json!({ "type": "pheno:gender", "is": [] }), "[]"),
        (json!({ "type": "pheno:state", "state": " " }), "\" "),
        (json!({ "type": "pheno:state", "state": "townstead_state:Drunk" }), "\"townstead_state"),
        (json!({ "type": "pheno:state", "state": "townstead_state:drunk", "min_remaining": "2h" }), "\"2h"),
        (json!({ "type": "Pheno:Chance", "chance": "25%" }), "\"25%"),
        (json!({ "type": "pheno:environment" }), "{\"type\":\"pheno:env"),
        (json!({ "type": "pheno:environment", "weather": ["rain", "snow"] }), "\"snow"),
        (json!({ "type": "pheno:environment", "time": "Night" }), "\"Night"),
        (json!({ "type": "pheno:environment", "biome": "#minecraft:is_forest" }), "\"#"),
        (json!({ "type": "pheno:life_stage", "stage": "elder" }), "\"elder"),
        (json!({ "type": "pheno:status_effect", "effect": "poisson" }), "\"poisson"),
        (json!({ "type": "pheno:heritage", "ancestry": "a:b", "lineage": "a:c" }), "\"lineage"),
        (json!({ "type": "pheno:biome", "condition": { "type": "pheno:rainfall" } }), "\"pheno:rainfall"),
        (
            json!({ "type": "townstead:worksite", "entity_condition": { "type": "pheno:not", "when": day } }),
            "\"when\":{\"type\":\"pheno:day",
        ),
    ]);
    let values = [
        (json!("2"), "\"2"),
        (json!({ "type": "pheno:hunger" }), "\"pheno:hunger"),
        (json!({ "type": "pheno:sentiment", "toward": "any" }), "\"any"),
        (json!({ "type": "pheno:arithmetic", "values": [] }), "[]"),
        (json!({ "type": "pheno:if", "condition": day, "then": 1, "else": 2 }), "\"pheno:daytime"),
    ];
    let values = values.map(|(value, at)| (line_with("evaluation", &value), at));
    insta::assert_snapshot!(one_finding_each("invalid-pheno", conditions.chain(values)));
}

#[test]
fn what_the_game_misreads_is_one_warning_at_its_place() {
    let conditions = whens([
        (json!({ "type": "pheno:hunger", "below": 50 }), "\"below"),
        (json!({ "type": "pheno:and", "all": [] }), "\"all"),
        (json!({ "type": "pheno:daytime", "inverted": "yes" }), "\"yes"),
        (json!({ "type": "pheno:chance", "chance": 25 }), "25"),
        (json!({ "type": "pheno:season", "season": ["winter", "fall"] }), "\"fall"),
        (json!({ "type": "pheno:life_stage", "is": ["kid", "teen"] }), "\"kid"),
        (json!({ "type": "pheno:profession", "profession": ["Farmer", "mason"] }), "\"Farmer"),
        (
            json!({ "type": "pheno:value", "value": { "type": "pheno:sentiment" }, "comparison": "=<", "compare_to": 3 }),
            "\"=<",
        ),
        (json!({ "type": "pheno:biome", "biome_tag": "is_forest", "biome": "plains" }), "\"biome\":"),
        (json!({ "type": "pheno:state", "state": "townstead_state:drunk", "active": false, "min": 2 }), "\"min"),
        (json!({ "type": "pheno:climate", "air_temperature": 20 }), "20"),
        (json!({ "type": "pheno:ability", "ability": "juggling" }), "\"juggling"),
        (json!({ "type": "pheno:block", "block_condition": { "type": "farmlnd" } }), "\"farmlnd"),
    ]);
    let inverted = (line_with("evaluation", &json!({ "type": "pheno:game_time", "inverted": true })), "\"inverted");
    let urgency = json!([{ "value": 0 }, { "when": { "type": "pheno:daytime" }, "value": 1 }]);
    let unreachable = (source(json!({ "speaker": { "type": "pheno:wet" }, "urgency": urgency })), "{\"when");
    insta::assert_snapshot!(one_finding_each("misread-pheno", conditions.chain([inverted, unreachable])));
}

#[test]
fn a_name_that_is_probably_wrong_is_one_warning() {
    let conditions = whens([
        (json!({ "type": "pheno:state", "state": "vampire" }), "\"vampire"),
        (json!({ "type": "pheno:state", "state": "townstead:drunk" }), "\"townstead:drunk"),
        (json!({ "type": "pheno:state", "state": "townstead_state:drnuk" }), "\"townstead_state"),
        (json!({ "type": "pheno:profession", "profession": "cook" }), "\"cook"),
        (json!({ "type": "pheno:profession", "profession": ["mason", "minecraft:famer"] }), "\"minecraft:famer"),
        (json!({ "type": "pheno:personality", "personality": ["odd", "glomy"] }), "\"glomy"),
        (json!({ "type": "pheno:personality", "personality": "Shy" }), "\"Shy"),
        (json!({ "type": "pheno:bond_count", "kind": "marriage" }), "\"marriage"),
        (json!({ "type": "pheno:persona", "persona": "townstead:midwif" }), "\"townstead:midwif"),
        (json!({ "type": "pheno:biome", "biome_tag": "is_forrest" }), "\"is_forrest"),
        (json!({ "type": "pheno:near_decoration", "decoration": "well" }), "\"well"),
    ]);
    let values = [
        (json!({ "type": "pheno:relationship", "quality": "trust" }), "\"trust"),
        (json!({ "type": "pheno:memory", "key": "townstead_social:shared_laff" }), "\"townstead_social"),
    ];
    let values = values.map(|(value, at)| (line_with("evaluation", &value), at));
    insta::assert_snapshot!(one_finding_each("unknown-pheno-name", conditions.chain(values)));
}

#[test]
fn a_source_that_the_game_refuses_is_one_error() {
    let wet = json!({ "type": "pheno:wet" });
    let sources = [
        (json!({}), "{\"type\":\"townstead:condition"),
        (json!({ "speakr": wet }), "\"speakr"),
        (json!({ "speaker": wet, "ranking": 1 }), "\"ranking"),
        (json!({ "speaker": wet, "rank": wet }), "\"pheno:wet\"},\"type"),
        (json!({ "listener": { "type": "pheno:chance", "chance": "25%" } }), "\"25%"),
        (json!({ "listener": { "type": "pheno:hungry" } }), "\"pheno:hungry"),
        (json!({ "speaker": wet, "urgency": 1 }), "1"),
        (json!({ "speaker": wet, "urgency": [{ "value": 2 }] }), "2"),
        (json!({ "speaker": wet, "valence": "from_source" }), "\"from_source"),
    ];
    insta::assert_snapshot!(one_finding_each("invalid-condition-source", sources.map(|(it, at)| (source(it), at))));
}

#[test]
fn forms_that_only_look_wrong_get_no_finding() {
    let conditions = [
        json!({ "type": "Pheno:Not", "when": { "type": "pheno:chance", "chance": "25%" }, "inverted": "FALSE" }),
        json!({ "type": "pheno:state", "state": "townstead_state:drunk", "min_remaining": "500ms", "max_remaining": "600" }),
        json!({ "type": "pheno:life_stage", "is": "ADULT" }),
        json!({ "type": "pheno:state", "state": "mypack:drunk" }),
        json!({ "type": "pheno:village", "has_building": ["dock", "mill"] }),
        json!({ "type": "pheno:persona", "persona": "townstead:midwife" }),
        json!({ "type": "pheno:bond_count", "kind": "townstead:marriage" }),
        json!({ "type": "pheno:personality", "personality": ["Shy", "mca:introverted"], "match": "BASE" }),
        json!({ "type": "pheno:profession", "profession": ["farmer", "#mypack:cooks", "chefs:cook"] }),
        json!({ "type": "pheno:status_effect", "effect": "brewery:tipsy" }),
        json!({ "type": "pheno:block", "block_condition": { "type": "any:in_tag", "whatever": 1 } }),
        json!({ "type": "townstead:worksite", "buildings": "mill" }),
        json!({ "type": "pheno:value", "value": { "type": "pheno:arithmetic", "values": { "type": "pheno:game_time" } }, "compare_to": 1 }),
    ];
    for when in conditions {
        assert_eq!(check(&line_with("when", &when)).1["diagnostics"], json!([]), "{when}");
        assert!(editor_accepts("when", &when), "{when}");
    }
}

#[test]
fn only_what_a_part_inherits_rejects_a_file() {
    let (bad, good) = (json!({ "type": "pheno:hungry" }), json!({ "type": "pheno:daytime" }));
    let [inheriting, replacing] = [json!("Until later."), json!({ "text": "Until later.", "when": good })];
    let frame = json!({ "frames": [{ "move": "farewell_last", "slots": ["mypack:p"] }] });
    for (line, severity, is_loaded) in [(inheriting, "error", false), (replacing, "warning", true)] {
        let file = json!({ "pool": "mypack:p", "lines": { "x": line } });
        let in_file =
            json!({ "dialogue_line/a": { "pool": "farewell", "groups": [{ "when": bad, "lines": file["lines"] }] } });
        let in_pool = json!({ "dialogue_pool/p": { "when": bad }, "dialogue_line/a": file, "dialogue_frame/f": frame });
        for (files, pool) in [(in_file, "farewell"), (in_pool, "p")] {
            let (sandbox, report) = check(&files);
            assert_eq!(rules(&report), ["invalid-pheno"], "{files}");
            assert_eq!(report["diagnostics"][0]["severity"], severity, "{files}");
            let explained =
                sandbox.run(&["explain", &format!("dialogue.townstead.common.{pool}.x"), "--conversations", "1"]);
            assert_eq!(explained.code == 0, is_loaded, "{files}: {explained:?}");
        }
    }
}

#[test]
fn topics_turns_and_subjects_are_rejected_too() {
    for (file, pointer) in [("conversation/t", ""), ("conversation/t", "/turns/a"), ("conversation_subject/s", "")] {
        let mut files = source(json!({ "speaker": { "type": "pheno:wet" } }));
        files[file].pointer_mut(pointer).unwrap()["when"] = json!({ "type": "pheno:wett" });
        assert_eq!(rules(&check(&files).1), ["invalid-pheno"], "{files}");
    }
}

#[test]
fn more_types_come_from_the_config_and_from_other_mods() {
    let (sandbox, report) = check(&line_with("when", &json!({ "type": "pheno:Juggling", "balls": 3 })));
    assert_eq!(rules(&report), ["invalid-pheno"]);
    sandbox.write("townstead.toml", "[vocabulary]\npheno_types = [\"pheno:juggling\"]");
    assert_eq!(sandbox.json(&["check", "."])["diagnostics"], json!([]));

    let mut files = line_with("when", &json!({ "type": "circus:juggling", "inverted": [] }));
    assert_eq!(check(&files).1["diagnostics"][0]["severity"], "note");
    files["dialogue_line/a"]["mods"] = "big_top".into();
    assert_eq!(check(&files).1["diagnostics"], json!([]));
    assert_eq!(
        check(&line_with("when", &json!({ "type": "phneo:hunger" }))).1["diagnostics"][0]["severity"],
        "warning"
    );
}

#[test]
fn deep_nesting_is_read_or_refused() {
    for (depth, found) in [(58, "misread-pheno"), (100_000, "unreadable-file")] {
        let (open, close) = (r#"{"type": "pheno:other", "when": "#.repeat(depth), "}".repeat(depth));
        let line = format!(r#""x": {{"text": "Bye.", "when": {open}{{"type": "pheno:wet", "very": 1}}{close}}}"#);
        let sandbox = Sandbox::new();
        sandbox.write("data/mypack/dialogue_line/a.json", crate::support::line_file("farewell", &line));
        assert_eq!(rules(&sandbox.json(&["check"])), [found]);
    }
}

fn editor_accepts(field: &str, pheno: &Value) -> bool {
    static VALIDATOR: std::sync::LazyLock<jsonschema::Validator> = std::sync::LazyLock::new(|| {
        let schema = serde_json::from_str(&Sandbox::new().run(&["schema", "dialogue_line"]).stdout).unwrap();
        jsonschema::draft7::new(&schema).unwrap()
    });
    let mut file = line_with(field, pheno)["dialogue_line/a"].take();
    file["schema"] = "townstead:dialogue_line/v1".into();
    VALIDATOR.is_valid(&file)
}

/// A node with what it must have.
fn least(declared: &Type) -> Value {
    let is_needed = |field: &&Field| field.is_required || declared.needs_one_of.first() == Some(&field.name);
    let fields = declared.fields.iter().filter(is_needed).map(|field| {
        let item = match field.kind {
            Kind::Condition => json!({ "type": "pheno:wet" }),
            Kind::Test(language) => json!({ "type": language.types().next() }),
            Kind::Value => json!(1),
            _ => json!(field.words().first().unwrap_or(&"a:b")),
        };
        (field.name, if field.arity == Arity::One { item } else { json!([item]) })
    });
    fields.chain([("type", json!(declared.name))]).collect()
}

#[test]
fn an_editor_refuses_nothing_that_the_game_accepts() {
    let odd = json!([null, true, 2.5, "", "A b", "SELF", "5%", "3s", "#a", [], ["a"], [1], {}, { "type": "x:y" }, [{ "type": "x:y" }]]);
    for (sort, field, count) in [(Sort::Condition, "when", 143), (Sort::Value, "evaluation", 26)] {
        let game_accepts = |node: &Value| match sort {
            Sort::Condition => pheno::condition(node, true).is_some(),
            Sort::Value => pheno::value(node, true).is_some(),
        };
        assert_eq!(sort.types().map(|it| it.name).collect::<std::collections::BTreeSet<_>>().len(), count);
        for declared in sort.types() {
            let least = least(declared);
            assert!(game_accepts(&least) && editor_accepts(field, &least), "{least}");
            for key in declared.fields.iter().flat_map(Field::keys).chain(["inverted", "when"]) {
                for value in odd.as_array().unwrap() {
                    let mut node = least.clone();
                    node[key] = value.clone();
                    assert!(!game_accepts(&node) || editor_accepts(field, &node), "{node}");
                }
            }
        }
    }
    assert!(!editor_accepts(
        "when",
        &json!({ "type": "pheno:not", "condition": { "type": "pheno:hunger", "max": "6" } })
    ));
    assert!(!editor_accepts("evaluation", &json!({ "type": "pheno:relationship" })));
}

#[test]
fn the_reference_is_current() {
    let page = std::fs::read_to_string(repository("docs/pheno.md")).unwrap();
    let introduction = page.split_inclusive("src/format/pheno. -->\n").next().unwrap();
    assert_current("docs/pheno.md", &format!("{introduction}{}", townstead::report::pheno::reference()));
}

#[test]
fn another_mods_source_called_condition_is_not_read_as_pheno() {
    let mut files = source(json!({ "speaker": { "type": "pheno:thirst", "min": 50 } }));
    files["conversation_subject/s"]["source"]["type"] = "othermod:condition".into();
    assert_eq!(crate::support::rules(&check(&files).1), ["unknown-source"]);
}
