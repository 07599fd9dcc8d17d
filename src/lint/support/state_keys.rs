//! The keys that a `state` condition can test, and their values.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::catalog::word;
use crate::lint::Context;

/// The values that the engine gives its own keys, whatever the packs say.
const FIXED: [(&str, &[&str]); 11] = [
    ("stance", &["+", "-", "0"]),
    ("thread", &[]),
    ("form", &["claim"]),
    ("pending", &[]),
    ("answered", &[]),
    ("expects", &[]),
    ("expects.required", &["true"]),
    ("mood", &["tense", "warm", "flat"]),
    ("venue", &["cafe", "tavern", "outdoors"]),
    ("assoc", &["true"]),
    ("is_initiator", &["true", "false"]),
];

impl Context {
    /// Keys whose values cannot be listed here; a rule of their own judges variants.
    pub const OPEN_STATE_KEYS: [&str; 3] = ["lines", "variant", "expects.by"];

    /// Each key that can be set, with its values.
    pub fn state_values(&self) -> FxHashMap<&str, FxHashSet<&str>> {
        let (catalog, mut written) = (&self.catalog, FxHashSet::default());
        for traits in catalog.parts.iter().map(|part| &part.traits) {
            written.extend(traits.sets.iter().copied().chain([(word::FORM, traits.form)]));
            written.extend(traits.thread.map(|thread| (word::THREAD, thread)));
            written.extend(traits.asks.into_iter().flat_map(|kind| [(word::PENDING, kind), (word::ANSWERED, kind)]));
        }
        written.extend(catalog.pairs.iter().map(|pair| (word::EXPECTS, pair.id)));
        written.extend(
            catalog.topics.iter().map(|topic| topic.register).chain([word::AMBIENT]).map(|it| (word::AFTER, it)),
        );
        let mut values: FxHashMap<_, FxHashSet<_>> =
            FIXED.into_iter().map(|(key, all)| (key, all.iter().copied().collect())).collect();
        written
            .into_iter()
            .for_each(|(key, value)| _ = values.entry(self.name(key)).or_default().insert(self.name(value)));
        values
    }
}
