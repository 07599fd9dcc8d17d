//! What the engine works out about a villager once, when they first speak in their village.

use super::candidates::EligibilityCache;
use super::{Profile, Tables};
use crate::catalog::VoiceId;
use crate::world::{Scene, Side, mix};

#[derive(Debug, Default)]
pub(super) struct Resident {
    /// One for each of their cultures. Empty until they first speak.
    pub voices: Vec<SpeakingVoice>,
    /// Their personality's entry in each context's chattiness.
    pub chattiness: [f32; 2],
    /// Each topic's weight times their taste for it.
    pub likings: Vec<f32>,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct SpeakingVoice {
    pub profile: Profile,
    /// Where the profile's masks start in the cache.
    pub masks: usize,
    pub share: f32,
    pub has_flavor: bool,
}

impl Resident {
    #[cold]
    pub fn settle(
        &mut self,
        tables: &Tables,
        rules: &[super::Rules; 2],
        eligibility: &mut EligibilityCache,
        scene: &Scene,
        side: Side,
    ) {
        let (villager, cultures_by_id) = (scene.villager(side), &scene.village.setup.cultures_by_id);
        let cultures = villager.cultures.iter().map(|&(culture, share)| (cultures_by_id[culture].voice, share));
        let voices = cultures.chain(villager.cultures.is_empty().then_some((VoiceId::COMMON, 1.0)));
        self.voices.extend(voices.map(|(voice, share)| {
            let (profile, has_flavor) = (Profile::of(villager, voice), tables.catalog.voices[voice].has_flavor);
            SpeakingVoice { profile, masks: eligibility.profile(tables, profile), share, has_flavor }
        }));
        self.chattiness = rules.map(|rules| {
            let mut entries = rules.encounter.iter().flat_map(|encounter| &encounter.chattiness_by_personality);
            entries.find(|entry| entry.0 == villager.personality).map_or(0.0, |entry| entry.1)
        });
        let seed = mix(scene.village.seed, scene.party(side).index as u64);
        let taste = |hash: u64| 0.65 + (((mix(seed, hash) >> 32) * 101) >> 32) as u32 as f32 / 100.0;
        self.likings.clear();
        self.likings.extend(tables.topics.weights.iter().map(|&(weight, hash)| weight * taste(hash)));
    }
}
