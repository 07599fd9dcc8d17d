//! What `explain` says of the line whose id or text is under the cursor.

use std::ops::Range;

use gen_lsp_types::{Contents, Hover, MarkupContent, MarkupKind, TextDocumentPositionParams};

use super::line_view::LineView;
use super::simulations::with_run;
use super::{RequestError, Snapshot};
use crate::cli::explain::CONVERSATIONS;
use crate::explain::Summary;
use crate::report::explain::summary;

/// `explained` is what else the cursor is on. A placeholder inside the text goes before the line.
pub fn line_hover(
    snapshot: &Snapshot,
    at: &TextDocumentPositionParams,
    explained: Option<Range<usize>>,
    formats: Option<&[MarkupKind]>,
) -> Result<Option<Hover>, RequestError> {
    let view = LineView::new(snapshot, &at.text_document.uri)?;
    let (analysis, offset) = (view.checked.analysis(), view.offset(at.position));
    let mut spans = view.entries.iter().flat_map(|entry| [&entry.name, &entry.text].map(|span| (entry.line, span)));
    let Some((line, span)) = spans.find(|(_, span)| span.contains(&offset)) else { return Ok(None) };
    let is_placeholder = |span: Range<usize>| view.now.contents.get(span).is_some_and(|it| it.starts_with('{'));
    // Text that is new in a half-typed file has no place in the earlier one.
    let moved = view.follow()(span.clone());
    let is_elsewhere = moved.as_ref().is_some_and(|moved| !moved.contains(&view.now.offset(at.position)));
    if is_elsewhere || explained.is_some_and(|inner| inner.len() + 2 < span.len() || is_placeholder(inner)) {
        return Ok(None);
    }
    let conversations = CONVERSATIONS.min(snapshot.simulations.conversations);
    let found = with_run(analysis, conversations, view.cancel("hover")?, |run| Summary::new(analysis, Some(run), line));
    let found = match found {
        Err(RequestError::Failed(_)) => Summary::new(analysis, None, line)?,
        found => found?,
    };
    let hint = snapshot.simulations.fresh(&view.checked).unwrap_or_default().hint(analysis, line);
    let is_markdown = formats.is_some_and(|formats| formats.contains(&MarkupKind::Markdown));
    let kind = if is_markdown { MarkupKind::Markdown } else { MarkupKind::PlainText };
    let value = summary(&found, hint.as_ref().map(|hint| hint.detail.as_str()), is_markdown);
    let range = moved.map(|span| view.now.range(span));
    Ok(Some(Hover { contents: Contents::MarkupContent(MarkupContent { kind, value }), range }))
}
