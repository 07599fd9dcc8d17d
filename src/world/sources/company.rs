//! `townstead:company`: wanting to spend time with the listener.

use super::{Asker, Settings, Source, Yield};
use crate::catalog::word;
use crate::world::{Case, Plan, Script, Shape};

/// Each variant with the affection at which it starts.
const VARIANTS: [(&str, f32); 2] = [("friend", 10.0), ("close", 25.0)];

#[derive(Debug)]
struct Company;

pub(super) fn build(settings: &mut Settings) -> Yield {
    Yield::new(Company, VARIANTS.map(|(variant, _)| Case::plain(settings.names.intern(variant), word::POSITIVE)))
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

    fn arrange(&self, shape: &Shape, script: &mut Script) {
        script.relationship(Script::INITIATOR).affection = Some(f64::from(VARIANTS[shape.case as usize].1) + 10.0);
    }

    fn fits_frozen(&self, case: usize, plan: &Plan) -> bool {
        // Regard is rounded, which can lift an affection over a threshold by a hair.
        let mut affections = plan.relationships.iter().filter_map(|tie| tie.affection).flat_map(|it| [it, it + 0.01]);
        affections.any(|affection| case_at(affection as f32) == Some(case))
    }
}
