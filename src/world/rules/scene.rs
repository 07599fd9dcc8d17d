//! Two villagers about to talk, and the truth of every fact, requirement and gate between them.

use crate::catalog::{Fact, Gate, Pheno, Requirement, RequirementKind, Sym, TopicId, Venue, WrittenTest};
use crate::world::rules::bond::{AFFECTION_PER_REGARD, Bond, bond_key, person};
use crate::world::villager::LOW_MOOD;
use crate::world::{Aftermath, Meeting, Moment, SceneReadings, Tags, Time, Village, Villager, Weather};

const STRAINED_FACT_AFFECTION: f32 = -4.0;

/// One of the two in a conversation.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Side {
    /// The one who starts.
    A,
    B,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::A, Self::B];

    /// The one who listens when this one speaks.
    pub fn other(self) -> Self {
        if self == Self::A { Self::B } else { Self::A }
    }
}

/// One villager, as they stand toward the other.
#[derive(Debug, Clone)]
pub struct Party<'v> {
    /// Their place in the village's people.
    pub index: usize,
    pub villager: &'v Villager,
    pub affection: f32,
    pub tags: Tags<'v>,
    /// Their mood, with this conversation's outcomes.
    pub(super) mood: f32,
    /// How many outcomes have changed their mood and opinions today.
    pub(super) outcomes_today: u8,
    /// Those from before this conversation.
    pub(super) memories: &'v [Sym],
    /// The oldest ancestor of their largest culture.
    culture: Sym,
}

/// The world as one conversation sees it. Only its own [`Aftermath`] changes it.
#[derive(Debug, Clone)]
pub struct Scene<'v> {
    pub village: &'v Village<'v>,
    pub moment: Moment,
    pub venue: Option<&'v Venue>,
    pub meetings: u32,
    /// The last topics that the two finished.
    pub history: &'v [TopicId],
    pub seed: u64,
    /// How many topics were picked so far.
    pub picks: u32,
    pub aftermath: Aftermath,
    pub(super) bond: Option<&'v Bond>,
    pub(super) parties: [Party<'v>; 2],
}

impl<'v> Scene<'v> {
    pub fn new(village: &'v Village<'v>, meeting: &Meeting) -> Self {
        let [first, second] = meeting.villagers;
        let bond = village.bonds.get(&bond_key(first, second).0);
        let meetings = bond.map_or(0, |bond| bond.meetings);
        let fellowship = &village.fellowship;
        let household = fellowship.household(person(first));
        let are_family = household.is_some() && household == fellowship.household(person(second));
        let are_partners = fellowship.partner(person(first)) == Some(person(second));
        let party = |index: usize, toward: usize| {
            let (villager, side) = (&village.people[index], bond_key(index, toward).1);
            let affection = (fellowship.regard(person(index), person(toward)) * AFFECTION_PER_REGARD) as f32;
            let tags = Tags::lasting(bond.map_or(&[], |bond| &bond.tags[side]), are_family, are_partners);
            let culture =
                villager.cultures.first().map_or(Sym::NONE, |&(main, _)| village.setup.cultures_by_id[main].top);
            Party {
                index,
                villager,
                affection,
                tags: tags.at(affection, meetings),
                mood: villager.mood,
                outcomes_today: villager.outcomes_today,
                memories: bond.map_or(&[], |bond| &bond.memories[side]),
                culture,
            }
        };
        Self {
            village,
            moment: meeting.moment,
            venue: meeting.moment.venue.map(|venue| &village.place.venues[venue]),
            meetings,
            history: bond.map_or(&[], |bond| &bond.history),
            seed: meeting.seed,
            picks: 0,
            aftermath: Aftermath::default(),
            bond,
            parties: [party(first, second), party(second, first)],
        }
    }

    #[inline]
    pub fn party(&self, side: Side) -> &Party<'v> {
        &self.parties[side as usize]
    }

    #[inline]
    pub fn villager(&self, side: Side) -> &'v Villager {
        self.party(side).villager
    }

    /// Whether a context fact is true for a speaker.
    pub fn states(&self, side: Side, fact: Fact) -> bool {
        let (party, counterpart) = (self.party(side), self.party(side.other()));
        let (speaker, listener) = (party.villager, counterpart.villager);
        match fact {
            Fact::Day => self.moment.time == Time::Day,
            Fact::Night => self.moment.time == Time::Night,
            Fact::Rain => self.moment.weather != Weather::Clear,
            Fact::Clear => self.moment.weather == Weather::Clear,
            Fact::Need(kind) => speaker.needs.has(kind),
            Fact::LowMood => party.mood < LOW_MOOD,
            Fact::Content => party.mood >= LOW_MOOD,
            Fact::Stage(stage) => speaker.stage == stage || speaker.stage_id == stage,
            Fact::OtherStage(stage) => listener.stage == stage || listener.stage_id == stage,
            Fact::Profession(id) => speaker.profession == id,
            Fact::SharedProfession => speaker.profession == listener.profession,
            Fact::Culture(id) => party.culture == id,
            Fact::OtherCulture(id) => counterpart.culture == id,
            Fact::SharedCulture => party.culture != Sym::NONE && party.culture == counterpart.culture,
            Fact::Hangout => self.venue.is_some(),
            Fact::Venue(id) => self.venue.is_some_and(|venue| venue.id == id),
            Fact::VenueTag(tag) => self.venue.is_some_and(|venue| tag.is_among(&venue.tags)),
            Fact::Memory(key) => self.remembers(side, key),
            Fact::Strained => party.affection <= STRAINED_FACT_AFFECTION,
            Fact::Always => true,
            Fact::Unknown(_) => false,
        }
    }

    /// Whether a `requires` entry holds.
    pub fn meets(&self, requirement: &Requirement) -> bool {
        let place = &self.village.place;
        let holds = match requirement.needs {
            RequirementKind::Building(kind) => kind.is_among(&place.buildings),
            // Nobody in our villages is a visitor.
            RequirementKind::TalkTag(tag) | RequirementKind::HomeTalkTag(tag) => tag.is_among(&place.talk_tags),
            RequirementKind::Decoration(id) => id.is_among(&place.decorations),
            RequirementKind::BiomeTag(tag) => tag.is_among(&place.biome_tags),
            RequirementKind::Amenity(amenity) => self.venue.is_some_and(|venue| amenity.is_among(&venue.amenities)),
            RequirementKind::VenueTag(tag) => self.venue.is_some_and(|venue| venue.has_tag(tag)),
            RequirementKind::Day => self.moment.time == Time::Day,
            RequirementKind::Night => self.moment.time == Time::Night,
            RequirementKind::Mod(id) => id.is_among(&place.mods),
            RequirementKind::RealmMember | RequirementKind::Unknown => false,
        };
        holds != requirement.negated
    }

    /// Whether a gate lets a speaker through at all, after so many composed lines.
    #[inline]
    pub fn opens(&self, side: Side, gate: &Gate, line: u32) -> bool {
        gate.context.iter().all(|&fact| self.states(side, fact))
            && gate.relationship.iter().all(|&tag| self.party(side).tags.has(tag))
            && gate.conditions().all(|it| it.holds(&SceneReadings { scene: self, side, line }, false) == Ok(true))
    }

    /// The first of a gate's Pheno conditions that does not hold.
    pub fn failed_condition<'g>(&self, side: Side, gate: &'g Gate, line: u32) -> Option<&'g Pheno> {
        gate.conditions().find(|it| it.holds(&SceneReadings { scene: self, side, line }, false) != Ok(true))
    }

    /// The innermost Pheno test that, alone, keeps a gate shut.
    pub fn failed_test<'g>(&self, side: Side, gate: &'g Gate, line: u32) -> Option<&'g WrittenTest> {
        let readings = SceneReadings { scene: self, side, line };
        let fails = |test: &Pheno, of_other, wanted| test.holds(&readings, of_other) != Ok(wanted);
        self.failed_condition(side, gate, line)?.culprit(false, true, &fails)
    }

    /// The value of a gate that is open.
    #[inline]
    pub fn weigh(&self, side: Side, gate: &Gate, line: u32) -> f32 {
        let party = self.party(side);
        let held = gate.relationship_weights.named.iter().filter(|(tag, _)| party.tags.has(*tag));
        let by_tags = held.map(|entry| entry.1).reduce(|product, weight| product * weight);
        let by_personality = gate.personality_weights.of(party.villager.personality);
        by_personality
            * by_tags.unwrap_or(gate.relationship_weights.default)
            * gate.factor(&SceneReadings { scene: self, side, line })
    }

    /// The value of the gate of a topic, turn or subject.
    #[inline]
    pub fn gate(&self, side: Side, gate: &Gate) -> f32 {
        if self.opens(side, gate, self.picks) { self.weigh(side, gate, self.picks) } else { 0.0 }
    }
}
