//! One person.

use serde::{Deserialize, Serialize};

use super::news::Knowledge;
use crate::catalog::{Sym, VoiceId, word};

/// Infection at or above this is a fever.
pub(super) const FEVER: f32 = 0.2;
/// A mood under this is low.
pub(super) const LOW_MOOD: f32 = 0.3;
/// The mood of someone who is content.
pub(super) const EVEN_MOOD: f32 = 0.5;

/// Someone who lives in a village.
#[derive(Debug, Clone)]
pub struct Villager {
    pub name: String,
    pub gender: Gender,
    /// One of the four stages.
    pub stage: Sym,
    /// The same, or a finer or custom stage.
    pub stage_id: Sym,
    pub personality: Sym,
    pub profession: Sym,
    /// Places in the setup's peoples, with shares, the largest first.
    pub cultures: Vec<(usize, f32)>,
    pub persona: Option<VoiceId>,
    /// Entity states, such as being a vampire.
    pub states: Vec<Sym>,
    /// The worst need.
    pub need: Option<Need>,
    /// From 0 to 1.
    pub mood: f32,
    /// From 0 to 1.
    pub infection: f32,
    /// In the order of the stories.
    pub(super) knows: Vec<Knowledge>,
    pub(super) outcomes_today: u8,
}

/// Grammatical gender, as selectors read it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Gender {
    M,
    F,
    N,
}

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

impl Villager {
    /// Whether an infection has reached the fever.
    pub fn has_fever(&self) -> bool {
        self.infection >= FEVER
    }

    /// Whether `mood:low` holds.
    pub fn is_low(&self) -> bool {
        self.mood < LOW_MOOD
    }

    /// Whether they are an adult or a senior.
    pub fn is_grown(&self) -> bool {
        Self::is_grown_at(self.stage)
    }

    pub(super) fn is_grown_at(stage_id: Sym) -> bool {
        matches!(Self::stage_of(stage_id), word::ADULT | word::SENIOR)
    }

    pub fn stage_of(stage_id: Sym) -> Sym {
        match stage_id {
            word::BABY | word::TODDLER => word::CHILD,
            word::CHILD | word::TEEN | word::SENIOR => stage_id,
            _ => word::ADULT,
        }
    }
}

impl Gender {
    /// The value that a selector compares.
    pub fn word(self) -> &'static str {
        ["m", "f", "n"][self as usize]
    }
}

impl Need {
    /// The mild form of each kind, in the order of [`Need::KINDS`].
    pub const MILD: [Self; 5] = [Self::Hungry, Self::Thirsty, Self::Tired, Self::Cold, Self::Hot];
    /// The severe form of each kind.
    pub const SEVERE: [Self; 5] = [Self::Famished, Self::Parched, Self::Drowsy, Self::Freezing, Self::Sweltering];
    /// The variants that the need subject has.
    pub const KINDS: [Sym; 5] = [word::HUNGRY, word::THIRSTY, word::TIRED, word::COLD, word::HOT];

    /// Its place in [`Need::KINDS`].
    pub fn kind(self) -> usize {
        self as usize % Self::KINDS.len()
    }
}
