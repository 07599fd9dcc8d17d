//! The short name by which any conversation of any run can be had again.

use std::fmt;
use std::str::FromStr;

use super::mix;

const VILLAGE_BITS: u32 = 40;

/// A village's seed, and a conversation's number in it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DialogueSeed {
    pub village: u64,
    /// Counted from 0.
    pub conversation: u32,
}

/// Text that is no dialogue seed.
#[derive(Debug, Clone, Copy, thiserror::Error)]
#[error("a dialogue seed looks like 3f9a01c27e-42; copy it from above the dialogue")]
pub struct BadDialogueSeed;

/// The seed of a run's village. It is kept short, so that a person can copy it.
pub fn village_seed(run_seed: u64, index: u64) -> u64 {
    mix(mix(run_seed, 0), index) >> (u64::BITS - VILLAGE_BITS)
}

impl fmt::Display for DialogueSeed {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:010x}-{}", self.village, u64::from(self.conversation) + 1)
    }
}

impl FromStr for DialogueSeed {
    type Err = BadDialogueSeed;

    fn from_str(text: &str) -> Result<Self, BadDialogueSeed> {
        let (village, number) = text.trim().split_once('-').ok_or(BadDialogueSeed)?;
        let village = u64::from_str_radix(village, 16).ok().filter(|_| village.len() == VILLAGE_BITS as usize / 4);
        let conversation = number.parse::<u32>().ok().and_then(|number| number.checked_sub(1));
        village.zip(conversation).map(|(village, conversation)| Self { village, conversation }).ok_or(BadDialogueSeed)
    }
}
