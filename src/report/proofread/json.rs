//! The pairs for a program.

use serde_json::{Value, json};

use crate::catalog::{BySayable, Catalog};
use crate::follows::{stamp, words};
use crate::proofread::{Cue, Reply, Report};
use crate::report::json::{Long, pieces};

/// The document in pieces, since that of a large pack would not fit in memory.
pub fn json<'r>(
    catalog: &'r Catalog,
    Report { conversations, seed, pairs, lines }: &'r Report,
) -> impl Iterator<Item = String> {
    let words = BySayable::new(catalog, |line| words(catalog, line));
    let lines = lines.iter().map(move |Reply { id, part, text, place, said, after }| {
        let cue = |cue: &Cue| {
            json!({
                "part": catalog.key(cue.id),
                "pool": cue.pool(catalog),
                "text": catalog.english(cue.id),
                "heard": cue.heard,
                "status": cue.status,
                "reworded": cue.reworded,
                "stamp": stamp(words[*id], Some(words[cue.id])),
            })
        };
        let mut line = json!({ "part": part, "text": text, "place": place, "said": said });
        line["after"] = Value::from_iter(after.iter().map(cue));
        line
    });
    pieces(json!({ "conversations": conversations, "seed": seed, "pairs": pairs }), [("lines", Long::list(lines))])
}
