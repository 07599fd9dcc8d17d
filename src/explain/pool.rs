//! One pool: what a writer needs to know before adding to it.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use serde_json::json;

use super::part::{Field, unlisted};
use super::proofreading::{self, Companions};
use super::study::{Study, ranked, slot_sources_of, study};
use crate::cancel::Cancelled;
use crate::catalog::{Catalog, PartId, PoolId};
use crate::engine::SlotSource;
use crate::format::{Family, short_id};
use crate::project::Analysis;
use crate::reach::{Proof, Reached};
use crate::simulate::{Run, share};

/// A field is usual if this share of the pool's lines have it.
const USUAL: f64 = 0.5;

/// All that is known of a pool.
#[derive(Debug, Serialize)]
pub struct PoolAccount {
    pub pool: String,
    pub lines: usize,
    pub dead: usize,
    pub conversations: u64,
    /// The times that one of its lines was said.
    pub said: u64,
    /// What its pool file gives every line.
    pub inherited: Vec<Field>,
    pub frames: Vec<FrameUse>,
    /// The encounters in which it leads from one topic to the next.
    pub bridges: Vec<String>,
    /// The questions and pairs that its lines take up, through answer and response slots.
    pub takes_up: Vec<String>,
    pub subjects: Vec<SubjectThere>,
    /// For each key, its values when the pool was looked at, the most frequent first.
    pub state: BTreeMap<String, Vec<Share>>,
    /// The threads of its own lines, by their share of the lines.
    pub threads: Vec<Share>,
    /// The fields that most of its lines have, each with its values by their share of the lines.
    pub usual: BTreeMap<String, Vec<Share>>,
    /// A line file to start from.
    pub template: String,
    pub proofreading: Vec<Companions>,
}

#[derive(Debug, Serialize)]
pub struct FrameUse {
    #[serde(rename = "move")]
    pub makes: String,
    pub slots: Vec<String>,
    pub subjects: Vec<String>,
    pub place: String,
    pub is_dead: bool,
}

/// What a line can count on when the talk is about one subject, or none.
#[derive(Debug, Default, Serialize)]
pub struct SubjectThere {
    pub subject: Option<String>,
    pub registers: BTreeSet<String>,
    pub variants: BTreeSet<String>,
    pub valence: BTreeSet<String>,
    pub provenance: BTreeSet<String>,
    /// Each slot, with who it can be if it is a person.
    pub slots: BTreeMap<String, BTreeSet<&'static str>>,
}

#[derive(Debug, Serialize)]
pub struct Share {
    pub value: String,
    pub share: f64,
}

fn shares(counts: impl IntoIterator<Item = (String, u64)>, whole: u64) -> Vec<Share> {
    ranked(counts).into_iter().map(|(value, count)| Share { value, share: share(count, whole) }).collect()
}

impl PoolAccount {
    /// Studies a pool over a run.
    pub fn new(analysis: &Analysis, run: &Run, id: PoolId) -> Result<Self, Cancelled> {
        let (proof, catalog) = (&analysis.proof, &run.tables.catalog);
        let parts: Vec<_> =
            catalog.pools[id].parts.iter().copied().filter(|&part| !catalog.parts[part].is_empty()).collect();
        let (frames, held_by) = (frames(analysis, id), slot_sources_of(run.tables, &parts));
        let bridges: Vec<_> =
            catalog.encounters.iter().filter(|it| it.bridge == Some(id)).map(|it| it.id.clone()).collect();
        let slot_sources =
            if frames.is_empty() && bridges.is_empty() { held_by.clone() } else { vec![SlotSource::Pool(id)] };
        let (inherited, own) = fields(catalog, &parts);
        let threads = own.get("thread").map_or_else(Vec::new, |values| shares(values.clone(), parts.len() as u64));
        let usual = own.into_iter().filter(|(_, values)| share(values.values().sum(), parts.len() as u64) >= USUAL);
        let usual = usual.map(|(field, values)| (field, shares(values, parts.len() as u64))).collect();
        study(run, &parts, slot_sources.clone(), |study| {
            Ok(Self {
                pool: catalog.pools[id].id.clone(),
                lines: parts.len(),
                dead: parts.iter().filter(|&&part| proof.is_dead(part)).count(),
                conversations: run.conversations,
                said: parts.iter().map(|&part| study.said[part]).sum(),
                inherited: inherited.into_values().map(|written| Field::of(analysis, written)).collect(),
                frames,
                bridges,
                takes_up: held_by
                    .iter()
                    .filter(|slot_source| !matches!(slot_source, SlotSource::Pool(_)))
                    .map(|slot_source| slot_source.name(catalog))
                    .collect(),
                subjects: subjects(proof, &slot_sources),
                state: state(catalog, study),
                threads,
                template: template(
                    catalog,
                    id,
                    parts.iter().copied().max_by_key(|&part| (study.said[part], !proof.is_dead(part))),
                    &usual,
                ),
                usual,
                proofreading: proofreading::list(proof, study, &parts),
            })
        })
    }
}

fn frames(analysis: &Analysis, pool: PoolId) -> Vec<FrameUse> {
    let (catalog, sources) = (&analysis.context.catalog, &analysis.context.sources);
    let using = catalog.frames.entries().filter(|(_, frame)| frame.pools().any(|each| each == pool));
    let uses = using.map(|(id, frame)| FrameUse {
        makes: catalog.moves[frame.serves].id.clone(),
        slots: frame.slots.iter().map(|slot| slot.spelling(catalog)).collect(),
        subjects: frame
            .subjects
            .0
            .iter()
            .flatten()
            .map(|&it| catalog.name(catalog.subjects[it].id).to_owned())
            .collect(),
        place: sources.locate(&sources.place(&frame.origin)),
        is_dead: analysis.proof.frame(id) != Reached::Spoken,
    });
    uses.collect()
}

type Values = BTreeMap<String, u64>;

/// The fields that come from the pool file, and the number of lines with each value of the others.
fn fields(
    catalog: &Catalog,
    parts: &[PartId],
) -> (BTreeMap<String, crate::catalog::Written>, BTreeMap<String, Values>) {
    let (mut inherited, mut own) = (BTreeMap::new(), BTreeMap::<_, Values>::new());
    for written in parts.iter().flat_map(|&part| catalog.written(&catalog.parts[part])) {
        if written.level == "pool" {
            inherited.insert(written.field.clone(), written);
            continue;
        }
        *own.entry(written.field).or_default().entry(unlisted(written.value).to_string()).or_default() += 1;
    }
    (inherited, own)
}

fn subjects(proof: &Proof, slot_sources: &[SlotSource]) -> Vec<SubjectThere> {
    let (world, catalog, mut subjects) =
        (&proof.tables.world, &proof.tables.catalog, BTreeMap::<_, SubjectThere>::new());
    let name = |symbol| world.name(symbol).to_owned();
    for (route, _) in slot_sources.iter().flat_map(|&slot_source| proof.routes_through(slot_source)) {
        let scope = &proof.scopes[route.scope];
        let there = subjects.entry(scope.subject()).or_default();
        there.subject = scope.subject().map(|subject| name(catalog.subjects[subject].id));
        let turn = scope.topic.zip(route.turn).map(|(topic, turn)| &catalog.topics[topic].turns[turn]);
        there.registers.insert(name(turn.and_then(|turn| turn.register).unwrap_or(scope.register)));
        let Some(shape) = scope.shape else { continue };
        let case = world.case(&shape);
        there.variants.extend(case.variant.some().map(name));
        there.valence.extend(case.valence.some().map(name));
        there.provenance.extend(shape.provenance.words().map(name));
        for (index, &(slot, is_person)) in case.slots.iter().enumerate() {
            there
                .slots
                .entry(name(slot))
                .or_default()
                .extend(is_person.then(|| shape.cast.relation(index, route.by_initiator).word()));
        }
    }
    subjects.into_values().collect()
}

fn state(catalog: &Catalog, study: &Study) -> BTreeMap<String, Vec<Share>> {
    let mut keys = BTreeMap::<_, Vec<_>>::new();
    for (&(key, value), &count) in &study.state {
        keys.entry(catalog.name(key).to_owned()).or_default().push((catalog.name(value).to_owned(), count));
    }
    keys.into_iter().map(|(key, values)| (key, shares(values, study.looks))).collect()
}

/// A line file with the usual fields as the most said line has them, so that they are sure to go together.
fn template(catalog: &Catalog, pool: PoolId, model: Option<PartId>, usual: &BTreeMap<String, Vec<Share>>) -> String {
    let (mut line, pool) = (json!({ "text": "Write your line here." }), &catalog.pools[pool].id);
    let fields = model.into_iter().flat_map(|part| catalog.written(&catalog.parts[part])).rev();
    for written in fields.filter(|it| it.level != "pool" && it.field != "weight" && usual.contains_key(&it.field)) {
        line[written.field] = unlisted(written.value);
    }
    format!(
        "{:#}\n",
        json!({ "schema": Family::Line.schema_id(), "pool": short_id(pool), "lines": { "my_first_line": line } })
    )
}
