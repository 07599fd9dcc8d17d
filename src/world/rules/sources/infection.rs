//! `townstead:infection`: the speaker's own bite or fever, or the listener's fever.

use super::{Asker, Settings, Source, SourceOutputs};
use crate::catalog::{Sym, word};
use crate::world::{ScenarioBuilder, SlotRoles, SubjectShape, VillageSetup, Villager};

const PAST_TALKING: f32 = 0.6;
const KEEP_A_BITE_QUIET: [&str; 6] = ["crabby", "grumpy", "greedy", "shy", "introverted", "confident"];
const BITTEN: usize = 0;
const FEVER: usize = 1;

#[derive(Debug)]
struct Infection {
    secretive: [Sym; 6],
}

pub(super) fn build(settings: &mut Settings) -> SourceOutputs {
    let bitten = settings.about_someone("bitten", word::NEGATIVE, &[SlotRoles::initiator_in(0)]);
    let fever =
        settings.about_someone("fever", word::NEGATIVE, &[SlotRoles::initiator_in(0), SlotRoles::responder_in(0)]);
    SourceOutputs::new(
        Infection { secretive: KEEP_A_BITE_QUIET.map(|name| settings.names.intern(name)) },
        [bitten, fever],
    )
}

fn shows(villager: &Villager) -> bool {
    villager.infection > 0.0 && villager.infection <= PAST_TALKING
}

impl Source for Infection {
    fn gather(&self, asker: &mut Asker) {
        let (speaker, listener, pair) = (asker.speaker(), asker.listener(), asker.pair());
        if shows(speaker) && speaker.has_fever() {
            asker.offer_about(FEVER, 0.8, pair[0]);
        } else if shows(speaker) && !self.secretive.contains(&speaker.personality) {
            asker.offer_about(BITTEN, 0.6, pair[0]);
        }
        if shows(listener) && listener.has_fever() {
            asker.offer_about(FEVER, 0.9, pair[1]);
        }
    }

    fn arrange(&self, shape: &SubjectShape, builder: &mut ScenarioBuilder) {
        let who = if shape.cast.initiator == 0 { ScenarioBuilder::RESPONDER } else { ScenarioBuilder::INITIATOR };
        builder.villager(who).infection = Some(if shape.case as usize == BITTEN { 0.1 } else { 0.4 });
    }

    fn fits_frozen(&self, _: usize, setup: &VillageSetup) -> bool {
        setup.cast.is_empty() || setup.cast.values().any(|member| member.infection > 0.0)
    }
}
