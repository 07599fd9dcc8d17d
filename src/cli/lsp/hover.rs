//! `textDocument/hover`.

use gen_lsp_types as lsp;

use super::line_hover::line_hover;
use super::{Checked, Document, RequestError, Snapshot};
use crate::editor::assist::{Help, Site};
use crate::report::{markdown, terminal};

pub fn hover(snapshot: &Snapshot, params: lsp::HoverParams) -> Result<Option<lsp::Hover>, RequestError> {
    let at = params.text_document_position_params;
    let document = snapshot.document(&at.text_document.uri)?;
    let checked = snapshot.recent(document).ok();
    let meaning = site(checked.as_deref(), document, at.position).and_then(|site| site.meaning());
    let formats =
        snapshot.capabilities.text_document.as_ref().and_then(|it| it.hover.as_ref()?.content_format.as_deref());
    let inner = meaning.as_ref().map(|it| it.span.clone());
    match line_hover(snapshot, &at, inner, formats) {
        Ok(None) | Err(RequestError::NotInPack | RequestError::Failed(_)) => {}
        Err(RequestError::Changed) if meaning.is_some() => {}
        answer => return answer,
    }
    Ok(meaning.map(|it| lsp::Hover {
        contents: lsp::Contents::MarkupContent(markup(&it.help, formats)),
        range: Some(document.text.range(it.span)),
    }))
}

/// Without a check, as when the config is broken, the format can still be explained.
pub fn site<'a>(checked: Option<&'a Checked>, document: &'a Document, position: lsp::Position) -> Option<Site<'a>> {
    let (text, (_, path)) = (&document.text, document.in_pack.as_ref()?);
    Site::new(checked.map(Checked::analysis), path, &text.contents, text.offset(position))
}

/// In Markdown if that is among the editor's `formats`.
pub fn markup(Help { sentence, quoted }: &Help, formats: Option<&[lsp::MarkupKind]>) -> lsp::MarkupContent {
    let (kind, sentence, quoted) = match formats.is_some_and(|it| it.contains(&lsp::MarkupKind::Markdown)) {
        true => (lsp::MarkupKind::Markdown, sentence.to_string(), quoted.as_deref().map(markdown::code)),
        false => (
            lsp::MarkupKind::PlainText,
            sentence.replace('`', ""),
            quoted.as_deref().map(|it| terminal::plain(it).into()),
        ),
    };
    lsp::MarkupContent { kind, value: Vec::from_iter([sentence].into_iter().chain(quoted)).join(" ") }
}
