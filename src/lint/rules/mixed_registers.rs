use crate::catalog::word;
use crate::lint::prelude::*;

rule! {
    /// The subjects of a topic have different registers. The game may use any of them for any of the subjects, so
    /// villagers can tell sad news in a light tone. A subject's register also wins over the topic's own `register`,
    /// even when it is only the default, `ambient`. If that looks like a mistake, you get a note.
    ///
    /// ```json data/mypack/conversation/outdoors.json
    /// {
    ///   "schema": "townstead:conversation/v1",
    ///   "subjects": ["townstead:weather", "townstead:company"],
    ///   "turns": { "open": { "speaker": "initiator", "move": "townstead:open_subject" } }
    /// }
    /// ```
    ///
    /// Write a separate topic for each register.
    "mixed-registers", Warning, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let catalog = &context.catalog;
    let findings = catalog.topics.iter().filter(|topic| context.is_own(&topic.origin)).filter_map(|topic| {
        let subjects = topic.subjects.0.as_deref()?;
        let is_pinned = topic.turns.iter().all(|turn| turn.register.is_some() || turn.is_set_piece());
        if is_pinned && topic.expansions.is_empty() {
            return None;
        }
        let register = |&id: &_| catalog.subjects[id].register;
        if distinct(subjects.iter().map(register)).len() > 1 {
            let each =
                subjects.iter().map(|id| format!("{} is {}", subject_name(context, *id), context.name(register(id))));
            let why = format!("The game may use any subject's register for all of them: {}.", list(each, "and"));
            let found =
                context.finding(&topic.origin.key("subjects"), why).outcome("Villagers may use the wrong tone.");
            return Some(found.help("Write a separate topic for each register."));
        }
        let (subject, own) = (&catalog.documents.subjects[subjects.first()?.0 as usize], context.name(topic.register));
        (subject.value.register.is_none() && topic.register != word::AMBIENT).then(|| {
            let message = format!("This topic uses the register ambient, not {own}. Its subject's default wins.");
            let found = context.finding(&topic.origin.key("register"), message).severity(Severity::Note);
            found.help(format!("Add \"register\": \"{own}\" to the subject {}.", subject.id))
        })
    });
    findings.collect()
}
