//! Measuring the figures that the user's limits bound, for one topic, pool, voice or language.

use crate::cancel::Cancelled;
use crate::catalog::{Catalog, PartId, PoolId, TopicId, VoiceId};
use crate::config::{Limit, Limited, Measure};
use crate::engine::SlotSource;
use crate::english::{count, number, percent};
use crate::format::{ModSet, find_typed_id};
use crate::project::{Analysis, Project, ProjectError};
use crate::reach::Proof;
use crate::run::{Run, share};
use crate::simulate::Tally;
use crate::simulate::gates::{Gate, GateOn};
use crate::suggest::{Help, did_you_mean};
use crate::text::locale_code;
use crate::translate::translated_lines;

/// What some conversations add up to.
pub trait Counted {
    /// The times that a part was said, and how many of those were repeats.
    fn part(&self, id: PartId) -> [u64; 2];
    /// The times that a topic was begun, and that any was.
    fn topic(&self, id: TopicId) -> [u64; 2];
    /// The lines that failed because a pool had nothing that fitted.
    fn failures(&self, id: PoolId) -> u64;
    /// The marked lines of those who have a voice, and all their composed lines.
    fn marked(&self, id: VoiceId) -> [u64; 2];
}

/// How one limit's figure is found, in one load of the packs.
pub enum Figure {
    /// It needs no simulation.
    Exact(f64),
    Rate(Rate),
    /// The share of these parts that is said at all.
    Coverage(Vec<PartId>),
}

/// One count out of another, so that runs add up.
pub enum Rate {
    Topic(TopicId),
    Repeats(Vec<PartId>),
    Failures(PoolId, Vec<PartId>),
    Marked(Vec<VoiceId>),
}

impl Rate {
    /// The share of a pool's lines that repeat a recent one.
    pub fn repeats(catalog: &Catalog, pool: PoolId) -> Self {
        Self::Repeats(catalog.pools[pool].parts.iter().copied().filter(|&it| !catalog.parts[it].is_empty()).collect())
    }

    /// The share of the times that a pool is needed and has nothing that fits.
    pub fn failures(catalog: &Catalog, pool: PoolId) -> Self {
        Self::Failures(pool, catalog.pools[pool].parts.clone())
    }

    pub fn counts(&self, run: &impl Counted) -> [u64; 2] {
        let plus = |sum: [u64; 2], more: [u64; 2]| [sum[0] + more[0], sum[1] + more[1]];
        let of_parts = |parts: &[PartId]| parts.iter().map(|&id| run.part(id)).fold([0; 2], plus);
        match self {
            Self::Topic(id) => run.topic(*id),
            Self::Repeats(parts) => {
                let [said, repeats] = of_parts(parts);
                [repeats, said]
            }
            Self::Failures(pool, parts) => [run.failures(*pool), run.failures(*pool) + of_parts(parts)[0]],
            Self::Marked(voices) => voices.iter().map(|&id| run.marked(id)).fold([0; 2], plus),
        }
    }
}

impl Figure {
    /// None if nothing has this id, which is written in full.
    pub fn new(analysis: &Analysis, run: &Run, measure: Measure, id: &str) -> Result<Option<Self>, Cancelled> {
        let Analysis { context, project, .. } = analysis;
        let catalog = &*project.catalog;
        let pool = || catalog.pools.find(id);
        Ok(match measure {
            Measure::MinShare | Measure::MaxShare => catalog.topics.find(id).map(Rate::Topic).map(Self::Rate),
            Measure::MinLines => pool().map(|pool| {
                let living = catalog.pools[pool]
                    .parts
                    .iter()
                    .copied()
                    .filter(|&it| !catalog.parts[it].is_empty() && !context.is_dead(it));
                Self::Exact(living.count() as f64)
            }),
            Measure::MaxRepeats => pool().map(|pool| Self::Rate(Rate::repeats(catalog, pool))),
            Measure::MaxFailures => pool().map(|pool| Self::Rate(Rate::failures(catalog, pool))),
            Measure::MinMarked => catalog.voices.find(id).map(|voice| {
                let extending = catalog.voices.entries().filter(|&(id, it)| id == voice || it.lineage.contains(&voice));
                Self::Rate(Rate::Marked(extending.map(|(id, _)| id).collect()))
            }),
            Measure::MinCoverage => {
                catalog.voices.find(id).map(|it| sayable_parts(analysis, run, it)).transpose()?.map(Self::Coverage)
            }
            Measure::MinTranslated => ids(catalog, Limited::Language).contains(&id).then(|| {
                let [translated, all] = translated_lines(analysis, id);
                Self::Exact(share(translated, all))
            }),
        })
    }

    fn value(&self, run: &impl Counted) -> f64 {
        let [part, whole] = match self {
            Self::Exact(value) => return *value,
            Self::Rate(rate) => rate.counts(run),
            Self::Coverage(parts) => {
                [parts.iter().filter(|&&id| run.part(id)[0] > 0).count() as u64, parts.len() as u64]
            }
        };
        share(part, whole)
    }
}

/// The user's parts in a voice, without those that are dead or that the scenario rules out.
fn sayable_parts(analysis: &Analysis, run: &Run, voice: VoiceId) -> Result<Vec<PartId>, Cancelled> {
    let Analysis { context, project, proof, .. } = analysis;
    let scenario = project.settings.scenario.as_ref().map(|_| Proof::new(run.tables, run.setup)).transpose()?;
    let is_ruled_out = |id| scenario.as_ref().is_some_and(|it| it.is_dead(id) && !proof.is_dead(id));
    let parts = context.own_parts().filter(|(_, part)| part.voice == voice).map(|(id, _)| id);
    Ok(parts.filter(|&id| !context.is_dead(id) && !is_ruled_out(id)).collect())
}

fn ids(catalog: &Catalog, limited: Limited) -> Vec<&str> {
    match limited {
        Limited::Topic => catalog.topics.iter().map(|it| catalog.name(it.id)).collect(),
        Limited::Pool => catalog.pools.iter().map(|it| &*it.id).collect(),
        Limited::Voice => catalog.voices.iter().map(|it| &*it.id).collect(),
        Limited::Language => catalog.translations.locales().chain(catalog.translations.asset_locales()).collect(),
    }
}

impl Limit {
    /// Its id in full, if the packs have it.
    pub fn id_in(&self, catalog: &Catalog) -> Option<String> {
        let limited = self.measure.limited();
        let typed = if limited == Limited::Language { locale_code(&self.id) } else { self.id.clone() };
        find_typed_id(&typed, ids(catalog, limited).into_iter().map(|id| (id, id))).map(str::to_owned)
    }

    /// What is wrong with an id that the packs lack, with a suggestion. None if it is only waiting for another mod.
    pub fn unknown_id(&self, project: &Project) -> Option<(String, Option<Help>)> {
        let (limited, catalog) = (self.measure.limited(), project.with_mods(&ModSet::default()).catalog);
        let message = format!("There is no {} called \"{}\", so its limits cannot be judged.", limited.word(), self.id);
        self.id_in(&catalog).is_none().then(|| (message, did_you_mean(&self.id, ids(&catalog, limited))))
    }

    pub fn is_met_by(&self, value: f64) -> bool {
        self.measure.worse_by(value, self.bound) <= 0.0
    }

    pub fn figure_in_words(&self, value: f64) -> String {
        if self.measure.is_share() { percent(value) } else { number(value as u64) }
    }

    /// Sentences that give the figure, and say by how much it misses the limit if it does.
    pub fn words(&self, value: f64) -> String {
        let (id, figure) = (&self.id, self.figure_in_words(value));
        let fact = match self.measure {
            Measure::MinShare | Measure::MaxShare => format!("The topic {id} is {figure} of the topics talked about."),
            Measure::MinLines => format!("The pool {id} has {} that can be said.", count(value as u64, "line")),
            Measure::MaxRepeats => format!("In the pool {id}, {figure} of what is said is a repeat."),
            Measure::MaxFailures => format!("The pool {id} makes a line fail {figure} of the times that it is needed."),
            Measure::MinMarked => format!("In the voice {id}, {figure} of the lines are marked."),
            Measure::MinCoverage => {
                format!("In the voice {id}, {figure} of your parts are said, not counting dead ones.")
            }
            Measure::MinTranslated => format!("The language {id} has {figure} of the lines."),
        };
        let limit = format!("its {} of {}", self.measure.key(), self.figure_in_words(self.bound));
        if self.is_met_by(value) {
            return format!("{fact} That meets {limit}.");
        }
        let miss = self.figure_in_words(self.measure.worse_by(value, self.bound)).replace('%', " points");
        format!("{fact} That is {miss} {} {limit}.", if self.measure.is_least() { "under" } else { "over" })
    }
}

/// The limits of a project, each with its figure.
pub struct Limits(Vec<(Limit, Figure)>);

impl Limits {
    /// Refuses a limit whose id is unknown, unless a file that does not load may be why.
    pub fn check_ids(project: &Project) -> Result<(), ProjectError> {
        let config = &project.settings.config;
        let limits = config.gates.limits().into_iter();
        let mut lacking = limits.filter(|limit| limit.id_in(&project.catalog).is_none() && !project.has_load_errors());
        match lacking.find_map(|limit| Some((limit.unknown_id(project)?, limit.span))) {
            Some(((message, help), span)) => Err(config.file.error(span, message, help).into()),
            None => Ok(()),
        }
    }

    /// Leaves out those on something that this load of the packs lacks.
    pub fn new(analysis: &Analysis, run: &Run) -> Result<Self, Cancelled> {
        let mut all = Vec::new();
        for limit in analysis.project.settings.config.gates.limits() {
            let Some(id) = limit.id_in(&analysis.project.catalog) else { continue };
            all.extend(Figure::new(analysis, run, limit.measure, &id)?.map(|figure| (limit, figure)));
        }
        Ok(Self(all))
    }

    pub fn judge(&self, tally: &Tally) -> impl Iterator<Item = Gate> {
        self.0.iter().map(move |(limit @ Limit { measure, id, bound, .. }, figure)| {
            let value = figure.value(tally);
            Gate {
                name: measure.key(),
                limit: *bound,
                value,
                passed: limit.is_met_by(value),
                is_share: measure.is_share(),
                on: Some(GateOn { kind: measure.limited().word(), id: id.clone(), words: limit.words(value) }),
            }
        })
    }
}

impl Counted for Tally<'_> {
    fn part(&self, id: PartId) -> [u64; 2] {
        [self.said[id].said, self.said[id].repeats]
    }

    fn topic(&self, id: TopicId) -> [u64; 2] {
        [self.topics[id], self.topics.iter().sum()]
    }

    fn failures(&self, id: PoolId) -> u64 {
        let in_pool = self.failures.failed.iter().filter(|(it, _)| it.slot_source == Some(SlotSource::Pool(id)));
        in_pool.map(|(_, times)| times.count).sum()
    }

    fn marked(&self, id: VoiceId) -> [u64; 2] {
        self.marked[id]
    }
}
