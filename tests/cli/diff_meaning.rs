//! `diff` compares what the packs mean, and says what each edit does.

use serde_json::{Value, json};

use crate::support::Sandbox;

/// A pack that is its own base, with five topics that each have a pool of twelve lines.
fn pack() -> Value {
    let mut files = json!({
        "townstead:conversation_move/all": { "moves": { "say": {}, "tell": {} } },
        "townstead:dialogue_frame/all": { "frames": [] },
    });
    for name in ["a", "b", "c", "d", "e"] {
        let lines = Value::from_iter((0..12).map(|it| (format!("l{it}"), format!("Line {it} of {name}."))));
        files[format!("townstead:dialogue_line/{name}")] = json!({ "pool": name, "lines": lines });
        files[format!("townstead:conversation_subject/{name}")] =
            json!({ "source": { "type": "general" }, "weight": 1 + name.as_bytes()[0] % 8 });
        files[format!("townstead:conversation/{name}")] = json!({ "subjects": [format!("townstead:{name}")],
            "turns": { "one": { "speaker": "initiator", "move": "townstead:tell" } } });
        let frames = files["townstead:dialogue_frame/all"]["frames"].as_array_mut().unwrap();
        frames.push(json!({ "move": "tell", "subjects": name, "slots": [name] }));
    }
    files
}

/// The exit status and the output of a review of one edit.
fn review(format: &str, edit: impl FnOnce(&mut Value)) -> (i32, String) {
    let (old, new, mut files) = (Sandbox::new(), Sandbox::new(), pack());
    old.write_files(&files);
    edit(&mut files);
    new.write_files(&files);
    for side in [&old, &new] {
        side.write("assets/townstead/lang/en_us.json", r#"{ "talk.story": "The same old story." }"#);
    }
    let old = old.path("");
    let ran = new.run(&["diff", old.to_str().unwrap(), ".", "--conversations", "6000", "--format", format]);
    (ran.code, ran.stdout)
}

fn review_as_json(edit: impl FnOnce(&mut Value)) -> (i32, Value) {
    let (code, text) = review("json", edit);
    (code, serde_json::from_str(&text).unwrap())
}

fn rename(files: &mut Value, old: &str, new: &str) {
    files[new] = files.as_object_mut().unwrap().remove(old).unwrap();
}

#[test]
fn spelling_files_and_ids_are_no_change() {
    let (code, text) = review("human", |files| {
        files["townstead:dialogue_line/a"]["pool"] = "townstead:a".into();
        files["townstead:conversation/a"]["weight"] = 1.0.into();
        files["townstead:dialogue_frame/all"]["frames"].as_array_mut().unwrap().reverse();
        rename(files, "townstead:dialogue_frame/all", "townstead:dialogue_frame/other");
        // The subject shares its id with a topic and a pool, which keep theirs.
        rename(files, "townstead:conversation_subject/e", "townstead:conversation_subject/f");
        files["townstead:conversation/e"]["subjects"] = json!(["townstead:f"]);
        files["townstead:dialogue_frame/other"]["frames"][0]["subjects"] = json!(["f"]);
    });
    assert!(code == 0 && text.contains("No change") && text.contains("townstead:e is now townstead:f"), "{text}");
}

#[test]
fn an_inherited_field_is_one_edit_at_its_own_place() {
    let add_stance = |files: &mut Value| files["townstead:dialogue_line/a"]["stance"] = "+".into();
    let ((code, report), (_, text)) = (review_as_json(add_stance), review("human", add_stance));
    let [edit] = &report["edits"].as_array().unwrap()[..] else { panic!("{text}") };
    assert_eq!((code, &edit["change"]["field"], edit["ids"].as_array().unwrap().len()), (0, &json!("stance"), 12));
    assert!(text.contains("dialogue_line/a.json:1:") && !text.contains("No change"), "{text}");
}

#[test]
fn damage_fails_and_stands_under_its_cause_with_a_dialogue() {
    type Edit = fn(&mut Value);
    let cases: [(&str, Edit); 4] = [
        ("heard", |files| files["townstead:conversation/a"]["weight"] = 0.001.into()),
        ("takes_over", |files| files["townstead:conversation/a"]["weight"] = 100.into()),
        ("fails", |files| files["townstead:dialogue_line/a"]["requires"] = "time:night".into()),
        ("lost", |files| _ = files["townstead:dialogue_line/a"]["lines"].as_object_mut().unwrap().remove("l0")),
    ];
    for (effect, edit) in cases {
        let (code, report) = review_as_json(edit);
        let found = report["edits"][0]["effects"].as_array().unwrap().iter().find(|it| it["effect"] == effect);
        assert!(
            code == 1 && found.is_some_and(|it| it["is_damage"] == true && it["seed"].is_string()),
            "{effect}: {report:#}"
        );
    }
}

#[test]
fn a_modest_shift_or_a_replaced_line_is_shown_and_passes() {
    let (code, text) = review("human", |files| files["townstead:conversation/a"]["weight"] = 2.into());
    assert!(code == 0 && text.contains("The topic townstead:a is heard"), "{text}");
    let (code, text) = review("human", |files| {
        rename(&mut files["townstead:dialogue_line/a"]["lines"], "l0", "fresh");
        files["townstead:dialogue_line/a"]["lines"]["fresh"] = "Quite another line.".into();
    });
    assert!(code == 0 && text.contains("Removed lines"), "{text}");
}

#[test]
fn a_mod_gate_that_silences_a_pool_for_other_players_fails() {
    let (code, text) = review("human", |files| files["townstead:dialogue_line/a"]["mods"] = "cider".into());
    assert!(code == 1 && text.contains("without other mods"), "{text}");
}

#[test]
fn a_new_set_piece_fails_only_if_it_is_far_commoner_than_other_topics() {
    let with_weight = |weight: f64| {
        review("human", |files| {
            files["townstead:conversation/f"] = json!({ "weight": weight, "turns": {
                "one": { "speaker": "initiator", "move": "townstead:say", "lines": ["talk.story"] } } });
        })
    };
    let [(ordinary, text), (heavy, _)] = [1.0, 200.0].map(with_weight);
    assert!((ordinary, heavy) == (0, 1) && text.contains("That is worse"), "{text}");
}

#[test]
fn a_new_placeholder_is_an_edit_and_a_line_added_beside_it_is_not_blamed() {
    let (_, report) = review_as_json(|files| {
        files["townstead:dialogue_line/a"]["lines"]["added"] = "One more line.".into();
        files["townstead:dialogue_line/a"]["lines"]["l0"] = "Line 0 of {mob}.".into();
    });
    let died = |edit: &&Value| edit["effects"].as_array().unwrap().iter().any(|it| it["effect"] == "died");
    let cause = report["edits"].as_array().unwrap().iter().find(died);
    assert!(cause.is_some_and(|it| it["change"]["field"] == "placeholders"), "{report:#}");
}
