use rustc_hash::FxHashSet;

use crate::catalog::{Frame, PartId, Slot, Voice, VoiceId};
use crate::format::is_valid_id;
use crate::lint::prelude::*;
use crate::reach::Reached;

rule! {
    /// Something loads without an error, and then crashes the game when villagers talk. There are four causes: a frame
    /// has two `@answer` slots, a slot's pool is not a valid id, `sets` gives `lines` something other than a whole
    /// number, or a marked line can be picked before an `@response` slot.
    ///
    /// ```json data/mypack/dialogue_frame/reply.json
    /// { "schema": "townstead:dialogue_frame/v1", "frames": [{ "move": "answer", "slots": ["@answer", "@answer"] }] }
    /// ```
    ///
    /// Here, remove one `@answer`. If marked lines are the cause, make `@response` the first slot of the frame.
    "crashes-game", Error, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let own_frames = context.catalog.frames.iter().filter(|frame| context.is_own(&frame.origin));
    let mut findings: Vec<_> = own_frames.flat_map(|frame| of_slots(context, frame)).collect();
    for (scope, fields) in part_scopes(context, |fields| fields.sets.is_some()) {
        let count = fields.sets.as_ref().and_then(|sets| sets.get("lines"));
        findings.extend(count.filter(|count| count.parse::<i32>().is_err()).map(|count| {
            let message =
                format!("The game crashes after this line. \"lines\" must be a whole number, not \"{}\".", count.0);
            let name_ref = NameRef::in_scope(&scope, scope.origin.key("sets").key("lines"), count);
            name_ref
                .finding(context, message)
                .help("Give your state key another name. The game uses \"lines\" to count the lines that were said.")
        }));
    }
    findings.extend(marked_before_response(context));
    findings
}

fn of_slots(context: &Context, frame: &Frame) -> Vec<Diagnostic> {
    let findings = frame.slots.iter().enumerate().filter_map(|(index, slot)| {
        let (because, help) = match *slot {
            Slot::Answer if frame.slots[..index].contains(slot) => {
                ("A frame cannot have two @answer slots.".to_owned(), "Remove this slot. A line can answer only one question.")
            }
            Slot::Pool(pool, _) if !is_valid_id(&context.catalog.pools[pool].id) => {
                let name = pool_name(context, pool);
                let help = match id_path(name).starts_with('@') {
                    true => "Write \"@answer\" or \"@response\". No other slot starts with @.",
                    false => "Use only lower-case letters, digits and the signs _ . - / in a pool's id.",
                };
                (format!("\"{name}\" is not a valid id for a pool."), help)
            }
            _ => return None,
        };
        let dead = dead_of(context, |cause| {
            matches!(cause, Cause::UnreachedPool(pool) | Cause::Unfinishable { pool, .. } if frame.pools().any(|it| it == *pool))
        });
        let found = context.finding(&frame.origin.key("slots").item(index), because).help(help);
        Some(found.outcome("The game crashes when it uses this frame.").explains_dead(dead))
    });
    findings.collect()
}

fn marked_before_response(context: &Context) -> Vec<Diagnostic> {
    let catalog = &context.catalog;
    let wants_marked = |voice: &&Voice| {
        voice.default_flavor > 0.0 || voice.flavor.iter().chain(&voice.stage_flavor).any(|share| share.1 > 0.0)
    };
    let flavored: FxHashSet<VoiceId> =
        catalog.voices.iter().filter(wants_marked).flat_map(|it| it.lineage.clone()).collect();
    let can_be_wanted = |id: &PartId| {
        let part = &catalog.parts[*id];
        let has_flavor =
            flavored.contains(&part.voice) || !flavored.is_empty() && catalog.voices[part.voice].is_persona();
        part.traits.marked && has_flavor && !context.proof.is_dead(*id)
    };
    let marked = catalog.pools.map(|pool| pool.parts.iter().copied().filter(can_be_wanted).collect::<Vec<_>>());
    let replies = catalog.parts.ids().filter(|id| !catalog.parts[*id].traits.responds.is_empty());
    let marked_replies: Vec<_> = replies.filter(can_be_wanted).collect();
    let first_moves: FxHashSet<_> = catalog.topics.iter().map(|topic| topic.turns[topic.start].makes).collect();
    let findings = catalog.frames.entries().filter_map(|(id, frame)| {
        let response = frame.slots.iter().rposition(|slot| *slot == Slot::Response)?;
        let mut earlier = frame.slots[..response].iter().filter(|slot| **slot != Slot::Answer).peekable();
        // A bridge goes in front, unless the response is already there.
        let takes_bridge = earlier.peek().is_some() && first_moves.contains(&frame.serves);
        let bridges = catalog.encounters.iter().filter_map(|it| it.bridge).filter(|_| takes_bridge);
        let slot_sources =
            earlier.map(|slot| if let Slot::Pool(pool, _) = slot { &marked[*pool] } else { &marked_replies });
        let fits = |part: &&PartId| {
            let subjects = &catalog.parts[**part].traits.subjects;
            frame.subjects.0.as_ref().is_none_or(|all| all.iter().any(|&subject| subjects.admits(Some(subject))))
        };
        let part = *slot_sources.chain(bridges.map(|pool| &marked[pool])).flatten().find(fits)?;
        let at_slot = context.at(&frame.origin.key("slots").item(response));
        let at_part = context.at_field(&catalog.parts[part], "marked", None);
        let message = "The game crashes when it wants a marked line for a slot that comes before @response.";
        let (place, other, label, help) = match context.is_own(&frame.origin) {
            true => (at_slot, at_part, "a marked line", "Make \"@response\" the first slot."),
            false => (at_part, at_slot, "the slot", "Remove \"marked\" from the lines of this pool."),
        };
        let found = Diagnostic::new(place, message).related(other, label).help(help);
        (context.proof.frame(id) != Reached::Never).then(|| found.about([part]))
    });
    findings.collect()
}
