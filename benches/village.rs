//! One village followed day by day, on the sample pack, or on the pack that `TOWNSTEAD_BENCH_PACK` names.

use std::time::Duration;

use criterion::{Criterion, SamplingMode, criterion_group, criterion_main};
use townstead::project::{Project, Settings};
use townstead::village::{DetailDays, VillageRun};

fn follow(criterion: &mut Criterion) {
    let sample = concat!(env!("CARGO_MANIFEST_DIR"), "/samples/highfold");
    let pack = std::env::var_os("TOWNSTEAD_BENCH_PACK").unwrap_or(sample.into());
    let mut group = criterion.benchmark_group("village");
    group.sample_size(10).sampling_mode(SamplingMode::Flat).measurement_time(Duration::from_secs(20));
    for (villagers, days) in [(18, 60), (1000, 365)] {
        let mut settings = Settings {
            files: std::sync::Arc::new(townstead::cli::Disk),
            packs: vec![pack.clone().into()],
            ..Settings::default()
        };
        settings.scenario_mut().life.population = Some(villagers);
        let tables = &Project::open(&settings).expect("the pack opens").tables();
        let setup = settings.setup(&tables.world).expect("the scenario is sound");
        group.bench_function(format!("{villagers} villagers for {days} days"), |bencher| {
            bencher.iter(|| {
                let mut run = VillageRun::new(tables, &setup, 1);
                (0..days).for_each(|_| run.run_day(&DetailDays::default()).unwrap());
                run.days()
            });
        });
    }
}

criterion_group!(benches, follow);
criterion_main!(benches);
