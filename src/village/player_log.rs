//! All that the player has read so far. It is part of the save file.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::map::Range;
use crate::engine::{Line, Observer};
use crate::world::{Scene, Side};

/// A part counts as often repeated once the player has read it this often.
pub const REPEATED_AT: u32 = 5;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct PlayerLog {
    /// The last is today.
    pub days: Vec<DayHeard>,
    /// By the key of a part or of a set piece's line.
    pub parts: BTreeMap<String, PartHeard>,
    /// The first day of each topic.
    pub topics: BTreeMap<String, i32>,
    /// The first day of a conversation in which someone held each relationship tag.
    pub tags: BTreeMap<String, i32>,
}

/// One day's talk, as the player had it.
#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DayHeard {
    /// These three count conversations.
    pub heard: u32,
    pub watched: u32,
    pub unheard: u32,
    pub lines: u32,
    /// Those with a part that the player had never read.
    pub new_lines: u32,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct PartHeard {
    pub times: u32,
    pub first_day: i32,
    #[serde(default, rename = "worn_day", skip_serializing_if = "Option::is_none")]
    pub repeated_day: Option<i32>,
}

impl PlayerLog {
    pub fn count(&mut self, range: Range) {
        let Some(today) = self.days.last_mut() else { return };
        match range {
            Range::Heard => today.heard += 1,
            Range::Watched => today.watched += 1,
            Range::Unheard => today.unheard += 1,
        }
    }

    /// Whether it is new.
    fn read(&mut self, key: &str, day: i32) -> bool {
        let Some(part) = self.parts.get_mut(key) else {
            self.parts.insert(key.to_owned(), PartHeard { times: 1, first_day: day, repeated_day: None });
            return true;
        };
        part.times = part.times.saturating_add(1);
        part.repeated_day = part.repeated_day.or((part.times >= REPEATED_AT).then_some(day));
        false
    }
}

fn note_first(days: &mut BTreeMap<String, i32>, name: &str, day: i32) {
    if !days.contains_key(name) {
        days.insert(name.to_owned(), day);
    }
}

/// It hears only the conversations within reading distance.
impl Observer for PlayerLog {
    fn begin(&mut self, scene: &Scene) {
        for tag in Side::BOTH.iter().flat_map(|&side| scene.party(side).tags.iter()) {
            note_first(&mut self.tags, scene.village.setup.names.text(tag), scene.village.day);
        }
    }

    fn line(&mut self, line: &Line) {
        let (catalog, day) = (line.catalog, line.scene.village.day);
        let new_parts = line.said().filter(|&said| self.read(catalog.key(said), day)).count();
        if let Some(today) = self.days.last_mut() {
            today.lines += 1;
            today.new_lines += u32::from(new_parts > 0);
        }
        if let Some(topic) = line.topic {
            note_first(&mut self.topics, catalog.name(catalog.topics[topic].id), day);
        }
    }
}
