//! Gates, with their names resolved.

use indexmap::IndexMap;

use super::{Builder, Fact, GateId, Names, Pheno, Sym};
use crate::format::Numeric;
use crate::format::family::GateFields;

const LARGEST_EVALUATION: f64 = 100.0;

/// Conditions that must hold, and a weight when they do.
#[derive(Debug, Clone)]
pub struct Gate {
    pub context: Vec<Fact>,
    pub relationship: Vec<Sym>,
    pub when: Option<Pheno>,
    pub personality_weights: Weights,
    pub relationship_weights: Weights,
    /// From 0 to 100.
    pub evaluation: f32,
}

#[derive(Debug, Clone)]
pub struct Weights {
    pub named: Vec<(Sym, f32)>,
    pub default: f32,
}

impl Weights {
    fn new(written: &Option<IndexMap<String, Numeric>>, prefix: &str, names: &mut Names) -> Self {
        let mut entries: Vec<_> = written.iter().flatten().map(|(key, it)| (key.to_lowercase(), it.0 as f32)).collect();
        // A bare name wins over the same name with its prefix, so it goes first.
        entries.sort_by_key(|(key, _)| key.starts_with(prefix));
        let default = entries.iter().find(|(key, _)| key == "default").map_or(1.0, |entry| entry.1);
        let named = entries.iter().filter(|(key, _)| key != "default");
        let named = named.map(|(key, weight)| (names.intern(key.strip_prefix(prefix).unwrap_or(key)), *weight));
        Self { named: named.collect(), default }
    }

    pub fn of(&self, name: Sym) -> f32 {
        self.named.iter().find(|entry| entry.0 == name).map_or(self.default, |entry| entry.1)
    }
}

impl Gate {
    /// Whether it can be 0; otherwise it only weighs.
    pub fn can_close(&self) -> bool {
        !self.context.is_empty() || !self.relationship.is_empty() || self.when.is_some() || self.evaluation <= 0.0
    }

    /// Whether it is ever anything but 0 or 1.
    pub fn weighs(&self) -> bool {
        let plain = |weights: &Weights| weights.named.is_empty() && weights.default == 1.0;
        !plain(&self.personality_weights) || !plain(&self.relationship_weights) || self.evaluation != 1.0
    }
}

impl Builder<'_> {
    /// The gate that these fields make, unless they are all absent or empty.
    pub(super) fn gate(&mut self, fields: &GateFields) -> Option<GateId> {
        let lists = [&fields.context, &fields.relationship].into_iter().flatten().map(|list| list.len());
        let maps = [&fields.personality_weights, &fields.relationship_weights].into_iter().flatten().map(IndexMap::len);
        if lists.chain(maps).sum::<usize>() == 0 && fields.when.is_none() && fields.evaluation.is_none() {
            return None;
        }
        let Self { names, catalog, gate_ids, .. } = self;
        let evaluation = fields.evaluation.as_ref().and_then(serde_json::Value::as_f64).unwrap_or(1.0);
        let gate = Gate {
            context: fields.context.as_deref().unwrap_or(&[]).iter().map(|fact| Fact::parse(fact, names)).collect(),
            relationship: names.intern_all(&fields.relationship),
            when: fields.when.as_ref().map(|when| Pheno::parse(when, names)),
            personality_weights: Weights::new(&fields.personality_weights, "mca:", names),
            relationship_weights: Weights::new(&fields.relationship_weights, "", names),
            evaluation: evaluation.clamp(0.0, LARGEST_EVALUATION) as f32,
        };
        Some(*gate_ids.entry(format!("{gate:?}")).or_insert_with(|| catalog.gates.push(gate)))
    }
}
