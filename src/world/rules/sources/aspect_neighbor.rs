//! `townstead:aspect_neighbor`: someone in the village who has an entity state that the speaker lacks.

use super::{Asker, Settings, Source, SourceOutputs};
use crate::catalog::{Sym, word};
use crate::world::{ScenarioBuilder, SlotRoles, SubjectShape, VillageSetup};

const LISTENER: usize = 0;
const WELCOMED: usize = 1;
const WARY: usize = 2;

#[derive(Debug)]
struct AspectNeighbor {
    state: Sym,
    group: Sym,
}

pub(super) fn build(settings: &mut Settings) -> SourceOutputs {
    let [state, group] = ["state", "group"].map(|key| settings.name(settings.get(key), Sym::NONE));
    settings.mentions.states.extend(state.some());
    settings.mentions.groups.extend(group.some());
    let cases = [
        settings.about_someone("listener", word::NEUTRAL, &[SlotRoles::responder_in(0)]),
        settings.about_someone("welcomed", word::POSITIVE, &[SlotRoles::default()]),
        settings.about_someone("wary", word::NEGATIVE, &[SlotRoles::default()]),
    ];
    SourceOutputs::new(AspectNeighbor { state, group }, cases.into_iter().filter(|_| state != Sym::NONE))
}

impl Source for AspectNeighbor {
    fn gather(&self, asker: &mut Asker) {
        let village = asker.scene.village;
        if asker.speaker().states.contains(&self.state) {
            return;
        }
        if asker.listener().states.contains(&self.state) {
            asker.offer_about(LISTENER, 0.5, asker.pair()[1]);
        } else if let Some(who) = village.people.iter().position(|resident| resident.states.contains(&self.state)) {
            asker.offer_about(if village.place.welcomes.contains(&self.group) { WELCOMED } else { WARY }, 0.4, who);
        }
    }

    fn arrange(&self, shape: &SubjectShape, builder: &mut ScenarioBuilder) {
        let (case, [state, group]) =
            (shape.case as usize, [self.state, self.group].map(|it| builder.world.name(it).to_owned()));
        builder
            .villager(if case == LISTENER { ScenarioBuilder::RESPONDER } else { ScenarioBuilder::BYSTANDER })
            .states
            .push(state);
        builder.scenario.place.welcomes = Some(Vec::from_iter((case == WELCOMED).then_some(group)));
    }

    fn fits_frozen(&self, _: usize, setup: &VillageSetup) -> bool {
        setup.cast.values().any(|member| member.states.contains(&self.state))
    }
}
