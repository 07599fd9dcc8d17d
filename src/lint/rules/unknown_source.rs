use crate::lint::prelude::*;
use crate::reach::WhySubjectUnused;
use crate::world::source_ids;

rule! {
    /// A subject whose source the game does not have. It loads, gives nothing, and its topics never come up.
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
        let found = name_ref.finding(context, format!("this subject never comes up: the game has no source {}", subject.source));
        let found = found.explains_dead(dead_of(context, |cause| *cause == Cause::Subject(id, WhySubjectUnused::NoInstances)));
        name_ref.suggest(found, source_ids().map(|id| -> &str { id }), |_| {
            "\"townstead:general\" is always available; if a mod adds this one, list it under [vocabulary] in townstead.toml".to_owned()
        })
    });
    findings.collect()
}
