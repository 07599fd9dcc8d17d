//! The findings that the editor shows now.

use std::collections::BTreeMap;
use std::sync::Arc;

use gen_lsp_types::{Code, Diagnostic, PublishDiagnosticsNotification, PublishDiagnosticsParams, Uri};

use super::diagnostics::ByFile;
use super::{Document, Documents, Text, client};

#[derive(Default)]
pub struct Published(BTreeMap<Uri, Shown>);

#[derive(Default)]
struct Shown {
    diagnostics: Vec<Diagnostic>,
    /// The version and text that they are about, if the file was open.
    document: Option<(i32, Arc<Text>)>,
}

impl Published {
    /// Shows these findings and no others, except in the files that are `waiting` for a check.
    pub fn show_all(&mut self, mut all: ByFile, documents: &Documents, waiting: impl Fn(&Uri) -> bool) {
        // Two addresses can stand for one file, so the old one is cleared first.
        let gone = self.0.keys().filter(|uri| !all.contains_key(uri) && !documents.contains_key(uri));
        for uri in Vec::from_iter(gone.filter(|uri| !waiting(uri)).cloned()) {
            self.show(&uri, Vec::new(), None);
            self.0.remove(&uri);
        }
        documents.keys().for_each(|uri| _ = all.entry(uri.clone()).or_default());
        for (uri, diagnostics) in all.into_iter().filter(|(uri, _)| !waiting(uri)) {
            let document = documents.get(&uri);
            let is_shown = self.0.get(&uri).is_some_and(|shown| {
                let version = shown.document.as_ref().map(|(version, _)| *version);
                shown.diagnostics == diagnostics && version == document.map(|it| it.version)
            });
            if !is_shown {
                self.show(&uri, diagnostics, document);
            }
        }
    }

    /// Replaces the findings of some rules in one document. The others stay until the whole check is done.
    pub fn show_some(&mut self, document: &Document, found: Vec<Diagnostic>, rules: &[&str]) {
        let Some(Shown { diagnostics, document: Some((_, earlier)) }) = self.0.get(&document.uri) else { return };
        let is_replaced = |it: &&Diagnostic| matches!(&it.code, Some(Code::String(rule)) if rules.contains(&&**rule));
        // The editor moves findings along with the text.
        if diagnostics.iter().filter(is_replaced).map(|it| &it.message).eq(found.iter().map(|it| &it.message)) {
            return;
        }
        let follow = document.text.follow(earlier);
        let kept = diagnostics.iter().filter(|it| !is_replaced(it));
        let kept = kept.map(move |it| Diagnostic { range: follow(it.range), ..it.clone() });
        self.show(&document.uri, found.into_iter().chain(kept).collect(), Some(document));
    }

    fn show(&mut self, uri: &Uri, diagnostics: Vec<Diagnostic>, document: Option<&Document>) {
        let version = document.map(|it| it.version);
        let params = PublishDiagnosticsParams { uri: uri.clone(), version, diagnostics: diagnostics.clone() };
        client::notify::<PublishDiagnosticsNotification>(params);
        self.0.insert(uri.clone(), Shown { diagnostics, document: document.map(|it| (it.version, it.text.clone())) });
    }
}
