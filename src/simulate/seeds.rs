//! Seeds that can be checked: each ends in a fingerprint of its dialogue.

use std::fmt::Display;
use std::sync::{Mutex, PoisonError};

use rustc_hash::FxHashMap;

use super::{Run, Spot};
use crate::catalog::{Sayable, stable_hash};
use crate::engine::{Engine, Line, Observer};
use crate::world::{Scene, Side, Village, mix};

const DIGITS: usize = 6;

/// Who spoke, and which parts they said. It leaves out the wording, so that a corrected text or a translation has the
/// same one.
#[derive(Debug, Clone, Copy)]
pub struct Fingerprint(u64);

impl Fingerprint {
    pub(super) fn digits(self) -> String {
        format!("{:0DIGITS$x}", self.0 >> (u64::BITS as usize - DIGITS * 4))
    }

    /// A seed with this at its end.
    pub(super) fn after(self, seed: impl Display) -> String {
        format!("{seed}-{}", self.digits())
    }

    /// A seed without its fingerprint, and the digits of that if it has one.
    pub(super) fn split(seed: &str) -> (&str, Option<&str>) {
        let is_one = |digits: &str| digits.len() == DIGITS && digits.bytes().all(|it| it.is_ascii_hexdigit());
        match seed.rsplit_once('-') {
            Some((rest, digits)) if rest.contains('-') && is_one(digits) => (rest, Some(digits)),
            _ => (seed, None),
        }
    }
}

/// All that the fingerprint of the latest conversation follows from. It is cheap to keep, and few are ever worked out.
#[derive(Default)]
pub(super) struct Transcript(Vec<Entry>);

enum Entry {
    /// Their place in the village's people.
    Speaker(u32),
    Said(Sayable),
}

impl Transcript {
    pub fn fingerprint(&self, village: &Village) -> Fingerprint {
        let names = self.0.iter().map(|entry| match *entry {
            Entry::Speaker(index) => &*village.people[index as usize].name,
            Entry::Said(said) => village.setup.world.catalog.key(said),
        });
        Fingerprint(names.fold(0, |print, name| mix(print, stable_hash(name))))
    }
}

impl Observer for Transcript {
    #[inline(always)]
    fn begin(&mut self, scene: &Scene) {
        self.0.clear();
        self.0.extend(Side::BOTH.map(|side| Entry::Speaker(scene.party(side).index as u32)));
    }

    #[inline(always)]
    fn line(&mut self, line: &Line) {
        self.0.push(Entry::Speaker(line.scene.party(line.side).index as u32));
        line.said().for_each(|said| self.0.push(Entry::Said(said)));
    }
}

/// Gives the seeds of a run's conversations, for printing.
pub struct Seeds<'r> {
    run: Run<'r>,
    known: Mutex<(Engine<'r>, FxHashMap<Spot, Fingerprint>)>,
}

impl<'r> Seeds<'r> {
    pub fn new(run: &Run<'r>) -> Self {
        Self::knowing(run, FxHashMap::default())
    }

    pub(super) fn knowing(run: &Run<'r>, prints: FxHashMap<Spot, Fingerprint>) -> Self {
        Self { run: *run, known: Mutex::new((Engine::new(run.tables), prints)) }
    }

    /// If the fingerprint is not known, this runs the village again, and keeps those on the way.
    pub fn at(&self, spot: Spot) -> String {
        let (engine, prints) = &mut *self.known.lock().unwrap_or_else(PoisonError::into_inner);
        let (seed, mut transcript) = (self.run.seed_of(spot), Transcript::default());
        if !prints.contains_key(&spot) {
            // The report of a cancelled run is never shown.
            _ = engine.run_until(self.run.setup, seed.village, |engine, village, conversation| {
                engine.advance(village, &mut transcript);
                prints.insert(Spot { conversation, ..spot }, transcript.fingerprint(village));
                // Going on as far again bounds the work for many spots in one village.
                conversation / 2 == spot.conversation
            });
        }
        prints.get(&spot).map_or_else(|| seed.to_string(), |print| print.after(seed))
    }
}
