//! Who is speaking: their voices, and how much flavor they want.

use crate::catalog::{Catalog, Sym, VoiceId};
use crate::world::{Scene, Side, Villager};

/// All of a speaker that a part's own fields can ask about.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Profile {
    /// The culture voice.
    pub voice: VoiceId,
    pub persona: Option<VoiceId>,
    pub stage: Sym,
    pub stage_id: Sym,
    pub personality: Sym,
}

impl Profile {
    /// A villager, speaking with one of their cultures' voices.
    pub fn of(villager: &Villager, voice: VoiceId) -> Self {
        let Villager { persona, stage, stage_id, personality, .. } = *villager;
        Self { voice, persona, stage, stage_id, personality }
    }

    /// Whether they have this voice's parts and frames.
    #[inline]
    pub fn has_voice(&self, catalog: &Catalog, voice: VoiceId) -> bool {
        voice == VoiceId::COMMON || self.persona == Some(voice) || catalog.voices[self.voice].lineage.contains(&voice)
    }

    /// The share of lines that should hold a marked part.
    pub(super) fn flavor(&self, catalog: &Catalog, scene: &Scene, side: Side, register: Sym) -> f32 {
        let voice = &catalog.voices[self.voice];
        let find = |shares: &[(Sym, f32)], key: Sym| shares.iter().find(|entry| entry.0 == key).map(|entry| entry.1);
        let by_stage = find(&voice.stage_flavor, self.stage_id).or_else(|| find(&voice.stage_flavor, self.stage));
        let share = by_stage.or_else(|| find(&voice.flavor, register)).unwrap_or(voice.default_flavor);
        let caps = voice.flatten.iter().filter(|(facts, _)| facts.iter().any(|&fact| scene.states(side, fact)));
        caps.fold(share, |share, (_, cap)| share.min(*cap))
    }
}
