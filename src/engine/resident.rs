//! What the engine works out about a villager once, when they first speak in their village.

use super::candidates::EligibilityCache;
use super::{Profile, Tables};
use crate::catalog::VoiceId;
use crate::world::{Scene, Side, mix};

#[derive(Debug, Default)]
pub(super) struct Resident {
    /// A profile for each of their cultures, with its number in the cache and its share. Empty until they first speak.
    pub voices: Vec<(Profile, usize, f32)>,
    /// Their personality's entry in each context's chattiness.
    pub chattiness: [f32; 2],
    /// Each topic's weight times their taste for it.
    pub likings: Vec<f32>,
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
        let cultures = villager.cultures.iter().map(|&(people, share)| (cultures_by_id[people].voice, share));
        let voices = cultures.chain(villager.cultures.is_empty().then_some((VoiceId::COMMON, 1.0)));
        let profiles = voices.map(|(voice, share)| (Profile::of(villager, voice), share));
        self.voices.extend(profiles.map(|(profile, share)| (profile, eligibility.profile(tables, profile), share)));
        self.chattiness = rules.map(|rules| {
            let mut entries = rules.encounter.iter().flat_map(|encounter| &encounter.chattiness_by_personality);
            entries.find(|entry| entry.0 == villager.personality).map_or(0.0, |entry| entry.1)
        });
        let seed = mix(scene.village.seed, scene.party(side).index as u64);
        let taste = |hash: u64| 0.65 + (((mix(seed, hash) >> 32) * 101) >> 32) as u32 as f32 / 100.0;
        self.likings.clear();
        self.likings.extend(
            tables.catalog.topics.iter().zip(&tables.topics.hashes).map(|(topic, &hash)| topic.weight * taste(hash)),
        );
    }
}
