//! `townstead:chronicle_account`: the stories that the speaker knows.

use serde_json::Value;

use super::{Asker, Fill, Fills, Settings, Source, SourceOutputs};
use crate::catalog::{EventType, Filled, Holder, Relation, Sym, word};
use crate::world::generate::mentions::Event;
use crate::world::news::Knowledge;
use crate::world::scenario::file::StoryEntry;
use crate::world::{
    Changes, Instance, Provenance, ScenarioBuilder, SlotRoles, SubjectShape, SubjectVariant, VillageSetup,
};

/// With more slots than this, the ways to cast them are too many to list.
const MOST_SLOTS_LISTED: usize = 5;

#[derive(Debug)]
struct Chronicle {
    max_age_days: i32,
    min_fidelity: f32,
    /// One for each case, with a role for each of its slots. Of one event's cases, the fullest is first.
    events: Vec<Event>,
    /// For each case, the two slots that may swap.
    symmetric: Vec<Option<[usize; 2]>>,
    /// For each case, the slots that hold a player, one bit a slot.
    players: Vec<u32>,
}

pub(super) fn build(settings: &mut Settings) -> SourceOutputs {
    let mut chronicle = Chronicle {
        max_age_days: settings.get("max_age_days").as_f64().map_or(14, |days| days as i32),
        min_fidelity: settings.get("min_fidelity").as_f64().unwrap_or(0.0) as f32,
        events: Vec::new(),
        symmetric: Vec::new(),
        players: Vec::new(),
    };
    let symmetric = settings.names.intern_all(&settings.file.symmetric);
    let mut cases = Vec::new();
    let catalog = settings.catalog;
    let events = settings.get("events").as_object().into_iter().flatten();
    for (id, written) in events.filter(|(id, _)| !catalog.is_never_told(id)) {
        let event = catalog.events.get(id);
        for mapped in slot_sets(event, &written["roles"]) {
            let mut case = SubjectVariant {
                variant: settings.name(&written["variant"], Sym::NONE),
                valence: settings.name(&written["valence"], word::NEUTRAL),
                slots: mapped.iter().map(|(slot, _)| (settings.names.intern(slot), true)).collect(),
                provenance: Provenance { witnessed: true, heard: true, shared: true },
                casts: Vec::new(),
            };
            let swappable = symmetric.first_chunk().and_then(|&[a, b]| Some([case.slot(a)?, case.slot(b)?]));
            case.casts = casts(case.slots.len(), swappable);
            let is_player = |role| event.is_some_and(|event| event.holder(role) == Some(Holder::Player));
            chronicle.players.push(mapped.iter().rfold(0, |bits, &(_, role)| bits << 1 | u32::from(is_player(role))));
            let roles = mapped.iter().map(|(_, role)| settings.names.intern(role)).collect();
            let infects = written["while_infected"] == Value::Bool(true);
            chronicle.events.push(Event { id: settings.names.intern(id), roles, infects });
            chronicle.symmetric.push(swappable);
            cases.push(case);
        }
    }
    settings.mentions.events.extend(chronicle.events.iter().cloned());
    settings.mentions.story_days = settings.mentions.story_days.max(chronicle.max_age_days);
    SourceOutputs { reads: Changes::NEWS, ..SourceOutputs::new(chronicle, cases) }
}

/// The slots that a story can fill, each with its role: all that can have a person and, if fewer, those that must.
fn slot_sets<'v>(event: Option<&EventType>, roles: &'v Value) -> Vec<Vec<(&'v str, &'v str)>> {
    let mapped = roles.as_object().into_iter().flatten();
    let mapped = mapped.map(|(slot, role)| (slot.as_str(), role.as_str().unwrap_or_default()));
    let with = |wanted: &[Filled]| {
        Vec::from_iter(mapped.clone().filter(|(_, role)| wanted.contains(&EventType::fills(event, role))))
    };
    let mut sets = vec![with(&[Filled::Always, Filled::Sometimes]), with(&[Filled::Always])];
    sets.dedup();
    sets
}

/// A story never has both speakers in its slots, but retelling can put one of them in any.
fn casts(slots: usize, swappable: Option<[usize; 2]>) -> Vec<SlotRoles> {
    if slots > MOST_SLOTS_LISTED {
        return Vec::new();
    }
    let one_sided = (1..1 << slots)
        .flat_map(|held| [SlotRoles { initiator: held, responder: 0 }, SlotRoles { initiator: 0, responder: held }]);
    [SlotRoles::default()].into_iter().chain(one_sided).filter(|&cast| swap(cast, swappable).is_none()).collect()
}

/// The slots to swap so that a speaker stands in the first.
fn swap(cast: SlotRoles, swappable: Option<[usize; 2]>) -> Option<[usize; 2]> {
    swappable.filter(|slots| slots.map(|slot| cast.relation(slot, true) == Relation::They) == [true, false])
}

impl Chronicle {
    /// Offers a story, if it fits a case and can be told to this listener.
    #[inline(never)]
    fn offer(&self, known: &Knowledge, asker: &mut Asker) -> Option<()> {
        let (village, pair @ [speaker, listener]) = (asker.scene.village, asker.pair());
        let story = &village.stories[known.story];
        if village.day - story.day > self.max_age_days || known.fidelity < self.min_fidelity {
            return None;
        }
        let mut fills = Fills::new();
        let mut is_cast = |event: &Event| {
            fills.clear();
            let mut people = event.roles.iter().map(|role| story.roles.iter().find(|filled| filled.0 == *role));
            people.all(|filled| filled.map(|it| fills.push(Fill::Person(it.1 as u32))).is_some())
        };
        let case = self.events.iter().position(|event| event.id == story.event && is_cast(event))?;
        let is_well = |fill: &Fill| matches!(*fill, Fill::Person(who) if village.people[who as usize].infection <= 0.0);
        let mut cast = SlotRoles::of(&fills, pair);
        // A villager stands in for the player, who is never one of the two.
        let casts_as_player = (cast.initiator | cast.responder) & self.players[case] != 0;
        let holds_both = cast.initiator != 0 && cast.responder != 0;
        if casts_as_player || holds_both || self.events[case].infects && fills.iter().any(is_well) {
            return None;
        }
        if let Some([first, second]) = swap(cast, self.symmetric[case]) {
            fills.swap(first, second);
            cast = SlotRoles::of(&fills, pair);
        }
        let witnessed = story.involves(speaker);
        let was_just_told = asker.scene.aftermath.told.iter().any(|told| told.0 == known.story);
        let shared = story.involves(listener) || village.knowledge(listener, known.story).is_some() || was_just_told;
        let urgency = match village.day - known.learned_day {
            _ if shared => -0.3,
            0 | 1 => 0.6 * known.fidelity + 0.2,
            _ => 0.0,
        };
        let provenance = Provenance { witnessed, heard: !witnessed, shared };
        let shape = SubjectShape { subject: asker.subject, case: case as u32, provenance, cast };
        asker.offers.push(Instance { shape, urgency, story: Some(known.story), fills });
        Some(())
    }
}

impl Source for Chronicle {
    fn gather(&self, asker: &mut Asker) {
        for known in asker.speaker().knows.iter().filter(|known| self.events.iter().any(|it| it.id == known.event)) {
            self.offer(known, asker);
        }
    }

    fn arrange(&self, shape: &SubjectShape, builder: &mut ScenarioBuilder) {
        let (world, event) = (builder.world, &self.events[shape.case as usize]);
        let known_by = [ScenarioBuilder::INITIATOR]
            .into_iter()
            .chain(shape.provenance.shared.then_some(ScenarioBuilder::RESPONDER));
        let mut story = StoryEntry {
            event: world.name(event.id).to_owned(),
            known_by: known_by.map(|who| builder.name(who)).collect(),
            age_days: 0,
            fidelity: None,
            roles: Default::default(),
        };
        let mut bystanders = ScenarioBuilder::bystanders();
        let mut bystander = || bystanders.next().unwrap_or(ScenarioBuilder::BYSTANDER);
        for (slot, &role) in event.roles.iter().enumerate() {
            let who = match shape.cast.relation(slot, true) {
                Relation::Me => ScenarioBuilder::INITIATOR,
                Relation::You => ScenarioBuilder::RESPONDER,
                Relation::They => bystander(),
            };
            if event.infects {
                builder.villager(who).infection.get_or_insert(0.1);
            }
            story.roles.insert(world.name(role).to_owned(), builder.name(who));
        }
        // Other subjects may map more of the event's roles.
        for &role in world.mentions.events.iter().filter(|other| other.id == event.id).flat_map(|other| &other.roles) {
            story.roles.entry(world.name(role).to_owned()).or_insert_with(|| builder.name(bystander()));
        }
        if shape.provenance.witnessed && !shape.provenance.heard && shape.cast.initiator == 0 {
            story.roles.insert("onlooker".to_owned(), builder.name(ScenarioBuilder::INITIATOR));
        }
        builder.scenario.story.push(story);
    }

    fn event(&self, case: usize) -> Option<Sym> {
        Some(self.events[case].id)
    }

    fn fits_frozen(&self, case: usize, setup: &VillageSetup) -> bool {
        setup.stories.iter().any(|told| told.story.event == self.events[case].id)
    }
}
