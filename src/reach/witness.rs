//! Finding a conversation that says a part or a line of a set piece: write a scenario from its conditions, and run the
//! real engine on it.

use rayon::prelude::*;

use super::witness_scenario::{Written, scenario_for, scenario_for_turn};
use super::{Proof, Route, long_talk};
use crate::cancel::Cancelled;
use crate::catalog::{PartId, Sayable, TopicId, stable_hash};
use crate::engine::{Engine, Favourites, Line, Observer, Rules, Stage};
use crate::world::{DialogueSeed, Dice, ExampleSeed, Scenario, Scene, Village, VillageSetup, mix, village_seed};

/// How many scenarios are tried for one part.
const TRIES: u64 = 60;
/// So many are left to chance before any favours the part.
const FIRST_TRIES: u64 = 10;
/// How many scenarios are tried for a part that needs the line cap.
const TRIES_AT_CAP: u32 = 32;
/// In so many of the first tries, a scenario that is not believable is written again, up to so many times.
const BELIEVABLE_TRIES: u64 = 40;
const REWRITES: u32 = 24;
/// A try that is left to chance ends after this many lines, or villages.
const MOST_LINES_A_TRY: u64 = 12_000;
const CHANCE_VILLAGES: u64 = 12;
/// A try that favours the part hears the first conversation of this many villages.
const FAVOURED_VILLAGES: u64 = 100;

/// A scenario, and the conversation in it that says a part.
#[derive(Debug, Clone)]
pub struct Witness {
    pub scenario: Scenario,
    pub seed: ExampleSeed,
}

/// Listens for one part.
pub(super) struct PartFinder {
    target: Sayable,
    pub found: bool,
    lines: u64,
}

impl PartFinder {
    fn new(target: Sayable) -> Self {
        Self { target, found: false, lines: 0 }
    }
}

impl Observer for PartFinder {
    fn line(&mut self, line: &Line) {
        self.lines += 1;
        self.found |= line.said().any(|said| said == self.target);
    }
}

/// Searches for a conversation that says something. The proof must be of the default setup.
pub fn find_witness(proof: &Proof, target: impl Into<Sayable>) -> Result<Option<Witness>, Cancelled> {
    let (target, engine) = (target.into(), &mut Engine::new(&proof.tables));
    let attempts = Attempts::new(proof, target);
    let mut first_of = |tries: u64, favours: bool| {
        (0..tries).filter_map(|number| attempts.write(number)).find_map(|attempt| {
            let favourites =
                Favourites { tables: &proof.tables, topic: attempt.topics.first().copied(), part: target.part() };
            let seed = match favours {
                true => search_with_favourites(engine, &attempt, favourites, target),
                false => search_by_chance(engine, &attempt, target),
            };
            Some(Witness { seed: seed?, scenario: attempt.scenario })
        })
    };
    // An example that comes about by chance is the more typical, and has the shorter seed.
    let witness = first_of(FIRST_TRIES, false).or_else(|| first_of(TRIES, true)).or_else(|| first_of(TRIES, false));
    let witness = witness.or_else(|| {
        let part = target.part()?;
        (0..TRIES_AT_CAP).into_par_iter().by_uniform_blocks(2).find_map_first(|it| search_at_cap(proof, part, it))
    });
    proof.tables.cancel.check().map(|()| witness)
}

/// Writes the tries at a scenario for one target.
pub(super) struct Attempts<'p> {
    proof: &'p Proof,
    seed: u64,
    ways: Ways<'p>,
}

enum Ways<'p> {
    Part(PartId, Vec<&'p Route>),
    /// Scopes, each with a turn that lists the line.
    SetPiece(Vec<(usize, usize)>),
}

pub(super) struct Attempt {
    scenario: Scenario,
    pub setup: VillageSetup,
    /// Those that it was written for, the target's own first.
    pub topics: Vec<TopicId>,
    pub seed: u64,
}

impl<'p> Attempts<'p> {
    pub fn new(proof: &'p Proof, target: Sayable) -> Self {
        let ways = match target {
            Sayable::Part(part) => Ways::Part(part, distinct_routes(proof, part, false)),
            Sayable::SetPiece(line) => {
                let turns = proof.spoken_listings(line).map(|it| (proof.scopes_of(Some(it.topic)), it.turn));
                Ways::SetPiece(turns.flat_map(|(scopes, turn)| scopes.map(move |scope| (scope, turn))).collect())
            }
        };
        Self { proof, seed: stable_hash(proof.tables.catalog.key(target)), ways }
    }

    /// None if nothing leads to the target.
    fn scenario(&self, dice: &mut Dice) -> Option<Written> {
        match &self.ways {
            Ways::Part(part, routes) => {
                // A due reply mostly stands for a turn that failed, which may never happen.
                let drawn = dice.draw(routes, |route| if route.stage == Stage::DueReply { 0.2 } else { 1.0 });
                Some(scenario_for(self.proof, *part, routes.get(drawn)?, dice))
            }
            Ways::SetPiece(turns) => {
                dice.pick(turns).map(|&(scope, turn)| scenario_for_turn(self.proof, scope, turn, dice))
            }
        }
    }

    pub fn write(&self, number: u64) -> Option<Attempt> {
        self.proof.tables.cancel.check().ok()?;
        let seed = mix(self.seed, number);
        let mut dice = Dice::new(seed);
        let mut written = self.scenario(&mut dice)?;
        // The last tries take what comes, since a line may call for a flirty child.
        for _ in 0..if number < BELIEVABLE_TRIES { REWRITES } else { 0 } {
            if written.scenario.is_believable() {
                break;
            }
            written = self.scenario(&mut dice)?;
        }
        let Written { scenario, topics } = written;
        Some(Attempt { setup: VillageSetup::new(&self.proof.tables.world, &scenario).ok()?, scenario, topics, seed })
    }
}

fn distinct_routes(proof: &Proof, part: PartId, is_at_cap: bool) -> Vec<&Route> {
    let mut routes = Vec::from_iter(proof.routes(part).filter(|route| route.is_at_cap == is_at_cap));
    routes.sort_unstable();
    routes.dedup();
    routes
}

// These two find nothing once they are cancelled, and their caller tells of that.

fn search_by_chance(engine: &mut Engine, attempt: &Attempt, target: Sayable) -> Option<ExampleSeed> {
    let mut finder = PartFinder::new(target);
    let found = (0..CHANCE_VILLAGES).find_map(|index| {
        let has_time = finder.lines < MOST_LINES_A_TRY;
        let step = |engine: &mut Engine, village: &mut Village, _| {
            engine.advance(village, &mut finder);
            finder.found
        };
        has_time.then(|| engine.run_until(&attempt.setup, village_seed(attempt.seed, index), step).ok()?)?
    });
    found.map(ExampleSeed::from)
}

fn search_with_favourites(
    engine: &mut Engine,
    attempt: &Attempt,
    mut favourites: Favourites,
    target: Sayable,
) -> Option<ExampleSeed> {
    let mut finder = PartFinder::new(target);
    let found = (0..FAVOURED_VILLAGES).find_map(|index| {
        let step = |engine: &mut Engine, village: &mut Village, _| {
            engine.advance(village, &mut (&mut favourites, &mut finder));
            true
        };
        engine.run_until(&attempt.setup, village_seed(attempt.seed, index), step).ok()?.filter(|_| finder.found)
    });
    found.map(|seed| ExampleSeed { favoured: Some(favourites.names()), ..seed.into() })
}

fn search_at_cap(proof: &Proof, part: PartId, attempt: u32) -> Option<Witness> {
    let world = &proof.tables.world;
    let rules = |route: &Route| Rules::all(&world.catalog, proof.scopes[route.scope].setting.context)[0];
    let mut routes = distinct_routes(proof, part, true);
    let lowest = routes.iter().map(|route| rules(route).line_cap).min()?;
    routes.retain(|route| rules(route).line_cap == lowest);
    proof.tables.cancel.check().ok()?;
    let mut dice = Dice::new(mix(stable_hash(&world.catalog.parts[part].key), attempt.into()));
    let route = *dice.pick(&routes)?;
    let scenario = scenario_for(proof, part, route, &mut dice).scenario;
    let (setup, seed) = (VillageSetup::new(world, &scenario).ok()?, village_seed(dice.seed(), 0));
    let mut village = Village::new(&setup, seed);
    let (meeting, goal) = (village.next_meeting(), (proof.scopes[route.scope].topic, &rules(route)));
    let (engine, finder) = (&mut Engine::new(&proof.tables), &mut PartFinder::new(part.into()));
    let rerolls = long_talk::search(engine, &Scene::new(&village, &meeting), goal, finder, &mut dice)?;
    Some(Witness { scenario, seed: ExampleSeed { rerolls, ..DialogueSeed { village: seed, conversation: 0 }.into() } })
}
