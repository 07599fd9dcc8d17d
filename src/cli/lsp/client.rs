//! Messages to and from the editor, on standard input and output.

use std::io::{self, BufRead, Read, Write};

use gen_lsp_types::{
    LogMessageNotification, LogMessageParams, MessageType, ShowMessageNotification, ShowMessageParams,
};
use lsp_server::{ErrorCode, Message, Notification, Request, RequestId, Response};
use serde_json::json;

use super::RequestError;

/// Far more than the largest file that we read.
const MOST_BYTES: u64 = 256 << 20;
const MOST_HEADER_BYTES: u64 = 1 << 20;

/// The next message, or why it is none. `Message::read` ends the program on a huge length, and loses its place in the
/// stream after a wrong one.
pub fn read(input: &mut impl BufRead) -> Option<Result<Message, String>> {
    let mut length = None;
    loop {
        let mut line = Vec::new();
        input.take(MOST_HEADER_BYTES).read_until(b'\n', &mut line).ok().filter(|&read| read > 0)?;
        let line = String::from_utf8_lossy(&line).to_ascii_lowercase();
        match line.rsplit_once("content-length:") {
            Some((_, number)) => length = number.trim().parse::<u64>().ok(),
            None if line.trim().is_empty() => break,
            None => {}
        }
    }
    let Some(length) = length.filter(|&length| length <= MOST_BYTES) else {
        return Some(Err(format!("A message needs a Content-Length of at most {MOST_BYTES}.")));
    };
    let mut body = Vec::new();
    input.take(length).read_to_end(&mut body).ok()?;
    Some(serde_json::from_slice(&body).map_err(|error| format!("This is not a JSON-RPC message: {error}.")))
}

/// An editor that has gone cannot be told so; the end of the input then ends the server.
fn send(message: impl Into<Message>) {
    _ = message.into().write(&mut io::stdout().lock());
}

pub fn respond(id: RequestId, result: Result<serde_json::Value, RequestError>) {
    match result {
        Ok(result) => send(Response::new_ok(id, result)),
        Err(error) => send(Response::new_err(id, error.code() as i32, error.to_string())),
    }
}

/// Answers a message whose id could not be read, which a `Response` cannot do.
pub fn refuse(message: &str) {
    let error = json!({"code": ErrorCode::ParseError as i32, "message": message});
    let (body, mut output) = (json!({"jsonrpc": "2.0", "id": null, "error": error}).to_string(), io::stdout().lock());
    _ = write!(output, "Content-Length: {}\r\n\r\n{body}", body.len()).and_then(|()| output.flush());
}

pub fn notify<N: gen_lsp_types::Notification>(params: N::Params) {
    send(Notification::new(N::METHOD.to_string(), params));
}

/// Makes a request whose answer does not matter.
pub fn ask<R: gen_lsp_types::Request>(params: R::Params) {
    static LAST_ID: std::sync::atomic::AtomicI32 = std::sync::atomic::AtomicI32::new(0);
    let id = LAST_ID.fetch_add(1, std::sync::atomic::Ordering::Relaxed);
    send(Request::new(id.into(), R::METHOD.to_string(), params));
}

/// Tells the writer of an error.
pub fn show_error(message: String) {
    notify::<ShowMessageNotification>(ShowMessageParams { kind: MessageType::Error, message });
}

pub fn show_warning(message: String) {
    notify::<ShowMessageNotification>(ShowMessageParams { kind: MessageType::Warning, message });
}

/// Notes an error that only the editor's makers can fix.
pub fn log_error(message: String) {
    notify::<LogMessageNotification>(LogMessageParams { kind: MessageType::Error, message });
}
