//! The files that a terminal would write, as downloads.

use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use base64::Engine;
use serde_json::{Value, json};
use zip::ZipWriter;
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;

use super::{Refusal, SEED};
use crate::config::{JUDGEMENTS_FILE, TomlFile, judgements_text, parse_judgements};
use crate::english::count;
use crate::follows::Judgements;
use crate::lint::Fingerprints;
use crate::project::{FileEdit, Project, ProjectError, Settings};
use crate::proofread::{CONVERSATIONS_A_TRIAL, Options, apply};
use crate::report::hosted;
use crate::report::proofread::{changes, total};
use crate::report::terminal::plain;
use crate::source::{Medium, Pack, slashed};

/// The project's judgements with the new ones.
pub(super) fn judgements(project: &Project, new: String) -> Result<Value, Refusal> {
    Ok(json!({ "name": JUDGEMENTS_FILE, "text": judgements_text(&merged(project, new)?) }))
}

/// What `proofread --apply` would write after taking in the new judgements.
pub(super) fn applied(project: &Project, new: String) -> Result<Value, Refusal> {
    if project.has_load_errors() {
        return Err(Refusal::LoadErrors);
    }
    let settings = Settings { judgements: Arc::new(merged(project, new)?), ..Settings::clone(&project.settings) };
    let project = editable(&settings)?;
    let applied =
        apply(&project, Options { seed: SEED, conversations: CONVERSATIONS_A_TRIAL, allow_rarer: false }, |_| true)?;
    let words = hosted::lines(&(changes(&applied, &project.catalog) + &total(&applied, true)));
    download(&project, words, &applied.edits)
}

/// What `check --fix` would write.
pub(super) fn fixed(settings: &Settings, known: &Fingerprints) -> Result<Value, Refusal> {
    let project = editable(settings)?;
    let fixed = project.clone().fix_and_restack(known, |_| true)?;
    let words = [format!("Fixed {}.", count(fixed.edits.len(), "file"))].into_iter().chain(fixed.left_to_correct());
    download(&project, words.collect(), &fixed.edits)
}

fn merged(project: &Project, text: String) -> Result<Judgements, ProjectError> {
    let mut all = Judgements::clone(&project.settings.judgements);
    all.import(&project.catalog, &parse_judgements(&TomlFile { path: JUDGEMENTS_FILE.into(), text })?);
    Ok(all)
}

/// Reads the packs again, so that a file that has changed since the drop is refused, and not replaced by an older
/// text. Nothing is written in place, so a zip can count as a folder.
fn editable(settings: &Settings) -> Result<Project, ProjectError> {
    let as_folder = |pack: Pack| match pack.medium {
        Medium::Archive => {
            let root = PathBuf::from_iter([&pack.label].into_iter().chain(&pack.extra_folder));
            Pack { medium: Medium::Folder(root), ..pack }
        }
        _ => pack,
    };
    Project::of(settings, settings.read_packs(&settings.packs)?.into_iter().map(as_folder).collect())
}

/// The zip has the paths inside the pack, or those inside what was dropped if there are several packs.
fn download(project: &Project, mut words: Vec<String>, edits: &[FileEdit]) -> Result<Value, Refusal> {
    let Some(first) = edits.first() else { return Ok(json!({ "words": words, "zip": null })) };
    let top = if project.sources.given().len() == 1 { &first.pack } else { Path::new(".") };
    let files =
        Vec::from_iter(edits.iter().map(|it| (slashed(it.path.strip_prefix(top).unwrap_or(&it.path)), &it.after)));
    let folder = match top == Path::new(".") {
        true => "the folder from which you dragged your files".to_owned(),
        false => slashed(top),
    };
    words.push(format!("Unpack the zip, and copy its files into {}. They replace these:", plain(&folder)));
    words.extend(files.iter().map(|(path, _)| format!("  {}", plain(path))));
    Ok(json!({ "words": words, "zip": base64::engine::general_purpose::STANDARD.encode(zip(&files)?) }))
}

fn zip(files: &[(String, &String)]) -> ZipResult<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, text) in files {
        zip.start_file(path, SimpleFileOptions::default())?;
        zip.write_all(text.as_bytes())?;
    }
    Ok(zip.finish()?.into_inner())
}
