//! Picking a topic.

use super::conversation::Conversation;
use super::menu::{Menus, appeal};
use super::{Observer, Request, StateWriter};
use crate::catalog::{Sym, TopicId, word};
use crate::world::{Changes, Side, SubjectShape};

/// What the latest topic is about.
#[derive(Debug, Clone, Copy)]
pub(super) struct About {
    pub topic: Option<TopicId>,
    pub initiator: Option<Side>,
    /// Its place in the menus' instances.
    pub instance: Option<u32>,
    pub shape: Option<SubjectShape>,
    /// The shape's number in the cache, or 0.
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

    /// What one line is about.
    #[inline(always)]
    pub fn of(&self, request: &Request) -> &Self {
        if request.is_on_topic() { self } else { &Self::NOTHING }
    }

    /// Before any topic, both sides are.
    #[inline(always)]
    pub fn is_initiator(&self, side: Side) -> bool {
        self.initiator != Some(side.other())
    }
}

impl<O: Observer> Conversation<'_, '_, O> {
    /// Draws a topic, with the place of its instance.
    fn draw_topic(&mut self, side: Side) -> Option<(TopicId, Option<u32>)> {
        if self.engine.menus.sides[side as usize].weights.is_empty() {
            self.fetch_menu(side);
        }
        if self.engine.menus.sides[side as usize].outdated.intersects(self.tables.topics.reads) {
            self.update_menu(side);
        }
        let Menus { sides, instances, .. } = &mut self.engine.menus;
        let menu = &mut sides[side as usize];
        let humor = match () {
            () if self.has_grieved => 0.1,
            () if self.scene.villager(side).has_fever() => 0.2,
            () => 1.0,
        };
        menu.set_humor(&self.tables.topics, humor);
        if menu.has_choices {
            for offer in menu.offers.iter_mut().filter(|offer| offer.instances.start + 1 < offer.instances.end) {
                let drawn = offer.instances.start + self.dice.draw(&instances[offer.instances.clone()], appeal);
                menu.weights[offer.topic] *= appeal(&instances[drawn]) / appeal(&instances[offer.drawn]);
                offer.drawn = drawn;
            }
        }
        let favoured = self.observer.favour_topic().map(|id| id.0 as usize).filter(|&it| menu.weights[it] > 0.0);
        let topic = favoured.or_else(|| self.dice.draw_or_none(&menu.weights))?;
        let has_subjects = self.catalog.topics[TopicId(topic as u32)].subjects.0.is_some();
        let offer = if has_subjects { menu.offers.iter().find(|offer| offer.topic == topic) } else { None };
        Some((TopicId(topic as u32), offer.map(|offer| offer.drawn as u32)))
    }

    /// Picks a topic and clears the state for it, unless this side has none to raise.
    pub(super) fn start_topic(&mut self, side: Side) -> Option<TopicId> {
        let (id, instance) = self.draw_topic(side)?;
        let (engine, catalog, topic) = (&mut *self.engine, self.catalog, &self.catalog.topics[id]);
        engine
            .menus
            .sides
            .iter_mut()
            .filter_map(|menu| menu.weights.get_mut(id.0 as usize))
            .for_each(|weight| *weight = 0.0);
        engine.menus.picked.push(id);
        self.scene.picks += 1;
        engine.state.start_topic(catalog);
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
            number: shape.map_or(0, |shape| engine.eligibility.shape(shape)),
            variant: shape.map_or(Sym::NONE, |shape| self.tables.world.case(&shape).variant),
            register: shape.map_or(topic.register, |shape| catalog.subjects[shape.subject].register),
        };
        self.has_grieved |= topic.register == word::GRIEF;
        self.note_changes(self.tables.topics.reads & Changes::ROLLS);
        Some(id)
    }
}
