//! Finding a conversation that says a part or a line of a set piece: write a scenario from its conditions, and run the
//! real engine on it.

use std::ops::Range;

use rayon::prelude::*;

use super::witness_scenario::{scenario_for, scenario_for_turn};
use super::{Proof, Route, long_talk};
use crate::cancel::Cancelled;
use crate::catalog::{BySayable, PartId, Sayable, stable_hash};
use crate::engine::{Engine, Line, Observer, Rules, Stage};
use crate::world::{DialogueSeed, Dice, ExampleSeed, Scenario, Scene, Village, VillageSetup, mix, village_seed};

/// How many scenarios are tried for one part, in rounds: most parts need only the first.
const ROUNDS: [Range<u64>; 3] = [0..2, 2..10, 10..60];
/// How many scenarios are tried for a part that needs the line cap. That is slow, so it is done for one part at a time.
const TRIES_AT_CAP: u32 = 32;
/// In so many of the first tries, a scenario that is not believable is written again, up to so many times.
const BELIEVABLE_TRIES: u64 = 40;
const REWRITES: u32 = 24;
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
    pub seed: ExampleSeed,
}

/// Listens for one part, and notes whichever other wanted ones go by.
pub(super) struct PartFinder<'e> {
    target: Sayable,
    wanted: Option<&'e BySayable<bool>>,
    pub found: bool,
    overheard: Vec<Sayable>,
    lines: u64,
}

impl PartFinder<'_> {
    fn new(target: Sayable) -> Self {
        Self { target, wanted: None, found: false, overheard: Vec::new(), lines: 0 }
    }
}

impl Observer for PartFinder<'_> {
    fn line(&mut self, line: &Line) {
        self.lines += 1;
        for said in line.said() {
            self.found |= said == self.target;
            if self.wanted.is_some_and(|wanted| wanted[said]) {
                self.overheard.push(said);
            }
        }
    }
}

/// Searches for a conversation that says something. The proof must be of the default setup.
pub fn find_witness(proof: &Proof, target: impl Into<Sayable>) -> Result<Option<Witness>, Cancelled> {
    let target = target.into();
    let by_chance = search(proof, &mut Engine::new(&proof.tables), &mut PartFinder::new(target), 0..ROUNDS[2].end);
    let witness = by_chance.or_else(|| {
        let part = target.part()?;
        (0..TRIES_AT_CAP).into_par_iter().by_uniform_blocks(2).find_map_first(|it| search_at_cap(proof, part, it))
    });
    proof.tables.cancel.check().map(|()| witness)
}

/// For each of these, whether a conversation that says it was found.
pub fn have_witnesses(proof: &Proof, parts: &[Sayable]) -> Result<Vec<bool>, Cancelled> {
    let mut wanted = BySayable::new(&proof.tables.catalog, |_| false);
    parts.iter().for_each(|&part| wanted[part] = true);
    let mut engines: Vec<_> = (0..WAVE.min(parts.len())).map(|_| Engine::new(&proof.tables)).collect();
    let mut spent = 0;
    for attempts in ROUNDS {
        let mut queue = parts.iter().copied();
        while attempts.start == 0 || spent < MOST_LINES {
            let wave: Vec<_> = queue.by_ref().filter(|&part| wanted[part]).take(WAVE).collect();
            if wave.is_empty() {
                break;
            }
            let searches = wave.par_iter().zip(&mut engines).map(|(&target, engine)| {
                let mut finder = PartFinder { wanted: Some(&wanted), ..PartFinder::new(target) };
                search(proof, engine, &mut finder, attempts.clone());
                (finder.overheard, finder.lines)
            });
            for (overheard, lines) in searches.collect::<Vec<_>>() {
                overheard.into_iter().for_each(|part| wanted[part] = false);
                spent += if attempts.start == 0 { 0 } else { lines };
            }
        }
    }
    proof.tables.cancel.check().map(|()| parts.iter().map(|&part| !wanted[part]).collect())
}

/// Writes one try at a scenario; none if nothing leads to the target.
type ScenarioWriter<'p> = Box<dyn Fn(&mut Dice) -> Option<Scenario> + 'p>;

fn scenario_writer(proof: &Proof, target: Sayable) -> ScenarioWriter<'_> {
    match target {
        Sayable::Part(part) => {
            let routes: Vec<_> = proof.routes(part).filter(|route| !route.is_at_cap).collect();
            // A due reply mostly stands for a turn that failed, which may never happen.
            let promise = |route: &&Route| if route.stage == Stage::DueReply { 0.2 } else { 1.0 };
            Box::new(move |dice| {
                (!routes.is_empty()).then(|| scenario_for(proof, part, routes[dice.draw(&routes, promise)], dice))
            })
        }
        Sayable::SetPiece(line) => {
            let turns = Vec::from_iter(proof.spoken_listings(line).flat_map(|listing| {
                let scopes = (0..proof.scopes.len()).filter(move |&it| proof.scopes[it].topic == Some(listing.topic));
                scopes.map(move |scope| (scope, listing.turn))
            }));
            Box::new(move |dice| dice.pick(&turns).map(|&(scope, turn)| scenario_for_turn(proof, scope, turn, dice)))
        }
    }
}

fn search(proof: &Proof, engine: &mut Engine, finder: &mut PartFinder, attempts: Range<u64>) -> Option<Witness> {
    let (world, write_scenario) = (&proof.tables.world, scenario_writer(proof, finder.target));
    let own_seed = stable_hash(world.catalog.key(finder.target));
    attempts.filter(|_| proof.tables.cancel.check().is_ok()).find_map(|attempt| {
        let seed = mix(own_seed, attempt);
        let mut dice = Dice::new(seed);
        let mut scenario = write_scenario(&mut dice)?;
        // The last tries take what comes, since a line may call for a flirty child.
        for _ in 0..if attempt < BELIEVABLE_TRIES { REWRITES } else { 0 } {
            if scenario.is_believable() {
                break;
            }
            scenario = write_scenario(&mut dice)?;
        }
        let setup = VillageSetup::new(world, &scenario).ok()?;
        let limit = finder.lines + MOST_LINES_A_TRY;
        let mut villages = (0..4 + attempt / 3).map(|index| village_seed(seed, index));
        let seed = villages.find_map(|village| {
            let has_time = finder.lines < limit;
            let step = |engine: &mut Engine, village: &mut Village, _| {
                engine.advance(village, finder);
                finder.found
            };
            // The callers tell of a cancellation.
            has_time.then(|| engine.run_until(&setup, village, step).ok()?)?
        })?;
        Some(Witness { scenario, seed: seed.into() })
    })
}

fn search_at_cap(proof: &Proof, part: PartId, attempt: u32) -> Option<Witness> {
    let world = &proof.tables.world;
    let rules = |route: &Route| Rules::all(&world.catalog, proof.scopes[route.scope].setting.context)[0];
    let mut routes: Vec<_> = proof.routes(part).filter(|route| route.is_at_cap).collect();
    let lowest = routes.iter().map(|route| rules(route).line_cap).min()?;
    routes.retain(|route| rules(route).line_cap == lowest);
    proof.tables.cancel.check().ok()?;
    let mut dice = Dice::new(mix(stable_hash(&world.catalog.parts[part].key), attempt.into()));
    let route = *dice.pick(&routes)?;
    let scenario = scenario_for(proof, part, route, &mut dice);
    let (setup, seed) = (VillageSetup::new(world, &scenario).ok()?, village_seed(dice.seed(), 0));
    let mut village = Village::new(&setup, seed);
    let (meeting, goal) = (village.next_meeting(), (proof.scopes[route.scope].topic, &rules(route)));
    let (engine, finder) = (&mut Engine::new(&proof.tables), &mut PartFinder::new(part.into()));
    let rerolls = long_talk::search(engine, &Scene::new(&village, &meeting), goal, finder, &mut dice)?;
    Some(Witness { scenario, seed: ExampleSeed(DialogueSeed { village: seed, conversation: 0 }, rerolls) })
}
