//! Dialogue seeds.
#![no_main]

use townstead::simulate::Replayable;

libfuzzer_sys::fuzz_target!(|text: &str| {
    match text.parse() {
        Ok(Replayable::InRun(seed)) => assert_eq!(seed.to_string().parse().ok(), Some(seed)),
        Ok(Replayable::Witness(seed)) => assert_eq!(seed, text),
        Err(_) => {}
    }
});
