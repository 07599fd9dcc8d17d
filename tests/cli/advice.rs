//! Advice is about the writer's pack, names the cause, and can be followed.

use serde_json::{Value, json};

use crate::support::{Sandbox, repository, rules};

fn check(files: &Value) -> Value {
    Sandbox::new().write_files(files).json(&["check"])
}

/// A topic about someone's prize: a claim with a coda, and then a reply.
fn prize(claims: Value, reply: Value) -> Value {
    let event = json!({ "variant": "prize", "roles": { "who": "winner" } });
    json!({
        "conversation_subject/news": { "source": { "type": "townstead:chronicle_account", "events": { "mypack:won": event } } },
        "conversation_move/all": { "moves": { "tell": {}, "take": {} } },
        "dialogue_frame/all": { "frames": [
            { "move": "mypack:tell", "slots": ["mypack:claim", "mypack:coda"] },
            { "move": "mypack:take", "slots": ["mypack:reply"] },
        ] },
        "conversation/news": { "subjects": ["mypack:news"], "start": "tell", "turns": {
            "tell": { "speaker": "initiator", "move": "mypack:tell", "replies": ["take"] },
            "take": { "speaker": "responder", "move": "mypack:take" },
        } },
        "dialogue_line/claim": { "pool": "mypack:claim", "introduces": true, "lines": claims },
        "dialogue_line/coda": { "pool": "mypack:coda", "persp": { "who": "they" }, "lines": { "well": "They did well." } },
        "dialogue_line/reply": { "pool": "mypack:reply", "lines": { "good": "Good.", "luck": reply } },
    })
}

fn about(who: &str, text: &str) -> Value {
    json!({ "text": text, "persp": { "who": who } })
}

fn warnings(report: &Value) -> Vec<&Value> {
    report["diagnostics"].as_array().unwrap().iter().filter(|it| it["severity"] != "note").collect()
}

#[test]
fn a_reply_to_a_dead_line_is_part_of_that_lines_finding() {
    let claims = json!({ "they": about("they", "{who} won."), "you": about("you", "So you won.") });
    let report = check(&prize(claims, about("me", "I was lucky.")));
    let [only] = warnings(&report)[..] else { panic!("{report:#}") };
    assert_eq!(only["rule"], "unfinishable-line");
    let detail = &report["dead"]["dialogue.townstead.common.reply.luck"]["detail"];
    assert!(detail.as_str().unwrap().contains("mypack:coda"), "{report:#}");
}

#[test]
fn advice_on_persp_offers_only_what_works() {
    let with = |who| check(&prize(json!({ "they": about("they", "{who} won.") }), about(who, "What luck.")));
    let report = with("me");
    let help = warnings(&report)[0]["help"].as_str().unwrap();
    assert!(help.contains(r#"write "they"."#) && !help.contains(r#""you""#), "{help}");
    assert!(warnings(&with("they")).is_empty());
}

#[test]
fn a_frame_that_often_fails_is_noted_until_its_empty_is_free() {
    let files = |pool: Value| {
        json!({
            "dialogue_frame/hi": { "frames": [{ "move": "greet", "slots": ["greeting", "mypack:tail"], "weight": 9 }] },
            "dialogue_pool/tail": pool,
            "dialogue_line/tail": { "pool": "mypack:tail", "lines": { "knees": "Oh, my knees." } },
        })
    };
    let report = check(&files(json!({ "stages": "senior", "empty": 1 })));
    assert_eq!(rules(&report), ["often-fails"]);
    assert!(report["diagnostics"][0]["help"].as_str().unwrap().contains(r#"to its "empty" too"#));
    assert_eq!(rules(&check(&files(json!({ "empty": 1 })))), [""; 0]);
}

#[test]
fn many_lines_without_the_usual_condition_are_one_note() {
    let lines: Value = (0..30).map(|it| (format!("soup_{it}"), format!("Have soup number {it}."))).collect();
    let mut files = json!({ "dialogue_line/soup": { "pool": "need_advice", "lines": lines } });
    assert_eq!(rules(&check(&files)), ["missing-usual-condition"]);
    files["dialogue_line/soup"]["variant"] = "hungry".into();
    assert_eq!(rules(&check(&files)), [""; 0]);
}

#[test]
fn a_pheno_test_whose_only_field_is_misspelt_is_one_finding() {
    let when = json!({ "type": "pheno:season", "seasons": "winter" });
    let report =
        check(&json!({ "dialogue_line/a": { "pool": "farewell", "when": when, "lines": { "a": "Wrap up." } } }));
    assert_eq!(rules(&report), ["misread-pheno"]);
    assert!(report["dead"]["dialogue.townstead.common.farewell.a"]["detail"].as_str().unwrap().contains("seasons"));
}

#[test]
fn every_offered_line_file_is_sound() {
    let (sandbox, pack) = (Sandbox::new(), repository("samples/highfold"));
    let pack = pack.to_str().unwrap();
    let printed =
        sandbox.run(&["simulate", pack, "--conversations", "5000", "--show", "write-next", "--top", "500"]).stdout;
    let offered = Vec::from_iter(printed.lines().filter_map(|line| line.split_once("put your lines in: ")));
    assert!(offered.len() > 50, "{printed}");
    for (index, (_, file)) in offered.into_iter().enumerate() {
        let mut file: Value = serde_json::from_str(file).unwrap();
        let stop = if file["asks"].is_null() { '.' } else { '?' };
        file["lines"] = json!({ format!("new_{index}"): format!("Line {index}{stop}") });
        sandbox.write(&format!("new/data/new/dialogue_line/{index}.json"), file.to_string());
    }
    assert_eq!(sandbox.json(&["check", pack, "new"])["diagnostics"], json!([]));
}

#[test]
fn the_short_report_leaves_out_the_base_and_dead_lists_what_a_scenario_rules_out() {
    let sandbox = Sandbox::new();
    let lines = json!({ "wet": "Wet again." });
    sandbox.write_files(&json!({ "dialogue_line/a": { "pool": "weather_remark", "variant": "rain", "lines": lines } }));
    sandbox.write("clear.toml", "[moment]\nweather = \"clear\"");
    let run = |more: &[&str]| sandbox.run(&[&["simulate", "--conversations", "200"], more].concat()).stdout;
    for short in [run(&[]), run(&["--format", "markdown"])] {
        assert!(short.contains("Your own lines leave no gap") && !short.contains("greet_back"), "{short}");
    }
    let shown = run(&["--scenario", "clear.toml", "--show", "dead,failures"]);
    assert!(
        shown.contains("Without your scenario, none of your parts is dead. Your scenario rules out 1 line,"),
        "{shown}"
    );
    assert!(
        shown.contains("- dialogue.townstead.common.weather_remark.wet") && shown.contains("greet_back"),
        "{shown}"
    );
}
