//! Changes to files, as the editor is to make them.

use std::time::{Duration, Instant};

use gen_lsp_types::{ClientCapabilities, ResourceOperationKind, TextEdit, Uri};
use serde_json::{Value, json};
use similar::{Algorithm, DiffTag, capture_diff_slices_deadline};

use super::Text;
use crate::source::Edit;

/// After this, the edits are still right, but larger than they need be.
const TIME_LIMIT: Duration = Duration::from_secs(1);

/// What is to happen to one file.
pub struct Change {
    pub uri: Uri,
    /// If it is open.
    pub version: Option<i32>,
    pub edits: Vec<TextEdit>,
    pub moves_to: Option<Uri>,
}

/// Nothing if a file is to move and the editor cannot do that.
pub fn workspace_edit(capabilities: &ClientCapabilities, changes: &[Change]) -> Option<Value> {
    let can = capabilities.workspace.as_ref().and_then(|it| it.workspace_edit.as_ref());
    let mut operations = can.into_iter().flat_map(|it| it.resource_operations.iter().flatten());
    let moves = changes.iter().filter_map(|it| Some((&it.uri, it.moves_to.as_ref()?)));
    let moves = Vec::from_iter(moves.map(|(old, new)| json!({"kind": "rename", "oldUri": old, "newUri": new})));
    if !moves.is_empty() && !operations.any(|it| *it == ResourceOperationKind::Rename) {
        return None;
    }
    let edited = changes.iter().filter(|it| !it.edits.is_empty());
    if moves.is_empty() && can.and_then(|it| it.document_changes) != Some(true) {
        return Some(json!({"changes": Value::from_iter(edited.map(|it| (it.uri.as_str(), json!(it.edits))))}));
    }
    let edited = edited.map(|it| json!({"textDocument": {"uri": it.uri, "version": it.version}, "edits": it.edits}));
    Some(json!({"documentChanges": Vec::from_iter(edited.chain(moves))}))
}

impl Text {
    pub fn edit(&self, edit: &Edit) -> TextEdit {
        TextEdit { range: self.range(edit.span.clone()), new_text: edit.text.clone() }
    }

    /// The edits that lead to another text. They change whole words and no more, so cursors and folds stay put.
    pub fn edits_to(&self, whole: &str) -> Vec<TextEdit> {
        let texts = [&self.contents, whole.strip_prefix('\u{feff}').unwrap_or(whole)];
        let [mut old, mut new] = texts.map(|text| Vec::from_iter(text.split_inclusive('\n')));
        // Nearly always the lines stay, and comparing each with its like is far quicker.
        if old.len() != new.len() {
            [old, new] = texts.map(|text| vec![text]);
        }
        let (deadline, mut at, mut edits) = (Instant::now() + TIME_LIMIT, 0, Vec::<Edit>::new());
        for (old, new) in old.into_iter().zip(new) {
            if old == new {
                at += old.len();
                continue;
            }
            let (old, new, mut read) = (words(old), words(new), [0, 0]);
            for operation in capture_diff_slices_deadline(Algorithm::Myers, &old, &new, Some(deadline)) {
                let (tag, gone, come) = operation.as_tag_tuple();
                let (gone, come) = (&old[read[0]..][..gone.len()], &new[read[1]..][..come.len()]);
                let span = at..at + gone.iter().map(|word| word.len()).sum::<usize>();
                (at, read) = (span.end, [read[0] + gone.len(), read[1] + come.len()]);
                edits.extend((tag != DiffTag::Equal).then(|| Edit { span, text: come.concat() }));
            }
        }
        edits.iter().map(|edit| self.edit(edit)).collect()
    }
}

/// Each word, and each other character by itself. No position lies inside `\r\n`, so that stays whole.
fn words(mut text: &str) -> Vec<&str> {
    let next = || {
        let word = text.find(|it: char| !it.is_alphanumeric() && it != '_').unwrap_or(text.len());
        let least = if text.starts_with("\r\n") { 2 } else { text.chars().next()?.len_utf8() };
        let (first, rest) = text.split_at(word.max(least));
        text = rest;
        Some(first)
    };
    std::iter::from_fn(next).collect()
}
