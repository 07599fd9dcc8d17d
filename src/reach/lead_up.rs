//! What leads up to a part in its topics: the dead line that it waits for, and who can stand in a slot by then.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::{Cause, Proof, Scope};
use crate::catalog::{Catalog, Part, PartId, PoolId, Relation, SubjectId, Sym, Topic, TopicId, Turn};
use crate::engine::{Check, LineCheck, SlotSource, SubjectCheck, Viewpoint};

type TopicsBySubject = FxHashMap<Option<SubjectId>, Vec<TopicId>>;

impl Proof {
    /// For each dead reply that waits for a case which only an earlier dead line brings up: that line.
    pub(super) fn dead_cues(&self, dead: &[(PartId, &Part)], causes: &[Cause]) -> FxHashMap<PartId, PartId> {
        let mut topics = TopicsBySubject::default();
        for (id, topic) in self.tables.catalog.topics.entries() {
            let subjects = topic.subjects.0.iter().flatten().copied().map(Some);
            subjects
                .chain(topic.subjects.0.is_none().then_some(None))
                .for_each(|it| topics.entry(it).or_default().push(id));
        }
        let cues = dead.iter().zip(causes).filter_map(|(&(id, part), cause)| match cause {
            Cause::Blocked { check, unless: None, .. } => Some((id, self.dead_cue(id, part, check, &topics)?)),
            _ => None,
        });
        let direct: FxHashMap<_, _> = cues.collect();
        // Two topics can use two pools in opposite order, so a chain may be a ring.
        let first = |id: PartId| {
            let chain = std::iter::successors(direct.get(&id), |cue| direct.get(cue));
            chain.take(direct.len()).find(|cue| !direct.contains_key(cue)).map(|&cue| (id, cue))
        };
        direct.keys().copied().filter_map(first).collect()
    }

    fn dead_cue(&self, id: PartId, part: &Part, check: &Check, topics: &TopicsBySubject) -> Option<PartId> {
        let catalog = &*self.tables.catalog;
        let brings_it_up = |cue: &Part, is_same_speaker: bool| match check {
            Check::Subject(SubjectCheck::Perspective(slot, relation)) => {
                let seen = if is_same_speaker { *relation } else { from_other_side(*relation) };
                cue.traits.persp.iter().any(|&(own, it)| (own.name, it) == (*slot, seen))
            }
            Check::Subject(SubjectCheck::Variants(wanted)) => cue.traits.variants.iter().any(|it| wanted.contains(it)),
            Check::Line(LineCheck::State(test)) if !test.negated => {
                cue.traits.sets.iter().any(|&(key, value)| key == test.key && test.accepts(value))
            }
            _ => false,
        };
        let is_of_that_kind = matches!(
            check,
            Check::Subject(SubjectCheck::Perspective(..) | SubjectCheck::Variants(_))
                | Check::Line(LineCheck::State(_))
        );
        let mut cues = Vec::new();
        for subject in is_of_that_kind.then(|| self.subjects_met(id))? {
            for &topic_id in topics.get(&subject).into_iter().flatten() {
                let topic = &catalog.topics[topic_id];
                for turn in turns_using(catalog, topic, subject, part.pool) {
                    let own = &topic.turns[turn];
                    if !self.has_case(topic_id, own, check) {
                        continue;
                    }
                    let earlier = turns_leading_to(topic, turn).into_iter().map(|it| &topic.turns[it]);
                    let earlier = earlier.flat_map(|it| pools_of(catalog, it, subject).map(move |pool| (it, pool)));
                    let frames = catalog.moves[own.makes].frames_about(subject).iter().map(|&it| &catalog.frames[it]);
                    let frames = frames.filter(|frame| frame.pools().any(|it| it == part.pool));
                    let in_same_line = frames.flat_map(|frame| frame.pools().take_while(|&it| it != part.pool));
                    for (turn, pool) in earlier.chain(in_same_line.map(|pool| (own, pool))) {
                        cues.extend(catalog.pools[pool].parts.iter().copied().filter(|&cue| {
                            let other = &catalog.parts[cue];
                            cue != id
                                && !other.is_empty()
                                && other.traits.subjects.admits(subject)
                                && share_a_variant(part, other)
                                && brings_it_up(other, turn.by_initiator == own.by_initiator)
                        }));
                    }
                }
            }
        }
        // If one of them can be said, the reply is dead for a reason of its own.
        cues.iter().copied().min().filter(|_| cues.iter().all(|&cue| self.is_dead(cue)))
    }

    /// Whether the topic is ever picked with a subject that passes the check. If not, no earlier line can help.
    fn has_case(&self, topic: TopicId, turn: &Turn, check: &Check) -> bool {
        let Check::Subject(check) = check else { return true };
        let mut scopes = self.scopes[self.scopes_of(Some(topic))].iter();
        scopes.any(|scope| check.holds(&self.tables.world, &view(scope, turn.by_initiator)))
    }

    /// Who may stand in a person slot where a part's pool is used, among the subjects and variants that it is for.
    pub fn relations_at(&self, id: PartId, slot: Sym) -> Vec<Relation> {
        let (catalog, world) = (&*self.tables.catalog, &self.tables.world);
        let part = &catalog.parts[id];
        let own = self.tables.slot_sources(id).flat_map(|source| self.routes_through(source));
        let mut views: BTreeSet<_> = own.map(|(it, _)| (it.scope, it.by_initiator)).collect();
        // With no line that can be said there, the turns before it tell which cases come that far.
        let scopes = if views.is_empty() { &self.scopes[..] } else { &[] };
        for (index, scope) in scopes.iter().enumerate().filter(|(_, it)| part.traits.subjects.admits(it.subject())) {
            let Some(topic) = scope.topic.map(|topic| &catalog.topics[topic]) else { continue };
            for turn in turns_using(catalog, topic, scope.subject(), part.pool) {
                let is_spoken = |before: usize| {
                    let pools = pools_of(catalog, &topic.turns[before], scope.subject());
                    let mut routes = pools.flat_map(|pool| self.routes_in(SlotSource::Pool(pool), index..index + 1));
                    topic.turns[before].is_set_piece() || routes.any(|(it, _)| it.turn == Some(before))
                };
                if turn == topic.start || topic.turns_before(turn).any(is_spoken) {
                    views.insert((index, topic.turns[turn].by_initiator));
                }
            }
        }
        let variants = SubjectCheck::Variants(part.traits.variants.clone());
        let views = views.into_iter().map(|(scope, by_initiator)| view(&self.scopes[scope], by_initiator));
        let views = Vec::from_iter(views.filter(|view| {
            part.traits.subjects.admits(view.shape.map(|it| it.subject))
                && (part.traits.variants.is_empty() || variants.holds(world, view))
        }));
        let holds =
            |&relation: &Relation| views.iter().any(|it| SubjectCheck::Perspective(slot, relation).holds(world, it));
        [Relation::Me, Relation::You, Relation::They].into_iter().filter(holds).collect()
    }
}

fn view(&Scope { shape, register, .. }: &Scope, by_initiator: bool) -> Viewpoint {
    Viewpoint { shape, by_initiator, register }
}

fn from_other_side(relation: Relation) -> Relation {
    match relation {
        Relation::Me => Relation::You,
        Relation::You => Relation::Me,
        Relation::They => Relation::They,
    }
}

fn share_a_variant(one: &Part, other: &Part) -> bool {
    let (one, other) = (&one.traits.variants, &other.traits.variants);
    one.is_empty() || other.is_empty() || one.iter().any(|it| other.contains(it))
}

fn pools_of(catalog: &Catalog, turn: &Turn, subject: Option<SubjectId>) -> impl Iterator<Item = PoolId> {
    let frames = if turn.lines.is_empty() { catalog.moves[turn.makes].frames_about(subject) } else { &[] };
    frames.iter().flat_map(|&frame| catalog.frames[frame].pools())
}

fn turns_using(
    catalog: &Catalog,
    topic: &Topic,
    subject: Option<SubjectId>,
    pool: PoolId,
) -> impl Iterator<Item = usize> {
    (0..topic.turns.len()).filter(move |&turn| pools_of(catalog, &topic.turns[turn], subject).any(|it| it == pool))
}

fn turns_leading_to(topic: &Topic, turn: usize) -> BTreeSet<usize> {
    let (mut found, mut next) = (BTreeSet::new(), vec![turn]);
    while let Some(turn) = next.pop() {
        next.extend(topic.turns_before(turn).filter(|&before| found.insert(before)));
    }
    found
}
