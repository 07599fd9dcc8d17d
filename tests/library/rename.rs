//! Renaming, in memory, over the names of a sample pack.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use townstead::catalog::NameKind;
use townstead::cli::Disk;
use townstead::project::{Choices, Project, Settings};
use townstead::rename::{Kind, Name, named_files, names};
use townstead::source::{Memory, Pack};

type Tree = BTreeMap<PathBuf, String>;

fn sample() -> Tree {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("samples/highfold");
    let read = |path: String| (Path::new("pack").join(&path), std::fs::read_to_string(root.join(path)).unwrap());
    Pack::game_files(&Disk, &root).unwrap().into_iter().map(read).collect()
}

fn open(tree: &Tree) -> Project {
    let files = tree.iter().fold(Memory::default(), |files, (path, text)| files.with(path, text));
    let choices = Choices { packs: vec!["pack".into()], ..Choices::default() };
    Project::open(&Settings::resolve(Arc::new(files), choices).unwrap()).unwrap()
}

/// The tree afterwards, and the new name.
fn renamed(tree: &Tree, old: &Name, new: &str) -> (Tree, Name) {
    let (renamed, mut tree) = (open(tree).rename(&old.id, new, Some(old.kind)).unwrap(), tree.clone());
    assert_eq!((renamed.new_warnings, renamed.left_in), (0, vec![]));
    for edit in renamed.edits {
        assert_eq!(tree.remove(edit.moved_from.as_ref().unwrap_or(&edit.path)), edit.before);
        tree.insert(edit.path, edit.after);
    }
    (tree, renamed.new)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: std::env::var("PROPTEST_CASES").map_or(1, |cases| cases.parse().unwrap()),
        rng_seed: RngSeed::Fixed(13),
        max_shrink_iters: 0,
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn renaming_one_name_of_each_kind_and_back_restores_every_byte(pick: prop::sample::Index, word in "q[a-z0-9_]{3,9}") {
        let before = sample();
        let files = named_files(&open(&before)).unwrap();
        let [own, base] = [false, true].map(|is_base| names(files.iter().filter(|file| file.is_base == is_base)));
        let own: Vec<_> = own.difference(&base).filter(|name| !name.id.starts_with("townstead:")).collect();
        let kinds: Vec<_> = own.chunk_by(|one, other| one.kind == other.kind).collect();
        prop_assert!(kinds.len() >= 8);
        for old in kinds.into_iter().map(|names| *pick.get(names)) {
            let new = if old.kind == Kind::Key { format!("talk.{word}") } else { word.clone() };
            let (changed, new) = renamed(&before, old, &new);
            prop_assert!(changed != before, "{old}");
            prop_assert!(renamed(&changed, &new, &old.id).0 == before, "{old}");
        }
    }
}

#[test]
fn a_rename_sees_each_name_that_the_index_has() {
    let project = open(&sample());
    let files = named_files(&project).unwrap();
    use NameKind::*;
    for kind in [Pool, Move, Pair, Subject, Voice, Culture, Question, Register, StateKey, Memory, Quality, Text] {
        for occurrence in project.catalog.occurrences(kind) {
            let (place, name) = (occurrence.place(&project.sources), occurrence.name());
            let file = files.iter().find(|file| file.shown == project.sources.display_path(place.file)).unwrap();
            let mut same = file.mentions.iter().filter(|it| it.name.id == name.trim_start_matches('#'));
            let is_there = |span: &std::ops::Range<usize>| place.span.contains(&span.start);
            assert!(same.any(|it| it.written.as_ref().is_none_or(|it| is_there(&it.token.span))), "{occurrence:?}");
        }
    }
}
