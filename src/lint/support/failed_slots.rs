//! Why a frame's line is never finished, in a writer's words.

use crate::catalog::{FrameId, PartId};
use crate::engine::Reason;
use crate::lint::prelude::*;
use crate::reach::FailedSlot;

/// What stops a frame, and the fix. `None` when its slot's parts are all dead or missing, which is reported there.
pub fn failed_slot(context: &Context, frame: FrameId) -> Option<(String, String)> {
    let (FailedSlot { slot_source, reason, .. }, catalog) = (context.proof.failed_slot(frame)?, &context.catalog);
    let mut parts = context.proof.tables.blocks_of(slot_source).iter().flat_map(|block| &block.parts);
    let is_reported = |&id: &PartId| {
        catalog.parts[id].is_empty() || context.proof.is_dead(id) && context.sources.is_own(catalog.parts[id].file)
    };
    let name = slot_source.name(catalog);
    if parts.all(is_reported) || context.may_be_unloaded(&[Family::Line, Family::Pool], &name) {
        return None;
    }
    let name = short_id(&name);
    Some(match reason {
        Some(Reason::Greeting) => (
            format!("The slot {name} has only greetings, and a villager greets only once in a line."),
            "Remove one of the two slots, or give those lines another \"act\".".to_owned(),
        ),
        Some(Reason::Subject) => (
            format!("The slot {name} has no line for the subject."),
            format!("Add lines to {name}, and list the subject under their \"subjects\"."),
        ),
        Some(reason) => (
            format!("Every line for the slot {name} fails the game's \"{}\" check there.", reason.word()),
            format!("Add a line that fits. To see what is true there, run `townstead explain {name}`."),
        ),
        None => (format!("No line for the slot {name} can be said."), format!("Add lines to {name}.")),
    })
}
