//! Every command and format, timed as a whole process: on the sample, on a full pack, and on packs 10 and 100 times its
//! size. The full pack is the built-in base, or the one that `TOWNSTEAD_BENCH_PACK` names.

mod scaled;

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use criterion::{Criterion, SamplingMode, criterion_group, criterion_main};
use scaled::Growth;

/// `PACK` stands for the pack's path.
const COMMANDS: [&str; 24] = [
    "check PACK",
    "check PACK --format concise",
    "check PACK --format json",
    "check PACK --format github",
    "check PACK --format sarif",
    "check PACK --diff",
    "simulate PACK",
    "simulate PACK --format json",
    "simulate PACK --format markdown",
    "simulate PACK --html report.html",
    "sample PACK",
    "sample PACK --format json",
    "sample PACK --replay 0123456789-200",
    "explain weather_aside PACK",
    "explain weather_aside PACK --format json",
    "village PACK --days 60",
    "village PACK --days 60 --format json",
    "village PACK --days 60 --html village.html",
    "translate status PACK",
    "translate status PACK --format json",
    "translate export PACK --locale de_de --force",
    "diff PACK PACK",
    "diff PACK PACK --format json",
    "diff PACK PACK --format markdown",
];

fn packs(scratch: &Path) -> Vec<(String, PathBuf)> {
    let repository = Path::new(env!("CARGO_MANIFEST_DIR"));
    let full = std::env::var_os("TOWNSTEAD_BENCH_PACK").map_or(repository.join("base"), |path| repository.join(path));
    let mut packs = vec![("sample".to_owned(), repository.join("samples/highfold")), ("full".to_owned(), full.clone())];
    for (name, growth) in [("more-pools", Growth::MorePools), ("bigger-pools", Growth::BiggerPools)] {
        for times in [10, 100] {
            let (name, folder) = (format!("{name}-{times}x"), scratch.join(format!("{name}-{times}x")));
            _ = std::fs::remove_dir_all(&folder);
            scaled::write(&full, growth, times, &folder);
            packs.push((name, folder));
        }
    }
    packs
}

fn commands(criterion: &mut Criterion) {
    let scratch = Path::new(env!("CARGO_TARGET_TMPDIR"));
    for (name, pack) in packs(scratch) {
        let mut group = criterion.benchmark_group(name);
        group
            .sample_size(10)
            .sampling_mode(SamplingMode::Flat)
            .warm_up_time(Duration::from_millis(1))
            .measurement_time(Duration::from_secs(1));
        for line in COMMANDS {
            let mut command = Command::new(env!("CARGO_BIN_EXE_townstead"));
            command.args(line.split(' ').map(|word| if word == "PACK" { pack.as_os_str() } else { word.as_ref() }));
            command.current_dir(scratch).stdout(Stdio::null()).stderr(Stdio::null());
            group.bench_function(line.replace(" PACK", ""), |bencher| {
                bencher.iter(|| {
                    assert!(command.status().is_ok_and(|status| matches!(status.code(), Some(0 | 1))), "{line} failed")
                });
            });
        }
    }
}

criterion_group!(benches, commands);
criterion_main!(benches);
