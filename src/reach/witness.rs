//! Finding a conversation that says a part: write a scenario from its conditions, and run the real engine on it.

use std::ops::Range;

use rayon::prelude::*;

use super::wishes::scenario_for;
use super::{Proof, Route};
use crate::catalog::{PartId, Table, stable_hash};
use crate::engine::{Engine, Line, Observer, Stage};
use crate::world::{DialogueSeed, Dice, Plan, Scenario, Village, mix, village_seed};

/// How many scenarios are tried for one part, in rounds: most parts need only the first.
const ROUNDS: [Range<u64>; 3] = [0..2, 2..10, 10..60];
/// How many parts are searched side by side. It is fixed, so that the result does not depend on the threads.
const WAVE: usize = 8;
/// A search for many parts gives up on the later rounds after this many lines.
const MOST_LINES: u64 = 1_500_000;
/// One try ends after this many, however long its conversations are.
const MOST_LINES_A_TRY: u64 = 12_000;

/// A scenario, and the conversation in it that says a part.
#[derive(Debug, Clone)]
pub struct Witness {
    pub scenario: Scenario,
    pub seed: DialogueSeed,
}

/// Listens for one part, and notes whichever other wanted ones go by.
struct Ear<'e> {
    target: PartId,
    wanted: Option<&'e Table<PartId, bool>>,
    found: bool,
    overheard: Vec<PartId>,
    lines: u64,
}

impl Observer for Ear<'_> {
    fn line(&mut self, line: &Line) {
        self.lines += 1;
        for pick in line.picks() {
            self.found |= pick.part == self.target;
            if self.wanted.is_some_and(|wanted| wanted[pick.part]) {
                self.overheard.push(pick.part);
            }
        }
    }
}

/// Searches for a conversation that says a part. The proof must be of the default plan.
pub fn find_witness(proof: &Proof, part: PartId) -> Option<Witness> {
    let mut ear = Ear { target: part, wanted: None, found: false, overheard: Vec::new(), lines: 0 };
    search(proof, &mut Engine::new(proof.tables), &mut ear, 0..ROUNDS[ROUNDS.len() - 1].end)
}

/// For each of these parts, whether a conversation that says it was found.
pub fn have_witnesses(proof: &Proof, parts: &[PartId]) -> Vec<bool> {
    let mut wanted = proof.tables.catalog.parts.map(|_| false);
    parts.iter().for_each(|&part| wanted[part] = true);
    let mut engines: Vec<_> = (0..WAVE.min(parts.len())).map(|_| Engine::new(proof.tables)).collect();
    let mut spent = 0;
    for attempts in ROUNDS {
        let mut queue = parts.iter().copied();
        while attempts.start == 0 || spent < MOST_LINES {
            let wave: Vec<_> = queue.by_ref().filter(|&part| wanted[part]).take(WAVE).collect();
            if wave.is_empty() {
                break;
            }
            let searches = wave.par_iter().zip(&mut engines).map(|(&target, engine)| {
                let mut ear = Ear { target, wanted: Some(&wanted), found: false, overheard: Vec::new(), lines: 0 };
                search(proof, engine, &mut ear, attempts.clone());
                (ear.overheard, ear.lines)
            });
            for (overheard, lines) in searches.collect::<Vec<_>>() {
                overheard.into_iter().for_each(|part| wanted[part] = false);
                spent += if attempts.start == 0 { 0 } else { lines };
            }
        }
    }
    parts.iter().map(|&part| !wanted[part]).collect()
}

fn search(proof: &Proof, engine: &mut Engine, ear: &mut Ear, attempts: Range<u64>) -> Option<Witness> {
    let (lore, part) = (proof.tables.lore, ear.target);
    let routes: Vec<_> = proof.routes(part).collect();
    // A due reply mostly stands for a turn that failed, which may never happen.
    let promise = |route: &&Route| if route.stage == Stage::DueReply { 0.2 } else { 1.0 };
    let own_seed = stable_hash(&lore.catalog.parts[part].key);
    attempts.filter(|_| !routes.is_empty()).find_map(|attempt| {
        let seed = mix(own_seed, attempt);
        let mut dice = Dice::new(seed);
        let scenario = scenario_for(proof, part, routes[dice.draw(&routes, promise)], &mut dice);
        let plan = Plan::new(lore, &scenario).ok()?;
        let limit = ear.lines + MOST_LINES_A_TRY;
        let mut villages = (0..4 + attempt / 3).map(|index| village_seed(seed, index));
        let seed = villages.find_map(|village| (ear.lines < limit).then(|| listen(engine, &plan, village, ear))?)?;
        Some(Witness { scenario, seed })
    })
}

fn listen(engine: &mut Engine, plan: &Plan, seed: u64, ear: &mut Ear) -> Option<DialogueSeed> {
    let mut village = Village::new(plan, seed);
    engine.forget();
    (0..plan.conversations_per_village).find_map(|conversation| {
        engine.advance(&mut village, ear);
        ear.found.then_some(DialogueSeed { village: seed, conversation })
    })
}
