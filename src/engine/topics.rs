//! Picking a topic.

use std::ops::Range;

use super::conversation::Conversation;
use super::{Observer, Tables};
use crate::catalog::{Requirement, Sym, TopicId, word};
use crate::world::{Instance, Scene, Side, mix};

/// The topics that one side could raise in this conversation. None of it changes while they talk.
#[derive(Debug, Default)]
pub(super) struct Menu {
    is_ready: bool,
    offers: Vec<Offer>,
    instances: Vec<Instance>,
}

#[derive(Debug)]
struct Offer {
    topic: TopicId,
    weight: f32,
    is_humor: bool,
    /// Its places in the menu's instances; empty for a topic without subjects.
    instances: Range<usize>,
    /// The instance and the weight of the latest draw.
    drawn: (usize, f32),
}

/// The latest topic.
#[derive(Debug)]
pub(super) struct Raised {
    pub id: TopicId,
    pub initiator: Side,
    pub instance: Option<Instance>,
    /// The instance's number in the memo, or 0.
    pub shape_number: u32,
}

fn appeal(instance: &Instance) -> f32 {
    (1.0 + 3.0 * instance.urgency).max(0.1)
}

impl Menu {
    pub fn clear(&mut self) {
        self.is_ready = false;
    }

    fn fill(&mut self, tables: &Tables, scene: &Scene, side: Side, picked: &[TopicId]) {
        let catalog = tables.catalog;
        let holds = |requires: &[Requirement]| requires.iter().all(|requirement| scene.meets(requirement));
        let tastes = mix(scene.village.seed, scene.party(side).index as u64);
        self.is_ready = true;
        self.offers.clear();
        self.instances.clear();
        for (id, topic) in catalog.topics.entries() {
            let gate = scene.gate(side, topic.gate);
            if gate <= 0.0 || !holds(&topic.requires) || scene.gate(side, topic.turns[topic.start].gate) <= 0.0 {
                continue;
            }
            let start = self.instances.len();
            if let Some(subjects) = &topic.subjects.0 {
                for &id in subjects {
                    let subject = &catalog.subjects[id];
                    if holds(&subject.requires) && scene.gate(side, subject.gate) > 0.0 {
                        tables.lore.yields[id].gather(scene, side, id, &mut self.instances);
                    }
                }
                if self.instances.len() == start {
                    continue;
                }
            }
            let taste = 0.65 + (((mix(tastes, tables.topic_hashes[id]) >> 32) * 101) >> 32) as u32 as f32 / 100.0;
            let repeats = scene.history.iter().filter(|&&earlier| earlier == id).count() as u32;
            let weight = topic.weight * gate * taste / (1 + 3 * repeats) as f32;
            let drawn = (start, weight * self.instances.get(start).map_or(1.0, appeal));
            let (is_humor, instances) = (topic.register == word::HUMOR, start..self.instances.len());
            self.offers.push(Offer { topic: id, weight, is_humor, instances, drawn });
        }
        picked.iter().for_each(|&topic| self.withdraw(topic));
    }

    fn withdraw(&mut self, topic: TopicId) {
        if let Some(index) = self.offers.iter().position(|offer| offer.topic == topic) {
            self.offers.swap_remove(index);
        }
    }
}

impl<O: Observer> Conversation<'_, '_, O> {
    /// Picks a topic and clears the state for it; false if this side has none to raise.
    pub(super) fn pick_topic(&mut self, side: Side) -> bool {
        let (engine, catalog) = (&mut *self.engine, self.catalog);
        let menu = &mut engine.menus[side as usize];
        if !menu.is_ready {
            menu.fill(engine.tables, self.scene, side, &self.picked);
        }
        if menu.offers.is_empty() {
            return false;
        }
        let humor = match () {
            () if self.has_grieved => 0.1,
            () if self.scene.villager(side).has_fever() => 0.2,
            () => 1.0,
        };
        for offer in menu.offers.iter_mut().filter(|offer| offer.instances.end > offer.instances.start + 1) {
            let instance = offer.instances.start + self.dice.draw(&menu.instances[offer.instances.clone()], appeal);
            offer.drawn = (instance, offer.weight * appeal(&menu.instances[instance]));
        }
        let chosen =
            self.dice.draw(&menu.offers, |offer| if offer.is_humor { offer.drawn.1 * humor } else { offer.drawn.1 });
        let offer = menu.offers.swap_remove(chosen);
        let instance = (!offer.instances.is_empty()).then(|| menu.instances[offer.drawn.0].clone());
        engine.menus[side.other() as usize].withdraw(offer.topic);

        let topic = &catalog.topics[offer.topic];
        engine.state.start_topic();
        if let Some(previous) = &self.topic {
            let earlier = &catalog.topics[previous.id];
            let about = previous.instance.as_ref().map_or(earlier.id, |it| catalog.subjects[it.shape.subject].id);
            engine.state.set(word::AFTER, earlier.register);
            engine.state.set(word::ASSOC, if topic.associated.contains(&about) { word::TRUE } else { Sym::NONE });
        }
        let shape_number = instance.as_ref().map_or(0, |instance| engine.memo.shape(instance.shape));
        self.topic = Some(Raised { id: offer.topic, initiator: side, instance, shape_number });
        self.picked.push(offer.topic);
        self.has_grieved |= topic.register == word::GRIEF;
        true
    }
}
