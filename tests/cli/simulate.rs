//! `simulate`: gates, exit statuses, seeds and users' text.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::support::{Ran, Sandbox, line_file, repository};

const HOSTILE: &str =
    "=1+1 </script><img src=x onerror=\"document.title='run'\"> **bold** [link](x) | @all \u{1b}[31m\u{7}";

fn simulate(sandbox: &Sandbox, pack: &str, more: &[&str]) -> Ran {
    sandbox.run(&[&["simulate", pack, "--conversations", "600"], more].concat())
}

fn highfold(more: &[&str]) -> Ran {
    simulate(&Sandbox::new(), repository("samples/highfold").to_str().unwrap(), more)
}

/// Everyone has this voice, and its one line is all of their marked goodbyes.
fn hostile_pack() -> Sandbox {
    let sandbox = Sandbox::new();
    let voice = json!({ "schema": "townstead:dialogue_voice/v1", "cultures": ["evil:folk"], "default_flavor": 0.5 });
    let lines = json!({
        "schema": "townstead:dialogue_line/v1", "pool": "farewell", "voice": "evil:voice", "marked": true,
        "thread": HOSTILE, "lines": { "bye": HOSTILE },
    });
    sandbox.write("pack/data/evil/dialogue_voice/voice.json", voice.to_string());
    sandbox.write("pack/data/evil/dialogue_line/farewell.json", lines.to_string());
    sandbox
}

#[test]
fn the_overview_fits_one_screen_and_is_the_same_with_a_page() {
    let Ran { code, stdout, .. } = highfold(&[]);
    assert!(code == 0 && stdout.lines().count() <= 45, "{stdout}");
    assert_eq!(stdout, highfold(&["--html", "page.html"]).stdout);
}

#[test]
fn show_prints_only_the_named_sections() {
    let stdout = highfold(&["--show", "repeats,drift", "--top", "1"]).stdout;
    assert!(stdout.contains("By pool") && stdout.contains("Staying on the subject"), "{stdout}");
    assert!(!stdout.contains("What to write next") && !stdout.contains("Read it again"), "{stdout}");
    assert_eq!(stdout.matches("See it happen").count(), 1);
    assert_eq!(highfold(&["--show", "awkward"]).stdout, highfold(&["--show", "coherence"]).stdout);
}

#[test]
fn a_failed_gate_exits_with_1_and_names_itself() {
    let passing = ["--min-coverage", "10%", "--max-dead", "0", "--max-drift", "1", "--max-repeats", "0.9"];
    let ran = highfold(&passing);
    assert_eq!((ran.code, ran.stdout.matches(" passed").count()), (0, 4));
    for gate in ["--max-drift", "--max-repeats"] {
        let ran = highfold(&[gate, "1%"]);
        assert_eq!(ran.code, 1);
        assert!(ran.stdout.contains(&format!("The gate {gate} 1.0% FAILED")), "{}", ran.stdout);
    }
    assert_eq!(highfold(&["--max-repeats", "12"]).code, 2);
}

#[test]
fn dead_and_unsaid_parts_fail_their_gates() {
    let sandbox = Sandbox::new();
    let lines = json!({
        "schema": "townstead:dialogue_line/v1", "pool": "farewell",
        "lines": { "rare": { "text": "Bye.", "stages": "senior", "personalities": "shy", "weight": 0.0001 }, "dead": { "text": "Bye!", "subjects": "joke" } },
    });
    sandbox.write("pack/data/mine/dialogue_line/farewell.json", lines.to_string());
    assert_eq!(simulate(&sandbox, "pack", &["--max-dead", "1"]).code, 0);
    assert_eq!(simulate(&sandbox, "pack", &["--max-dead", "0"]).code, 1);
    assert_eq!(simulate(&sandbox, "pack", &["--min-coverage", "0.5"]).code, 1);
}

#[test]
fn errors_in_the_packs_come_first_and_exit_with_1() {
    let sandbox = Sandbox::new();
    sandbox.write("pack/data/mine/dialogue_line/sound.json", line_file("farewell", r#""bye": "Mind the step.""#));
    sandbox.write("pack/data/mine/dialogue_line/broken.json", "{");
    let ran = simulate(&sandbox, "pack", &[]);
    assert_eq!(ran.code, 1);
    assert!(
        ran.stdout.starts_with("Your packs have 1 error") && ran.stdout.contains("Read it again"),
        "{}",
        ran.stdout
    );
    let ran = simulate(&sandbox, "pack", &["--format", "markdown"]);
    assert!(ran.code == 1 && ran.stdout.lines().nth(2).unwrap().contains("1 error"), "{}", ran.stdout);
}

#[test]
fn the_thread_count_changes_no_byte() {
    let (sandbox, pack) = (Sandbox::new(), repository("samples/highfold"));
    sandbox.write("short.toml", "conversations_per_village = 40");
    let [one, two] = ["1", "2"].map(|threads| {
        let flags = ["--threads", threads, "--scenario", "short.toml", "--format", "json", "--html", "page.html"];
        (simulate(&sandbox, pack.to_str().unwrap(), &flags).stdout, sandbox.read("page.html"))
    });
    assert!(one.0.contains("write_next") && one == two);
}

#[test]
fn every_printed_seed_replays() {
    let (sandbox, pack) = (Sandbox::new(), repository("samples/highfold"));
    let replay =
        |seed: &str| sandbox.json(&["sample", pack.to_str().unwrap(), "--replay", seed])["dialogues"][0].clone();
    let report: Value = serde_json::from_str(&highfold(&["--format", "json"]).stdout).unwrap();
    for sample in report["samples"].as_array().unwrap() {
        assert_eq!(&replay(sample["seed"].as_str().unwrap()), sample);
    }
    let advice = report["write_next"].as_array().unwrap().iter().find(|it| it["example"].is_string()).unwrap();
    assert!(replay(advice["seed"].as_str().unwrap()).to_string().contains(&advice["example"].to_string()));
}

#[test]
fn hostile_text_stays_text_in_every_format() {
    let sandbox = hostile_pack();
    for flags in [&["--html", "page.html"], &["--show", "all"]] {
        let stdout = simulate(&sandbox, "pack", &[&flags[..], &["--color", "always"]].concat()).stdout;
        assert!(stdout.contains(r"\u{1b}[31m\u{7}") && !stdout.contains('\u{7}'), "{stdout}");
    }

    let markdown = simulate(&sandbox, "pack", &["--format", "markdown", "--show", "all"]).stdout;
    assert!(markdown.contains(r"\=1\+1 \</script\>\<img"), "{markdown}");
    for forbidden in [" </script", "><img", "**bold", "[link](", ") | @", "@all", "\u{1b}"] {
        assert!(!markdown.contains(forbidden), "{forbidden:?} in {markdown}");
    }

    let json = simulate(&sandbox, "pack", &["--format", "json"]).stdout;
    assert!(!json.contains('\u{1b}'));
    assert_eq!(serde_json::from_str::<Value>(&json).unwrap()["repetition"]["parts"][0]["text"], HOSTILE);

    let page = sandbox.read("page.html");
    assert_eq!(page.matches("</script>").count(), 2);
    assert!(page.contains("&lt;img") && !page.contains("<img") && !page.contains('\u{1b}'));
}

#[test]
fn the_page_runs_its_own_script_and_no_other_in_a_browser() {
    let sandbox = hostile_pack();
    simulate(&sandbox, "pack", &["--html", "page.html"]);
    let Some(document) = sandbox.open_in_browser("page.html") else { return };
    assert!(document.contains(">1 to 1 of 1<") && document.contains("<title>Townstead simulation</title>"));
    assert!(document.split("<tbody id=\"rows\">").nth(1).unwrap().contains("=1+1 &lt;/script&gt;&lt;img"));
    assert!(!document.contains("<img"));
}

#[test]
fn the_sample_dialogues_are_on_different_topics() {
    let report: Value = serde_json::from_str(&highfold(&["--format", "json"]).stdout).unwrap();
    let topics = report["samples"].as_array().unwrap().iter().take(3).flat_map(|sample| {
        BTreeSet::from_iter(sample["lines"].as_array().unwrap().iter().filter_map(|line| line["topic"].as_str()))
    });
    let topics: Vec<_> = topics.collect();
    assert_eq!((topics.len(), BTreeSet::from_iter(&topics).len()), (3, 3), "{topics:?}");
}
