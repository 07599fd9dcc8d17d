//! Finding a dialogue for each added line.

use rustc_hash::FxHashMap;
use serde::Serialize;

use super::Line;
use crate::cancel::Cancelled;
use crate::catalog::BySayable;
use crate::engine::{self, Observer};
use crate::run::{Collector, Occurrences, Run, Spot, add};
use crate::simulate::{Dialogue, Seeds, example_dialogue, replay};
use crate::text::ENGLISH;

/// A search for a rare line that comes to nothing is long, so only this many are made.
const MOST_FAILED_SEARCHES: usize = 5;

/// What came of an added line.
#[derive(Debug, Clone, Serialize)]
#[serde(tag = "status", rename_all = "snake_case")]
pub enum Outcome {
    /// In the run.
    Said { times: u64, seed: String },
    /// Only in a village that was built for it.
    Possible { seed: String },
    /// The search for such a village failed, or was not made.
    NoExample,
    /// It can never be said.
    Dead,
}

/// A dialogue that says added lines.
#[derive(Debug, Serialize)]
pub struct Example {
    #[serde(flatten)]
    pub dialogue: Dialogue,
    /// The places, among its lines, of those that say an added line which no earlier example does.
    pub shows: Vec<usize>,
}

/// Hears the added lines, by their place in the list.
struct ExampleCollector<'e> {
    places: &'e BySayable<Option<usize>>,
    spot: Spot,
    heard: FxHashMap<usize, Occurrences>,
}

impl Observer for ExampleCollector<'_> {
    fn line(&mut self, line: &engine::Line) {
        for place in line.said().filter_map(|said| self.places[said]) {
            add(&mut self.heard, [(place, Occurrences::at(self.spot))]);
        }
    }
}

impl Collector for ExampleCollector<'_> {
    fn arrive(&mut self, spot: Spot) {
        self.spot = spot;
    }

    fn merge(&mut self, other: Self) {
        add(&mut self.heard, other.heard);
    }
}

/// Says of each living added line where it is heard, and writes out up to `most` dialogues that show them.
pub(super) fn find(run: &Run, added: &mut [Line], most: usize) -> Result<Vec<Example>, Cancelled> {
    let catalog = &run.tables.catalog;
    let living = || added.iter().enumerate().filter(|(_, line)| line.outcome.is_none());
    let keys: FxHashMap<_, _> = living().map(|(place, line)| (line.key.as_str(), place)).collect();
    if keys.is_empty() {
        return Ok(Vec::new());
    }
    let places = BySayable::new(catalog, |it| keys.get(catalog.key(it)).copied());
    let collector = || ExampleCollector { places: &places, spot: Spot::default(), heard: FxHashMap::default() };
    let heard = run.collect(collector, |_| ())?.heard;
    let (mut examples, mut seeds, mut failed_searches) = (Vec::new(), FxHashMap::default(), 0);
    for (place, line) in living() {
        if examples.len() >= most || seeds.contains_key(&place) {
            continue;
        }
        let dialogue = match (heard.get(&place), catalog.sayable_by_key(&line.key)) {
            (Some(heard), _) => replay(run.tables, run.setup, run.seed_of(heard.first), ENGLISH)?,
            (None, Some(added)) if failed_searches < MOST_FAILED_SEARCHES => {
                example_dialogue(run.tables, added, ENGLISH)?
            }
            _ => continue,
        };
        let Some(dialogue) = dialogue else {
            failed_searches += 1;
            continue;
        };
        let mut shows = Vec::new();
        for (index, spoken) in dialogue.lines.iter().enumerate() {
            for &place in spoken.parts.iter().chain(&spoken.set_piece).filter_map(|key| keys.get(key.as_str())) {
                seeds.entry(place).or_insert_with(|| {
                    shows.push(index);
                    dialogue.seed.clone()
                });
            }
        }
        shows.dedup();
        examples.push(Example { dialogue, shows });
    }
    let of_run = Seeds::new(run);
    for (place, line) in added.iter_mut().enumerate() {
        line.outcome.get_or_insert(match (heard.get(&place), seeds.remove(&place)) {
            (Some(heard), seed) => {
                Outcome::Said { times: heard.count, seed: seed.unwrap_or_else(|| of_run.at(heard.first)) }
            }
            (None, Some(seed)) => Outcome::Possible { seed },
            (None, None) => Outcome::NoExample,
        });
    }
    Ok(examples)
}
