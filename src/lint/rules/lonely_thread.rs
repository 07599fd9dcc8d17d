use indexmap::IndexMap;
use rustc_hash::FxHashMap;

use crate::catalog::{PartId, thread_root};
use crate::lint::prelude::*;
use crate::suggest::shortenings;

rule! {
    /// A thread that only one line has, or that is one letter from a more common one. Talk prefers a line on the same
    /// thread, so with none to follow it must drift.
    ///
    /// ```json data/mypack/dialogue_line/sky.json
    /// {
    ///   "schema": "townstead:dialogue_line/v1",
    ///   "pool": "weather_remark",
    ///   "lines": { "barley": { "text": "The barley will like this.", "thread": "weather.crop" } }
    /// }
    /// ```
    ///
    /// Correct the name (here `weather.crops`), or write lines that can follow it.
    "lonely-thread", Note, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let (catalog, mut threads) = (&context.catalog, IndexMap::<&str, Vec<PartId>>::new());
    for (id, part) in catalog.spoken_parts() {
        part.traits.thread.into_iter().for_each(|thread| threads.entry(context.name(thread)).or_default().push(id));
    }
    let mut commonest = FxHashMap::<String, &str>::default();
    for (&thread, parts) in &threads {
        for shortened in shortenings(thread) {
            let rival = commonest.entry(shortened).or_insert(thread);
            if threads[*rival].len() < parts.len() {
                *rival = thread;
            }
        }
    }
    let findings = threads.iter().filter_map(|(&thread, parts)| {
        let is_own = |id: &&PartId| context.sources.is_own(catalog.parts[**id].file);
        let first = *parts.first().filter(|_| parts.iter().all(|id| is_own(&id)))?;
        let mut rivals = shortenings(thread).map(|shortened| commonest[&shortened]);
        let meant = rivals.find(|rival| threads[rival].len() > parts.len() && is_typo(thread, rival));
        let (message, help) = match meant {
            Some(meant) => (
                format!("the thread \"{thread}\" is one letter from \"{meant}\""),
                "if they are one thread, spell them alike".to_owned(),
            ),
            None if parts.len() == 1 && !context.may_be_unloaded(&[Family::Line], thread) => (
                format!("no other line has the thread \"{thread}\", so talk must drift after this one"),
                format!("write lines that can follow it, or use another {} thread", thread_root(thread)),
            ),
            None => return None,
        };
        Some(
            Diagnostic::new(context.at_field(&catalog.parts[first], "thread", None), message)
                .help(help)
                .about(parts.iter().copied()),
        )
    });
    findings.collect()
}
