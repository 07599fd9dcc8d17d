//! The gaps where new lines would help most.

mod gaps;
mod slot_needs;
mod trial;

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::{Value, json};

pub use gaps::GapKind;
pub(super) use gaps::Gaps;
use gaps::{Gap, GapCounts};

use super::repetition::REPEAT_WINDOW;
use super::voices::Voice;
use super::{Observed, share};
use crate::cancel::Cancelled;
use crate::catalog::{Catalog, PartId, Sym};
use crate::engine::SlotSource;
use crate::format::Family;

/// Fewer problems than this may be chance.
const FEWEST_PROBLEMS: u64 = 5;
/// A single new line would only become the next repeat.
const FEWEST_LINES: f64 = 2.0;
const MOST_FIRST_LINES: f64 = 12.0;
const MOST_FURTHER_LINES: f64 = 40.0;
/// The fields that later slots and lines build on.
const EFFECTS: [&str; 7] = ["act", "form", "asks", "about", "opens", "sets", "introduces"];
/// The conditions that a gap does not tell apart, and that the lines of some pools all need.
const FURTHER_CONDITIONS: [&str; 3] = ["state", "persp", "valence"];

type Fields = BTreeMap<String, Value>;

/// Some lines to write.
#[derive(Debug, Clone, Serialize)]
pub struct Advice {
    pub problem: GapKind,
    pub add: u32,
    pub pool: String,
    pub voice: String,
    pub marked: bool,
    /// The fields that the new lines need, and what else they should do, as a line file spells them.
    pub conditions: Fields,
    pub effects: Fields,
    /// Problems in a hundred conversations.
    pub per_100: f64,
    /// The mean number of such lines that are eligible there now.
    pub eligible: f64,
    /// A part that is said there now.
    pub example: Option<String>,
    pub seed: String,
    pub score: f64,
    pub own: bool,
}

impl Advice {
    /// A line file that lacks only the lines.
    pub fn line_file(&self) -> Value {
        let Self { pool, voice, marked, conditions, effects, .. } = self;
        let mut file = json!({ "schema": Family::Line.schema_id(), "pool": pool, "voice": voice, "marked": marked });
        conditions.iter().chain(effects).for_each(|(field, value)| file[field] = value.clone());
        file["lines"] = json!({});
        file
    }

    /// The same with the conditions of the part that is said there now, if it has more.
    fn narrowed(&self, catalog: &Catalog) -> Option<Self> {
        let example = &catalog.parts[catalog.part_by_key(self.example.as_ref()?)?];
        let mut conditions = self.conditions.clone();
        for written in catalog.written(example).into_iter().filter(|it| it.level != "pool") {
            if FURTHER_CONDITIONS.contains(&written.field.as_str()) {
                conditions.entry(written.field).or_insert(written.value);
            }
        }
        (conditions != self.conditions).then(|| Self { conditions, ..self.clone() })
    }
}

pub(super) fn rank(observed: &Observed, voices: &[Voice]) -> Result<Vec<Advice>, Cancelled> {
    let gaps = BTreeMap::from_iter(observed.detailed.gaps.found.iter().filter(|it| it.1.problems >= FEWEST_PROBLEMS));
    let offers = gaps.into_iter().filter_map(|(gap, seen)| advise(observed, voices, gap, seen)).map(|advice| {
        let narrowed = advice.narrowed(observed.catalog);
        [advice].into_iter().chain(narrowed).collect()
    });
    let mut list = trial::keep_sound(&observed.analysis.project, offers.collect())?;
    list.sort_by(|one, other| other.own.cmp(&one.own).then(other.score.total_cmp(&one.score)));
    Ok(list)
}

fn advise(observed: &Observed, voices: &[Voice], gap: &Gap, seen: &GapCounts) -> Option<Advice> {
    let (start, catalog) = (&observed.detailed_run, observed.catalog);
    let (spot, example) = seen.first?;
    let (per_100, eligible) = (share(seen.problems * 100, start.conversations), share(seen.eligible, seen.needed));
    let conversations_there = seen.villages * start.conversations / start.villages();
    let demand = share(seen.needed * u64::from(REPEAT_WINDOW), conversations_there);
    // What one problem costs a player, times the share of them that the new lines fix.
    let first_lines = demand.min(MOST_FIRST_LINES);
    let (worth, add) = match gap.kind {
        GapKind::FailedSteps => (3.0, first_lines),
        GapKind::ForcedDrift => (1.0, first_lines),
        GapKind::MissedFlavor => {
            let flavor = voices.iter().find(|it| it.id == gap.voice && it.below_target)?.flavor;
            (1.0 - flavor.actual / flavor.target, first_lines)
        }
        GapKind::Repeats => (0.5, lines_to_halve_repeats(share(seen.problems, seen.needed), eligible, demand)),
    };
    let add = add.min(MOST_FURTHER_LINES).ceil().max(FEWEST_LINES);
    Some(Advice {
        problem: gap.kind,
        add: add as u32,
        pool: catalog.pools[gap.pool].id.clone(),
        voice: catalog.voices[gap.voice].id.clone(),
        marked: gap.marked,
        conditions: conditions(observed, gap),
        effects: effects(catalog, gap, example),
        per_100,
        eligible,
        example: example.map(|part| catalog.parts[part].key.clone()),
        seed: observed.seeds.at(spot),
        score: per_100 * worth / add.sqrt(),
        own: is_own(observed, gap, example),
    })
}

fn conditions(observed: &Observed, gap: &Gap) -> Fields {
    let subject = gap.subject.map_or(Sym::NONE, |subject| observed.catalog.subjects[subject].id);
    let fields = ["subjects", "variants", "thread", "stance", "answers", "responds"].into_iter();
    let named = fields.zip([subject, gap.variant, gap.thread, gap.stance, gap.answers, gap.responds]);
    let named = named.filter_map(|(field, name)| Some((field, observed.name_if_any(name)?.into())));
    let persp = gap.persp.map(|(slot, relation)| ("persp", json!({ observed.name(slot): relation.word() })));
    let all = named.chain(persp).chain(gap.simple.then(|| ("simple", true.into())));
    all.map(|(field, value)| (field.to_owned(), value)).collect()
}

/// Those of the part that is said there now. With none, nothing may have named the person yet.
fn effects(catalog: &Catalog, gap: &Gap, example: Option<PartId>) -> Fields {
    let Some(part) = example else { return gap.persp.iter().map(|_| ("introduces".to_owned(), true.into())).collect() };
    let written = catalog.written(&catalog.parts[part]).into_iter().filter(|it| EFFECTS.contains(&it.field.as_str()));
    // It does nothing on a line without `persp`.
    let written = written.filter(|it| it.field != "introduces" || gap.persp.is_some());
    written.map(|it| (it.field, it.value)).collect()
}

fn is_own(observed: &Observed, gap: &Gap, example: Option<PartId>) -> bool {
    let ownership = &observed.ownership;
    ownership.has_voice(gap.voice)
        || ownership.has_slot_source(SlotSource::Pool(gap.pool))
        || gap.subject.is_some_and(|subject| ownership.has_subject(subject))
        || gap.thread.some().is_some_and(|thread| ownership.has_thread(thread))
        || gap.answers.some().is_some_and(|question| ownership.has_slot_source(SlotSource::Answers(question)))
        || gap.kind == GapKind::Repeats && example.is_some_and(|part| ownership.parts[part])
}

/// A village uses every eligible line once before any twice, as from a shuffled bag. The draws between two uses of
/// a line then lie on a triangle from none to two bags, which ties the share of repeats to the bags used in one window.
/// Once everything is a repeat that share tells no more, and the `demand` in one window takes over.
fn lines_to_halve_repeats(repeat_share: f64, eligible: f64, demand: f64) -> f64 {
    let bags_for = |share: f64| if share <= 0.5 { (2.0 * share).sqrt() } else { 2.0 - (2.0 * (1.0 - share)).sqrt() };
    let draws = (bags_for(repeat_share) * eligible).max(demand);
    draws / bags_for(repeat_share / 2.0) - eligible
}
