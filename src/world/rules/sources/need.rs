//! `townstead:need`: the speaker's worst need.

use super::{Asker, Settings, Source, SourceOutputs};
use crate::catalog::word;
use crate::world::{Need, ScenarioBuilder, SubjectShape, SubjectVariant, VillageSetup};

#[derive(Debug)]
struct WorstNeed;

pub(super) fn build(_: &mut Settings) -> SourceOutputs {
    SourceOutputs::new(WorstNeed, Need::KINDS.map(|kind| SubjectVariant::plain(kind, word::NEGATIVE)))
}

impl Source for WorstNeed {
    fn gather(&self, asker: &mut Asker) {
        let Some(need) = asker.speaker().need else { return };
        let urgency = match need {
            Need::Hungry | Need::Thirsty | Need::Tired => 0.4,
            Need::Famished | Need::Parched | Need::Drowsy | Need::Cold | Need::Hot => 0.8,
            Need::Freezing | Need::Sweltering => 1.0,
        };
        asker.offer_plain(need.kind(), urgency);
    }

    fn arrange(&self, shape: &SubjectShape, builder: &mut ScenarioBuilder) {
        builder.villager(ScenarioBuilder::INITIATOR).need = Some(Need::SEVERE[shape.case as usize]);
    }

    fn fits_frozen(&self, case: usize, setup: &VillageSetup) -> bool {
        setup.cast.is_empty() || setup.cast.values().any(|member| member.need.is_some_and(|need| need.kind() == case))
    }
}
