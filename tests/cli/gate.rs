//! `diff` as the gate of a pull request: whose settings count, as folders and as git revisions alike.

use serde_json::Value;

use crate::support::{Sandbox, commit, has_git, line_file, repository};

const PACK: &str = "src/main/resources";
const LINES: &str = "src/main/resources/data/mine/dialogue_line/greeting.json";
const EXTRA: &str = "extra/data/extra/dialogue_line/farewell.json";
const SOUND: &str = r#""hail": "Hail, {other}!", "old": "Hail, {nobody}!""#;
const BROKEN: &str = r#""hail": "Hail, {neighbour}!", "old": "Hail, {nobody}!""#;
const CONFIG: &str = "packs = ['.', 'extra']\nbaseline = 'known.toml'\n[gates]\ndeny_warnings = true\nmax_dead = 1\n";
/// Of a dead line, because one that can be said costs each check a long run.
const REJECTION: &str = "reject dialogue.townstead.common.greeting.old after townstead:pre_close\n";

fn baseline(ids: &[&str]) -> String {
    let entry = |id| format!("{{ rule = 'unknown-placeholder', part = 'dialogue.townstead.common.greeting.{id}' }},");
    format!("format = 1\nfindings = [{}]", String::from_iter(ids.iter().map(entry)))
}

/// Two checkouts of a Gradle project, `main` and `request`. The second has both as commits. An empty text deletes a file.
fn request(before: &[(&str, &str)], change: &[(&str, &str)]) -> Sandbox {
    let sandbox = Sandbox::new();
    let apply = |side: &str, files: &[(&str, &str)]| {
        for (path, text) in files.iter().map(|(path, text)| (format!("{side}/{path}"), text)) {
            if text.is_empty() {
                std::fs::remove_file(sandbox.path(&path)).unwrap()
            } else {
                _ = sandbox.write(&path, text)
            }
        }
    };
    let sample = "data/highfold/dialogue_line/weather_remark.json";
    let weather = std::fs::read_to_string(repository("samples/highfold").join(sample)).unwrap();
    for side in ["main", "request"] {
        apply(side, &[("build.gradle", "plugins {}"), ("townstead.toml", CONFIG), ("known.toml", &baseline(&["old"]))]);
        apply(side, &[(LINES, &line_file("greeting", SOUND)), (&format!("{PACK}/{sample}"), &weather)]);
        apply(
            side,
            &[(EXTRA, &line_file("farewell", r#""bye_now": "Bye now.""#)), ("townstead-proofread.txt", REJECTION)],
        );
        apply(side, before);
    }
    commit(&sandbox.path("request"));
    apply("request", change);
    commit(&sandbox.path("request"));
    sandbox
}

fn review(sandbox: &Sandbox, arguments: &[&str]) -> (i32, String) {
    let mut command = sandbox.command(&[&["diff", "--conversations", "50"], arguments].concat());
    let output = command.current_dir(sandbox.path("request")).output().unwrap();
    assert_ne!(output.status.code(), Some(2), "{output:?}");
    (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap())
}

/// The exit status and the report, which must be the same for folders and for revisions.
fn verdict(sandbox: &Sandbox) -> (i32, Value) {
    let [folders, revisions] = [["../main", "."], ["HEAD~", "HEAD"]].map(|[old, new]| {
        let (code, text) = review(sandbox, &[old, new, "--format", "json"]);
        let report: Value = serde_json::from_str(&text).unwrap();
        let compared = ["regressions", "damage", "notices", "new_findings", "newly_dead"];
        (code, Value::from_iter(compared.map(|key| (key, report[key].clone()))))
    });
    assert_eq!(folders, revisions);
    folders
}

fn assert_names(told: &Value, expected: &[&str]) {
    assert_eq!(told.as_array().unwrap().len(), expected.len(), "{told:#}");
    expected.iter().for_each(|words| assert!(told.to_string().contains(words), "{words}: {told:#}"));
}

#[test]
fn a_request_cannot_hide_its_damage() {
    if !has_git() {
        return;
    }
    let config = format!("{CONFIG}[rules]\nunknown-placeholder = 'off'");
    let (lines, known) = (line_file("greeting", BROKEN), baseline(&["old", "hail"]));
    let sandbox = request(&[], &[(LINES, &lines), ("townstead.toml", &config), ("known.toml", &known)]);
    let (code, report) = verdict(&sandbox);
    assert_eq!((code, &report["regressions"]["errors"]), (1, &1.into()));
    assert_names(&report["damage"], &["rules.unknown-placeholder", "greeting.hail"]);
    let (code, accepted) = review(&sandbox, &["HEAD~", "--accept-damage"]);
    assert!(code == 0 && accepted.contains("accepted") && accepted.contains("{neighbour}"), "{accepted}");
    assert_eq!(review(&sandbox, &["HEAD~", "--only-settings"]).0, 1);
}

#[test]
fn each_way_to_loosen_the_gate_fails_and_a_dropped_pack_is_still_read() {
    if !has_git() {
        return;
    }
    let config = "base = 'none'\nmods = []\n[gates]\nmax_dead = 2\n[vocabulary]\nstages = ['elder']\n\
        [scenario.moment]\nweather = 'rain'\n[[allow]]\nrule = 'unfilled-slot'\npath = 'data'";
    let limited = format!("{CONFIG}[gates.pools.greeting]\nmin_lines = 1");
    let broken = line_file("farewell", r#""bye_now": "Bye now.", "bad": "Bye, {nobody}.""#);
    let change = [("townstead.toml", config), ("townstead-proofread.txt", ""), (EXTRA, &broken)];
    let (code, report) = verdict(&request(&[("townstead.toml", &limited)], &change));
    assert_eq!((code, &report["regressions"]["errors"]), (1, &1.into()));
    let keys =
        ["extra", "base was", "mods was", "max_dead", "deny_warnings", "greeting.min_lines", "vocabulary.stages"];
    assert_names(
        &report["damage"],
        &[&keys[..], &["scenario.moment.weather", "[[allow]]", "greeting.old is no longer rejected"]].concat(),
    );
}

#[test]
fn a_request_may_tighten_the_gate_and_add_a_pack_that_has_old_findings() {
    if !has_git() {
        return;
    }
    let config = "# Stricter.\npacks = ['./', 'extra', 'more']\nbaseline = './known.toml'\nbase = 'builtin'\n\
        gates = { max_dead = 0, deny_warnings = true, min_coverage = 0.5 }\n[rules]\nunused-allowance = 'error'";
    let more = line_file("joke", r#""bad": "Ha, {nobody}.""#);
    let sandbox = request(&[("more/data/more/dialogue_line/joke.json", &more)], &[("townstead.toml", config)]);
    let (code, report) = verdict(&sandbox);
    assert_eq!(code, 0, "{report:#}");
    assert_names(&report["notices"], &["more", "max_dead", "min_coverage", "unused-allowance"]);
}

#[test]
fn a_renamed_line_takes_its_baseline_entry_along() {
    if !has_git() {
        return;
    }
    let (lines, known) = (line_file("greeting", &SOUND.replace("old", "older")), baseline(&["older"]));
    let (code, report) = verdict(&request(&[], &[(LINES, &lines), ("known.toml", &known)]));
    assert_eq!(code, 0, "{report:#}");
}

#[test]
fn the_first_configuration_neither_blocks_its_request_nor_excuses_it() {
    if !has_git() {
        return;
    }
    let config = format!("{CONFIG}[rules]\nunknown-placeholder = 'off'");
    let (before, lines) = ([("townstead.toml", "")], line_file("greeting", BROKEN));
    assert_eq!(verdict(&request(&before, &[("townstead.toml", &config)])).0, 0);
    assert_eq!(verdict(&request(&before, &[("townstead.toml", &config), (LINES, &lines)])).0, 1);
}

#[test]
fn a_request_may_fix_a_configuration_that_cannot_be_read() {
    if !has_git() {
        return;
    }
    let (code, report) = verdict(&request(&[("townstead.toml", "packs = [")], &[("townstead.toml", CONFIG)]));
    assert_eq!(code, 0);
    assert_names(&report["notices"], &["has a mistake"]);
}

#[cfg(unix)]
#[test]
fn a_configuration_that_becomes_a_link_is_still_compared() {
    let sandbox = request(&[], &[("townstead.toml", ""), ("lax.toml", &CONFIG.replace("true", "false"))]);
    std::os::unix::fs::symlink("lax.toml", sandbox.path("request/townstead.toml")).unwrap();
    crate::support::git(&sandbox.path("request"), &["add", "-A"]);
    crate::support::git(&sandbox.path("request"), &["commit", "-q", "--amend", "-m", "Link"]);
    assert_names(&verdict(&sandbox).1["damage"], &["deny_warnings"]);
}
