//! What `--fix` promises of any pack. The fuzz target `fix` uses this too.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use townstead::format::LoadErrorKind;
use townstead::lint::Fingerprints;
use townstead::project::{Base, Project, Settings};
use townstead::source::{Memory, slashed};

/// Texts, by their path in the pack.
pub type Files = BTreeMap<String, String>;

fn open(settings: &Settings, files: &Files) -> Option<Project> {
    let files = files.iter().fold(Memory::default(), |files, (path, text)| files.with(format!("kubejs/{path}"), text));
    Project::open(&Settings { files: Arc::new(files), packs: vec!["kubejs".into()], ..settings.clone() }).ok()
}

/// Fixes a pack that needs no base, and gives the result. Panics if it has not settled, or if a file is worse.
pub fn fix_and_check(files: &Files) -> Option<Files> {
    let (settings, none) = (Settings { base: Base::None, ..Settings::default() }, Fingerprints::default());
    let mut fixed = files.clone();
    for edit in open(&settings, files)?.fix(&none, |_| true).unwrap().edits {
        let path = slashed(edit.path.strip_prefix(&edit.pack).unwrap());
        assert_eq!(fixed.insert(path, edit.after), edit.before);
    }
    let [before, after] = [files, &fixed].map(|files| open(&settings, files).unwrap());
    let faulty = |project: &Project, is_it: fn(&LoadErrorKind) -> bool| -> Vec<_> {
        project.load_report.load_errors.iter().filter(|it| is_it(&it.problem)).map(|it| it.place.file).collect()
    };
    let [broken, still_broken] =
        [&before, &after].map(|it| HashSet::<_>::from_iter(faulty(it, |it| matches!(it, LoadErrorKind::Syntax(_)))));
    assert!(still_broken.is_subset(&broken), "a file is no longer JSON");
    // Fixing a file's syntax uncovers whatever it holds, and that can bear on the other files.
    if broken == still_broken {
        let repeats =
            [&before, &after].map(|it| faulty(it, |it| matches!(it, LoadErrorKind::RepeatedKey { .. })).len());
        assert!(repeats[1] <= repeats[0], "a key stands twice");
        assert!(after.load_report.lost.len() <= before.load_report.lost.len(), "a file no longer loads");
        let alive = [&before, &after].map(|project| {
            let it = &project.analyse().unwrap();
            it.context.catalog.spoken_parts().filter(|(id, _)| !it.context.proof.is_dead(*id)).count()
        });
        assert!(alive[1] >= alive[0], "a line can no longer be said");
    }
    let again = after.fix(&none, |_| true).unwrap().edits;
    assert!(again.is_empty(), "a second run changes more: {again:?}");
    let analysis = before.analyse().unwrap();
    let known = Fingerprints::of(&analysis.context, &analysis.findings.diagnostics);
    assert!(before.fix(&known, |_| true).unwrap().edits.is_empty(), "a finding in the baseline was fixed");
    Some(fixed)
}
