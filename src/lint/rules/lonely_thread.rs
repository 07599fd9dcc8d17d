use indexmap::IndexMap;
use rustc_hash::FxHashMap;

use crate::catalog::{PartId, thread_root};
use crate::lint::prelude::*;
use crate::suggest::shortenings;

rule! {
    /// Only one line has a thread, or the thread's name is one letter away from a more common one. Villagers prefer a
    /// next line on the same thread. If there is none, they change to another thread.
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
        let root = thread_root(thread);
        let (message, help) = match meant {
            Some(meant) => (
                format!("The game treats \"{thread}\" and \"{meant}\" as two threads. They differ by one letter."),
                format!("If they are the same thread, write \"{meant}\"."),
            ),
            None if parts.len() == 1 && !context.may_be_unloaded(&[Family::Line], thread) => (
                format!("Villagers must change thread after this line. No other line has the thread \"{thread}\"."),
                format!("Write lines with the same \"thread\", or use another thread that starts with {root}."),
            ),
            None => return None,
        };
        let found = Diagnostic::new(context.at_field(&catalog.parts[first], "thread", None), message);
        Some(found.help(help).about(parts.iter().copied()))
    });
    findings.collect()
}
