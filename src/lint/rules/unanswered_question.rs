use rustc_hash::FxHashSet;

use crate::lint::prelude::*;

rule! {
    /// No line answers a question, so the listener says nothing. The name of a question must match exactly: `how` is
    /// not the same as `townstead:how`.
    ///
    /// ```json data/mypack/dialogue_line/sleep.json
    /// {
    ///   "schema": "townstead:dialogue_line/v1",
    ///   "pool": "greet_follow",
    ///   "lines": { "slept": { "text": "Did you sleep?", "asks": "mypack:sleep" } }
    /// }
    /// ```
    ///
    /// Write some lines with `"answers": "mypack:sleep"` in the common voice. Or ask a question that already has
    /// answers.
    "unanswered-question", Error, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let answered: FxHashSet<_> = context.catalog.spoken_parts().filter_map(|(_, part)| part.traits.answers).collect();
    let answered: FxHashSet<_> = answered.into_iter().map(|kind| context.name(kind)).collect();
    let questions =
        own_names(context, NameKind::Question).filter(|it| it.field == "asks" && !answered.contains(it.text));
    let mut reported = FxHashSet::default();
    let findings = questions.filter_map(|question| {
        let kind = question.text;
        let found =
            question.finding(context, format!("The listener says nothing, because no line answers \"{kind}\"."));
        let found = question.suggest(found, answered.iter().copied(), |_| {
            format!("Write lines with \"answers\": \"{kind}\", in a file without a \"voice\".")
        });
        // A misspelling is fixed where it stands; missing answers are written once.
        let is_new = !found.about.is_empty() && (found.fix.is_some() || reported.insert(kind));
        (is_new && !context.may_be_unloaded(&[Family::Line, Family::Pool], kind)).then_some(found)
    });
    findings.collect()
}
