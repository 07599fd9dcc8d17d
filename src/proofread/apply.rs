//! Editing the writer's lines until rejected pairs cannot be heard. Each edit is tried on the engine before it is kept.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use indexmap::IndexMap;
use rustc_hash::{FxHashMap, FxHashSet};
use serde::Serialize;

use super::change::Changes;
use super::plan::{Condition, Planner};
use super::rarity::{SURE_COUNT, TimesSaid, Usage};
use crate::cancel::Cancelled;
use crate::catalog::{PartId, Sayable};
use crate::engine::SlotSource;
use crate::fix::keep_passing;
use crate::follows::{Chances, Judgements, Status};
use crate::lint::Severity;
use crate::project::{Analysis, FileEdit, Project, Settings};
use crate::run::{Run, ranked};
use crate::source::FileId;

/// A reply can need one condition for each kind of cue, and a second try when one fails.
const MOST_ROUNDS: usize = 5;
/// Failures may differ by this many times the square root of their number, which is noise.
const NOISE: f64 = 5.0;

#[derive(Debug, Clone, Copy)]
pub struct Options {
    pub seed: u64,
    /// In each trial.
    pub conversations: u64,
    /// A condition may make its reply far rarer.
    pub allow_rarer: bool,
}

#[derive(Debug, Serialize)]
pub struct Applied {
    pub conversations: u64,
    #[serde(skip)]
    pub edits: Vec<FileEdit>,
    pub parted: Vec<Parted>,
    pub unparted: Vec<Unparted>,
}

/// A condition that was given to a reply.
#[derive(Debug, Clone, Serialize)]
pub struct Parted {
    pub part: String,
    pub condition: Condition,
    /// The keys of the rejected cues that it no longer follows.
    pub from: Vec<String>,
    /// The same for cues that the writer has not judged.
    pub also_from: Vec<String>,
    /// With this condition and those that the reply got before it.
    pub said: TimesSaid,
}

/// A reply that still follows rejected cues.
#[derive(Debug, Serialize)]
pub struct Unparted {
    pub part: String,
    pub after: Vec<String>,
    pub why: Obstacle,
    /// What it would cost, if the obstacle is [`Obstacle::FarRarer`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub said: Option<TimesSaid>,
}

/// Why no condition would do. Of several, the last is the most useful to know.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Obstacle {
    /// Nothing that the game can test sets the cue apart.
    LookAlike,
    /// The cue is not the writer's, so it cannot be given a `sets`.
    CueOfTheBase,
    /// The state is cleared between the two.
    NewTopic,
    WouldDie,
    AcceptedLost,
    NothingElseFits,
    /// On the engine, a line died or more of them failed.
    FailedTrial,
    /// A condition works, but the reply would seldom be said.
    FarRarer,
    /// The reply follows nothing but rejected cues.
    NoGoodCue,
    NotEditable,
}

/// One version of the packs, and what a run of it showed. An edit adds no part, so ids mean the same in all of them.
struct Trial {
    analysis: Analysis,
    chances: Chances,
}

/// A condition that is about to be tried.
type Plan = (PartId, Condition);

struct Applier<'a> {
    judgements: &'a Judgements,
    /// The replies that have such a judgement.
    accepted: Vec<PartId>,
    rejected: Vec<PartId>,
    editable: FxHashSet<FileId>,
    options: Options,
    /// Of each rejected reply, before any edit.
    at_first: FxHashMap<PartId, Usage>,
    /// For each reply, the cost of the first condition that made it far rarer.
    refused: FxHashMap<PartId, TimesSaid>,
    /// No condition is tried twice.
    tried: Vec<Plan>,
    obstacles: FxHashMap<PartId, BTreeSet<Obstacle>>,
}

/// Works out the edits. `may_edit` is asked once about each line file of the writer's.
pub fn apply(
    project: &Project,
    options: Options,
    mut may_edit: impl FnMut(&FileEdit) -> bool,
) -> Result<Applied, Cancelled> {
    let (catalog, judgements) = (&project.catalog, &*project.settings.judgements);
    let files = catalog.documents.lines.iter().map(|file| file.origin.file);
    let files: IndexMap<_, _> =
        files.filter_map(|id| Some((id, FileEdit::of(&project.sources, id).filter(&mut may_edit)?))).collect();
    let [accepted, rejected] = [true, false].map(|is_accepted| judgements.replies(catalog, is_accepted));
    let (editable, (at_first, refused, tried, obstacles)) = (files.keys().copied().collect(), Default::default());
    let mut applier =
        Applier { judgements, accepted, rejected, editable, options, at_first, refused, tried, obstacles };

    // Without judgements, the lint of each trial does not listen for the pairs too.
    let mut unjudged = project.clone();
    unjudged.settings = Arc::new(Settings { judgements: Arc::default(), ..Settings::clone(&project.settings) });
    let (mut now, mut parted) = (applier.trial(&unjudged)?, Vec::new());
    applier.at_first = applier.rejected.iter().map(|&reply| (reply, applier.usage(reply, &now))).collect();
    for _ in 0..MOST_ROUNDS {
        let plans = applier.plan(&now);
        if plans.is_empty() {
            break;
        }
        if let Some((kept, next)) = applier.try_out(&now, plans)? {
            parted.extend(kept.into_iter().map(|plan| applier.describe(plan, &now, &next)));
            now = next;
        }
    }
    let edits = files.into_iter().filter_map(|(id, edit)| {
        let file = now.analysis.project.sources.file(id);
        Some(edit.to(file, &file.text)).filter(|edit| edit.before.as_ref() != Some(&edit.after))
    });
    Ok(Applied {
        conversations: options.conversations,
        edits: edits.collect(),
        parted,
        unparted: applier.unparted(&now),
    })
}

impl Trial {
    fn problems(&self) -> usize {
        let findings = &self.analysis.findings;
        findings.dead.len() + findings.count(Severity::Error) + findings.count(Severity::Warning)
    }

    /// The failed lines: all of them, or those of the slots that a part can fill.
    fn failures(&self, part: Option<PartId>) -> f64 {
        let tables = &self.analysis.tables;
        let is_counted = |source: Option<SlotSource>| {
            part.is_none_or(|part| {
                tables.places(part).any(|(block, _)| Some(tables.blocks[block].slot_source) == source)
            })
        };
        self.chances.failures.iter().filter(|it| is_counted(*it.0)).map(|it| *it.1).sum::<u64>() as f64
    }

    fn fails_more_than(&self, before: &Self, part: Option<PartId>) -> bool {
        self.failures(part) > before.failures(part) + NOISE * before.failures(part).sqrt()
    }

    /// The pairs that have a chance here and none in a `later` trial, with their chances.
    fn lost_in<'t>(&'t self, later: &'t Self) -> impl Iterator<Item = ((PartId, Sayable), u64)> {
        self.chances.pairs.iter().filter(|it| !later.chances.pairs.contains_key(it.0)).map(|(&pair, &n)| (pair, n))
    }
}

impl Applier<'_> {
    fn trial(&self, project: &Project) -> Result<Trial, Cancelled> {
        let analysis = project.analyse()?;
        let (tables, setup) = (&analysis.tables, &analysis.context.setup);
        let run = Run { tables, setup, seed: self.options.seed, conversations: self.options.conversations };
        let chances = Chances::run(&run, &self.accepted, &self.rejected)?;
        Ok(Trial { analysis, chances })
    }

    fn status(&self, trial: &Trial, (reply, cue): (PartId, Sayable)) -> Status {
        let Project { catalog, sources, .. } = &trial.analysis.project;
        self.judgements.status(catalog, sources, reply, cue)
    }

    fn usage(&self, reply: PartId, trial: &Trial) -> Usage {
        let mut known = FxHashMap::default();
        let mut status = |cue| *known.entry(cue).or_insert_with(|| self.status(trial, (reply, cue)));
        Usage::of(reply, &trial.chances.occasions, |it| it.cues.iter().any(|&cue| status(cue) == Status::Rejected))
    }

    fn times_said(&self, reply: PartId, trial: &Trial) -> TimesSaid {
        TimesSaid { before: self.at_first[&reply].said, after: self.usage(reply, trial).said }
    }

    /// The best condition for each reply that still follows a rejected cue.
    fn plan(&mut self, now: &Trial) -> Vec<Plan> {
        let (project, all) = (&now.analysis.project, &now.chances.occasions);
        let mut of_reply = BTreeMap::<PartId, Vec<_>>::new();
        for (place, occasion) in all.iter().enumerate() {
            occasion.replies.iter().for_each(|&reply| of_reply.entry(reply).or_default().push((place, occasion)));
        }
        let can_edit = |part: PartId| self.editable.contains(&project.catalog.parts[part].file);
        let mut fitting: Vec<_> = all.iter().map(|occasion| occasion.fitting).collect();
        let (mut plans, mut taken) = (Vec::new(), FxHashSet::default());
        for (reply, occasions) in of_reply.into_iter().filter(|it| can_edit(it.0)) {
            let cues: FxHashSet<_> = occasions.iter().flat_map(|it| it.1.cues.iter().copied()).collect();
            let status = cues.into_iter().map(|cue| (cue, self.status(now, (reply, cue)))).collect();
            let (names, can_edit) = (&*now.analysis.context.world.names, &can_edit);
            let planner =
                Planner { project, names, reply, occasions, status, fitting: &fitting, can_edit, taken: &taken };
            let (mut proposals, obstacles) = planner.proposals();
            proposals.sort_by_key(|it| it.seems_far_rarer && !self.options.allow_rarer);
            self.obstacles.entry(reply).or_default().extend(obstacles);
            if let Some(best) = proposals.into_iter().find(|it| !self.tried.contains(&(reply, it.condition.clone()))) {
                best.closes.iter().for_each(|&place| fitting[place] -= 1);
                taken.extend(best.condition.key().filter(|_| !best.condition.set_by.is_empty()).cloned());
                plans.push((reply, best.condition));
            }
        }
        self.tried.extend(plans.iter().cloned());
        plans
    }

    fn with_plans(&self, now: &Trial, plans: &[Plan]) -> Result<Trial, Cancelled> {
        let (project, mut changes) = (&now.analysis.project, Changes::default());
        plans.iter().for_each(|(reply, condition)| condition.add_to(&mut changes, project, *reply));
        self.trial(&project.with_texts(changes.texts(project)))
    }

    /// What is wrong with the condition that one reply was given, if anything.
    fn fault(&self, reply: PartId, now: &Trial, next: &Trial) -> Option<Obstacle> {
        let lost = |status| now.lost_in(next).filter(move |it| it.0.0 == reply && self.status(now, it.0) == status);
        let is_far_rarer = || self.usage(reply, next).is_far_rarer_than(self.at_first[&reply]);
        match () {
            () if next.chances.pairs.keys().all(|pair| pair.0 != reply) => Some(Obstacle::WouldDie),
            () if lost(Status::Accepted).any(|it| it.1 >= SURE_COUNT) => Some(Obstacle::AcceptedLost),
            () if next.fails_more_than(now, Some(reply)) => Some(Obstacle::NothingElseFits),
            () if lost(Status::Rejected).next().is_none() => Some(Obstacle::NewTopic),
            () if !self.options.allow_rarer && is_far_rarer() => Some(Obstacle::FarRarer),
            () => None,
        }
    }

    fn does_no_harm(&self, now: &Trial, next: &Trial) -> bool {
        let mut lost = now.lost_in(next).filter(|it| it.1 >= SURE_COUNT);
        next.problems() <= now.problems()
            && !next.fails_more_than(now, None)
            && lost.all(|it| self.status(now, it.0) != Status::Accepted)
    }

    /// Those of the plans that work together, with their trial.
    fn try_out(&mut self, now: &Trial, mut plans: Vec<Plan>) -> Result<Option<(Vec<Plan>, Trial)>, Cancelled> {
        while !plans.is_empty() {
            let next = self.with_plans(now, &plans)?;
            let faults: Vec<_> = plans.iter().filter_map(|it| Some((it.0, self.fault(it.0, now, &next)?))).collect();
            if faults.is_empty() && self.does_no_harm(now, &next) {
                return Ok(Some((plans, next)));
            } else if faults.is_empty() {
                break;
            }
            plans.retain(|plan| faults.iter().all(|fault| fault.0 != plan.0));
            for (reply, why) in faults {
                self.obstacles.entry(reply).or_default().insert(why);
                if why == Obstacle::FarRarer {
                    let said = self.times_said(reply, &next);
                    self.refused.entry(reply).or_insert(said);
                }
            }
        }
        // The harm shows somewhere else than at the reply, so only halving finds its cause.
        let mut last = None;
        let kept = keep_passing(&plans, &mut |some| {
            let next = (some.len() < plans.len()).then(|| self.with_plans(now, some).ok()).flatten();
            next.filter(|next| self.does_no_harm(now, next)).map(|next| last = Some(next)).is_some()
        });
        for (reply, _) in plans.iter().filter(|plan| !kept.contains(plan)) {
            self.obstacles.entry(*reply).or_default().insert(Obstacle::FailedTrial);
        }
        now.analysis.tables.cancel.check().map(|()| last.map(|next| (kept, next)))
    }

    fn describe(&self, (reply, condition): Plan, now: &Trial, next: &Trial) -> Parted {
        let catalog = &now.analysis.project.catalog;
        let [from, also_from] = [(Status::Rejected, 0), (Status::New, SURE_COUNT)].map(|(status, least)| {
            let lost =
                now.lost_in(next).filter(|it| it.0.0 == reply && it.1 >= least && self.status(now, it.0) == status);
            ranked(lost).into_iter().map(|((_, cue), _)| catalog.key(cue).to_owned()).collect()
        });
        Parted {
            part: catalog.parts[reply].key.clone(),
            condition,
            from,
            also_from,
            said: self.times_said(reply, next),
        }
    }

    fn unparted(&self, now: &Trial) -> Vec<Unparted> {
        let (catalog, mut left) = (&now.analysis.project.catalog, BTreeMap::<_, Vec<_>>::new());
        let is_editable = |line: Sayable| line.part().is_some_and(|it| self.editable.contains(&catalog.parts[it].file));
        let rejected = now.chances.pairs.iter().filter(|it| self.status(now, *it.0) == Status::Rejected);
        ranked(rejected.map(|(&pair, &n)| (pair, n)))
            .into_iter()
            .for_each(|((reply, cue), _)| left.entry(reply).or_default().push(cue));
        let unparted = left.into_iter().map(|(reply, cues): (PartId, Vec<Sayable>)| {
            let mut occasions = now.chances.occasions.iter().filter(|it| it.replies.contains(&reply));
            let found = self.obstacles.get(&reply).and_then(BTreeSet::last).copied();
            let why = match found.unwrap_or(Obstacle::LookAlike) {
                _ if !is_editable(reply.into()) => Obstacle::NotEditable,
                _ if occasions.all(|it| it.cues.iter().any(|cue| cues.contains(cue))) => Obstacle::NoGoodCue,
                Obstacle::LookAlike | Obstacle::WouldDie if !cues.iter().all(|&it| is_editable(it)) => {
                    Obstacle::CueOfTheBase
                }
                Obstacle::LookAlike => Obstacle::NewTopic,
                other => other,
            };
            let after = cues.iter().map(|&cue| catalog.key(cue).to_owned()).collect();
            let said = self.refused.get(&reply).copied().filter(|_| why == Obstacle::FarRarer);
            Unparted { part: catalog.parts[reply].key.clone(), after, why, said }
        });
        unparted.collect()
    }
}
