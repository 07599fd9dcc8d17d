//! Completion and hover, at any place in any text.

use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use townstead::editor::assist::Site;
use townstead::project::{Analysis, Project, Settings};

static ANALYSIS: LazyLock<Analysis> = LazyLock::new(|| {
    let settings = Settings {
        files: std::sync::Arc::new(townstead::cli::Disk),
        packs: vec![concat!(env!("CARGO_MANIFEST_DIR"), "/samples/highfold").into()],
        ..Settings::default()
    };
    Project::open(&settings).unwrap().analyse().unwrap()
});

/// An editor drops an item whose range is not on the cursor's line, around the cursor.
fn ask(analysis: Option<&Analysis>, path: &str, text: &str, offset: usize) {
    let Some(site) = Site::new(analysis, path, text, offset) else { return };
    let (offset, completion) = (text.floor_char_boundary(offset), site.completion(None));
    for item in completion.items {
        assert!(item.span.start <= offset && offset <= item.span.end, "{item:?} at {offset} of {text}");
        assert!(!text[item.span.clone()].contains(['\r', '\n']), "{item:?} in {text}");
        assert!(completion.missing_comma.is_none_or(|at| at <= item.span.start));
    }
    assert!(site.meaning().is_none_or(|it| it.span.contains(&offset) && text.get(it.span).is_some()));
}

#[test]
fn every_place_of_every_prefix_is_safe() {
    let line = "{ // é\r\n lines: {'a': \"🐑\\\"{x.gender:f=é|} {s/é}\",\n  \"b\" = {act: [é:b, /**/ \"\\";
    for (folder, text) in [("dialogue_line", line), ("dialogue_frame", r#"{"frames":[{"slots":[" é  m", a ]}}]"#)] {
        for end in (0..=text.len()).filter(|&end| text.is_char_boundary(end)) {
            (0..=end + 1).for_each(|offset| ask(None, &format!("data/a/{folder}/b.json"), &text[..end], offset));
        }
    }
    ask(None, "data/a/dialogue_line/b.json", &"[{".repeat(100_000), 150_000);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn damaged_files_are_safe(file: Index, cut: Index, end: Index, typed in "[\"'{}\\[\\]:,!#/*|=\\\\ \r\né🐑a]{0,4}", places: [Index; 4]) {
        let files = Vec::from_iter(ANALYSIS.project.sources.files().map(|it| it.1));
        let file = file.get(&files);
        let at = |index: Index, text: &str| text.floor_char_boundary(index.index(text.len() + 1));
        let (before, after) = file.text.split_at(at(cut, &file.text));
        for text in [[before, &typed, after].concat(), [before, &typed, &after[..at(end, after)]].concat()] {
            for offset in places.iter().map(|&it| at(it, &text)).chain([before.len() + typed.len(), text.len()]) {
                ask(Some(&ANALYSIS), &file.path, &text, offset);
            }
        }
    }
}
