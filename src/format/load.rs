//! From a stack of files to what the game would load, and its verdict on the rest.

use rayon::prelude::*;
use rustc_hash::FxHashMap;
use serde::de::DeserializeOwned;

use super::candidate::Candidate;
use super::line_reader::LineReader;
use super::validate::{SchemaError, validator};
use super::{
    DEFAULT_NAMESPACE, Definition, Document, Documents, Family, LoadReport, ModGate, ModSet, Placement, UnloadedFile,
    merged, qualify, topic_rules,
};
use crate::cancel::Cancel;
use crate::source::{Origin, Sources};

/// After this many errors, each further file is told only its first.
const MOST_ERRORS_IN_ALL: usize = 50_000;
const BATCH: usize = 256;

/// Loads every file that is not hidden by another. `pheno_types` are known to exist beside the declared ones.
/// Once cancelled, it leaves out the rest of the files.
pub fn load(sources: &Sources, mods: &ModSet, pheno_types: &[String], cancel: &Cancel) -> (Documents, LoadReport) {
    let mut documents = Documents::default();
    let mut candidates = Vec::with_capacity(sources.files().count());
    for (id, file) in sources.files().filter(|&(id, _)| sources.versions_reading(id) != [false; 2]) {
        documents.definitions.extend(Definition::of(file));
        match Placement::of(&file.path) {
            Placement::Persona(voice) => documents.personas.push(voice),
            placement => candidates.extend(Candidate::new(sources, id, placement)),
        }
    }
    documents.personas.dedup();
    let mut families: Vec<_> = candidates.iter().filter(|it| it.needs_judging()).map(|it| it.family).collect();
    families.sort_unstable();
    families.dedup();
    rayon::join(
        || families.par_iter().for_each(|&family| _ = validator(family)),
        || {
            let early =
                candidates.par_iter_mut().enumerate().filter(|(index, it)| *index < BATCH || it.may_have_gate());
            early.filter(|_| cancel.check().is_ok()).for_each(|(_, candidate)| candidate.parse());
        },
    );
    let gates = candidates
        .iter_mut()
        .filter_map(|it| Some((it.file, ModGate::with_versions(it.gate.take(), sources.versions_reading(it.file))?)));
    documents.mods = mods.with_gates(gates.collect());
    let reader = LineReader::default();
    judge(&mut candidates, &documents.mods, pheno_types, &reader, cancel);
    candidates.retain(|_| cancel.check().is_ok());
    reject_inheriting_files(&mut candidates);
    candidates.sort_unstable_by(|one, other| one.load_order().cmp(&other.load_order()));
    collect(&mut candidates, &reader, &mut documents);

    let mut load_report = LoadReport::default();
    for Candidate { family, id, file, load_errors, is_lost, is_gated_off, .. } in candidates {
        load_report.lost.extend((is_lost || is_gated_off).then_some(UnloadedFile { family, id, file, is_gated_off }));
        load_report.load_errors.extend(load_errors);
    }
    (documents, load_report)
}

/// Works in batches, so that a flood of errors is cut short before it fills the memory, and always at the same file.
///
/// A file's JSON is many times its size, so a line file gives it up at once, unless a bad pool file calls for it later.
fn judge(candidates: &mut [Candidate], mods: &ModSet, pheno_types: &[String], reader: &LineReader, cancel: &Cancel) {
    let judge = |candidate: &mut Candidate| {
        if cancel.check().is_ok() {
            candidate.parse();
            candidate.judge(mods, pheno_types);
        }
    };
    candidates.par_iter_mut().filter(|it| it.family == Family::Pool).for_each(judge);
    let has_bad_pool = candidates.iter().any(|pool| !pool.bad_inheritance.is_empty());
    let mut load_errors = 0;
    for batch in candidates.chunks_mut(BATCH) {
        batch.par_iter_mut().filter(|it| it.family != Family::Pool).for_each(|candidate| {
            judge(candidate);
            if candidate.family == Family::Line && !has_bad_pool {
                candidate.read_lines(reader);
            }
        });
        for candidate in batch {
            if load_errors > MOST_ERRORS_IN_ALL {
                candidate.keep_first_errors();
            }
            load_errors += candidate.load_errors.len();
        }
    }
}

/// Leaves out each line file that inherits a bad value from its pool file, and the pool's own empty part.
fn reject_inheriting_files(candidates: &mut [Candidate]) {
    let bad_pools = candidates.iter().filter(|pool| !pool.bad_inheritance.is_empty());
    let bad_pools: FxHashMap<_, _> = bad_pools.map(|pool| (pool.id.clone(), pool.bad_inheritance.clone())).collect();
    let mut is_inherited = FxHashMap::<_, bool>::default();
    for line_file in candidates.iter_mut().filter(|it| it.family == Family::Line && !bad_pools.is_empty()) {
        let Some(value) = &line_file.value else { continue };
        let pool = qualify(value["pool"].as_str().unwrap_or_default(), DEFAULT_NAMESPACE);
        let Some((pool, fields)) = bad_pools.get_key_value(&pool) else { continue };
        let mut inherits_any = false;
        for field in fields {
            let inherits = merged::inherits(value, field);
            *is_inherited.entry((pool, field)).or_default() |= inherits;
            inherits_any |= inherits;
        }
        if inherits_any {
            (line_file.value, line_file.is_lost) = (None, true);
        }
    }
    for pool in candidates.iter_mut().filter(|pool| !pool.bad_inheritance.is_empty()) {
        let empty = pool.value.as_mut().and_then(|value| value.as_object_mut()?.shift_remove("empty"));
        let has_empty_part = empty.is_some_and(|weight| weight != 0.0);
        for field in ["when", "evaluation"].map(str::to_owned) {
            if !has_empty_part && is_inherited.get(&(&pool.id, &field)) == Some(&false) {
                pool.excuse_pheno(&field);
            }
        }
    }
}

fn collect(candidates: &mut [Candidate], reader: &LineReader, documents: &mut Documents) {
    for family in candidates.chunk_by_mut(|one, other| one.family == other.family) {
        match family[0].family {
            Family::Line => {
                family.par_iter_mut().for_each(|candidate| candidate.read_lines(reader));
                documents.lines = family.iter_mut().flat_map(|it| std::mem::take(&mut it.lines)).collect();
            }
            Family::Pool => documents.pools = typed(family, no_rules),
            Family::Frame => documents.frames = typed(family, no_rules),
            Family::Voice => documents.voices = typed(family, no_rules),
            Family::Topic => documents.topics = typed(family, topic_rules::of_topic),
            Family::Move => documents.moves = typed(family, no_rules),
            Family::Pair => documents.pairs = typed(family, no_rules),
            Family::Subject => documents.subjects = typed(family, no_rules),
            Family::Encounter => documents.encounters = typed(family, topic_rules::of_encounter),
            Family::SubjectTag => documents.subject_tags = typed(family, no_rules),
            Family::Building => documents.buildings = typed(family, no_rules),
            Family::Culture => documents.cultures = typed(family, no_rules),
            Family::Venue => documents.venues = typed(family, no_rules),
            Family::Descriptor => documents.descriptors = typed(family, no_rules),
            Family::Lang => documents.langs = typed(family, no_rules),
            Family::AssetLang => documents.asset_langs = typed(family, no_rules),
        }
    }
}

fn no_rules<T>(_: &T, _: &Origin) -> Vec<SchemaError> {
    Vec::new()
}

fn typed<T: DeserializeOwned + Send>(
    candidates: &mut [Candidate],
    rules: fn(&T, &Origin) -> Vec<SchemaError>,
) -> Vec<Document<T>> {
    candidates.par_iter_mut().flat_map_iter(|candidate| candidate.definitions(serde_json::from_value, rules)).collect()
}
