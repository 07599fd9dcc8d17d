//! Seeds that can be checked: each ends in a fingerprint of its dialogue.

use std::fmt::Display;
use std::sync::{Mutex, PoisonError};

use rustc_hash::FxHashMap;

use super::{Run, Spot};
use crate::catalog::stable_hash;
use crate::engine::{Engine, Line, Observer};
use crate::world::{Scene, Side, mix};

const DIGITS: usize = 6;

/// Who spoke, and which parts they said. It leaves out the wording, so that a corrected text or a translation has the
/// same one.
#[derive(Debug, Clone, Copy, Default)]
pub struct Fingerprint(u64);

impl Fingerprint {
    fn add(&mut self, name: &str) {
        self.0 = mix(self.0, stable_hash(name));
    }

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

impl Observer for Fingerprint {
    fn begin(&mut self, scene: &Scene) {
        Side::BOTH.into_iter().for_each(|side| self.add(&scene.villager(side).name));
    }

    fn line(&mut self, line: &Line) {
        self.add(&line.scene.villager(line.side).name);
        line.said().for_each(|said| self.add(line.catalog.key(said)));
    }
}

/// Gives the seeds of a run's conversations, for printing. Many are from one village, so it remembers their fingerprints.
pub struct Seeds<'r> {
    run: Run<'r>,
    heard: Mutex<(Engine<'r>, FxHashMap<u64, Vec<Fingerprint>>)>,
}

impl<'r> Seeds<'r> {
    pub fn new(run: &Run<'r>) -> Self {
        Self { run: *run, heard: Mutex::new((Engine::new(run.tables), FxHashMap::default())) }
    }

    pub fn at(&self, spot: Spot) -> String {
        let (engine, villages) = &mut *self.heard.lock().unwrap_or_else(PoisonError::into_inner);
        let (seed, index) = (self.run.seed_of(spot), spot.conversation as usize);
        let prints = villages.entry(seed.village).or_default();
        if prints.len() <= index {
            let wanted = (index + 1).max(prints.len() * 2);
            prints.clear();
            // The report of a cancelled run is never shown.
            _ = engine.run_until(self.run.setup, seed.village, |engine, village, _| {
                let mut print = Fingerprint::default();
                engine.advance(village, &mut print);
                prints.push(print);
                prints.len() == wanted
            });
        }
        prints.get(index).map_or_else(|| seed.to_string(), |print| print.after(seed))
    }
}
