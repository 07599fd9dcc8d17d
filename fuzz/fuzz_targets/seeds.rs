//! Dialogue seeds.
#![no_main]

use townstead::simulate::Replayable;
use townstead::world::ExampleSeed;

libfuzzer_sys::fuzz_target!(|text: &str| {
    match text.parse() {
        Ok(Replayable::InRun(seed)) => {
            assert_eq!(seed.to_string().parse::<ExampleSeed>().unwrap().to_string(), seed.to_string())
        }
        Ok(Replayable::OfPart(seed)) => assert_eq!(seed, text),
        Err(_) => {}
    }
});
