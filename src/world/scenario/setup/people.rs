//! `[[villager]]`, and the cultures that villagers can have.

use indexmap::IndexMap;

use super::VillageSetup;
use super::society::Social;
use crate::catalog::{Name, Reading, Sym, VoiceId, word};
use crate::format::{DEFAULT_NAMESPACE, MINECRAFT, qualify};
use crate::world::generate::biomes_and_mobs::spaced;
use crate::world::scenario::error::{Within, each, ranged};
use crate::world::scenario::file::{Mood, VillagerEntry};
use crate::world::villager::HIGHEST_MOOD_LEVEL;
use crate::world::{CultureShares, Gender, Need, Needs, ScenarioError, Villager, WorldModel};

const MOST_VILLAGERS: usize = 100_000;
/// The namespace of a culture that a scenario makes up, where any other unknown culture is a typo.
pub const MADE_UP_NAMESPACE: &str = "example:";

/// A culture, as villagers have it.
#[derive(Debug, Clone)]
pub struct CultureInfo {
    pub top: Sym,
    pub voice: VoiceId,
    pub demonym: Option<[Name; 3]>,
}

/// The pinned parts of a listed villager; `None` is drawn.
#[derive(Debug, Clone, Default)]
pub struct CastMember {
    pub gender: Option<Gender>,
    pub stage_id: Option<Sym>,
    pub personality: Option<Sym>,
    pub profession: Option<Sym>,
    pub cultures: Option<Vec<(usize, f32)>>,
    pub persona: Option<VoiceId>,
    pub states: Vec<Sym>,
    pub needs: Needs,
    pub mood: Option<f32>,
    pub infection: f32,
    pub social: Social,
}

impl CultureInfo {
    pub(super) fn of(world: &WorldModel) -> IndexMap<Sym, Self> {
        let cultures = world.catalog.cultures.iter().map(|(&id, culture)| {
            let made_up = culture.partly_unknown.then(|| made_up_demonym(world.name(id)));
            (id, Self { top: culture.top, voice: culture.voice, demonym: culture.demonym.clone().or(made_up) })
        });
        cultures.collect()
    }
}

/// For a culture whose file is in a pack that we were not given.
fn made_up_demonym(id: &str) -> [Name; 3] {
    let name = crate::text::capitalized(&spaced(id));
    [name.clone(), format!("{name} folk"), name].map(|english| Name { english, key: None })
}

fn check_needs(entry: &VillagerEntry) -> Result<Needs, ScenarioError> {
    let listed = each("need", entry.need.as_ref().map_or(&[], |need| need.as_slice()), |word| {
        let found = Need::WORDS.iter().position(|each| each == word);
        found.map(|place| Need::ALL[place]).ok_or_else(|| ScenarioError::unknown("need", word, Need::WORDS))
    })?;
    let mut needs = listed.into_iter().fold(Needs::default(), Needs::with);
    let exact = [("hunger", entry.hunger), ("thirst", entry.thirst), ("energy", entry.energy)];
    for (((key, written), (reading, ..)), level) in exact.into_iter().zip(Reading::NEEDS).zip(&mut needs.levels) {
        *level = written.unwrap_or(*level);
        ranged((*level).into(), 0.0, reading.limits()[1]).within(key)?;
    }
    Ok(needs)
}

fn check_mood(mood: Mood) -> Result<f32, ScenarioError> {
    let highest = HIGHEST_MOOD_LEVEL.into();
    ranged(mood.level().into(), -HIGHEST_MOOD_LEVEL as f64, highest).map(|_| Villager::mood_at(mood.level()))
}

impl VillageSetup {
    pub(super) fn add_cast(&mut self, entries: &[VillagerEntry]) -> Result<(), ScenarioError> {
        if entries.len() == 1 || entries.len() > MOST_VILLAGERS {
            let message =
                format!("The listed villagers are the whole village. List from 2 to {MOST_VILLAGERS}, or list none.");
            return Err(ScenarioError::new(message)).within(0).within("villager");
        }
        each("villager", entries, |entry| {
            let member = self.check_villager(entry)?;
            let problem = match self.cast.insert(entry.name.clone(), member) {
                Some(_) => format!("Two villagers are called \"{}\". Rename one.", entry.name),
                None if entry.name.trim().is_empty() => "This name is empty. Write one, such as \"Edda\".".to_owned(),
                None => return Ok(()),
            };
            Err(ScenarioError::new(problem)).within("name")
        })?;
        Ok(())
    }

    fn check_villager(&mut self, entry: &VillagerEntry) -> Result<CastMember, ScenarioError> {
        let catalog = &self.world.catalog;
        let stage_id = entry.stage.as_deref().map(|stage| self.one_of("stage", stage, self.stages()));
        let personalities = catalog.personalities.iter().copied();
        let personality = entry.personality.as_deref().map(|name| self.one_of("personality", name, personalities));
        Ok(CastMember {
            gender: entry.gender,
            stage_id: stage_id.transpose().within("stage")?,
            personality: personality.transpose().within("personality")?,
            profession: entry.profession.as_deref().map(|id| self.profession(id)),
            cultures: entry.culture.as_ref().map(|shares| self.cultures(shares)).transpose().within("culture")?,
            persona: entry.persona.as_deref().map(|id| self.persona(id)).transpose().within("persona")?,
            states: self.intern_all(&entry.states),
            needs: check_needs(entry)?,
            mood: entry.mood.map(check_mood).transpose().within("mood")?,
            infection: ranged(entry.infection.unwrap_or(0.0), 0.0, 1.0).within("infection")? as f32,
            social: Social::default(),
        })
    }

    pub(super) fn stages(&self) -> impl Iterator<Item = Sym> + Clone {
        let stages = [word::BABY, word::TODDLER, word::CHILD, word::TEEN, word::ADULT, word::SENIOR];
        stages.into_iter().chain(self.world.mentions.stages.iter().copied())
    }

    fn profession(&mut self, id: &str) -> Sym {
        let as_mentioned = self.names.find(id).filter(|symbol| self.world.mentions.professions.contains(symbol));
        as_mentioned.unwrap_or_else(|| self.names.intern(&qualify(id, MINECRAFT)))
    }

    fn persona(&self, id: &str) -> Result<VoiceId, ScenarioError> {
        let (voices, personas) = (&self.world.catalog.voices, &self.world.mentions.personas);
        let found = voices.find(&qualify(id, DEFAULT_NAMESPACE)).filter(|voice| personas.contains(voice));
        found.ok_or_else(|| {
            ScenarioError::unknown("persona", id, personas.iter().map(|&voice| voices[voice].id.as_str()))
        })
    }

    fn cultures(&mut self, shares: &CultureShares) -> Result<Vec<(usize, f32)>, ScenarioError> {
        let mut cultures = Vec::new();
        match shares {
            CultureShares::One(id) => cultures.extend(self.find_culture(id)?.map(|culture| (culture, 1.0))),
            CultureShares::Blend(shares) => {
                for (id, &share) in shares {
                    let share = ranged(share, 0.0001, 1_000_000.0).within(id)? as f32;
                    cultures.extend(self.find_culture(id).within(id)?.map(|culture| (culture, share)));
                }
            }
        }
        cultures.sort_by(|one, other| other.1.total_cmp(&one.1));
        Ok(cultures)
    }

    /// A culture's place in the setup's cultures; none for the empty id.
    pub(super) fn find_culture(&mut self, id: &str) -> Result<Option<usize>, ScenarioError> {
        if id.is_empty() {
            return Ok(None);
        }
        if id.starts_with(MADE_UP_NAMESPACE) {
            self.add_culture(id);
        }
        let known = self.one_of("culture", &qualify(id, DEFAULT_NAMESPACE), self.cultures_by_id.keys().copied())?;
        Ok(self.cultures_by_id.get_index_of(&known))
    }

    /// A culture's place in the setup's cultures. One that the packs lack is added, with the common voice.
    pub(in crate::world) fn add_culture(&mut self, id: &str) -> usize {
        let top = self.names.intern(id);
        let entry = self.cultures_by_id.entry(top);
        let place = entry.index();
        entry.or_insert_with(|| CultureInfo { top, voice: VoiceId::COMMON, demonym: Some(made_up_demonym(id)) });
        place
    }

    /// A listed villager's place in the village.
    pub(super) fn villager(&self, name: &str) -> Result<usize, ScenarioError> {
        let listed = self.cast.keys().map(String::as_str);
        self.cast.get_index_of(name).ok_or_else(|| ScenarioError::unknown("[[villager]]", name, listed))
    }

    /// The stage id and personality of each listed villager, where the scenario gives them.
    pub fn cast(&self) -> impl Iterator<Item = (Option<Sym>, Option<Sym>)> {
        self.cast.values().map(|member| (member.stage_id, member.personality))
    }

    /// The voices that its villagers' cultures can give them, the common one included.
    pub fn culture_voices(&self) -> Vec<VoiceId> {
        let listed = self.cast.values().map(|member| match (&member.cultures, self.place.culture) {
            (Some(own), _) => Some(own.iter().map(|share| share.0).collect()),
            (None, village) => village.map(Vec::from_iter),
        });
        let pinned: Option<Vec<Vec<usize>>> = listed.collect::<Option<_>>().filter(|_| !self.cast.is_empty());
        let cultures_by_id = pinned.map_or_else(|| (0..self.cultures_by_id.len()).collect(), |pinned| pinned.concat());
        let mut voices: Vec<_> =
            cultures_by_id.iter().map(|&culture| self.cultures_by_id[culture].voice).chain([VoiceId::COMMON]).collect();
        voices.sort_unstable();
        voices.dedup();
        voices
    }

    /// Whether one of its villagers can be this persona.
    pub fn can_cast(&self, persona: VoiceId) -> bool {
        self.cast.values().any(|member| member.persona == Some(persona))
            || self.cast.is_empty() && !self.frozen
            || self.speakers.iter().flatten().any(|it| it.has_persona(persona))
    }
}
