//! A saved village, resumed on the hamlet for a day and saved again.
#![no_main]

use townstead::project::{Base, Project, Settings};
use townstead::report::village::human;
use townstead::source::Pack;
use townstead::village::{DetailDays, Save, VillageRun};
use townstead::world::LAST_DAY;
use townstead_fuzz::{HAMLET, SEPARATOR, mutate};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(save) = Save::parse(text) else { return };
    let files = HAMLET.split(SEPARATOR).skip(1).filter_map(|file| file.split_once('\n'));
    let pack = Pack::from_files("pack", files.map(|(path, text)| (path.to_owned(), text.into())));
    let settings = Settings { base: Base::None, ..Settings::default() };
    let analysis = &Project::of(&settings, vec![pack]).unwrap().analyse().unwrap();
    let (tables, scenario) = (&analysis.tables, save.scenario.clone());
    let Ok(mut setup) = save.setup(&tables.world) else { return };
    let Ok(mut run) = VillageRun::resume(tables, &mut setup, save) else { return };
    if run.days() < LAST_DAY {
        run.run_day(&DetailDays::default()).unwrap();
    }
    human(&run.report(analysis), 3);
    let saved = Save::parse(&run.save(scenario).to_json().unwrap()).expect("our own save can be read");
    let mut setup = saved.setup(&tables.world).expect("our own save has a sound scenario");
    VillageRun::resume(tables, &mut setup, saved).expect("our own save can be resumed");
});

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    mutate(data, size, most, seed, 0.9)
});
