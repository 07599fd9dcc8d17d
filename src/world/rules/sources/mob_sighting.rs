//! `townstead:mob_sighting`: a mob that someone saw lately.

use super::{Asker, Fill, Settings, Source, SourceOutputs};
use crate::catalog::{Sym, word};
use crate::world::generate::biomes_and_mobs::MOBS;
use crate::world::scenario::file::SightingEntry;
use crate::world::{Provenance, ScenarioBuilder, SlotRoles, SubjectShape, SubjectVariant, VillageSetup};

const OLDEST_DAYS: i32 = 2;
const WHO: usize = 2;
const SEEN: usize = 0;
const HEARD_OF: usize = 1;

#[derive(Debug)]
struct MobSighting;

pub(super) fn build(settings: &mut Settings) -> SourceOutputs {
    let slots = [("mob", false), ("a_mob", false), ("who", true)].map(|(name, it)| (settings.names.intern(name), it));
    let case = |provenance, cast| SubjectVariant {
        slots: slots.into(),
        provenance,
        casts: vec![cast],
        ..SubjectVariant::plain(Sym::NONE, word::NEGATIVE)
    };
    SourceOutputs::new(
        MobSighting,
        [case(Provenance::WITNESSED, SlotRoles::initiator_in(WHO)), case(Provenance::HEARD, SlotRoles::default())],
    )
}

impl Source for MobSighting {
    fn gather(&self, asker: &mut Asker) {
        let (village, [speaker, listener]) = (asker.scene.village, asker.pair());
        for sighting in
            village.sightings.iter().filter(|it| village.day - it.day <= OLDEST_DAYS && it.witness != listener)
        {
            let (case, provenance) =
                if sighting.witness == speaker { (SEEN, Provenance::WITNESSED) } else { (HEARD_OF, Provenance::HEARD) };
            let mob = sighting.mob as u32;
            let fills = [Fill::Word(mob), Fill::Word(mob + 1), Fill::Person(sighting.witness as u32)];
            asker.offer(case, if sighting.day == village.day { 0.9 } else { 0.5 }, provenance, &fills);
        }
    }

    fn arrange(&self, shape: &SubjectShape, builder: &mut ScenarioBuilder) {
        let witness = builder.name(if shape.case as usize == SEEN {
            ScenarioBuilder::INITIATOR
        } else {
            ScenarioBuilder::BYSTANDER
        });
        builder.scenario.sighting.push(SightingEntry { mob: MOBS[0].to_owned(), witness, age_days: 0 });
    }

    fn fits_frozen(&self, _: usize, setup: &VillageSetup) -> bool {
        !setup.sightings.is_empty()
    }
}
