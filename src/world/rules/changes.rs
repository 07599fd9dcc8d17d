//! What a condition reads that can differ between two tests, though the pair and the moment are the same.

use crate::catalog::{Fact, Gate, Reading};

bitflags::bitflags! {
    /// Things that have changed, or those that a condition reads.
    #[derive(Debug, Clone, Copy, Default)]
    pub struct Changes: u8 {
        const TAGS = 1;
        const MEMORIES = 1 << 1;
        const AFFECTION = 1 << 2;
        const MOOD = 1 << 3;
        /// Who knows which story.
        const NEWS = 1 << 4;
        /// The roll of a `chance`.
        const ROLLS = 1 << 5;
        /// What we make up, such as the hour. In a frozen village it lasts for one conversation.
        const MADE_UP = 1 << 6;
    }
}

impl Changes {
    pub fn read_by(gate: &Gate) -> Self {
        let of_facts = gate.context.iter().map(|fact| match fact {
            Fact::Memory(_) => Self::MEMORIES,
            Fact::Strained => Self::AFFECTION,
            Fact::LowMood | Fact::Content => Self::MOOD,
            _ => Self::empty(),
        });
        let reads_tags = !gate.relationship.is_empty() || !gate.relationship_weights.named.is_empty();
        of_facts.chain(gate.readings().map(Self::behind)).chain(reads_tags.then_some(Self::TAGS)).collect()
    }

    pub(super) fn behind(reading: Reading) -> Self {
        use Reading::*;
        match reading {
            Remembered(_) => Self::MEMORIES,
            Sentiment | Affection => Self::AFFECTION,
            Mood => Self::MOOD,
            Roll(_) => Self::ROLLS,
            Health | HealthShare | Shift | Tick | MoonPhase | Season | IsWetSeason | Weekday | Guessed(_) => {
                Self::MADE_UP
            }
            _ => Self::empty(),
        }
    }
}
