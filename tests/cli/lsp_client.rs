//! An editor, for talking to `townstead lsp`. The benchmark uses it too.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use gen_lsp_types::Uri;
use serde_json::{Value, json};

/// Only so that a test which would hang fails instead.
const PATIENCE: Duration = Duration::from_secs(180);

pub struct Editor {
    pub server: Child,
    folder: PathBuf,
    messages: Receiver<Value>,
    last_id: i64,
    /// By path: the version and text of each open file.
    open: BTreeMap<String, (i64, String)>,
    /// All that the server has sent, but for the answers to `ask`.
    pub heard: Vec<Value>,
}

/// The position of a byte, as an editor counts it.
pub fn position(text: &str, offset: usize) -> Value {
    let before = text[..offset].replace("\r\n", "\n").replace('\r', "\n");
    let last_line = before.rsplit('\n').next().unwrap();
    json!({"line": before.matches('\n').count(), "character": last_line.encode_utf16().count()})
}

/// The byte at a position.
pub fn offset(text: &str, at: &Value) -> usize {
    let mut places = text.char_indices().map(|(offset, _)| offset).chain([text.len()]);
    places.find(|&offset| position(text, offset) == *at).unwrap_or_else(|| panic!("{at} is not in {text}"))
}

/// The text in a range.
pub fn text_in<'t>(text: &'t str, range: &Value) -> &'t str {
    &text[offset(text, &range["start"])..offset(text, &range["end"])]
}

/// A text after some edits.
pub fn edited(text: &str, edits: &Value) -> String {
    let span = |edit: &Value| offset(text, &edit["range"]["start"])..offset(text, &edit["range"]["end"]);
    let mut edits =
        Vec::from_iter(edits.as_array().unwrap().iter().map(|it| (span(it), it["newText"].as_str().unwrap())));
    edits.sort_by_key(|(span, _)| span.start);
    let mut text = text.to_owned();
    edits.into_iter().rev().for_each(|(span, new)| text.replace_range(span, new));
    text
}

impl Editor {
    /// Starts the server, and says nothing to it. Paths count from `folder`.
    pub fn spawn(folder: &Path) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_townstead"));
        command.env("XDG_CACHE_HOME", env!("CARGO_TARGET_TMPDIR"));
        let mut server = command.arg("lsp").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (mut output, (sender, messages)) = (BufReader::new(server.stdout.take().unwrap()), channel());
        std::thread::spawn(move || {
            let mut header = String::new();
            while output.read_line(&mut header).unwrap() > 0 && output.read_line(&mut header).unwrap() > 0 {
                let mut body = vec![0; header.trim().strip_prefix("Content-Length: ").unwrap().parse().unwrap()];
                output.read_exact(&mut body).unwrap();
                _ = sender.send(serde_json::from_slice(&body).unwrap());
                header.clear();
            }
        });
        Self { server, folder: folder.to_owned(), messages, last_id: 0, open: BTreeMap::new(), heard: Vec::new() }
    }

    /// An editor with this folder open, that can do what VS Code can.
    pub fn start(folder: &Path) -> Self {
        let capabilities = json!({
            "textDocument": {
                "completion": {"completionItem": {"snippetSupport": true, "documentationFormat": ["markdown"]}},
                "hover": {"contentFormat": ["markdown"]},
                "documentSymbol": {"hierarchicalDocumentSymbolSupport": true},
            },
            "workspace": {
                "workspaceEdit": {"documentChanges": true, "resourceOperations": ["create", "rename", "delete"]},
                "inlayHint": {"refreshSupport": true},
            },
        });
        Self::start_with(folder, json!({"rootUri": Uri::from_file_path(folder).unwrap(), "capabilities": capabilities}))
    }

    pub fn start_with(folder: &Path, mut initialize: Value) -> Self {
        let mut editor = Self::spawn(folder);
        initialize["processId"] = Value::Null;
        editor.ask("initialize", initialize);
        editor.notify("initialized", json!({}));
        editor
    }

    pub fn uri(&self, path: &str) -> String {
        Uri::from_file_path(self.folder.join(path)).unwrap().into()
    }

    pub fn send_bytes(&mut self, bytes: &[u8]) {
        self.server.stdin.as_mut().unwrap().write_all(bytes).unwrap();
    }

    pub fn send(&mut self, body: &str) {
        self.send_bytes(format!("Content-Length: {}\r\n\r\n{body}", body.len()).as_bytes());
    }

    pub fn notify(&mut self, method: &str, params: Value) {
        self.send(&json!({"jsonrpc": "2.0", "method": method, "params": params}).to_string());
    }

    /// The next message that is wanted.
    pub fn wait_for(&mut self, is_wanted: impl Fn(&Value) -> bool) -> Value {
        loop {
            let message = self.messages.recv_timeout(PATIENCE).unwrap_or_else(|why| panic!("{why}: {:#?}", self.heard));
            if message.get("method").is_some() {
                self.heard.push(message.clone());
            }
            if is_wanted(&message) {
                return message;
            }
        }
    }

    /// The result of a request, or its error.
    pub fn try_ask(&mut self, method: &str, params: Value) -> Result<Value, Value> {
        self.last_id += 1;
        let id = self.last_id;
        self.send(&json!({"jsonrpc": "2.0", "id": id, "method": method, "params": params}).to_string());
        let mut answer = self.wait_for(|message| message["id"] == id && message.get("method").is_none());
        if answer.get("error").is_some() { Err(answer["error"].take()) } else { Ok(answer["result"].take()) }
    }

    pub fn ask(&mut self, method: &str, params: Value) -> Value {
        self.try_ask(method, params).unwrap_or_else(|error| panic!("{method}: {error}"))
    }

    /// The parameters for a cursor in an open file. `around` is some of its text, with `|` at the cursor.
    pub fn at(&self, path: &str, around: &str) -> Value {
        let (text, (before, after)) = (self.text(path), around.split_once('|').unwrap());
        let start = text.find(&[before, after].concat()).unwrap_or_else(|| panic!("{around} is not in {text}"));
        json!({"textDocument": {"uri": self.uri(path)}, "position": position(text, start + before.len())})
    }

    pub fn text(&self, path: &str) -> &str {
        &self.open[path].1
    }

    /// Opens a file as it is on the disk.
    pub fn open(&mut self, path: &str) {
        self.open_with(path, &std::fs::read_to_string(self.folder.join(path)).unwrap());
    }

    pub fn open_with(&mut self, path: &str, text: &str) {
        self.open.insert(path.to_owned(), (1, text.to_owned()));
        let document = json!({"uri": self.uri(path), "languageId": "json", "version": 1, "text": text});
        self.notify("textDocument/didOpen", json!({"textDocument": document}));
    }

    pub fn close(&mut self, path: &str) {
        self.open.remove(path);
        self.notify("textDocument/didClose", json!({"textDocument": {"uri": self.uri(path)}}));
    }

    /// Replaces some bytes, and gives the file's new version.
    pub fn edit(&mut self, path: &str, span: std::ops::Range<usize>, new: &str) -> i64 {
        let (uri, (version, text)) = (self.uri(path), self.open.get_mut(path).unwrap());
        let range = json!({"start": position(text, span.start), "end": position(text, span.end)});
        text.replace_range(span, new);
        *version += 1;
        let (document, version) = (json!({"uri": uri, "version": version}), *version);
        let changes = json!([{"range": range, "text": new}]);
        self.notify("textDocument/didChange", json!({"textDocument": document, "contentChanges": changes}));
        version
    }

    /// Replaces the first `old`.
    pub fn replace(&mut self, path: &str, old: &str, new: &str) -> i64 {
        let start = self.text(path).find(old).unwrap_or_else(|| panic!("{old} is not in {path}"));
        self.edit(path, start..start + old.len(), new)
    }

    /// Waits until all that was sent has been checked. Gives the status.
    pub fn settle(&mut self) -> Value {
        // Messages are taken in order, so by its answer to this one the server has taken in the others.
        _ = self.try_ask("test/nothing", json!({}));
        let is_status = |message: &Value| message["method"] == "townstead/status";
        let is_done = |message: &Value| is_status(message) && message["params"]["checking"] == false;
        let last = self.heard.iter().rfind(|it| is_status(it)).filter(|it| is_done(it)).cloned();
        last.unwrap_or_else(|| self.wait_for(is_done))["params"].take()
    }

    /// The findings that are shown once all is checked, by path.
    pub fn findings(&mut self) -> BTreeMap<String, Vec<Value>> {
        self.settle();
        self.shown()
    }

    /// The findings that are shown now.
    pub fn shown(&self) -> BTreeMap<String, Vec<Value>> {
        let (mut all, top) = (BTreeMap::new(), self.uri(""));
        for message in self.heard.iter().filter(|message| message["method"] == "textDocument/publishDiagnostics") {
            let uri = message["params"]["uri"].as_str().unwrap();
            let path = uri.strip_prefix(top.trim_end_matches('/')).unwrap_or(uri).trim_start_matches('/');
            all.insert(path.to_owned(), message["params"]["diagnostics"].as_array().unwrap().clone());
        }
        all.retain(|_, found| !found.is_empty());
        all
    }
}

impl Drop for Editor {
    fn drop(&mut self) {
        _ = self.server.kill();
        _ = self.server.wait();
    }
}
