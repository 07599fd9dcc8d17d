use rustc_hash::FxHashSet;

use crate::catalog::{PartId, Sym};
use crate::lint::prelude::*;
use crate::lint::support::texts::translations;
use crate::lint::{TextProblemKind, check_translation};
use crate::text::Template;

rule! {
    /// A translation uses a slot that the English line does not use. The game picks lines by their English text, so the
    /// slot may be empty, and players see a gap. It is a warning if the slot is sometimes filled, and an error if it
    /// never is.
    ///
    /// ```json data/mypack/dialogue_line/hello.json
    /// { "schema": "townstead:dialogue_line/v1", "pool": "greeting", "lines": { "hail": "Hail, {other}!" } }
    /// ```
    ///
    /// ```json data/mypack/lang/de_de.json
    /// { "dialogue.townstead.common.greeting.hail": "Sei gegrüßt, {anderer}!" }
    /// ```
    ///
    /// Do not translate the names in braces. You can always use `{self}` and `{other}`, and swap `{mob}` with
    /// `{a_mob}`. A selector can use any slot.
    "translation-needs-slot", Error, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let (catalog, mut findings) = (&context.catalog, Vec::new());
    let cases = context.world.source_outputs.iter().flat_map(|given| &given.cases);
    let declared = catalog.subjects.iter().flat_map(|it| it.declared_slots.clone());
    let anywhere: FxHashSet<_> = cases.flat_map(|case| &case.slots).map(|slot| slot.0).chain(declared).collect();
    let no_slots = Template::parse("");
    for entry in translations(context, |text| text.contains('{')) {
        let part = entry.part.map(|id| &catalog.parts[id]);
        let english = part.and_then(|part| part.text.as_ref()).unwrap_or(&no_slots);
        let problems = check_translation(Some(english), entry.text);
        for mut problem in problems.into_iter().filter(|it| it.kind == TextProblemKind::MissingSlot) {
            let name = entry.text[problem.range.clone()].split(['{', '/', '}']).nth(1).unwrap_or_default();
            let slot = catalog.names.find(name).filter(|slot| slot.is_demonym() || anywhere.contains(slot));
            let is_assured = |slot| {
                part.is_none_or(|part| {
                    part.traits.persp.iter().map(|it| it.0).chain(part.traits.about).any(|it| it.name == slot)
                })
            };
            if slot.is_some_and(is_assured) {
                continue;
            }
            if !slot.zip(entry.part).is_some_and(|(slot, id)| can_be_there(context, id, slot)) {
                problem.message = format!("Players see a gap in place of {{{name}}}. This line never has that slot.");
                problem.severity = Severity::Error;
            }
            findings.push(entry.finding(context, problem));
        }
    }
    findings
}

fn can_be_there(context: &Context, part: PartId, slot: Sym) -> bool {
    let subjects = context.proof.subjects_met(part);
    slot.is_demonym() || subjects.is_empty() || slots_of(context, &subjects, false).contains(&context.name(slot))
}
