//! A part's fields once inheritance is done.

use std::sync::Arc;

use super::{Builder, GateId, PairId, Requirement, SubjectFilter, Sym, word};
use crate::format::family::PartFields;
use crate::format::{DEFAULT_NAMESPACE, Flag, Text};

/// All that decides when a part is said and what saying it does, apart from its text and weight. Parts that agree share one.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct ResolvedFields {
    pub act: Act,
    pub asks: Option<Sym>,
    pub answers: Option<Sym>,
    /// Only on a part that asks.
    pub about: Option<SlotName>,
    /// Only on a part that does not ask.
    pub opens: Option<PairId>,
    pub responds: Vec<PairId>,
    pub stance: Option<Sym>,
    pub form: Sym,
    pub thread: Option<Sym>,
    /// The thread's text before its first dot.
    pub thread_root: Sym,
    pub sets: Vec<(Sym, Sym)>,
    pub state: Vec<StateTest>,
    pub persp: Vec<(SlotName, Relation)>,
    pub introduces: bool,
    pub subjects: SubjectFilter,
    pub variants: Vec<Sym>,
    pub registers: Vec<Sym>,
    /// The registers written with a `!`.
    pub not_registers: Vec<Sym>,
    pub valence: Vec<Sym>,
    pub provenance: Vec<Sym>,
    pub stages: Vec<Sym>,
    pub personalities: Vec<Sym>,
    pub marked: bool,
    pub simple: bool,
    pub min_lines: u32,
    pub requires: Vec<Requirement>,
    pub gate: Option<GateId>,
}

/// What a part does, as far as the engine cares.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Act {
    Greet,
    /// `inform` or `assess`.
    Statement,
    Rhetorical,
    Other,
}

/// A slot, with the state key that tells whether it has been said.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct SlotName {
    pub name: Sym,
    pub revealed: Sym,
}

/// Who a person slot holds, seen from the speaker.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Relation {
    Me,
    You,
    They,
}

/// One key of a part's `state`.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct StateTest {
    pub key: Sym,
    /// Without their `!` when `negated`; otherwise as written.
    pub values: Vec<Sym>,
    /// Every value starts with `!`.
    pub negated: bool,
}

impl Relation {
    /// As a writer spells it.
    pub fn word(self) -> &'static str {
        match self {
            Self::Me => "me",
            Self::You => "you",
            Self::They => "they",
        }
    }
}

impl StateTest {
    /// Whether the key may have this value.
    #[inline]
    pub fn accepts(&self, value: Sym) -> bool {
        value.is_among(&self.values) != self.negated
    }
}

impl ResolvedFields {
    /// How particular the part is; the more so, the likelier it is when it fits.
    pub fn specificity(&self) -> usize {
        let lists = [&self.variants, &self.stages, &self.personalities, &self.valence, &self.provenance];
        let others = [self.registers.len() + self.not_registers.len() > 0, self.min_lines > 0, self.gate.is_some()];
        let present = lists.map(|list| !list.is_empty()).into_iter().chain(others).filter(|&present| present);
        present.count() + self.state.len() + self.requires.len() + self.persp.len()
    }
}

impl Builder<'_> {
    pub(super) fn traits(&mut self, fields: &PartFields) -> Arc<ResolvedFields> {
        let traits = self.resolve(fields);
        self.traits.get(&traits).cloned().unwrap_or_else(|| {
            let traits = Arc::new(traits);
            self.traits.insert(Arc::clone(&traits));
            traits
        })
    }

    fn resolve(&mut self, fields: &PartFields) -> ResolvedFields {
        let is_set = |flag: Option<Flag>| flag.is_some_and(|flag| flag.0);
        let [asks, answers, stance, form, thread] =
            [&fields.asks, &fields.answers, &fields.stance, &fields.form, &fields.thread]
                .map(|text| text.as_deref().map(|text| self.names.intern(text)));
        let registers = fields.registers.as_deref().unwrap_or(&[]);
        let sets = fields.sets.iter().flatten();
        let persp = fields.persp.iter().flatten();
        ResolvedFields {
            act: match fields.act.as_deref().map(str::to_lowercase).as_deref() {
                Some("greet") => Act::Greet,
                Some("inform" | "assess") => Act::Statement,
                Some("rhetorical") => Act::Rhetorical,
                None if asks.is_none() && answers.is_none() => Act::Statement,
                _ => Act::Other,
            },
            asks,
            answers,
            about: asks.and(fields.about.as_deref()).map(|slot| self.slot_name(slot)),
            opens: fields.opens.as_deref().filter(|_| asks.is_none()).map(|pair| self.pair_id(pair)),
            responds: fields.responds.as_deref().unwrap_or(&[]).iter().map(|pair| self.pair_id(pair)).collect(),
            stance,
            form: form.unwrap_or(word::CLAIM),
            thread,
            thread_root: fields.thread.as_deref().map_or(Sym::NONE, |thread| self.names.intern(thread_root(thread))),
            sets: sets.map(|(key, value)| (self.names.intern(key), self.names.intern(value))).collect(),
            state: fields.state.iter().flatten().map(|(key, values)| self.state_test(key, values)).collect(),
            persp: persp.map(|(slot, relation)| (self.slot_name(slot), parse_relation(relation))).collect(),
            introduces: is_set(fields.introduces),
            subjects: self.subject_filter(&fields.subjects, DEFAULT_NAMESPACE),
            variants: self.names.intern_all(if fields.variants.is_some() { &fields.variants } else { &fields.variant }),
            registers: registers.iter().filter(|it| !it.starts_with('!')).map(|it| self.names.intern(it)).collect(),
            not_registers: registers.iter().filter_map(|it| Some(self.names.intern(it.strip_prefix('!')?))).collect(),
            valence: self.names.intern_all(&fields.valence),
            provenance: self.names.intern_all(&fields.provenance),
            stages: self.names.intern_all(&fields.stages),
            personalities: self.names.intern_all(&fields.personalities),
            marked: is_set(fields.marked),
            simple: is_set(fields.simple),
            min_lines: fields.min_lines.map_or(0, |lines| lines.0.clamp(0, u32::MAX.into()) as u32),
            requires: self.requirements(&fields.requires),
            gate: self.gate(&fields.gate),
        }
    }

    pub(super) fn slot_name(&mut self, slot: &str) -> SlotName {
        SlotName { name: self.names.intern(slot), revealed: self.names.intern(&["revealed.", slot].concat()) }
    }

    fn state_test(&mut self, key: &str, values: &[String]) -> StateTest {
        let negated = values.iter().all(|value| value.starts_with('!'));
        let values = values.iter().map(|value| self.names.intern(&value[usize::from(negated)..])).collect();
        StateTest { key: self.names.intern(key), values, negated }
    }
}

/// A thread's text before its first dot.
pub fn thread_root(thread: &str) -> &str {
    thread.split_once('.').map_or(thread, |(root, _)| root)
}

fn parse_relation(written: &Text) -> Relation {
    [Relation::Me, Relation::You].into_iter().find(|each| each.word() == &**written).unwrap_or(Relation::They)
}
