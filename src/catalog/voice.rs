//! Voices, and the cultures that speak with them.

use indexmap::{IndexMap, IndexSet};

use super::{Builder, Fact, Sym, VoiceId};
use crate::format::family::NameEntry;
use crate::format::{DEFAULT_NAMESPACE, Numeric, id_path, qualify};
use crate::source::Origin;
use crate::text::ENGLISH;

/// A way of talking.
#[derive(Debug, Clone, Default)]
pub struct Voice {
    pub id: String,
    /// Its file, if it has one.
    pub origin: Option<Origin>,
    pub cultures: Vec<Sym>,
    pub extends: Option<VoiceId>,
    /// The voices of someone with this culture voice: itself, all that it extends, and the common one.
    pub lineage: Vec<VoiceId>,
    /// False when every share is 0.
    pub has_flavor: bool,
    pub flavor: Vec<(Sym, f32)>,
    pub default_flavor: f32,
    pub stage_flavor: Vec<(Sym, f32)>,
    /// A cap on the flavor, for when any of the facts holds.
    pub flatten: Vec<(Vec<Fact>, f32)>,
    pub children: Children,
}

/// Which marked parts children say.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Children {
    #[default]
    Simple,
    All,
    None,
}

#[derive(Debug, Clone)]
pub struct Culture {
    /// Its file, if we were given it.
    pub origin: Option<Origin>,
    /// Its oldest ancestor, or itself.
    pub top: Sym,
    pub voice: VoiceId,
    /// Singular, plural and adjective, its own or inherited.
    pub demonym: Option<[Name; 3]>,
    /// It or an ancestor has no file here, so a demonym may exist that we cannot see.
    pub partly_unknown: bool,
}

/// A word that can stand in a slot.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Name {
    pub english: String,
    pub key: Option<String>,
}

impl VoiceId {
    /// `townstead:common`, which everyone has.
    pub const COMMON: Self = Self(0);
}

impl Voice {
    /// Whether it belongs to one named character.
    pub fn is_persona(&self) -> bool {
        id_path(&self.id).starts_with("persona/")
    }
}

impl Builder<'_> {
    pub(super) fn add_voices(&mut self) {
        self.voice_id("common");
        for persona in &self.documents.personas {
            self.voice_id(persona);
        }
        for document in &self.documents.voices {
            let (id, written) = (self.voice_id(&document.id), &document.value);
            let extends = written.extends.as_deref().map(|parent| self.voice_id(parent));
            let names = &mut self.names;
            let mut shares = |map: &IndexMap<String, Numeric>| -> Vec<_> {
                map.iter().map(|(key, share)| (names.intern(key), share.0 as f32)).collect()
            };
            let (flavor, stage_flavor) = (shares(&written.flavor), shares(&written.stage_flavor));
            let flatten = written.flatten.iter().map(|rule| {
                let facts = rule.context.as_deref().unwrap_or(&[]).iter().map(|fact| Fact::parse(fact, names));
                (facts.collect(), rule.max.unwrap_or(0.0) as f32)
            });
            self.catalog.voices.rows[id] = Voice {
                id: document.id.clone(),
                origin: Some(document.origin.clone()),
                flatten: flatten.collect(),
                cultures: names.intern_all(&written.cultures),
                extends,
                lineage: Vec::new(),
                has_flavor: written.default_flavor != Some(0.0) || !flavor.is_empty() || !stage_flavor.is_empty(),
                flavor,
                default_flavor: written.default_flavor.unwrap_or(0.2) as f32,
                stage_flavor,
                children: match written.children.as_deref().map(str::to_lowercase).as_deref() {
                    Some("all") => Children::All,
                    Some("none") => Children::None,
                    _ => Children::Simple,
                },
            };
        }
    }

    pub(super) fn voice_id(&mut self, written: &str) -> VoiceId {
        let id = qualify(written, DEFAULT_NAMESPACE);
        self.catalog.voices.find_or_add(&id, || Voice { id: id.clone(), ..Voice::default() })
    }

    /// Runs last, when every voice and culture has been named.
    pub(super) fn add_cultures(&mut self) {
        let Self { names, catalog, documents, .. } = self;
        for id in catalog.voices.ids() {
            let mut lineage = ancestry(id, |voice| catalog.voices[voice].extends);
            lineage.insert(VoiceId::COMMON);
            catalog.voices.rows[id].lineage = lineage.into_iter().collect();
        }
        let files: IndexMap<_, _> = documents.cultures.iter().map(|file| (names.intern(&file.id), file)).collect();
        let parents: IndexMap<_, _> = files
            .iter()
            .filter_map(|(&id, file)| {
                Some((id, names.intern(&qualify(file.value.parent.as_ref()?, DEFAULT_NAMESPACE))))
            })
            .collect();
        let mut voices = IndexMap::new();
        for voice in documents.voices.iter().filter_map(|document| catalog.voices.find(&document.id)) {
            // A culture's id always has a namespace, so a bare entry serves nobody.
            for &culture in catalog.voices[voice].cultures.iter().filter(|&&id| names.text(id).contains(':')) {
                voices.entry(culture).or_insert(voice);
            }
        }
        let in_gates = catalog.gates.iter().flat_map(|gate| &gate.context).filter_map(|fact| match fact {
            Fact::Culture(id) | Fact::OtherCulture(id) => Some(id),
            _ => None,
        });
        let english = catalog.translations.language(ENGLISH);
        let name = |entry: &NameEntry| match entry {
            NameEntry::Plain(text) | NameEntry::Literal { text } => Name { english: text.0.clone(), key: None },
            // For a key that is not under `data/`, the server prints its own text, which we take to be English.
            NameEntry::Translated { translate: key } => {
                Name { english: english.anywhere(key).unwrap_or(key).to_owned(), key: Some(key.0.clone()) }
            }
        };
        for &id in files.keys().chain(parents.values()).chain(voices.keys()).chain(in_gates) {
            let line = ancestry(id, |culture| parents.get(&culture).copied());
            let demonym = line.iter().find_map(|each| files.get(each)?.value.demonym.as_ref()).map(|demonym| {
                [None, demonym.plural.as_ref(), demonym.adjective.as_ref()]
                    .map(|it| name(it.unwrap_or(&demonym.singular)))
            });
            let culture = Culture {
                origin: files.get(&id).map(|file| file.origin.clone()),
                top: line.last().copied().unwrap_or(id),
                voice: line.iter().find_map(|each| voices.get(each).copied()).unwrap_or(VoiceId::COMMON),
                demonym,
                partly_unknown: line.iter().any(|each| !files.contains_key(each)),
            };
            catalog.cultures.insert(id, culture);
        }
    }
}

/// `start`, its parent and so on, stopping short of a cycle.
fn ancestry<T: Copy + Eq + std::hash::Hash>(start: T, parent: impl Fn(T) -> Option<T>) -> IndexSet<T> {
    let (mut line, mut next) = (IndexSet::new(), Some(start));
    while let Some(each) = next.filter(|&each| line.insert(each)) {
        next = parent(each);
    }
    line
}
