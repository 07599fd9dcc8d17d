use indexmap::IndexMap;

use crate::catalog::Slot;
use crate::lint::prelude::*;

rule! {
    /// A question is in a pool that some frame uses before its last slot. A question must come last in what a villager
    /// says. So the game never picks it there, and logs an error.
    ///
    /// ```json data/mypack/dialogue_line/sky.json
    /// {
    ///   "schema": "townstead:dialogue_line/v1",
    ///   "pool": "weather_open",
    ///   "lines": { "you": { "text": "And how are you?", "asks": "townstead:how" } }
    /// }
    /// ```
    ///
    /// Move the question to a pool that always comes last. If it needs no answer, replace `asks` with `"act":
    /// "rhetorical"`.
    "question-too-early", Error, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let (catalog, mut early) = (&context.catalog, IndexMap::<_, Vec<_>>::new());
    for frame in catalog.frames.iter() {
        for (index, slot) in frame.slots.iter().enumerate().rev().skip(1) {
            if let Slot::Pool(pool, _) = *slot {
                early.entry(pool).or_default().push((frame, index));
            }
        }
    }
    let mut findings = Vec::new();
    for (pool, slots) in early {
        let asks = |id: &_| catalog.parts[*id].traits.asks.is_some() && !catalog.parts[*id].is_empty();
        let questions: Vec<_> = catalog.pools[pool].parts.iter().copied().filter(asks).collect();
        let Some(&first) = questions.first() else { continue };
        let own: Vec<_> = questions.into_iter().filter(|&id| context.sources.is_own(catalog.parts[id].file)).collect();
        let dead: Vec<_> = own.iter().copied().filter(|&id| context.is_dead(id)).collect();
        let (name, at_question) = (pool_name(context, pool), |id| context.at_field(&catalog.parts[id], "asks", None));
        let at_slot =
            |(frame, index): &(&crate::catalog::Frame, usize)| context.at(&frame.origin.key("slots").item(*index));
        let of_base = slots.iter().find(|(frame, _)| !context.is_own(&frame.origin));
        let culprit = of_base.or(slots.first().filter(|_| !dead.is_empty())).zip(own.first());
        if let Some((slot, &question)) = culprit {
            let serves = short_id(&catalog.moves[slot.0.serves].id);
            let message = format!("A question must come last, but the move {serves} has a slot after the pool {name}.");
            let found = Diagnostic::new(at_question(question), message).related(at_slot(slot), "the slot");
            let found = found.outcome("The game logs an error for this question.");
            let found = own[1..].iter().fold(found, |found, &id| found.related(at_question(id), "another question"));
            let help = "Move it to a pool that comes last, or replace \"asks\" with \"act\": \"rhetorical\".";
            let alive = own.iter().copied().filter(|&id| !context.proof.is_dead(id));
            findings.push(found.help(help).about(alive).explains_dead(dead));
            continue;
        }
        findings.extend(slots.iter().map(|slot| {
            Diagnostic::new(at_slot(slot), format!("The questions in the pool {name} are never asked here."))
                .related(at_question(first), "one of them")
                .help("Make this the last slot of the frame. A question must come last.")
        }));
    }
    findings
}
