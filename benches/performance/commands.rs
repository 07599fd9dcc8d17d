//! The seconds and the peak memory of each command, as a whole process.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use crate::{COLUMNS, REPOSITORY, SCRATCH, median, megabytes};

/// A quick command is run again until this has passed.
const TIME_FOR_ONE: Duration = Duration::from_secs(1);

/// `PACK` stands for the pack's path.
const ON_EACH_PACK: [&str; 10] = [
    "check PACK",
    "check PACK --diff",
    "sample PACK",
    "explain weather_aside PACK",
    "simulate PACK",
    "simulate PACK --html report.html",
    "proofread PACK",
    "village PACK --days 60",
    "translate status PACK",
    "diff PACK PACK",
];
const ON_THE_FULL_PACK: [&str; 3] = [
    "simulate PACK --conversations 1000000 --threads 1",
    "simulate PACK --conversations 1000000 --threads 2",
    "village PACK --villagers 1000 --days 365",
];
const ON_THE_SAMPLE: [&str; 2] = ["check PACK", "simulate PACK"];

pub fn measure(packs: &[PathBuf; 3]) {
    println!("\nSeconds, then peak megabytes.");
    print_table(COLUMNS, &ON_EACH_PACK, packs);
    print_table("The full pack", &ON_THE_FULL_PACK, &packs[..1]);
    print_table("samples/highfold", &ON_THE_SAMPLE, &[Path::new(REPOSITORY).join("samples/highfold")]);
}

fn print_table(columns: &str, lines: &[&str], packs: &[PathBuf]) {
    println!("\n| Command | {columns} |\n| --- |{}", " --- |".repeat(packs.len()));
    for line in lines {
        let cells = Vec::from_iter(packs.iter().map(|pack| cell(line, pack)));
        println!("| `{}` | {} |", line.replace(" PACK", ""), cells.join(" | "));
    }
}

fn cell(line: &str, pack: &Path) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_townstead"));
    command.args(line.split(' ').map(|word| if word == "PACK" { pack.as_os_str() } else { word.as_ref() }));
    command.current_dir(SCRATCH).stdout(Stdio::null()).stderr(Stdio::null());
    let peak = peak_megabytes(&mut command).map_or("unknown".to_owned(), |peak| peak.to_string());
    let mut times = Vec::new();
    while times.iter().sum::<Duration>() < TIME_FOR_ONE {
        let start = Instant::now();
        assert!(matches!(command.status().unwrap().code(), Some(0 | 1)), "{line} failed on {}", pack.display());
        times.push(start.elapsed());
    }
    format!("{:.3}, {peak}", median(times).as_secs_f64())
}

/// Looking takes processor time, so this run is not timed.
fn peak_megabytes(command: &mut Command) -> Option<u64> {
    let (mut process, mut peak) = (command.spawn().unwrap(), None);
    while process.try_wait().unwrap().is_none() {
        peak = megabytes(&process, "VmHWM").or(peak);
        std::thread::sleep(Duration::from_micros(200));
    }
    peak
}
