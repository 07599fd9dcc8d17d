//! What the placeholders of a line stand for.

use crate::catalog::{Name, Sym, word};
use crate::text::SlotValue;
use crate::world::rules::instance::Fill;
use crate::world::{Instance, Scene, Side, Villager};

impl<'v> Scene<'v> {
    /// What stands in a slot for a speaker, if anything does.
    pub fn slot(&self, side: Side, instance: Option<&Instance>, slot: Sym) -> Option<SlotValue<'v>> {
        match slot {
            word::SELF => Some(person(self.villager(side))),
            word::OTHER => Some(person(self.villager(side.other()))),
            _ if slot.is_demonym() => self.demonym(side, slot),
            _ => {
                let (instance, setup) = (instance?, self.village.setup);
                Some(match instance.fills[setup.world.case(&instance.shape).slot(slot)?] {
                    Fill::Person(index) => person(&self.village.people[index as usize]),
                    Fill::Word(index) => {
                        let word = &setup.words[index as usize];
                        SlotValue { number: word.number, ..named(&word.name) }
                    }
                })
            }
        }
    }

    fn demonym(&self, side: Side, slot: Sym) -> Option<SlotValue<'v>> {
        let place = (slot.0 - word::SELF_DEMONYM.0) as usize;
        let (whose, form) = (place / 3, place % 3);
        let villager = [side, side.other()].get(whose).map(|&side| self.villager(side));
        let culture = match villager {
            Some(villager) => villager.cultures.first()?.0,
            None => self.village.place.culture?,
        };
        let names = self.village.setup.cultures_by_id[culture].demonym.as_ref()?;
        let gender = villager.filter(|_| form == 0).map(|villager| villager.gender.word());
        Some(SlotValue { gender, ..named(&names[form]) })
    }
}

fn person(villager: &Villager) -> SlotValue<'_> {
    SlotValue { english: &villager.name, gender: Some(villager.gender.word()), ..SlotValue::default() }
}

fn named(name: &Name) -> SlotValue<'_> {
    SlotValue { english: &name.english, key: name.key.as_deref(), ..SlotValue::default() }
}
