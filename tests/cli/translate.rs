//! `translate`: status, and a sheet's way out and back.

use serde_json::{Value, json};

use crate::support::{Ran, Sandbox, repository};

const LINES: &str = "pack/data/mine/dialogue_line/greeting.json";
const LANG: &str = "pack/data/mine/lang/de_de.json";
const SHEET: &str = "de_de.csv";
const GERMAN: &str =
    "\u{feff}{\r\n\t// greetings\r\n\t'dialogue.townstead.common.greeting.one': \"Gr\\u00fc\u{df} dich. \" // ok\r\n}";
const TRANSLATION: usize = 2;

fn key(id: &str) -> String {
    format!("dialogue.townstead.common.greeting.{id}")
}

fn write_lines(sandbox: &Sandbox, lines: Value) {
    let file = json!({ "schema": "townstead:dialogue_line/v1", "pool": "greeting", "lines": lines });
    sandbox.write(LINES, file.to_string());
}

fn pack() -> Sandbox {
    let sandbox = Sandbox::new();
    let often = json!({ "text": "Well met, {other}.", "weight": 100 });
    let [one, two] = ["Hello there.", "Good day."].map(|text| json!({ "text": text, "stages": ["senior"] }));
    write_lines(&sandbox, json!({ "one": one, "two": two, "often": often, "dead": "Hi, {nobody}." }));
    sandbox.write(LANG, GERMAN);
    sandbox
}

fn export(sandbox: &Sandbox, more: &[&str]) -> Ran {
    sandbox.run(&[&["translate", "export", "pack", "--locale", "de_de", "--conversations", "300"], more].concat())
}

fn exported() -> Sandbox {
    let sandbox = pack();
    assert_eq!(export(&sandbox, &[]).code, 0);
    sandbox
}

fn import(sandbox: &Sandbox, more: &[&str]) -> Ran {
    sandbox.run(&[&["translate", "import", SHEET, "pack"], more].concat())
}

/// Each problem's reason, and whether its row was refused.
fn reasons(sandbox: &Sandbox) -> Vec<(String, bool)> {
    let report = sandbox.json(&["translate", "import", SHEET, "pack"]);
    let problems = report["diagnostics"].as_array().unwrap().iter();
    problems.map(|it| (it["reason"].as_str().unwrap().to_owned(), it["refused"] == true)).collect()
}

fn rows(sandbox: &Sandbox) -> Vec<Vec<String>> {
    let mut reader = csv::ReaderBuilder::new().has_headers(false).from_path(sandbox.path(SHEET)).unwrap();
    reader.deserialize().map(Result::unwrap).collect()
}

fn save(sandbox: &Sandbox, rows: &[Vec<String>], separator: u8) {
    let mut writer =
        csv::WriterBuilder::new().delimiter(separator).flexible(true).from_path(sandbox.path(SHEET)).unwrap();
    rows.iter().for_each(|row| writer.write_record(row).unwrap());
}

fn fill(sandbox: &Sandbox, key: &str, cell: &str) {
    let mut rows = rows(sandbox);
    rows.iter_mut().find(|row| row[0] == key).unwrap()[TRANSLATION] = cell.to_owned();
    save(sandbox, &rows, b',');
}

#[test]
fn status_weighs_missing_keys_by_how_often_they_are_heard() {
    let sandbox = pack();
    let status = || sandbox.json(&["translate", "status", "pack", "--conversations", "600"]);
    let (before, shares) = (status(), ["translated_share", "whole_share"]);
    let german = &before["locales"][0];
    assert_eq!((&before["keys"], &german["locale"], &german["translated"]), (&json!(3), &json!("de_de"), &json!(1)));
    assert_eq!(german["missing"][0]["key"], key("often"));
    assert!(german["whole_share"].as_f64().unwrap() < 0.3, "{german}");
    sandbox.write(LANG, json!({ key("one"): "Eins.", key("two"): "Zwei.", key("often"): "Oft." }).to_string());
    let after = status();
    assert_eq!(shares.map(|share| after["locales"][0][share].as_f64()), [Some(1.0); 2]);
}

#[test]
fn a_sheet_has_the_living_lines_with_their_context() {
    let sandbox = exported();
    let rows = rows(&sandbox);
    assert!(sandbox.read(SHEET).starts_with('\u{feff}'));
    assert_eq!(rows.len(), 4);
    assert_eq!(rows[1][..4], [&key("often"), "Well met, {other}.", "", "Any villager, in the pool greeting."]);
}

#[test]
fn an_unchanged_sheet_changes_no_byte() {
    let sandbox = exported();
    assert_eq!((import(&sandbox, &[]).code, sandbox.read(LANG)), (0, GERMAN.to_owned()));
    assert_eq!(reasons(&sandbox), []);
}

#[test]
fn an_import_keeps_the_layout_and_an_empty_cell_deletes_nothing() {
    let sandbox = exported();
    fill(&sandbox, &key("one"), "");
    fill(&sandbox, &key("two"), "Guten \"Tag\".");
    assert_eq!((import(&sandbox, &["--dry-run"]).code, sandbox.read(LANG)), (0, GERMAN.to_owned()));
    assert_eq!(import(&sandbox, &[]).code, 0);
    let added = format!(", // ok\r\n\t\"{}\": \"Guten \\\"Tag\\\".\"", key("two"));
    assert_eq!(sandbox.read(LANG), GERMAN.replace(" // ok", &added));
}

#[test]
fn a_sheet_as_spreadsheets_save_it_gives_the_same_result() {
    let sandbox = exported();
    fill(&sandbox, &key("two"), "Tag; schön, nicht?");
    let mut rows = rows(&sandbox);
    import(&sandbox, &[]);
    let expected = sandbox.read(LANG);
    rows[0].iter_mut().for_each(|heading| *heading = format!(" {} ", heading.to_uppercase()));
    rows[1..].reverse();
    rows.iter_mut().for_each(|row| row.reverse());
    rows.insert(2, vec![String::new(); 8]);
    rows.insert(0, vec!["German, second pass".to_owned()]);
    for separator in [b',', b';', b'\t'] {
        sandbox.write(LANG, GERMAN);
        save(&sandbox, &rows, separator);
        assert_eq!((import(&sandbox, &[]).code, &sandbox.read(LANG)), (0, &expected));
    }
}

#[test]
fn a_sheet_in_another_encoding_is_refused_by_name() {
    let sandbox = exported();
    let text = sandbox.read(SHEET);
    let latin1: Vec<_> = text[3..].chars().map(|letter| u8::try_from(letter).unwrap_or(b'?')).collect();
    let ascii = text[3..].replace(|letter: char| !letter.is_ascii(), "?");
    for bytes in [latin1, ascii.into_bytes()] {
        sandbox.write(SHEET, bytes);
        let ran = import(&sandbox, &[]);
        assert!(ran.code == 2 && ran.stderr.contains("CSV UTF-8"), "{ran:?}");
    }
}

#[test]
fn no_cell_is_a_formula_and_the_protection_comes_off() {
    let sandbox = Sandbox::new();
    let texts = ["=1+1.", "'=A1.", "'Tis so.", "- Hallo;@you."];
    write_lines(&sandbox, (0..).zip(texts).map(|(id, text)| (format!("l{id}"), json!(text))).collect());
    export(&sandbox, &[]);
    let mut rows = rows(&sandbox);
    assert!(rows.iter().flatten().flat_map(|cell| cell.split(';')).all(|it| !it.starts_with(['=', '+', '-', '@'])));
    rows[1..].iter_mut().for_each(|row| row[TRANSLATION] = row[1].clone());
    save(&sandbox, &rows, b',');
    assert_eq!(import(&sandbox, &[]).code, 0);
    let written: Value = serde_json::from_str(&sandbox.read(LANG)).unwrap();
    assert_eq!(written, (0..).zip(texts).map(|(id, text)| (key(&format!("l{id}")), json!(text))).collect::<Value>());
}

#[test]
fn a_newer_translation_in_the_lang_file_is_kept() {
    let sandbox = exported();
    let newer = json!({ key("one"): "Neuer." }).to_string();
    sandbox.write(LANG, &newer);
    assert_eq!(reasons(&sandbox), [("outdated".into(), false)]);
    assert_eq!((import(&sandbox, &["--force"]).code, &sandbox.read(LANG)), (0, &newer));
    fill(&sandbox, &key("one"), "Meins.");
    assert_eq!(reasons(&sandbox), [("conflict".into(), true)]);
    assert_eq!((import(&sandbox, &[]).code, &sandbox.read(LANG)), (1, &newer));
    assert_eq!((import(&sandbox, &["--force"]).code, sandbox.read(LANG)), (0, newer.replace("Neuer", "Meins")));
}

#[test]
fn a_row_whose_english_changed_is_named() {
    let sandbox = exported();
    fill(&sandbox, &key("two"), "Guten Tag.");
    sandbox.write(LINES, sandbox.read(LINES).replace("Good day.", "Good \\u001b[2Jnight."));
    let ran = import(&sandbox, &["--color", "always"]);
    assert!(ran.stdout.contains(&key("two")) && ran.stdout.contains("Good \\u{1b}[2Jnight."), "{ran:?}");
}

#[test]
fn doubtful_rows_are_named_and_the_rest_are_written() {
    let sandbox = pack();
    let [one, two, often, dead] = ["one", "two", "often", "dead"].map(key);
    let sheet = format!(
        "key,translation\n{one},Anders.\n{two},A.\n{two},B.\nnone,C.\n{dead},#NAME?\n{often},Ja, nein.\n{often},Gut.\n"
    );
    sandbox.write(SHEET, sheet);
    assert!(import(&sandbox, &[]).stderr.contains("--locale"));
    let report = sandbox.json(&["translate", "import", SHEET, "pack", "--locale", "de-DE"]);
    let problems: Vec<_> =
        report["diagnostics"].as_array().unwrap().iter().map(|it| json!([it["line"], it["reason"]])).collect();
    let reasons = ["unstamped", "repeated-key", "repeated-key", "unknown-key", "failed-formula", "shifted-columns"];
    assert_eq!(problems, (2..).zip(reasons).map(|it| json!(it)).collect::<Vec<_>>());
    assert_eq!((&report["added"], &report["changed"]), (&json!([often]), &json!([])));
}

#[test]
fn a_row_that_fails_the_lint_is_not_written() {
    let sandbox = exported();
    fill(&sandbox, &key("one"), "Hallo, {othre}.");
    fill(&sandbox, &key("two"), "Guten \"Tag\", {Other}.");
    fill(&sandbox, &key("often"), "Hallo, {other.gender:f=Nachbarin|*=Nachbar}.");
    let ran = import(&sandbox, &[]);
    assert!(ran.code == 1 && ran.stdout.contains("[translation-needs-slot]"), "{ran:?}");
    let written = sandbox.read(LANG);
    assert!(written.contains("Nachbarin") && written.contains("dich") && !written.contains("Guten"), "{ran:?}");
}

#[test]
fn a_sheet_is_not_imported_as_another_language() {
    let ran = import(&exported(), &["--locale", "fr_fr"]);
    assert!(ran.code == 2 && ran.stderr.contains("exported for de_de"), "{ran:?}");
}

#[test]
fn export_does_not_overwrite_work() {
    let sandbox = exported();
    assert_eq!(export(&sandbox, &[]).code, 0);
    fill(&sandbox, &key("two"), "Guten Tag.");
    let sheet = sandbox.read(SHEET);
    assert_eq!((export(&sandbox, &[]).code, sandbox.read(SHEET)), (2, sheet));
    import(&sandbox, &[]);
    assert_eq!(export(&sandbox, &["--missing"]).code, 0);
    assert_eq!(rows(&sandbox).len(), 2);
    for other in ["shopping list", "key,translation,notes\na,,ask Ines"] {
        sandbox.write(SHEET, other);
        assert_eq!((export(&sandbox, &[]).code, export(&sandbox, &["--force"]).code), (2, 0));
    }
}

#[test]
fn a_lang_file_that_does_not_load_is_left_alone() {
    let sandbox = exported();
    fill(&sandbox, &key("two"), "Guten Tag.");
    sandbox.write(LANG, "{ \"a\": \"b\", }");
    let ran = import(&sandbox, &[]);
    assert!(ran.code == 2 && ran.stderr.contains(LANG), "{ran:?}");
    assert_eq!(sandbox.read(LANG), "{ \"a\": \"b\", }");
}

#[test]
fn a_zip_is_never_written_to() {
    let sandbox = exported();
    fill(&sandbox, &key("one"), "Servus.");
    sandbox.zip("pack.zip", [LINES, LANG].map(|path| (&path["pack/".len()..], sandbox.read(path))));
    assert_eq!(sandbox.run(&["translate", "import", SHEET, "pack.zip"]).code, 2);
    sandbox.write("mine/pack.mcmeta", crate::support::MCMETA);
    assert_eq!(sandbox.run(&["translate", "import", SHEET, "mine", "pack.zip"]).code, 0);
    // At the zip's own path, the new file would hide the zip's whole.
    assert!(sandbox.read("mine/data/zz_mine/lang/de_de.json").contains("Servus."));
}

#[test]
fn the_mods_lines_and_set_pieces_go_into_an_empty_pack() {
    let (sandbox, base) = (Sandbox::new(), repository("base"));
    let base = ["--base", base.to_str().unwrap()];
    sandbox.write("pack/pack.mcmeta", crate::support::MCMETA);
    assert!(export(&sandbox, &["--include-base"]).stderr.contains("--base"));
    assert!(export(&sandbox, &base).stderr.contains("--include-base"));
    assert_eq!(export(&sandbox, &[&base[..], &["--include-base"]].concat()).code, 0);
    let rows = rows(&sandbox);
    assert!(rows.iter().any(|row| !row[5].is_empty()));
    let keys = ["Any villager", "The villager", "Nobody"]
        .map(|who| &rows.iter().find(|row| row[3].starts_with(who)).unwrap()[0]);
    keys.iter().for_each(|key| fill(&sandbox, key, "So ist es."));
    assert_eq!(import(&sandbox, &base).code, 0);
    let written: Value = serde_json::from_str(&sandbox.read("pack/data/pack/lang/de_de.json")).unwrap();
    assert_eq!(written, keys.iter().map(|&key| (key.clone(), json!("So ist es."))).collect::<Value>());
}

#[test]
fn text_in_the_wrong_column_is_named_by_import_and_spared_by_export() {
    let sandbox = exported();
    let exported = rows(&sandbox);
    for column in [0, 1, 3, 4, 5, 6, 7, 8] {
        let mut rows = exported.clone();
        rows[0].push("Deutsch".to_owned());
        rows[1].push(String::new());
        rows[1][column] = "Seid gegrüßt.".to_owned();
        save(&sandbox, &rows, b',');
        let (sheet, ran) = (sandbox.read(SHEET), import(&sandbox, &[]));
        assert!(ran.code == 1 && ran.stdout.contains(&rows[0][column]), "{ran:?}");
        assert_eq!((export(&sandbox, &[]).code, sandbox.read(SHEET)), (2, sheet));
    }
}

#[test]
fn an_untouched_sheet_is_replaced_but_not_one_with_a_title() {
    let sandbox = exported();
    sandbox.write(LINES, sandbox.read(LINES).replace("Good day.", "Good night."));
    save(&sandbox, &rows(&sandbox), b';');
    assert!(export(&sandbox, &[]).code == 0 && sandbox.read(SHEET).contains("Good night."));
    save(&sandbox, &[vec![vec!["Ask Ines about row 3".to_owned()]], rows(&sandbox)].concat(), b',');
    assert_eq!(export(&sandbox, &[]).code, 2);
}

#[test]
fn a_sheet_with_each_row_in_one_cell_is_read() {
    let sandbox = exported();
    fill(&sandbox, &key("two"), "Guten Tag.");
    save(&sandbox, &Vec::from_iter(sandbox.read(SHEET).lines().map(|line| vec![line.to_owned()])), b';');
    assert!(import(&sandbox, &[]).code == 0 && sandbox.read(LANG).contains("Guten Tag."));
}

#[test]
fn an_import_into_two_packs_writes_both_or_neither() {
    let (sandbox, other) = (pack(), "top/data/top/lang/de_de.json");
    sandbox.write(other, json!({ key("two"): "" }).to_string());
    sandbox.write(SHEET, format!("key,translation\n{},Oft.\n{},Zwei.\n", key("often"), key("two")));
    let mut permissions = sandbox.path(other).metadata().unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(sandbox.path(other), permissions).unwrap();
    let ran = import(&sandbox, &["top", "--locale", "de_de"]);
    assert!(ran.code == 2 && ran.stderr.contains("read-only") && sandbox.read(LANG) == GERMAN, "{ran:?}");
}
