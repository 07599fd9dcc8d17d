//! The busiest threads, as a grid of the steps from each to each.

use serde_json::{Value, json};

use crate::simulate::drift::Transition;
use crate::simulate::{Counts, add, ranked, share};

const MOST_THREADS: usize = 20;
/// The style sheet has a class for each.
const SHADES: f64 = 4.0;

/// `rows` has one for each of the `threads`, with the steps that leave from it. Their order keeps siblings together.
pub(super) fn draw(transitions: &[Transition]) -> Value {
    let mut steps = Counts::default();
    add(&mut steps, transitions.iter().flat_map(|it| [(&it.from, it.count), (&it.to, it.count)]));
    let left_out = steps.len().saturating_sub(MOST_THREADS);
    let mut threads = Vec::from_iter(ranked(steps).into_iter().take(MOST_THREADS).map(|(thread, _)| thread));
    threads.sort_unstable();
    let mut rows = vec![vec![Value::Null; threads.len()]; threads.len()];
    for &Transition { ref from, ref to, count, forced } in transitions {
        if let [Ok(from), Ok(to)] = [from, to].map(|thread| threads.binary_search(&thread)) {
            let shade = (share(count, transitions[0].count).sqrt() * SHADES).ceil() as u8;
            rows[from][to] = json!({ "count": count, "forced": forced, "shade": shade });
        }
    }
    json!({ "threads": threads, "rows": rows, "left_out": left_out })
}
