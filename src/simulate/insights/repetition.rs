//! What wears out first.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::Serialize;

use super::Sources;
use crate::catalog::{PoolId, VoiceId};
use crate::simulate::counting::per_100;
use crate::simulate::ownership::own_first;
use crate::simulate::share;
use crate::simulate::survey::{Intervals, Stock};

const MOST_WORN_PARTS: usize = 100;

/// Repeats, with the most first.
#[derive(Debug, Serialize)]
pub struct Repetition {
    /// The first hundred.
    pub parts: Vec<WornPart>,
    pub pools: Vec<StockWear>,
    pub voices: Vec<VoiceWear>,
}

#[derive(Debug, Serialize)]
pub struct WornPart {
    pub part: String,
    pub text: String,
    pub pool: String,
    pub repeats: u64,
    /// Hearings in a hundred conversations.
    pub per_100: f64,
    pub repeat_rate: f64,
    pub own: bool,
}

/// How some parts wear.
#[derive(Debug, Clone, Copy, Serialize)]
pub struct Wear {
    /// How many of them were said.
    pub parts: u64,
    pub said: u64,
    pub repeats: u64,
    pub per_100: f64,
    pub repeat_rate: f64,
    /// The median number of conversations until a village hears the same one again.
    pub usual_gap: Option<usize>,
    /// Some of them are the writer's.
    pub own: bool,
}

/// The marked or the plain parts of one pool and voice.
#[derive(Debug, Serialize)]
pub struct StockWear {
    #[serde(skip)]
    pub(super) stock: Stock,
    pub pool: String,
    pub voice: String,
    pub marked: bool,
    /// Their share of all that was said from the pool.
    pub share_of_pool: f64,
    #[serde(flatten)]
    pub wear: Wear,
}

#[derive(Debug, Serialize)]
pub struct VoiceWear {
    pub voice: String,
    #[serde(flatten)]
    pub wear: Wear,
}

#[derive(Default)]
struct Sum {
    parts: u64,
    said: u64,
    repeats: u64,
    own: bool,
    intervals: Intervals,
}

impl Sum {
    fn wear(&self, conversations: u64) -> Wear {
        let Self { parts, said, repeats, own, .. } = *self;
        let (per_100, repeat_rate) = (per_100(said, conversations), share(repeats, said));
        Wear { parts, said, repeats, per_100, repeat_rate, usual_gap: self.intervals.usual(), own }
    }
}

pub(super) fn measure(sources: &Sources) -> Repetition {
    let (catalog, conversations) = (&sources.run.tables.catalog, sources.run.conversations);
    let (mut stocks, mut voices) = (BTreeMap::<Stock, Sum>::new(), BTreeMap::<VoiceId, Sum>::new());
    let mut by_pool = BTreeMap::<PoolId, u64>::new();
    for (id, heard) in sources.tally.parts.entries().filter(|(_, heard)| heard.said > 0) {
        let stock = Stock::of(&catalog.parts[id]);
        *by_pool.entry(stock.pool).or_default() += heard.said;
        for sum in [stocks.entry(stock).or_default(), voices.entry(stock.voice).or_default()] {
            sum.parts += 1;
            sum.said += heard.said;
            sum.repeats += heard.repeats;
            sum.own |= sources.ownership.parts[id];
        }
    }
    for (stock, intervals) in &sources.survey.habits.intervals {
        stocks.entry(*stock).or_default().intervals += intervals.clone();
        voices.entry(stock.voice).or_default().intervals += intervals.clone();
    }
    let pools = stocks.into_iter().map(|(stock, sum)| StockWear {
        stock,
        pool: catalog.pools[stock.pool].id.clone(),
        voice: catalog.voices[stock.voice].id.clone(),
        marked: stock.marked,
        share_of_pool: share(sum.said, by_pool[&stock.pool]),
        wear: sum.wear(conversations),
    });
    let voices = voices
        .into_iter()
        .map(|(id, sum)| VoiceWear { voice: catalog.voices[id].id.clone(), wear: sum.wear(conversations) });
    let (mut pools, mut voices) = (pools.collect::<Vec<_>>(), voices.collect::<Vec<_>>());
    let order = |wear: &Wear| (!wear.own, Reverse(wear.repeats));
    pools.sort_by_key(|it| order(&it.wear));
    voices.sort_by_key(|it| order(&it.wear));
    Repetition { parts: worn_parts(sources), pools, voices }
}

fn worn_parts(sources: &Sources) -> Vec<WornPart> {
    let (catalog, is_own) = (&sources.run.tables.catalog, &sources.ownership.parts);
    let mut worn: Vec<_> = sources.tally.parts.entries().filter(|(_, heard)| heard.repeats > 0).collect();
    worn.sort_by_key(|(_, heard)| Reverse(heard.repeats));
    let worn = own_first(worn, |(id, _)| is_own[*id]).into_iter().take(MOST_WORN_PARTS).map(|(id, heard)| {
        let part = &catalog.parts[id];
        WornPart {
            part: part.key.clone(),
            text: part.source().to_owned(),
            pool: catalog.pools[part.pool].id.clone(),
            per_100: per_100(heard.said, sources.run.conversations),
            repeats: heard.repeats,
            repeat_rate: share(heard.repeats, heard.said),
            own: is_own[id],
        }
    });
    worn.collect()
}
