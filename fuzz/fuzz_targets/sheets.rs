//! A translator's sheet, imported into the hamlet.
#![no_main]

use townstead::project::{Base, Settings};
use townstead::translate::{self, Import, Sheet, UnsavedWork};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(sheet) = Sheet::parse(text, "sheet.csv") else { return };
    let packs = vec![concat!(env!("CARGO_MANIFEST_DIR"), "/corpus/hamlet").into()];
    let settings =
        Settings { files: std::sync::Arc::new(townstead::cli::Disk), packs, base: Base::None, ..Settings::default() };
    let (project, locale) = (translate::open(&settings).expect("seed.py has been run"), "de_de".parse().unwrap());
    let Ok(import) = Import::new(&project.analyse().unwrap(), &sheet, Some(&locale), false) else { return };
    townstead::report::translate::import(&import, true);
    let is_spared = UnsavedWork::find(&project, &locale, Some(&sheet)).is_some();
    assert!(is_spared || import.edits.is_empty(), "export would replace a sheet that has something to import");
    for edit in &import.edits {
        let keys = |text| serde_json::from_str::<serde_json::Map<_, _>>(text).expect("a lang file is JSON");
        let after = keys(&edit.after);
        for (key, before) in keys(edit.before.as_deref().unwrap_or("{}")) {
            assert!(after.get(&key) == Some(&before) || import.changed.contains(&key), "{key} changed in silence");
        }
        assert!(import.added.iter().all(|key| after.contains_key(key)), "a key is said to be added, and is not");
    }
});
