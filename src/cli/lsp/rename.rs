//! Renaming the name under the cursor, as `townstead rename` would.

use gen_lsp_types::{PrepareRenameParams, RenameParams, TextDocumentPositionParams};
use serde_json::{Value, json};

use super::workspace_edit::{Change, workspace_edit};
use super::{Checked, RequestError, Snapshot, Text, client};
use crate::cli::write;
use crate::project::{FileEdit, Project};
use crate::rename::{NameAt, RenameError};

impl From<RenameError> for RequestError {
    fn from(error: RenameError) -> Self {
        if matches!(error, RenameError::Cancelled(_)) { Self::Changed } else { Self::failed(error) }
    }
}

pub fn prepare(snapshot: &Snapshot, params: PrepareRenameParams) -> Result<Value, RequestError> {
    let at = params.text_document_position_params;
    let (_, _, NameAt { span, spelling, .. }) = name_at(snapshot, &at)?;
    Ok(json!({"range": snapshot.document(&at.text_document.uri)?.text.range(span), "placeholder": spelling}))
}

pub fn rename(snapshot: &Snapshot, params: RenameParams) -> Result<Value, RequestError> {
    let (checked, project, NameAt { name, .. }) = name_at(snapshot, &params.text_document_position_params)?;
    let renamed = project.rename(&name.id, params.new_name.trim(), Some(name.kind))?;
    let changes = renamed.edits.iter().map(|edit| change(&checked, edit)).collect::<Result<Vec<_>, _>>()?;
    let edit = workspace_edit(&snapshot.capabilities, &changes).ok_or_else(|| {
        let command = format!("townstead rename {} {} --kind {}", name.id, renamed.new.id, name.kind.word());
        RequestError::Failed(format!("A file must move, and this editor cannot do that. Save, and run `{command}`."))
    })?;
    // The editor would apply the edits to texts that they were not made for.
    checked.settings.cancel.check()?;
    renamed.remarks().for_each(client::show_warning);
    Ok(edit)
}

fn name_at(
    snapshot: &Snapshot,
    at: &TextDocumentPositionParams,
) -> Result<(std::sync::Arc<Checked>, Project, NameAt), RequestError> {
    let document = snapshot.document(&at.text_document.uri)?;
    let checked = snapshot.current(document)?;
    let file = checked.file(document).ok_or(RequestError::NotInPack)?;
    // Like the command, it does not go by the matrix.
    let project = Project::open(&checked.settings).map_err(RenameError::from)?;
    let name = project.name_at(checked.sources(), file, checked.text(file).offset(at.position))?;
    Ok((checked, project, name))
}

fn change(checked: &Checked, edit: &FileEdit) -> Result<Change, RequestError> {
    let (root, path) = (&checked.root, edit.moved_from.as_ref().unwrap_or(&edit.path));
    let real = write::require_editable(edit, &root.folder).map_err(RequestError::failed)?;
    let uri = |path| root.uri(path, &checked.documents).ok_or(RequestError::NotInPack);
    let open = checked.documents.values().find(|document| document.real_path == real);
    let before = edit.before.as_deref().unwrap_or_default();
    // An editor drops the byte-order mark of a file that it opens for the edit.
    let before = before.strip_prefix('\u{feff}').unwrap_or(before);
    let edits = match open {
        Some(open) if open.text.contents != before => return Err(RequestError::Changed),
        Some(open) => open.text.edits_to(&edit.after),
        None => Text::new(before).edits_to(&edit.after),
    };
    Ok(Change {
        uri: open.map_or_else(|| uri(path), |open| Ok(open.uri.clone()))?,
        version: open.map(|open| open.version),
        edits,
        moves_to: edit.moved_from.as_ref().map(|_| uri(&edit.path)).transpose()?,
    })
}
