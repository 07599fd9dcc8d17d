//! `townstead lsp`: the Language Server Protocol. This thread takes in edits, each project is checked on another, and
//! each request is answered on its own.

mod checked;
mod client;
mod code_actions;
mod completion;
mod copies;
mod definition;
mod diagnostics;
mod document;
mod error;
mod files;
mod hover;
mod inlay_hints;
mod judge;
mod line_hover;
mod line_view;
mod preview;
mod project;
mod published;
mod rename;
mod requests;
mod server;
mod simulations;
mod snapshot;
mod status;
mod symbols;
mod text;
mod worker;
mod workspace_edit;

use std::collections::BTreeMap;
use std::sync::mpsc::{Sender, channel};
use std::sync::{Mutex, MutexGuard, PoisonError};

use checked::Checked;
use clap::Args;
use document::Document;
use error::RequestError;
use lsp_server::{Message, Request};
use project::{Revision, Root};
use serde_json::{Value, json};
use server::Server;
use snapshot::Snapshot;
use text::Text;

use super::Outcome;

/// The open files. A clone shares their texts.
type Documents = BTreeMap<gen_lsp_types::Uri, Document>;

#[derive(Debug, Args)]
pub(super) struct Arguments {
    /// Some editors add this. The server always uses standard input and output
    #[arg(long, hide = true)]
    stdio: bool,
}

enum Event {
    Message(Message),
    InputEnded,
    DiskChanged(Root),
    Finished(worker::Finished),
}

enum Stage {
    Starting,
    Serving(Box<Server>),
    ShutDown,
}

/// A request that panicked must not take the others with it.
fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(super) fn run(_: Arguments) -> Outcome {
    let (events, waiting) = channel();
    let from_editor = events.clone();
    std::thread::spawn(move || {
        let mut input = std::io::stdin().lock();
        while let Some(read) = client::read(&mut input) {
            match read {
                Ok(message) => _ = from_editor.send(Event::Message(message)),
                Err(why) => client::refuse(&why),
            }
        }
        _ = from_editor.send(Event::InputEnded);
    });
    let mut stage = Stage::Starting;
    for event in waiting {
        match (event, &mut stage) {
            (Event::InputEnded, _) => break,
            (Event::Message(Message::Notification(it)), _) if it.method == "exit" => break,
            (Event::Message(Message::Request(request)), _) => stage.answer(request, &events),
            (Event::Message(Message::Notification(it)), Stage::Serving(server)) => {
                let error = server.notified(&it.method, it.params).err();
                error.into_iter().for_each(|error| client::log_error(format!("{}: {error}", it.method)));
            }
            (Event::DiskChanged(root), Stage::Serving(server)) => server.disk_changed(Some(&root)),
            (Event::Finished(finished), Stage::Serving(server)) => server.finished(finished),
            _ => {}
        }
    }
    Outcome::of(matches!(stage, Stage::ShutDown))
}

impl Stage {
    fn answer(&mut self, Request { id, method, params }: Request, events: &Sender<Event>) {
        let result = match (&*self, &*method) {
            (Self::Starting, "initialize") => self.initialize(params, events),
            (Self::Starting, _) => Err(RequestError::NotInitialized),
            (Self::ShutDown, _) => Err(RequestError::OutOfTurn("The server has been shut down.")),
            (_, "initialize") => Err(RequestError::OutOfTurn("The server has been initialized already.")),
            (_, "shutdown") => {
                *self = Self::ShutDown;
                Ok(Value::Null)
            }
            (Self::Serving(server), _) => {
                let snapshot = server.snapshot();
                std::thread::spawn(move || client::respond(id, requests::answer(&snapshot, &method, params)));
                return;
            }
        };
        client::respond(id, result);
    }

    fn initialize(&mut self, params: Value, events: &Sender<Event>) -> Result<Value, RequestError> {
        *self = Self::Serving(Server::new(serde_json::from_value(params)?, events.clone())?.into());
        let about = json!({"name": "townstead", "version": env!("CARGO_PKG_VERSION")});
        Ok(json!({"capabilities": requests::capabilities(), "serverInfo": about}))
    }
}
