use crate::catalog::{Part, Sym};
use crate::lint::prelude::*;

rule! {
    /// A `variant` that no subject ever has. The game does not check variants, so the line loads and is never said for
    /// that one.
    ///
    /// ```json data/mypack/dialogue_line/sky.json
    /// { "schema": "townstead:dialogue_line/v1", "pool": "weather_remark", "variant": "rainy", "lines": { "a": "Wet!" } }
    /// ```
    ///
    /// Correct it (here `rain`). For news, variants come from the `events` of the subject's source, where you can add one.
    "unknown-variant", Warning, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let variants_of = |subjects: &[Option<_>]| {
        let cases = subjects.iter().flatten().flat_map(|&subject| &context.world.source_outputs[subject].cases);
        distinct(cases.filter_map(|case| Some(context.name(case.variant.some()?))))
    };
    let dead = groups(context).filter_map(|(group, part)| {
        let Cause::UnknownVariant(variant) = group.cause else { return None };
        let (name, subjects) = (context.name(variant), subjects_of(context, group));
        let known = variants_of(&subjects);
        let choices = match known[..] {
            [] => format!("{} has no variants, so remove it", subject_list(context, &subjects)),
            _ => format!(
                "the variants here are {}; only news can be given others, under \"events\" in its subject's source",
                list(&known, "and")
            ),
        };
        let found = context.dead_part_finding(
            group,
            place(context, part, variant),
            &format!("no subject ever has the variant \"{name}\""),
        );
        Some(with_spelling_fix(context, found, &known).help(did_you_mean(name, known).unwrap_or(choices)))
    });
    let cases = context.world.source_outputs.iter().flat_map(|given| &given.cases);
    let known = distinct(cases.clone().map(|case| case.variant));
    let can_list_them = cases.into_iter().all(|case| !case.casts.is_empty());
    let alive =
        context.own_parts().filter(|(id, _)| can_list_them && !context.proof.is_dead(*id)).flat_map(|(id, part)| {
            let unknown = part.traits.variants.iter().filter(|variant| known.binary_search(variant).is_err());
            unknown
                .filter(|&&it| !context.may_be_unloaded(&[Family::Subject], context.name(it)))
                .map(move |&variant| (id, part, variant))
        });
    let alive = alive.map(|(id, part, variant)| {
        let (name, known) = (context.name(variant), variants_of(&context.proof.subjects_met(id)));
        let found =
            Diagnostic::new(place(context, part, variant), format!("no subject ever has the variant \"{name}\""));
        with_spelling_fix(context, found, &known).maybe_help(did_you_mean(name, known)).about([id])
    });
    dead.chain(alive).collect()
}

fn place(context: &Context, part: &Part, variant: Sym) -> Place {
    match part.traits.variants.contains(&variant) {
        true => context.at_field(part, "variant", Some(context.name(variant))),
        false => context.at_field(part, "state", Some("variant")),
    }
}
