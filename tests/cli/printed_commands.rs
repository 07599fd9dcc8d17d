//! The commands in a report work when they are pasted into a shell.
#![cfg(unix)]

use std::path::Path;

use serde_json::{Value, json};

use crate::support::{Sandbox, line_file};

/// Every choice changes the talk, so a command that drops one gives another dialogue.
fn project(pack: &str) -> (Sandbox, Vec<&str>) {
    let sandbox = Sandbox::new();
    let lines = json!({
        "bye": "Mind the step.",
        "fangs": { "text": "Mind the fangs.", "requires": "mod:vampirism", "weight": 50 },
        "rare": { "text": "Mind the igloo.", "stages": "senior", "personalities": "odd", "weight": 0.01 },
    });
    let lines = lines.to_string();
    sandbox.write(&format!("{pack}/data/mine/dialogue_line/a.json"), line_file("farewell", &lines[1..lines.len() - 1]));
    sandbox
        .write(&format!("{pack}/data/mine/lang/de_de.json"), r#"{"dialogue.townstead.common.farewell.bye": "Ade."}"#);
    sandbox.write("two/data/more/dialogue_line/a.json", line_file("greeting", r#""hail": "Hail!""#));
    sandbox.write("my settings.toml", "base = 'none'").write("a & b.toml", "[moment]\nweather = 'rain'");
    let flags = ["--base", "builtin", "--mods", "a,b", "--config", "my settings.toml", "--scenario", "a & b.toml"];
    (sandbox, [&[pack, "two"], &flags[..]].concat())
}

fn commands(report: &str) -> Vec<&str> {
    report.lines().filter_map(|line| Some(&line[line.find(": townstead ")? + 2..])).collect()
}

fn paste(sandbox: &Sandbox, command: &str) -> String {
    let folder = Path::new(env!("CARGO_BIN_EXE_townstead")).parent().unwrap();
    let mut shell = std::process::Command::new("/bin/sh");
    let output = shell.args(["-c", command]).env("PATH", folder).current_dir(sandbox.path("")).output().unwrap();
    assert!(output.status.success(), "{command}: {output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn each_command_of_simulate_shows_its_conversation() {
    let (sandbox, choices) = project("my pack");
    let simulate = [&["simulate", "--conversations", "400", "--samples", "1"], &choices[..]].concat();
    let printed = sandbox.run(&simulate).stdout;
    let found = commands(&printed);
    let shown = found.iter().map(|command| paste(&sandbox, &format!("{command} --format json"))).collect::<Vec<_>>();
    let last: Value = serde_json::from_str(shown.last().unwrap()).unwrap();
    assert_eq!(last["dialogues"], sandbox.json(&simulate)["samples"]);
    // PowerShell and cmd read double quotes too, and PowerShell would split at a bare comma.
    let quoted = r#" "my pack" two --base builtin --mods "a,b" --config "my settings.toml" --scenario "a & b.toml""#;
    assert!(found.len() >= 2 && found.iter().all(|command| command.ends_with(quoted)), "{printed}");
}

#[test]
fn the_commands_of_sample_and_explain_print_the_same_dialogue() {
    for pack in ["Zoë's pack", "./-it's $5 `a` \"b\"!"] {
        let (sandbox, choices) = project(pack);
        let sample = ["sample", "--count", "1", "--locale", "de_de", "--part", "Mind the step"];
        for start in [&sample[..], &["explain", "igloo", "--conversations", "200"]] {
            let ran = sandbox.run(&[start, &choices].concat());
            let again = paste(&sandbox, commands(&ran.stdout).last().unwrap_or_else(|| panic!("{ran:?}")));
            assert!(ran.stdout.ends_with(&again) && ["Ade.", "igloo"].iter().any(|it| again.contains(it)), "{again}");
        }
    }
}

#[test]
fn the_page_names_no_folder_of_the_user() {
    let (sandbox, _) = project("pack");
    let [pack, scenario] = ["pack", "a & b.toml"].map(|path| sandbox.path(path).to_str().unwrap().to_owned());
    sandbox.run(&["simulate", &pack, "--scenario", &scenario, "--conversations", "200", "--html", "page.html"]);
    let (page, folder) = (sandbox.read("page.html"), sandbox.path(""));
    assert!(page.contains(" pack --scenario ") && !page.contains(folder.file_name().unwrap().to_str().unwrap()));
}

#[test]
fn a_line_for_players_without_a_mod_gets_a_command_without_it() {
    let sandbox = Sandbox::new();
    sandbox.write_files(&json!({
        "dialogue_line/a": { "pool": "greeting", "mods": "cider", "lines": { "cup": "Have a cup." } },
        "dialogue_line/b": { "pool": "greeting", "mods": { "not": "cider" }, "lines": { "dry": "A dry day." } },
    }));
    for start in [&["explain", "dry", "--conversations", "5"][..], &["sample", "--part", "dry", "--count", "1"]] {
        let printed = sandbox.run(start).stdout;
        assert!(paste(&sandbox, commands(&printed)[0]).contains("A dry day."), "{printed}");
    }
}
