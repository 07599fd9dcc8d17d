//! What the prover works out about the tables before it follows any encounter.

use std::sync::Arc;

use indexmap::{IndexMap, IndexSet};
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::bits::Bits;
use super::state::Domain;
use super::{Impossibility, PossibleSpeakers, Scope};
use crate::catalog::{FrameId, PartId, SubjectId, Sym, Table, word};
use crate::engine::{Block, Check, Effect, LineCheck, Mask, SlotSource, SubjectCheck, Tables};
use crate::source::FileId;

pub(super) struct ProverInput<'p> {
    pub tables: &'p Tables,
    pub scopes: &'p [Scope],
    /// For each scope, a number that it shares with those that only a part's `subjects` or `registers` could tell from it.
    pub kinds_of_scope: Vec<u32>,
    pub domain: Domain,
    /// The registers of the topics that can be picked.
    pub registers: Vec<Sym>,
    pub possible_speakers: &'p PossibleSpeakers,
    /// Each distinct effect, as far as any condition can see it.
    pub effects: IndexSet<Effect, FxBuildHasher>,
    /// For each of the tables' blocks.
    pub blocks: Vec<BlockSummary>,
    sources: FxHashMap<SlotSource, SourceSummary>,
    /// That of a slot source with no parts.
    no_source: SourceSummary,
    /// For each frame, the first that the same players use in the same lines, and that fills them in the same way. Only that one is followed.
    pub originals: Table<FrameId, FrameId>,
}

pub(super) struct BlockSummary {
    /// Its possible parts, by the place of their effect.
    pub effects: Vec<(usize, Mask)>,
    /// Its parts from each file that loads only with some mods.
    pub gated: Vec<(FileId, Mask)>,
}

#[derive(Default)]
pub(super) struct SourceSummary {
    /// The bits of the keys that its parts read.
    pub reads: Bits,
    /// Its parts take any higher limit on the count of lines for this one.
    pub lines_told_apart: u32,
    /// For each subject, the blocks in which some part's `subjects` lists it, in order.
    naming: FxHashMap<SubjectId, Vec<usize>>,
}

impl<'p> ProverInput<'p> {
    pub fn new(
        tables: &'p Tables,
        possible_speakers: &'p PossibleSpeakers,
        scopes: &'p [Scope],
        impossible: &Table<PartId, Option<Arc<Impossibility>>>,
    ) -> Self {
        let (catalog, domain, mut effects) = (&tables.catalog, Domain::new(tables), IndexSet::default());
        let blocks = tables.blocks.iter().map(|it| BlockSummary::new(tables, &domain, it, impossible, &mut effects));
        let blocks = blocks.collect();
        let sources =
            tables.blocks.chunk_by(|one, other| one.slot_source == other.slot_source).map(|it| it[0].slot_source);
        let sources = sources.map(|it| (it, SourceSummary::new(tables, &domain, it))).collect();
        let mut registers: Vec<_> = scopes.iter().filter_map(|it| Some(catalog.topics[it.topic?].register)).collect();
        registers.sort_unstable();
        registers.dedup();
        let mut first = FxHashMap::default();
        let frames = catalog.frames.entries();
        let originals = frames.map(|(id, it)| {
            let gated_file = Some(it.origin.file).filter(|&file| !catalog.documents.mods.loads_whenever(file, None));
            *first.entry((it.serves, &it.slots, &it.subjects, it.voice, gated_file)).or_insert(id)
        });
        Self {
            tables,
            scopes,
            kinds_of_scope: kinds_of_scope(tables, scopes),
            domain,
            registers,
            possible_speakers,
            effects,
            blocks,
            sources,
            no_source: SourceSummary::default(),
            originals: originals.collect(),
        }
    }

    pub fn source(&self, slot_source: SlotSource) -> &SourceSummary {
        self.sources.get(&slot_source).unwrap_or(&self.no_source)
    }

    /// A slot source's blocks in which some part's `subjects` lists this one, in order.
    pub fn blocks_naming(&self, slot_source: SlotSource, subject: Option<SubjectId>) -> &[usize] {
        subject.and_then(|subject| self.source(slot_source).naming.get(&subject)).map_or(&[], Vec::as_slice)
    }
}

fn kinds_of_scope(tables: &Tables, scopes: &[Scope]) -> Vec<u32> {
    let mut kinds = IndexSet::<_, FxBuildHasher>::default();
    let numbers = scopes.iter().map(|scope| {
        let shape = scope.shape.map(|shape| {
            let case = tables.world.case(&shape);
            (case.variant, case.valence, &case.slots, shape.provenance, shape.cast)
        });
        kinds.insert_full((scope.setting, scope.is_opaque, shape)).0 as u32
    });
    numbers.collect()
}

impl BlockSummary {
    fn new(
        tables: &Tables,
        domain: &Domain,
        block: &Block,
        impossible: &Table<PartId, Option<Arc<Impossibility>>>,
        all_effects: &mut IndexSet<Effect, FxBuildHasher>,
    ) -> Self {
        let (mut effects, mut gated) = (IndexMap::<_, Mask, FxBuildHasher>::default(), IndexMap::new());
        for (bit, &part) in block.parts.iter().enumerate() {
            let file = tables.catalog.parts[part].file;
            if !tables.catalog.documents.mods.loads_whenever(file, None) {
                *gated.entry(file).or_default() |= 1 << bit;
            }
            if impossible[part].is_none() {
                let mut effect = Effect { takes: None, ..tables.effect(part).clone() };
                effect.writes.retain_mut(|(key, value)| {
                    *key == word::PENDING || domain.observed(*key, *value).map(|seen| *value = seen).is_some()
                });
                *effects.entry(all_effects.insert_full(effect).0).or_default() |= 1 << bit;
            }
        }
        Self { effects: effects.into_iter().collect(), gated: gated.into_iter().collect() }
    }
}

impl SourceSummary {
    fn new(tables: &Tables, domain: &Domain, slot_source: SlotSource) -> Self {
        let mut summary = Self { reads: domain.read_by(tables.blocks_of(slot_source)), ..Self::default() };
        for block in tables.slot_source(slot_source) {
            for (check, _) in &tables.blocks[block].checks {
                let lines = match check {
                    Check::Line(LineCheck::MinLines(least)) => *least,
                    Check::Line(LineCheck::LineCount { among, .. }) => {
                        among.iter().max().map_or(0, |most| most.saturating_add(1))
                    }
                    Check::Subject(SubjectCheck::Subjects(filter)) => {
                        filter.0.iter().flatten().for_each(|&it| summary.naming.entry(it).or_default().push(block));
                        0
                    }
                    _ => 0,
                };
                summary.lines_told_apart = summary.lines_told_apart.max(lines);
            }
        }
        summary.naming.values_mut().for_each(Vec::dedup);
        summary
    }
}
