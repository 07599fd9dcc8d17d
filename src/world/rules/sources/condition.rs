//! `townstead:condition`: a Pheno condition that holds of the speaker, or else of the listener.

use super::{Asker, Settings, Source, SourceOutputs};
use crate::catalog::{Pheno, word};
use crate::world::{ScenarioBuilder, SubjectShape, SubjectVariant};

#[derive(Debug)]
struct Condition {
    /// For each case: whether it is about the speaker, and its condition.
    tests: Vec<(bool, Pheno)>,
    urgency: Vec<(Option<Pheno>, f32)>,
}

pub(super) fn build(settings: &mut Settings) -> SourceOutputs {
    let valence = settings.name(settings.get("valence"), word::NEUTRAL);
    let (mut tests, mut cases) = (Vec::new(), Vec::new());
    for (key, variant) in [("speaker", "self"), ("listener", "you")] {
        let written = Some(settings.get(key)).filter(|written| written.is_object());
        if let Some(test) = written.map(|written| Pheno::parse(written, settings.names)).filter(Pheno::can_hold) {
            tests.push((key == "speaker", test));
            cases.push(SubjectVariant::plain(settings.names.intern(variant), valence));
        }
    }
    let urgency = settings.get("urgency").as_array().into_iter().flatten().map(|rule| {
        let when = rule.get("when").map(|when| Pheno::parse(when, settings.names));
        (when, rule["value"].as_f64().unwrap_or(0.0) as f32)
    });
    SourceOutputs::new(Condition { tests, urgency: urgency.collect() }, cases)
}

impl Source for Condition {
    fn gather(&self, asker: &mut Asker) {
        let scene = asker.scene;
        for (case, (about_speaker, test)) in self.tests.iter().enumerate() {
            let side = if *about_speaker { asker.side } else { asker.side.other() };
            if scene.satisfies(side, test) {
                let rule =
                    self.urgency.iter().find(|(when, _)| when.as_ref().is_none_or(|it| scene.satisfies(side, it)));
                return asker.offer_plain(case, rule.map_or(0.0, |rule| rule.1));
            }
        }
    }

    fn arrange(&self, shape: &SubjectShape, builder: &mut ScenarioBuilder) {
        for (case, (_, test)) in self.tests.iter().enumerate().take(shape.case as usize + 1) {
            builder.satisfy(test, case == shape.case as usize);
        }
    }
}
