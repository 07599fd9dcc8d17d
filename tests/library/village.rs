//! Invariants of living villages and their saves.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use serde_json::{Value, json};
use townstead::engine::Tables;
use townstead::project::{Project, Settings};
use townstead::village::{DetailDays, Save, SaveError, VillageRun};
use townstead::world::{Scenario, VillageSetup};

fn for_all<S: Strategy>(cases: u32, inputs: S, check: impl Fn(&Tables, S::Value)) {
    let pack = concat!(env!("CARGO_MANIFEST_DIR"), "/samples/highfold");
    let settings =
        Settings { files: std::sync::Arc::new(townstead::cli::Disk), packs: vec![pack.into()], ..Settings::default() };
    let config = Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() };
    let tables = &Project::open(&settings).unwrap().tables();
    let run = |input| {
        check(tables, input);
        Ok(())
    };
    TestRunner::new(config).run(&inputs, run).unwrap();
}

/// A drawn village in which much happens in few days.
fn lively(population: u32) -> Scenario {
    let life = format!("population = {population}\ntalks_per_day = 2\nquarrels = 2\nnews = 3");
    toml::from_str(&format!("[life]\n{life}\n[fellowship]\nromance = 6\nsentiments = 1\nforget = 3")).unwrap()
}

fn live(mut run: VillageRun, days: u32) -> VillageRun {
    (0..days).for_each(|_| run.run_day(&DetailDays::default()).unwrap());
    run
}

fn saved_after(tables: &Tables, scenario: &Scenario, seed: u64, days: u32) -> String {
    let setup = VillageSetup::new(&tables.world, scenario).unwrap();
    live(VillageRun::new(tables, &setup, seed), days).save(scenario.clone()).to_json().unwrap()
}

fn resumed_for(tables: &Tables, text: &str, days: u32) -> Result<String, SaveError> {
    let save = Save::parse(text)?;
    let (scenario, mut setup) = (save.scenario.clone(), save.setup(&tables.world)?);
    Ok(live(VillageRun::resume(tables, &mut setup, save)?, days).save(scenario).to_json()?)
}

#[test]
fn a_village_holds_only_what_can_be() {
    for_all(12, (any::<u64>(), 2..12_u32), |tables, (seed, population)| {
        let setup = VillageSetup::new(&tables.world, &lively(population)).unwrap();
        let run = live(VillageRun::new(tables, &setup, seed), 12);
        let (village, fellowship) = (run.village(), run.village().fellowship());
        for (villager, a) in village.people.iter().zip(fellowship.people()) {
            assert!((0.0..=1.0).contains(&villager.mood) && (0.0..=1.0).contains(&villager.infection));
            assert!(fellowship.partner(a).is_none_or(|b| villager.is_grown() && fellowship.partner(b) == Some(a)));
            for b in fellowship.people() {
                assert!(fellowship.regard(a, b).abs() <= 1.0 && fellowship.sentiments(a, b).count() <= 1);
                assert!(
                    villager.is_grown() || fellowship.attraction(a, b) == 0.0 && fellowship.attraction(b, a) == 0.0
                );
            }
        }
    });
}

#[test]
fn resuming_equals_one_run() {
    for_all(10, (any::<u64>(), 2..9_u32, 1..25_u32, 0..15_u32), |tables, (seed, population, before, after)| {
        let scenario = lively(population);
        let resumed = resumed_for(tables, &saved_after(tables, &scenario, seed, before), after).unwrap();
        assert!(resumed == saved_after(tables, &scenario, seed, before + after));
    });
}

#[test]
fn old_news_is_let_go() {
    for_all(2, any::<u64>(), |tables, seed| {
        let save: Value = serde_json::from_str(&saved_after(tables, &lively(6), seed, 40)).unwrap();
        let stories = save["village"]["stories"].as_array().unwrap();
        assert!(!stories.is_empty() && stories.iter().all(|story| story["day"].as_i64().unwrap() >= 40 - 14));
    });
}

/// One place for each kind of value in a document: lists are followed into their first item alone.
fn pointers(value: &Value, here: String, found: &mut Vec<String>) {
    match value {
        Value::Array(items) => items.iter().take(1).for_each(|item| pointers(item, format!("{here}/0"), found)),
        Value::Object(fields) if fields.len() > 12 => {}
        Value::Object(fields) => fields.iter().for_each(|(key, it)| pointers(it, format!("{here}/{key}"), found)),
        _ => {}
    }
    found.push(here);
}

#[test]
fn a_save_with_any_value_changed_runs_or_is_refused() {
    let save: Value = serde_json::from_str(include_str!("../fixtures/village-format-1.json")).unwrap();
    let mut places = Vec::new();
    pointers(&save, String::new(), &mut places);
    let wrong =
        vec![json!(0), json!(i32::MIN), json!(i32::MAX), json!(u32::MAX), json!(u64::MAX), json!("player"), json!([])];
    for_all(250, (prop::sample::select(places), prop::sample::select(wrong)), |tables, (place, value)| {
        let mut damaged = save.clone();
        *damaged.pointer_mut(&place).unwrap() = value;
        if let Ok(text) = resumed_for(tables, &damaged.to_string(), 1) {
            assert!(resumed_for(tables, &text, 0).is_ok_and(|again| again == text));
        }
    });
}
