//! What the server can do, and which function answers each request.

use gen_lsp_types as lsp;
use serde_json::{Value, json};

use super::{RequestError, Snapshot};

pub fn capabilities() -> Value {
    json!({
        "positionEncoding": "utf-16",
        "textDocumentSync": {"openClose": true, "change": lsp::TextDocumentSyncKind::Incremental, "save": true},
        "definitionProvider": true,
        "referencesProvider": true,
        "renameProvider": {"prepareProvider": true},
        "documentSymbolProvider": true,
        "workspaceSymbolProvider": true,
        "codeActionProvider": {"codeActionKinds": [super::code_actions::QUICK_FIX, super::code_actions::FIX_ALL]},
        "completionProvider": {"triggerCharacters": super::completion::TRIGGERS},
        "hoverProvider": true,
        "inlayHintProvider": true,
        "workspace": {"workspaceFolders": {"supported": true, "changeNotifications": true}},
    })
}

pub fn answer(snapshot: &Snapshot, method: &str, params: Value) -> Result<Value, RequestError> {
    let call = Call { snapshot, params };
    match method {
        "textDocument/definition" => call.or_null(super::definition::definition),
        "textDocument/references" => call.or_null(super::definition::references),
        "textDocument/prepareRename" => call.with(super::rename::prepare),
        "textDocument/rename" => call.with(super::rename::rename),
        "textDocument/documentSymbol" => call.or_null(super::symbols::in_document),
        "workspace/symbol" => call.or_null(super::symbols::in_workspace),
        "textDocument/codeAction" => call.or_null(super::code_actions::code_actions),
        "textDocument/completion" => call.or_null(super::completion::completion),
        "textDocument/hover" => call.or_null(super::hover::hover),
        "textDocument/inlayHint" => call.or_null(super::inlay_hints::inlay_hints),
        "townstead/judge" => call.with(super::judge::judge),
        "townstead/pairs" => call.with(super::preview::pairs),
        "townstead/preview" => call.with(super::preview::preview),
        _ => Err(RequestError::UnknownMethod(method.to_owned())),
    }
}

struct Call<'s> {
    snapshot: &'s Snapshot,
    params: Value,
}

impl Call<'_> {
    /// For what the writer asked for, so that they hear why there is no answer.
    fn with<P: serde::de::DeserializeOwned, R: serde::Serialize>(
        self,
        handler: fn(&Snapshot, P) -> Result<R, RequestError>,
    ) -> Result<Value, RequestError> {
        Ok(serde_json::to_value(handler(self.snapshot, serde_json::from_value(self.params)?)?)?)
    }

    /// For what editors ask by themselves, in any file. A project that cannot be checked has been reported already.
    fn or_null<P: serde::de::DeserializeOwned, R: serde::Serialize>(
        self,
        handler: fn(&Snapshot, P) -> Result<R, RequestError>,
    ) -> Result<Value, RequestError> {
        match self.with(handler) {
            Err(RequestError::NotInPack | RequestError::Failed(_)) => Ok(Value::Null),
            answer => answer,
        }
    }
}
