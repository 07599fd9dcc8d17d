//! Parts that are dead only because of what comes before or after them.

use serde_json::{Value, json};

use crate::support::{Sandbox, line_file, rules};

/// The reason why each line is dead, or "" if it is not, and the rules that fire.
fn verdicts(lines: &[(&str, &str)]) -> (Vec<String>, Vec<String>) {
    let sandbox = Sandbox::new();
    for (index, (pool, fields)) in lines.iter().enumerate() {
        sandbox.write(
            &format!("data/mypack/dialogue_line/{index}.json"),
            line_file(pool, &format!(r#""l{index}": {{"text": "Well {index}.", {fields}}}"#)),
        );
    }
    let report = sandbox.json(&["check"]);
    let keys = lines.iter().enumerate().map(|(index, (pool, _))| format!("dialogue.townstead.common.{pool}.l{index}"));
    let reasons = keys.map(|key| report["dead"][key]["reason"].as_str().unwrap_or_default().to_owned()).collect();
    let is_finding = |(_, found): &(&str, &Value)| found["severity"] != "note";
    (
        reasons,
        rules(&report)
            .into_iter()
            .zip(report["diagnostics"].as_array().unwrap())
            .filter(is_finding)
            .map(|it| it.0.to_owned())
            .collect(),
    )
}

#[test]
fn each_kind_of_chain_is_followed() {
    for (pool, fields, reason) in [
        ("quest_reply", r#""weight": 1"#, "subject"),
        ("bridge", r#""state": {"stance": "-"}"#, "state"),
        ("bridge", r#""state": {"after": "grief"}"#, ""),
        ("mob_respond", r#""weight": 1"#, "perspective"),
        ("mob_coda", r#""persp": {"who": "me"}"#, ""),
        ("infection_news_claim", r#""persp": {"who": "me"}"#, "unfinished-line"),
        ("greeting", r#""min_lines": 3"#, "length"),
        ("farewell", r#""min_lines": 20"#, ""),
        ("weather_remark", r#""variant": "rain", "context": "weather:clear""#, "gate"),
        ("arrival", r#""state": {"venue": "cafe"}"#, ""),
        ("farewell", r#""state": {"venue": "cafe"}"#, "state"),
    ] {
        assert_eq!(verdicts(&[(pool, fields)]).0, [reason], "{pool}: {fields}");
    }
}

#[test]
fn an_answer_is_told_with_its_dead_question() {
    let (question, answer) = (r#""asks": "mypack:sure", "persp": {"who": "you"}"#, r#""answers": "mypack:sure""#);
    let (reasons, rules) = verdicts(&[("judge", question), ("answer", answer)]);
    assert_eq!(
        (reasons, rules),
        (vec!["perspective".to_owned(), "never-asked".to_owned()], vec!["never-fits".to_owned()])
    );
    let (reasons, rules) = verdicts(&[("judge", &format!(r#"{question}, "introduces": true"#)), ("answer", answer)]);
    assert_eq!((reasons.concat(), rules), (String::new(), vec![]));
}

#[test]
fn a_question_that_needs_a_rejected_subject_is_no_finding_of_its_own() {
    let findings = |source_key: &str| {
        let question = json!({
            "text": "Was it them?", "asks": "mypack:sure", "persp": {"who": "they"}, "subjects": ["event", "mypack:seen"]
        });
        let sandbox = Sandbox::new();
        sandbox.write_files(&json!({
            "conversation_subject/seen":
                {source_key: {"type": "townstead:mob_sighting"}, "slots": {"who": {"type": "person"}}},
            "conversation/seen":
                {"subjects": ["mypack:seen"], "turns": {"ask": {"speaker": "initiator", "move": "townstead:share_account"}}},
            "dialogue_frame/seen": {"frames": [{"move": "share_account", "subjects": "mypack:seen", "slots": ["judge"]}]},
            "dialogue_line/question": {"pool": "judge", "lines": {"was_it_them": question}},
            "dialogue_line/answer": {"pool": "answer", "lines": {"yes": {"text": "Yes.", "answers": "mypack:sure"}}},
        }));
        rules(&sandbox.json(&["check"])).join(" ")
    };
    assert_eq!([findings("source"), findings("sorce")], ["", "unknown-field"]);
}

#[test]
fn a_scenario_can_rule_a_part_out() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "data/mypack/dialogue_line/a.json",
        line_file("farewell", r#""night": {"text": "Sleep well.", "requires": "time:night"}"#),
    );
    sandbox.write("day.toml", "[moment]\ntime = 'day'");
    let report = sandbox.json(&["simulate", "--scenario", "day.toml", "--conversations", "50"]);
    assert_eq!(report["dead"][0]["parts"][0], "dialogue.townstead.common.farewell.night");
    assert!(report["dead"][0]["cause"].is_null());
}

#[test]
fn a_text_may_start_with_a_placeholder() {
    let sandbox = Sandbox::new();
    sandbox.write("data/mypack/dialogue_line/a.json", line_file("greeting", r#""hail": "{other}! Hail.""#));
    assert_eq!(sandbox.run(&["check"]).code, 0);
}
