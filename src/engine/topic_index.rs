//! What it takes to see whether each topic can be raised.

use crate::catalog::{GateId, Requirement, SubjectId, TopicId, stable_hash, word};
use crate::world::{Changes, WorldModel};

#[derive(Debug, Default)]
pub(super) struct TopicIndex {
    /// Each topic's weight, which is 0 if its subjects never give anything, and the hash of its id.
    pub weights: Vec<(f32, u64)>,
    /// The topics that have conditions or subjects.
    pub tests: Vec<TopicTest>,
    /// All that those read.
    pub reads: Changes,
    pub humorous: Vec<TopicId>,
}

#[derive(Debug)]
pub(super) struct TopicTest {
    pub reads: Changes,
    pub own: Conditions<TopicId>,
    pub first_turn: Option<GateId>,
    /// Those whose source gives anything; none for a topic that needs no subject.
    pub subjects: Box<[Conditions<SubjectId>]>,
}

/// Those of a topic or a subject. They are copied here, so that a menu reads its way through memory in order.
#[derive(Debug)]
pub(super) struct Conditions<Id> {
    pub id: Id,
    pub gate: Option<GateId>,
    pub requires: Box<[Requirement]>,
}

impl TopicIndex {
    pub fn new(world: &WorldModel) -> Self {
        let (catalog, mut index) = (&world.catalog, Self::default());
        for (id, topic) in catalog.topics.entries() {
            let test = TopicTest::new(world, id);
            let is_silent = topic.subjects.0.is_some() && test.subjects.is_empty();
            index.weights.push((if is_silent { 0.0 } else { topic.weight }, stable_hash(catalog.name(topic.id))));
            index.humorous.extend((topic.register == word::HUMOR).then_some(id));
            let has_conditions = topic.gate.or(test.first_turn).is_some() || !topic.requires.is_empty();
            if !is_silent && (has_conditions || !test.subjects.is_empty()) {
                index.reads |= test.reads;
                index.tests.push(test);
            }
        }
        index
    }
}

impl TopicTest {
    fn new(world: &WorldModel, id: TopicId) -> Self {
        let (catalog, topic) = (&world.catalog, &world.catalog.topics[id]);
        let giving = topic.subjects.0.iter().flatten().filter(|&&id| !world.source_outputs[id].cases.is_empty());
        let giving = giving.map(|&id| (id, &catalog.subjects[id]));
        let subjects: Box<[_]> =
            giving.map(|(id, it)| Conditions { id, gate: it.gate, requires: it.requires[..].into() }).collect();
        let first_turn = topic.turns[topic.start].gate;
        let gates = subjects.iter().map(|it| it.gate).chain([topic.gate, first_turn]).flatten();
        let of_sources = subjects.iter().map(|it| world.source_outputs[it.id].reads);
        let reads = gates.map(|gate| Changes::read_by(&catalog.gates[gate])).chain(of_sources).collect();
        let own = Conditions { id, gate: topic.gate, requires: topic.requires[..].into() };
        Self { reads, own, first_turn, subjects }
    }
}
