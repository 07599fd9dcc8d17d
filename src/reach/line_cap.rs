//! Where the cap on the line total can fall.
//!
//! How long talk can be before a topic depends on all the other topics. So each state counts only its own topic's
//! lines, and the states that the cap may stop are sorted out once every topic has been followed.

use super::Scope;
use super::state_set::{Entry, LatestTopic};
use crate::catalog::{Catalog, Table, TopicId};
use crate::engine::{Progress, Rules};

/// The most lines that a state can have behind it. Each is `None` where the state cannot have come that way.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Lengths {
    /// Since the conversation began, if no topic was picked before the latest.
    pub as_first: Option<u32>,
    /// Since the latest topic was picked, if another was picked before it.
    pub as_later: Option<u32>,
}

#[derive(Debug)]
pub(super) struct LineCap {
    /// For each topic, the lengths at its end.
    topics: Table<TopicId, Lengths>,
    /// The most lines before any topic's first turn is spoken, when the first pick leads nowhere.
    fruitless: u32,
    /// Every state at which the game looks at the line total.
    pub checked: Vec<Entry>,
}

impl Lengths {
    pub fn max(self, other: Self) -> Self {
        Self { as_first: self.as_first.max(other.as_first), as_later: self.as_later.max(other.as_later) }
    }

    pub fn plus(self, lines: u32) -> Self {
        let add = |length: Option<u32>| length.map(|length| length.saturating_add(lines));
        Self { as_first: add(self.as_first), as_later: add(self.as_later) }
    }
}

impl LineCap {
    pub fn new(catalog: &Catalog) -> Self {
        Self { topics: catalog.topics.map(|_| Lengths::default()), fruitless: 0, checked: Vec::new() }
    }

    /// Notes a state in which a topic gives way to the next.
    pub fn end_topic(&mut self, scopes: &[Scope], entry: &Entry) {
        match topic_of(scopes, entry).filter(|_| entry.turn.progress == Progress::Discussed) {
            Some(topic) => self.topics[topic] = self.topics[topic].max(entry.state.lengths),
            None => self.fruitless = self.fruitless.max(entry.state.lengths.as_first.unwrap_or(0)),
        }
    }

    /// Takes the checked states whose line total can have reached the cap.
    pub fn take_stopped(&mut self, scopes: &[Scope], rules: &Rules) -> Vec<Entry> {
        let own_lines = |lengths: &Lengths| u64::from(lengths.as_later.unwrap_or(0));
        let with_opening = |lengths: &Lengths| u64::from(lengths.as_first.unwrap_or(0));
        let openings = self.topics.iter().map(|it| with_opening(it).saturating_sub(own_lines(it)));
        let opening = openings.fold(u64::from(self.fruitless), u64::max);
        let mut longest: Vec<_> = self.topics.iter().map(own_lines).collect();
        longest.sort_unstable_by(|one, other| other.cmp(one));
        longest.resize(longest.len().min(rules.max_topics() as usize), 0);
        let (all, shortest) = (longest.iter().sum::<u64>(), longest.last().copied().unwrap_or(0));
        // No topic comes twice, so the one under way takes its own place among the longest, or else the last.
        let before = |topic: TopicId| opening + all.saturating_sub(own_lines(&self.topics[topic]).max(shortest));
        let mut stopped = std::mem::take(&mut self.checked);
        stopped.retain(|entry| {
            let Lengths { as_first, as_later } = entry.state.lengths;
            let as_later = as_later.zip(topic_of(scopes, entry)).map(|(own, topic)| before(topic) + u64::from(own));
            as_first.map(u64::from).max(as_later) >= Some(rules.line_cap.into())
        });
        stopped
    }
}

fn topic_of(scopes: &[Scope], entry: &Entry) -> Option<TopicId> {
    if let LatestTopic::Scope(scope) = entry.topic { scopes[scope].topic } else { None }
}
