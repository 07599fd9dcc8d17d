//! `speaker` and `listener` in `[moment]`: who talks, in words such as `senior,hungry`.

use super::{CastMember, VillageSetup};
use crate::catalog::{Sym, VoiceId, mod_names, word};
use crate::format::{find_typed_id, id_path};
use crate::world::scenario::error::Within;
use crate::world::{Gender, Need, ScenarioError, Side};

const GENDERS: [(&str, Gender); 8] = {
    use Gender::{F, M, N};
    [("f", F), ("female", F), ("woman", F), ("m", M), ("male", M), ("man", M), ("n", N), ("neutral", N)]
};

/// What one word says of a villager.
#[derive(Debug, Clone, Copy, PartialEq)]
enum Trait {
    /// A place among the listed villagers.
    Name(usize),
    Stage(Sym),
    Gender(Gender),
    Personality(Sym),
    Need(Need),
    Culture(usize),
    Profession(Sym),
    Persona(VoiceId),
}

/// What is asked of the one who starts each talk, or of the one who listens.
#[derive(Debug, Default)]
pub struct Traits {
    traits: Vec<Trait>,
    /// The listed villager who has them.
    listed: Option<usize>,
}

impl Trait {
    fn kind(self) -> &'static str {
        match self {
            Self::Name(_) => "name",
            Self::Stage(_) => "stage",
            Self::Gender(_) => "gender",
            Self::Personality(_) => "personality",
            Self::Need(_) => "need",
            Self::Culture(_) => "culture",
            Self::Profession(_) => "profession",
            Self::Persona(_) => "persona",
        }
    }

    fn excludes(self, other: Self) -> bool {
        match (self, other) {
            (Self::Need(one), Self::Need(other)) => {
                let kinds = [one, other].map(|need| Need::KINDS[need.kind()]);
                one != other && (kinds[0] == kinds[1] || kinds.iter().all(|it| matches!(*it, word::COLD | word::HOT)))
            }
            _ => self != other && self.kind() == other.kind(),
        }
    }
}

impl Traits {
    /// They win over what the member had.
    pub(in crate::world) fn give_to(&self, member: &mut CastMember) {
        for &each in &self.traits {
            match each {
                Trait::Name(_) => {}
                Trait::Stage(stage) => member.stage_id = Some(stage),
                Trait::Gender(gender) => member.gender = Some(gender),
                Trait::Personality(personality) => member.personality = Some(personality),
                Trait::Need(need) => member.needs = member.needs.with(need),
                Trait::Culture(culture) => member.cultures = Some(vec![(culture, 1.0)]),
                Trait::Profession(id) => member.profession = Some(id),
                Trait::Persona(voice) => member.persona = Some(voice),
            }
        }
    }

    pub(in crate::world) fn needs(&self) -> impl Iterator<Item = Need> {
        self.traits.iter().filter_map(|&it| if let Trait::Need(need) = it { Some(need) } else { None })
    }

    pub(in crate::world) fn gender(&self) -> Option<Gender> {
        self.traits.iter().find_map(|&it| if let Trait::Gender(gender) = it { Some(gender) } else { None })
    }

    pub(super) fn has_persona(&self, persona: VoiceId) -> bool {
        self.traits.contains(&Trait::Persona(persona))
    }
}

impl VillageSetup {
    pub(super) fn pin_speakers(&mut self) -> Result<(), ScenarioError> {
        let written = [("speaker", self.moment.speaker.clone()), ("listener", self.moment.listener.clone())];
        let mut pair = [None, None];
        for ((key, words), traits) in written.into_iter().zip(&mut pair) {
            *traits = words.map(|words| self.read_traits(&words)).transpose().within(key).within("moment")?;
        }
        let named = [0, 1].map(|side| pair[side].as_ref().and_then(|it: &Traits| it.listed));
        if named[0].is_some() && named[0] == named[1] {
            let message = "The speaker and the listener are the same villager. Change one of them.";
            return Err(ScenarioError::new(message)).within("listener").within("moment");
        }
        let mut free = (0..self.cast.len()).filter(|&index| !named.contains(&Some(index)));
        for traits in &mut pair {
            let first_free = traits.as_ref().is_none_or(|it| it.listed.is_none()).then(|| free.next()).flatten();
            let Some(traits) = traits else { continue };
            traits.listed = traits.listed.or(first_free);
            traits.listed.into_iter().for_each(|index| traits.give_to(&mut self.cast[index]));
        }
        self.speakers = pair;
        Ok(())
    }

    fn read_traits(&mut self, words: &str) -> Result<Traits, ScenarioError> {
        let (known, mut found) = (self.trait_words(), Vec::<(&str, Trait)>::new());
        for typed in words.split(',').map(str::trim).filter(|word| !word.is_empty()) {
            let lower = typed.to_lowercase();
            let exact = known.iter().find(|it| it.0.to_lowercase() == lower).map(|it| it.1);
            let meant = exact.or_else(|| find_typed_id(&lower, known.iter().map(|it| (it.1, it.0.as_str()))));
            let Some(meant) = meant else {
                let what = "stage, gender, personality, culture, profession, need or persona";
                let names = known.iter().map(|it| if typed.contains(':') { &it.0 } else { id_path(&it.0) });
                return Err(ScenarioError::unknown(what, typed, names));
            };
            if let Some((other, _)) = found.iter().find(|it| it.1.excludes(meant)) {
                return Err(ScenarioError::new(format!("Nobody is both \"{other}\" and \"{typed}\". Keep one.")));
            }
            found.push((typed, meant));
        }
        let listed = found.iter().find_map(|it| if let Trait::Name(index) = it.1 { Some(index) } else { None });
        Ok(Traits { traits: found.into_iter().map(|it| it.1).collect(), listed })
    }

    /// One word for each trait that a speaker can be given, after its kind.
    pub fn trait_choices(mut self) -> Vec<(&'static str, String)> {
        // A trait's last word is its plainest.
        let mut words = Vec::<(String, Trait)>::new();
        for (word, meaning) in self.trait_words() {
            if words.iter().all(|known| known.0 != word) {
                words.retain(|known| known.1 != meaning);
                words.push((word, meaning));
            }
        }
        words.into_iter().map(|(word, meaning)| (meaning.kind(), word)).collect()
    }

    /// Where a word has two meanings, the first wins.
    fn trait_words(&mut self) -> Vec<(String, Trait)> {
        let world = self.world.clone();
        let vanilla = Vec::from_iter(mod_names::PROFESSIONS.ids().map(|id| self.names.intern(&id)));
        let named = |id: Sym, meaning| (self.names.text(id).to_owned(), meaning);
        let mut words = Vec::from_iter(self.stages().map(|id| named(id, Trait::Stage(id))));
        words.extend(world.catalog.personalities.iter().map(|&id| named(id, Trait::Personality(id))));
        words.extend(Need::WORDS.into_iter().zip(Need::ALL).map(|(word, need)| (word.to_owned(), Trait::Need(need))));
        words.extend(GENDERS.map(|(word, gender)| (word.to_owned(), Trait::Gender(gender))));
        words.extend(self.cast.keys().enumerate().map(|(index, name)| (name.clone(), Trait::Name(index))));
        words.extend(self.cultures_by_id.keys().enumerate().map(|(index, &id)| named(id, Trait::Culture(index))));
        let professions = world.mentions.professions.iter().chain(&vanilla);
        words.extend(professions.map(|&id| named(id, Trait::Profession(id))));
        for &voice in &world.mentions.personas {
            let id = &world.catalog.voices[voice].id;
            words.extend([id.clone(), id.replacen("persona/", "", 1)].map(|word| (word, Trait::Persona(voice))));
        }
        words
    }

    /// The traits that are asked of the villager at this place. In a drawn village, every second one has the speaker's
    /// and the rest have the listener's, so that the talk is not all between the same two.
    pub(in crate::world) fn traits_of(&self, villager: usize) -> Option<&Traits> {
        match self.cast.is_empty() {
            true => self.speakers[villager % 2].as_ref(),
            false => self.speakers.iter().flatten().find(|it| it.listed == Some(villager)),
        }
    }

    /// Whether a villager may be on this side of a talk.
    pub(in crate::world) fn can_take(&self, side: Side, villager: usize) -> bool {
        let listed = |side: Side| self.speakers[side as usize].as_ref().and_then(|it| it.listed);
        match &self.speakers {
            [None, None] => true,
            _ if self.cast.is_empty() => villager % 2 == side as usize,
            _ => listed(side).map_or(listed(side.other()) != Some(villager), |it| it == villager),
        }
    }
}
