//! What the rules about dead parts have in common.

use crate::catalog::{Part, PartId, PoolId, Requirement, RequirementKind, SubjectId, Sym, word};
use crate::engine::{Check, LineCheck, SlotSource, SpeakerCheck};
use crate::english::list;
use crate::format::{Family, short_id};
use crate::lint::{Context, DeadGroup};
use crate::reach::{Cause, Impossibility};

const STRUCTURE: [Family; 5] = [Family::Frame, Family::Topic, Family::Move, Family::Subject, Family::Encounter];
const PARTS: [Family; 2] = [Family::Line, Family::Pool];

/// The groups of dead parts, each with its first part, less those that a broken file or a missing mod may
/// account for.
pub fn groups(context: &Context) -> impl Iterator<Item = (&DeadGroup, &Part)> {
    let groups = context.dead_groups().iter().map(|group| (group, &context.catalog.parts[group.parts[0]]));
    let is_for_other_mods = |group: &DeadGroup| {
        let is_alive = |&id: &PartId| context.elsewhere.with_unlisted_mods.has(&context.catalog.parts[id]);
        !matches!(
            group.cause,
            Cause::Impossible(Impossibility::Requirement(Requirement { needs: RequirementKind::Mod(_), .. }))
        ) && group.parts.iter().all(is_alive)
    };
    groups.filter(move |(group, part)| {
        !is_for_other_mods(group) && !follows_from_unloaded_file(context, &group.cause, part)
    })
}

fn follows_from_unloaded_file(context: &Context, cause: &Cause, part: &Part) -> bool {
    let (catalog, pool) = (&context.catalog, &context.catalog.pools[part.pool].id);
    let lost = |families: &[Family], name: Sym| context.may_be_rejected(families, context.name(name));
    let lacks_fields = context.load_report.rejected().any(|it| it.family == Family::Pool && it.id == *pool);
    let lacks_structure = || context.has_rejected(&STRUCTURE);
    let may_lack_frame = || context.may_be_rejected(&[Family::Frame], pool);
    match cause {
        Cause::Impossible(Impossibility::Speaker(SpeakerCheck::Voice(voice))) => {
            context.may_be_rejected(&[Family::Voice], &catalog.voices[*voice].id)
        }
        Cause::Impossible(Impossibility::Requirement(it)) => {
            matches!(it.needs, RequirementKind::TalkTag(tag) | RequirementKind::HomeTalkTag(tag) if lost(&[Family::Building], tag))
        }
        Cause::Impossible(Impossibility::Tag(tag)) => lost(&[Family::Descriptor], *tag),
        Cause::Impossible(_) => false,
        _ if lacks_fields || context.has_incomplete(&STRUCTURE) => true,
        Cause::Subject(subject, _) => lost(&[Family::Topic], catalog.subjects[*subject].id),
        Cause::UnknownSlot { slot, .. } => lost(&[Family::Subject], *slot) || may_lack_frame(),
        // Most variants come from a subject's source, and are not written in its file.
        Cause::UnknownVariant(_) => context.has_rejected(&[Family::Subject]) || may_lack_frame(),
        Cause::UnusedPool(_) => context.may_be_rejected(&[Family::Frame, Family::Encounter], pool),
        _ if context.has_incomplete(&PARTS) || context.has_incomplete(&[Family::Pair]) => true,
        Cause::UnreachedPool(_) | Cause::Unfinishable { .. } => lacks_structure() || context.has_rejected(&PARTS),
        Cause::NeverAsked(question) => lost(&PARTS, *question) || lacks_structure(),
        Cause::NeverOpened(pair) => lost(&PARTS, catalog.pairs[*pair].id) || lacks_structure(),
        Cause::Blocked { check: Check::Line(LineCheck::State(test)), .. } => {
            test.key > word::LINES && lost(&PARTS, test.key) || test.key == word::VARIANT && lacks_structure()
        }
        Cause::Blocked {
            check: Check::Subject(_) | Check::Line(LineCheck::Introduced { .. } | LineCheck::AboutUnsaid(_)),
            ..
        } => lacks_structure() || context.has_rejected(&[Family::SubjectTag]),
        _ => may_lack_frame(),
    }
}

pub fn pool_name(context: &Context, pool: PoolId) -> &str {
    short_id(&context.catalog.pools[pool].id)
}

pub fn subject_name(context: &Context, subject: SubjectId) -> &str {
    short_id(context.name(context.catalog.subjects[subject].id))
}

/// "weather or biome", with "no subject" for a line that has none.
pub fn subject_list(context: &Context, subjects: &[Option<SubjectId>]) -> String {
    list(subjects.iter().map(|subject| subject.map_or("no subject", |subject| subject_name(context, subject))), "or")
}

/// The subjects that a group's first part can meet, or is written for.
pub fn subjects_of(context: &Context, group: &DeadGroup) -> Vec<Option<SubjectId>> {
    let met = context.proof.subjects_met(group.parts[0]);
    let written = context.catalog.parts[group.parts[0]].traits.subjects.0.iter().flatten();
    if met.is_empty() { written.copied().map(Some).collect() } else { met }
}

/// The slots that these subjects fill, or with `people_only` fill with a person.
pub fn slots_of<'c>(context: &'c Context, subjects: &[Option<SubjectId>], people_only: bool) -> Vec<&'c str> {
    let cases = subjects.iter().flatten().flat_map(|&subject| &context.world.source_outputs[subject].cases);
    distinct(cases.flat_map(|case| &case.slots).filter(|slot| slot.1 || !people_only).map(|slot| context.name(slot.0)))
}

/// The pools whose parts can meet a subject that fills a slot, the most particular first.
pub fn pools_with_slot(context: &Context, slot: Sym) -> Vec<&str> {
    let fills = |subject: &Option<SubjectId>| {
        subject.is_some_and(|it| context.world.source_outputs[it].cases.iter().any(|case| case.slot(slot).is_some()))
    };
    let pools = context.catalog.pools.ids().map(|pool| (context.proof.subjects_at(SlotSource::Pool(pool)), pool));
    let pools = pools.filter(|(subjects, _)| !subjects.is_empty() && subjects.iter().all(fills));
    pools.map(|(_, pool)| pool_name(context, pool)).collect()
}

pub fn distinct<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    items.into_iter().collect::<std::collections::BTreeSet<_>>().into_iter().collect()
}

/// The sentence that says that a pool's subjects lack a slot.
pub fn lacking(context: &Context, subjects: &[Option<SubjectId>], pool: PoolId, slot: &str) -> String {
    match subjects {
        [] | [None] => format!("The pool {} has no subject, so it has no {slot}.", pool_name(context, pool)),
        [Some(subject)] => format!("The subject {} has no {slot}.", subject_name(context, *subject)),
        _ => format!("None of the subjects of the pool {} has a {slot}.", pool_name(context, pool)),
    }
}

/// The writer's parts that are dead because no frame gets as far as one of these pools.
pub fn unreached(context: &Context, pools: impl IntoIterator<Item = PoolId>) -> Vec<PartId> {
    let pools = Vec::from_iter(pools);
    super::name_ref::dead_of(context, |cause| matches!(cause, Cause::UnreachedPool(pool) if pools.contains(pool)))
}
