use crate::lint::prelude::*;
use crate::reach::WhySubjectUnused;

rule! {
    /// Lines for a subject that never comes up: the game has no data for its source yet, or no topic raises it.
    ///
    /// ```json data/mypack/dialogue_line/works.json
    /// { "schema": "townstead:dialogue_line/v1", "pool": "project_claim", "lines": { "slow": "{project} is slow going." } }
    /// ```
    ///
    /// Give the subject a topic. Lines that wait for the mod's data do no harm; allow them in `townstead.toml` to keep
    /// them quietly.
    "silent-subject", Warning, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let findings = groups(context).filter_map(|(group, part)| {
        let Cause::Subject(id, silence) = group.cause else { return None };
        let (subject, name) = (&context.catalog.subjects[id], subject_name(context, id));
        let (because, help) = match silence {
            WhySubjectUnused::NoInstances => (
                format!("the {name} subject never comes up, as its source {} gives nothing", subject.source),
                "they come to life, with their frames and topics, once the game has data for that source".to_owned(),
            ),
            WhySubjectUnused::NoTopic => (
                format!("no topic raises the {name} subject"),
                format!(
                    "add a topic under conversation/ with \"subjects\": [\"{}\"], and frames for its moves",
                    context.name(subject.id)
                ),
            ),
            WhySubjectUnused::NeverPicked => (
                format!("no topic about the {name} subject can ever be picked"),
                "look at the \"requires\" and the gates of the subject and of its topics".to_owned(),
            ),
        };
        let in_subject = if silence == WhySubjectUnused::NoInstances {
            subject.origin.key("source").key("type")
        } else {
            subject.origin.clone()
        };
        let place = if context.is_own(&in_subject) {
            context.at(&in_subject)
        } else {
            context.at_field(part, "subjects", None)
        };
        Some(context.dead_part_finding(group, place, &because).help(help))
    });
    findings.collect()
}
