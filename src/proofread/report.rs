//! What each of the writer's lines was heard to follow.

use std::cmp::Reverse;
use std::sync::{Mutex, PoisonError};

use serde::Serialize;

use crate::cancel::Cancelled;
use crate::catalog::{BySayable, Catalog, PartId, Sayable, Table};
use crate::engine::{Line, Observer};
use crate::follows::{Judgement, Judgements, Recent, Status, group_of, is_of_base};
use crate::project::{Analysis, Project};
use crate::run::{Collector, Counts, Run, Spot, add};

#[derive(Debug)]
pub struct Report {
    pub conversations: u64,
    pub seed: u64,
    pub pairs: Figures,
    /// Those with the fewest cues first: a line that follows little was mostly written as a reply.
    pub lines: Vec<Reply>,
}

/// How many pairs have each status.
#[derive(Debug, Default, Serialize)]
pub struct Figures {
    pub new: usize,
    pub accepted: usize,
    pub rejected: usize,
    /// Those of the rejected ones that were still heard.
    pub rejected_and_heard: usize,
}

/// One of the writer's parts.
#[derive(Debug)]
pub struct Reply {
    pub id: PartId,
    pub part: String,
    pub text: String,
    pub place: String,
    pub said: u64,
    /// Pool by pool. The commonest pool comes first, and in it the commonest line.
    pub after: Vec<Cue>,
}

/// A line that a reply was heard to follow, or was judged beside. A large pack has millions, so it holds no text.
#[derive(Debug)]
pub struct Cue {
    pub id: Sayable,
    pub heard: u32,
    pub status: Status,
    /// It is new only because one of the two was reworded.
    pub reworded: bool,
}

/// The cues of each reply that is wanted. The threads share it, so that more of them need no more memory.
type Heard = Table<PartId, Option<Mutex<Counts<Sayable, u32>>>>;

struct Pairs<'p> {
    heard: &'p Heard,
    around: Option<Sayable>,
    recent: Recent,
    said: Table<PartId, u64>,
}

/// Where a line comes when all are sorted by pool and key, so that sorting cues compares no text.
#[derive(Clone, Copy, Default)]
struct Rank {
    pool: usize,
    line: usize,
}

fn is_in_pair(line: Option<Sayable>, reply: PartId, cue: Sayable) -> bool {
    line.is_none_or(|line| line == cue || line == reply.into())
}

impl Observer for Pairs<'_> {
    fn line(&mut self, line: &Line) {
        line.picks().iter().for_each(|pick| self.said[pick.part] += 1);
        self.recent.hear(line, |cue, said| {
            let reply = said.part().filter(|&reply| is_in_pair(self.around, reply, cue));
            if let Some(cues) = reply.and_then(|reply| self.heard[reply].as_ref()) {
                let mut cues = cues.lock().unwrap_or_else(PoisonError::into_inner);
                let times = cues.entry(cue).or_default();
                *times = times.saturating_add(1);
            }
        });
    }
}

impl Collector for Pairs<'_> {
    fn arrive(&mut self, _: Spot) {
        self.recent.clear();
    }

    fn merge(&mut self, other: Self) {
        self.said.iter_mut().zip(other.said.iter()).for_each(|(said, more)| *said += more);
    }
}

impl Report {
    /// For all of the writer's living parts, or `only` for one.
    pub fn new(
        analysis: &Analysis,
        run: &Run,
        only: Option<PartId>,
        progress: impl Fn(u64) + Sync,
    ) -> Result<Self, Cancelled> {
        Self::listen(analysis, run, only, None, progress)
    }

    /// Only the pairs that one line is in, as the reply or as the cue.
    pub fn around(analysis: &Analysis, run: &Run, line: Sayable) -> Result<Self, Cancelled> {
        Self::listen(analysis, run, None, Some(line), |_| ())
    }

    fn listen(
        analysis: &Analysis,
        run: &Run,
        only: Option<PartId>,
        around: Option<Sayable>,
        progress: impl Fn(u64) + Sync,
    ) -> Result<Self, Cancelled> {
        let (project, catalog, own) = (&analysis.project, &analysis.project.catalog, analysis.project.own_parts());
        let is_wanted = |id| own[id] && !analysis.context.is_dead(id) && only.is_none_or(|only| only == id);
        let mut heard: Heard = catalog.parts.ids().map(|id| is_wanted(id).then(Mutex::default)).collect();
        let new = || Pairs { heard: &heard, around, recent: Recent::default(), said: heard.map(|_| 0) };
        let (said, ranks) = (run.collect(new, progress)?.said, ranks(catalog));
        let lines = catalog.parts.entries().filter_map(|(id, part)| {
            let mut heard = heard[id].take()?.into_inner().unwrap_or_else(PoisonError::into_inner);
            let judged =
                project.settings.judgements.of_reply(&part.key).filter_map(|it| catalog.sayable_by_key(&it.after));
            add(&mut heard, judged.filter(|&cue| is_in_pair(around, id, cue)).map(|cue| (cue, 0)));
            Some(Reply {
                id,
                part: part.key.clone(),
                text: part.source().to_owned(),
                place: project.sources.locate(&project.sources.key_place(&catalog.origin(part))),
                said: said[id],
                after: cues(&ranks, heard),
            })
        });
        let mut lines: Vec<_> = lines.collect();
        lines.sort_by_key(|line| line.after.len());
        let mut report = Self { conversations: run.conversations, seed: run.seed, pairs: Figures::default(), lines };
        report.judge(project, &project.settings.judgements);
        Ok(report)
    }

    /// Gives each pair its status.
    pub fn judge(&mut self, Project { catalog, sources, .. }: &Project, judgements: &Judgements) {
        self.pairs = Figures::default();
        for Reply { id, part, after, .. } in &mut self.lines {
            let is_judged = judgements.of_reply(part).next().is_some();
            for cue in after.iter_mut() {
                cue.status = if is_judged { judgements.status(catalog, sources, *id, cue.id) } else { Status::New };
                cue.reworded =
                    is_judged && cue.status == Status::New && judgements.mentions(catalog, sources, *id, cue.id);
            }
            after.retain(|cue| cue.heard > 0 || cue.status != Status::New);
            let with = |status| after.iter().filter(move |cue| cue.status == status);
            self.pairs.new += with(Status::New).count();
            self.pairs.accepted += with(Status::Accepted).count();
            self.pairs.rejected += with(Status::Rejected).count();
            self.pairs.rejected_and_heard += with(Status::Rejected).filter(|cue| cue.heard > 0).count();
        }
    }
}

impl Reply {
    /// The judgements that accept all of these cues that are not rejected: one for each of the writer's own, and one for
    /// the base's lines in each pool.
    pub fn accepting<'c>(&self, project: &Project, cues: impl IntoIterator<Item = &'c Cue>) -> Vec<Judgement> {
        let Project { catalog, sources, .. } = project;
        let judgements = cues.into_iter().filter(|cue| cue.status != Status::Rejected).map(|cue| {
            match is_of_base(catalog, sources, cue.id) {
                true => Judgement::of_group(catalog, true, self.id, cue.pool(catalog)),
                false => Judgement::of_pair(catalog, true, self.id, cue.id),
            }
        });
        let mut judgements: Vec<_> = judgements.collect();
        judgements.sort_by(|one, other| one.after.cmp(&other.after));
        judgements.dedup();
        judgements
    }

    pub fn pools(&self, catalog: &Catalog) -> impl Iterator<Item = &[Cue]> {
        self.after.chunk_by(|one, other| one.pool(catalog) == other.pool(catalog))
    }
}

impl Cue {
    /// For a line of a set piece, its topic.
    pub fn pool<'c>(&self, catalog: &'c Catalog) -> &'c str {
        group_of(catalog, self.id)
    }
}

fn ranks(catalog: &Catalog) -> BySayable<Rank> {
    let mut lines = Vec::from_iter(catalog.sayables().map(|id| (group_of(catalog, id), catalog.key(id), id)));
    lines.sort_unstable();
    let mut ranks = BySayable::new(catalog, |_| Rank::default());
    for (pool, lines) in lines.chunk_by(|one, other| one.0 == other.0).enumerate() {
        lines.iter().enumerate().for_each(|(line, it)| ranks[it.2] = Rank { pool, line });
    }
    ranks
}

fn cues(ranks: &BySayable<Rank>, heard: Counts<Sayable, u32>) -> Vec<Cue> {
    let mut of_pool = Counts::default();
    add(&mut of_pool, heard.iter().map(|(&cue, &count)| (ranks[cue].pool, u64::from(count))));
    let cue = |(id, heard)| Cue { id, heard, status: Status::New, reworded: false };
    let mut cues = Vec::from_iter(heard.into_iter().map(cue));
    cues.sort_by_cached_key(|cue| {
        let Rank { pool, line } = ranks[cue.id];
        (Reverse(of_pool[&pool]), pool, Reverse(cue.heard), line)
    });
    cues
}
