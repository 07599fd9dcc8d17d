//! The model's arithmetic: four decimals, and hashing that is the same on every platform.

use serde::{Deserialize, Serialize};

const STEPS: f64 = 10_000.0;

/// Unlike `f64::clamp`, this never panics or passes on a NaN.
pub(super) fn limit(value: f64, low: f64, high: f64) -> f64 {
    if value.is_nan() { 0.0 } else { value }.max(low).min(high)
}

/// Holds a value to a range and rounds it to four decimals, halves upward.
pub(super) fn settle(value: f64, low: f64, high: f64) -> f64 {
    steps(limit(value, low, high)) as f64 / STEPS
}

fn steps(value: f64) -> i64 {
    // The nudge catches a decimal half that binary holds as slightly less.
    let raised = value * STEPS + (0.5 + 1e-9);
    // `floor` is a call into the C library on plain x86-64, and every conversation comes here many times.
    let truncated = raised as i64;
    truncated - i64::from(truncated as f64 > raised)
}

/// A settled value in -1..=1, in two bytes. It is saved as a plain number.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "f64", into = "f64")]
pub(super) struct Level(i16);

impl Level {
    pub fn new(value: f64) -> Self {
        Self(steps(limit(value, -1.0, 1.0)) as i16)
    }

    pub fn get(self) -> f64 {
        f64::from(self.0) / STEPS
    }

    pub fn add(&mut self, amount: f64) {
        if !amount.is_nan() {
            *self = Self::new(self.get() + amount);
        }
    }

    pub fn fade(&mut self, amount: f64) {
        if self.0 != 0 {
            *self = Self::new((self.get().abs() - amount).max(0.0).copysign(self.get()));
        }
    }
}

impl From<Level> for f64 {
    fn from(level: Level) -> Self {
        level.get()
    }
}

impl TryFrom<f64> for Level {
    type Error = String;

    fn try_from(value: f64) -> Result<Self, String> {
        if (-1.0..=1.0).contains(&value) { Ok(Self::new(value)) } else { Err(format!("{value} is outside -1 to 1")) }
    }
}

/// Mixes words with SplitMix64. Saved villages depend on this never changing, which no library hasher promises.
pub(super) fn hash(words: [u64; 3]) -> u64 {
    words.into_iter().fold(0, |state, word| {
        let mut mixed = (state ^ word).wrapping_add(0x9e37_79b9_7f4a_7c15);
        mixed = (mixed ^ (mixed >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    })
}
