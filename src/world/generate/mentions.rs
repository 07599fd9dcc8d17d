//! The open-ended names that the packs could use, so that villages can be drawn with them.

use indexmap::IndexMap;
use rustc_hash::FxHashMap;

use crate::catalog::{Catalog, Fact, Guess, Names, Pheno, Reading, RequirementKind, STAGES, Sym, VoiceId};

/// Each list is sorted and has no repeats.
#[derive(Debug, Default)]
pub(in crate::world) struct Mentions {
    /// All that Pheno tests read, with the ranges that they ask for. These are sorted into the other lists.
    pub readings: Vec<(Reading, [f64; 2])>,
    /// The values that a guessed number is drawn from.
    pub guesses: FxHashMap<Guess, Vec<f64>>,
    pub biomes: Vec<Sym>,
    pub biome_tags: Vec<Sym>,
    pub buildings: Vec<Sym>,
    pub decorations: Vec<Sym>,
    pub mods: Vec<Sym>,
    /// The amenities, venue tags and venues that no venue file has.
    pub amenities: Vec<Sym>,
    pub venue_tags: Vec<Sym>,
    pub venues: Vec<Sym>,
    pub professions: Vec<Sym>,
    pub memories: Vec<Sym>,
    /// Those that do not follow from affection, meetings, households and partners.
    pub relationship_tags: Vec<Sym>,
    /// Those beyond the usual four.
    pub stages: Vec<Sym>,
    pub personas: Vec<VoiceId>,
    pub states: Vec<Sym>,
    pub groups: Vec<Sym>,
    /// One for each subject that tells it.
    pub events: Vec<Event>,
    /// Each event once, with all the roles that any subject maps, apart from the two below.
    pub chance_events: Vec<Event>,
    /// In these two, the first two roles are those of the pair.
    pub wedding: Option<Event>,
    pub quarrel: Option<Event>,
    /// The event that only someone with a profession can be in.
    pub mastery: Option<Sym>,
    /// The age of the oldest story that any subject would still tell.
    pub story_days: i32,
}

/// A kind of story that some subject tells.
#[derive(Debug, Clone)]
pub(in crate::world) struct Event {
    pub id: Sym,
    pub roles: Vec<Sym>,
    /// It is told only while its people are infected.
    pub infects: bool,
}

impl Event {
    fn add_roles(&mut self, roles: &[Sym]) {
        for role in roles {
            if !self.roles.contains(role) {
                self.roles.push(*role);
            }
        }
    }
}

impl Mentions {
    /// Adds all but what the subject sources mention.
    pub fn gather(&mut self, catalog: &Catalog) {
        self.buildings.extend(catalog.buildings.iter().filter(|it| !it.talk_tags.is_empty()).map(|it| it.kind));
        for requirement in &catalog.requirements {
            match requirement.needs {
                RequirementKind::Building(name) => self.buildings.push(name),
                RequirementKind::Decoration(name) => self.decorations.push(name),
                RequirementKind::BiomeTag(name) => self.biome_tags.push(name),
                RequirementKind::Amenity(name) => self.amenities.push(name),
                RequirementKind::VenueTag(name) => self.venue_tags.push(name),
                RequirementKind::Mod(name) => self.mods.push(name),
                _ => {}
            }
        }
        let in_voices = catalog.voices.iter().flat_map(|voice| &voice.flatten).flat_map(|(facts, _)| facts);
        for &fact in catalog.gates.iter().flat_map(|gate| &gate.context).chain(in_voices) {
            match fact {
                Fact::Stage(name) | Fact::OtherStage(name) => self.stages.push(name),
                Fact::Profession(name) => self.professions.push(name),
                Fact::Venue(name) => self.venues.push(name),
                Fact::VenueTag(name) => self.venue_tags.push(name),
                Fact::Memory(name) => self.memories.push(name),
                _ => {}
            }
        }
        for gate in catalog.gates.iter() {
            let weighed = gate.relationship_weights.named.iter().map(|(tag, _)| tag);
            self.relationship_tags.extend(gate.relationship.iter().chain(weighed));
            self.readings.extend(gate.written_conditions().flat_map(Pheno::readings).chain(gate.evaluation.readings()));
        }
        self.sort_readings();
        self.stages.extend(catalog.stages());
        self.personas.extend(catalog.voices.entries().filter(|(_, voice)| voice.is_persona()).map(|(id, _)| id));
        self.tidy(catalog);
    }

    fn sort_readings(&mut self) {
        let mut ranges = FxHashMap::<Guess, Vec<_>>::default();
        for (reading, range) in std::mem::take(&mut self.readings) {
            match reading {
                Reading::Profession(id) => self.professions.push(id),
                Reading::State(id) => self.states.push(id),
                Reading::Remembered(key) => self.memories.push(key),
                Reading::Biome(id) => self.biomes.push(id),
                Reading::BiomeTag(tag) => self.biome_tags.push(tag),
                Reading::Building(kind) => self.buildings.push(kind),
                Reading::Mod(id) => self.mods.push(id),
                Reading::Guessed(guess) => ranges.entry(guess).or_default().push(range),
                _ => {}
            }
        }
        self.guesses =
            ranges.into_iter().map(|(guess, ranges)| (guess, Reading::Guessed(guess).samples(ranges))).collect();
    }

    /// Tells the events that follow from relationships from those that are left to chance.
    pub fn sort_events(&mut self, names: &mut Names) {
        let mut merged = IndexMap::<Sym, Event>::new();
        for event in &self.events {
            let all = merged.entry(event.id).or_insert(Event { roles: Vec::new(), ..*event });
            all.infects |= event.infects;
            all.add_roles(&event.roles);
        }
        let mut take = |id: &str, pair: [&str; 2]| {
            let mapped = merged.shift_remove(&names.find(id)?)?;
            let mut event = Event { roles: pair.map(|role| names.intern(role)).into(), ..mapped };
            event.add_roles(&mapped.roles);
            Some(event)
        };
        self.wedding = take("townstead:wedding", ["partner", "spouse"]);
        self.quarrel = take("townstead:public_argument", ["instigator", "target"]);
        self.mastery = names.find("townstead:became_master");
        self.chance_events = merged.into_values().collect();
    }

    fn tidy(&mut self, catalog: &Catalog) {
        let Self { biome_tags, buildings, decorations, mods, amenities, venue_tags, venues, professions, .. } = self;
        let lists = [biome_tags, buildings, decorations, mods, amenities, venue_tags, venues, professions];
        let more = [
            &mut self.memories,
            &mut self.relationship_tags,
            &mut self.stages,
            &mut self.states,
            &mut self.groups,
            &mut self.biomes,
        ];
        for list in lists.into_iter().chain(more) {
            // By name, so that an edit elsewhere in the packs does not reshuffle the villages.
            list.sort_unstable_by_key(|&name| catalog.names.try_text(name).ok_or(name));
            list.dedup();
        }
        let known = &catalog.venues;
        self.amenities.retain(|name| !known.iter().any(|venue| venue.amenities.contains(name)));
        self.venue_tags.retain(|&name| !known.iter().any(|venue| venue.has_tag(name)));
        self.venues.retain(|&name| !known.iter().any(|venue| venue.id == name));
        self.stages.retain(|&stage| !STAGES.contains(&catalog.name(stage)));
        self.relationship_tags
            .retain(|tag| catalog.relationship_tags.contains(tag) && !crate::world::Tags::is_derived(*tag));
    }
}
