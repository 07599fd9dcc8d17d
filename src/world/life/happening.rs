//! The events in a village's life that its relationship log does not show.

use crate::fellowship::{GroupId, LogEntry, Standing};
use crate::world::Village;

/// Something that happened. A number is a place in the village's people.
#[derive(Debug, Clone, PartialEq)]
pub enum Happening {
    Wedding([usize; 2]),
    Breakup([usize; 2]),
    Quarrel,
    /// One of the scenario's events, with what it added to the player's standing in each group.
    Scripted {
        event: usize,
        standing: Vec<(GroupId, Standing)>,
    },
}

impl Village<'_> {
    /// Hands over what happened, and the relationship log, since the last call. Only a followed village keeps them.
    pub fn take_journal(&mut self) -> (Vec<Happening>, Vec<LogEntry>) {
        (self.journal.as_mut().map(std::mem::take).unwrap_or_default(), self.fellowship.take_log())
    }

    pub(in crate::world) fn keep_journal(&mut self) {
        self.journal = Some(Vec::new());
        self.fellowship.set_logging(true);
    }

    pub(super) fn note(&mut self, happening: Happening) {
        if let Some(journal) = &mut self.journal {
            journal.push(happening);
        }
    }
}
