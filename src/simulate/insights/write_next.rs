//! The gaps where new lines would help most.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::Value;

use super::{Sources, VoiceFlavor, Want};
use crate::catalog::{Catalog, PartId, Sym};
use crate::engine::SlotSource;
use crate::simulate::counting::{REPEAT_WINDOW, per_100};
use crate::simulate::ownership::own_first;
use crate::simulate::share;
use crate::simulate::survey::{Evidence, Gap};

/// Fewer mishaps than this may be chance.
const FEWEST_MISHAPS: u64 = 5;
/// A single new line would only become the next repeat.
const FEWEST_LINES: f64 = 2.0;
const MOST_FIRST_LINES: f64 = 12.0;
const MOST_FURTHER_LINES: f64 = 40.0;
/// The fields that later slots and lines build on.
const EFFECTS: [&str; 7] = ["act", "form", "asks", "about", "opens", "sets", "introduces"];

/// Some lines to write.
#[derive(Debug, Serialize)]
pub struct Advice {
    pub mends: Want,
    pub add: u32,
    pub pool: String,
    pub voice: String,
    pub marked: bool,
    pub conditions: Conditions,
    /// What else the new lines should do, as a line file spells it.
    pub effects: BTreeMap<String, Value>,
    /// Mishaps in a hundred conversations.
    pub per_100: f64,
    /// The mean number of such lines that are eligible there now.
    pub eligible: f64,
    /// A part that is said there now.
    pub example: Option<String>,
    pub seed: String,
    pub score: f64,
    pub own: bool,
}

/// The fields that the new lines need, as a line file spells them.
#[derive(Debug, Serialize)]
pub struct Conditions {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub subjects: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub variants: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub thread: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stance: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub answers: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub responds: Option<String>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub persp: BTreeMap<String, &'static str>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub simple: bool,
}

pub(super) fn rank(sources: &Sources, voices: &[VoiceFlavor]) -> Vec<Advice> {
    let mut gaps: Vec<_> =
        sources.survey.gaps.found.iter().filter(|(_, seen)| seen.mishaps >= FEWEST_MISHAPS).collect();
    gaps.sort_unstable_by_key(|(gap, _)| *gap);
    let mut list: Vec<_> = gaps.into_iter().filter_map(|(gap, seen)| advise(sources, voices, gap, seen)).collect();
    list.sort_by(|one, other| other.score.total_cmp(&one.score));
    own_first(list, |advice| advice.own)
}

fn advise(sources: &Sources, voices: &[VoiceFlavor], gap: &Gap, seen: &Evidence) -> Option<Advice> {
    let (start, catalog) = (&sources.start, &sources.run.tables.catalog);
    let (spot, example) = seen.first?;
    let (per_100, eligible) = (per_100(seen.mishaps, start.conversations), share(seen.eligible, seen.traffic));
    let conversations_there = seen.villages * start.conversations / start.villages();
    let demand = share(seen.traffic * u64::from(REPEAT_WINDOW), conversations_there);
    // What one mishap costs a player, times the share of them that the new lines fix.
    let worth = match gap.want {
        Want::FailedSteps => 3.0,
        Want::ForcedDrift => 1.0,
        Want::MissedFlavor => voices.iter().find(|it| it.id == gap.voice && it.falls_short)?.flavor.shortfall(),
        Want::Repeats => 0.5,
    };
    let add = match gap.want {
        Want::Repeats => {
            lines_to_halve_repeats(share(seen.mishaps, seen.traffic), eligible, demand).min(MOST_FURTHER_LINES)
        }
        _ => demand.min(MOST_FIRST_LINES),
    };
    let add = add.ceil().max(FEWEST_LINES);
    let name = |symbol: Sym| symbol.some().map(|symbol| start.tables.world.name(symbol).to_owned());
    Some(Advice {
        mends: gap.want,
        add: add as u32,
        pool: catalog.pools[gap.pool].id.clone(),
        voice: catalog.voices[gap.voice].id.clone(),
        marked: gap.marked,
        conditions: Conditions {
            subjects: gap.subject.and_then(|subject| name(catalog.subjects[subject].id)),
            variants: name(gap.variant),
            thread: name(gap.thread),
            stance: name(gap.stance),
            answers: name(gap.answers),
            responds: name(gap.responds),
            persp: gap.persp.iter().filter_map(|&(slot, relation)| Some((name(slot)?, relation.word()))).collect(),
            simple: gap.simple,
        },
        effects: effects(catalog, gap, example),
        per_100,
        eligible,
        example: example.map(|part| catalog.parts[part].key.clone()),
        seed: start.seed_of(spot).to_string(),
        score: per_100 * worth / add.sqrt(),
        own: is_own(sources, gap, example),
    })
}

/// Those of the part that is said there now. With none, nothing may have named the person yet.
fn effects(catalog: &Catalog, gap: &Gap, example: Option<PartId>) -> BTreeMap<String, Value> {
    let Some(part) = example else { return gap.persp.iter().map(|_| ("introduces".to_owned(), true.into())).collect() };
    let written = catalog.written(&catalog.parts[part]).into_iter().filter(|it| EFFECTS.contains(&it.field.as_str()));
    written.map(|it| (it.field, it.value)).collect()
}

fn is_own(sources: &Sources, gap: &Gap, example: Option<PartId>) -> bool {
    let ownership = &sources.ownership;
    ownership.has_voice(gap.voice)
        || ownership.has_pool(gap.pool)
        || gap.subject.is_some_and(|subject| ownership.has_subject(subject))
        || gap.thread.some().is_some_and(|thread| ownership.has_thread(thread))
        || gap.answers.some().is_some_and(|question| ownership.has_shelf(SlotSource::Answers(question)))
        || gap.want == Want::Repeats && example.is_some_and(|part| ownership.parts[part])
}

/// A village uses every eligible line once before any twice, as from a shuffled bag. The draws between two hearings of
/// a line then lie on a triangle from none to two bags, which ties the share of repeats to the bags used in one window.
/// Once everything is a repeat that share tells no more, and the `demand` in one window takes over.
fn lines_to_halve_repeats(repeat_share: f64, eligible: f64, demand: f64) -> f64 {
    let bags_for = |share: f64| if share <= 0.5 { (2.0 * share).sqrt() } else { 2.0 - (2.0 * (1.0 - share)).sqrt() };
    let draws = (bags_for(repeat_share) * eligible).max(demand);
    draws / bags_for(repeat_share / 2.0) - eligible
}
