use crate::lint::prelude::*;
use crate::reach::WhySubjectUnused;

rule! {
    /// Lines are written for a subject that never comes up. Either no topic is about it, or the game has no data for
    /// its source yet.
    ///
    /// ```json data/mypack/dialogue_line/works.json
    /// { "schema": "townstead:dialogue_line/v1", "pool": "project_claim", "lines": { "slow": "{project} is slow going." } }
    /// ```
    ///
    /// If the subject has no topic, add one. Lines that wait for a later version of the mod do no harm, and you can
    /// allow them in `townstead.toml`.
    "silent-subject", Warning, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let findings = groups(context).filter_map(|(group, part)| {
        let Cause::Subject(id, silence) = group.cause else { return None };
        let (subject, name) = (&context.catalog.subjects[id], subject_name(context, id));
        let full_id = context.name(subject.id);
        let (why, help) = match silence {
            WhySubjectUnused::NoInstances => (
                format!("The subject {name} never comes up. The game has no data for its source, {}.", subject.source),
                "Write for another subject, or keep this until the mod has that data.".to_owned(),
            ),
            WhySubjectUnused::NoTopic => (
                format!("No topic is about the subject {name}."),
                format!(
                    "Add a topic under conversation/ with \"subjects\": [\"{full_id}\"], and frames for its moves."
                ),
            ),
            WhySubjectUnused::NeverPicked => (
                format!("The game can never pick a topic about the subject {name}."),
                "Check \"requires\" and the other conditions, in the subject and in its topics.".to_owned(),
            ),
        };
        let lacks_data = silence == WhySubjectUnused::NoInstances;
        let origin = if lacks_data { subject.origin.key("source").key("type") } else { subject.origin.clone() };
        let place =
            if context.is_own(&origin) { context.at(&origin) } else { context.at_field(part, "subjects", None) };
        Some(context.dead_part_finding(group, place, &why).help(help))
    });
    findings.collect()
}
