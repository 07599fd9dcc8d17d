//! How hungry, thirsty, tired, cold or hot a villager is.

use serde::{Deserialize, Serialize};

use crate::catalog::{Reading, Sym, word};

/// For hunger, thirst and energy: the least level that is only a mild need, and the least that is none.
const BANDS: [[u8; 2]; 3] = [[25, 50], [5, 9], [9, 13]];

/// A need, and how bad it is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Need {
    Hungry,
    Thirsty,
    Tired,
    Cold,
    Hot,
    Famished,
    Parched,
    Drowsy,
    Freezing,
    Sweltering,
}

/// All of a villager's needs. None depends on another.
#[derive(Debug, Clone, Copy)]
pub struct Needs {
    /// In the order of [`Reading::NEEDS`]. Low is bad.
    pub levels: [u8; 3],
    pub temperature: Option<Need>,
}

impl Need {
    /// The mild form of each kind and then the severe form, each in the order of [`Need::KINDS`].
    pub const ALL: [Self; 10] = {
        use Need::*;
        [Hungry, Thirsty, Tired, Cold, Hot, Famished, Parched, Drowsy, Freezing, Sweltering]
    };
    /// Their names in a scenario.
    pub const WORDS: [&str; 10] =
        ["hungry", "thirsty", "tired", "cold", "hot", "famished", "parched", "drowsy", "freezing", "sweltering"];
    /// The variants that the need subject has.
    pub const KINDS: [Sym; 5] = [word::HUNGRY, word::THIRSTY, word::TIRED, word::COLD, word::HOT];

    /// Its place in [`Need::KINDS`].
    pub fn kind(self) -> usize {
        self as usize % Self::KINDS.len()
    }

    /// How much a villager wants to talk about it.
    pub fn urgency(self) -> f32 {
        match self {
            Self::Hungry | Self::Thirsty | Self::Tired => 0.4,
            Self::Famished | Self::Parched | Self::Drowsy | Self::Cold | Self::Hot => 0.8,
            Self::Freezing | Self::Sweltering => 1.0,
        }
    }
}

impl Default for Needs {
    fn default() -> Self {
        Self { levels: [90, 20, 20], temperature: None }
    }
}

impl Needs {
    /// The same, but with this need too.
    pub fn with(mut self, need: Need) -> Self {
        let (kind, is_severe) = (need.kind(), need as usize >= Need::KINDS.len());
        match self.levels.get_mut(kind) {
            Some(level) => *level = if is_severe { BANDS[kind][0] - 2 } else { BANDS[kind][1] - 2 },
            None => self.temperature = Some(need),
        }
        self
    }

    /// The most urgent one; of equals, the first.
    #[inline]
    pub fn worst(&self) -> Option<Need> {
        let felt = (0..BANDS.len()).filter(|&kind| self.levels[kind] < BANDS[kind][1]);
        let felt =
            felt.map(|kind| Need::ALL[kind + Need::KINDS.len() * usize::from(self.levels[kind] < BANDS[kind][0])]);
        felt.chain(self.temperature).reduce(|worst, next| if next.urgency() > worst.urgency() { next } else { worst })
    }

    /// Whether the context fact for one of [`Need::KINDS`] holds.
    pub fn has(&self, kind: Sym) -> bool {
        let mut needs = Need::KINDS.iter().zip(Reading::NEEDS).zip(self.levels);
        needs.any(|((&each, (.., most)), level)| each == kind && level <= most)
    }
}
