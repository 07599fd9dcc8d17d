//! `townstead/judge`: accepts, rejects or clears a pair, as `townstead proofread` does.

use std::sync::Mutex;

use gen_lsp_types::TextDocumentIdentifier;
use serde::Deserialize;
use serde_json::{Value, json};

use super::line_view::LineView;
use super::{Event, RequestError, Snapshot, locked};
use crate::cli::judgements::store;
use crate::follows::{Judgement, Status, group_of};
use crate::source::slashed;

/// Otherwise the second of two quick judgements would take the first for another program's save.
static WRITING: Mutex<()> = Mutex::new(());

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Params {
    text_document: TextDocumentIdentifier,
    reply: String,
    cue: String,
    status: Status,
}

pub fn judge(snapshot: &Snapshot, params: Params) -> Result<Value, RequestError> {
    let checked = match LineView::new(snapshot, &params.text_document.uri) {
        // The judgement before this one is a change too, and must not lose it.
        Err(RequestError::Changed) => snapshot.recent(snapshot.document(&params.text_document.uri)?)?,
        view => view?.checked,
    };
    let project = &checked.analysis().project;
    let (catalog, missing) = (&project.catalog, |what| RequestError::Failed(format!("{what} Nothing was saved.")));
    let reply = catalog.part_by_key(&params.reply).filter(|&part| project.own_parts()[part]);
    let reply = reply.ok_or_else(|| missing(format!("{} is not one of your own parts.", params.reply)))?;
    let cue =
        catalog.sayable_by_key(&params.cue).ok_or_else(|| missing(format!("There is no line {}.", params.cue)))?;
    let (path, _writing) = (project.settings.judgements_path(), locked(&WRITING));
    let stored = store(checked.root.folder.join(&path), |judgements| match params.status {
        Status::New => judgements.clear(&params.reply, &params.cue),
        status => judgements.set(catalog, Judgement::of_pair(catalog, status == Status::Accepted, reply, cue)),
    });
    let status = stored.map_err(RequestError::failed)?.status(catalog, &project.sources, reply, cue);
    _ = snapshot.events.send(Event::DiskChanged(checked.root.clone()));
    let message = match (status == params.status, slashed(&path), group_of(catalog, cue)) {
        (true, path, _) => format!("Your judgements are in {path}."),
        (false, path, group) => format!("You judged this line after all of {group}. To undo that, edit {path}."),
    };
    Ok(json!({"status": status, "message": message}))
}
