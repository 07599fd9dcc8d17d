//! Why a line was not said in a conversation: the conditions that failed where it came closest.

use serde::Serialize;

use super::observer::slot_sources_of;
use super::part::unlisted;
use crate::cancel::Cancelled;
use crate::catalog::{Catalog, FrameId, Gate, Part, Sayable, SetPieceId, Sym, word};
use crate::engine::{
    Check, Engine, Failure, Line, LineCheck, Observer, Reason, SceneCheck, SlotSource, SlotView, SpeakerCheck,
    SubjectCheck, Tables, checks_of,
};
use crate::project::Project;
use crate::run::Run;
use crate::simulate::failures::FailedStep;
use crate::simulate::{Dialogue, Replayable};
use crate::source::Origin;
use crate::text::ENGLISH;
use crate::world::{Scene, Side, village_seed};

/// How many other conversations are heard, when none of those asked about had a place for the line.
const OTHER_CONVERSATIONS: u64 = 2_000;

/// Why a line is or is not in some conversations.
#[derive(Debug, Serialize)]
pub struct WhyReport {
    pub part: String,
    pub text: String,
    /// None for a line of a set piece.
    pub pool: Option<String>,
    /// One for each conversation, in order.
    pub dialogues: Vec<Why>,
    /// How close it comes in other conversations of the same scene, if none of these names a condition.
    pub elsewhere: Option<Why>,
}

/// How close a line came.
#[derive(Debug, Default, Serialize)]
pub struct Why {
    pub outcome: Closeness,
    /// Who came closest to saying it.
    pub speaker: Option<String>,
    pub conditions: Vec<FailedCondition>,
    /// What stopped a line in which it fitted.
    pub failed_step: Option<FailedStep>,
}

/// The closest is first.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Closeness {
    Said,
    /// Its conditions held, and something else was chosen.
    NotChosen,
    /// Its conditions held, and then the whole line failed.
    LineFailed,
    RuledOut,
    /// No line had a slot for it.
    #[default]
    NotLookedFor,
}

/// A condition that did not hold.
#[derive(Debug, Serialize)]
pub struct FailedCondition {
    pub check: Reason,
    /// None for a rule of the game's own.
    pub field: Option<String>,
    /// As JSON: the entry that failed, or the whole value.
    pub value: Option<serde_json::Value>,
    /// The type of the Pheno test that failed.
    pub test: Option<String>,
    /// What the conversation had in its place.
    pub found: Option<String>,
    pub place: String,
}

/// A failed condition, before it is looked up in the files.
struct Miss {
    check: Reason,
    field: Option<&'static str>,
    entry: Option<String>,
    /// The pointer and type of a Pheno test.
    test: Option<(String, Sym)>,
    found: Option<String>,
    /// The topic or turn that has it; none for a part's.
    owner: Option<Origin>,
}

impl Miss {
    fn new(check: Reason, field: Option<&'static str>, entry: Option<String>) -> Self {
        Self { check, field, entry, test: None, found: None, owner: None }
    }
}

/// Keeps the closest that one line came, in all that it hears.
struct WhyObserver<'w> {
    tables: &'w Tables,
    target: Sayable,
    checks: Vec<Check>,
    slot_sources: Vec<SlotSource>,
    closest: Option<(Closeness, String, Vec<Miss>)>,
    /// The speaker and the frame, if it fits in the line under way.
    fits: Option<(String, FrameId)>,
    /// The first failure of such a line.
    failure: Option<Failure>,
}

impl WhyReport {
    /// The dialogues are from this run's setup.
    pub fn new(project: &Project, run: &Run, target: Sayable, dialogues: &[Dialogue]) -> Result<Self, Cancelled> {
        let (catalog, mut answers) = (&project.catalog, Vec::new());
        for dialogue in dialogues {
            let mut observer = WhyObserver::new(run.tables, target);
            if let Ok(seed) = dialogue.seed.parse::<Replayable>() {
                seed.replay(run.tables, run.setup, ENGLISH, &mut observer)?;
            }
            answers.push(observer.finish(project));
        }
        let says_nothing = answers.iter().all(|it| it.outcome == Closeness::NotLookedFor && it.conditions.is_empty());
        Ok(Self {
            part: catalog.key(target).to_owned(),
            text: catalog.english(target).to_owned(),
            pool: target.part().map(|part| catalog.pools[catalog.parts[part].pool].id.clone()),
            dialogues: answers,
            elsewhere: says_nothing.then(|| Why::in_villages(project, run, target)).transpose()?,
        })
    }
}

impl Why {
    /// The closest that a line comes in the first villages of a run.
    pub(super) fn in_villages(project: &Project, run: &Run, target: Sayable) -> Result<Self, Cancelled> {
        let (mut engine, mut observer) = (Engine::new(run.tables), WhyObserver::new(run.tables, target));
        for index in 0..(Run { conversations: OTHER_CONVERSATIONS, ..*run }).villages() {
            engine.run_until(run.setup, village_seed(run.seed, index), |engine, village, conversation| {
                engine.advance(village, &mut observer);
                u64::from(conversation) >= OTHER_CONVERSATIONS
            })?;
        }
        Ok(observer.finish(project))
    }
}

impl<'w> WhyObserver<'w> {
    fn new(tables: &'w Tables, target: Sayable) -> Self {
        let (catalog, part) = (&tables.catalog, target.part());
        let checks = part.map(|part| checks_of(catalog, &catalog.parts[part])).unwrap_or_default();
        let slot_sources = slot_sources_of(tables, part.as_slice());
        Self { tables, target, checks, slot_sources, closest: None, fits: None, failure: None }
    }

    fn note(&mut self, closeness: Closeness, speaker: &str, misses: Vec<Miss>) {
        if self.closest.as_ref().is_none_or(|old| (closeness, misses.len()) < (old.0, old.2.len())) {
            self.closest = Some((closeness, speaker.to_owned(), misses));
        }
    }

    /// The conditions of each topic and turn that lists the line, whichever of the two raises the topic.
    fn judge_set_piece(&mut self, scene: &Scene, line: SetPieceId) {
        let catalog = &*self.tables.catalog;
        for (listing, initiator) in
            catalog.set_pieces[line].listings.iter().flat_map(|it| Side::BOTH.map(|side| (it, side)))
        {
            let (topic, mut misses) = (&catalog.topics[listing.topic], Vec::new());
            for unmet in topic.requires.iter().filter(|it| !scene.meets(it)) {
                let miss = Miss::new(Reason::Requirements, Some("requires"), Some(catalog.name(unmet.text).to_owned()));
                misses.push(Miss { owner: Some(topic.origin.clone()), ..miss });
            }
            let side_of = |turn: usize| if topic.turns[turn].by_initiator { initiator } else { initiator.other() };
            let mut gates = vec![(topic.gate, initiator, topic.origin.clone())];
            // Only a turn that every way to the line passes through is sure to matter.
            let mut next = Some(listing.turn);
            while let Some(turn) = next {
                gates.push((topic.turns[turn].gate, side_of(turn), topic.turn_origin(turn)));
                let mut before = topic.turns_before(turn);
                next = before.next().filter(|_| before.next().is_none());
            }
            for (gate, side, owner) in gates {
                let found =
                    gate.into_iter().flat_map(|gate| gate_misses(catalog, scene, side, &catalog.gates[gate], 0));
                misses.extend(found.map(|miss| Miss { owner: Some(owner.clone()), ..miss }));
            }
            let closeness = if misses.is_empty() { Closeness::NotChosen } else { Closeness::RuledOut };
            self.note(closeness, &scene.villager(side_of(listing.turn)).name, misses);
        }
    }

    fn finish(self, project: &Project) -> Why {
        let Some((outcome, speaker, misses)) = self.closest else { return Why::default() };
        let conditions = misses.into_iter().map(|miss| look_up(project, self.target, miss)).collect();
        let failure = self.failure.filter(|_| outcome == Closeness::LineFailed);
        Why {
            outcome,
            speaker: Some(speaker),
            conditions,
            failed_step: failure.map(|it| FailedStep::new(project, &it)),
        }
    }
}

impl Observer for WhyObserver<'_> {
    fn begin(&mut self, scene: &Scene) {
        self.target.set_piece().into_iter().for_each(|line| self.judge_set_piece(scene, line));
    }

    fn slot(&mut self, slot: &SlotView) {
        let (catalog, situation, Some(id)) = (&*self.tables.catalog, slot.situation, self.target.part()) else {
            return;
        };
        let (part, is_its_slot) = (&catalog.parts[id], self.slot_sources.contains(&slot.slot_source));
        let (scene, side, line) = (situation.scene, situation.side, situation.state.line_count());
        // In another slot, only what holds all through the conversation says anything about the part.
        let applies = |check: &&Check| is_its_slot || matches!(check, Check::Speaker(_) | Check::Scene(_));
        let failed = self.checks.iter().filter(applies).filter(|check| !situation.passes(check));
        let mut misses = Vec::from_iter(failed.filter_map(|check| part_miss(catalog, part, check, slot)));
        misses.extend(
            part.traits.gate.into_iter().flat_map(|it| gate_misses(catalog, scene, side, &catalog.gates[it], line)),
        );
        let closeness = match (is_its_slot, misses.is_empty()) {
            (true, true) => return self.fits = Some((scene.villager(side).name.clone(), slot.frame)),
            (true, false) => Closeness::RuledOut,
            (false, _) => Closeness::NotLookedFor,
        };
        self.note(closeness, &scene.villager(side).name, misses);
    }

    fn failed(&mut self, failure: &Failure) {
        let Some((speaker, frame)) = self.fits.take() else { return };
        self.note(Closeness::LineFailed, &speaker, Vec::new());
        // Of several expansions that fail, the engine tells only of the first.
        self.failure = self.failure.or(Some(*failure).filter(|it| it.frame == Some(frame)));
    }

    fn line(&mut self, line: &Line) {
        if let Some((speaker, _)) = self.fits.take() {
            self.note(Closeness::NotChosen, &speaker, Vec::new());
        }
        if line.said().any(|said| said == self.target) {
            self.note(Closeness::Said, &line.scene.villager(line.side).name, Vec::new());
        }
    }
}

fn gate_misses(catalog: &Catalog, scene: &Scene, side: Side, gate: &Gate, line: u32) -> Vec<Miss> {
    let (miss, party) = (|field, entry| Miss::new(Reason::Gate, Some(field), entry), scene.party(side));
    let facts = gate.context.iter().filter(|&&fact| !scene.states(side, fact));
    let mut misses = Vec::from_iter(facts.map(|fact| miss("context", Some(fact.spelling(&catalog.names)))));
    let tags = gate.relationship.iter().filter(|&&tag| !party.tags.has(tag));
    misses.extend(tags.map(|&tag| miss("relationship", Some(catalog.name(tag).to_owned()))));
    if let Some(condition) = scene.failed_condition(side, gate, line) {
        let field =
            if gate.when.as_ref().is_some_and(|it| std::ptr::eq(it, condition)) { "when" } else { "evaluation" };
        let test = scene.failed_test(side, gate, line).map(|test| (test.pointer.clone(), test.kind));
        misses.push(Miss { test, ..miss(field, None) });
    }
    if misses.is_empty() && scene.weigh(side, gate, line) <= 0.0 {
        let is_personality = gate.personality_weights.of(party.villager.personality) <= 0.0;
        misses.push(miss(if is_personality { "personality_weights" } else { "relationship_weights" }, None));
    }
    misses
}

/// The field that a check comes from. A gate has several, so it is left to [`gate_misses`].
fn part_miss(catalog: &Catalog, part: &Part, check: &Check, slot: &SlotView) -> Option<Miss> {
    let situation = slot.situation;
    let (speaker, shape) = (situation.speaker, situation.view.shape);
    let case = shape.as_ref().map(|shape| situation.world.case(shape));
    let of_case = |name: Option<Sym>| Some(name.unwrap_or(Sym::NONE));
    let (field, entry, found) = match check {
        Check::Scene(SceneCheck::Gate(_)) => return None,
        Check::Scene(SceneCheck::Requires(requirement)) => ("requires", Some(requirement.text), None),
        Check::Scene(SceneCheck::Demonym(slot)) | Check::Subject(SubjectCheck::Placeholder { slot, .. }) => {
            return Some(Miss::new(check.reason(), Some("text"), Some(format!("{{{}}}", catalog.name(*slot)))));
        }
        Check::Speaker(SpeakerCheck::Voice(_)) => {
            let miss = Miss::new(check.reason(), Some("voice"), Some(catalog.voices[part.voice].id.clone()));
            return Some(Miss { found: Some(catalog.voices[speaker.voice].id.clone()), ..miss });
        }
        Check::Speaker(SpeakerCheck::Stages(_)) => ("stages", None, Some(speaker.stage_id)),
        Check::Speaker(SpeakerCheck::Personalities(_)) => ("personalities", None, Some(speaker.personality)),
        Check::Speaker(SpeakerCheck::FitForChildren { .. }) => ("marked", None, None),
        Check::Subject(SubjectCheck::Subjects(_)) => {
            ("subjects", None, of_case(shape.map(|it| catalog.subjects[it.subject].id)))
        }
        Check::Subject(SubjectCheck::Variants(_)) => ("variants", None, of_case(case.map(|it| it.variant))),
        Check::Subject(SubjectCheck::Valence(_)) => ("valence", None, of_case(case.map(|it| it.valence))),
        Check::Subject(SubjectCheck::Provenance(_)) => {
            ("provenance", None, of_case(shape.and_then(|it| it.provenance.words().next())))
        }
        Check::Subject(SubjectCheck::Registers { .. }) => ("registers", None, Some(situation.view.register)),
        Check::Subject(SubjectCheck::About(_)) | Check::Line(LineCheck::AboutUnsaid(_)) => ("about", None, None),
        Check::Subject(SubjectCheck::Perspective(slot, _)) => ("persp", Some(*slot), None),
        Check::Line(LineCheck::Introduced { slot, .. }) => ("persp", Some(slot.name), None),
        Check::Line(LineCheck::MinLines(_)) => ("min_lines", None, None),
        Check::Line(LineCheck::State(test)) => ("state", Some(test.key), Some(situation.state.get(test.key))),
        Check::Line(LineCheck::LineCount { .. }) => ("state", Some(word::LINES), None),
        Check::Line(LineCheck::Stance(_) | LineCheck::Consistent { .. }) => ("stance", None, None),
        Check::Line(_) => return Some(Miss::new(check.reason(), None, None)),
    };
    let name = |name: Sym| name.some().map_or("none", |it| situation.scene.village.setup.names.text(it)).to_owned();
    let found = match check {
        Check::Line(LineCheck::MinLines(_) | LineCheck::LineCount { .. }) => {
            Some(situation.state.line_count().to_string())
        }
        _ => found.map(name),
    };
    Some(Miss { found, ..Miss::new(check.reason(), Some(field), entry.map(name)) })
}

fn look_up(Project { catalog, sources, .. }: &Project, target: Sayable, miss: Miss) -> FailedCondition {
    let Miss { check, field, entry, test, found, owner } = miss;
    let (mut name, mut value) = (field.map(str::to_owned), entry.clone().map(serde_json::Value::from));
    let mut origin = owner.as_ref().zip(field).map(|(owner, field)| match &test {
        Some((pointer, _)) => Origin { pointer: owner.pointer.clone() + pointer, file: owner.file },
        None => owner.key(field),
    });
    if let Some((part, field)) = target.part().map(|id| &catalog.parts[id]).zip(field) {
        let of_test = test.as_ref().and_then(|test| catalog.test_origin(part, &test.0));
        origin = of_test.or_else(|| catalog.field_origin(part, field, entry.as_deref()));
        origin = origin.or_else(|| catalog.field_origin(part, field, None));
        let holds_it =
            |at: &Origin| origin.as_ref().is_some_and(|it| it.file == at.file && it.pointer.starts_with(&at.pointer));
        if let Some(written) = catalog.written(part).into_iter().find(|it| holds_it(&it.origin)) {
            name = Some(written.field);
            value = match (&test, &entry, written.value) {
                (Some((pointer, _)), _, whole) => whole.pointer(&pointer[field.len() + 1..]).cloned(),
                (_, Some(key), serde_json::Value::Object(mut map)) => {
                    map.remove(key).map(|it| serde_json::json!({ key: unlisted(it) }))
                }
                (_, Some(_), _) => value,
                (_, None, whole) => Some(unlisted(whole)),
            };
        }
    }
    let place = origin.map_or_else(|| sources.key_place(&catalog.entry_origin(target)), |it| sources.place(&it));
    let test = test.map(|test| catalog.name(test.1).to_owned());
    FailedCondition { check, field: name, value, test, found, place: sources.locate(&place) }
}
