//! `[place]`, and the venue of `[moment]`.

use indexmap::IndexSet;

use super::VillageSetup;
use crate::catalog::{Context, MOD_VENUES, Names, RequirementKind, Sym, Venue};
use crate::format::{DEFAULT_NAMESPACE, MINECRAFT, qualify};
use crate::world::generate::biomes_and_mobs::{BIOMES, Climate, Word};
use crate::world::scenario::error::Within;
use crate::world::{Scenario, ScenarioError, VenueChoice};

/// The pinned parts of the place; `None` is drawn.
#[derive(Debug, Default)]
pub struct PlaceSetup {
    /// The ones to draw from; never empty.
    pub biomes: Vec<Biome>,
    pub biome_tags: Option<Vec<Sym>>,
    /// The tags that the packs ask for and none of our own biomes has.
    pub foreign_biome_tags: Vec<Sym>,
    pub buildings: Option<Vec<Sym>>,
    pub talk_tags: Option<Vec<Sym>>,
    pub decorations: Option<Vec<Sym>>,
    pub welcomes: Option<Vec<Sym>>,
    /// A place in the setup's cultures, or none at all.
    pub culture: Option<Option<usize>>,
    /// The ones to draw from; never empty.
    pub venues: Vec<Venue>,
    pub venue_is_pinned: bool,
}

/// A biome that a village can stand in.
#[derive(Debug)]
pub struct Biome {
    /// Its place in the setup's words.
    pub word: usize,
    pub climate: Climate,
    pub tags: Vec<Sym>,
}

/// The mod's venue with this id, or else a bare one.
fn venue_without_file(names: &mut Names, id: &str) -> Venue {
    match MOD_VENUES.iter().find(|venue| venue.id == id) {
        Some(venue) => Venue::new(names, id, &venue.amenities, &venue.tags),
        None => Venue::new(names, id, &[], &[]),
    }
}

impl VillageSetup {
    pub(super) fn unpinned_place(&mut self) -> PlaceSetup {
        let (mentions, known) = (&self.world.mentions, &self.world.catalog.venues);
        let mut foreign_biome_tags = mentions.biome_tags.clone();
        foreign_biome_tags.retain(|&tag| !BIOMES.iter().any(|(.., tags)| tags.contains(&self.names.text(tag))));
        let named = mentions.venues.iter().map(|&id| self.world.name(id));
        let invented = named
            .chain(known.is_empty().then_some("townstead:village_square"))
            .map(|id| venue_without_file(&mut self.names, id));
        let venues = known.iter().cloned().chain(invented).collect();
        let world = self.world.clone();
        let named = world.mentions.biomes.iter().map(|&id| world.name(id));
        let biomes = BIOMES.iter().map(|it| it.0).chain(named.filter(|&id| BIOMES.iter().all(|it| it.0 != id)));
        PlaceSetup {
            biomes: biomes.map(|id| self.add_biome(id)).collect(),
            foreign_biome_tags,
            venues,
            ..PlaceSetup::default()
        }
    }

    pub(super) fn pin_place(&mut self, scenario: &Scenario) -> Result<(), ScenarioError> {
        let place = &scenario.place;
        if let Some(id) = &place.biome {
            self.place.biomes = vec![self.add_biome(&qualify(id, MINECRAFT))];
        } else if let Some(weather) = scenario.moment.weather {
            self.place.biomes.retain(|biome| biome.climate.weather_weights()[weather as usize] > 0.0);
        }
        let mut ids = |list: &Option<Vec<String>>, namespace: &str| {
            list.as_ref().map(|ids| ids.iter().map(|id| self.names.intern(&qualify(id, namespace))).collect())
        };
        (self.place.biome_tags, self.place.decorations) =
            (ids(&place.biome_tags, MINECRAFT), ids(&place.decorations, DEFAULT_NAMESPACE));
        [self.place.buildings, self.place.talk_tags, self.place.welcomes] =
            [&place.buildings, &place.building_tags, &place.welcomes]
                .map(|list| list.as_deref().map(|names| self.intern_all(names)));
        self.place.culture =
            place.culture.as_deref().map(|id| self.find_culture(id)).transpose().within("culture").within("place")?;
        scenario.moment.venue.as_ref().map_or(Ok(()), |venue| self.pin_venue(venue)).within("venue").within("moment")
    }

    pub(in crate::world) fn add_biome(&mut self, id: &str) -> Biome {
        let (climate, tags) =
            BIOMES.iter().find(|known| known.0 == id).map_or((Climate::Mild, &[][..]), |it| (it.1, it.2));
        self.words.push(Word::biome(id));
        Biome { word: self.words.len() - 1, climate, tags: tags.iter().map(|tag| self.names.intern(tag)).collect() }
    }

    fn pin_venue(&mut self, choice: &VenueChoice) -> Result<(), ScenarioError> {
        if *self.moment.context.get_or_insert(Context::Hangout) == Context::Idle {
            return Err(ScenarioError::new(
                "Villagers are at a venue only during a hangout. Add context = \"hangout\".",
            ));
        }
        self.place.venue_is_pinned = true;
        match choice {
            VenueChoice::Described { id, amenities, tags } => {
                self.place.venues = vec![Venue::new(&mut self.names, id, amenities, tags)]
            }
            VenueChoice::Id(id) => {
                let mut venues = std::mem::take(&mut self.place.venues);
                venues.extend(MOD_VENUES.iter().map(|it| venue_without_file(&mut self.names, &it.id)));
                let known = IndexSet::<_>::from_iter(venues.iter().map(|venue| venue.id));
                let id = self.one_of("venue", &qualify(id, DEFAULT_NAMESPACE), known.iter().copied())?;
                self.place.venues = Vec::from_iter(venues.into_iter().find(|venue| venue.id == id));
            }
        }
        Ok(())
    }

    /// Whether a requirement's subject is there in every village, or in none, if the scenario settles that.
    pub fn pins(&self, needs: RequirementKind) -> Option<bool> {
        let place = &self.place;
        let venue = place.venues.first().filter(|_| place.venue_is_pinned);
        match needs {
            RequirementKind::Building(kind) => Some(place.buildings.as_ref()?.contains(&kind)),
            RequirementKind::Decoration(id) => Some(place.decorations.as_ref()?.contains(&id)),
            RequirementKind::BiomeTag(tag) => Some(place.biome_tags.as_ref()?.contains(&tag)),
            RequirementKind::Amenity(amenity) => Some(venue?.amenities.contains(&amenity)),
            RequirementKind::VenueTag(tag) => venue.map(|venue| venue.has_tag(tag)),
            RequirementKind::TalkTag(tag) | RequirementKind::HomeTalkTag(tag)
                if place.talk_tags.as_ref()?.contains(&tag) =>
            {
                Some(true)
            }
            RequirementKind::TalkTag(tag) | RequirementKind::HomeTalkTag(tag) => {
                Some(self.world.catalog.talk_tags_of(place.buildings.as_ref()?).any(|each| each == tag))
            }
            _ => None,
        }
    }
}
