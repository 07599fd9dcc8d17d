//! `townstead/preview` and `townstead/pairs`: the dialogues and the pairs that have the line under the cursor.

use std::sync::Arc;

use gen_lsp_types::{Position, TextDocumentIdentifier};
use serde::Deserialize;
use serde_json::{Value, json};

use super::line_view::LineView;
use super::simulations::{SEED, with_run};
use super::{RequestError, Snapshot};
use crate::catalog::Sayable;
use crate::editor::lines::{Quoted, line_near};
use crate::editor::pairs::Pairs;
use crate::editor::preview::{Chosen, Piece, Preview, Spoken, base_note};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Params {
    text_document: TextDocumentIdentifier,
    position: Position,
    /// The line to take if the cursor is on none.
    key: Option<String>,
    choices: Option<Chosen>,
    seed: Option<u64>,
}

impl Params {
    /// With what the writer should know of how it was found.
    fn line(&self, view: &LineView) -> (Option<Sayable>, Vec<String>) {
        let project = &view.checked.analysis().project;
        let line = line_near(project, view.file, view.offset(self.position));
        let line = line.or_else(|| project.catalog.sayable_by_key(self.key.as_ref()?));
        let note = match (line, view.is_half_typed()) {
            (Some(_), _) if !Arc::ptr_eq(&view.checked, &view.current) => {
                Some("An open file has a mistake, so this shows the line as it was before.")
            }
            (Some(_), _) => None,
            (None, false) => Some("Put the cursor on a line that a villager says."),
            (None, true) => Some("This file has a mistake, so the game would leave it out. Fix that first."),
        };
        (line, note.into_iter().map(str::to_owned).collect())
    }
}

fn quoted(view: &LineView, Quoted { key, text, place }: &Quoted) -> Value {
    json!({"key": key, "text": text, "location": view.checked.location(place)})
}

pub fn preview(snapshot: &Snapshot, params: Params) -> Result<Value, RequestError> {
    let view = &LineView::new(snapshot, &params.text_document.uri)?;
    let (analysis, cancel, (line, mut notes)) = (view.checked.analysis(), view.cancel("preview")?, params.line(view));
    let (chosen, seed) = (params.choices.unwrap_or_default(), params.seed.unwrap_or(SEED));
    let preview =
        line.map(|line| Preview::new(analysis, line, &chosen, seed, &cancel)).transpose()?.unwrap_or_default();
    let line = line.map(|line| Quoted::new(&analysis.project, line));
    let piece = |Piece { text, key, place }: &Piece| {
        let location = place.as_ref().and_then(|place| view.checked.location(place));
        json!({"text": text, "key": key, "location": location, "current": key.as_ref() == line.as_ref().map(|it| &it.key)})
    };
    let spoken = |Spoken { speaker, before, text, pieces }: &Spoken| {
        let parts = Value::from_iter(pieces.iter().map(piece));
        json!({"speaker": speaker, "before": before, "text": text, "parts": parts})
    };
    let dialogues = preview.dialogues.iter().map(|script| {
        let lines = Value::from_iter(script.lines.iter().map(spoken));
        json!({"setting": script.setting, "lines": lines})
    });
    notes.extend(preview.notes);
    Ok(json!({
        "line": line.as_ref().map(|line| quoted(view, line)),
        "notes": notes,
        "choices": chosen.choices(analysis),
        "dialogues": Value::from_iter(dialogues),
        "footer": base_note(&analysis.project),
    }))
}

pub fn pairs(snapshot: &Snapshot, params: Params) -> Result<Value, RequestError> {
    let view = &LineView::new(snapshot, &params.text_document.uri)?;
    let (analysis, cancel, (line, mut notes)) = (view.checked.analysis(), view.cancel("pairs")?, params.line(view));
    let Some(line) = line else { return Ok(json!({"line": null, "notes": notes, "pairs": []})) };
    let found = with_run(analysis, snapshot.simulations.conversations, cancel, |run| Pairs::new(analysis, run, line))?;
    let pairs = found.pairs.iter().map(|it| {
        let [cue, reply] = [&it.cue, &it.reply].map(|line| quoted(view, line));
        json!({"group": it.group, "cue": cue, "reply": reply, "heard": it.heard, "status": it.status})
    });
    notes.extend(found.notes);
    let line = quoted(view, &Quoted::new(&analysis.project, line));
    Ok(json!({"line": line, "notes": notes, "pairs": Value::from_iter(pairs)}))
}
