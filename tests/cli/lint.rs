//! The traps that no rule's example shows, and their harmless look-alikes.

use serde_json::{Value, json};

use crate::support::Sandbox;

/// A pack with one file in the namespace `zed` for each `folder/name`, given its `schema` where it needs one.
fn pack(files: &Value) -> Sandbox {
    let sandbox = Sandbox::new();
    for (path, contents) in files.as_object().unwrap() {
        let (namespace, path) = path.split_once(':').unwrap_or(("zed", path));
        let (folder, mut contents) = (path.split('/').next().unwrap(), contents.clone());
        if folder.starts_with("dialogue_") || folder.starts_with("conversation") {
            contents["schema"] = format!("townstead:{folder}/v1").into();
        }
        sandbox.write(&format!("data/{namespace}/{path}.json"), format!("{contents:#}"));
    }
    sandbox
}

/// Each finding as "severity rule: message help".
fn findings(sandbox: &Sandbox) -> Vec<String> {
    let report = sandbox.json(&["check", "--mods", "none"]);
    let words =
        |it: &Value| ["severity", "rule", "message", "help"].map(|key| it[key].as_str().unwrap_or_default().to_owned());
    let findings = report["diagnostics"].as_array().unwrap().iter().map(words);
    findings.map(|[severity, rule, message, help]| format!("{severity} {rule}: {message} {help}")).collect()
}

/// Each pack gets one finding, which has the text before `|` at its start and the rest within it; or none, for "".
fn expect<const N: usize>(packs: [(Value, &str); N]) {
    let failures = packs.iter().filter_map(|(files, wanted)| {
        let (found, (start, words)) = (findings(&pack(files)), wanted.split_once('|').unwrap_or((wanted, "")));
        let is_right = match &found[..] {
            [] => wanted.is_empty(),
            [only] => !wanted.is_empty() && only.starts_with(start) && only.contains(words),
            _ => false,
        };
        (!is_right).then(|| format!("{files}\n  wanted {wanted:?}, got {found:?}"))
    });
    let failures: Vec<_> = failures.collect();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

fn with(mut one: Value, other: Value) -> Value {
    one.as_object_mut().unwrap().extend(other.as_object().unwrap().clone());
    one
}

fn line_in(pool: &str, fields: Value) -> Value {
    json!({"dialogue_line/a": {"pool": pool, "lines": {"hail": with(json!({"text": "Hail."}), fields)}}})
}

fn line(fields: Value) -> Value {
    line_in("greeting", fields)
}

fn text(pool: &str, text: &str) -> Value {
    line_in(pool, json!({"text": text}))
}

fn topic(fields: Value) -> Value {
    let turns = json!({"a": {"speaker": "initiator", "move": "townstead:open_subject"}});
    json!({"conversation/a": with(json!({"subjects": ["townstead:weather"], "turns": turns}), fields)})
}

fn frame(serves: &str, slots: Value) -> Value {
    let subjects = if serves == "open_subject" { json!({"subjects": "weather"}) } else { json!({}) };
    json!({"dialogue_frame/a": {"frames": [with(json!({"move": serves, "slots": slots}), subjects)]}})
}

fn voice(fields: Value) -> Value {
    json!({"culture/hill": {}, "dialogue_voice/hill": with(json!({"cultures": ["zed:hill"]}), fields)})
}

fn idle(fields: Value) -> Value {
    let path = crate::support::repository("base/data/townstead/conversation_encounter/idle.json");
    let of_mod = serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap();
    json!({"townstead:conversation_encounter/idle": with(of_mod, fields)})
}

fn translated(english: Value, translation: &str) -> Value {
    let key = format!("dialogue.townstead.common.{}.hail", english["dialogue_line/a"]["pool"].as_str().unwrap());
    with(english, json!({"lang/de_de": {key: translation}}))
}

#[test]
fn names_that_point_nowhere() {
    let own_subject = json!({"conversation_subject/sky": {"source": {"type": "general"}}});
    expect([
        (topic(json!({"expansions": {"moves": ["townstead:anecdot"]}})), "error unknown-move|townstead:anecdote"),
        (topic(json!({"associated": ["biome"]})), "error unknown-subject|townstead:biome"),
        (topic(json!({"associated": ["townstead_social:rain"]})), ""),
        (topic(json!({"subjects": ["townstead:weather", "other:tide"]})), "warning unknown-subject"),
        (json!({"tags/conversation_subject/a": {"values": ["weather"]}}), "error unknown-subject|townstead:weather"),
        (line_in("weather_remark", json!({"subjects": "#zed:sky"})), "error unknown-subject|subject tag"),
        (with(line_in("anecdote", json!({"subjects": "sky"})), own_subject), "error unknown-subject|zed:sky"),
        (line(json!({"responds": "complain"})), "error unknown-pair|complaint"),
        (voice(json!({"extends": "zed:hil"})), "warning unknown-voice|zed:hill"),
        (json!({"conversation_move/a": {"moves": {"zed:agree": {}}}}), ""),
        (frame("open_subject", json!(["greet_follow", "weather_remark"])), "error question-too-early|last"),
    ]);
}

#[test]
fn a_file_that_does_not_load_causes_nothing_further() {
    let gated = json!({"conversation_move/boast": {"mods": "absent"}, "dialogue_line/b": {"mods": "absent", "pool": "zed:b", "lines": {"x": "Ha."}}});
    let prose = json!({"dialogue_line/b": {"mods": "absent", "pool": "greeting", "lines": {"x": "I never sleep."}}});
    expect([
        (with(frame("zed:boast", json!(["zed:b"])), gated.clone()), ""),
        (with(json!({"lang/de_de": {"dialogue.townstead.common.b.x": "Ha."}}), gated), ""),
        (with(line_in("greet_follow", json!({"asks": "zed:sleep"})), prose), "error unanswered-question"),
    ]);
}

#[test]
fn crashes_while_talking() {
    let marked = json!({"dialogue_line/a": {"pool": "weather_open", "voice": "zed:hill", "marked": true, "lines": {"a": "Och."}}});
    let before_response = with(frame("open_subject", json!(["weather_open", "@response", "weather_remark"])), marked);
    expect([
        (frame("greet", json!(["Greeting"])), "error crashes-game|not a valid id"),
        (frame("greet", json!(["@anwser", "greeting"])), "error crashes-game|@answer"),
        (line(json!({"sets": {"lines": "many"}})), "error crashes-game|whole number"),
        (line(json!({"sets": {"lines": 3}})), ""),
        (with(before_response.clone(), voice(json!({}))), "error crashes-game|marked"),
        (with(before_response, voice(json!({"default_flavor": 0}))), ""),
    ]);
}

#[test]
fn unknown_words_are_found_wherever_they_stand() {
    let turn = |fields| json!({"turns": {"a": with(json!({"speaker": "initiator", "move": "townstead:open_subject"}), fields)}});
    let only_silence = json!({"dialogue_line/a": {"pool": "weather_open", "empty": 1, "requires": "time:dusk"}});
    expect([
        (only_silence, "error unknown-requirement|time:night"),
        (topic(json!({"requires": "building:bakery"})), "error unknown-requirement|here.building:bakery"),
        (topic(turn(json!({"context": "!weather:rain"}))), "error unknown-fact|weather:clear"),
        (topic(json!({"relationship": "freind"})), "warning unknown-relationship|friend"),
        (
            topic(json!({"relationship_weights": {"Friend": 2, "default": 1, "foe": 0.5}})),
            "warning unknown-relationship|foe",
        ),
        (
            topic(json!({"personality_weights": {"mca:odd": 2, "Gloomy": 2, "od": 3}})),
            "warning unknown-personality|\"od\"",
        ),
        (topic(json!({"register": "humour"})), "warning unknown-register|humor"),
        (topic(json!({"register": "seafaring"})), ""),
        (voice(json!({"flatten": [{"context": "mood:sad"}]})), "error unknown-fact|mood:low"),
        (voice(json!({"flavor": {"greif": 0}})), "warning unknown-register|grief"),
        (voice(json!({"stage_flavor": {"seniors": 1}})), "warning misspelt-stage|senior"),
        (line(json!({"context": "venue.amenity:drink"})), "error unknown-fact|requires"),
        (line(json!({"context": "profession:farmer"})), "warning unknown-fact|minecraft:farmer"),
        (line(json!({"context": "other_stage:chlid"})), "warning misspelt-stage|child"),
        (line(json!({"requires": "!here.building_tag:tavern"})), "warning unknown-requirement|townstead:tavern"),
        (line(json!({"stages": ["elder", "kid", "toddler", "young_adult"]})), ""),
        (line(json!({"stages": "!child"})), "warning misspelt-stage|cannot use !"),
        (line(json!({"registers": "!greif"})), "warning unknown-register|!grief"),
        (line(json!({"state": {"mood": "!angry"}})), "warning unknown-state|angry"),
        (line(json!({"state": {"moood": "!tense"}})), "warning unknown-state|\"mood\""),
        (line_in("bridge", json!({"state": {"assoc": false}})), "warning unknown-state|!true"),
        (line_in("news_react", json!({"provenance": ["heard", "seen"]})), "error unknown-value|witnessed"),
    ]);
}

#[test]
fn a_mistake_that_many_lines_inherit_is_reported_once() {
    let lines = json!({"pool": "greeting", "context": "weather:wet", "lines": {"a": "Ah.", "b": "Oh.", "c": {"text": "Eh.", "context": []}}});
    let report = pack(&json!({"dialogue_line/a": lines})).json(&["check"]);
    assert_eq!(crate::support::rules(&report), ["unknown-fact"]);
    assert_eq!(report["diagnostics"][0]["parts"].as_array().unwrap().len(), 2);
}

#[test]
fn text_that_prints_wrongly() {
    expect([
        (text("greeting", "Hail, {other."), "error stray-braces|{other"),
        (text("greeting", "Hail, { other }."), "error stray-braces|Write {other}"),
        (text("greeting", "Hail, {self.gender:f={other}|*=you}."), "error stray-braces|out of the selector"),
        (text("greeting", "Hail, {other.sex:f=lass|*=lad}."), "warning broken-selector|no fact"),
        (text("greeting", "Hail, {other.gender:female=lass|*=lad}."), "warning broken-selector|female"),
        (text("greeting", "Hail, {other.gender:f=lass|lad}."), "warning broken-selector|no ="),
        (text("greeting", "Hail, {other.number:plural=all|*=you}."), "warning broken-selector|no number"),
        (text("greeting", "Hail, {other.gender:f=lass|m=lad| n =friend}."), ""),
        (text("greeting", "Hail, host{other.gender:f=ess}, I am 100%sure."), ""),
        (text("greeting", "I said “hail.”"), "error unfinished-sentence|straight"),
        (text("mob_claim", "I saw a {mob}."), "warning doubled-article|a enderman"),
    ]);
}

#[test]
fn translations() {
    let of_mod = |text: &str| json!({"lang/de_de": {"dialogue.townstead.common.greeting.one_of_the_mods": text}});
    let own_key = json!({"dialogue_frame/a": {"frames": [{"move": "greet", "slots": ["greeting", "greet_follow"], "key": "zed.hello"}]}});
    expect([
        (translated(text("mob_claim", "I saw {a_mob}."), "Da war {mob/nominative}, {other}."), ""),
        (translated(text("mob_claim", "I saw it."), "Da war {a_mob}."), "warning translation-needs-slot"),
        (translated(text("greeting", "Hail."), "Hallo, {who}."), "error translation-needs-slot"),
        (translated(text("greeting", "Hail."), "Hallo, ｛other｝."), "error stray-braces"),
        (translated(text("greeting", "Hail."), "Hallo, %1$s."), "warning percent-placeholder"),
        (of_mod("Hallo, {who}."), ""),
        (of_mod("Hallo, {wer}."), "error translation-needs-slot"),
        (
            with(line(json!({})), json!({"lang/de_de": {"dialogue.townstead.common.greeting.hial": "Hallo."}})),
            "warning unknown-translation-key|greeting.hail",
        ),
        (
            json!({"lang/de_de": {"townstead.mobname.minecraft.witch": "Hexe", "block.zed.loom": "Webstuhl"}}),
            "warning unknown-translation-key|mob_name",
        ),
        (json!({"lang/de_de": {"townstead.frame.2": "%1$s %2$s %3$s"}}), "warning broken-joining|%3$s shows nothing"),
        (json!({"lang/de_de": {"townstead.frame.2": "%1$s%2$s"}}), ""),
        (own_key.clone(), "warning missing-text|zed.hello"),
        (with(own_key, json!({"lang/en_us": {"zed.hello": "%2$s"}})), "warning broken-joining|%1$s"),
    ]);
}

#[test]
fn fields_that_do_nothing() {
    let shared = json!({"pool": "ask_detail", "about": "who", "lines": {"a": "Goodness.", "b": {"text": "Who?", "asks": "townstead:who"}}});
    expect([
        (line_in("greet_follow", json!({"asks": "townstead:how", "opens": "joke"})), "warning ignored-field|opens"),
        (line(json!({"introduces": true})), "warning ignored-field|persp"),
        (line(json!({"simple": "yes"})), "warning ignored-field|as false"),
        (line(json!({"sets": {"variant": "rain"}})), "warning ignored-field|variant"),
        (line_in("weather_remark", json!({"variant": "snow", "variants": "rain"})), "warning ignored-field|variants"),
        (json!({"dialogue_line/a": shared}), ""),
        (json!({"conversation_move/a": {"follow_up": "agree"}}), "warning ignored-setting|follow_up"),
        (topic(json!({"expansions": {"moves": ["townstead:anecdote"], "max": 0}})), "warning ignored-setting|max"),
        (voice(json!({"flatten": [{"max": 0.1}]})), "warning ignored-setting|context"),
        (json!({"conversation_subject/a": {"source": {"type": "general"}, "weight": 3}}), "note ignored-setting|topic"),
        (
            json!({"conversation_subject/a": {"source": {"type": "general"}, "symmetric": ["a", "b"]}}),
            "warning unknown-source-setting",
        ),
    ]);
}

#[test]
fn an_encounter_is_checked_throughout() {
    let opening = json!([{"sequence": ["greet", "greet_back"], "min_interest": 0.5}, {"sequence": ["gret"]}]);
    let fields = json!({"opening": opening, "chattiness": {"personality": {"chatty": 0.2}}, "pause": {"chance": 0.5}, "topics": {"until": "dusk"}});
    let found = findings(&pack(&idle(fields))).join("\n");
    for words in [
        "no move called townstead:gret",
        "\"min_interest\" does",
        "\"chatty\"",
        "\"pause\" does",
        "\"until\" does",
        "note replaces-file",
    ] {
        assert!(found.contains(words), "{words} is not in\n{found}");
    }
}

#[test]
fn a_later_pack_that_drops_what_an_earlier_one_had_is_reported() {
    let sandbox = Sandbox::new();
    for (pack, member) in [("one", "weather"), ("two", "biome")] {
        let tag = json!({"values": [format!("townstead:{member}")]}).to_string();
        sandbox.write(&format!("{pack}/data/zed/tags/conversation_subject/outdoors.json"), tag);
    }
    let report = sandbox.json(&["check", "one", "two"]);
    assert_eq!(
        report["diagnostics"][0]["message"],
        "This file replaces the whole file with the same path in one. The game loses 1 value from it."
    );
}

#[test]
fn notes() {
    let twice = |other: Value| json!({"dialogue_line/a": {"pool": "greeting", "lines": {"a": {"text": "Hail.", "stages": "teen"}, "b": other}}});
    expect([
        (twice(json!("Hail.")), "note repeated-text"),
        (twice(json!({"text": "Hail.", "stages": "adult"})), ""),
        (
            line_in("weather_remark", json!({"thread": "weather.kites", "variant": "clear"})),
            "note lonely-thread|No other line",
        ),
        (text("greeting", "It is cold tonight."), "note unstated-requirement|time:night"),
        (text("greeting", "Come by tonight, and have a good evening."), ""),
        (text("arrival_welcome", "Do take a seat."), "note unstated-requirement|seating"),
        (line(json!({"text": "Good morning.", "context": "time:day"})), ""),
        (voice(json!({"cultures": ["zed:hil"]})), "note near-miss|zed:hill"),
    ]);
}

#[test]
fn fixes_repair_the_pack_and_settle() {
    let lines = json!({
        "a": {"text": "Hail, {Other}.", "personalities": "shy"},
        "b": {"text": "Ho.", "personalities": ["odd", "lazy"], "personality_weights": {"witty": 2}, "context": "Weather:Rain"},
    });
    let turns = json!({"a": {"speaker": "initiator", "move": "open_subject"}});
    let files = with(topic(json!({"subjects": "weather", "turns": turns})), voice(json!({"cultures": ["hill"]})));
    let sandbox = pack(&with(files, json!({"dialogue_line/a": {"pool": "greeting", "lines": lines}})));
    assert_eq!(findings(&sandbox).len(), 8);
    sandbox.run(&["check", "--fix"]);
    assert_eq!(findings(&sandbox), [""; 0]);
    let mended: Value = serde_json::from_str(&sandbox.read("data/zed/dialogue_line/a.json")).unwrap();
    assert_eq!(mended["lines"]["a"], json!({"text": "Hail, {other}.", "personalities": ["shy", "introverted"]}));
    assert_eq!(mended["lines"]["b"]["personality_weights"], json!({"witty": 2, "playful": 2}));
}

#[test]
fn a_finding_about_several_lines_counts_them() {
    let jokes = json!({ "pool": "joke", "registers": "grief", "lines": { "a": "Alas.", "b": "Alack." } });
    expect([(json!({ "dialogue_line/jokes": jokes }), "warning never-fits|say these 2 lines. The field")]);
}

#[test]
fn why_a_line_is_dead_makes_sense_without_its_finding() {
    let unused_move = json!({"conversation_move/boast": {}, "dialogue_frame/a": {"frames": [{"move": "zed:boast", "slots": ["zed:b"]}]}});
    let never_late = json!({"dialogue_frame/a": {"frames": [{"move": "greet", "slots": ["zed:a", "zed:b"]}]},
        "dialogue_line/b": {"pool": "zed:a", "min_lines": 200, "lines": {"late": "So late."}}});
    let packs = [
        with(line_in("zed:b", json!({})), unused_move),
        with(line_in("zed:b", json!({})), never_late),
        line(json!({"relationship": "wife"})),
    ];
    let words = packs.map(|files| {
        let report = pack(&files).json(&["check"]);
        let dead = report["dead"].as_object().unwrap().values();
        let reasons: String = dead.map(|it| format!("why dead: {}\n", it["detail"].as_str().unwrap())).collect();
        crate::support::wording(&report, |_| true) + &reasons
    });
    insta::assert_snapshot!(words.join("\n"));
}

/// Only the terminal shows the words under a finding's own place.
#[test]
fn labels() {
    let sandbox =
        pack(&json!({"dialogue_line/field": {"pool": "greeting", "stage": "child"}, "dialogue_line/no_pool": {}}));
    let lines = [
        r#""a": "A.","#,
        r#""a": "A." "b": "B.""#,
        "“a”: “A.”",
        r#""a": "A "b" c.""#,
        r#""a": "A.", "a": "B.""#,
        r#""b": "Hi, {who}.""#,
    ];
    for (index, lines) in lines.iter().enumerate() {
        sandbox.write(&format!("data/zed/dialogue_line/{index}.json"), crate::support::line_file("greeting", lines));
    }
    let stdout = sandbox.run(&["check"]).stdout;
    let labels = stdout.lines().filter_map(|line| line.split_once("╰── ").or(line.split_once("rule: ")));
    insta::assert_snapshot!(labels.map(|(_, words)| format!("{words}\n")).collect::<String>());
}
