//! Questions, required pairs and turns that some possible listener has nothing to say to.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use rustc_hash::{FxHashMap, FxHashSet};

use super::possible_speakers::USUAL_STAGES;
use super::record::{ALL_SCOPES, Parts};
use super::{Proof, Reached, Route};
use crate::catalog::{Catalog, Fact, FrameId, GateId, PairId, PartId, SubjectId, Sym, TopicId, Turn, VoiceId};
use crate::engine::{Check, Mask, Profile, SlotSource, SpeakerCheck};

/// Something that the listener is expected to take up.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum RequiredReply {
    Question(Sym),
    Pair(PairId),
    /// A topic's turn, by its place, that has replies.
    Turn(TopicId, usize),
}

/// A demand that some listeners cannot meet.
#[derive(Debug, Clone)]
pub struct Unmet {
    pub demand: RequiredReply,
    /// The parts that ask or open it where it goes unmet; none for a turn.
    pub parts: Vec<PartId>,
    /// The subject on which it first goes unmet.
    pub subject: Option<SubjectId>,
    /// One listener with nothing to say; `None` when nobody has anything.
    pub listener: Option<Profile>,
    /// Whether a change of that listener's voice, stage or personality, alone, would give them something.
    pub depends_on: [bool; 3],
}

/// Parts of one slot source.
type PartSet<'b> = Vec<&'b Parts>;

/// Ways to reply; each needs a part from every one of its sets.
type Ways<'b> = Vec<Vec<PartSet<'b>>>;

/// Parts that make one demand behind one gate.
type DemandGroup = ((RequiredReply, Option<GateId>), Vec<PartId>);

/// A demand, with the scope, the side and the gate of the parts that make it.
type Occasion = (RequiredReply, usize, bool, Option<GateId>);

impl Proof {
    /// Every demand that can be made of someone who cannot meet it.
    pub fn unmet(&self) -> Vec<Unmet> {
        let mut found = IndexMap::<RequiredReply, Unmet>::new();
        let ((demands, groups), mut reported) = (self.demands(), FxHashSet::default());
        for ((demand, scope, by_initiator, gate), places) in demands {
            let slot_source = match demand {
                RequiredReply::Question(question) => SlotSource::Answers(question),
                RequiredReply::Pair(pair) => SlotSource::Responses(pair),
                RequiredReply::Turn(..) => continue,
            };
            // Otherwise the next line is sure to take it up.
            if !self.record.due_replies.contains(&(scope, slot_source)) {
                continue;
            }
            let has_topic = self.scopes[scope].topic.is_some();
            let part_set = self.part_set(slot_source, scope, |route| !has_topic || route.by_initiator != by_initiator);
            let ways = if part_set.is_empty() { Vec::new() } else { vec![vec![part_set]] };
            let is_told = places.iter().all(|place| reported.contains(place));
            if let Some(unmet) = (!is_told).then(|| self.judge(demand, scope, &ways, &[gate])).flatten() {
                let new = places.into_iter().filter(|&place| reported.insert(place));
                found.entry(demand).or_insert(unmet).parts.extend(new.flat_map(|place| &groups[place].1));
            }
        }
        self.unmet_turns().for_each(|unmet| _ = found.entry(unmet.demand).or_insert(unmet));
        for unmet in found.values_mut() {
            unmet.parts.sort_unstable();
            unmet.parts.dedup();
        }
        found.into_values().collect()
    }

    /// The groups of parts that make each demand, by scope, side and gate; and those groups.
    fn demands(&self) -> (BTreeMap<Occasion, Vec<usize>>, Vec<DemandGroup>) {
        let (mut demands, mut groups) = (BTreeMap::<_, Vec<_>>::new(), Vec::new());
        for blocks in self.tables.blocks.chunk_by(|one, other| one.slot_source == other.slot_source) {
            let slot_source = blocks[0].slot_source;
            if blocks.iter().flat_map(|block| &block.parts).all(|&part| self.demand_of(part).is_none()) {
                continue;
            }
            let (mut leaves_demand, mut groups_of) = (FxHashMap::default(), FxHashMap::default());
            for (route, said) in self.record.said(slot_source, ALL_SCOPES) {
                if !*leaves_demand.entry(route.frame).or_insert_with(|| self.leaves_demand(route.frame, slot_source)) {
                    continue;
                }
                let places = groups_of.entry(std::ptr::from_ref(said)).or_insert_with(|| {
                    let start = groups.len();
                    groups.extend(self.demand_groups(said));
                    start..groups.len()
                });
                for place in places.clone() {
                    let (demand, gate) = groups[place].0;
                    demands.entry((demand, route.scope, route.by_initiator, gate)).or_default().push(place);
                }
            }
        }
        (demands, groups)
    }

    fn demand_of(&self, part: PartId) -> Option<RequiredReply> {
        let effect = self.tables.effect(part);
        let pair = effect.opens.filter(|&pair| self.tables.catalog.pairs[pair].is_declared_required());
        effect.asks.map(RequiredReply::Question).or(pair.map(RequiredReply::Pair))
    }

    fn demand_groups(&self, parts: &Parts) -> impl Iterator<Item = DemandGroup> {
        let mut groups = BTreeMap::<_, Vec<_>>::new();
        for part in parts.iter().flat_map(|&(block, parts)| self.tables.blocks[block].members(parts)) {
            let key = self.demand_of(part).map(|demand| (demand, self.tables.catalog.parts[part].traits.gate));
            key.into_iter().for_each(|key| groups.entry(key).or_default().push(part));
        }
        groups.into_iter()
    }

    /// Whether what a slot source's part opens is sure to be open when the line ends: no later slot can open something else.
    fn leaves_demand(&self, frame: FrameId, own: SlotSource) -> bool {
        let pools = self.tables.catalog.frames[frame].pools().map(SlotSource::Pool);
        let mut later = pools.skip_while(|&it| it != own).skip(1).flat_map(|it| self.tables.blocks_of(it));
        let overrides =
            |&part: &PartId| self.tables.effect(part).opens.is_some() || self.tables.effect(part).asks.is_some();
        later.all(|block| !block.parts.iter().all(overrides))
    }

    /// A slot source's parts that can be said on the wanted routes of a scope.
    fn part_set(&self, slot_source: SlotSource, scope: usize, wanted: impl Fn(&Route) -> bool) -> PartSet<'_> {
        self.record.said(slot_source, scope..scope + 1).filter(|it| wanted(it.0)).map(|it| it.1).collect()
    }

    fn unmet_turns(&self) -> impl Iterator<Item = Unmet> {
        let catalog = &self.tables.catalog;
        let on_topic =
            self.scopes.iter().enumerate().filter_map(|(index, scope)| Some((index, scope.subject(), scope.topic?)));
        on_topic.flat_map(move |(scope, subject, id)| {
            let topic = &catalog.topics[id];
            topic.turns.iter().enumerate().filter_map(move |(index, turn)| {
                let mut replies = turn.replies.iter().map(|&reply| (reply, &topic.turns[reply]));
                let is_for_listener =
                    |(_, reply): (usize, &Turn)| !reply.is_set_piece() && reply.by_initiator != turn.by_initiator;
                if self.turn(id, index) != Reached::Spoken || !replies.clone().all(is_for_listener) {
                    return None;
                }
                let frames = replies.by_ref().flat_map(|(at, reply)| {
                    catalog.moves[reply.makes].frames_about(subject).iter().map(move |&frame| (at, frame))
                });
                let ways = frames.map(|(at, frame)| {
                    let part_sets = catalog.frames[frame].pools().map(|pool| {
                        self.part_set(SlotSource::Pool(pool), scope, |route| {
                            route.turn == Some(at) && route.frame == frame
                        })
                    });
                    part_sets.collect::<Vec<_>>()
                });
                // A pool with nothing here was replaced by a response slot; a frame with nothing at all is never finished.
                let ways: Ways = ways
                    .map(|part_sets| part_sets.into_iter().filter(|it| !it.is_empty()).collect::<Vec<_>>())
                    .filter(|it| !it.is_empty())
                    .collect();
                // A turn whose replies nobody can say is a matter of dead turns, not of listeners.
                (!ways.is_empty()).then(|| self.judge(RequiredReply::Turn(id, index), scope, &ways, &[turn.gate]))?
            })
        })
    }

    /// Looks for a listener to whom none of the ways is open.
    fn judge(&self, demand: RequiredReply, scope: usize, ways: &Ways, gates: &[Option<GateId>]) -> Option<Unmet> {
        let (catalog, at) = (&self.tables.catalog, &self.scopes[scope]);
        let mut unmet =
            Unmet { demand, parts: Vec::new(), subject: at.subject(), listener: None, depends_on: [false; 3] };
        let open_to = |passes: &dyn Fn(&SpeakerCheck) -> bool| {
            let has_part = |&(block, parts): &(usize, Mask)| {
                let block = &self.tables.blocks[block];
                let failing =
                    block.checks.iter().filter(|(check, _)| matches!(check, Check::Speaker(it) if !passes(it)));
                failing.fold(parts, |left, (_, having)| left & !having) != 0
            };
            ways.iter()
                .any(|part_sets| part_sets.iter().all(|part_set| part_set.iter().copied().flatten().any(has_part)))
        };
        if ways.is_empty() || open_to(&|_| false) {
            return ways.is_empty().then_some(unmet);
        }
        let topic = at.topic.map(|topic| &catalog.topics[topic]);
        let around = [
            topic.and_then(|it| it.gate),
            topic.and_then(|it| it.turns[it.start].gate),
            at.subject().and_then(|it| catalog.subjects[it].gate),
        ];
        let facts: Vec<_> = gates
            .iter()
            .chain(&around)
            .flatten()
            .flat_map(|&gate| catalog.gates[gate].context.iter().copied())
            .collect();
        let listeners = self.listeners(catalog, &facts);
        let can_reply: FxHashMap<_, _> =
            listeners.iter().map(|it| (*it, open_to(&|check| check.holds(catalog, it)))).collect();
        let listener = *listeners.iter().find(|listener| !can_reply[listener])?;
        for other in listeners.iter().filter(|other| can_reply[other]) {
            let differs = [
                other.voice != listener.voice,
                other.stage != listener.stage,
                other.personality != listener.personality,
            ];
            if differs.iter().filter(|&&differs| differs).count() == 1 {
                unmet.depends_on = std::array::from_fn(|axis| unmet.depends_on[axis] || differs[axis]);
            }
        }
        Some(Unmet { listener: Some(listener), ..unmet })
    }

    /// Everyone who can be listening while these facts hold of the speaker.
    fn listeners(&self, catalog: &Catalog, facts: &[Fact]) -> Vec<Profile> {
        let of_culture =
            |wanted: Sym| catalog.cultures.values().filter(|it| it.top == wanted).map(|it| it.voice).collect();
        let is_shared = facts.contains(&Fact::SharedCulture);
        let voices: Option<Vec<VoiceId>> = facts.iter().find_map(|fact| match *fact {
            Fact::OtherCulture(id) => Some(of_culture(id)),
            Fact::Culture(id) if is_shared => Some(of_culture(id)),
            _ => None,
        });
        // With a shared culture and no more said, the listener has the speaker's voice, which we do not follow here.
        let voices =
            voices.unwrap_or_else(|| if is_shared { Vec::new() } else { self.possible_speakers.voices.clone() });
        let stages = USUAL_STAGES
            .into_iter()
            .filter(|&stage| !facts.iter().any(|it| matches!(it, Fact::OtherStage(only) if *only != stage)));
        let bodies: Vec<_> =
            stages.flat_map(|stage| self.possible_speakers.personalities.iter().map(move |&it| (stage, it))).collect();
        let listeners = voices.into_iter().flat_map(|voice| {
            bodies.iter().map(move |&(stage, personality)| Profile {
                voice,
                persona: None,
                stage,
                stage_id: stage,
                personality,
            })
        });
        listeners.collect()
    }
}
