//! Up to 128 parts as bit sets: for each condition, the parts that have it.

use std::sync::Arc;

use indexmap::{IndexMap, IndexSet};
use rustc_hash::FxBuildHasher;

use super::candidates::surroundings_read;
use super::{Check, LineCheck, Profile, Reason, SceneCheck, SlotSource, checks_of};
use crate::catalog::{Catalog, Gate, GateId, PairId, Part, PartId, Sym, VoiceId};
use crate::world::Tags;

/// A set of a block's parts, one bit each.
pub type Mask = u128;

pub(super) const BLOCK_SIZE: usize = Mask::BITS as usize;
pub(super) const HALF: usize = BLOCK_SIZE / 2;

/// Some of the parts of one slot source.
#[derive(Debug)]
pub struct Block {
    pub slot_source: SlotSource,
    /// In the order of their bits.
    pub parts: Vec<PartId>,
    /// Each distinct condition with the parts that have it, in the order in which the game asks.
    pub checks: Vec<(Check, Mask)>,
    pub all: Mask,
    pub empty: Mask,
    pub marked: Mask,
    /// The parts that other slot sources hold too.
    pub(super) shared: Mask,
    /// Some part cares about the subject or the place in the line, beyond any stance rule.
    pub(super) minds_place: bool,
    pub(super) surroundings_read: u64,
    pub(super) state_keys: Vec<StateKey>,
    /// For each group, the places of its checks.
    groups: [Box<[u32]>; Group::ALL.len()],
    /// For the lower half of the bits, then the upper.
    pub(super) classes: [Classes; 2],
    responds: Vec<(PairId, Mask)>,
    threads: Vec<(Sym, Mask)>,
    /// The voices other than the common one.
    voices: Vec<(VoiceId, Mask)>,
}

/// Checks, by what their result depends on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Group {
    Speaker,
    /// The subject, the place in the line, and the stance to match or oppose.
    Place,
    /// The village, the time, the venue, and the speaker's derived tags.
    Surroundings,
    /// One key of the state.
    State,
    /// The two people, or the number of lines so far.
    Other,
    /// The stances that the speaker has taken.
    Consistency,
}

/// The classes of half a block.
#[derive(Debug)]
pub(super) struct Classes {
    pub parts: Vec<PartId>,
    list: Vec<Class>,
    /// Each bit's place in the list.
    places: [u8; HALF],
}

/// Neighbouring parts that always have the same score.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Class {
    pub members: u64,
    /// Those that have its score while the state has no thread.
    pub peers: u64,
    pub score: f32,
    /// A gate that weighs.
    pub gate: Option<GateId>,
    pub thread: Sym,
    pub root: Sym,
}

impl Group {
    const ALL: [Self; 6] =
        [Self::Speaker, Self::Place, Self::Surroundings, Self::State, Self::Other, Self::Consistency];

    fn of(catalog: &Catalog, check: &Check) -> Self {
        use LineCheck::{Consistent, FirstGreeting, LastSlot, NotFinal, NotSilent, Stance};
        match check {
            Check::Speaker(_) => Self::Speaker,
            Check::Subject(_) | Check::Line(Stance(_) | NotFinal | LastSlot | NotSilent | FirstGreeting) => Self::Place,
            Check::Line(Consistent { .. }) => Self::Consistency,
            Check::Scene(SceneCheck::Requires(_)) => Self::Surroundings,
            Check::Scene(SceneCheck::Gate(gate)) if reads_only_derived_tags(&catalog.gates[*gate]) => {
                Self::Surroundings
            }
            Check::Line(check) if check.key_read().is_some() => Self::State,
            Check::Scene(_) | Check::Line(_) => Self::Other,
        }
    }
}

fn reads_only_derived_tags(gate: &Gate) -> bool {
    gate.context.is_empty()
        && gate.conditions().next().is_none()
        && gate.relationship.iter().all(|&tag| Tags::is_derived(tag))
}

/// The parts that each value of one state key lets through.
#[derive(Debug)]
pub(super) struct StateKey {
    pub key: Sym,
    named: Vec<(Sym, Mask)>,
    otherwise: Mask,
}

impl StateKey {
    fn all_of(checks: &[(Check, Mask)]) -> Vec<Self> {
        let mut tests = IndexMap::<Sym, Vec<_>, FxBuildHasher>::default();
        for (check, having) in checks {
            if let Check::Line(check) = check
                && let Some((key, values)) = check.key_read()
            {
                tests.entry(key).or_default().push((check, *having, values));
            }
        }
        let keys = tests.into_iter().map(|(key, tests)| {
            let passing =
                |value| tests.iter().filter(|it| !it.0.holds_for(value)).fold(Mask::MAX, |parts, it| parts & !it.1);
            let named: IndexSet<_, FxBuildHasher> = tests.iter().flat_map(|it| it.2).copied().collect();
            Self {
                key,
                named: named.into_iter().map(|value| (value, passing(value))).collect(),
                otherwise: passing(Sym::NONE),
            }
        });
        keys.collect()
    }

    #[inline(always)]
    pub fn passing(&self, value: Sym) -> Mask {
        if value == Sym::NONE {
            self.otherwise
        } else {
            self.named.iter().find(|it| it.0 == value).map_or(self.otherwise, |it| it.1)
        }
    }
}

impl Classes {
    fn new(catalog: &Catalog, parts: &[PartId]) -> Self {
        let (mut list, mut places) = (Vec::<Class>::new(), [0; HALF]);
        for (bit, &part) in parts.iter().enumerate() {
            let class = Class::of(catalog, &catalog.parts[part]);
            match list.last_mut().filter(|last| last.order() == class.order()) {
                Some(last) => last.members |= 1 << bit,
                None => list.push(Class { members: 1 << bit, ..class }),
            }
            places[bit] = list.len() as u8 - 1;
        }
        for peers in list.chunk_by_mut(|one, other| (one.score, one.gate) == (other.score, other.gate)) {
            let all = peers.iter().fold(0, |all, class| all | class.members);
            peers.iter_mut().for_each(|class| class.peers = all);
        }
        Self { parts: parts.to_vec(), list, places }
    }

    #[inline(always)]
    pub fn of_bit(&self, bit: u32) -> &Class {
        &self.list[usize::from(self.places[bit as usize % HALF])]
    }
}

impl Class {
    pub fn of(catalog: &Catalog, part: &Part) -> Self {
        let traits = &part.traits;
        let gate = traits.gate.filter(|&gate| catalog.gates[gate].weighs());
        let thread = traits.thread.filter(|_| !part.is_empty()).unwrap_or(Sym::NONE);
        Self { members: 0, peers: 0, score: part.score(), gate, thread, root: traits.thread_root }
    }

    pub fn order(&self) -> (u32, Option<GateId>, Sym) {
        (self.score.to_bits(), self.gate, self.thread)
    }
}

/// One part of each kind, with all the parts that have the same conditions and traits.
fn kinds<'p>(parts: impl Iterator<Item = &'p Part>) -> Vec<(&'p Part, Mask)> {
    let mut kinds = IndexMap::<_, (_, Mask), FxBuildHasher>::default();
    for (bit, part) in parts.enumerate() {
        let kind = (Arc::as_ptr(&part.traits), &part.slots, part.voice, part.is_empty());
        kinds.entry(kind).or_insert((part, 0)).1 |= 1 << bit;
    }
    kinds.into_values().collect()
}

/// Each distinct key with the parts that have it.
fn masks_by<K: std::hash::Hash + Eq, Keys: IntoIterator<Item = K>>(
    kinds: &[(&Part, Mask)],
    keys: impl Fn(&Part) -> Keys,
) -> Vec<(K, Mask)> {
    let mut masks = IndexMap::<K, Mask, FxBuildHasher>::default();
    for (part, alike) in kinds {
        keys(part).into_iter().for_each(|key| *masks.entry(key).or_default() |= alike);
    }
    masks.into_iter().collect()
}

#[inline]
fn mask_for<K: PartialEq>(masks: &[(K, Mask)], key: K) -> Mask {
    masks.iter().find(|entry| entry.0 == key).map_or(0, |entry| entry.1)
}

impl Block {
    pub(super) fn new(catalog: &Catalog, slot_source: SlotSource, ids: &[PartId]) -> Self {
        let parts = kinds(ids.iter().map(|&id| &catalog.parts[id]));
        let mask = |has: fn(&Part) -> bool| parts.iter().filter(|it| has(it.0)).fold(0, |mask, it| mask | it.1);
        let mut checks = masks_by(&parts, |part| checks_of(catalog, part));
        checks.sort_by_key(|(check, _)| check.reason());
        let group_of = Vec::from_iter(checks.iter().map(|(check, _)| Group::of(catalog, check)));
        let (lower, upper) = ids.split_at(ids.len().min(HALF));
        Self {
            slot_source,
            parts: ids.to_vec(),
            all: mask(|_| true),
            empty: mask(Part::is_empty),
            marked: mask(|part| part.traits.marked),
            shared: mask(|part| {
                !part.is_empty() && (part.traits.answers.is_some() || !part.traits.responds.is_empty())
            }),
            minds_place: checks
                .iter()
                .zip(&group_of)
                .any(|(it, &group)| group == Group::Place && it.0.reason() != Reason::Stance),
            surroundings_read: checks
                .iter()
                .zip(&group_of)
                .filter(|it| *it.1 == Group::Surroundings)
                .fold(0, |bits, (it, _)| bits | surroundings_read(&it.0)),
            state_keys: StateKey::all_of(&checks),
            groups: Group::ALL.map(|group| (0..).zip(&group_of).filter(|it| *it.1 == group).map(|it| it.0).collect()),
            classes: [lower, upper].map(|half| Classes::new(catalog, half)),
            responds: masks_by(&parts, |part| part.traits.responds.clone()),
            threads: masks_by(&parts, |part| part.traits.thread.filter(|_| !part.is_empty())),
            voices: masks_by(&parts, |part| (part.voice != VoiceId::COMMON).then_some(part.voice)),
            checks,
        }
    }

    #[inline(always)]
    pub(super) fn minds(&self, group: Group) -> bool {
        !self.groups[group as usize].is_empty()
    }

    /// Those of the parts that pass one group's checks.
    #[inline(always)]
    pub(super) fn sift(&self, mut parts: Mask, group: Group, passes: impl Fn(&Check) -> bool) -> Mask {
        for (check, having) in self.groups[group as usize].iter().map(|&place| &self.checks[place as usize]) {
            if parts & having != 0 && !passes(check) {
                parts &= !having;
            }
        }
        parts
    }

    #[inline]
    pub(super) fn has_threads(&self) -> bool {
        !self.threads.is_empty()
    }

    /// The reason that rules out the last of these parts when the checks are made in the game's order.
    /// `fails` is given each check with its place.
    pub fn deciding_check(&self, mut parts: Mask, fails: impl Fn(u32, &Check) -> bool) -> Option<Reason> {
        (0..).zip(&self.checks).find_map(|(index, (check, having))| {
            (parts & having != 0 && fails(index, check)).then(|| parts &= !having)?;
            (parts == 0).then(|| check.reason())
        })
    }

    /// The parts in a set.
    pub fn members(&self, mut mask: Mask) -> impl Iterator<Item = PartId> {
        std::iter::from_fn(move || {
            let part = self.parts.get(mask.trailing_zeros() as usize)?;
            mask &= mask - 1;
            Some(*part)
        })
    }

    /// The parts that reply to any pair.
    pub fn replies(&self) -> Mask {
        self.responds.iter().fold(0, |all, entry| all | entry.1)
    }

    /// The parts that reply to a pair.
    #[inline]
    pub fn responding_to(&self, pair: PairId) -> Mask {
        mask_for(&self.responds, pair)
    }

    /// The spoken parts on a thread.
    #[inline]
    pub fn on_thread(&self, thread: Sym) -> Mask {
        mask_for(&self.threads, thread)
    }

    #[inline]
    pub fn in_voices(&self, catalog: &Catalog, speaker: &Profile) -> Mask {
        let foreign = self.voices.iter().filter(|(voice, _)| !speaker.has_voice(catalog, *voice));
        foreign.fold(self.all, |rest, (_, parts)| rest & !parts)
    }
}
