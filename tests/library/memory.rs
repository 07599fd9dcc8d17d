//! An analysis of files that are on no disk, as an editor or a web page needs one.

use std::sync::Arc;

use townstead::cli::Disk;
use townstead::project::{Analysis, Choices, Project, Settings};
use townstead::source::{FileId, Files, Memory};

const HELLO: &str = "pack/data/mypack/dialogue_line/hello.json";
const EARLIER: &str = "pack/data/early/dialogue_line/bye.json";

fn lines(pool: &str, text: &str) -> String {
    format!(r#"{{"schema": "townstead:dialogue_line/v1", "pool": "{pool}", "lines": {{"mine": "{text}"}}}}"#)
}

fn analyse(files: Arc<dyn Files>, choices: Choices) -> Analysis {
    Project::open(&Settings::resolve(files, choices).unwrap()).unwrap().analyse().unwrap()
}

fn ids(analysis: &Analysis) -> Vec<(FileId, String)> {
    let sources = &analysis.project.sources;
    sources.files().map(|(id, _)| (id, sources.display_path(id))).collect()
}

fn faulty_files(analysis: &Analysis) -> Vec<String> {
    analysis.findings.diagnostics.iter().map(|it| analysis.project.sources.display_path(it.place.file)).collect()
}

#[test]
fn an_analysis_is_kept_and_shared_and_its_ids_outlast_unsaved_buffers() {
    let saved = Memory::default()
        .with("townstead.toml", "packs = ['pack']")
        .with("pack/pack.mcmeta", r#"{"pack": {"pack_format": 15, "description": ""}}"#)
        .with(HELLO, lines("greeting", "Hail!"));
    let saved = Arc::new(saved);
    let unsaved = Memory::over(saved.clone())
        .with(HELLO, lines("greeting", "Hail, {who}!"))
        .with(EARLIER, lines("farewell", "Bye, {who}!"));
    let (before, after) =
        (analyse(saved, Choices::default()), Arc::new(analyse(Arc::new(unsaved), Choices::default())));
    let shared = after.clone();
    assert_eq!(std::thread::spawn(move || faulty_files(&shared)).join().unwrap(), [EARLIER, HELLO]);
    assert_eq!(faulty_files(&before), [""; 0]);
    let mut kept = ids(&after);
    kept.retain(|(_, path)| path != EARLIER);
    assert_eq!(kept, ids(&before));
}

#[test]
fn a_buffer_hides_a_file_on_disk_however_its_path_is_spelt() {
    let folder = tempfile::tempdir().unwrap();
    let (pack, file) = (folder.path().join("kubejs"), "data/mypack/dialogue_line/hello.json");
    std::fs::create_dir_all(pack.join(file).parent().unwrap()).unwrap();
    std::fs::write(pack.join(file), "{,").unwrap();
    let files = Memory::over(Arc::new(Disk)).with(pack.join("data/..").join(file), lines("greeting", "Hail!"));
    assert_eq!(faulty_files(&analyse(Arc::new(files), Choices { packs: vec![pack], ..Choices::default() })), [""; 0]);
}
