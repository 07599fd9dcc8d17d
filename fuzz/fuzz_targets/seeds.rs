//! Dialogue seeds.
#![no_main]

use townstead::simulate::Replayable;
use townstead::world::ExampleSeed;

libfuzzer_sys::fuzz_target!(|text: &str| {
    _ = text.parse::<Replayable>();
    if let Ok(seed) = text.parse::<ExampleSeed>() {
        assert_eq!(seed.to_string().parse::<ExampleSeed>().unwrap().to_string(), seed.to_string());
    }
});
