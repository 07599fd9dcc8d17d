//! The promises of the engine and the prover, held on generated packs.

mod packs;
mod pheno;

use std::collections::BTreeSet;
use std::sync::Arc;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::json;
use townstead::catalog::Sayable;
use townstead::engine::{Content, Engine, Line, Observer, SlotSource, SlotView, Tables, checks_of};
use townstead::format::Mods;
use townstead::project::{Base, Project, Settings};
use townstead::reach::{Proof, find_witness};
use townstead::simulate::replay;
use townstead::world::{Village, VillageSetup};

const SCENARIOS: [&str; 4] = [
    "conversations_per_village = 60",
    "conversations_per_village = 60\n[moment]\ncontext = 'hangout'\nvisit_ticks = 20000",
    "frozen = true\nconversations_per_village = 60\n[moment]\ntime = 'day'\nweather = 'rain'\ngreeted = false\n\
     [[villager]]\nname = 'A'\nstage = 'child'\npersonality = 'odd'\nneed = 'cold'\ninfection = 0.3\n\
     [[villager]]\nname = 'B'\nstage = 'adult'\npersonality = 'shy'\n[[villager]]\nname = 'C'\nstage = 'adult'\npersonality = 'odd'\n\
     [[story]]\nevent = 'other:row'\nroles = { one = 'A', two = 'C' }\nknown_by = ['B']",
    "conversations_per_village = 60\n[moment]\ntime = 'night'\n[conditions]\n'pheno:daytime' = 0.5\n'pheno:hunger' = 0.5",
];

fn with_tables(seed: u64, work: impl FnOnce(&Arc<Tables>)) {
    let settings = Settings { base: Base::None, ..Settings::default() };
    let project = Project::of(&settings, vec![packs::random_pack(seed, &[])]).unwrap();
    assert!(project.load_report.load_errors.is_empty(), "{:?}", project.load_report.load_errors);
    work(&project.tables());
}

fn talk(tables: &Arc<Tables>, setup: &VillageSetup, villages: u64, observer: &mut impl Observer) {
    let mut engine = Engine::new(tables);
    for seed in 0..villages {
        let mut village = Village::new(setup, seed);
        engine.forget();
        (0..setup.conversations_per_village).for_each(|_| engine.advance(&mut village, observer));
    }
}

fn setup(tables: &Arc<Tables>, scenario: &str) -> VillageSetup {
    VillageSetup::new(&tables.world, &toml::from_str(scenario).unwrap()).unwrap()
}

#[derive(Default)]
struct Said(BTreeSet<Sayable>);

impl Observer for Said {
    fn line(&mut self, line: &Line) {
        self.0.extend(line.said());
    }
}

/// Holds each spoken part to the proof: not just alive, but alive at that very point of the encounter.
struct OnARoute<'r>(&'r Proof);

impl Observer for OnARoute<'_> {
    fn line(&mut self, line: &Line) {
        if let Some(id) = line.set_piece() {
            let is_foreseen = self.0.spoken_listings(id).any(|listing| Some(listing.topic) == line.topic);
            assert!(is_foreseen, "{} on {:?}", line.catalog.key(id.into()), line.topic);
        }
        let Content::Composed { frame, picks, .. } = line.content else { return };
        let subject = line.instance.map(|instance| instance.shape.subject);
        for pick in picks {
            let is_foreseen = self.0.routes(pick.part).any(|route| {
                let scope = &self.0.scopes[route.scope];
                (route.stage, route.frame, scope.topic, scope.subject()) == (line.stage, frame, line.topic, subject)
            });
            assert!(is_foreseen, "{} as {:?} on {:?}", line.catalog.parts[pick.part].key, line.stage, line.topic);
        }
    }
}

/// Tests every part of the catalog, one check at a time, at every slot.
struct NaiveScan;

impl Observer for NaiveScan {
    fn slot(&mut self, slot: &SlotView) {
        let catalog = &slot.tables.catalog;
        let in_source = catalog.parts.entries().filter(|(_, part)| match slot.slot_source {
            SlotSource::Pool(pool) => part.pool == pool,
            SlotSource::Answers(question) => !part.is_empty() && part.traits.answers == Some(question),
            SlotSource::Responses(pair) => !part.is_empty() && part.traits.responds.contains(&pair),
        });
        let passing =
            in_source.filter(|(_, part)| checks_of(catalog, part).iter().all(|check| slot.situation.passes(check)));
        let (naive, found): (BTreeSet<_>, BTreeSet<_>) =
            (passing.map(|(id, _)| id).collect(), slot.eligible().collect());
        let open_pair = catalog.pairs.find(catalog.name(slot.situation.state.get(townstead::catalog::word::EXPECTS)));
        let narrowed = open_pair.map(|pair| {
            naive.iter().copied().filter(|&it| catalog.parts[it].traits.responds.contains(&pair)).collect()
        });
        assert!(found == naive || Some(&found) == narrowed.as_ref(), "{found:?} is not {naive:?}");
    }
}

/// `PROPTEST_CASES` asks for more.
fn seeded(cases: u32) -> ProptestConfig {
    let cases = std::env::var("PROPTEST_CASES").map_or(cases, |more| more.parse().unwrap());
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..Default::default()
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn the_prover_foresees_every_line(seed: u64) {
        with_tables(seed, |tables| {
            let anywhere = Proof::new(tables, &VillageSetup::unpinned(&tables.world)).unwrap();
            for scenario in SCENARIOS {
                let setup = setup(tables, scenario);
                let here = Proof::new(tables, &setup).unwrap();
                // A scenario that decides Pheno tests can make a world that the game never does.
                let widest = if scenario.contains("[conditions]") { &here } else { &anywhere };
                talk(tables, &setup, 4, &mut (&mut OnARoute(widest), &mut OnARoute(&here)));
            }
        });
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn what_any_player_hears_is_not_dead(seed: u64) {
        let gates = [json!("a"), json!("b"), json!({ "not": "a" }), json!({ "any": ["a", { "not": "b" }] })];
        let pack = || vec![packs::random_pack(seed, &gates[..1 + seed as usize % 4])];
        let any_mods = Settings { base: Base::None, ..Settings::default() };
        let findings = Project::of(&any_mods, pack()).unwrap().analyse().unwrap().findings;
        let is_dead = |key: &&str| findings.dead.contains_key(*key) || findings.dead_set_pieces.contains_key(*key);
        for mods in [&[][..], &["a"], &["b"], &["a", "b"]] {
            let mods = Mods::Listed(mods.iter().map(|&id| id.to_owned()).collect());
            let settings = Settings { base: Base::None, mods, ..Settings::default() };
            let tables = &Project::of(&settings, pack()).unwrap().tables();
                let mut said = Said::default();
                talk(tables, &setup(tables, SCENARIOS[0]), 3, &mut said);
                let mut keys = said.0.iter().map(|&it| tables.catalog.key(it));
                assert_eq!(keys.find(is_dead), None, "with {:?}", settings.mods);
        }
    }

    #[test]
    fn the_bit_sets_equal_a_naive_scan(seed: u64) {
        with_tables(seed, |tables| SCENARIOS.iter().for_each(|it| talk(tables, &setup(tables, it), 2, &mut NaiveScan)));
    }

    #[test]
    fn a_witness_says_its_part_after_a_trip_through_toml(seed: u64) {
        with_tables(seed, |tables| {
            let (proof, mut said) = (Proof::new(tables, &VillageSetup::unpinned(&tables.world)).unwrap(), Said::default());
            talk(tables, &setup(tables, SCENARIOS[0]), 1, &mut said);
            for (part, witness) in said.0.iter().take(3).chain(said.0.last()).filter_map(|&part| Some((part, find_witness(&proof, part).unwrap()?))) {
                let dialogue = replay(tables, &setup(tables, &witness.scenario.to_toml()), witness.seed, "en_us").unwrap().unwrap();
                let mut keys = dialogue.lines.iter().flat_map(|line| line.parts.iter().chain(&line.set_piece));
                assert!(keys.any(|key| key == tables.catalog.key(part)));
            }
        });
    }
}
