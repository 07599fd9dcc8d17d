use crate::engine::{Check, SubjectCheck};
use crate::lint::prelude::*;

rule! {
    /// A `valence` or `provenance` does not exist, so it never matches. A valence is `positive`, `negative` or
    /// `neutral`. A provenance is `witnessed`, `heard` or `shared`. The game does not check these words, and you cannot
    /// use `!` with them. For the `valence` of an event, you get a warning.
    ///
    /// ```json data/mypack/dialogue_line/news.json
    /// {
    ///   "schema": "townstead:dialogue_line/v1",
    ///   "pool": "news_react",
    ///   "lines": { "glad": { "text": "I am glad of it.", "valence": "good" } }
    /// }
    /// ```
    ///
    /// Use one of those words. Here, write `positive`.
    "unknown-value", Error, check
}

const VALENCES: [&str; 3] = ["positive", "negative", "neutral"];
const PROVENANCES: [&str; 3] = ["witnessed", "heard", "shared"];

fn check(context: &Context) -> Vec<Diagnostic> {
    // An event can have any word as its valence, and then a line can ask for it.
    let cases = context.world.source_outputs.iter().flat_map(|given| &given.cases);
    let given = distinct(cases.map(|case| context.name(case.valence)));
    let is_events = |it: &NameRef| matches!(it.owner, Owner::Subject(_));
    let wanted = distinct(all_names(context, NameKind::Valence).filter(|it| !is_events(it)).map(|it| it.text));
    let (of_events, valences): (Vec<_>, Vec<_>) = own_names(context, NameKind::Valence).partition(is_events);
    let of_events = of_events.iter().filter(|it| !VALENCES.contains(&it.text) && !wanted.contains(&it.text));
    let valences = valences.into_iter().filter(|it| !given.contains(&it.text)).map(|it| (it, "valence", VALENCES));
    let provenances = own_names(context, NameKind::Provenance);
    let name_refs = valences.chain(provenances.map(|it| (it, "provenance", PROVENANCES)));
    let unknown = name_refs.filter(|(name_ref, _, known)| !known.contains(&name_ref.text));
    let findings = unknown.map(|(name_ref, field, known)| finding(context, &name_ref, field, known));
    findings.chain(of_events.map(|it| of_event(context, it))).collect()
}

fn of_event(context: &Context, name_ref: &NameRef) -> Diagnostic {
    let why = format!("The game has no valence \"{}\".", name_ref.text);
    let found = name_ref.finding(context, why).outcome("No line that asks for a valence is said about this event.");
    name_ref.suggest(found.severity(Severity::Warning), VALENCES, choices)
}

fn finding(context: &Context, name_ref: &NameRef, field: &str, known: [&str; 3]) -> Diagnostic {
    let why = format!("\"{}\" never matches, because the game has no such {field}.", name_ref.text);
    let found = name_ref.dead_part_finding(context, why, |cause| match cause {
        Cause::Blocked { check: Check::Subject(SubjectCheck::Valence(_)), .. } => known == VALENCES,
        Cause::Blocked { check: Check::Subject(SubjectCheck::Provenance(_)), .. } => known == PROVENANCES,
        _ => false,
    });
    match name_ref.text.starts_with('!') {
        true => found.help(format!("You cannot use ! here, so list the values that fit. {}", choices(&known))),
        false => name_ref.suggest(found, known, choices),
    }
}
