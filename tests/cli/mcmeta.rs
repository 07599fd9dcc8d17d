//! `pack.mcmeta`, with its overlays and its filter.

use serde_json::{Value, json};

use crate::support::{MCMETA, Sandbox, line_file, rules};

const PATH: &str = "data/mypack/dialogue_line/hello.json";

fn with_mcmeta(text: impl AsRef<[u8]>) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write(PATH, line_file("greeting", r#""a": "Hail!""#)).write("pack.mcmeta", text);
    sandbox
}

fn with_section(name: &str, section: Value) -> Sandbox {
    with_mcmeta(json!({ "pack": { "pack_format": 15, "description": "" }, name: section }).to_string())
}

#[test]
fn one_that_minecraft_refuses_fails_with_the_cause() {
    let with = |section: &str| MCMETA.replacen('{', &format!("{{{section}, "), 1);
    for (text, words) in [
        (MCMETA.replace(',', ""), "A comma is missing"),
        (format!("// Mine\n{MCMETA}"), "cannot have comments"),
        (MCMETA.chars().flat_map(|letter| [letter, '\0']).collect(), "UTF-8"),
        ("{}".to_owned(), "called \"pack\""),
        (MCMETA.replace("15", "\"15\""), "without quotes"),
        (MCMETA.replace("description", "title"), "\"description\""),
        (with(r#""overlays": {"entries": [{"directory": "new", "formats": [48, 15]}]}"#), "\"formats\""),
        (with(r#""filter": {"block": [{"path": "(joke"}]}"#), "regular expression"),
    ] {
        let sandbox = with_mcmeta(text);
        let ran = sandbox.run(&["check", "--format", "concise"]);
        assert!(ran.code == 1 && ran.stdout.contains(words) && ran.stdout.contains("1 error."), "{ran:?}");
        assert_eq!(sandbox.run(&["sample"]).code, 1);
    }
}

#[test]
fn only_the_number_of_another_version_gets_a_note() {
    for (numbers, notes) in
        [("48", 0), (r#"10, "supported_formats": [10, 50]"#, 0), ("34", 1), (r#"6, "supported_formats": 48"#, 1)]
    {
        let sandbox = with_mcmeta(format!("\u{feff}{}", MCMETA.replace("15", numbers)));
        assert_eq!((rules(&sandbox.json(&["check"])).len(), sandbox.run(&["check"]).code), (notes, 0), "{numbers}");
    }
}

#[test]
fn a_data_pack_needs_one_and_loose_data_does_not() {
    let sandbox = Sandbox::new();
    sandbox.write("unpacked/META-INF/mods.toml", "").write("mine/pack.mcmeta.txt", MCMETA);
    for (pack, code) in [("mine", 1), ("kubejs", 0), ("src/main/resources", 0), ("unpacked", 0)] {
        sandbox.write_only(&format!("{pack}/{PATH}"), line_file("greeting", r#""a": "Hail!""#));
        let ran = sandbox.run(&["check", pack]);
        assert_eq!((ran.code, ran.stdout.contains("Rename pack.mcmeta.txt")), (code, code == 1), "{ran:?}");
    }
}

#[test]
fn overlays_for_this_version_lie_on_the_pack_in_their_order() {
    let entries = [("z_low", json!(48)), ("high", json!([40, 50])), ("later", json!(57))];
    let sandbox =
        with_section("overlays", json!({ "entries": entries.map(|it| json!({ "directory": it.0, "formats": it.1 })) }));
    let paths = ["z_low", "high", "later", "unlisted"].map(|folder| format!("{folder}/{PATH}"));
    paths.iter().for_each(|path| _ = sandbox.write_only(path, line_file("greeting", r#""a": "Hail, {Other}!""#)));
    let files = paths.iter().map(String::as_str).chain([PATH, "pack.mcmeta"]);
    sandbox.zip("p.zip", files.map(|path| (path, sandbox.read(path))));
    for (pack, prefix) in [(".", ""), ("p.zip", "p.zip/"), (&paths[1], "")] {
        let report = sandbox.json(&["check", pack]);
        assert_eq!(
            (rules(&report).len(), &report["diagnostics"][0]["file"]),
            (1, &json!([prefix, &paths[1]].concat()))
        );
    }
    assert_eq!(sandbox.run(&["check", "--fix"]).code, 0);
    assert!(sandbox.read(&paths[1]).contains("{other}"));
    // 1.20.1 knows no overlays, and reads the file under them.
    assert_eq!(rules(&sandbox.write(PATH, "{,").json(&["check"])), ["invalid-json"]);
}

#[test]
fn a_filter_hides_files_of_the_packs_below_only() {
    let loaded = |sandbox: &Sandbox| sandbox.json(&["check"])["loaded"]["topics"].as_u64().unwrap();
    let all = loaded(&with_mcmeta(MCMETA));
    for (block, hidden) in [
        (json!([{ "namespace": "^townstead$", "path": "^conversation/joke.json$" }]), 1),
        (
            json!([{ "namespace": "^townstead$", "path": "nothing" }, { "namespace": "no", "path": "conversation/mob.json" }]),
            1,
        ),
        (json!([{ "namespace": "mypack" }]), 0),
    ] {
        let sandbox = with_section("filter", json!({ "block": block }));
        assert_eq!(loaded(&sandbox), all - hidden, "{block}");
        assert_eq!(sandbox.run(&["check", "--deny", "warnings"]).code, 0, "{block}");
    }
    let sandbox =
        with_section("filter", json!({ "block": [{ "namespace": "^townstead$", "path": "conversation/joke.json" }] }));
    std::fs::remove_dir_all(sandbox.path("data")).unwrap();
    assert_eq!(loaded(&sandbox), all - 1);
}

#[test]
fn an_empty_object_over_a_topic_is_one_finding_that_offers_the_filter() {
    let report = with_mcmeta(MCMETA).write("data/townstead/conversation/joke.json", "{}").json(&["check"]);
    assert_eq!(rules(&report), ["missing-field"]);
    assert!(report["diagnostics"][0]["help"].as_str().unwrap().contains("^conversation/joke.json$"));
}

#[test]
fn a_description_must_be_a_text_component() {
    let refused = ["{}", "[]", r#"{"txt": "x"}"#, r#"["a", {}]"#, r#"{"text": "a", "extra": []}"#].map(|it| (it, 1));
    let taken = ["7", r#"{"translate": "a"}"#, r#"[{"text": "a", "extra": ["b"]}]"#].map(|it| (it, 0));
    for (description, code) in refused.into_iter().chain(taken) {
        assert_eq!(with_mcmeta(MCMETA.replace("\"\"", description)).run(&["check"]).code, code, "{description}");
    }
}

#[test]
fn only_in_a_mods_resources_does_the_build_fill_in_names() {
    for name in ["${pack_format_number}", "$format", "@format@"] {
        let sandbox = Sandbox::new();
        for (pack, code) in [("src/main/resources", 0), ("pack", 1)] {
            sandbox.write(&format!("{pack}/{PATH}"), line_file("greeting", r#""a": "Hail!""#));
            sandbox.write(&format!("{pack}/pack.mcmeta"), MCMETA.replace("15", name));
            assert_eq!(sandbox.run(&["check", pack, "--deny", "warnings"]).code, code, "{name} in {pack}");
        }
    }
}
