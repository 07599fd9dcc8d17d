//! `townstead:need`: the speaker's worst need.

use super::{Asker, Settings, Source, SourceOutputs};
use crate::catalog::word;
use crate::world::scenario::file::Texts;
use crate::world::{Need, ScenarioBuilder, SubjectShape, SubjectVariant, VillageSetup};

#[derive(Debug)]
struct WorstNeed;

pub(super) fn build(_: &mut Settings) -> SourceOutputs {
    SourceOutputs::new(WorstNeed, Need::KINDS.map(|kind| SubjectVariant::plain(kind, word::NEGATIVE)))
}

impl Source for WorstNeed {
    fn gather(&self, asker: &mut Asker) {
        if let Some(need) = asker.speaker().needs.worst() {
            asker.offer_plain(need.kind(), need.urgency());
        }
    }

    fn arrange(&self, shape: &SubjectShape, builder: &mut ScenarioBuilder) {
        // The most urgent form in which a villager still talks.
        let need = [Need::Hungry, Need::Thirsty, Need::Drowsy, Need::Freezing, Need::Sweltering][shape.case as usize];
        builder.villager(ScenarioBuilder::INITIATOR).need = Some(Texts::One(Need::WORDS[need as usize].to_owned()));
    }

    fn fits_frozen(&self, case: usize, setup: &VillageSetup) -> bool {
        let mut worst = setup.cast.values().filter_map(|member| member.needs.worst());
        setup.cast.is_empty() || worst.any(|need| need.kind() == case)
    }
}
