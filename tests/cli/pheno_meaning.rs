//! What Pheno conditions come to: in the proof, in the simulation and in examples.

use serde_json::{Value, json};

use crate::support::{Sandbox, rules};

const KEY: &str = "dialogue.townstead.common.farewell.x";

fn test(kind: &str, mut fields: Value) -> Value {
    fields["type"] = format!("pheno:{kind}").into();
    fields
}

fn all(members: &[Value]) -> Value {
    test("and", json!({ "conditions": members }))
}

fn not(inner: Value) -> Value {
    test("not", json!({ "condition": inner }))
}

/// A pack whose one farewell has these fields.
fn pack(mut fields: Value) -> Sandbox {
    (fields["text"], fields["weight"]) = ("Off I go.".into(), 50.into());
    let sandbox = Sandbox::new();
    sandbox.write_files(&json!({ "dialogue_line/a": { "pool": "farewell", "lines": { "x": fields } } }));
    sandbox
}

fn times_said(sandbox: &Sandbox, scenario: &str) -> u64 {
    sandbox.write("s.toml", scenario);
    sandbox.json(&["simulate", "--scenario", "s.toml", "--conversations", "300"])["parts"][KEY]["said"]
        .as_u64()
        .unwrap()
}

fn two(fields: &str) -> String {
    format!("frozen = true\n[[villager]]\nname = 'A'\n{fields}\n[[villager]]\nname = 'B'\n{fields}\n")
}

#[test]
fn a_when_that_cannot_hold_is_one_finding_and_a_dead_line() {
    let farmer = test("profession", json!({ "profession": "farmer" }));
    let fond = |comparison, number| {
        test("value", json!({ "value": test("sentiment", json!({})), "comparison": comparison, "compare_to": number }))
    };
    for when in [
        test("time_of_day", json!({ "min": 18000, "max": 2000 })),
        test("hunger", json!({ "min": 0.2, "max": 0.5 })),
        test("health", json!({ "relative": true, "min": 50 })),
        test("hearts", json!({ "min": 5 })),
        test("season", json!({})),
        test("life_stage", json!({ "stage": "baby" })),
        test("movement", json!({ "movement": "sleeping" })),
        test("chronicle_count", json!({ "key": "a", "at_most": 0 })),
        test("chance", json!({ "chance": 1, "inverted": true })),
        test("gender", json!({ "is": "woman" })),
        not(test("alive", json!({}))),
        all(&[farmer.clone(), not(farmer.clone())]),
        all(&[farmer, test("profession", json!({ "profession": "minecraft:mason" }))]),
        all(&[test("life_stage", json!({ "stage": "senior" })), not(test("life_stage", json!({ "stage": "adult" })))]),
        all(&[
            test("environment", json!({ "weather": "thunder" })),
            not(test("environment", json!({ "weather": "rain" }))),
        ]),
        all(&[fond(">", 10), fond("<=", 10)]),
    ] {
        let report = pack(json!({ "when": when })).json(&["check"]);
        assert_eq!(report["dead"][KEY]["reason"], "gate", "{when}");
        assert_eq!(rules(&report).len(), 1, "{when}: {report}");
    }
}

#[test]
fn a_when_that_can_hold_has_no_finding_and_an_example() {
    let child = test("life_stage", json!({ "stage": "child" }));
    let coin = test("chance", json!({}));
    for when in [
        all(&[not(child.clone()), test("other", json!({ "condition": child })), coin.clone(), not(coin)]),
        all(&[test("hunger", json!({ "min": 33, "max": 33 })), test("energy", json!({ "max": 6 }))]),
        all(&[test("mood", json!({ "is": "overjoyed" })), test("gender", json!({ "is": "neutral" }))]),
        all(&[test("state", json!({ "state": "mypack:cursed", "min_remaining": "30s" })), test("wet", json!({}))]),
        all(&[test("time_of_day", json!({ "min": 23900 })), test("biome", json!({ "biome": "cherry_grove" }))]),
        all(&[test("village", json!({ "has_building": "inn", "min_population": 90 })), test("has_child", json!({}))]),
        not(test("need_enabled", json!({ "need": "thirst" }))),
        test("value", json!({ "value": test("sentiment", json!({})), "comparison": "<", "compare_to": -40 })),
    ] {
        let sandbox = pack(json!({ "when": when }));
        assert_eq!(rules(&sandbox.json(&["check"])), [""; 0], "{when}");
        assert_eq!(sandbox.json(&["explain", KEY, "--conversations", "1"])["status"], "reachable", "{when}");
    }
}

#[test]
fn a_when_is_held_against_the_other_conditions_of_its_line() {
    for (field, value, when) in [
        ("context", "weather:rain", test("environment", json!({ "weather": "clear" }))),
        ("context", "need:hungry", test("hunger", json!({ "min": 70 }))),
        ("context", "mood:low", test("mood", json!({ "min": 0 }))),
        (
            "context",
            "other_stage:teen",
            test("other", json!({ "condition": test("life_stage", json!({ "is": "adult" })) })),
        ),
        ("requires", "time:night", test("time_of_day", json!({ "max": 6000 }))),
        ("requires", "!mod:cider", test("mod_loaded", json!({ "mod": "cider" }))),
        ("stages", "child", test("life_stage", json!({ "stage": "adult" }))),
    ] {
        let report = pack(json!({ field: value, "when": when })).json(&["check"]);
        assert_eq!(rules(&report), ["impossible-condition"], "{when}");
        assert!(report["dead"][KEY]["detail"].as_str().unwrap().contains(if field == "stages" {
            field
        } else {
            value
        }));
    }
}

#[test]
fn a_finding_stands_at_the_test_that_fails_even_where_another_can_pass() {
    let sandbox = Sandbox::new();
    let file = r#"{"schema": "townstead:dialogue_line/v1", "pool": "farewell", "lines": {"x": "Off I go."},
        "when": {"type": "pheno:or", "conditions": [
            {"type": "pheno:daytime"},
            {"type": "pheno:thirst", "min": 50}]}}"#;
    let report = sandbox.write("data/mypack/dialogue_line/a.json", file).json(&["check"]);
    assert_eq!((rules(&report), &report["diagnostics"][0]["line"]), (vec!["never-true"], &json!(4)));
    assert_eq!(report["dead"], json!({}));
}

#[test]
fn an_evaluation_that_is_never_above_zero_is_dead() {
    let by_day =
        |then: i32| test("if", json!({ "entity_condition": test("daytime", json!({})), "then": then, "else": 0 }));
    assert_eq!(pack(json!({ "evaluation": by_day(-1) })).json(&["check"])["dead"][KEY]["reason"], "gate");
    let sandbox = pack(json!({ "evaluation": by_day(2) }));
    assert!(times_said(&sandbox, "[moment]\ntime = 'day'") > 0);
    assert_eq!(times_said(&sandbox, "[moment]\ntime = 'night'"), 0);
}

#[test]
fn a_need_too_low_for_talk_is_a_warning_and_no_proof() {
    let sandbox = pack(json!({ "when": test("hunger", json!({ "max": 20 })) }));
    let report = sandbox.json(&["check"]);
    assert_eq!((rules(&report), &report["dead"]), (vec!["never-true"], &json!({})));
    assert_eq!(times_said(&sandbox, ""), 0);
    assert!(times_said(&sandbox, &two("hunger = 10")) > 0);
}

#[test]
fn tests_read_the_villager_unless_the_scenario_decides_them() {
    let sandbox =
        pack(json!({ "when": all(&[test("hunger", json!({ "max": 69 })), test("energy", json!({ "max": 12 }))]) }));
    assert!(times_said(&sandbox, &two("need = ['hungry', 'tired']")) > 0);
    assert_eq!(times_said(&sandbox, &two("need = 'hungry'")), 0);
    assert!(times_said(&sandbox, &(two("need = 'hungry'") + "[conditions]\n'pheno:energy' = 1")) > 0);
    assert_eq!(times_said(&sandbox, &(two("need = ['hungry', 'tired']") + "[conditions]\ndefault = 0")), 0);
    let ran = sandbox.write("s.toml", two("need = 'hungery'")).run(&["simulate", "--scenario", "s.toml"]);
    assert!(ran.code == 2 && ran.stderr.contains("\"hungry\""), "{ran:?}");
}

#[test]
fn the_rank_of_a_condition_source_decides_whom_it_is_about() {
    let tired = test("energy", json!({ "max": 10 }));
    let rank = test("if", json!({ "entity_condition": test("energy", json!({ "max": 6 })), "then": 2, "else": 1 }));
    let said_of_listener = |rank: Value, listener: u8| {
        let sandbox = Sandbox::new();
        let source = json!({ "type": "condition", "speaker": tired, "listener": tired, "rank": rank });
        sandbox.write_files(&json!({
            "conversation_subject/yawn": { "source": source },
            "conversation_move/remark": {},
            "dialogue_frame/a": { "frames": [{ "move": "mypack:remark", "slots": ["farewell"] }] },
            "conversation/yawn": { "subjects": ["mypack:yawn"], "weight": 50,
                "turns": { "a": { "speaker": "initiator", "move": "mypack:remark" } } },
            "dialogue_line/a": { "pool": "farewell", "lines": { "x": { "text": "Go to bed.", "variant": "you", "weight": 50 } } },
        }));
        times_said(&sandbox, &two("energy = 9").replacen("= 9", &format!("= {listener}"), 1)) > 0
    };
    assert_eq!(
        [said_of_listener(rank.clone(), 5), said_of_listener(rank, 9), said_of_listener(json!(1), 5)],
        [true, false, false]
    );
}

#[test]
fn each_line_of_a_group_rolls_its_own_chance() {
    let (sandbox, lines) =
        (Sandbox::new(), Value::from_iter((0..40).map(|it| (format!("l{it}"), format!("Bye {it}.")))));
    let file = json!({ "pool": "farewell", "when": test("chance", json!({})), "lines": lines });
    sandbox.write_files(&json!({ "dialogue_line/a": file }));
    let report = sandbox.json(&["explain", "l0", "--conversations", "300"]);
    let sibling = report["rivals"].as_array().unwrap().iter().find(|it| it["part"].as_str().unwrap().ends_with(".l1"));
    let together = sibling.unwrap()["count"].as_f64().unwrap() / report["frequency"]["eligible"].as_f64().unwrap();
    assert!((0.3..0.7).contains(&together), "{together}");
}

#[test]
fn explain_names_the_test_that_fails() {
    let when = all(&[test("daytime", json!({})), test("hunger", json!({ "max": 49 }))]);
    let sandbox = pack(json!({ "when": when }));
    sandbox.write("s.toml", two("") + "[moment]\ntime = 'day'");
    let report = sandbox.json(&["explain", KEY, "--scenario", "s.toml", "--conversations", "50"]);
    let failed = report["failed_tests"].as_array().unwrap();
    assert_eq!((failed.len(), &failed[0]["test"]), (1, &json!("pheno:hunger")));
    assert!(failed[0]["place"].as_str().unwrap().contains("a.json:1:"));
}

#[test]
fn the_report_lists_the_tests_that_it_guessed() {
    let (wet, day) = (test("wet", json!({})), test("daytime", json!({})));
    let assumed = |when: Value, scenario: &str| {
        let sandbox = pack(json!({ "when": when }));
        let report =
            sandbox.write("s.toml", scenario).json(&["simulate", "--scenario", "s.toml", "--conversations", "50"]);
        Value::from_iter(report["assumed"].as_array().unwrap().iter().map(|it| json!([it["name"], it["parts"]])))
    };
    assert_eq!(assumed(all(&[wet.clone(), day.clone()]), ""), json!([["pheno:wet", [KEY]]]));
    assert_eq!(assumed(test("or", json!({ "conditions": [wet, day] })), ""), json!([["pheno:wet", []]]));
    assert_eq!(assumed(wet, "[conditions]\n'pheno:wet' = 0.1"), json!([]));
}

#[test]
fn a_name_that_nothing_defines_is_assumed_and_a_slip_is_reported() {
    for (when, name, found) in [
        (test("biome", json!({ "biome": "dessert" })), "minecraft:dessert", vec!["unknown-pheno-name"]),
        (test("profession", json!({ "profession": "cider:presser" })), "cider:presser", vec![]),
        (test("village", json!({ "has_building": "lighthouse" })), "lighthouse", vec![]),
    ] {
        let sandbox = pack(json!({ "when": when }));
        assert_eq!(rules(&sandbox.json(&["check"])), found);
        let assumed = &sandbox.json(&["simulate", "--conversations", "50"])["assumed"][0];
        assert_eq!((&assumed["name"], &assumed["parts"]), (&json!(name), &json!([KEY])));
    }
}

#[test]
fn a_range_on_the_wrong_scale_is_reported() {
    assert_eq!(rules(&pack(json!({ "when": test("thirst", json!({ "max": 50 })) })).json(&["check"])), ["wrong-scale"]);
    assert_eq!(
        rules(&pack(json!({ "when": test("thirst", json!({ "min": 9, "max": 50 })) })).json(&["check"])),
        [""; 0]
    );
}

#[test]
fn advice_on_a_venue_names_the_id_and_the_pool() {
    for (fact, advice) in [("venue:tavern", "venue:townstead:tavern"), ("venue:townstead:tavern", "hangout_leave")] {
        let report = pack(json!({ "context": fact })).json(&["check"]);
        assert!(report["diagnostics"][0]["help"].as_str().unwrap().contains(advice), "{report}");
    }
}
