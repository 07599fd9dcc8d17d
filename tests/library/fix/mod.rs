//! `--fix` settles and makes no file worse, whatever mistakes meet in a pack.

mod promises;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::RngSeed;

use promises::{Files, fix_and_check};

/// A small pack that needs no base.
const HAMLET: &str = include_str!("../../../fuzz/hamlet.txt");
const TEXTS: &[&str] = &[r#""Hi, {Other}, I am { self }.""#, "“Hi, {OTHER}.”", r#""Hi.""#, r#""{Other} {x {Self}""#];
const FIELDS: &[&str] = &[
    r#""personalities": "Shy""#,
    r#""personalities": ["shy", "Introverted"]"#,
    r#""personality_weights": {"shy": 2, "Shy": 3}"#,
    r#""personality_weights": {"lazy": 2, "Relaxed": 3}"#,
    r#""state": {"mood": "warm", "Mood": "tense"}"#,
    r#""state": {"MOOD": "Warm", "Mood": "tense"}"#,
    r#""stages": ["Child", "child"]"#,
    r#""requires": ["time:day", "!Time:Day"]"#,
    r#""subjects": "Weather""#,
    r#""variant": "Rain""#,
    r#""responds": "News""#,
];

fn line_file() -> impl Strategy<Value = String> {
    let line = (0..4, select(TEXTS), subsequence(FIELDS, 0..3), select(&[",", ",", ",", ""][..]));
    (select(&["greeting", "aside", "claim"][..]), vec(line, 1..4), any::<bool>()).prop_map(|(pool, lines, is_json)| {
        let lines = lines.into_iter().enumerate().map(|(place, (id, text, fields, comma))| {
            let (text, comma) =
                if is_json { (text.replace(['“', '”'], "\""), ",") } else { (text.to_owned(), comma) };
            let fields: String = fields.iter().map(|field| format!(", {field}")).collect();
            format!("{}\n\"l{id}\": {{\"text\": {text}{fields}}}", if place == 0 { "" } else { comma })
        });
        let lines: String = lines.collect();
        format!(r#"{{"schema": "townstead:dialogue_line/v1", "pool": "{pool}", "lines": {{{lines}}}}}"#)
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn fixing_settles_and_makes_nothing_worse(texts in vec(line_file(), 1..3)) {
        let hamlet = HAMLET.split("\n--- ").skip(1).filter_map(|file| file.split_once('\n'));
        let mut files: Files = hamlet.map(|(path, text)| (path.to_owned(), text.to_owned())).collect();
        files.extend(texts.into_iter().enumerate().map(|(n, text)| (format!("data/mine/dialogue_line/l{n}.json"), text)));
        let fixed = fix_and_check(&files).unwrap();
        prop_assert!(fixed.values().all(|text| serde_json::from_str::<serde_json::Value>(text).is_ok()));
    }
}
