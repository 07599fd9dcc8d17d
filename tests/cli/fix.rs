//! `check --fix` and `--diff`.

use crate::support::{Sandbox, has_git, line_file, rules};

const PATH: &str = "data/mypack/dialogue_line/hello.json";

/// What `--fix` makes of a file, having shown that a second run leaves it alone.
fn fixed(text: &str) -> String {
    let sandbox = Sandbox::new();
    sandbox.write(PATH, text).run(&["check", "--fix"]);
    let once = sandbox.read(PATH);
    assert!(!sandbox.run(&["check", "--fix"]).stderr.contains("Fixed"));
    assert_eq!(sandbox.read(PATH), once);
    once
}

#[test]
fn every_comma_and_quote_is_fixed_and_the_rest_is_kept() {
    let before = "\u{feff}// Mine, \u{201c}all\u{201d} mine,\r\n{\r\n\t“schema”: “townstead:dialogue_line/v1”\r\n\tpool: 'greeting' // why\r\n\t\"stages\": [\r\n\"adult\"\r\n„teen“,],\r\n\t\"lines\": { “a\": \"They say “hail,” I hear.\", /* ,} */ },\r\n}";
    let after = "\u{feff}// Mine, \u{201c}all\u{201d} mine,\r\n{\r\n\t\"schema\": \"townstead:dialogue_line/v1\",\r\n\tpool: 'greeting', // why\r\n\t\"stages\": [\r\n\"adult\",\r\n\"teen\"],\r\n\t\"lines\": { \"a\": \"They say “hail,” I hear.\" /* ,} */ }\r\n}";
    assert_eq!(fixed(before), after);
}

#[test]
fn a_no_break_space_is_fixed_only_outside_a_text() {
    let text = |space| line_file("greeting", &format!("\n{space}{space}\"a\":{space}\"Salut\u{a0}!\"")) + space;
    assert_eq!(fixed(&text("\u{a0}")), text(" "));
}

#[test]
fn fixes_that_a_syntax_error_hid_are_made_in_the_same_run() {
    let lines = |a, b, end| {
        let lines =
            format!(r#""a": {{"text": "Hi!", "personalities": {a}}}, "b": {{"text": "Ho!", "personalities": {b}}}"#);
        line_file("greeting", &(lines + end))
    };
    let after = lines(r#"["crabby", "grumpy"]"#, r#"["odd", "shy", "introverted"]"#, "");
    assert_eq!(fixed(&lines("“Crabby”", r#"["odd", "shy"]"#, ",")), after);
}

#[test]
fn a_missing_namespace_is_added_where_only_one_id_fits() {
    let (sandbox, topic) = (Sandbox::new(), "data/mine/conversation/supper.json");
    sandbox.run(&["init", "--starter", "topic", "--namespace", "mine"]);
    let good = sandbox.read(topic);
    assert_eq!(sandbox.write(topic, good.replace("mine:", "")).run(&["check"]).code, 1);
    assert_eq!((sandbox.run(&["check", "--fix"]).code, sandbox.read(topic)), (0, good));
}

#[test]
fn thousands_of_curly_quotes_are_fixed() {
    let lines = |open, close| {
        let lines = (0..2000).map(|n| format!("{open}l{n}{close}: {open}Hail, {n}!{close}"));
        line_file("greeting", &lines.collect::<Vec<_>>().join(",\n"))
    };
    assert_eq!(fixed(&lines('“', '”')), lines('"', '"'));
}

#[test]
fn what_is_in_doubt_is_left_alone() {
    for lines in [
        r#""a": "They say "hail" here.""#,
        r#""a": “They say “hail”, I hear.”"#,
        "\"a\": \"One half,\"\n\"and the other.\"",
        "\"a\"\n\"Hail!\"",
        "\"a\": \"Hail!”,\n\"b\": \"Say “hi”, “ho”.\"",
        r#""a": "Hail!",, "#,
    ] {
        let text = line_file("greeting", lines);
        assert_eq!(fixed(&text), text);
    }
}

#[test]
fn fixing_stops_at_a_mistake_of_another_kind() {
    let text = |first| line_file("greeting", &format!("{first}: \"Hail!\",\n\"b\" = \"Ho!\",\n“c”: \"Hi!\","));
    assert_eq!(fixed(&text("“a”")), text("\"a\""));
}

#[test]
fn a_preview_writes_nothing() {
    let (sandbox, broken) = (Sandbox::new(), line_file("greeting", "\n\"a\": \"Hail\u{9b}[2J!\",\r\n"));
    let ran = sandbox.write(PATH, &broken).run(&["check", "--fix", "--diff", "--color", "always"]);
    assert_eq!((ran.code, sandbox.read(PATH)), (1, broken));
    assert!(ran.stdout.contains("-\"a\": \"Hail\u{fffd}[2J!\",") && !ran.stdout.contains('\u{9b}'), "{ran:?}");
    sandbox.run(&["check", "--fix"]);
    let ran = sandbox.run(&["check", "--diff"]);
    assert_eq!((ran.code, ran.stdout.as_str()), (0, ""));
}

#[test]
fn only_the_writers_own_utf8_files_are_rewritten() {
    let (sandbox, broken) = (Sandbox::new(), line_file("greeting", r#""a": "Hail!","#));
    let latin: Vec<_> = broken.replace("Hail", "Grüß").chars().map(|letter| letter as u8).collect();
    sandbox.write("base/data/townstead/conversation_move/say.json", r#"{"schema": "townstead:conversation_move/v1"}"#);
    sandbox
        .write("base/data/mod/dialogue_line/a.json", line_file("greeting", r#""b": "Ho, {Other}!""#))
        .zip("pack.zip", [(PATH, &*broken), ("pack.mcmeta", crate::support::MCMETA)]);
    sandbox.write("pack/data/mypack/dialogue_line/latin.json", latin);
    sandbox.write("pack/data/mypack/dialogue_line/unnamed.json", &broken);
    #[cfg(unix)]
    std::os::unix::fs::symlink(sandbox.path("base/data/mod"), sandbox.path("pack/data/linked")).unwrap();
    let files = ["base/data/mod/dialogue_line/a.json", "pack.zip", "pack/data/mypack/dialogue_line/latin.json"];
    let contents = || files.map(|path| std::fs::read(sandbox.path(path)).unwrap());
    let before = contents();
    assert_eq!(sandbox.run(&["check", "--fix", files[2]]).code, 1);
    assert_eq!(sandbox.read("pack/data/mypack/dialogue_line/unnamed.json"), broken);
    assert_eq!(sandbox.run(&["check", "--fix", "--base", "base", "pack.zip", "pack"]).code, 1);
    assert_eq!(contents(), before);
    assert_ne!(sandbox.read("pack/data/mypack/dialogue_line/unnamed.json"), broken);
    let report = sandbox.json(&["check", "pack.zip"]);
    assert_eq!((rules(&report), &report["diagnostics"][0]["fixable"]), (vec!["invalid-json"], &false.into()));
}

#[test]
fn a_read_only_file_is_reported_and_the_others_are_fixed() {
    let (sandbox, broken) = (Sandbox::new(), line_file("greeting", r#""a": "Hail!","#));
    sandbox.write(PATH, &broken).write("data/mypack/dialogue_line/other.json", &broken);
    let mut permissions = sandbox.path(PATH).metadata().unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(sandbox.path(PATH), permissions).unwrap();
    let ran = sandbox.run(&["check", "--fix"]);
    assert_eq!((ran.code, sandbox.read(PATH)), (2, broken));
    assert!(ran.stderr.contains("read-only") && ran.stderr.contains("Fixed data/mypack/dialogue_line/other.json"));
}

#[test]
fn a_voice_a_variant_and_an_answer_are_respelt_but_never_guessed() {
    let sandbox = Sandbox::new();
    sandbox.run(&["init", "--starter", "voice", "--namespace", "mypack"]);
    let file = |pool: &str, voice: &str, field: &str| {
        let file = line_file(pool, &format!(r#""a": {{"text": "All day.", {field}}}"#));
        file.replacen('{', &format!(r#"{{"voice": "{voice}", "#), 1)
    };
    for (pool, typed, meant) in [
        ("weather_remark", r#""variant": "Rain""#, r#""variant": "rain""#),
        ("answer", r#""answers": "last""#, r#""answers": "townstead:last""#),
        ("weather_remark", r#""variant": "rainy""#, r#""variant": "rainy""#),
    ] {
        sandbox.write(PATH, file(pool, "ferry", typed)).run(&["check", "--fix"]);
        assert_eq!(sandbox.read(PATH), file(pool, "mypack:ferry", meant));
    }
}

#[test]
fn every_mistake_of_a_long_text_is_fixed_in_one_run() {
    let text = |slot: &str| line_file("greeting", &format!(r#""a": "Hail{}!""#, format!(", {slot}").repeat(250)));
    assert_eq!(fixed(&text("{Other}")), text("{other}"));
}

#[test]
fn a_fix_that_would_write_a_key_twice_is_left_and_the_others_are_made() {
    let text = |slot| {
        let state = r#""state": {"mood": "warm", "Mood": "tense"}"#;
        line_file("farewell", &format!(r#""a": {{"text": "Bye, {slot}.", {state}}}"#))
    };
    assert_eq!(fixed(&text("{Other}")), text("{other}"));
    assert!(Sandbox::new().write(PATH, text("you")).run(&["check", "--fix"]).stderr.contains("1 finding by hand"));
}

#[test]
fn a_fix_that_would_make_the_game_drop_a_line_is_left() {
    let sandbox = Sandbox::new();
    sandbox.run(&["init", "--starter", "voice", "--namespace", "mypack"]);
    let file = |voice, text| line_file("farewell", text).replacen('{', &format!(r#"{{"voice": "{voice}", "#), 1);
    sandbox.write("data/mypack/dialogue_line/other.json", file("mypack:ferry", r#""same": "Bye.""#));
    sandbox.write(PATH, file("ferry", r#""same": "Go well, {Other}.""#)).run(&["check", "--fix"]);
    assert_eq!(sandbox.read(PATH), file("ferry", r#""same": "Go well, {other}.""#));
}

#[test]
fn what_the_baseline_records_is_left() {
    let sandbox = Sandbox::new();
    let lines = |old, new| line_file("greeting", &format!(r#""old": "Hail, {old}!"{new}"#));
    sandbox.write(PATH, lines("{Other}", "")).run(&["check", "--write-baseline", "--baseline", "known.toml"]);
    sandbox
        .write(PATH, lines("{Other}", r#", "new": "Ho, {Other}!","#))
        .write("townstead.toml", "baseline = 'known.toml'");
    assert_eq!((sandbox.run(&["check", "--fix"]).code, sandbox.run(&["check", "--diff"]).code), (0, 0));
    assert_eq!(sandbox.read(PATH), lines("{Other}", r#", "new": "Ho, {other}!""#));
    sandbox.run(&["check", "--fix", "--baseline", "none"]);
    assert!(!sandbox.read(PATH).contains("{Other}"));
}

#[test]
fn git_applies_the_patch_and_gets_what_fix_writes() {
    if !has_git() {
        return;
    }
    let texts = [
        format!(
            "\u{feff}{}\r\n",
            line_file("greeting", "\r\n\"a\": \"\u{2068}{Other}\u{2069}!\",\r\n\"b\": \"Ho!\",\r\n")
        ),
        line_file("farewell", "\r\"a\": “Bye, {Self}\u{7f}.”,\n"),
    ];
    let paths = ["a", "b"].map(|name| format!("my päck/data/mypack/dialogue_line/{name}.json"));
    let [patched, fixed] = [(); 2].map(|()| Sandbox::new());
    for (path, text) in paths.iter().zip(&texts) {
        [&patched, &fixed].iter().for_each(|sandbox| _ = sandbox.write(path, text));
    }
    fixed.run(&["check", "--fix", "./my päck"]);
    patched.write("fixes.patch", patched.run(&["check", "--diff", patched.path("my päck").to_str().unwrap()]).stdout);
    let mut git = assert_cmd::Command::new("git");
    git.args(["-c", "core.autocrlf=false", "apply", "fixes.patch"]).current_dir(patched.path("")).assert().success();
    for (path, text) in paths.iter().zip(texts) {
        assert!(patched.read(path) == fixed.read(path) && fixed.read(path) != text, "{path}");
    }
}

#[test]
fn an_overlay_that_a_comma_in_pack_mcmeta_hid_is_fixed_in_the_same_run() {
    let (sandbox, overlaid) = (Sandbox::new(), format!("new/{PATH}"));
    sandbox
        .write(PATH, line_file("greeting", r#""a": "Hail!""#))
        .write(&overlaid, line_file("greeting", r#""a": "Ho, {Other}!""#));
    let overlays = r#""overlays": {"entries": [{"formats": [1, 99], "directory": "new"}]}"#;
    sandbox.write("pack.mcmeta", format!(r#"{{"pack": {{"pack_format": 48, "description": "",}}, {overlays}}}"#));
    assert!(!sandbox.run(&["check"]).stdout.contains("{Other}"));
    assert_eq!((sandbox.run(&["check", "--fix"]).code, sandbox.run(&["check", "--diff"]).code), (0, 0));
    assert!(sandbox.read(&overlaid).contains("{other}"));
}

#[test]
fn the_rest_of_a_sentence_is_not_made_a_comment() {
    for entries in [
        "\"a\":\"I am \"//so\" glad.\",\n\"b\":\"Hi!\"",
        "\"a\":\"I am \" // so\" glad.\",\n\"b\":\"Hi!\"",
        "\"a\":“I am ”//so” glad.”\n",
        "\"a\":\"I am \",//so\" glad.\"\n",
    ] {
        let (sandbox, text) = (Sandbox::new(), line_file("greeting", entries));
        assert_eq!(sandbox.write(PATH, &text).run(&["check", "--fix"]).code, 1);
        assert_eq!(sandbox.read(PATH), text);
    }
}
