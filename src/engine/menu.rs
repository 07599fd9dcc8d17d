//! The topics that each side could raise, with their weights.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::Observer;
use super::conversation::Conversation;
use super::topic_index::{TopicIndex, TopicTest};
use crate::catalog::{Requirement, TopicId};
use crate::world::{Changes, Instance, Scene, Side, Time, Weather};

/// A frozen village's menus are kept until they hold this many weights and instances.
const MOST_KEPT: usize = 1 << 16;

#[derive(Debug, Default)]
pub(super) struct Menus {
    pub sides: [Menu; 2],
    pub picked: Vec<TopicId>,
    pub instances: Vec<Instance>,
    /// In a frozen village, the same two at the same moment have the same menu, but for what is rolled or made up.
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
    humor: f32,
    /// Some topic has more than one instance.
    pub has_choices: bool,
    /// What has changed since its topics were tested.
    pub outdated: Changes,
}

#[derive(Debug, Clone)]
pub(super) struct Offer {
    pub topic: usize,
    /// Its places in the instances.
    pub instances: Range<usize>,
    pub drawn: usize,
    reads: Changes,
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

    #[inline]
    pub fn outdate(&mut self, changes: Changes) {
        self.sides.iter_mut().for_each(|menu| menu.outdated |= changes);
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

impl Menu {
    #[inline]
    pub fn set_humor(&mut self, topics: &TopicIndex, humor: f32) {
        if humor != self.humor {
            topics.humorous.iter().for_each(|topic| self.weights[topic.0 as usize] *= humor / self.humor);
            self.humor = humor;
        }
    }
}

impl<O: Observer> Conversation<'_, '_, O> {
    /// Gives a side its menu, less the topics already picked.
    #[inline(never)]
    pub(super) fn fetch_menu(&mut self, side: Side) {
        let (scene, moment, setup) = (&self.scene, self.scene.moment, self.scene.village.setup);
        let occasion =
            (scene.party(side).index, scene.party(side.other()).index, moment.time, moment.weather, moment.venue);
        let Menus { sides, kept, .. } = &mut self.engine.menus;
        let menu = &mut sides[side as usize];
        menu.humor = 1.0;
        if let Some(kept) = kept.get(&occasion) {
            menu.weights.clone_from(&kept.weights);
            menu.offers.clone_from(&kept.offers);
            (menu.has_choices, menu.outdated) = (kept.has_choices, Changes::ROLLS | Changes::MADE_UP);
        } else {
            self.write_menu(side);
            if setup.frozen && !setup.rolls_for_tests() {
                self.engine.menus.kept.insert(occasion, self.engine.menus.sides[side as usize].clone());
            }
        }
        let Menus { sides, picked, .. } = &mut self.engine.menus;
        picked.iter().for_each(|topic| sides[side as usize].weights[topic.0 as usize] = 0.0);
    }

    fn write_menu(&mut self, side: Side) {
        let menu = &mut self.engine.menus.sides[side as usize];
        menu.weights.extend_from_slice(&self.engine.residents[self.scene.party(side).index].likings);
        menu.offers.clear();
        (menu.has_choices, menu.outdated) = (false, Changes::empty());
        self.scene.history.iter().for_each(|&topic| self.reset_weight(side, topic));
        self.tables.topics.tests.iter().for_each(|test| self.test_topic(side, test));
    }

    /// Tests again the topics that read something that has changed.
    #[inline(never)]
    pub(super) fn update_menu(&mut self, side: Side) {
        let (topics, menu) = (&self.tables.topics, &mut self.engine.menus.sides[side as usize]);
        let changes = std::mem::take(&mut menu.outdated);
        menu.set_humor(topics, 1.0);
        menu.offers.retain(|offer| !offer.reads.intersects(changes));
        for test in topics.tests.iter().filter(|test| test.reads.intersects(changes)) {
            if !self.engine.menus.picked.contains(&test.own.id) {
                self.reset_weight(side, test.own.id);
                self.test_topic(side, test);
            }
        }
    }

    /// Gives a topic the weight that it has before its conditions are tested.
    #[inline(always)]
    fn reset_weight(&mut self, side: Side, topic: TopicId) {
        let repeats = self.scene.history.iter().filter(|&&earlier| earlier == topic).count() as u8;
        let liking = self.engine.residents[self.scene.party(side).index].likings[topic.0 as usize];
        self.engine.menus.sides[side as usize].weights[topic.0 as usize] = liking / f32::from(1 + 3 * repeats);
    }

    #[inline(always)]
    fn test_topic(&mut self, side: Side, TopicTest { reads, own, first_turn, subjects }: &TopicTest) {
        let (topic, start, gate) = (own.id.0 as usize, self.engine.menus.instances.len(), self.gate(side, own.gate));
        let can_start = gate > 0.0 && all_hold(&self.scene, &own.requires) && self.gate(side, *first_turn) > 0.0;
        if !can_start || subjects.is_empty() {
            self.engine.menus.sides[side as usize].weights[topic] *= if can_start { gate } else { 0.0 };
            return;
        }
        for subject in subjects {
            if all_hold(&self.scene, &subject.requires) && self.gate(side, subject.gate) > 0.0 {
                let given = &self.tables.world.source_outputs[subject.id];
                given.gather(&self.scene, side, subject.id, &mut self.engine.menus.instances);
            }
        }
        let Menus { sides, instances, .. } = &mut self.engine.menus;
        let menu = &mut sides[side as usize];
        menu.weights[topic] *= instances.get(start).map_or(0.0, |first| gate * appeal(first));
        if start < instances.len() {
            menu.has_choices |= start + 1 < instances.len();
            menu.offers.push(Offer { topic, instances: start..instances.len(), drawn: start, reads: *reads });
        }
    }
}
