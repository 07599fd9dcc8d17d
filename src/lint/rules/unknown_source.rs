use crate::lint::prelude::*;
use crate::reach::WhySubjectUnused;
use crate::world::source_ids;

rule! {
    /// A subject names a source that the game does not have. The subject loads, but villagers never talk about it.
    ///
    /// ```json data/mypack/conversation_subject/sky.json
    /// { "schema": "townstead:conversation_subject/v1", "source": { "type": "townstead:wether" } }
    /// ```
    ///
    /// Correct the name (here `townstead:weather`). `townstead:general` is always available. If another mod adds the
    /// source, list it under `[vocabulary]` in `townstead.toml`.
    "unknown-source", Warning, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let catalog = &context.catalog;
    let is_known = |source: &String| source_ids().any(|id| id == source) || catalog.vocabulary.sources.contains(source);
    let findings = catalog.subjects.entries().filter(|(_, subject)| !is_known(&subject.source)).map(|(id, subject)| {
        let name_ref = NameRef::new(subject.origin.key("source").key("type"), &subject.source);
        let why = format!(
            "The subject {} never comes up. The game has no source {}.",
            subject_name(context, id),
            subject.source
        );
        let dead = dead_of(context, |cause| *cause == Cause::Subject(id, WhySubjectUnused::NoInstances));
        let help = "Write \"townstead:general\". If a mod adds yours, list it under [vocabulary] in townstead.toml.";
        let known = source_ids().map(|id| -> &str { id });
        name_ref.suggest(name_ref.finding(context, why).explains_dead(dead), known, |_| help.to_owned())
    });
    findings.collect()
}
