//! Stopping long work from another thread.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// A flag that the loader, the proof, the lint, the search for examples and a simulation look at as they go. Its clones share it.
#[derive(Debug, Clone, Default)]
pub struct Cancel {
    own: Arc<AtomicBool>,
    parent: Option<Arc<Self>>,
}

/// The work was stopped before it had a result.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("the work was cancelled")]
pub struct Cancelled;

impl Cancel {
    pub fn cancel(&self) {
        self.own.store(true, Ordering::Relaxed);
    }

    /// One that is set with this one, and can also be set by itself.
    pub fn child(&self) -> Self {
        Self { own: Arc::default(), parent: Some(self.clone().into()) }
    }

    pub fn check(&self) -> Result<(), Cancelled> {
        if self.own.load(Ordering::Relaxed) {
            Err(Cancelled)
        } else {
            self.parent.as_deref().map_or(Ok(()), Self::check)
        }
    }
}
