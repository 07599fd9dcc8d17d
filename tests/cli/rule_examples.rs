//! The example in each rule's documentation raises that rule, and nothing worse beside it. A snapshot pins the words.

use townstead::lint::RULES;

use crate::support::{MCMETA, Sandbox, rules, wording};

#[test]
fn each_example_raises_its_rule() {
    let mut snapshot = String::new();
    for rule in RULES.iter().filter(|rule| rule.name != "many-mod-gates") {
        let (sandbox, documentation) = (Sandbox::new(), rule.documentation());
        let mut pack = ".";
        sandbox.write("data/mypack/culture/plain.json", "{}");
        for block in documentation.split("```").skip(1).step_by(2) {
            let (head, text) = block.split_once('\n').unwrap();
            let path = head.split(' ').nth(1).unwrap();
            if head.ends_with("(in a zip)") {
                pack = "pack.zip";
                let mcmeta = format!("{}pack.mcmeta", &path[..path.find("data").unwrap()]);
                let mcmeta = (rule.name != "missing-pack-mcmeta").then_some((mcmeta.as_str(), MCMETA));
                sandbox.zip(pack, mcmeta.into_iter().chain([(path, text)]));
            } else if head.ends_with("(saved as Latin-1)") {
                sandbox.write(path, text.chars().map(|letter| letter as u8).collect::<Vec<_>>());
            } else {
                sandbox.write(path, text);
            }
        }
        let report = sandbox.json(&["check", pack]);
        assert!(rules(&report).contains(&rule.name), "{}: {:#}", rule.name, report["diagnostics"]);
        let is_other = |finding: &&serde_json::Value| finding["rule"] != rule.name && finding["severity"] != "note";
        assert_eq!(
            report["diagnostics"].as_array().unwrap().iter().find(is_other),
            None,
            "in the example of {}",
            rule.name
        );
        snapshot += &wording(&report, |finding| finding["rule"] == rule.name);
    }
    insta::assert_snapshot!(snapshot);
}
