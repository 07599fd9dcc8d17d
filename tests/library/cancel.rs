//! Long work stops when it is cancelled, and says so.

use townstead::cancel::Cancelled;
use townstead::project::{Project, ProjectError, Settings};
use townstead::reach::find_witness;
use townstead::run::Run;
use townstead::simulate::{Filter, Tally, example_dialogue, find_dialogues};
use townstead::village::{DetailDays, VillageRun};

#[test]
fn a_load_an_analysis_a_search_a_simulation_and_a_village_each_return_cancelled() {
    let pack = concat!(env!("CARGO_MANIFEST_DIR"), "/samples/highfold");
    let settings =
        Settings { files: std::sync::Arc::new(townstead::cli::Disk), packs: vec![pack.into()], ..Settings::default() };
    let project = Project::open(&settings).unwrap();
    let (analysis, own) = (project.analyse().unwrap(), project.own_sayables());
    let (tables, part) = (&analysis.tables, analysis.context.own_parts().next().unwrap().0);
    let setup = &settings.setup(&tables.world).unwrap();

    // It would never end by itself.
    let run = Run { tables, setup, seed: 1, conversations: u64::MAX };
    assert_eq!(run.collect(|| Tally::new(tables, &own, 0), |_| settings.cancel.cancel()).err(), Some(Cancelled));

    assert!(matches!(Project::open(&settings), Err(ProjectError::Cancelled(_))));
    assert_eq!(project.with_texts([]).analyse().err(), Some(Cancelled));
    assert_eq!(project.analyse().err(), Some(Cancelled));
    assert_eq!(find_witness(&analysis.proof, part).err(), Some(Cancelled));
    assert_eq!(example_dialogue(tables, part, "en_us").err(), Some(Cancelled));
    assert_eq!(find_dialogues(&run, &Filter::default(), 1).err(), Some(Cancelled));
    assert_eq!(VillageRun::new(tables, setup, 1).run_day(&DetailDays::default()), Err(Cancelled));
}
