use rayon::prelude::*;
use rustc_hash::FxHashSet;

use crate::catalog::{Frame, FrameId, PoolId};
use crate::engine::{Content, Engine, Failure, Line, Observer, Reason, SlotFailure, SlotSource, Stage};
use crate::lint::check_name;
use crate::lint::prelude::*;
use crate::reach::Reached;
use crate::run::{Collector, Counts, Run, Spot, add, ranked, share};
use crate::world::VillageSetup;

rule! {
    /// A frame often loses its line, because nothing fits one of its slots. The game tries no other frame, so the
    /// villager says nothing. We run a few hundred conversations, and report a frame that clearly fails more than one
    /// time in five. A failure does not count if another of the topic's replies is said instead. Only your own frames
    /// are reported, and those that draw from a pool whose file is yours.
    ///
    /// ```json data/mypack/dialogue_frame/bye.json
    /// {
    ///   "schema": "townstead:dialogue_frame/v1",
    ///   "frames": [{ "move": "greet", "slots": ["mypack:hail"] }]
    /// }
    /// ```
    ///
    /// ```json data/mypack/dialogue_line/hail.json
    /// { "schema": "townstead:dialogue_line/v1", "pool": "mypack:hail", "stages": "senior", "lines": { "a": "Eh?" } }
    /// ```
    ///
    /// Only seniors have a line here. Add one that fits everybody else. A slot that is meant to be optional needs an
    /// `empty`, and the `empty` of a pool's file inherits that file's conditions.
    "often-fails", Note, check
}

/// Many short-lived villages, so that no one place or cast decides.
const VILLAGES: u64 = 15;
const VILLAGES_PER_JOB: usize = 4;
const CONVERSATIONS_PER_VILLAGE: u32 = 40;
const SEED: u64 = 1;
const OFTEN: f64 = 0.2;
/// How many standard deviations above `OFTEN` a count must be, so that chance does not raise a note.
const DEVIATIONS: f64 = 3.0;
const FEWEST_FAILURES: u64 = 8;

/// Where a frame's line was lost.
type Loss = (FrameId, SlotSource, SlotFailure);

#[derive(Default)]
struct Tries {
    all: Counts<FrameId>,
    lost: Counts<Loss>,
    /// Since the last line.
    pending: Vec<Loss>,
}

impl Observer for Tries {
    fn failed(&mut self, failure: &Failure) {
        add(&mut self.all, failure.frame.map(|frame| (frame, 1)));
        self.pending
            .extend(failure.frame.zip(failure.slot_source).map(|(frame, slot)| (frame, slot, failure.obstacle)));
    }

    fn line(&mut self, line: &Line) {
        if let Content::Composed { frame, .. } = line.content {
            add(&mut self.all, [(frame, 1)]);
        }
        if line.stage == Stage::Turn {
            self.pending.clear();
        }
        self.end();
    }

    fn end(&mut self) {
        add(&mut self.lost, self.pending.drain(..).map(|loss| (loss, 1)));
    }
}

impl Collector for Tries {
    fn arrive(&mut self, _: Spot) {}

    fn merge(&mut self, other: Self) {
        add(&mut self.all, other.all);
        add(&mut self.lost, other.lost);
    }
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let (catalog, proof) = (&context.catalog, &context.proof);
    let may_matter = |(id, frame): (FrameId, &Frame)| {
        let is_own = context.is_own(&frame.origin) || frame.pools().any(|pool| own_pool_file(context, pool).is_some());
        is_own && proof.frame(id) == Reached::Spoken
    };
    let Some(tries) = catalog.frames.entries().any(may_matter).then(|| run(context)).flatten() else {
        return Vec::new();
    };
    let mut reported = FxHashSet::default();
    let findings = ranked(tries.lost).into_iter().filter_map(|(loss @ (frame, slot, _), lost)| {
        let all = tries.all[&frame];
        let is_new = is_often(lost, all) && proof.frame(frame) == Reached::Spoken && reported.insert(frame);
        (is_new && !is_reported_elsewhere(context, slot)).then(|| finding(context, loss, share(lost, all)))?
    });
    findings.collect()
}

/// Not by [`Run::collect`], which would wait for the threads that other rules hold.
fn run(context: &Context) -> Option<Tries> {
    let (tables, mut setup) = (&context.proof.tables, VillageSetup::unpinned(&context.world));
    setup.conversations_per_village = CONVERSATIONS_PER_VILLAGE;
    let run = Run { tables, setup: &setup, seed: SEED, conversations: VILLAGES * u64::from(CONVERSATIONS_PER_VILLAGE) };
    let shares = (0..VILLAGES as usize).into_par_iter().chunks(VILLAGES_PER_JOB).map(|villages| {
        let (mut engine, mut tries) = (Engine::new(tables), Tries::default());
        villages.into_iter().try_for_each(|it| run.village(it as u64, &mut engine, &mut tries).map(drop)).ok()?;
        Some(tries)
    });
    shares.try_reduce(Tries::default, |mut all, more| {
        all.merge(more);
        Some(all)
    })
}

fn is_often(lost: u64, all: u64) -> bool {
    let expected = all as f64 * OFTEN;
    lost >= FEWEST_FAILURES && lost as f64 > expected + DEVIATIONS * (expected * (1.0 - OFTEN)).sqrt()
}

/// Whether fixing another finding may well fill the slot.
fn is_reported_elsewhere(context: &Context, slot: SlotSource) -> bool {
    let catalog = &context.catalog;
    context.may_be_unloaded(&[Family::Line, Family::Pool], &slot.name(catalog))
        || context.dead_groups().iter().any(|group| {
            matches!(group.cause, Cause::Unfinishable { later, .. } if later == slot)
                || group.parts.iter().any(|&part| SlotSource::Pool(catalog.parts[part].pool) == slot)
        })
}

fn own_pool_file(context: &Context, pool: PoolId) -> Option<&Origin> {
    let file = &context.catalog.documents.pools[context.catalog.pools[pool].document?];
    Some(&file.origin).filter(|origin| context.is_own(origin))
}

fn finding(context: &Context, (frame, slot, obstacle): Loss, share: f64) -> Option<Diagnostic> {
    let (catalog, frame) = (&context.catalog, &context.catalog.frames[frame]);
    let pool = if let SlotSource::Pool(pool) = slot { Some(pool) } else { None };
    let own_frame = context.is_own(&frame.origin).then(|| frame.origin.key("slots"));
    let origin = own_frame.or_else(|| own_pool_file(context, pool?).cloned())?;
    let (name, file) =
        (slot.name(catalog), pool.and_then(|it| Some(&catalog.documents.pools[catalog.pools[it].document?])));
    let name = short_id(&name);
    let why = match obstacle {
        SlotFailure::Check(reason) => format!("Nothing in {name} fits then, because of {}.", check_name(reason)),
        SlotFailure::OnlyMarked => format!("Only marked parts of {name} fit then, and the line already has one."),
        // The rules about empty pools and unanswered questions report these.
        SlotFailure::NoParts | SlotFailure::NoFrame | SlotFailure::NothingToSay => return None,
    };
    let (times, makes) = ((share * 10.0).round().min(9.0), short_id(&catalog.moves[frame.serves].id));
    let outcome = format!("A villager says nothing about {times} times in 10 when the move {makes} uses this frame.");
    let found = context.finding(&origin, why).outcome(&outcome);
    Some(match (obstacle, file) {
        (SlotFailure::Check(reason), Some(file))
            if context.is_own(&file.origin) && reason.can_come_from(&file.value.fields) =>
        {
            let heirs = if file.value.empty.is_some() { "every line, and to its \"empty\" too" } else { "every line" };
            found.related(context.at(&file.origin), "the pool's file").help(format!(
                "The file of the pool {name} passes its conditions on to {heirs}. Move them to the line files that \
                 need them, so that an \"empty\" or a plain line can fill the slot."
            ))
        }
        (SlotFailure::Check(Reason::Greeting), _) => {
            found.help(format!("Add lines to {name} with another \"act\", or take one of the slots out of the frame."))
        }
        (SlotFailure::Check(Reason::Subject), _) if frame.subjects.0.is_none() => found
            .help(format!("Give the frame \"subjects\", so that it is used only for those that {name} has lines for.")),
        (SlotFailure::Check(reason), Some(file)) if reason.can_come_from(&file.value.fields) => found.help(format!(
            "The base gives every line of {name} such conditions, new ones too. Use a pool of your own in this slot."
        )),
        (SlotFailure::OnlyMarked, _) => found.help(format!("Add lines to {name} that are not marked.")),
        _ => found.help(format!(
            "Add lines to {name} for the other cases. `townstead simulate --show write-next` says which they are."
        )),
    })
}
