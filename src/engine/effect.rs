//! What saying a part does to the state.

use rustc_hash::FxHashSet;

use super::check::opposite;
use crate::catalog::{Act, Catalog, PairId, Part, Sym, word};

/// The effect of one part; an empty part has none.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct Effect {
    /// Keys and their values, in order. Keys that nothing reads are left out.
    pub writes: Vec<(Sym, Sym)>,
    /// A new value for `lines`.
    pub lines: Option<u32>,
    /// The thread, and the side that the speaker takes on it.
    pub takes: Option<(Sym, Sym)>,
    pub asks: Option<Sym>,
    pub opens: Option<PairId>,
    pub speaks: bool,
    pub is_statement: bool,
    pub greets: bool,
}

impl Effect {
    pub(super) fn of(catalog: &Catalog, part: &Part, keys_read: &FxHashSet<Sym>) -> Self {
        let traits = &part.traits;
        if part.is_empty() {
            return Self::default();
        }
        let is_statement = traits.act == Act::Statement;
        let before = [(word::STANCE, traits.stance), (word::FORM, is_statement.then_some(traits.form))];
        let sets = traits.sets.iter().map(|&(key, value)| (key, Some(value)));
        let said = part.slots.iter().chain(traits.persp.iter().map(|(slot, _)| slot));
        let writes = (before.into_iter().chain(sets).chain([(word::THREAD, traits.thread)]))
            .chain(said.map(|slot| (slot.revealed, Some(word::TRUE))))
            .chain([(word::PENDING, traits.asks)])
            .filter(|&(key, _)| key < word::VARIANT || key > word::LINES && keys_read.contains(&key))
            .filter_map(|(key, value)| Some((key, value?)));
        // Anything but a whole number crashes the game; we carry on without it.
        let lines =
            traits.sets.iter().find(|set| set.0 == word::LINES).and_then(|set| catalog.name(set.1).parse::<i32>().ok());
        Self {
            writes: writes.collect(),
            lines: lines.map(|lines| lines.max(0) as u32),
            takes: traits.thread.zip(traits.stance.filter(|&stance| opposite(stance).is_some())),
            asks: traits.asks,
            opens: traits.opens,
            speaks: true,
            is_statement,
            greets: traits.act == Act::Greet,
        }
    }
}

/// The state keys that some part's conditions look at.
pub(super) fn keys_read(catalog: &Catalog) -> FxHashSet<Sym> {
    let mut keys = FxHashSet::default();
    for traits in catalog.parts.iter().map(|part| &part.traits) {
        let slots = traits.persp.iter().map(|(slot, _)| slot).chain(&traits.about);
        keys.extend(traits.state.iter().map(|test| test.key).chain(slots.map(|slot| slot.revealed)));
    }
    keys
}
