//! The busiest threads, as a grid of the steps from each to each.

use serde_json::{Value, json};

use crate::english::count;
use crate::run::{Counts, add, ranked, share};
use crate::simulate::drift::{Drift, Transition};

const MOST_THREADS: usize = 20;
/// The style sheet has a class for each.
const SHADES: f64 = 4.0;

/// `rows` has one for each of the `threads`, with the steps that leave from it. Their order keeps siblings together.
/// The rarer threads share a last row and column, so that the cells add up to the totals.
pub(super) fn draw(Drift { threads: totals, transitions, .. }: &Drift) -> Value {
    let mut steps = Counts::default();
    add(&mut steps, transitions.iter().flat_map(|it| [(&it.from, it.count), (&it.to, it.count)]));
    let left_out = steps.len().saturating_sub(MOST_THREADS);
    let mut threads = Vec::from_iter(ranked(steps).into_iter().take(MOST_THREADS).map(|(thread, _)| thread.clone()));
    threads.sort_unstable();
    let size = threads.len() + usize::from(left_out > 0);
    let mut cells = vec![vec![Cell::default(); size]; size];
    for Transition { from, to, count, forced } in transitions {
        let [row, column] = [from, to].map(|thread| threads.binary_search(thread).unwrap_or(threads.len()));
        let cell = &mut cells[row][column];
        cell.count += count;
        cell.forced += forced;
        cell.stayed += if from == to { *count } else { 0 };
    }
    threads.extend((left_out > 0).then(|| count(left_out, "other thread")));
    let most = cells.iter().flatten().map(|cell| cell.count).max().unwrap_or(0);
    let rows = Vec::from_iter(cells.iter().map(|row| Value::from_iter(row.iter().map(|cell| cell.draw(most)))));
    let changed = totals.sibling + totals.jump;
    json!({ "threads": threads, "rows": rows, "stayed": totals.same, "changed": changed })
}

#[derive(Clone, Copy, Default)]
struct Cell {
    count: u64,
    stayed: u64,
    forced: u64,
}

impl Cell {
    fn draw(self, most: u64) -> Value {
        let Self { count, stayed, forced } = self;
        let kind = match count {
            0 => return Value::Null,
            _ if stayed * 2 > count => "stays",
            _ if forced * 2 > count - stayed => "forced",
            _ => "chosen",
        };
        let shade = (share(count, most).sqrt() * SHADES).ceil() as u8;
        json!({ "count": count, "forced": forced, "kind": kind, "shade": shade })
    }
}
