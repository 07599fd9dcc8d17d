//! Picking a topic.

use std::ops::Range;

use super::conversation::Conversation;
use super::{Observer, Tables};
use crate::catalog::{Requirement, Sym, Topic, TopicId, stable_hash, word};
use crate::world::{Instance, Scene, Shape, Side, mix};

/// The topics that the two could raise in this conversation. None of it changes while they talk.
#[derive(Debug, Default)]
pub(super) struct Menus {
    sides: [Menu; 2],
    picked: Vec<TopicId>,
    pub instances: Vec<Instance>,
    /// For each villager who has needed it, each topic's weight times their taste for it.
    likings: Vec<Vec<f32>>,
}

#[derive(Debug, Default)]
struct Menu {
    /// For each topic, with the appeal of its drawn instance; 0 when it cannot be raised. Empty until it is needed.
    weights: Vec<f32>,
    /// The topics that have subjects.
    offers: Vec<Offer>,
    /// The factor that the weights of the humor topics have in them.
    humor: f32,
    /// Some topic has more than one instance.
    has_choices: bool,
}

#[derive(Debug)]
struct Offer {
    topic: usize,
    /// Its places in the instances.
    instances: Range<usize>,
    drawn: usize,
}

/// What the latest topic is about.
#[derive(Debug, Clone, Copy)]
pub(super) struct About {
    pub topic: Option<TopicId>,
    pub initiator: Option<Side>,
    /// Its place in the menus' instances.
    pub instance: Option<u32>,
    pub shape: Option<Shape>,
    /// The shape's number in the memo, or 0.
    pub number: u32,
    pub variant: Sym,
    /// That of a line that is no turn.
    pub register: Sym,
}

impl About {
    pub const NOTHING: Self = Self {
        topic: None,
        initiator: None,
        instance: None,
        shape: None,
        number: 0,
        variant: Sym::NONE,
        register: word::AMBIENT,
    };
}

/// The topics, by what it takes to see whether they can be raised.
#[derive(Debug, Default)]
pub(super) struct TopicIndex {
    hashes: Vec<u64>,
    with_conditions: Vec<TopicId>,
    with_subjects: Vec<TopicId>,
    humorous: Vec<TopicId>,
}

impl TopicIndex {
    pub fn new(catalog: &crate::catalog::Catalog) -> Self {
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

fn appeal(instance: &Instance) -> f32 {
    let appeal = 1.0 + 3.0 * instance.urgency;
    if appeal > 0.1 { appeal } else { 0.1 }
}

fn all_hold(scene: &Scene, requires: &[Requirement]) -> bool {
    requires.iter().all(|requirement| scene.meets(requirement))
}

impl Menus {
    /// A new village has new tastes.
    pub fn start_village(&mut self) {
        self.likings.iter_mut().for_each(Vec::clear);
    }

    pub fn start_conversation(&mut self) {
        self.sides.iter_mut().for_each(|menu| menu.weights.clear());
        self.picked.clear();
        self.instances.clear();
    }

    fn likings(&mut self, tables: &Tables, scene: &Scene, villager: usize) -> &[f32] {
        if self.likings.len() <= villager {
            self.likings.resize(villager + 1, Vec::new());
        }
        if self.likings[villager].is_empty() {
            let seed = mix(scene.village.seed, villager as u64);
            let taste = |hash: u64| 0.65 + (((mix(seed, hash) >> 32) * 101) >> 32) as u32 as f32 / 100.0;
            let topics = tables.catalog.topics.iter().zip(&tables.topics.hashes);
            self.likings[villager].extend(topics.map(|(topic, &hash)| topic.weight * taste(hash)));
        }
        &self.likings[villager]
    }
}

impl<O: Observer> Conversation<'_, '_, O> {
    #[inline(never)]
    fn write_menu(&mut self, side: Side) {
        let (tables, catalog, scene) = (self.tables, self.catalog, self.scene);
        let mut weights = std::mem::take(&mut self.engine.menus.sides[side as usize].weights);
        weights.extend_from_slice(self.engine.menus.likings(tables, scene, scene.party(side).index));
        self.engine.menus.picked.iter().for_each(|topic| weights[topic.0 as usize] = 0.0);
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
                let (given, conditions) = (&tables.lore.yields[subject], &catalog.subjects[subject]);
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
        (menu.weights, menu.humor) = (weights, 1.0);
        menu.has_choices = menu.offers.iter().any(|offer| offer.instances.start + 1 < offer.instances.end);
    }

    /// Draws a topic, with the place of its instance.
    fn draw_topic(&mut self, side: Side) -> Option<(TopicId, Option<u32>)> {
        if self.engine.menus.sides[side as usize].weights.is_empty() {
            self.write_menu(side);
        }
        let Menus { sides, instances, .. } = &mut self.engine.menus;
        let menu = &mut sides[side as usize];
        let humor = match () {
            () if self.has_grieved => 0.1,
            () if self.scene.villager(side).has_fever() => 0.2,
            () => 1.0,
        };
        if humor != menu.humor {
            self.tables.topics.humorous.iter().for_each(|topic| menu.weights[topic.0 as usize] *= humor / menu.humor);
            menu.humor = humor;
        }
        if menu.has_choices {
            for offer in menu.offers.iter_mut().filter(|offer| offer.instances.start + 1 < offer.instances.end) {
                let drawn = offer.instances.start + self.dice.draw(&instances[offer.instances.clone()], appeal);
                menu.weights[offer.topic] *= appeal(&instances[drawn]) / appeal(&instances[offer.drawn]);
                offer.drawn = drawn;
            }
        }
        let topic = self.dice.draw_or_none(&menu.weights)?;
        let has_subjects = self.catalog.topics[TopicId(topic as u32)].subjects.0.is_some();
        let offer = if has_subjects { menu.offers.iter().find(|offer| offer.topic == topic) } else { None };
        Some((TopicId(topic as u32), offer.map(|offer| offer.drawn as u32)))
    }

    /// Picks a topic and clears the state for it, unless this side has none to raise.
    pub(super) fn pick_topic(&mut self, side: Side) -> Option<TopicId> {
        let (id, instance) = self.draw_topic(side)?;
        let (engine, catalog, topic) = (&mut *self.engine, self.catalog, &self.catalog.topics[id]);
        engine
            .menus
            .sides
            .iter_mut()
            .filter_map(|menu| menu.weights.get_mut(id.0 as usize))
            .for_each(|weight| *weight = 0.0);
        engine.menus.picked.push(id);
        engine.state.start_topic();
        if let Some(earlier) = self.about.topic.map(|earlier| &catalog.topics[earlier]) {
            let about = self.about.shape.map_or(earlier.id, |shape| catalog.subjects[shape.subject].id);
            engine.state.set(word::AFTER, earlier.register);
            engine.state.set(word::ASSOC, if about.is_among(&topic.associated) { word::TRUE } else { Sym::NONE });
        }
        let shape = instance.map(|index| engine.menus.instances[index as usize].shape);
        self.about = About {
            topic: Some(id),
            initiator: Some(side),
            instance,
            shape,
            number: shape.map_or(0, |shape| engine.memo.shape(shape)),
            variant: shape.map_or(Sym::NONE, |shape| self.tables.lore.case(&shape).variant),
            register: super::line_register(catalog, topic, shape.map(|shape| shape.subject), None),
        };
        self.has_grieved |= topic.register == word::GRIEF;
        Some(id)
    }
}
