//! `diff`: of two folders, and of git revisions.

use serde_json::{Value, json};

use crate::support::{self, Ran, Sandbox, git, has_git};

const LINES: &str = "data/mine/dialogue_line/greeting.json";
const LANG: &str = "data/mine/lang/de_de.json";
/// Too few to compare figures, which only some tests need.
const QUICK: [&str; 2] = ["--conversations", "400"];

fn key(id: &str) -> String {
    format!("dialogue.townstead.common.greeting.{id}")
}

fn line_file(lines: &Value) -> String {
    format!("{:#}", json!({ "schema": "townstead:dialogue_line/v1", "pool": "greeting", "lines": lines }))
}

fn pair(old: Value, new: Value) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write(&format!("old/{LINES}"), line_file(&old)).write(&format!("new/{LINES}"), line_file(&new));
    sandbox
}

fn run(sandbox: &Sandbox, arguments: &[&str]) -> Ran {
    sandbox.run(&[&["diff"], &QUICK[..], arguments].concat())
}

/// The exit status and the report.
fn review(sandbox: &Sandbox, arguments: &[&str]) -> (i32, Value) {
    let length = if arguments.contains(&QUICK[0]) { &[][..] } else { &QUICK };
    let ran = sandbox.run(&[&["diff", "--format", "json"], length, arguments].concat());
    (ran.code, serde_json::from_str(&ran.stdout).unwrap_or_else(|_| panic!("{ran:?}")))
}

fn column<'r>(report: &'r Value, list: &str, field: &str) -> Vec<&'r str> {
    report[list].as_array().unwrap().iter().map(|row| row[field].as_str().unwrap()).collect()
}

fn commit(sandbox: &Sandbox) {
    support::commit(&sandbox.path(""));
}

#[test]
fn rewording_and_moving_lines_changes_no_finding_and_no_figure() {
    let sandbox = pair(json!({ "one": "Hello.", "bad": "Hi, {nobody}." }), json!({}));
    let reworded = line_file(&json!({ "one": "Hello there.", "bad": "Oh, hi, {nobody}." }));
    sandbox.write(&format!("new/{LINES}"), format!("\r\n\r\n{reworded}"));
    for side in ["old", "new"] {
        sandbox.write(&format!("{side}/{LANG}"), json!({ key("one"): "Hallo." }).to_string());
    }
    let (code, report) = review(&sandbox, &["old", "new", "--conversations", "2000"]);
    assert_eq!((code, &report["new_findings"], &report["fixed_findings"]), (0, &json!([]), &json!([])));
    assert_eq!(column(&report, "reworded", "key"), [key("one"), key("bad")]);
    assert_eq!(report["stale_translations"][0]["locales"], json!(["de_de"]));
    assert_eq!(column(&report, "figures", "verdict"), ["same"; 4]);
    assert!(report["figures"].as_array().unwrap().iter().all(|figure| figure["old"] == figure["new"]));
    assert!(run(&sandbox, &["old", "old"]).stdout.contains("No change"));
}

#[test]
fn a_killed_line_fails_and_its_revival_passes() {
    let sandbox = pair(json!({ "one": "Hello, {other}." }), json!({ "one": "Hello, {othre}." }));
    let (code, report) = review(&sandbox, &["old", "new"]);
    assert_eq!((code, column(&report, "newly_dead", "key")), (1, vec![&*key("one")]));
    let (code, report) = review(&sandbox, &["new", "old"]);
    assert_eq!((code, column(&report, "revived", "key")), (0, vec![&*key("one")]));
    let rule = column(&report, "fixed_findings", "rule")[0];
    sandbox.write("townstead.toml", format!("[rules]\n{rule} = \"off\""));
    assert_eq!(run(&sandbox, &["old", "new"]).code, 0);
}

#[test]
fn a_renamed_id_fails_until_its_translation_follows() {
    let sandbox = pair(json!({ "one": "Hello." }), json!({ "first": "Hello." }));
    let translate =
        |side: &str, id: &str| _ = sandbox.write(&format!("{side}/{LANG}"), json!({ key(id): "Hallo." }).to_string());
    ["old", "new"].iter().for_each(|side| translate(side, "one"));
    let (code, report) = review(&sandbox, &["old", "new"]);
    let orphan = json!([{ "key": key("one"), "renamed_to": key("first"), "locales": ["de_de"] }]);
    assert_eq!((code, &report["orphaned_translations"], &report["added"]), (1, &orphan, &json!([])));
    translate("new", "first");
    assert_eq!(run(&sandbox, &["old", "new"]).code, 0);
}

#[test]
fn an_added_line_has_a_dialogue_that_replays_however_rare_it_is() {
    let rare = json!({ "text": "Mind the anvil.", "stages": ["senior"], "personalities": ["shy", "introverted"] });
    for (line, conversations, status) in [(json!("Mind the anvil."), "1000", "said"), (rare, "1", "possible")] {
        let sandbox = pair(json!({ "one": "Hello." }), json!({ "one": "Hello.", "two": line }));
        let (code, report) = review(&sandbox, &["old", "new", "--conversations", conversations]);
        let outcome = &report["added"][0]["outcome"];
        let seed = outcome["seed"].as_str().unwrap();
        assert_eq!((code, &outcome["status"], column(&report, "dialogues", "seed")), (0, &json!(status), vec![seed]));
        assert!(sandbox.run(&["sample", "new", "--replay", seed]).stdout.contains("Mind the anvil."));
    }
}

#[test]
fn the_printed_command_shows_the_added_line() {
    let sandbox = pair(json!({ "one": "Hello." }), json!({ "one": "Hello.", "two": "Mind the anvil." }));
    sandbox.write("rain.toml", "[moment]\nweather = 'rain'");
    let report = run(&sandbox, &["old", "new", "--scenario", "rain.toml"]).stdout;
    let command = report.lines().find_map(|line| line.strip_prefix("  Read all of it: townstead ")).unwrap();
    let ran = sandbox.run(&Vec::from_iter(command.split(' ')));
    assert!(ran.code == 0 && ran.stdout.contains("Mind the anvil."), "{command}: {ran:?}");
}

#[test]
fn many_heavy_lines_make_an_old_one_rarer() {
    let line = |id| (format!("l{id}"), json!({ "text": format!("Hello, number {id}."), "weight": 100 }));
    let sandbox = pair((0..1).map(line).collect(), (0..200).map(line).collect());
    let (code, report) = review(&sandbox, &["old", "new", "--conversations", "8000", "--top", "0"]);
    assert_eq!((code, column(&report, "said_less_often", "key").first()), (0, Some(&&*key("l0"))));
}

#[test]
fn a_figure_fails_only_beyond_the_margin() {
    let sandbox = pair(json!({ "one": "Hello." }), json!({ "one": "Hello." }));
    sandbox.write("townstead.toml", "[rules]\nreplaces-file = 'off'");
    let only_bridge = line_file(&json!({ "only": "Anyway." })).replace("greeting", "bridge");
    sandbox.write("new/data/townstead/dialogue_line/common/bridge.json", only_bridge);
    let measured = |more: &[&str]| review(&sandbox, &[&["old", "new", "--conversations", "4000"], more].concat());
    let (code, strict) = measured(&[]);
    assert_eq!((code, column(&strict, "figures", "verdict")[2]), (1, "regression"), "{}", strict["figures"]);
    let (_, lax) = measured(&["--margin", "50%", "--threads", "1"]);
    assert_eq!((&lax["regressions"]["worse_figures"], column(&lax, "figures", "verdict")[2]), (&json!(0), "worse"));
    assert_eq!(strict["figures"][2]["noise"], lax["figures"][2]["noise"]);
}

#[test]
fn a_comment_is_short_enough_and_text_stays_text() {
    let text = |id| format!("<script>[a](b) @all \u{1b}[2J | {id} {}.", "*_".repeat(500));
    let sandbox = pair(json!({ "one": "Hello." }), (0..150).map(|id| (format!("l{id}"), json!(text(id)))).collect());
    let comment = run(&sandbox, &["old", "new", "--format", "markdown"]).stdout;
    assert!(comment.len() < 65_000 && comment.contains("Added lines (150)") && comment.contains("<ins>"));
    assert!(["<script>", "[a](b)", "@all", "\u{1b}"].iter().all(|markup| !comment.contains(markup)));
    assert!(!run(&sandbox, &["old", "new", "--color", "always", "--top", "2"]).stdout.contains("\u{1b}[2J"));
}

#[test]
fn revisions_are_read_whole_and_reported_at_their_working_paths() {
    if !has_git() {
        return;
    }
    let (sandbox, path) = (Sandbox::new(), format!("packs/my [pack]/{LINES}"));
    sandbox.write("townstead.toml", "packs = ['vendor', 'packs/my [pack]']").write(".gitignore", "vendor");
    sandbox.write(".gitattributes", "*.json export-ignore");
    sandbox.write("vendor/data/theirs/dialogue_line/greeting.json", line_file(&json!({ "theirs": "Yo." })));
    commit(&sandbox);
    commit(sandbox.write(&path, line_file(&json!({ "one": "Hello, {other}." }))));
    let (code, report) = review(&sandbox, &["HEAD~", "HEAD"]);
    assert_eq!(
        (code, column(&report, "added", "key"), &report["outside_git"]),
        (0, vec![&*key("one")], &json!(["vendor"]))
    );
    sandbox.write(&path, line_file(&json!({ "one": "Hello, {othre}." })));
    let fails_at_the_line = |sides: &[&str]| {
        let (code, report) = review(&sandbox, sides);
        let finding = &report["new_findings"][0];
        assert_eq!(
            (code, &finding["file"], &finding["line"], &report["removed"]),
            (1, &json!(path), &json!(5), &json!([]))
        );
    };
    [&["HEAD"][..], &["HEAD", "."], &["HEAD", "packs/my [pack]"]].into_iter().for_each(fails_at_the_line);
    commit(&sandbox);
    fails_at_the_line(&["HEAD~", "HEAD"]);
    let from_below =
        sandbox.command(&["diff", "HEAD~", QUICK[0], QUICK[1]]).current_dir(sandbox.path("packs")).output();
    assert!(String::from_utf8(from_below.unwrap().stdout).unwrap().contains(&format!("../{path}:5:")));
}

#[test]
fn a_first_pack_and_a_committed_zip_are_read() {
    if !has_git() {
        return;
    }
    let sandbox = Sandbox::new();
    commit(sandbox.write("readme.txt", ""));
    sandbox.write(LINES, line_file(&json!({ "one": "Hello." })));
    let (code, report) = review(&sandbox, &["HEAD"]);
    assert_eq!((code, column(&report, "added", "file")), (0, vec![LINES]));
    assert_eq!(report["absent"], json!([{ "pack": ".", "revision": "HEAD" }]));
    sandbox.write("townstead.toml", "packs = ['pack.zip']");
    commit(sandbox.zip("pack.zip", [(LINES, sandbox.read(LINES))]));
    assert!(run(&sandbox, &["HEAD"]).stdout.contains("No change"));
}

#[test]
fn a_side_that_cannot_be_read_is_named() {
    if !has_git() {
        return;
    }
    let sandbox = pair(json!({ "one": "Hello." }), json!({ "one": "Hello." }));
    let refuses = |old: &str, words: &str| {
        let ran = run(&sandbox, &["--", old, "new"]);
        assert!(ran.code == 2 && ran.stderr.contains(words), "{ran:?}");
    };
    refuses("odl", "odl");
    commit(&sandbox);
    refuses("odl", "no file, folder or git revision");
    refuses("--output=written", "no file, folder or git revision");
    git(&sandbox.path(""), &["branch", "old"]);
    refuses("old", "./old");
    assert_eq!(["./old", "old~0"].map(|old| run(&sandbox, &[old, "new"]).code), [0, 0]);
}

#[test]
fn the_rarer_lines_of_the_base_do_not_bury_the_report() {
    let sandbox = Sandbox::new();
    for (side, lines) in [("old", 1), ("new", 40)] {
        let lines: Vec<_> = (0..lines).map(|line| format!(r#""a{line}": "Well, {line}.""#)).collect();
        sandbox.write(&format!("{side}/{LINES}"), support::line_file("close_lead", &lines.join(", ")));
    }
    let printed = sandbox.run(&["diff", "old", "new", "--conversations", "4000", "--top", "10"]).stdout;
    let section = printed.split("Said less often").nth(1).and_then(|rest| rest.split("\n\n").next()).unwrap();
    assert!(section.contains("Well, 0.") && section.contains("Add --top"), "{section}");
    assert_eq!(section.matches("close_lead.json").count(), 1, "{section}");
}
