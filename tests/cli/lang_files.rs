//! Which text of the lang files a player reads, as `sample`, `check`, `translate` and `diff` tell it.

use serde_json::{Value, json};

use crate::support::{MCMETA, Sandbox, line_file, rules, wording};

const HAIL: &str = "dialogue.townstead.common.greeting.hail";
const FENCE: &str = "dialogue.mypack.fence";
const FEN: &str = "culture.mypack.fen";
const WITCH: &str = "townstead.mob_name.minecraft.witch";

fn pack(english: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    let line = format!(r#""hail": {{"text": "{english}", "weight": 100}}"#);
    sandbox.write("pack/data/mypack/dialogue_line/a.json", line_file("greeting", &line));
    sandbox
}

/// `place` is a pack, a top folder and a namespace, such as `pack/data/mypack`.
fn lang(sandbox: &Sandbox, place: &str, locale: &str, keys: Value) {
    sandbox.write(&format!("{place}/lang/{locale}.json"), keys.to_string());
}

fn with_set_piece(english_under: &str) -> Sandbox {
    let (sandbox, turn) = (Sandbox::new(), json!({ "speaker": "initiator", "move": "townstead:say", "lines": FENCE }));
    let topic = json!({ "schema": "townstead:conversation/v1", "weight": 100, "turns": { "a": turn } });
    sandbox.write("pack/data/mypack/conversation/fence.json", topic.to_string());
    lang(&sandbox, &format!("pack/{english_under}/mypack"), "en_us", json!({ FENCE: "A fine fence." }));
    sandbox
}

/// Two women of a culture whose demonym is a key.
fn with_demonym(english: &str) -> Sandbox {
    let sandbox = pack(english);
    sandbox.write(
        "pack/data/mypack/culture/fen.json",
        json!({ "demonym": { "singular": { "translate": FEN } } }).to_string(),
    );
    let women = "[[villager]]\nname = \"Edda\"\ngender = \"f\"\n[[villager]]\nname = \"Nell\"\ngender = \"f\"\n";
    sandbox.write("townstead.toml", "packs = [\"pack\"]\n");
    sandbox.write("here.toml", format!("frozen = true\n{women}[place]\nculture = \"mypack:fen\"\n"));
    sandbox
}

fn heard(sandbox: &Sandbox, locale: &str, more: &[&str]) -> String {
    let report = sandbox.json(&[&["sample", "--count", "8", "--locale", locale], more].concat());
    let lines = report["dialogues"].as_array().unwrap().iter().flat_map(|it| it["lines"].as_array().unwrap());
    lines.map(|line| line["text"].as_str().unwrap()).collect::<Vec<_>>().join("\n")
}

fn findings(sandbox: &Sandbox, packs: &[&str]) -> Vec<String> {
    let report = sandbox.json(&[&["check"], packs].concat());
    wording(&report, |_| true);
    let shown = |it: &Value| ["severity", "rule", "file"].map(|key| it[key].as_str().unwrap()).join(" ");
    report["diagnostics"].as_array().unwrap().iter().map(shown).collect()
}

fn status(sandbox: &Sandbox, locale: &str, more: &[&str]) -> Value {
    let command = ["translate", "status", "pack", "--conversations", "1000", "--locale", locale];
    sandbox.json(&[&command, more].concat())["locales"][0].clone()
}

fn import(sandbox: &Sandbox, locale: &str, key: &str, packs: &[&str]) -> Value {
    sandbox.write("sheet.csv", format!("key,translation\n{key},Neu.\n"));
    sandbox.json(&[&["translate", "import", "sheet.csv", "--force", "--locale", locale], packs].concat())["files"]
        .clone()
}

#[test]
fn the_last_namespace_wins_whatever_the_order_of_the_packs() {
    let sandbox = pack("Hail!");
    lang(&sandbox, "pack/data/a1", "de_de", json!({ HAIL: "Spät." }));
    lang(&sandbox, "top/data/a", "de_de", json!({ HAIL: "Früh.", "other.mod.key": "x" }));
    for (packs, severity) in [(["pack", "top"], "warning"), (["top", "pack"], "note")] {
        let heard = heard(&sandbox, "de_de", &packs);
        assert!(heard.contains("Spät.") && !heard.contains("Früh."), "{heard}");
        assert_eq!(
            findings(&sandbox, &packs),
            [format!("{severity} overridden-translation top/data/a/lang/de_de.json")]
        );
    }
    lang(&sandbox, "top/data/a", "de_de", json!({ HAIL: "Spät." }));
    assert_eq!(findings(&sandbox, &["pack", "top"]), [""; 0]);
}

#[test]
fn a_hyphen_in_a_locale_is_an_underscore() {
    let sandbox = pack("Hail!");
    lang(&sandbox, "pack/data/mypack", "pt-br", json!({ HAIL: "Salve!" }));
    assert!(heard(&sandbox, "pt_br", &["pack"]).contains("Salve!"));
    assert_eq!((findings(&sandbox, &["pack"]).len(), &status(&sandbox, "pt_br", &[])["translated"]), (0, &json!(1)));
    assert_eq!(import(&sandbox, "pt_br", WITCH, &["pack"]), json!(["pack/data/mypack/lang/pt-br.json"]));
}

#[test]
fn the_built_in_base_knows_what_the_mod_translates() {
    let of = |namespace: &str, locale: &str, key: &str, text: &str| {
        let sandbox = pack("Hail!");
        lang(&sandbox, &format!("pack/data/{namespace}"), locale, json!({ key: text }));
        let report = sandbox.json(&["check", "pack"]);
        assert!(rules(&report).iter().all(|&rule| rule == "overridden-translation"), "{report}");
        report["diagnostics"][0]["severity"].as_str().unwrap_or("none").to_owned()
    };
    assert_eq!(of("mypack", "ru_ru", WITCH, "x"), "warning");
    assert_eq!(of("mypack", "zh_cn", "townstead.frame.2", "%2$s%1$s"), "warning");
    assert_eq!(of("mypack", "fr_fr", "dialogue.townstead.common.farewell.one_of_the_mods", "Adieu."), "note");
    for (namespace, locale, key, text) in [
        ("zz_mypack", "ru_ru", WITCH, "x"),
        ("mypack", "de_de", WITCH, "x"),
        ("mypack", "ru_ru", "townstead.mob_name.minecraft.witch.dative", "x"),
        ("mypack", "fr_fr", HAIL, "Salut."),
        ("mypack", "zh_cn", "townstead.frame.2", "%1$s%2$s"),
    ] {
        assert_eq!(of(namespace, locale, key, text), "none", "{namespace} {locale} {key}");
    }
}

#[test]
fn an_import_wins_and_leaves_other_packs_translations() {
    let sandbox = pack("Hail!");
    let theirs = json!({ HAIL: "Alt.", WITCH: "Hexe" }).to_string();
    sandbox.zip("theirs.zip", [("pack.mcmeta", MCMETA), ("data/zzz/lang/de_de.json", &theirs)]);
    lang(&sandbox, "pack/data/mypack", "de_de", json!({ "townstead.frame.1": "%1$s" }));
    let packs = ["pack", "theirs.zip"];
    for key in [HAIL, WITCH] {
        assert_eq!(import(&sandbox, "de_de", key, &packs), json!(["pack/data/zzz_mypack/lang/de_de.json"]));
    }
    assert!(heard(&sandbox, "de_de", &packs).contains("Neu."));
    assert_eq!(import(&sandbox, "fr_fr", WITCH, &["pack"]), json!(["pack/data/zz_mypack/lang/fr_fr.json"]));
}

#[test]
fn english_under_data_hides_a_set_pieces_translation_in_assets() {
    for (english_under, is_read) in [("data", false), ("assets", true)] {
        let sandbox = with_set_piece(english_under);
        lang(&sandbox, "pack/assets/mypack", "de_de", json!({ FENCE: "Ein feiner Zaun." }));
        assert_eq!(heard(&sandbox, "de_de", &["pack"]).contains("Zaun"), is_read);
        assert_eq!(status(&sandbox, "de_de", &[])["translated"], u8::from(is_read));
        let reported = "warning translation-in-assets pack/assets/mypack/lang/de_de.json".to_owned();
        assert_eq!(findings(&sandbox, &["pack"]).contains(&reported), !is_read);
        let written = format!("pack/{english_under}/mypack/lang/de_de.json");
        assert_eq!(import(&sandbox, "de_de", FENCE, &["pack"]), json!([written]));
        assert!(heard(&sandbox, "de_de", &["pack"]).contains("Neu."));
    }
}

#[test]
fn names_and_joinings_never_come_from_assets() {
    let sandbox = with_demonym("A {self_demonym} greets you.");
    lang(&sandbox, "pack/assets/mypack", "en_us", json!({ FEN: "Fenlander" }));
    let joinings = json!({ FEN: "Moorer", "townstead.frame.1": "<%1$s>", "townstead.frame.2": "<%1$s %2$s>" });
    lang(&sandbox, "pack/assets/mypack", "de_de", joinings);
    let heard = heard(&sandbox, "de_de", &["--scenario", "here.toml"]);
    assert!(heard.contains("A Fenlander greets") && !heard.contains('<'), "{heard}");
    assert_eq!(findings(&sandbox, &[]), ["warning translation-in-assets pack/assets/mypack/lang/de_de.json"; 2]);
}

#[test]
fn the_way_out_of_assets_hides_none_of_the_mods_files() {
    let sandbox = pack("Hail!");
    lang(&sandbox, "pack/assets/townstead_dialogue", "fr_fr", json!({ HAIL: "Salut !" }));
    let help = &sandbox.json(&["check", "pack"])["diagnostics"][0]["help"];
    assert_eq!(help, "Move the keys of all lines to data/zz_townstead_dialogue/lang/fr_fr.json.");
}

#[test]
fn a_demonym_takes_the_nearest_gender_and_form_in_either_language() {
    let sandbox = with_demonym("A {self_demonym}, to a {other_demonym/dative}, of the {self_demonym_plural}.");
    let scenario = ["--scenario", "here.toml"];
    lang(&sandbox, "pack/data/mypack", "en_us", json!({ FEN: "Fenman", format!("{FEN}.f"): "Fenwoman" }));
    lang(&sandbox, "pack/data/mypack", "de_de", json!({ FEN: "Moorer", format!("{FEN}.dative"): "Moorern" }));
    assert!(heard(&sandbox, "de_de", &scenario).contains("A Fenwoman, to a Moorern, of the Moorer."));
    let status = status(&sandbox, "de_de", &scenario);
    let missing: Vec<_> = status["missing"].as_array().unwrap().iter().map(|it| &it["english"]).collect();
    assert!(missing.contains(&&json!("Fenwoman")) && !missing.contains(&&json!("Fenman")), "{status}");
    assert_eq!(findings(&sandbox, &[]), [""; 0]);
}

#[test]
fn a_joining_fills_in_only_numbered_positions() {
    let sandbox = pack("Hail!");
    lang(
        &sandbox,
        "pack/data/mypack",
        "ja_jp",
        json!({ "townstead.frame.1": "%s|%1$s", "townstead.frame.2": "%%%1$s%2$s" }),
    );
    let heard = heard(&sandbox, "ja_jp", &["pack"]);
    assert!(heard.contains("%s|") && heard.lines().any(|line| line.starts_with("%%")), "{heard}");
    assert_eq!(findings(&sandbox, &["pack"]), ["warning broken-joining pack/data/mypack/lang/ja_jp.json"; 2]);
}

#[test]
fn the_keys_of_the_mods_other_systems_are_not_stray() {
    let palette = json!({ "lines": [{ "translation": "dialogue.mypack.remark" }] }).to_string();
    let keys = ["dialogue.mypack.remark", "dialogue.chat.mill", "dialogue.mypack.grain/2", "townstead.flame.name"];
    let english = Value::from_iter(keys.map(|key| (key, "Text."))).to_string();
    let files = [("data/mypack/dialogue_palette/a.json", &palette), ("data/mypack/lang/en_us.json", &english)];
    let sandbox = pack("Hail!");
    sandbox.zip("mod.jar", files);
    assert_eq!(findings(&sandbox, &["mod.jar"]), [""; 0]);
    files.iter().for_each(|(path, text)| _ = sandbox.write(&format!("pack/{path}"), text));
    assert_eq!(findings(&sandbox, &["pack"]), [""; 0]);
    sandbox.write("pack/data/mypack/dialogue_palette/a.json", "{}");
    assert_eq!(findings(&sandbox, &["pack"]), ["warning unknown-translation-key pack/data/mypack/lang/en_us.json"]);
}

#[test]
fn diff_does_not_call_a_key_unused_that_a_palette_names() {
    let sandbox = pack("Hail!");
    sandbox.write("new/data/mypack/dialogue_line/a.json", line_file("greeting", r#""other": "Good day.""#));
    ["pack", "new"]
        .iter()
        .for_each(|it| lang(&sandbox, &format!("{it}/data/mypack"), "de_de", json!({ HAIL: "Heil." })));
    let is_orphaned =
        || sandbox.run(&["diff", "pack", "new", "--conversations", "200"]).stdout.contains("Unused trans");
    assert!(is_orphaned());
    sandbox.write("new/data/mypack/dialogue_palette/a.json", json!({ "lines": [{ "translation": HAIL }] }).to_string());
    assert!(!is_orphaned());
}
