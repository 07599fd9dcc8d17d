use crate::catalog::{Part, Sym};
use crate::lint::prelude::*;

rule! {
    /// No subject ever has this `variant`. The game does not check variants, so the line loads, but it is never said
    /// for that variant.
    ///
    /// ```json data/mypack/dialogue_line/sky.json
    /// { "schema": "townstead:dialogue_line/v1", "pool": "weather_remark", "variant": "rainy", "lines": { "a": "Wet!" } }
    /// ```
    ///
    /// Correct it (here `rain`). The variants of news come from the `events` of the subject's source, and you can add
    /// your own there.
    "unknown-variant", Warning, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let variants_of = |subjects: &[Option<_>]| {
        let cases = subjects.iter().flatten().flat_map(|&subject| &context.world.source_outputs[subject].cases);
        distinct(cases.filter_map(|case| Some(context.name(case.variant.some()?))))
    };
    let why = |name: &str| format!("No subject ever has the variant \"{name}\".");
    let help = |name: &str, known: &[&str]| match did_you_mean(name, known.iter().copied()) {
        Some(near) => near,
        None if known.is_empty() => "Remove it. The subjects here have no variants.".into(),
        None => format!("{} Only news can have new variants, under its source's \"events\".", choices(known)).into(),
    };
    let dead = groups(context).filter_map(|(group, part)| {
        let Cause::UnknownVariant(variant) = group.cause else { return None };
        let (name, known) = (context.name(variant), variants_of(&subjects_of(context, group)));
        let found = context.dead_part_finding(group, place(context, part, variant), &why(name));
        Some(with_spelling_fix(context, found, &known).help(help(name, &known)))
    });
    let cases = context.world.source_outputs.iter().flat_map(|given| &given.cases);
    let known = distinct(cases.clone().map(|case| case.variant));
    let can_list_them =
        cases.into_iter().all(|case| !case.casts.is_empty()) && !context.has_rejected(&[Family::Subject]);
    let is_unknown = |it: &&Sym| {
        known.binary_search(it).is_err() && !context.may_be_unloaded(&[Family::Subject], context.name(**it))
    };
    // A line that waits for its subject to come up can still have a slip.
    let is_waiting = |id| context.dead.get(&id).is_some_and(|it| matches!(it.cause, Cause::Subject(..)));
    let is_slip = |variant: Sym| known.iter().any(|&it| is_typo(context.name(variant), context.name(it)));
    let parts = context.own_parts().filter(|_| can_list_them);
    let alive =
        parts.flat_map(|(id, part)| part.traits.variants.iter().filter(is_unknown).map(move |&it| (id, part, it)));
    let alive = alive.filter(|&(id, _, variant)| !context.proof.is_dead(id) || is_waiting(id) && is_slip(variant));
    let alive = alive.map(|(id, part, variant)| {
        let subjects = match context.dead.get(&id).map(|it| &it.cause) {
            Some(&Cause::Subject(subject, _)) => vec![Some(subject)],
            _ => context.proof.subjects_met(id),
        };
        let (name, known) = (context.name(variant), variants_of(&subjects));
        let found = Diagnostic::new(place(context, part, variant), why(name)).outcome("This entry does nothing.");
        with_spelling_fix(context, found, &known).help(help(name, &known)).about([id])
    });
    dead.chain(alive).collect()
}

fn place(context: &Context, part: &Part, variant: Sym) -> Place {
    match part.traits.variants.contains(&variant) {
        true => context.at_field(part, "variant", Some(context.name(variant))),
        false => context.at_field(part, "state", Some("variant")),
    }
}
