//! Reading lines beside what they follow, judging the pairs, and separating the rejected ones.

use serde_json::{Value, json};

use crate::support::{Sandbox, rules};

const FILE: &str = "townstead-proofread.txt";
const FINDS: &str = "data/mypack/dialogue_line/find.json";
const ADVICE: &str = "data/mypack/dialogue_line/advice.json";

/// One villager tells of a find, and the other says what to do with it.
fn finds(advice: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write_files(&json!({
        "conversation_move/all": { "moves": { "find": {}, "advise": {} } },
        "dialogue_frame/all": { "frames": [
            { "move": "mypack:find", "slots": ["mypack:find"] }, { "move": "mypack:advise", "slots": ["mypack:advice"] }] },
        "conversation/find": { "turns": {
            "a": { "speaker": "initiator", "move": "mypack:find", "replies": ["b"] },
            "b": { "speaker": "responder", "move": "mypack:advise" } } },
    }));
    let file = |pool: &str, rest: &str| {
        format!(
            "\u{feff}{{\r\n  // Mine.\r\n  \"schema\": \"townstead:dialogue_line/v1\", \"pool\": \"mypack:{pool}\",\r\n  {rest}\r\n}}\r\n"
        )
    };
    let lines =
        "\"sets\": {\"found\": true}, \"lines\": {\"goat\": \"I found a goat.\", \"bell\": \"I found a bell.\"}";
    sandbox.write(FINDS, file("find", lines)).write(ADVICE, file("advice", &format!("\"lines\": {{{advice}}}")));
    sandbox.write("townstead.toml", "base = 'none'");
    sandbox
}

const TWO: &str = "\"polish\": {\r\n    \"text\": \"Polish it.\"\r\n  }, \"keep\": \"Keep it.\"";

/// For one line: the id and status of each cue, and whether it was heard.
fn cues(sandbox: &Sandbox, line: &str) -> Value {
    let report = sandbox.json(&["proofread", "--conversations", "200", "--part", line]);
    let cue = |it: &Value| {
        let id = it["part"].as_str().unwrap().rsplit('.').next().unwrap().to_owned();
        (id, json!([it["status"], it["heard"] != 0]))
    };
    report["lines"][0]["after"].as_array().unwrap().iter().map(cue).collect()
}

fn judge(sandbox: &Sandbox, flags: &str) {
    let ran = sandbox.run(&Vec::from_iter(["proofread", "--conversations", "200"].into_iter().chain(flags.split(' '))));
    assert_eq!(ran.code, 0, "{ran:?}");
}

#[test]
fn a_rejected_pair_is_a_warning_until_it_is_parted() {
    let sandbox = finds(TWO);
    assert_eq!(cues(&sandbox, "polish"), json!({ "goat": ["new", true], "bell": ["new", true] }));
    judge(&sandbox, "--reject polish --after goat");
    judge(&sandbox, "--accept polish");
    assert!(rules(&sandbox.json(&["check"])).contains(&"rejected-pair"));

    let before = [FINDS, ADVICE].map(|path| sandbox.read(path));
    assert!(
        sandbox
            .run(&["proofread", "--apply", "--diff", "--conversations", "200"])
            .stdout
            .contains("+++ b/data/mypack/dialogue_line/advice.json")
    );
    assert_eq!([FINDS, ADVICE].map(|path| sandbox.read(path)), before);

    judge(&sandbox, "--apply");
    let goat = r#"{ "text": "I found a goat.", "sets": { "found": "true", "rules_out_polish": true } }"#;
    assert_eq!(sandbox.read(FINDS), before[0].replace("\"I found a goat.\"", goat));
    let state = "it.\",\r\n    \"state\": { \"rules_out_polish\": \"!true\" }";
    assert_eq!(sandbox.read(ADVICE), before[1].replacen("it.\"", state, 1));
    assert_eq!(cues(&sandbox, "polish"), json!({ "goat": ["rejected", false], "bell": ["accepted", true] }));
    assert!(!rules(&sandbox.json(&["check"])).contains(&"rejected-pair"));
}

#[test]
fn apply_says_what_it_cannot_part_and_changes_nothing() {
    for (advice, after, why) in
        [(r#""polish": "Polish it.""#, "goat", "nothing-else-fits"), (TWO, "mypack:find", "no-good-cue")]
    {
        let sandbox = finds(advice);
        let before = sandbox.read(ADVICE);
        judge(&sandbox, &format!("--reject polish --after {after}"));
        assert_eq!(sandbox.json(&["proofread", "--apply", "--conversations", "200"])["unparted"][0]["why"], why);
        assert_eq!(sandbox.read(ADVICE), before);
    }
}

#[test]
fn the_writers_own_bad_cues_are_ruled_out_so_that_later_lines_are_not() {
    let sandbox = finds(TWO);
    sandbox
        .write(FINDS, sandbox.read(FINDS).replace("\"goat\":", "\"cow\": \"A cow.\", \"hen\": \"A hen.\", \"goat\":"));
    judge(&sandbox, "--reject polish --after goat --after cow --after hen");
    judge(&sandbox, "--accept polish");
    judge(&sandbox, "--apply");
    assert!(sandbox.read(ADVICE).contains("rules_out_polish"));
}

#[test]
fn a_line_is_made_far_rarer_only_if_the_writer_allows_it() {
    // Nine finds in ten are in a zip, so only the tenth can be given a `sets`.
    let sandbox = finds(TWO);
    let lines = Value::from_iter((1..10).map(|it| (format!("rock{it}"), format!("I found {it} rocks."))));
    let rocks = json!({ "schema": "townstead:dialogue_line/v1", "pool": "mypack:find", "lines": lines });
    let files =
        [("pack.mcmeta", sandbox.read("pack.mcmeta")), ("data/other/dialogue_line/rocks.json", rocks.to_string())];
    sandbox.zip("rocks.zip", files).write("townstead.toml", "base = 'none'\npacks = ['rocks.zip', '.']");
    sandbox.write(FINDS, sandbox.read(FINDS).replace("\"goat\": \"I found a goat.\", ", ""));
    judge(&sandbox, "--reject polish --after rock1");

    let (before, apply) = (sandbox.read(ADVICE), ["proofread", "--apply", "--conversations", "400"]);
    let refused = sandbox.run(&apply).stdout;
    assert!(refused.contains("far rarer: from ") && refused.contains("add --allow-rarer"), "{refused}");
    assert_eq!(sandbox.read(ADVICE), before);

    let allowed = sandbox.json(&[&apply[..], &["--allow-rarer"]].concat());
    let [was, is] = ["before", "after"].map(|when| allowed["parted"][0]["said"][when].as_u64().unwrap());
    assert!(is > 0 && 4 * is < was && refused.contains(&format!("from {was} to {is} times")), "{allowed}");
    assert!(sandbox.read(ADVICE).contains("cue_for_polish"));
}

#[test]
fn only_what_is_new_or_reworded_comes_back() {
    let sandbox = finds(TWO);
    judge(&sandbox, "--accept polish --after mypack:find");
    let edited = sandbox
        .read(FINDS)
        .replace("a goat.", "a goat!")
        .replace("a bell.\"", "a gong.\", \"egg\": \"I found an egg.\"");
    sandbox.write(FINDS, edited);
    assert_eq!(
        cues(&sandbox, "polish"),
        json!({ "goat": ["accepted", true], "bell": ["new", true], "egg": ["new", true] })
    );
    let shown = sandbox.run(&["proofread", "--conversations", "200"]).stdout;
    let of_polish = shown.split("\"Polish it.\"\n").nth(1).unwrap().split("\n\n").next().unwrap();
    assert!(
        of_polish.contains("\"I found a gong.\" (one of the two was reworded)") && !of_polish.contains("goat"),
        "{shown}"
    );
}

#[test]
fn accepting_a_pool_of_the_base_takes_one_line_of_the_file() {
    let sandbox = Sandbox::new();
    sandbox.write_files(
        &json!({ "dialogue_line/a": { "pool": "greeting_return", "weight": 50, "lines": { "same": "Off you go." } } }),
    );
    sandbox.write("townstead.toml", "[scenario]\nconversations_per_village = 2");
    judge(&sandbox, "--accept same --after greeting");
    assert_eq!(sandbox.read(FILE).lines().filter(|line| line.starts_with("accept")).count(), 1);
    let report = sandbox.json(&["proofread", "--conversations", "200", "--seed", "2"]);
    let after = report["lines"][0]["after"].as_array().unwrap();
    assert!(
        after.len() > 5 && after.iter().all(|it| (it["pool"] == "townstead:greeting") == (it["status"] == "accepted"))
    );
}

#[test]
fn importing_twice_changes_nothing_and_claims_to_add_nothing() {
    let sandbox = finds(TWO);
    let pair = "dialogue.townstead.common.advice.polish after dialogue.townstead.common.find.goat";
    sandbox.write("new.txt", format!("format 1\nreject {pair}\n"));
    let [first, second] =
        [(); 2].map(|()| (sandbox.run(&["proofread", "--import", "new.txt"]).stderr, sandbox.read(FILE)));
    assert_eq!(first, second);
    assert!(second.0.contains("now has the 1 judgement from new.txt."), "{second:?}");
}

#[test]
fn the_file_survives_hands_and_merges() {
    let (sandbox, pair) =
        (finds(TWO), "dialogue.townstead.common.advice.polish after dialogue.townstead.common.find.goat");
    sandbox.write(
        FILE,
        format!("\u{feff}# Ada's notes\r\nformat 1\r\naccept {pair}\r\n\r\nreject  {pair}  # no goats\r\n"),
    );
    judge(&sandbox, "--reject keep --after bell");
    assert!(["# Ada's notes\r\n", "goat # no goats\r\n"].iter().all(|kept| sandbox.read(FILE).contains(kept)));
    assert_eq!(cues(&sandbox, "polish")["goat"][0], "rejected");
    for (text, words) in
        [("<<<<<<< HEAD\n", "merge"), ("format 2\n", "newer"), ("my shopping list\n", "not a judgement")]
    {
        let ran = sandbox.write(FILE, text).run(&["proofread", "--reject", "keep", "--after", "bell"]);
        assert!(ran.code == 2 && ran.stderr.contains(words) && sandbox.read(FILE) == text, "{ran:?}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn keys_in_a_terminal_judge_pairs() {
    let sandbox = finds(TWO);
    assert_eq!(sandbox.run(&["proofread", "--ask"]).code, 2);
    let command = format!("'{}' proofread --ask --part polish --conversations 200", env!("CARGO_BIN_EXE_townstead"));
    let mut script = assert_cmd::Command::new("script");
    let Ok(ran) =
        script.args(["-qec", &command, "/dev/null"]).current_dir(sandbox.path(".")).write_stdin("nuyn\n").output()
    else {
        return eprintln!("This test needs the program `script`.");
    };
    let file = sandbox.read(FILE);
    let count = |verb| file.lines().filter(|line| line.starts_with(verb)).count();
    assert_eq!((count("accept"), count("reject")), (1, 1), "{ran:?}");

    // `--apply` shows the cost, and waits for a yes.
    let (before, command) = (sandbox.read(ADVICE), command.replace("--ask --part polish", "--apply"));
    for answer in ["n\n", "y\n"] {
        let mut script = assert_cmd::Command::new("script");
        script.args(["-qec", &command, "/dev/null"]).current_dir(sandbox.path(".")).write_stdin(answer);
        let shown = String::from_utf8(script.output().unwrap().stdout).unwrap();
        assert!(shown.contains("How often it is said goes from "), "{shown}");
        assert_eq!(sandbox.read(ADVICE) == before, answer == "n\n", "{shown}");
    }
}
