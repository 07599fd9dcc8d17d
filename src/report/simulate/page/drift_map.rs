//! The busiest threads, as a grid of the steps from each to each.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::Serialize;

use crate::simulate::insights::Transition;
use crate::simulate::share;

const MOST_THREADS: usize = 20;
/// The style sheet has a class for each.
const SHADES: f64 = 4.0;

#[derive(Serialize)]
pub(super) struct DriftMap<'m> {
    /// In order of name, which keeps siblings together.
    threads: Vec<&'m str>,
    /// One for each thread, with the steps that leave from it.
    rows: Vec<Vec<Cell>>,
    left_out: usize,
}

#[derive(Clone, Default, Serialize)]
struct Cell {
    count: u64,
    forced: u64,
    shade: u8,
}

pub(super) fn draw(transitions: &[Transition]) -> DriftMap<'_> {
    let mut traffic = BTreeMap::<&str, u64>::new();
    for step in transitions {
        [&step.from, &step.to].into_iter().for_each(|thread| *traffic.entry(thread).or_default() += step.count);
    }
    let mut threads: Vec<_> = traffic.keys().copied().collect();
    threads.sort_by_key(|thread| Reverse(traffic[thread]));
    threads.truncate(MOST_THREADS);
    threads.sort_unstable();
    let most = transitions.iter().map(|step| step.count).max().unwrap_or(0);
    let mut rows = vec![vec![Cell::default(); threads.len()]; threads.len()];
    for step in transitions {
        if let [Ok(from), Ok(to)] = [&step.from, &step.to].map(|thread| threads.binary_search(&thread.as_str())) {
            let shade = (share(step.count, most).sqrt() * SHADES).ceil() as u8;
            rows[from][to] = Cell { count: step.count, forced: step.forced, shade };
        }
    }
    DriftMap { left_out: traffic.len() - threads.len(), threads, rows }
}
