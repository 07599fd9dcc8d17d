//! The topics that each side could raise, with their weights. None of it changes while the two talk.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::Observer;
use super::conversation::Conversation;
use crate::catalog::{Catalog, Requirement, Topic, TopicId, stable_hash, word};
use crate::world::{Instance, Scene, Side, Time, Weather};

/// A frozen village's menus are kept until they hold this many weights and instances.
const MOST_KEPT: usize = 1 << 16;

#[derive(Debug, Default)]
pub(super) struct Menus {
    pub sides: [Menu; 2],
    pub picked: Vec<TopicId>,
    pub instances: Vec<Instance>,
    /// In a frozen village, the same two at the same moment have the same menu.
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
    with_conditions: Vec<TopicId>,
    with_subjects: Vec<TopicId>,
    pub humorous: Vec<TopicId>,
}

impl TopicIndex {
    pub fn new(catalog: &Catalog) -> Self {
        let such = |wanted: fn(&Topic) -> bool| {
            catalog.topics.entries().filter(|(_, topic)| wanted(topic)).map(|(id, _)| id).collect()
        };
        Self {
            hashes: catalog.topics.iter().map(|topic| stable_hash(catalog.name(topic.id))).collect(),
            with_conditions: such(|it| {
                it.gate.is_some() || it.turns[it.start].gate.is_some() || !it.requires.is_empty()
            }),
            with_subjects: such(|topic| topic.subjects.0.is_some()),
            humorous: such(|topic| topic.register == word::HUMOR),
        }
    }
}

#[inline]
pub(super) fn appeal(instance: &Instance) -> f32 {
    let appeal = 1.0 + 3.0 * instance.urgency;
    if appeal > 0.1 { appeal } else { 0.1 }
}

fn all_hold(scene: &Scene, requires: &[Requirement]) -> bool {
    requires.iter().all(|requirement| scene.meets(requirement))
}

impl Menus {
    pub fn start_village(&mut self) {
        self.kept.clear();
    }

    #[inline]
    pub fn start_conversation(&mut self, topics: usize) {
        self.sides.iter_mut().for_each(|menu| menu.weights.clear());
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
        let (scene, moment) = (self.scene, self.scene.moment);
        let occasion =
            (scene.party(side).index, scene.party(side.other()).index, moment.time, moment.weather, moment.venue);
        let Menus { sides, kept, .. } = &mut self.engine.menus;
        if let Some(kept) = kept.get(&occasion) {
            let menu = &mut sides[side as usize];
            menu.weights.clone_from(&kept.weights);
            menu.offers.clone_from(&kept.offers);
            menu.has_choices = kept.has_choices;
        } else {
            self.write_menu(side);
            if scene.village.setup.frozen {
                self.engine.menus.kept.insert(occasion, self.engine.menus.sides[side as usize].clone());
            }
        }
        let Menus { sides, picked, .. } = &mut self.engine.menus;
        picked.iter().for_each(|topic| sides[side as usize].weights[topic.0 as usize] = 0.0);
        sides[side as usize].humor = 1.0;
    }

    fn write_menu(&mut self, side: Side) {
        let (tables, catalog, scene) = (self.tables, self.catalog, self.scene);
        let mut weights = std::mem::take(&mut self.engine.menus.sides[side as usize].weights);
        weights.extend_from_slice(&self.engine.residents[scene.party(side).index].likings);
        for (index, topic) in scene.history.iter().enumerate() {
            // Each repeat takes the divisor from 1 + 3n to 1 + 3(n + 1).
            let earlier = scene.history[..index].iter().filter(|&earlier| earlier == topic).count() as f32;
            weights[topic.0 as usize] *= (1.0 + 3.0 * earlier) / (4.0 + 3.0 * earlier);
        }
        for &id in &tables.topics.with_conditions {
            let topic = &catalog.topics[id];
            let gate = self.gate(side, topic.gate);
            let can_start =
                gate > 0.0 && all_hold(scene, &topic.requires) && self.gate(side, topic.turns[topic.start].gate) > 0.0;
            weights[id.0 as usize] *= if can_start { gate } else { 0.0 };
        }
        self.engine.menus.sides[side as usize].offers.clear();
        for &id in &tables.topics.with_subjects {
            let (weight, start) = (&mut weights[id.0 as usize], self.engine.menus.instances.len());
            for &subject in catalog.topics[id].subjects.0.as_deref().filter(|_| *weight > 0.0).unwrap_or(&[]) {
                let (given, conditions) = (&tables.world.source_outputs[subject], &catalog.subjects[subject]);
                if !given.cases.is_empty()
                    && all_hold(scene, &conditions.requires)
                    && self.gate(side, conditions.gate) > 0.0
                {
                    given.gather(scene, side, subject, &mut self.engine.menus.instances);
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
