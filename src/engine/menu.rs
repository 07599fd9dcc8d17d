//! The topics that each side could raise, with their weights.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::Observer;
use super::conversation::Conversation;
use crate::catalog::{GateId, Reading, Requirement, SubjectId, Topic, TopicId, stable_hash, word};
use crate::world::{Instance, Scene, SceneReadings, Side, Time, Weather, WorldModel};

/// A frozen village's menus are kept until they hold this many weights and instances.
const MOST_KEPT: usize = 1 << 16;

#[derive(Debug, Default)]
pub(super) struct Menus {
    pub sides: [Menu; 2],
    pub picked: Vec<TopicId>,
    pub instances: Vec<Instance>,
    /// In a frozen village, the same two at the same moment have the same menu, but for the varying topics.
    kept: FxHashMap<Occasion, Menu>,
}

/// The speaker, the listener, and the moment.
type Occasion = (usize, usize, Time, Weather, Option<usize>);

#[derive(Debug, Clone, Default)]
pub(super) struct Menu {
    /// For each topic, with the appeal of its drawn instance; 0 when it cannot be raised. Empty until it is needed.
    pub weights: Vec<f32>,
    /// The topics that have subjects.
    pub offers: Vec<Offer>,
    /// The factor that the weights of the humor topics have in them.
    pub humor: f32,
    /// Some topic has more than one instance.
    pub has_choices: bool,
}

#[derive(Debug, Clone)]
pub(super) struct Offer {
    pub topic: usize,
    /// Its places in the instances.
    pub instances: Range<usize>,
    pub drawn: usize,
}

/// The topics, by what it takes to see whether they can be raised.
#[derive(Debug, Default)]
pub(super) struct TopicIndex {
    pub hashes: Vec<u64>,
    steady: Topics,
    /// Those whose conditions read something that is drawn for each conversation.
    varying: Topics,
    pub humorous: Vec<TopicId>,
    /// Some topic depends on a `chance`, which is rolled again for each pick.
    pub rolls_dice: bool,
}

#[derive(Debug, Default)]
struct Topics {
    /// Each with the gate of its first turn.
    with_conditions: Vec<(Conditions<TopicId>, Option<GateId>)>,
    /// Each with those of its subjects whose source gives anything.
    with_subjects: Vec<(TopicId, Box<[Conditions<SubjectId>]>)>,
}

/// Those of a topic or a subject. They are copied here, so that a menu reads its way through memory in order.
#[derive(Debug)]
struct Conditions<Id> {
    id: Id,
    gate: Option<GateId>,
    requires: Box<[Requirement]>,
}

impl TopicIndex {
    pub fn new(world: &WorldModel) -> Self {
        let (catalog, mut index) = (&world.catalog, Self::default());
        for (id, topic) in catalog.topics.entries() {
            let readings = readings_of(world, topic);
            let is_varying = readings.iter().any(|&it| SceneReadings::is_drawn(it));
            if is_varying { &mut index.varying } else { &mut index.steady }.add(world, id);
            index.rolls_dice |= readings.iter().any(|it| matches!(it, Reading::Roll(_)));
            index.hashes.push(stable_hash(catalog.name(topic.id)));
            index.humorous.extend((topic.register == word::HUMOR).then_some(id));
        }
        index
    }
}

/// What Pheno reads to see whether a topic can be raised.
fn readings_of(world: &WorldModel, topic: &Topic) -> Vec<Reading> {
    let (catalog, subjects) = (&world.catalog, topic.subjects.0.iter().flatten());
    let gates =
        subjects.clone().map(|&it| catalog.subjects[it].gate).chain([topic.gate, topic.turns[topic.start].gate]);
    let of_sources = subjects.flat_map(|&it| world.source_outputs[it].readings.iter().copied());
    gates.flatten().flat_map(|gate| catalog.gates[gate].readings()).chain(of_sources).collect()
}

impl Topics {
    fn add(&mut self, world: &WorldModel, id: TopicId) {
        let (catalog, topic) = (&world.catalog, &world.catalog.topics[id]);
        let first_gate = topic.turns[topic.start].gate;
        if topic.gate.or(first_gate).is_some() || !topic.requires.is_empty() {
            let conditions = Conditions { id, gate: topic.gate, requires: topic.requires[..].into() };
            self.with_conditions.push((conditions, first_gate));
        }
        if let Some(subjects) = &topic.subjects.0 {
            let giving = subjects.iter().copied().filter(|&id| !world.source_outputs[id].cases.is_empty());
            let giving = giving.map(|id| (id, &catalog.subjects[id]));
            let conditions = giving.map(|(id, it)| Conditions { id, gate: it.gate, requires: it.requires[..].into() });
            self.with_subjects.push((id, conditions.collect()));
        }
    }
}

#[inline]
pub(super) fn appeal(instance: &Instance) -> f32 {
    let appeal = 1.0 + 3.0 * instance.urgency;
    if appeal > 0.1 { appeal } else { 0.1 }
}

#[inline(always)]
fn all_hold(scene: &Scene, requires: &[Requirement]) -> bool {
    requires.iter().all(|requirement| scene.meets(requirement))
}

impl Menus {
    pub fn start_village(&mut self) {
        self.kept.clear();
    }

    /// Has each side's menu written again when it is next needed.
    #[inline]
    pub fn forget(&mut self) {
        self.sides.iter_mut().for_each(|menu| menu.weights.clear());
    }

    #[inline]
    pub fn start_conversation(&mut self, topics: usize) {
        self.forget();
        self.picked.clear();
        if self.kept.len() * topics + self.instances.len() > MOST_KEPT {
            self.kept.clear();
        }
        if self.kept.is_empty() {
            self.instances.clear();
        }
    }
}

impl<O: Observer> Conversation<'_, '_, O> {
    /// Gives a side its menu, less the topics already picked.
    #[inline(never)]
    pub(super) fn fetch_menu(&mut self, side: Side) {
        let (scene, moment, tables) = (&self.scene, self.scene.moment, self.tables);
        let occasion =
            (scene.party(side).index, scene.party(side.other()).index, moment.time, moment.weather, moment.venue);
        let Menus { sides, kept, .. } = &mut self.engine.menus;
        if let Some(kept) = kept.get(&occasion) {
            let menu = &mut sides[side as usize];
            menu.weights.clone_from(&kept.weights);
            menu.offers.clone_from(&kept.offers);
            menu.has_choices = kept.has_choices;
        } else {
            let can_keep = scene.village.setup.frozen && !scene.village.setup.rolls_for_tests();
            self.start_menu(side);
            self.test_topics(side, &tables.topics.steady);
            if can_keep {
                self.engine.menus.kept.insert(occasion, self.engine.menus.sides[side as usize].clone());
            }
        }
        if !tables.topics.varying.with_conditions.is_empty() || !tables.topics.varying.with_subjects.is_empty() {
            self.test_topics(side, &tables.topics.varying);
        }
        let Menus { sides, picked, .. } = &mut self.engine.menus;
        picked.iter().for_each(|topic| sides[side as usize].weights[topic.0 as usize] = 0.0);
        sides[side as usize].humor = 1.0;
    }

    /// Gives each topic the weight that it has before its conditions are tested.
    fn start_menu(&mut self, side: Side) {
        let (scene, Menu { weights, offers, .. }) = (&self.scene, &mut self.engine.menus.sides[side as usize]);
        offers.clear();
        weights.extend_from_slice(&self.engine.residents[scene.party(side).index].likings);
        for (index, topic) in scene.history.iter().enumerate() {
            // Each repeat takes the divisor from 1 + 3n to 1 + 3(n + 1).
            let earlier = scene.history[..index].iter().filter(|&earlier| earlier == topic).count() as f32;
            weights[topic.0 as usize] *= (1.0 + 3.0 * earlier) / (4.0 + 3.0 * earlier);
        }
    }

    fn test_topics(&mut self, side: Side, topics: &Topics) {
        let mut weights = std::mem::take(&mut self.engine.menus.sides[side as usize].weights);
        for (topic, first_gate) in &topics.with_conditions {
            let gate = self.gate(side, topic.gate);
            let can_start = gate > 0.0 && all_hold(&self.scene, &topic.requires) && self.gate(side, *first_gate) > 0.0;
            weights[topic.id.0 as usize] *= if can_start { gate } else { 0.0 };
        }
        for (id, subjects) in &topics.with_subjects {
            let (weight, start) = (&mut weights[id.0 as usize], self.engine.menus.instances.len());
            if *weight == 0.0 {
                continue;
            }
            for subject in subjects {
                if all_hold(&self.scene, &subject.requires) && self.gate(side, subject.gate) > 0.0 {
                    let given = &self.tables.world.source_outputs[subject.id];
                    given.gather(&self.scene, side, subject.id, &mut self.engine.menus.instances);
                }
            }
            let menus = &mut self.engine.menus;
            *weight *= menus.instances.get(start).map_or(0.0, appeal);
            if *weight > 0.0 {
                let instances = start..menus.instances.len();
                menus.sides[side as usize].offers.push(Offer { topic: id.0 as usize, instances, drawn: start });
            }
        }
        let menu = &mut self.engine.menus.sides[side as usize];
        menu.weights = weights;
        menu.has_choices = menu.offers.iter().any(|offer| offer.instances.start + 1 < offer.instances.end);
    }
}
