//! Translations over time: stale, blank and copied ones, translation sites, and what `diff` makes of them.

use serde_json::{Value, json};

use crate::support::{Ran, Sandbox, line_file, rules};

const LINES: &str = "pack/data/mine/dialogue_line/greeting.json";
const LANG: &str = "pack/data/mine/lang/de_de.json";
const RECORD: &str = "pack/townstead-translations.txt";
const ENGLISH: &str = r#""hail": "Good day, {other}.", "tea": "The tea is hot.""#;

fn key(id: &str) -> String {
    format!("dialogue.townstead.common.greeting.{id}")
}

fn lang(hail: &str, tea: &str) -> String {
    json!({ key("hail"): hail, key("tea"): tea }).to_string()
}

fn pack(tea: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write(LINES, line_file("greeting", ENGLISH)).write(LANG, lang("Tag, {other}.", tea));
    sandbox
}

fn translate(sandbox: &Sandbox, words: &str) -> Ran {
    let few = if words.starts_with("export") { " --conversations 50" } else { "" };
    sandbox.run(&Vec::from_iter(format!("translate {words} pack{few}").split(' ')))
}

fn reword(sandbox: &Sandbox) {
    sandbox.write(LINES, sandbox.read(LINES).replace("hot", "cold"));
}

fn status(sandbox: &Sandbox) -> Value {
    sandbox.json(&["translate", "status", "pack", "--conversations", "50"])["locales"][0].clone()
}

fn findings(sandbox: &Sandbox) -> String {
    rules(&sandbox.json(&["check", "pack"])).join(" ")
}

#[test]
fn a_reworded_line_is_marked_through_a_rename_until_its_sheet_comes_back() {
    let sandbox = pack("Der Tee ist heiß.");
    translate(&sandbox, "export --locale de_de");
    reword(&sandbox);
    translate(&sandbox, "import de_de.csv");
    assert_eq!(sandbox.run(&["rename", "tea", "brew", "pack"]).code, 0);
    assert_eq!(findings(&sandbox), "stale-translation");
    assert_eq!(status(&sandbox)["stale"][0]["key"], key("brew"));
    translate(&sandbox, "export --locale de_de --missing");
    let sheet = sandbox.read("de_de.csv");
    assert!(sheet.contains("The English has changed") && !sheet.contains(&key("hail")), "{sheet}");
    assert!(translate(&sandbox, "import de_de.csv").stdout.contains("kept 1 translation"));
    assert_eq!(findings(&sandbox), "");
}

#[test]
fn the_record_takes_both_sides_of_a_merge_and_refuses_a_later_format() {
    let sandbox = pack("Der Tee ist heiß.");
    translate(&sandbox, "record");
    let before = sandbox.read(RECORD);
    reword(&sandbox);
    assert_eq!(translate(&sandbox, "record --locale de_de --accept tea").code, 0);
    sandbox.write(RECORD, format!("\u{feff}{}{before}", sandbox.read(RECORD)).replace('\n', "\r\n"));
    assert_eq!(findings(&sandbox), "");
    sandbox.write(RECORD, "format 2\n");
    assert!(sandbox.run(&["check", "pack"]).stderr.contains("newer townstead"));
}

#[test]
fn a_blank_or_a_copy_is_still_to_do_until_a_translator_types_it() {
    assert_eq!(status(&pack(" "))["missing"][0]["state"], "blank");
    let sandbox = pack("The tea is hot.");
    assert_eq!(status(&sandbox)["missing"][0]["state"], "copy");
    translate(&sandbox, "export --locale de_de --missing");
    sandbox.write("de_de.csv", sandbox.read("de_de.csv").replace(r#"hot.","","#, r#"hot.","The tea is hot.","#));
    assert_eq!(translate(&sandbox, "import de_de.csv").code, 0);
    assert_eq!(status(&sandbox)["translated"], 2);
}

#[test]
fn excels_unicode_text_and_its_separator_line_are_read() {
    let sandbox = pack("");
    let text = format!("\u{feff}sep=\t\r\nkey\ttranslation\r\n{}\tHeißer Tee.\r\n", key("tea"));
    sandbox.write("de.txt", Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes)));
    assert_eq!(translate(&sandbox, "import de.txt --locale de_de").code, 0);
    assert!(sandbox.read(LANG).contains("Heißer Tee."));
    sandbox.zip("de.xlsx", [("book.xml", "")]);
    assert!(translate(&sandbox, "import de.xlsx").stderr.contains("workbook"));
}

#[test]
fn a_misspelt_locale_gets_no_sheet_unless_it_is_meant() {
    let sandbox = pack("Tee.");
    let ran = translate(&sandbox, "export --locale jp_jp");
    assert!(ran.stderr.contains("ja_jp") && !sandbox.path("jp_jp.csv").exists(), "{ran:?}");
    sandbox.write("pack/data/mine/lang/jp_jp.json", "{}");
    assert_eq!(findings(&sandbox), "unknown-locale");
    let mcmeta = json!({ "pack": { "pack_format": 15, "description": "" }, "language": { "jp_jp": {} } });
    sandbox.write("pack/pack.mcmeta", mcmeta.to_string());
    assert_eq!(findings(&sandbox), "");
}

#[test]
fn the_english_goes_to_a_site_and_only_translations_come_back() {
    let sandbox = pack("Tee.");
    assert_eq!(translate(&sandbox, "english").code, 0);
    assert_eq!(translate(&sandbox, "english --check").code, 0);
    reword(&sandbox);
    assert_eq!(translate(&sandbox, "english --check").code, 1);
    sandbox.write("pack/translations/pt-BR.json", lang("Good day, {other}.", "O chá está quente."));
    assert_eq!(translate(&sandbox, "import pack/translations/pt-BR.json").code, 0);
    let written: Value = serde_json::from_str(&sandbox.read("pack/data/mine/lang/pt_br.json")).unwrap();
    assert_eq!(written, json!({ key("tea"): "O chá está quente." }));
    // In both languages, it translates the English that the site had.
    assert_eq!(findings(&sandbox), "stale-translation stale-translation");
    sandbox.write("other/en_us.json", r#"{"menu.title": "Mine"}"#);
    assert_eq!(translate(&sandbox, "english --out other").code, 2);
}

#[test]
fn diff_still_marks_an_old_rewording_but_calls_it_no_change() {
    let sandbox = pack("Tee?");
    translate(&sandbox, "record");
    reword(&sandbox);
    let said = sandbox.run(&["diff", "pack", "pack", "--conversations", "200"]).stdout;
    assert!(said.contains("No change") && said.contains("still translates an earlier English"), "{said}");
}

#[test]
fn diff_fails_on_lost_texts_and_placeholders_and_shows_other_changes() {
    let sandbox = pack("Der Tee ist heiß.");
    sandbox.write(&LINES.replace("pack", "new"), sandbox.read(LINES));
    for (texts, list, words) in [
        (lang("Tag, {other}.", ""), "damage", "loses 1 text"),
        (lang("Tag, .", "Der Tee ist heiß."), "damage", "loses a placeholder"),
        (lang("Moin, {other}.", "Der Tee ist heiß."), "notices", "changes 1 text"),
    ] {
        sandbox.write(&LANG.replace("pack", "new"), texts);
        let diff = sandbox.json(&["diff", "pack", "new", "--conversations", "200"]);
        assert!(diff[list][0]["words"].as_str().is_some_and(|it| it.contains(words)), "{diff}");
        assert_eq!(diff["damage"] == json!([]), list == "notices");
    }
}
