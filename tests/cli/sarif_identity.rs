//! Code scanning knows a SARIF result again by its fingerprint.

use std::collections::BTreeSet;

use crate::support::{Sandbox, line_file};

fn identities(pack: &str, lines: &str) -> Vec<String> {
    let sandbox = Sandbox::new();
    sandbox.write(&format!("{pack}/data/mypack/dialogue_line/hello.json"), line_file("greeting", lines));
    let sarif: serde_json::Value =
        serde_json::from_str(&sandbox.run(&["check", pack, "--format", "sarif"]).stdout).unwrap();
    let results = sarif["runs"][0]["results"].as_array().unwrap().iter();
    results.map(|it| it["partialFingerprints"]["townsteadFinding/v1"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn each_result_has_its_own_and_keeps_it_when_lines_and_the_checkout_move() {
    let [a, b] = [r#""a": "Hail, {nobody}, {nothing}!""#, r#""b": "Ho, {noone}!""#];
    let here = identities("here", &format!("{a}, {b}"));
    let there = identities("far/away", &format!("\r\n\"new\": \"Hi!\",\r\n{b},\r\n{a}"));
    assert!(here.len() > 1 && BTreeSet::from_iter(&here).len() == here.len(), "{here:?}");
    assert_eq!(BTreeSet::from_iter(&here), BTreeSet::from_iter(&there));
    // Fixing one finding leaves the others as they were.
    assert_eq!(identities("here", b), here[here.len() - 1..]);
}
