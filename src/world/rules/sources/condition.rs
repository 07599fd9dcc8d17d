//! `townstead:condition`: a Pheno condition that holds of the speaker or of the listener.

use super::{Asker, Settings, Source, SourceOutputs};
use crate::catalog::{Compiler, Number, Pheno, Solver, word};
use crate::format::pheno::condition_source;
use crate::world::{Changes, ScenarioBuilder, SceneReadings, SubjectShape, SubjectVariant};

#[derive(Debug)]
struct Condition {
    /// For each case: whether it is about the listener, and what must hold of the speaker for it to be offered.
    cases: Vec<(bool, Pheno)>,
    urgency: Vec<(Option<Pheno>, f32)>,
}

pub(super) fn build(settings: &mut Settings) -> SourceOutputs {
    let valence = settings.name(settings.get("valence"), word::NEUTRAL);
    let Some(written) = condition_source(&settings.file.source.settings.clone().into()) else {
        return SourceOutputs::new(Condition { cases: Vec::new(), urgency: Vec::new() }, []);
    };
    let mut compiler = Compiler::new(settings.names, "source");
    let [speaker, listener] = [("/source/speaker", &written.speaker), ("/source/listener", &written.listener)]
        .map(|(field, node)| node.as_ref().map_or(Pheno::Constant(false), |node| compiler.condition_at(field, node)));
    let listener = Pheno::Other(Box::new(listener));
    let speaker_wins = match written.rank.as_ref().map(|rank| compiler.number_at("/source/rank", rank)) {
        None | Some(Number::Constant(_)) => Pheno::Constant(true),
        Some(rank) => rank.is_at_least_the_others(),
    };
    let urgency = written.urgency.iter().enumerate().map(|(index, (when, value))| {
        let field = format!("/source/urgency/{index}/when");
        (when.as_ref().map(|when| compiler.condition_at(&field, when)), *value as f32)
    });
    let urgency: Vec<_> = urgency.collect();
    let about_speaker = Pheno::All(vec![speaker, Pheno::Any(vec![!listener.clone(), speaker_wins])]);
    let about_listener = Pheno::All(vec![listener, !about_speaker.clone()]);
    let mut cases = vec![(false, about_speaker), (true, about_listener)];
    // A scenario's `[conditions]` cannot bring back a case that is dropped here.
    cases.retain(|(_, test)| Solver::new(settings.names).can_hold(&[test]));
    let tests = cases.iter().map(|case| &case.1).chain(urgency.iter().flat_map(|rule| &rule.0));
    let readings: Vec<_> = tests.flat_map(Pheno::readings).collect();
    settings.mentions.readings.extend(&readings);
    let variants = cases.iter().map(|&(is_listener, _)| if is_listener { "you" } else { "self" });
    let variants: Vec<_> = variants.map(|it| SubjectVariant::plain(settings.names.intern(it), valence)).collect();
    let reads = readings.into_iter().map(|it| Changes::behind(it.0)).collect();
    SourceOutputs { reads, ..SourceOutputs::new(Condition { cases, urgency }, variants) }
}

impl Source for Condition {
    fn gather(&self, asker: &mut Asker) {
        let readings = SceneReadings { scene: asker.scene, side: asker.side, line: asker.scene.picks };
        let Some(case) = self.cases.iter().position(|(_, test)| test.holds(&readings, false) == Ok(true)) else {
            return;
        };
        let holds = |when: &Pheno| when.holds(&readings, self.cases[case].0) == Ok(true);
        let rule = self.urgency.iter().find(|(when, _)| when.as_ref().is_none_or(holds));
        asker.offer_plain(case, rule.map_or(0.0, |rule| rule.1));
    }

    fn arrange(&self, shape: &SubjectShape, builder: &mut ScenarioBuilder) {
        builder.satisfy(ScenarioBuilder::INITIATOR, &[&self.cases[shape.case as usize].1]);
    }
}
