//! A file's outline, and the search for a name in the workspace.

use gen_lsp_types::{self as lsp, DocumentSymbolParams, Range, Uri, WorkspaceSymbolParams};
use serde_json::{Value, json};

use super::{RequestError, Snapshot};
use crate::editor::symbols::{Symbol, SymbolKind, outline, search};

type RangeOf<'r> = &'r dyn Fn(&std::ops::Range<usize>) -> Range;

pub fn in_document(snapshot: &Snapshot, params: DocumentSymbolParams) -> Result<Vec<Value>, RequestError> {
    let document = snapshot.document(&params.text_document.uri)?;
    let (_, path) = document.in_pack.as_ref().ok_or(RequestError::NotInPack)?;
    let (text, symbols) = match outline(path, &document.text.contents) {
        Some(symbols) => (document.text.clone(), symbols),
        // A half-typed file keeps the outline that it had.
        None => {
            let checked = snapshot.recent(document)?;
            let text = checked.text(checked.file(document).ok_or(RequestError::NotInPack)?);
            let symbols = outline(path, &text.contents).unwrap_or_default();
            (text, symbols)
        }
    };
    let follow = document.text.follow(&text);
    let range: RangeOf = &|span| follow(text.range(span.clone()));
    let wanted = snapshot.capabilities.text_document.as_ref().and_then(|it| it.document_symbol.as_ref());
    Ok(match wanted.and_then(|it| it.hierarchical_document_symbol_support) {
        Some(true) => nested(&symbols, range),
        _ => flat(&symbols, None, &document.uri, range),
    })
}

fn nested(symbols: &[Symbol], range: RangeOf) -> Vec<Value> {
    let each = symbols.iter().map(|it| {
        json!({
            "name": it.name,
            "detail": it.detail,
            "kind": icon(it.kind),
            "range": range(&it.span),
            "selectionRange": range(&it.name_span),
            "children": nested(&it.children, range),
        })
    });
    each.collect()
}

fn flat(symbols: &[Symbol], container: Option<&str>, uri: &Uri, range: RangeOf) -> Vec<Value> {
    let each = symbols.iter().flat_map(|it| {
        let own = information(&it.name, it.kind, container.unwrap_or_default(), uri, range(&it.span));
        [own].into_iter().chain(flat(&it.children, Some(&it.name), uri, range))
    });
    each.collect()
}

fn information(name: &str, kind: SymbolKind, container: &str, uri: &Uri, range: Range) -> Value {
    json!({"name": name, "kind": icon(kind), "containerName": container, "location": {"uri": uri, "range": range}})
}

pub fn in_workspace(snapshot: &Snapshot, params: WorkspaceSymbolParams) -> Result<Vec<Value>, RequestError> {
    let mut all = Vec::new();
    for checked in snapshot.all() {
        let found = search(&checked.analysis().project, &params.query).into_iter().filter_map(|it| {
            let whose = if checked.sources().is_base(it.place.file) { " of the base" } else { "" };
            let (container, at) = (format!("{:?}{whose}", it.kind).to_lowercase(), checked.location(&it.place)?);
            Some(information(&it.name, it.kind, &container, &at.uri, at.range))
        });
        // Two projects can share a pack.
        all.extend(Vec::from_iter(found.filter(|it| !all.contains(it))));
    }
    Ok(all)
}

/// Only kinds that every client knows.
fn icon(kind: SymbolKind) -> lsp::SymbolKind {
    use SymbolKind::*;
    match kind {
        Line | Translation => lsp::SymbolKind::String,
        Group => lsp::SymbolKind::Namespace,
        Pool => lsp::SymbolKind::Array,
        Frame => lsp::SymbolKind::Constructor,
        Voice | Culture => lsp::SymbolKind::Interface,
        Topic | Encounter => lsp::SymbolKind::Module,
        Turn => lsp::SymbolKind::Method,
        Move | Pair => lsp::SymbolKind::Function,
        Subject => lsp::SymbolKind::Class,
        Question | Register | Event => lsp::SymbolKind::Constant,
        State => lsp::SymbolKind::Variable,
        Field => lsp::SymbolKind::Property,
    }
}
