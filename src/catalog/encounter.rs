//! Encounters.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Builder, MoveId, PoolId, Sym};
use crate::format::family::SequenceEntry;
use crate::format::{DEFAULT_NAMESPACE, Whole};
use crate::source::Origin;

/// Where two villagers meet.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Context {
    /// In the street.
    Idle,
    /// At a venue.
    Hangout,
}

/// The shape of a meeting.
#[derive(Debug, Clone)]
pub struct Encounter {
    pub id: String,
    pub origin: Origin,
    pub context: Context,
    pub opening: Vec<Sequence>,
    pub opening_again: Vec<Sequence>,
    pub closing: Vec<Sequence>,
    pub min_topics: u32,
    pub max_topics: u32,
    pub base_chattiness: f32,
    pub chattiness_per_meeting: f32,
    pub max_familiarity: u32,
    pub chattiness_by_personality: Vec<(Sym, f32)>,
    pub max_expansions: u32,
    pub bridge: Option<PoolId>,
    pub pause_chance: f32,
}

/// Moves that the two make in turn.
#[derive(Debug, Clone)]
pub struct Sequence {
    pub moves: Vec<MoveId>,
    pub weight: f32,
    pub lines: RangeInclusive<u32>,
    pub interest: RangeInclusive<f32>,
}

impl Encounter {
    /// The openings to draw from, given whether the two have greeted each other today.
    #[inline]
    pub fn openings(&self, greeted: bool) -> &[Sequence] {
        if greeted && !self.opening_again.is_empty() { &self.opening_again } else { &self.opening }
    }
}

fn count(whole: i64) -> u32 {
    whole.clamp(0, u32::MAX.into()) as u32
}

fn count_or(written: Option<Whole>, default: u32) -> u32 {
    written.map_or(default, |whole| count(whole.0))
}

impl Builder<'_> {
    pub(super) fn add_encounters(&mut self) {
        for document in &self.documents.encounters {
            let (written, chattiness) = (&document.value, &document.value.chattiness);
            let (min_topics, max_topics) = written.topics.bounds();
            let by_personality = chattiness.personality.iter();
            let encounter = Encounter {
                id: document.id.clone(),
                origin: document.origin.clone(),
                context: if written.context.eq_ignore_ascii_case("hangout") { Context::Hangout } else { Context::Idle },
                opening: self.sequences(&written.opening),
                opening_again: self.sequences(&written.opening_again),
                closing: self.sequences(&written.closing),
                min_topics: count(min_topics),
                max_topics: count(max_topics),
                base_chattiness: chattiness.base.unwrap_or(0.3) as f32,
                chattiness_per_meeting: chattiness.per_familiarity.unwrap_or(0.02) as f32,
                max_familiarity: count_or(chattiness.max_familiarity, 10),
                chattiness_by_personality: by_personality
                    .map(|(name, it)| (self.names.intern(name), it.0 as f32))
                    .collect(),
                max_expansions: count_or(written.expansions.max, 2),
                bridge: written.bridge_pool.as_deref().map(|pool| self.pool_id(pool)),
                pause_chance: written.pause.chance.unwrap_or(0.0) as f32,
            };
            self.catalog.encounters.push(encounter);
        }
    }

    fn sequences(&mut self, written: &[SequenceEntry]) -> Vec<Sequence> {
        let sequences = written.iter().map(|entry| Sequence {
            moves: entry.sequence.iter().map(|id| self.move_id(id, DEFAULT_NAMESPACE)).collect(),
            weight: entry.weight.unwrap_or(1.0) as f32,
            lines: count_or(entry.min_lines, 0)..=count_or(entry.max_lines, u32::MAX),
            interest: entry.min_interest.unwrap_or(0.0) as f32..=entry.max_interest.unwrap_or(1.0) as f32,
        });
        sequences.collect()
    }
}
