use crate::catalog::word;
use crate::lint::prelude::*;
use crate::reach::SlotUse;

rule! {
    /// A placeholder that no subject within the line's reach has. The game loads the line and never says it. Which
    /// slots exist depends on the subjects of the frames that use the line's pool; `{self}`, `{other}` and the
    /// demonyms need no subject.
    ///
    /// ```json data/mypack/dialogue_line/sky.json
    /// { "schema": "townstead:dialogue_line/v1", "pool": "weather_remark", "lines": { "suits": "Rain suits {biome}." } }
    /// ```
    ///
    /// Correct the name, reword the line, or move it to a pool that has the slot. `townstead explain POOL` lists a
    /// pool's slots.
    "unknown-placeholder", Error, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let findings = groups(context).filter_map(|(group, part)| {
        let Cause::UnknownSlot { slot, usage: SlotUse::Placeholder, pool } = group.cause else { return None };
        let (name, subjects) = (context.name(slot), subjects_of(context, group));
        let placeholder = part.text.as_ref()?.placeholders().iter().find(|placeholder| placeholder.slot == name)?;
        let place =
            context.sources.place_within(&context.catalog.text_origin(part), &part.source()[placeholder.range.clone()]);
        let here: Vec<_> = ["self", "other"].into_iter().chain(slots_of(context, &subjects, false)).collect();
        let demonyms =
            (word::SELF_DEMONYM.0..=word::HOME_DEMONYM_ADJ.0).map(|it| context.name(crate::catalog::Sym(it)));
        let elsewhere = pools_with_slot(context, slot);
        let found =
            context.dead_part_finding(group, place, &format!("{} {{{name}}}", lacking(context, &subjects, pool)));
        let near = nearest(name, here.iter().copied().chain(demonyms)).filter(|_| elsewhere.is_empty());
        let found = found.label("not available here").maybe_help(near.map(|near| format!("did you mean {{{near}}}?")));
        let found =
            found.help(format!("here you can use {}", list(here.iter().map(|slot| format!("{{{slot}}}")), "and")));
        Some(
            found
                .maybe_help((!elsewhere.is_empty()).then(|| format!("{{{name}}} works in {}", list(elsewhere, "and")))),
        )
    });
    findings.collect()
}
