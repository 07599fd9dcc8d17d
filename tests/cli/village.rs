//! `townstead village`.

use serde_json::{Value, json};

use crate::support::{Sandbox, repository};

const TWO: &str = "[[villager]]\nname = \"ana\"\nstage = \"adult\"\n[[villager]]\nname = \"bo\"\nstage = \"adult\"\n";

fn sample(path: &str) -> String {
    repository(path).to_str().unwrap().to_owned()
}

fn report(sandbox: &Sandbox, arguments: &[&str]) -> Value {
    sandbox.json(&[&["village", &sample("samples/highfold")], arguments].concat())
}

fn refusal(sandbox: &Sandbox, arguments: &[&str]) -> String {
    let ran = sandbox.run(&[&["village", &sample("samples/highfold")], arguments].concat());
    assert_eq!((ran.code, ran.stdout.as_str()), (2, ""), "{ran:?}");
    ran.stderr
}

fn lived(scenario: &str, days: &str) -> Value {
    report(Sandbox::new().write("s.toml", scenario), &["--scenario", "s.toml", "--days", days])
}

fn rows(list: &Value, wanted: Value) -> Vec<&Value> {
    let fits = |row: &&Value| wanted.as_object().unwrap().iter().all(|(key, value)| row[key] == *value);
    list.as_array().unwrap().iter().filter(fits).collect()
}

#[test]
fn a_deed_moves_the_receiver_the_witness_and_the_standing() {
    let scenario = format!(
        r#"{TWO}
        [fellowship]
        fading = 0
        [[group]]
        id = "anglers"
        members = ["ana"]
        [[deed]]
        id = "lent_a_rod"
        regard = 0.2
        sentiment = "trusted me"
        fame = 0.5
        [[event]]
        day = 2
        deed = "lent_a_rod"
        by = "player"
        for = "ana"
        seen_by = ["bo"]"#
    );
    assert!(rows(&lived(&scenario, "1")["relationships"], json!({"to": "player"})).is_empty());
    let report = lived(&scenario, "4");
    let toward_player = rows(&report["relationships"], json!({"to": "player"}));
    assert_eq!(Vec::from_iter(toward_player.iter().map(|row| row["regard"].as_f64().unwrap())), [0.4, 0.08]);
    let standing = rows(&report["standing"], json!({"group": "anglers", "subject": "player"}))[0];
    assert_eq!((&standing["label"], &standing["reasons"][0]["what"]), (&json!("liked"), &json!("lent_a_rod")));
}

#[test]
fn the_sample_scenario_tells_its_story() {
    let scenario = sample("samples/scenarios/the-broken-sluice.toml");
    let report = report(&Sandbox::new(), &["--scenario", &scenario, "--days", "40"]);
    let days =
        Vec::from_iter(rows(&report["story"], json!({"kind": "event"})).iter().map(|it| it["day"].as_u64().unwrap()));
    assert_eq!(days, [2, 5, 9, 13, 17, 17, 17, 20]);
    assert_eq!(rows(&report["standing"], json!({"group": "mill_hands", "subject": "player"}))[0]["label"], "liked");
    assert_eq!(rows(&report["villagers"], json!({"name": "Corin"}))[0]["partner"], "Isaude");
}

#[test]
fn listed_villagers_start_as_written_and_the_faint_are_forgotten() {
    let scenario = format!(
        "{TWO}[[event]]\nday = 1\nwho = \"ana\"\neffects = \"regard:player += 0.03\"\n\
         [[relationship]]\nfrom = \"ana\"\nto = \"bo\"\naffection = -20"
    );
    let report = lived(&scenario, "16");
    assert_eq!(rows(&report["ties"], json!({"between": ["ana", "bo"]}))[0]["changes"][0], json!([0, "strained"]));
    assert_eq!(rows(&report["story"], json!({"kind": "forgotten", "who": ["ana", "player"]}))[0]["day"], 15);
}

#[test]
fn a_default_village_has_friends_feuds_and_a_tiring_player() {
    let report = report(&Sandbox::new(), &["--days", "80", "--transcript", "1-80", "--log", "2"]);
    let (census, fatigue) = (&report["census"], &report["fatigue"]);
    assert!((1..census["pairs"].as_u64().unwrap() / 2).contains(&census["friends"].as_u64().unwrap()), "{census}");
    for kind in ["friendship", "feud"] {
        assert!(
            rows(&report["story"], json!({"kind": kind})).iter().any(|turn| turn["reasons"] != json!([])),
            "{kind}"
        );
    }
    let transcript = report["transcript"].as_array().unwrap();
    assert!(transcript.iter().all(|talk| talk["distance"].as_u64().unwrap() <= 20));
    assert_eq!(fatigue["conversations_heard"], transcript.len());
    assert_eq!(fatigue["lines"], transcript.iter().map(|talk| talk["lines"].as_array().unwrap().len()).sum::<usize>());
    assert!(fatigue["conversations_unheard"].as_u64().unwrap() > 0 && fatigue["fresh_days"].is_u64());
    let log = report["log"].as_array().unwrap();
    assert!(!log.is_empty() && log.iter().all(|line| line["day"] == 2));
}

#[test]
fn resuming_gives_the_bytes_of_one_run() {
    let (sandbox, pack) = (Sandbox::new(), sample("samples/highfold"));
    let run = |arguments: &[&str]| sandbox.run(&[&["village", &pack, "--format", "json"], arguments].concat()).stdout;
    let scenario = sample("samples/scenarios/the-broken-sluice.toml");
    let whole = run(&["--scenario", &scenario, "--days", "20", "--transcript", "20", "--save", "whole.json"]);
    run(&["--scenario", &scenario, "--days", "7", "--save", "parts.json"]);
    let resumed = run(&["--resume", "parts.json", "--days", "13", "--transcript", "20", "--save", "parts.json"]);
    assert!(!whole.is_empty() && resumed == whole);
    assert!(sandbox.read("parts.json") == sandbox.read("whole.json"));
}

#[test]
fn a_format_1_save_opens_whole_and_with_other_packs() {
    let (sandbox, fixture) = (Sandbox::new(), sample("tests/fixtures/village-format-1.json"));
    let saved: Value = serde_json::from_str(&std::fs::read_to_string(&fixture).unwrap()).unwrap();
    let reopened = report(&sandbox, &["--resume", &fixture, "--days", "0"]);
    assert_eq!((&reopened["days"], &reopened["story"]), (&json!(3), &saved["chronicle"]["story"]));
    let maren = &saved["village"]["fellowship"]["people"][0];
    let regard = rows(&reopened["relationships"], json!({"from": "Maren", "to": "player"}))[0];
    assert_eq!(regard["regard"], maren["records"]["player"]["base"]);
    sandbox
        .write("other/data/other/dialogue_line/hi.json", r#"{"pool": "townstead:greeting", "lines": {"hi": "Hi."}}"#);
    assert_eq!(sandbox.json(&["village", "other", "--resume", &fixture, "--days", "3"])["days"], 6);
}

#[test]
fn a_damaged_foreign_or_newer_save_is_refused_with_the_cause() {
    let text = std::fs::read_to_string(repository("tests/fixtures/village-format-1.json")).unwrap();
    let edited = |pointer: &str, value: Value| {
        let mut save: Value = serde_json::from_str(&text).unwrap();
        *save.pointer_mut(pointer).unwrap() = value;
        save.to_string()
    };
    for (contents, cause) in [
        (text[..text.len() / 2].to_owned(), "damaged"),
        ("[[villager]]".to_owned(), "not a village"),
        (edited("/format", json!(2)), "newer townstead"),
        (edited("/village/bonds/0/between/0", json!("Nobody")), "no villager called \"Nobody\""),
        (edited("/hearing/days", json!([])), "other days"),
    ] {
        let message = refusal(Sandbox::new().write("v.json", contents), &["--resume", "v.json"]);
        assert!(message.contains("v.json") && message.contains(cause), "{message}");
    }
}

#[test]
fn a_bad_term_name_or_value_is_an_error_at_its_place() {
    for (tables, place, message) in [
        ("[fellowship]\ndecay = -1", "8:9", "`decay` must be from 0 to 1"),
        ("[life]\npopulation = 9", "8:14", "listed villagers"),
        ("values = { thrift = 2 }", "7:21", "not between 0 and 1"),
        ("tune = { fading = -1 }", "7:19", "`fading`"),
        ("groups = [\"guild\"]", "7:11", "no [[group]] called"),
        ("partner = \"bo\"", "7:11", "their own partner"),
        ("[[group]]\nid = \"g\"\nmembers = [\"anna\"]", "9:12", "Did you mean \"ana\""),
        ("[[deed]]\nid = \"d\"\nfame = 3", "9:8", "`fame`"),
        ("[[event]]\nday = 1\ndeed = \"d\"", "9:8", "no [[deed]] called"),
        ("[[event]]\nlabel = \"x\"\nwhen = [\"regrad:bo > 0\"]", "9:9", "Did you mean \"regard\""),
        ("[[event]]\nlabel = \"x\"\nwhen = \"friend:bo\"", "9:8", "`who`"),
        ("[[event]]\nday = 1\nwho = \"bo\"\neffects = \"compat:ana = 1\"", "10:11", "can change only"),
        ("[[event]]\nday = 1\ntune = { romnce = 2 }", "9:19", "Did you mean \"romance\""),
        ("[[event]]\nday = 1", "7:1", "does nothing"),
    ] {
        let error = refusal(Sandbox::new().write("s.toml", format!("{TWO}{tables}")), &["--scenario", "s.toml"]);
        assert!(error.contains(&format!("s.toml:{place}")) && error.contains(message), "{error}");
    }
}

#[test]
fn what_cannot_be_followed_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.write("frozen.toml", "frozen = true").write("two.toml", TWO);
    assert!(refusal(&sandbox, &["--scenario", "frozen.toml"]).contains("No days pass"));
    assert!(refusal(&sandbox, &["--scenario", "two.toml", "--villagers", "5"]).contains("lists its villagers"));
    assert!(refusal(&sandbox, &["--days", "2", "--transcript", "3"]).contains("Raise --days"));
    let fixture = sample("tests/fixtures/village-format-1.json");
    assert!(refusal(&sandbox, &["--resume", &fixture, "--log", "2"]).contains("day 4 or later"));
}

#[test]
fn a_file_that_is_no_save_is_not_replaced() {
    let sandbox = Sandbox::new();
    assert!(
        refusal(sandbox.write("story.toml", TWO), &["--save", "story.toml"]).contains("story.toml cannot be written")
    );
    assert_eq!(sandbox.read("story.toml"), TWO);
    assert!(refusal(&sandbox, &["--save", "v", "--html", "./v"]).contains("a file of its own"));
    for days in ["1", "2"] {
        assert_eq!(report(&sandbox, &["--days", days, "--save", "v.json", "--force"])["days"].to_string(), days);
    }
}

#[test]
fn packs_with_errors_say_so_first_and_fail() {
    let ran = Sandbox::new().run(&["village", &sample("samples/broken"), "--days", "1"]);
    assert!(ran.code == 1 && ran.stdout.starts_with("Your packs have"), "{ran:?}");
}

#[test]
fn a_name_stays_text_in_the_terminal_and_on_the_page() {
    let sandbox = Sandbox::new();
    sandbox.write("s.toml", TWO.replace("ana", "</script><b>\\u001b[31m"));
    let pack = sample("samples/highfold");
    let ran =
        sandbox.run(&["village", &pack, "--scenario", "s.toml", "--log", "1", "--html", "v.html", "--color", "always"]);
    assert!(ran.stdout.contains("</script><b>\\u{1b}[31m met bo"), "{ran:?}");
    let page = sandbox.read("v.html");
    assert!(page.matches("</script>").count() == 2 && !page.contains("<b>") && page.contains("\\u003c/script>"));
}
