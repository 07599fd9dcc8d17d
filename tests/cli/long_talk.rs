//! Lines that need a long chain of others before them.

use serde_json::{Value, json};

use crate::support::Sandbox;

const KEY: &str = "dialogue.townstead.common.";

/// A pack that stands alone. Each pool is also a move, and each topic makes its moves in turn.
fn pack(pools: &Value, topics: &[(&str, Vec<&str>, Value)], opening: &[&str]) -> Sandbox {
    let mut frames = vec![json!({ "move": "answer", "slots": ["@answer"] })];
    let (mut files, mut moves) = (json!({}), json!({ "say": {}, "answer": {} }));
    for (pool, lines) in pools.as_object().unwrap() {
        files[format!("dialogue_line/{pool}")] = json!({ "pool": pool, "stance": "+", "lines": lines });
        frames.push(json!({ "move": pool, "slots": [pool] }));
        moves[pool] = json!({});
    }
    for (name, makes, expansions) in topics {
        let turns = makes.iter().enumerate().map(|(index, makes)| {
            let replies = Vec::from_iter((index + 1..index + 2).map(|next| format!("t{next}")));
            let speaker = ["initiator", "responder"][index % 2];
            (
                format!("t{index}"),
                json!({ "speaker": speaker, "move": format!("townstead:{makes}"), "replies": replies }),
            )
        });
        let mut turns: serde_json::Map<_, _> = turns.collect();
        turns.values_mut().last().unwrap()["replies"] = json!([]);
        files[format!("conversation/{name}")] = json!({ "turns": turns, "expansions": expansions });
    }
    files["townstead:conversation_move/all"] = json!({ "moves": moves });
    files["dialogue_frame/all"] = json!({ "frames": frames });
    files["conversation_encounter/street"] = json!({
        "context": "idle", "opening": [{ "sequence": opening }], "closing": [{ "sequence": ["bye"] }],
        "topics": { "min": 4, "max": 4 }, "chattiness": { "base": 0.9 }, "expansions": { "max": 6 },
    });
    let sandbox = Sandbox::new();
    sandbox.write_files(&files);
    sandbox
}

fn is_dead(sandbox: &Sandbox, line: &str) -> bool {
    sandbox.json(&["check"])["dead"].get(format!("{KEY}{line}")).is_some()
}

#[test]
fn a_chain_of_answers_is_followed_through_joined_states() {
    let state = |step: usize| json!({ "round": format!("r{}", step / 3), "guess": format!("g{}", step % 3) });
    let guess = |step| json!({ "text": "Again?", "answers": "hand", "asks": "hand", "state": state(step), "sets": state(step + 1) });
    let guesses: serde_json::Map<_, _> = (0..9).map(|step| (format!("n{step}"), guess(step))).collect();
    let start = json!({ "ask": { "text": "Which hand?", "asks": "hand", "sets": state(0) } });
    let sandbox = pack(
        &json!({ "start": start, "guess": guesses, "bye": { "bye": "Bye." } }),
        &[("game", vec!["start"], json!({ "moves": [] }))],
        &[],
    );
    assert!(!is_dead(&sandbox, "guess.n8"));
}

#[test]
fn a_reply_that_needs_the_line_cap_has_an_example_or_is_dead() {
    let pools = json!({
        "chat": { "plain": "So it is." },
        "never": { "never": { "text": "No.", "state": { "mark": "unset" } } },
        "ask": { "ask": { "text": "Is it?", "asks": "it" } },
        "own": { "plain": "Hm." },
        "answers": { "late": { "text": "It is.", "answers": "it", "registers": "ambient" }, "usual": { "text": "Yes.", "answers": "it" } },
        "bye": { "bye": "Bye." },
    });
    // The move that is tried first is ticked off even when it fails, so `chat` can be made twice.
    let moves = ["never", "chat"].map(|id| format!("townstead:{id}"));
    for (most, can_be_said) in [(2, true), (1, false)] {
        let (long, more) = (vec!["chat"; 7], json!({ "moves": moves, "max": most }));
        let topics = ["a", "b", "c"].map(|name| (name, long.clone(), more.clone()));
        let sandbox = pack(&pools, &[&topics[..], &[("d", vec!["ask", "own"], json!({ "moves": [] }))]].concat(), &[]);
        // The second turn takes up the question in another register, unless the cap comes first.
        let path = "data/mypack/conversation/d.json";
        let mut topic: Value = serde_json::from_str(&sandbox.read(path)).unwrap();
        topic["turns"]["t1"]["register"] = "grief".into();
        sandbox.write(path, topic.to_string());
        assert_eq!(is_dead(&sandbox, "answers.late"), !can_be_said);
        if can_be_said {
            let coverage = sandbox.run(&["simulate", "--conversations", "20", "--show", "coverage"]).stdout;
            assert!(coverage.contains(&format!("townstead explain {KEY}answers.late")), "{coverage}");
            let witness = &sandbox.json(&["explain", "answers.late", "--conversations", "1"])["witness"];
            sandbox.write("example.toml", witness["scenario"].as_str().unwrap());
            let seed = witness["seed"].as_str().unwrap();
            let replay = sandbox.json(&["sample", "--scenario", "example.toml", "--replay", seed]);
            assert_eq!(replay["dialogues"][0]["lines"][28]["text"], "It is.");
        }
    }
}

#[test]
fn a_huge_line_count_is_judged_without_counting_to_it() {
    let pools = json!({
        "hello": { "ages": { "text": "It has been ages.", "sets": { "lines": 2_000_000_000 } } },
        "bye": {
            "near": { "text": "At last.", "state": { "lines": 2_000_000_001 } },
            "far": { "text": "At long last.", "state": { "lines": 2_100_000_000 } },
        },
    });
    let sandbox = pack(&pools, &[], &["hello"]);
    assert_eq!([is_dead(&sandbox, "bye.near"), is_dead(&sandbox, "bye.far")], [false, true]);
}
