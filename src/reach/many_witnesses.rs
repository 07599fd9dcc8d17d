//! Finding out which of many parts can be said. The choices favour the parts that are still wanted, so one village finds
//! many of them, however unlikely each is.

use std::ops::Range;

use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::Proof;
use super::witness::Attempts;
use crate::cancel::Cancelled;
use crate::catalog::{BySayable, Sayable, TopicId, stable_hash};
use crate::engine::{Engine, Favourites, Line, Mask, Observer, Tables, keep_only};
use crate::world::{Dice, village_seed};

/// How many scenarios are tried for one part, in rounds: most parts need only the first.
const ROUNDS: [Range<u64>; 3] = [0..2, 2..10, 10..60];
/// How many parts are searched side by side. It is fixed, so that the result does not depend on the threads.
const WAVE: usize = 8;
/// The later rounds give up after this many lines, and this many more for each part that was wanted.
const MOST_LINES: u64 = 100_000;
const MOST_LINES_A_PART: u64 = 20;
const VILLAGES_A_TRY: u64 = 4;
/// A village is left after so many lines in a row with nothing new: the first before the target is said, the second after.
const PATIENCE: [u64; 2] = [150, 15];
/// A favourite can stand in the way of another, so the rest of the choices are left to the dice.
const FAVOURED_SHARE: f32 = 0.75;

struct Wanted {
    sayables: BySayable<bool>,
    /// The same parts, as a mask for each block.
    parts: Vec<Mask>,
}

impl Wanted {
    fn set(&mut self, tables: &Tables, sayable: Sayable, is_wanted: bool) {
        if std::mem::replace(&mut self.sayables[sayable], is_wanted) != is_wanted {
            let places = sayable.part().into_iter().flat_map(|part| tables.places(part));
            places.for_each(|(block, bit)| self.parts[block] ^= bit);
        }
    }
}

/// Listens for one part, and notes whichever other wanted ones go by.
struct Finder<'w> {
    target: Favourites<'w>,
    /// Those that the scenario was written for.
    topics: Vec<TopicId>,
    wanted: &'w Wanted,
    dice: Dice,
    heard: FxHashSet<Sayable>,
    lines: u64,
    /// The count of lines at which the village began, or something new was last heard.
    last_gain: u64,
}

impl Observer for Finder<'_> {
    fn line(&mut self, line: &Line) {
        self.lines += 1;
        for said in line.said() {
            if self.wanted.sayables[said] && self.heard.insert(said) {
                self.last_gain = self.lines;
            }
        }
    }

    fn favour_topic(&mut self) -> Option<TopicId> {
        self.dice.pick(&self.topics).copied().filter(|_| self.dice.chance(FAVOURED_SHARE))
    }

    fn favour_parts(&mut self, first: usize, candidates: &mut [Mask]) {
        self.target.favour_parts(first, candidates);
        if self.dice.chance(FAVOURED_SHARE) {
            keep_only(candidates, |index| self.wanted.parts[first + index]);
        }
    }
}

/// For each of these, whether a conversation that says it was found.
pub fn have_witnesses(proof: &Proof, sayables: &[Sayable]) -> Result<Vec<bool>, Cancelled> {
    let tables = &*proof.tables;
    let mut wanted =
        Wanted { sayables: BySayable::new(&tables.catalog, |_| false), parts: vec![0; tables.blocks.len()] };
    sayables.iter().for_each(|&it| wanted.set(tables, it, true));
    // Neighbours are found in the same village, so a wave should not hold them.
    let mut shuffled = sayables.to_vec();
    shuffled.sort_by_cached_key(|&it| stable_hash(tables.catalog.key(it)).reverse_bits());
    let threads = rayon::current_num_threads().min(WAVE).min(sayables.len());
    let mut engines = Vec::from_iter((0..threads).map(|_| Engine::new(tables)));
    let mut lines_left = MOST_LINES + MOST_LINES_A_PART * sayables.len() as u64;
    for round in ROUNDS {
        let mut queue = shuffled.iter().copied();
        while lines_left > 0 {
            let wave = Vec::from_iter(queue.by_ref().filter(|&it| wanted.sayables[it]).take(WAVE));
            if wave.is_empty() {
                break;
            }
            let shares = wave.par_chunks(wave.len().div_ceil(threads)).zip(&mut engines);
            let searches = shares.flat_map_iter(|(targets, engine)| {
                targets.iter().map(|&target| search(proof, engine, &wanted, target, round.clone()))
            });
            for (heard, lines) in searches.collect::<Result<Vec<_>, _>>()? {
                heard.into_iter().for_each(|it| wanted.set(tables, it, false));
                lines_left = lines_left.saturating_sub(if round.start == 0 { 0 } else { lines });
            }
        }
    }
    Ok(sayables.iter().map(|&it| !wanted.sayables[it]).collect())
}

/// What was heard that is wanted, and how many lines that took.
fn search(
    proof: &Proof,
    engine: &mut Engine,
    wanted: &Wanted,
    target: Sayable,
    round: Range<u64>,
) -> Result<(FxHashSet<Sayable>, u64), Cancelled> {
    let mut finder = Finder {
        target: Favourites { tables: &proof.tables, topic: None, part: target.part() },
        topics: Vec::new(),
        wanted,
        dice: Dice::new(round.start),
        heard: FxHashSet::default(),
        lines: 0,
        last_gain: 0,
    };
    let attempts = Attempts::new(proof, target);
    for attempt in round.filter_map(|number| attempts.write(number)) {
        finder.topics = attempt.topics;
        for index in 0..VILLAGES_A_TRY {
            finder.last_gain = finder.lines;
            engine.run_until(&attempt.setup, village_seed(attempt.seed, index), |engine, village, _| {
                engine.advance(village, &mut finder);
                finder.lines - finder.last_gain >= PATIENCE[usize::from(finder.heard.contains(&target))]
            })?;
            if finder.heard.contains(&target) {
                return Ok((finder.heard, finder.lines));
            }
        }
    }
    Ok((finder.heard, finder.lines))
}
