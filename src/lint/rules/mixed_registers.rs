use crate::catalog::word;
use crate::lint::prelude::*;

rule! {
    /// A topic whose subjects have different registers. The game takes the register from any one of them, whichever is
    /// being talked about, so grave news can be told lightly. A topic's own `register` loses to its subject's, even to
    /// the default `ambient`; where that looks unintended, it is a note.
    ///
    /// ```json data/mypack/conversation/outdoors.json
    /// {
    ///   "schema": "townstead:conversation/v1",
    ///   "subjects": ["townstead:weather", "townstead:company"],
    ///   "turns": { "open": { "speaker": "initiator", "move": "townstead:open_subject" } }
    /// }
    /// ```
    ///
    /// Give each register a topic of its own.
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
            let message =
                format!("the game may use any of these subjects' registers for all of them: {}", list(each, "and"));
            return Some(
                Diagnostic::new(context.at(&topic.origin.key("subjects")), message)
                    .help("give each register a topic of its own"),
            );
        }
        let subject = &catalog.documents.subjects[subjects.first()?.0 as usize];
        (subject.value.register.is_none() && topic.register != word::AMBIENT).then(|| {
            let message = format!(
                "this topic's lines are ambient, not {}: the subject's default wins",
                context.name(topic.register)
            );
            Diagnostic::new(context.at(&topic.origin.key("register")), message)
                .help(format!("give the subject {} this \"register\" too", subject.id))
                .severity(Severity::Note)
        })
    });
    findings.collect()
}
