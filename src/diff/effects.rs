//! What a change does to each topic, pool and voice, and which edit that is owed to.

use std::collections::BTreeMap;

use serde::Serialize;

use super::definitions::LINE;
use super::edits::{Change, Edit};
use super::lines::{Comparison, Side};
use crate::catalog::{Catalog, Sayable};
use crate::format::short_id;
use crate::translate::{Entry, Kind};

/// Some of the lines, by id.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Group {
    Topic(String),
    Pool(String),
    Voice(String),
}

/// One thing that players would notice.
#[derive(Debug, Clone, Serialize)]
pub struct Effect {
    #[serde(flatten)]
    pub group: Group,
    #[serde(flatten)]
    pub what: What,
    /// It fails the change.
    pub is_damage: bool,
    /// Of a dialogue that shows it.
    pub seed: Option<String>,
    /// That dialogue is the old version's, as the new one no longer has it.
    pub seed_is_old: bool,
}

#[derive(Debug, Clone, Serialize)]
#[serde(tag = "effect", rename_all = "snake_case")]
pub enum What {
    /// Living lines were removed, and fewer were added.
    Lost {
        lines: Vec<String>,
    },
    Died {
        lines: Vec<String>,
    },
    Revived {
        lines: Vec<String>,
    },
    /// Times in a hundred conversations.
    Heard {
        old: f64,
        new: f64,
    },
    /// A common topic is now only for players with some mod. The others heard it so often.
    NeedsMod {
        old: f64,
    },
    /// A voice's marked lines in a hundred conversations.
    Marked {
        old: f64,
        new: f64,
    },
    /// A topic's share of all the topics that come up.
    TakesOver {
        old: f64,
        new: f64,
    },
    /// The share of a pool's lines that repeat a recent one.
    Repeats {
        old: f64,
        new: f64,
    },
    /// The share of the times that a pool has nothing to give.
    Fails {
        old: f64,
        new: f64,
        without_mods: bool,
    },
}

impl Group {
    /// A part's pool, or the topic of a set piece.
    pub(super) fn of(catalog: &Catalog, line: Sayable) -> Self {
        let id = crate::follows::group_of(catalog, line).to_owned();
        if line.part().is_some() { Self::Pool(id) } else { Self::Topic(id) }
    }

    /// As in "the pool greeting".
    pub fn name(&self) -> String {
        match self {
            Self::Topic(id) => format!("the topic {id}"),
            Self::Pool(id) => format!("the pool {}", short_id(id)),
            Self::Voice(id) => format!("the voice {}", short_id(id)),
        }
    }
}

impl Effect {
    pub(super) fn new(group: Group, what: What, is_damage: bool) -> Self {
        Self { group, what, is_damage, seed: None, seed_is_old: false }
    }
}

/// The keys of one group's lines that came, went, died or came back.
#[derive(Default)]
struct ChangedLines {
    gone: Vec<String>,
    added: Vec<String>,
    died: Vec<String>,
    revived: Vec<String>,
}

/// The lines that each pool and topic loses or gets back.
pub(super) fn of_lines(keys: &Comparison) -> Vec<Effect> {
    let mut lists = BTreeMap::<Group, ChangedLines>::new();
    let mut add = |list: fn(&mut ChangedLines) -> &mut Vec<String>, side: &Side, entry: &Entry| {
        let group = side.sayable(entry).map(|line| Group::of(&side.analysis.project.catalog, line));
        group.into_iter().for_each(|group| list(lists.entry(group).or_default()).push(entry.key.to_owned()));
    };
    let texts: rustc_hash::FxHashSet<_> =
        keys.new.entries.values().filter(|it| !it.is_dead).map(|it| it.english).collect();
    // The lines of a file that does not load are told of by its error.
    let project = &keys.new.analysis.project;
    let broken: Vec<_> = project
        .load_report
        .lost
        .iter()
        .filter(|it| !it.is_gated_off)
        .map(|it| &project.sources.file(it.file).path)
        .collect();
    let is_in_broken_file = |entry: &Entry| {
        entry.file.is_some_and(|file| broken.contains(&&keys.old.analysis.project.sources.file(file).path))
    };
    let gone = keys.removed().filter(|it| !it.is_dead);
    // A line whose very words still live elsewhere was a duplicate.
    gone.filter(|it| !is_in_broken_file(it) && (!texts.contains(it.english) || matches!(it.kind, Kind::SetPiece(..))))
        .for_each(|it| add(|lines| &mut lines.gone, &keys.old, it));
    keys.added().filter(|it| !it.is_dead).for_each(|it| add(|lines| &mut lines.added, &keys.new, it));
    for [old, new] in keys.kept().filter(|[old, new]| old.is_dead != new.is_dead) {
        add(if old.is_dead { |lines| &mut lines.revived } else { |lines| &mut lines.died }, &keys.new, new);
    }
    let effects = lists.into_iter().flat_map(|(group, ChangedLines { gone, added, died, revived })| {
        let lost = (gone.len() > added.len()).then_some((What::Lost { lines: gone }, true));
        // Dead lines fail the change as findings do, so the configuration can allow them.
        let died = (!died.is_empty()).then_some((What::Died { lines: died }, false));
        let revived = (!revived.is_empty()).then_some((What::Revived { lines: revived }, false));
        [lost, died, revived]
            .into_iter()
            .flatten()
            .map(move |(what, is_damage)| Effect::new(group.clone(), what, is_damage))
    });
    effects.collect()
}

/// Gives each effect to the edit of its own lines, or else to the first that bears on it, or to the only edit that
/// there is. The rest is returned.
pub(super) fn attribute(edits: &mut [Edit], effects: Vec<Effect>) -> Vec<Effect> {
    let mut others = Vec::new();
    for effect in effects {
        let lines: rustc_hash::FxHashSet<_> = match &effect.what {
            What::Lost { lines } | What::Died { lines } | What::Revived { lines } => lines.iter().collect(),
            _ => Default::default(),
        };
        // One more line in a pool takes nothing from the others but their share.
        let is_blameless = |edit: &Edit| {
            edit.kind == LINE
                && edit.change == Change::Added
                && matches!(effect.what, What::Lost { .. } | What::Died { .. })
        };
        let touching =
            || edits.iter().enumerate().filter(|it| it.1.touches.contains(&effect.group) && !is_blameless(it.1));
        let own = touching().find(|(_, edit)| edit.ids.iter().any(|id| lines.contains(id)));
        let cause = own.or_else(|| touching().next()).map(|it| it.0);
        match cause.or((edits.len() == 1).then_some(0)) {
            Some(cause) => edits[cause].effects.push(effect),
            None => others.push(effect),
        }
    }
    edits.sort_by_key(|edit| (!edit.effects.iter().any(|it| it.is_damage), edit.effects.is_empty()));
    others
}
