//! Which lines of set pieces can be said, and what stops the rest.

use super::{Proof, Reached};
use crate::catalog::{Listing, SetPieceId, TopicId};

/// Why a turn is never spoken. A number is the place of that turn in its topic, or of one on the way to it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum TurnCause {
    /// The topic is never picked.
    NeverPicked,
    /// This turn is never tried, although the one before it is spoken.
    Closed(usize),
    /// This turn is tried, but its line can never be composed.
    Fails(usize),
}

impl TurnCause {
    /// Its short name in reports.
    pub fn word(self) -> &'static str {
        match self {
            Self::NeverPicked => "topic",
            Self::Closed(_) => "gate",
            Self::Fails(_) => "earlier-turn",
        }
    }
}

impl Proof {
    /// The turns that might say a line. A set piece never fails, and may take any of its lines.
    pub fn spoken_listings(&self, line: SetPieceId) -> impl Iterator<Item = Listing> {
        let listings = self.tables.catalog.set_pieces[line].listings.iter().copied();
        listings.filter(|it| self.turn(it.topic, it.turn) == Reached::Spoken)
    }

    /// Follows a turn that is never spoken back to where the talk stops.
    pub fn turn_cause(&self, id: TopicId, mut turn: usize) -> TurnCause {
        let topic = &self.tables.catalog.topics[id];
        while self.turn(id, turn) == Reached::Never {
            match topic.turns_before(turn).max_by_key(|&before| self.turn(id, before)) {
                None => return TurnCause::NeverPicked,
                Some(before) if self.turn(id, before) == Reached::Spoken => return TurnCause::Closed(turn),
                Some(before) => turn = before,
            }
        }
        TurnCause::Fails(turn)
    }
}
