//! What the simulation took on trust, and the lines that rest on it.

mod pheno;

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use indexmap::IndexMap;
use rustc_hash::{FxHashMap, FxHashSet};
use serde::Serialize;

use super::coverage::{Coverage, PartFigures, Status, StatusCounts};
use super::{Observed, share};
use crate::catalog::{
    NameKind, Named, Owner, PartId, Sayable, SetPieceLine, Standing, SubjectId, Sym, Topic, TopicId, VoiceId,
};
use crate::lint::Context;
use crate::source::Origin;

#[derive(Debug, Serialize)]
pub struct Assumed {
    /// The one with the most lines first.
    #[serde(rename = "assumed")]
    pub entries: Vec<Assumption>,
    #[serde(rename = "said_on_assumptions")]
    pub said: SaidOnAssumptions,
}

#[derive(Debug, Serialize)]
pub struct SaidOnAssumptions {
    pub parts: Share,
    pub set_pieces: Share,
}

/// The writer's lines that were said, but rest on an assumption.
#[derive(Debug, Serialize)]
pub struct Share {
    pub said: u64,
    /// The coverage, if they count as not said.
    pub coverage_without: f64,
}

/// One thing that we took on trust.
#[derive(Debug, Serialize)]
pub struct Assumption {
    pub kind: Kind,
    pub name: String,
    /// Where it is first written.
    pub place: String,
    /// The keys of the writer's parts that are not dead, and cannot be said without it or another assumption.
    pub parts: Vec<String>,
    /// The same for the texts of set pieces.
    pub set_pieces: Vec<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Kind {
    /// A name that nothing defines.
    Name(Named),
    /// The same in a Pheno test, with what a writer calls it.
    PhenoName(&'static str),
    /// A Pheno test, or a number in an `evaluation`, that only the game can work out.
    Guess,
}

impl Kind {
    /// What a writer calls one.
    pub fn noun(self) -> &'static str {
        match self {
            Self::Name(named) => named.noun(),
            Self::PhenoName(noun) => noun,
            Self::Guess => "pheno guess",
        }
    }
}

impl Serialize for Kind {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.noun().replace(' ', "-"))
    }
}

/// One place that makes an assumption. Each kind of entry only has to list these.
struct Use {
    kind: Kind,
    name: String,
    origin: Origin,
    /// `None` if the same lines are said without it.
    needed_by: Option<NeededBy>,
}

#[derive(Clone, Copy)]
enum NeededBy {
    /// What the condition is written on. Of a group's parts, it is those that inherit the condition.
    Condition(Owner),
    Voice(VoiceId),
    /// A subject's news of one event.
    Event(SubjectId, Sym),
}

fn undefined_names(context: &Context) -> impl Iterator<Item = Use> {
    let catalog = &context.catalog;
    // What cannot exist is not made up, and makes its lines dead.
    catalog.undefined_names().filter(|it| !matches!(it.standing, Standing::Impossible(_))).map(|reference| {
        let (name, written) = (reference.kind.in_full(reference.name), reference.occurrence);
        let needed_by = match (written.kind, written.owner) {
            _ if reference.is_negated() => None,
            (NameKind::Requirement | NameKind::Fact, owner) => Some(NeededBy::Condition(owner)),
            (NameKind::Voice, _) => catalog.voices.find(&name).map(NeededBy::Voice),
            (NameKind::Event, Owner::Subject(id)) => context.world.names.find(&name).map(|it| NeededBy::Event(id, it)),
            _ => None,
        };
        Use { kind: Kind::Name(reference.kind), name, origin: written.origin.clone(), needed_by }
    })
}

/// Something that is needed on the way to a line.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Step {
    Topic(TopicId),
    Turn(TopicId, usize),
    Subject(SubjectId),
    Event(SubjectId, Sym),
}

/// Which assumptions, by their number, each thing needs.
#[derive(Default)]
struct Needs {
    parts: FxHashMap<PartId, Vec<usize>>,
    voices: FxHashMap<VoiceId, usize>,
    steps: FxHashMap<Step, Vec<usize>>,
}

impl Needs {
    fn add(&mut self, context: &Context, entry: usize, needed_by: NeededBy, origin: &Origin) {
        let catalog = &context.catalog;
        let steps = match needed_by {
            NeededBy::Voice(voice) => return self.voices.extend([(voice, entry)]),
            NeededBy::Event(subject, event) => vec![Step::Event(subject, event)],
            NeededBy::Condition(Owner::Subject(id)) => vec![Step::Subject(id)],
            NeededBy::Condition(Owner::Topic(id)) => vec![Step::Topic(id)],
            NeededBy::Condition(Owner::Turn(id, turn)) => {
                only_through(&catalog.topics[id], turn).map(|turn| Step::Turn(id, turn)).collect()
            }
            NeededBy::Condition(owner) => {
                let parts = catalog.parts_inheriting(owner, origin);
                return parts.for_each(|part| self.parts.entry(part).or_default().push(entry));
            }
        };
        steps.into_iter().for_each(|step| self.steps.entry(step).or_default().push(entry));
    }

    /// What a line needs that can be reached in these ways, each a scope and a turn: nothing, if one way needs nothing.
    fn of_ways(&self, context: &Context, ways: impl Iterator<Item = (usize, Option<usize>)>) -> BTreeSet<usize> {
        let of_way = |(scope, turn): (usize, Option<usize>)| {
            let scope = &context.proof.scopes[scope];
            let event = scope.shape.and_then(|shape| {
                Some(Step::Event(shape.subject, context.world.source_outputs[shape.subject].event(shape.case)?))
            });
            let turn = scope.topic.zip(turn).map(|(topic, turn)| Step::Turn(topic, turn));
            let steps = [scope.topic.map(Step::Topic), turn, scope.subject().map(Step::Subject), event];
            let needed = Vec::from_iter(steps.iter().flatten().filter_map(|it| self.steps.get(it)).flatten().copied());
            (!needed.is_empty()).then_some(needed)
        };
        ways.map(of_way).collect::<Option<Vec<_>>>().into_iter().flatten().flatten().collect()
    }

    fn of_set_piece(&self, context: &Context, line: &SetPieceLine) -> BTreeSet<usize> {
        let scopes = |topic| context.proof.scopes_of(Some(topic));
        self.of_ways(context, line.listings.iter().flat_map(|it| scopes(it.topic).map(|scope| (scope, Some(it.turn)))))
    }

    fn of_part(&self, context: &Context, id: PartId) -> BTreeSet<usize> {
        let mut needed = self.of_ways(context, context.proof.routes(id).map(|route| (route.scope, route.turn)));
        needed.extend(self.parts.get(&id).into_iter().flatten());
        needed.extend(self.voices.get(&context.catalog.parts[id].voice));
        needed
    }
}

/// A turn, and those that cannot be reached without it.
fn only_through(topic: &Topic, turn: usize) -> impl Iterator<Item = usize> {
    let (mut reached, mut next) = (FxHashSet::default(), vec![topic.start]);
    while let Some(at) = next.pop() {
        if at != turn && reached.insert(at) {
            next.extend(&topic.turns[at].replies);
        }
    }
    (0..topic.turns.len()).filter(move |at| !reached.contains(at))
}

impl Assumed {
    pub(super) fn new(Observed { analysis, catalog, run, .. }: &Observed, coverage: &Coverage) -> Self {
        let (context, sources) = (&analysis.context, &analysis.project.sources);
        let (mut entries, mut needs, mut own) = (IndexMap::new(), Needs::default(), FxHashSet::default());
        for Use { kind, name, origin, needed_by } in undefined_names(context).chain(pheno::uses(context, run.setup)) {
            let entry = entries.entry((kind, name.clone()));
            let (index, place) = (entry.index(), || sources.locate(&sources.place(&origin)));
            entry.or_insert_with(|| Assumption {
                kind,
                name,
                place: place(),
                parts: Vec::new(),
                set_pieces: Vec::new(),
            });
            needed_by.into_iter().for_each(|needed_by| needs.add(context, index, needed_by, &origin));
            own.extend(sources.is_own(origin.file).then_some(index));
        }
        let mut attribute = |lines: &BTreeMap<String, PartFigures>, counts: &StatusCounts, coverage: f64| {
            let mut said = 0;
            for (key, line) in lines.iter().filter(|(_, line)| line.status != Status::Dead) {
                let needed = match line.id {
                    Sayable::Part(id) => needs.of_part(context, id),
                    Sayable::SetPiece(id) => needs.of_set_piece(context, &catalog.set_pieces[id]),
                };
                said += u64::from(line.status == Status::Said && !needed.is_empty());
                for index in needed {
                    let Assumption { parts, set_pieces, .. } = &mut entries[index];
                    if line.id.part().is_some() { parts } else { set_pieces }.push(key.clone());
                }
            }
            let without = if said == 0 { coverage } else { share(counts.said - said, counts.all - counts.dead) };
            Share { said, coverage_without: without }
        };
        let set_pieces = &coverage.set_pieces;
        let said = SaidOnAssumptions {
            parts: attribute(&coverage.parts, &coverage.counts, coverage.coverage),
            set_pieces: attribute(&set_pieces.lines, &set_pieces.counts, set_pieces.coverage),
        };
        let numbered = entries.into_values().enumerate();
        let mut entries: Vec<_> =
            numbered.filter(|(index, it)| own.contains(index) || it.lines().count() > 0).map(|(_, it)| it).collect();
        entries.sort_by_key(|it| Reverse(it.lines().count()));
        Self { entries, said }
    }
}

impl Assumption {
    /// The keys of all that rests on it.
    pub fn lines(&self) -> impl Iterator<Item = &String> {
        self.parts.iter().chain(&self.set_pieces)
    }
}
