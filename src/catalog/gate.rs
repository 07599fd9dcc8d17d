//! Gates, with their names resolved.

use indexmap::IndexMap;

use super::{Builder, Compiler, Fact, GateId, Names, Number, Pheno, Reading, Readings, Solver, Sym};
use crate::format::family::GateFields;
use crate::format::{Numeric, pheno};

/// An open gate must keep some weight.
const SMALLEST_EVALUATION: f64 = 1e-6;
const LARGEST_EVALUATION: f64 = 100.0;

/// Conditions that must hold, and a weight when they do.
#[derive(Debug, Clone)]
pub struct Gate {
    pub context: Vec<Fact>,
    pub relationship: Vec<Sym>,
    pub when: Option<Pheno>,
    pub personality_weights: Weights,
    pub relationship_weights: Weights,
    pub evaluation: Number,
    /// The condition that the evaluation is above 0, unless it always is.
    pub is_positive: Option<Pheno>,
    /// By day and by night, the kinds of weather in which the two conditions can hold.
    pub moments: [[bool; 4]; 2],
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
    /// The Pheno conditions that must hold.
    #[inline]
    pub fn conditions(&self) -> impl Iterator<Item = &Pheno> {
        self.when.iter().chain(&self.is_positive)
    }

    /// The conditions that the writer wrote, in `when` and inside `evaluation`.
    pub fn written_conditions(&self) -> impl Iterator<Item = &Pheno> {
        self.when.iter().chain(self.evaluation.conditions())
    }

    /// Everything that its `when` and `evaluation` read.
    pub fn readings(&self) -> impl Iterator<Item = Reading> {
        self.written_conditions().flat_map(Pheno::readings).chain(self.evaluation.readings()).map(|it| it.0)
    }

    /// Whether it has a `chance` in it.
    pub(super) fn rolls_dice(&self) -> bool {
        self.readings().any(|it| matches!(it, Reading::Roll(_)))
    }

    /// What the evaluation multiplies an open gate by.
    #[inline]
    pub fn factor(&self, readings: &impl Readings) -> f32 {
        let value = match self.evaluation {
            Number::Constant(value) => value,
            _ => self.evaluation.value(readings, false).unwrap_or(0.0),
        };
        value.clamp(SMALLEST_EVALUATION, LARGEST_EVALUATION) as f32
    }

    fn work_out_moments(&mut self, names: &Names) {
        let readings: Vec<_> = self.conditions().flat_map(Pheno::readings).collect();
        if readings.iter().any(|it| matches!(it.0, Reading::Tick | Reading::Weather)) {
            self.moments = [!Pheno::night(), Pheno::night()].map(|time| {
                std::array::from_fn(|weather| {
                    let weather = Pheno::is(Reading::Weather, weather as f64);
                    Solver::new(names).can_hold(&Vec::from_iter(self.conditions().chain([&time, &weather])))
                })
            });
        }
    }

    /// Whether it can be 0; otherwise it only weighs.
    pub fn can_close(&self) -> bool {
        !self.context.is_empty() || !self.relationship.is_empty() || self.conditions().next().is_some()
    }

    /// Whether it is ever anything but 0 or 1.
    pub fn weighs(&self) -> bool {
        let plain = |weights: &Weights| weights.named.is_empty() && weights.default == 1.0;
        let is_one = matches!(self.evaluation, Number::Constant(1.0));
        !plain(&self.personality_weights) || !plain(&self.relationship_weights) || !is_one
    }
}

/// The `when` and `evaluation` of a gate, compiled.
pub(super) struct PhenoFields {
    pub when: Option<Pheno>,
    pub evaluation: Number,
    pub is_positive: Option<Pheno>,
}

impl PhenoFields {
    /// One that the game would refuse counts as absent.
    pub fn new(fields: &GateFields, names: &mut Names, owner: &str) -> Self {
        let mut compiler = Compiler::new(names, owner);
        let when = fields.when.as_ref().and_then(|when| pheno::condition(when, true));
        let when = when.map(|when| compiler.condition_at("/when", &when));
        let evaluation = fields.evaluation.as_ref().and_then(|evaluation| pheno::value(evaluation, true));
        let evaluation = evaluation.map(|evaluation| compiler.number_at("/evaluation", &evaluation));
        let is_positive = evaluation.as_ref().map(|evaluation| compiler.is_positive("/evaluation", evaluation));
        // A scenario can decide any leaf either way.
        let solver = Solver { is_overridden: &|_| true, ..Solver::new(names) };
        let is_positive = is_positive.filter(|it| solver.can_hold(&[&!it.clone()]));
        Self { when, evaluation: evaluation.unwrap_or(Number::Constant(1.0)), is_positive }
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
        // Each gate that rolls dice is a new one, so that the lines of a group do not share a roll.
        let owner = catalog.gates.len().to_string();
        let PhenoFields { when, evaluation, is_positive } = PhenoFields::new(fields, names, &owner);
        let mut gate = Gate {
            context: fields.context.as_deref().unwrap_or(&[]).iter().map(|fact| Fact::parse(fact, names)).collect(),
            relationship: names.intern_all(&fields.relationship),
            when,
            personality_weights: Weights::new(&fields.personality_weights, "mca:", names),
            relationship_weights: Weights::new(&fields.relationship_weights, "", names),
            evaluation,
            is_positive,
            moments: [[true; 4]; 2],
        };
        Some(*gate_ids.entry(format!("{gate:?}")).or_insert_with(|| {
            gate.work_out_moments(names);
            catalog.gates.push(gate)
        }))
    }
}
