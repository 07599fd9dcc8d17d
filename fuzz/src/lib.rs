//! What the targets have in common.

mod mutate;

pub use mutate::mutate;
use townstead::engine::Engine;
use townstead::format::Document;
use townstead::project::{Base, Project, Settings};
use townstead::reach::Proof;
use townstead::report::check::{Format, render};
use townstead::report::dialogue::script;
use townstead::report::terminal::Page;
use townstead::simulate::Recorder;
use townstead::source::{FileId, Origin, Pack};
use townstead::world::{Scenario, Village, VillageSetup};

/// In a bundle of files, each starts with this and its path.
pub const SEPARATOR: &str = "\n--- ";
/// A small pack that needs no base.
pub const HAMLET: &str = include_str!("../hamlet.txt");
const SCENARIO: &str = "scenario.toml";

/// A definition as the loader would hand it on, or `None` if it has not the family's shape.
pub fn document<T: serde::de::DeserializeOwned>(json: serde_json::Value) -> Option<Document<T>> {
    Some(Document {
        id: "fuzz:it".to_owned(),
        origin: Origin::root(FileId(0)),
        value: serde_json::from_value(json).ok()?,
    })
}

/// Checks a bundle of files and lets villagers talk. Panics if they say a part that was proved dead.
pub fn check_and_talk(bundle: &str, conversations: u32) {
    let files = bundle.split(SEPARATOR).skip(1).filter_map(|file| file.split_once('\n'));
    let (scenarios, files): (Vec<_>, Vec<_>) = files.partition(|(path, _)| *path == SCENARIO);
    let pack = Pack::from_files("pack", files.into_iter().map(|(path, text)| (path.to_owned(), text.into())));
    let scenario = scenarios.last().and_then(|(_, text)| toml::from_str::<Scenario>(text).ok());
    let mut settings = Settings { base: Base::None, ..Settings::default() };
    if let Some(scenario) = scenario {
        *settings.scenario_mut() = scenario;
    }
    let Ok(project) = Project::of(&settings, vec![pack]) else { return };
    let analysis = &project.analyse().unwrap();
    render(Format::Human, analysis, &analysis.findings.diagnostics);
    let Ok(setup) = settings.setup(&analysis.tables.world) else { return };
    talk(&Proof::new(&analysis.tables, &setup).unwrap(), &setup, conversations);
}

fn talk(proof: &Proof, setup: &VillageSetup, conversations: u32) {
    let catalog = &proof.tables.catalog;
    let locale = catalog.translations.locales().last().unwrap_or(townstead::text::ENGLISH);
    let mut recorder = Recorder::new(catalog.translations.language(locale));
    let (mut engine, mut village) = (Engine::new(&proof.tables), Village::new(setup, catalog.parts.len() as u64));
    (0..conversations).for_each(|_| engine.advance(&mut village, &mut recorder));
    recorder.dialogues.iter().for_each(|dialogue| script(&mut Page::default(), dialogue, "", true));
    for key in recorder.dialogues.iter().flat_map(|dialogue| &dialogue.lines).flat_map(|line| &line.parts) {
        let is_alive = catalog.parts.entries().any(|(id, part)| part.key == *key && !proof.is_dead(id));
        assert!(is_alive, "{key} was proved dead, and then said");
    }
}
