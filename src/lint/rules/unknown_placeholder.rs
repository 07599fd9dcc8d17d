use crate::catalog::word;
use crate::lint::prelude::*;
use crate::reach::SlotUse;

rule! {
    /// A line uses a placeholder that its subjects do not have. The game loads the line, but no villager will say it.
    /// The slots come from the subjects of the frames that use the line's pool. `{self}`, `{other}` and the demonyms
    /// work everywhere.
    ///
    /// ```json data/mypack/dialogue_line/sky.json
    /// { "schema": "townstead:dialogue_line/v1", "pool": "weather_remark", "lines": { "suits": "Rain suits {biome}." } }
    /// ```
    ///
    /// The weather has no `{biome}`. Correct the name, change the words, or move the line to a pool that has the slot.
    /// `townstead explain POOL` lists the slots of a pool.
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
        let near = nearest(name, here.iter().copied().chain(demonyms)).filter(|_| elsewhere.is_empty());
        let why = match near {
            Some(_) if subjects.iter().all(Option::is_none) => format!("There is no placeholder {{{name}}}."),
            _ => lacking(context, &subjects, pool, &format!("slot {{{name}}}")),
        };
        let works_in = (!elsewhere.is_empty()).then(|| format!("Or move it to the pool {}.", list(elsewhere, "or")));
        let found = context.dead_part_finding(group, place, &why).label("not available here");
        let found =
            found.maybe_help(near.map(|near| Help::offering(format!("Did you mean {{{near}}}?"), Some(name), near)));
        let usable = list(here.iter().map(|slot| format!("{{{slot}}}")), "and");
        Some(found.help(format!("This line can use {usable}.")).maybe_help(works_in))
    });
    findings.collect()
}
