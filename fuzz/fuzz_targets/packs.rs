//! A bundle of pack files and a scenario, from the loader to the engine.
#![no_main]

use townstead_fuzz::{check_and_talk, mutate};

libfuzzer_sys::fuzz_target!(|bundle: &[u8]| {
    check_and_talk(&String::from_utf8_lossy(bundle), 36);
});

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    mutate(data, size, most, seed, 0.8)
});
