use rustc_hash::FxHashSet;

use crate::catalog::{PartId, Sym};
use crate::lint::prelude::*;
use crate::lint::support::texts::translations;
use crate::lint::{TextProblemKind, check_translation};
use crate::text::Template;

rule! {
    /// A translation that prints a slot which its English does not name. The game picks lines by their English, so the
    /// slot may be missing and print as nothing. `{self}` and `{other}` are always safe, `{mob}` and `{a_mob}` can
    /// stand for each other, and a selector may use any slot. It is a warning where the slot can be there, and an error
    /// where it cannot.
    ///
    /// ```json data/mypack/dialogue_line/hello.json
    /// { "schema": "townstead:dialogue_line/v1", "pool": "greeting", "lines": { "hail": "Hail, {other}!" } }
    /// ```
    ///
    /// ```json data/mypack/lang/de_de.json
    /// { "dialogue.townstead.common.greeting.hail": "Sei gegrüßt, {anderer}!" }
    /// ```
    ///
    /// Keep slot names as they are in the English.
    "translation-needs-slot", Error, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let (catalog, mut findings) = (&context.catalog, Vec::new());
    let filled = context
        .world
        .source_outputs
        .iter()
        .flat_map(|given| &given.cases)
        .flat_map(|case| &case.slots)
        .map(|slot| slot.0);
    let anywhere: FxHashSet<_> =
        filled.chain(catalog.subjects.iter().flat_map(|it| it.declared_slots.clone())).collect();
    let no_slots = Template::parse("");
    for entry in translations(context, |text| text.contains('{')) {
        let part = entry.part.map(|id| &catalog.parts[id]);
        let english = part.and_then(|part| part.text.as_ref()).unwrap_or(&no_slots);
        for problem in check_translation(Some(english), entry.text)
            .into_iter()
            .filter(|it| it.kind == TextProblemKind::MissingSlot)
        {
            let name = entry.text[problem.range.clone()].split(['{', '/', '}']).nth(1).unwrap_or_default();
            let slot = catalog.names.find(name).filter(|slot| slot.is_demonym() || anywhere.contains(slot));
            let is_assured = |slot| {
                part.is_none_or(|part| {
                    part.traits.persp.iter().map(|it| it.0).chain(part.traits.about).any(|it| it.name == slot)
                })
            };
            match slot {
                Some(slot) if is_assured(slot) => {}
                Some(slot) if entry.part.is_some_and(|id| can_be_there(context, id, slot)) => {
                    findings.push(entry.finding(context, problem))
                }
                _ => {
                    let message = format!("{{{name}}} prints as nothing: this line never has such a slot");
                    findings.push(
                        entry.finding(
                            context,
                            crate::lint::TextProblem { message, severity: Severity::Error, ..problem },
                        ),
                    );
                }
            }
        }
    }
    findings
}

fn can_be_there(context: &Context, part: PartId, slot: Sym) -> bool {
    let subjects = context.proof.subjects_met(part);
    slot.is_demonym() || subjects.is_empty() || slots_of(context, &subjects, false).contains(&context.name(slot))
}
