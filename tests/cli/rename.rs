//! `rename`.

use crate::support::{Sandbox, line_file};

const LINES: &str = "data/mypack/dialogue_line/well.json";
const KEY: &str = "dialogue.townstead.common.well.deep";

fn pack() -> Sandbox {
    let sandbox = Sandbox::new();
    let overlay = r#"{"pack": {"pack_format": 48, "description": ""}, "overlays": {"entries": [{"directory": "later", "formats": 99}]}}"#;
    let lines = "\u{feff}{ // The well.\r\n\tschema: 'townstead:dialogue_line/v1',\r\n\tpool: 'mypack:well',\r\n\tlines: {deep: 'It is deep.', dry: {text: 'It is dry.', thread: 'water.dry'}}\r\n}";
    let frames =
        r#"{"schema": "townstead:dialogue_frame/v1", "frames": [{"move": "greet", "slots": ["mypack:well match"]}]}"#;
    let gated = line_file("mypack:well", r#""cold": "It is cold.""#).replacen('{', r#"{"mods": "frost", "#, 1);
    sandbox
        .write("pack.mcmeta", overlay)
        .write(LINES, lines)
        .write("data/mypack/dialogue_line/gated.json", gated)
        .write("data/mypack/dialogue_frame/well.json", frames)
        .write("data/mypack/dialogue_pool/well.json", r#"{"schema": "townstead:dialogue_pool/v1", "weight": 2}"#)
        .write_only("later/data/mypack/dialogue_frame/well.json", frames)
        .write("data/mypack/lang/de_de.json", format!(r#"{{"{KEY}": "Er ist tief."}}"#));
    sandbox
}

#[test]
fn a_pool_takes_its_file_translations_and_the_projects_files_with_it_and_comes_back_whole() {
    let sandbox = pack();
    let config = "mods = []\r\n[[allow]] # \"x\"\r\nrule = 'repeated-key'\r\npart = 'dialogue.townstead.common.well.*'\r\n[[allow]]\r\nrule = 'repeated-key'\r\npath = 'dialogue_pool/well.json'\r\n";
    let baseline = format!(
        r#"format = 1
findings = [{{ rule = "a", part = "{KEY}" }}, {{ rule = "b", file = "data/mypack/dialogue_pool/well.json" }},
  {{ rule = "c", file = "data/mypack/dialogue_frame/well.json", at = "/frames/*/slots/*=mypack:well match" }}]"#
    );
    sandbox.write("townstead.toml", config).write("townstead-baseline.toml", baseline);
    sandbox.write("townstead-proofread.txt", format!("format 1\naccept {KEY} after mypack:well 12ab # mine\n"));
    let before = sandbox.tree();
    let preview = sandbox.run(&["rename", "mypack:well", "other:deep/spring", "--dry-run"]);
    assert!(preview.stdout.contains("+\tpool: 'other:deep/spring',") && sandbox.tree() == before, "{preview:?}");

    assert_eq!(sandbox.run(&["rename", "mypack:well", "other:deep/spring"]).code, 0);
    assert!(sandbox.path("data/other/dialogue_pool/deep/spring.json").exists());
    assert!(!sandbox.path("data/mypack/dialogue_pool").exists());
    for (path, bytes) in sandbox.tree() {
        let text = String::from_utf8(bytes.unwrap_or_default()).unwrap();
        assert!([":well", ".well.", "pool/well"].iter().all(|old| !text.contains(old)), "{path:?}: {text}");
    }
    assert!(sandbox.read("data/mypack/lang/de_de.json").contains("dialogue.townstead.common.deep.spring.deep"));

    assert_eq!(sandbox.run(&["rename", "other:deep/spring", "mypack:well"]).code, 0);
    assert!(sandbox.tree() == before);
}

#[test]
fn a_line_goes_by_its_id_and_a_thread_takes_those_below_it() {
    let sandbox = pack();
    let before = sandbox.read(LINES);
    sandbox.run(&["rename", "deep", "dark"]);
    sandbox.run(&["rename", "water", "drink"]);
    assert_eq!(sandbox.read(LINES), before.replace("{deep:", "{dark:").replace("water.dry", "drink.dry"));
    assert!(sandbox.read("data/mypack/lang/de_de.json").contains("well.dark"));
}

#[test]
fn a_refusal_says_why_and_changes_nothing() {
    let sandbox = pack();
    sandbox.write("data/mypack/dialogue_line/hello.json", line_file("greeting", r#""well": "Well met!""#));
    sandbox.write("data/mypack/lang/fr_fr.json", r#"{"dialogue.townstead.common.well.dry": "Sec.",,}"#);
    let before = sandbox.tree();
    for (old, new, why) in [
        ("deep", "cold", "gated.json already has the line"),
        ("deep", "Deep", "cannot be the name"),
        ("mypack:well", "../../out", "cannot be the name"),
        ("mypack:well", "townstead:greeting", "The mod already uses"),
        ("well", "spring", "fits 2 names"),
        ("greeting", "hello", "The mod itself uses"),
        ("dry", "empty", "fr_fr.json may hold the name"),
        ("deeep", "dark", "Did you mean"),
    ] {
        let ran = sandbox.run(&["rename", old, new]);
        assert!(ran.code == 2 && ran.stderr.contains(why), "{ran:?}");
    }
    assert!(sandbox.tree() == before);
}

#[test]
fn a_topic_with_a_pools_id_leaves_the_pools_judgements_alone() {
    let (sandbox, judged) = (pack(), format!("format 1\naccept {KEY} after mypack:well 12ab\n"));
    let turns = serde_json::json!({"open": {"speaker": "initiator", "move": "townstead:greet"}});
    sandbox.write_files(&serde_json::json!({"conversation/well": {"turns": turns}}));
    sandbox.write("townstead-proofread.txt", &judged);
    assert_eq!(sandbox.run(&["rename", "mypack:well", "spring", "--kind", "topic"]).code, 0);
    assert!(sandbox.path("data/mypack/conversation/spring.json").exists());
    assert_eq!(sandbox.read("townstead-proofread.txt"), judged);
}
