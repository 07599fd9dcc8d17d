//! An optional account of why feelings changed.

use serde::{Deserialize, Serialize};

use super::{Fellowship, PersonId};

/// Something that happened to what `person` feels toward `target`.
#[derive(Debug, Clone, PartialEq)]
pub struct LogEntry {
    pub minute: u64,
    pub person: PersonId,
    pub target: PersonId,
    pub event: LogEvent,
}

/// What happened.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum LogEvent {
    /// A meeting. Each of the two gets an entry.
    Met { minutes: f64 },
    /// A change of base regard that came with a reason.
    Regard { amount: f64, reason: String },
    /// A sentiment was added, whether or not there was room to keep it.
    Sentiment { label: String, size: f64, minutes: Option<u64> },
}

impl Fellowship {
    /// Starts the log, which is off at first, or stops and discards it.
    pub fn set_logging(&mut self, on: bool) {
        self.log = on.then(|| self.take_log());
    }

    /// The entries so far, oldest first.
    pub fn log(&self) -> &[LogEntry] {
        self.log.as_deref().unwrap_or_default()
    }

    /// Hands over the entries so far. Logging goes on.
    pub fn take_log(&mut self) -> Vec<LogEntry> {
        self.log.as_mut().map(std::mem::take).unwrap_or_default()
    }

    pub(super) fn note(&mut self, person: PersonId, target: PersonId, event: impl FnOnce() -> LogEvent) {
        if let Some(log) = &mut self.log {
            log.push(LogEntry { minute: self.now, person, target, event: event() });
        }
    }
}
