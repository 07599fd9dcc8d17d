//! How often each line is heard, at the end of its row.

use gen_lsp_types::InlayHintParams;
use serde_json::{Value, json};

use super::line_view::LineView;
use super::{RequestError, Snapshot};
use crate::editor::lines::row_end;

pub fn inlay_hints(snapshot: &Snapshot, params: InlayHintParams) -> Result<Vec<Value>, RequestError> {
    let view = LineView::new(snapshot, &params.text_document.uri)?;
    let frequencies = snapshot.simulations.frequencies(&view.current)?;
    let (follow, text, wanted) = (view.follow(), &view.now.contents, view.now.span(params.range));
    let mut row = 0;
    let hints = view.entries.iter().enumerate().filter_map(|(index, entry)| {
        let name = follow(entry.name.clone())?;
        row = if name.end <= row { row } else { row_end(text, name.end) };
        let next = view.entries.get(index + 1).and_then(|next| follow(next.name.clone()));
        let shares_row = next.is_some_and(|next| next.start < row);
        let at = if shares_row { follow(entry.name.start..entry.end)?.end } else { row };
        let is_wanted = wanted.start <= at && name.start <= wanted.end;
        let hint = is_wanted.then(|| frequencies.hint(view.checked.analysis(), entry.line))??;
        let tooltip = Some(hint.detail).filter(|detail| !detail.is_empty());
        let mut hint = json!({"position": view.now.position(at), "label": hint.label, "paddingLeft": true});
        tooltip.into_iter().for_each(|tooltip| hint["tooltip"] = tooltip.into());
        Some(hint)
    });
    Ok(hints.collect())
}
