//! `textDocument/completion`.

use gen_lsp_types as lsp;

use super::hover::{markup, site};
use super::{RequestError, Snapshot};
use crate::editor::assist::{Insertion, Item, ItemKind};
use crate::report::terminal::plain;

/// The characters after which an editor should ask by itself.
pub const TRIGGERS: [&str; 9] = ["\"", "{", ":", ".", "/", "!", "#", "@", "|"];

pub fn completion(
    snapshot: &Snapshot,
    params: lsp::CompletionParams,
) -> Result<Option<lsp::CompletionList>, RequestError> {
    let at = params.text_document_position_params;
    let document = snapshot.document(&at.text_document.uri)?;
    let checked = snapshot.recent(document).ok();
    let Some(site) = site(checked.as_deref(), document, at.position) else { return Ok(None) };
    let found = site.completion(params.context.and_then(|it| it.trigger_character?.chars().next()));

    let client =
        snapshot.capabilities.text_document.as_ref().and_then(|it| it.completion.as_ref()?.completion_item.as_ref());
    let has_snippets = client.is_some_and(|it| it.snippet_support == Some(true));
    let formats = client.and_then(|it| it.documentation_format.as_deref());
    let edit = |span, new_text| lsp::TextEdit { range: document.text.range(span), new_text };
    let items = found.items.into_iter().enumerate().map(|(place, Item { label, kind, help, span, insertion })| {
        let is_snippet = has_snippets && !insertion.stops.is_empty();
        let new_text = if is_snippet { snippet(&insertion) } else { insertion.text };
        lsp::CompletionItem {
            label: plain(&label).into_owned(),
            kind: Some(match kind {
                ItemKind::Field => lsp::CompletionItemKind::Field,
                ItemKind::Name => lsp::CompletionItemKind::Value,
                ItemKind::TranslationKey => lsp::CompletionItemKind::Property,
                ItemKind::Placeholder => lsp::CompletionItemKind::Variable,
                ItemKind::Snippet => lsp::CompletionItemKind::Snippet,
            }),
            detail: help
                .quoted
                .as_deref()
                .filter(|_| kind == ItemKind::TranslationKey)
                .map(|it| plain(it).into_owned()),
            documentation: Some(lsp::Documentation::MarkupContent(markup(&help, formats))),
            sort_text: Some(format!("{place:04}")),
            insert_text_format: is_snippet.then_some(lsp::InsertTextFormat::Snippet),
            text_edit: Some(lsp::CompletionItemTextEdit::TextEdit(edit(span, new_text))),
            additional_text_edits: found.missing_comma.map(|at| vec![edit(at..at, ",".to_owned())]),
            ..Default::default()
        }
    });
    Ok(Some(lsp::CompletionList { is_incomplete: found.is_incomplete, items: items.collect(), ..Default::default() }))
}

/// In the protocol's syntax for snippets.
fn snippet(Insertion { text, stops }: &Insertion) -> String {
    let escaped = |text: &str| text.replace('\\', "\\\\").replace('$', "\\$");
    let (mut snippet, mut done) = (String::new(), 0);
    for (number, stop) in (1..).zip(stops) {
        snippet += &escaped(&text[done..stop.start]);
        snippet += &match escaped(&text[stop.clone()]).replace('}', "\\}") {
            default if default.is_empty() => format!("${{{number}}}"),
            default => format!("${{{number}:{default}}}"),
        };
        done = stop.end;
    }
    snippet + &escaped(&text[done..])
}
