//! From a position to the name there, and from a name to its definition and its uses.

use townstead::project::{Project, Settings};

#[test]
fn a_name_leads_to_its_definition_and_its_uses() {
    let settings = Settings {
        files: std::sync::Arc::new(townstead::cli::Disk),
        packs: vec![concat!(env!("CARGO_MANIFEST_DIR"), "/samples/highfold").into()],
        ..Settings::default()
    };
    let Project { sources, catalog, .. } = Project::open(&settings).unwrap();
    let mut files = sources.files().filter(|(id, file)| sources.is_own(*id) && file.path.contains("dialogue_line"));
    let (file, at) = files.find_map(|(id, file)| Some((id, file.text.find(r#""voice": ""#)? + 12))).unwrap();
    let voice = catalog.occurrence_at(&sources, file, at).unwrap();
    let (definitions, uses) = catalog.same_name(voice);
    assert_eq!(voice.name(), "highfold:shepherd");
    assert_eq!(
        Vec::from_iter(definitions.iter().map(|it| &sources.file(it.origin.file).path)),
        ["data/highfold/dialogue_voice/shepherd.json"]
    );
    for place in uses.iter().map(|it| it.place(&sources)) {
        assert_eq!(&sources.file(place.file).text[place.span], r#""highfold:shepherd""#);
    }
    assert!(uses.len() > 1 && catalog.occurrence_at(&sources, file, 1).is_none());
}
