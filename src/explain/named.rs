//! A topic, subject, voice, move, question or pair: what it is made of, and how often it is heard.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use crate::cancel::Cancelled;
use crate::catalog::{Catalog, MoveId, PairId, Part, PoolId, Sayable, SubjectId, Sym, TopicId, VoiceId};
use crate::engine::{Line, Observer};
use crate::format::{find_typed_id, short_id};
use crate::project::Analysis;
use crate::reach::{Proof, Reached};
use crate::run::{Collector, Counts, Run, Spot, add, ranked};
use crate::simulate::{Dialogue, replay};
use crate::source::Origin;
use crate::text::ENGLISH;

/// Something that has an id, other than a line.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Named {
    Pool(PoolId),
    Topic(TopicId),
    Voice(VoiceId),
    Move(MoveId),
    Subject(SubjectId),
    Question(Sym),
    Pair(PairId),
    /// A place in the catalog's encounters.
    Encounter(usize),
}

/// All that is known of one such thing.
#[derive(Debug, Serialize)]
pub struct NamedReport {
    pub kind: &'static str,
    pub id: String,
    /// None if no file defines it.
    pub place: Option<String>,
    pub conversations: u64,
    /// The conversations that had it.
    pub heard_in: u64,
    pub links: Links,
    pub groups: Vec<Group>,
    pub example: Option<Dialogue>,
}

/// Names that something has to do with, by what they are to it.
pub type Links = BTreeMap<&'static str, Vec<String>>;

/// A topic's turn, a move's frame, or some of the lines that have a voice, subject, question or pair.
#[derive(Debug, Default, Serialize)]
pub struct Group {
    /// `turn`, `frame`, `pool`, or the field that its lines have.
    pub kind: &'static str,
    pub name: String,
    pub place: Option<String>,
    pub dead: bool,
    pub links: Links,
    /// The most said first.
    pub lines: Vec<GroupLine>,
}

#[derive(Debug, Serialize)]
pub struct GroupLine {
    pub part: String,
    pub text: String,
    pub said: u64,
    pub dead: bool,
}

impl Named {
    pub const KINDS: [&str; 8] = ["pool", "topic", "voice", "move", "subject", "question", "pair", "encounter"];

    pub fn kind(self) -> &'static str {
        Self::KINDS[match self {
            Self::Pool(_) => 0,
            Self::Topic(_) => 1,
            Self::Voice(_) => 2,
            Self::Move(_) => 3,
            Self::Subject(_) => 4,
            Self::Question(_) => 5,
            Self::Pair(_) => 6,
            Self::Encounter(_) => 7,
        }]
    }

    /// Everything, with its id. A culture's id stands for its voice.
    pub fn all(catalog: &Catalog) -> Vec<(Self, &str)> {
        let mut all = Vec::from_iter(catalog.pools.entries().map(|(id, it)| (Self::Pool(id), &*it.id)));
        all.extend(catalog.topics.entries().map(|(id, it)| (Self::Topic(id), catalog.name(it.id))));
        all.extend(catalog.voices.entries().map(|(id, it)| (Self::Voice(id), &*it.id)));
        all.extend(catalog.cultures.iter().map(|(&id, it)| (Self::Voice(it.voice), catalog.name(id))));
        all.extend(catalog.moves.entries().map(|(id, it)| (Self::Move(id), &*it.id)));
        all.extend(catalog.subjects.entries().map(|(id, it)| (Self::Subject(id), catalog.name(it.id))));
        let questions = catalog.parts.iter().flat_map(|it| [it.traits.asks, it.traits.answers]).flatten();
        all.extend(BTreeSet::from_iter(questions).into_iter().map(|it| (Self::Question(it), catalog.name(it))));
        all.extend(catalog.pairs.entries().map(|(id, it)| (Self::Pair(id), catalog.name(it.id))));
        all.extend(catalog.encounters.iter().enumerate().map(|(index, it)| (Self::Encounter(index), &*it.id)));
        all
    }

    /// What a user may mean by an id, one of each kind. The namespace may be left out.
    pub fn find(catalog: &Catalog, typed: &str) -> Vec<Self> {
        let all = Self::all(catalog);
        let of_kind = |kind| find_typed_id(typed, all.iter().copied().filter(|it| it.0.kind() == kind));
        Self::KINDS.into_iter().filter_map(of_kind).collect()
    }

    fn definition(self, catalog: &Catalog) -> (&str, Option<&Origin>) {
        match self {
            Self::Pool(id) => (&catalog.pools[id].id, None),
            Self::Topic(id) => (catalog.name(catalog.topics[id].id), Some(&catalog.topics[id].origin)),
            Self::Voice(id) => (&catalog.voices[id].id, catalog.voices[id].origin.as_ref()),
            Self::Move(id) => (&catalog.moves[id].id, catalog.moves[id].origin.as_ref()),
            Self::Subject(id) => (catalog.name(catalog.subjects[id].id), Some(&catalog.subjects[id].origin)),
            Self::Question(name) => (catalog.name(name), None),
            Self::Pair(id) => (catalog.name(catalog.pairs[id].id), catalog.pairs[id].origin.as_ref()),
            Self::Encounter(index) => (&catalog.encounters[index].id, Some(&catalog.encounters[index].origin)),
        }
    }

    fn is_in(self, line: &Line) -> bool {
        let mut parts = line.picks().iter().map(|pick| &line.catalog.parts[pick.part]);
        match self {
            Self::Pool(id) => parts.any(|part| part.pool == id),
            Self::Topic(id) => line.topic == Some(id),
            Self::Voice(id) => parts.any(|part| part.voice == id),
            Self::Move(id) => line.makes == id,
            Self::Subject(id) => line.instance.is_some_and(|it| it.shape.subject == id),
            Self::Question(name) => parts.any(|part| part.traits.asks == Some(name)),
            Self::Pair(id) => parts.any(|part| part.traits.opens == Some(id)),
            Self::Encounter(index) => {
                (line.catalog.encounters[index].context == crate::catalog::Context::Hangout)
                    == line.scene.venue.is_some()
            }
        }
    }
}

/// What a run showed of one thing.
struct NamedObserver {
    named: Named,
    spot: Spot,
    last_heard: Option<Spot>,
    first_heard: Option<Spot>,
    heard_in: u64,
    said: Counts<Sayable>,
}

impl Observer for NamedObserver {
    fn line(&mut self, line: &Line) {
        add(&mut self.said, line.said().map(|it| (it, 1)));
        if self.named.is_in(line) && self.last_heard.replace(self.spot) != Some(self.spot) {
            self.heard_in += 1;
            self.first_heard.get_or_insert(self.spot);
        }
    }
}

impl Collector for NamedObserver {
    fn arrive(&mut self, spot: Spot) {
        self.spot = spot;
    }

    fn merge(&mut self, other: Self) {
        self.heard_in += other.heard_in;
        self.first_heard = self.first_heard.into_iter().chain(other.first_heard).min();
        add(&mut self.said, other.said);
    }
}

/// Lists what one thing is made of.
struct Lister<'l> {
    analysis: &'l Analysis,
    catalog: &'l Catalog,
    /// That of the run's scenario.
    proof: &'l Proof,
    said: &'l Counts<Sayable>,
}

impl NamedReport {
    pub fn new(analysis: &Analysis, run: &Run, named: Named) -> Result<Self, Cancelled> {
        let observer = || {
            let (spot, last_heard, first_heard, heard_in, said) = Default::default();
            NamedObserver { named, spot, last_heard, first_heard, heard_in, said }
        };
        let (seen, catalog) = (run.collect(observer, |_| ())?, &*run.tables.catalog);
        let under_scenario = super::verdict::proof_under_scenario(analysis, run)?;
        let proof = under_scenario.as_ref().unwrap_or(&analysis.proof);
        let (lister, (id, origin)) = (Lister { analysis, catalog, proof, said: &seen.said }, named.definition(catalog));
        let example = seen.first_heard.map(|spot| replay(run.tables, run.setup, run.seed_of(spot), ENGLISH));
        Ok(Self {
            kind: named.kind(),
            id: id.to_owned(),
            place: origin.map(|it| lister.place(it)),
            conversations: run.conversations,
            heard_in: seen.heard_in,
            links: lister.links(named),
            groups: lister.groups(named),
            example: example.transpose()?.flatten(),
        })
    }
}

fn links<const N: usize>(lists: [(&'static str, Vec<&str>); N]) -> Links {
    let lists = lists.into_iter().filter(|it| !it.1.is_empty());
    lists.map(|(key, names)| (key, names.into_iter().map(str::to_owned).collect())).collect()
}

impl<'l> Lister<'l> {
    fn place(&self, origin: &Origin) -> String {
        let sources = &self.analysis.project.sources;
        sources.locate(&sources.place(origin))
    }

    fn names(&self, names: impl IntoIterator<Item = Sym>) -> Vec<&'l str> {
        names.into_iter().map(|name| self.catalog.name(name)).collect()
    }

    fn subjects(&self, listed: &Option<Vec<SubjectId>>) -> Vec<&'l str> {
        self.names(listed.iter().flatten().map(|&id| self.catalog.subjects[id].id))
    }

    fn moves(&self, moves: impl IntoIterator<Item = MoveId>) -> Vec<&'l str> {
        BTreeSet::from_iter(moves.into_iter().map(|id| &*self.catalog.moves[id].id)).into_iter().collect()
    }

    fn links(&self, named: Named) -> Links {
        let catalog = self.catalog;
        match named {
            Named::Topic(id) => {
                let topic = &catalog.topics[id];
                links([
                    ("subjects", self.subjects(&topic.subjects.0)),
                    ("register", self.names(topic.register.some())),
                    ("requires", self.names(topic.requires.iter().map(|it| it.text))),
                    ("start", vec![&topic.turns[topic.start].name]),
                    ("expansions", self.moves(topic.expansions.iter().copied())),
                ])
            }
            Named::Voice(id) => links([
                ("cultures", self.names(catalog.voices[id].cultures.iter().copied())),
                ("extends", Vec::from_iter(catalog.voices[id].extends.map(|it| &*catalog.voices[it].id))),
            ]),
            Named::Move(id) => {
                let topics = catalog.topics.iter();
                let topics =
                    topics.filter(|it| it.expansions.contains(&id) || it.turns.iter().any(|it| it.makes == id));
                let encounters = catalog.encounters.iter().filter(|it| {
                    it.opening.iter().chain(&it.opening_again).chain(&it.closing).any(|it| it.moves.contains(&id))
                });
                links([
                    ("topics", self.names(topics.map(|it| it.id))),
                    ("encounters", encounters.map(|it| &*it.id).collect()),
                    ("follow_up", self.moves(catalog.moves[id].follow_up)),
                ])
            }
            Named::Subject(id) => {
                let topics = catalog.topics.iter().filter(|it| it.subjects.0.iter().flatten().any(|&it| it == id));
                let subject = &catalog.subjects[id];
                links([
                    ("source", vec![&subject.source]),
                    ("register", self.names(subject.register.some())),
                    ("slots", self.names(subject.declared_slots.iter().copied())),
                    ("requires", self.names(subject.requires.iter().map(|it| it.text))),
                    ("topics", self.names(topics.map(|it| it.id))),
                ])
            }
            Named::Pair(id) => {
                links([("uptake", vec![if catalog.pairs[id].required { "required" } else { "optional" }])])
            }
            Named::Encounter(index) => {
                let it = &catalog.encounters[index];
                let steps = [("opening", &it.opening), ("opening_again", &it.opening_again), ("closing", &it.closing)];
                links(steps.map(|(key, all)| (key, self.moves(all.iter().flat_map(|it| it.moves.iter().copied())))))
            }
            Named::Pool(_) | Named::Question(_) => Links::new(),
        }
    }

    fn groups(&self, named: Named) -> Vec<Group> {
        let catalog = self.catalog;
        match named {
            Named::Topic(id) => (0..catalog.topics[id].turns.len()).map(|turn| self.turn(id, turn)).collect(),
            Named::Move(id) => Vec::from_iter(catalog.moves[id].frames.iter().map(|&id| {
                let frame = &catalog.frames[id];
                Group {
                    kind: "frame",
                    name: Vec::from_iter(frame.slots.iter().map(|slot| slot.spelling(catalog))).join(" + "),
                    place: Some(self.place(&frame.origin)),
                    dead: self.proof.frame(id) != Reached::Spoken,
                    links: links([("subjects", self.subjects(&frame.subjects.0))]),
                    lines: Vec::new(),
                }
            })),
            Named::Pool(id) => self.by_pool(|part| part.pool == id),
            Named::Voice(id) => self.by_pool(|part| part.voice == id),
            Named::Subject(id) => self.by_pool(|part| part.traits.subjects.0.iter().flatten().any(|&it| it == id)),
            Named::Question(name) => vec![
                self.having("asks", |part| part.traits.asks == Some(name)),
                self.having("answers", |part| part.traits.answers == Some(name)),
            ],
            Named::Pair(id) => vec![
                self.having("opens", |part| part.traits.opens == Some(id)),
                self.having("responds", |part| part.traits.responds.contains(&id)),
            ],
            Named::Encounter(_) => Vec::new(),
        }
    }

    fn turn(&self, id: TopicId, index: usize) -> Group {
        let (catalog, topic) = (self.catalog, &self.catalog.topics[id]);
        let turn = &topic.turns[index];
        let subjects = topic.subjects.0.as_ref().map_or(vec![None], |all| all.iter().copied().map(Some).collect());
        let frames = subjects.into_iter().flat_map(|subject| catalog.moves[turn.makes].frames_about(subject));
        let pools = frames.filter(|_| !turn.is_set_piece()).flat_map(|&frame| catalog.frames[frame].pools());
        Group {
            kind: "turn",
            name: turn.name.clone(),
            place: Some(self.place(&topic.turn_origin(index))),
            dead: self.proof.turn(id, index) != Reached::Spoken,
            links: links([
                ("speaker", vec![if turn.by_initiator { "initiator" } else { "responder" }]),
                ("move", self.moves([turn.makes])),
                ("pools", BTreeSet::from_iter(pools.map(|it| &*catalog.pools[it].id)).into_iter().collect()),
                ("replies", turn.replies.iter().map(|&reply| &*topic.turns[reply].name).collect()),
            ]),
            lines: self.lines(turn.lines.iter().map(|&line| line.into())),
        }
    }

    fn having(&self, field: &'static str, wanted: impl Fn(&Part) -> bool) -> Group {
        let parts = self.catalog.spoken_parts().filter(|it| wanted(it.1));
        Group { kind: field, lines: self.lines(parts.map(|it| it.0.into())), ..Group::default() }
    }

    /// The pool that is said most comes first.
    fn by_pool(&self, wanted: impl Fn(&Part) -> bool) -> Vec<Group> {
        let mut pools = BTreeMap::<_, Vec<Sayable>>::new();
        for (id, part) in self.catalog.spoken_parts().filter(|it| wanted(it.1)) {
            pools.entry(short_id(&self.catalog.pools[part.pool].id)).or_default().push(id.into());
        }
        let mut groups = Vec::from_iter(pools.into_iter().map(|(pool, parts)| Group {
            kind: "pool",
            name: pool.to_owned(),
            lines: self.lines(parts),
            ..Group::default()
        }));
        groups.sort_by_key(|group| std::cmp::Reverse(group.lines.iter().map(|line| line.said).sum::<u64>()));
        groups
    }

    fn lines(&self, lines: impl IntoIterator<Item = Sayable>) -> Vec<GroupLine> {
        let counted = ranked(lines.into_iter().map(|id| (id, self.said.get(&id).copied().unwrap_or(0))));
        Vec::from_iter(counted.into_iter().map(|(id, said)| GroupLine {
            part: self.catalog.key(id).to_owned(),
            text: self.catalog.english(id).to_owned(),
            said,
            dead: super::verdict::is_dead_under(self.analysis, self.proof, id),
        }))
    }
}
