//! One pool: what a writer needs to know before adding to it.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use serde_json::json;

use super::neighbours::{self, Neighbours};
use super::observer::{PartObserver, slot_sources_of};
use super::part::{Field, unlisted};
use crate::cancel::Cancelled;
use crate::catalog::{Catalog, PartId, PoolId};
use crate::engine::SlotSource;
use crate::format::{Family, short_id};
use crate::project::Analysis;
use crate::reach::{Proof, Reached};
use crate::run::{Counts, Run, add, ranked, share};

/// A field is common if this share of the pool's lines have it.
const COMMON: f64 = 0.5;

/// All that is known of a pool.
#[derive(Debug, Serialize)]
pub struct PoolReport {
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
    /// The questions and pairs that its lines reply to, through answer and response slots.
    pub responds_to: Vec<String>,
    pub subjects: Vec<SubjectScope>,
    /// Of the times that the pool was looked at.
    pub state: Shares,
    /// Of its lines: `thread`, and the fields that most of them have.
    pub common_fields: Shares,
    /// A line file to start from.
    pub template: String,
    pub neighbours: Vec<Neighbours>,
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
pub struct SubjectScope {
    pub subject: Option<String>,
    pub registers: BTreeSet<String>,
    pub variants: BTreeSet<String>,
    pub valence: BTreeSet<String>,
    pub provenance: BTreeSet<String>,
    /// Each slot, with who it can be if it is a person.
    pub slots: BTreeMap<String, BTreeSet<&'static str>>,
}

/// For each key, its values with their shares, the largest first.
pub type Shares = BTreeMap<String, Vec<(String, f64)>>;

fn shares(counts: impl IntoIterator<Item = ((String, String), u64)>, whole: u64) -> Shares {
    let mut keys = Shares::new();
    for ((key, value), count) in ranked(counts) {
        keys.entry(key).or_default().push((value, share(count, whole)));
    }
    keys
}

impl PoolReport {
    pub fn new(analysis: &Analysis, run: &Run, id: PoolId) -> Result<Self, Cancelled> {
        let (proof, catalog) = (&analysis.proof, &run.tables.catalog);
        let parts: Vec<_> =
            catalog.pools[id].parts.iter().copied().filter(|&part| !catalog.parts[part].is_empty()).collect();
        let (frames, held_by) = (frames(analysis, id), slot_sources_of(run.tables, &parts));
        let bridges: Vec<_> =
            catalog.encounters.iter().filter(|it| it.bridge == Some(id)).map(|it| it.id.clone()).collect();
        let slot_sources =
            if frames.is_empty() && bridges.is_empty() { held_by.clone() } else { vec![SlotSource::Pool(id)] };
        let written = parts.iter().flat_map(|&part| catalog.written(&catalog.parts[part]));
        let (inherited, own): (Vec<_>, Vec<_>) = written.partition(|it| it.level == "pool");
        let inherited = BTreeMap::from_iter(inherited.into_iter().map(|it| (it.field.clone(), it)));
        let (mut values, mut lines_with) = (Counts::default(), Counts::default());
        add(&mut lines_with, own.iter().map(|it| (it.field.clone(), 1)));
        add(&mut values, own.into_iter().map(|it| ((it.field, unlisted(it.value).to_string()), 1)));
        let is_common = |field: &str| lines_with.get(field).is_some_and(|&it| share(it, parts.len() as u64) >= COMMON);
        values.retain(|(field, _), _| field == "thread" || is_common(field));
        let seen = &PartObserver::run(run, &parts, slot_sources.clone())?;
        let most_said = parts.iter().copied().max_by_key(|&part| (seen.said(part), !proof.is_dead(part)));
        let name = |symbol| catalog.name(symbol).to_owned();
        let state = seen.state.iter().map(|(&(key, value), &count)| ((name(key), name(value)), count));
        let replies = held_by.iter().filter(|source| !matches!(source, SlotSource::Pool(_)));
        Ok(Self {
            pool: catalog.pools[id].id.clone(),
            lines: parts.len(),
            dead: parts.iter().filter(|&&part| proof.is_dead(part)).count(),
            conversations: run.conversations,
            said: parts.iter().map(|&part| seen.said(part)).sum(),
            inherited: inherited.into_values().map(|written| Field::of(analysis, written)).collect(),
            frames,
            bridges,
            responds_to: replies.map(|source| source.name(catalog)).collect(),
            subjects: subjects(proof, &slot_sources),
            state: shares(state, seen.looks),
            template: template(catalog, id, most_said, is_common),
            common_fields: shares(values, parts.len() as u64),
            neighbours: neighbours::list(proof, seen, &parts),
        })
    }
}

fn frames(analysis: &Analysis, pool: PoolId) -> Vec<FrameUse> {
    let (catalog, sources) = (&analysis.project.catalog, &analysis.project.sources);
    let using = catalog.frames.entries().filter(|(_, frame)| frame.pools().any(|each| each == pool));
    let subject = |&id| catalog.name(catalog.subjects[id].id).to_owned();
    let uses = using.map(|(id, frame)| FrameUse {
        makes: catalog.moves[frame.serves].id.clone(),
        slots: frame.slots.iter().map(|slot| slot.spelling(catalog)).collect(),
        subjects: frame.subjects.0.iter().flatten().map(subject).collect(),
        place: sources.locate(&sources.place(&frame.origin)),
        is_dead: analysis.proof.frame(id) != Reached::Spoken,
    });
    uses.collect()
}

fn subjects(proof: &Proof, slot_sources: &[SlotSource]) -> Vec<SubjectScope> {
    let (world, catalog, mut subjects) =
        (&proof.tables.world, &proof.tables.catalog, BTreeMap::<_, SubjectScope>::new());
    let name = |symbol| world.name(symbol).to_owned();
    for (route, _) in slot_sources.iter().flat_map(|&slot_source| proof.routes_through(slot_source)) {
        let scope = &proof.scopes[route.scope];
        let found = subjects.entry(scope.subject()).or_default();
        found.subject = scope.subject().map(|subject| name(catalog.subjects[subject].id));
        let turn = scope.topic.zip(route.turn).map(|(topic, turn)| &catalog.topics[topic].turns[turn]);
        found.registers.insert(name(turn.and_then(|turn| turn.register).unwrap_or(scope.register)));
        let Some(shape) = scope.shape else { continue };
        let case = world.case(&shape);
        found.variants.extend(case.variant.some().map(name));
        found.valence.extend(case.valence.some().map(name));
        found.provenance.extend(shape.provenance.words().map(name));
        for (index, &(slot, is_person)) in case.slots.iter().enumerate() {
            let who = is_person.then(|| shape.cast.relation(index, route.by_initiator).word());
            found.slots.entry(name(slot)).or_default().extend(who);
        }
    }
    subjects.into_values().collect()
}

/// A line file with the common fields as the most said line has them, so that they are sure to go together.
fn template(catalog: &Catalog, pool: PoolId, model: Option<PartId>, is_common: impl Fn(&str) -> bool) -> String {
    let (mut line, pool) = (json!({ "text": "Write your line here." }), short_id(&catalog.pools[pool].id));
    let fields = model.into_iter().flat_map(|part| catalog.written(&catalog.parts[part])).rev();
    for written in fields.filter(|it| it.level != "pool" && it.field != "weight" && is_common(&it.field)) {
        line[written.field] = unlisted(written.value);
    }
    format!("{:#}\n", json!({ "schema": Family::Line.schema_id(), "pool": pool, "lines": { "my_first_line": line } }))
}
