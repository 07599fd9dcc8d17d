//! The names of each kind that the game and the packs have, with their help.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashSet;

use super::help::{Help, Offer, offers};
use super::words;
use crate::catalog::mod_names::{BIOMES, BOND_KINDS, PROFESSIONS, STATES};
use crate::catalog::{
    Catalog, Fact, NameKind, Named, Part, RequirementKind, STAGES, Sym, TWO_NAMED_PERSONALITIES, VoiceId,
};
use crate::english::count;
use crate::format::pheno::Names;
use crate::format::{Defined, short_id};
use crate::lint::{Context, KeyUse, LangKeys};
use crate::text::{ENGLISH, frame_key};
use crate::world::source_ids;

pub const MEMORY: &str = "Something that a villager can remember about another.";
pub const QUALITY: &str = "One side of how a villager feels about another.";
pub const STATE: &str = "A state that a villager can be in.";

pub fn explained(field: &str) -> Vec<Offer> {
    words::of(field).iter().map(|&(word, meaning)| Offer::new(word, Help::new(meaning))).collect()
}

pub struct Known<'c>(pub &'c Context);

impl<'c> Known<'c> {
    fn catalog(&self) -> &'c Catalog {
        &self.0.catalog
    }

    pub fn texts<'s>(&self, symbols: impl IntoIterator<Item = &'s Sym>) -> Vec<&'c str> {
        symbols.into_iter().map(|&it| self.0.name(it)).collect()
    }

    pub fn named(&self, kind: Named, sentence: &'static str) -> Vec<Offer> {
        offers(self.catalog().known(kind), sentence)
    }

    /// With `for_lines`, those that are worth adding to. Otherwise, those that have parts.
    pub fn pools(&self, for_lines: bool) -> Vec<Offer> {
        let (catalog, frames) = (self.catalog(), self.catalog().frames_by_pool());
        let wanted = catalog.pools.entries().filter(|(id, pool)| match for_lines {
            true => !frames[*id].is_empty() || pool.parts.iter().any(|&part| !self.0.is_dead(part)),
            false => !pool.parts.is_empty(),
        });
        let offers = wanted.map(|(id, pool)| {
            let is_drawn_from = !frames[id].is_empty() || catalog.encounters.iter().any(|it| it.bridge == Some(id));
            let need =
                if is_drawn_from { "" } else { " No frame names it, so its lines need `answers` or `responds`." };
            let mut lines = pool.parts.iter().map(|&id| &catalog.parts[id]).filter(|part| !part.is_empty());
            let help = Help::new(format!("A pool with {}.{need}", count(lines.clone().count(), "line")));
            Offer::new(&pool.id, help.quoting("The first is:", lines.next().map_or("", Part::source)))
        });
        offers.collect()
    }

    pub fn moves(&self) -> Vec<Offer> {
        let catalog = self.catalog();
        let offers = catalog.moves.iter().filter(|it| it.origin.is_some()).map(|it| {
            let pools = it.frames.iter().flat_map(|&frame| catalog.frames[frame].pools());
            let help =
                Help::new(format!("A move, which is what a line does. It has {}.", count(it.frames.len(), "frame")));
            Offer::new(
                &it.id,
                help.listing("Its lines come from these pools:", pools.map(|it| short_id(&catalog.pools[it].id))),
            )
        });
        offers.collect()
    }

    pub fn pairs(&self) -> Vec<Offer> {
        let offers = self.catalog().pairs.iter().filter(|it| it.origin.is_some()).map(|pair| {
            let reply = if pair.required { "must" } else { "may" };
            let help =
                format!("A pair. After a part `opens` it, the listener {reply} reply with one that `responds` to it.");
            Offer::new(self.0.name(pair.id), Help::new(help))
        });
        offers.collect()
    }

    pub fn subjects(&self) -> Vec<Offer> {
        let offers = self.catalog().subjects.entries().map(|(id, subject)| {
            let slots = self.0.world.source_outputs[id].cases.iter().flat_map(|case| &case.slots);
            let source = words::meaning("source", &subject.source).and_then(|it| it.split(" It fills").next());
            let help = Help::new(format!(
                "A subject. {}",
                source.unwrap_or("Villagers talk about it when its source offers it.")
            ));
            Offer::new(self.0.name(subject.id), help.listing("Its slots are:", slots.map(|slot| self.0.name(slot.0))))
        });
        offers.collect()
    }

    pub fn subject_tags(&self) -> Vec<Offer> {
        let offers = self.catalog().documents.subject_tags.iter().map(|tag| {
            let help = Help::new("A list of subjects.").listing("It has:", tag.value.values.iter().map(|it| &**it));
            Offer::new(format!("#{}", tag.id), help)
        });
        offers.collect()
    }

    pub fn topics_without_subjects(&self) -> Vec<Offer> {
        let topics = self.catalog().topics.iter().filter(|topic| topic.subjects.0.is_none());
        offers(self.texts(topics.map(|topic| &topic.id)), "A topic that has no subjects, so its own id stands for it.")
    }

    pub fn sources(&self) -> Vec<Offer> {
        // The others never give anything to talk about.
        let own = source_ids().filter_map(|id| Some(Offer::new(id, Help::new(words::meaning("source", id)?))));
        own.chain(offers(&self.catalog().vocabulary.sources, "A source from another mod.")).collect()
    }

    pub fn voices(&self, own_id: &str) -> Vec<Offer> {
        let catalog = self.catalog();
        let files = catalog.voices.iter().filter(|it| it.origin.is_some() && it.id != own_id).map(|voice| {
            let help = Help::new("A voice, which is how a culture talks.");
            Offer::new(&voice.id, help.listing("These cultures have it:", self.texts(&voice.cultures)))
        });
        let common = offers([&catalog.voices[VoiceId::COMMON].id], "The voice that every villager has.");
        [common, files.collect(), self.named(Named::Persona, "The voice of one named character.")].concat()
    }

    pub fn cultures(&self) -> Vec<Offer> {
        offers(self.texts(self.catalog().cultures.keys()), "A culture that villagers can belong to.")
    }

    pub fn events(&self) -> Vec<Offer> {
        let offers = self.catalog().events.iter().filter(|it| it.1.is_told).map(|(id, event)| {
            Offer::new(id, Help::new("An event that villagers can tell of.").listing("Its roles are:", event.people()))
        });
        offers.collect()
    }

    /// The values of a field of parts, each with the first text that has it.
    pub fn of_parts(&self, field: fn(&Part) -> Option<Sym>, sentence: &'static str, lead: &str) -> Vec<Offer> {
        let mut seen = FxHashSet::default();
        let parts = self.catalog().spoken_parts().filter_map(|(_, part)| Some((field(part)?, part)));
        let firsts = parts.filter(|it| seen.insert(it.0));
        firsts.map(|(it, part)| Offer::new(self.0.name(it), Help::new(sentence).quoting(lead, part.source()))).collect()
    }

    pub fn state_keys(&self, slots: Vec<&str>) -> Vec<Offer> {
        let keys = BTreeSet::from_iter(self.0.state_values().into_keys().chain(Context::OPEN_STATE_KEYS));
        let revealed = slots.into_iter().map(|slot| format!("revealed.{slot}"));
        let revealed =
            offers(revealed, "This is `true` once someone has named the slot. Write `!true` for before that.");
        revealed.into_iter().chain(keys.into_iter().map(state_key)).collect()
    }

    pub fn set_keys(&self) -> Vec<Offer> {
        let keys = self.catalog().parts.iter().flat_map(|part| &part.traits.sets).map(|set| self.0.name(set.0));
        BTreeSet::from_iter(keys.chain(["reaction"])).into_iter().map(state_key).collect()
    }

    pub fn registers(&self) -> Vec<Offer> {
        let given = self.catalog().occurrences(NameKind::Register).filter(|it| it.field == "register");
        let given = offers(
            BTreeSet::from_iter(given.map(|it| &it.text)),
            "A tone of talk, which a subject, topic or turn has.",
        );
        [offers(["ambient"], "The tone of everyday talk."), given].concat()
    }

    pub fn valences(&self) -> Vec<Offer> {
        let cases = self.0.world.source_outputs.iter().flat_map(|given| &given.cases);
        offers(self.texts(cases.map(|case| &case.valence)), "A valence that a subject gives one of its events.")
    }

    fn stage_names(&self) -> impl Iterator<Item = &'c str> + use<'c> {
        STAGES.into_iter().chain(self.catalog().vocabulary.stages.iter().map(String::as_str))
    }

    pub fn stages(&self) -> Vec<Offer> {
        offers(self.stage_names(), "A stage of life.")
    }

    pub fn personalities(&self) -> Vec<Offer> {
        let offers = self.texts(&self.catalog().personalities).into_iter().map(|name| {
            let help = match TWO_NAMED_PERSONALITIES.iter().find(|pair| pair.contains(&name)) {
                Some([one, other]) => Help::new(format!(
                    "A personality. It is `{one}` for some players and `{other}` for others, so list both."
                )),
                None => Help::new("A personality."),
            };
            Offer::new(name, help)
        });
        offers.collect()
    }

    pub fn relationships(&self) -> Vec<Offer> {
        let others = offers(
            self.texts(&self.catalog().relationship_tags),
            "A tag that a bond or a relationship descriptor gives.",
        );
        [explained("relationship"), others].concat()
    }

    pub fn requirements(&self) -> Vec<Offer> {
        let catalog = self.catalog();
        let known = |kind| Vec::from_iter(catalog.known(kind).iter().map(String::as_str));
        let mods = catalog.requirements.iter().filter_map(|it| match it.needs {
            RequirementKind::Mod(id) => Some(self.0.name(id)),
            _ => None,
        });
        prefixed([
            ("time", vec!["day"], "It is daytime."),
            ("time", vec!["night"], "It is night."),
            ("here.building_tag", self.texts(&catalog.talk_tags), "The village has a building with this talk tag."),
            (
                "home.building_tag",
                self.texts(&catalog.talk_tags),
                "The speaker's home village has a building with this talk tag.",
            ),
            ("venue.amenity", known(Named::Amenity), "The two are at a hangout that has this amenity."),
            ("venue.tag", known(Named::VenueTag), "The two are at a hangout that has this tag."),
            ("here.decoration", known(Named::Decoration), "The village has this decoration."),
            ("here.building", known(Named::Building), "The village has a building of this type."),
            ("here.biome_tag", known(Named::BiomeTag), "The village is in a biome that has this tag."),
            ("mod", mods.collect(), "This mod is installed."),
        ])
    }

    pub fn facts(&self) -> Vec<Offer> {
        let catalog = self.catalog();
        let known = |kind| Vec::from_iter(catalog.known(kind).iter().map(String::as_str).filter(|it| it.contains(':')));
        let (cultures, jobs) =
            (self.texts(catalog.cultures.values().map(|it| &it.top)), Vec::from_iter(PROFESSIONS.ids()));
        let fixed =
            Fact::FIXED.map(|fact| Offer::new(fact, Help::new(words::meaning("context", fact).unwrap_or_default())));
        let named = prefixed([
            ("stage", self.stage_names().collect(), "The speaker is at this stage of life."),
            ("other_stage", self.stage_names().collect(), "The listener is at this stage of life."),
            ("culture", cultures.clone(), "The speaker belongs to this culture."),
            ("other_culture", cultures, "The listener belongs to this culture."),
            ("profession", jobs.iter().map(String::as_str).collect(), "The speaker has this job."),
            ("venue", known(Named::Venue), "The two are at this hangout."),
            ("venue_tag", known(Named::VenueTag), "The two are at a hangout that has this tag."),
            ("memory", known(Named::Memory), "The speaker remembers this about the listener."),
        ]);
        fixed.into_iter().chain(named).collect()
    }

    /// The keys that have English and are no part's.
    pub fn set_piece_keys(&self) -> Vec<Offer> {
        let catalog = self.catalog();
        let keys = catalog.translations.keys(ENGLISH).filter(|key| catalog.part_by_key(key).is_none());
        let offers = BTreeSet::from_iter(keys).into_iter().filter_map(|key| {
            let english = catalog.translations.saved(ENGLISH, key)?;
            let is_line = self.0.sources.is_own(english.file) || catalog.set_pieces.find(key).is_some();
            is_line.then(|| {
                Offer::new(key, Help::new("A whole line, from a lang file.").quoting("In English:", &english.text))
            })
        });
        offers.collect()
    }

    /// The keys of joinings, and of the names that have English in a lang file.
    pub fn joining_and_name_keys(&self) -> Vec<Offer> {
        let (catalog, uses) = (self.catalog(), LangKeys::new(self.0));
        let usual = catalog.frames.iter().filter(|frame| frame.slots.len() > 1);
        let usual = usual.map(|it| (it.key.clone().unwrap_or_else(|| frame_key(it.slots.len())), it.slots.len()));
        let joinings = BTreeMap::from_iter(usual).into_iter().map(|(key, parts)| {
            let spaced = Vec::from_iter((1..=parts).map(|part| format!("%{part}$s"))).join(" ");
            let english = catalog.translations.get(ENGLISH, &key).map_or(spaced, |it| it.text.clone());
            let help = Help::new("How the parts of a line are joined. `%1$s` is the first part.");
            Offer::new(key, help.quoting("In English:", english))
        });
        let keys = catalog.translations.keys(ENGLISH).filter(|key| uses.use_of(key) == Some(KeyUse::Name));
        let names = BTreeSet::from_iter(keys).into_iter().filter_map(|key| {
            let help = Help::new("The name of a biome or a mob, as a placeholder prints it.");
            Some(Offer::new(key, help.quoting("In English:", &catalog.translations.get(ENGLISH, key)?.text)))
        });
        joinings.chain(names).collect()
    }

    pub fn in_pheno(&self, names: Names) -> Vec<Offer> {
        let catalog = self.catalog();
        match names {
            Names::Profession => offers(PROFESSIONS.ids(), "A job."),
            Names::Personality => self.personalities(),
            Names::State => offers(STATES.ids(), STATE),
            Names::Quality => self.named(Named::Quality, QUALITY),
            Names::Memory => self.named(Named::Memory, MEMORY),
            Names::Bond => {
                let files = catalog.documents.definitions.iter().filter(|it| it.kind == Defined::Bond);
                offers(BOND_KINDS.ids().chain(files.map(|it| it.id.clone())), "A kind of bond between two villagers.")
            }
            Names::Persona => offers(
                catalog.known(Named::Persona).iter().map(|it| it.replacen(":persona/", ":", 1)),
                "A named character.",
            ),
            Names::Building => self.named(Named::Building, "A type of building."),
            Names::Decoration => self.named(Named::Decoration, "A decoration in a village."),
            Names::Biome => offers(BIOMES.ids(), "A biome."),
            Names::BiomeTag => self.named(Named::BiomeTag, "A tag that some biomes have."),
        }
    }
}

fn state_key(key: &str) -> Offer {
    Offer::new(key, Help::new(words::meaning("state", key).unwrap_or("A key that some part writes in its `sets`.")))
}

fn prefixed<const KINDS: usize>(kinds: [(&str, Vec<&str>, &'static str); KINDS]) -> Vec<Offer> {
    let of_kind =
        |(kind, names, sentence): (&str, Vec<&str>, _)| offers(names.iter().map(|it| format!("{kind}:{it}")), sentence);
    kinds.into_iter().flat_map(of_kind).collect()
}
