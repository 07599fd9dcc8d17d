//! One person.

use serde::{Deserialize, Serialize};

use super::Needs;
use super::news::Knowledge;
use crate::catalog::{Sym, VoiceId, word};

/// Infection at or above this is a fever.
pub(super) const FEVER: f32 = 0.2;
/// A mood under this is low.
pub(super) const LOW_MOOD: f32 = 0.3;
/// The mood of someone who is content.
pub(super) const EVEN_MOOD: f32 = 0.5;
/// In the game, a mood is a whole number from minus this to this.
pub(super) const HIGHEST_MOOD_LEVEL: i8 = 15;
/// How much of our own scale one level takes up, for low moods and for the others.
const MOOD_STEPS: [f32; 2] = [LOW_MOOD / HIGHEST_MOOD_LEVEL as f32, (1.0 - LOW_MOOD) / (HIGHEST_MOOD_LEVEL + 1) as f32];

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
    /// Places in the setup's cultures, with shares, the largest first.
    pub cultures: Vec<(usize, f32)>,
    pub persona: Option<VoiceId>,
    /// Entity states, such as being a vampire.
    pub states: Vec<Sym>,
    pub needs: Needs,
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

impl Villager {
    /// Whether an infection has reached the fever.
    pub fn has_fever(&self) -> bool {
        self.infection >= FEVER
    }

    /// Whether `mood:low` holds.
    pub fn is_low(&self) -> bool {
        self.mood < LOW_MOOD
    }

    /// A mood on the game's scale, where -1 or less is low.
    pub(super) fn mood_level(mood: f32) -> i8 {
        let level = ((mood - LOW_MOOD) / MOOD_STEPS[usize::from(mood >= LOW_MOOD)]).floor() as i8;
        level.clamp(-HIGHEST_MOOD_LEVEL, HIGHEST_MOOD_LEVEL)
    }

    /// The mood in the middle of a level.
    pub(super) fn mood_at(level: i8) -> f32 {
        LOW_MOOD + (f32::from(level) + 0.5) * MOOD_STEPS[usize::from(level >= 0)]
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
