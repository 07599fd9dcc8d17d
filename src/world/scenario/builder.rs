//! Writing a scenario in which given conditions hold.

use crate::catalog::{Context, Fact, GateId, Pheno, Requirement, RequirementKind, Sym, VoiceId, word};
use crate::world::scenario::file::{RelationshipEntry, VillagerEntry};
use crate::world::{CultureShares, Scenario, Setting, VenueChoice, Weather, WorldModel};

const NAMES: [&str; 6] = ["Ada", "Bruno", "Cora", "Dev", "Edda", "Finn"];
const CONVERSATIONS: u32 = 60;
const MADE_UP_CULTURE: &str = "example:valley";

/// A frozen scenario under construction. The first request for anything wins, so the most important go first.
#[derive(Debug, Clone)]
pub struct ScenarioBuilder<'l> {
    pub(in crate::world) world: &'l WorldModel,
    pub(in crate::world) scenario: Scenario,
    venue: WantedVenue,
    /// Chooses among the ways to satisfy a Pheno condition.
    pub(super) variation: usize,
}

#[derive(Debug, Clone, Default)]
struct WantedVenue {
    id: Option<String>,
    amenities: Vec<String>,
    tags: Vec<String>,
    /// What it has is spelt out, so that nothing unwanted is drawn.
    wanted: bool,
}

impl<'l> ScenarioBuilder<'l> {
    /// The villager who raises the topic.
    pub const INITIATOR: usize = 0;
    /// The villager who listens to it.
    pub const RESPONDER: usize = 1;
    /// Someone to be talked about.
    pub(in crate::world) const BYSTANDER: usize = 2;

    /// Two villagers, somewhere in this setting.
    pub fn new(world: &'l WorldModel, setting: Setting, variation: usize) -> Self {
        let mut scenario =
            Scenario { frozen: true, conversations_per_village: Some(CONVERSATIONS), ..Scenario::default() };
        scenario.moment.context = Some(setting.context);
        scenario.moment.time = setting.time;
        let weathers: Vec<_> = setting.weathers().collect();
        scenario.moment.weather = weathers.first().copied().filter(|_| weathers.len() < Weather::ALL.len());
        let mut builder = Self { world, scenario, venue: WantedVenue::default(), variation };
        builder.villager(Self::RESPONDER);
        builder
    }

    pub fn finish(mut self) -> Scenario {
        let WantedVenue { id, amenities, tags, wanted } = self.venue;
        if wanted && self.scenario.moment.context == Some(Context::Hangout) {
            let id = id.unwrap_or_else(|| "example:green".to_owned());
            self.scenario.moment.venue = Some(VenueChoice::Described { id, amenities, tags });
        }
        self.scenario.make_adults_where_needed();
        self.scenario
    }

    pub(in crate::world) fn villager(&mut self, who: usize) -> &mut VillagerEntry {
        let villagers = &mut self.scenario.villager;
        let missing = NAMES.iter().take(who + 1).skip(villagers.len());
        villagers.extend(missing.map(|&name| VillagerEntry { name: name.to_owned(), ..VillagerEntry::default() }));
        &mut villagers[who]
    }

    /// People to be talked about, each different until there are no more.
    pub(in crate::world) fn bystanders() -> impl Iterator<Item = usize> {
        (Self::BYSTANDER..NAMES.len()).cycle()
    }

    pub(in crate::world) fn name(&mut self, who: usize) -> String {
        self.villager(who).name.clone()
    }

    /// How one of the two speakers stands toward the other.
    pub(in crate::world) fn relationship(&mut self, who: usize) -> &mut RelationshipEntry {
        let (from, to) = (self.name(who), self.name(1 - who));
        let entries = &mut self.scenario.relationship;
        let index = entries.iter().position(|entry| entry.from == from).unwrap_or_else(|| {
            entries.push(RelationshipEntry { from, to, ..RelationshipEntry::default() });
            entries.len() - 1
        });
        &mut entries[index]
    }

    pub(super) fn text(&self, symbol: Sym) -> String {
        self.world.name(symbol).to_owned()
    }

    /// Asks for a villager to be of this stage.
    pub fn stage(&mut self, who: usize, stage: Sym) {
        let stage = self.text(stage);
        self.villager(who).stage.get_or_insert(stage);
    }

    /// Asks for a villager to have this personality.
    pub fn personality(&mut self, who: usize, personality: Sym) {
        let personality = self.text(personality);
        self.villager(who).personality.get_or_insert(personality);
    }

    /// Asks for a villager to be a persona.
    pub fn persona(&mut self, who: usize, voice: VoiceId) {
        let id = self.world.catalog.voices[voice].id.clone();
        self.villager(who).persona.get_or_insert(id);
    }

    /// Asks for a villager to have a culture. One asked for later joins it as a smaller share.
    pub fn culture(&mut self, who: usize, culture: Option<Sym>) {
        let id = culture.map_or_else(|| MADE_UP_CULTURE.to_owned(), |culture| self.text(culture));
        let slot = &mut self.villager(who).culture;
        *slot = Some(match slot.take() {
            Some(CultureShares::One(main)) if main != id => CultureShares::Blend([(main, 3.0), (id, 2.0)].into()),
            earlier => earlier.unwrap_or(CultureShares::One(id)),
        });
    }

    /// Asks for a demonym slot to exist for a speaker.
    pub fn demonym(&mut self, who: usize, slot: Sym) {
        let mut cultures = self.world.catalog.cultures.iter();
        let named = cultures.find(|(_, it)| it.demonym.is_some() || it.partly_unknown).map(|(&id, _)| id);
        match (slot.0 - word::SELF_DEMONYM.0) / 3 {
            0 => self.culture(who, named),
            1 => self.culture(1 - who, named),
            _ => {
                self.scenario.place.culture = Some(named.map_or_else(|| MADE_UP_CULTURE.to_owned(), |id| self.text(id)))
            }
        }
    }

    /// Asks for a villager to hold a tag toward the other.
    pub fn tag(&mut self, who: usize, tag: Sym) {
        let Some(source) = self.world.catalog.sources_of_tag(tag).next() else { return self.tag_alone(who, tag) };
        for holder in [who].into_iter().chain(source.is_bond.then_some(1 - who)) {
            source.tags.iter().for_each(|&tag| self.tag_alone(holder, tag));
        }
        if !source.affection.contains(&0.0) {
            let least = 0.0_f64.clamp(*source.affection.start(), *source.affection.end());
            self.relationship(who).affection.get_or_insert(least);
        }
    }

    fn tag_alone(&mut self, who: usize, tag: Sym) {
        let text = self.text(tag);
        let entry = self.relationship(who);
        match tag {
            word::STRANGER => entry.meetings = entry.meetings.or(Some(0)),
            word::FAMILIAR => entry.meetings = entry.meetings.or(Some(10)),
            _ if !entry.tags.contains(&text) => entry.tags.push(text),
            _ => {}
        }
    }

    /// Asks for the two to be keen on talking, or not, unless something else is asked of their relationship.
    pub fn keen(&mut self, keen: bool) {
        if self.scenario.relationship.is_empty() {
            for who in [Self::INITIATOR, Self::RESPONDER] {
                let entry = self.relationship(who);
                (entry.affection, entry.meetings) = if keen { (Some(9.0), Some(10)) } else { (Some(-7.0), None) };
            }
        }
    }

    /// Asks for talk that goes on and on.
    pub fn linger(&mut self) {
        self.scenario.moment.visit_ticks.get_or_insert(20_000);
    }

    /// Asks for the state key `venue` to have this value.
    pub fn venue_kind(&mut self, kind: Sym) {
        self.venue.wanted = true;
        self.venue.id.get_or_insert(format!("example:{}", self.world.name(kind)));
    }

    /// Asks for a `requires` entry to hold.
    pub fn require(&mut self, requirement: &Requirement) {
        let place = &mut self.scenario.place;
        let (list, name) = match requirement.needs {
            RequirementKind::Building(name) => (place.buildings.get_or_insert_default(), name),
            RequirementKind::TalkTag(name) | RequirementKind::HomeTalkTag(name) => {
                place.buildings.get_or_insert_default();
                (place.building_tags.get_or_insert_default(), name)
            }
            RequirementKind::Decoration(name) => (place.decorations.get_or_insert_default(), name),
            RequirementKind::BiomeTag(name) => (place.biome_tags.get_or_insert_default(), name),
            RequirementKind::Amenity(name) => (&mut self.venue.amenities, name),
            RequirementKind::VenueTag(name) => (&mut self.venue.tags, name),
            _ => return self.narrow(|setting| setting.requiring(requirement)),
        };
        let name = self.world.name(name).to_owned();
        if !requirement.negated && !list.contains(&name) {
            list.push(name);
        }
        self.venue.wanted |= matches!(requirement.needs, RequirementKind::Amenity(_) | RequirementKind::VenueTag(_));
    }

    fn narrow(&mut self, narrowed: impl Fn(Setting) -> Option<Setting>) {
        let moment = &mut self.scenario.moment;
        let Some(setting) = narrowed(Setting::new(Context::Hangout)) else { return };
        moment.time = moment.time.or(setting.time);
        if setting.weathers().count() < Weather::ALL.len() {
            moment.weather = moment.weather.or(setting.weathers().next());
        }
    }

    /// Asks for a gate to be open for a speaker.
    pub fn open(&mut self, who: usize, gate: Option<GateId>) {
        let Some(gate) = gate.map(|gate| &self.world.catalog.gates[gate]) else { return };
        let is_of_the_body = |fact: &&Fact| matches!(fact, Fact::Need(_) | Fact::LowMood | Fact::Content);
        let facts = gate.context.iter().filter(|fact| gate.conditions().next().is_some() || is_of_the_body(fact));
        let facts: Vec<_> = facts.filter_map(|&fact| Pheno::of_fact(fact)).collect();
        self.satisfy(who, &Vec::from_iter(facts.iter().chain(gate.conditions())));
        // What two villagers share depends on what one of them was given, so it goes last.
        let is_shared = |fact: &&Fact| matches!(fact, Fact::SharedCulture | Fact::SharedProfession);
        for &fact in gate.context.iter().filter(|fact| !is_shared(fact)).chain(gate.context.iter().filter(is_shared)) {
            self.state(who, fact);
        }
        gate.relationship.iter().for_each(|&tag| self.tag(who, tag));
    }

    pub(super) fn state(&mut self, who: usize, fact: Fact) {
        let other = 1 - who;
        match fact {
            Fact::Stage(stage) => self.stage(who, stage),
            Fact::OtherStage(stage) => self.stage(other, stage),
            Fact::Profession(id) => self.villager(who).profession = Some(self.text(id)),
            Fact::SharedProfession => {
                let shared = self.villager(who).profession.get_or_insert("minecraft:farmer".to_owned()).clone();
                self.villager(other).profession.get_or_insert(shared);
            }
            Fact::Culture(id) => self.culture(who, Some(id)),
            Fact::OtherCulture(id) => self.culture(other, Some(id)),
            Fact::SharedCulture => {
                let any = CultureShares::One(MADE_UP_CULTURE.to_owned());
                let shared = self.villager(who).culture.get_or_insert(any).clone();
                self.villager(other).culture.get_or_insert(shared);
            }
            Fact::Venue(id) => (self.venue.id, self.venue.wanted) = (Some(self.text(id)), true),
            Fact::VenueTag(tag) => {
                self.require(&Requirement { text: tag, negated: false, needs: RequirementKind::VenueTag(tag) })
            }
            Fact::Memory(key) => {
                let key = self.text(key);
                let memories = &mut self.relationship(who).memories;
                memories.extend((!memories.contains(&key)).then_some(key));
            }
            Fact::Strained => self.relationship(who).affection = Some(-6.0),
            _ => self.narrow(|setting| setting.given(fact)),
        }
    }
}
