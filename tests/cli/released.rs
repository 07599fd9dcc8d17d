//! What users stored with a release still opens, whole.

use serde_json::json;

use crate::support::Sandbox;

fn stored() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.copy("tests/fixtures/format-1", ".");
    sandbox
}

#[test]
fn the_configuration_and_the_baseline_excuse_what_they_did() {
    let sandbox = stored();
    assert_eq!([sandbox.run(&["check"]).code, sandbox.run(&["check", "--baseline", "none"]).code], [0, 1]);
    let baseline = sandbox.read("baseline.toml");
    assert_eq!(sandbox.run(&["check", "--write-baseline"]).code, 0);
    // Newer rules may add entries, but the old ones are spelt as they were.
    assert!(baseline.lines().all(|line| sandbox.read("baseline.toml").contains(line)));
}

#[test]
fn the_scenario_runs() {
    let report = stored().json(&["village", "--scenario", "scenario.toml", "--days", "2"]);
    assert_eq!(report["villagers"].as_array().unwrap().len(), 6);
    assert!(report["story"].as_array().unwrap().iter().any(|turn| turn["kind"] == "event"));
}

#[test]
fn the_village_opens_whole_and_carries_on() {
    let sandbox = stored();
    sandbox.run(&["village", "--resume", "village.json", "--days", "0", "--save", "again.json"]);
    assert!(sandbox.read("again.json") == sandbox.read("village.json"));
    assert_eq!(
        sandbox.json(&["village", "--resume", "village.json", "--days", "2", "--save", "village.json"])["days"],
        5
    );
}

#[test]
fn the_sheet_is_imported_and_then_replaced() {
    let sandbox = stored();
    let export = || {
        sandbox.run(&["translate", "export", "--locale", "de_de", "--out", "sheet.csv", "--conversations", "50"]).code
    };
    let sheet = sandbox.read("sheet.csv");
    sandbox.write("sheet.csv", sheet.replace("shy, as greeting", "Achtung, Zauntritt."));
    assert_eq!(export(), 2);
    sandbox.write("sheet.csv", sheet.replace(r#""Mind the stile.","""#, r#""Mind the stile.","Achtung, Zauntritt.""#));
    assert_eq!(export(), 2);
    let report = sandbox.json(&["translate", "import", "sheet.csv"]);
    assert_eq!(
        (&report["added"], &report["diagnostics"]),
        (&json!(["dialogue.townstead.common.greeting.stile"]), &json!([]))
    );
    assert_eq!(export(), 0);
}

#[test]
fn the_page_and_the_schema_are_known_as_ours() {
    let sandbox = stored();
    let page = sandbox.read("page.html");
    sandbox.run(&["village", "--days", "2", "--html", "page.html"]);
    assert_ne!(sandbox.read("page.html"), page);
    sandbox.write("lang.json", sandbox.read("lang-schema.json"));
    assert_eq!(sandbox.run(&["schema", "--out", "."]).code, 0);
}
