//! Everyone who could be speaking.

use rustc_hash::FxHashSet;

use crate::catalog::{Catalog, Sym, VoiceId, word};
use crate::engine::{Profile, SpeakerCheck};
use crate::world::{VillageSetup, Villager};

/// The values that each part of a [`Profile`] can have.
#[derive(Debug)]
pub struct PossibleSpeakers {
    /// The voices that a culture gives, and the common one.
    pub voices: Vec<VoiceId>,
    pub personas: Vec<VoiceId>,
    /// `None` when any stage id will do: other packs can add their own.
    stages: Option<Vec<Sym>>,
    pub personalities: Vec<Sym>,
}

/// The four stages that every game has.
pub(super) const USUAL_STAGES: [Sym; 4] = [word::ADULT, word::TEEN, word::SENIOR, word::CHILD];

impl PossibleSpeakers {
    pub(super) fn new(setup: &VillageSetup) -> Self {
        let catalog = &setup.world.catalog;
        let pinned = |list: Option<Vec<Sym>>| list.filter(|list| !list.is_empty());
        let personalities = pinned(setup.cast().map(|member| member.1).collect());
        let personas = catalog.voices.entries().filter(|&(id, voice)| voice.is_persona() && setup.can_cast(id));
        // Of the voices that list one culture, the game may give it any.
        let mut voices = setup.culture_voices();
        let listed = voices.iter().flat_map(|&voice| &catalog.voices[voice].cultures);
        let listed: FxHashSet<_> = listed.filter(|&&culture| catalog.cultures.contains_key(&culture)).collect();
        let rivals = catalog.voices.entries().filter(|(_, it)| it.cultures.iter().any(|it| listed.contains(it)));
        voices.extend(rivals.map(|(id, _)| id));
        voices.sort_unstable();
        voices.dedup();
        Self {
            voices,
            personas: personas.map(|(id, _)| id).collect(),
            stages: pinned(setup.cast().map(|member| member.0).collect()),
            personalities: personalities.unwrap_or_else(|| catalog.personalities.iter().copied().collect()),
        }
    }

    /// Speakers who pass all of the checks: one for each culture voice and stage that can, the likeliest first.
    pub fn passing<'a>(
        &'a self,
        catalog: &'a Catalog,
        checks: &'a [SpeakerCheck],
    ) -> impl Iterator<Item = Profile> + 'a {
        let persona = self.personas.iter().copied().find(|&persona| checks.contains(&SpeakerCheck::Voice(persona)));
        let named_stages = checks.iter().flat_map(|check| match check {
            SpeakerCheck::Stages(stages) => &stages[..],
            _ => &[],
        });
        let stages = self.stages.clone().unwrap_or_else(|| USUAL_STAGES.iter().chain(named_stages).copied().collect());
        let is_personality = |check: &&SpeakerCheck| matches!(check, SpeakerCheck::Personalities(_));
        let anyone = Profile {
            voice: VoiceId::COMMON,
            persona,
            stage: word::ADULT,
            stage_id: word::ADULT,
            personality: Sym::NONE,
        };
        let mut personalities = self.personalities.iter().map(|&personality| Profile { personality, ..anyone });
        let someone =
            personalities.find(|it| checks.iter().filter(is_personality).all(|check| check.holds(catalog, it)));
        let voices = someone.into_iter().flat_map(|it| self.voices.iter().map(move |&voice| Profile { voice, ..it }));
        let profiles = voices.flat_map(move |it| {
            stages.clone().into_iter().map(move |stage_id| Profile {
                stage_id,
                stage: Villager::stage_of(stage_id),
                ..it
            })
        });
        profiles.filter(|profile| checks.iter().all(|check| check.holds(catalog, profile)))
    }

    /// Whether one speaker can have all of these voices.
    pub fn can_have(&self, catalog: &Catalog, voices: &[VoiceId]) -> bool {
        if voices.iter().all(|&voice| voice == VoiceId::COMMON) {
            return true;
        }
        let checks: Vec<_> = voices.iter().copied().map(SpeakerCheck::Voice).collect();
        self.passing(catalog, &checks).next().is_some()
    }
}
