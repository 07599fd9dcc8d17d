use crate::engine::{Check, SubjectCheck};
use crate::lint::prelude::*;

rule! {
    /// A `valence` or `provenance` does not exist, so it never matches. A valence is `positive`, `negative` or
    /// `neutral`. A provenance is `witnessed`, `heard` or `shared`. The game does not check these words, and you cannot
    /// use `!` with them.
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
    // A source's settings can give any word as a valence, and then a line can ask for it.
    let cases = context.world.source_outputs.iter().flat_map(|given| &given.cases);
    let given = distinct(cases.map(|case| context.name(case.valence)));
    let valences = own_names(context, NameKind::Valence);
    let valences = valences.filter(|it| !given.contains(&it.text)).map(|it| (it, "valence", VALENCES));
    let provenances = own_names(context, NameKind::Provenance);
    let name_refs = valences.chain(provenances.map(|it| (it, "provenance", PROVENANCES)));
    let unknown = name_refs.filter(|(name_ref, _, known)| !known.contains(&name_ref.text));
    unknown.map(|(name_ref, field, known)| finding(context, &name_ref, field, known)).collect()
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
