//! What `simulate` advises is true, and following it helps.

use std::sync::LazyLock;

use serde_json::{Value, json};

use crate::support::Sandbox;

/// A pack under test, in the namespace `mine`.
struct Pack(Sandbox, &'static str);

impl Pack {
    fn on_the_base() -> Self {
        Self(Sandbox::new(), "builtin")
    }

    /// A whole base: `say` opens the one topic from the pool `remark`, and `reply` replies from the pool `retort`.
    fn alone() -> Self {
        let pack = Self(Sandbox::new(), "none");
        pack.file("conversation_move/all", json!({ "moves": { "mine:say": {}, "mine:reply": {} } }));
        let frames = [("mine:say", "mine:remark"), ("mine:reply", "mine:retort")];
        pack.file(
            "dialogue_frame/all",
            json!({ "frames": frames.map(|(makes, pool)| json!({ "move": makes, "slots": [pool] })) }),
        );
        pack.topic(json!({ "speaker": "responder", "move": "mine:reply" }));
        pack
    }

    fn topic(&self, reply: Value) {
        let turns =
            json!({ "open": { "speaker": "initiator", "move": "mine:say", "replies": ["reply"] }, "reply": reply });
        self.0.write(
            "pack/data/mine/conversation/talk.json",
            json!({ "schema": "townstead:conversation/v1", "start": "open", "turns": turns }).to_string(),
        );
    }

    fn file(&self, path: &str, mut contents: Value) {
        contents["schema"] = format!("townstead:{}/v1", path.split('/').next().unwrap()).into();
        self.0.write(&format!("pack/data/mine/{path}.json"), contents.to_string());
    }

    fn lines(&self, name: &str, count: u64, mut fields: Value) {
        fields["lines"] =
            (0..count).map(|index| (format!("{name}_{index}"), format!("This is {name} number {index}."))).collect();
        self.file(&format!("dialogue_line/{name}"), fields);
    }

    /// A voice that asks for 40% flavor, and has only four marked farewells.
    fn with_four_farewells() -> Self {
        let pack = Self::on_the_base();
        pack.file(
            "dialogue_voice/folk",
            json!({ "cultures": ["mine:folk"], "default_flavor": 0.4, "children": "all" }),
        );
        pack.lines("bye", 4, json!({ "pool": "farewell", "voice": "mine:folk", "marked": true }));
        pack
    }

    fn arguments(&self) -> [&str; 6] {
        ["simulate", "pack", "--base", self.1, "--conversations", "2000"]
    }

    fn report(&self) -> Value {
        self.0.json(&self.arguments())
    }

    /// Writes the lines that the advice asks for, and runs again.
    fn follow(&self, advice: &Value) -> Value {
        let mut fields = advice["conditions"].clone();
        ["pool", "voice", "marked"].into_iter().for_each(|field| fields[field] = advice[field].clone());
        self.lines("advised", advice["add"].as_u64().unwrap(), fields);
        self.report()
    }

    fn replay(&self, found: &Value) -> Vec<Value> {
        let replayed = self.0.json(&["sample", "pack", "--base", self.1, "--replay", found["seed"].as_str().unwrap()]);
        replayed["dialogues"][0]["lines"].as_array().unwrap().clone()
    }
}

/// Several tests read this report, and one run serves them all.
static FOUR_FAREWELLS: LazyLock<Value> = LazyLock::new(|| Pack::with_four_farewells().report());

fn figure(report: &Value, pointer: &str) -> f64 {
    report.pointer(pointer).and_then(Value::as_f64).unwrap_or_else(|| panic!("no {pointer}"))
}

fn find<'r>(list: &'r Value, field: &str, value: &str) -> Option<&'r Value> {
    list.as_array().unwrap().iter().find(|row| row[field] == value)
}

#[test]
fn following_the_top_item_halves_the_repeats() {
    let pack = Pack::alone();
    pack.lines("remark", 120, json!({ "pool": "mine:remark" }));
    pack.lines("retort", 8, json!({ "pool": "mine:retort" }));
    let before = pack.report();
    let top = &before["write_next"][0];
    assert_eq!(
        (&top["problem"], &top["pool"], &top["eligible"]),
        (&json!("repeats"), &json!("mine:retort"), &json!(8.0))
    );
    let rate =
        |report: &Value| figure(find(&report["repetition"]["pools"], "pool", "mine:retort").unwrap(), "/repeat_rate");
    let ratio = rate(&pack.follow(top)) / rate(&before);
    assert!((0.35..0.65).contains(&ratio), "{ratio}");
}

#[test]
fn following_the_top_item_ends_the_forced_drift() {
    let pack = Pack::alone();
    pack.lines("remark", 120, json!({ "pool": "mine:remark", "thread": "sheep.wool" }));
    pack.lines("retort", 120, json!({ "pool": "mine:retort", "thread": "goats" }));
    let before = pack.report();
    let top = &before["write_next"][0];
    assert_eq!((&top["problem"], &top["conditions"]), (&json!("forced-drift"), &json!({ "thread": "sheep.wool" })));
    assert_eq!(before["transitions"], json!([{ "count": 2000, "forced": 2000, "from": "sheep.wool", "to": "goats" }]));
    let after = pack.follow(top);
    assert_eq!(after["threads"]["forced"], 0);
    assert!(figure(&after, "/threads/drift") < figure(&before, "/threads/drift"));
}

#[test]
fn following_the_top_item_ends_the_failed_steps() {
    let pack = Pack::alone();
    pack.lines("remark", 120, json!({ "pool": "mine:remark", "stance": "+" }));
    pack.lines("retort", 5, json!({ "pool": "mine:retort", "stance": "+" }));
    let frames = json!([{ "move": "mine:say", "slots": ["mine:remark"] }, { "move": "mine:reply", "slots": ["mine:retort oppose"] }]);
    pack.file("dialogue_frame/all", json!({ "frames": frames }));
    let before = pack.report();
    let top = &before["write_next"][0];
    assert_eq!((&top["problem"], &top["conditions"]), (&json!("failed-steps"), &json!({ "stance": "-" })));
    assert_eq!(
        (&before["coherence"][0]["kind"], &before["coherence"][0]["count"]),
        (&json!("topic-ignored"), &json!(2000))
    );
    assert_eq!(pack.follow(top)["totals"]["failed_steps"], 0);
}

#[test]
fn the_printed_line_file_does_what_its_neighbours_do() {
    let pack = Pack::on_the_base();
    let fields = json!({
        "pool": "mob_claim", "voice": "mine:folk", "marked": true, "persp": { "who": "they" }, "introduces": true,
        "sets": { "tale": "tall" },
    });
    pack.file("dialogue_voice/folk", json!({ "cultures": ["mine:folk"], "default_flavor": 0.4, "children": "all" }));
    pack.lines("claim", 1, fields);
    let stdout = pack.0.run(&[&pack.arguments()[..], &["--show", "write-next", "--top", "500"]].concat()).stdout;
    let mut after_example =
        stdout.lines().skip_while(|line| !line.contains("now: dialogue.mine.folk.mob_claim.claim_0"));
    let file: Value = serde_json::from_str(after_example.nth(1).unwrap().split_once(": ").unwrap().1).unwrap();
    assert_eq!((&file["persp"], &file["sets"]), (&json!({ "who": "they" }), &json!({ "tale": "tall" })));
    pack.lines("advised", 2, file);
    assert_eq!(pack.report()["parts"]["dialogue.mine.folk.mob_claim.advised_0"]["status"], "said");
}

#[test]
fn no_lines_are_advised_where_the_pool_file_would_rule_them_out() {
    let pack = Pack::alone();
    pack.lines("remark", 120, json!({ "pool": "mine:remark" }));
    pack.lines("retort", 120, json!({ "pool": "mine:retort" }));
    pack.file("dialogue_pool/retort", json!({ "stages": "senior" }));
    let report = pack.report();
    assert!(figure(&report, "/totals/failed_steps") > 500.0);
    assert_eq!(find(&report["write_next"], "problem", "failed-steps"), None);
}

#[test]
fn following_the_flavor_advice_brings_a_voice_closer() {
    let (pack, before) = (Pack::with_four_farewells(), &*FOUR_FAREWELLS);
    let after = pack.follow(find(&before["write_next"], "problem", "missed-flavor").unwrap());
    assert!(figure(&after, "/voices/0/actual") > figure(before, "/voices/0/actual") + 0.015);
}

#[test]
fn a_missed_flavor_and_overused_lines_are_told_plainly() {
    let pack = Pack::with_four_farewells();
    let stdout = Vec::from_iter(pack.0.run(&pack.arguments()).stdout.split_whitespace()).join(" ");
    assert!(stdout.contains("Its file asks for 40.0%. Add marked lines to"), "{stdout}");
    assert!(stdout.contains("farewell, villagers with the voice mine:folk use just 4 marked lines"), "{stdout}");
    let report = &*FOUR_FAREWELLS;
    assert!(figure(report, "/crowding/0/share_for_speakers") > 0.4);
    assert!(report["voices"][0]["registers"].as_array().unwrap().len() > 1);
}

#[test]
fn a_section_says_when_it_counts_only_the_start_of_a_run() {
    let pack = Pack::with_four_farewells();
    for (conversations, partial) in [("200", 0), ("10001", 2)] {
        let stdout =
            pack.0.run(&["simulate", "pack", "--show", "voices,write-next", "--conversations", conversations]).stdout;
        let stdout = Vec::from_iter(stdout.split_whitespace()).join(" ");
        assert!(stdout.contains("In the voice mine:folk"), "{stdout}");
        assert_eq!(stdout.matches("counts only the first 10,000 conversations").count(), partial, "{stdout}");
    }
}

#[test]
fn on_a_base_every_list_leads_with_the_writers_own() {
    let report = &*FOUR_FAREWELLS;
    for list in ["/write_next", "/repetition/parts", "/repetition/pools", "/repetition/voices"] {
        let own: Vec<_> =
            report.pointer(list).unwrap().as_array().unwrap().iter().map(|row| row["own"] == true).collect();
        assert!(own[0] && !own[own.len() - 1] && own.iter().rev().is_sorted(), "{list}");
    }
}

#[test]
fn repetition_is_exact_for_a_line_in_every_conversation() {
    let pack = Pack::alone();
    pack.lines("remark", 1, json!({ "pool": "mine:remark" }));
    pack.lines("retort", 120, json!({ "pool": "mine:retort" }));
    let report = pack.report();
    let pool = &report["repetition"]["pools"][0];
    // Each village's first time is no repeat.
    assert_eq!(figure(pool, "/repeats"), 2000.0 - figure(&report, "/villages"));
    assert_eq!((&pool["per_100"], &pool["usual_gap"]), (&json!(100.0), &json!(1)));
    assert_eq!(report["coherence"], json!([]));
}

#[test]
fn parts_that_seldom_come_back_have_no_usual_gap() {
    let pack = Pack::alone();
    pack.lines("remark", 1, json!({ "pool": "mine:remark" }));
    pack.lines("retort", 150, json!({ "pool": "mine:retort" }));
    let pools = &pack.report()["repetition"]["pools"];
    assert_eq!((&pools[1]["pool"], &pools[1]["usual_gap"]), (&json!("mine:retort"), &Value::Null));
}

#[test]
fn a_name_or_a_sentence_said_twice_is_counted() {
    let pack = Pack::alone();
    pack.file("dialogue_line/remark", json!({ "pool": "mine:remark", "lines": { "only": "Mind the step, {other}." } }));
    pack.file(
        "dialogue_frame/all",
        json!({ "frames": [{ "move": "mine:say", "slots": ["mine:remark", "mine:remark"] }] }),
    );
    let report = pack.report();
    for kind in ["said-twice", "named-twice"] {
        assert_eq!(find(&report["coherence"], "kind", kind).unwrap()["count"], 2000);
    }
}

#[test]
fn the_seed_of_an_awkward_moment_shows_it() {
    let pack = Pack::on_the_base();
    let turns = json!({
        "open": { "speaker": "initiator", "move": "townstead:say", "lines": ["mine.piece"], "replies": ["reply"] },
        "reply": { "speaker": "responder", "move": "townstead:say", "lines": ["mine.piece"] },
    });
    let topic = json!({ "schema": "townstead:conversation/v1", "weight": 20, "start": "open", "turns": turns });
    pack.0.write("pack/data/mine/conversation/piece.json", topic.to_string());
    let report = pack.report();

    let late = find(&report["coherence"], "kind", "answer-after-set-piece").unwrap();
    assert_eq!(late["causes"][0]["name"], "mine:piece");
    let lines = pack.replay(late);
    let piece = lines.iter().position(|line| line["set_piece"].is_string()).unwrap();
    assert!(lines[piece - 1]["text"].as_str().unwrap().ends_with('?'), "{lines:?}");

    let lines = pack.replay(find(&report["coherence"], "kind", "only-hello-and-goodbye").unwrap());
    assert!(!lines.is_empty() && lines.iter().all(|line| line["topic"].is_null()), "{lines:?}");
}
