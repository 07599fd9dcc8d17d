//! The names that a field takes, spelt as the game needs them in that file.

use std::collections::BTreeSet;

use rustc_hash::FxHashSet;
use serde_json::Value;

use super::completion::MOST_ITEMS;
use super::help::{Help, Offer, offers};
use super::known::{Known, MEMORY, QUALITY, explained};
use super::{Site, words};
use crate::catalog::Named;
use crate::format::pheno::Names;
use crate::format::{DEFAULT_NAMESPACE, Family, MINECRAFT, id_path};
use crate::lint::Context;
use crate::project::Analysis;
use crate::text::{ENGLISH, locale_code};
use crate::translate::{self, Kind, Owner};

/// What a field takes.
#[derive(Default)]
pub(super) struct Choices {
    pub offers: Vec<Offer>,
    /// The one that a bare id gets here, if they are ids.
    pub namespace: Option<&'static str>,
    /// A `!` may stand before one.
    pub can_negate: bool,
    /// Writing a new name makes it exist.
    pub is_open: bool,
}

impl From<Vec<Offer>> for Choices {
    fn from(offers: Vec<Offer>) -> Self {
        Self { offers, ..Self::default() }
    }
}

impl Site<'_> {
    /// Each once. Ids are in full.
    pub(super) fn choices(&self) -> Choices {
        let mut choices = self.fixed_choices().or_else(|| self.names(self.analysis?)).unwrap_or_default();
        let listed = self.expected.values().filter_map(Value::as_str).filter(|_| !self.cursor.is_key);
        choices.offers.extend(listed.map(|word| Offer::new(word, self.help_for_word(word))));
        let mut seen = FxHashSet::default();
        choices.offers.retain(|offer| !offer.name.is_empty() && seen.insert(offer.name.clone()));
        choices
    }

    pub(super) fn help_for_word(&self, word: &str) -> Help {
        let field = self.expected.path.iter().rfind(|&&it| it != "*").filter(|_| self.expected.pheno.is_none());
        let meaning = field.and_then(|field| words::meaning(field, word));
        Help::new(meaning.or(self.expected.description).unwrap_or_default())
    }

    /// Those that need no pack.
    fn fixed_choices(&self) -> Option<Choices> {
        let turns = |turns: &Value| Vec::from_iter(turns.as_object().into_iter().flatten().map(|it| it.0.clone()));
        let found = match (self.family, &self.expected.path[..]) {
            _ if self.cursor.is_key => return None,
            (_, [.., "type"])
                if let Some((sort, _)) = self.expected.pheno.filter(|_| self.expected.values().next().is_none()) =>
            {
                sort.types().filter(|it| it.never.is_none()).map(|it| Offer::new(it.name, Help::new(it.help))).collect()
            }
            (Family::Topic, ["start"]) => {
                offers(turns(&self.cursor.root()["turns"]), "The topic starts with this turn.")
            }
            (Family::Topic, ["turns", "*", "replies"]) => {
                offers(turns(&self.cursor.levels.get(1)?.others), "This turn of the topic may come next.")
            }
            (Family::Encounter, ["topics", "until"]) => explained("until"),
            (Family::Line | Family::Pool, [.., "provenance"]) => explained("provenance"),
            _ => return None,
        };
        Some(found.into())
    }

    fn names(&self, analysis: &Analysis) -> Option<Choices> {
        use Family::{AssetLang, Building, Culture, Descriptor, Lang, Subject, SubjectTag, Topic, Venue, Voice};
        let (context, is_key) = (&analysis.context, self.cursor.is_key);
        let (catalog, known) = (&*context.catalog, Known(context));
        if self.expected.pheno.is_some() {
            let field = self.expected.pheno_field().filter(|_| !is_key)?;
            return Some(Choices { namespace: field.namespace, ..known.in_pheno(field.names?).into() });
        }
        let namespace = Some(if matches!(self.family, Topic | SubjectTag) { MINECRAFT } else { DEFAULT_NAMESPACE });
        let ids = |offers| Choices { offers, namespace, ..Choices::default() };
        let open = |offers| Choices { offers, is_open: true, ..Choices::default() };
        let negatable = |offers| Choices { offers, can_negate: true, ..Choices::default() };
        let with_default =
            |offers: Vec<_>| [offers, self::offers(["default"], "All that are not listed here.")].concat();
        if is_key {
            return Some(match (self.family, &self.expected.path[..]) {
                (Lang | AssetLang, ["*"]) => self.translation_keys(analysis).into(),
                (_, [.., "state", "*"]) => known.state_keys(self.slot_names(context)).into(),
                (_, [.., "sets", "*"]) => open(known.set_keys()),
                (_, [.., "persp", "*"]) => self.slot_offers(context, true).into(),
                (_, [.., "personality_weights", "*"]) => with_default(known.personalities()).into(),
                (_, ["chattiness", "personality", "*"]) => known.personalities().into(),
                (_, [.., "relationship_weights", "*"]) => with_default(known.relationships()).into(),
                (Voice, ["flavor", "*"]) => known.registers().into(),
                (Voice, ["stage_flavor", "*"]) => known.stages().into(),
                (Subject, ["slots", "*"]) => self.slot_offers(context, false).into(),
                (Subject, ["source", "events", "*"]) => known.events().into(),
                _ => return None,
            });
        }
        Some(match (self.family, &self.expected.path[..]) {
            (Family::Line, ["pool"]) => ids(known.pools(true)),
            (_, ["frames", "slots"]) => {
                let answer = offers(["@answer"], "A part that answers the question that is open.");
                let response = offers(["@response"], "A part that replies to the pair that is open.");
                ids([known.pools(false), answer, response].concat())
            }
            (_, [.., "pool" | "bridge_pool"]) => ids(known.pools(false)),
            (_, [.., "voice" | "extends"]) => ids(known.voices(&self.id)),
            (_, [.., "move" | "moves" | "follow_up" | "sequence" | "remark_move"]) => ids(known.moves()),
            (_, [.., "opens" | "responds"]) => ids(known.pairs()),
            (_, [.., "subjects"]) => ids([known.subjects(), known.subject_tags()].concat()),
            (SubjectTag, ["values"]) => ids(known.subjects()),
            (Topic, ["associated"]) => [known.subjects(), known.topics_without_subjects()].concat().into(),
            (Topic, ["turns", "*", "lines"]) => known.set_piece_keys().into(),
            (Voice, ["cultures"]) | (Culture, ["parent"]) => open(known.cultures()),
            (Subject, ["source", "type"]) => ids(known.sources()),
            (Subject, ["source", "state"]) => known.in_pheno(Names::State).into(),
            (Subject, ["source", "events", "*", "roles", "*"]) => {
                offers(catalog.events.get(self.cursor.key(2)?)?.people(), "The person who had this role in the event.")
                    .into()
            }
            (Subject, ["symmetric"]) => self.slot_offers(context, true).into(),
            (Subject, ["valence"] | ["source", ..]) | (Family::Encounter, ["context"]) => return None,
            (_, [.., "asks"]) => {
                open(known.of_parts(|part| part.traits.answers, "A kind of question.", "One answer is:"))
            }
            (_, [.., "answers"]) => {
                known.of_parts(|part| part.traits.asks, "A kind of question.", "It is asked as:").into()
            }
            (_, [.., "thread"]) => {
                open(known.of_parts(|part| part.traits.thread, "A point that parts are about.", "One is:"))
            }
            (_, [.., "form"]) => open(known.of_parts(|part| Some(part.traits.form), "A kind of statement.", "One is:")),
            (_, [.., "about"]) => self.slot_offers(context, false).into(),
            (_, [.., "variant" | "variants"]) => self.variants(context).into(),
            (_, [.., "state", "*"]) => negatable(self.state_values(context)?),
            (_, [.., "sets", "*"]) => open(self.state_values(context)?),
            (_, [.., "register"]) => open(known.registers()),
            (_, [.., "registers"]) => negatable(known.registers()),
            (_, [.., "valence"]) => [explained("valence"), known.valences()].concat().into(),
            (_, [.., "stages"]) => known.stages().into(),
            (_, [.., "personalities"]) => known.personalities().into(),
            (_, [.., "relationship"]) => known.relationships().into(),
            (Descriptor, ["tags"]) => open(known.relationships()),
            (_, [.., "requires"]) => negatable(known.requirements()),
            (_, [.., "context"]) => known.facts().into(),
            (_, [.., "performance"]) => known.named(Named::Performance, "A movement of the villager's body.").into(),
            (_, [.., "expression"]) => known.named(Named::Expression, "A feeling that the villager shows.").into(),
            (_, [.., "memory" | "initiator_memory" | "responder_memory"]) => {
                known.named(Named::NewMemory, MEMORY).into()
            }
            (_, [.., "quality"]) => known.named(Named::Quality, QUALITY).into(),
            (Building, ["talk", "tags"]) => {
                open(offers(known.texts(&catalog.talk_tags), "A tag that lines can ask for in `requires`."))
            }
            (Venue, ["tags"]) => open(known.named(Named::VenueTag, "A tag that lines can ask for with `venue.tag:`.")),
            (Venue, ["amenities"]) => {
                open(known.named(Named::Amenity, "Lines can ask for this with `venue.amenity:`."))
            }
            _ => return None,
        })
    }

    fn state_values(&self, context: &Context) -> Option<Vec<Offer>> {
        let key = self.cursor.levels.iter().rev().find_map(|level| level.key.as_deref())?;
        let values = match key {
            "variant" => return Some(self.variants(context)),
            _ if key.starts_with("revealed.") => return Some(offers(["true"], "Someone has named this slot already.")),
            _ => BTreeSet::from_iter(context.state_values().remove(key)?),
        };
        let of_key = words::meaning("state", key).unwrap_or("A value that a part gives this key in its `sets`.");
        Some(
            values.into_iter().map(|it| Offer::new(it, Help::new(words::meaning(key, it).unwrap_or(of_key)))).collect(),
        )
    }

    fn translation_keys(&self, analysis: &Analysis) -> Vec<Offer> {
        let is_english = locale_code(id_path(&self.id)) == ENGLISH;
        let entries = translate::entries(analysis).into_values().filter(|entry| match entry.kind {
            _ if entry.owner == Owner::BuiltInBase => false,
            Kind::SetPiece(..) => true,
            _ if self.family == Family::AssetLang => false,
            // A part's English is in its line file.
            Kind::Part(_) => !is_english && !entry.is_dead,
            Kind::Name => true,
        });
        let is_new = |key: &str| key == self.written() || self.cursor.others().get(key).is_none();
        let mut entries = Vec::from_iter(entries.filter(|entry| is_new(entry.key)));
        entries.sort_by_key(|entry| entry.owner != Owner::Own);
        let mut rest =
            if self.family == Family::Lang { Known(&analysis.context).joining_and_name_keys() } else { Vec::new() };
        // There can be thousands, so they are cut down before each gets its help. One more than are shown tells that
        // the list is incomplete.
        if entries.len() + rest.len() > MOST_ITEMS {
            let start = self.cursor.token.content.start;
            self.keep_likeliest(&mut entries, |entry| entry.key, start, MOST_ITEMS + 1);
            self.keep_likeliest(&mut rest, |offer| &offer.name, start, MOST_ITEMS + 1);
        }
        let offer = |entry: translate::Entry| {
            let help = Help::new(match entry.kind {
                Kind::Part(_) => "The text of a line.",
                Kind::SetPiece(..) => "The text of a set piece, which cannot have placeholders.",
                Kind::Name => "What the people of a culture are called.",
            });
            Offer::new(entry.key, help.quoting("In English:", entry.english))
        };
        entries.into_iter().map(offer).chain(rest).collect()
    }
}
