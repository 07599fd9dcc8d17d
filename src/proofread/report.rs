//! What each of the writer's lines was heard to follow.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;
use serde::Serialize;

use crate::cancel::Cancelled;
use crate::catalog::{BySayable, Catalog, PartId, Sayable, Table};
use crate::engine::{Line, Observer};
use crate::follows::{Judgement, Judgements, Recent, Status, group_of, is_of_base, stamp, words};
use crate::project::{Analysis, Project};
use crate::run::{Collector, Counts, Run, Spot, add};

#[derive(Debug, Serialize)]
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
#[derive(Debug, Serialize)]
pub struct Reply {
    #[serde(skip)]
    pub id: PartId,
    pub part: String,
    pub text: String,
    pub place: String,
    pub said: u64,
    /// Pool by pool. The commonest pool comes first, and in it the commonest line.
    pub after: Vec<Cue>,
}

/// A line that a reply was heard to follow, or was judged beside.
#[derive(Debug, Serialize)]
pub struct Cue {
    #[serde(skip)]
    pub id: Sayable,
    pub part: String,
    /// For a line of a set piece, its topic.
    pub pool: String,
    pub text: String,
    pub heard: u64,
    pub status: Status,
    /// It is new only because one of the two was reworded.
    pub reworded: bool,
    #[serde(skip)]
    pub is_of_base: bool,
    pub stamp: String,
}

struct Pairs<'p> {
    wanted: &'p Table<PartId, bool>,
    around: Option<Sayable>,
    recent: Recent,
    said: Table<PartId, u64>,
    pairs: Counts<(PartId, Sayable)>,
}

fn is_in_pair(line: Option<Sayable>, reply: PartId, cue: Sayable) -> bool {
    line.is_none_or(|line| line == cue || line == reply.into())
}

impl Observer for Pairs<'_> {
    fn line(&mut self, line: &Line) {
        line.picks().iter().for_each(|pick| self.said[pick.part] += 1);
        self.recent.hear(line, |cue, said| {
            if let Some(reply) = said.part().filter(|&reply| self.wanted[reply] && is_in_pair(self.around, reply, cue))
            {
                *self.pairs.entry((reply, cue)).or_default() += 1;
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
        add(&mut self.pairs, other.pairs);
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
        let wanted: Table<PartId, bool> = catalog.parts.ids().map(is_wanted).collect();
        let new = || Pairs {
            wanted: &wanted,
            around,
            recent: Recent::default(),
            said: wanted.map(|_| 0),
            pairs: Counts::default(),
        };
        let Pairs { said, pairs, .. } = run.collect(new, progress)?;
        let words = BySayable::new(catalog, |line| words(catalog, line));
        let mut heard = wanted.map(|_| Counts::default());
        pairs.into_iter().for_each(|((reply, cue), count)| _ = heard[reply].insert(cue, count));
        let lines = catalog.parts.entries().filter(|&(id, _)| wanted[id]).map(|(id, part)| {
            let judged =
                project.settings.judgements.of_reply(&part.key).filter_map(|it| catalog.sayable_by_key(&it.after));
            add(&mut heard[id], judged.filter(|&cue| is_in_pair(around, id, cue)).map(|cue| (cue, 0)));
            Reply {
                id,
                part: part.key.clone(),
                text: part.source().to_owned(),
                place: project.sources.locate(&project.sources.key_place(&catalog.origin(part))),
                said: said[id],
                after: cues(project, &words, id, &heard[id]),
            }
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
        for Reply { id, after, .. } in &mut self.lines {
            for cue in after.iter_mut() {
                cue.status = judgements.status(catalog, sources, *id, cue.id);
                cue.reworded = cue.status == Status::New && judgements.mentions(catalog, sources, *id, cue.id);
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
    pub fn accepting<'c>(&self, catalog: &Catalog, cues: impl IntoIterator<Item = &'c Cue>) -> Vec<Judgement> {
        let judgements =
            cues.into_iter().filter(|cue| cue.status != Status::Rejected).map(|cue| match cue.is_of_base {
                true => Judgement::of_group(catalog, true, self.id, &cue.pool),
                false => Judgement::of_pair(catalog, true, self.id, cue.id),
            });
        let mut judgements: Vec<_> = judgements.collect();
        judgements.sort_by(|one, other| one.after.cmp(&other.after));
        judgements.dedup();
        judgements
    }

    pub fn pools(&self) -> impl Iterator<Item = &[Cue]> {
        self.after.chunk_by(|one, other| one.pool == other.pool)
    }
}

fn cues(
    Project { catalog, sources, .. }: &Project,
    words: &BySayable<u64>,
    reply: PartId,
    heard: &Counts<Sayable>,
) -> Vec<Cue> {
    let mut of_pool = FxHashMap::default();
    add(&mut of_pool, heard.iter().map(|(&cue, &count)| (group_of(catalog, cue), count)));
    let mut cues = Vec::from_iter(heard.iter().map(|(&cue, &count)| (cue, count)));
    cues.sort_by_cached_key(|&(cue, count)| {
        let pool = group_of(catalog, cue);
        (Reverse(of_pool[pool]), pool, Reverse(count), catalog.key(cue))
    });
    let cue = |(id, heard)| Cue {
        id,
        part: catalog.key(id).to_owned(),
        pool: group_of(catalog, id).to_owned(),
        text: catalog.english(id).to_owned(),
        heard,
        status: Status::New,
        reworded: false,
        is_of_base: is_of_base(catalog, sources, id),
        stamp: stamp(words[reply], Some(words[id])),
    };
    cues.into_iter().map(cue).collect()
}
