//! Small random packs that use every feature, with few enough names that the features meet.

use serde_json::{Map, Value, json};
use townstead::source::Pack;
use townstead::world::Dice;

use super::pheno;

const POOLS: [&str; 6] = ["p0", "p1", "p2", "p3", "p4", "p5"];
const MOVES: [&str; 5] = ["m0", "m1", "m2", "m3", "m4"];
const SUBJECTS: [&str; 8] = ["state", "weather", "general", "news", "mob", "infection", "need", "venue"];
const PAIRS: [&str; 3] = ["must", "may", "undefined"];
const QUESTIONS: [&str; 2] = ["q0", "q1"];

/// Its second field scales the chance of each field of a line: talk runs long only where few lines can fail.
struct Writer(Dice, f32);

/// `gates` are `mods` gates to put on some of the files.
pub fn random_pack(seed: u64, gates: &[Value]) -> Pack {
    let mut writer = Writer(Dice::new(seed), [1.0, 0.4, 0.15][seed as usize % 3]);
    let mut files = writer.structure();
    files.extend((0..1 + writer.0.below(5)).map(|index| ("conversation", format!("t{index}"), writer.topic())));
    for (index, pool) in POOLS.iter().chain(&POOLS).chain(&POOLS).enumerate() {
        files.push(("dialogue_line", format!("l{index}"), writer.lines(pool, index)));
    }
    let files = files.into_iter().map(|(folder, name, mut value)| {
        if folder.starts_with("conversation") || folder.starts_with("dialogue") {
            value["schema"] = format!("townstead:{folder}/v1").into();
            let gate = writer.0.pick(gates).filter(|_| folder != "conversation" && writer.0.chance(0.15));
            gate.into_iter().for_each(|gate| value["mods"] = gate.clone());
        }
        (format!("data/townstead/{folder}/{name}.json"), value.to_string().into_bytes())
    });
    Pack::from_files("random", files)
}

impl Writer {
    fn one<T: Clone>(&mut self, choices: &[T]) -> T {
        self.0.pick(choices).unwrap().clone()
    }

    fn some<T>(&mut self, least: usize, most: usize, mut make: impl FnMut(&mut Self) -> T) -> Vec<T> {
        (0..least + self.0.below(most - least + 1)).map(|_| make(self)).collect()
    }

    fn full(&mut self, names: &[&str]) -> String {
        format!("townstead:{}", self.one(names))
    }

    /// Each field with its chance, and one of its values.
    fn fields(&mut self, fields: &[(&str, f32, Value)]) -> Value {
        let mut chosen = Map::new();
        for (field, chance, values) in fields {
            if self.0.chance(*chance) {
                chosen.insert((*field).to_owned(), self.one(values.as_array().unwrap()));
            }
        }
        chosen.into()
    }

    fn add_pheno(&mut self, gated: &mut Value, chance: f32) {
        if self.0.chance(chance) {
            gated["when"] = pheno::condition(&mut self.0, 3);
        }
        if self.0.chance(chance / 3.0) {
            gated["evaluation"] = pheno::value(&mut self.0, 2);
        }
    }

    fn structure(&mut self) -> Vec<(&'static str, String, Value)> {
        let mut moves = json!({ "say": {}, "answer": {}, "acknowledge": {} });
        for name in MOVES {
            let roles = json!(["opening", "topic", "expansion", "closing"]);
            moves[name] = self.fields(&[
                ("role", 0.6, roles),
                ("follow_up", 0.3, json!(MOVES)),
                ("initiator_only", 0.2, json!([true])),
            ]);
        }
        let mut frames = vec![
            json!({ "move": "answer", "slots": ["@answer"] }),
            json!({ "move": "acknowledge", "slots": ["@response"] }),
        ];
        frames.extend(MOVES.iter().chain(&MOVES[..3]).map(|name| self.frame(name)));
        let pairs = json!({ "must": {}, "may": { "uptake": "optional", "chance": self.one(&[0.0, 0.5, 1.0]) } });
        let children = self.one(&["simple", "all", "none"]);
        let mut files = vec![
            ("conversation_move", "all".to_owned(), json!({ "moves": moves })),
            ("conversation_pair", "all".to_owned(), json!({ "pairs": pairs })),
            ("dialogue_frame", "all".to_owned(), json!({ "frames": frames })),
            (
                "dialogue_voice",
                "hill".to_owned(),
                json!({ "cultures": "townstead:hill", "default_flavor": 0.6, "children": children }),
            ),
            ("culture", "hill".to_owned(), json!({ "demonym": { "singular": "Hiller" } })),
            ("hangout_venue", "inn".to_owned(), json!({ "amenities": ["seating"] })),
        ];
        files.extend(SUBJECTS.map(|name| ("conversation_subject", name.to_owned(), self.subject(name))));
        for context in self.0.some(["idle", "hangout"], 0.85) {
            files.push(("conversation_encounter", context.to_owned(), self.encounter(context)));
        }
        files
    }

    fn frame(&mut self, name: &str) -> Value {
        let mut frame = self.fields(&[("subjects", 0.2, json!(SUBJECTS)), ("voice", 0.1, json!(["hill"]))]);
        frame["move"] = name.into();
        let slot = |writer: &mut Self| match writer.0.below(12) {
            0 => "@answer".to_owned(),
            1 => "@response".to_owned(),
            _ => [writer.one(&POOLS), writer.one(&["", "", "", " match", " oppose"])].concat(),
        };
        frame["slots"] = self.some(1, 3, slot).into();
        frame
    }

    fn subject(&mut self, name: &str) -> Value {
        let mut subject =
            self.fields(&[("register", 0.5, json!(["grief", "humor"])), ("requires", 0.1, json!(["time:day"]))]);
        let events = json!({
            "other:row": { "variant": "row", "valence": "negative", "roles": { "who": "one", "other2": "two" } },
            "other:feat": { "variant": "feat", "roles": { "who": "one" } },
        });
        subject["symmetric"] = json!(["who", "other2"]);
        subject["source"] = match name {
            "news" => json!({ "type": "chronicle_account", "events": events }),
            "state" => {
                let [speaker, listener] = [(); 2].map(|()| pheno::condition(&mut self.0, 1));
                json!({ "type": "condition", "speaker": speaker, "listener": listener, "rank": pheno::value(&mut self.0, 1) })
            }
            "mob" => json!({ "type": "mob_sighting" }),
            _ => json!({ "type": name }),
        };
        subject
    }

    fn encounter(&mut self, context: &str) -> Value {
        let sequences =
            |writer: &mut Self| writer.some(1, 2, |it| json!({ "sequence": it.some(0, 3, |it| it.one(&MOVES)) }));
        let mut encounter = self.fields(&[
            ("bridge_pool", 0.6, json!(POOLS)),
            ("topics", 0.7, json!([{ "max": 1 }, { "min": 3, "max": 3 }, { "min": 4, "max": 4 }])),
            ("expansions", 0.7, json!([{ "max": 1 }, { "max": 6 }])),
        ]);
        encounter["context"] = context.into();
        encounter["chattiness"] = json!({ "base": 0.9 });
        ["opening", "opening_again", "closing"].iter().for_each(|&list| encounter[list] = sequences(self).into());
        encounter
    }

    fn topic(&mut self) -> Value {
        let gates =
            [("context", 0.1, json!(["time:night", "weather:rain", "mood:low"])), ("register", 0.2, json!(["grief"]))];
        let (mut topic, count) = (self.fields(&gates), 1 + self.0.below(7));
        if self.0.chance(0.85) {
            topic["subjects"] = self.some(1, 2, |it| it.full(&SUBJECTS)).into();
        }
        self.add_pheno(&mut topic, 0.15);
        topic["associated"] = self.some(0, 2, |it| it.full(&SUBJECTS)).into();
        topic["expansions"] = json!({ "moves": self.some(0, 5, |it| it.full(&MOVES)), "max": self.one(&[1, 2, 6]) });
        for index in 0..count {
            // Some keys are listed by several turns.
            let key = format!("set.piece{}", self.0.below(12));
            let mut turn = self.fields(&[gates[0].clone(), gates[1].clone(), ("lines", 0.25, json!([key]))]);
            turn["speaker"] = ["initiator", "responder"][(index + usize::from(self.0.chance(0.15))) % 2].into();
            self.add_pheno(&mut turn, 0.08);
            turn["move"] = self.full(&MOVES).into();
            let replies = (index + 1..count).filter(|&later| later == index + 1 || self.0.chance(0.25));
            turn["replies"] = replies.map(|later| format!("n{later}")).collect();
            topic["turns"][format!("n{index}")] = turn;
        }
        topic
    }

    fn lines(&mut self, pool: &str, file: usize) -> Value {
        let mut lines = self.fields(&[("voice", 0.15, json!(["hill", "persona/bob"])), ("empty", 0.15, json!([1]))]);
        lines["pool"] = pool.into();
        // Now and then a pool spills over into a second and a third block.
        let count = if self.0.chance(0.02) { 280 } else { 1 + self.0.below(3) };
        lines["lines"] =
            (0..count).map(|index| (format!("f{file}_{index}"), self.line())).collect::<Map<_, _>>().into();
        lines
    }

    fn line(&mut self) -> Value {
        let state = json!([
            { "stance": "+" }, { "stance": "!-" }, { "form": "story" }, { "form": "!claim" }, { "mark": "a" }, { "mark": "!a" },
            { "mood": "warm" }, { "mood": "odd" }, { "after": "grief" }, { "assoc": true }, { "answered": "q0" }, { "pending": "q1" },
            { "is_initiator": false }, { "venue": "tavern" }, { "variant": "rain" }, { "thread": "a.b" }, { "lines": 3 },
            { "expects": "townstead:must" }, { "expects.required": true }, { "revealed.who": true },
        ]);
        let sets = json!([{ "mark": "a" }, { "mark": "b" }, { "stance": "-" }, { "mood": "odd" }, { "venue": "tavern" }, { "pending": "q1" }]);
        let fields = [
            ("asks", 0.15, json!(QUESTIONS)),
            ("answers", 0.2, json!(QUESTIONS)),
            ("about", 0.2, json!(["who", "mob"])),
            ("opens", 0.2, json!(PAIRS)),
            ("responds", 0.25, json!(PAIRS)),
            ("act", 0.2, json!(["greet", "react"])),
            ("stance", 0.4, json!(["+", "-", "0"])),
            ("form", 0.2, json!(["story"])),
            ("thread", 0.3, json!(["a.b", "a.c", "d"])),
            ("sets", 0.15, sets),
            ("state", 0.3, state),
            ("persp", 0.12, json!([{ "who": "me" }, { "who": "you" }, { "who": "they" }, { "other2": "you" }])),
            ("introduces", 0.4, json!([true])),
            ("subjects", 0.1, json!(SUBJECTS)),
            ("variant", 0.08, json!(["rain", "row", "feat", "fever", "cold", "you"])),
            ("provenance", 0.04, json!(["heard", "witnessed", "shared"])),
            ("registers", 0.08, json!(["grief", "!grief"])),
            ("stages", 0.1, json!(["child", "adult", "elder"])),
            ("personalities", 0.05, json!(["odd"])),
            ("marked", 0.12, json!([true])),
            ("min_lines", 0.08, json!([1, 2, 5, 12, 28, 31])),
            (
                "requires",
                0.1,
                json!(["time:day", "!time:day", "venue.amenity:seating", "!venue.amenity:seating", "!mod:a", "mod:b"]),
            ),
            (
                "context",
                0.12,
                json!([
                    "weather:rain",
                    "need:hungry",
                    "mood:low",
                    "profession:minecraft:farmer",
                    "stage:child",
                    "hangout:present",
                    "culture:shared"
                ]),
            ),
            ("relationship", 0.06, json!(["friend", "stranger", "rival"])),
        ];
        let scale = self.1;
        let mut line = self.fields(&fields.map(|(field, chance, values)| (field, chance * scale, values)));
        self.add_pheno(&mut line, 0.3 * scale);
        let text = self.one(&["So.", "So.", "So.", "So.", "Hi, {other}.", "{who}!", "{a_mob}!", "{self_demonym}!"]);
        line["text"] = if self.0.chance(scale) { text } else { "So." }.into();
        // Agreement keeps the two interested.
        if scale < 1.0 && line.get("stance").is_none() {
            line["stance"] = "+".into();
        }
        line
    }
}
