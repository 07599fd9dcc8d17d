//! The keys that a lang file can translate.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::TranslateError;
use crate::catalog::{Listing, PartId, SetPieceId, TopicId};
use crate::project::{Analysis, Project};
use crate::source::{FileId, Origin};
use crate::text::{ENGLISH, Lookup, Translation, Translations};

pub type Entries<'a> = IndexMap<&'a str, Entry<'a>, FxBuildHasher>;

/// One key, with its English.
#[derive(Debug, Clone)]
pub struct Entry<'a> {
    pub key: &'a str,
    pub english: &'a str,
    pub kind: Kind,
    /// Where it is written; none for a name that the game makes up, such as a biome's.
    pub file: Option<FileId>,
    pub owner: Owner,
    pub is_dead: bool,
}

/// What a key is the text of.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Part(PartId),
    /// A whole line of a topic, with its turn.
    SetPiece(TopicId, usize),
    /// What a placeholder prints.
    Name,
}

/// Whose a key is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Owner {
    Own,
    /// It is in a given pack, outside the files that the user named.
    OutOfFocus,
    Base,
    BuiltInBase,
}

/// Whose keys a command is about.
#[derive(Debug, Clone, Copy)]
pub struct Scope {
    includes_base: bool,
}

impl Scope {
    /// The user's own keys, and the base's too if they ask.
    pub fn new(project: &Project, includes_base: bool) -> Result<Self, TranslateError> {
        let is_possible = !(includes_base && project.is_on_built_in_base());
        is_possible.then_some(Self { includes_base }).ok_or(TranslateError::NoRealBase)
    }

    /// Whether a key is worth a translator's time.
    pub(super) fn covers(self, entry: &Entry) -> bool {
        let is_wanted = entry.owner == Owner::Own || self.includes_base && entry.owner == Owner::Base;
        is_wanted && !entry.is_dead && !entry.english.trim().is_empty()
    }
}

impl Owner {
    fn of(project: &Project, file: FileId) -> Self {
        match project.sources.is_base(file) {
            true if project.is_on_built_in_base() => Self::BuiltInBase,
            true => Self::Base,
            false if project.sources.is_own(file) => Self::Own,
            false => Self::OutOfFocus,
        }
    }
}

impl<'a> Entry<'a> {
    /// A name that no pack declares.
    pub(super) fn name(key: &'a str, english: &'a str) -> Self {
        Self { key, english, kind: Kind::Name, file: None, owner: Owner::Own, is_dead: false }
    }

    /// Where a part's text stands, or where a topic lists a set piece.
    pub fn origin(&self, analysis: &Analysis) -> Option<Origin> {
        let catalog = &analysis.project.catalog;
        match self.kind {
            Kind::Part(part) => Some(catalog.text_origin(&catalog.parts[part])),
            Kind::SetPiece(..) => {
                Some(catalog.listing_origin(first_listing(analysis, catalog.set_pieces.find(self.key)?)))
            }
            Kind::Name => None,
        }
    }

    /// Where the game looks for it.
    pub fn lookup(&self) -> Lookup {
        if matches!(self.kind, Kind::SetPiece(..)) { Lookup::DataThenAssets } else { Lookup::Data }
    }

    /// Its text in exactly this locale, if that is what players read.
    pub fn translation<'t>(&self, translations: &'t Translations, locale: &str) -> Option<&'t Translation> {
        translations.language(locale).translation(self.key, self.lookup())
    }
}

/// One at which the line can be said, if there is any.
fn first_listing(analysis: &Analysis, line: SetPieceId) -> Listing {
    analysis.proof.spoken_listings(line).next().unwrap_or(analysis.project.catalog.set_pieces[line].listings[0])
}

/// Every part, set piece and demonym of the stacked packs, by key, in the order of the files.
pub fn entries<'a>(analysis: &'a Analysis) -> Entries<'a> {
    let project = &analysis.project;
    let (catalog, translations) = (&project.catalog, &project.catalog.translations);
    let mut entries = Entries::with_capacity_and_hasher(catalog.parts.len(), FxBuildHasher);
    let mut add = |key: &'a str, english: &'a str, kind: Kind, file: FileId, is_dead: bool| {
        let owner = Owner::of(project, file);
        let mut entry = Entry { key, english, kind, file: Some(file), owner, is_dead };
        if let Some(in_lang_file) = entry.translation(translations, ENGLISH) {
            entry.english = &in_lang_file.text;
            // A topic may borrow a line from the base.
            if matches!(kind, Kind::SetPiece(..)) && Owner::of(project, in_lang_file.file) == Owner::BuiltInBase {
                entry.owner = Owner::BuiltInBase;
            }
        }
        // A set piece may list a part's key, and several cultures share one demonym.
        let known = entries.entry(key).or_insert_with(|| entry.clone());
        if known.is_dead && !is_dead {
            *known = entry;
        }
    };
    for (id, part) in catalog.spoken_parts() {
        add(&part.key, part.source(), Kind::Part(id), part.file, analysis.context.is_dead(id));
    }
    for (id, line) in catalog.set_pieces.entries() {
        let listing = first_listing(analysis, id);
        let kind = Kind::SetPiece(listing.topic, listing.turn);
        add(&line.key, "", kind, catalog.topics[listing.topic].origin.file, analysis.context.is_dead(id));
    }
    for culture in catalog.cultures.values() {
        for name in culture.demonym.iter().flatten() {
            if let (Some(key), Some(origin)) = (&name.key, &culture.origin) {
                add(key, &name.english, Kind::Name, origin.file, false);
            }
        }
    }
    entries
}
