//! Measures the commands and typing for `docs/performance.md`. Give `commands` or `typing` to run only that half.
//!
//! The full pack is the built-in base, or the folder that `TOWNSTEAD_BENCH_PACK` names.

mod commands;
#[path = "../../tests/cli/lsp_client.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod lsp_client;
mod scaled;
mod typing;

use std::path::Path;
use std::process::Child;
use std::time::Duration;

use scaled::Growth;

const REPOSITORY: &str = env!("CARGO_MANIFEST_DIR");
const SCRATCH: &str = env!("CARGO_TARGET_TMPDIR");
const COLUMNS: &str = "The full pack | 10 times the pools | Pools 10 times the size";

fn main() {
    let full = Path::new(REPOSITORY).join(std::env::var_os("TOWNSTEAD_BENCH_PACK").unwrap_or("base".into()));
    let packs = [(Growth::MorePools, 1), (Growth::MorePools, 10), (Growth::BiggerPools, 10)].map(|(growth, times)| {
        let folder = Path::new(SCRATCH).join(format!("{growth:?}-{times}"));
        _ = std::fs::remove_dir_all(&folder);
        scaled::write(&full, growth, times, &folder);
        folder
    });
    let is_named = |half: &str| std::env::args().any(|word| word == half);
    if !is_named("typing") {
        commands::measure(&packs);
    }
    if !is_named("commands") {
        typing::measure(&packs);
    }
}

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}

/// A figure of a running process, such as `VmRSS`. Only Linux tells it in a file.
fn megabytes(process: &Child, figure: &str) -> Option<u64> {
    let status = std::fs::read_to_string(format!("/proc/{}/status", process.id())).ok()?;
    let line = status.lines().find(|line| line.starts_with(figure))?;
    Some(line.split_whitespace().nth(1)?.parse::<u64>().ok()? >> 10)
}
