//! `townstead:company`: wanting to spend time with the listener.

use super::{Asker, Settings, Source, SourceOutputs};
use crate::catalog::word;
use crate::world::{Changes, ScenarioBuilder, SubjectShape, SubjectVariant, VillageSetup};

/// Each variant with the affection at which it starts.
const VARIANTS: [(&str, f32); 2] = [("friend", 10.0), ("close", 25.0)];

#[derive(Debug)]
struct Company;

pub(super) fn build(settings: &mut Settings) -> SourceOutputs {
    let cases = VARIANTS.map(|(variant, _)| SubjectVariant::plain(settings.names.intern(variant), word::POSITIVE));
    SourceOutputs { reads: Changes::AFFECTION, ..SourceOutputs::new(Company, cases) }
}

fn case_at(affection: f32) -> Option<usize> {
    VARIANTS.iter().rposition(|&(_, least)| affection >= least)
}

impl Source for Company {
    fn gather(&self, asker: &mut Asker) {
        let affection = asker.scene.party(asker.side).affection;
        if let Some(case) = case_at(affection) {
            asker.offer_plain(case, (affection / 50.0).min(0.8));
        }
    }

    fn arrange(&self, shape: &SubjectShape, builder: &mut ScenarioBuilder) {
        builder.relationship(ScenarioBuilder::INITIATOR).affection =
            Some(f64::from(VARIANTS[shape.case as usize].1) + 10.0);
    }

    fn fits_frozen(&self, case: usize, setup: &VillageSetup) -> bool {
        // Regard is rounded, which can lift an affection over a threshold by a hair.
        let mut affections = setup.relationships.iter().filter_map(|tie| tie.affection).flat_map(|it| [it, it + 0.01]);
        affections.any(|affection| case_at(affection as f32) == Some(case))
    }
}
