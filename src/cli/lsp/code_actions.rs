//! Quick fixes: what `--fix` would do, and what each "did you mean" offers.

use gen_lsp_types::{CodeActionParams, Diagnostic, TextEdit, Uri};
use serde_json::{Value, json};

use super::workspace_edit::{Change, workspace_edit};
use super::{Checked, Document, RequestError, Snapshot, diagnostics};
use crate::config::{CONFIG_FILE, Config, ConfigError, TomlFile};
use crate::lint::{Correction, Edit};
use crate::project::FileEdit;
use crate::report::check::Found;
use crate::source::FileId;

pub const QUICK_FIX: &str = "quickfix";
pub const FIX_ALL: &str = "source.fixAll.townstead";
/// Each fix costs a check of the packs, and a selection can hold thousands.
const MOST_FINDINGS: usize = 10;
const LONGEST_IN_TITLE: usize = 60;

struct Action {
    title: String,
    kind: &'static str,
    diagnostic: Option<Diagnostic>,
    /// It cannot change what the writer meant.
    is_sure: bool,
    edits: Vec<TextEdit>,
    moves_to: Option<Uri>,
}

impl Action {
    fn new(title: String, edits: Vec<TextEdit>) -> Self {
        Self { title, kind: QUICK_FIX, diagnostic: None, is_sure: false, edits, moves_to: None }
    }

    fn guess(meant: &str, edit: TextEdit) -> Self {
        Self::new(format!("Change to \"{meant}\""), vec![edit])
    }
}

pub fn code_actions(snapshot: &Snapshot, params: CodeActionParams) -> Result<Vec<Value>, RequestError> {
    let document = snapshot.document(&params.text_document.uri)?;
    let only = params.context.only.map(|all| Vec::from_iter(all.iter().map(|kind| format!("{kind}."))));
    let asks_for = |kind| only.as_ref().map(|only| only.iter().any(|it| format!("{kind}.").starts_with(it)));
    let (wants_quick, wants_all) = (asks_for(QUICK_FIX) != Some(false), asks_for(FIX_ALL) == Some(true));
    let asked = document.text.span(params.range);
    let is_asked = |span: &std::ops::Range<usize>| wants_quick && span.start <= asked.end && asked.start <= span.end;
    let actions = match document.path.ends_with(CONFIG_FILE) {
        true => Vec::from_iter(in_configuration(document, is_asked)),
        false => in_pack(&*snapshot.current(document)?, document, is_asked, wants_all)?,
    };
    let actions = actions.into_iter().filter_map(|Action { title, kind, diagnostic, is_sure, edits, moves_to }| {
        let change = Change { uri: document.uri.clone(), version: Some(document.version), edits, moves_to };
        let (edit, diagnostics) = (workspace_edit(&snapshot.capabilities, &[change])?, Vec::from_iter(diagnostic));
        Some(json!({"title": title, "kind": kind, "diagnostics": diagnostics, "isPreferred": is_sure, "edit": edit}))
    });
    Ok(actions.collect())
}

fn in_configuration(document: &Document, is_asked: impl Fn(&std::ops::Range<usize>) -> bool) -> Option<Action> {
    let text = &document.text;
    let error = Config::parse(TomlFile { path: document.path.clone(), text: text.contents.clone() }).err()?;
    let ConfigError::Mistake { message, help: Some(help), span, .. } = &error else { return None };
    let suggestion = help.suggestion.as_ref().filter(|_| is_asked(span))?;
    let edit = Edit { span: suggestion.find(&text.contents, span.clone())?, text: suggestion.meant.clone() };
    let diagnostic = Some(diagnostics::of_configuration(text.range(span.clone()), message, Some(help)));
    Some(Action { diagnostic, ..Action::guess(&suggestion.meant, text.edit(&edit)) })
}

fn in_pack(
    checked: &Checked,
    document: &Document,
    is_asked: impl Fn(&std::ops::Range<usize>) -> bool,
    wants_all: bool,
) -> Result<Vec<Action>, RequestError> {
    let (sources, mut actions) = (checked.sources(), Vec::new());
    let file = checked.file(document).filter(|&id| sources.file(id).text == document.text.contents);
    let Some((file, whole)) = file.and_then(|id| Some((id, FileEdit::of(sources, id)?))) else { return Ok(actions) };
    let mut findings = checked.findings().findings;
    findings.retain(|it| it.diagnostic.place.file == file);
    let fixable = findings.iter().filter(|it| it.diagnostic.fix.is_some()).count();
    findings.retain(|Found { diagnostic: it, .. }| {
        is_asked(&it.place.span) && (it.fix.is_some() || it.suggestion.is_some())
    });
    for found in findings.iter().take(MOST_FINDINGS) {
        let diagnostic = checked.diagnostic(found.diagnostic, &found.message(), checked.range(&found.diagnostic.place));
        let action = fix(found, file, document)?.or_else(|| correction(found, document));
        actions.extend(action.map(|it| Action { diagnostic: Some(diagnostic), ..it }));
    }
    let kinds = [(QUICK_FIX, fixable > 1 && actions.iter().any(|it| it.is_sure)), (FIX_ALL, wants_all && fixable > 0)];
    if let Some((kind, _)) = kinds.into_iter().rfind(|it| it.1) {
        let known = checked.known.clone().unwrap_or_default();
        let fixed = checked.analysis().project.clone().fix(&known, |edit| edit.path == whole.path)?;
        let all = |edit: &FileEdit| Action::new("Fix all in this file".to_owned(), document.text.edits_to(&edit.after));
        actions.extend(fixed.edits.first().map(|edit| Action { kind, ..all(edit) }));
    }
    Ok(actions)
}

fn fix(found: &Found, file: FileId, document: &Document) -> Result<Option<Action>, RequestError> {
    let Some(fix) = &found.diagnostic.fix else { return Ok(None) };
    let is_for_title =
        |text: &str| (1..LONGEST_IN_TITLE).contains(&text.trim().len()) && !text.contains(char::is_control);
    let title = match &fix.edits[..] {
        [only] if only.span == found.diagnostic.place.span && !only.span.is_empty() && is_for_title(&only.text) => {
            format!("Change to {}", only.text)
        }
        _ => format!("Fix: {}", found.diagnostic.help.iter().flat_map(|help| help.lines()).next().unwrap_or_default()),
    };
    let edits = fix.edits.iter().map(|edit| document.text.edit(edit)).collect();
    Ok(found.analysis.is_harmless(file, fix)?.then(|| Action { is_sure: true, ..Action::new(title, edits) }))
}

fn correction(found: &Found, document: &Document) -> Option<Action> {
    let meant = &found.diagnostic.suggestion.as_ref()?.meant;
    match found.analysis.correction(found.diagnostic)? {
        Correction::Edit(edit) => Some(Action::guess(meant, document.text.edit(&edit))),
        Correction::FileName(name) => {
            let moves_to = Some(Uri::from_file_path(document.path.with_file_name(&name)).ok()?);
            Some(Action { moves_to, ..Action::new(format!("Rename the file to {name}"), Vec::new()) })
        }
    }
}
