//! Parts and their pools.

use std::hash::BuildHasher;
use std::sync::Arc;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::inheritance::inherit;
use super::{Builder, PartId, PoolId, ResolvedFields, SlotName, VoiceId};
use crate::cancel::Cancel;
use crate::format::family::{Group, Line, PartFields};
use crate::format::{DEFAULT_NAMESPACE, id_path, qualify};
use crate::source::FileId;
use crate::text::Template;

const SPECIFICITY_BONUS: f32 = 0.5;

/// A sentence or two that can fill a slot; or an empty part, which fills it with silence.
#[derive(Debug, Clone)]
pub struct Part {
    /// Its translation key; empty for an empty part.
    pub key: String,
    pub text: Option<Template>,
    /// The slot of each of the text's placeholders.
    pub slots: Vec<SlotName>,
    pub pool: PoolId,
    pub voice: VoiceId,
    pub weight: f32,
    pub traits: Arc<ResolvedFields>,
    pub file: FileId,
    /// `None` for a pool file's empty part.
    pub(super) address: Option<Address>,
}

/// The way to a part through the documents.
#[derive(Debug, Clone)]
pub(super) struct Address {
    pub document: usize,
    pub groups: Arc<[usize]>,
    pub line: Option<usize>,
}

/// A part that the game drops because an earlier one has its key.
#[derive(Debug, Clone)]
pub struct Duplicate {
    pub dropped: Part,
    pub kept: PartId,
}

/// The parts that can fill the same slots.
#[derive(Debug, Clone)]
pub struct Pool {
    pub id: String,
    /// Its place in `Documents::pools`, if it has a file.
    pub document: Option<usize>,
    pub parts: Vec<PartId>,
}

impl Part {
    /// Whether it says nothing.
    pub fn is_empty(&self) -> bool {
        self.text.is_none()
    }

    /// Its weight with the bonus for being particular, before its gate and its thread have their say.
    pub fn score(&self) -> f32 {
        self.weight * (1.0 + if self.is_empty() { 0.0 } else { SPECIFICITY_BONUS * self.traits.specificity() as f32 })
    }

    /// Its English text as written; empty for an empty part.
    pub fn source(&self) -> &str {
        self.text.as_ref().map_or("", Template::source)
    }

    /// Its id in its file.
    pub fn line_id(&self) -> &str {
        self.key.rsplit_once('.').map_or("", |(_, id)| id)
    }
}

/// What stands before the line's id in the key of a part with this voice and pool.
pub fn key_prefix(voice: &str, pool: &str) -> String {
    format!("dialogue.{voice}.{}.", id_path(pool)).replace([':', '/'], ".")
}

/// What all the parts of one line file have in common.
struct LineFileContext {
    document: usize,
    file: FileId,
    pool: PoolId,
    voice: VoiceId,
    key_prefix: String,
}

pub(super) fn hash_key(key: &str) -> u64 {
    FxBuildHasher.hash_one(key)
}

fn most_parts(group: &Group) -> usize {
    usize::from(group.empty.is_some()) + group.lines.len() + group.groups.iter().map(most_parts).sum::<usize>()
}

impl Builder<'_> {
    pub(super) fn add_parts(&mut self, cancel: &Cancel) {
        let documents = self.documents;
        let most = documents.pools.len() + documents.lines.iter().map(|it| most_parts(&it.value.group)).sum::<usize>();
        self.catalog.parts.reserve(most);
        self.catalog.keys = hashbrown::HashTable::with_capacity(most);
        for (index, document) in documents.pools.iter().enumerate() {
            let pool = self.pool_id(&document.id);
            self.catalog.pools.rows[pool].document = Some(index);
            if let Some(weight) = document.value.empty.filter(|&weight| weight > 0.0) {
                let traits = self.traits(&document.value.fields);
                self.add_part(Part {
                    key: String::new(),
                    text: None,
                    slots: Vec::new(),
                    pool,
                    voice: VoiceId::COMMON,
                    weight: weight as f32,
                    traits,
                    file: document.origin.file,
                    address: None,
                });
            }
        }
        let nothing = PartFields::default();
        for (index, document) in documents.lines.iter().enumerate().take_while(|_| cancel.check().is_ok()) {
            let pool = self.pool_id(&document.value.pool);
            let voice = document.value.voice.as_deref().map_or(VoiceId::COMMON, |voice| self.voice_id(voice));
            let (voice_id, pool_id) = (&self.catalog.voices[voice].id, &self.catalog.pools[pool].id);
            let key_prefix = key_prefix(voice_id, pool_id);
            let file = LineFileContext { document: index, file: document.origin.file, pool, voice, key_prefix };
            let inherited =
                self.catalog.pools[pool].document.map_or(&nothing, |pool| &documents.pools[pool].value.fields);
            self.add_group(&file, &document.value.group, inherited, &[]);
        }
    }

    fn add_group(&mut self, file: &LineFileContext, group: &Group, inherited: &PartFields, path: &[usize]) {
        let fields = inherit(inherited, &group.fields);
        let shared = self.traits(&fields);
        let mut known = FxHashMap::default();
        let groups: Arc<[usize]> = path.into();
        let silent = |line: Option<usize>, traits: Arc<ResolvedFields>, weight: f64| Part {
            key: String::new(),
            text: None,
            slots: Vec::new(),
            pool: file.pool,
            voice: file.voice,
            weight: weight as f32,
            traits,
            file: file.file,
            address: Some(Address { document: file.document, groups: Arc::clone(&groups), line }),
        };
        if let Some(weight) = group.empty {
            self.add_part(silent(None, Arc::clone(&shared), weight));
        }
        for (index, (id, line)) in group.lines.iter().enumerate() {
            let (text, own) = match line {
                Line::Plain(text) => (text, None),
                Line::Detailed(line) => (&line.text, Some(&line.fields)),
            };
            let same = own.map_or(Some(&shared), |own| known.get(&Arc::as_ptr(own)));
            // The game rolls for each line, so those need a gate each.
            let same = same.filter(|it| !it.gate.is_some_and(|gate| self.catalog.gates[gate].rolls_dice()));
            let traits = match (same.cloned(), own) {
                (Some(same), _) => same,
                (None, None) => self.traits(&fields),
                (None, Some(own)) => {
                    let traits = self.traits(&inherit(&fields, own));
                    known.insert(Arc::as_ptr(own), Arc::clone(&traits));
                    traits
                }
            };
            let weight = own.and_then(|own| own.weight).or(fields.weight);
            let text = Template::sharing(Arc::clone(text));
            let slots = text.placeholders().iter().map(|placeholder| self.slot_name(&placeholder.slot)).collect();
            let key = [file.key_prefix.as_str(), id].concat();
            self.add_part(Part { key, text: Some(text), slots, ..silent(Some(index), traits, weight.unwrap_or(1.0)) });
        }
        for (index, inner) in group.groups.iter().enumerate() {
            self.add_group(file, inner, &fields, &[path, &[index]].concat());
        }
    }

    fn add_part(&mut self, part: Part) {
        let catalog = &mut self.catalog;
        let id = PartId(catalog.parts.len() as u32);
        if !part.is_empty() {
            if let Some(kept) = catalog.part_by_key(&part.key) {
                return catalog.duplicates.push(Duplicate { dropped: part, kept });
            }
            catalog.keys.insert_unique(hash_key(&part.key), id, |&id| hash_key(&catalog.parts[id].key));
        }
        catalog.pools.rows[part.pool].parts.push(id);
        catalog.parts.push(part);
    }

    pub(super) fn pool_id(&mut self, written: &str) -> PoolId {
        let id = qualify(written, DEFAULT_NAMESPACE);
        self.catalog.pools.find_or_add(&id, || Pool { id: id.clone(), document: None, parts: Vec::new() })
    }
}
