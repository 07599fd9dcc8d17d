//! What the help, `check`, `diff`, `translate` and the common errors say, word for word.

use insta::assert_snapshot;

use crate::support::{Sandbox, line_file};

const LINES: &str = "data/mine/dialogue_line/greeting.json";
const LANG: &str = "data/mine/lang/de_de.json";

/// Each command with all that it printed and its exit status.
fn transcript(sandbox: &Sandbox, commands: &[&str]) -> String {
    let run = |command: &&str| {
        // The help is wrapped to COLUMNS.
        let ran = sandbox.command(&Vec::from_iter(command.split(' '))).env_remove("COLUMNS").output().unwrap();
        let printed = String::from_utf8([ran.stdout, ran.stderr].concat()).unwrap();
        format!("$ townstead {command}\n{printed}[exit {}]\n\n", ran.status.code().unwrap())
    };
    commands.iter().map(run).collect::<String>().replace("townstead.exe", "townstead")
}

/// Two versions of a pack. The new one adds, breaks, fixes, rewords, renames and removes a line.
fn versions() -> Sandbox {
    let old = r#"
"boots": "Fine boots, {other}.",
"early": "You're up erly.",
"fixed": "Hello, {nobody}.",
"gone": "Oh, it's you.",
"hat": "Mind your hat."
"#;
    let new = r#"
"boots": "Fine boots, {othre}.",
"early": "You're up early.",
"fixed": "Hello, {other}.",
"my_hat": "Mind your hat.",
"geese": "The geese are out again."
"#;
    let german = r#"{"KEY.early": "Du bist früh auf.", "KEY.hat": "Pass auf deinen Hut auf."}"#;
    let sandbox = Sandbox::new();
    for (side, lines) in [("old", old), ("new", new)] {
        sandbox.write(&format!("{side}/{LINES}"), line_file("greeting", lines));
        sandbox.write(&format!("{side}/{LANG}"), german.replace("KEY", "dialogue.townstead.common.greeting"));
    }
    sandbox
}

#[test]
fn help() {
    let commands = ["--help", "check --help", "diff --help", "translate --help", "schema --help", "completions --help"];
    let actions = ["translate status -h", "translate export -h", "translate import -h"];
    let sandbox = Sandbox::new();
    assert_snapshot!(transcript(&sandbox, &commands) + &transcript(&sandbox, &actions));
}

#[test]
fn check() {
    let sandbox = versions();
    let formats = ["check old", "check old --format concise", "check old --format github", "check old --format json"];
    let baseline = ["check old --write-baseline", "check old --baseline townstead-baseline.toml"];
    assert_snapshot!(transcript(&sandbox, &formats) + &transcript(&sandbox, &baseline));
    let sarif = sandbox.run(&["check", "old", "--format", "sarif"]).stdout;
    let sarif: serde_json::Value = serde_json::from_str(&sarif).unwrap();
    assert_snapshot!("check_sarif", format!("{:#}", sarif["runs"][0]["results"]));
}

#[test]
fn diff() {
    let commands = [
        "diff old new --conversations 2000",
        "diff old new --conversations 2000 --format markdown",
        "diff old old --conversations 10",
    ];
    assert_snapshot!(transcript(&versions(), &commands));
}

#[test]
fn translate() {
    let (sandbox, export) = (versions(), "translate export old --locale de_de --conversations 300");
    let before = transcript(&sandbox, &["translate status old --conversations 300", export]);
    let sheet = sandbox.read("de_de.csv");
    let filled = sheet.replace(r#"it's you.","""#, r#"it's you.","Ach, du.""#);
    let filled = filled.replace(r#"boots, {other}.","""#, r#"boots, {other}.","Schöne Stiefel, {andere}.""#);
    sandbox.write("de_de.csv", filled.replace("Pass auf deinen", "Gib auf deinen"));
    sandbox.write(&format!("old/{LANG}"), sandbox.read(&format!("old/{LANG}")).replace("Pass auf", "Achte auf"));
    sandbox.write(&format!("old/{LINES}"), sandbox.read(&format!("old/{LINES}")).replace("erly", "early"));
    let after = transcript(&sandbox, &[export, "translate import de_de.csv old"]);
    assert_snapshot!(format!("{before}{}\n{after}", sheet.trim_start_matches('\u{feff}').replace('\r', "")));
}

#[test]
fn common_errors() {
    let sandbox = versions();
    sandbox.write("list.csv", "eggs,flour").write("latin.csv", b"key,translation\na,Gr\xfc\xdfe");
    sandbox.write("plain.csv", "key,translation\na,b").write("few.toml", "conversations_per_village = 0");
    sandbox.write("alone.toml", "[[villager]]\nname = 'Edda'");
    let commands = [
        "diff old new --margin lots",
        "diff old new --seed 42d30092dc-58",
        "diff old new --scenario few.toml",
        "diff old new --scenario alone.toml",
        "translate status old --base none",
        "translate status old --include-base",
        "translate export old --locale german",
        "translate export old --locale en_us",
        "translate import list.csv old",
        "translate import latin.csv old",
        "translate import plain.csv old",
    ];
    assert_snapshot!(transcript(&sandbox, &commands));
}
